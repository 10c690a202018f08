"""Reads the figure after a label: a score, hit points, experience or Move."""

import re

from sheets.core.names import quoted
from sheets.core.pasted.fields import Field
from sheets.systems.what_price_glory.importing.character.draft import Draft, Offer
from sheets.systems.what_price_glory.model.notation import plain_signs

_BONUS = r"[-+±]\d|0|[-—]|none|no mod\w*"
_WHOLE = r"\d{1,3}(?:[,. ]\d{3}){1,2}(?!\d)|\d{1,9}"
_MOST = r"max\w*\.?|total|full"
_NOW = r"now|cur\w*\.?|left|remaining"
_SUMMED = ("hit_points", "armour_class", "xp", "level")
# More than this is in feet, whatever its mark.
_FASTEST = 24


def _bare(field: Field) -> str:
    return plain_signs(field.bare).rstrip(".")


def is_bonus(text: str) -> bool:
    """Tells whether the text is a bare bonus. The rules work those out, so it says nothing new."""
    return bool(re.fullmatch(rf"(?:{_BONUS})?", plain_signs(text)))


def warn_of_a_sum(field: Field, draft: Draft) -> None:
    """Warns of `XP 1200 + 400` or `Level 1 -> 2`, of which only the first figure is read."""
    rest = field.source.text[field.end : field.end + 40]
    if field.key in _SUMMED and re.match(r" ?(?:[-=]?>|→|[+=]) ?\d", rest):
        message = f"{quoted(field.typed)} is used, and not what follows it"
        draft.warn(field.key, f"{message}: check it", field.line)


def read_score(field: Field, weak: bool, draft: Draft) -> bool:
    """Reads `16`, `16 (+1)` or `+1 (16)`. Returns whether a remark went to the notes."""
    bare, remarks = _bare(field), [plain_signs(remark) for remark in field.remarks]
    if is_bonus(bare) and remarks and remarks[0].isdecimal():
        bare, remarks = remarks[0], remarks[1:]
    found = re.fullmatch(r"(\d\d?)(?![\dd])[ ,/]*(.*)", bare)
    if not found:
        draft.leave(field.typed, field.line)
        return False
    draft.offer(field.key, Offer(str(int(found[1])), field.typed, field.line, weak))
    if all(map(is_bonus, (found[2], *remarks))):
        return False
    draft.note(field.typed)
    return True


def read_hit_points(field: Field, weak: bool, draft: Draft) -> None:
    """Reads `9`, `4/9`, `4 (max 9)` or `2d6 (9)`. The label may say that it is current."""
    bare, remarks = _bare(field).lower(), [remark.lower() for remark in field.remarks]
    key = field.key
    if re.search(r"\dd\d|^d\d", bare):
        rolled = re.search(r"[=(\[] ?(\d{1,3})(?: ?hp)?[)\]]?$", field.value)
        bare, remarks = rolled[1] if rolled else "", []
    found = re.fullmatch(
        rf"(\d{{1,4}})(?: ?(?:/|of) ?(\d{{1,4}}))? ?(?:hp|{_MOST}|({_NOW}))?", bare
    )
    if not found:
        draft.leave(field.typed, field.line)
        return
    if re.match(r"(?:, \d{1,3}){2}|, \d{1,3}(?:[;.]|$)| each", field.source.text[field.end :][:20]):
        message = f"there seem to be totals for several people, and only {found[1]} is used"
        draft.warn("hit_points", f"{message}: check it", field.line)
    figures = [int(number) for number in found.groups()[:2] if number]
    if found[3] or re.match(rf"[^:]*\((?:{_NOW})\)", field.typed.lower()):
        key = "current_hp"
    for remark in remarks:
        other = re.fullmatch(rf"(?:({_MOST}|of|out of)|{_NOW})?[: ]*(\d{{1,3}}) ?(\w*)", remark)
        if other and re.fullmatch(rf"(?:{_MOST}|{_NOW})?", other[3]):
            figures.append(int(other[2]))
        elif re.fullmatch(r"\d{1,3}(?: ?[+,] ?\d{1,3})+", remark) and max(figures) == sum(
            map(int, re.findall(r"\d+", remark))
        ):
            draft.note(field.typed)  # the rolls that make the total
        elif not re.fullmatch(r"\d{0,2}d\d\d?(?: ?[-+] ?\d\d?)?", remark):
            draft.remark(field.typed, field.line)
    if min(figures) < max(figures):
        draft.offer("current_hp", Offer(str(min(figures)), field.typed, field.line))
        key = "hit_points"
    draft.offer(key, Offer(str(max(figures)), field.typed, field.line, weak))


