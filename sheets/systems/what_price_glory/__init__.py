"""What Price Glory: Sham's combat options for the original 1974 fantasy game."""

from sheets.systems.what_price_glory.system import WhatPriceGlory

SYSTEM = WhatPriceGlory()
