"""Times the editor against its targets: `python benchmarks/editor.py`. It needs the `dev` extra."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import httpx
from playwright.sync_api import sync_playwright

from sheets import api

DATA = Path(__file__).parent.parent / "data"
# A full character of each system, and a field that changes its numbers.
TYPED_IN = {
    "what-price-glory/examples/osmund.yaml": ["abilities", "con"],
    "glorantha/examples/korlmar.yaml": ["attributes", "wits", "rating"],
}
KEYSTROKES, PAGES, CHARACTERS = 30, 9, 1000
# What a pane of a 1,440-pixel window asks for.
IMAGE_WIDTH = 950


@contextmanager
def editor(folder: Path) -> Iterator[httpx.Client]:
    command = [sys.executable, "-m", "sheets", "edit", folder, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            address = server.stdout.readline().decode().strip()
            headers = {"Origin": address.rsplit("/", 2)[0]}
            with httpx.Client(
                base_url=address, headers=headers, trust_env=False, timeout=60
            ) as client:
                yield client
        finally:
            server.terminate()


def seconds(job: Callable[[], object]) -> float:
    started = time.perf_counter()
    job()
    return time.perf_counter() - started


def report(measure: str, value: float, target: float, unit: str) -> None:
    missed = ", missed" * (value > target)
    print(f"| {measure} | {value:.3g}{unit} | {target:g}{unit}{missed} |", flush=True)


def typing(client: httpx.Client, file: Path, path: list[str]) -> None:
    page = {"file": file.name, "tab": "one"}
    page["version"] = client.post("state", json=page).json()["state"]["version"]

    def keystroke(number: int) -> None:
        change = {"verb": "set", "path": path, "value": str(4 + number % 2), "visit": "one"}
        state = client.post("change", json=page | change).json()["state"]
        assert state["ok"] and state["version"] != page["version"]
        page["version"] = state["version"]

    def preview() -> None:
        key = client.post("preview", json=page).json()["key"]
        image = client.get("page.png", params={"key": key, "page": 0, "width": IMAGE_WIDTH})
        assert image.content.startswith(b"\x89PNG")

    def render() -> None:
        assert api.character(file, api.InMemory()).content

    preview(), render()
    times = [seconds(partial(keystroke, number)) for number in range(KEYSTROKES)]
    report(f"{file.stem}: a keystroke to numbers and problems", median(times) * 1000, 100, " ms")
    # In turns, so that both meet the same load on the machine.
    ratios = [
        seconds(lambda number=number: (keystroke(number), preview())) / seconds(render)
        for number in range(PAGES)
    ]
    report(f"{file.stem}: a keystroke to the page, against a warm render", median(ratios), 1.5, "×")


def opening(folder: Path) -> None:
    for system in ("what-price-glory", "glorantha"):
        assert api.generate(system, folder / system, count=CHARACTERS // 2, level=3).ok
    with editor(folder) as client, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{client.base_url}static/icon.svg")  # so that the browser itself has started
        for when in ("first", "again"):
            taken = seconds(lambda: page.goto(str(client.base_url)))
            assert page.locator(".files li").count() == CHARACTERS
            report(f"{CHARACTERS:,} characters open in a browser, {when}", taken, 2, " s")


def main() -> None:
    print("| Measure | Result | Target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        with editor(few := Path(scratch, "few")) as client:
            for name, path in TYPED_IN.items():
                typing(client, Path(shutil.copy(DATA / name, few)), path)
        opening(Path(scratch, "many"))


if __name__ == "__main__":
    main()
