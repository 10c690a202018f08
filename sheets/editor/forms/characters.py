"""A character's form, from its system's models and hints."""

import posixpath
from collections.abc import Mapping
from dataclasses import replace

from sheets.core.file_models import Character
from sheets.core.form_hints import Choice, FieldHint, FormHints, FormSection
from sheets.core.loaded import LoadedCharacter, LoadedRules
from sheets.editor.forms.combatants import bestiary_choices, side_shape
from sheets.editor.forms.form import Form
from sheets.editor.forms.shapes import Shape, shape_of
from sheets.editor.store.documents import Document

_STORY = ("notes", "conditions", "companions", "log", "rules")


def hints_for(document: Document) -> FormHints:
    if document.rules is None:
        return FormHints()
    good = document.last_good
    character = good.character if isinstance(good, LoadedCharacter) else None
    return document.rules.system.form(document.rules.rules, character) or FormHints()


def house_rules_hint(document: Document) -> FieldHint:
    here = posixpath.dirname(document.name) or "."
    known = document.documents.house_rules.items()
    choices = [Choice(posixpath.relpath(name, here), title) for name, title in known]
    return FieldHint("House rules", "", choices=choices, rare=True)


def character_form(document: Document) -> Form | None:
    if (ruleset := document.rules) is None:
        return None
    model, hints = ruleset.system.character_model, hints_for(document)
    shape = shape_of(model)
    if model.has_companions():
        shape = shape.with_field("companions", side_shape(ruleset, hidden=("leader", "alone")))
    shared = _shared_hints(ruleset) | {"rules": house_rules_hint(document)}
    if not ruleset.system.foe_model:
        shared["companions"] = replace(shared["companions"], rare=True)
    return Form(
        shape.with_hints(shared | dict(hints.fields)),
        hints.sections or _plain_sections(shape.fields),
        blank={"name": "unnamed", **hints.blank},
        allowances=hints.allowances,
    )


def _plain_sections(fields: Mapping[str, Shape]) -> list[FormSection]:
    own = [key for key in fields if key not in Character.model_fields]
    return [FormSection("Who", ("name", "player", *own, "portrait")), FormSection("Story", _STORY)]


def _shared_hints(ruleset: LoadedRules) -> dict[str, FieldHint]:
    return {
        "portrait": FieldHint(help="A photograph or a drawing. You can drop one on this page."),
        "conditions": FieldHint(help="Such as poisoned or cursed.", entry="a condition", rare=True),
        "companions": FieldHint(
            help="Hirelings, mounts and familiars.",
            choices=bestiary_choices(ruleset),
            entry="a companion",
        ),
        "log": FieldHint(help="“After the game” adds a line here.", entry="a line", rare=True),
    }
