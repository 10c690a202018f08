"""Connects the system's models, rules, views and readers to the `System` contract."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from sheets.core.card_look import CardLook
from sheets.core.column_units import Unit
from sheets.core.companions import Companion, described
from sheets.core.densities import Densities, Variables
from sheets.core.encounter import Encounter, Member
from sheets.core.file_models import Creature
from sheets.core.problems import Finding
from sheets.core.report import Report
from sheets.core.system import Derived, Fight, Question, StatBlock, System
from sheets.core.tree import Fields
from sheets.systems.what_price_glory.importing import columns
from sheets.systems.what_price_glory.model import checks, foe_checks
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.foe import Foe
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.model.spell_checks import check_spells
from sheets.systems.what_price_glory.model.spell_lists import with_spell_lists
from sheets.systems.what_price_glory.rules.character_checks import check_character
from sheets.systems.what_price_glory.views.reference.layouts import PANELS, SECTIONS, check_layouts

if TYPE_CHECKING:  # `show` and sheets start sooner without it
    from sheets.core.card import Card
    from sheets.core.evening import Evening, Step
    from sheets.core.form_hints import FormHints
    from sheets.core.saving.draft import Draft


# The methods import their views, generator and stat block reader when called. Together those take
# about 60 ms to import; `sheets check` needs none of them, and `sheets show` only the sheet.
class WhatPriceGlory(System[Rules, Character]):
    name = "what-price-glory"
    title = "What Price Glory"
    credit = (
        "What Price Glory is by Sham (Sham’s Grog ’n Blog, 2008), for the original 1974 game by "
        "Gary Gygax and Dave Arneson. This is an unofficial aid."
    )
    ruleset_model = Rules
    character_model = Character
    foe_model = Foe
    spot_colour = "#a6201c"
    renamed_by_rules = (("armour_class.ascending", "derived.armour_class", "printed_armour_class"),)
    total_names: ClassVar[Mapping[str, str]] = {
        "vit": "Vitality",
        "fhp": "Fatigue",
        "rest_per_turn": "Healed by a turn’s rest",
        "deaths_door": "Death’s Door ends at",
        "ascending_attack_bonus": "Attack bonus, ascending",
        "combat_move": "Combat Move",
    }
    card_look = CardLook(
        figure_font="Alfa Slab One",
        frieze="company.svg",
        corner="card-counter.svg",
        step="small-hex.svg",
        foe_edge=((0, 0), (0.9, 0), (0.9, 1.4), (3.7, 1.4), (3.7, 0), (4.6, 0)),
    )

    def check_rules(self, rules: Rules) -> Iterable[Finding]:
        return (
            *checks.check_rules(rules),
            *check_layouts(rules),
            *check_spells(rules),
            *foe_checks.check_bestiary(rules),
        )

    def linked_rules(self, tree: Fields, under: Fields | None) -> Fields:
        return with_spell_lists(tree, under)

    def check_character(self, character: Character, rules: Rules) -> Iterable[Finding]:
        return check_character(character, rules)

    def check_member(self, member: Member, rules: Rules) -> Iterable[Finding]:
        if isinstance(member.who, Foe):
            yield from foe_checks.check_foe(member.who, member.count, rules)

    def derive(self, character: Character, rules: Rules) -> Derived:
        from sheets.systems.what_price_glory.views.sheet import sheet

        return sheet(character, rules)

    def blank(self, rules: Rules) -> object:
        from sheets.systems.what_price_glory.views.blank import blank

        return blank(rules)

    def reference(self, rules: Rules) -> object:
        from sheets.systems.what_price_glory.views.reference.tables import reference

        return reference(rules)

    def bestiary(self, rules: Rules) -> object:
        from sheets.systems.what_price_glory.views.bestiary import bestiary

        return bestiary(rules)

    def densities(self, kind: str, variables: Variables) -> Densities | None:
        if kind in ("sheet", "blank"):  # they have none, and start sooner without the other views
            return None
        from sheets.systems.what_price_glory.views.densities import densities

        return densities(kind, variables)

    def card(self, character: Character, rules: Rules) -> "Card":
        from sheets.systems.what_price_glory.rules.combatant import from_character
        from sheets.systems.what_price_glory.views.card import card

        return card(from_character(character, rules), rules)

    def spell_cards(self, character: Character | None, rules: Rules) -> Sequence["Card"]:
        from sheets.systems.what_price_glory.views.spell_cards import spell_cards

        return spell_cards(character, rules)

    def item_cards(self, character: Character | None, rules: Rules) -> Sequence["Card"]:
        from sheets.systems.what_price_glory.views.item_cards import item_cards

        return item_cards(character, rules)

    def fight(self, encounter: Encounter, rules: Rules) -> Fight:
        from sheets.systems.what_price_glory.views.fight import fight_view

        return fight_view(encounter, rules)

    def questions(self) -> Mapping[str, Question]:
        from sheets.systems.what_price_glory.views.questions import QUESTIONS

        return QUESTIONS

    def odds(self, rules: Rules, character: Character | None) -> Report:
        from sheets.systems.what_price_glory.views.odds import character_odds, standard_odds

        return character_odds(character, rules) if character else standard_odds(rules)

    def kinds(self, rules: Rules) -> Sequence[str]:
        from sheets.systems.what_price_glory.rules.generate import kinds

        return kinds(rules)

    def generate(self, rules: Rules, random: Random, kind: str, level: int) -> dict[str, Any]:
        from sheets.systems.what_price_glory.rules.generate import generate

        return {"system": self.name} | generate(rules, random, kind, level)

    def complete(
        self, rules: Rules, random: Random, kind: str, level: int, given: Mapping[str, Any]
    ) -> dict[str, Any]:
        from sheets.systems.what_price_glory.rules.generate import generate

        return {"system": self.name} | generate(rules, random, kind, level, given)

    def check_new(self, character: Character, rules: Rules) -> Iterable[Finding]:
        from sheets.systems.what_price_glory.rules.creation import check_new

        return check_new(character, rules)

    def advance(
        self, character: Character, rules: Rules, evening: "Evening"
    ) -> Iterable["Step[Creature]"]:
        from sheets.systems.what_price_glory.rules.advance import advance

        return advance(character, rules, evening)

    def rest(self, who: Creature, rules: Rules, days: int) -> Iterable["Step[Creature]"]:
        from sheets.systems.what_price_glory.rules.rest import rest

        assert isinstance(who, Character | Foe)
        return rest(who, rules, days)

    def companions(self, character: Character, rules: Rules) -> Sequence[Companion]:
        if not character.companions:
            return ()
        from sheets.systems.what_price_glory.views.companions import companion

        return described(character, lambda who: companion(who, rules))

    def layout_names(self) -> tuple[Sequence[str], Sequence[str]]:
        return PANELS, SECTIONS

    def form(self, rules: Rules, character: Character | None) -> "FormHints":
        from sheets.systems.what_price_glory.views.form import form

        return form(rules, character)

    def recognise(self, text: str) -> int:
        from sheets.systems.what_price_glory.importing.stat_blocks import recognise

        return recognise(text)

    def read_stat_blocks(self, text: str, rules: Rules) -> Sequence[StatBlock]:
        from sheets.systems.what_price_glory.importing.monsters import take_monsters
        from sheets.systems.what_price_glory.importing.stat_blocks import read_stat_blocks

        monsters, rest = take_monsters(text, rules)
        characters = read_stat_blocks(rest, rules) if rest.strip() else []
        return sorted([*characters, *monsters], key=lambda block: block.line or 0)

    def read_foes(self, text: str, rules: Rules) -> Sequence[StatBlock]:
        from sheets.systems.what_price_glory.importing.monsters import read_foes

        return read_foes(text, rules)

    def read_form(self, draft: "Draft[Rules, Character]") -> None:
        from sheets.systems.what_price_glory.importing.form import read_form

        read_form(draft)

    def reading(self, character: Character, rules: Rules) -> dict[str, Any]:
        typed, totals = character.as_typed(), self.derive(character, rules).totals()
        levels = zip(character.classes, character.level or (1, 1, 1), strict=False)
        first = {
            "class": " / ".join(f"{name} {level}" for name, level in levels),
            "race": character.race,
            "scores": {key.upper(): score for key, score in typed.get("abilities", {}).items()},
            "hit_points": str(totals["hit_points"]),
            "armour_class": str(totals.get("ascending_armour_class", totals["armour_class"])),
            "move": str(totals["move"]),
            **{key: typed.get(key) for key in ("armour", "weapons", "spells", "gear", "money")},
        }
        return first | {k: v for k, v in typed.items() if k not in (*first, "level", "abilities")}

    def json_format(self, record: Any) -> str:
        from sheets.systems.what_price_glory.importing.foundry import json_format

        return json_format(record)

    def read_json(self, record: Any, rules: Rules) -> StatBlock:
        from sheets.systems.what_price_glory.importing.foundry import read_actor

        return read_actor(record, rules)

    def column(self, header: str, rules: Rules) -> tuple[str, ...] | None:
        return columns.column(header)

    def column_unit(self, field: tuple[str, ...], words: str, rules: Rules) -> Unit | None:
        return columns.unit(field, words, rules)

    def roster_example(self, rules: Rules) -> Mapping[str, str]:
        return columns.EXAMPLE
