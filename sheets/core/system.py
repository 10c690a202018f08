"""What a rule system provides. The abstract methods give a sheet, a card and a reference."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Protocol, TypeVar

from sheets.core.card_look import CardLook
from sheets.core.column_units import Unit
from sheets.core.companions import Companion
from sheets.core.densities import Densities, Variables
from sheets.core.encounter import Encounter, Member
from sheets.core.file_models import Character, Creature, Foe, Ruleset
from sheets.core.model import Model
from sheets.core.problems import Finding, SheetsError, refusal
from sheets.core.report import Report
from sheets.core.tree import Fields
from sheets.core.working import Total

if TYPE_CHECKING:  # `show` and sheets start sooner without it
    from sheets.core.card import Card
    from sheets.core.evening import Evening, Step
    from sheets.core.form_hints import FormHints
    from sheets.core.saving.draft import Draft

R = TypeVar("R", bound=Ruleset)
C = TypeVar("C", bound=Character)


class Derived(Protocol):
    """Everything worked out for one character. Templates get it as `derived`."""

    def totals(self) -> Mapping[str, Total]:
        """The headline numbers, under the keys that `show --json` gives them."""

    def details(self) -> Report:
        """The rest of `show`, such as a line for each weapon. Its data joins `derived`."""


class Fight(Protocol):
    """Everything worked out for one encounter. Templates get it as `fight`."""

    def report(self) -> Report:
        """What `show` prints. Its data has `order` and `combatants`."""

    def cards(self) -> Sequence["Card"]:
        """One card for each combatant."""


@dataclass(frozen=True)
class Question:
    """Something that `sheets odds` can answer. `terms` validates its `name=value` words."""

    summary: str
    example: str
    terms: type[Model]
    answer: Callable[[Any, Any], Report]  # (terms, ruleset)


@dataclass(frozen=True)
class StatBlock:
    """Fields read from pasted text, and the pieces of it that were not understood.

    `line` is where the block starts. `lines` gives the line of each field, by its key, and of each
    leftover, by its words. `findings` are the reader's doubts, each with the path of its field.
    """

    fields: dict[str, Any]
    leftovers: list[str] = field(default_factory=list)
    line: int | None = None
    lines: Mapping[str, int] = field(default_factory=dict)
    findings: Sequence[Finding] = ()
    kind: Literal["character", "foe"] = "character"


class System(ABC, Generic[R, C]):
    name: str
    title: str
    credit: str
    ruleset_model: type[R]
    character_model: type[C]
    foe_model: type[Foe] | None = None
    # One of the families in `render.fonts`, for names and headings on cards and tents.
    display_font: str = "Fira Sans Condensed"
    # Fonts and ornament for cards and tents, in place of `display_font`.
    card_look: CardLook | None = None
    # What `--colour` adds, as #rrggbb, unless a ruleset or an event chooses another.
    spot_colour: str = "#1f4e8c"
    # Rules that a template from before them gets wrong without failing: the rule's path, the name
    # that such a template reads, and the name that it should read.
    renamed_by_rules: tuple[tuple[str, str, str], ...] = ()
    # Players' words for the keys of `Derived.totals`, where the key itself does not serve.
    total_names: ClassVar[Mapping[str, str]] = {}
    # A system outside this package says where its rules.yaml and its templates are.
    data_folder: Path | None = None
    template_folder: Path | None = None

    @abstractmethod
    def derive(self, character: C, rules: R) -> Derived: ...

    @abstractmethod
    def card(self, character: C, rules: R) -> "Card": ...

    def total_name(self, key: str) -> str:
        return self.total_names.get(key) or key.replace("_", " ").capitalize()

    def cards(self, character: C, rules: R) -> Sequence["Card"]:
        """The character's card, then one for each companion."""
        if not character.followers():
            return [self.card(character, rules)]
        company = Encounter(character.name, (Member(character, "party"),))
        owner = company.combatants()[0].name
        theirs = (one for one in self.fight(company, rules).cards() if one.title != owner)
        return [self.card(character, rules), *theirs]

    def spell_cards(self, character: C | None, rules: R) -> Sequence["Card"]:
        """A card for each of the character's spells; with None, for each of the ruleset's."""
        raise self._lacks("spell cards")

    def item_cards(self, character: C | None, rules: R) -> Sequence["Card"]:
        """A card for each of the character's magic items; with None, for each of the ruleset's."""
        raise self._lacks("item cards")

    def companions(self, character: C, rules: R) -> Sequence[Companion]:
        """What a sheet says of each companion. Its template gets these as `companions`."""
        return ()

    def bestiary(self, rules: R) -> object:
        """What `reference --layout bestiary` lists. Its template gets this as `bestiary`."""
        raise self._lacks("a printed bestiary")

    def reference(self, rules: R) -> object:
        """Tables worked out from the ruleset alone. Templates get them as `tables`."""
        return None

    def blank(self, rules: R) -> object:
        """What the empty sheet needs. Its template gets this as `blank`."""
        return None

    def densities(self, kind: str, variables: Variables) -> Densities | None:
        """Offers several ways to set out a page, of which the first that fits is printed.

        `kind` is `sheet`, `blank`, `reference`, `fight` or `party`, and `variables` are those
        that its template gets. With None, the page is filled once and takes the room it needs.
        """
        return None

    def linked_rules(self, tree: Fields, under: Fields | None) -> Fields:
        """A ruleset's typed tree, with whatever one of its tables implies for another filled in.

        It is called for a full ruleset, and again after each file that is laid over the tree
        `under`. Neither tree has been validated, and neither may be changed.
        """
        return tree

    def check_rules(self, rules: R) -> Iterable[Finding]:
        """Faults that span fields. A ruleset that passes must be safe to derive from."""
        return ()

    def check_character(self, character: C, rules: R) -> Iterable[Finding]:
        """Faults that span fields. A character that passes must be safe to derive from."""
        return ()

    def check_new(self, character: C, rules: R) -> Iterable[Finding]:
        """Where a character that has passed `check_character` breaks the creation rules."""
        raise self._lacks("creation rules to check")

    def check_member(self, member: Member, rules: R) -> Iterable[Finding]:
        """Faults in a short-form entry of an encounter."""
        return ()

    def fight(self, encounter: Encounter, rules: R) -> Fight:
        raise self._lacks("encounters")

    def questions(self) -> Mapping[str, Question]:
        return {}

    def odds(self, rules: R, character: C | None) -> Report:
        """The standard tables of chances, or those of one character."""
        raise self._lacks("odds")

    def kinds(self, rules: R) -> Sequence[str]:
        """Classes or archetypes, in the order in which they fill a balanced party.

        A kind may occur more than once. A larger party goes round again.
        """
        raise self._lacks("a generator")

    def generate(self, rules: R, random: Random, kind: str, level: int) -> dict[str, Any]:
        """The fields of a legal character. Raises ValueError for a kind or level not known."""
        raise self._lacks("a generator")

    def complete(
        self, rules: R, random: Random, kind: str, level: int, given: Mapping[str, Any]
    ) -> dict[str, Any]:
        """As `generate`, but around the fields that a player already has.

        `given` may hold `name`, `race` and `scores`, the last as typed. `kind` is empty if the
        player chose none.
        """
        raise self._lacks("a generator that starts from given fields")

    def advance(self, character: C, rules: R, evening: "Evening") -> Iterable["Step[Creature]"]:
        """What an evening's awards change, in order. Raises NotAllowedError to refuse them."""
        raise self._lacks("rules for experience and money")

    def rest(self, who: Character | Foe, rules: R, days: int) -> Iterable["Step[Creature]"]:
        """What days of full rest change in a character or a companion."""
        raise self._lacks("rules for rest")

    def layout_names(self) -> tuple[Sequence[str], Sequence[str]]:
        """The panels of the screen, and the sections of the handout, that a ruleset may list."""
        return (), ()

    def form(self, rules: R, character: C | None) -> "FormHints | None":
        """Hints for the form of `sheets edit`. `character` is the last one that had no errors."""
        return None

    def recognise(self, text: str) -> int:
        """How many of this system's own words a pasted stat block has."""
        return 0

    def read_stat_blocks(self, text: str, rules: R) -> Sequence[StatBlock]:
        raise self._lacks("a stat block reader")

    def read_foes(self, text: str, rules: R) -> Sequence[StatBlock]:
        """The foes in text typed as an entry of `foes` or of a bestiary; none for other text."""
        return ()

    def read_form(self, draft: "Draft[R, C]") -> None:
        """Takes the entries of a filled form that only this system understands, such as wounds.

        What it leaves is read for it: a field of the character by its name, and the rest as notes.
        """
        return

    def reading(self, character: C, rules: R) -> dict[str, Any]:
        """What `import` shows of a character: plain data for each row, the most telling first."""
        totals = self.derive(character, rules).totals()
        return character.as_typed() | {"worked_out": {k: str(v) for k, v in totals.items()}}

    def json_format(self, record: Any) -> str:
        """Names another program's JSON that `read_json` reads, as in `a Foundry actor`."""
        return ""

    def read_json(self, record: Any, rules: R) -> StatBlock:
        """Reads one record that `json_format` named. Any value in it may have any JSON type."""
        raise self._lacks("a reader of JSON")

    def column(self, header: str, rules: R) -> tuple[str, ...] | None:
        """The field that a spreadsheet column fills, such as `("abilities", "str")`."""
        key = self.character_model.key_for(header)
        return (key,) if key else None

    def column_unit(self, field: tuple[str, ...], words: str, rules: R) -> Unit | None:
        """How to read a column whose header has a qualifier, such as `ascending` or `ft`.

        None, for words that are not understood, gives the user a warning.
        """
        return None

    def roster_example(self, rules: R) -> Mapping[str, str]:
        """The headers of a roster template, each with the cell of an example row."""
        return {"Name": ""}

    def _lacks(self, feature: str) -> SheetsError:
        return refusal(f"{self.title} does not have {feature}: use another command or system")


AnySystem = System[Any, Any]
