"""Finding, before anything is set, names that no font can print."""

from sheets.core.problems import Place, Problem
from sheets.render.fonts import missing_glyph


def unprintable(text: str, place: Place, field: str) -> list[Problem]:
    """A name stands on shared pages too, which one missing letter would otherwise spoil."""
    if text.isascii():
        return []
    from sheets.render.lettering.shaping import shape
    from sheets.render.lettering.typefaces import REGULAR

    missing = "".join(run.missing for run in shape(text, REGULAR).runs)
    return [Problem(missing_glyph(letter), place, field) for letter in dict.fromkeys(missing)]
