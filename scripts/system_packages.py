"""Installs the system packages that are lacking, or prints the line that would.

python3 scripts/system_packages.py run     what the program needs
python3 scripts/system_packages.py test    that, and what the tests need
"""

import argparse
import os
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from shutil import which

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

INSTALL = {
    "apt-get": [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq"]],
    "dnf": [["dnf", "install", "-y"]],
    "brew": [["brew", "install"]],
}
PACKAGES = {
    "Pango": {"apt-get": "libpango-1.0-0 libpangoft2-1.0-0", "dnf": "pango", "brew": "pango"},
    "venv": {"apt-get": "python{}.{}-venv".format(*sys.version_info)},
    "make": {"apt-get": "make", "dnf": "make"},
    # qpdf and Poppler are second opinions on the PDFs, and Chromium drives the editor.
    "qpdf": {"apt-get": "qpdf", "dnf": "qpdf", "brew": "qpdf"},
    "Poppler": {"apt-get": "poppler-utils", "dnf": "poppler-utils", "brew": "poppler"},
    "Chromium": {"apt-get": "chromium", "dnf": "chromium"},
    # A fallback for letters that our own fonts lack.
    "DejaVu Sans": {"apt-get": "fonts-dejavu-core", "dnf": "dejavu-sans-fonts"},
}
ESSENTIAL = {"Pango", "venv"}


def lacking(purpose: str) -> list[str]:
    """Asks whether each thing works, not who installed it, so conda's Pango counts too."""
    from sheets.render import pango  # only once Python is known to be new enough

    present = {"Pango": not pango.load_error(), "venv": find_spec("ensurepip")}
    if purpose == "test":
        fonts = ("/usr/share/fonts", "/Library/Fonts", Path.home() / "Library/Fonts")
        present |= {
            "make": which("make"),
            "qpdf": which("qpdf"),
            "Poppler": which("pdftoppm"),
            "Chromium": which("chromium") or which("chromium-browser"),
            "DejaVu Sans": any(any(Path(folder).rglob("DejaVuSans.ttf")) for folder in fonts),
        }
    return [name for name, found in present.items() if not found]


def install(manager: str, names: list[str]) -> None:
    """Installs them, or exits with the line for someone who may."""
    packages = [package for name in names for package in PACKAGES[name][manager].split()]
    *before, last = INSTALL[manager]
    sudo = [] if manager == "brew" or os.geteuid() == 0 else ["sudo"]
    commands = [[*sudo, *command] for command in (*before, [*last, *packages])]
    line = " && ".join(map(shlex.join, commands))
    if not sudo or may_use_sudo():
        print(f"Installing {', '.join(names)}:\n  {line}", flush=True)
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        # One unreachable source fails an update, though the packages may still be had.
        statuses = [subprocess.call(command, env=environment) for command in commands]
        if statuses[-1] == 0:
            return
    sys.exit(f"Not installed: {', '.join(names)}. Run this line, then try again:\n  {line}")


def may_use_sudo() -> bool:
    """True if sudo needs no password, or there is someone at the terminal to type one."""
    if not which("sudo"):
        return False
    return sys.stdin.isatty() or not subprocess.call(
        ["sudo", "-n", "true"], stderr=subprocess.DEVNULL
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Install the system packages that are lacking.")
    parser.add_argument("purpose", choices=("run", "test"))
    purpose = parser.parse_args().purpose
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("sheets needs Python 3.11 or later: see Install in README.md.")
    manager = next(filter(which, INSTALL), "")
    names = lacking(purpose)
    if known := [name for name in names if manager in PACKAGES[name]]:
        install(manager, known)
        names = lacking(purpose)
    if essential := [name for name in names if name in ESSENTIAL]:
        sys.exit(f"Still lacking: {', '.join(essential)}. See Install in README.md.")
    if names:
        print(f"Some tests need these, which you must install yourself: {', '.join(names)}.")


if __name__ == "__main__":
    main()
