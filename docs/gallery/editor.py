"""Takes the picture of the editor: `python docs/gallery/editor.py`. It needs the `dev` extra."""

import io
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
EXAMPLE = HERE.parent.parent / "data/what-price-glory/examples/maud.yaml"


def screenshot(address: str) -> bytes:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1360, "height": 820})
        page.goto(f"{address}edit?file={EXAMPLE.name}")
        page.locator("#pages img").first.wait_for()
        return page.screenshot()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(EXAMPLE, folder)
        command = [sys.executable, "-m", "sheets", "edit", folder, "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                picture = Image.open(io.BytesIO(screenshot(server.stdout.readline().strip())))
            finally:
                server.terminate()
    few = picture.convert("RGB").quantize(
        96, Image.Quantize.MAXCOVERAGE, kmeans=3, dither=Image.Dither.NONE
    )
    few.save(HERE / "editor.png", optimize=True)


if __name__ == "__main__":
    main()
