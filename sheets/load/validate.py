"""Validates a tree as a model, and puts pydantic's errors into users' words."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import ValidationError

from sheets.core import limits
from sheets.core.model import Model, Stray
from sheets.core.names import quoted
from sheets.core.problems import (
    FieldPath,
    Finding,
    Problem,
    SheetsError,
    field_name,
    has_errors,
    refusal,
    too_many_errors,
)
from sheets.core.tree import Fields, get, locate, located
from sheets.core.values import read_whole

M = TypeVar("M", bound=Model)

_MESSAGES = {
    "missing": "this is needed and is missing or empty: add it",
    "greater_than_equal": "{input} is too low: give {ge} or more",
    "greater_than": "{input} is too low: give more than {gt}",
    "less_than_equal": "{input} is too high: give {le} or less",
    "too_short": "too few items: give at least {min_length}",
    "too_long": "too many items: give at most {max_length}",
    "literal_error": "{input} is not allowed: give {expected}",
    "model_type": "expected a group of `field: value` lines, found {input}: check the indentation",
    "dict_type": "expected a group of `name: value` lines, found {input}: check the indentation",
}


def validate(
    model: type[M],
    node: Any,
    *,
    rules: object = None,
    check: Callable[[M], Iterable[Finding]] = lambda _: (),
    prefix: FieldPath = (),
    companions: Iterable[object] | None = None,
) -> tuple[M, list[Problem]]:
    """The model and its warnings, or a SheetsError with every problem.

    `check` finds faults that span fields. `prefix` is the node's path in its file.
    `companions` are a character's, already loaded.
    """
    context = {"rules": rules} | ({} if companions is None else {"companions": companions})
    try:
        value = model.model_validate(node, context=context)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
        # A list is also "too short" once its only item has failed, which would only mislead.
        parents = {error["loc"][:-1] for error in errors}
        errors = [e for e in errors if e["type"] != "too_short" or e["loc"] not in parents]
        problems = [_problem(error, node, prefix) for error in errors[: limits.ERRORS]]
        if len(errors) > limits.ERRORS:
            raise SheetsError([*problems, too_many_errors(locate(node))]) from None
        # Check what is left too, so that mending these does not just uncover the next fault.
        bad = {str(error["loc"][0]) for error in errors if error["loc"]}
        if rest := _without(model, node, bad, context):
            found = (f for f in check(rest) if not f.warning and not bad.intersection(f.path[:1]))
            problems += (located(finding, node, prefix) for finding in found)
        raise SheetsError(sorted(problems, key=lambda p: p.place.line or 0)) from None
    problems = [located(finding, node, prefix) for finding in check(value)]
    if has_errors(problems):
        raise SheetsError(problems)
    return value, problems


def require_known_format(node: Fields) -> None:
    """Refuses a file of a newer format, whose other errors would only mislead."""
    if (typed := get(node, "format")) is None:
        return
    place = locate(node, ("format",))
    try:
        version = read_whole(typed)
    except ValueError:
        version = 0
    if version > limits.FORMAT:
        message = f"this file needs a newer sheets (this one reads format {limits.FORMAT}): upgrade"
        raise refusal(message, place, "format")
    if version < 1:
        raise refusal(f"{quoted(typed)} is not a format: write 1, or remove it", place, "format")


def _without(model: type[M], node: Any, bad: set[str], context: dict[str, Any]) -> M | None:
    if not isinstance(node, dict):
        return None
    good = {key: value for key, value in node.items() if model.key_for(key) not in {None, *bad}}
    try:
        return model.model_validate(good, context=context)
    except ValidationError:
        return None


def _problem(error: Any, node: Any, prefix: FieldPath) -> Problem:
    path: FieldPath = tuple(step for step in error["loc"] if step != "[key]")
    given, details = error["input"], error.get("ctx", {})
    if isinstance(given, Stray):
        path = (*path[:-1], given.key)
        return Problem(given.reason, given.place or locate(node, path), field_name(prefix + path))
    if error["type"] == "value_error":
        message = str(details["error"])
    elif error["type"] in _MESSAGES:
        shown = (
            "a list" if isinstance(given, list) else "nothing" if given is None else quoted(given)
        )
        message = _MESSAGES[error["type"]].format(input=shown, **details)
    else:
        message = f"{error['msg'][:1].lower()}{error['msg'][1:]}: correct it"
    return located(Finding(path, message), node, prefix)
