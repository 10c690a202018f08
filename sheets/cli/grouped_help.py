"""Helps the user to find a command: `sheets --help` lists each under the job that it does."""

from itertools import groupby
from typing import Any

import typer
from typer.core import TyperGroup


class GroupedCommands(TyperGroup):
    """Takes each heading from `rich_help_panel`, which Typer ignores in plain help."""

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        typed = args[0]
        if typed == "help" and not ctx.resilient_parsing:
            if args[1:]:
                return super().resolve_command(ctx, [args[1], "--help"])
            typer.echo(ctx.get_help())
            ctx.exit()
        if (typed in ("print", "pdf") or "." in typed) and not ctx.resilient_parsing:
            ctx.fail(f"No such command {typed!r}. To print a sheet, run: sheets character FILE")
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        commands: dict[str, Any] = dict(self.commands)
        width = max(map(len, commands))
        for job, names in groupby(commands, lambda name: commands[name].rich_help_panel):
            rows = [(name.ljust(width), commands[name].help.split("\n\n")[0]) for name in names]
            with formatter.section(job):
                formatter.write_dl(rows)
