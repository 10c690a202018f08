import pytest
import yaml
from support import load, problems_of

from sheets.load.rulesets import load_rules

PLAIN = {
    "system": "what-price-glory",
    "name": "Test",
    "class": "Fighting-Man",
    "abilities": dict.fromkeys(("str", "int", "wis", "con", "dex", "cha"), 10),
}


@pytest.fixture
def rules():
    return load_rules("what-price-glory").rules


@pytest.fixture
def house(write):
    """Writes house rules and returns their path."""
    return lambda text: write("house.yaml", f"extends: what-price-glory\n{text}\n")


@pytest.fixture
def character_file(write):
    """A plain Fighting-Man with these lines of YAML. `without` drops fields of the plain one."""

    def make(text="", without=(), **scores):
        fields = PLAIN | {"abilities": PLAIN["abilities"] | scores}
        given = {line.partition(":")[0] for line in text.splitlines()} | set(without)
        kept = {key: value for key, value in fields.items() if key not in given}
        return write("character.yaml", f"{text}\n{yaml.safe_dump(kept)}")

    return make


@pytest.fixture
def derive(character_file, house):
    def make(text="", rules=None, without=(), **scores):
        loaded = load(character_file(text, without, **scores), rules and house(rules))
        return loaded.system.derive(loaded.character, loaded.rules)

    return make


@pytest.fixture
def problems(character_file):
    return lambda text, **more: problems_of(character_file(text, **more))


@pytest.fixture
def said(character_file, house):
    """Each problem of a character under these house rules, as one line with its field."""

    def make(text="", rules=None, **scores):
        found = problems_of(character_file(text, **scores), rules and house(rules))
        return [f"{'warning' if p.warning else 'error'} {p.field}: {p.message}" for p in found]

    return make
