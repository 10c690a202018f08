"""What passes between the program and a typesetting worker. Both sides import little else."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

# Pages see their resources under this root, which is not a real folder.
ROOT_URL = "file:///sheets/"
# A page has at most one picture of a user's: a character's portrait, or an event's logo.
PORTRAIT_URL = ROOT_URL + "portrait"
# Sent before any job, and not answered: the system and the kind of page that are to come.
Notice = tuple[str, str]


@dataclass(frozen=True)
class Stylesheet:
    name: str  # such as shared/base.css; its own URLs are relative to this
    text: str
    file: str = ""


@dataclass(frozen=True)
class Fitting:
    """The HTML of each density of a page. See `core.densities.Densities` for their meaning."""

    choices: tuple[str, ...]
    pages: int
    otherwise: tuple[str, ...]


@dataclass(frozen=True)
class Job:
    """One document to typeset. If it has several densities, `html` is the first of them."""

    html: str
    stylesheets: tuple[Stylesheet, ...]
    # Where templates' files are looked for, in order: (start of the name, folder).
    folders: tuple[tuple[str, Path], ...]
    # How far above the paper's lower edge writing lines stop.
    foot_mm: float
    portrait: Path | None = None
    fillable: bool = False
    tagged: bool = True
    fitting: Fitting | None = None
    # The character's data, to attach: see `core.saving.attachment`.
    data: bytes = b""
    spot: str = "#000000"

    @property
    def versions(self) -> tuple[str, ...]:
        """All the HTML that this job may print."""
        return self.fitting.choices + self.fitting.otherwise if self.fitting else (self.html,)


@dataclass(frozen=True)
class Fault:
    """Something unprintable. `text` is the character or words at fault, which locate its field."""

    kind: Literal["glyph", "text", "portrait", "template"]
    message: str = ""
    text: str = ""
    file: str = ""
    line: int | None = None
    warning: bool = False


@dataclass(frozen=True)
class Typeset:
    """What a worker made of a job: the PDF, its page count and text, and any faults."""

    pdf: bytes = b""
    pages: int = 0
    text: str = ""
    faults: tuple[Fault, ...] = ()
