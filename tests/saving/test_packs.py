"""What a pack's files carry: companions, data for players alone, and nothing of the GM's."""

import json
import shutil

import pikepdf
import pytest
from forms import attached, changed, imported
from packs import Site
from printed import page_texts, squeezed, text_of

from sheets import api

GM_ONLY = ("ferryman", "eelcult", "fumbles", "sinktotheknee", "drake", "bogbreath")
EVENT = """\
event: Marsh Day
paper: a4
rules: marsh-rules.yaml
characters: [nix.yaml]
tables:
  - table: 1
    system: what-price-glory
    encounters: [ford.yaml]
    seats: [{player: Player 1 <one@example.org>, character: Nix}]
"""


def secrets_in(pdf):
    everything = squeezed(text_of(pdf) + json.dumps(attached(pdf))).lower()
    return [words for words in GM_ONLY if words in everything]


@pytest.fixture(scope="module")
def site(originals, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("marsh"))
    shutil.copytree(originals, site.folder, dirs_exist_ok=True)
    site.edit("nix.yaml", "armour:", "companions: [wat.yaml, 2 mules]\narmour:")
    (site.folder / "wat.yaml").write_text("rules: marsh-rules.yaml\nname: Wat\nclass: Cleric\n")
    (site.folder / "ford.yaml").write_text("encounter: The ford\nfoes: [marsh drake]\n")
    site.event.write_text(EVENT)
    assert site.pack().ok
    site.packed, site.listed = site.files(), site.manifest()
    [site.seat] = [name for name in site.packed if name.startswith("seats/")]
    return site


def test_nothing_that_a_player_gets_has_words_for_the_gm(site):
    nix, rules, memory = site.folder / "nix.yaml", site.folder / "marsh-rules.yaml", api.InMemory()
    pdfs = [
        site.packed[site.seat],
        site.packed["tents.pdf"],
        api.character(nix, memory, fillable=True).content,
        api.cards(nix, memory).content,
        api.blank(rules, memory).content,
        api.reference(rules, memory, layout="handout").content,
    ]
    assert [secrets_in(pdf) for pdf in pdfs] == [[]] * len(pdfs)
    first, last = site.listed["tables"][0]["seats"][0]["pages"]["paper.pdf"]
    sheet = squeezed("".join(page_texts(site.packed["paper.pdf"])[first - 1 : last])).lower()
    written = squeezed(b"".join(imported(pdfs[0])[0].contents.values()).decode()).lower()
    for text in (sheet, written):
        assert "splintered" in text
        assert [words for words in GM_ONLY if words in text] == []
    assert secrets_in(site.packed["paper.pdf"]) == list(GM_ONLY)  # on the GM's own pages


def test_only_a_seats_own_file_carries_its_character(site, shared_cache):
    pdfs = {name: pdf for name, pdf in site.packed.items() if name.endswith(".pdf")}
    assert [name for name, pdf in pdfs.items() if attached(pdf)] == [site.seat]
    _, [back] = imported(pdfs[site.seat])
    assert (back.character.player, len(back.character.companions)) == ("Player 1", 2)
    bare = site.pack(output=api.InMemory(), data=False, cache_folder=shared_cache)
    assert (attached(bare.contents[site.seat]), bare.typeset) == ({}, 0)


def test_companions_follow_their_owner_once(site):
    cards = text_of(site.packed["cards.pdf"])
    assert [cards.count(name) for name in ("Wat", "Mule 1", "Mule 2")] == [1, 1, 1]
    assert cards.count("seat 1 ") >= 4
    paper = page_texts(site.packed["paper.pdf"])
    assert "5 initiative cards" in paper[0]  # a seat's, three companions' and a foe's
    for part in site.listed["tables"][0]["gm_pages"]:
        if part["kind"] in ("party", "fight"):
            text = "".join(paper[part["pages"][0] - 1 : part["pages"][1]])
            assert "Wat" in text and "Mule" in text


def test_a_change_in_a_companions_file_is_packed_and_a_file_with_typing_is_kept(site):
    def comment(pdf):
        note = pikepdf.Dictionary(Subtype=pikepdf.Name.FreeText, Contents="Owes 5 gp")
        pdf.pages[0].Annots = [pdf.make_indirect(note)]

    typed_on = changed(site.packed[site.seat], comment)
    (site.output / site.seat).write_bytes(typed_on)
    site.edit("wat.yaml", "name: Wat", "name: Walter")
    assert site.pack().ok
    files = site.files()
    assert all("Walter" in text_of(files[name]) for name in (site.seat, "cards.pdf", "paper.pdf"))
    assert files[site.seat.replace(".pdf", "-changed-1.pdf")] == typed_on
