"""Finds e-mail addresses and phone numbers in text."""

import re

FILE_SUFFIX = r"\.(?:png|jpe?g|svg|ya?ml|json|csv|tsv|xlsx|ods)"
_ADDRESS = re.compile(
    rf"(?:mailto:)?(?<![\w.+%-])[\w.+%-][\w.+%'-]{{0,63}}[@＠](?![\w.-]*{FILE_SUFFIX}\b)"
    r"[\w-]+(?:[.,][\w-]+|…)+",
    re.IGNORECASE,
)
_GAP = r"[\s().\-–‑/]{0,3}"
# In prose, only the shapes that no date, sum of money or run of scores has.
_PHONE = re.compile(
    rf"(?<![\w.,/-])(?!\d\d[./-]\d\d[./-](?:19|20)\d\d\b)"
    rf"(?:\(?(?:\+\d|0\d)(?:{_GAP}\d){{7,13}}|(?:1[ .-])?\(?\d{{3}}\)?[ .-]?\d{{3}}[ .-]?\d{{4}})"
    r"(?!\w)"
)
# In a person's name, anything of the kind.
_LOOSE_ADDRESS = re.compile(
    r"(?<![\w.+%'-])[\w.+%'-]*"
    r"(?: [@＠] |[@＠] |(?: (?=[@＠][\w-]+\.\w))?[@＠]| ?[(\[{]at[)\]}] ?"
    r"| at (?=[\w-]+(?:\.\w| dot )))"
    r"[\w.-]+(?:(?: ?[(\[]dot[)\]] ?| dot | \. ?|(?<=\.) )[\w.-]+)*",
    re.IGNORECASE,
)
# The likelier shape first, so that `Player 17 555-0117` keeps its 17.
_LOOSE_PHONES = [re.compile(rf"\+?\(?\d{{{n}}}(?:{_GAP}\d){{{7 - n},}}") for n in (3, 1)]
_LEFTOVER = re.compile(
    r"(?:\b(?:e-?mail|tel|phone|mob|mobile|cell)\b[.: ]*)?\x00(?:[ ,;/]*\x00)*", re.IGNORECASE
)


def without_contacts(text: str, person: bool = False) -> str:
    """Returns the text without contact details. `person` says that it should be only a name."""
    marked = _marked(text, person)
    if marked == text:
        return text
    rest = re.sub(r"[(<\[] *[)>\]]", "", _LEFTOVER.sub("", marked))
    return re.sub(" +", " ", rest).strip(" ,;:/|-–")


def with_contacts_hidden(text: str, person: bool = False) -> str:
    """Returns the text with an ellipsis in place of each contact detail."""
    return _marked(text, person).replace("\x00", "…")


def _marked(text: str, person: bool) -> str:
    marked = _ADDRESS.sub("\x00", text) if "@" in text or "＠" in text else text
    marked = _PHONE.sub(_mark, marked)
    for pattern in (_LOOSE_ADDRESS, *_LOOSE_PHONES) if person else ():
        marked = pattern.sub(_mark, marked)
    return marked


def _mark(found: re.Match[str]) -> str:
    """Marks a phone number, but keeps a bracket that opens before it and closes after it."""
    return "(" * (found[0].count("(") - found[0].count(")")) + "\x00"
