"""Renders a deck of cards as a PDF."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.core.card import Card
from sheets.core.loaded import Loaded
from sheets.core.names import quoted
from sheets.core.problems import Problem, refusal
from sheets.render.cards import feet, headers
from sheets.render.cards.faces import draw_faces
from sheets.render.cards.frames import BORDER, PADDING, fold, frame, inside
from sheets.render.cards.imposition import CutCard, impose
from sheets.render.cards.layout import Stock
from sheets.render.cards.look import Look
from sheets.render.cards.options import TENT_FLAP_MM, CardOptions
from sheets.render.cards.unprintable import UnprintableError, check_inside
from sheets.render.lettering.drawing import CENTRE, MM, Drawing
from sheets.render.lettering.wrapping import fit, width_of

_LONGEST_OVER_FRIEZE = 40


@dataclass(frozen=True)
class DeckCard:
    card: Card
    look: Look
    # Names the rules, or the table. It is printed on every card.
    footer: str
    # What the card was made from, so that a fault can be traced to its field.
    subject: Loaded | None = None


def render_deck(
    cards: Sequence[DeckCard], options: CardOptions, title: str, margin_note: str = ""
) -> bytes:
    """Returns the deck's PDF, with `margin_note` in the margin of every page."""
    if not cards:
        raise refusal("there are no cards to print: give a character or an encounter")
    leaves: list[CutCard] = []
    problems: list[Problem] = []
    for entry in cards:
        try:
            leaves += _leaves(entry, options)
        except UnprintableError as error:
            where = f"the card for {quoted(entry.card.title)}"
            advice = "shorten it, or choose a larger --size"
            problems.append(error.problem(where, advice, entry.subject))
    document = impose(
        leaves, options.grid(), title, margin_note, options.duplex, options.back_offset_mm
    )
    return document.finish((entry.subject for entry in cards), problems)


def _leaves(entry: DeckCard, options: CardOptions) -> list[CutCard]:
    card = entry.card
    width, height = (side * MM for side in options.face_mm)
    border = frame(width, height, card.kind, card.foe, entry.look.spot)
    stock = Stock(width, height, options.backs, entry.look, thing=card.kind != "initiative")
    faces = draw_faces(card, entry.footer, stock)
    flap = TENT_FLAP_MM * MM if options.is_tent else 0
    sides = []
    for number, face in enumerate(faces):
        check_inside(face, inside(width, height))
        side = Drawing()
        side.place(border, 0, flap)
        side.place(face, 0, flap)
        if flap and not (options.backs and number % 2):
            side.place(_players_side(entry, width, flap), width, flap, 180)
            side.place(fold(width), 0, flap)
        sides.append(side)
    step = 2 if options.backs else 1
    return [
        CutCard(sides[n], sides[n + 1] if options.backs else None, "" if n else card.title)
        for n in range(0, len(sides), step)
    ]


def _players_side(entry: DeckCard, width: float, height: float) -> Drawing:
    """Draws the side that players see. It has only the name, since the numbers are the GM's."""
    name, look, foe = entry.card.title, entry.look, entry.card.foe
    side, top, bottom = Drawing(), PADDING, height - PADDING
    side.place(frame(width, height, "initiative", foe, look.spot), 0, 0)
    if foe:
        band, teeth = headers.foe_band(look, width - 2 * BORDER, 3.3 * MM)
        side.place(band, BORDER, BORDER)
        top = BORDER + 3.5 * MM + teeth
    frieze = feet.frieze(look, width - 2 * PADDING, 9 * MM, foe)
    if frieze and len(name) <= _LONGEST_OVER_FRIEZE:
        bottom = height - BORDER - frieze.height
        side.place(frieze.drawing, PADDING, bottom)
    room = width - 2 * PADDING - 2 * MM, bottom - top
    font_style, size = look.name_font(name), 36.0
    ending = name.split()[-2:]
    if ending and ending[-1].isdigit():  # "Skeleton 2" keeps its number beside it
        size = min(size, max(size / 2, room[0] / width_of(" ".join(ending), font_style, 1.01)))
    setting = fit(name, font_style, size, *room)
    side.setting(setting, width / 2, (top + bottom - setting.height) / 2, CENTRE)
    check_inside(side, inside(width, height))
    return side
