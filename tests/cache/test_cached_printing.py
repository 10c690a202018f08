"""The cache changes how long printing takes, and nothing else."""

import hashlib
from concurrent.futures import Future

import pytest
from forms import changed, widgets
from packs import files_in

from sheets import api
from sheets.api import decks
from sheets.render import pages, workers
from sheets.render.cache.store import Cache
from sheets.render.job import Fault, Typeset

PLAIN = """system: glorantha
attributes: {str: 2, dex: 2, sta: 2, int: 2, wits: 2, per: 2, man: 2, app: 2, cha: 2}
"""
HARRO = PLAIN + "name: Harro\nrules: house.yaml\nportrait: face.svg\n"
HOUSE = "extends: glorantha\nname: Ours\n"
FACE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="{}"/></svg>'


@pytest.fixture(autouse=True)
def folder(tmp_path, write, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHEETS_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("SHEETS_CACHE_MB", raising=False)
    write("harro.yaml", HARRO)
    write("house.yaml", HOUSE)
    write("face.svg", FACE.format(4))
    write("ford.yaml", "encounter: Ford\nparty: [harro.yaml]\nfoes: [wolf]\n")


@pytest.fixture
def jobs(monkeypatch):
    """Lists what goes to the workers. In place of a PDF, each gives a hash of all it was sent."""
    sent = []

    def submit(pool, job):
        sent.append(job)
        portrait = job.portrait.read_bytes() if job.portrait else b""
        mark = hashlib.sha256(ascii(job).encode() + portrait).hexdigest().encode()
        faults = (Fault("text", "is cut off", "Toolong", warning=True),) * ("Toolong" in job.html)
        future = Future()
        future.set_result(Typeset(mark + b"\nstartxref\n0\n%%EOF\n", 1, job.html, faults))
        return future

    monkeypatch.setattr(workers.Pool, "submit", submit)
    return sent


def made(command, subject, **options):
    result = command(subject, **options)
    [path] = result.written
    return path.name, path.read_bytes(), [str(problem) for problem in result.problems]


def uncached(*arguments, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHEETS_CACHE_MB", "0")
        return made(*arguments, **options)


@pytest.mark.parametrize(
    ("command", "subject", "ways"),
    [
        (api.character, "harro.yaml", [{"data": False}, {"paper": "letter"}, {"fillable": True}]),
        (api.blank, "house.yaml", [{"large_print": True}]),
        (api.reference, "house.yaml", [{"layout": "handout"}]),
        (api.fight, "ford.yaml", [{"colour": True}]),
        (api.party, "harro.yaml", [{"title": "Harro"}]),
        (api.cards, "harro.yaml", [{"copies": 2}, {"colour": True}, {"size": "tarot"}]),
    ],
)
def test_each_way_of_printing_is_made_once(command, subject, ways, jobs, monkeypatch):
    ways = [{"paper": "a4"} | way for way in ({}, *ways)]
    first = [made(command, subject, **way) for way in ways]
    assert len({pdf for _, pdf, _ in first}) == len(ways)
    monkeypatch.delattr(decks, "drawn")
    monkeypatch.delattr(pages, "job_for")
    monkeypatch.delattr("sheets.api.printing.data_of")
    assert [made(command, subject, **way) for way in ways] == first


def test_a_sheet_follows_every_file_that_goes_into_it(write, jobs):
    sheet = "{{ character }} {{ rules.name }} {% include '.motto.yaml' %}"
    write("style/glorantha/sheet.html", sheet)
    write("style/.motto.yaml", "Onward")
    seen = [made(api.character, "harro.yaml", templates="style", colour=True)]
    for name, text in (
        ("harro.yaml", HARRO.replace("Harro", "Harra")),
        ("face.svg", FACE.format(3)),
        ("house.yaml", HOUSE.replace("Ours", "Theirs")),
        ("house.yaml", HOUSE + "colour: '#004400'"),
        ("house.yaml", HOUSE + "color: '#004400'"),  # only the attached data shows the spelling
        ("style/glorantha/sheet.html", sheet + "!"),
        ("style/.motto.yaml", "Homeward"),
        ("style/glorantha/sheet.css", "p { margin: 0 }"),
    ):
        write(name, text)
        seen.append(made(api.character, "harro.yaml", templates="style", colour=True))
    assert len({pdf for _, pdf, _ in seen}) == len(seen)
    assert [problems for _, _, problems in seen] == [[]] * len(seen)


def test_only_the_changed_one_of_many_is_made_and_the_order_is_kept(write, jobs):
    names = ("anna", "bevis", "corin")
    files = [write(f"{name}.yaml", f"system: glorantha\nname: {name}") for name in names]
    before = [path.read_bytes() for path in api.character(files).written]
    write("bevis.yaml", "system: glorantha\nname: Bevis the Bold")
    written = api.character(files).written
    assert len(jobs) == 4
    assert tuple(path.stem for path in written) == names
    assert [path.read_bytes() in before for path in written] == [True, False, True]


def test_a_warning_is_given_again_at_its_new_line(write, jobs):
    write("harro.yaml", HARRO + "notes: Toolong")
    assert made(api.character, "harro.yaml")[2] == ["harro.yaml:6: warning: notes: is cut off"]
    write("harro.yaml", "# Moved down\n" + HARRO + "notes: Toolong")
    assert made(api.character, "harro.yaml")[2] == ["harro.yaml:7: warning: notes: is cut off"]
    assert not api.character("harro.yaml", strict=True).written
    assert len(jobs) == 1


def test_a_portrait_that_is_saved_during_a_run_spoils_no_later_one(write, jobs, monkeypatch):
    submit = workers.Pool.submit
    with monkeypatch.context() as patch:
        patch.setattr(
            workers.Pool, "submit", lambda *job: write("face.svg", FACE.format(1)) and submit(*job)
        )
        api.character("harro.yaml")
    write("face.svg", FACE.format(4))
    assert made(api.character, "harro.yaml") == uncached(api.character, "harro.yaml")


def test_a_deck_that_lacks_a_faulty_card_is_not_kept(write):
    write("odd.yaml", PLAIN + "name: Odd \U000f0000")
    first, second = (made(api.cards, ["harro.yaml", "odd.yaml"]) for _ in range(2))
    assert first == second and "no font has" in first[2][0]


@pytest.mark.parametrize(
    ("name", "value"), [("SHEETS_CACHE_DIR", "harro.yaml/cache"), ("SHEETS_CACHE_MB", "plenty")]
)
def test_an_unusable_cache_goes_unmentioned(name, value, jobs, monkeypatch):
    monkeypatch.setenv(name, value)
    for command in (api.character, api.cards):
        assert made(command, "harro.yaml", strict=True)[2] == []


def test_nothing_is_cached_in_memory_or_with_a_limit_of_0_unless_a_folder_is_given(tmp_path, jobs):
    before = files_in(tmp_path)
    for command in (api.character, api.cards):
        assert command("harro.yaml", api.InMemory()).content
    assert files_in(tmp_path) == before
    uncached(api.character, "harro.yaml")
    for _ in range(2):
        api.character("harro.yaml", api.InMemory(), cache_folder="own")
    assert len(jobs) == 3
    assert not Cache().folder.exists()


def test_a_real_sheet_from_the_cache_is_the_same_and_replaces_no_filled_form(tmp_path):
    name, pdf, _ = made(api.character, "harro.yaml", fillable=True)
    assert made(api.character, "harro.yaml", fillable=True) == (name, pdf, [])
    path = tmp_path / "output" / name

    def type_in(opened):
        next(one for _, _, one in widgets(opened) if one.get("/FT") == "/Tx").V = "Typed"

    path.write_bytes(typed := changed(pdf, type_in))
    [problem] = api.character("harro.yaml", fillable=True).problems
    assert "has been filled in" in problem.message and path.read_bytes() == typed
