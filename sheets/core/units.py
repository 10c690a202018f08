"""Paper sizes, and the measures that all printed things share."""

from typing import Literal

Paper = Literal["a4", "letter"]
# The edge on which a two-sided printer turns the paper.
Flip = Literal["long", "short"]

POINTS_PER_MM = 72 / 25.4
PAPER_MM: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
# Most printers cannot reach the outer few millimetres.
EDGE_MM = 6
SMALLEST_POINTS = 7
# One type area fits both papers, so both break their pages at the same places.
TYPE_AREA_MM, LANDSCAPE_AREA_MM = (192, 249), (259, 181)
# Tick boxes and dots stand in groups of this many.
GROUP = 5
