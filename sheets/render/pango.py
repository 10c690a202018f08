"""Finds Pango, the system library that sets the text, and explains why it does not load.

Only the standard library is used, so that `scripts/system_packages.py` can ask before pip has run.
"""

import ctypes
import ctypes.util
import os
import platform
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# What WeasyPrint needs, in the order in which it loads them, with each one's interface version.
_LIBRARIES = {"gobject-2.0": 0, "pango-1.0": 0, "harfbuzz": 0, "fontconfig": 1, "pangoft2-1.0": 0}
# Where WeasyPrint looks on Windows, in its order.
_WINDOWS_FOLDERS = (
    r"C:\msys64\ucrt64\bin",
    r"C:\msys64\mingw64\bin",
    r"C:\Program Files\GTK3-Runtime Win64\bin",
)
# Homebrew's folder for each processor, then that of MacPorts.
_MAC_FOLDERS = {
    "arm64": ("/opt/homebrew/lib", "/opt/local/lib"),
    "x86_64": ("/usr/local/lib", "/opt/local/lib"),
}
_CONDA = "In the sheets folder: conda env create --file environment.yml, then conda activate sheets"
_HOW_TO_INSTALL = {
    "linux": (
        "Debian, Ubuntu: sudo apt install libpango-1.0-0 libpangoft2-1.0-0",
        "Fedora: sudo dnf install pango",
    ),
    "darwin": (
        _CONDA,
        "Or with Homebrew: brew install pango",
        "If it is in an unusual folder, name that in DYLD_FALLBACK_LIBRARY_PATH",
    ),
    "win32": (
        _CONDA,
        "Or in the UCRT64 shell of MSYS2: pacman -S mingw-w64-ucrt-x86_64-pango",
        "If it is in an unusual folder, name that in WEASYPRINT_DLL_DIRECTORIES",
    ),
}


def folder() -> Path | None:
    """The first likely folder that holds Pango, or None to leave the search to the system."""
    return next((path for path in _likely_folders() if _file_in(path, "pango-1.0")), None)


@contextmanager
def library_search() -> Iterator[None]:
    """Makes WeasyPrint, if it is imported meanwhile, take all its libraries from Pango's folder.

    It tries several names for each, and cffi passes those that do not load to `find_library`. Left
    alone, that misses Homebrew's folder on macOS, takes any program's copy from PATH on Windows,
    and on Linux runs ldconfig, gcc and ld for each miss, though the right name comes next.
    """
    usual, home = ctypes.util.find_library, folder()
    if home and sys.platform == "win32":
        # Windows does not look beside a library for those that it needs in turn.
        os.environ["WEASYPRINT_DLL_DIRECTORIES"] = str(home)
    if home or sys.platform == "linux":
        ctypes.util.find_library = lambda name: _file_in(home, name) if home else None
    try:
        yield
    finally:
        ctypes.util.find_library = usual


def load_error() -> OSError | None:
    """The system's own reason why one of the libraries does not load, or None if all do."""
    try:
        for name in _LIBRARIES:
            _load(name)
    except OSError as error:
        return error
    return None


def explanation(error: OSError) -> str:
    """Says why importing WeasyPrint raised this error, and how to install Pango on this system."""
    # WeasyPrint reports only the first name that it tried, which no system gives the file.
    reason = load_error() or error
    steps = "".join(f"\n  {step}" for step in _HOW_TO_INSTALL.get(sys.platform, (_CONDA,)))
    return (
        f"the Pango library, which sets the text, cannot be loaded:\n  {reason}\n"
        f"To install it:{steps}"
    )


def versions() -> list[object]:
    """The versions of Pango and HarfBuzz, or none if they do not load."""
    with suppress(OSError, AttributeError):
        harfbuzz_version = _load("harfbuzz").hb_version_string
        harfbuzz_version.restype = ctypes.c_char_p
        return [_load("pango-1.0").pango_version(), harfbuzz_version()]
    return []


def _likely_folders() -> list[Path]:
    prefix = Path(sys.base_prefix)  # of the Python itself, even inside a virtual environment
    own = prefix / ("Library/bin" if sys.platform == "win32" else "lib")
    conda = [own] if (prefix / "conda-meta").is_dir() else []
    if sys.platform == "win32":
        return [*_named_in("WEASYPRINT_DLL_DIRECTORIES", ";"), *conda, *map(Path, _WINDOWS_FOLDERS)]
    if sys.platform == "darwin":
        return [
            *_named_in("DYLD_LIBRARY_PATH", ":"),
            *conda,
            *_named_in("DYLD_FALLBACK_LIBRARY_PATH", ":"),
            *map(Path, _MAC_FOLDERS.get(platform.machine(), ())),
        ]
    return conda


def _named_in(variable: str, separator: str) -> list[Path]:
    return [Path(name).absolute() for name in os.environ.get(variable, "").split(separator) if name]


def _file_in(home: Path, name: str) -> str | None:
    """A library's file. On Windows, MSYS2 begins the name with `lib` and conda-forge does not."""
    patterns = {
        "win32": (f"{name}.dll", f"{name}-[0-9].dll", f"lib{name}-[0-9].dll"),
        "darwin": (f"lib{name}.dylib", f"lib{name}.[0-9].dylib"),
    }.get(sys.platform, (f"lib{name}.so.[0-9]",))
    return next((str(file) for pattern in patterns for file in home.glob(pattern)), None)


def _load(name: str) -> ctypes.CDLL:
    version, home = _LIBRARIES[name], folder()
    usual = {"win32": f"lib{name}-{version}.dll", "darwin": f"lib{name}.{version}.dylib"}
    file = _file_in(home, name) if home else None
    return ctypes.CDLL(file or usual.get(sys.platform, f"lib{name}.so.{version}"))
