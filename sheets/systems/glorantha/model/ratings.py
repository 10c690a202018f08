"""The kinds of number that files hold: ratings, penalties and bonuses."""

from typing import Annotated

from pydantic import AfterValidator

from sheets.core.values import Rating, Whole, between

HIGHEST_RATING = 30

Dots = Annotated[Rating, between(0, HIGHEST_RATING)]
Positive = Annotated[Whole, between(1, HIGHEST_RATING)]
Bonus = Annotated[Whole, between(-HIGHEST_RATING, HIGHEST_RATING)]
# People write a penalty with its sign or without. It is kept as zero or less.
Penalty = Annotated[Bonus, AfterValidator(lambda dice: -abs(dice))]
