"""The paper when none is named. What Windows and macOS answer is simulated, as they document it."""

import ctypes
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from sheets.api.outputs import paper_for


@pytest.fixture
def paper(monkeypatch):
    def on(system, **variables):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            for name in ("LC_ALL", "LC_PAPER", "LANG"):
                patch.setenv(name, variables.get(name, ""))
            return paper_for(None)

    return on


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "es_MX.UTF-8"}, "letter"),
        ({"LANG": "ca_ES.UTF-8@valencia"}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LC_ALL": "fr_CA", "LC_PAPER": "de_DE.UTF-8"}, "letter"),
    ],
)
def test_linux_goes_by_the_locale(paper, variables, expected):
    assert paper("linux", **variables) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have a region")
def test_no_locale_at_all_is_not_taken_for_america():
    bare = {name: value for name, value in os.environ.items() if name[:3] not in ("LC_", "LAN")}
    code = "from sheets.api.outputs import paper_for; print(paper_for(None))"
    assert subprocess.check_output([sys.executable, "-c", code], env=bare, text=True) == "a4\n"


@pytest.mark.parametrize(
    ("size", "language", "expected"),
    [("1", "", "letter"), ("5", "", "letter"), ("9", "en_US", "a4"), ("", "en_US", "letter")],
)
def test_windows_is_asked_for_its_paper(paper, monkeypatch, size, language, expected):
    def get_locale_info(locale, kind, buffer, length):
        assert (locale, kind, length) == (None, 0x100A, len(buffer))
        buffer.value = size
        return len(size) + 1 if size else 0

    windll = SimpleNamespace(kernel32=SimpleNamespace(GetLocaleInfoEx=get_locale_info))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    assert paper("win32", LANG=language) == expected
    assert paper("win32", LC_PAPER="en_GB") == "a4"


@pytest.mark.parametrize(
    ("region", "expected"),
    [
        ("en_DE", "a4"),
        ("en_US@rg=dezzzz", "a4"),
        ("en_GB@rg=cazzzz", "letter"),
        ("zh-Hans_US", "letter"),
        ("", "letter"),
        (None, "letter"),
    ],
)
def test_a_macs_region_comes_before_its_terminals_language(
    paper, write, tmp_path, monkeypatch, region, expected
):
    if region is not None:
        script = f'#!/bin/sh\n[ "$*" = "read -g AppleLocale" ] && echo "{region}"\n'
        write("defaults", script).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert paper("darwin", LANG="en_US.UTF-8") == expected
