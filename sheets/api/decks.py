"""Gives dealt cards their looks, footers and title, and draws the deck."""

from collections.abc import Sequence
from textwrap import shorten

from sheets.api.dealing import Dealt
from sheets.core.colours import BLACK
from sheets.core.loaded import Loaded
from sheets.render.cards.deck import DeckCard, render_deck
from sheets.render.cards.look import look_of
from sheets.render.cards.options import CardOptions


def drawn(
    dealt: Dealt, items: Sequence[Loaded], kind: str, options: CardOptions, colour: bool
) -> bytes:
    looks = {id(one): look_of(one.system, one.spot_colour if colour else BLACK) for one in items}
    alone, first = len({item.rules.label for item in items}) == 1, items[0].rules
    note = f"{shorten(first.name, 50, placeholder='…')} · rules version {first.fingerprint}" * alone
    footers = {id(item): _footer(item, kind, alone) for item in items}
    deck = [DeckCard(c, looks[id(item)], footers[id(item)], item) for c, item in dealt]
    title = f"{kind.removesuffix('s')} cards"
    title = f"{items[0].name}: {title}" if len(items) == 1 else title.capitalize()
    return render_deck(deck, options, title, note)


def _footer(item: Loaded, kind: str, alone: bool) -> str:
    """The page's margin names a deck's only ruleset, so its cards need little."""
    if not alone:
        built_in = item.rules.name == item.system.title
        return f"rules version {item.rules.fingerprint}" if built_in else item.rules.label
    return item.rules.name if kind == "initiative" and item.rules.name != item.system.title else ""
