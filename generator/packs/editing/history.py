"""Undo and redo. An edit is taken back entry by entry, so that later changes by others stay."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from generator.findings import XenodeckError
from generator.packs.editing.draft import Draft, FileChange, Merge
from generator.packs.editing.merging import merged, syntax_error
from generator.packs.editing.saving import save

MAX_EDITS = 200


class Edit(NamedTuple):
    """A saved edit. `title` says what it did, such as `Rename Cat to Kitten`."""

    title: str
    changes: tuple[FileChange, ...]
    merges: Mapping[str, Merge] = {}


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
    title, changes, merges = source[-1]
    for name, before, after in reversed(changes):
        now, merge = draft.read(name), merges.get(name, partial(merged, name))
        if now in (after, before):
            draft.write(name, before)
        elif (error := syntax_error(name, now)) and not syntax_error(name, after):
            raise XenodeckError(f"Nothing was changed. Mend {name} first: {error}")
        elif (both := merge(after, before, now)) is not None:
            draft.write(name, both)
        else:
            message = f'The same part of {name} was changed elsewhere after "{title}".'
            remedy = f"To {verb} it, all later changes to that file are set aside too."
            way_back = f"{'Redo' if verb == 'undo' else 'Undo'} brings them back."
            draft.ask(f"{verb} {name}", f"{message} {remedy} {way_back}", f"{verb.title()} anyway")
            draft.write(name, before)
    save(draft.root, draft.changes)
    source.pop()
    target.append(Edit(title, draft.changes, merges))
    return title
