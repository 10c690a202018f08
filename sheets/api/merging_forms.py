"""Answers `sheets advance --from`: takes what was filled in on sheets into characters' files."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from sheets.api.drafts import Draft
from sheets.api.saved_sheets import read_sheets
from sheets.core.names import fold, listed_few
from sheets.core.problems import Finding, Place, Problem, SheetsError
from sheets.core.tree import located
from sheets.load.saved.field_edits import ways_to_make
from sheets.load.saved.merging import FieldChange, merged, shown
from sheets.load.saved.reading import SavedSheet
from sheets.load.saved.writing import carried


def merge_forms(drafts: Sequence[Draft], pdfs: Sequence[Path], force: bool) -> list[Problem]:
    """Changes the drafts, and gives the problems. With `force` the form wins any conflict."""
    problems: list[Problem] = []
    with_sheet: list[Draft] = []
    for pdf in pdfs:
        try:
            sheets, found = read_sheets(pdf)
        except SheetsError as error:
            problems += error.problems
            continue
        problems += found
        owners = [(draft, own) for draft in drafts if (own := _sheets_of(draft, sheets))]
        if sheets and not owners:
            message = (
                f"is the sheet of {listed_few([sheet.printed.name for sheet in sheets])}, and not "
                f"of {listed_few([draft.before.name for draft in drafts])}: name that character's "
                "file, which must have the name and the system that were printed"
            )
            problems.append(Problem(message, Place(str(pdf))))
        for draft, own in owners:
            with_sheet.append(draft)
            if len(own) > 1 or sum(own[0] is theirs[0] for _, theirs in owners) > 1:
                message = (
                    f"more than one sheet or file is {draft.before.name}'s: give them different "
                    "names, or read the sheets with `sheets import`"
                )
                problems.append(Problem(message, Place(str(pdf))))
            else:
                problems += _merge(draft, own[0], pdf, force)
    for draft in (draft for draft in drafts if with_sheet and draft not in with_sheet):
        message = f"no PDF has a sheet for {draft.before.name}, so no form is taken in"
        problems.append(Problem(message, draft.before.place, warning=True))
    return problems


def _sheets_of(draft: Draft, sheets: Sequence[SavedSheet]) -> list[SavedSheet]:
    """Those of the character's name. Among several, the player and then the filling-in decide."""
    own = carried(draft.before.character)
    found = [
        sheet
        for sheet in sheets
        if sheet.printed.system is draft.before.system
        and fold(sheet.printed.name) == fold(own["name"])
    ]
    found = [s for s in found if s.printed.character.player == own.get("player", "")] or found
    return [sheet for sheet in found if sheet.mark] or found[:1]


def _merge(draft: Draft, sheet: SavedSheet, pdf: Path, force: bool) -> Iterator[Problem]:
    name, mark = draft.before.name, f"(form {sheet.mark})"
    # Without the mark, wounds that have healed since would look like new ones.
    if not sheet.mark or mark in str([draft.now.character.log, draft.words]):
        why = "has been taken in already" if sheet.mark else "has nothing filled in"
        yield Problem(f"{name}'s sheet {why}, so it changes nothing", Place(str(pdf)), warning=True)
        yield from () if sheet.mark else sheet.warnings
        return
    yield from sheet.warnings
    changes, findings = merged(sheet, draft.now.character, force)
    made = [] if findings else [change for change in changes if _make(draft, change, findings)]
    if made:
        draft.words.append(f"took in the sheet {mark}")
    yield from (located(finding, draft.before.sources[0]) for finding in findings)


def _make(draft: Draft, change: FieldChange, findings: list[Finding]) -> bool:
    """Tries each way to write a change, until the file loads with that change and no other."""
    content, before = draft.file.content, draft.now
    had = before.character.as_typed()
    for edits in ways_to_make(change, before.character, draft.document()):
        with suppress(SheetsError):
            draft.edit(edits)
            if change.is_made(had, draft.now.character.as_typed()):
                return True
        draft.file.content, draft.now = content, before
    findings.append(_not_made(change))
    return False


def _not_made(change: FieldChange) -> Finding:
    if change.companion is None:
        message = f"the form has {shown(change.after)}, which cannot be written here: type it in"
        return Finding((change.key,), message)
    message = (
        f"the form gives {change.after['name']} wounds of {shown(change.after.get('wounds'))}, "
        "which cannot be written here: put them in that companion's own file"
    )
    return Finding((change.key, change.companion), message, warning=True)
