"""The signs that say, on a card, whose rule a clause is."""

from sheets.core.file_models import Ruleset

KEY = (("†", "our ruling"), ("‡", "house rule"))


def sign(rules: Ruleset, path: str, *others: str) -> str:
    """The sign for the rule at `path`, or for a house rule that touches it or the others."""
    return {"ruling": "†", "house": "‡"}.get(rules.origin_of(path, *others), "")
