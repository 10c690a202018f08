"""`--colour`, the `colour` of rulesets and events, and an event's `logo`."""

import pypdfium2
import pytest
from PIL import Image
from printed import content_of, text_of
from support import CASES

from sheets import api
from sheets.core.colours import NAMED
from sheets.event.seating.loading import load_event
from sheets.load.rulesets import load_rules

BLUE, GREEN = (0, 0, 200), (0, 100, 0)
SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">
<path d="M0 0h1v1H0z" fill="currentColor"/></svg>"""
USES = (
    '<p style="color: var(--spot); font-size: 60pt">Text</p>',
    '<p style="border: 2mm solid var(--spot)"></p>',
    '<p style="height: 9mm; background: url(square.svg)"></p>',
    '<p style="--ink: var(--spot); --dot: 9mm; height: 9mm" data-dots="1/1"></p>',
    '<p style="page: foot"></p>',
)
STYLE = """<style>p { break-after: page }
@page foot { @bottom-left { content: "Foot"; font-size: 20pt; color: var(--spot) } }</style>"""


def colours(pdf):
    """For each page, the colours on it that are not greys."""
    with pypdfium2.PdfDocument(content_of(pdf)) as document:
        images = [page.render(scale=2).to_pil().convert("RGB") for page in document]
    return [{c for _, c in image.getcolors(1 << 24) if len(set(c)) > 1} for image in images]


def ruleset(write, line):
    return write("rules.yaml", f"extends: glorantha\n{line}\n")


def test_the_colour_reaches_text_borders_drawings_marks_and_margins(write, tmp_path):
    write("mine/square.svg", SQUARE)
    write("mine/glorantha/blank.html", f'<html lang="en">{STYLE}{"".join(USES)}')
    rules = ruleset(write, 'colour: "#0000C8"')
    plain, coloured = (
        api.blank(rules, tmp_path, templates=tmp_path / "mine", colour=colour).written[0]
        for colour in (False, True)
    )
    assert coloured.stem == f"{plain.stem}-colour"
    assert colours(plain) == [set()] * len(USES)
    assert [BLUE in page for page in colours(coloured)] == [True] * len(USES)


def test_a_rulesets_colour_is_no_rule(write):
    ours, theirs = load_rules("glorantha"), load_rules(ruleset(write, "Color: Teal"))
    assert (theirs.spot_colour, theirs.warnings) == (NAMED["teal"], ())
    assert (theirs.rules.label, theirs.rules.changes) == (ours.rules.label, ())
    assert ours.spot_colour != load_rules("what-price-glory").spot_colour


@pytest.mark.parametrize(("typed", "said"), [('"#fe9"', "too pale"), ("#1f4e8c", "comment")])
def test_a_doubtful_colour_gets_a_warning(write, typed, said):
    [warning] = load_rules(ruleset(write, f"colour: {typed}")).warnings
    assert (said in warning.message, warning.place.line) == (True, 2)


@pytest.mark.parametrize("typed", ["bleu", '"red } body { display: none"', '"#12345"', "[1, 2]"])
def test_anything_else_is_refused(write, typed):
    with pytest.raises(api.SheetsError, match=r"rules\.yaml:2: error: colour"):
        load_rules(ruleset(write, f"colour: {typed}"))


def event(write, lines):
    seat = f"{{player: Ann, file: '{CASES / 'harmast.yaml'}'}}"
    return write(
        "con/con.yaml",
        f"event: Con\n{lines}\nreference: none\nsystem: glorantha\ntables: [{{seats: [{seat}]}}]\n",
    )


def test_a_pack_follows_its_colour_and_logo_through_the_cache(write, tmp_path):
    write("mine/shared/base.css", "body { border-top: 1mm solid var(--spot) }")

    def packed(colour, logo):
        file = event(write, f'colour: "#{bytes(colour).hex()}"\nlogo: logo.png')
        Image.new("RGB", (60, 40), logo).save(file.parent / "logo.png")
        result = api.pack(file, tmp_path / "out", templates=tmp_path / "mine", colour=True)
        assert result.ok, result.problems
        return {
            kind: next(path for path in result.written if kind in path.name).read_bytes()
            for kind in ("paper", "ticket", "check-in")
        }

    first = packed(BLUE, (90, 90, 90))
    assert "in colour" in text_of(first["ticket"])
    assert all(BLUE in colours(pdf)[0] for pdf in first.values())
    second = packed(GREEN, (255, 0, 0))
    for pdf in second.values():
        front, *rest = colours(pdf)
        assert GREEN in front
        assert any(red > 240 and green < 20 for red, green, _ in front)
        assert BLUE not in front.union(*rest)


@pytest.mark.parametrize(
    ("logo", "said"),
    [("../out.png", "inside the folder"), ("gone.png", "gone.png"), ("bad.png", "bad.png")],
)
def test_a_logo_is_held_to_the_rules_of_a_portrait(write, logo, said):
    write("out.png", "")
    write("con/bad.png", "not a picture")
    with pytest.raises(api.SheetsError) as caught:
        load_event(event(write, f"logo: {logo}"))
    [problem] = caught.value.problems
    assert (problem.field, problem.place.line, said in problem.message) == ("logo", 2, True)
