"""Pasted text to characters and foes. Each system reads its own blocks; this loads them."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Any

from sheets import registry
from sheets.core import limits
from sheets.core.encounter import Encounter
from sheets.core.loaded import LoadedEncounter, LoadedRules
from sheets.core.problems import Place, SheetsError, has_errors, refusal, too_many_errors
from sheets.core.system import AnySystem, StatBlock
from sheets.core.tree import Fields, Items, texts
from sheets.load.block_trees import block_tree
from sheets.load.characters import load_character
from sheets.load.loader import Batch
from sheets.load.rulesets import built_in_rules
from sheets.load.sides import SideReader

_SAYS_NOTHING = re.compile(r"(?i)standard|input|stdin|pasted?|untitled|new|text|document|te?mp")


def load_stat_blocks(
    text: str, file: Path, system: AnySystem | None = None, rules: LoadedRules | None = None
) -> Batch:
    """Loads each character in the text, and one encounter for its foes."""
    if len(text) > limits.PASTED_TEXT:
        message = f"is over the limit of {limits.PASTED_TEXT:,} characters of stat blocks: split it"
        raise refusal(message, Place(str(file)))
    if not text.strip():
        raise refusal("is empty: paste a stat block into it", Place(str(file)))
    rules = rules or built_in_rules(system or _recognised(text, file))
    blocks = [
        block for block in rules.system.read_stat_blocks(text, rules.rules) if any(block.fields)
    ]
    if not blocks:
        message = f"has no {rules.system.title} stat block: check the text, and --system"
        raise refusal(message, Place(str(file)))
    return load_blocks(blocks, text, file, rules)


def load_blocks(blocks: Iterable[StatBlock], text: str, file: Path, rules: LoadedRules) -> Batch:
    """Loads what a system read from this text. One bad block does not stop the others."""
    batch, finder = Batch(), _Finder(text, str(file))
    foes, foe_nodes = SideReader(file, rules, lambda *_: [], load_character), Items()
    errors = 0
    for block in blocks:
        node, problems = block_tree(block, finder.next_block(block), finder.find)
        if errors > limits.ERRORS:
            batch.problems.append(too_many_errors(node.place))
            break
        batch.problems += problems
        try:
            if has_errors(problems):
                errors += 1
            elif block.kind == "foe":
                foes.add(node, "foes", ())
                foe_nodes.append(node)
            else:
                character = load_character(node, file, rules=rules)
                batch.items.append(character)
                batch.problems += character.warnings
        except SheetsError as error:
            errors += len(error.problems)
            batch.problems += error.problems
    batch.problems += foes.problems
    if foes.is_over_the_limit():
        message = f"has over the limit of {limits.COMBATANTS:,} foes for one fight: split it"
        batch.problems += refusal(message, Place(str(file))).problems
    elif foes.members:
        batch.items.append(_encounter(foes, foe_nodes))
    return batch


def _encounter(foes: SideReader, nodes: Items) -> LoadedEncounter:
    """The foes of one file as a fight."""
    return LoadedEncounter(
        system=foes.system,
        rules=foes.rules.rules,
        encounter=Encounter(_encounter_name(foes)[: limits.NAME_LENGTH], tuple(foes.members)),
        sources=(Fields({"foes": nodes}, Place(str(foes.file))), *foes.rules.sources),
        warnings=tuple(foes.problems),
    )


def _encounter_name(foes: SideReader) -> str:
    """The file's name, if that says something and there are several foes; or else theirs."""
    *first, last = dict.fromkeys(member.who.name for member in foes.members)
    words = " ".join(re.findall(r"[^\W_]+", foes.file.stem))
    if first and re.search(r"[^\W\d]{3}", _SAYS_NOTHING.sub("", words)):
        return words[0].upper() + words[1:]
    if len(first) > 2:
        first, last = first[:2], "others"
    return f"{', '.join(first)} and {last}" if first else last


def _recognised(text: str, file: Path) -> AnySystem:
    scores = {system: system.recognise(text) for system in map(registry.get, registry.names())}
    best = [system for system, score in scores.items() if score == max(scores.values())]
    if len(best) > 1 or not scores[best[0]]:
        choices = " or ".join(f"--system {name}" for name in registry.names())
        raise refusal(f"the text does not tell which system it is: add {choices}", Place(str(file)))
    return best[0]


class _Finder:
    """Gives the line of what a reader found. If the reader does not say, it looks for the words."""

    _REACH = 5_000

    def __init__(self, text: str, file: str) -> None:
        self.text = re.sub(r"[^\S\n]+", " ", text).lower()
        self.file = file
        self.start, self.line, self.blocks = 0, 1, 0
        self.block = StatBlock({})

    def next_block(self, block: StatBlock) -> Place:
        self.block = block
        if block.line is not None:
            return Place(self.file, block.line)
        name = str(block.fields.get("name") or "").lower()
        found = self.text.find(name, self.start + bool(self.blocks)) if name else -1
        if found >= 0:
            self.line += self.text.count("\n", self.start, found)
            self.start = found
        self.blocks += 1
        return Place(self.file, self.line)

    def find(self, key: str, value: Any) -> Place | None:
        if self.block.line is not None:
            return Place(self.file, self.block.lines.get(key, self.block.line))
        values = islice((text for _, text in texts(value) if len(text) > 2), 3)
        for clue in (key.replace("_", " "), *values):
            words = " ".join(clue.lower().split())[:40]
            found = self.text.find(words, self.start, self.start + self._REACH)
            if found >= 0:
                return Place(self.file, self.line + self.text.count("\n", self.start, found))
        return None
