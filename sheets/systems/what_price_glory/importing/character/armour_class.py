"""Reads armour class in either style, and checks it against the armour that is worn."""

import re
from typing import Any

from pydantic import ValidationError

from sheets.core.names import quoted
from sheets.core.pasted.fields import Field
from sheets.systems.what_price_glory.importing.character.draft import Draft, Offer
from sheets.systems.what_price_glory.model.armour_styles import class_text, typed_class
from sheets.systems.what_price_glory.model.character import Character
from sheets.systems.what_price_glory.model.notation import find, plain_signs
from sheets.systems.what_price_glory.model.ruleset import Rules
from sheets.systems.what_price_glory.rules.character import encumbrance

# The two styles add up to 19, or to 20 in the games where no armour is 11.
_SUM = 19
_SUMS = (_SUM, _SUM + 1)
# From this Dexterity, later games improve armour class.
_NIMBLE = 13
_FIGURES = re.compile(r"(-?\d\d?)(?: ?/ ?(-?\d\d?))?\.?")
# `chain mail (+4)`, `shield (-1 AC)` and `shield -1`: the armour's own worth, or magic.
_OWN_BONUS = re.compile(
    r"(.{1,60}?) ?(?:[(\[](AC ?)?([-+]\d)( (?:to )?AC)?[)\]]|(?<= )(-\d))", re.IGNORECASE
)


def read_armour_class(field: Field, weak: bool, draft: Draft) -> list[str]:
    """Reads `4`, `15`, `4 [15]` or `4/15`. Returns its other remarks, which may name armour."""
    found = _FIGURES.fullmatch(plain_signs(field.bare))
    if not found:
        draft.leave(field.typed, field.line)
        return []
    numbers = [int(number) for number in found.groups() if number]
    remarks = []
    for remark in field.remarks:
        other = re.fullmatch(
            r"(?:[ad]?ac:? ?)?(-?\d\d?)(?: ?(?:[ad]ac|\w+scending))?", remark, re.I
        )
        numbers += [int(other[1])] if other else []
        remarks += [] if other or remark.lower().endswith("scending") else [remark]
    value = numbers[0]
    if len(numbers) == 2 and sum(numbers) in _SUMS:
        value = min(numbers)
    elif len(numbers) > 1:
        draft.note(field.typed)
        message = f"{quoted(field.typed)} has figures that disagree, and the first is read"
        draft.warn("armour_class", f"{message}: check it", field.line)
    key = "ascending" if field.key == "ascending" or value > _SUM // 2 else "armour_class"
    draft.offer(key, Offer(str(value), field.typed, field.line, weak))
    return remarks


def equipped(fields: dict[str, Any], rules: Rules) -> Character | None:
    """Returns a character with only these belongings, or None if the loader will refuse them."""
    keys = ("armour", "weapons", "gear", "magic_items", "money")
    own = {key: fields[key] for key in keys if key in fields}
    try:
        given = own | {"name": "-", "class": next(iter(rules.classes))}
        return Character.model_validate(given, context={"rules": rules})
    except ValidationError:
        return None


def _worn(fields: dict[str, Any], rules: Rules) -> int | None:
    character = equipped(fields, rules)
    return encumbrance.armour_class(character, rules).value if character else None


def settle_armour_class(draft: Draft, rules: Rules) -> None:
    """States the armour class only if the armour does not give it, and says when they disagree."""
    ascending = draft.offers.pop("ascending", [])
    descending = [int(offer.value) for offer in draft.offers.get("armour_class", [])]
    meant = descending or [total - int(offer.value) for offer in ascending[:1] for total in _SUMS]
    if not meant and not draft.fields.get("armour"):
        return
    _take_off_own_bonuses(draft, meant, rules)
    worn = _worn(draft.fields, rules)
    if not meant and worn is not None:
        _check_remarks(draft, worn, rules)
    for offer in ascending:
        is_same = descending and descending[0] + int(offer.value) in _SUMS
        if not is_same:
            converted = offer._replace(value=str(_SUM - int(offer.value)))
            draft.offer("armour_class", converted._replace(weak=offer.weak or bool(descending)))
    if not (used := draft.choose("armour_class")) or int(used.value) == worn:
        return
    value, typed, is_armoured = int(used.value), quoted(used.typed), "armour" in draft.fields
    is_nimble = int(draft.fields.get("abilities", {}).get("dex", 0)) >= _NIMBLE
    if not descending and is_armoured and worn == value + 1 and not is_nimble:
        own = class_text(value + 1, rules)
        message = f"{typed} is read as ascending from 11, so the armour's own {own} is used"
        draft.warn("armour_class", f"{message}: state `armour_class` if it is better", used.line)
        return
    draft.set("armour_class", typed_class(value, rules), used.line)
    if worn is not None and (is_armoured or not descending):
        shown, is_other = class_text(value, rules), bool(descending) == rules.armour_class.ascending
        style = f", read as {'de' if descending else 'a'}scending, is {shown}" * is_other
        gives = (
            f"the armour gives {class_text(worn, rules)}" if is_armoured else "no armour is listed"
        )
        message = f"{typed}{style or ' is stated'}, but {gives}: {shown} is used; check it"
        draft.warn("armour_class", message)


def _check_remarks(draft: Draft, worn: int, rules: Rules) -> None:
    """Warns of a figure such as that of `plate mail (AC 1)`, if the armour does not give it."""
    for piece in draft.fields["armour"][:10]:
        if found := re.search(r"\bAC:? ?(\d\d?)", piece, re.IGNORECASE):
            own = {worn, _worn({"armour": [piece]}, rules)}
            if not own & {int(found[1]), *(total - int(found[1]) for total in _SUMS)}:
                gives = class_text(worn, rules)
                message = f"the armour gives {gives}, which is used, but {quoted(piece)}"
                draft.warn("armour_class", f"{message} differs: check it", draft.lines["armour"])


def _take_off_own_bonuses(draft: Draft, meant: list[int], rules: Rules) -> None:
    """Reads `chain mail (+4)` as plain chain mail, unless the armour class shows it to be magic."""
    typed = draft.fields.get("armour", [])
    plain, marked, is_sure = list(typed), [], False
    for index, piece in enumerate(typed):
        found = _OWN_BONUS.fullmatch(plain_signs(piece))
        if not found or not (entry := find(found[1], rules.armour)):
            continue
        traits, bonus = rules.armour[entry.key], abs(int(found[3] or found[5]))
        suit = traits.armour_class
        worth = traits.bonus if suit is None else rules.armour_class.unarmoured - suit
        # Later games give a suit a point or two more.
        if bonus == worth or (suit is not None and bonus > max(worth or 0, 3)):
            plain[index] = found[1]
            marked.append(piece)
            is_sure |= suit is not None or bool(found[2] or found[4]) or "-" in found[0][-4:]
    if not marked:
        return
    as_plain, as_magic = (_worn(draft.fields | {"armour": a}, rules) for a in (plain, typed))
    shown = [value for value in meant if value in (as_plain, as_magic)]
    is_plain = shown[0] == as_plain if shown else is_sure
    draft.fields["armour"] = plain if is_plain else typed
    if not shown:
        pieces = ", ".join(map(quoted, marked[:3]))
        reading = (
            "what such armour always gives: for magic armour, write the plus with no brackets"
            if is_plain
            else "magic: remove it if it is what such armour always gives"
        )
        draft.warn("armour", f"the figure in {pieces} is taken as {reading}")
