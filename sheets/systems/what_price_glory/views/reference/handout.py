"""What the players' handout prints at each density. Templates get it as `tables.handout`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from sheets.core.own_text import HouseRule
from sheets.core.rule_text.change_sentences import change_sentences
from sheets.core.rule_text.house_changes import HouseChange, house_changes
from sheets.core.rule_text.sections import Arrangement, Section, arrange
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.views.reference.changes import wording
from sheets.systems.what_price_glory.views.reference.example import Example, example
from sheets.systems.what_price_glory.views.reference.layouts import NARROW_SECTIONS, SECTIONS

# Each shorter handout keeps this share of the house rules of the one before it.
_KEPT = 0.85


@dataclass(frozen=True)
class Handout:
    """The parts of the handout that may give way. `left_out` counts the house rules that did."""

    page: Arrangement
    has_tables: bool
    example: Example | None
    in_words: tuple[HouseRule, ...]
    sentences: list[str]
    # The same changes as rows, for users' templates that print a table of them.
    changes: list[HouseChange]
    left_out: int = 0
    has_armour: bool = True
    # Whether the built-in rules may have their larger type.
    is_roomy: bool = True
    # For users' templates: ours print no charts.
    has_charts: bool = True


def handout(rules: Rules) -> Handout:
    """Returns the whole handout, which has nothing that is the GM's alone."""
    rules = rules.for_players()
    page = arrange(rules, "players", rules.handout, SECTIONS, NARROW_SECTIONS)
    page = replace(page, sections=tuple(_with_death(page.sections)))
    sentences = change_sentences(rules, wording(rules), "players")
    changes = list(house_changes(rules))
    return Handout(page, True, example(rules), page.in_words, sentences, changes)


def _with_death(sections: Iterable[Section]) -> Iterator[Section]:
    """Death comes with Hit points, but may go in the next column."""
    for section in sections:
        yield section
        if section.is_ours and section.title == "Hit points":
            yield replace(section, title="Death")


def shorter_handouts(whole: Handout) -> Iterator[Handout]:
    """Yields ever shorter handouts.

    Larger type gives way first; then armour, or else saves and turning: players' sheets have all
    three. Then goes the example, and then the house rules, from the last. A ruleset that has
    tables for its players, or chooses the sections, keeps its house rules and takes another page.
    """
    yield (whole := replace(whole, is_roomy=False))
    yield replace(whole, has_charts=False, has_armour=False)
    short = replace(whole, has_charts=False, has_tables=False)
    yield short
    yield (short := replace(short, example=whole.example if whole.page.sections else None))
    if whole.page.sections or whole.page.other_tables:
        return
    kept = total = len(whole.in_words) + len(whole.sentences)
    while kept:
        kept = int(kept * _KEPT)
        in_words = whole.in_words[:kept]
        changes = kept - len(in_words)
        yield replace(
            short,
            in_words=in_words,
            sentences=whole.sentences[:changes],
            changes=whole.changes[:changes],
            left_out=total - kept,
        )
