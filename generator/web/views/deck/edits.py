"""What a deck's table can do to the pack. Each edit is for the cards, or with `list` the groups.

The page names a row by its `id`, its `place` in the table and the cells that it has `seen` there.
An edit that gives a `result` names the place to select afterwards.
"""

from collections.abc import Iterable, Mapping, Sequence

from generator.findings import XenodeckError, counted, quoted
from generator.games.shared.deck import Row
from generator.games.shared.deck_columns import CARDS, GROUPS
from generator.packs.editing.list_editor import ListEditor
from generator.packs.ids import id_from
from generator.web.calls import Arguments, Call, Saved
from generator.web.photos import added_photos, chosen_picture
from generator.web.views.deck.tables import as_cell, deck_of, list_of, rows_of


def set_cells(call: Call) -> Saved:
    """Give `rows` their `cells`, which were `shown` before. A new row is added."""
    changes = [(part, part.texts_by_name("cells")) for part in call.given.parts("rows")]
    if list_of(call) is CARDS:
        _name_groups(call, [cells for _, cells in changes if cells.get("group")])
    titles = []
    with _editor(call) as editor:
        for name, heading in call.given.texts_by_name("headings").items():
            editor.head_column(name, heading)
        rows = [_row_or_none(call, editor, part) for part, _ in changes]
        for row, (part, cells) in zip(rows, changes, strict=True):
            if row:
                titles.append(f"Edit {_caption(row, editor)}")
                _change(call, editor, row, cells, part.texts_by_name("shown"))
            elif any(cell.strip() for cell in cells.values()):
                titles.append(f"Add a {editor.file.noun}")
                editor.add(cells)
    several = f"Edit {counted(len(titles), editor.file.noun)}"
    return Saved(titles[0] if len(titles) == 1 else several)


def set_picture(call: Call) -> Saved:
    """Put the picker's choice into a row's `column`. `shown` has the cell that the page had."""
    cells = {call.given.text("column"): chosen_picture(call)}
    with _editor(call) as editor:
        if (row := _row_or_none(call, editor, call.given)) is None:
            editor.add(cells)
            return Saved(f"Add a {editor.file.noun}")
        _change(call, editor, row, cells, call.given.texts_by_name("shown"))
        return Saved(f"Change the picture of {_caption(row, editor)}")


def add_photos(call: Call) -> Saved:
    """Add a row for each photo, named after its file."""
    photos, left_out = added_photos(call)
    with _editor(call) as editor:
        rows = _rows(editor)
        used = {name for row in rows for name in row.cells}
        column = "full_art" if "full_art" in used and "art" not in used else "art"
        for photo in photos:
            editor.add({"title": photo.title, column: photo.art})
    added = counted(len(photos), editor.file.noun)
    return Saved(f"Add {added}", f"Added {added}. {left_out}".strip(), len(rows))


def duplicate(call: Call) -> Saved:
    """Put a copy of a row below it."""
    with _editor(call) as editor:
        row = _row(call, editor, call.given)
        place = editor.ids.index(row.id) + 1
        names = (name for name in (*row.cells, "count") if name != "id")
        editor.add({name: editor.get(row.id, name) for name in names}, _id_at(editor.ids, place))
        return Saved(f"Duplicate {_caption(row, editor)}", result=place)


def move(call: Call) -> Saved:
    """Move a row to the place `to`."""
    with _editor(call) as editor:
        row, place = _row(call, editor, call.given), max(call.given.integer("to"), 0)
        others = [other.id for other in _rows(editor) if other is not row]
        editor.move(row.id, _id_at(others, place))
        return Saved(f"Move {_caption(row, editor)}", result=min(place, len(others)))


def delete(call: Call) -> Saved:
    """Delete `rows`, or drop those that are inherited."""
    with _editor(call) as editor:
        rows = [_row(call, editor, part) for part in call.given.parts("rows")]
        noun = editor.file.noun
        what = _caption(rows[0], editor) if len(rows) == 1 else counted(len(rows), noun)
        if editor.file is GROUPS:
            _check_unused(editor, rows)
        for row in rows:
            editor.remove(row.id)
    return Saved(f"Delete {what}", f"Deleted {what}.")


def _editor(call: Call) -> ListEditor:
    """Open a list. Groups that only the cards name are put into theirs, so that they can change."""
    editor = ListEditor(call.draft, call.snapshot.pack, list_of(call))
    for group in _rows(editor) if editor.file is GROUPS else ():
        if group.id not in editor:
            editor.add({"id": group.id, "title": group.id})
    return editor


