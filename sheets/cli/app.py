"""The commands, in the order in which `--help` lists them."""

from collections.abc import Callable
from typing import Annotated

import typer

from sheets import __version__
from sheets.cli import (
    campaign_commands,
    card_commands,
    editor_commands,
    file_commands,
    pack_commands,
    page_commands,
    reading_commands,
)
from sheets.cli.grouped_help import GroupedCommands
from sheets.cli.usage_errors import JsonAwareCommand

app = typer.Typer(
    cls=GroupedCommands,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="\b\nExample:\n  sheets new what-price-glory hero.yaml\n  sheets character hero.yaml",
)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"sheets {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    """Print-ready sheets, cards, references and convention packs for tabletop games."""


# Each job is a heading in `--help`. A new command needs only its line here.
_JOBS: dict[str, list[Callable[..., None]]] = {
    "Make and change characters": [
        editor_commands.edit,
        file_commands.new,
        file_commands.examples,
        file_commands.import_,
        file_commands.generate,
        campaign_commands.advance,
    ],
    "Check and look up": [
        reading_commands.check,
        reading_commands.show,
        reading_commands.diff,
        reading_commands.odds,
    ],
    "Print for players": [
        page_commands.character,
        page_commands.blank,
        card_commands.cards,
    ],
    "Print for the GM": [
        page_commands.reference,
        page_commands.fight,
        page_commands.party,
    ],
    "Run an event": [
        pack_commands.pack,
        pack_commands.cache,
    ],
    "Set up and restyle": [
        card_commands.calibrate,
        file_commands.schema,
        file_commands.templates,
    ],
}


def _register(command: Callable[..., None], job: str) -> None:
    # A docstring ends with its examples, which go last in the help and keep their line breaks.
    summary, _, examples = (command.__doc__ or "").partition("Example:")
    lines = "".join(f"\n  {line.strip()}" for line in examples.strip().splitlines())
    app.command(
        command.__name__.removesuffix("_"),
        cls=JsonAwareCommand,
        help=summary.strip(),
        epilog=f"\b\nExample:{lines}",
        rich_help_panel=job,
    )(command)


for job, commands in _JOBS.items():
    for command in commands:
        _register(command, job)


def narrow_to(name: str) -> None:
    """Drops the other commands, since Typer takes a millisecond to build each one's options."""
    named = [command for command in app.registered_commands if command.name == name]
    app.registered_commands = named or app.registered_commands
