"""Words each change that house rules make as a sentence for players.

A system gives its sentences by dotted path, where `*` stands for any key. In a sentence, `{0}` is
the first such key and `{now}` the value: `{now:+}` has a sign, `{now:day}` and `{now:die/dice}`
count, and `{now:or}` joins a list. A pair of sentences is for a switch that is on and off, or a
value that is given and removed. A rule with no sentence is worded from its label.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from sheets.core.file_models import Change, Ruleset
from sheets.core.rule_declarations import shapes_along
from sheets.core.rule_text.house_changes import describe
from sheets.core.working import figure, plural, signed

# A function is given the ruleset, and restates a whole table or rule once.
Sentence = str | tuple[str, str] | Callable[[Any], str]
# What an entry does, without its subject: `weighs {now}`. A function is given the value, and
# returns nothing for one that does nothing.
Clause = str | tuple[str, str] | Callable[[Any], str]

_VALUE = re.compile(r"d?\{now[^}]*\}%?")


@dataclass(frozen=True)
class Entries:
    """How the entries of one table, such as the weapons, are spoken of."""

    noun: str
    subject: str = "The {}"
    clauses: Mapping[str, Clause] = field(default_factory=dict)
    # The fields that are not told of a new entry; `*` for all, and one sentence names them.
    untold: tuple[str, ...] = ()
    # A function, given the ruleset and a name, that tells of a new entry in place of the clauses.
    told: Callable[[Any, str], str] | None = None
    # Whether players are left to find a new entry in play.
    is_treasure: bool = False


Wording = Mapping[str, Sentence | Entries]


def change_sentences(rules: Ruleset, wording: Wording, audience: str = "gm") -> list[str]:
    """Every way in which a ruleset differs from the built-in one that `audience` is told of."""
    rules = rules if audience == "gm" else rules.for_players()

    def entry_of(change: Change) -> tuple[str, ...]:
        return change.path[:2] if isinstance(wording.get(change.path[0]), Entries) else ()

    sentences = []
    for entry, changes in groupby(rules.changes, entry_of):
        if entry and isinstance(table := wording[entry[0]], Entries):
            own = list(changes)
            is_new = own[0].path == entry and own[0].before is None
            if audience == "gm" or not (table.is_treasure and is_new):
                sentences.append(_entry(own, table, rules))
        else:
            sentences += (one for change in changes for one in _rule(change, wording, rules))
    return list(dict.fromkeys(filter(None, sentences)))


def listed(words: Sequence[str], last: str = "and") -> str:
    """`a, b and c`, with semicolons if the words have commas of their own."""
    if len(words) > 1 and any(", " in word or f" {last} " in word for word in words):
        return f"{'; '.join(words[:-1])}; {last} {words[-1]}"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


@dataclass(frozen=True)
class _Value:
    value: Any

    def __format__(self, form: str) -> str:
        value = self.value
        if isinstance(value, dict):
            given = ((k.replace("_", " "), v) for k, v in value.items() if not _is_nothing(v))
            return ", ".join(k if v is True else f"{k} {_Value(v)}" for k, v in given)
        if isinstance(value, list):
            words = [f"{_Value(item)}" for item in value]
            if form in ("/", "then"):
                return ("/" if form == "/" else ", then ").join(words)
            return listed(words, form or "and") or "none"
        if isinstance(value, int) and form:
            return signed(value) if form == "+" else plural(value, *form.split("/"))
        return figure(value) if isinstance(value, int) else str(value)


def _is_nothing(value: Any) -> bool:
    return value is None or value is False or value in ("", [], {})


def _found(path: Sequence[str], patterns: Mapping[str, Any]) -> tuple[Any, list[str]] | None:
    """The wording of the longest pattern that the path starts with, and the keys at its stars."""
    for pattern in sorted(patterns, key=lambda one: (-one.count("."), one.count("*"))):
        steps = pattern.split(".")
        pairs = list(zip(steps, path, strict=False))
        if len(steps) <= len(path) and all(step in ("*", key) for step, key in pairs):
            return patterns[pattern], [key for step, key in pairs if step == "*"]
    return None


def _inner(change: Change) -> list[Change]:
    """A group that is added or removed whole, as the changes to its fields."""
    before, after = (
        side if isinstance(side, dict) else {} for side in (change.before, change.after)
    )
    return [Change((*change.path, key), before.get(key), after.get(key)) for key in before | after]


def _filled(template: str, change: Change, keys: Sequence[str]) -> str:
    """The template, with what the value was if that is short enough to be worth saying."""
    text = template.format(*keys, now=_Value(change.after))
    if not _is_nothing(change.before) and (place := _VALUE.search(template)):
        was = place[0].format(now=_Value(change.before))
        text += f" (it was {was})" if len(was) < 80 and not _is_nothing(change.after) else ""
    return text


def _rule(change: Change, wording: Wording, rules: Ruleset) -> Iterator[str]:
    if found := _found(change.path, wording):
        yield _ended(_sentence(change, *found, rules))
    elif inner := _inner(change):
        yield from (one for part in inner for one in _rule(part, wording, rules))
    else:
        subject, now, before = describe(change, rules)
        if isinstance(change.after, bool):
            yield _ended(subject if change.after else f"This no longer holds: {subject}")
        else:
            yield _ended(f"{subject}: now {now} (it was {before})")


def _sentence(change: Change, sentence: Sentence, keys: list[str], rules: Ruleset) -> str:
    if callable(sentence):
        return sentence(rules)
    if isinstance(sentence, tuple):
        return _filled(sentence[_is_nothing(change.after)], change, keys)
    if change.after is None:
        return f"This no longer holds: {sentence.format(*keys, now=_Value(change.before))}"
    return _filled(sentence, change, keys)


def _entry(changes: list[Change], table: Entries, rules: Ruleset) -> str:
    first = changes[0]
    key, name = first.path[:2]
    subject = table.subject.format(name)
    if len(first.path) > 2:
        clauses = [one for change in changes for one in _clauses(change, table, rules)]
        return _ended(f"{subject} {listed(list(dict.fromkeys(clauses)) or ['has changed'])}")
    if first.after is None:
        named = f"The {table.noun} {name}" if subject == name else subject
        return _ended(f"{named} is not in this game")
    opening = f"There is a new {table.noun}: {name}."
    if "*" in table.untold:
        added = (c.path for c in rules.changes if c.path[0] == key and c.before is None)
        names = [path[1] for path in added if len(path) == 2]
        return f"There are new {table.noun}s: {listed(names)}." if names[1:] else opening
    if table.told:
        return f"{opening} {_ended(table.told(rules, name))}".strip()
    given = set(getattr(rules, key)[name].as_typed())
    told = (change for change in _inner(first) if change.path[2] in given - set(table.untold))
    clauses = [one for change in told for one in _clauses(change, table, rules)]
    return f"{opening} {_ended(f'It {listed(clauses)}')}" if clauses else opening


def _clauses(change: Change, table: Entries, rules: Ruleset) -> Iterator[str]:
    found = _found(change.path[2:], table.clauses)
    if not found and (inner := _inner(change)):
        yield from (one for part in inner for one in _clauses(part, table, rules))
    elif found or not (_is_nothing(change.before) and _is_nothing(change.after)):
        yield from filter(None, [_clause(change, *(found or (_from_label(change, rules), [])))])


def _clause(change: Change, clause: Clause, keys: list[str]) -> str:
    if callable(clause):
        now, was = ("" if side is None else clause(side) for side in (change.after, change.before))
        return now or _no_longer(was)
    is_gone = _is_nothing(change.after) or (change.after == 0 and "{now:+}" in clause)
    if isinstance(clause, tuple):
        return _filled(clause[is_gone], change, keys)
    if is_gone:
        return _no_longer(clause.format(*keys, now=_Value(change.before)))
    return _filled(clause, change, keys)


def _from_label(change: Change, rules: Ruleset) -> str:
    steps = zip(change.path[2:], shapes_along(type(rules), change.path)[2:], strict=True)
    label = " ".join(shape.rule.label if shape.rule else key for key, shape in steps)
    label = label.replace("_", " ").replace("{", "{{").replace("}", "}}")
    is_switch = isinstance(change.after, bool) or isinstance(change.before, bool)
    return f"is {label}" if is_switch else f"has {label} {{now}}"


def _no_longer(clause: str) -> str:
    verb, _, rest = clause.partition(" ")
    return clause and (
        f"{verb} no longer {rest}" if verb in ("is", "may", "can") else f"no longer {clause}"
    )


def _ended(text: str) -> str:
    return text and text[0].upper() + text[1:] + ("" if text[-1] in ".!?" else ".")
