"""Draws the folded name tents that stand at each seat of a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.core.colours import BLACK
from sheets.core.loaded import Loaded
from sheets.core.problems import Problem, refusal
from sheets.core.units import Paper
from sheets.render.cards.frames import fold
from sheets.render.cards.imposition import CutCard, impose
from sheets.render.cards.options import CardOptions
from sheets.render.cards.unprintable import UnprintableError, check_inside
from sheets.render.fonts import BODY
from sheets.render.lettering.drawing import CENTRE, MM, Box, Drawing
from sheets.render.lettering.typefaces import BOLD, ITALIC, REGULAR, display_font_style
from sheets.render.lettering.wrapping import fit

# One face. Two tents fill a sheet of either paper.
_WIDTH_MM, _HEIGHT_MM = 180, 63
_WIDTH, _HEIGHT = _WIDTH_MM * MM, _HEIGHT_MM * MM
_FRAME = Box(4 * MM, 4 * MM, _WIDTH - 4 * MM, _HEIGHT - 4 * MM)
_MEASURE = _WIDTH - 20 * MM
_PLAYER_RULE = 35 * MM


@dataclass(frozen=True)
class NameTent:
    """Holds one tent's text. An empty `player` leaves a line to write on."""

    name: str
    player: str = ""
    subtitle: str = ""
    seat: str = ""
    display_font: str = BODY
    subject: Loaded | None = None
    spot: str = BLACK


def render_name_tents(
    tents: Sequence[NameTent], paper: Paper, title: str, margin_note: str = ""
) -> bytes:
    grid = CardOptions(paper, f"{_WIDTH_MM}x{2 * _HEIGHT_MM}").grid()
    if not tents:
        raise refusal("there are no name tents to print: give a table some seats")
    leaves = []
    problems: list[Problem] = []
    for tent in tents:
        try:
            face = _face(tent)
        except UnprintableError as error:
            problems.append(error.problem("a name tent", "shorten it", tent.subject))
            continue
        both = Drawing()
        both.place(face, _WIDTH, _HEIGHT, 180)
        both.place(fold(_WIDTH), 0, _HEIGHT)
        both.place(face, 0, _HEIGHT)
        leaves.append(CutCard(both, None, " · ".join(filter(None, (tent.name, tent.player)))))
    document = impose(leaves, grid, title, margin_note)
    return document.finish((tent.subject for tent in tents), problems)


def _face(tent: NameTent) -> Drawing:
    face = Drawing()
    middle = _WIDTH / 2
    face.rounded(_FRAME, 3 * MM, 1.2)
    seat = fit(tent.seat, REGULAR, 8, _MEASURE, 4 * MM)
    player = fit(tent.player, BOLD, 20, _MEASURE, 9 * MM)
    subtitle = fit(tent.subtitle, ITALIC, 14, _MEASURE, 6.5 * MM)

    seat_top = _FRAME.bottom - 1.5 * MM - seat.height
    player_top = seat_top - 1 * MM - max(player.height, 9 * MM)
    top, bottom = _FRAME.top + 2 * MM, player_top - 3 * MM
    room = bottom - top - subtitle.height
    name = fit(tent.name, display_font_style(tent.display_font, tent.name), 60, _MEASURE, room)
    if name.height > room + 0.01:
        raise UnprintableError(max(tent.name, tent.player, tent.subtitle, tent.seat, key=len))
    top += (room - name.height) / 2
    face.setting(name, middle, top, CENTRE)
    face.setting(subtitle, middle, top + name.height, CENTRE)
    face.setting(player, middle, player_top, CENTRE)
    face.setting(seat, middle, seat_top, CENTRE)
    rule, reach = (player_top - 1 * MM, 12 * MM) if player.lines else (seat_top - MM, _PLAYER_RULE)
    face.lines([(middle - reach, rule, middle + reach, rule)], 0.6)
    check_inside(face, _FRAME)
    return face
