"""Decides where results go, under what names, and on what paper."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sheets.api.default_paper import default_paper
from sheets.api.inputs import (
    PathLike,
)
from sheets.api.results import Result
from sheets.core.atomic_write import require_new, write_atomically
from sheets.core.loaded import Loaded
from sheets.core.names import distinct, match, slug, unknown
from sheets.core.problems import Place, Problem, SheetsError, refusal
from sheets.core.units import PAPER_MM, Paper
from sheets.render.pdf.overwriting import require_unfilled, with_checksum

DEFAULT_FOLDER = "output"
SCHEMA_FOLDER = "schemas"


@dataclass(frozen=True)
class InMemory:
    """An output that writes nothing: the files are in the result's `contents`.

    `name` works as a path does, so `InMemory("party.pdf")` gives one PDF for several sheets.
    """

    name: str = ""


Output = PathLike | InMemory


@dataclass(frozen=True)
class Destination:
    """Saves results on disk or in memory. A `.pdf` path is one file; anything else is a folder."""

    output: Output = DEFAULT_FOLDER
    png: bool = False
    # Whether a PDF that has been filled in may be replaced.
    force: bool = False

    @property
    def path(self) -> Path:
        return Path(self.output.name if isinstance(self.output, InMemory) else self.output)

    @property
    def is_file(self) -> bool:
        return self.path.suffix.lower() == ".pdf"

    def write(self, path: Path, content: bytes, result: Result) -> None:
        if isinstance(self.output, InMemory):
            result.contents[path.as_posix()] = content
        else:
            write_atomically(path, content)
            result.written.append(path)

    def write_new(self, files: dict[Path, bytes], force: bool) -> Result:
        """Writes none of the files if any exists, unless forced."""
        require_new(list(files), force or isinstance(self.output, InMemory))
        result = Result()
        for path, content in files.items():
            self.write(path, content, result)
        return result

    def save(self, stem: str, pdf: bytes, result: Result) -> None:
        path = self.path if self.is_file else self.path / f"{stem}.pdf"
        try:
            if not (self.force or isinstance(self.output, InMemory)):
                require_unfilled(path)
            self.write(path, with_checksum(pdf), result)
            if self.path.suffix.lower() in (".png", ".jpg", ".jpeg") and not self.png:
                message = "is taken as a folder's name: for pictures of the pages, add --png"
                result.note([Problem(message, Place(str(self.path)), warning=True)])
            if self.png:
                from sheets.render.pdf.images import page_images  # slow, and seldom wanted

                for number, image in enumerate(page_images(pdf), 1):
                    self.write(path.with_name(f"{path.stem}.page-{number}.png"), image, result)
        except SheetsError as error:
            result.note(error.problems)


def paper_for(name: str | None) -> Paper:
    """The named paper, or that of the user's region."""
    if name is None:
        return default_paper()
    for paper in PAPER_MM:
        if match(name, [paper]):
            return paper
    raise refusal(unknown("paper", name, PAPER_MM))


def stems_for(items: Sequence[Loaded], problems: Sequence[Problem] = ()) -> list[str]:
    """Names each PDF after its file, so that characters of one name stay apart from run to run.

    Files that failed count too, or a good file would take the name of a bad one's earlier PDF.
    """
    files = [Path(item.place.file) for item in items]
    in_file = Counter(files)
    failed = {Path(problem.place.file) for problem in problems if not problem.warning}
    sharing = Counter(slug(file.stem) for file in {*files, *failed})
    stems = []
    for item, file in zip(items, files, strict=True):
        folder = file.absolute().parent.name if sharing[slug(file.stem)] > 1 else ""
        name = item.name if in_file[file] > 1 or file in failed else ""
        stems.append("-".join(slug(part) for part in (folder, file.stem, name) if part))
    return distinct(stems)
