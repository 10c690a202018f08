"""A character's screen: the form, the numbers that follow from it, and the portrait."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from starlette.responses import Response

from sheets import api, registry
from sheets.core.form_hints import FormHints
from sheets.core.loaded import LoadedCharacter
from sheets.core.problems import Finding, SheetsError
from sheets.core.system import AnySystem, System
from sheets.core.tree import Fields, get
from sheets.editor import printouts as p
from sheets.editor.forms.characters import character_form, hints_for
from sheets.editor.screen import Screen
from sheets.editor.store.documents import Document
from sheets.editor.store.folder import signature, version_of
from sheets.editor.web import Call, page
from sheets.editor.wording import label_for
from sheets.load.rulesets import built_in_rules
from sheets.render.portraits import prepare

_MOST_HEADLINES = 5
_summary_fields: dict[str, tuple[AnySystem, FormHints] | None] = {}


@dataclass(frozen=True)
class Number:
    label: str
    value: str
    working: str


def _variables(document: Document) -> dict[str, Any]:
    """While the file has errors, the numbers are those that it last had."""
    hints, good = hints_for(document), document.last_good
    numbers: dict[str, Number] = {}
    portrait = ""
    if isinstance(good, LoadedCharacter):
        for key, total in good.system.derive(good.character, good.rules).totals().items():
            numbers[key] = Number(good.system.total_name(key), str(total), total.working)
        portrait = version_of(ascii(signature(good.portrait)).encode()) if good.portrait else ""
    headline = [key for key in hints.headline or list(numbers)[:_MOST_HEADLINES] if key in numbers]
    placed = {key for section in hints.sections for key in (*section.totals, *headline)}
    return {
        "numbers": numbers,
        "explained": [key for key in numbers if not _is_a_repeat(key, numbers, headline)],
        "headline": headline,
        "other_numbers": [key for key in numbers if key not in placed],
        "allowances": [one for one in hints.allowances if not one.field],
        "portrait": portrait,
        "creation": _creation_findings(document) if hints.is_new else None,
        "evening": hints.evening,
    }


def _is_a_repeat(key: str, numbers: dict[str, Number], headline: list[str]) -> bool:
    """Whether the working only repeats a figure at the top, as unhurt hit points do."""
    above = (f"{numbers[one].label} {numbers[one].value}".lower() for one in headline)
    return numbers[key].working.lower() in (*above, *["stated"] * (key in headline))


def _creation_findings(document: Document) -> list[Finding] | None:
    if isinstance(one := document.last_good, LoadedCharacter) and _has(one.system, "check_new"):
        return list(one.system.check_new(one.character, one.rules))
    return None


def _has(system: AnySystem, method: str) -> bool:
    return getattr(type(system), method) is not getattr(System, method)


def _printouts(document: Document) -> list[p.Printout]:
    sheet_ways = (p.PAPER, p.PENCIL, p.FILLABLE, p.LARGE_PRINT)
    found = [
        p.Printout("sheet", "Character sheet", api.character, sheet_ways),
        p.Printout(
            "card", "Initiative card", api.cards, (p.PAPER, p.CARD_OR_TENT, p.PENCIL, p.BACKS)
        ),
    ]
    for kind in ("spell", "item"):
        if document.rules and _has(document.rules.system, f"{kind}_cards"):
            label = "Spell cards" if kind == "spell" else "Magic item cards"
            ways = (p.PAPER, p.CARD_SIZE, p.BACKS)
            found.append(p.Printout(f"{kind}-cards", label, api.cards, ways, {"kind": kind}))
    return found


def _summary(node: Fields) -> str:
    named = str(get(node, "system"))
    if named not in _summary_fields:
        _summary_fields[named] = None
        with suppress(SheetsError):
            system = registry.get(named)
            hints = system.form(built_in_rules(system).rules, None) or FormHints()
            _summary_fields[named] = system, hints
    if (known := _summary_fields[named]) is None:
        return ""
    typed = {known[0].character_model.key_for(key): value for key, value in node.items()}
    words = (
        f"{key} {value}" if value[0].isdecimal() else label_for(value)
        for key in known[1].summary
        if isinstance(value := typed.get(key), str) and value
    )
    return " · ".join(words)


SCREEN = Screen(
    "character",
    "Characters",
    "character",
    order=0,
    form=character_form,
    printouts=_printouts,
    new_page="new-character",
    template="character/form.html",
    variables=_variables,
    page="character/page.html",
    summary=_summary,
)


@page("/portrait-image")
def portrait_image(call: Call) -> Response:
    one = call.document().last_good
    with suppress(ValueError):
        if (
            isinstance(one, LoadedCharacter)
            and one.portrait
            and call.workspace.folder.holds(one.portrait)
        ):
            content, media_type = prepare(one.portrait)
            # An SVG may hold a script, which must not run if it is opened by itself.
            policy = {"Content-Security-Policy": "default-src 'none'; sandbox"}
            return Response(content, media_type=media_type, headers=policy)
    return Response(status_code=204)
