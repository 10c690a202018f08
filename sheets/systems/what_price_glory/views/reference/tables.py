"""Builds what the reference pages are given. Templates get it as `tables`."""

from dataclasses import dataclass

from sheets.core.rule_text.change_sentences import change_sentences
from sheets.core.rule_text.house_changes import HouseChange, house_changes
from sheets.core.rule_text.rulings import Ruling
from sheets.core.rule_text.sections import Arrangement, arrange
from sheets.core.working import figure
from sheets.systems.what_price_glory.model.foe_saves import usual_class
from sheets.systems.what_price_glory.model.notation import span
from sheets.systems.what_price_glory.model.ruleset import PACKETS, Rules
from sheets.systems.what_price_glory.rules.combat.damage import character_rolls, own_dice
from sheets.systems.what_price_glory.rules.derive import turning_caption
from sheets.systems.what_price_glory.views.advice import reroll_results, reroll_text
from sheets.systems.what_price_glory.views.reference import (
    class_tables,
    combat_tables,
    equipment_tables,
    monster_table,
    talent_tables,
)
from sheets.systems.what_price_glory.views.reference.adventuring_tables import (
    AdventuringTables,
    adventuring_tables,
)
from sheets.systems.what_price_glory.views.reference.changes import wording
from sheets.systems.what_price_glory.views.reference.grid import Grid, Row, capital
from sheets.systems.what_price_glory.views.reference.handout import Handout, handout
from sheets.systems.what_price_glory.views.reference.layouts import PANELS, USUAL_PANELS
from sheets.systems.what_price_glory.views.reference.rulings import rulings
from sheets.systems.what_price_glory.views.reference.spell_list import SpellLevel, spell_list


@dataclass(frozen=True)
class Reference:
    """The reference's tables, worked out from the ruleset alone."""

    packets_on: list[str]
    combat_moves: Grid
    normal_dexterity: str
    weapon_order: Grid
    # The same table in two, for a wide page.
    missile_order: Grid
    melee_order: Grid
    to_hit: Grid
    characters_to_hit: Grid
    reroll: str
    # The same rule as faces, each with what it does.
    rerolls: list[tuple[str, str]]
    # The most dice that a character rolls, and what they make if all show their top face.
    most_dice: int
    all_top_faces: int
    damage_odds: Grid
    characters_damage_odds: Grid
    # For users' templates: ours print no charts.
    damage_charts: list[combat_tables.Chart]
    con_adjustment: list[str]
    # Levels, each with the lowest total still alive and the first that is dead.
    deaths_door: list[tuple[int, str, str]]
    saves: Grid
    saves_by_class: list[Grid]
    monster_saves: Grid
    monsters_save_as: str
    turning: Grid
    turning_caption: str
    missile_bonus: list[str]
    xp_bonus: list[str]
    # What Strength adds in melee: to attacks, to damage, or to both alike.
    strength_bonus: dict[str, list[str]]
    # Each die other than the usual one, with the weapons that roll it.
    own_dice: dict[int, list[str]]
    races: list[Row]
    race_talents: dict[str, talent_tables.TalentTables]
    items: list[talent_tables.Described]
    classes: list[class_tables.ClassTable]
    weapons: Grid
    weapon_weights: list[tuple[str, str]]
    armour: Grid
    load: Grid
    bestiary: Grid
    adventuring: AdventuringTables
    spells: list[SpellLevel]
    sentences: list[str]
    # The same changes as rows, for users' templates that print a table of them.
    changes: list[HouseChange]
    rulings: dict[str, Ruling]
    summary: Arrangement
    screen: Arrangement
    handout: Handout


def reference(rules: Rules) -> Reference:
    most_dice = character_rolls(rules)[-1].dice
    depth, order = rules.death.points_per_level, rules.initiative
    normal = (order.low_dexterity + 1, order.high_dexterity - 1)
    return Reference(
        packets_on=[name for key, name in PACKETS.items() if getattr(rules.packets, key)],
        combat_moves=combat_tables.combat_moves(rules),
        normal_dexterity=span(*normal) if normal[0] <= normal[1] else "",
        weapon_order=equipment_tables.weapon_order(rules),
        missile_order=equipment_tables.weapon_order(rules, *order.missiles),
        melee_order=equipment_tables.weapon_order(rules, *order.melee_ranges),
        to_hit=combat_tables.to_hit(rules),
        characters_to_hit=combat_tables.to_hit(rules, monsters=False),
        reroll=reroll_text(rules),
        rerolls=reroll_results(rules),
        most_dice=most_dice,
        all_top_faces=rules.damage.die + (most_dice - 1) * rules.damage.other_six_adds,
        damage_odds=combat_tables.damage_odds(rules),
        characters_damage_odds=combat_tables.damage_odds(rules, monsters=False),
        damage_charts=combat_tables.damage_charts(rules),
        con_adjustment=class_tables.by_score(rules.hit_points.con_adjustment, rules),
        deaths_door=[(n, figure(-n * depth), figure(-n * depth - 1)) for n in (1, 5)],
        saves=combat_tables.saves(rules),
        saves_by_class=[combat_tables.saves(rules, name) for name in rules.classes],
        monster_saves=combat_tables.monster_saves(rules),
        monsters_save_as=usual_class(rules),
        turning=combat_tables.turning(rules),
        turning_caption=turning_caption(rules),
        missile_bonus=class_tables.by_score(rules.abilities.missile_bonus, rules),
        xp_bonus=class_tables.by_score(rules.abilities.xp_percent, rules, "%"),
        strength_bonus=class_tables.strength_bonus(rules),
        own_dice=own_dice(rules),
        race_talents={
            capital(name): talent_tables.talent_tables(race, rules)
            for name, race in rules.races.items()
        },
        items=talent_tables.items(rules),
        races=class_tables.races(rules),
        classes=class_tables.classes(rules),
        weapons=equipment_tables.weapons(rules),
        weapon_weights=equipment_tables.weapon_weights(rules),
        armour=equipment_tables.armour(rules),
        load=equipment_tables.load(rules),
        bestiary=monster_table.bestiary(rules),
        adventuring=adventuring_tables(rules),
        spells=spell_list(rules),
        sentences=change_sentences(rules, wording(rules)),
        changes=list(house_changes(rules)),
        rulings=rulings(rules),
        summary=arrange(rules, "gm"),
        screen=arrange(rules, "gm", rules.screen or USUAL_PANELS, PANELS),
        handout=handout(rules),
    )
