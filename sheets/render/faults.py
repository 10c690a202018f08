"""Traces text that could not be printed back to the field that it came from."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sheets.core.loaded import Loaded, LoadedCharacter
from sheets.core.model import Model
from sheets.core.names import fold, quoted
from sheets.core.problems import Finding, Place, Problem, field_name
from sheets.core.tree import locate, located, texts
from sheets.render.fonts import missing_glyph
from sheets.render.job import Fault

_SCRAP = 8


def traced(text: str, message: str, subjects: Sequence[Loaded]) -> Problem:
    """Builds a problem at the first field of the subjects' files that holds `text`."""
    wanted = re.escape(" ".join(text.split()))
    # A scrap of a template's own text must not be taken for the middle of some user's word.
    pattern = re.compile(rf"(?<!\w){wanted}(?!\w)" if 1 < len(text) < _SCRAP else wanted)
    for source in (source for subject in subjects for source in subject.sources):
        for path, typed in texts(source):
            if pattern.search(" ".join(typed.split())):
                return Problem(message, locate(source, path), field_name(path))
    return Problem(message, subjects[0].place if subjects else Place())


def missing_glyphs(characters: Iterable[str], subjects: Sequence[Loaded]) -> list[Problem]:
    return [traced(c, missing_glyph(c), subjects) for c in dict.fromkeys(characters)]


def problem_for(fault: Fault, subjects: Sequence[Loaded]) -> Problem:
    """Places a typesetter's fault at the field or the template line that caused it."""
    if fault.kind == "glyph":
        return missing_glyphs(fault.text, subjects)[0]
    if fault.kind == "portrait":
        field = "portrait" if isinstance(subjects[0], LoadedCharacter) else "logo"
        return located(Finding((field,), fault.message), subjects[0].sources[0])
    if fault.file:
        return Problem(fault.message, Place(fault.file, fault.line))
    if not fault.text:
        return Problem(
            fault.message, subjects[0].place if subjects else Place(), warning=fault.warning
        )
    return replace(traced(fault.text, fault.message, subjects), warning=fault.warning)


def unprinted_fields(subject: Loaded, printed: str) -> list[Problem]:
    """Warns of a character's text that a user's own template leaves out."""
    assert isinstance(subject, LoadedCharacter)
    on_page = fold(printed)
    problems = {}
    for name in subject.character.model_fields_set - {"system", "rules", "portrait"}:
        for text in _strings(getattr(subject.character, name)):
            if not all(fold(word) in on_page for word in re.findall(r"[^\W_]+", text)):
                message = (
                    f"the template does not print {quoted(text)}: add it there, if you want it"
                )
                problems[name] = located(Finding((name,), message, True), subject.sources[0])
    return sorted(problems.values(), key=lambda problem: (problem.place.line or 0, problem.field))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Model):
        for name in sorted(value.model_fields_set):
            yield from _strings(getattr(value, name))
    elif isinstance(value, dict | tuple):
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            yield from _strings(item)
