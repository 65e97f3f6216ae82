"""Undo and redo. An edit is taken back line by line, so that later changes by others stay."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from generator.findings import XenodeckError
from generator.packs.editing.draft import Draft, FileChange
from generator.packs.editing.saving import save

MAX_EDITS = 200
_TEXT_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".txt", ".md")


class Edit(NamedTuple):
    """A saved edit. `title` says what it did, such as `Rename Cat to Kitten`."""

    title: str
    changes: tuple[FileChange, ...]


class History:
    """The edits of one user that can be undone, and those that can be redone, the latest last."""

    def __init__(self) -> None:
        self.done: list[Edit] = []
        self.undone: list[Edit] = []

    def add(self, edit: Edit) -> None:
        """Note an edit that has been saved."""
        self.done, self.undone = [*self.done, edit][-MAX_EDITS:], []

    def undo(self, draft: Draft) -> str:
        """Take back the last edit, and return its title. Raises XenodeckError."""
        return _reverse(self.done, self.undone, draft, "undo")

    def redo(self, draft: Draft) -> str:
        """Make the last undone edit again, and return its title. Raises XenodeckError."""
        return _reverse(self.undone, self.done, draft, "redo")


def _reverse(source: list[Edit], target: list[Edit], draft: Draft, verb: str) -> str:
    if not source:
        raise XenodeckError(f"There is nothing to {verb}.")
    title, changes = source[-1]
    for name, before, after in changes:
        now = draft.read(name)
        if now in (after, before):
            draft.write(name, before)
        elif name.lower().endswith(_TEXT_SUFFIXES) and (both := merged(after, before, now)):
            draft.write(name, both)
        else:
            message = f'The same part of {name} was changed elsewhere after "{title}".'
            remedy = f"To {verb} it, all later changes to that file are set aside too."
            way_back = f"{'Redo' if verb == 'undo' else 'Undo'} brings them back."
            draft.ask(f"{verb} {name}", f"{message} {remedy} {way_back}", f"{verb.title()} anyway")
            draft.write(name, before)
    save(draft.root, draft.changes)
    source.pop()
    target.append(Edit(title, draft.changes))
    return title


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: Sequence[bytes]


def merged(base: bytes | None, mine: bytes | None, theirs: bytes | None) -> bytes | None:
    """Apply two sets of changes to `base`. None if they concern the same lines."""
    if base is None or mine is None or theirs is None:
        return None
    lines = base.splitlines(keepends=True)
    result: list[bytes] = []
    last = _Hunk(-1, 0, ())
    for hunk in sorted([*_hunks(lines, mine), *_hunks(lines, theirs)]):
        # Lines that are added next to a change may belong to the entry that it removes.
        is_beside = hunk.start == last.end and last.start >= 0
        is_in_place = all(h.end - h.start == len(h.lines) for h in (last, hunk))
        if hunk.start < last.end or (is_beside and not is_in_place and _continues(last, hunk)):
            return None
        result += *lines[last.end : hunk.start], *hunk.lines
        last = hunk
    return b"".join([*result, *lines[last.end :]])


def _continues(first: _Hunk, second: _Hunk) -> bool:
    """Whether the later of two adjacent changes is indented, or the earlier lacks its line end."""
    is_open = any(not line.endswith((b"\n", b"\r")) for line in first.lines[-1:])
    return is_open or any(line[:1] in b" \t\0" for line in second.lines[:1])


def _hunks(base: Sequence[bytes], changed: bytes) -> list[_Hunk]:
    lines = changed.splitlines(keepends=True)
    steps = SequenceMatcher(None, base, lines).get_opcodes()
    return [_Hunk(a, b, lines[c:d]) for kind, a, b, c, d in steps if kind != "equal"]
