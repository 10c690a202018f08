"""Saves changes to a file, and undoes and redoes them."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from sheets.core.problems import Place, refusal
from sheets.editor.store.folder import Folder, version_of

_MOST_STEPS = 500
_MOST_BYTES = 40_000_000


@dataclass(frozen=True)
class Step:
    before: bytes
    after: bytes
    # Follows "Undid", as in "the change to Name".
    words: str
    # The browser tab that made it, if it moved no item of a list.
    tab: str = ""
    # The same for all the keystrokes of one visit to a field, which are undone together.
    visit: str = ""
    # The versions that the file had on the way.
    passed: tuple[str, ...] = ()


@dataclass
class _Steps:
    done: list[Step] = field(default_factory=list)
    undone: list[Step] = field(default_factory=list)
    last_seen: bytes | None = None


class History:
    """Another program's change is a step too, so that no undo passes over it unseen."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._files: defaultdict[str, _Steps] = defaultdict(_Steps)

    def read(self, name: str, words: str = "the change made elsewhere") -> bytes:
        """`words` are for any change that was not saved through here."""
        with self._folder.lock:
            content, steps = self._folder.read(name), self._files[name]
            if steps.last_seen not in (None, content):
                self._add(steps, Step(steps.last_seen or b"", content, words))
            steps.last_seen = content
            return content

    def last_seen(self, name: str) -> bytes | None:
        return self._files[name].last_seen

    def start_of(self, name: str, visit: str) -> bytes | None:
        """The file as it was before this visit, if nothing else has changed it since."""
        steps = self._files[name]
        is_last = visit and steps.done and steps.done[-1].visit == visit and not steps.undone
        return steps.done[-1].before if is_last else None

    def has(self, name: str, visit: str) -> bool:
        return bool(visit) and any(step.visit == visit for step in self._files[name].done)

    def is_own_since(self, name: str, version: str, tab: str) -> bool:
        """Whether nobody but this tab has changed the file since it had this version."""
        steps = self._files[name]
        if version == version_of(steps.last_seen or b""):
            return True
        for step in reversed(steps.done):
            if not tab or step.tab != tab:
                break
            if version in step.passed or version == version_of(step.before):
                return True
        return False

    def save(self, name: str, step: Step) -> None:
        """`step.before` is the file as it was last read."""
        if step.after == step.before:
            return
        with self._folder.lock:
            self._write(name, step.before, step.after)
            steps = self._files[name]
            if self.start_of(name, step.visit) is not None:
                first = steps.done.pop()
                passed = (*first.passed[-20:], version_of(first.after))
                step = replace(step, before=first.before, passed=passed)
            self._add(steps, step)

    def undo(self, name: str) -> str:
        """Gives the words of the step, or nothing if there was none."""
        steps = self._files[name]
        if not steps.done:
            return ""
        self._write(name, steps.done[-1].after, steps.done[-1].before)
        steps.undone.append(replace(steps.done.pop(), visit="", tab=""))
        return steps.undone[-1].words

    def redo(self, name: str) -> str:
        steps = self._files[name]
        if not steps.undone:
            return ""
        self._write(name, steps.undone[-1].before, steps.undone[-1].after)
        steps.done.append(steps.undone.pop())
        return steps.done[-1].words

    def available(self, name: str) -> dict[str, bool]:
        return {"undo": bool(self._files[name].done), "redo": bool(self._files[name].undone)}

    def move(self, name: str, new_name: str | None) -> None:
        """Follows a file that is renamed, or forgets one that is removed."""
        steps = self._files.pop(name, _Steps())
        if new_name:
            self._files[new_name] = steps

    def _write(self, name: str, before: bytes, after: bytes) -> None:
        if not self._folder.replace(name, before, after):
            raise refusal("has just been changed by another program: try again", Place(name))
        self._files[name].last_seen = after

    @staticmethod
    def _add(steps: _Steps, step: Step) -> None:
        steps.undone.clear()
        steps.done.append(step)
        del steps.done[: -min(_MOST_STEPS, _MOST_BYTES // (len(step.before) + len(step.after) + 1))]
