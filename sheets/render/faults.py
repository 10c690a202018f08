"""What could not be printed, traced back to the field that it came from."""

from collections.abc import Iterable, Sequence

from sheets.core.loaded import Loaded
from sheets.core.problems import Place, Problem, field_name
from sheets.core.tree import locate, texts
from sheets.render.fonts import missing_glyph


def traced(text: str, message: str, subjects: Sequence[Loaded]) -> Problem:
    """A problem with `text`, at the first field of the subjects' files that holds it."""
    wanted = " ".join(text.split())
    for source in (source for subject in subjects for source in subject.sources):
        for path, typed in texts(source):
            if wanted in " ".join(typed.split()):
                return Problem(message, locate(source, path), field_name(path))
    return Problem(message, subjects[0].place if subjects else Place())


def missing_glyphs(characters: Iterable[str], subjects: Sequence[Loaded]) -> list[Problem]:
    return [traced(c, missing_glyph(c), subjects) for c in dict.fromkeys(characters)]
