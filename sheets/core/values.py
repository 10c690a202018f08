"""Field types that take values as people type them, and refuse what is ambiguous."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, GetPydanticSchema, ValidationInfo
from pydantic_core import core_schema

from sheets.core import limits
from sheets.core.names import fold, match, quoted, unknown
from sheets.core.tree import Fields, Scalar, Stacked, is_blank

T = TypeVar("T")

CONTROL_CODE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,' _’]\d{3})+")
_PLAIN = re.compile(r"([+-]?\d{1,15})(?:[.,]0{1,2})?")
_FILLED, _HOLLOW = "●•⬤⚫*xX■◆", "○◯⚪□◇"
_BULLET = re.compile(r"^[-*•] +(?=\w)")
_YES = {"true", "yes", "y", "on", "1", "x"}
_NO = {"false", "no", "n", "off", "0"}


def _scalar(value: object, wanted: str) -> str:
    if isinstance(value, dict) and len(value) == 1:
        [(key, rest)] = value.items()
        if isinstance(rest, str | None):
            typed = f"{key}: {rest or ''}".strip()
            raise ValueError(
                f"expected {wanted}, but the unquoted colon in {quoted(typed)} starts a new "
                "field: put the whole value in straight quotes"
            )
    if isinstance(value, dict):
        raise ValueError(f"expected {wanted}, found a group of fields: check the indentation")
    if isinstance(value, list | tuple):
        raise ValueError(
            f"expected {wanted}, found a list: give one value, in quotes if it has [ ]"
        )
    if value is None:
        raise ValueError(f"expected {wanted}, found nothing: give a value or remove the entry")
    return str(value)


def read_text(value: object) -> str:
    """Text of any number of lines. A list is taken as lines."""
    if isinstance(value, list | tuple):
        return read_text("\n".join(_scalar(line, "text") for line in value if line is not None))
    text = unicodedata.normalize("NFC", _scalar(value, "text"))
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ").strip()
    if control := CONTROL_CODE.search(text):
        raise ValueError(f"U+{ord(control[0]):04X} is a control code and cannot print: remove it")
    if len(text) > limits.TEXT_LENGTH:
        raise ValueError(f"over the limit of {limits.TEXT_LENGTH:,} characters: shorten it")
    if text.count("\n") >= limits.TEXT_LINES:
        raise ValueError(f"over the limit of {limits.TEXT_LINES:,} lines: join or cut some")
    return text


def read_line(value: object) -> str:
    return " ".join(read_text(_scalar(value, "text")).split())


def read_name(value: object) -> str:
    name = read_line(value)
    if not name:
        raise ValueError("this is empty: give a name")
    if len(name) > limits.NAME_LENGTH:
        raise ValueError(
            f"over the limit of {limits.NAME_LENGTH} characters for a name: shorten it"
        )
    return name


def read_whole(value: object) -> int:
    typed = _scalar(value, "a whole number")
    text = unicodedata.normalize("NFKC", typed).strip(" '\"“”‘’\n")
    text = text.replace("−", "-").replace("–", "-")
    if _GROUPED.fullmatch(text):
        text = re.sub(r"[^\d+-]", "", text)
    elif re.fullmatch(r"[+-]?[1-9]\d{0,2}(\.\d{3})+", text):
        raise ValueError(
            f"the point in {quoted(typed)} could mark thousands or a fraction: "
            f"write {text.replace('.', '')} or {text.split('.')[0]}"
        )
    if re.fullmatch(r"-?\d(\.\d{1,15})?[eE][+-]\d\d?", text) and float(text).is_integer():
        text = str(int(float(text)))  # as a spreadsheet may export it
    plain = _PLAIN.fullmatch(text)
    if not plain:
        raise ValueError(f"expected a whole number, found {quoted(typed)}: write digits, such as 3")
    if abs(int(plain[1])) > limits.NUMBER:
        raise ValueError(f"{quoted(typed)} is over the limit of {limits.NUMBER:,}: lower it")
    return int(plain[1])


def read_rating(value: object) -> int:
    """A number, or dots. The letter o is a dot, unless filled dots stand beside it."""
    marks = re.sub(r"[\s\ufe0f]", "", value) if isinstance(value, str) else ""
    if marks and not marks.strip(_FILLED + _HOLLOW + "oO"):
        return sum(mark in _FILLED for mark in marks) or marks.lower().count("o")
    if re.fullmatch("00+", marks):
        raise ValueError(f"{quoted(marks)} could be dots or nought: write {len(marks)} or 0")
    return read_whole(value)


def read_flag(value: object) -> bool:
    text = _scalar(value, "yes or no").strip().lower()
    if text not in _YES | _NO:
        raise ValueError(f"expected yes or no, found {quoted(value)}: write true or false")
    return text in _YES


def split_list(text: str) -> list[str]:
    """The items of a typed list. Lines or semicolons part it; failing those, commas do."""
    if isinstance(text, Scalar):
        text.is_list = True
    if isinstance(text, Stacked):
        return list(text.lines)
    if len(text) > limits.TEXT_LENGTH:
        return [text]  # for whoever reads the item to refuse
    for separators in ("\n", ";", ","):
        parts, depth, start = [], 0, 0
        for index, character in enumerate(text):
            depth = max(0, depth + (character in "([{") - (character in ")]}"))
            in_number = character == "," and re.match(r"\d,\d{3}\b", text[index - 1 : index + 5])
            if character in separators and not depth and not in_number:
                parts.append(text[start:index])
                start = index + 1
        if parts:
            items = (_BULLET.sub("", part.strip()) for part in (*parts, text[start:]))
            return [item for item in items if item]
    return [text.strip()] if text.strip() else []


def _as_list(value: object) -> list[Any]:
    items = list(value) if isinstance(value, list | tuple) else [value]
    if len(items) > limits.LIST_ITEMS:
        raise ValueError(f"{len(items):,} items is over the limit of {limits.LIST_ITEMS}: cut some")
    return [item for item in items if not is_blank(item)]


def _as_split_list(value: object) -> list[Any]:
    return _as_list(split_list(value) if isinstance(value, str) else value)


def _named_rating(text: str) -> tuple[str, str | None]:
    found = re.fullmatch(rf"(.+?)(?:[\s:=]+\(?([+-]?\d+|[oO]+|[{_FILLED}{_HOLLOW}]+)\)?)?", text)
    return (found[1], found[2]) if found else (text, None)


def _as_map(value: object) -> dict[str, Any]:
    pairs: list[tuple[Any, Any]] = []
    for entry in _as_split_list(value):
        if isinstance(entry, dict):
            pairs += entry.items()
        else:
            pairs.append(_named_rating(read_name(entry)))
    if len(pairs) > limits.LIST_ITEMS:
        raise ValueError(f"{len(pairs):,} names is over the limit of {limits.LIST_ITEMS}: cut some")
    result: dict[str, Any] = {}
    seen: dict[str, str] = {}
    for key, item in pairs:
        name = read_name(key)
        if fold(name) in seen:
            raise ValueError(f"{quoted(name)} repeats {quoted(seen[fold(name)])}: keep one of them")
        seen[fold(name)] = name
        result[name] = None if is_blank(item) else item
        if isinstance(value, Fields) and isinstance(key, Scalar):
            value.spellings[name] = key
    return result


# Pydantic's own validators study their function's signature anew for each of hundreds of fields.
class _ReadBy(BeforeValidator):
    def __get_pydantic_core_schema__(self, source_type: Any, handler: Any) -> Any:
        read: Any = self.func
        return core_schema.no_info_before_validator_function(read, handler(source_type))


class _CheckedBy(AfterValidator):
    def __get_pydantic_core_schema__(self, source_type: Any, handler: Any) -> Any:
        check: Any = self.func
        return core_schema.no_info_after_validator_function(check, handler(source_type))


def _also(*alternatives: Callable[[Any], Any]) -> GetPydanticSchema:
    """Widens the JSON Schema, so that editors accept the loose forms too."""

    def widen(schema: Any, handler: Any) -> dict[str, Any]:
        strict = handler(schema)
        return {"anyOf": [strict, *(alternative(strict) for alternative in alternatives)]}

    return GetPydanticSchema(get_pydantic_json_schema=widen)


_OR_TEXT = _also(lambda strict: {"type": "string"})
_OR_ONE_ITEM = _also(lambda strict: strict["items"])


def between(low: int, high: int) -> Any:
    """`Annotated[Whole, between(3, 18)]`."""

    def check(number: int) -> int:
        if not low <= number <= high:
            raise ValueError(f"{number:,} is out of range: give a number from {low:,} to {high:,}")
        return number

    return _CheckedBy(check)


def choice(kind: str, options: Iterable[str], synonyms: Mapping[str, str] | None = None) -> Any:
    """`Annotated[Literal["high", "low"], choice("band", ["high", "low"], {"quick": "high"})]`."""
    spellings = {option: option for option in options} | dict(synonyms or {})

    def read(value: object) -> str:
        typed = read_name(value)
        if (found := match(typed, spellings)) is None:
            raise ValueError(unknown(kind, typed, dict.fromkeys(spellings.values())))
        return spellings[found]

    return _ReadBy(read)


def rules_in(info: ValidationInfo) -> Any:
    """The ruleset that a character or foe is being read under; None inside a ruleset."""
    return info.context.get("rules") if info.context else None


Text = Annotated[str, _ReadBy(read_text)]
Line = Annotated[str, _ReadBy(read_line)]
Name = Annotated[str, _ReadBy(read_name)]
Whole = Annotated[int, _ReadBy(read_whole)]
Count = Annotated[int, _ReadBy(read_whole), Field(ge=0)]
Rating = Annotated[int, _ReadBy(read_rating), _OR_TEXT]
Flag = Annotated[bool, _ReadBy(read_flag)]
# One item stands for a list of one.
ListOf = Annotated[tuple[T, ...], _ReadBy(_as_list), _OR_ONE_ITEM]
# As ListOf, and `sword, dagger` is two items. For names, which hold no commas.
SplitListOf = Annotated[tuple[T, ...], _ReadBy(_as_split_list), _OR_ONE_ITEM]
# Names to values, in the order typed. Also `Death 3, Truth 2`, or a list of such entries.
MapOf = Annotated[dict[str, T], _ReadBy(_as_map)]
