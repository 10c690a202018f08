"""Printing and filling What Price Glory's GM pages, for tests."""

import html
import itertools
import re
from contextlib import closing

import yaml
from support import ROOT

from sheets.render.cache.keys import CacheKeys
from sheets.render.cache.store import Cache
from sheets.render.cache.typesetter import CachedTypesetter
from sheets.render.options import PageOptions
from sheets.render.versions import Choices
from sheets.render.workers import Pool

SYSTEM = "what-price-glory"
DATA = ROOT / "data" / SYSTEM
EXAMPLES = sorted((DATA / "examples").glob("*.yaml"))
PACKETS = ("hit_points", "damage", "death", "sequence", "initiative")
SWITCHES = list(itertools.product((True, False), repeat=len(PACKETS)))
HOSTILE = "A & B <i> #1 100% {{ x }}"
LONG_WORD = "Llanfair" + "gogery" * 8 + "goch"
LONG_NAME = "Sir " + "Aldebrand of the " * 4 + "Far Fens"
A4, LETTER, LARGE = (
    PageOptions(paper="a4"),
    PageOptions(paper="letter"),
    PageOptions(paper="a4", large_print=True),
)


def pdf_of(page):
    """Typesets a page, unless another test already has."""
    with Pool(1) as pool, closing(Cache()) as cache:
        typesetter = CachedTypesetter(pool, cache, CacheKeys())
        printed = typesetter.collect(typesetter.submit(page), page)
    assert not printed.problems, [str(problem) for problem in printed.problems]
    return printed.pdf


def words_of(page):
    """The text of a page's filled template, without typesetting it."""
    body = Choices().applied_to(page.job.html).partition("<body")[2].partition(">")[2]
    spaced = re.sub(r"<[^>]*>", " ", re.sub(r"</?(b|i|span)\b[^>]*>", "", body))
    return " ".join(html.unescape(spaced).split())


def house_rules(write, **fields):
    return write("house.yaml", yaml.safe_dump({"extends": SYSTEM, **fields}, sort_keys=False))


def encounter(write, foes, party=(), **fields):
    listed = {"party": [str(path) for path in party], "foes": foes}
    return write(
        "fight.yaml", yaml.safe_dump({"system": SYSTEM, "encounter": "Test"} | listed | fields)
    )
