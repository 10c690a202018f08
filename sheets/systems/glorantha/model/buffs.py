"""The model of a buff: a spell or blessing that adds dice to some pools."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import ConfigDict, Field, ValidationInfo, field_validator, model_validator

from sheets.core import limits
from sheets.core.items.notation import Uses, is_conditional, joined, read_item, split_brackets
from sheets.core.items.states import ACTIVE
from sheets.core.model import Model
from sheets.core.names import fold, match, unknown
from sheets.core.tree import Fields
from sheets.core.values import Flag, Line, MapOf, Name, rules_in
from sheets.systems.glorantha.model.ratings import Bonus
from sheets.systems.glorantha.model.ruleset import POOLS, Rules
from sheets.systems.glorantha.model.traits import split_entry, split_run

_USES = Uses(states=ACTIVE)
_SIGNED = re.compile(r"[+−-] ?\d{1,4}\b")


def effects_in(remark: str) -> dict[str, str]:
    """The dice that a remark adds, by pool or trait: `melee +2`, `+2 to melee and damage`."""
    if is_conditional(remark):
        return {}
    if leading := _SIGNED.match(remark):
        remark = f"{remark[leading.end() :].strip().removeprefix('to ')} {leading[0]}"
    effects: dict[str, str] = {}
    for entry in split_run(re.sub(r" ?([+−]) ?(?=\d)", r" \1", remark)):
        names, dice = split_entry(entry)
        if not dice:
            return {}
        effects |= dict.fromkeys(re.split(" and | ?[&/] ?", names), dice)
    return effects


class Buff(Model):
    # So that editors allow `strength: 2` too.
    model_config = ConfigDict(json_schema_extra={"additionalProperties": {"type": "integer"}})

    synonyms: ClassVar[Mapping[str, str]] = {
        "init": "initiative",
        "dmg": "damage",
        "armour": "soak",
        "on": "active",
        "note": "notes",
        "effect": "notes",
    }

    name: Name
    initiative: Bonus = Field(0, description="Dice added to Initiative.")
    brawl: Bonus = Field(0, description="Dice added to Brawl.")
    melee: Bonus = Field(0, description="Dice added to Melee and, by default, to Parry.")
    parry: Bonus = Field(0, description="Dice added to Parry alone.")
    missile: Bonus = Field(0, description="Dice added to Missile.")
    dodge: Bonus = Field(0, description="Dice added to Dodge.")
    damage: Bonus = Field(0, description="Dice added to Damage.")
    soak: Bonus = Field(0, description="Dice added to Soak.")
    traits: MapOf[Bonus] = Field({}, description="Dice added to every pool that uses a trait.")
    weapon: Line = Field("", description="The one weapon whose attack, parry and damage it helps.")
    active: Flag = Field(True, description="If false, it is printed with the pools it would give.")
    notes: Line = ""

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any]:
        """Reads a short form such as `Bladesharp (melee +2, damage +2, inactive)`."""
        return cls._read(text, None)

    @classmethod
    def _read(cls, text: str, rules: Rules | None) -> dict[str, Any]:
        """With a ruleset, dice for something that is no pool or trait are left as a note."""
        outside, brackets = split_brackets(text)
        name, _, effects = outside.partition(":")
        if effects and (not brackets or _SIGNED.search(effects)):
            text = name + "".join(f" ({held})" for held in (effects, *brackets))
        item = read_item(text, _USES)
        fields: dict[str, Any] = {"name": item.name.removesuffix(":")}
        if item.state:
            fields["active"] = ACTIVE[item.state]
        notes = []
        for remark in item.remarks:
            found = effects_in(remark.text)
            known = (cls.key_for(key) in POOLS or not rules or rules.trait(key) for key in found)
            given = {cls.key_for(key) or fold(key) for key in fields}
            if found and all(known) and not given & {cls.key_for(k) or fold(k) for k in found}:
                fields |= found
            else:
                notes.append(remark)
        return fields | ({"notes": joined(notes)} if notes else {})

    @model_validator(mode="before")
    @classmethod
    def _gather_traits(cls, value: Any, info: ValidationInfo) -> Any:
        """`strength: 2` stands for `traits: {strength: 2}`."""
        rules = rules_in(info)
        if isinstance(value, str):
            value = cls._read(value, rules)
            value = cls._named_for_its_effect(value, rules) if rules else value
        if not rules or not isinstance(value, dict) or match("traits", map(str, value)):
            return value
        traits = {k: v for k, v in value.items() if not cls.key_for(k) and rules.trait(k)}
        if not traits:
            return value
        return Fields({k: v for k, v in value.items() if k not in traits} | {"traits": traits})

    @classmethod
    def _named_for_its_effect(cls, fields: dict[str, Any], rules: Rules) -> dict[str, Any]:
        """`Strength +2`, `+1 soak` and `Strength: +2` give the effect and no name."""
        rest = dict(fields)
        text = rest.pop("name")
        if _SIGNED.fullmatch(rest.get("notes", "")):
            text += f" {rest.pop('notes')}"
        if len(text) > limits.NAME_LENGTH or not (dice := _SIGNED.search(text)):
            return fields
        target = (text[: dice.start()] + text[dice.end() :]).strip()
        pool = cls.key_for(target)
        key = pool if pool in POOLS else rules.trait(target)
        if not key or match(key, rest):
            return fields
        return {"name": f"{key[0].upper()}{key[1:]} buff", key: dice[0].replace(" ", ""), **rest}

    @field_validator("traits")
    @classmethod
    def _spell_traits(cls, typed: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        if (rules := rules_in(info)) is None:
            return typed
        traits: dict[str, int] = {}
        for name, dice in typed.items():
            if (trait := rules.trait(name)) is None:
                raise ValueError(unknown("trait", name, [*rules.attributes, *rules.abilities]))
            if trait in traits:
                raise ValueError(f"{trait} is given twice: keep one")
            traits[trait] = dice
        return traits
