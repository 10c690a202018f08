"""Paper sizes and lengths."""

from typing import Literal

Paper = Literal["a4", "letter"]

POINTS_PER_MM = 72 / 25.4
PAPER_MM: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
# Most printers cannot reach the outer few millimetres.
EDGE_MM = 6
SMALLEST_POINTS = 7