def settle_hit_points(draft: Draft) -> None:
    """Sets the total and Vitality. With wounds the total is `4/9`."""
    total = draft.choose("hit_points")
    now = next(iter(wounded := draft.offers.pop("current_hp", [])), None)
    for other in wounded[1:]:
        draft.leave(other.typed, other.line)
    draft.settle("vit")
    if total:
        draft.set("hit_points", total.value, total.line)
    for fatigue in draft.offers.pop("fhp", []):
        both = int(draft.fields["vit"]) + int(fatigue.value) if "vit" in draft.fields else None
        if both is None or draft.fields.setdefault("hit_points", str(both)) != str(both):
            draft.leave(fatigue.typed, fatigue.line)
    if now and total and int(now.value) < int(total.value):
        draft.set("hit_points", f"{now.value}/{total.value}", total.line)
    elif now and "hit_points" not in draft.fields:
        draft.set("hit_points", now.value, now.line)
        draft.warn("hit_points", f"only {quoted(now.typed)} is given, and is taken as the maximum")
    elif now and now.value != draft.fields["hit_points"]:
        draft.note(now.typed)
        used = draft.fields["hit_points"]
        draft.warn("hit_points", f"{quoted(now.typed)} differs from the total, and {used} is used")


def read_whole(field: Field, weak: bool, draft: Draft) -> None:
    """Reads a plain number, as Vitality and Fatigue are."""
    if not (found := re.match(r"\d{1,4}(?![\dd])", bare := _bare(field))):
        draft.leave(field.typed, field.line)
        return
    draft.offer(field.key, Offer(found[0], field.typed, field.line, weak))
    if found[0] != bare or field.remarks:
        draft.leave(field.typed, field.line)


def read_experience(field: Field, weak: bool, draft: Draft) -> None:
    """Reads `4,000`, `10 000` or `4000/8000`. What a second figure is depends on the classes."""
    found = re.fullmatch(rf"({_WHOLE})(?: ?(?:/|of) ?({_WHOLE}))?(?: ?xp)?", _bare(field), re.I)
    if not found:
        draft.leave(field.typed, field.line)
        return
    value = "/".join(re.sub(r"\D", "", number) for number in found.groups() if number)
    draft.offer("xp", Offer(value, field.typed, field.line, weak))
    if any(not re.fullmatch(r"[-+−]\d\d? ?%(?: bonus)?", remark) for remark in field.remarks):
        draft.remark(field.typed, field.line)


def read_move(field: Field, weak: bool, draft: Draft) -> None:
    """Reads `9`, `9"`, or the same in feet for a turn: `90' (30')`."""
    found = re.fullmatch(r"(\d{1,3}) ?(\"|”|″|''|’’)?( ?(?:['’`′]|ft|feet))?(.*)", _bare(field))
    rate = int(found[1]) if found else None
    third = re.match(r"\d+", field.remarks[0]) if field.remarks else None
    is_pair = bool(third and len(third[0]) < 4 and int(third[0]) * 3 == rate)
    if found and rate and rate % 30 == 0 and (is_pair or (found[3] and rate > 60)):
        rate //= 10
    elif not found or rate is None or rate > _FASTEST or found[3]:
        draft.leave(field.typed, field.line)
        message = f"{quoted(field.typed)} is not a rate such as 9 or 12, so the load sets Move"
        if not draft.has_warned("move"):
            draft.warn("move", f"{message}: state `move` if that is wrong", field.line)
        return
    draft.offer("move", Offer(str(rate), field.typed, field.line, weak))
    if found[4] or len(field.remarks) > is_pair:
        draft.remark(field.typed, field.line)
