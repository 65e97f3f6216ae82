"""Describes a deck's cards and groups as tables, with each cell as it is typed in the files."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from generator.findings import XenodeckError, quoted
from generator.games.shared.deck import Deck, Row, heading_of
from generator.games.shared.deck_columns import CARDS, GROUPS, OWN_BACK, is_picture
from generator.packs.editing.draft import Draft
from generator.packs.editing.entries import values_of
from generator.packs.editing.planned import read_lists
from generator.packs.fields import ListFile
from generator.packs.listing import Listing
from generator.packs.nodes import Fields, Node
from generator.packs.tables.columns import column_name
from generator.templating.colours import colour_named
from generator.web.calls import Call
from generator.web.snapshot import Snapshot

_NOT_CELLS = ("id", "drop", "move_before", "replaces")
_MAX_HEADING = 60
_LABELS = {
    "art": "Picture",
    "full_art": "Whole-card picture",
    "back_art": "Back picture",
    "back_full_art": "Whole-back picture",
    "count": "Copies",
    "note": "Note for translators",
}
_ALWAYS_SHOWN = {
    CARDS.stem: ("title", "art", "text", "count", "group"),
    GROUPS.stem: ("title", "art", "text", "colour"),
}


@dataclass
class Column:
    """`name` is the field that `ListEditor` sets, and `label` its heading on the page."""

    name: str
    label: str
    is_picture: bool


def deck_of(content: Any) -> Deck:
    """A game's content is a deck, or has one."""
    deck: Deck = getattr(content, "deck", content)
    return deck


def list_of(call: Call) -> ListFile:
    """The list that the page names: the cards, unless it is the groups."""
    return GROUPS if call.given.text("list", "") == GROUPS.stem else CARDS


def rows_of(deck: Deck, file: ListFile) -> Sequence[Row]:
    """The rows of a table. A group that only the cards name is among the groups."""
    return deck.rows if file is CARDS else list(deck.groups.values())


def as_cell(value: object) -> str:
    """A value as text. A list, which no cell may be, is shown so that it can be mended."""
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def has_every_row(snapshot: Snapshot) -> bool:
    """Tell whether a faulty pack has lost no card or group, so that it can be mended here."""
    return _listings(snapshot) is not None


def describe(snapshot: Snapshot) -> dict[str, object] | None:
    """Both tables, by the stems of their files. None if the files cannot be understood."""
    if (listings := _listings(snapshot)) is None:
        return None
    deck = deck_of(snapshot.content)
    return {file.stem: _table(deck, file, listings[file.stem]) for file in (CARDS, GROUPS)}


def new_column(call: Call) -> Column:
    """Check the `heading` of a column that is to be added. It is written with its first value."""
    heading = call.given.line("heading")
    name = next((name for name, label in _LABELS.items() if label == heading), column_name(heading))
    if not any(map(str.isalnum, heading)) or len(heading) > _MAX_HEADING:
        raise XenodeckError(f"A column needs a heading of 1 to {_MAX_HEADING} letters.")
    if name in (*_NOT_CELLS, "second"):
        raise XenodeckError(f"{quoted(heading)} has a meaning of its own. Choose another heading.")
    return Column(name, heading, is_picture(name))


def _listings(snapshot: Snapshot) -> dict[str, Listing] | None:
    with suppress(XenodeckError):
        listings = read_lists(Draft(snapshot.pack.folders[0].root), snapshot.pack).listings
        lists = [listings.get(file.stem) for file in (CARDS, GROUPS)]
        if snapshot.pack.complete and all(one and one.is_complete for one in lists):
            return listings
    return None


