"""The base of every file model: keys as people type them, and no field ignored."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, GetJsonSchemaHandler, model_validator

from sheets.core.names import MOST_LISTED, fold, nearest, quoted, unknown
from sheets.core.problems import Place
from sheets.core.tree import Fields, is_null


@dataclass(frozen=True)
class Stray:
    """Stands in for an entry that is refused, to carry its reason and its place to the error."""

    key: str
    message: str
    place: Place | None
    # In place of a message: the model that lacks it. Finding the nearest is slow, so it waits.
    model: "type[Model] | None" = None

    @property
    def reason(self) -> str:
        if self.message or self.model is None:
            return self.message
        keys = self.model.field_keys()
        way_out = "put it in `notes`" if "notes" in keys else self.model.where_fields_are_listed
        if nearest(self.key, keys):
            return unknown("field", self.key, keys) + (f" If not, {way_out}" if way_out else "")
        own = [key for key in keys if key not in ("format", "system", "notes")]
        return unknown(
            "field", self.key, () if way_out and len(own) > MOST_LISTED else own, way_out
        )


@dataclass(frozen=True)
class MatchedFields:
    """The fields that a model made of one typed node."""

    node: Any
    fields: Mapping[str, Any]
    model: "type[Model]"


@dataclass(frozen=True)
class Matches:
    """What models read: their fields, and the standard name for each other spelling, folded."""

    nodes: list[MatchedFields]
    names: dict[str, str]


_matches: ContextVar[Matches | None] = ContextVar("matches", default=None)


@contextmanager
def collecting_matches() -> Iterator[Matches]:
    """Collects what models read, even in a faulty file, so that an edit can find a field."""
    matches = Matches([], {})
    token = _matches.set(matches)
    try:
        yield matches
    finally:
        _matches.reset(token)


def note_standard_name(typed: str, standard: str) -> None:
    """Tells any edit in hand that a name in a map, such as `Str`, stands for another."""
    if matches := _matches.get():
        matches.names[fold(typed)] = fold(standard)


class Model(BaseModel):
    """Subclasses may list `synonyms`, and override `from_text` and `reshape`."""

    # Schemas are built on first use, so that a command pays only for what it reads.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    synonyms: ClassVar[Mapping[str, str]] = {}
    # Advice for an unknown field, in a model that has no `notes` to take it.
    where_fields_are_listed: ClassVar[str] = ""

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        """The fields that a short form such as `sword +1` stands for; None if there is none."""
        return None

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Lets a subclass move typed keys about before they are matched to fields."""
        return fields

    @classmethod
    def field_keys(cls) -> list[str]:
        return list(_keys(cls))

    @classmethod
    def required_keys(cls) -> frozenset[str]:
        return _required(cls)

    @classmethod
    def key_for(cls, typed: str) -> str | None:
        """The field that a typed key or column header names."""
        return _spellings(cls).get(fold(typed))

    @classmethod
    def key_spellings(cls) -> Mapping[str, str]:
        """Every folded key and synonym, with its field."""
        return _spellings(cls)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, value: Any) -> Any:
        given = value
        if isinstance(value, str | int):
            value = cls.from_text(str(value)) or value
        if not isinstance(value, dict):
            return value
        matched: dict[str, Any] = {}
        typed_as: dict[str, str] = {}
        for typed, item in cls.reshape(value).items():
            key = cls.key_for(str(typed))
            if key is None or key in typed_as:
                twice = key and f"{quoted(typed)} and {quoted(typed_as[key])} are the same field"
                message = f"{twice}: keep one" if twice else ""
                stray = Stray(str(typed), message, getattr(typed, "place", None), cls)
                matched[f"stray {len(matched)}"] = stray
            elif item not in (None, "") and (_is_typed_name(key, typed) or not is_null(item)):
                typed_as[key] = typed
                matched[key] = item
        if isinstance(value, Fields):
            value.field_for = cls.key_for
            value.spellings.update(
                {key: typed for key, typed in typed_as.items() if typed in value}
            )
        if (matches := _matches.get()) is not None:
            matches.nodes.append(MatchedFields(given, matched, cls))
        return matched

    @classmethod
    def __get_pydantic_json_schema__(cls, core_schema: Any, handler: GetJsonSchemaHandler) -> Any:
        schema = handler(core_schema)
        if any("from_text" in vars(base) for base in cls.__mro__[: cls.__mro__.index(Model)]):
            handler.resolve_ref_schema(schema)["type"] = ["object", "string", "integer"]
        return schema

    def as_typed(self) -> dict[str, Any]:
        """Plain data that loads as an equal model, without the fields that are at default."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


@cache
def _keys(model: type[Model]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in model.model_fields.items())


@cache
def _required(model: type[Model]) -> frozenset[str]:
    declared = model.model_fields.items()
    return frozenset(field.alias or name for name, field in declared if field.is_required())


@cache
def _spellings(model: type[Model]) -> dict[str, str]:
    inherited = (vars(base).get("synonyms", {}) for base in reversed(model.__mro__))
    synonyms = {fold(typed): key for table in inherited for typed, key in table.items()}
    return synonyms | {fold(key): key for key in model.field_keys()}


def _is_typed_name(key: str, typed: object) -> bool:
    """A person who types `name: null` may mean it. JSON, whose keys are quoted, means no name."""
    return key == "name" and getattr(typed, "bare", True)
