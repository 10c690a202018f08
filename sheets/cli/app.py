"""The commands, in the order in which `--help` lists them."""

from typing import Annotated

import typer

from sheets import __version__
from sheets.cli import (
    campaign_commands,
    card_commands,
    file_commands,
    pack_commands,
    page_commands,
    reading_commands,
)
from sheets.cli.usage_errors import JsonAwareCommand

app = typer.Typer(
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


for command in (
    file_commands.new,
    file_commands.examples,
    file_commands.import_,
    file_commands.generate,
    campaign_commands.advance,
    reading_commands.check,
    reading_commands.show,
    reading_commands.diff,
    page_commands.character,
    page_commands.blank,
    card_commands.cards,
    page_commands.reference,
    page_commands.fight,
    page_commands.party,
    reading_commands.odds,
    pack_commands.pack,
    pack_commands.cache,
    card_commands.calibrate,
    file_commands.schema,
    file_commands.templates,
):
    # A docstring ends with its examples, which go last in the help and keep their line breaks.
    summary, _, examples = (command.__doc__ or "").partition("Example:")
    lines = "".join(f"\n  {line.strip()}" for line in examples.strip().splitlines())
    name = command.__name__.removesuffix("_")
    app.command(name, cls=JsonAwareCommand, help=summary.strip(), epilog=f"\b\nExample:{lines}")(
        command
    )


def narrow_to(name: str) -> None:
    """Drops the other commands, since Typer takes a millisecond to build each one's options."""
    named = [command for command in app.registered_commands if command.name == name]
    app.registered_commands = named or app.registered_commands
