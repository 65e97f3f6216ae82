"""Writes the entries of a workbook as one CSV table."""

from generator.packs.editing.table_text import as_cell
from generator.packs.editing.text_files import FOR_SPREADSHEETS
from generator.packs.listing import Listing
from generator.packs.nodes import Fields
from generator.packs.table_reader import MATRIX_KEY, TAB_COLUMN
from generator.packs.tables.columns import Cell
from generator.packs.tables.layout import Part

_Column = tuple[str, str]  # "field", "mark" or "unread", and its name


def csv_copy(listing: Listing) -> bytes:
    """Join the tabs that are read, with all their columns, but without titles and sums."""
    layout, headings = listing.columns.layout, dict[_Column, str]()
    places = {part: _columns_of(part) for part in layout.parts}
    for part, columns in places.items():
        for (kind, name), at in columns.items():
            heading = "".join(part.headings[at : at + 1]) or name
            # Where tabs head a field in different ways, its own name is the one that is sure.
            if headings.setdefault((kind, name), heading) != heading and kind == "field":
                headings[kind, name] = name
    rows = []
    for item, (part, number) in zip(listing.items, layout.rows, strict=True):
        assert isinstance(item, Fields)
        shown = dict(enumerate(part.cells[number]))
        row = {column: shown.get(at, "") for column, at in places[part].items()}
        for name, value in item.items():
            if name == MATRIX_KEY and isinstance(value, Fields):
                row |= {("mark", word): str(mark) for word, mark in value.items()}
            elif isinstance(value, Cell):
                column = "field", name if value.heading is not None else TAB_COLUMN
                row[column] = value.styled or value
                headings.setdefault(column, TAB_COLUMN)
        rows.append(row)
    lines = (",".join(as_cell(row.get(c, ""), ",") for c in headings) for row in (headings, *rows))
    return FOR_SPREADSHEETS.encode("".join(f"{line}\r\n" for line in lines))


def _columns_of(part: Part) -> dict[_Column, int]:
    columns = {("field", name): at for name, at in part.columns.items()}
    columns |= {("mark", name): at for name, at in part.marks.items()}
    unread = (at for at, heading in enumerate(part.headings) if heading)
    columns |= {("unread", part.headings[at]): at for at in unread if at not in columns.values()}
    return dict(sorted(columns.items(), key=lambda column: column[1]))
