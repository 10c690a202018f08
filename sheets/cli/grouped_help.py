"""Lists the commands in `sheets --help` under the job that each one does."""

from itertools import groupby
from typing import Any

from typer.core import TyperGroup


class GroupedCommands(TyperGroup):
    """Takes each heading from `rich_help_panel`, which Typer ignores in plain help."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        commands: dict[str, Any] = dict(self.commands)
        width = max(map(len, commands))
        for job, names in groupby(commands, lambda name: commands[name].rich_help_panel):
            rows = [(name.ljust(width), commands[name].help.split("\n\n")[0]) for name in names]
            with formatter.section(job):
                formatter.write_dl(rows)
