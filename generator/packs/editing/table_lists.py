"""Writes the edited entries of a list into its CSV, TSV or text file."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from generator.findings import XenodeckError, quoted
from generator.packs.editing.entries import Entry
from generator.packs.editing.ordering import place
from generator.packs.editing.table_text import (
    Row,
    as_cell,
    as_line,
    is_quoted,
    split_rows,
    text_of,
)
from generator.packs.editing.text_files import with_last_line_end, without_last_line_end
from generator.packs.table_writer import unescape_cell
from generator.packs.tables.columns import Columns
from generator.packs.tables.delimited import split_lines
from generator.packs.tables.entries import MATRIX_KEY
from generator.packs.tables.layout import Part


@dataclass
class TableChanges:
    """What is to change in a table besides its entries."""

    no_rows: set[int] = field(default_factory=set)  # rows to remove
    no_marks: set[str] = field(default_factory=set)  # columns of the matrix to remove
    by_id: set[str] = field(default_factory=set)  # those to head by their words' ids, not names
    headings: dict[str, str] = field(default_factory=dict)  # of new columns, by their names
    needs_header: bool = False  # whether a plain list is to become a table


class TableText:
    """The text of the table `name`, as `columns` has read it. It serves for one `with_entries`."""

    def __init__(self, text: str, name: str, columns: Columns) -> None:
        self._name, self._columns, layout = name, columns, columns.layout
        self._suffix, self._separator = PurePath(name).suffix.lower(), layout.separator
        text, self._added_line_end = with_last_line_end(text)
        self._rows = split_rows(text, self._separator)
        self._line_end = self._rows[0].end if self._rows else "\n"
        parts = {
            part: replace(part, columns=dict(part.columns), marks=dict(part.marks))
            for part in layout.parts
        }
        self._parts = list(parts.values())
        self._slots = [(parts[part], self._rows[row]) for part, row in layout.rows]
        self._numbers = [row for _, row in layout.rows]
        self._sharers = Counter(row for _, row in self._slots)  # tables may stand side by side
        self._headers = {p: self._rows[p.header_row] for p in self._parts if p.header_row >= 0}
        self._headings: dict[str, str] = {}
        self._top: list[Row] = []  # a header that the file has lacked
        if not self._parts[0].columns and not self._headers:
            self._parts[0].columns[str(columns.bare)] = 0

    def with_entries(self, entries: Sequence[Entry], also: TableChanges) -> str:
        """Return the text with these entries, in this order."""
        self._headings = also.headings
        is_plain = not self._separator or not self._headers
        if is_plain and (also.needs_header or not all(map(self._is_one_line, entries))):
            self._make_table()
        for part in self._parts:
            for name in also.by_id & part.marks.keys():
                self._head(part, part.marks[name], self._heading_of(name))
        above, below, removed = self._arranged(entries)
        removed |= {self._rows[number] for number in also.no_rows}
        rows = [*self._top, *above.get(None, ())]
        for row in self._rows:
            rows += *above.get(row, ()), *([] if row in removed else [row]), *below.get(row, ())
        self._remove_marks(also.no_marks, rows)
        text = "".join(self._separator.join(row.cells) + row.end for row in rows)
        return without_last_line_end(text) if self._added_line_end else text

    def _is_one_line(self, entry: Entry) -> bool:
        """Tell whether an entry fits a list that has only one value on each line."""
        values = [entry.values[name] for name in entry.changed if name in entry.values]
        is_known = entry.changed <= self._parts[0].columns.keys()
        return is_known and not any("\n" in value for value in values)

    def _make_table(self) -> None:
        """Give a plain list a header and a separator, so that it can have more columns."""
        part, separator = self._parts[0], "," if self._suffix == ".csv" else "\t"
        for row in self._rows:
            line = self._separator.join(row.cells)
            if self._separator:
                text = "".join(map(text_of, row.cells))
            else:
                (text,) = split_lines(line)
                text = text.strip() if self._suffix == ".txt" else unescape_cell(text.strip())
            cells = split_rows(line + "\n", separator)[0].cells
            row.cells = cells if [*map(text_of, cells)] == [text] else [as_cell(text, separator)]
        name = next(iter(part.columns))
        self._separator, part.columns = separator, {name: 0}
        if part not in self._headers:
            self._top = [self._headers.setdefault(part, Row([name], self._line_end))]

    def _arranged(
        self, entries: Sequence[Entry]
    ) -> tuple[dict[Row | None, list[Row]], dict[Row | None, list[Row]], set[Row]]:
        """Change the rows, and return those to put above and below others, and those to remove."""
        numbers = self._numbers
        apart = [at for at in range(1, len(numbers)) if numbers[at] != numbers[at - 1] + 1]
        placing = place([entry.place for entry in entries], apart)
        above, below = dict[Row | None, list[Row]](), dict[Row | None, list[Row]]()
        if not self._slots:
            part = self._parts[0]
            rows = [self._row_in(part, entry, self._headers.get(part)) for entry in entries]
            is_below = part.header_row >= 0
            (below if is_below else above)[self._headers[part] if is_below else None] = rows
        for slot, (part, row) in enumerate(self._slots):
            for side, positions in ((above, placing.above[slot]), (below, placing.below[slot])):
                side.setdefault(row, []).extend(
                    self._row_in(part, entries[at], row) for at in positions
                )
        removed = set()
        for slot, (part, row) in enumerate(self._slots):
            if slot in placing.stays:
                entry = entries[placing.stays[slot]]
                self._fill(part, row, entry, entry.changed)
            elif self._sharers[row] == 1:
                removed.add(row)
            else:
                for column in (*part.columns.values(), *part.marks.values()):
                    row.put(column, "")
        return above, below, removed

    def _row_in(self, part: Part, entry: Entry, near: Row | None) -> Row:
        """The row of a new or moved entry, for a place in this part."""
        if entry.place is not None:
            origin, row = self._slots[entry.place]
            has_same_columns = (origin.columns, origin.marks) == (part.columns, part.marks)
            if self._sharers[row] == 1 and has_same_columns:
                self._fill(part, row := Row(list(row.cells), row.end), entry, entry.changed)
                return row
            read = {*origin.columns.values(), *origin.marks.values()}
            unread = (text_of(cell) for at, cell in enumerate(row.cells) if at not in read)
            if self._sharers[row] == 1 and (lost := next(filter(None, unread), "")):
                reason = f"the other table there has no column for {quoted(lost)}"
                raise XenodeckError(f"{self._name} was not changed, since {reason}.")
        header = self._headers.get(part, Row([""], ""))
        # Spaces after the separators, and quotes around every cell, are copied.
        all_quoted = near is not None and all(map(is_quoted, near.cells)) and near.cells[1:]
        models = (near or header).cells + [""] * len(header.cells)
        blank = [
            '""' if all_quoted else " " * c.startswith(" ") for c in models[: len(header.cells)]
        ]
        row = Row(blank, near.end if near else self._line_end)
        self._fill(part, row, entry, entry.values)
        return row

    def _fill(self, part: Part, row: Row, entry: Entry, names: Collection[str]) -> None:
        for name in sorted(names, key=lambda name: (name != "id", name)):
            value = entry.values.get(name, "")
            if name == MATRIX_KEY and not self._columns.is_open:
                for word in {**part.marks, **(value or {})}:
                    self._put(part, row, part.marks, word, (value or {}).get(word, ""))
            else:
                self._put(part, row, part.columns, name, value)

    def _put(self, part: Part, row: Row, columns: dict[str, int], name: str, text: str) -> None:
        if name not in columns and text:
            columns[name] = self._free_column(part)
            heading = self._headings.get(name, name)
            self._head(
                part, columns[name], self._heading_of(name) if columns is part.marks else heading
            )
        if name not in columns or text_of(old := row.cell(columns[name])) == text:
            return
        if not self._separator:
            row.cells = [as_line(text, self._suffix != ".txt")]
            return
        like = old or ('""' if len(row.cells) > 1 and all(map(is_quoted, row.cells)) else "")
        # A reader takes a cell such as `"Stop!" she said` only in a row without other quotes.
        row.put(columns[name], typed := as_cell(text, self._separator, like, row.end))
        for at, cell in enumerate(row.cells if '"' in typed else ()):
            if cell.lstrip().startswith('"') and not is_quoted(cell):
                row.cells[at] = as_cell(text_of(cell), self._separator)

    def _free_column(self, part: Part) -> int:
        rows = (*self._top, *self._rows[max(part.header_row, 0) :])
        used = [*part.columns.values(), *part.marks.values()]
        free = max(used, default=-1) + 1
        for row in rows:
            filled = (at for at, cell in enumerate(row.cells[free:], free + 1) if text_of(cell))
            free = max(filled, default=free)
        return free

    def _head(self, part: Part, column: int, heading: str) -> None:
        """Write a heading, also where the header is repeated further down."""
        header = self._headers[part]
        others = set(self._headers.values())
        repeats = [row for row in self._rows if row.cells == header.cells and row not in others]
        like = header.cell(column) or header.cells[-1]
        for row in (header, *repeats):
            row.put(column, as_cell(heading, self._separator, like.rstrip(" ")))

    def _heading_of(self, mark: str) -> str:
        prefixed = f"word:{mark}"
        return prefixed if prefixed.casefold() in self._columns.matrix else mark

    def _remove_marks(self, names: Collection[str], rows: Sequence[Row]) -> None:
        starts = {row: part for part, row in self._headers.items()}
        columns: list[int] = []
        for row in rows if names else ():
            if part := starts.get(row):
                columns = [part.marks[name] for name in names if name in part.marks]
            row.cells = [cell for at, cell in enumerate(row.cells) if at not in columns] or [""]
