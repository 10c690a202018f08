"""A system from another package needs no change to `sheets/`."""

import json
import os
import subprocess
import sys

from forms import filled
from printed import text_of
from support import ROOT


def test_an_entry_point_gives_a_sheet_a_card_and_a_reference(write, tmp_path):
    write("pip.yaml", "system: tiny\nname: Pip\ngrit: 3\nrules: house.yaml\n")
    write("house.yaml", "extends: tiny\nbase guard: 20\n")
    folders = [str(ROOT / "tests" / "third_system"), *sys.path]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(folders)}

    def sheets(*words):
        command = [sys.executable, "-m", "sheets", *words]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True).strip()

    assert json.loads(sheets("show", "pip.yaml", "--json"))["derived"] == {"guard": 23}
    assert "base 20 + Grit 3" in text_of(tmp_path / sheets("character", "pip.yaml"))
    assert "23" in text_of(tmp_path / sheets("cards", "pip.yaml"))
    reference = text_of(tmp_path / sheets("reference", "house.yaml"))
    assert "Guard is 20 + Grit.‡" in reference
    assert "Guard before Grit: 20, was 10." in reference


def test_import_shows_what_it_made_of_a_plug_in_s_character(write, tmp_path):
    write("pip.yaml", "system: tiny\nname: Pip\ngrit: 3\n")
    folders = [str(ROOT / "tests" / "third_system"), *sys.path]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(folders)}
    command = [sys.executable, "-m", "sheets", "import", "pip.yaml"]
    done = subprocess.run(
        command, cwd=tmp_path, env=environment, text=True, capture_output=True, check=True
    )
    assert "guard 13" in done.stderr
    assert ["Grit", "3"] in [line.split() for line in done.stderr.splitlines()]


def test_a_plug_in_s_sheet_is_a_save_file_too(write, tmp_path):
    write("pip.yaml", "system: tiny\nname: Pip\ngrit: 3\nrules: house.yaml\n")
    write("house.yaml", "extends: tiny\nbase guard: 20\n")
    folders = [str(ROOT / "tests" / "third_system"), *sys.path]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(folders)}

    def sheets(*words):
        command = [sys.executable, "-m", "sheets", *words]
        options = {"cwd": tmp_path, "env": environment, "text": True, "capture_output": True}
        return subprocess.run(command, check=True, **options)

    pdf = tmp_path / sheets("character", "pip.yaml", "--fillable").stdout.strip()
    pdf.write_bytes(filled(pdf.read_bytes(), {"Notes 1": "Lost a boot", "Guard 1": True}))
    told = sheets("import", pdf, "-o", "back").stderr
    assert "guard 23" in told
    assert "Guard went from 0 to 1 ticks" in told
    assert "notes: Lost a boot" in (tmp_path / "back" / "pip.yaml").read_text()
