"""Lays out the character form of `sheets edit`, with the lists of the ruleset in use."""

from collections.abc import Iterable, Iterator, Mapping

from sheets.core.form_hints import Allowance, Choice, FieldHint, FormHints, FormSection
from sheets.core.names import match
from sheets.core.working import plural
from sheets.systems.glorantha.model.character import Character
from sheets.systems.glorantha.model.ruleset import Entry, Rules, grouped
from sheets.systems.glorantha.rules.character.creation import Budget, creation_dots
from sheets.systems.glorantha.rules.character.trait_groups import printed, usual_virtues

_WHO = ("name", "player", "concept", "race", "homeland", "cult", "nature", "demeanour")
_SECTIONS = (
    FormSection("Who", (*_WHO, "portrait", "rules")),
    FormSection("Attributes", ("attributes",)),
    FormSection("Abilities", ("abilities",)),
    FormSection(
        "Magic",
        (
            *("essence", "willpower", "quintessence", "quintessence_spent"),
            *("runes", "spirit_magic", "rune_magic"),
        ),
    ),
    FormSection("Virtues", ("virtues", "backgrounds", "racial_abilities")),
    FormSection(
        "Combat",
        ("weapons", "armour", "shield", "buffs", "wounds", "conditions", "extra_bruised"),
        ("initiative", "brawl", "melee", "parry", "missile", "dodge", "damage", "soak"),
    ),
    FormSection("Gear", ("gear", "magic_items", "money", "xp", "bank", "equipment", "companions")),
    FormSection("Story", ("description", "notes", "log")),
)
_HEADLINE = ("initiative", "melee", "dodge", "damage", "soak")
_RARE = FieldHint(rare=True)
_PLAIN = FieldHint(help="")
_ACTIVE = {"active": FieldHint(help="If not, it is printed with a box to tick.")}


def form(rules: Rules, character: Character | None) -> FormHints:
    is_new = not character or not (character.log or character.xp)
    return FormHints(
        _SECTIONS,
        _who(rules) | _traits(rules, character) | _magic(rules) | _belongings(rules),
        blank={"attributes": _free_dots(rules), "essence": rules.creation.essence},
        summary=("race", "concept", "cult"),
        headline=_HEADLINE,
        is_new=is_new,
        allowances=list(_allowances(character, rules)) if character and is_new else [],
        evening={
            "xp": FieldHint("Experience"),
            "money": FieldHint("Money", "20 lunars, or −5 if spent."),
            "rest": FieldHint("Days of rest"),
            "raises": FieldHint(
                "Buy dots with experience",
                "One dot each, with commas between. For a price of your own: Heal for 6.",
                choices=_raised(rules, character),
            ),
        },
    )


def _choices(names: Iterable[str], group: str = "") -> list[Choice]:
    return [Choice(name, group=group) for name in names]


def _grouped(table: Mapping[str, str]) -> list[Choice]:
    return [Choice(name, group=group) for name, group in table.items()]


def _free_dots(rules: Rules) -> dict[str, dict[str, int]]:
    return {
        group.lower(): {name.lower(): rules.creation.free_dots for name in names}
        for group, names in grouped(rules.attributes).items()
    }


def _who(rules: Rules) -> dict[str, FieldHint]:
    return {
        "concept": FieldHint(help="", placeholder="An occupation, or a few words"),
        "race": FieldHint(help="", placeholder="Human", choices=_choices(rules.races)),
        "homeland": FieldHint(help="", placeholder="A land, tribe or clan"),
        "cult": FieldHint(help="", placeholder="A god or tradition", choices=_choices(rules.cults)),
        "nature": FieldHint(help="", placeholder="The true self"),
        "demeanour": FieldHint(help="", placeholder="The face shown to others"),
        "xp": FieldHint("Experience to spend", "", "0", "medium"),
    }


def _traits(rules: Rules, character: Character | None) -> dict[str, FieldHint]:
    scale, own = rules.traits, character.virtues if character else {}
    racial = rules.racial_maximum(character.race) if character else None
    dots = max(scale.human_best, racial or 0)
    entry = {"notes": FieldHint("Speciality", size="wide"), "group": FieldHint(hidden=True)}
    usual = usual_virtues(character.cult if character else "", rules)
    is_usual = not own or any(match(name, usual) for name in own)
    return {
        "attributes": FieldHint(
            help="",
            dots=dots,
            names=_grouped(rules.attributes),
            unlisted=scale.unlisted_attribute,
            fields=entry,
        ),
        "abilities": FieldHint(
            help="",
            dots=dots,
            names=_grouped(rules.abilities),
            unlisted=scale.unlisted_ability,
            entry="an ability of your own",
            fields=entry,
        ),
        "virtues": FieldHint(
            help="", dots=scale.human_best, names=_choices(usual * is_usual), entry="a virtue"
        ),
        "backgrounds": FieldHint(help="", dots=scale.human_best, entry="a background"),
        "racial_abilities": FieldHint(help="", dots=scale.human_best, entry="one", rare=True),
    }


