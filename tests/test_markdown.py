"""Bold, italics, lists and tables are read from users' text, and everything else stays as typed."""

import html
import re
from random import Random

import pytest

from sheets.core.rule_text.markdown import plain
from sheets.render.rich_text import rich

LITERAL = [
    "A & B <i> #1 100% {{ x }}",
    "2*3*4 and 2 * 3 * 4",
    "STR*2 + DEX*2, or (level+1)*2*(rank)",
    "snake_case_name and __init__",
    "Name: ____ Class: ____ (___/___) _/_",
    "# of attacks",
    "Title\n=====\nOther\n-----",
    "[x](y) ![a](b.png) <http://example.org> [ref]: x",
    r"a\b \* \*not this\* C:\dice\_x_ \\",
    "&amp; &#42; &nbsp;",
    "`code` ~~gone~~\n```\nfence\n```",
    "> 5 is a hit",
    "+ 1 to hit\n+ 2 to damage",
    "1974. A good year",
    "Cure Light Wounds*, Light*, HD 3** or 4**",
    "* * *",
    "either | or",
    "<script>alert(1)</script> <!--end of versions-->",
    "Fumbles\n1-2 Drop it\n3 Trip",
]


def printed(markup):
    text = re.sub(r"<!--.*?-->", "", str(markup))
    return html.unescape(re.sub(r"<[^>]*>", "", text))


@pytest.mark.parametrize("text", LITERAL)
def test_text_that_is_not_ours_to_style_prints_as_typed(text):
    assert plain(text) == text
    assert printed(rich(text)) == printed(rich(text, inline=True)) == text
    assert set(re.findall(r"<(\w+)", rich(text))) <= {"p", "br"}
    # Beside real Markdown it goes through the library, and still stays.
    assert plain(f"- **a**\n- b\n\n{text}") == f"• a\n• b\n{text}"


def test_lines_are_kept_and_indented_ones_are_not_code():
    assert rich("a\n    *b*\n\n    c") == "<p>a<br>\n<i>b</i></p>\n<p>    c</p>"


def test_bold_and_italics():
    text = "**Double** it, *once*; ***both*** (_quietly_), **+1** or **−2**."
    assert plain(text) == "Double it, once; both (quietly), +1 or −2."
    assert rich(text, inline=True) == (
        "<b>Double</b> it, <i>once</i>; <b><i>both</i></b> (<i>quietly</i>), "
        "<b>+1</b> or <b>−2</b>."
    )


def test_a_lead_opens_the_first_paragraph_and_is_escaped():
    assert rich("a\n\nb", "rule", "<x> ") == (
        '<p class="rule">&lt;x&gt; a</p>\n<p class="rule">b</p>'
    )
    assert rich("- a\n- b", lead="Pick").startswith("<p>Pick</p>\n<ul")


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("Pick:\n- a\n  - b\n  - c\n- d\nThen roll.", "Pick:\n• a\n  • b\n  • c\n• d\nThen roll."),
        ("1. Miss\n5. Graze\n20) Kill", "1. Miss\n5. Graze\n20) Kill"),
        ("- 1 to hit\n- 2 to damage", "- 1 to hit\n- 2 to damage"),
        ("Light*\n* reversible", "Light*\n* reversible"),
        ("d6 | Mood\n--|--\n1 | **Angry**\n2 |\nAfter.", "d6 · Mood\n1 · Angry\n2 · –\nAfter."),
    ],
)
def test_lists_and_tables_keep_their_numbers_and_their_ends(text, lines):
    assert plain(text) == lines


def test_a_table_is_a_table():
    table = rich("| d6 | Mood |\n|:-:|---|\n| 1 | <b> |")
    assert '<th style="text-align: center">d6</th>' in table
    assert '<td style="text-align: left">&lt;b&gt;</td>' in table


def test_no_letter_or_figure_is_ever_lost():
    pieces = ["*", "**", "_", "- ", "1. ", "|", "|-|-|", "\n", "\n  ", "\n\n", " ", "a", "7", "\\"]
    random = Random(1)
    texts = ["".join(random.choices(pieces, k=25)) for _ in range(500)]
    texts += ["a | b\n-|-\n1 | 2 | lost", "".join(f"{'  ' * n}- x{n}\n" for n in range(30))]
    texts.append("*a " * 1200 + "b* " * 1200)
    for text in texts:
        for form in (plain(text), printed(rich(text)), printed(rich(text, inline=True))):
            assert re.findall(r"[^\W_]", form) == re.findall(r"[^\W_]", text), text
