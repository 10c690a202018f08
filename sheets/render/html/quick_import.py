"""Imports WeasyPrint in half the time, by skipping two steps that are not needed here."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any

from sheets.render import pango


def import_weasyprint() -> None:
    """Tries the import. If it fails, the ordinary import that follows gives the real error."""
    with suppress(OSError), pango.library_search(), _late_font_tools():
        importlib.import_module("weasyprint")


@contextmanager
def _late_font_tools() -> Iterator[None]:
    """Delays the import of two fontTools modules that only colour and variable fonts need."""
    stand_ins = {"fontTools.subset": (), "fontTools.varLib.instancer": ("instantiateVariableFont",)}
    for name, functions in stand_ins.items():
        sys.modules[name] = _Late(name, functions)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]


class _Late(ModuleType):
    def __init__(self, name: str, functions: tuple[str, ...]) -> None:
        super().__init__(name)
        for function in functions:
            setattr(self, function, lambda *a, _name=function, **k: self._real(_name)(*a, **k))

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        return self._real(attribute)

    def _real(self, attribute: str) -> Any:
        return getattr(importlib.import_module(self.__name__), attribute)
