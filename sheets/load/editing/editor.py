"""Makes one edit in a file's bytes. The result is read back, and must hold that change alone."""

import copy
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from sheets.core.model import MatchedFields
from sheets.core.problems import FieldPath, Place, SheetsError, field_name, refusal
from sheets.core.tree import Fields, Items, Scalar, is_blank, is_null
from sheets.core.values import split_list
from sheets.load.documents import documents_in
from sheets.load.editing.changes import Add, Edit, MoveUp, Remove, Rename, Set, applied, path_of
from sheets.load.editing.comparing import plain, same
from sheets.load.editing.saved_text import SavedText, Splice
from sheets.load.editing.splices import Proposals, Splicer
from sheets.load.editing.text_lists import TextList, respelled, without_name
from sheets.load.editing.typed_paths import FieldFinder
from sheets.load.plain_data import tree_of
from sheets.load.text import decode
from sheets.load.yaml.parse import Parser

# Runs the models that would read a document, and gives what they made of it.
ModelReader = Callable[[Fields], FieldFinder]
# The data that the file must then hold, and changes to the text that may give it.
Plan = tuple[Any, Proposals]


def edited(content: bytes, file: str, edit: Edit, document: int | None, read: ModelReader) -> bytes:
    """`document` counts the characters of a file that has several, from 0."""
    return _Editor(content, file).make(edit, document, read)


class _AliasParser(Parser):
    """Gives each alias a node of its own, which stands where the `*label` does."""

    def __init__(self, text: str, file: str) -> None:
        super().__init__(text, file)
        self.aliases: dict[int, Any] = {}

    def alias(self, event: Any, depth: int, path: FieldPath) -> Any:
        node = copy.copy(super().alias(event, depth, path))
        if node is not None:
            node.place, self.aliases[id(node)] = self.place_from(event), node
        return node


