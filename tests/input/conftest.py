import shutil

import pytest
from support import CASES
from typer.testing import CliRunner

from sheets.cli.app import app


@pytest.fixture
def here(tmp_path, monkeypatch):
    """The working folder, with the worked cases in it."""
    shutil.copytree(CASES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def run(here):
    def invoke(command, stdin=None):
        return CliRunner().invoke(app, command.split(), input=stdin, catch_exceptions=False)

    return invoke
