"""The part of a ruleset that holds for every monster."""

from sheets.core.model import Model


class MonsterRules(Model):
    pass
