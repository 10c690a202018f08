"""Moves traits and equipment that were typed in another place to their own fields."""

from typing import Any

from pydantic import ValidationError

from sheets.core import limits
from sheets.core.items.carrying import is_not_carried, take_carried
from sheets.core.items.notation import with_continuations
from sheets.core.model import Model
from sheets.core.names import fold, match
from sheets.core.tree import Fields, is_null
from sheets.core.values import split_list
from sheets.systems.glorantha.model.equipment.armour import Armour, Shield
from sheets.systems.glorantha.model.equipment.base import Equipment
from sheets.systems.glorantha.model.equipment.weapons import Weapon, has_word
from sheets.systems.glorantha.model.gear import gear_text
from sheets.systems.glorantha.model.ruleset import Rules, group_named

_FIELDS: dict[type[Equipment], str] = {Armour: "armour", Shield: "shield", Weapon: "weapons"}


def placed_fields(model: type[Model], typed: dict[str, Any], rules: Rules) -> Fields:
    """A copy of a character's typed fields, with traits and equipment in their own places."""
    fields = Fields(typed, getattr(typed, "place", None))
    if isinstance(typed, Fields):
        # Validation sees only the copy, and errors are located in the original.
        for key in reversed(typed):
            if field := model.key_for(str(key)) or trait_field(str(key), rules):
                typed.spellings[field] = key
    _gather_traits(model, fields, rules)
    _set_aside_armour(model, fields, rules)
    _place_equipment(model, fields, rules)
    return fields


def trait_field(key: str, rules: Rules) -> str | None:
    """The field, `attributes` or `abilities`, that a trait or group belongs in; else None."""
    if rules.attribute(key) or group_named(key, rules.attributes):
        return "attributes"
    return "abilities" if rules.ability(key) or group_named(key, rules.abilities) else None


def _gather_traits(model: type[Model], fields: Fields, rules: Rules) -> None:
    """Moves top-level keys such as `Physical` or `Strength` into their own fields."""
    gathered: dict[str, list[Any]] = {}
    for key in list(fields):
        named = model.key_for(str(key))
        loose = trait_field(str(key), rules) if named in (None, "attributes", "abilities") else None
        if field := loose or (named if named in ("attributes", "abilities") else None):
            value = fields.pop(key)
            gathered.setdefault(field, []).append({key: value} if loose else value)
    fields.update(gathered)


def arms_named(text: str, rules: Rules) -> list[type[Equipment]]:
    """The kinds of equipment (weapon, armour or shield) that an item's name could be."""
    name = Weapon.from_text(text)["name"]
    listed = [model for model in _FIELDS if model.listed_name(name, rules)]
    if listed or name == Weapon.noun:
        return listed
    last = "".join(name.split()[-1:])
    words: list[type[Equipment]] = [
        model for model in (Armour, Shield) if has_word(last, [model.noun])
    ]
    weapons = [*Weapon.usual_names(rules), *rules.weapons]
    return words or ([Weapon] if match(name, weapons) or has_word(last, weapons) else [])


def _set_aside_armour(model: type[Model], fields: Fields, rules: Rules) -> None:
    """One armour and one shield count. Any others that are not carried move to `equipment`."""
    keys = {model.key_for(str(key)): key for key in fields}
    for kind in (Armour, Shield):
        key = keys.get(_FIELDS[kind], "")
        if not isinstance(fields.get(key), list | dict):
            continue
        pieces = with_continuations(named_entries(kind, fields[key]))
        if not 1 < len(pieces) <= limits.LIST_ITEMS:
            continue
        read = [(piece, _read(kind, piece, rules)) for piece in pieces]
        if left := [one for _, one in read if one and not one.carried]:
            fields[key] = [piece for piece, one in read if not one or one.carried]
            equipment = keys.get("equipment", "equipment")
            texts = [gear_text(one.text, carried=False) for one in left]
            fields[equipment] = [*as_items(fields.get(equipment)), *texts]


def with_not_carried_joined(value: Any) -> Any:
    """Joins `not carried` to the item from which a list's comma has cut it."""
    items, joined = as_items(value), list[Any]()
    for item in items:
        if (
            isinstance(item, str)
            and is_not_carried(item)
            and joined
            and isinstance(joined[-1], str)
        ):
            joined[-1] += f", {item}"
        else:
            joined.append(item)
    return joined if len(joined) < len(items) else value


def _place_equipment(model: type[Model], fields: Fields, rules: Rules) -> None:
    """Moves weapons, armour and shields out of `equipment`, and leaves the rest there."""
    keys = {model.key_for(str(key)): key for key in fields}
    given = {field: fields[key] for field, key in keys.items()}
    items = as_items(with_not_carried_joined(given.get("equipment")))
    if not items or len(items) > limits.LIST_ITEMS:
        return
    weapons = named_entries(Weapon, given.get("weapons"))
    listed = [_read(Weapon, weapon, rules) for weapon in weapons]
    left = []
    for item in items:
        models = arms_named(item, rules) if isinstance(item, str) and take_carried(item)[1] else []
        read = _read(models[0], item, rules) if len(models) == 1 else None
        key = keys.get(_FIELDS[models[0]], _FIELDS[models[0]]) if read else ""
        if isinstance(read, Weapon) and read not in listed:
            weapons.append(item)
            listed.append(read)
            fields[key] = weapons
        elif (
            read and not isinstance(read, Weapon) and (is_null(fields.get(key)) or not fields[key])
        ):
            fields[key] = item
        else:
            left.append(item)
    fields[keys["equipment"]] = left


def _read(model: type[Equipment], typed: Any, rules: Rules) -> Equipment | None:
    try:
        return model.model_validate(typed, context={"rules": rules})
    except ValidationError:
        return None


def as_items(value: Any) -> list[Any]:
    if is_null(value):
        return []
    if isinstance(value, str):
        return list(split_list(value))
    return list(value) if isinstance(value, list | tuple) else [value]


def means_none(value: Any) -> bool:
    return isinstance(value, str | bool) and fold(str(value)) in ("none", "no", "false", "-", "–")


def named_entries(model: type[Model], value: Any) -> list[Any]:
    """Lists the entries, giving `sling: 2` and `Bladesharp: {melee: 2}` a `name` field."""
    entries: list[Any] = []
    for item in as_items(None if means_none(value) else value):
        if not isinstance(item, dict) or any(model.key_for(str(key)) for key in item):
            entries.append(item)
            continue
        for name, rest in item.items():
            if isinstance(rest, dict):
                entries.append(Fields({"name": name, **rest}, getattr(rest, "place", None)))
            elif isinstance(rest, list):
                entries.append({name: rest})
            else:
                entries.append(name if is_null(rest) else f"{name} ({rest})")
    return entries
