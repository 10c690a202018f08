"""Commands that write the files that users edit."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from sheets import api
from sheets.api.outputs import SCHEMA_FOLDER
from sheets.cli import options as o
from sheets.cli.running import finish


class KindName(StrEnum):
    CHARACTER = "character"
    RULESET = "ruleset"
    ENCOUNTER = "encounter"
    EVENT = "event"


YamlOutput = Annotated[
    Path, Option("--output", "-o", help="A .yaml path gives one file; anything else is a folder.")
]


def new(
    system: o.SystemName,
    file: Annotated[Path | None, Argument(help="Where to write it.  [default: KIND.yaml]")] = None,
    kind: Annotated[
        KindName, Option(case_sensitive=False, help="The kind of file.")
    ] = KindName.CHARACTER,
    force: o.Force = False,
    quiet: o.Quiet = False,
) -> None:
    """Write a commented starter file, or a spreadsheet to fill in.

    Example:
        sheets new what-price-glory hero.yaml
        sheets new glorantha our-rules.yaml --kind ruleset
        sheets new glorantha roster.xlsx
    """
    finish(lambda: api.new(system, file, kind=kind.value, force=force), quiet=quiet)


def import_(
    files: Annotated[
        list[Path],
        Argument(
            metavar="FILE...",
            help="Spreadsheets, stat blocks or Foundry JSON; - is standard input.",
            readable=False,
            allow_dash=True,
        ),
    ],
    output: YamlOutput = o.DEFAULT_OUTPUT,
    system: o.System = None,
    rules: o.Rules = None,
    force: o.Force = False,
    strict: o.Strict = False,
    quiet: o.Quiet = False,
) -> None:
    """Write tidy character files from spreadsheets or stat blocks.

    Example:
        sheets import roster.xlsx -o party
        sheets import pasted.txt --system glorantha
    """
    finish(
        lambda: api.import_characters(
            files, output, system=system, rules=rules, force=force, strict=strict
        ),
        quiet=quiet,
    )


def generate(
    system: o.SystemOrRules,
    output: YamlOutput = o.DEFAULT_OUTPUT,
    seed: Annotated[int, Option(help="The same seed gives the same characters.")] = 1,
    count: Annotated[int | None, Option(help="How many to make.  [default: 1]")] = None,
    level: Annotated[int, Option(help="How experienced they are.")] = 1,
    kind: Annotated[
        str | None,
        Option("--class", "--archetype", metavar="NAME", help="What they all are.  [default: any]"),
    ] = None,
    party: Annotated[int | None, Option(metavar="N", help="A balanced group of N.")] = None,
    name: Annotated[
        str | None, Option("--name", metavar="NAME", help="The name you have chosen.")
    ] = None,
    race: Annotated[str | None, Option(metavar="NAME", help="The race you have chosen.")] = None,
    scores: Annotated[
        str | None, Option(metavar="TEXT", help='Scores that you have, as in "STR 16, DEX 14".')
    ] = None,
    rules: o.Rules = None,
    force: o.Force = False,
    quiet: o.Quiet = False,
) -> None:
    """Make legal, ready-to-play characters, or finish one that you have begun.

    Example:
        sheets generate what-price-glory --class cleric --level 5 --seed 7
        sheets generate what-price-glory --name Hild --race dwarf --scores "STR 16, CON 15"
        sheets generate glorantha --party 6 -o party.yaml
    """
    if party is not None and (count is not None or kind):
        raise BadParameter("--party sets its own count and classes: give it without them")
    finish(
        lambda: api.generate(
            system,
            output,
            seed=seed,
            count=count,
            level=level,
            kind=kind,
            party=party,
            name=name,
            race=race,
            scores=scores,
            rules=rules,
            force=force,
        ),
        quiet=quiet,
    )


def schema(
    system: Annotated[str | None, Argument(help="A rule system's name.  [default: all]")] = None,
    output: Annotated[Path, Option("--output", "-o", help="The folder.")] = Path(SCHEMA_FOLDER),
    kind: Annotated[
        KindName | None, Option(case_sensitive=False, help="The kind of file.  [default: all]")
    ] = None,
    quiet: o.Quiet = False,
) -> None:
    """Write JSON Schemas, by which editors complete and check files.

    Example:
        sheets schema
        sheets schema glorantha --kind character -o editor
    """
    finish(lambda: api.schema(system, output, kind=kind.value if kind else None), quiet=quiet)


def templates(
    folder: Annotated[Path, Argument(metavar="DIR", help="Where to put the copies.")],
    force: o.Force = False,
    quiet: o.Quiet = False,
) -> None:
    """Copy the templates out, to edit and use with --templates.

    Example:
        sheets templates my-style
    """
    finish(lambda: api.templates(folder, force=force), quiet=quiet)


def examples(
    folder: Annotated[Path, Argument(metavar="[DIR]", help="Where to put them.")] = Path("data"),
    force: o.Force = False,
    quiet: o.Quiet = False,
) -> None:
    """Copy out the example files, and each system's full ruleset to read.

    Example:
        sheets examples
    """
    finish(lambda: api.examples(folder, force=force), quiet=quiet)
