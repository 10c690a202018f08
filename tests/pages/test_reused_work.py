"""What is kept from page to page, or from run to run, changes nothing that is printed."""

import shutil

import jinja2
import pypdfium2
import pytest

from sheets.core.resources import TEMPLATES
from sheets.render import compiled_templates
from sheets.render.job import Job
from sheets.render.templating import fill
from sheets.render.workers import typeset_all


def test_our_ornaments_look_as_they_do_when_drawn_afresh(tmp_path):
    names = sorted(path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.svg"))
    assert len(names) > 10
    for name in names:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(TEMPLATES / name, tmp_path / name)
    html = "".join(
        f'<img src="{name}" alt="A" style="width: 12mm; height: 9mm"><b style="color: #0008; '
        f'padding: 0 7mm; background: url({name}) no-repeat 0 0 / 12mm 9mm">a</b> '
        for name in names
    )
    jobs = [
        Job(f'<html lang="en">{html}', (), (("", folder),), foot_mm=0, spot=spot)
        for folder, spot in [(TEMPLATES, "#000000"), (TEMPLATES, "#aa2200"), (tmp_path, "#aa2200")]
    ]
    results = list(typeset_all(jobs, 1))
    assert [result.faults for result in results] == [(), (), ()]
    black, kept, afresh = (
        [page.render(scale=2).to_pil().tobytes() for page in pypdfium2.PdfDocument(result.pdf)]
        for result in results
    )
    assert black != kept == afresh


@pytest.fixture
def filled(tmp_path, monkeypatch):
    """Fills a template as a new run would, with `tmp_path/ours` as our folder of templates."""
    monkeypatch.setattr(compiled_templates, "TEMPLATES", tmp_path / "ours")
    monkeypatch.setattr("sys.dont_write_bytecode", False)

    def fill(name):
        kept = compiled_templates.CompiledTemplates(__file__)
        loader = jinja2.FileSystemLoader(tmp_path)
        return jinja2.Environment(loader=loader, bytecode_cache=kept).get_template(name).render()

    return fill


def test_only_our_templates_are_kept_compiled(filled, write, tmp_path, monkeypatch):
    write("ours/a.html", "{{ 1 + 1 }}")
    write("theirs/a.html", "{{ 1 + 2 }}")
    assert (filled("ours/a.html"), filled("theirs/a.html")) == ("2", "3")
    assert len(list(tmp_path.rglob("*.jinja"))) == 1
    monkeypatch.setattr(jinja2.Environment, "compile", None)
    assert filled("ours/a.html") == "2"


def test_a_changed_template_or_a_damaged_file_is_compiled_again(filled, write, tmp_path):
    write("ours/a.html", "old")
    filled("ours/a.html")
    write("ours/a.html", "new")
    assert filled("ours/a.html") == "new"
    [kept] = tmp_path.rglob("*.jinja")
    kept.write_bytes(kept.read_bytes()[:20])
    assert filled("ours/a.html") == "new"


def test_a_folder_that_cannot_be_written_is_no_fault(filled, write):
    write("ours/__pycache__", "a file in the folder's place")
    write("ours/a.html", "text")
    assert filled("ours/a.html") == "text"


def test_a_change_is_seen_in_a_file_that_imported_macros_import(write, tmp_path):
    write("page.html", '{% import "a.html" as a %}{{ a.word() }}')
    write("a.html", '{% import "b.html" as b %}{% macro word() %}{{ b.word() }}{% endmacro %}')
    for word in ("old", "newer"):
        write("b.html", f"{{% macro word() %}}{word}{{% endmacro %}}")
        assert fill((("", tmp_path),), "page.html", {}) == word
