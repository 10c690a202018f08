"""`make gallery`: redraws every picture in the docs from the examples in data/."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from sheets import api

HERE = Path(__file__).parent
DATA = HERE.parent.parent / "data"
GLORY, GLORANTHA = DATA / "what-price-glory", DATA / "glorantha"
HEROES = GLORY / "campaign/ketta.yaml", GLORANTHA / "campaign/derrin.yaml"
OWN_RULES = GLORY / "campaign/high-passes-rules.yaml", GLORANTHA / "campaign/salt-road-rules.yaml"
SCALE, GAP, GREYS = 1.2, 12, 8

Job = Callable[..., api.Result]
Pages = list[tuple[Job, tuple[int, ...]]]


def pictures() -> dict[str, Pages]:
    maud = partial(api.character, GLORY / "examples/maud.yaml")
    korlmar = partial(api.character, GLORANTHA / "examples/korlmar.yaml")
    fights = [sorted((system / "encounters").iterdir())[0] for system in (GLORY, GLORANTHA)]
    systems = (GLORY.name, GLORANTHA.name)
    return {
        "fronts": [(maud, (0,)), (korlmar, (0,))],
        "backs": [(maud, (1,)), (korlmar, (1,))],
        "blanks": [(partial(api.blank, system), (0,)) for system in systems],
        "large-print": [(partial(maud, large_print=True), (0, 1))],
        "cards": [(partial(api.cards, fight), (0,)) for fight in fights],
        "fights": [(partial(api.fight, fight), (0,)) for fight in fights],
        "handouts": [(partial(api.reference, s, layout="handout"), (0,)) for s in systems],
        "screen": [(partial(api.reference, s, layout="screen"), (0,)) for s in systems],
        "campaign": [(partial(api.character, hero), (0,)) for hero in HEROES],
        "own-rules": [(partial(api.reference, own, layout="screen"), (-1,)) for own in OWN_RULES],
    }


def drawn(job: Job, numbers: tuple[int, ...]) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        result = job(folder, paper="a4")
        if not result.ok:
            raise api.SheetsError(result.problems)
        document = pypdfium2.PdfDocument(result.written[0].read_bytes())
    # Drawn large and scaled down, since PDFium thickens every hairline to a whole pixel.
    large = (
        document[n % len(document)].render(scale=SCALE * 3).to_pil().convert("L") for n in numbers
    )
    return [ImageOps.expand(image.reduce(3), 1, fill=128) for image in large]


def main() -> None:
    for name, pages in pictures().items():
        images = [image for job, numbers in pages for image in drawn(job, numbers)]
        width = sum(image.width + GAP for image in images) - GAP
        picture = Image.new("L", (width, max(image.height for image in images)), 255)
        left = 0
        for image in images:
            picture.paste(image, (left, 0))
            left += image.width + GAP
        step = 255 / (GREYS - 1)
        few_greys = picture.point(lambda grey, step=step: round(round(grey / step) * step))
        few_greys.quantize(GREYS).save(HERE / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
