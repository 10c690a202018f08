"""What a fillable sheet's fields hold."""

from typing import Literal

# A box, a box that is starred when ticked, a dot, a value, and a writing line.
Kind = Literal["tick", "star", "dot", "text", "line"]
TICKED_KINDS = ("tick", "star", "dot")
