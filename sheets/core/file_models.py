"""The fields that character, foe and ruleset files have in every system."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, GetPydanticSchema, PrivateAttr, ValidationInfo
from pydantic_core import core_schema

from sheets.core.colours import Colour
from sheets.core.log_entries import LogEntry
from sheets.core.model import Model
from sheets.core.names import fold
from sheets.core.own_text import HouseRule, OwnTable
from sheets.core.rule_declarations import Origin, declared_rule
from sheets.core.values import Line, ListOf, MapOf, Name, SplitListOf, Text, Whole

Side = Literal["party", "foes"]


class File(Model):
    format: Whole | None = Field(None, description="The file format's version: 1.")
    system: Name | None = Field(None, description="The rule system.")


class Creature(Model):
    """What a character and a short form have in common."""

    # The fields that `without_wounds` empties. A subclass lists only its own.
    passing_fields: ClassVar[tuple[str, ...]] = ("conditions",)

    def without_wounds(self) -> Self:
        """As `--pencil` prints it: unhurt, rested and with no conditions."""
        model = type(self)
        names = (name for base in model.__mro__ for name in vars(base).get("passing_fields", ()))
        empty = {n: model.model_fields[n].get_default(call_default_factory=True) for n in names}
        return self.model_copy(update=empty)


@dataclass(frozen=True)
class Member:
    """One entry of an encounter or of `companions`: a character or a short form, and how many.

    In a fight, a companion's `owner` is the name of the character whom it follows.
    """

    who: "Character | Foe"
    side: Side
    count: int = 1
    leader: bool = False
    owner: str = ""
    # The dice that gave `count`, if it was rolled.
    rolled: str = ""

    def without_wounds(self) -> Self:
        return replace(self, who=self.who.without_wounds())

    def as_typed(self) -> dict[str, Any]:
        """The entry in full, so that it needs no other file and no bestiary."""
        own = {k: v for k, v in self.who.as_typed().items() if k not in ("rules", "portrait")}
        return own | ({"count": self.count} if self.count > 1 else {})


def _loaded_companions(_: object, info: ValidationInfo) -> tuple[Member, ...]:
    """The loader reads the entries first, since they may name files and monsters."""
    if not info.context or "companions" not in info.context:
        raise ValueError("companions cannot be given here: list them in a character's own file")
    return tuple(info.context["companions"])


COMPANIONS = GetPydanticSchema(
    lambda *_: core_schema.with_info_plain_validator_function(
        _loaded_companions,
        serialization=core_schema.plain_serializer_function_ser_schema(
            lambda members: [member.as_typed() for member in members]
        ),
    ),
    lambda *_: {"type": ["array", "object", "string"]},
)
Conditions = Annotated[SplitListOf[Name], Field(description="Such as poisoned or cursed.")]


class Character(File, Creature):
    synonyms: ClassVar[Mapping[str, str]] = {
        "character": "name",
        "character name": "name",
        "player name": "player",
        "played by": "player",
        "ruleset": "rules",
        "house rules": "rules",
        "picture": "portrait",
        "image": "portrait",
        "photo": "portrait",
        "photograph": "portrait",
        "note": "notes",
        "condition": "conditions",
        "companion": "companions",
        "hirelings": "companions",
        "retainers": "companions",
        "henchmen": "companions",
        "journal": "log",
    }

    name: Name
    player: Line = ""
    rules: Line = Field("", description="A house rules file, relative to this one.")
    portrait: Line = Field("", description="A PNG, JPEG, WebP, HEIC or SVG in this folder.")
    notes: Text = ""
    conditions: Conditions = ()
    companions: Annotated[tuple[Member, ...], COMPANIONS] = Field(
        (), description="Hirelings, mounts and familiars, each as an encounter would list it."
    )
    log: ListOf[LogEntry] = Field((), description="A dated line for each game.")

    @classmethod
    def has_companions(cls) -> bool:
        """False for a plug-in's model that has a `companions` field of its own."""
        return COMPANIONS in cls.model_fields["companions"].metadata

    def followers(self, besides: Sequence["Character"] = ()) -> tuple[Member, ...]:
        """Each companion, followed by any of its own, with the name of its owner."""
        found: list[Member] = []
        for member in self.companions if self.has_companions() else ():
            if member.who in besides:
                continue
            found.append(replace(member, owner=self.name))
            if isinstance(member.who, Character):
                theirs = member.who.followers(besides)
                found += (replace(one, count=one.count * member.count) for one in theirs)
        return tuple(found)

    def without_wounds(self) -> Self:
        unhurt = super().without_wounds()
        if not self.has_companions():
            return unhurt
        companions = tuple(member.without_wounds() for member in self.companions)
        return unhurt.model_copy(update={"companions": companions})


class Foe(Creature):
    """The short form of a combatant, in an encounter or a bestiary."""

    name: Line = ""
    notes: Text = ""
    conditions: Conditions = ()


@dataclass(frozen=True)
class Change:
    """One way in which house rules differ from the built-in ruleset. None is 'not there'."""

    path: tuple[str, ...]
    before: Any
    after: Any


