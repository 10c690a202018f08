"""Characters with far more on them than a leaf holds."""

import itertools

import yaml
from support import CASES

LONG_NAME = "Łucja Żółć Ōkami Ярополк of the Nine Drowned Villages beyond the Last Eel Weirs I"[:80]
LONG_WORD = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogochxy"
MARKUP = "A & B <i> #1 100% {{ x }}"


def _named(count, first, second):
    return [" ".join(pair) for pair in itertools.product(first.split(), second.split())][:count]


GEAR = _named(
    120,
    "Tarred Cracked Gilded Spare Stolen Dented Waxed Elvish Folding Blessed Mouldy Tiny",
    "rope lantern flask mirror blanket whistle kettle crowbar candle satchel",
)
SPELLS = _named(
    40, "Ashen Silent Briar Tidal Hollow Gleaming Iron Waking", "Ward Step Bolt Veil Call"
)
WEAPONS = _named(7, "Old Grey Bitter Winter Widow's Marsh Last", "Tooth")
NOTES = "\n".join(
    " ".join(
        f"On day {week * 10 + day} the company crossed the fen and lost a mule."
        for day in range(10)
    )
    for week in range(12)
)


def overloaded(system):
    """The fields of a character with 120 things, 6,000 letters of notes, 7 weapons, 40 spells."""
    case = "harmast.yaml" if system == "glorantha" else "cuthbert.yaml"
    fields = yaml.safe_load((CASES / case).read_text("utf-8"))
    fields |= {"name": LONG_NAME, "gear": [*GEAR, LONG_WORD], "notes": NOTES}
    if system == "glorantha":
        fields["weapons"] = [{"name": name, "rating": 3} for name in WEAPONS]
        fields["spirit_magic"] = dict.fromkeys(SPELLS, 2)
    else:
        fields["weapons"] = [{"name": name, "type": "sword", "magic": 1} for name in WEAPONS]
        fields["spells"] = [{"name": name, "level": n % 5 + 1} for n, name in enumerate(SPELLS)]
        del fields["readied_spell"]
    return fields


def as_yaml(fields):
    return yaml.safe_dump(fields, allow_unicode=True, sort_keys=False)
