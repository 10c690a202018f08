"""Draws the items that have a picture of their own, such as a boot or a horn."""

from collections.abc import Iterator

from sheets.render.lettering.drawing import Drawing, Fill

# Outlines in a square from −100 to 100, the furthest first. A point after `~` bends the line.
PICTURES: dict[str, tuple[tuple[Fill, str], ...]] = {
    "boot": (
        ("white", "-58,-60 ~-44,0 -58,40 ~-66,60 -60,78 84,78 ~92,48 52,42 ~10,32 6,0 14,-60"),
        ("black", "-70,-92 26,-92 20,-48 0,-58 -22,-46 -44,-58 -64,-48"),
        ("black", "-62,76 86,76 84,88 -4,88 -26,82 -26,94 -60,94"),
        ("black", "-54,18 ~-20,30 10,14 18,26 ~-20,44 -57,32"),
        ("white", "-28,20 -10,20 -10,40 -28,40"),
    ),
    "cloak": (
        ("white", "-20,-44 ~-52,-40 -58,0 ~-64,50 -84,82 ~0,104 84,82 ~64,50 58,0 ~52,-40 20,-44"),
        ("black", "0,-34 ~-10,40 -34,91 ~0,96 34,91 ~10,40 0,-34"),
        ("black", "-36,-10 ~-44,50 -62,86 -54,88 ~-40,50 -36,-10"),
        ("black", "36,-10 ~44,50 62,86 54,88 ~40,50 36,-10"),
        ("white", "0,-98 ~-46,-70 -30,-42 0,-28 30,-42 ~46,-70 0,-98"),
        ("black", "0,-80 ~-28,-58 -16,-45 0,-37 16,-45 ~28,-58 0,-80"),
    ),
    "horn": (
        ("white", "-62,14 ~-20,-150 48,-18 ~-20,-140 -62,14"),
        ("white", "-94,-26 ~-70,76 10,68 ~76,58 98,-20 44,-50 ~36,16 -8,26 ~-60,32 -84,-30"),
        ("black", "44,-50 ~80,-56 98,-20 ~62,-16 44,-50"),
        ("black", "38,-22 ~56,6 88,6 81,18 ~48,16 33,-11"),
        ("black", "-8,26 ~-2,50 10,68 -6,69 ~-16,48 -19,27"),
        ("black", "-60,8 -74,26 -66,37 -52,15"),
        ("black", "-99,-34 -82,-40 -80,-24 -93,-19"),
    ),
    "flask": (
        ("black", "-16,-98 16,-98 12,-72 -12,-72"),
        (
            "white",
            "-17,-70 -17,-36 ~-68,-18 -68,30 ~-64,94 0,96 ~64,94 68,30 ~68,-18 17,-36 17,-70",
        ),
        ("white", "-25,-78 25,-78 25,-66 -25,-66"),
        ("black", "-59,22 ~-30,6 0,22 ~30,36 59,22 ~60,86 0,87 ~-60,86 -59,22"),
        ("white", "-46,38 ~-44,72 -14,76 ~-34,64 -36,38 -46,38"),
    ),
    "wand": (
        ("black", "-88,76 -76,88 34,-28 28,-34"),
        ("white", "-60,40 -40,60 -33,53 -53,33"),
        ("white", "44,-98 ~48,-48 98,-44 ~48,-40 44,10 ~40,-40 -10,-44 ~40,-48 44,-98"),
        ("black", "-30,-90 -26,-76 -12,-72 -26,-68 -30,-54 -34,-68 -48,-72 -34,-76"),
        ("black", "68,14 72,28 86,32 72,36 68,50 64,36 50,32 64,28"),
    ),
    "scroll": (
        ("white", "-56,-70 56,-70 56,70 -56,70"),
        *(("black", f"-38,{y} 38,{y} 38,{y + 3} -38,{y + 3}") for y in range(-40, 40, 19)),
        ("black", "-86,-82 86,-82 86,-70 -86,-70"),
        ("black", "-86,82 86,82 86,70 -86,70"),
        ("white", "-64,-90 64,-90 ~74,-76 64,-62 -64,-62 ~-74,-76 -64,-90"),
        ("white", "-64,90 64,90 ~74,76 64,62 -64,62 ~-74,76 -64,90"),
    ),
}
_STEPS = 12


def picture(form: str, radius: float) -> Drawing:
    drawing, scale = Drawing(), radius / 100
    for fill, outline in PICTURES[form]:
        points = [(point.real * scale, point.imag * scale) for point in _points(outline)]
        drawing.polygon(points, 1.1 if fill == "white" else 0, fill)
    return drawing


def _points(outline: str) -> Iterator[complex]:
    last, bend = 0j, None
    for word in outline.split():
        point = complex(*map(float, word.lstrip("~").split(",")))
        if word[0] == "~":
            bend = point
            continue
        if bend is not None:
            for share in (step / _STEPS for step in range(1, _STEPS)):
                yield last * (1 - share) ** 2 + 2 * bend * share * (1 - share) + point * share**2
        yield point
        last, bend = point, None
