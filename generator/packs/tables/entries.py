"""Makes an entry of each row of a table, as if it had been written in YAML."""

from collections import Counter

from generator.findings import Fault, Report, Where, quoted
from generator.limits import MAX_COLUMNS, MAX_VALUE_LENGTH
from generator.packs.ids import id_among
from generator.packs.nodes import Fields, too_long
from generator.packs.tables.columns import Cell, Columns
from generator.packs.tables.header import Table
from generator.packs.tables.layout import Part
from generator.packs.tables.naming import named_columns
from generator.packs.tables.odd_rows import odd_rows
from generator.packs.tables.parts import parts_of
from generator.packs.tables.tab import ERROR_VALUE, column_letters

MATRIX_KEY = "words"


def read_entries(
    table: Table, columns: Columns, start: Where, seen: Counter[str], report: Report
) -> list[Fields]:
    """Read the rows. `start` is the place of the tab, and `seen` counts the ids so far."""
    if any(table.headings[MAX_COLUMNS:]):
        message = f"the table has over {MAX_COLUMNS:,} columns; keep those that it needs"
        raise Fault(start._replace(line=table.header_row + 1), "limit-exceeded", message)
    parts = parts_of(table, columns, start, report)
    return [entry for part in parts for entry in _entries(part, columns, start, seen, report)]


def _entries(
    table: Table, columns: Columns, start: Where, seen: Counter[str], report: Report
) -> list[Fields]:
    header = start._replace(line=max(table.header_row + 1, 1))
    if table.header_row >= 0 and not columns.required:
        table = _without_odd_rows(table, columns, start, report)
    named = named_columns(table, columns, header, report)
    entries, part = [], Part(table.header_row, table.headings, {}, {}, table.tab.rows)
    mark_columns = set()
    for at, (_, name) in named.items():
        if name in columns.matrix and name not in columns.known:
            part.marks[columns.matrix[name]] = at
            mark_columns.add(at)
        else:
            part.columns[name] = at
    columns.layout.parts.append(part)
    others = {name: at for at, (_, name) in named.items() if at not in mark_columns}
    is_plain = not (table.tab.faults or table.tab.doubts or table.tab.stored)
    for row in table.rows:
        values = {name: table.tab.cell(row, at) for name, at in others.items()}
        entry_id = id_among({k: v for k, v in values.items() if k in columns.known}, row + 1)
        seen[entry_id] += not values.get("id")
        key = f"{start.key}.{entry_id}" + (f"-{seen[entry_id]}" if seen[entry_id] > 1 else "")
        key = values.get(columns.key_column, "") if columns.key_column else key
        where = start._replace(line=row + 1, key=key)
        if max(map(len, table.tab.rows[row])) > MAX_VALUE_LENGTH:
            raise too_long(where)
        entry, marks, no_mark = Fields(where), Fields(where), Cell("", where)
        for at, (heading, name) in named.items():
            is_mark = at in mark_columns
            if is_mark and is_plain and not table.tab.cell(row, at):  # as most of a matrix is
                marks[columns.matrix[name]] = no_mark
                continue
            as_stored = is_mark or name in columns.unformatted
            cell = _cell(table, row, at, where, as_stored, None if name == "note" else report)
            cell.heading = heading
            if name in ("title", "name") and table.tab.merged_into.get((row, at), (row,))[0] < row:
                remedy = "for one card, put its lines into one cell"
                message = (
                    f"{quoted(cell)} is merged over several rows, and each is printed; {remedy}"
                )
                report.warning(cell.where, "doubtful-row", message)
            if is_mark:
                marks[columns.matrix[name]] = cell
            elif cell or name not in entry:
                entry[name] = cell
        if any(entry.values()) or any(marks.values()):
            entries.append(Fields(where, {**entry, MATRIX_KEY: marks}) if marks else entry)
            columns.layout.rows.append((part, row))
    return entries


def _without_odd_rows(table: Table, columns: Columns, start: Where, report: Report) -> Table:
    left_out = set()
    for row, is_left_out, message in odd_rows(table, takes_numbers=columns.is_open):
        if is_left_out:
            left_out.add(row)
        if is_left_out and message:
            report.warning(start._replace(line=row + 1), "row-not-read", message)
        elif message:
            report.warning(start._replace(line=row + 1), "doubtful-row", message)
    columns.layout.left_out += sorted(left_out)
    return table._replace(rows=[row for row in table.rows if row not in left_out])


def _cell(
    table: Table, row: int, column: int, where: Where, as_stored: bool, report: Report | None
) -> Cell:
    """Read a cell. With a `report`, one that shows an error is reported."""
    tab = table.tab
    where = Where(where.file, where.line, column_letters(column), where.key, where.tab)
    origin = tab.merged_into.get((row, column), (row, column))
    text = tab.cell(row, column)
    if origin in tab.faults:
        if report and origin == (row, column):
            report.error(where, "broken-cell", tab.faults[origin])
        text = ""
    elif report and text.startswith(("#", "E")) and ERROR_VALUE.fullmatch(text):
        message = f"{text} is printed as it stands; if a formula has failed here, mend it"
        report.warning(where, "broken-cell", message)
    elif report and (row, column) in tab.doubts:
        report.warning(where, "doubtful-cell", tab.doubts[row, column])
    cell = Cell(tab.stored.get(origin, text) if as_stored else text, where)
    if tab.styled or tab.stored:
        cell.styled, cell.stored = tab.styled.get(origin, ""), tab.stored.get(origin, "")
    return cell
