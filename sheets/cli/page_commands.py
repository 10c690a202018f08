"""Commands that print pages."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from sheets import api
from sheets.cli import options as o
from sheets.cli.running import finish


class LayoutName(StrEnum):
    SUMMARY = "summary"
    HANDOUT = "handout"
    SCREEN = "screen"
    BESTIARY = "bestiary"


def character(
    files: o.Files,
    output: o.Output = o.DEFAULT_OUTPUT,
    paper: o.Paper = None,
    rules: o.Rules = None,
    system: o.System = None,
    templates: o.Templates = None,
    pencil: o.Pencil = False,
    fillable: o.Fillable = False,
    large_print: o.LargePrint = False,
    colour: o.Colour = False,
    png: o.Png = False,
    no_data: o.NoData = False,
    jobs: o.Jobs = None,
    force: o.ReplaceFilled = False,
    watch: o.Watch = False,
    strict: o.Strict = False,
    quiet: o.Quiet = False,
) -> None:
    """Print character sheets.

    Example:
        sheets character brenna.yaml
        sheets character party/ -o party.pdf --paper letter
    """
    finish(
        lambda: api.character(
            files,
            output,
            paper=paper,
            rules=rules,
            system=system,
            templates=templates,
            pencil=pencil,
            fillable=fillable,
            large_print=large_print,
            colour=colour,
            png=png,
            force=force,
            strict=strict,
            jobs=jobs,
            data=not no_data,
        ),
        quiet=quiet,
        watch=watch,
        templates=templates,
    )


def blank(
    system: o.SystemOrRules,
    output: o.Output = o.DEFAULT_OUTPUT,
    paper: o.Paper = None,
    rules: o.Rules = None,
    templates: o.Templates = None,
    fillable: o.Fillable = False,
    large_print: o.LargePrint = False,
    colour: o.Colour = False,
    png: o.Png = False,
    force: o.ReplaceFilled = False,
    watch: o.Watch = False,
    strict: o.Strict = False,
    quiet: o.Quiet = False,
) -> None:
    """Print an empty sheet that shows how each value is worked out.

    Example:
        sheets blank glorantha
    """
    finish(
        lambda: api.blank(
            system,
            output,
            paper=paper,
            rules=rules,
            templates=templates,
            fillable=fillable,
            large_print=large_print,
            colour=colour,
            png=png,
            force=force,
            strict=strict,
        ),
        quiet=quiet,
        watch=watch,
        templates=templates,
    )


def reference(
    system: o.SystemOrRules,
    output: o.Output = o.DEFAULT_OUTPUT,
    layout: Annotated[
        LayoutName,
        Option(
            case_sensitive=False,
            help="Every rule, a leaf for players, a GM screen, or the monsters.",
        ),
    ] = LayoutName.SUMMARY,
    paper: o.Paper = None,
    rules: o.Rules = None,
    templates: o.Templates = None,
    large_print: o.LargePrint = False,
    colour: o.Colour = False,
    png: o.Png = False,
    force: o.ReplaceFilled = False,
    watch: o.Watch = False,
    strict: o.Strict = False,
    quiet: o.Quiet = False,
) -> None:
    """Print the rules as quick-reference tables.

    Example:
        sheets reference what-price-glory
        sheets reference house-rules.yaml --layout screen
    """
    finish(
        lambda: api.reference(
            system,
            output,
            layout=layout,
            paper=paper,
            rules=rules,
            templates=templates,
            large_print=large_print,
            colour=colour,
            png=png,
            force=force,
            strict=strict,
        ),
        quiet=quiet,
        watch=watch,
        templates=templates,
    )


def fight(
    files: o.Files,
    output: o.Output = o.DEFAULT_OUTPUT,
    paper: o.Paper = None,
    rules: o.Rules = None,
    templates: o.Templates = None,
    pencil: o.Pencil = False,
    colour: o.Colour = False,
    png: o.Png = False,
    force: o.ReplaceFilled = False,
    watch: o.Watch = False,
    strict: o.Strict = False,
    quiet: o.Quiet = False,
) -> None:
    """Print the GM's page for an encounter.

    Example:
        sheets fight ford.yaml
    """
    finish(
        lambda: api.fight(
            files,
            output,
            paper=paper,
            rules=rules,
            templates=templates,
            pencil=pencil,
            colour=colour,
            png=png,
            force=force,
            strict=strict,
        ),
        quiet=quiet,
        watch=watch,
        templates=templates,
    )


def party(
    files: o.Files,
    output: o.Output = o.DEFAULT_OUTPUT,
    title: Annotated[str, Option(help="The page's heading.")] = "",
    paper: o.Paper = None,
    rules: o.Rules = None,
    system: o.System = None,
    templates: o.Templates = None,
    pencil: o.Pencil = False,
    colour: o.Colour = False,
    png: o.Png = False,
    force: o.ReplaceFilled = False,
    watch: o.Watch = False,
    strict: o.Strict = False,
    quiet: o.Quiet = False,
) -> None:
    """Print the whole party's key numbers on one page.

    Example:
        sheets party brenna.yaml cuthbert.yaml
    """
    finish(
        lambda: api.party(
            files,
            output,
            title=title,
            paper=paper,
            rules=rules,
            system=system,
            templates=templates,
            pencil=pencil,
            colour=colour,
            png=png,
            force=force,
            strict=strict,
        ),
        quiet=quiet,
        watch=watch,
        templates=templates,
    )
