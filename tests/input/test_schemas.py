import json

import pytest
import yaml
from jsonschema import Draft7Validator
from support import CASES, ROOT, load

from sheets import api
from sheets.load.documents import kind_of, read_documents

SYSTEMS = ("what-price-glory", "glorantha")
SHIPPED = [
    path
    for path in sorted((ROOT / "data").rglob("*.yaml")) + sorted(CASES.glob("*.yaml"))
    if path.parent.name not in ("starters", "rules")
]


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    written = api.schema(output=tmp_path_factory.mktemp("schemas")).written
    schemas = {path.name.removesuffix(".schema.json"): path for path in written}
    return lambda name, text: faults_in(text, schemas[name])


def faults_in(text, schema):
    validator = Draft7Validator(json.loads(schema.read_bytes()))
    # As editors do, with every key as text.
    documents = json.loads(json.dumps(list(yaml.safe_load_all(text)), default=str))
    return [error.message[:200] for one in documents for error in validator.iter_errors(one)]


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_shipped_files_are_valid(faults, path):
    node = read_documents(path)[0][0]
    kind = kind_of(node)
    name = kind if kind == "event" else f"{load(path).system.name}.{kind}"
    assert faults(name, path.read_bytes()) == []


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("kind", ["character", "ruleset", "encounter", "event"])
def test_a_starter_loads_and_points_at_a_local_schema_that_takes_it(run, here, system, kind):
    assert run(f"new {system} game/start.yaml --kind {kind}").exit_code == 0
    text = (here / "game" / "start.yaml").read_text(encoding="utf-8")
    pointer = text.split("\n")[0].removeprefix("# yaml-language-server: $schema=")
    assert pointer.startswith("schemas/")
    Draft7Validator.check_schema(json.loads((here / "game" / pointer).read_bytes()))
    assert faults_in(text, here / "game" / pointer) == []
    assert "SYSTEM" not in text
    assert api.check("game").ok


@pytest.mark.parametrize("system", SYSTEMS)
def test_generated_characters_are_valid(faults, tmp_path, system):
    [path] = api.generate(system, tmp_path / "party.yaml", party=8, level=6).written
    assert faults(f"{system}.character", path.read_bytes()) == []


@pytest.mark.parametrize(
    ("kind", "text", "valid"),
    [
        ("character", "{Name: 007, CLASS: Cleric, Hit Points: 3, Armor: plate, player: }", True),
        ("character", "{name: A, class: Cleric, hit_points: '1,000', weapons: mace}", True),
        ("character", "{name: A, class: Cleric, hit_ponts: 3}", False),
        ("character", "{name: A, class: Cleric, hit_points: lots}", False),
        ("character", "{class: Cleric}", False),
        ("ruleset", "{extends: wpg, weapons: {pike: null, sword: {weight: 3}}}", True),
        ("ruleset", "{extends: wpg, packets: {initiatve: false}}", False),
        ("encounter", "{encounter: A, foes: [2 orcs, {monster: orc, move: 3}]}", True),
        ("encounter", "{encounter: A, foes: [{monster: orc, cuont: 3}]}", False),
    ],
)
def test_schemas_take_loose_spelling_and_catch_slips(faults, kind, text, valid):
    assert (faults(f"what-price-glory.{kind}", text) == []) == valid
