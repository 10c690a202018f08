"""The file that is attached to a sheet: JSON that holds the character, house rules and form."""

import json
from collections.abc import Sequence
from typing import Any

from sheets.core.contacts import without_contacts
from sheets.core.saving.form import Field

FORMAT = 1
# In a PDF of several sheets it follows a number and a dot, as the names of their fields do.
FILE_NAME = "character.sheets.json"
DESCRIPTION = "The character, for sheets import"
# A hidden field with a second copy, for viewers that keep the form but drop attached files.
SPARE_FIELD = "Character data"


def encoded(data: dict[str, Any]) -> bytes:
    text = json.dumps({"format": FORMAT} | data, ensure_ascii=False, separators=(",", ":"))
    return text.encode()


def with_form(content: bytes, fields: Sequence[Field]) -> bytes:
    """Adds the form's fields, which are known only once the page is laid out."""
    return encoded(json.loads(content) | {"form": [_without_contacts(one) for one in fields]})


def _without_contacts(field: Field) -> Field:
    text = field.printed
    if isinstance(text, str) and without_contacts(text, field.saves == "player") != text:
        field = field._replace(printed=None)
    return field._replace(saves=without_contacts(field.saves))
