"""Computes cache keys, which are hashes of everything that can change what is printed."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import sheets
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.core.system import AnySystem
from sheets.event.pack.cache import DATABASE_FILES
from sheets.render import pango
from sheets.render.fonts import FAMILIES
from sheets.render.job import Job
from sheets.render.lettering.typefaces import font_folders
from sheets.render.template_files import Folders

_LIBRARIES = (
    *("weasyprint", "pydyf", "tinycss2", "cssselect2", "tinyhtml5", "pyphen", "fonttools"),
    *("uharfbuzz", "reportlab", "pikepdf", "pillow", "pillow-heif", "jinja2", "python-bidi"),
    *(f"fontpkg-{family.lower().replace(' ', '-')}" for family in FAMILIES),
)
_FONT_SETTINGS = ("FONTCONFIG_FILE", "FONTCONFIG_PATH", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
# No page loads these, and a pack or its cache may be written inside the template folder.
_NOT_TEMPLATES = (
    *(".pdf", ".entry", ".part", ".json", ".yaml", ".yml", ".csv", ".xlsx", ".pyc"),
    *DATABASE_FILES,
)


def digest(*parts: object) -> str:
    """Hashes bytes, and values whose `repr` shows all of their content."""
    whole = hashlib.sha256()
    for part in parts:
        content = part if isinstance(part, bytes) else ascii(part).encode()
        whole.update(b"%d:" % len(content))
        whole.update(content)
    return whole.hexdigest()


class CacheKeys:
    """Computes the keys of one run, reading each file only once."""

    def __init__(self) -> None:
        self.file = cache(_file)
        self._templates = cache(self._template_files)
        self._rules: dict[int, str] = {}

    @cached_property
    def setup(self) -> str:
        """Hashes the program, its libraries and the fonts of this machine."""
        return digest(sheets.__version__, _source(sheets.__name__), _libraries(), _system_fonts())

    def job(self, job: Job) -> str:
        """Returns a page's key, which does not depend on the file or table that it came from."""
        styles = [(sheet.name, sheet.text) for sheet in job.stylesheets]
        # The job holds its own HTML and CSS. Others matter only if it can bring them in.
        links = any(
            s in t
            for t in (*job.versions, *(text for _, text in styles))
            for s in ("@import", "<link")
        )
        files = self._templates(job.folders)
        assets = [file for file in files if links or not file[0].endswith((".html", ".css"))]
        portrait = job.portrait and (job.portrait.suffix.lower(), self.file(job.portrait))
        settings = (job.foot_mm, job.fillable, job.tagged, job.fitting, job.data, job.spot)
        return digest("page", self.setup, job.html, styles, assets, portrait, settings)

    def templates(self, folders: Folders) -> str:
        return digest(self._templates(folders))

    def subject(self, one: Loaded) -> str:
        """Hashes the content of a character, an encounter or a ruleset."""
        if id(one.rules) not in self._rules:
            whole = one.rules.model_dump_json()
            self._rules[id(one.rules)] = digest(
                _system(one.system), whole, one.rules.changes, one.spot_colour
            )
        return digest(self._rules[id(one.rules)], self.content(one))

    def content(self, one: Loaded) -> str:
        """Hashes a character or an encounter, without the rules and code that work it out."""
        parts: list[object] = []
        if isinstance(one, LoadedCharacter):
            given = sorted(one.character.model_fields_set)
            parts += (
                one.character.model_dump_json(),
                given,
                one.portrait and self.file(one.portrait),
            )
        elif isinstance(one, LoadedEncounter):
            fight = one.encounter
            parts += fight.name, fight.seed, fight.notes
            parts += (
                (m.side, m.count, m.rolled, m.leader, m.owner, m.who.model_dump_json())
                for m in fight.members
            )
        return digest(*parts)

    def _template_files(self, folders: Folders) -> list[tuple[str, str]]:
        return [
            (start + path.relative_to(folder).as_posix(), self.file(path))
            for start, folder in folders
            for path in _files_under(folder)
            if not path.name.lower().endswith(_NOT_TEMPLATES)
        ]


def _file(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError as error:
        return f"unreadable {error.errno}"


def _files_under(folder: Path) -> Iterator[Path]:
    for parent, inner, names in os.walk(folder):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__pycache__")))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        yield from filter(Path.is_file, paths)


@cache  # a process runs the code that it started with
def _source(module: str) -> str:
    """Hashes a package's code, since an editable install changes under one version number."""
    file = getattr(sys.modules.get(module), "__file__", None)
    if file is None:
        return module
    path = Path(file)
    files = _files_under(path.parent) if path.stem == "__init__" else [path]
    return digest(*(file.read_bytes() for file in files if file.suffix == ".py"))


def _system(system: AnySystem) -> str:
    return digest(system.name, _source(type(system).__module__.partition(".")[0]))


@cache
def _libraries() -> list[object]:
    versions: list[object] = [sys.version]
    for name in _LIBRARIES:
        with suppress(PackageNotFoundError):
            versions.append((name, version(name)))
    return versions + pango.versions()


def _system_fonts() -> list[object]:
    """Lists the system's fonts, which print what ours lack and which a template may name."""
    settings = [os.environ.get(name, "") for name in _FONT_SETTINGS]
    own, folder, data, config = settings
    folders = [*font_folders(), Path("/etc/fonts")]
    folders += (Path(*path) for path in ((folder,), (data, "fonts")) if path[0])
    folders.append(Path(config or os.path.expanduser("~/.config"), "fontconfig"))  # noqa: PTH111
    found: list[object] = [settings, own and _file(Path(own))]
    for path in (path for folder in folders for path in _files_under(folder)):
        with suppress(OSError):
            status = path.stat()
            found.append((str(path), status.st_size, status.st_mtime_ns))
    return found
