"""Renders a deck of cards as a PDF."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheets.core.card import Card
from sheets.core.colours import BLACK
from sheets.core.loaded import Loaded
from sheets.core.names import quoted
from sheets.core.problems import Problem, refusal
from sheets.render.cards.faces import Stock, draw_faces
from sheets.render.cards.frames import PADDING, fold, frame, inside, thing_frame
from sheets.render.cards.imposition import CutCard, impose
from sheets.render.cards.options import TENT_FLAP_MM, CardOptions
from sheets.render.cards.unprintable import UnprintableError, check_inside
from sheets.render.lettering.drawing import CENTRE, MM, Drawing
from sheets.render.lettering.typefaces import display_font_style
from sheets.render.lettering.wrapping import fit, width_of


@dataclass(frozen=True)
class DeckCard:
    card: Card
    display_font: str
    # The ruleset's label, printed on every card.
    footer: str
    # What the card was made from, so that a fault can be traced to its field.
    subject: Loaded | None = None
    spot: str = BLACK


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
    bleed = options.bleed_mm * MM
    border = frame(width, height, card.foe, (0 if options.is_tent else bleed, bleed))
    if card.kind != "initiative":
        border = thing_frame(width, height, card.kind)
    stock = Stock(width, height, options.backs, thing=card.kind != "initiative")
    faces = draw_faces(card, entry.display_font, entry.footer, stock)
    flap = TENT_FLAP_MM * MM if options.is_tent else 0
    sides = []
    for number, face in enumerate(faces):
        check_inside(face, inside(width, height))
        side = Drawing()
        side.place(border, 0, flap)
        side.place(face, 0, flap)
        if flap and not (options.backs and number % 2):
            side.place(_players_side(entry, width, flap, bleed), width, flap, 180)
            side.place(fold(width), 0, flap)
        sides.append(side)
    step = 2 if options.backs else 1
    return [
        CutCard(sides[n], sides[n + 1] if options.backs else None, "" if n else card.title)
        for n in range(0, len(sides), step)
    ]


def _players_side(entry: DeckCard, width: float, height: float, bleed: float) -> Drawing:
    """Draws the side that players see. It has only the name, since the numbers are the GM's."""
    name = entry.card.title
    room = width - 2 * PADDING - 2 * MM, height - 2 * PADDING
    font_style, size = display_font_style(entry.display_font, name), 36.0
    ending = name.split()[-2:]
    if ending and ending[-1].isdigit():  # "Skeleton 2" keeps its number beside it
        size = min(size, max(size / 2, room[0] / width_of(" ".join(ending), font_style, 1.01)))
    setting = fit(name, font_style, size, *room)
    side = Drawing()
    side.place(frame(width, height, entry.card.foe, (0, bleed)), 0, 0)
    side.setting(setting, width / 2, (height - setting.height) / 2, CENTRE)
    check_inside(side, inside(width, height))
    return side