class Ruleset(File):
    """A system's model adds its tables, and `bestiary: MapOf[ItsFoe]` if it has encounters."""

    where_fields_are_listed: ClassVar[str] = (
        "put a rule in words under `house_rules`, or find its key in the rules.yaml that "
        "`sheets examples` copies out"
    )

    synonyms: ClassVar[Mapping[str, str]] = {"color": "colour"}

    extends: Line = Field("", description="A built-in system, or a ruleset file.")
    name: Name
    house_rules: ListOf[HouseRule] = Field((), description="Rules in words.")
    tables: MapOf[OwnTable] = Field({}, description="Tables of your own, each under its title.")
    screen: SplitListOf[Name] = Field((), description="The panels of the GM screen, in order.")
    handout: SplitListOf[Name] = Field((), description="The sections of the handout, in order.")
    # It is no rule, so it stays out of the fingerprint and the list of changes.
    colour: Colour = Field("", description="For --colour: a name, or #rrggbb.", exclude=True)

    _changes: tuple[Change, ...] = PrivateAttr(())
    # Set on the players' copy, whose pages must match the GM's.
    _fingerprint: str = PrivateAttr("")

    @property
    def changes(self) -> tuple[Change, ...]:
        return self._changes

    @property
    def own_colour(self) -> str:
        return self.colour if self._is_ours("colour") else ""

    def record_changes(self, changes: tuple[Change, ...]) -> None:
        """Notes the changes to rules. A GM's tables and choice of pages are printed as they are."""
        own_text = {key for key in ("tables", "screen", "handout") if self._is_ours(key)}
        self._changes = tuple(change for change in changes if change.path[0] not in own_text)

    def house_rules_for(
        self, audience: str = "gm", kinds: Iterable[str] | None = None
    ) -> tuple[HouseRule, ...]:
        """The rules in words that `gm` (all of them) or `players` may read.

        `kinds` are one character's classes, race or cult: rules for others are then left out.
        """
        own = None if kinds is None else list(kinds)
        return tuple(
            rule
            for rule in self.house_rules
            if audience in ("gm", rule.audience) and (own is None or rule.is_for(own))
        )

    def tables_for(self, audience: str = "gm") -> dict[str, OwnTable]:
        """The ruleset's own tables that `gm` (all of them) or `players` may read."""
        tables = self.tables if self._is_ours("tables") else {}
        return {title: one for title, one in tables.items() if audience in ("gm", one.audience)}

    def for_players(self) -> Self:
        """This ruleset with no GM-only text, and none of the GM's own or altered monsters."""
        kept: dict[str, Any] = {"house_rules": self.house_rules_for("players")}
        if self._is_ours("tables"):
            kept["tables"] = self.tables_for("players")
        if self._is_ours("screen"):
            kept["screen"] = ()
        if self.changed("bestiary"):
            foes = getattr(self, "bestiary", {}).items()
            kept["bestiary"] = {n: foe for n, foe in foes if not self.changed_entry("bestiary", n)}
        elif all(getattr(self, key) == value for key, value in kept.items()):
            return self
        copy = self.model_copy(update=kept)
        copy._changes = tuple(change for change in self._changes if change.path[0] != "bestiary")
        copy._fingerprint = self.fingerprint
        return copy

    def _is_ours(self, key: str) -> bool:
        """False if a plug-in's ruleset has a field of its own under this name."""
        return type(self).model_fields[key].description == Ruleset.model_fields[key].description

    def changed(self, *paths: str) -> bool:
        """Whether house rules touch any of these, such as `hit_points.rest_per_level`."""
        for path in paths:
            steps = [fold(step) for step in path.split(".")]
            for change in self._changes:
                if all(a == fold(b) for a, b in zip(steps, change.path, strict=False)):
                    return True
        return False

    def changed_entry(self, *path: object) -> bool:
        """Whether house rules touch this entry. Unlike `changed`, it takes names that hold dots."""
        steps = [str(step) for step in path]
        pairs = (zip(steps, change.path, strict=False) for change in self._changes)
        return any(all(a == b for a, b in pair) for pair in pairs)

    def origin_of(self, path: str, *others: str) -> Origin:
        """The origin that `path` declares, or `house` if house rules touch it or the others."""
        return "house" if self.changed(path, *others) else declared_rule(type(self), path).origin

    @property
    def fingerprint(self) -> str:
        """Six characters that differ if any rule does, so that pages can be matched at a table."""
        return self._fingerprint or self._hash_of_rules

    @cached_property
    def _hash_of_rules(self) -> str:
        rules = self.model_dump_json(exclude={"format", "system", "extends", "name"})
        return hashlib.sha256(rules.encode()).hexdigest()[:6]

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        copy = super().model_copy(update=update, deep=deep)
        vars(copy).pop("_hash_of_rules", None)  # its rules may differ
        return copy

    @property
    def label(self) -> str:
        return f"{self.name} · {self.fingerprint}"
