"""Loading, for tests."""

from pathlib import Path

from sheets.load.loader import Loader

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
KINDS = ("character", "encounter", "ruleset")


def load(path, rules=None):
    """The one thing that a valid file holds."""
    batch = Loader(rules).load([Path(path)], KINDS)
    errors = [str(problem) for problem in batch.problems if not problem.warning]
    assert errors == [], errors
    [item] = batch.items
    return item


def problems_of(path, rules=None):
    return Loader(rules).load([Path(path)], KINDS).problems
