"""Edits packs for the tests, through real files."""

from contextlib import contextmanager

from generator.findings import Report
from generator.games.contact.files.editing import ObjectEditor
from generator.games.loading import game_of, read_pack
from generator.packs.editing.draft import Draft
from generator.packs.editing.history import Edit
from generator.packs.editing.list_editor import ListEditor
from generator.packs.editing.saving import save


@contextmanager
def editing(pack, stem, *answers, history=None):
    """Open a list's editor, and save its changes at the end of the block."""
    opened = read_pack(pack, Report())
    draft = Draft(opened.folders[0].root, frozenset(answers))
    file = next(file for file in game_of(opened).files if file.stem == stem)
    with (
        ObjectEditor(draft, opened) if stem == "objects" else ListEditor(draft, opened, file) as it
    ):
        yield it
    save(draft.root, draft.changes)
    if history and draft.changes:
        history.add(Edit("Edit", draft.changes))


def files_of(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
