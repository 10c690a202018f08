"""System name to system. Other packages add theirs in the `sheets.systems` entry-point group."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

from sheets.core.names import match, unknown
from sheets.core.problems import Place, refusal
from sheets.core.system import AnySystem, System

# Named, not imported, so that a command loads only the system that it needs.
_BUILT_IN = {
    "what-price-glory": "sheets.systems.what_price_glory:SYSTEM",
    "glorantha": "sheets.systems.glorantha:SYSTEM",
}
_SYNONYMS = {"wpg": "what-price-glory", "wod:glorantha": "glorantha", "wodg": "glorantha"}
# Each is called once, with the name of the first built-in system that is asked for.
on_first_use: list[Callable[[str], None]] = []


@cache
def _installed() -> dict[str, str]:
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group="sheets.systems")}


def names() -> list[str]:
    return list(_BUILT_IN | _installed())


def find(name: str) -> AnySystem | None:
    if synonym := match(name, _SYNONYMS):
        name = _SYNONYMS[synonym]
    if built_in := match(name, _BUILT_IN):
        while on_first_use:
            on_first_use.pop()(built_in)
        return _import(_BUILT_IN[built_in])
    installed = match(name, _installed())
    return _import(_installed()[installed]) if installed else None


def get(name: str, place: Place | None = None, field: str = "") -> AnySystem:
    if system := find(name):
        return system
    raise refusal(unknown("system", name, names()), place, field)


def _import(target: str) -> AnySystem:
    module, _, attribute = target.partition(":")
    try:
        system = getattr(import_module(module), attribute)
    except (ImportError, AttributeError) as error:
        raise refusal(f"the system at {target} cannot be loaded ({error}): reinstall it") from error
    if not isinstance(system, System):
        raise refusal(f"{target} is not a System object: correct the package's entry point")
    return system
