"""Warns of columns that are not used, but that could change who is seated. It quotes no cell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from sheets.core.problems import Problem
from sheets.event.signups.headers import is_private, party_asked_by, unseating_answer, words_of
from sheets.event.signups.questions import QuestionError
from sheets.event.signups.statuses import (
    hints_at_absence,
    is_nothing,
    is_other_role,
    meaning_of,
    yes_or_no,
)
from sheets.event.signups.tabs import Column, Tab
from sheets.event.signups.times import times_in

_SHORTEST_TERMS = 30
_WISHED = {"archetype", "character", "like", "play", "prefer", "preference", "preferred", "want"}
_SECONDS = re.compile(r":\d\d:(?!00)\d\d")


def stray_statuses(tab: Tab, free: Sequence[Column], used: Sequence[Column]) -> Iterator[Problem]:
    """Finds cells that seem to call bookings off. Raises QuestionError if a whole column does."""
    for column in (c for c in free if not is_private(c.header)):
        texts = {n: text for n in column.rows if (text := column.text(n))}
        counts = Counter(texts.values())
        # A sentence that many rows share is the form's own, such as its terms.
        rows = [
            n
            for n, text in texts.items()
            if meaning_of(text) not in (None, "playing")
            or is_other_role(text)
            or ((counts[text] == 1 or len(text) < _SHORTEST_TERMS) and hints_at_absence(text))
        ]
        if rows and all(map(meaning_of, texts.values())):
            known = [one.reference for one in used]
            raise QuestionError(
                f"column {column.label} could be the status or role",
                tab.place(),
                [
                    {"columns": {"status": names}}
                    for names in ([*known, column.reference], known or "none")
                ],
            )
        # `Attending on Sunday?` is about one day, which the choice of tables settles.
        if (answer := unseating_answer(column.header)) is not None and not times_in(column.header):
            rows = sorted({*rows, *(n for n, text in texts.items() if yes_or_no(text) is answer)})
        message = (
            f"column {column.letter} is not used, but here it reads as a status or role: "
            "under `signups`, give the `status` in `columns`, or give `status: none`"
        )
        yield from (Problem(message, tab.place(n), warning=True) for n in rows)


def stray_classes(tab: Tab, free: Sequence[Column]) -> Iterator[Problem]:
    """Warns of `Preferred class` and the like. `Class` alone may be a school's."""
    for column in (c for c in free if c.sample and not is_private(c.header)):
        words = set(words_of(column.header))
        if words & {"class", "archetype"} and words & _WISHED:
            message = (
                f"column {column.label} is not used, so players may get any class: under "
                "`signups`, give it in `columns` as the `character`, or give `character: none`"
            )
            yield Problem(message, tab.place(), warning=True)


def further_people(tab: Tab, free: Sequence[Column], number: int, rows: int) -> Iterator[Problem]:
    """Warns if a row books for more people than the `rows` that it shares an order with."""
    for column in free:
        party, text = party_asked_by(column.header), column.text(number)
        if not party or is_nothing(text):
            continue
        if count := re.match(r"\+?(\d{1,3})(?!\d)", text):
            is_more = int(count[1]) > (rows if party == "in all" else 0)
        else:
            is_more = party == "besides" and yes_or_no(text) is not False
        if is_more:
            message = (
                f"column {column.label} books for more people, but a row gets one seat: "
                "give each of them a row, and clear this cell"
            )
            yield Problem(message, tab.place(number), warning=True)


def stray_dates(tab: Tab, free: Sequence[Column]) -> Iterator[Problem]:
    """Warns of a column headed only `Date`, or the like, whose dates are those of no slot."""
    # Beside `Completion time`, `Start time` is when the form was opened.
    timed = any("completion" in words_of(column.header) for column in tab.columns)
    for column in (c for c in free if c.claim == "date or time"):
        texts = column.sample.values()
        is_timestamp = any(map(_SECONDS.search, texts)) or (
            timed and "start" in words_of(column.header)
        )
        if not is_timestamp and any("date" in when for text in texts for when in times_in(text)):
            message = (
                f"the dates in column {column.label} do not fit the tables' slots, so they are "
                "taken as when people signed up: under `signups`, give it in `columns` as the "
                "`slot` or the `timestamp`"
            )
            yield Problem(message, tab.place(), warning=True)
