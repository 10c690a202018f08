"""PDF operators for the shapes that both a page and its form fields draw."""

# From one dot's centre to the next, in diameters.
DOT_PITCH = 1.22
_CIRCLE = 0.5523  # control-point distance that makes a Bézier curve a quarter circle


def circle(radius: float) -> str:
    """A path around the origin, left for the caller to stroke or fill."""
    return (
        "{r} 0 m {r} {k} {k} {r} 0 {r} c -{k} {r} -{r} {k} -{r} 0 c "
        "-{r} -{k} -{k} -{r} 0 -{r} c {k} -{r} {r} -{k} {r} 0 c"
    ).format(r=f"{radius:.2f}", k=f"{radius * _CIRCLE:.2f}")


def hexagon(x: float, y: float, side: float) -> str:
    """A closed path, point upwards, as wide as the box whose corner is here, but taller."""
    corners = ((0.5, -0.077), (1, 0.211), (1, 0.789), (0.5, 1.077), (0, 0.789), (0, 0.211))
    first, *rest = (f"{x + a * side:.2f} {y + b * side:.2f}" for a, b in corners)
    return f"{first} m {' l '.join(rest)} l h"


def cross(x: float, y: float, side: float, starred: bool) -> str:
    """Crosses off the box whose corner is here. A star has an upright cross as well."""
    strokes = [(0.14, 0.14, 0.86, 0.86), (0.14, 0.86, 0.86, 0.14)]
    if starred:
        strokes += [(0.5, 0.08, 0.5, 0.92), (0.08, 0.5, 0.92, 0.5)]
    lines = (
        f"{x + a * side:.2f} {y + b * side:.2f} m {x + c * side:.2f} {y + d * side:.2f} l"
        for a, b, c, d in strokes
    )
    return f"q 0 G {side * 0.1:.2f} w {' '.join(lines)} S Q"
