"""Computes cache keys: hashes of all that can change what is printed, but for the installation."""

from functools import cache
from pathlib import Path

from sheets.core.file_models import Ruleset
from sheets.core.loaded import Loaded, LoadedCharacter, LoadedEncounter
from sheets.render.cache.digests import digest, file_digest, files_under, spelled_out
from sheets.render.cache.installation import plug_in, with_first_seen
from sheets.render.cache.store import DATABASE_FILES
from sheets.render.job import Job
from sheets.render.template_files import Folders, ours_among

# What we write ourselves, which may be inside the template folder.
_OUTPUT = (".pdf", ".part", ".pack.lock", "manifest.json", *DATABASE_FILES)
# A template may include these, but a page that is already filled in does not load them.
_NOT_LOADED = (".json", ".yaml", ".yml", ".csv", ".xlsx")
# A user's are read, since a disk may give two saves of one size the same date.
_EDITED = (".html", ".css", ".svg")


class CacheKeys:
    """Computes the keys of one run, looking at each file and ruleset only once."""

    def __init__(self) -> None:
        self.file = cache(file_digest)
        self.templates = cache(self._templates)
        self._files = cache(_template_files)
        self._assets = cache(self._assets_of)
        self._plug_in = cache(plug_in)
        # Each ruleset is held, so that no other can take its `id`.
        self._rules: dict[int, tuple[Ruleset, str]] = {}

    def job(self, job: Job) -> str:
        """Returns a page's key, which does not depend on the file or table that it came from."""
        styles = [(sheet.name, sheet.text) for sheet in job.stylesheets]
        # The job holds its own HTML and CSS. Others matter only if it can bring them in.
        texts = "\n".join((*job.versions, *(text for _, text in styles))).lower()
        unused = () if "<link" in texts else (".html",) if "@import" in texts else (".html", ".css")
        assets = self._assets(job.folders, (*_NOT_LOADED, *unused))
        rest = {k: v for k, v in vars(job).items() if k not in ("stylesheets", "folders")}
        return digest("page", styles, assets, rest | {"portrait": self.picture(job.portrait)})

    def subject(self, one: Loaded) -> str:
        """Hashes a character, an encounter or a ruleset, with the system that works it out."""
        if id(one.rules) not in self._rules:
            self._rules[id(one.rules)] = one.rules, digest(spelled_out(one.rules))
        own: object = None
        if isinstance(one, LoadedCharacter):
            own = spelled_out(one.character), self.picture(one.portrait)
        elif isinstance(one, LoadedEncounter):
            own = spelled_out(one.encounter)
        return digest(self._plug_in(one.system), self._rules[id(one.rules)][1], own)

    def picture(self, path: Path | None) -> str:
        return path.suffix.lower() + self.file(path) if path else ""

    def _templates(self, folders: Folders) -> str:
        return with_first_seen(folders, digest(self._files(folders)))

    def _assets_of(self, folders: Folders, unused: tuple[str, ...]) -> str:
        return digest([one for one in self._files(folders) if not one[0].lower().endswith(unused)])


def _template_files(folders: Folders) -> list[tuple[str, object]]:
    own = folders[0][1] if ours_among(folders) != folders else None

    def content(folder: Path, name: str) -> str:
        return file_digest(folder / name) if folder == own and name.endswith(_EDITED) else ""

    return [
        (start + name, (state, content(folder, name)))
        for start, folder in folders
        for name, state in files_under(folder)
        if not name.lower().endswith(_OUTPUT)
    ]
