"""Defines the fields of an event file."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, get_args

from pydantic import Field

from sheets.core import limits
from sheets.core.colours import Colour
from sheets.core.file_models import File
from sheets.core.model import Model
from sheets.core.units import PAPER_MM, Paper
from sheets.core.values import Flag, Line, ListOf, MapOf, Name, Text, Whole, between, choice

Reference = Literal["summary", "handout", "none"]
SeatNumber = Annotated[Whole, between(1, limits.SEATS_AT_A_TABLE)]
Level = Annotated[Whole, between(1, 100)]
Label = Annotated[Line, Field(json_schema_extra={"type": ["string", "integer"]})]
Status = Literal["playing", "gm", "waiting", "cancelled"]
DateOrder = Literal["day first", "month first"]
Repeats = Literal["ask", "latest"]

_STATUSES = {
    "player": "playing",
    "confirmed": "playing",
    "seated": "playing",
    "waitlist": "waiting",
    "waiting list": "waiting",
    "canceled": "cancelled",
    "left out": "cancelled",
}
_RULES = {"ruleset": "rules", "house rules": "rules"}
_CHARACTERS = {"roster": "characters", "pregens": "characters"}


class SeatEntry(Model):
    """Describes one seat. A seat with no `character` gets a generated one."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "number": "seat",
        "player name": "player",
        "class": "generate",
        "archetype": "generate",
    }

    seat: SeatNumber | None = Field(None, description="Its number; by default the first free.")
    player: Name | None = None
    character: Line = Field("", description="A character's name, or a file that holds one.")
    file: Line = Field("", description="The file or spreadsheet that holds that character.")
    generate: Line = Field("", description="The class or archetype to generate.")
    level: Level | None = Field(None, description="The level to generate.")

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        return {"character": text}


class TableEntry(Model):
    synonyms: ClassVar[Mapping[str, str]] = {
        **_RULES,
        **_CHARACTERS,
        "name": "table",
        "number": "table",
        "game": "title",
        "adventure": "title",
        "scenario": "title",
        "time": "slot",
        "session": "slot",
        "referee": "gm",
        "dm": "gm",
        "game master": "gm",
        "storyteller": "gm",
        "encounter": "encounters",
        "fights": "encounters",
        **dict.fromkeys(("players", "max players", "places"), "size"),
        "note": "notes",
    }

    table: Label = Field("", description="Its number or name; by default its place in the list.")
    title: Line = Field("", description="The game that is played there.")
    slot: Label = Field("", description="When it is played, such as Saturday morning.")
    gm: Line = ""
    system: Line = Field("", description="The rule system; by default the event's.")
    rules: Line = Field("", description="A house rules file, relative to this one.")
    encounters: ListOf[Line] = Field((), description="Encounter files. The seats join each party.")
    characters: ListOf[Line] = Field((), description="Where to look first for named characters.")
    size: SeatNumber | None = Field(None, description="The number of seats, taken or not.")
    level: Level | None = Field(None, description="The level of generated characters.")
    seats: ListOf[SeatEntry] = ()
    notes: Text = Field("", description="Printed on the table's cover.")

    @classmethod
    def reshape(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """Reads `seats: 6` as the table's size."""
        return {
            "size" if cls.key_for(key) == "seats" and is_count(value) else key: value
            for key, value in fields.items()
        }


class SignUpColumns(Model):
    """Names columns by header or by letter. `none` says that the sheet has no such column."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "name": "player",
        "game": "table",
        "tables": "table",
        "session": "slot",
        "submitted": "timestamp",
    }

    player: ListOf[Label] = Field((), description="The name, or its parts in order.")
    table: ListOf[Label] = Field((), description="The table, or a column for each slot.")
    character: ListOf[Label] = Field((), description="One column, or one for each table column.")
    seat: ListOf[Label] = Field((), description="One column, or one for each table column.")
    slot: ListOf[Label] = Field((), description="The slot, or its date and its time.")
    status: ListOf[Label] = Field((), description="Confirmed, cancelled, waiting and the like.")
    role: ListOf[Label] = Field((), description="Player or GM.")
    timestamp: ListOf[Label] = Field((), description="When the form was sent.")


class SignUpEntry(Model):
    """Names a sign-up spreadsheet, and says how to read what its contents leave in doubt."""

    synonyms: ClassVar[Mapping[str, str]] = {
        "tab": "sheet",
        "tabs": "sheet",
        "sheets": "sheet",
        "header row": "header",
        "status": "statuses",
        "roles": "statuses",
    }

    file: Line = Field(description="The spreadsheet, relative to this file.")
    sheet: ListOf[Label] = Field((), description="The tabs to read; by default all that show.")
    header: Annotated[Whole, between(0, limits.ROWS)] | None = Field(
        None, description="The number of the row of headers, or 0 if there is none."
    )
    columns: SignUpColumns = Field(default_factory=lambda: SignUpColumns.model_validate({}))
    repeats: Annotated[Repeats, choice("rule", get_args(Repeats), {"last": "latest"})] = Field(
        "ask", description="With `latest`, a player's later answer replaces an earlier one."
    )
    statuses: MapOf[Annotated[Status, choice("meaning", get_args(Status), _STATUSES)]] = Field(
        default_factory=dict, description="What each word of a status or role column means."
    )
    dates: Annotated[DateOrder, choice("order", get_args(DateOrder))] | None = Field(
        None, description="How to read a date such as 03/04."
    )

    @classmethod
    def from_text(cls, text: str) -> dict[str, Any] | None:
        return {"file": text}


class EventFile(File):
    synonyms: ClassVar[Mapping[str, str]] = {
        **_RULES,
        **_CHARACTERS,
        "name": "event",
        "title": "event",
        "convention": "event",
        "signup": "signups",
        "bookings": "signups",
        "seats": "size",
        "table size": "size",
        "color": "colour",
        "note": "notes",
    }

    event: Name = Field(description="The event's name.")
    rules: Line = Field("", description="House rules for every table of their system.")
    signups: ListOf[SignUpEntry] = Field((), description="Spreadsheets of who plays where.")
    characters: ListOf[Line] = Field((), description="Files, folders and rosters of characters.")
    size: SeatNumber | None = Field(None, description="Seats at a table that does not say.")
    level: Level = Field(1, description="The level of generated characters.")
    seed: Whole = Field(0, description="Change it to generate other characters.")
    paper: Annotated[Paper, choice("paper", PAPER_MM)] | None = None
    reference: Annotated[Reference, choice("reference", ("summary", "handout", "none"))] = Field(
        "summary", description="The rules reference that each GM gets."
    )
    card_size: Line = Field("poker", description="poker, tarot, index, tent, or such as 70x120.")
    card_backs: Flag = Field(False, description="Print the cards on both sides.")
    notes: Text = Field("", description="Printed on every table's cover.")
    colour: Colour = Field("", description="For --colour: a name, or #rrggbb.")
    logo: Line = Field("", description="A PNG, JPEG, WebP, HEIC or SVG in this folder.")
    tables: ListOf[TableEntry]


def is_count(value: object) -> bool:
    return isinstance(value, str | int) and str(value).strip().lstrip("-").isdecimal()
