"""The system's entry points. Each imports its own part, so that `show` starts quickly."""

from collections.abc import Iterable

from sheets.core.card import Card
from sheets.core.encounter import Member
from sheets.core.problems import Finding
from sheets.core.system import Derived, System
from sheets.systems.what_price_glory import checks
from sheets.systems.what_price_glory.character import Character
from sheets.systems.what_price_glory.monster import Monster
from sheets.systems.what_price_glory.rules import Rules


class WhatPriceGlory(System[Rules, Character]):
    name = "what-price-glory"
    title = "What Price Glory"
    credit = (
        "What Price Glory is by Sham (Sham’s Grog ’n Blog, 2008), for the original 1974 game by "
        "Gary Gygax and Dave Arneson. This is an unofficial aid."
    )
    ruleset_model = Rules
    character_model = Character
    foe_model = Monster
    display_font = "Spectral"

    def check_rules(self, rules: Rules) -> Iterable[Finding]:
        return checks.check_rules(rules)

    def check_character(self, character: Character, rules: Rules) -> Iterable[Finding]:
        return checks.check_character(character, rules)

    def check_member(self, member: Member, rules: Rules) -> Iterable[Finding]:
        if isinstance(member.who, Monster):
            yield from checks.check_monster(member.who, member.count, rules)

    def derive(self, character: Character, rules: Rules) -> Derived:
        from sheets.systems.what_price_glory.derived import derive

        return derive(character, rules)

    def blank(self, rules: Rules) -> object:
        from sheets.systems.what_price_glory.blank import blank

        return blank(rules)

    def card(self, character: Character, rules: Rules) -> Card:
        from sheets.systems.what_price_glory.cards import card
        from sheets.systems.what_price_glory.combatants import from_character

        return card(from_character(character, rules), rules)
