"""Chooses the paper of the user's region, for when none is named."""

import ctypes
import os
import re
import subprocess
import sys

from sheets.core.units import Paper

# The territories to which the GNU C library's locales give Letter paper.
_LETTER = {"US", "CA", "MX", "PH", "PR", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE"}
_LOCALE_IPAPERSIZE = 0x100A
_WINDOWS_LETTER_AND_LEGAL = ("1", "5")


def default_paper() -> Paper:
    """Goes by LC_ALL or LC_PAPER, then the region set in Windows or macOS, then LANG; else A4.

    LANG comes last because terminals on those systems may set it to `en_US` in any country.
    `locale.getlocale` is no help: it names Windows regions in words, and in Python 3.11 it
    answers `en_US` when nothing is set.
    """
    if stated := os.environ.get("LC_ALL") or os.environ.get("LC_PAPER"):
        return _of_locale(stated)
    return _of_windows() or _of_locale(_mac_locale() or os.environ.get("LANG", ""))


def _of_locale(name: str) -> Paper:
    # macOS writes American English in Germany as en_US@rg=dezzzz.
    territory = re.search(r"\brg=([a-z]{2})", name) or re.search(r"[_-]([A-Z]{2})\b", name)
    return "letter" if territory and territory[1].upper() in _LETTER else "a4"


def _of_windows() -> Paper | None:
    if sys.platform == "win32":
        size = ctypes.create_unicode_buffer(8)
        # None stands for the user's own locale.
        if ctypes.windll.kernel32.GetLocaleInfoEx(None, _LOCALE_IPAPERSIZE, size, len(size)):
            return "letter" if size.value in _WINDOWS_LETTER_AND_LEGAL else "a4"
    return None


def _mac_locale() -> str:
    if sys.platform != "darwin":
        return ""
    command = ["defaults", "read", "-g", "AppleLocale"]
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=5).stdout.strip()
    except (OSError, subprocess.TimeoutExpired):
        return ""
