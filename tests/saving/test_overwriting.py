"""A PDF that has been filled in is replaced only with --force."""

import pikepdf
import pytest
from forms import changed, filled, filled_by_pdfium, widgets
from support import CASES
from typer.testing import CliRunner

from sheets import api
from sheets.api.outputs import Destination
from sheets.cli import watching
from sheets.cli.app import app


def is_replaced(path, content):
    path.write_bytes(content)
    result = api.Result()
    Destination(path).save("", b"%PDF-1.7\nstartxref\n0\n%%EOF\n", result)
    assert result.ok == (path.read_bytes() != content)
    return result.ok


def comment(pdf):
    note = pikepdf.Dictionary(Subtype=pikepdf.Name.FreeText, Contents="Ask about the key")
    pdf.pages[0].Annots.append(pdf.make_indirect(note))


def without_defaults(pdf):
    """As the last release printed a form: no default values, and nothing ticked."""
    for _, _, widget in widgets(pdf):
        del widget.DV
        if widget.FT == "/Btn":
            widget.V = widget.AS = pikepdf.Name.Off


def test_only_what_someone_has_written_in_is_kept(form, tmp_path):
    path, pdf = tmp_path / "hero.pdf", form("harmast")
    old = changed(pdf, without_defaults)
    for unfilled in (pdf, filled_by_pdfium(pdf, {}), old, b"", b"not a PDF"):
        assert is_replaced(path, unfilled)
    for written_in in (
        filled_by_pdfium(pdf, {"Notes 1": "The key is brass"}),
        filled(pdf, {"Supply 1": True}),
        filled(pdf, {"Strength dot 1": False}),
        filled(pdf, {"Money 1": ""}),
        filled(old, {"Money 1": "36 lunars"}),
        changed(pdf, comment),
    ):
        assert not is_replaced(path, written_in)


def test_a_locked_pdf_might_be_filled(form, write, tmp_path):
    with pikepdf.open(write("hero.pdf", form("wyn"))) as pdf:
        pdf.save(tmp_path / "locked.pdf", encryption=pikepdf.Encryption(user="a", owner="b"))
    assert not is_replaced(tmp_path / "hero.pdf", (tmp_path / "locked.pdf").read_bytes())


@pytest.mark.parametrize(
    "words",
    [("party", CASES / "brenna.yaml"), ("cards", CASES / "brenna.yaml")],
    ids=lambda words: words[0],
)
def test_any_command_needs_force(form, write, words):
    content = filled(form("wyn"), {"Notes 1": "The key is brass"})
    path = write("hero.pdf", content)
    command = [*map(str, words), "-o", str(path)]
    refused = CliRunner().invoke(app, command)
    assert (refused.exit_code, path.read_bytes()) == (1, content)
    assert "has been filled in" in refused.stderr
    assert CliRunner().invoke(app, [*command, "--force"]).exit_code == 0
    assert path.read_bytes() != content


def test_watch_leaves_a_form_that_is_filled_while_it_waits(originals, write, monkeypatch):
    file = write("wyn.yaml", (originals / "wyn.yaml").read_text())
    path, saved, results = file.with_suffix(".pdf"), [], []

    def job():
        results.append(api.character(file, path, fillable=True))
        return results[-1]

    def wait(seconds):
        if len(results) > 1:
            raise KeyboardInterrupt
        if not saved:
            saved.append(filled(path.read_bytes(), {"Notes 1": "The key is brass"}))
            path.write_bytes(saved[0])
            file.write_text(file.read_text() + "xp: 5000\n")

    monkeypatch.setattr(watching, "_CLOCK_SLACK_NS", 0)
    monkeypatch.setattr(watching.time, "sleep", wait)
    watching.keep_running(job, None)
    assert [result.ok for result in results] == [True, False]
    assert path.read_bytes() == saved[0]
