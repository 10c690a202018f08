"""Reads the fields that a player brings to the generator."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic import ValidationError

from sheets.core.model import Stray
from sheets.core.names import quoted
from sheets.core.problems import Place
from sheets.core.tree import placed
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.model.traits import is_rating


class Given(NamedTuple):
    character: Character
    # Those that were given, in their standard form.
    fields: dict[str, Any]


def read_given(given: Mapping[str, Any], rules: Rules) -> Given:
    """Takes any fields of a character, and `scores`. Raises ValueError for one that is faulty."""
    typed = {key: value for key, value in given.items() if value is not None and value != ""}
    if "scores" in typed:
        typed["stats"] = _attributes(typed.pop("scores"), rules)
    has_name = "name" in map(Character.key_for, typed)
    # Only the loader reads companions, so they are handed on as they came.
    own = {key: typed.pop(key) for key in list(typed) if Character.key_for(key) == "companions"}
    node = placed(typed if has_name else {"name": "unnamed", **typed}, Place())
    try:
        character = Character.model_validate(node, context={"rules": rules})
    except ValidationError as failure:
        error = failure.errors()[0]
        stray = error["input"]
        if isinstance(stray, Stray):
            raise ValueError(f"{stray.key}: {stray.reason}") from None
        reason = error.get("ctx", {}).get("error", error["msg"])
        raise ValueError(f"{'.'.join(map(str, error['loc']))}: {reason}") from None
    fields = character.as_typed() | own
    # `shield: none` is an answer too.
    fields |= {
        key: None
        for key in ("armour", "shield")
        if key in character.model_fields_set - fields.keys()
    }
    return Given(character, {key: v for key, v in fields.items() if has_name or key != "name"})


def _attributes(scores: Any, rules: Rules) -> Any:
    """Ratings with no names stand for the attributes in their printed order."""
    if isinstance(scores, Mapping):
        return dict(scores)
    text = scores if isinstance(scores, str) else ", ".join(map(str, scores))
    ratings = re.split(r"[\s,;/]+", text.strip(" ,"))
    if not all(map(is_rating, ratings)):
        return text.replace("=", " ")
    if len(ratings) != len(rules.attributes):
        raise ValueError(
            f"{quoted(text)} has {len(ratings)} scores: give {len(rules.attributes)}, in the order "
            f"{', '.join(rules.attributes)}; or name them, as in `Strength 4, Wits 3`"
        )
    return dict(zip(rules.attributes, ratings, strict=True))
