"""WOD:Glorantha: Glorantha played with pools of ten-sided dice."""

from sheets.systems.glorantha.system import Glorantha

SYSTEM = Glorantha()
