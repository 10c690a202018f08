"""The script that installs system packages, run against stand-ins for the package managers."""

import os
import runpy
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
import yaml

from sheets.render import pango

ROOT = Path(__file__).parents[2]
SCRIPT = ROOT / "scripts/system_packages.py"
PANGO = "apt-get install -y -qq libpango-1.0-0 libpangoft2-1.0-0"


@pytest.fixture
def run(write, tmp_path, monkeypatch):
    """Gives the exit message and the commands run. Pango loads once something is installed."""
    log = write("log", "")

    def run_script(purpose, programs, user=0, has_pango=False):
        for name, ending in programs.items():
            write(f"bin/{name}", f'#!/bin/sh\necho "{name} $*" >> {log}\n{ending}').chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.setattr(os, "geteuid", lambda: user)
        monkeypatch.setattr(sys, "stdin", Mock(isatty=lambda: False))
        monkeypatch.setattr(sys, "path", sys.path[:])
        monkeypatch.setattr(sys, "argv", ["", purpose])
        monkeypatch.setattr(
            pango, "load_error", lambda: not (has_pango or "install" in log.read_text())
        )
        try:
            runpy.run_path(str(SCRIPT), run_name="__main__")
        except SystemExit as leaving:
            return leaving.code, log.read_text().splitlines()
        return None, log.read_text().splitlines()

    return run_script


def test_nothing_is_run_when_nothing_is_lacking(run):
    assert run("run", {"apt-get": ""}, has_pango=True) == (None, [])


def test_root_installs_what_the_program_needs_and_no_more(run):
    assert run("run", {"apt-get": ""}) == (None, ["apt-get update -qq", PANGO])


def test_the_tests_get_only_the_tools_that_they_lack(run):
    _, commands = run("test", {"apt-get": "", "make": "", "qpdf": ""}, has_pango=True)
    assert commands[-1].startswith("apt-get install -y -qq poppler-utils chromium")


def test_sudo_is_used_where_it_is_allowed(run):
    message, commands = run("run", {"apt-get": "", "sudo": ""}, user=1000)
    assert (message, commands[-1]) == (None, f"sudo {PANGO}")


@pytest.mark.parametrize("sudo", [{}, {"sudo": "exit 1"}])
def test_a_user_who_may_not_install_is_given_the_line(run, sudo):
    message, commands = run("run", {"apt-get": ""} | sudo, user=1000)
    assert message.splitlines()[-1] == f"  sudo apt-get update -qq && sudo {PANGO}"
    assert commands == ["sudo -n true"] * len(sudo)


def test_a_failed_install_stops_with_the_line(run):
    assert run("run", {"apt-get": "exit 100"})[0].endswith(PANGO)


@pytest.mark.parametrize(
    ("manager", "user", "command"),
    [("dnf", 0, "dnf install -y pango"), ("brew", 501, "brew install pango")],
)
def test_other_package_managers(run, manager, user, command):
    assert run("run", {manager: ""}, user) == (None, [command])


def test_an_unknown_system_is_told_what_it_lacks(run):
    assert run("run", {}) == ("Still lacking: Pango. See Install in README.md.", [])


def test_it_runs_before_pip_has_installed_anything():
    code = f"import runpy; print(runpy.run_path({str(SCRIPT)!r})['lacking']('run'))"
    assert "Pango" not in subprocess.check_output([sys.executable, "-IS", "-c", code], text=True)


@pytest.mark.parametrize(("target", "purpose"), [("demo", "run"), ("test", "test")])
def test_make_asks_for_system_packages_first(tmp_path, target, purpose):
    words = ["make", "--dry-run", "--no-print-directory", target, f"VENV={tmp_path}/new"]
    first = subprocess.check_output(words, cwd=ROOT, text=True).splitlines()[0]
    assert first.endswith(f"scripts/system_packages.py {purpose}")


def test_the_conda_environment_has_python_and_pango_from_conda_forge_alone():
    environment = yaml.safe_load((ROOT / "environment.yml").read_text())
    assert environment["channels"] == ["conda-forge", "nodefaults"]
    names = {str(entry).partition("=")[0] for entry in environment["dependencies"]}
    assert {"python", "pango"} <= names
