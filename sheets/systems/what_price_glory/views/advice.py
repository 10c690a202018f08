"""Words the rules that apply to one character, with that character's numbers."""

from collections.abc import Iterator, Sequence

from sheets.core.rule_declarations import Origin
from sheets.core.rule_text.advice import Advice, advise, with_house_rules
from sheets.core.working import plural, signed
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.notation import span
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.combat.attacks import WeaponLine
from sheets.systems.what_price_glory.rules.combat.initiative import side_roll_text
from sheets.systems.what_price_glory.rules.derive import Derived

_RANKING = ("missiles", "melee_ranges", "high_dexterity", "low_dexterity", "speeds", "no_speed")
# The headings of advice that a sheet's front gives too, beside the numbers.
_ON_THE_FRONT = {
    "Order",
    "To hit",
    "Saving throws",
    "Damage",
    "Taking damage",
    "Rest",
    "Death",
    "Death’s Door",
    "Readied Spell",
    "Turning undead",
}
_IN_THE_STEPS = {"The sequence", "Spells"}


def rules_for_you(derived: Derived, character: Character, rules: Rules) -> tuple[Advice, ...]:
    """The reminders on a sheet, in the order of a fight, followed by the house rules in words."""
    advice = _AdviceWriter(derived, character, rules)
    kinds = [*character.classes, derived.race]
    parts = (
        advice.sequence,
        advice.engagement,
        advice.order,
        advice.attack,
        advice.damage,
        advice.harm,
        advice.magic,
    )
    return with_house_rules((rule for part in parts for rule in part()), rules, kinds)


def further_rules(advice: Sequence[Advice], rules: Rules, steps: bool = True) -> tuple[Advice, ...]:
    """The advice that a front does not give, with the `steps` of a sequence or without.

    A house rule stays, whatever its title.
    """
    said = _ON_THE_FRONT | _IN_THE_STEPS if steps else _ON_THE_FRONT
    if rules.packets.initiative and not rules.changed("initiative"):
        said = said | {"Who goes first"}  # the Order of each weapon has settled it
    worded = {rule.text for rule in rules.house_rules}
    return tuple(one for one in advice if one.heading not in said or one.text in worded)


def sequence_steps(move: str, casts: bool, shoots: bool) -> tuple[tuple[str, str], ...]:
    """The steps of a sequence, each with what this character may do in it."""
    spell = "Your spell works now. A hit before now interrupts it, but you keep it."
    shot = "Shoot or throw, unless you are in melee."
    return (
        ("Missiles", shot if shoots else "Those with missiles shoot."),
        ("Movement", f"Move up to {move}."),
        ("Melee", "Attack a foe next to you. Or, if not engaged, move again and do nothing else."),
        ("Magic", spell if casts else "Spells work, and so do magic items."),
    )


def reroll_results(rules: Rules, die: int | None = None) -> list[tuple[str, str]]:
    """The faces of a damage die that is rolled again, with what each does."""
    packet = rules.damage
    if not (packet.reroll and packet.reroll_adds):
        return []
    top, adds = die or packet.die, packet.reroll_adds
    low = min(packet.reroll_from, top)
    results = [(span(1, low - 1), "adds nothing")] if low > 1 else []
    results += [(span(low, top - 1), f"adds {adds}")] if low < top else []
    return [*results, (str(top), f"adds {adds} and rolls again")]


def reroll_text(rules: Rules, die: int | None = None, brief: bool = False) -> str:
    """Words the rule for re-rolling damage; empty if there are no re-rolls."""
    if not (results := "; ".join(map(" ".join, reroll_results(rules, die)))):
        return ""
    top = die or rules.damage.die
    face = f"an {top}" if top in (8, 11, 18) else f"a {top}"
    when = (
        f"On {face}, roll again"
        if brief
        else f"If the die that counts is {face}, roll it once more"
    )
    return f"{when}: {results}."


def sixes_text(dice: int, rules: Rules, die: int | None = None, brief: bool = False) -> str:
    """What top faces add to a roll of this many dice; empty if nothing."""
    packet = rules.damage
    if not rules.packets.damage:
        return ""
    others = f" Each other die that shows {die or packet.die} adds {packet.other_six_adds}."
    return (
        reroll_text(rules, die, brief) + others * (dice > 1 and packet.other_six_adds > 0)
    ).strip()


def top_face_text(dice: int, rules: Rules) -> str:
    """As `sixes_text`, for someone who rolls dice of several sizes."""
    packet, sentences = rules.damage, []
    if rules.packets.damage and packet.reroll and packet.reroll_adds:
        sentences.append(
            f"If the die that counts shows its top face, roll it once more, and add "
            f"{packet.reroll_adds} if that is {packet.reroll_from} or more. "
            "Do so again for each top face."
        )
    if rules.packets.damage and dice > 1 and packet.other_six_adds:
        sentences.append(f"Each other die that shows its top face adds {packet.other_six_adds}.")
    return " ".join(sentences)


