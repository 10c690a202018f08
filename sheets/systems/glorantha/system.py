"""Connects the system's models, rules, views and readers to the `System` contract."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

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
from sheets.systems.glorantha.importing import columns
from sheets.systems.glorantha.model import checks
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.foe import Foe
from sheets.systems.glorantha.model.kept_ratings import with_ratings_kept
from sheets.systems.glorantha.model.ruleset import Rules
from sheets.systems.glorantha.rules.character_checks import check_character
from sheets.systems.glorantha.views.reference.layouts import PANELS, SECTIONS, check_layouts

if TYPE_CHECKING:  # `show` and sheets start sooner without it
    from sheets.core.card import Card
    from sheets.core.evening import Evening, Step
    from sheets.core.form_hints import FormHints
    from sheets.core.saving.draft import Draft


# The methods import their views, generator and stat block reader when called. Together those take
# about 60 ms to import; `sheets check` needs none of them, and `sheets show` only the sheet.
class Glorantha(System[Rules, Character]):
    name = "glorantha"
    title = "WOD:Glorantha"
    credit = "WOD:Glorantha is by the author of the Back to Balazar blog."
    ruleset_model = Rules
    character_model = Character
    foe_model = Foe
    spot_colour = "#9c3d1a"
    card_look = CardLook(
        text_font="Alegreya Sans",
        text_scale=1.1,
        name_font="Alegreya Sans",
        figure_font="Alegreya Sans",
        band="spirals.svg",
        band_repeat=8,
        frieze="procession.svg",
        foe_edge=((0, 0), (1.1, 1.4), (2.2, 0)),
        emblem="sun",
    )

    def derive(self, character: Character, rules: Rules) -> Derived:
        from sheets.systems.glorantha.views.sheet import sheet

        return sheet(character, rules)

    def check_rules(self, rules: Rules) -> Iterable[Finding]:
        return (*checks.check_rules(rules), *check_layouts(rules))

    def linked_rules(self, tree: Fields, under: Fields | None) -> Fields:
        return with_ratings_kept(tree, under) if under else tree

    def check_character(self, character: Character, rules: Rules) -> Iterable[Finding]:
        return check_character(character, rules)

    def check_new(self, character: Character, rules: Rules) -> Iterable[Finding]:
        from sheets.systems.glorantha.rules.creation_checks import check_new

        return check_new(character, rules)

    def check_member(self, member: Member, rules: Rules) -> Iterable[Finding]:
        return checks.check_foe(member.who, rules) if isinstance(member.who, Foe) else ()

    def blank(self, rules: Rules) -> object:
        from sheets.systems.glorantha.views.blank import blank

        return blank(rules)

    def reference(self, rules: Rules) -> object:
        from sheets.systems.glorantha.views.reference.tables import Reference

        return Reference(rules)

    def bestiary(self, rules: Rules) -> object:
        from sheets.systems.glorantha.views.bestiary import bestiary

        return bestiary(rules)

    def densities(self, kind: str, variables: Variables) -> Densities | None:
        if kind in ("sheet", "blank"):  # they have none, and start sooner without the other views
            return None
        from sheets.systems.glorantha.views.densities import densities

        return densities(kind, variables)

    def card(self, character: Character, rules: Rules) -> "Card":
        from sheets.systems.glorantha.rules.combatant import fighter
        from sheets.systems.glorantha.views.card import card

        return card(fighter(character, rules), rules)

    def spell_cards(self, character: Character | None, rules: Rules) -> Sequence["Card"]:
        from sheets.systems.glorantha.views.thing_cards import spell_cards

        return spell_cards(character, rules)

    def item_cards(self, character: Character | None, rules: Rules) -> Sequence["Card"]:
        from sheets.systems.glorantha.views.thing_cards import item_cards

        return item_cards(character, rules)

    def fight(self, encounter: Encounter, rules: Rules) -> Fight:
        from sheets.systems.glorantha.views.fight import fight_view

        return fight_view(encounter, rules)

    def questions(self) -> Mapping[str, Question]:
        from sheets.systems.glorantha.views.questions import QUESTIONS

        return QUESTIONS

    def odds(self, rules: Rules, character: Character | None) -> Report:
        from sheets.systems.glorantha.views.odds import character_odds, standard_odds

        return character_odds(character, rules) if character else standard_odds(rules)

    def kinds(self, rules: Rules) -> Sequence[str]:
        from sheets.systems.glorantha.rules.generator_tables import ARCHETYPES

        return tuple(ARCHETYPES)

    def generate(self, rules: Rules, random: Random, kind: str, level: int) -> dict[str, Any]:
        from sheets.systems.glorantha.rules.generate import generate

        return generate(rules, random, kind, level)

    def advance(
        self, character: Character, rules: Rules, evening: "Evening"
    ) -> Iterable["Step[Creature]"]:
        from sheets.systems.glorantha.rules.advance import advance

        return advance(character, rules, evening)

    def rest(self, who: Creature, rules: Rules, days: int) -> Iterable["Step[Creature]"]:
        from sheets.systems.glorantha.rules.advance import rest

        assert isinstance(who, Character | Foe)
        return rest(who, rules, days)

    def companions(self, character: Character, rules: Rules) -> Sequence[Companion]:
        if not character.companions:
            return ()
        from sheets.systems.glorantha.views.companions import companion

        return described(character, lambda who: companion(who, rules))

    def complete(
        self, rules: Rules, random: Random, kind: str, level: int, given: Mapping[str, Any]
    ) -> dict[str, Any]:
        from sheets.systems.glorantha.rules.generate import complete

        return complete(rules, random, kind, level, given)

    def layout_names(self) -> tuple[Sequence[str], Sequence[str]]:
        return PANELS, SECTIONS

    def form(self, rules: Rules, character: Character | None) -> "FormHints":
        from sheets.systems.glorantha.views.form import form

        return form(rules, character)

    def recognise(self, text: str) -> int:
        from sheets.systems.glorantha.importing.stat_blocks import recognise

        return recognise(text)

    def read_stat_blocks(self, text: str, rules: Rules) -> Sequence[StatBlock]:
        from sheets.systems.glorantha.importing.stat_blocks import read_stat_blocks

        return read_stat_blocks(text, rules)

    def read_form(self, draft: "Draft[Rules, Character]") -> None:
        from sheets.systems.glorantha.importing.form import read_form

        read_form(draft)

    def reading(self, character: Character, rules: Rules) -> dict[str, Any]:
        rows = super().reading(character, rules)
        pools = rows.pop("worked_out")
        attributes = {name[:3].title(): dots for name, dots in rows.pop("attributes", {}).items()}
        first = {key: rows.pop(key, "") for key in ("race", "concept", "homeland", "cult")}
        traits = {"attributes": attributes, "abilities": rows.pop("abilities", {}), "pools": pools}
        return first | traits | rows

    def read_foes(self, text: str, rules: Rules) -> Sequence[StatBlock]:
        from sheets.systems.glorantha.importing.foes import read_foes

        return read_foes(text)

    def column(self, header: str, rules: Rules) -> tuple[str, ...] | None:
        return columns.column(header, rules)

    def column_unit(self, field: tuple[str, ...], words: str, rules: Rules) -> Unit | None:
        return columns.unit(field, words, rules)

    def roster_example(self, rules: Rules) -> Mapping[str, str]:
        return columns.roster_example(rules)
