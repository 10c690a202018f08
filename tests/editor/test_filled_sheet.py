"""“After the game” takes in a sheet that was filled in on a screen."""

from forms import filled
from support import CASES

from sheets import api


def test_a_filled_sheet_is_merged_and_can_be_undone(editor):
    text = (CASES / "campaign" / "brenna.yaml").read_text()
    tab = editor.tab("brenna.yaml", text)
    sheet = api.character(editor.folder / "brenna.yaml", api.InMemory(), fillable=True).content

    def sent(pdf):
        asked = {"file": "brenna.yaml", "upload": "brenna.pdf"}
        return editor.client.post("after-game/sheet", params=asked, content=pdf).json()

    assert "refused" in sent(b"%PDF-1.4 nothing")
    assert sent(filled(sheet, {"Money 1": "75 gp"}))["say"] == "The sheet is taken in."
    assert "money: 75 gp" in editor.read("brenna.yaml")
    tab.send("state")
    tab.send("undo")
    assert editor.read("brenna.yaml") == text
