"""Loading from text and mappings, and printing to bytes, with no file involved."""

import io
import json

import pikepdf
import pytest
import yaml
from PIL import Image
from printed import text_of
from support import CASES, ROOT

from sheets import api
from sheets.load.memory_files import memory_path

BRENNA, FORD = ((CASES / f"{name}.yaml").read_text("utf-8") for name in ("brenna", "ford"))
BESIDE = {path.name: path.read_bytes() for path in CASES.glob("*.yaml")}
ALDO = {"system": "what-price-glory", "name": "Aldo", "class": "fighter", "hp": 7}
ALDO["abilities"] = dict.fromkeys(("str", "int", "wis", "con", "dex", "cha"), 10)


@pytest.fixture(autouse=True)
def nothing_is_written(tmp_path_factory, monkeypatch):
    monkeypatch.chdir(folder := tmp_path_factory.mktemp("here"))
    yield
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(
    "given", [api.Source(BRENNA), api.Source(BRENNA.encode("utf-16")), yaml.safe_load(BRENNA)]
)
def test_text_bytes_and_a_mapping_load_as_the_file_does(given):
    [one] = api.load(given)
    assert isinstance(one, api.LoadedCharacter)
    assert [one] == api.load(CASES / "brenna.yaml")


def test_a_pdf_in_memory_is_the_one_on_disk(tmp_path):
    [path] = api.character(CASES / "brenna.yaml", tmp_path).written
    result = api.character(api.load(api.Source(BRENNA, "brenna.yaml")), api.InMemory(), png=True)
    assert list(result.contents) == ["brenna.pdf", "brenna.page-1.png", "brenna.page-2.png"]
    assert (result.written, result.contents["brenna.pdf"]) == ([], path.read_bytes())


@pytest.mark.parametrize(
    ("make", "wanted"),
    [
        (lambda out: api.character([ALDO, api.Source(BRENNA)], out), "Aldo.*Brenna"),
        (lambda out: api.fight(api.Source(FORD, beside=BESIDE), out), "Cuthbert"),
        (lambda out: api.cards(api.Source(FORD, beside=CASES), out), "Cuthbert"),
        (lambda out: api.party([ALDO], out), "Aldo"),
        (lambda out: api.blank({"extends": "glorantha", "name": "Ours"}, out), "Ours"),
    ],
)
def test_each_kind_of_page(make, wanted):
    text = text_of(make(api.InMemory("all.pdf")).content)
    assert all(word in text for word in wanted.split(".*"))


def test_rules_may_be_text_a_mapping_a_neighbour_or_already_loaded():
    house = BESIDE["house-rules.yaml"]
    own = api.Source(BRENNA + "rules: ours/house.yaml\n", beside={"ours/house.yaml": house})
    answers = [api.show(own)] + [
        api.show(api.Source(BRENNA), rules=rules)
        for rules in (api.Source(house), yaml.safe_load(house), *api.load(api.Source(house)))
    ]
    assert [answer.reports[0].data["derived"]["rest_per_turn"] for answer in answers] == [10] * 4


def test_files_of_one_name_beside_two_sources_stay_apart():
    rules = [{"r.yaml": {"extends": "wpg", "name": name}} for name in ("One", "Two")]
    sources = [api.Source(ALDO | {"rules": "r.yaml"}, beside=beside) for beside in rules]
    assert [one.rules.name for one in api.load(sources)] == ["One", "Two"]


def test_none_removes_a_rule_as_null_does():
    [house] = api.load({"extends": "wpg", "bestiary": {"orc": None}})
    assert "orc" not in house.rules.bestiary and "goblin" in house.rules.bestiary


def test_a_portrait_in_memory_is_printed():
    Image.new("RGB", (40, 50), "grey").save(picture := io.BytesIO(), "PNG")
    source = api.Source(ALDO | {"portrait": "me.png"}, beside={"me.png": picture.getvalue()})
    with pikepdf.open(io.BytesIO(api.character(source, api.InMemory()).content)) as pdf:
        streams = [o for o in pdf.objects if isinstance(o, pikepdf.Stream)]
        sizes = [(stream.Width, stream.Height) for stream in streams if "/Width" in stream]
    assert sizes == [(40, 50)]


@pytest.mark.parametrize("field", ["rules", "portrait"])
def test_a_source_with_no_folder_reads_nothing_from_disk(field):
    [problem] = api.check(ALDO | {field: str(CASES / "house-rules.yaml")}).problems
    assert (problem.path, problem.warning) == ((field,), False)


def test_a_pack_from_text(shared_cache):
    folder = ROOT / "data"
    files = {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*")}
    event = api.Source(files["events/small.yaml"], "events/small.yaml", files)
    result = api.pack(event, api.InMemory(), cache_folder=shared_cache)
    assert result.problems == []
    assert json.loads(result.contents["manifest.json"])
    assert sum(name.endswith(".pdf") for name in result.contents) == 5


def test_an_event_may_name_a_folder_in_memory():
    event = "event: E\nsystem: wpg\ncharacters: party\ntables: [{seats: [{character: Aldo}]}]"
    assert api.check(api.Source(event, beside={"party/a.yaml": ALDO})).problems == []


def test_a_folder_in_memory_may_hold_only_folders():
    top = memory_path("", {"a/b/c.yaml": b"", "a/b/d.yaml": b"", "e.yaml": b""})
    assert [path.name for path in top.iterdir()] == ["a", "e.yaml"]
    assert [(top / name).is_dir() for name in ("a", "a/b", "e.yaml")] == [True, True, False]


def test_importing_and_generating():
    roster = api.Source(
        "Name,Class,HP,STR,INT,WIS,CON,DEX,CHA\nAldo,Fighter,7" + ",10" * 6, "roster.csv"
    )
    imported = api.import_characters(roster, api.InMemory(), system="wpg").contents
    assert api.load(api.Source(imported["aldo.yaml"])) == api.load(ALDO)
    made = api.generate("glorantha", api.InMemory("party.yaml"), party=3).content
    assert len(api.load(api.Source(made))) == 3


def test_faults_in_a_mapping_have_a_path_and_stop_the_bytes():
    looped = dict(ALDO)
    looped["gear"] = [looped]
    assert "nested" in api.check(looped).problems[0].message
    result = api.character(
        [ALDO, ALDO | {"abilities": ALDO["abilities"] | {"str": "x"}}], api.InMemory()
    )
    [problem] = result.problems
    assert (problem.place.file, problem.line, problem.path) == (
        "untitled-2.yaml",
        None,
        ("abilities", "str"),
    )
    with pytest.raises(api.SheetsError):
        _ = result.content


def test_what_is_loaded_keeps_its_kind_and_its_rules():
    loaded = api.load(ALDO)
    assert "cannot be used here" in api.fight(loaded, api.InMemory()).problems[0].message
    assert "other rules" in api.show(loaded, rules=CASES / "house-rules.yaml").problems[0].message
