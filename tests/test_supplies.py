import pytest

from sheets.core.supplies import supplies_in


@pytest.mark.parametrize(
    ("gear", "boxes"),
    [
        ("20 arrows", 20),
        ("30 sling stones", 30),
        ("quiver of 12 silver-tipped arrows", 12),
        ("Wand of cold (23 charges)", 23),
        ("7 days of rations", 7),
        ("Three javelins", 3),
        ("twenty-two arrows", None),
        ("arrows x20", 20),
        ("Torches (6)", 6),
        ("50 feet of rope", None),
        ("1,200 arrows", None),
        ("+2 arrows", None),
        ("99 stones", None),
        ("torches", None),
    ],
)
def test_what_is_used_up_gets_a_box_for_each(gear, boxes):
    assert supplies_in([gear]) == (((gear, boxes),) if boxes else ())
