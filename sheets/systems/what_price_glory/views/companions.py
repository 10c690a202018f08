"""What an owner's sheet says of a companion."""

from collections.abc import Iterator

from sheets.core.card import Boxes
from sheets.core.companions import Companion, Figure
from sheets.core.file_models import Creature
from sheets.core.rule_text.markdown import plain
from sheets.core.working import figure
from sheets.systems.what_price_glory.model.armour_styles import class_text
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.health import hexes
from sheets.systems.what_price_glory.rules.combat.attacks import WeaponLine
from sheets.systems.what_price_glory.rules.combatant import Fighter, from_character, from_foe
from sheets.systems.what_price_glory.views.weapon_words import to_hit

# A bigger beast's boxes are on its card, and would fill the owner's page.
_MOST_BOXES = 40


def companion(who: Creature, rules: Rules) -> Companion:
    if isinstance(who, Character):
        one = from_character(who, rules)
        assert one.derived is not None
        load = str(one.derived.load.total)
        things = [piece.label for piece in who.armour if piece.carried]
        things += (item.label for item in (*who.magic_items, *who.gear) if item.carried)
        things.append(who.money.label)
    else:
        assert isinstance(who, Foe)
        one = from_foe(who, rules)
        load, things = str(one.load or ""), list(one.load.things if one.load else ())
    total, now = one.hit_points.value, one.hit_points_now
    moves = ", ".join(filter(None, ("" if one.move is None else figure(one.move), one.other_moves)))
    figures = (
        Figure("Armour class", class_text(one.armour_class.value, rules)),
        Figure(
            "Hit points", figure(total) if now == total else f"{figure(now)} of {figure(total)}"
        ),
        Figure("Move", moves),
        Figure("Load", load),
        Figure("Morale", one.morale),
    )
    lines = (
        *(
            Figure(line.short_name[:1].upper() + line.short_name[1:], _attack(line))
            for line in one.weapons
        ),
        Figure("Saves", ", ".join(f"{save.name.lower()}\xa0{save.roll}" for save in one.saves)),
        *(Figure(special.name, plain(special.text) or "–") for special in one.specials),
        Figure("Magic", ", ".join(one.magic)),
        Figure("Carries", ", ".join(filter(None, things))),
        Figure("", who.notes),
    )
    return Companion(
        name=who.name,
        kind=one.description,
        figures=tuple(shown for shown in figures if shown.value),
        health=tuple(_boxes(one)) if total <= _MOST_BOXES else (),
        lines=tuple(line for line in lines if line.value),
    )


def _attack(line: WeaponLine) -> str:
    times = f"× {line.attacks}, " if line.attacks > 1 else ""
    return f"{times}{to_hit(line.needs)}, {line.damage}"


def _boxes(one: Fighter) -> Iterator[Boxes]:
    for part in hexes(one.track):
        if part.marks:
            yield Boxes(part.label, part.marks, part.crossed)
