"""Users' templates: falling back, mistakes, and the checks after layout."""

import http.server
import threading

import pytest
from packs import pictures
from printed import text_of
from support import CASES

from sheets import api

BRENNA = CASES / "brenna.yaml"
SHEET = "mine/what-price-glory/sheet.html"
FRAME = '{%% extends "shared/page.html" %%}\n{%% block body %%}\n%s\n{%% endblock %%}\n'


@pytest.fixture
def printed_with(write, tmp_path):
    """Prints Brenna with this as the body of her sheet. Gives the result and its errors."""

    def print_sheet(body):
        write(SHEET, FRAME % body)
        try:
            result = api.character(BRENNA, tmp_path / "out.pdf", templates=tmp_path / "mine")
        except api.SheetsError as error:
            result = api.Result(problems=list(error.problems))
        return result, [problem for problem in result.problems if not problem.warning]

    return print_sheet


def test_copied_templates_print_the_same_pages_and_warn_of_nothing(tmp_path):
    api.templates(tmp_path / "mine")
    for file in (BRENNA, CASES / "harmast.yaml"):
        ours = api.character(file, tmp_path / "ours.pdf")
        theirs = api.character(file, tmp_path / "theirs.pdf", templates=tmp_path / "mine")
        assert theirs.problems == []
        assert pictures(ours.written[0]) == pictures(theirs.written[0])


def test_copying_never_replaces_edited_templates(write, tmp_path):
    edited = write(SHEET, "mine")
    with pytest.raises(api.SheetsError, match="--force"):
        api.templates(tmp_path / "mine")
    assert edited.read_text() == "mine"


def test_one_file_overrides_and_the_rest_fall_back(write, tmp_path):
    write("mine/what-price-glory/style.css", 'h1::after { content: " the Bold" }')
    result = api.character(BRENNA, tmp_path / "out.pdf", templates=tmp_path / "mine")
    text = text_of(result.written[0])
    assert "Brenna of the Fens the Bold" in text
    assert "Fenlight" in text


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{{ character.nmae }}", "nmae"),
        ("{% if %}", "expression"),
        ("{{ 1 / 0 }}", "division"),
        ('{% include "gone.html" %}', "gone.html"),
        ('{% include "../../pyproject.toml" %}', "no template"),
        ("{{ character.__class__.__mro__ }}", "unsafe"),
        ('{{ options.templates.joinpath("what-price-glory/sheet.html").read_text() }}', "unsafe"),
        ('{{ character.parse_file("gone.json") }}', "unsafe"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(printed_with, body, cause):
    _, [error] = printed_with(body)
    assert (error.place.file.endswith(SHEET), error.place.line) == (True, 3)
    assert cause in error.message


def test_a_mistake_in_a_stylesheet_is_reported_with_its_file_and_line(write, tmp_path):
    style = write("mine/what-price-glory/style.css", "h1 {\n  colour: red }")
    [error] = api.character(BRENNA, tmp_path, templates=tmp_path / "mine").problems
    assert (error.place.file, error.place.line) == (str(style), 2)
    assert "colour" in error.message


@pytest.mark.parametrize(
    ("style", "cause"),
    [
        ("width: 20mm; white-space: nowrap", "runs out of its box"),
        ("width: 20mm; height: 5mm", "runs out of its box"),
        ("width: 20mm; height: 5mm; overflow: hidden", "runs out of its box"),
        ("width: 20mm; white-space: nowrap; overflow: hidden; text-overflow: ellipsis", "runs out"),
        ("position: absolute; left: 190mm; width: 90mm", "off page 1"),
        ("transform: translateX(-30mm)", "off page 1"),
        ("width: 20mm; max-lines: 1; continue: discard", "not printed whole"),
        ("width: 20mm; line-height: 1pt", "printed over"),
    ],
)
def test_lost_text_is_named_with_its_field(printed_with, tmp_path, style, cause):
    _, errors = printed_with(f'<p style="{style}">{{{{ character.notes }}}}</p>')
    assert any(cause in e.message and (e.field, e.place.line) == ("notes", 18) for e in errors)
    assert not (tmp_path / "out.pdf").exists()


def test_small_print_and_fields_left_out_are_warnings(printed_with):
    body = '<p style="font-size: 5pt">{{ character.name }}</p><p style="display: none">Hint</p>'
    result, errors = printed_with(body)
    assert errors == []
    warned = {problem.field: problem.message for problem in result.problems}
    assert "under 7 pt" in warned["name"]
    assert "does not print 'Owes the ferryman" in warned["notes"]


def test_the_template_folder_can_supply_images(printed_with, write):
    write("mine/seal.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')
    assert printed_with('<p>Sealed <img src="seal.svg" alt="Seal"></p>')[1] == []


def test_no_other_file_is_read(printed_with, write):
    secret = write("secret.css", "p { color: red }")
    for link in (secret.as_uri(), "../secret.css", "%2e%2e/secret.css"):
        _, errors = printed_with(f'<link rel="stylesheet" href="{link}"><p>Text</p>')
        assert "is not in the template folder" in errors[0].message


def test_no_url_is_opened(printed_with):
    requests = []

    class Counting(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    with http.server.HTTPServer(("127.0.0.1", 0), Counting) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        _, errors = printed_with(
            f'<style>@import "{url}/a.css";</style><link rel="attachment" href="{url}/b">'
            f'<img src="{url}/c.png" alt="Seal">'
        )
        server.shutdown()
    assert requests == []
    assert sum("no URL is opened" in error.message for error in errors) == 3
