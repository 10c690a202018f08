import gc
import os
import signal

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A run in the background ignores Ctrl-C, and the programs that tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    # Python's usual settings would search all the imported code for garbage many times a second.
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One cache of pages for the run, so that a page which several tests print is typeset once."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "pages"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SHEETS_CACHE_DIR", str(folder))
        patch.delenv("SHEETS_CACHE_MB", raising=False)
        yield folder


@pytest.fixture
def no_cache(monkeypatch):
    """For tests in which every page must really be typeset."""
    monkeypatch.setenv("SHEETS_CACHE_MB", "0")


@pytest.fixture
def write(tmp_path):
    """Writes a file under the test's own folder and returns its path."""

    def write_file(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write_file


@pytest.fixture
def no_bytecode(monkeypatch):
    """Under a limit on file size, Python would save a cut-off .pyc that breaks every later run."""
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
