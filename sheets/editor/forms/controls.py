"""Joins a form's shapes, values and problems into the controls that templates draw."""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from sheets.core.form_hints import Allowance, Choice, FieldHint
from sheets.core.names import fold, match, slug
from sheets.core.problems import FieldPath, Problem
from sheets.core.values import read_flag, read_rating
from sheets.editor.forms.form import Form, seen_at
from sheets.editor.forms.shapes import Shape
from sheets.editor.forms.summaries import summary_of
from sheets.editor.store.documents import Document
from sheets.editor.wording import label_for

_MOST_OPEN = 8
_YES_OR_NO = (Choice("true", "Yes"), Choice("false", "No"))


def id_for(path: FieldPath) -> str:
    return f"f-{hashlib.sha256(ascii(path).encode()).hexdigest()[:8]}"


@dataclass
class Control:
    """`kind` names the macro of controls.html that draws it."""

    kind: str
    path: FieldPath
    label: str
    hint: FieldHint
    seen: str
    value: str = ""
    help: str = ""
    placeholder: str = ""
    required: bool = False
    is_empty: bool = True
    choices: Sequence[Choice] = ()
    problems: list[Problem] = field(default_factory=list)
    children: list["Control"] = field(default_factory=list)
    allowance: Allowance | None = None
    # For an entry of a list or a map: what its row shows, and what its other fields say.
    main: "Control | None" = None
    summary: str = ""
    has_more: bool = False
    is_open: bool = False
    removable: bool = False

    @property
    def id(self) -> str:
        return id_for(self.path)

    @property
    def path_json(self) -> str:
        return json.dumps(self.path)

    @property
    def is_plain(self) -> bool:
        return self.kind not in ("group", "list", "map", "unshown")

    @property
    def is_row_of_numbers(self) -> bool:
        return all(c.kind == "number" and not (c.help or c.hint.rare) for c in self.children)

    @property
    def is_folded(self) -> bool:
        return self.hint.rare and self.is_empty and not self.problems


@dataclass
class Section:
    title: str
    controls: list[Control]
    totals: Sequence[str]

    @property
    def id(self) -> str:
        return f"s-{slug(self.title)}"


