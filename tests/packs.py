"""A small event, and reading its pack, for tests."""

import json
import shutil
import subprocess
import sys
from contextlib import closing

import diskcache
import pypdfium2
from support import CASES

from sheets import api
from sheets.render.cache.store import Cache

EVENT = """\
event: Fen & <Field> Day
paper: a4
reference: handout
signups: signups.csv
characters: [brenna.yaml, cuthbert.yaml, harmast.yaml]
tables:
  - table: 1
    title: The Mill
    slot: Morning
    gm: GM 1
    system: what-price-glory
    size: 3
    encounters: [mill.yaml]
  - table: 2
    slot: Evening
    gm: GM 1
    system: glorantha
    size: 1
"""
SIGNUPS = """\
Timestamp,Email Address,Your name,Phone,Which table?,Which character?
2026/03/01 9:29:40,ten@example.org,Player 10,07700 900010,Table 1: The Mill (Morning),brenna
2026/03/01 9:31:02,two@example.org,Player 2 <two@example.org> +44 7700 900002,,Table 1,Cuthbert
2026/03/02 8:00:00,two@example.org,Player 2,,Table 2 (Evening),Harmast
"""


def write_event(folder):
    for name in ("brenna", "cuthbert", "harmast"):
        shutil.copy(CASES / f"{name}.yaml", folder)
    (folder / "mill.yaml").write_text("encounter: Goblins in the mill\nfoes: [7 goblins]\n")
    (folder / "event.yaml").write_text(EVENT)
    (folder / "signups.csv").write_text(SIGNUPS)


class Site:
    """An event's folder, with its pack and its cache inside."""

    def __init__(self, folder):
        self.folder = folder
        self.event = folder / "event.yaml"
        self.output = folder / "pack"
        self.cache = folder / "cache"

    def pack(self, **options):
        usual = {"per_table": True, "per_seat": True, "jobs": 1}
        return api.pack(self.event, options.pop("output", self.output), **usual | options)

    def start(self, *options, **settings):
        """The real command, as a process in a group of its own."""
        command = ["pack", self.event, "-o", self.output, "--jobs", "1", "--per-seat", *options]
        return subprocess.Popen(
            [sys.executable, "-m", "sheets", *map(str, command)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            **settings,
        )

    def edit(self, name, old, new):
        text = (self.folder / name).read_text(encoding="utf-8")
        assert old in text
        (self.folder / name).write_text(text.replace(old, new), encoding="utf-8")

    def files(self):
        return files_in(self.output)

    def manifest(self, inner=""):
        return json.loads((self.output / inner / "manifest.json").read_bytes())


def cached_entries():
    """Every entry of the cache that is in use, by its key; None for a damaged one."""
    with closing(Cache()) as cache, diskcache.Cache(cache.database.parent) as store:
        return {key: cache.get(key) for key in store}


def files_in(folder):
    """Every file but the lock, by its name within the folder."""
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != ".pack.lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def pictures(pdf, first=1, last=None):
    """The pixels of these pages, counting from 1."""
    with pypdfium2.PdfDocument(pdf) as document:
        numbers = range(first - 1, last or len(document))
        return [document[n].render(grayscale=True).to_pil().tobytes() for n in numbers]


def errors_of(result):
    return [str(problem) for problem in result.problems if not problem.warning]
