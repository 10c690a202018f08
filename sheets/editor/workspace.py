"""All that one running editor has: its folder, its screens, and what it remembers."""

from collections.abc import Iterable
from pathlib import Path

from sheets.editor.previews import Previews
from sheets.editor.recent import Recent
from sheets.editor.screen import Screen
from sheets.editor.store.documents import Documents
from sheets.editor.store.folder import Folder
from sheets.editor.store.history import History
from sheets.editor.store.listing import Listing


class Workspace:
    def __init__(self, root: Path, screens: Iterable[Screen]) -> None:
        self.folder = Folder(root)
        self.screens = {one.kind: one for one in sorted(screens, key=lambda one: one.order)}
        self.history = History(self.folder)
        self.listing = Listing(self.folder, {k: one.summary for k, one in self.screens.items()})
        self.documents = Documents(self.folder, self.listing.entries)
        self.previews = Previews()
        # Files that were made in memory and wait for the user's yes, by a random key.
        self.offered: Recent[str, dict[str, bytes]] = Recent(8)
