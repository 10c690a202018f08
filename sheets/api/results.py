"""What the public functions take and give back."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheets.core.problems import Problem, has_errors
from sheets.core.report import Report

PathLike = str | os.PathLike[str]
Files = PathLike | Iterable[PathLike]


@dataclass
class Result:
    """The files that were written, and every problem. One bad file does not stop the rest."""

    written: list[Path] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not has_errors(self.problems)

    def note(self, problems: Iterable[Problem], strict: bool = False) -> bool:
        """Adds problems, once each, and says whether they allow the work to go on."""
        judged = [replace(p, warning=False) if strict else p for p in problems]
        if judged:
            self.problems = list(dict.fromkeys((*self.problems, *judged)))
        return not has_errors(judged)


@dataclass
class Answer(Result):
    """A result with something to say: one report for each thing that was asked about."""

    reports: list[Report] = field(default_factory=list)


def as_paths(files: Files) -> list[Path]:
    return [Path(files)] if isinstance(files, str | os.PathLike) else [Path(file) for file in files]


def as_source(rules: PathLike) -> str | Path:
    """Text may be a system's name; a path is always a file."""
    return rules if isinstance(rules, str) else Path(rules)


def as_folder(folder: PathLike | None) -> Path | None:
    return None if folder is None else Path(folder)
