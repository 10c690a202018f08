"""The wheel, used from outside the checkout."""

import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from editing import Editor
from printed import page_texts
from support import ROOT


@pytest.fixture(autouse=True)
def without_the_checkout(monkeypatch, no_cache):
    monkeypatch.delenv("PYTHONPATH", raising=False)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A new environment's programs. It borrows our dependencies, so that no network is needed."""
    folder = tmp_path_factory.mktemp("installed")
    # This builds the source archive first and the wheel from that, so both are tried.
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    venv.create(folder / "env")
    paths = sysconfig.get_paths(vars={"base": folder / "env", "platbase": folder / "env"})
    python = Path(paths["scripts"], "python")
    install = ["--python", python, "install", "--no-deps", "--no-index", *folder.glob("*.whl")]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    # A folder named in a .pth file has its own .pth files ignored, so the checkout stays hidden.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return python.parent


def test_the_package_and_its_data_come_from_the_wheel(installed, tmp_path):
    where = "from sheets.core.resources import DATA; print(DATA)"
    data = subprocess.check_output([installed / "python", "-c", where], cwd=tmp_path, text=True)
    assert Path(data.strip()).is_relative_to(installed.parent)


@pytest.mark.parametrize("system", ["what-price-glory", "glorantha"])
def test_new_then_character(installed, tmp_path, system):
    for words in (("new", system, "hero.yaml"), ("character", "hero.yaml", "--strict")):
        subprocess.run([installed / "sheets", *words], cwd=tmp_path, check=True)
    assert len(page_texts(tmp_path / "output" / "hero.pdf")) == 2


def test_the_editor(installed, tmp_path):
    with Editor(tmp_path / "party", command=[installed / "sheets"]) as editor:
        screen = editor.post("new-character/example", example="glorantha/korlmar")["go"]
        named = re.findall(r'"(static/[^"]+)"', editor.client.get(screen).text)
        assert len(named) > 5
        for path in (*named, "static/js/form.js", "fonts/FiraSans-Regular.ttf"):
            assert editor.client.get(path).status_code == 200
        editor.tab("korlmar.yaml").change(["player"], "Al Fresco")
        assert "Al Fresco" in page_texts(editor.client.get("pdf?file=korlmar.yaml").content)[0]
