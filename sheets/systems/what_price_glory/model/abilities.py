"""The model of a character's six ability scores."""

import builtins
import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from pydantic import (
    AfterValidator,
    Field,
    ValidationInfo,
)

from sheets.core.model import Model
from sheets.core.names import quoted
from sheets.core.values import (
    Whole,
    rules_in,
)
from sheets.systems.what_price_glory.model.ruleset import ABILITIES, Rules

_SCORE = re.compile(r"([A-Za-z]{3,12})[ :=.]{0,3}(\d{1,3})")


def _score(score: int, info: ValidationInfo) -> int:
    if (rules := rules_in(info)) and not rules.abilities.lowest <= score <= rules.abilities.highest:
        low, high = rules.abilities.lowest, rules.abilities.highest
        raise ValueError(f"{score:,} is out of range: give a number from {low} to {high}")
    return score


Score = Annotated[Whole, AfterValidator(_score)]


class Abilities(Model):
    synonyms: ClassVar[Mapping[builtins.str, builtins.str]] = {
        name: key for key, name in ABILITIES.items()
    } | {"chr": "cha"}

    str: Score | None = Field(default=None, description="Strength.")
    int: Score | None = Field(default=None, description="Intelligence.")
    wis: Score | None = Field(default=None, description="Wisdom.")
    con: Score | None = Field(default=None, description="Constitution.")
    dex: Score | None = Field(default=None, description="Dexterity.")
    cha: Score | None = Field(default=None, description="Charisma.")

    @classmethod
    def from_text(cls, text: builtins.str) -> dict[builtins.str, Any] | None:
        """Reads a short form such as `STR 16, INT 9`."""
        scores = _SCORE.findall(text)
        whole = not _SCORE.sub("", text).strip(" ,;/\n") and len(dict(scores)) == len(scores)
        return dict(scores) if whole else None


def read_scores(text: str, rules: Rules) -> dict[str, int]:
    """Reads `STR 16, DEX 14`, or six numbers in the game's order. Raises ValueError."""
    numbers = re.split(r"[\s,;/]+", text.strip())
    in_order = len(numbers) == len(ABILITIES) and all(map(str.isdecimal, numbers))
    typed = dict(zip(ABILITIES, numbers, strict=True)) if in_order else Abilities.from_text(text)
    keys = [Abilities.key_for(name) for name in typed or ()]
    if not typed or None in keys or len(set(keys)) < len(keys):
        raise ValueError(
            f"{quoted(text)} is not a set of scores: name each once, as in `STR 16, DEX 14`, or "
            f"give six numbers in the order {', '.join(ABILITIES).upper()}"
        )
    scores = {str(key): int(score) for key, score in zip(keys, typed.values(), strict=True)}
    low, high = rules.abilities.lowest, rules.abilities.highest
    for key, score in scores.items():
        if not low <= score <= high:
            raise ValueError(f"{key.upper()} {score} is out of range: give {low} to {high}")
    return scores
