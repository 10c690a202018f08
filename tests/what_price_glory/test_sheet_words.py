"""What a sheet's view says of the track, rest, level limits, chances and Order."""

import pytest

from sheets.systems.what_price_glory.views.weapon_words import to_hit


def test_the_track_counts_down_once_and_ends_before_death(derive):
    you = derive("level: 2\nhit_points: 10")
    runs = {run.label: " ".join(run.numbers) for run in you.countdown}
    assert runs == {"Fatigue": "10 9 8", "Vitality": "7 6 5 4 3 2 1", "Death’s Door": "0 −1 −2"}
    assert you.dead_at.value == -3


@pytest.mark.parametrize(
    ("rules", "restored"), [("", 3), ("hit_points: {rest_stops_at_maximum: false}", 6)]
)
def test_rest_restores_no_more_than_the_fatigue(derive, rules, restored):
    you = derive("level: 2\nhit_points: 10", rules)
    assert (you.rest_per_turn.value, you.rest_restores) == (6, restored)
    assert ("restores 6" in you.countdown[0].caption) == (restored == 6)


@pytest.mark.parametrize(("level", "at_limit"), [(5, False), (6, True)])
def test_a_dwarf_has_no_level_after_the_sixth(derive, level, at_limit):
    [line] = derive(f"race: dwarf\nlevel: {level}\nhit_points: 30").classes
    assert (line.at_limit, line.next_xp is None) == (at_limit, at_limit)


@pytest.mark.parametrize(("level", "words"), [(1, "hits AC 9 on 10"), (16, "hits AC 6 on 1")])
def test_one_figure_of_a_chance_leads_to_the_others(derive, level, words):
    [sword] = derive(f"level: {level}\nhit_points: 7\nweapons: sword").weapons
    assert to_hit(sword.needs) == words


def test_order_is_explained_by_what_is_unusual_and_listed_for_any_weapon(derive):
    you = derive("weapons: mace, dagger")
    assert you.order_workings == ("", "short, faster", "hurled, faster")
    listed = {name: row.orders for row in you.orders for name in row.weapons}
    own = [(line.rank,) for line in you.weapons]
    assert [listed[name] for name in ("mace", "dagger", "thrown dagger")] == own
