import pytest
import yaml
from support import CASES, load

from sheets.load.rulesets import load_rules


@pytest.fixture(scope="session")
def rules():
    return load_rules("glorantha").rules


@pytest.fixture
def house(write):
    """Writes house rules and returns their path."""
    return lambda text: write("house.yaml", f"extends: glorantha\n{text}\n")


@pytest.fixture
def harmast_file(write):
    """Writes the case character, with each field in `changes` replaced or added."""

    def write_character(changes=""):
        changed = yaml.safe_load(changes) or {}
        fields = yaml.safe_load((CASES / "harmast.yaml").read_text())
        kept = {key: value for key, value in fields.items() if key not in changed}
        return write("hero.yaml", f"{changes}\n{yaml.safe_dump(kept, sort_keys=False)}")

    return write_character


@pytest.fixture
def harmast(harmast_file, house):
    """The case character's derived values, with changes to him and to the rules."""

    def derive(changes="", rules=""):
        one = load(harmast_file(changes), house(rules) if rules else None)
        return one.system.derive(one.character, one.rules)

    return derive
