"""The command that starts the editor."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sheets.api.results import Result
from sheets.cli.running import finish
from sheets.cli.terminal import say


def edit(
    folder: Annotated[
        Path, Argument(metavar="[FOLDER]", help="Where your files are kept.", readable=False)
    ] = Path(),
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="The port.  [default: a free one]")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
) -> None:
    """Make and change characters in your browser, beside the printed page.

    Example:
        sheets edit my-characters
    """
    from sheets.editor.server import serve  # slow, and no other command needs it

    def announce(address: str) -> None:
        say(
            f"Editing {folder.absolute()}. Keep this open while you work; Ctrl-C stops it.",
            err=True,
        )
        say(address)

    def run() -> Result:
        serve(folder, port, not no_browser, announce)
        return Result()

    finish(run)
