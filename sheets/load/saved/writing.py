"""Makes the data that a sheet carries: the character, and the house rules that a player may see."""

import re
from collections.abc import Sequence
from typing import Any

from sheets.core.contacts import without_contacts
from sheets.core.file_models import Character, Ruleset
from sheets.core.loaded import LoadedCharacter
from sheets.core.names import fold
from sheets.core.saving.attachment import encoded
from sheets.core.tree import Fields, Stacked, get, is_null, key_for
from sheets.load.built_in import built_in_tree
from sheets.load.documents import kind_of

# These are written from what players may see of the ruleset in force, and not from its files.
_REWRITTEN = ("house_rules", "tables", "screen", "bestiary")
_LITERALS = {"true": True, "false": False}


def data_of(one: LoadedCharacter) -> bytes:
    whole, kept = _own_fields(one.character), carried(one.character)
    data = {
        "system": one.system.name,
        "character": kept,
        "rules": _without_contacts(house_rules_of(one)),
        "had_portrait": bool(one.character.portrait),
        "had_contacts": [key for key in whole if kept.get(key) != whole[key]],
    }
    return encoded(data)


def carried(character: Character) -> dict[str, Any]:
    """The fields that a sheet carries: none that names a file, and no contact details."""
    fields: dict[str, Any] = _without_contacts(_own_fields(character))
    return fields


def _own_fields(character: Character) -> dict[str, Any]:
    return {k: v for k, v in character.as_typed().items() if k not in ("rules", "portrait")}


def _without_contacts(value: Any, key: str = "") -> Any:
    if isinstance(value, dict):
        pairs = ((_without_contacts(k, "name"), _without_contacts(v, k)) for k, v in value.items())
        return dict(pairs)
    if isinstance(value, list):
        return [_without_contacts(item) for item in value]
    if not isinstance(value, str) or not value:
        return value
    return without_contacts(value, key == "player") or ("Unnamed" if key == "name" else "")


def house_rules_of(one: LoadedCharacter) -> list[dict[str, Any]]:
    """Each house rules file as plain data, nearest first. The last says what it extends."""
    ours = built_in_tree(one.system)
    sources = (source for source in one.sources if isinstance(source, Fields))
    trees = [tree for tree in sources if tree is ours or kind_of(tree) == "ruleset"]
    model, rules = one.system.ruleset_model, one.rules.for_players()
    rewritten = [key for key in _REWRITTEN if key == "bestiary" or _is_shared(model, key)]
    files = []
    for index, tree in enumerate(trees):
        if tree is ours:
            break
        own = {
            key: value
            for key, value in tree.items()
            if model.key_for(key) not in (*rewritten, "extends") and value is not ours.get(key)
        }
        files.append(_plain(own, trees[index + 1 :]))
    if not files:
        return []
    typed = rules.model_dump(
        mode="json", include={*rewritten} - {"bestiary"}, exclude_defaults=True
    )
    files[0] |= {key: value for key, value in typed.items() if value}
    if trees[-1] is ours:
        files[-1]["extends"] = one.system.name
    else:
        files[-1]["bestiary"] = None  # the key by which a ruleset that stands alone is known
    return files


def _is_shared(model: Any, key: str) -> bool:
    """False if a plug-in's ruleset uses this name for rules of its own."""
    return bool(model.model_fields[key].description == Ruleset.model_fields[key].description)


def _plain(node: Any, under: Sequence[Any], key: str = "") -> Any:
    """A ruleset's tree as data that means the same. `under` are the trees that it is laid over."""
    if isinstance(node, dict):
        maps = [tree for tree in under if isinstance(tree, dict)]
        return {
            str(name): _plain(value, [get(tree, name) for tree in maps], name)
            for name, value in node.items()
            # An empty value changes nothing, and as data it would be the `null` that removes.
            if value is not None or not any(key_for(tree, name) for tree in maps)
        }
    if isinstance(node, list):
        return [_plain(item, ()) for item in node]
    if isinstance(node, Stacked):
        return "\n".join(node.lines)
    if node is None or not getattr(node, "bare", False):
        return str(node or "")
    if is_null(node) or (under and node in ("Null", "NULL") and fold(key) != "name"):
        return None
    return (
        int(node) if re.fullmatch("0|-?[1-9][0-9]{0,9}", node) else _LITERALS.get(node, str(node))
    )
