"""Reads only the plain fields at the top of a character's file, which is all that a list needs.

It takes a fifth of the time of reading the file in full.
"""

import yaml

from sheets.core import limits
from sheets.core.tree import Fields, Scalar, key_for
from sheets.load.documents import kind_of

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_USUAL_START = [yaml.StreamStartEvent, yaml.DocumentStartEvent, yaml.MappingStartEvent]


def skimmed(content: bytes) -> Fields | None:
    """None for anything but one character in strict YAML, which must then be read in full."""
    top: list[Scalar | None] = []
    depth = 1
    try:
        events = yaml.parse(content, _LOADER)
        if [type(next(events, None)) for _ in _USUAL_START] != _USUAL_START:
            return None
        for event in events:
            if isinstance(event, yaml.ScalarEvent):
                if depth == 1:
                    top.append(Scalar(event.value))
            elif isinstance(event, yaml.CollectionStartEvent) and 0 < depth < limits.NESTING:
                top += [None] * (depth == 1)
                depth += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
            elif not isinstance(event, yaml.DocumentEndEvent | yaml.StreamEndEvent):
                return None
    except yaml.YAMLError:
        return None
    if None in top[::2]:
        return None
    node = Fields(zip(top[::2], top[1::2], strict=True))
    is_one = not (key_for(node, "characters") or key_for(node, "party"))
    return node if is_one and kind_of(node) == "character" else None
