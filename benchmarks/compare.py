"""`make bench`: sheets against dungeon-sheets and Typst, whole processes, taking turns in one run.

Usage: compare.py MAKESHEETS [single] [batch] [pack] [large]
"""

import os
import platform
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import inputs
from measure import Timings

SHEETS = Path(sys.executable).with_name("sheets")
TYPST = Path(__file__).absolute().with_name("typst_sheets.py")
QUICK_RUNS, SLOW_RUNS = 21, 3
# Ours, the other side, how many of the other side's job equal ours, and the most the ratio may be.
TARGETS = (
    ("one sheet", "peer: one character", 1, 0.65),
    ("one Glorantha sheet", "peer: one character", 1, 0.65),
    ("120 sheets", "peer: 20 characters", 6, 1 / 6),
    ("120 sheets, one changed", "120 sheets", 1, 1 / 10),
    ("show", "peer: one character", 1, 0.25),
    ("check", "peer: one character", 1, 0.25),
    ("200 cards", "peer: one character", 1, 1),
    ("120 seats, one changed", "120 seats", 1, 1 / 15),
    ("1,200 seats", "120 seats", 1, 11),
)
MOST_MEGABYTES = {"1,200 seats": 500}


class Bench:
    def __init__(self, peer: Path, folder: Path) -> None:
        self.peer_command, self.folder = peer, folder
        self.timings: defaultdict[str, Timings] = defaultdict(Timings)

    def ours(self, name: str, *words: str | Path, cold: bool = True) -> None:
        if cold:
            for made in ("cache", "output"):
                shutil.rmtree(self.folder / made, ignore_errors=True)
        cache = {"SHEETS_CACHE_DIR": str(self.folder / "cache")}
        self.timings[name].run([SHEETS, *words], self.folder, cache)

    def peer(self, name: str, count: int) -> None:
        folder = inputs.peer_fighters(self.folder / "peer", count)
        self.timings[name].run([self.peer_command], folder, {})
        if not list(folder.glob("*.pdf")):
            sys.exit("dungeon-sheets wrote no PDF")
        shutil.rmtree(folder)

    def typst(self, name: str, count: int) -> None:
        self.timings[name].run([sys.executable, TYPST, str(count)], self.folder, {})

    def single(self) -> None:
        fighter = inputs.fighter(self.folder)
        [gloranthan] = inputs.characters(self.folder / "two", 2)[1].iterdir()
        horde = inputs.encounter(self.folder, inputs.SYSTEMS[0], 200)
        for _ in range(QUICK_RUNS):
            self.peer("peer: one character", 1)
            self.typst("Typst: one sheet", 1)
            self.ours("one sheet", "character", fighter)
            self.ours("one Glorantha sheet", "character", gloranthan)
            self.ours("show", "show", fighter)
            self.ours("check", "check", fighter)
            self.ours("200 cards", "cards", horde)

    def batch(self) -> None:
        folders = inputs.characters(self.folder / "many", 120)
        for _ in range(SLOW_RUNS):
            self.peer("peer: 20 characters", 20)
            self.typst("Typst: 120 sheets", 120)
            self.ours("120 sheets", "character", *folders)
            inputs.rename_first(folders[0])
            self.ours("120 sheets, one changed", "character", *folders, cold=False)

    def pack(self) -> None:
        for _ in range(SLOW_RUNS):
            self.ours("120 seats", "pack", inputs.event(self.folder, 120))
            changed = inputs.event(self.folder, 120, changed=1)
            self.ours("120 seats, one changed", "pack", changed, cold=False)
        size = sum(path.stat().st_size for path in (self.folder / "output").rglob("*.*"))
        print(f"The 120-seat pack is {size / 1e6:.1f} MB.")

    def large(self) -> None:
        self.ours("1,200 seats", "pack", inputs.event(self.folder, 1200))

    def report(self) -> None:
        print(
            f"\n{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n"
        )
        print(f"{'work':<26}{'runs':>5}{'median s':>10}{'range s':>16}{'peak MB':>9}")
        for name, one in self.timings.items():
            spread = f"{min(one.seconds):.2f}–{max(one.seconds):.2f}"
            figures = f"{one.median:>10.2f}{spread:>16}{one.peak_megabytes:>9.0f}"
            print(f"{name:<26}{len(one.seconds):>5}{figures}")
        print(f"\n{'work':<26}{'against':<26}{'ratio':>7}{'at most':>9}")
        for name, other, times, most in TARGETS:
            if name in self.timings and other in self.timings:
                ratio = self.timings[name].median / (self.timings[other].median * times)
                against = other + (f" × {times}" if times > 1 else "")
                verdict = "met" if ratio <= most else "MISSED"
                print(f"{name:<26}{against:<26}{ratio:>7.3f}{most:>9.3f}  {verdict}")
        for name, most in MOST_MEGABYTES.items():
            if name in self.timings:
                peak = self.timings[name].peak_megabytes
                verdict = "met" if peak < most else "MISSED"
                print(f"{name:<26}{'peak MB':<26}{peak:>7.0f}{most:>9}  {verdict}")


def main(peer: str, *chosen: str) -> None:
    if not shutil.which("pdftk"):
        sys.exit("dungeon-sheets needs pdftk: on Debian, sudo apt install pdftk-java")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(peer).absolute(), Path(folder))
        parts = (bench.single, bench.batch, bench.pack, bench.large)
        for part in parts:
            if part.__name__ in chosen or not chosen:
                print(f"Measuring: {part.__name__}", flush=True)
                part()
        bench.report()


if __name__ == "__main__":
    main(*sys.argv[1:])
