"""A spell as a ruleset gives it."""

from sheets.core.model import Model
from sheets.core.values import Line, Name, SplitListOf, Text
from sheets.systems.what_price_glory.model.notation import SpellLevel


class SpellRule(Model):
    level: SpellLevel
    classes: SplitListOf[Name] = ()
    range: Line = ""
    duration: Line = ""
    text: Text = ""
