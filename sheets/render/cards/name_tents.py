"""Draws the folded name tents that stand at each seat of a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.core.card_look import CardLook
from sheets.core.loaded import Loaded
from sheets.core.problems import Problem, refusal
from sheets.core.units import SMALLEST_POINTS, Paper
from sheets.render.cards import feet, headers
from sheets.render.cards.imposition import CutCard, impose
from sheets.render.cards.look import Look
from sheets.render.cards.options import CardOptions
from sheets.render.cards.unprintable import UnprintableError, check_inside
from sheets.render.lettering.drawing import MM, RIGHT, Box, Drawing
from sheets.render.lettering.shaping import shape
from sheets.render.lettering.typefaces import REGULAR
from sheets.render.lettering.wrapping import fit

# One face. Two tents fill a sheet of either paper.
_WIDTH_MM, _HEIGHT_MM = 180, 63
_WIDTH, _HEIGHT = _WIDTH_MM * MM, _HEIGHT_MM * MM
_INSIDE = Box(4 * MM, 4 * MM, _WIDTH - 4 * MM, _HEIGHT - 4 * MM)
_MEASURE = _WIDTH - 16 * MM
_LEFT = 8 * MM
_FRIEZE_WIDTH = 56 * MM
_FOLD_MARK = 5 * MM
_PLAIN = Look(CardLook())


@dataclass(frozen=True)
class NameTent:
    """Holds one tent's text. An empty `player` leaves a line to write on."""

    name: str
    player: str = ""
    subtitle: str = ""
    seat: str = ""
    look: Look = _PLAIN
    subject: Loaded | None = None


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
            # Only the player needs to read which seat it is.
            near, far = _face(tent, with_seat=True), _face(tent, with_seat=False)
        except UnprintableError as error:
            problems.append(error.problem("a name tent", "shorten it", tent.subject))
            continue
        both = Drawing()
        both.place(far, _WIDTH, _HEIGHT, 180)
        ends = (0, _WIDTH - _FOLD_MARK)
        both.lines([(x, _HEIGHT, x + _FOLD_MARK, _HEIGHT) for x in ends], 0.5, dash="3 2")
        both.text(shape("fold", REGULAR), SMALLEST_POINTS, 0.4 * MM, _HEIGHT - 1 * MM)
        both.place(near, 0, _HEIGHT)
        leaves.append(CutCard(both, None, " · ".join(filter(None, (tent.name, tent.player)))))
    document = impose(leaves, grid, title, margin_note)
    return document.finish((tent.subject for tent in tents), problems)


def _face(tent: NameTent, with_seat: bool) -> Drawing:
    """Sets the character's name large, and the player's on the band, where the frieze stands."""
    look, face, coloured = tent.look, Drawing(), Drawing(tent.look.spot)
    title = fit(look.title, look.figure_font(look.title), 10, _MEASURE / 3, 4.5 * MM)
    beside = _MEASURE - max((line.width * title.size + 4 * MM for line in title.lines), default=0)
    seat = fit(tent.seat, look.regular, 9 * look.text_scale, beside, 4.4 * MM)
    seat_top = _INSIDE.bottom - 0.5 * MM - max(seat.height, title.height)
    band, depth = headers.band(look, _MEASURE, 4 * MM)
    ground = seat_top - 1 * MM - depth
    frieze = feet.frieze(look, _FRIEZE_WIDTH, 18 * MM)
    narrow = _MEASURE - (_FRIEZE_WIDTH + 2 * MM) * bool(frieze)
    player = fit(tent.player, look.bold, 26 * look.text_scale, narrow, 12 * MM)
    subtitle = fit(tent.subtitle, look.regular, 16 * look.text_scale, narrow, 7.5 * MM)
    player_top = ground - 1 * MM - max(player.height, 10 * MM)
    top = _INSIDE.top + 0.5 * MM
    room = (
        min(player_top - subtitle.height - 3 * MM, ground - (frieze.height if frieze else 0)) - top
    )
    name = fit(tent.name, look.name_font(tent.name), 60, _MEASURE, room)
    if name.height > room + 0.01:
        raise UnprintableError(max(tent.name, tent.player, tent.subtitle, tent.seat, key=len))
    top += room - name.height
    coloured.setting(title, _LEFT, seat_top)
    face.place(coloured, 0, 0)
    face.place(band, _LEFT, ground)
    if frieze:
        face.place(frieze.drawing, _LEFT + _MEASURE - _FRIEZE_WIDTH, ground - frieze.height)
    face.setting(name, _LEFT, top)
    face.setting(subtitle, _LEFT, top + name.height + 1.4 * MM)
    face.setting(player, _LEFT, player_top)
    if with_seat:
        level = seat_top + max(0, title.height - seat.height) * 0.75
        face.setting(seat, _LEFT + _MEASURE, level, RIGHT)
    if not player.lines:
        face.dotted([(_LEFT, ground - 2 * MM, _LEFT + 80 * MM, ground - 2 * MM)])
    check_inside(face, _INSIDE)
    return face
