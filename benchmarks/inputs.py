"""The work that both programs are given."""

from pathlib import Path

from sheets import api

SYSTEMS = ("what-price-glory", "glorantha")
LEVEL = 5
SEATS_AT_A_TABLE = 6

# dungeon-sheets reads a character as a Python file.
_PEER_FIGHTER = """\
dungeonsheets_version = "0.19.0"
name = "Aldric {number}"
classes = ["Fighter"]
levels = [5]
subclasses = ["Champion"]
background = "Soldier"
race = "Human"
alignment = "Lawful good"
xp = 6500
hp_max = 44
strength, dexterity, constitution = 16, 12, 14
intelligence, wisdom, charisma = 10, 11, 9
skill_proficiencies = ("athletics", "intimidation")
weapons = ("longsword", "dagger")
armor = "chain mail"
shield = "shield"
equipment = "50 feet of rope, 6 torches"
"""
_FIGHTER = """\
system: what-price-glory
name: Aldric
class: Fighting-Man
level: 5
alignment: Law
xp: 17000
abilities: {str: 16, int: 10, wis: 11, con: 14, dex: 12, cha: 9}
hit_points: 27
armour: [chain mail, shield]
weapons: [sword, dagger]
gear: [50 feet of rope, 6 torches]
"""
_FOES = {"what-price-glory": ("orc", "goblin", "wolf", "ogre"), "glorantha": ("broo", "wolf")}


def peer_fighters(folder: Path, count: int) -> Path:
    folder.mkdir()
    for number in range(count):
        (folder / f"fighter{number}.py").write_text(_PEER_FIGHTER.format(number=number))
    return folder


def fighter(folder: Path) -> Path:
    (folder / "fighter.yaml").write_text(_FIGHTER)
    return folder / "fighter.yaml"


def characters(folder: Path, count: int) -> list[Path]:
    """Different characters of every class, half of each system."""
    for system in SYSTEMS:
        api.generate(system, folder / system, count=count // 2, level=LEVEL, seed=1)
    return [folder / system for system in SYSTEMS]


def rename_first(folder: Path) -> None:
    path = min(folder.iterdir())
    [one] = api.load(path)
    path.write_text(path.read_text().replace(one.name, f"{one.name} II"))


def encounter(folder: Path, system: str, count: int) -> Path:
    foes = ", ".join(f"{count // len(_FOES[system])} {name}" for name in _FOES[system])
    path = folder / f"{system}-{count}.yaml"
    path.write_text(f"system: {system}\nencounter: The horde\nfoes: [{foes}]\n")
    return path


def event(folder: Path, seats: int, changed: int = 0) -> Path:
    """Every seat has a different generated character. `changed` gives the first another level."""
    fights = [encounter(folder, system, 8).name for system in SYSTEMS]
    lines = ["event: Benchmark Con", f"level: {LEVEL}", "paper: a4", "tables:"]
    for table in range(seats // SEATS_AT_A_TABLE):
        lines += [
            f"- table: {table + 1}",
            "  slot: Saturday",
            f"  gm: GM {table + 1}",
            f"  system: {SYSTEMS[table % 2]}",
            f"  encounters: [{fights[table % 2]}]",
            "  seats:",
        ]
        for seat in range(table * SEATS_AT_A_TABLE, (table + 1) * SEATS_AT_A_TABLE):
            lines.append(
                f"  - {{player: Player {seat + 1}, level: {LEVEL + changed * (not seat)}}}"
            )
    path = folder / f"event-{seats}.yaml"
    path.write_text("\n".join(lines))
    return path
