"""Recognises saving throws in any form, and checks them against what the rules give."""

import re

from sheets.core.names import quoted
from sheets.systems.what_price_glory.importing.character.armour_class import equipped
from sheets.systems.what_price_glory.importing.character.description import Vocabulary
from sheets.systems.what_price_glory.importing.character.draft import Draft, Offer
from sheets.systems.what_price_glory.model.notation import find, step
from sheets.systems.what_price_glory.rules.character.effects import effects_of, save_target

_KINDS = (
    r"death|rays?|poison|wands?|stone|breath|spells?|rods?|sta(?:ff|ffs|ves)|paraly\w+|petrif\w+|"
    r"polymorph|blast|devices?"
)
_KIND = re.compile(rf"\b(?:{_KINDS})\b", re.IGNORECASE)
_SAVE_WORD = re.compile(
    rf"{_KINDS}|sav(?:e|es|ing)|throws?|vs?|versus|or|and|all|including|dragon|magic(?:al)?|"
    r"turn(?:ed)?|to|attacks?|weapons?|like|type|value",
    re.IGNORECASE,
)
_INITIALS = re.compile(r"(?:[DWPBSRT][ :]{0,2}\d\d?[ ,/|]{0,3}){4,5}(?:\(.{1,12}\))?")


def is_save(text: str) -> bool:
    """Tells whether the text is only kinds of save with their figures, as `Spells: 15` is."""
    if _INITIALS.fullmatch(text):
        return True
    if not all(map(_SAVE_WORD.fullmatch, re.findall(r"[^\W\d]+", text))):
        return False
    numbers = re.findall(r"\d+", text)
    if not numbers:
        return len(_KIND.findall(text)) > 1 or text.lower().startswith("sav")
    # `2 wands` are gear, and `Spells: 2/1` are slots.
    is_roll = all(len(number) < 3 and int(number) > 2 for number in numbers)
    return is_roll and bool(_KIND.search(text)) and not text[0].isdigit()


def settle_saves(draft: Draft, levels: dict[str, int], vocabulary: Vocabulary) -> None:
    """Drops saves that the rules give anyway. Others go to the notes, with a warning."""
    offers = draft.offers.pop("saves", [])
    stated = [offer for offer in offers if re.search(r"\d", offer.value)]
    for offer in offers:
        if offer.value and offer not in stated[:20] and not is_save(offer.value):
            draft.leave(offer.typed, offer.line)
    if stated and not _agree(stated, draft, levels, vocabulary):
        typed = "; ".join(offer.typed for offer in stated)
        draft.note(typed)
        message = f"saves come from class, level and race, so {quoted(typed)} is only in the notes"
        draft.warn("notes", message, stated[0].line)


def _agree(
    stated: list[Offer], draft: Draft, levels: dict[str, int], vocabulary: Vocabulary
) -> bool:
    rules = vocabulary.rules
    entry = find(draft.fields.get("race", ""), rules.races)
    extra = rules.races[entry.key].save_levels if entry else 0
    known = {name: level for name, level in levels.items() if name in rules.classes}
    rows = [step(rules.classes[name].saves, level + extra) for name, level in known.items()]
    like = vocabulary.describe(re.sub(r"^as ", "", stated[0].value.rstrip(".")))
    if len(stated) == 1 and like and like.whole and like.levels:
        kinds = like.classes or list(known)
        same = (like.levels[0], like.levels[0] - extra)
        return any(known.get(name) in same for name in kinds)
    rolls = [int(roll) for offer in stated for roll in re.findall(r"\d{1,3}", offer.value)]
    plain = list(map(min, zip(*rows, strict=False)))
    # The writer may have counted a ring of protection.
    helped = plain
    if character := equipped(draft.fields, rules):
        gains = (effects_of(character, rules).terms(save_target(name)) for name in rules.saves)
        helped = [n - sum(t.value for t in terms) for n, terms in zip(plain, gains, strict=False)]
    return bool(rows) and sorted(rolls) in (sorted(plain), sorted(helped))
