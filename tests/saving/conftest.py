import shutil
from functools import cache

import pytest
from support import CASES

from sheets import api

_ADDED = {
    "brenna": "gear: [20 arrows, rope, 2 weeks of rations]\nnotes: Owes a favour.\n",
    "harmast": "gear: 6 torches\nmoney: 35 lunars\ncompanions: [{monster: trollkin, name: Gop}]\n",
}
_WYN = """\
system: what-price-glory
name: Wyn
class: Magic-User
level: 3
hit_points: 7/9
abilities: {str: 9, int: 12, wis: 10, con: 10, dex: 11, cha: 10}
spells: [Sleep, Charm Person, Light, Read Magic, Invisibility]  # the book
"""


@pytest.fixture(scope="session")
def originals(tmp_path_factory):
    """The campaign's characters, with supplies, and a caster. Tests only read these."""
    folder = tmp_path_factory.mktemp("campaign")
    shutil.copytree(CASES / "campaign", folder, dirs_exist_ok=True)
    for name, added in _ADDED.items():
        with (folder / f"{name}.yaml").open("a", encoding="utf-8") as file:
            file.write(added)
    (folder / "wyn.yaml").write_text(_WYN)
    return folder


@pytest.fixture(scope="session")
def form(originals):
    """Gives a character's fillable sheet, which is printed once."""

    @cache
    def printed(name):
        return api.character(originals / f"{name}.yaml", api.InMemory(), fillable=True).content

    return printed