def _rows(editor: ListEditor) -> Sequence[Row]:
    return rows_of(deck_of(editor.reading.content), editor.file)


def _id_at(ids: Sequence[str], place: int) -> str | None:
    return ids[place] if place < len(ids) else None


def _row_or_none(call: Call, editor: ListEditor, given: Arguments) -> Row | None:
    """Find a row, or None for a new one."""
    row_id = given.text("id", "")
    if row_id and not row_id.startswith("line-"):
        row = next((row for row in _rows(editor) if row.id == row_id), None)
    elif row_id or given.texts_by_name("seen"):
        row = _row_as_seen(call, editor, given)
    else:
        return None
    if row is None:
        raise XenodeckError(f"Nothing was changed, since that {editor.file.noun} is gone.")
    return row


def _row_as_seen(call: Call, editor: ListEditor, given: Arguments) -> Row | None:
    """Find a row without a lasting id by its cells. If they do not settle it, ask the user."""
    rows, place = _rows(editor), max(given.integer("place"), 0)
    seen = dict(given.texts_by_name("seen"))
    seen.pop("group", None)  # it is typed by its title, and may be saved by its id

    def is_alike(row: Row) -> bool:
        return all(as_cell(editor.get(row.id, name)) == text for name, text in seen.items())

    there = rows[place] if place < len(rows) else None
    if there and is_alike(there):
        return there
    if len(alike := list(filter(is_alike, rows))) == 1:
        return alike[0]
    if there:
        now = f"Row {place + 1} was changed elsewhere, and is now {_caption(there, editor)}."
        call.draft.ask(f"row {place} {now}", f"{now} Apply your change to it?", "Apply it")
    return there


def _row(call: Call, editor: ListEditor, given: Arguments) -> Row:
    if (row := _row_or_none(call, editor, given)) is None:
        raise XenodeckError(f"Choose a {editor.file.noun} first.")
    return row


def _caption(row: Row, editor: ListEditor) -> str:
    title = next((row.cells[name] for name in ("title", "name", "text") if name in row.cells), "")
    return quoted(" ".join(title.split()), 30) if title else f"a {editor.file.noun}"


def _change(
    call: Call, editor: ListEditor, row: Row, cells: Mapping[str, str], shown: Mapping[str, str]
) -> None:
    for name, text in cells.items():
        found = as_cell(editor.get(row.id, name))
        what = f"The {name.replace('_', ' ')} of {_caption(row, editor)}"
        call.draft.expect(what, shown.get(name, found), found, text)
        if text != found and name != "id":
            editor.set(row.id, name, text)
    if "id" in cells:
        editor.change_id(row.id, cells["id"])


def _name_groups(call: Call, changes: Iterable[dict[str, str]]) -> None:
    """Replace the title of a card's group by its id. An unknown one is added to the groups."""
    deck = deck_of(call.snapshot.content)
    ids = {group.cells.get("title", key).casefold(): key for key, group in deck.groups.items()}
    ids |= {key: key for key in deck.groups}
    spellings = {row.group: row.cells["group"] for row in reversed(deck.rows) if row.group}
    for cells in changes:
        title = cells["group"].strip()
        if title.casefold() not in ids:
            with ListEditor(call.draft, call.snapshot.pack, GROUPS) as groups:
                is_listed = bool(groups.ids and id_from(title))
                if is_listed:
                    message = (
                        f"There is no group {quoted(title)} yet. Add it, with a back of its own?"
                    )
                    call.draft.ask(f"group {title}", message, "Add the group")
                ids[title.casefold()] = groups.add({"title": title}) if is_listed else title
        key = ids[title.casefold()]
        cells["group"] = spellings.get(key, key)


def _check_unused(editor: ListEditor, groups: Iterable[Row]) -> None:
    deck = deck_of(editor.reading.content)
    for group in groups:
        if cards := sum(deck.groups.get(card.group) is group for card in deck.rows):
            used = f"{_caption(group, editor)} is the group of {counted(cards, 'card')}"
            raise XenodeckError(f"{used}. Move them to another group first.")


EDITS = {
    "cells": set_cells,
    "picture": set_picture,
    "photos": add_photos,
    "duplicate": duplicate,
    "move": move,
    "delete": delete,
}
