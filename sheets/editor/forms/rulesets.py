"""A ruleset's form, from the labels, origins and reasons that its model declares."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from sheets import registry
from sheets.core import own_text
from sheets.core.file_models import Ruleset
from sheets.core.form_hints import Choice, FieldHint, FormSection
from sheets.core.problems import SheetsError
from sheets.core.rule_declarations import Rule, rule_fields
from sheets.core.rule_declarations import Shape as Declared
from sheets.core.system import AnySystem
from sheets.core.tree import get
from sheets.editor.forms.combatants import with_lines
from sheets.editor.forms.form import Form
from sheets.editor.forms.shapes import Shape, list_of, shape_of
from sheets.editor.forms.summaries import GAIN
from sheets.editor.forms.values import Value
from sheets.editor.store.documents import Document
from sheets.editor.wording import label_for
from sheets.load.documents import relative_to
from sheets.load.rulesets import built_in_rules, load_rules

NUMBERS = "All numbers"
_AUDIENCES = (Choice("players", "Everyone"), Choice("gm", "Only the GM"))


def ruleset_form(document: Document) -> Form | None:
    if document.rules is None:
        return None
    system = document.rules.system
    inherited = _inherited(document, system)
    shape, sections = _declared_form(system)
    things = {
        key: replace(shape.fields[key].hint, choices=[Choice(name) for name in inherited[key]])
        for key in sections[-3].fields
    }
    for key, hint in (things | _layout_hints(document, system)).items():
        shape = replace(shape, fields={**shape.fields, key: replace(shape.fields[key], hint=hint)})
    if "bestiary" in things:
        shape = shape.with_field("bestiary", with_lines(shape.fields["bestiary"], document.rules))
    form = Form(shape, [one for one in sections if one.fields], others="", inherited=inherited)
    return replace(form, inherited=_with_copies(form, form.values(document)))


def _with_copies(form: Form, values: Value) -> dict[str, Any]:
    """An entry that is `like` another inherits that one's figures."""
    inherited = dict(form.inherited)
    for key, table in values.fields.items():
        for name, entry in table.fields.items():
            like = entry.at(("like",)).text
            if like and not form.usual_at((key, name)) and (usual := form.usual_at((key, like))):
                inherited[key] = inherited[key] | {name: usual | {"also": []}}
    return inherited


def _inherited(document: Document, system: AnySystem) -> Mapping[str, Any]:
    """What holds where the file says nothing: the rules that it extends."""
    parent = get(document.node or {}, "extends")
    if isinstance(parent, str) and not registry.find(parent):
        with suppress(SheetsError):  # the form says so, beside the field
            return _as_data(load_rules(relative_to(document.path, parent)).rules)
    return _built_in(system)


@cache
def _built_in(system: AnySystem) -> Mapping[str, Any]:
    return _as_data(built_in_rules(system).rules)


def _as_data(rules: Ruleset) -> Mapping[str, Any]:
    return rules.model_dump(mode="json", by_alias=True, exclude={"name", "extends"})


@cache
def _declared_form(system: AnySystem) -> tuple[Shape, tuple[FormSection, ...]]:
    model, usual = system.ruleset_model, _built_in(system)
    shape = _with_own_text(shape_of(model))
    declared = [(p, rule) for p, rule in rule_fields(Declared(None, model)) if rule]
    switches, rulings, things = list[str](), list[str](), list[str]()
    for path, rule in declared:
        own = shape.at(path)
        assert own is not None
        if own.kind == "flag" or (own.is_scalar and rule.reason):
            (rulings if rule.reason else switches).append(".".join(path))
        elif len(path) == 1 and own.kind == "map" and own.entry and own.entry.kind == "group":
            things.append(path[0])
    tops = dict.fromkeys(path[0] for path, _ in declared)
    apart = {*switches, *rulings}
    hints = {
        key: _hint(Declared(None, model)[key], shape.fields[key], usual.get(key), key, apart)
        for key in tops
    }
    # A switch that is named for a whole group of rules is described by that group.
    for path in (p for p, _ in declared if len(p) == 2 and ".".join(p) in switches):
        if (group := shape.fields.get(path[1])) and group.kind == "group":
            inner = dict(hints[path[0]].fields)
            inner[path[1]] = replace(
                inner[path[1]], help=re.sub(r"^\w+ \d+: ", "", group.description)
            )
            hints[path[0]] = replace(hints[path[0]], fields=inner)
    numbers = [
        key
        for key in tops
        if key not in things and any(p[0] == key and ".".join(p) not in apart for p, _ in declared)
    ]
    return shape.with_hints(hints), (
        FormSection("Options", ("name", *switches)),
        FormSection("Rulings", rulings),
        FormSection("Your rules", ("house_rules", "tables")),
        FormSection("Homebrew", things),
        FormSection("Printing", ("screen", "handout", "colour", "extends")),
        FormSection(NUMBERS, numbers),
    )


