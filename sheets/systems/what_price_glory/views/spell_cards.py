"""Builds a card for each spell of a character, or of a ruleset."""

from collections.abc import Iterator

from sheets.core.card import Block, Card, Description, Facts, Note, Paragraph, Stat
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character.magic import spell_book
from sheets.systems.what_price_glory.rules.spell_effects import Effect, effect_of, in_the_game
from sheets.systems.what_price_glory.views.card import CASTING


def spell_cards(character: Character | None, rules: Rules) -> list[Card]:
    if character is None:
        return list(_every_spell(rules))
    cards = []
    for spell in spell_book(character, rules).known:
        # The rule behind each figure that was worked out, so that the card outlasts a level.
        grown = [f"{f.label}: {f.working}." for f in spell.effect.figures if f.working]
        level = character.levels.get(spell.class_name)
        working = (Note(f"For a level {level} caster. {' '.join(grown)}"),) if grown else ()
        classes = [spell.class_name] if spell.class_name else []
        back = (*working, *_casting(rules))
        cards.append(_card(spell.name, classes, spell.level, spell.effect, spell.notes, back))
    return cards


def _every_spell(rules: Rules) -> Iterator[Card]:
    """By class and level. Classes share a card where they have a spell alike."""
    alike: dict[tuple[str, int | None, Effect], list[str]] = {}
    for name, levels in in_the_game(rules).items():
        for class_name, level in levels.items():
            alike.setdefault((name, level, effect_of(name, rules, class_name)), []).append(
                class_name
            )
        if not levels:
            alike[name, rules.spells[name].level, effect_of(name, rules)] = []
    order = {name: number for number, name in enumerate(rules.classes)}

    def place(key: tuple[str, int | None, Effect]) -> tuple[int, int, str]:
        return order[alike[key][0]] if alike[key] else len(order), key[1] or 0, key[0].casefold()

    for key in sorted(alike, key=place):
        yield _card(key[0], alike[key], key[1], key[2], small_print=_casting(rules))


def _casting(rules: Rules) -> tuple[Block, ...]:
    saves = Paragraph("Saves", "The referee’s call, unless the spell says.")
    return (*[Paragraph("Casting", CASTING)] * rules.packets.sequence, saves)


def _card(
    name: str,
    classes: list[str],
    level: int | None,
    effect: Effect,
    notes: str = "",
    small_print: tuple[Block, ...] = (),
) -> Card:
    return Card(
        title=name,
        subtitle=f"{' and '.join(classes)} spell" if classes else "Spell",
        corner=Stat("Level", str(level)) if level else None,
        stats=(),
        blocks=(
            Facts(tuple((figure.label, figure.value) for figure in effect.figures)),
            Description(effect.text),
            Description(notes),
            *(Note("Add up the damage dice.") for f in effect.figures if f.is_summed),
            *[Note("Its effect is the referee’s call.")] * (not (effect.text or notes)),
        ),
        back=small_print,
        kind="spell",
    )
