"""Everything that the author of a rule system imports. docs/adding-a-system.md lists each name."""

from sheets.core.card import Block, Boxes, Card, Paragraph, Rows, Stat, Strip, Ticks, Track
from sheets.core.card_look import CardLook
from sheets.core.column_units import Unit
from sheets.core.companions import Companion, Figure, described
from sheets.core.densities import Densities, Variables
from sheets.core.dice import Distribution, exact
from sheets.core.encounter import Combatant, Encounter, Member, Side
from sheets.core.evening import Evening, NotAllowedError, Step
from sheets.core.file_models import Change, Character, Foe, Ruleset
from sheets.core.form_hints import Allowance, Choice, FieldHint, FormHints, FormSection
from sheets.core.items.counts import singular
from sheets.core.items.notation import take_outer_count
from sheets.core.items.supplies import Supply, supplies_in
from sheets.core.model import Model
from sheets.core.names import fold, match, nearest, quoted, unknown
from sheets.core.problems import FieldPath, Finding
from sheets.core.report import Report, Table
from sheets.core.rule_declarations import EntryWording, Origin, Rule
from sheets.core.rule_text.advice import Advice, advise, with_house_rules
from sheets.core.rule_text.house_changes import HouseChange, house_changes
from sheets.core.rule_text.rulings import Ruling, list_rulings, ruling
from sheets.core.saving.draft import Draft
from sheets.core.saving.form import Ticked, Typed
from sheets.core.system import Derived, Fight, Question, StatBlock, System
from sheets.core.values import (
    Count,
    Flag,
    Line,
    ListOf,
    MapOf,
    Name,
    Rating,
    SplitListOf,
    Text,
    Whole,
    between,
    choice,
    rules_in,
    split_list,
)
from sheets.core.working import MINUS, Term, Total, decimal, figure, percent, plural, signed

__all__ = [
    "MINUS",
    "Advice",
    "Allowance",
    "Block",
    "Boxes",
    "Card",
    "CardLook",
    "Change",
    "Character",
    "Choice",
    "Combatant",
    "Companion",
    "Count",
    "Densities",
    "Derived",
    "Distribution",
    "Draft",
    "Encounter",
    "EntryWording",
    "Evening",
    "FieldHint",
    "FieldPath",
    "Fight",
    "Figure",
    "Finding",
    "Flag",
    "Foe",
    "FormHints",
    "FormSection",
    "HouseChange",
    "Line",
    "ListOf",
    "MapOf",
    "Member",
    "Model",
    "Name",
    "NotAllowedError",
    "Origin",
    "Paragraph",
    "Question",
    "Rating",
    "Report",
    "Rows",
    "Rule",
    "Ruleset",
    "Ruling",
    "Side",
    "SplitListOf",
    "Stat",
    "StatBlock",
    "Step",
    "Strip",
    "Supply",
    "System",
    "Table",
    "Term",
    "Text",
    "Ticked",
    "Ticks",
    "Total",
    "Track",
    "Typed",
    "Unit",
    "Variables",
    "Whole",
    "advise",
    "between",
    "choice",
    "decimal",
    "described",
    "exact",
    "figure",
    "fold",
    "house_changes",
    "list_rulings",
    "match",
    "nearest",
    "percent",
    "plural",
    "quoted",
    "rules_in",
    "ruling",
    "signed",
    "singular",
    "split_list",
    "supplies_in",
    "take_outer_count",
    "unknown",
    "with_house_rules",
]
