"""Jinja templates, sandboxed and escaping, with mistakes reported by file and line."""

import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from sheets.core.problems import Place, SheetsError, refusal
from sheets.core.rule_text.markdown import plain
from sheets.core.units import GROUP
from sheets.core.working import figure, percent, plural, signed
from sheets.render.rich_text import rich
from sheets.render.template_files import Folders, find_file
from sheets.render.versions import part_sizes, versions

_MODEL_MACHINERY = frozenset(dir(BaseModel))


def fill(folders: Folders, name: str, variables: Mapping[str, Any]) -> str:
    """Returns the filled template. Raises SheetsError, with its file and line, for a mistake."""
    environment = _environment(folders)
    try:
        return environment.get_template(name).render(variables)
    except SheetsError:
        raise
    except jinja2.TemplateSyntaxError as error:
        place = Place(error.filename or name, error.lineno)
        raise refusal(f"{error.message}: correct the template", place) from None
    except Exception as error:  # a template is a user's program, and can fail in any way
        frames = traceback.extract_tb(error.__traceback__)
        inside = [frame for frame in frames if frame.filename.endswith(".html")]
        place = Place(inside[-1].filename, inside[-1].lineno) if inside else Place(name)
        missing = isinstance(error, jinja2.TemplateNotFound)
        fault = f"there is no template '{error}'" if missing else str(error)
        raise refusal(f"{fault}: correct the template (see docs/templates.md)", place) from None


def read_template(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise refusal(f"cannot be read ({error}): save it as UTF-8", Place(str(path))) from None


def fives(count: int) -> list[int]:
    """Returns the sizes of the groups that this many tick boxes fall into."""
    return [min(GROUP, count - n) for n in range(0, count, GROUP)]


def columns(items: Sequence[Any], count: int) -> list[list[Any]]:
    """Deals the items into `count` columns, to be read down each in turn."""
    items = list(items)
    depth = -(-len(items) // count)
    return [items[column * depth : (column + 1) * depth] for column in range(count)]


def halves(rules: Sequence[Any]) -> list[Sequence[Any]]:
    """Cuts things that have a `text` into two columns of about equal length."""
    letters = [len(rule.text) for rule in rules]
    # Each paragraph also takes a heading and a gap, so their number counts as well as their text.
    lengths = [2 * count * len(rules) + sum(letters) for count in letters]
    cut = min(range(len(rules) + 1), key=lambda n: abs(2 * sum(lengths[:n]) - sum(lengths)))
    return [rules[:cut], rules[cut:]]


def unbroken(working: str) -> str:
    """Keeps each figure on the line of its label, and each sign with what follows it."""
    return re.sub(r"(?<=[+−]) |(?<=[^\s+−]) (?=[+−]?\d)", "\xa0", working)


def shortened(text: str, length: int) -> str:
    """Cuts text short. It is for running heads and feet, which repeat what is whole elsewhere."""
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja allows every public method, and those of paths and of pydantic open files."""

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, PurePath) or (attr in _MODEL_MACHINERY and isinstance(obj, BaseModel)):
            return False
        return super().is_safe_attribute(obj, attr, value)


class _Loader(jinja2.BaseLoader):
    def __init__(self, folders: Folders) -> None:
        self.folders = folders

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        state = self._state(template)
        if state is None:
            raise jinja2.TemplateNotFound(template)
        return read_template(state[0]), str(state[0]), lambda: self._state(template) == state

    def _state(self, template: str) -> tuple[Path, int, int] | None:
        path = find_file(self.folders, template)
        return (path, path.stat().st_mtime_ns, path.stat().st_size) if path else None


@lru_cache(maxsize=16)
def _environment(folders: Folders) -> jinja2.Environment:
    environment = _Sandbox(
        loader=_Loader(folders),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # folding constants takes longer than it saves
    )
    filters = (figure, signed, percent, plural, fives, columns, halves, unbroken, shortened)
    environment.filters.update({function.__name__: function for function in filters})
    environment.filters.update(rich=rich, plain=plain)
    environment.globals.update(versions=versions, part_sizes=part_sizes)
    return environment
