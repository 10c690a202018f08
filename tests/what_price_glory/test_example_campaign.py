"""The example campaign is clean, and its players' cards keep its secrets."""

import pytest
from printed import squeezed, text_of
from support import ROOT

from sheets import api

CAMPAIGN = ROOT / "data/what-price-glory/campaign"


def test_every_file_passes_a_strict_check():
    assert api.check(CAMPAIGN, strict=True).problems == []
    kinds = sorted(item.kind for item in api.load(CAMPAIGN))
    assert kinds == ["character"] * 4 + ["encounter"] * 3 + ["ruleset"]


@pytest.mark.parametrize(
    ("kind", "wanted"), [("spells", "against Spells halves the"), ("items", "leave hoofprints.")]
)
def test_cards_have_the_rulesets_text_and_nothing_of_the_gms(kind, wanted):
    files = [CAMPAIGN, CAMPAIGN / "high-passes-rules.yaml"]
    [pdf] = api.cards(files, api.InMemory(), kind=kind).contents.values()
    printed = squeezed(text_of(pdf))
    assert squeezed(wanted) in printed
    assert [word for word in ("*", "wyrm", "bargain", "Maddoc") if word in printed] == []
