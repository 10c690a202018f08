"""Valid input, joined to its system and ruleset, and to the text that it came from."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from sheets.core.encounter import Encounter
from sheets.core.file_models import Character, Ruleset
from sheets.core.problems import Place, Problem
from sheets.core.system import AnySystem
from sheets.core.tree import locate


@dataclass(frozen=True, kw_only=True)
class Loaded:
    """Something that was read without error, with the system and the ruleset in force for it."""

    kind: ClassVar[str]
    system: AnySystem
    rules: Ruleset
    # The located trees that this was read from, its own first: see `core.tree`.
    sources: tuple[Any, ...] = field(default=(), compare=False, repr=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False)

    @property
    def place(self) -> Place:
        return locate(self.sources[0]) if self.sources else Place()

    @property
    def name(self) -> str:
        return self.rules.name

    @property
    def spot_colour(self) -> str:
        return self.rules.own_colour or self.system.spot_colour


@dataclass(frozen=True, kw_only=True)
class LoadedRules(Loaded):
    kind = "ruleset"


@dataclass(frozen=True, kw_only=True)
class LoadedCharacter(Loaded):
    kind = "character"
    character: Character
    portrait: Path | None = None

    @property
    def name(self) -> str:
        return self.character.name


@dataclass(frozen=True, kw_only=True)
class LoadedEncounter(Loaded):
    kind = "encounter"
    encounter: Encounter

    @property
    def name(self) -> str:
        return self.encounter.name
