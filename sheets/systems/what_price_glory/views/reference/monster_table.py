"""Builds the reference's short table of monsters. The bestiary's own pages have them all."""

from sheets.core.names import match
from sheets.core.rule_text.markdown import plain
from sheets.core.working import plural
from sheets.systems.what_price_glory.model.armour_styles import bonus_text, class_text
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.notation import HitDice
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import encumbrance
from sheets.systems.what_price_glory.rules.combat import attacks
from sheets.systems.what_price_glory.rules.combatant import Fighter, from_foe
from sheets.systems.what_price_glory.rules.foe_figures import Power
from sheets.systems.what_price_glory.views.bestiary import monster_origin
from sheets.systems.what_price_glory.views.fighter_words import damage_words
from sheets.systems.what_price_glory.views.reference.grid import Column, Grid, Row, capital
from sheets.systems.what_price_glory.views.weapon_words import to_hit


def listed_monsters(rules: Rules) -> dict[str, Foe]:
    """The common ones, and those that house rules add or change."""
    return {
        name: monster
        for name, monster in rules.bestiary.items()
        if match(name, rules.monsters.common) or rules.changed_entry("bestiary", name)
    }


def bestiary(rules: Rules) -> Grid:
    columns = [Column("Hit dice"), Column("AC"), Column("Move"), Column("Bonus", "need")]
    order = [Column("Order", "need")] * rules.packets.initiative
    columns += [Column("Attack", "text"), *order]
    columns += [Column("Notes", "prose")]
    rows = [
        Row(capital(name), _monster(monster, rules), monster_origin(name, rules, "source"))
        for name, monster in listed_monsters(rules).items()
    ]
    return Grid("Monster", columns, rows)


def _monster(monster: Foe, rules: Rules) -> list[str]:
    one = from_foe(monster, rules)
    move = "–" if one.move is None else str(one.move)
    if one.combat_move is not None:
        move = f"{one.combat_move} ft"
    return [
        str(HitDice.parse(monster.hit_dice)),
        class_text(one.armour_class.value, rules),
        move,
        bonus_text(one.attack_bonus, rules),
        *_attacks(one, rules),
        " ".join(filter(None, _notes(monster, one, rules))),
    ]


def _attacks(one: Fighter, rules: Rules) -> list[str]:
    """The cell of attacks, a choice to a line; and with Initiative on, the cell of their Orders."""

    def worded(line: attacks.WeaponLine) -> str:
        own = to_hit(line.needs) * (line.bonus.value != one.attack_bonus)
        extras = ", ".join(filter(None, (own, line.notes)))
        return (
            f"{line.name}{':' * (line.attacks > 1)} {damage_words(line)}"
            + f" ({extras})" * bool(extras)
        )

    # Attacks that are made together have one Order.
    spare = (line for line in one.weapons if line not in one.in_use)
    choices = [one.in_use, *([line] for line in spare if not line.name.endswith(", thrown"))]
    words = "\nor ".join(", ".join(map(worded, lines)) for lines in choices)
    orders = "\n".join(str(lines[-1].rank) for lines in choices)
    return [words, orders] if rules.packets.initiative else [words]


def _notes(monster: Foe, one: Fighter, rules: Rules) -> list[str]:
    each = "sequence" if rules.packets.sequence else "round"
    own_saves = monster.saves or monster.saves_as
    thrown = (w for w in one.weapons if w.name.endswith(", thrown") and w not in one.in_use)
    figures = {
        "Thrown: Order": ", ".join(str(line.rank) for line in thrown if line.rank),
        "Move:": one.other_moves and encumbrance.with_feet(one.other_moves, rules),
        "Hit points": ", ".join(map(str, monster.hit_points)),
        "Saves": "/".join(str(save.roll) for save in one.saves) if own_saves else "",
        "Morale": one.morale,
        "Regains": f"{plural(one.regeneration, 'hit point')} each {each}" * bool(one.regeneration),
        "Spells:": ", ".join(monster.spells),
    }
    stated = [f"{label} {value}." for label, value in figures.items() if value]
    return [*stated, *map(_special, one.specials), plain(one.notes)]


def _special(power: Power) -> str:
    terms = [power.damage, power.save and f"save: {power.save}"]
    terms.append(plural(power.uses, "use") if power.uses else "")
    name = power.name + (f" ({'; '.join(filter(None, terms))})" if any(terms) else "")
    return f"{capital(name)}: {plain(power.text)}" if power.text else f"{capital(name)}."
