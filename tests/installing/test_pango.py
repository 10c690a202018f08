"""Finding Pango. Windows and macOS are simulated, so these tests do not prove that it runs there.

WeasyPrint's loading code, cffi's search and each system's `find_library` from Python's source all
really run. The libraries are empty files, and the system's loader is `Loader` below.
"""

import ast
import ctypes.util
import os
import platform
import runpy
import subprocess
import sys
from contextlib import nullcontext
from ctypes.macholib import dyld
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import Mock

import cffi.api
import pytest
from support import CASES

from sheets.render import pango

pytestmark = pytest.mark.filterwarnings("ignore:HarfBuzz-Subset")

ROOT = Path(__file__).parents[2]
NAMES = ("gobject-2.0", "pango-1.0", "harfbuzz", "fontconfig", "pangoft2-1.0")
NUMBERED = [(name, int(name == "fontconfig")) for name in NAMES]
MSYS2 = [f"lib{name}-{number}.dll" for name, number in NUMBERED]
CONDA_WINDOWS = [file[3:].replace("harfbuzz-0", "harfbuzz") for file in MSYS2]
CONDA_MAC = [f"lib{name}.{number}.dylib" for name, number in NUMBERED]
HOMEBREW = CONDA_MAC + [f"lib{name}.dylib" for name in NAMES]


class Loader:
    """Opens a full path, or an exact file name in a folder given to `os.add_dll_directory`."""

    def __init__(self):
        self.folders = []

    def load_library(self, name, flags):
        for file in (Path(name), *(Path(folder, name) for folder in self.folders)):
            if file.is_absolute() and file.is_file():
                return Mock(folder=file.parent)
        raise OSError(f"cannot load {name}")


def find_library_of(system):
    tree = ast.parse(Path(ctypes.util.__file__).read_text())
    found = [n for n in ast.walk(tree) if getattr(n, "name", "") == "find_library"]
    found = sorted((n for n in found if isinstance(n, ast.FunctionDef)), key=lambda n: n.lineno)
    names = {"os": os, "_dyld_find": dyld.dyld_find}
    exec(ast.unparse(found[("win32", "darwin").index(system)]), names)
    return names["find_library"]


@pytest.fixture
def computer(tmp_path, monkeypatch):
    source = Path(find_spec("weasyprint").origin).parent / "text/ffi.py"
    cffi.FFI()  # imports its backend while this is still the real system
    monkeypatch.setattr(os, "environ", {"PATH": ""})
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path / "python"))
    monkeypatch.setattr(dyld, "DEFAULT_LIBRARY_FALLBACK", [str(tmp_path / "usr/local/lib")])
    windows = [str(tmp_path / name.replace("\\", "/")[3:]) for name in pango._WINDOWS_FOLDERS]
    mac = {cpu: [f"{tmp_path}{f}" for f in folders] for cpu, folders in pango._MAC_FOLDERS.items()}
    monkeypatch.setattr(pango, "_WINDOWS_FOLDERS", windows)
    monkeypatch.setattr(pango, "_MAC_FOLDERS", mac)

    class Computer:
        def has(self, folder, files):
            (tmp_path / folder).mkdir(parents=True)
            for file in files:
                (tmp_path / folder / file).touch()
            return tmp_path / folder

        def loads_from(self, system, search=pango.library_search, processor="arm64"):
            """The folders from which WeasyPrint takes its libraries."""
            loader = self.loader = Loader()
            with monkeypatch.context() as patch:
                patch.setattr(ctypes.util, "find_library", find_library_of(system))
                patch.setattr(sys, "platform", system)
                patch.setattr(platform, "machine", lambda: processor)
                if system == "win32":
                    patch.setattr(os, "add_dll_directory", loader.folders.append, raising=False)
                patch.setattr(cffi.FFI, "cdef", Mock())
                opening = cffi.api._load_backend_lib
                patch.setattr(cffi.FFI, "dlopen", lambda _, *asked: opening(loader, *asked))
                with search():
                    loaded = runpy.run_path(str(source))
            return {loaded[name.partition("-")[0]].folder for name in NAMES}

    return Computer()