class _Editor:
    def __init__(self, content: bytes, file: str) -> None:
        self.content, self.file = content, file
        self.saved = SavedText(content, file)
        self.splicer = Splicer(self.saved)
        self.parser = _AliasParser(self.saved.text, file)
        trees, self.problems = self.parser.parse()
        self.root = Items(trees)
        self.data = plain(self.root)

    def make(self, edit: Edit, number: int | None, read: ModelReader) -> bytes:
        document, path = self._document(number), path_of(edit)
        if not path:
            raise refusal("an edit needs a path: name a field", document.place)
        if isinstance(edit, Set | Add):
            tree_of(edit.value, Place(self.file))  # refuses what a file could not hold
            value = json.loads(json.dumps(edit.value, default=_as_json))
            edit = type(edit)(path, value)
        self.finder = read(document)
        top = next(_paths_to(self.root, document.place))
        # An item is added beside the one at its position, and not to it.
        held = isinstance(edit, Add) and isinstance(path[-1], int)
        typed, rest = self.finder.split(self._node(top), path[: len(path) - held])
        try:
            for expected, proposals in self._plans(
                top + typed, rest + path[len(path) - held :], edit
            ):
                if same(self.root, expected):
                    return self.content
                for splices in proposals:
                    if content := self._checked(splices, expected):
                        return content
        except LookupError:
            message = "the file has no such field or item: check the path"
            raise refusal(message, self._place(top + typed), field_name(path)) from None
        message = (
            "this cannot be changed alone, as it is shared with other values (through a &label, "
            "<< or a list of characters) or has comments inside it: change it in the file"
        )
        raise refusal(message, self._place(top + typed), field_name(path))

    def _document(self, number: int | None) -> Fields:
        documents = documents_in(self.root, self.problems, self.file)
        if (number is None and len(documents) > 1) or not 0 <= (number or 0) < len(documents):
            message = f"say which character to edit: give `document` from 0 to {len(documents) - 1}"
            raise refusal(message, Place(self.file))
        return documents[number or 0]

    def _plans(self, typed: FieldPath, rest: FieldPath, edit: Edit) -> Iterator[Plan]:
        """`typed` leads to a node of the file, and `rest` goes on from there."""
        node = self._node(typed)
        if isinstance(edit, Remove) and not rest:
            parent = self._node(typed[:-1])
            yield from self._or_rewritten(typed, edit, self.splicer.remove(parent, typed[-1]))
        elif isinstance(edit, MoveUp) and not rest:
            proposals = self.splicer.move_up(self._node(typed[:-1]), typed[-1])
            yield from self._or_rewritten(typed, edit, proposals)
        elif isinstance(edit, Rename) and not rest:
            yield from self._or_rewritten(typed, edit, self.splicer.rename(typed[-1], edit.name))
        elif isinstance(edit, Set) and not rest:
            yield from self._replaced(typed, edit.value)
        elif isinstance(node, Scalar) and not is_null(node):
            yield from self._inside_text(typed, node, rest, edit)
        elif isinstance(node, Fields) and rest and isinstance(rest[0], str):
            value = applied({}, rest, edit)[rest[0]]
            proposals = self.splicer.insert(node, rest[0], value)
            yield from self._or_rewritten((*typed, rest[0]), Set((), value), proposals)
        elif isinstance(node, Items) and isinstance(edit, Add) and _is_position(rest):
            filled = [n for n, item in enumerate(node) if not is_blank(item)]
            places = dict(enumerate([*filled, filled[-1] + 1 if filled else len(node)]))
            index = places[int(rest[0]) if rest else len(filled)]
            proposals = self.splicer.insert(node, index, edit.value)
            yield from self._or_rewritten((*typed, index), edit, proposals)
        elif isinstance(node, Items) and isinstance(edit, Set) and _is_one_name(rest):
            # A map that was typed as a list: `- Death: 3`.
            yield from self._plans(typed, (), Add(path_of(edit)[:-1], {rest[0]: edit.value}))
        else:
            old = plain(node)
            old = [old] if isinstance(old, dict) and rest else old
            yield from self._replaced(typed, applied(old, rest, edit))

    def _inside_text(
        self, typed: FieldPath, node: Scalar, rest: FieldPath, edit: Edit
    ) -> Iterator[Plan]:
        """One value may be a list of items, a list of rated names, or the short form of a group."""
        here = path_of(edit)[: len(path_of(edit)) - len(rest)]
        step = rest[0] if rest else None
        form = self.finder.short_form(node, (*here, step) if isinstance(step, int) else here)
        items = split_list(node) if node.is_list or isinstance(step, str) else [str(node)]
        if isinstance(step, int) and form and len(rest) > 1:
            new = applied(items, (step,), Set((), _spelled_out(form, rest[1:], edit)))
        elif not isinstance(step, str):
            new = applied(items, rest, edit)
        elif (
            len(rest) == 1
            and (found := self.finder.rated_part(node, step))
            and not isinstance(edit, Add)
        ):
            index, before, after = found
            if isinstance(edit, Set):
                new = applied(items, (index,), Set((), f"{before}{edit.value}{after}"))
            else:
                left = without_name(before, after)
                new = applied(items, (index,), Set((), left) if left else edit)
        elif form:
            yield from self._replaced(typed, _spelled_out(form, rest, edit))
            return
        elif (
            len(rest) == 1
            and isinstance(edit, Set)
            and isinstance(self.finder.value_at(here), dict)
        ):
            new = [*items, f"{step} {edit.value}"]
        else:
            raise LookupError(step)
        in_a_list = isinstance(typed[-1], int)
        if in_a_list and not new:
            yield from self._plans(typed, (), Remove(()))
            return
        if all(isinstance(item, str) for item in new) and (node.is_list or isinstance(step, str)):
            start, end = self.splicer.span(node)
            texts = respelled(self.splicer.source(node), items, new)
            proposals = ([Splice(start, end, text)] for text in texts)
            yield from self._if_own(
                typed, applied(self.data, typed, Set((), TextList(new))), proposals
            )
        yield from self._replaced(typed, ", ".join(map(str, new)) if in_a_list else new)

    def _replaced(self, typed: FieldPath, value: Any) -> Iterator[Plan]:
        parent, step = self._node(typed[:-1]), typed[-1]
        # A value of its own comes before one that was merged in.
        is_merged = isinstance(parent, Fields) and step in parent.merged
        make = self.splicer.insert if is_merged else self.splicer.replace
        yield from self._or_rewritten(typed, Set((), value), make(parent, step, value))

    def _or_rewritten(self, typed: FieldPath, edit: Edit, proposals: Proposals) -> Iterator[Plan]:
        """Failing the proposals, the list or group around the entry is written afresh."""
        expected = applied(self.data, typed, edit)
        around, parent = typed[:-1], self._node(typed[:-1])
        is_emptied = isinstance(edit, Remove) and len(parent) == 1
        can_rewrite = len(around) > 1 and "#" not in self.splicer.source(parent)
        if not (is_emptied and can_rewrite):
            yield from self._if_own(around, expected, proposals)
        if can_rewrite or self._is_shared(around):
            yield from self._replaced(around, applied(plain(parent), typed[-1:], edit))

    def _if_own(self, typed: FieldPath, expected: Any, proposals: Proposals) -> Iterator[Plan]:
        if not self._is_shared(typed):
            yield expected, proposals

    def _is_shared(self, typed: FieldPath) -> bool:
        """Whether the node's text stands elsewhere, under a label."""
        node: Any = self.root
        for step in typed:
            if step in getattr(node, "merged", ()) or id(node := node[step]) in self.parser.aliases:
                return True
        return False

    def _checked(self, splices: list[Splice], expected: Any) -> bytes | None:
        with suppress(SheetsError, UnicodeError):
            content = self.saved.spliced(splices)
            parser = Parser(decode(content, self.file), self.file)
            trees, problems = parser.parse()
            # A label is left unused when its last alias is spelled out, and that is only a warning.
            faults = len(problems) - len(parser.unused_anchors)
            if faults <= len(self.problems) and same(trees, expected):
                return content
        return None

    def _node(self, typed: FieldPath) -> Any:
        node: Any = self.root
        for step in typed:
            node = node[step]
        return node

    def _place(self, typed: FieldPath) -> Place:
        places = (getattr(self._node(typed[:n]), "place", None) for n in range(len(typed), 0, -1))
        return next(place for place in places if isinstance(place, Place))


def _paths_to(node: Any, place: Place, path: FieldPath = ()) -> Iterator[FieldPath]:
    if isinstance(node, Fields) and node.place is place:
        yield path
    elif isinstance(node, dict | list):
        for step, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _paths_to(child, place, (*path, step))


def _spelled_out(form: MatchedFields, path: FieldPath, edit: Edit) -> Any:
    field = form.model.key_for(str(path[0])) or path[0]
    return applied(plain(form.fields), (field, *path[1:]), edit)


def _is_one_name(path: FieldPath) -> bool:
    return len(path) == 1 and isinstance(path[0], str)


def _is_position(path: FieldPath) -> bool:
    return len(path) <= 1 and not _is_one_name(path)


def _as_json(value: Any) -> Any:
    return dict(value) if hasattr(value, "keys") else str(value)
