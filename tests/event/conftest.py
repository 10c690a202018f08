import shutil

import pytest
from packs import Site, write_event
from signup_sheets import Convention

from sheets import api
from sheets.event.seating import character_choice


@pytest.fixture(scope="session")
def first(tmp_path_factory):
    """The test event, packed once by two workers. Tests only read this."""
    site = Site(tmp_path_factory.mktemp("first"))
    write_event(site.folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHEETS_CACHE_DIR", str(site.cache))
        site.result = api.pack(site.event, site.output, per_table=True, per_seat=True, jobs=2)
    assert site.result.ok, site.result.problems
    return site


@pytest.fixture
def site(first, tmp_path, monkeypatch):
    """A copy of that event, its pack and its warm cache, to change."""
    copy = Site(tmp_path / "site")
    shutil.copytree(first.folder, copy.folder)
    monkeypatch.setenv("SHEETS_CACHE_DIR", str(copy.cache))
    return copy


@pytest.fixture(scope="session")
def _generated():
    return {}


@pytest.fixture
def generated_once(_generated, monkeypatch):
    """For tests that read one event many times, and do not look at its generated characters."""
    generate = character_choice.generate_characters

    def remembered(rules, *asked, party):
        key = (rules.system.name, rules.rules.fingerprint, *asked, party)
        if key not in _generated:
            _generated[key] = generate(rules, *asked, party=party)
        return list(_generated[key])

    monkeypatch.setattr(character_choice, "generate_characters", remembered)


@pytest.fixture
def con(tmp_path, generated_once):
    """An event of three tables, to give sign-ups to."""
    return Convention(tmp_path)
