"""Sorts a character's things into armour, weapons, money and gear. Each stays as its text."""

import re
from functools import cache
from typing import NamedTuple

from pydantic import ValidationError

from sheets.core.items.notation import continues_an_item, read_item
from sheets.core.names import fold, listed_few, quoted
from sheets.core.pasted.brackets import split_outside, without_remarks
from sheets.systems.what_price_glory.importing.character.description import Vocabulary
from sheets.systems.what_price_glory.importing.character.draft import Draft
from sheets.systems.what_price_glory.model.equipment.armour import Armour
from sheets.systems.what_price_glory.model.equipment.belongings import Money
from sheets.systems.what_price_glory.model.equipment.weapons import CharacterWeapon

_ITEMS = re.compile(r";|,(?!\d{3}\b)|(?:^| )[*•·] |(?<=[a-z)]{3})\. (?=[A-Z\d(])")
_JOINED = re.compile(r" (?:and|with|w/|or|&|\+|/) (?!\d\b)|(?<=[a-z])[/+](?=[A-Za-z]{3})", re.I)
_ARTICLE = re.compile(r"^(?:and )?(?:an? (?:suit of )?|one |his |her |their )?", re.IGNORECASE)
_NOTHING = re.compile(
    r"none|nil|n/a|nothing|no (?:armou?r|shield|helm(?:et)?|weapons?)|unarmou?red|[-–—]",
    re.IGNORECASE,
)
_AMOUNT = r"\d{1,3}(?:,\d{3}){1,2}|\d{1,9}"
COIN = r"[pgesc]\.?p\.?s?|(?:platinum|gold|electrum|silver|copper)(?: pieces?| coins?)?"
_COINS = re.compile(
    rf"(?:({_AMOUNT}) ?({COIN})|({COIN})(?::| [-–—])? ?({_AMOUNT}))(?: |$)", re.IGNORECASE
)
_BANK = re.compile(
    r"(?:(money|coins|gold|silver|gp|sp) )?(?:(?:in |at )?(?:the )?bank(?:ed| account)?|savings)",
    re.IGNORECASE,
)
_LIKE_ARMOUR = re.compile(r"(?:mail|armou?r|leathers?|plate|shield|buckler|cuirass|hauberk)$", re.I)
_WITH_A_TOOL = re.compile(r"spike|stake|nail|piton|chisel", re.IGNORECASE)
_WEARS = re.compile(
    r"\b(?:wears|wearing|clad in|uses|carries|carrying|wields|wielding|armed with|fights with) ",
    re.IGNORECASE,
)
_USUAL_GEAR = re.compile(
    r"\b(?:rope|torch(?:es)?|lantern|(?:back ?)?pack|rations?|sacks?|(?:water|wine) ?skins?|oil|"
    r"spikes|tinder ?box|bedroll|pole|holy (?:symbol|water)|potions?|scrolls?|arrows|quarrels|"
    r"bolts|bullets|spell ?book|cloak|mirror|garlic|wol[fv]e?sbane|ring of|wand of|"
    r"flint|grappling hook|crowbar|candles?|blankets?|quiver|stones|chalk|thieves.? tools)\b",
    re.IGNORECASE,
)
_DIE = r"(?:\d?d\d\d?|1-\d\d?)(?:[-+]\d)?"
_DICE = re.compile(
    rf"(?:[:,]| [-–—])? ?(?<![\w+/-]){_DIE}(?:/{_DIE})?(?: damage| dmg)?(?=[,)\]]|$)"
)
# Labels that mention what a list may give more fully.
_MENTIONS = ("attack", "armour_class")


class _Arm(NamedTuple):
    """A weapon or a piece of armour. `doubt` says what its type was taken to be."""

    home: str
    key: str
    text: str
    doubt: str = ""


def items_in(text: str) -> list[str]:
    """Splits a list. `+3 vs trolls`, `stowed` and `1d8` stay with the item before them."""
    text = re.sub(r"^\d\d?[.):] ", "", text)  # a numbered list
    by_semicolons = split_outside(text, re.compile(";"))
    pieces = split_outside(text, _ITEMS)
    # In `1 × Mirror, Small; 1 × Rope` the comma is inside an item.
    if len(by_semicolons) > max(2, len(pieces) / 2):
        pieces = by_semicolons
    items: list[str] = []
    for piece in (piece.rstrip(". ") if piece.count(".") == 1 else piece for piece in pieces):
        is_dice = re.fullmatch(r"\d?d\d\d?(?:[-+]\d)?", piece)
        if items and len(items[-1]) < 200 and (is_dice or continues_an_item(piece)):
            items[-1] += f", {piece}"
        elif piece:
            items.append(piece)
    return items


