import shutil

import pytest
from support import CASES


@pytest.fixture
def party(tmp_path, monkeypatch):
    """The campaign's cases, in a folder of the test's own, which is the working folder."""
    shutil.copytree(CASES / "campaign", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path
