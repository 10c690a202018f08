"""Spreads a foe's shorthand over its fields: `hd: 2 (9 hp)`, `attacks: claw/claw/bite`."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby, islice
from typing import Any

from sheets.core.figure_notes import figure_note, with_figure_notes, with_notes
from sheets.core.items.notation import (
    LONGEST_ITEM,
    read_item,
    split_brackets,
    split_outside_brackets,
    split_parts,
)
from sheets.core.model import Model
from sheets.core.values import split_list
from sheets.systems.what_price_glory.model.equipment.base import names_in, pieces_of
from sheets.systems.what_price_glory.model.equipment.implied_weapons import is_implied
from sheets.systems.what_price_glory.model.equipment.weapons import is_dice
from sheets.systems.what_price_glory.model.foe_saves import names_a_class
from sheets.systems.what_price_glory.model.notation import Named, plain_signs
from sheets.systems.what_price_glory.model.printed_figures import (
    figure_in,
    read_armour_class,
    read_move,
)

_HIT_POINTS = r"(?:hp:? ?(\d[\d, ]*)|(\d[\d, ]*?) ?(?:hp|hit points?))(?: each)?"
_POINTS_LEFT = r"(\d{1,4}) ?/ ?(\d{1,4})"
_REGENERATION = r"(\d{1,3}) ?(?:hp|(?:hit )?points?)?(?: ?/ ?| (?:a|per|each) )(?:round|sequence)"
_BETWEEN_ATTACKS = r" or |(?<![\d/]) ?/ ?|(?<=\d) ?/ ?(?=\d* ?[x×]? ?[a-z]{3})"


def spread(model: type[Model], typed: dict[str, Any]) -> dict[str, Any]:
    """The typed fields, with what a figure says beside its number moved to a field of its own."""
    keys = {model.key_for(str(key)): key for key in typed}
    fields, notes = dict(typed), []

    def text(field: str) -> str:
        value = typed.get(keys.get(field, ""))
        return value if isinstance(value, str) and len(value) <= LONGEST_ITEM else ""

    has_remark = "(" in text("armour_class")
    if (
        has_remark
        and (figure := figure_in(text("armour_class"), read_armour_class))
        and figure.rest
    ):
        fields[keys["armour_class"]] = figure
        notes.append(figure_note("armour_class", text("armour_class")))
    if (figure := figure_in(text("move"), read_move)) and figure.rest:
        fields[keys.get("other_moves", "other_moves")] = figure.rest
        fields[keys["move"]] = figure
    dice, remarks = split_brackets(text("hit_dice"))
    if choice := hit_dice_choice(dice):
        dice, fields[keys.get("hit_dice_range", "hit_dice_range")] = choice
        fields[keys["hit_dice"]] = dice
    if dice and remarks:
        fields[keys["hit_dice"]] = dice
        points = re.fullmatch(_HIT_POINTS, ", ".join(remarks), re.IGNORECASE)
        if points and "hit_points" not in keys:
            fields["hit_points"] = (points[1] or points[2]).replace(",", ", ")
        else:
            notes.append(figure_note("hit_dice", text("hit_dice")))
    damage, remarks = split_brackets(text("damage_dice"))
    rolls = [part.text for one in damage.split(" or ") for part in split_parts(one)]
    first = [part.text for part in split_parts(damage.partition(" or ")[0])]
    others = rolls[len(first) :]  # such as `or by weapon`
    if len(first) > 1 and all(map(is_dice, first)) and not any(map(is_dice, others)):
        fields = _with_a_roll_each(fields, keys, first)
        notes += [figure_note("damage", text("damage_dice"))] * bool(remarks or others)
    elif rolls and is_dice(rolls[0]) and not any(map(is_dice, (*rolls[1:], text("damage_dice")))):
        fields[keys["damage_dice"]] = rolls[0]
        notes.append(figure_note("damage", text("damage_dice")))
    if "/" in text("hit_points") and (left := re.fullmatch(_POINTS_LEFT, text("hit_points"))):
        if typed.get(keys.get("wounds", "")) is not None:
            raise ValueError("`hit_points` already says what is lost: remove `wounds`")
        now, whole = map(int, left.groups())
        if now > whole:
            raise ValueError(
                f"`hit_points` of {now}/{whole} leaves more than the total: write {whole}/{now}, "
                f"or `[{now}, {whole}]` for two copies"
            )
        fields |= {keys["hit_points"]: str(whole), keys.get("wounds", "wounds"): str(whole - now)}
    if text("saves") and "saves_as" not in keys and names_a_class(text("saves")):
        fields["saves_as"] = fields.pop(keys["saves"])
    elif (saves := split_brackets(text("saves")))[0] and saves[1] and not names_a_class(saves[0]):
        fields[keys["saves"]] = saves[0]
        notes.append(figure_note("saves", text("saves")))
    if points := re.fullmatch(_REGENERATION, text("regeneration"), re.IGNORECASE):
        fields[keys["regeneration"]] = points[1]
    remarked = [field for field in ("regeneration", "xp") if "(" in text(field)]
    fields = with_notes(model, fields, notes)
    return with_figure_notes(model, fields, remarked) if remarked else fields


def hit_dice_choice(text: str) -> tuple[str, str] | None:
    """The middle figure of `7-9` or `8, 12 or 16`, rounded down, and the choice as it prints."""
    if len(text) < 3 or "+" in text:  # the usual case, which needs no pattern compiled
        return None
    typed = plain_signs(text).replace("*", "").strip().lower()
    if ends := re.fullmatch(r"([1-9]\d?) ?(-|to) ?([1-9]\d?)", typed):
        low, high = int(ends[1]), int(ends[3])
        # `1-2` takes 2 off one die, and `3-18` is more likely hit points.
        if low < high and (ends[2] == "to" or (low > 2 and high <= 3 * low)):
            return str((low + high) // 2), f"{low}–{high}"
    if " or " in typed and re.fullmatch(r"(?:[1-9]\d?, ?)*[1-9]\d?,? or [1-9]\d?", typed):
        offered = sorted(map(int, re.findall(r"\d+", typed)))
        return str(offered[(len(offered) - 1) // 2]), typed
    return None


def _with_a_roll_each(
    fields: dict[str, Any], keys: Mapping[str | None, str], rolls: list[str]
) -> dict[str, Any]:
    """Gives `damage: 1d4/1d4/1d8` to the attacks in order. If it does not fit, it is left."""
    key = keys.get("weapons", "weapons")
    listed = fields.get(key) or ["natural attack"] * len(rolls)
    listed = split_list(listed) if isinstance(listed, str) else listed
    if not isinstance(listed, list) or not all(isinstance(one, str) for one in listed):
        return fields
    parts = [p for one in listed for p in split_outside_brackets(one, "/| and | & | or ")]
    choices: list[list[str]] = [[]]
    for part in parts:
        if part.separator.lower() == " or ":
            choices.append([])
        choices[-1].append(part.text)
    names = [part.text for part in parts]
    # The rolls of `2 claws or 1 weapon` are the claws', if they fit.
    each = _roll_for_each(choices[0], rolls) or _roll_for_each(names, rolls)
    if not each:
        return fields
    armed = [f"{name} ({roll})" for name, roll in zip(names, each, strict=False)]
    armed += names[len(each) :]
    if len(choices) > 1:
        attacks = iter(armed)
        armed = [" or ".join("/".join(islice(attacks, len(choice))) for choice in choices)]
    rest = {k: value for k, value in fields.items() if k != keys["damage_dice"]}
    return rest | {key: list(_counted(armed))}


def _roll_for_each(names: list[str], rolls: list[str]) -> list[str] | None:
    """One roll for each name, where `2 claws` may take two that are the same."""
    if len(names) == len(rolls):
        return rolls
    counts = [read_item(name).count or 1 for name in names]
    if sum(counts) != len(rolls):
        return None
    each = iter(rolls)
    shares = [{next(each) for _ in range(count)} for count in counts]
    return None if any(len(share) > 1 for share in shares) else [one.pop() for one in shares]


def attacks_in(value: object, table: Mapping[str, Named]) -> object:
    """Cuts `2 claws 1d4 and bite 1d6`, `sword or dagger` and `claw/claw/bite` into weapons."""
    if isinstance(value, list) and all(isinstance(one, str) and one.isalpha() for one in value):
        return list(value)  # the usual case, with nothing to cut
    listed = pieces_of(value, table)
    if not isinstance(listed, list):
        return listed
    return [_with_points(attack) for entry in listed for attack in _attacks(entry, table)]


def _with_points(attack: Any) -> Any:
    """`bite 1 point` and `bite (2 points)` do flat damage."""
    is_short = isinstance(attack, str) and len(attack) <= LONGEST_ITEM
    flat = is_short and re.fullmatch(r"([^()]+) \(?([1-9]\d? points?)\)?", attack, re.IGNORECASE)
    return {"name": flat[1], "damage_dice": flat[2]} if flat else attack


def _attacks(entry: Any, table: Mapping[str, Named]) -> list[Any]:
    if not isinstance(entry, str) or len(entry) > LONGEST_ITEM:
        return [entry]
    parts = split_outside_brackets(entry, _BETWEEN_ATTACKS)
    attacks: list[str] = []
    natural = instead = False
    for part in parts:
        # Natural attacks are made together, so those after an `or` must be set apart.
        instead = instead or (natural and part.separator.lower() == " or ")
        pieces = pieces_of([part.text], table)
        for piece in pieces if isinstance(pieces, list) else ():
            key = names_in(piece, table)
            if not key and not is_implied(read_item(piece).name):
                return [entry]
            is_natural = bool(getattr(table.get(key), "natural", False))
            natural = natural or is_natural
            attacks.append(f"{piece} (not in use)" if instead and is_natural else piece)
    return list(_counted(attacks)) if len(attacks) > 1 else [entry]


def _counted(attacks: list[str]) -> Iterator[str]:
    """`claw`, `claw` is `claw x2`."""
    for attack, same in groupby(attacks):
        times = len(list(same))
        if times > 1 and not read_item(attack).count:
            yield f"{attack} x{times}"
        else:
            yield from [attack] * times