class BelongingsReader:
    """Collects items, and then sets `armour`, `weapons`, `money`, `gear` and `magic_items`."""

    def __init__(self, draft: Draft, vocabulary: Vocabulary) -> None:
        self.draft = draft
        self.vocabulary = vocabulary
        self.rules = vocabulary.rules
        self._arm = cache(self._read_arm)
        self.knows = cache(self._knows)
        self.arms: list[tuple[_Arm, str, int]] = []
        self.coins: dict[str, str] = {}

    def _knows(self, text: str) -> bool:
        """Tells whether the text is plainly a weapon, armour or coins."""
        return bool(coins_in(text)) or any(
            self._arm(part) or self._arm_before_figures(part) for part in self._parts(text)
        )

    def is_one_thing(self, text: str) -> bool:
        """Tells whether the whole text is one weapon or piece of armour."""
        return bool(self._arm(text))

    @property
    def counted(self) -> set[str]:
        """The kinds of weapon and armour that were found."""
        return {arm.key for arm, _, _ in self.arms}

    def is_armour(self, text: str) -> bool:
        """Tells whether the text is plainly a piece of armour."""
        return bool((arm := self._arm(text)) and arm.home == "armour")

    def is_usual_gear(self, text: str) -> bool:
        """Tells whether the text names something that adventurers carry."""
        return bool(_USUAL_GEAR.search(text))

    def take(self, text: str, label: str, line: int) -> None:
        """Files one item of a list. `label` is the list's key, or empty if it has none."""
        if label == "attack":
            text = re.sub(r"^with (?=\w)|(?<=\)):$", "", text)
        if _NOTHING.fullmatch(text):
            return
        if label == "magic_items" and not self._arm(text):
            self.draft.add(label, text, line)
        elif coins := coins_in(text) or (label == "money" and coins_in(f"{text} gp")):
            self._take_coins(coins, text, line)
        else:
            for part in self._parts(text):
                self._take_part(part, label, line)

    def take_entry(self, name: str, value: str, line: int) -> None:
        """Files a form's entry such as `Shield: yes`, `Shield: +1` or `Sword: 1d8`."""
        if value.lower() in ("yes", "y", "x", "✓"):
            self.take(name, "gear", line)
        elif re.fullmatch(r"[-+]?\d+", value):
            self.take(f"{name} {value}", "gear", line)
        elif not value:
            self.draft.leave(name, line)
        elif value.lower() not in ("no", "n") and not _NOTHING.fullmatch(value):
            self.take(f"{name} ({value})", "gear", line)

    def take_account(self, label: str, value: str, line: int) -> bool:
        """Files `Bank: 2,000 gp` or `Gold in bank: 2000`. Returns whether it was such a line."""
        if not (found := _BANK.fullmatch(label)) or "bank" in self.draft.fields:
            return False
        unit = Money.key_for(found[1] or "") or "gp"
        sums = [coins_in(part) or coins_in(f"{part} {unit}") for part in items_in(value)]
        coins = [coin for one in sums for coin in one]
        if not coins or not all(sums) or len(dict(coins)) < len(coins):
            return False
        self.draft.set("bank", ", ".join(f"{amount} {coin}" for coin, amount in coins), line)
        return True

    def _parts(self, text: str) -> list[str]:
        """Splits `chain mail and shield`, but not `flint and steel` or `bow with 20 arrows`."""
        parts = split_outside(text, _JOINED) if len(text) < 200 else []
        if len(parts) < 2 or self._arm(text):
            return [text]
        return parts if any(self._arm(part) or coins_in(part) for part in parts) else [text]

    def _take_part(self, text: str, label: str, line: int) -> None:
        draft = self.draft
        if coins := coins_in(text):
            self._take_coins(coins, text, line)
        elif (
            arm := self._arm(text)
            or self._arm_before_figures(text)
            or self._arm_among_words(text, label)
        ):
            self.arms.append((arm, label, line))
        elif label == "armour" and self._loads(label, text):  # clothes
            arm = _Arm(label, "", text)
            self.arms.append((arm, label, line))
        elif label in ("armour", "weapons", "attack", "armour_class") or text[0] in "([":
            draft.leave(text, line)
        else:
            draft.add("gear", text, line)
            if label == "money" and text[0].isdigit() and not draft.has_warned("money"):
                message = f"{quoted(text)} is not a sum such as `12 gp`, and is under `gear`"
                draft.warn("money", f"{message}: check it", line)
        if not coins and not arm and _LIKE_ARMOUR.search(read_item(text).name):
            message = f"{quoted(text)} is not armour that these rules have, and does not count"
            draft.warn("armour", f"{message}: list it there with its `armour_class`", line)

    def _take_coins(self, coins: list[tuple[str, str]], text: str, line: int) -> None:
        self.draft.lines.setdefault("money", line)
        for coin, amount in coins:
            if self.coins.setdefault(coin, amount) != amount:
                self.draft.note(text)
                both = f"the text has both {self.coins[coin]} {coin} and {quoted(text)}"
                self.draft.warn("money", f"{both}, and the first is used: check it")

    def _loads(self, home: str, text: str) -> bool:
        try:
            model = Armour if home == "armour" else CharacterWeapon
            model.model_validate(text, context={"rules": self.rules})
        except ValidationError:
            return False
        return True

    def _read_arm(self, typed: str) -> _Arm | None:
        """Reads text whose name, or whose bracket, is a type in the ruleset."""
        if len(typed) > 200:
            return None
        text = _ARTICLE.sub("", typed)
        if dice := re.fullmatch(
            r"(?:\d ?[x×@] ?)?(\d?d\d\d?(?: ?[-+] ?\d)?|\d-\d\d?(?:\+\d)?|\d) \(([^()]+)\)", text
        ):
            text = dice[2] if dice[1].isdecimal() else f"{dice[2]} ({dice[1]})"
        item = read_item(text)
        in_brackets = (read_item(remark.text).name for remark in item.remarks[:1] if remark.bracket)
        is_container = self.is_usual_gear(item.name) or re.search(r"(?i)spell|\d", item.name)
        for name in (text, item.name, *(() if is_container else in_brackets)):
            if found := self.vocabulary.arm(name):
                for form in (text, re.sub(r"(?i) armou?r\b", "", text), _bracketed(text)):
                    if self._loads(found[0], form):
                        return _Arm(*found, form)
        return None

    def _arm_before_figures(self, typed: str) -> _Arm | None:
        """Reads a row such as `Plate mail 500`, whose figures may be a weight or a price."""
        row = re.match(r"(?i)(.{1,60}?[a-z](?: ?\+\d)?):? [-–]? ?(?:\d|AC\b)", typed)
        arm = self._arm(row[1]) if row else None
        return arm and arm._replace(doubt=f"{quoted(typed)} is read as {quoted(arm.text)}")

    def _arm_among_words(self, typed: str, label: str) -> _Arm | None:
        """Reads `wooden shield` or, under its own label, `Sword of Dawn`."""
        text = _ARTICLE.sub("", typed)
        item = read_item(text)
        words = item.name.split()
        if len(text) > 200 or text[:1] in "([":
            return None
        is_listed = label in ("armour", "weapons", "attack")
        if len(words) > 6 or (self.is_usual_gear(item.name) and not is_listed):
            return None
        named = item.name.lower().partition(" of ")[0].split()
        if len(named) < len(words) and not (is_listed or item.plus):
            return None  # a `Staff of Healing` among gear is not for fighting
        for start in range(len(named)):
            if found := self.vocabulary.arm(kind := " ".join(named[start:]).lower()):
                plus = f" {item.plus:+}" if item.plus else ""
                count = f" x{item.count}" if item.count else ""
                rest = ", ".join(filter(None, (item.state, item.dice, item.notes)))
                kind = found[1] if found[0] == "armour" else kind
                form = f"{item.name} ({kind}{plus}){f' ({rest})' if rest else ''}{count}"
                doubt = f"{quoted(typed)} is counted as {quoted(found[1])}"
                return _Arm(*found, form, doubt) if self._loads(found[0], form) else None
        return None

    def settle(self) -> None:
        """Sets the fields. An item that two lists name is one item."""
        draft = self.draft
        self._take_from_sentences()
        # The weapon in hand comes first, and a list's own words are the fuller ones.
        order = {"attack": 0, "weapons": 1, "armour": 1}
        listed = {arm.key: arm for arm, label, _ in self.arms[::-1] if label not in _MENTIONS}
        has_spikes = any(_WITH_A_TOOL.search(text) for text in draft.fields.get("gear", ()))
        with_dice: list[str] = []
        diced: dict[tuple[str, int | None], int] = {}
        seen: dict[tuple[str, int | None], str] = {}
        for arm, label, line in sorted(self.arms, key=lambda found: order.get(found[1], 2)):
            if label in _MENTIONS and arm.key in listed:
                if label == "armour_class":
                    continue
                used = listed[arm.key].text
                if read_item(arm.text).plus not in (None, read_item(used).plus):
                    draft.note(arm.text)
                    both = f"the text has both {quoted(used)} and {quoted(arm.text)}"
                    draft.warn(arm.home, f"{both}, and the first is used: check its plus", line)
                elif without_remarks(arm.text) != arm.text:
                    draft.note(arm.text)
                arm = listed[arm.key]
            elif label == "attack" and read_item(arm.text).plus:
                message = f"the plus in {quoted(arm.text)} is taken as magic"
                draft.warn("weapons", f"{message}: remove it if it is a bonus to hit", line)
            item = read_item(arm.text)
            if seen.setdefault((fold(item.name), item.plus), label) != label:
                continue
            plain = self._without_dice(arm)
            # A weapon with a line for its dice is often named again among the things carried.
            if plain != arm.text:
                diced[fold(item.name), item.plus] = line
            elif not label and diced.pop((fold(item.name), item.plus), line) != line:
                continue
            with_dice += [arm.text] * (plain != arm.text)
            draft.add(arm.home, plain, line)
            if has_spikes and label in ("", "gear") and arm.text.lower() == "hammer":
                arm = arm._replace(doubt=f"{quoted(arm.text)} is taken as a weapon, not a tool")
            if arm.doubt:
                draft.warn(arm.home, f"{arm.doubt}: check it")
        if with_dice:
            draft.note(", ".join(with_dice))
            message = f"the rules set the dice, so those of {listed_few(with_dice)} are only notes"
            draft.warn("weapons", f"{message}: `damage: 1` adds to a weapon's dice")
        self._warn_of_uncounted_magic()
        if self.coins:
            draft.fields["money"] = ", ".join(f"{n} {coin}" for coin, n in self.coins.items())

    def _without_dice(self, arm: _Arm) -> str:
        """Turns `staff (1d6)` into `staff`."""
        if arm.home != "weapons" or not _DICE.search(arm.text):
            return arm.text
        text = re.sub(r" ?(?:\(\)|\[\])|(?<=[(\[]), ", "", _DICE.sub("", arm.text))
        is_same = read_item(text).plus == read_item(arm.text).plus
        return text if is_same and self._loads(arm.home, text) else arm.text

    def _warn_of_uncounted_magic(self) -> None:
        """Warns of `dwarven axe +2 of glowing` among the gear, unless it is listed as a weapon."""
        counted = {(arm.key, read_item(arm.text).plus) for arm, _, _ in self.arms}
        for key in ("gear", "magic_items"):
            for text in self.draft.fields.get(key, ()):
                named = re.search(r"(\w+) ?\(?\+(\d)|\+(\d) (\w+)", text[:200])
                found = self.vocabulary.arm(named[1] or named[4]) if named else None
                if named and found and (found[1], int(named[2] or named[3])) not in counted:
                    message = f"{quoted(text)} is under `{key}`, and does not count: move it here"
                    self.draft.warn(found[0], message, self.draft.lines[key])

    def _take_from_sentences(self) -> None:
        """Reads `He wears leather and carries a mace`, where no list gives armour or weapons."""
        lacking = {"armour", "weapons"} - {arm.home for arm, _, _ in self.arms}
        for text, line in self.draft.leftovers.items() if lacking else ():
            for sentence in re.split(r"[.!?] ?", text):
                if re.search(r"\b(?:not|never|no|cannot|can|may)\b|n['’]t", sentence, re.I):
                    continue
                for clause in _WEARS.split(sentence)[1:]:
                    for piece in split_outside(clause, re.compile(r",| and\b| with ")):
                        if (arm := self._arm(piece)) and arm.home in lacking:
                            doubt = f"{quoted(arm.text)} is taken from a sentence"
                            self.arms.append((arm._replace(doubt=doubt), "", line))


def _bracketed(text: str) -> str:
    """Turns `spear, 1d6` into `spear (1d6)`."""
    name, comma, rest = text.partition(", ")
    return f"{name} ({rest})" if comma and "(" not in text else text


def coins_in(text: str) -> list[tuple[str, str]]:
    """Returns each kind of coin with its amount, if the text is nothing but coins."""
    text = text.rstrip(".")
    if len(text) > 80 or _COINS.sub("", text).strip():
        return []
    return [
        (Money.key_for(f"{(coin or coin_first)[0]}p") or "gp", (amount or last).replace(",", ""))
        for amount, coin, coin_first, last in _COINS.findall(text)
    ]