def _table(deck: Deck, file: ListFile, listing: Listing) -> dict[str, object]:
    own = {row_id.casefold(): listing.items[at] for at, row_id in listing.own_ids.items()}
    rows, headings = [], _table_headings(listing)
    for row in rows_of(deck, file):
        key = row.id.casefold()
        own_items = [own[key]] if key in own else []
        items = [*listing.inherited.get(key, []), *own_items]
        cells = _cells(items, file) if items else dict(row.cells)
        for name, cell in cells.items():
            headings.setdefault(name, heading_of(cell) or name)
        colour = row.cells.get("colour")
        rows.append(
            {
                "id": row.id,
                "cells": {name: as_cell(cell) for name, cell in cells.items()},
                "inherited": sorted(cells.keys() - _cells(own_items, file)) if items else [],
                "pictures": {name: art for name, art in row.cells.items() if is_picture(name)},
                "count": row.count,
                "group": row.group and row.group in deck.groups and deck.groups[row.group].id,
                "colour": colour and colour_named(colour),
                "lines": [_lines(item) for item in items],
            }
        )
    names = _column_names(deck, file, [*headings], bool(listing.columns.layout.parts))
    unused = (name for name in _fields_with_a_place(deck, file) if name not in names)
    return {
        "columns": [_column(name, headings.get(name, name)) for name in names],
        "unused": [_column(name, name) for name in unused],
        "prints_any_column": file is CARDS and deck.layouts.lists_columns,
        "rows": rows,
    }


def _cells(items: Sequence[Node], file: ListFile) -> dict[str, Any]:
    stated = (values_of(item, file.named_by).items() for item in items)
    pairs = (pair for cells in stated for pair in cells)
    return {name: cell for name, cell in pairs if _is_shown(name, heading_of(cell) or name)}


def _is_shown(name: str, heading: str) -> bool:
    """Keys such as `id` are hidden. An "ID" column is its owner's, and may be printed."""
    return name not in _NOT_CELLS or name == "id" != heading


def _lines(item: Node) -> tuple[str, int, int]:
    """The file of an entry, and its first and last line, by which findings are put on its row."""
    values = item.values() if isinstance(item, Fields) else ()
    lines = [item.where.line, *(value.where.line for value in values)]
    return item.where.file, item.where.line, max(lines)


def _table_headings(listing: Listing) -> dict[str, str]:
    """The headings of a spreadsheet by their fields, in its order. Its empty columns count too."""
    headings = {
        name: part.headings[at] if part.header_row >= 0 else name
        for part in listing.columns.layout.parts
        for name, at in part.columns.items()
    }
    return {name: heading for name, heading in headings.items() if _is_shown(name, heading)}


def _column_names(deck: Deck, file: ListFile, used: list[str], is_table: bool) -> list[str]:
    """The columns in use, and those that the layouts would print. A spreadsheet keeps its order."""
    names = dict.fromkeys([*used, *_offered(deck, file, used)])
    first = () if is_table else (file.named_by, "name", *_ALWAYS_SHOWN[file.stem])
    return [name for name in dict.fromkeys([*first, *names]) if name in names]


def _offered(deck: Deck, file: ListFile, used: list[str]) -> Iterator[str]:
    for name in _ALWAYS_SHOWN[file.stem]:
        is_printed = name in ("count", "group") or deck.layouts.shows(name)
        if is_printed and not (name == "title" and "name" in used):
            yield name
    if file is CARDS:  # a layout may know a column by its heading too
        cells = (
            cell for row in (*deck.rows[:50], *deck.groups.values()) for cell in row.cells.items()
        )
        known = {column_name(heading_of(cell) or name).strip("_") for name, cell in cells}
        known |= {*_NOT_CELLS, "second", "tab", *(field.name for field in GROUPS.fields)}
        yield from sorted(deck.layouts.named - known)


def _fields_with_a_place(deck: Deck, file: ListFile) -> Iterator[str]:
    for name in (field.name for field in file.fields):
        has_place = deck.layouts.lists_columns or OWN_BACK.get(name, name) in deck.layouts.named
        if name == "note" or (has_place and name not in (*_NOT_CELLS, "name", "layout")):
            yield name


def _column(name: str, heading: str) -> Column:
    label = heading if heading != name else _LABELS.get(name, name.replace("_", " ").capitalize())
    return Column(name, label, is_picture(name))
