"""Input as it was typed: strings, lists and maps that remember where they stand."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Self

from sheets.core.names import fold
from sheets.core.problems import FieldPath, Finding, Place, Problem, Span, field_name


class Scalar(str):
    """Text whose type the model will decide. `bare` says that it had no quotes."""

    # A dictionary for each would be over a third of the memory that a loaded character takes.
    __slots__ = ("__dict__", "bare", "place")
    place: Place
    bare: bool
    # Set once a model has read the text as several items, so that an edit can change one of them.
    is_list = False

    def __new__(cls, text: str, place: Place | None = None, bare: bool = False) -> Self:
        scalar = super().__new__(cls, text)
        scalar.place = place or Place()
        scalar.bare = bare
        return scalar


class Stacked(Scalar):
    """Short lines, one under another with no `- `. YAML joins them, but they may be a list."""

    lines: tuple[str, ...] = ()


class Items(list[Any]):
    """A list. `in_brackets` says that it was typed as `[a, b]`."""

    in_brackets = False

    def __init__(self, items: Any = (), place: Place | None = None) -> None:
        super().__init__(items)
        self.place = place or Place()


class Fields(dict[str, Any]):
    """A map. Validation notes in `spellings` which typed key stood for which field."""

    in_brackets = False
    # The keys that came from another map, through `<<`.
    merged: frozenset[str] = frozenset()

    def __init__(self, items: Any = (), place: Place | None = None) -> None:
        super().__init__(items)
        self.place = place or Place()
        self.spellings: dict[str, str] = {}
        # Set by the model that read it, so that house rules may use that model's synonyms.
        self.field_for: Callable[[str], str | None] | None = None


def placed(data: Any, place: Place) -> Any:
    """Plain data as the tree that its YAML would give, with all of it at one place."""
    if isinstance(data, dict):
        pairs = ((Scalar(str(key), place), placed(item, place)) for key, item in data.items())
        return Fields(pairs, place)
    if isinstance(data, list | tuple):
        return Items((placed(item, place) for item in data), place)
    if data is None or isinstance(data, Scalar):
        return data
    return Scalar(str(data).lower() if isinstance(data, bool) else str(data), place)


def spanning(first: Any, last: Any) -> Place:
    """The place of text that runs from the start of one node to the end of another."""
    place: Place = first.place
    if place.span is None or last.place.span is None:
        return place
    return replace(place, span=Span(place.span.start, last.place.span.end))


def is_null(value: object) -> bool:
    """Whether a value was left empty. `Null` with a capital is a word, and may be a name."""
    return value is None or (isinstance(value, Scalar) and value.bare and value in ("null", "~"))


def is_blank(value: object) -> bool:
    """Whether a value is null or has no text. Models skip such items of a list."""
    return is_null(value) or value == ""


def key_for(fields: dict[str, Any], name: str) -> str | None:
    """The key, as typed, under which a map holds the named field."""
    if isinstance(fields, Fields) and fields.spellings.get(name) in fields:
        return fields.spellings[name]
    if name in fields:
        return next(key for key in fields if key == name)
    folded = fold(name)
    return next((key for key in fields if fold(str(key)) == folded), None)


def get(fields: dict[str, Any], name: str) -> Any:
    """The value of the named field, however its key is spelled; None if it is empty."""
    key = key_for(fields, name)
    return None if key is None or is_null(fields[key]) else fields[key]


def locate(node: Any, path: FieldPath = ()) -> Place:
    """Where a field stands, or failing that the nearest thing around it."""
    place: Place = getattr(node, "place", Place())
    for step in path:
        if isinstance(node, dict) and isinstance(step, str):
            key = key_for(node, step)
            if key is None:
                break
            node = node[key]
            place = getattr(node if isinstance(node, Scalar) else key, "place", place)
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            filled = [item for item in node if not is_blank(item)]
            node = (filled if step < len(filled) else node)[step]
            place = getattr(node, "place", place)
        elif step != 0:  # one item may stand for a list of one
            break
    return place


def as_written(node: Any, path: FieldPath) -> FieldPath:
    """Shortens a path to `level`, from `level[1]`, where one value was typed for a list."""
    value = (
        get(node, path[0]) if isinstance(node, dict) and path and isinstance(path[0], str) else None
    )
    alone = isinstance(value, str) and path[1:] == (0,) and not set(value) & set(",;/\n")
    return path[:1] if alone else path


def located(finding: Finding, node: Any, prefix: FieldPath = ()) -> Problem:
    """A finding about `node` as a problem; `prefix` is the node's own path in its file."""
    field = field_name(prefix + as_written(node, finding.path))
    place = locate(node, finding.path)
    return Problem(finding.message, place, field, finding.warning, summary=finding.summary)


def texts(node: Any, path: FieldPath = ()) -> Iterator[tuple[FieldPath, str]]:
    """Every key and scalar under a node, with its path."""
    if isinstance(node, dict):
        for key, value in node.items():
            yield (*path, str(key)), str(key)
            yield from texts(value, (*path, str(key)))
    elif isinstance(node, list | tuple):
        for index, item in enumerate(node):
            yield from texts(item, (*path, index))
    elif isinstance(node, str):
        yield path, node
