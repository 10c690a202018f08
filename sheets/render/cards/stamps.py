"""Pages with one line at the top, to lay over the sheets in a pack."""

from collections.abc import Sequence

from sheets.core.loaded import Loaded
from sheets.core.problems import Problem, SheetsError, refusal
from sheets.core.units import PAPER_MM, Paper
from sheets.render.cards.margins import note_line
from sheets.render.cards.options import check_paper
from sheets.render.faults import traced
from sheets.render.lettering.document import Document
from sheets.render.lettering.drawing import MM, Drawing

# Sheets keep the band from here to 10 mm empty.
BAND_TOP_MM = 6.5


def render_stamps(lines: Sequence[str], paper: Paper, subjects: Sequence[Loaded] = ()) -> bytes:
    """One page for each line. Faults are traced to the files of `subjects`."""
    check_paper(paper)
    if not lines:
        raise refusal("there are no pages to stamp")
    width, height = PAPER_MM[paper]
    document = Document("Stamps", (width * MM, height * MM))
    problems: list[Problem] = []
    stamps: dict[str, Drawing] = {}
    for line in dict.fromkeys(lines):
        stamps[line] = Drawing()
        try:
            stamps[line].place(note_line(line, width), 0, BAND_TOP_MM * MM)
        except SheetsError as error:
            longest_part = max(line.split(" · "), key=len)
            problems += [traced(longest_part, p.message, subjects) for p in error.problems]
    for line in lines:
        document.add_page(stamps[line])
    return document.finish(subjects, problems)
