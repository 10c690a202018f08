"""Works out a spell's figure, such as `6 turns + 1 per level`, for a caster of one level."""

import re

from sheets.core.working import figure

# The whole figure must have this form, so that `1d6 per level of the target` stays as it is.
_PER_LEVEL = (
    r"(?:(?P<lead>[^\d+]{0,40} )?(?P<base>\d{1,5}|\d{1,2}d\d{1,3})(?P<unit>['’]| [^\d+]{1,40}?)?"
    r" ?(?:\+|plus) ?)?"
    r"(?P<step>\d{1,5})(?P<die>d\d{1,3})?(?P<step_unit>['’]| [^\d+]{1,40}?)?"
    r"(?: (?:per|a|each|for each) | ?/ ?)(?:caster )?level(?: of (?:the )?caster)?"
    r"(?: (?:above|over) (?P<above>\d{1,2}))?"
)


def at_level(typed: str, level: int) -> str:
    """The figure for that caster. One that does not grow with level is returned as it is."""
    found = "level" in typed.lower() and re.fullmatch(_PER_LEVEL, typed, re.IGNORECASE)
    if not found:
        return typed
    lead, base, unit, _, die, step_unit, above = (part or "" for part in found.groups())
    if "d" in base.lower() and not (unit or die):
        return typed  # In `1d6+1 per level`, the die may be for each level too.
    gained = int(found["step"]) * max(0, level - int(above or 0))
    if not gained:
        return f"{lead}{base}{unit or step_unit}" if base else typed
    amount = f"{gained}{die}" if die else figure(gained)
    if found["step"] == "1" and not die and gained > 1:
        step_unit = _plural(step_unit)
    if not base:
        return amount + step_unit
    if unit and step_unit and _plural(unit).lower() != _plural(step_unit).lower():
        return f"{lead}{base}{unit} + {amount}{step_unit}"
    count, d, sides = base.lower().partition("d")
    if d + sides == die.lower():
        amount = f"{int(count) + gained}{die}" if die else figure(int(count) + gained)
    else:
        amount = f"{amount}+{base}" if die and not d else f"{base}+{amount}"
    unit = _plural(unit) if base == "1" else unit
    return f"{lead}{amount}{unit or step_unit}"


def _plural(unit: str) -> str:
    """Makes a plural of the usual measures. Other words stay, since English has too many ways."""
    unit = re.sub(r"^ foot\b", " feet", unit)
    usual = "turn|round|sequence|minute|hour|day|week|yard|mile|point|creature|person|target|coin"
    return re.sub(rf"^ ({usual})\b", r" \1s", unit, flags=re.IGNORECASE)
