"""The games that a new file can be for: each system, and each ruleset in the folder."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sheets import registry
from sheets.core.loaded import LoadedRules
from sheets.core.problems import SheetsError
from sheets.core.resources import data_folder
from sheets.core.system import AnySystem
from sheets.editor.store.documents import title_of
from sheets.editor.workspace import Workspace
from sheets.load.documents import documents_in
from sheets.load.rulesets import built_in_rules, load_rules
from sheets.load.yaml.parse import parse

_MOST_RULESETS = 12


@dataclass(frozen=True)
class Game:
    """`key` is a system's name, or the name of a ruleset's file."""

    key: str
    rules: LoadedRules

    @property
    def system(self) -> AnySystem:
        return self.rules.system

    @property
    def is_built_in(self) -> bool:
        return self.key == self.system.name

    @property
    def title(self) -> str:
        return self.system.title if self.is_built_in else self.rules.name

    @property
    def fields(self) -> dict[str, str]:
        """What a file at the top of the folder says, to be for this game."""
        return {"system": self.system.name} | ({} if self.is_built_in else {"rules": self.key})


@dataclass(frozen=True)
class Example:
    key: str
    file: Path
    title: str
    summary: str
    game: str


def built_in() -> list[Game]:
    found = []
    for name in registry.names():
        with suppress(SheetsError):  # a broken plug-in is reported by the files that use it
            found.append(Game(name, built_in_rules(registry.get(name))))
    return found


def offered(workspace: Workspace) -> list[Game]:
    found = built_in()
    for entry in workspace.listing.entries("ruleset")[:_MOST_RULESETS]:
        with suppress(SheetsError):
            found.append(chosen(workspace, entry.name))
    return found


def chosen(workspace: Workspace, key: str) -> Game:
    if system := registry.find(key):
        return Game(system.name, built_in_rules(system))
    return Game(key, load_rules(workspace.folder.edited_path(key)))


def examples(workspace: Workspace) -> list[Example]:
    """The example characters that come with each system."""
    found = []
    for game in built_in():
        for file in sorted(data_folder(game.system).glob("examples/*.yaml")):
            node = documents_in(*parse(file.read_text("utf-8"), file.name), file.name)[0]
            summary = workspace.screens["character"].summary(node)
            found.append(
                Example(f"{game.key}/{file.stem}", file, title_of(node), summary, game.title)
            )
    return found