def test_any_python_on_a_mac_finds_homebrews_pango(computer):
    homebrew = computer.has("opt/homebrew/lib", HOMEBREW)
    with pytest.raises(OSError, match="gobject"):
        computer.loads_from("darwin", nullcontext)
    assert computer.loads_from("darwin") == {homebrew}


def test_a_mac_with_two_homebrews_uses_the_one_for_its_python(computer):
    apple, intel = (computer.has(f, HOMEBREW) for f in ("opt/homebrew/lib", "usr/local/lib"))
    assert computer.loads_from("darwin", processor="arm64") == {apple}
    assert computer.loads_from("darwin", processor="x86_64") == {intel}


def test_on_a_mac_conda_comes_first_then_a_named_folder(computer):
    computer.has("opt/homebrew/lib", HOMEBREW)
    named = computer.has("elsewhere", HOMEBREW)
    os.environ["DYLD_FALLBACK_LIBRARY_PATH"] = f"/nowhere:{named}"
    conda = computer.has("python/lib", CONDA_MAC)
    assert computer.loads_from("darwin") == {named}
    computer.has("python/conda-meta", [])
    assert computer.loads_from("darwin") == {conda}


def test_conda_on_windows_is_not_mixed_with_another_programs_libraries(computer):
    computer.has("python/conda-meta", [])
    computer.has("msys64/ucrt64/bin", MSYS2)
    conda = computer.has("python/Library/bin", CONDA_WINDOWS)
    other = computer.has("Tesseract", MSYS2[:3])
    os.environ["PATH"] = os.pathsep.join(map(str, (conda, other)))
    assert computer.loads_from("win32", nullcontext) == {conda, other}
    assert computer.loads_from("win32") == {conda}
    assert computer.loader.folders == [str(conda)]
    os.environ = {"PATH": ""}  # noqa: B003 (as if not activated; the fixture restores it)
    assert computer.loads_from("win32") == {conda}


def test_on_windows_a_named_folder_comes_first_then_ucrt64_then_mingw64(computer):
    for folder in ("msys64/mingw64/bin", "msys64/ucrt64/bin"):
        newest = computer.has(folder, MSYS2)
        assert computer.loads_from("win32") == {newest}
        del os.environ["WEASYPRINT_DLL_DIRECTORIES"]
    named = computer.has("elsewhere", MSYS2)
    os.environ["WEASYPRINT_DLL_DIRECTORIES"] = f"/nowhere;{named}"
    assert computer.loads_from("win32") == {named}


@pytest.mark.parametrize(
    ("system", "line"),
    [
        ("linux", "sudo apt install libpango-1.0-0 libpangoft2-1.0-0"),
        ("darwin", "brew install pango"),
        ("darwin", "conda env create --file environment.yml"),
        ("win32", "pacman -S mingw-w64-ucrt-x86_64-pango"),
    ],
)
def test_each_system_is_given_its_own_lines_from_the_readme(monkeypatch, system, line):
    monkeypatch.setattr(sys, "platform", system)
    said = pango.explanation(OSError("no such library"))
    assert line in said and line in (ROOT / "README.md").read_text("utf-8")
    assert sum(word in said for word in ("apt install", "brew install", "pacman")) == 1


@pytest.mark.skipif(sys.platform != "linux" or pango.folder(), reason="needs Linux's own Pango")
@pytest.mark.usefixtures("no_cache")
def test_a_damaged_pango_is_reported_in_the_systems_own_words(write, tmp_path):
    damaged = write("lib/libpangoft2-1.0.so.0", "cut off")
    words = [sys.executable, "-m", "sheets", "character", CASES / "brenna.yaml", "-o", tmp_path]
    environment = os.environ | {"LD_LIBRARY_PATH": str(damaged.parent)}
    result = subprocess.run(words, env=environment, capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert f"{damaged}: file too short" in result.stderr


def test_the_versions_that_key_the_cache_are_those_that_weasyprint_loads():
    from weasyprint.text import ffi

    assert pango.versions()[0] == ffi.pango.pango_version()