def _magic(rules: Rules) -> dict[str, FieldHint]:
    dots = rules.traits.human_best

    def spells(kind: str) -> FieldHint:
        known = _choices(name for name, spell in rules.spells.items() if spell.kind == kind)
        return FieldHint(help="", dots=dots, choices=known, entry=f"a {kind} spell")

    return {
        "essence": FieldHint(help="", dots=rules.traits.highest),
        "willpower": FieldHint(help="", dots=rules.traits.highest),
        "quintessence": FieldHint(help="It pays for spells.", size="medium"),
        "quintessence_spent": FieldHint(help="", size="medium", rare=True),
        "runes": FieldHint(help="", dots=dots, choices=_grouped(rules.runes), entry="a rune"),
        "spirit_magic": spells("spirit"),
        "rune_magic": spells("rune"),
    }


def _equipment(table: Mapping[str, Entry], entry: str, help: str = "") -> FieldHint:
    known = [Choice(name, plural(one.rating, "point")) for name, one in table.items()]
    fields = {
        "type": FieldHint(help="If it has a name of its own.", choices=known),
        "rating": FieldHint("Points", "In place of its type’s."),
        "bonus": FieldHint("Magic plus", ""),
        "worn": FieldHint(help="If not, it counts for nothing."),
        "carried": FieldHint(help="If not, it is listed apart."),
        "missile": FieldHint(help="", rare=True),
        "brawl": _RARE,
        "aggravated": _RARE,
    }
    return FieldHint(help=help, placeholder="None", choices=known, entry=entry, fields=fields)


def _belongings(rules: Rules) -> dict[str, FieldHint]:
    weapons = "The first is in hand. One of your own is typed as 2pt sling."
    return {
        "weapons": _equipment(rules.weapons, "a weapon", weapons),
        "armour": _equipment(rules.armour, ""),
        "shield": _equipment(rules.shields, ""),
        "buffs": FieldHint(
            "Blessings and spells in effect", "", entry="one", rare=True, fields=_ACTIVE
        ),
        "wounds": FieldHint(
            "Health levels lost", "", rare=True, fields={"normal": _PLAIN, "aggravated": _PLAIN}
        ),
        "extra_bruised": FieldHint("Extra health levels", "Copies of the first.", rare=True),
        "gear": FieldHint(help="", entry="gear"),
        "magic_items": FieldHint(
            help="", choices=_choices(rules.items), entry="a magic item", fields=_ACTIVE
        ),
        "equipment": FieldHint("Mixed equipment", entry="equipment", rare=True),
        "money": FieldHint(help="", placeholder="35 lunars"),
        "bank": FieldHint("Money kept elsewhere", "", rare=True),
        "description": FieldHint("Looks and history", ""),
    }


def _allowances(character: Character, rules: Rules) -> Iterator[Allowance]:
    dots = creation_dots(character, rules)
    for budget in dots.budgets:
        group = budget.label if budget.field in ("attributes", "abilities") else ""
        yield Allowance(budget.left, budget.allowed, budget.field, group, note=_beyond(budget))
    spent = dots.freebies_spent.working
    yield Allowance(dots.freebies_left, dots.freebie_points, label="Freebies left", note=spent)


def _beyond(budget: Budget) -> str:
    if budget.price is None:
        return f"{budget.extra} over" if budget.extra else ""
    return plural(budget.cost, "freebie") if budget.extra else ""


def _raised(rules: Rules, character: Character | None) -> list[Choice]:
    fields = ("runes", "spirit_magic", "virtues") if character else ()
    own = (
        Choice(printed(name), group=field.replace("_", " ").capitalize())
        for field in fields
        for name in getattr(character, field)
    )
    powers = _choices(("Essence", "Quintessence", "Willpower"), "Power")
    return [*_grouped(rules.attributes), *_grouped(rules.abilities), *powers, *own]
