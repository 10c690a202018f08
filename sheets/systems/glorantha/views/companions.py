"""What an owner's sheet says of a companion."""

from sheets.core.card import Boxes
from sheets.core.companions import Companion, Figure
from sheets.core.file_models import Character, Foe
from sheets.core.rule_text.markdown import plain
from sheets.core.specials import Special
from sheets.core.working import plural, signed
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.combat.pools import WeaponLine
from sheets.systems.glorantha.rules.combatant import fighter


def companion(who: Character | Foe, rules: Rules) -> Companion:
    one = fighter(who, rules)
    pools = (one.pools[key] for key in ("initiative", "dodge", "soak"))
    figures = [Figure(pool.label, str(pool)) for pool in pools]
    if one.willpower is not None:
        figures.append(Figure("Willpower", str(one.willpower)))
    if one.wound_penalty.value:
        figures.append(Figure("Wounds", f"{signed(one.wound_penalty.value)} dice"))
    armed = [line for line in one.weapons if not line.bare_hands] or one.weapons
    lines = [Figure(line.name[:1].upper() + line.name[1:], _rolls(line)) for line in armed]
    others = (
        Figure("Magic", ", ".join(map(str, one.spells))),
        *(Figure(special.name, _special(special)) for special in one.specials),
        Figure("Carries", ", ".join(filter(None, (*one.gear, one.money)))),
        Figure("", who.notes),
    )
    wounds = [level.wound for level in one.health]
    marks = tuple(level.mark for level in one.health)
    return Companion(
        name=who.name,
        kind=one.subtitle,
        figures=tuple(figures),
        health=(Boxes("Health", marks, wounds.count("normal"), wounds.count("aggravated")),),
        lines=(*lines, *(line for line in others if line.value)),
    )


def _special(special: Special) -> str:
    uses = f"({plural(special.uses, 'use')})" if special.uses else ""
    return " ".join(f"{uses} {plain(special.text)}".split()) or "(special)"


def _rolls(line: WeaponLine) -> str:
    parry = f", parry {line.parry}" if line.parry else ""
    return f"attack {line.attack}, damage {line.damage}{' aggravated' * line.aggravated}{parry}"
