"""Gathers a page's stylesheets from the user's folder and ours."""

import re
from collections.abc import Iterable, Iterator

from sheets.render.job import Stylesheet
from sheets.render.template_files import Folders, find_file, ours_among
from sheets.render.templating import read_template

_CLASS = re.compile(r"\.([a-z][\w-]*)(?=[^{}]*\{)")


def stylesheets_for(folders: Folders, template: str, names: Iterable[str]) -> Iterator[Stylesheet]:
    """Yields those that exist, in order. A user's takes the place of ours of the same name.

    But if the page is ours, and theirs knows nothing of some class of ours, then it is older than
    the page or holds only changes. Ours then goes before it.
    """
    ours = ours_among(folders)
    page_is_ours = find_file(folders, template) == find_file(ours, template)
    for name in names:
        if not (path := find_file(folders, name)):
            continue
        sheet = Stylesheet(name, read_template(path), str(path))
        if page_is_ours and (original := find_file(ours, name)) and original != path:
            text = read_template(original)
            if set(_CLASS.findall(text)) - set(_CLASS.findall(sheet.text)):
                yield Stylesheet(name, text, str(original))
        yield sheet