def _hint(declared: Declared, shape: Shape, usual: Any, path: str, apart: set[str]) -> FieldHint:
    """`apart` are the rules that have a place of their own, and so are hidden in their groups."""
    rule, key = declared.rule, path.rpartition(".")[2]
    is_named_table = shape.kind == "map" and "." not in path
    # Such a label is worded to stand before one row: `level limit as a`.
    is_of_a_row = rule and shape.kind == "map" and rule.label[0].islower()
    label = _label(rule) if rule and not is_named_table else label_for(key)
    label = label_for(key) if is_of_a_row and not GAIN.match(label) else label
    hint = FieldHint(label, rule.reason if rule else "", hidden=path in apart and "." in path)
    if shape.kind == "list" and shape.entry and shape.entry.is_scalar and "." in path:
        listed = ", ".join(map(str, usual)) if isinstance(usual, list) else ""
        return replace(hint, joined_by=", ", placeholder=listed, size="wide")
    if shape.kind == "map" and shape.entry and shape.entry.is_scalar and isinstance(usual, dict):
        return replace(hint, names=[Choice(name) for name in usual], entry="a row")
    if shape.entry:
        inner = declared[""] if declared.is_table else declared
        things = "creatures" if key == "bestiary" else key
        words, entry = ("", f"or change {things}") if is_named_table else (hint.help, "")
        return replace(
            hint, help=words, entry=entry, fields=dict(_inner(inner, shape.entry, {}, path, apart))
        )
    return replace(hint, fields=dict(_inner(declared, shape, usual, path, apart)))


def _inner(
    declared: Declared, shape: Shape, usual: Any, path: str, apart: set[str]
) -> Iterator[tuple[str, FieldHint]]:
    # Hints give fields their order, and the rest depends on what an entry is like.
    for key, inner in sorted(shape.fields.items(), key=lambda field: field[0] != "like"):
        known = usual.get(key) if isinstance(usual, dict) else None
        yield key, _hint(declared[key], inner, known, f"{path}.{key}", apart)


def _label(rule: Rule) -> str:
    return label_for(rule.label.replace("“{}”", "{}").replace("{}", "…"))


def _with_own_text(shape: Shape) -> Shape:
    audience = Shape("choice", FieldHint("Who sees it", ""), options=_AUDIENCES, default="Everyone")
    rule = shape_of(own_text.HouseRuleFields)
    rule = replace(rule, fields={**rule.fields, "audience": audience})
    cell = Shape("line")
    table = shape_of(own_text.OwnTable)
    row = Shape("list", FieldHint(split=own_text.cells_in), entry=cell)
    parts = {
        "audience": audience,
        "columns": Shape("list", FieldHint(split=own_text.headings_in), entry=cell),
        "rows": Shape("list", FieldHint(split=own_text.rows_in), entry=row),
        "note": Shape("line", FieldHint("Note under the table", size="wide")),
    }
    shape = shape.with_field("house_rules", list_of(rule))
    shape = shape.with_field("tables", Shape("map", entry=replace(table, fields=parts)))
    words = "Under Details, give one a title or keep it from the players."
    return shape.with_hints(
        {
            "name": FieldHint("Name of these rules", "", size="wide"),
            "house_rules": FieldHint("Your rules", words, entry="a rule in words"),
            "tables": FieldHint("Tables", ""),
            "colour": FieldHint(help="For pages in colour: a name, or #rrggbb.", rare=True),
            "extends": FieldHint("Based on", "A game, or another file of house rules."),
        }
    )


def _layout_hints(document: Document, system: AnySystem) -> dict[str, FieldHint]:
    rules = (document.last_good or built_in_rules(system)).rules
    own = [*rules.tables, *(rule.title for rule in rules.house_rules if rule.title)]
    panels, sections = system.layout_names()
    words = "Leave it empty for the usual ones. If you list any, only those are printed."
    return {
        key: FieldHint(label, words, entry=entry, choices=[Choice(n) for n in (*names, *own)])
        for key, label, entry, names in (
            ("screen", "Panels of the GM screen", "a panel", panels),
            ("handout", "Sections of the handout", "a section", sections),
        )
    }
