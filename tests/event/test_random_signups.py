"""Random sign-up sheets are seated as intended or asked about, and show no cell of a decoy."""

import csv
import io
import re
from collections import defaultdict
from random import Random

import pypdfium2
from signup_sheets import Convention

from sheets import api

GAMES = {1: ("Eel Mill", "Saturday"), 2: ("The Ford", "Saturday"), 3: ("Lanterns Out", "Sunday")}
PLAYERS = ("Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel")
# The last of each is a wording that no reader could be expected to know.
NAME_HEADERS = (
    *("Name", "Your name", "Participant", "What is your full name?", "PLAYER", "Badge Holder"),
    *("Attendee name", "Your name, as on your badge", "Nom"),
)
TABLE_HEADERS = ("Table", "Game", "Which table would you like?", "Event Name", "Scenario", "Wunsch")
SPELLINGS = ("{n}", "Table {n}", "{title}", "Table {n}: {title} ({slot})", "{slot} - {title}")
STATUSES = {
    "playing": ("Confirmed", "", "attending", "Checked In"),
    "waiting": ("Waitlist", "Waiting list"),
    "cancelled": ("Cancelled", "WITHDRAWN", "Refunded"),
}
# Every private cell has Zulu or 7777 in it.
PEOPLE, FIGURES = ("Zulu Kilo", "Lima Zulu", "Zulu"), ("1", "2", "3")
LIKE_HEADERS = ("Name", "Player", "Table", "Your name", "Character", "Seat", "Status", "Zulu")
DECOYS = {
    "Next of kin name": PEOPLE,
    "Emergency contact": ("Zulu 07700 907777", "Lima Zulu"),
    "Name of your carer": PEOPLE,
    "Friend's name": PEOPLE,
    "Who do you want to sit with?": PEOPLE,
    "Name (parent or guardian)": PEOPLE,
    "Dietary needs": ("Zulu nuts", "No Zulu", ""),
    "Email": ("zulu@example.org",),
    "Preferred table size": FIGURES,
    "Badge number": (*FIGURES, "7777"),
    "How many games have you played?": FIGURES,
    "Players in your group": FIGURES,
    "Marital status": ("Zulu",),
    "Anything we should know?": (*LIKE_HEADERS, "", "Zulu is at table 2"),
    "Q7": LIKE_HEADERS,
    "Timestamp": ("2026-03-01 10:00", "3/7/2026 9:15:00"),
    "Have you played this game before?": ("Yes", "No"),
}
PRIVATE = re.compile("zulu|7777", re.IGNORECASE)


def random_tab(random, people):
    """Returns the rows for these people, each of whom is (name, table, status)."""
    spelling = random.choice(SPELLINGS)

    def cell(n):
        return spelling.format(n=n, title=GAMES[n][0], slot=GAMES[n][1])

    columns = {random.choice(NAME_HEADERS): [name for name, _, _ in people]}
    if random.random() < 0.25:
        wording = random.choice(("{}", "{} table", "Your game on {}", "Pick a game [{}]"))
        free = random.choice(("", "None", "Not playing"))
        for day in ("Saturday", "Sunday"):
            cells = [cell(n) if GAMES[n][1] == day else free for _, n, _ in people]
            columns[wording.format(day)] = cells
    else:
        columns[random.choice(TABLE_HEADERS)] = [cell(n) for _, n, _ in people]
    if any(status != "playing" for _, _, status in people):
        header = random.choice(("Status", "Booking status", "RSVP", "Attendee Status"))
        columns[header] = [random.choice(STATUSES[status]) for _, _, status in people]
    for header in random.sample(list(DECOYS), random.randrange(7)):
        columns[header] = [random.choice(DECOYS[header]) for _ in people]
    order = random.sample(list(columns), len(columns))
    titles = random.choice(([], [], [["Player list"], []], [["Game day", "Exported by Zulu"]]))
    return [*titles, order, *map(list, zip(*(columns[header] for header in order), strict=True))]


def random_signups(seed, con):
    """Writes and reads a sheet. Returns the outcome, and who should be seated and waiting."""
    random = Random(seed)
    statuses = random.choice((["playing"], ["playing", "playing", "waiting", "cancelled"]))
    names = random.sample(PLAYERS, random.randint(1, 6))
    people = [(name, random.choice(list(GAMES)), random.choice(statuses)) for name in names]
    if len(people) > 1 and random.random() < 0.3:
        half = len(people) // 2
        tabs = {"Early": people[:half], "Late": people[half:]}
        outcome = con.workbook({name: random_tab(random, its) for name, its in tabs.items()})
    else:
        text = io.StringIO()
        csv.writer(text, delimiter=random.choice(",;\t")).writerows(random_tab(random, people))
        outcome = con.csv(text.getvalue())
    seated = defaultdict(list)
    for name, table, status in people:
        if status == "playing":
            seated[table].append(name)
    return outcome, seated, [(name, f"Table {n}") for name, n, s in people if s == "waiting"]


def test_the_seating_is_the_intended_one_or_the_organiser_is_asked(tmp_path, generated_once):
    con, count, unasked = Convention(tmp_path, size=6), 150, 0
    for seed in range(count):
        outcome, seated, waiting = random_signups(seed, con)
        assert not PRIVATE.search(outcome.said.replace(str(tmp_path), "")), seed
        if outcome.errors:
            assert outcome.answers, (seed, outcome.errors)
        elif outcome.warnings:
            [warning] = outcome.warnings
            assert re.search("the tab '(Early|Late)' is not read", warning), seed
            assert all(set(names) <= set(seated[n]) for n, names in outcome.seated.items()), seed
        else:
            assert (outcome.seated, outcome.waiting) == (seated, waiting), seed
            unasked += 1
    assert unasked >= count * 0.7


def test_no_decoy_is_in_a_pack(tmp_path):
    con, random = Convention(tmp_path, size=1), Random(1)
    rows = [
        ["Name", "Table", *DECOYS],
        *([PLAYERS[n], n, *map(random.choice, DECOYS.values())] for n in GAMES),
    ]
    assert con.workbook({"Form": rows}).seated == {n: [PLAYERS[n]] for n in GAMES}
    result = api.pack(con.event, tmp_path / "pack", jobs=1)
    texts = [repr(result.readings).replace(str(tmp_path), "")]
    for path in result.written:
        if path.suffix == ".pdf":
            with pypdfium2.PdfDocument(path) as pdf:
                texts += (page.get_textpage().get_text_range() for page in pdf)
        else:
            texts.append(re.sub(r'"[0-9a-f]{16,}"', "", path.read_text()))
    assert result.problems == [] and "Bravo" in texts[-1]
    assert not PRIVATE.search("\n".join(texts))