class FormView:
    """`opened` has the ids of the entries whose other fields the user has asked to see."""

    def __init__(self, form: Form, document: Document, opened: Collection[str] = ()) -> None:
        self.form, self._opened = form, opened
        self.values = form.values(document)
        # Those that no control has taken.
        self.unplaced = list(document.problems)
        self._paths = {p: self._folded(p.path) for p in self.unplaced if document.is_own(p)}
        # Each list of choices is in the page once, under the id that `choices_id` gives it.
        self.choice_lists: dict[tuple[Choice, ...], str] = {}
        shown = {key for key, shape in form.shape.fields.items() if not shape.hint.hidden}
        self.sections = [
            Section(
                one.title,
                [self.control(*k.split(".")) for k in one.fields if k.split(".")[0] in shown],
                one.totals,
            )
            for one in form.all_sections()
        ]

    def control(self, *path: str | int) -> Control:
        """The control of any field, for a template that lays out its own."""
        shape = self.form.shape.at(path)
        if shape is None:
            raise LookupError(path)
        return self._control(shape, path)

    def label_of(self, path: FieldPath) -> str:
        shape = self.form.shape.at(path[:1])
        return (shape.hint.label if shape else "") or label_for(path[0] if path else "")

    def choices_id(self, choices: Sequence[Choice]) -> str:
        return self.choice_lists.setdefault(tuple(choices), f"choices-{len(self.choice_lists)}")

    def _control(self, shape: Shape, path: FieldPath) -> Control:
        value, control = self.values.at(path), self._plain(shape, path)
        if value.unshown:
            control.kind = "unshown"
        elif shape.kind == "list":
            assert shape.entry
            entry = replace(shape.entry, hint=FieldHint(choices=shape.hint.choices))
            control.children = [
                self._entry(entry, (*path, n), f"{control.label} {n + 1}")
                for n in range(len(value.items))
            ]
        elif shape.kind == "map" and value.text:
            control.kind, control.choices = "number", ()
        elif shape.kind == "map":
            control.children = self._columns(shape, path)
        elif shape.kind == "group" and "name" in shape.fields and shape.hint.choices:
            control = replace(self._entry(shape, path, control.label), kind="single")
            control.help, control.removable = self._plain(shape, path).help, False
        elif shape.kind == "group":
            control.children = self._fields(shape, path)
        return self._with_problems(control)

    def _plain(self, shape: Shape, path: FieldPath) -> Control:
        value, hint = self.values.at(path), shape.hint
        usual = self.form.usual_at(path)
        default = shape.default if usual is None else usual
        if hint.joined_by and isinstance(usual, list):
            default = hint.joined_by.join(map(str, usual))
        control = Control(
            "dots" if hint.dots and shape.kind == "number" else shape.kind,
            path,
            hint.label or label_for(path[-1]),
            hint,
            seen_at(self.values, path),
            value.text,
            shape.description if hint.help is None else hint.help,
            hint.placeholder or (str(default) if type(default) in (int, str) else ""),
            shape.required,
            not value,
            hint.choices or shape.options,
            allowance=self._allowance(path, ""),
        )
        if control.kind == "dots":
            _read_as_dots(control)
        elif shape.kind == "flag":
            _read_as_flag(control, default)
        elif shape.kind == "choice":
            _read_as_choice(control)
        return control

    def _fields(self, shape: Shape, path: FieldPath, but: str | None = None) -> list[Control]:
        typed = self.values.at(path).fields
        offered = {*typed, *shape.offered(typed)} if shape.offered else shape.fields
        return [
            self._control(inner, (*path, key))
            for key, inner in shape.fields.items()
            if key != but and key in offered and not inner.hint.hidden
        ]

    def _entry(self, shape: Shape, path: FieldPath, label: str) -> Control:
        """A row, whose one box holds a short form or else the name."""
        value, entry = self.values.at(path), self._plain(shape, path)
        entry.kind, entry.label, entry.removable = "entry", label, True
        key = None
        if shape.kind == "group" and not value.text and value.fields:
            typed = [key for key in shape.naming_keys if key in value.fields]
            scalars = [key for key, one in shape.fields.items() if one.is_scalar]
            key = next(iter(typed or shape.naming_keys or scalars), None)
        if shape.kind in ("list", "map"):
            entry.main = self._control(shape, path)
        else:
            box = shape.fields[key] if key else shape
            kind = "line" if box.kind == "group" else box.kind
            entry.main = self._plain(
                replace(box, kind=kind, hint=shape.hint), (*path, key) if key else path
            )
        entry.main.label, entry.main.help = label, ""
        in_text = "name" if "name" in value.fields else None
        self._add_more(entry, shape, key or in_text, bool(value))
        entry.summary = "" if value.text else entry.summary
        return self._with_problems(entry)

    def _add_more(self, entry: Control, shape: Shape, but: str | None, has_more: bool) -> None:
        value = self.values.at(entry.path)
        is_removed = value.is_null and self.form.inherited
        entry.has_more = has_more and shape.kind == "group" and not is_removed
        few = len(self.values.at(entry.path[:1]).items) <= _MOST_OPEN
        unasked = few and len(entry.path) == 2 and entry.path[0] in self.form.open_lists
        entry.is_open = entry.has_more and (unasked or entry.id in self._opened)
        if entry.is_open:
            entry.children = self._fields(shape, entry.path, but)
        entry.summary = "Taken out of the rules." if is_removed else summary_of(value, shape, but)

    def _columns(self, shape: Shape, path: FieldPath) -> list[Control]:
        """The standard names under their headings, and then the file's own."""
        own = dict.fromkeys(self.values.at(path).fields)
        columns: dict[str, list[Control]] = {}
        for name in shape.hint.names:
            own.pop(typed := match(name.value, own) or name.value.lower(), None)
            row = self._named(shape, (*path, typed), name.value, removable=False)
            columns.setdefault(name.group, []).append(row)
        heading = "Your own" if any(columns) else ""
        for typed in own:
            row = self._named(shape, (*path, typed), label_for(typed), removable=True)
            columns.setdefault(heading, []).append(row)
        return [
            Control(
                "column",
                (*path, "", group),
                group,
                FieldHint(),
                "",
                children=rows,
                allowance=self._allowance(path, group) if group else None,
            )
            for group, rows in columns.items()
        ]

    def _named(self, shape: Shape, path: FieldPath, label: str, removable: bool) -> Control:
        assert shape.entry
        inner, hint = shape.entry, FieldHint(dots=shape.hint.dots, unlisted=shape.hint.unlisted)
        entry = self._plain(inner, path)
        entry.kind, entry.label, entry.removable = "named", label, removable
        key = inner.rating_key if shape.hint.dots else None
        if key:
            entry.main = self._plain(replace(inner.fields[key], hint=hint), (*path, key))
        elif inner.kind != "group":
            entry.main = self._control(replace(inner, hint=hint), path)
        if entry.main:
            entry.main.label, entry.main.help = label, ""
        self._add_more(entry, inner, key, True)
        return self._with_problems(entry)

    def _with_problems(self, control: Control) -> Control:
        """Inner controls have taken theirs by now. A heading may stand before a map's name."""
        own = self._folded(control.path)
        for problem in list(self.unplaced):
            path = self._paths.get(problem, ())
            is_named = control.kind == "named" and path[: len(own) - 1] == own[:-1]
            if path[: len(own)] == own or (is_named and own[-1] in path[len(own) - 1 :]):
                self.unplaced.remove(problem)
                control.problems.append(problem)
        if control.main and control.main.is_plain:
            control.main.problems = control.problems
        return control

    def _folded(self, path: FieldPath) -> FieldPath:
        first = [self.form.shape.key_for(str(step)) or step for step in path[:1]]
        return tuple(step if isinstance(step, int) else fold(step) for step in (*first, *path[1:]))

    def _allowance(self, path: FieldPath, group: str) -> Allowance | None:
        fitting = (a for a in self.form.allowances if (a.field,) == path and a.group == group)
        return next(fitting, None)


def _read_as_dots(control: Control) -> None:
    try:
        rating = read_rating(control.value) if control.value else control.hint.unlisted
    except ValueError:
        rating = -1
    if 0 <= rating <= 2 * control.hint.dots:
        control.value = str(rating)
    else:
        control.kind = "number"


def _read_as_flag(control: Control, default: object) -> None:
    """One that may be left for the rules to decide is a choice of three."""
    try:
        state = read_flag(control.value) if control.value else default
    except ValueError:
        state = None
    if isinstance(state, bool) and (control.value or isinstance(default, bool)):
        control.value = str(state).lower()
    if not (isinstance(default, bool) and isinstance(state, bool)):
        control.kind, control.choices = "choice", _YES_OR_NO
        _read_as_choice(control)


def _read_as_choice(control: Control) -> None:
    known = match(control.value, [choice.value for choice in control.choices])
    if control.value and not known:
        control.choices = (*control.choices, Choice(control.value))
    control.value = known or control.value
