"""Six evenings in each system, with a sheet printed after each."""

import datetime

from printed import page_texts
from support import load

from sheets import api


def play(file, evenings):
    """Yields the derived values and the sheet's text after each evening's wounds and awards."""
    for week, (wounds, evening) in enumerate(evenings):
        if wounds:
            api.edit(file, api.Set("wounds", wounds))
        day = datetime.date(2026, 3, 1) + datetime.timedelta(weeks=week)
        assert api.advance(file, date=day, **evening).problems == []
        result = api.character(file, api.InMemory(), paper="letter" if week % 2 else "a4")
        pages = page_texts(result.content)
        assert (result.problems, len(pages)) == ([], 2)
        assert day.isoformat() in " ".join(pages)
        yield api.show(file).reports[0].data["derived"], " ".join(pages)


def test_six_evenings_of_what_price_glory(tmp_path):
    file = tmp_path / "hild.yaml"
    api.generate("wpg", file, name="Hild", race="dwarf", scores="16 9 10 15 12 11")
    hireling = {"name": "Wat", "class": "Fighting-Man", "armour": "leather", "weapons": "spear"}
    api.edit(file, api.Set("companions", ["mule", hireling]))
    played = list(
        play(
            file,
            [
                (5, {"xp": 700, "money": "60 gp", "rest": 4, "note": "Found the stair"}),
                (0, {"xp": 900, "money": "-20 gp"}),
                (0, {"xp": 400, "hit_points": 4, "rest": 2}),
                (9, {"xp": 800, "money": "200 sp", "rest": 6}),
                (0, {"xp": 1000, "hit_points": 6, "note": "Took the mill"}),
                (0, {"rest": 14}),
            ],
        )
    )
    points = [(now["hit_points_now"], now["hit_points"]) for now, _ in played]
    assert points == [(5, 8), (5, 8), (10, 12), (10, 12), (16, 18), (18, 18)]
    assert (load(file).character.xp, load(file).character.level) == ((4180,), (3,))
    assert [
        word for word in ("Swordsman", "4,180", "Wat", "Mule") if word not in played[-1][1]
    ] == []


def test_six_evenings_of_glorantha(party):
    file = party / "harmast.yaml"
    api.edit(file, api.Set("companions", ["wolf", {"monster": "bandit", "name": "Orla"}]))
    played = list(
        play(
            file,
            [
                (0, {"xp": 4, "raises": "dodge", "money": "30 lunars"}),
                (0, {"xp": 3, "rest": 4}),
                ({"normal": 3, "aggravated": 1}, {"xp": 4, "raises": "essence"}),
                (0, {"xp": 7, "rest": 7, "raises": "truth", "note": "Swore at the temple"}),
                (0, {"xp": 3, "raises": ["stealth", "wits"], "money": "-12 lunars"}),
                (2, {"xp": 4, "raises": "willpower"}),
            ],
        )
    )
    assert [now["wound_penalty"] for now, _ in played] == [-1, 0, -2, 0, 0, -1]
    assert (played[-1][0]["rune_points"], load(file).character.xp) == (6, 11)
    assert [word for word in ("18 lunars", "Orla", "Wolf") if word not in played[-1][1]] == []
