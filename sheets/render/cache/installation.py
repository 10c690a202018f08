"""Hashes what is installed: the program, plug-ins, libraries and fonts."""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import sheets
from sheets.core.system import AnySystem
from sheets.render.cache.digests import digest, file_state, files_under
from sheets.render.fonts import font_folders

_FONT_SETTINGS = ("FONTCONFIG_FILE", "FONTCONFIG_PATH", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
_PRINTED = (".pdf", ".png")
_first_seen: dict[object, str] = {}


def installation() -> str:
    return digest(sheets.__version__, _source(sheets.__name__), _libraries(), _system_fonts())


def plug_in(system: AnySystem) -> str:
    """Hashes the code of a system that is not our own."""
    classes = (type(system), system.character_model, system.ruleset_model, system.foe_model)
    bases = (base for one in classes if one for base in one.__mro__)
    packages = {base.__module__.partition(".")[0] for base in bases}
    packages -= {sheets.__name__, "pydantic", *sys.stdlib_module_names}
    return digest(system.name, [_source(package) for package in sorted(packages)])


def with_first_seen(subject: object, state: str) -> str:
    """Adds the state that this process first saw, since it may go on using files that it has read.

    What it makes after they change is then never taken for the work of a fresh process.
    """
    return _first_seen.setdefault(subject, state) + state


@cache  # a process runs the code that it started with
def _source(name: str) -> str:
    """Hashes a package's code and data, since an editable install changes under one version."""
    module = sys.modules.get(name)
    if folders := getattr(module, "__path__", None):
        files = [file for folder in folders for file in files_under(folder)]
        return digest([file for file in files if not file[0].endswith(_PRINTED)])
    if file := getattr(module, "__file__", None):  # a lone module may import those beside it
        return digest(
            [(one.name, file_state(one)) for one in sorted(Path(file).parent.glob("*.py"))]
        )
    return os.urandom(16).hex()  # code that is in no file


@cache
def _libraries() -> list[object]:
    """Lists every installed package by its folder's name, which has its version."""
    from sheets.render import pango  # ctypes is slow to import

    packages: set[str] = set()
    for folder in sys.path:
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208
            packages.update(name for name in names if name.endswith((".dist-info", ".egg-info")))
    return [sys.version, sorted(packages), pango.versions()]


def _system_fonts() -> str:
    """Hashes the system's fonts, which print what ours lack and which a template may name."""
    settings = [os.environ.get(name, "") for name in _FONT_SETTINGS]
    own, folder, data, config = settings
    folders = [*font_folders(), Path("/etc/fonts")]
    folders += (Path(*path) for path in ((folder,), (data, "fonts")) if path[0])
    folders.append(Path(config or os.path.expanduser("~/.config"), "fontconfig"))  # noqa: PTH111
    state = digest(settings, own and file_state(Path(own)), [files_under(one) for one in folders])
    return with_first_seen((own, *folders), state)
