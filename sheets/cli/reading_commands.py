"""Commands that answer in the terminal."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from sheets import api
from sheets.cli import options as o
from sheets.cli.running import finish


def check(
    files: o.Files,
    as_json: Annotated[bool, Option("--json", help="Print the problems as JSON too.")] = False,
    new: Annotated[bool, Option("--new", help="Hold characters to the creation rules.")] = False,
    rules: o.Rules = None,
    system: o.System = None,
    watch: o.Watch = False,
    strict: o.Strict = False,
    quiet: o.Quiet = False,
) -> None:
    """Report every problem in files of any kind, and print nothing.

    Example:
        sheets check brenna.yaml house-rules.yaml
        sheets check hero.yaml --new
    """

    finish(
        lambda: api.check(files, rules=rules, system=system, strict=strict, new=new),
        quiet=quiet,
        as_json=as_json,
        watch=watch,
        all_clear="No problems found.",
    )


def show(
    files: o.Files,
    as_json: o.Json = False,
    rules: o.Rules = None,
    system: o.System = None,
    watch: o.Watch = False,
    strict: o.Strict = False,
) -> None:
    """Show derived values with their working, or a fight's order.

    Example:
        sheets show brenna.yaml
        sheets show ford.yaml --json
    """
    finish(
        lambda: api.show(files, rules=rules, system=system, strict=strict),
        as_json=as_json,
        watch=watch,
    )


def diff(
    old: Annotated[str, Argument(help="A character file, a ruleset file or a system's name.")],
    new: Annotated[str, Argument(help="Another of the same kind.")],
    character: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="With rulesets: show what they do to this character."),
    ] = None,
    as_json: o.Json = False,
    rules: o.Rules = None,
    system: o.System = None,
) -> None:
    """Show what a level-up or a house rule changes.

    Example:
        sheets diff brenna.yaml brenna-level-6.yaml
        sheets diff what-price-glory house-rules.yaml --character brenna.yaml
    """
    finish(
        lambda: api.diff(old, new, characters=character or (), rules=rules, system=system),
        as_json=as_json,
    )


def odds(
    subject: Annotated[str, Argument(help="A system's name, a ruleset, a character or a folder.")],
    question: Annotated[
        str | None, Argument(help="Leave it out for the usual tables and a list of questions.")
    ] = None,
    terms: Annotated[list[str] | None, Argument(metavar="[NAME=VALUE]...")] = None,
    as_json: o.Json = False,
    rules: o.Rules = None,
) -> None:
    """Show exact chances.

    Example:
        sheets odds what-price-glory
        sheets odds glorantha attack pool=8 response=6
    """
    pairs = [term.partition("=") for term in terms or ()]
    given = {name: value for name, _, value in pairs}
    if len(given) < len(pairs) or not all(given.values()):
        raise BadParameter("give each term once, as name=value, such as pool=8")
    finish(lambda: api.odds(subject, question, given, rules=rules), as_json=as_json)
