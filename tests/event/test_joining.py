"""Several sheets in one PDF, as `sheets character -o all.pdf` makes it."""

import pikepdf
from printed import page_texts, run_tool
from support import CASES

from sheets import api


def test_joined_sheets_keep_their_bookmarks_tags_and_fields(tmp_path):
    path = tmp_path / "all.pdf"
    files = [CASES / "brenna.yaml", CASES / "cuthbert.yaml"]
    assert api.character(files, path, fillable=True, jobs=1).ok
    run_tool("qpdf", "--check", path)
    texts = page_texts(path)
    with pikepdf.open(path) as pdf:
        marks = pdf.open_outline().root
        assert [mark.title for mark in marks] == ["Brenna of the Fens", "Brother Cuthbert"]
        for mark in marks:
            assert mark.children
            for child in mark.children:
                assert mark.title in texts[pikepdf.Page(child.destination[0]).index]
        parents = pikepdf.NumberTree(pdf.Root.StructTreeRoot.ParentTree)
        for page in pdf.pages:
            tags = parents[int(page.obj.StructParents)]
            assert {tag.Pg.objgen for tag in tags if "/Pg" in tag} == {page.obj.objgen}
        widgets = {widget.objgen for page in pdf.pages for widget in page.obj.Annots}
        first, second = pdf.Root.AcroForm.Fields
        assert first.T != second.T
        assert {field.objgen for field in (*first.Kids, *second.Kids)} == widgets