def engagement_text(rules: Rules, casts: bool) -> str:
    packet = rules.engagement
    return (
        f"An attack from within {plural(packet.feet, 'foot', 'feet')} engages you, and you stop "
        f"at once. Disengage to move again: that foe gets a free attack at "
        f"{signed(packet.free_attack)}."
    ) + " While engaged, you cannot start a spell." * casts


def strength_rule(rules: Rules) -> str:
    """What Strength changes; empty if nothing."""
    tables = rules.abilities.strength_table("attack"), rules.abilities.strength_table("damage")
    what = [words for words, table in zip(("attacks", "damage"), tables, strict=True) if table]
    return f"melee {' and '.join(what)}" if what else ""


def damage_rule(weapons: Sequence[WeaponLine], rules: Rules, brief: bool = False) -> str:
    """What top faces add with these weapons."""
    most, sides = max(line.dice.value for line in weapons), {line.roll.sides for line in weapons}
    return (
        top_face_text(most, rules) if len(sides) > 1 else sixes_text(most, rules, min(sides), brief)
    )


class _AdviceWriter:
    def __init__(self, derived: Derived, character: Character, rules: Rules) -> None:
        self.you = derived
        self.character = character
        self.rules = rules
        self.shoots = any(line.missile for line in derived.weapons)
        # A new class has figures of its own, but changes none of the rules that use them.
        added = {change.path for change in rules.changes if change.before is None}
        self.class_paths = [
            f"classes.{n}" for n in character.classes if ("classes", n) not in added
        ]

    def rule(
        self, heading: str, paths: list[str], *sentences: object, origin: Origin | None = None
    ) -> Advice:
        """Advice made of those sentences that are not empty. See `advise` for the rest."""
        text = " ".join(str(sentence) for sentence in sentences if sentence)
        return advise(self.rules, heading, text, paths, origin)

    def of_class(self, key: str) -> list[str]:
        return [f"{path}.{key}" for path in self.class_paths]

    def sequence(self) -> Iterator[Advice]:
        you = self.you
        if you.combat_move is None:
            text = f"Each round you may move and attack. Your Move is {you.move}."
            yield self.rule("Your turn", ["load", "packets.sequence"], text)
            return
        yield self.rule(
            "The sequence",
            ["sequence"],
            f"Every {plural(self.rules.sequence.seconds, 'second')} you get one Move and one",
            "Action, in four steps: Missiles, Movement, Melee, Magic.",
            f"You move {you.combat_move} feet. Give up your Action to move as far again during",
            "Melee; being engaged can halt you.",
        )
        if self.shoots:
            yield self.rule(
                "Holding a shot",
                [],
                "Give up moving, and you may shoot or throw in the Movement or Melee step instead,",
                "unless you are engaged by then.",
            )

    def engagement(self) -> Iterator[Advice]:
        if self.rules.packets.engagement:
            text = engagement_text(self.rules, self.you.spells.casts)
            yield self.rule("Engagement", ["engagement"], text)

    def order(self) -> Iterator[Advice]:
        if not self.rules.packets.initiative:
            text = side_roll_text(self.rules)
            yield self.rule("Who goes first", ["packets.initiative"], text, origin="base")
            return
        first = self.you.weapons[0]
        yield self.rule(
            "Who goes first",
            [f"initiative.{key}" for key in _RANKING],
            f"No dice: range decides, then Dexterity (yours is {first.timing.band}),",
            "then weapon speed. The winner may wait instead.",
        )
        yield self.rule(
            "Order",
            [],
            f"One number sums that up for each weapon: {first.short_name} is {first.rank}.",
            "Low Order acts first; equal Orders act together.",
            origin="ruling",
        )

    def attack(self) -> Iterator[Advice]:
        first = self.you.weapons[0]
        example = first.needs[len(first.needs) // 2]
        die = f"1d{self.rules.attack.die}"
        yield self.rule(
            "To hit",
            ["attack.die", "attack.target", "attack.bonuses", *self.of_class("attack_step")],
            f"Roll {die}; your bonuses are already counted. With {first.short_name} you hit armour",
            f"class {example.armour_class_text} on {example.roll_text} or more.",
        )
        if self.you.ascending:
            yield self.rule(
                "Armour class",
                ["armour_class.ascending"],
                "Higher is better. Against one that is not listed, you hit if the roll",
                (gain := first.printed_bonus.value)
                and f"{'plus' if gain > 0 else 'less'} {abs(gain)}",
                f"reaches it, with {first.short_name}.",
            )
        if strength := strength_rule(self.rules):
            paths = [f"abilities.strength_{key}" for key in ("bonus", "attack", "damage")]
            yield self.rule("Strength", paths, f"It changes {strength}. Yours is counted.")
        text = f"Roll {die}: the listed number or more succeeds."
        yield self.rule("Saving throws", ["attack.die"], text)

    def damage(self) -> Iterator[Advice]:
        dice, sides = self.you.damage_dice.value, {line.roll.sides for line in self.you.weapons}
        own = [
            f"weapons.{w.key(self.rules)}.die" for w in self.character.weapons if w.key(self.rules)
        ]

        def roll(count: int) -> str:
            if len(sides) == 1:
                return f"{count}d{min(sides)}"
            return f"{count} of your weapon’s dice" if count > 1 else "your weapon’s die"

        if not self.rules.packets.damage:
            paths = ["packets.damage", "damage.die", *own]
            yield self.rule("Damage", paths, f"You roll {roll(1)}.", origin="base")
            return
        most = max(line.dice.value for line in self.you.weapons)
        keys = ["die", "reroll", "reroll_from", "reroll_adds"]
        keys += ["other_six_adds"] * (most > 1)
        keys += ["magic_weapon_dice"] * any(w.magic > 0 for w in self.character.carried_weapons)
        yield self.rule(
            "Damage",
            [f"damage.{key}" for key in keys] + self.of_class("extra_dice_at") + own,
            f"You roll {roll(dice)}{' and keep the best' if dice > 1 else ''}.",
            most > dice and f"With a magic weapon it is the best of {roll(most)}.",
            damage_rule(self.you.weapons, self.rules),
        )

    def harm(self) -> Iterator[Advice]:
        you = self.you
        boxes = "Cross off a box for each point."
        if you.fhp is None:
            text = f"You have {plural(you.hit_points.value, 'hit point')}."
            yield self.rule("Taking damage", ["packets.hit_points"], text, boxes, origin="base")
        else:
            paths = ["hit_points.con_adjustment", *self.of_class("vit")]
            if max(self.character.levels.values()) == 1:
                keys = ("fatigue", "divisor", "rounding")
                paths += (f"hit_points.first_level_{key}" for key in keys)
            lost = f"You lose your {you.fhp} Fatigue first, then your {you.vit} Vitality."
            none = f"You have no Fatigue yet, so damage comes off your {you.vit} Vitality."
            text = lost if you.fhp.value else none
            yield self.rule("Taking damage", paths, text, boxes, origin="source")
            keys = ("rest_per_level", "turn_minutes", "rest_stops_at_maximum")
            yield self.rule(
                "Rest",
                [f"hit_points.{key}" for key in keys] if you.fhp.value else [],
                you.fhp.value and you.track[0].caption,
                "Vitality needs magic or long rest.",
            )
        if you.deaths_door is None:
            yield self.rule("Death", ["packets.death"], "You are dead at 0.", origin="base")
            return
        reach = f"from 0 to {you.deaths_door}" if you.deaths_door.value else "at 0"
        yield self.rule(
            "Death’s Door",
            ["death"],
            f"You are unconscious {reach}, and dead at {you.dead_at}.",
            "Healing or rest wakes you.",
        )
        yield self.rule(
            "While unconscious",
            [],
            "You lose no more points, unless the harm goes on, as fire does. You wake above 0.",
            "A fresh blow, and what healing fills first, are the referee’s call.",
        )

    def magic(self) -> Iterator[Advice]:
        book, steps = self.you.spells, self.rules.packets.sequence
        if book.casts and steps:
            yield self.rule(
                "Spells",
                [],
                "Declare a spell at the start of the sequence.",
                "It takes your Move and Action, and works in the Magic step.",
                "A hit before then interrupts it, but you keep it.",
            )
            yield self.rule(
                "Readied Spell",
                [],
                f"You have {book.readied} ready." if book.readied else "Ready one outside combat.",
                "No hit can interrupt it, but it must be the next spell that you cast.",
            )
        elif book.casts:
            yield self.rule(
                "Spells", [], "Each slot holds one spell. Tick it when cast.", origin="base"
            )
        if any(item.carried for item in self.character.magic_items) and steps:
            text = "They work in the Magic step, if you neither shot nor fought."
            yield self.rule("Magic items", [], text, "An effect not given is the referee’s call.")
        if self.you.turning:
            dice = f"{self.rules.turning.dice}d{self.rules.turning.die}"
            text = f"Roll {dice}: the listed number or more drives them off."
            yield self.rule("Turning undead", ["turning"], text)
        if len(self.character.classes) > 1:
            way = self.rules.two_classes
            best = "the better value of each kind" if way.values == "best" else "your first class"
            level = "your levels added" if way.level == "sum" else f"your {way.level} level"
            packets = self.rules.packets
            uses = [
                n for n, on in (("rest", packets.hit_points), ("Death’s Door", packets.death)) if on
            ]
            tail = f", and {level} for {' and '.join(uses)}" if uses else ""
            yield self.rule("Two classes", ["two_classes"], f"You use {best}{tail}.")
