"""Jinja templates, sandboxed and escaping, with mistakes reported by file and line.

A user's file of macros may be older than the templates that import it. So it is laid over ours of
the same name: ours gives any macro that it lacks, and answers any call that its own cannot.
"""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path, PurePath
from typing import Any, ClassVar

import jinja2
from jinja2.environment import TemplateModule
from jinja2.runtime import Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import BaseModel

from sheets.core.problems import Place, Problem, SheetsError, refusal
from sheets.core.rule_text.markdown import plain
from sheets.core.units import GROUP
from sheets.core.working import figure, percent, plural, signed
from sheets.render.compiled_templates import CompiledTemplates
from sheets.render.rich_text import rich
from sheets.render.template_files import Folders, find_file, ours_among
from sheets.render.versions import part_sizes, versions

_MODEL_MACHINERY = frozenset(dir(BaseModel))
# Before a template's name, this asks for ours even if the user has one.
_OURS = "ours:"
_stand_ins: ContextVar[dict[tuple[str, str], Problem]] = ContextVar("stand_ins")
# The files that this fill has looked at. Each `import` would otherwise look again.
_seen: ContextVar[dict[str, "_State | None"]] = ContextVar("seen")
_State = tuple[Path, int, int]


def fill(folders: Folders, name: str, variables: Mapping[str, Any]) -> str:
    """Returns the filled template. Raises SheetsError, with its file and line, for a mistake."""
    environment = _environment(folders)
    token = _seen.set({})
    try:
        _forget_if_changed(environment)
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
    finally:
        _seen.reset(token)


@contextmanager
def stand_ins() -> Iterator[list[Problem]]:
    """Gives a list that ends up with a warning for each user's macro that ours stood in for."""
    found: dict[tuple[str, str], Problem] = {}
    warnings: list[Problem] = []
    token = _stand_ins.set(found)
    try:
        yield warnings
    finally:
        _stand_ins.reset(token)
        warnings += found.values()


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


def _forget_if_changed(environment: jinja2.Environment) -> None:
    """Jinja keeps what a file of macros imported, and would not see that change."""
    kept = environment.cache
    if kept and not all(template.is_up_to_date for template in kept.values()):
        kept.clear()


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja allows every public method, and those of paths and of pydantic open files."""

    # The answer depends only on the object's class, and is slow to work out.
    _safe: ClassVar[dict[tuple[type, str], bool]] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        key = type(obj), attr
        if key not in self._safe:
            opens_files = isinstance(obj, PurePath) or (
                attr in _MODEL_MACHINERY and isinstance(obj, BaseModel)
            )
            self._safe[key] = not opens_files and super().is_safe_attribute(obj, attr, value)
        return self._safe[key]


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

    def _state(self, template: str) -> _State | None:
        seen = _seen.get({})
        if template not in seen:
            folders = ours_among(self.folders) if template.startswith(_OURS) else self.folders
            path = find_file(folders, template.removeprefix(_OURS))
            seen[template] = (path, path.stat().st_mtime_ns, path.stat().st_size) if path else None
        return seen[template]


class _LaidOverOurs(jinja2.Template):
    def make_module(self, *args: Any, **named: Any) -> TemplateModule:
        module = super().make_module(*args, **named)
        # We may have no such file, or it may need variables that the user's page does not set.
        with suppress(jinja2.TemplateNotFound, jinja2.UndefinedError):
            original = self.environment.get_template(f"{_OURS}{self.name}")
            if original.filename != self.filename:
                for name, ours in vars(original.make_module(*args, **named)).items():
                    theirs = vars(module).setdefault(name, ours)
                    if isinstance(theirs, Macro) and isinstance(ours, Macro) and theirs is not ours:
                        setattr(module, name, _either(theirs, ours, self))
        return module


def _either(theirs: Macro, ours: Macro, file: jinja2.Template) -> Callable[..., str]:
    def call(*args: Any, **named: Any) -> str:
        try:
            return theirs(*args, **named)
        except Exception as error:  # as in `fill`
            try:
                text: str = ours(*args, **named)
            except Exception:
                raise error from None
            frames = traceback.walk_tb(error.__traceback__)
            lines = [n for frame, n in frames if frame.f_code.co_filename == file.filename]
            line = file.get_corresponding_lineno(lines[-1]) if lines else None
            message = (
                f"our `{ours.name}` is printed in place of yours ({error}): "
                "compare it with the one that `sheets templates DIR` copies out"
            )
            warning = Problem(message, Place(str(file.filename), line), warning=True)
            _stand_ins.get({}).setdefault((warning.place.file, ours.name), warning)
            return text

    return call


@lru_cache(maxsize=16)
def _environment(folders: Folders) -> jinja2.Environment:
    environment = _Sandbox(
        loader=_Loader(folders),
        bytecode_cache=CompiledTemplates(__file__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,  # folding constants takes longer than it saves
    )
    if ours_among(folders) != folders:
        environment.template_class = _LaidOverOurs
    filters = (figure, signed, percent, plural, fives, columns, halves, unbroken, shortened)
    environment.filters.update({function.__name__: function for function in filters})
    environment.filters.update(rich=rich, plain=plain)
    environment.globals.update(versions=versions, part_sizes=part_sizes)
    return environment
