"""What kind of control each field of a model needs, from its type and its hint."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

from sheets.core.form_hints import Choice, FieldHint
from sheets.core.model import Model
from sheets.core.names import fold
from sheets.core.values import read_text

Kind = Literal["line", "text", "number", "flag", "choice", "group", "list", "map"]
_NAMING = ("name", "monster", "player", "file", "title", "text")


@dataclass(frozen=True)
class Shape:
    kind: Kind
    hint: FieldHint = field(default_factory=FieldHint)
    description: str = ""
    default: Any = None
    required: bool = False
    options: tuple[Choice, ...] = ()
    # A group's models, and the shape of each of their fields.
    models: tuple[type[Model], ...] = ()
    fields: Mapping[str, "Shape"] = field(default_factory=dict)
    # The shape of each entry of a list or a map.
    entry: "Shape | None" = None
    # The fields that a group's text stands for, where the loader and not a model reads it.
    from_text: Callable[[str], dict[str, Any]] | None = None
    # Likewise a list's entries, from what was typed for it.
    entries_in: Callable[[Any], list[Any]] | None = None
    # The fields that may be added to a group which has these, if not all may.
    offered: Callable[[Collection[str]], Collection[str]] | None = None

    @property
    def is_scalar(self) -> bool:
        return self.kind not in ("group", "list", "map")

    @property
    def naming_keys(self) -> list[str]:
        """The fields that may say what an entry is, the likeliest first."""
        return [key for key in _NAMING if key in self.fields]

    @property
    def rating_key(self) -> str | None:
        """The field of a map's entry that its dots stand for."""
        return next((key for key, one in self.fields.items() if one.kind == "number"), None)

    def key_for(self, typed: str) -> str | None:
        keys = (model.key_for(typed) for model in self.models)
        return next((key for key in keys if key in self.fields), None) or next(
            (key for key in self.fields if fold(key) == fold(typed)), None
        )

    def with_field(self, key: str, shape: "Shape") -> "Shape":
        """With another shape for a field whose type says too little, such as a list of `Any`."""
        described = replace(shape, description=self.fields[key].description)
        return replace(self, fields={**self.fields, key: described})

    def with_hints(self, hints: Mapping[str, FieldHint]) -> "Shape":
        if self.entry:
            return replace(self, entry=self.entry.with_hints(hints))
        own = {key: self.fields[key]._hinted(h) for key, h in hints.items() if key in self.fields}
        return replace(self, fields=own | {k: v for k, v in self.fields.items() if k not in own})

    def at(self, path: tuple[str | int, ...]) -> "Shape | None":
        if not path:
            return self
        inner = self.entry or self.fields.get(str(path[0]))
        return inner.at(path[1:]) if inner else None

    def _hinted(self, hint: FieldHint) -> "Shape":
        if hint.joined_by:
            return replace(self, kind="line", entry=None, hint=hint)
        return replace(self.with_hints(hint.fields) if hint.fields else self, hint=hint)


def shape_of(*models: type[Model]) -> Shape:
    """A group with the fields of all these models."""
    return _group(models, ())


def list_of(entry: Shape) -> Shape:
    return Shape("list", entry=entry)


@cache
def _group(models: tuple[type[Model], ...], around: tuple[type, ...]) -> Shape:
    fields: dict[str, Shape] = {}
    for model in models:
        for name, about in model.model_fields.items():
            shape = _shape(about.annotation, tuple(about.metadata), (*around, *models))
            fields[about.alias or name] = replace(
                shape,
                description=about.description or "",
                default=None if about.is_required() or about.default_factory else about.default,
                required=about.is_required(),
            )
    return Shape("group", models=models, fields=fields)


def _shape(annotation: Any, metadata: tuple[Any, ...], around: tuple[type, ...]) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _shape(arguments[0], (*metadata, *arguments[1:]), around)
    if origin in (Union, UnionType):
        kinds = [one for one in arguments if one is not NoneType]
        return _shape(kinds[0], metadata, around) if len(kinds) == 1 else Shape("line")
    if origin is Literal:
        return Shape("choice", options=tuple(Choice(str(one)) for one in arguments))
    if origin in (tuple, list, set, frozenset):
        return list_of(_shape(arguments[0], (), around))
    if origin in (dict, Mapping):
        return Shape("map", entry=_shape(arguments[1], (), around))
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        # A model that holds itself is shown once, and as text below that.
        if issubclass(annotation, Model) and annotation not in around:
            return _group((annotation,), around)
    elif annotation is bool:
        return Shape("flag")
    elif annotation in (int, float):
        return Shape("number")
    has_lines = any(getattr(one, "func", None) is read_text for one in metadata)
    return Shape("text" if has_lines else "line")
