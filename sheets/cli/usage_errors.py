"""Words a mistake in the command line, as JSON too where `--json` was asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from typer import BadParameter
from typer.core import TyperCommand

from sheets.cli.terminal import say_problems_as_json
from sheets.core.problems import Problem


class JsonAwareCommand(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        """`FILE...` and `[FOLDER]`, where some versions of Typer print `{FILE...}...`."""
        pieces = []
        for one in (one for one in self.params if one.param_type_name == "argument"):
            name = (one.metavar or str(one.name)).strip("[].").upper()
            pieces.append((name if one.required else f"[{name}]") + "..." * (one.nargs < 0))
        return ["[OPTIONS]", *pieces]

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        asked = "--json" in args and any("--json" in option.opts for option in self.params)
        with _reported(asked):
            try:
                return super().parse_args(ctx, args)
            except BadParameter as error:
                error.message = error.message.removeprefix("Value error, ")
                if not (error.message or asked):  # an argument is missing
                    error.message = (self.epilog or "").removeprefix("\b")
                raise

    def invoke(self, ctx: Any) -> Any:
        with _reported(bool(ctx.params.get("as_json"))):
            return super().invoke(ctx)


@contextmanager
def _reported(as_json: bool) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Known by this method, since Typer's versions keep the class in different packages.
        if as_json and hasattr(error, "format_message"):
            say_problems_as_json([Problem(error.format_message())])
        raise
