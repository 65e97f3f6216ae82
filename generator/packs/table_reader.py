"""Reads a CSV file or a workbook into the same tree as a YAML list of entries."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from generator.findings import Fault, PackError, Report, Where, counted
from generator.limits import MAX_ROWS
from generator.packs.encodings import TableEncoding
from generator.packs.ids import id_from
from generator.packs.nodes import Fields, Items, Text, too_many_rows
from generator.packs.source import Source
from generator.packs.table_writer import unescape_cell
from generator.packs.tables.choice import (
    as_bare_list,
    choose_tables,
    has_title_and_text,
    warn_of_tab,
)
from generator.packs.tables.columns import Cell, Columns
from generator.packs.tables.delimited import split_lines, split_table
from generator.packs.tables.entries import MATRIX_KEY, read_entries
from generator.packs.tables.header import Table, find_table, header_advice
from generator.packs.tables.layout import Layout, Part
from generator.packs.tables.tab import Tab
from generator.packs.tables.workbook import is_workbook, read_workbook

__all__ = ["COPY_SUFFIX", "MATRIX_KEY", "TABLE_SUFFIXES", "TAB_COLUMN", "Columns", "read_table"]

WORKBOOK_SUFFIXES = (".xlsx", ".ods", ".xls", ".xlsm")
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES)
# The studio goes on in a copy of a workbook: cards.edited.csv is read in place of cards.xlsx.
COPY_SUFFIX = ".edited.csv"
TAB_COLUMN = "workbook_tab"  # in such a copy, it has the tab that each row came from


def read_table(
    source: Source,
    columns: Columns,
    report: Report,
    encoding: TableEncoding | None = None,
    tabs: Sequence[Text] = (),
) -> Items | None:
    """Read the rows below the header, or return None. `tabs` chooses among a workbook's tabs."""
    with report.catching():
        has_suffix = source.path.suffix.lower() in WORKBOOK_SUFFIXES
        if has_suffix != is_workbook(source.read_bytes()):
            kind = "is not a readable workbook" if has_suffix else "is a workbook, not text"
            remedy = (
                "if it is text, end its name in .csv" if has_suffix else "end its name in .xlsx"
            )
            raise Fault(source.start, "unreadable-file", f"this {kind}; {remedy}")
        if has_suffix:
            return _from_workbook(source, columns, report, encoding, tabs)
        return _from_text(source, source.read_text(encoding, report), columns, report)
    return None


def _from_text(source: Source, text: str, columns: Columns, report: Report) -> Items:
    # A .txt file is a name on each line, unless it has tabs or the columns' own names.
    is_lines = source.path.suffix.lower() == ".txt" and bool(columns.bare)
    try:
        tab, separator = split_table(text, source, lambda cells: len(columns.meant_in(cells)))
        columns.layout.separator = separator
        if columns.bare and not is_lines and _is_one_column(tab, columns):
            columns.layout.separator = ""
            tab = Tab("", [[unescape_cell(line)] for line in split_lines(text)])
        table = find_table(tab, columns, may_guess=not is_lines or separator == "\t")
    except Fault as fault:
        if not is_lines or fault.code != "syntax":
            raise
        table = None
    if table is None and is_lines:
        names = [(line, name) for line, name in enumerate(split_lines(text), 1) if name]
        layout, part = columns.layout, Part(-1, [], {str(columns.bare): 0})
        layout.separator, layout.parts = "", [part]
        layout.rows = [(part, line - 1) for line, _ in names]
        keyed = (
            (n, source.at(line)._replace(key=f"{source.key}.{id_from(n)}")) for line, n in names
        )
        return Items(source.start, (Text(name, where) for name, where in keyed))
    table = _with_header(table or as_bare_list(tab, columns), separator, columns, source.start)
    entries = read_entries(table, columns, source.start, Counter(), report)
    if columns.tab_column and source.path.name.casefold().endswith(COPY_SUFFIX):
        for entry in entries:
            if tab_name := entry.pop(TAB_COLUMN, None):
                _group_by_tab({str(tab_name): [entry]}, columns.tab_column)
        for part in (part for part in columns.layout.parts if TAB_COLUMN in part.columns):
            part.columns.setdefault(columns.tab_column, part.columns[TAB_COLUMN])
    return Items(source.start, entries)


def _is_one_column(tab: Tab, columns: Columns) -> bool:
    """Tell a plain list that has a few commas from a table with a title above it."""
    rows = list(filter(any, tab.rows))
    wide = [cells for cells in rows if len(cells) > 1]
    has_header = any(
        len(columns.meant_in(cells)) > 1 or columns.named_in(cells) for cells in wide[:3]
    )
    return 0 < 2 * len(wide) < len(rows) and len(rows[0]) == 1 and not has_header


def _from_workbook(
    source: Source,
    columns: Columns,
    report: Report,
    encoding: TableEncoding | None,
    wanted: Sequence[Text],
) -> Items:
    tabs = read_workbook(source, encoding.language if encoding else "en", report)
    tables = choose_tables(tabs, columns, wanted, source.start, report)
    sure = [table.tab.name for table in tables if wanted or has_title_and_text(table, columns)]
    read: dict[str, list[Fields]] = {}
    seen = Counter[str]()
    for table in tables:
        start = source.start._replace(tab=table.tab.name if len(tabs) > 1 else "")
        table = _with_header(table, ", ", columns, start)
        if sure and table.tab.name not in sure and (fault := _first_error(table, columns, start)):
            warn_of_tab(table.tab, f"it cannot be read as cards ({fault})", sure, start, report)
        else:
            read[table.tab.name] = read_entries(table, columns, start, seen, report)
    if sum(map(len, read.values())) > MAX_ROWS:
        raise too_many_rows(source.start)
    if len(read) > 1 and columns.tab_column:
        _group_by_tab(read, columns.tab_column)
        sizes = ", ".join(f"{name} ({counted(len(rows), 'row')})" for name, rows in read.items())
        report.note(f"{source.label}: read {len(read)} tabs, each as a group: {sizes}.")
    return Items(source.start, (entry for entries in read.values() for entry in entries))


def _with_header(table: Table, separator: str, columns: Columns, start: Where) -> Table:
    """Return the table, or raise Fault if it has no headings."""
    if table.headings:
        return table
    raise Fault(start, "missing-header", header_advice(table.tab, separator, columns))


def _first_error(table: Table, columns: Columns, start: Where) -> str:
    """Read a tab on trial."""
    trial, columns = Report(), replace(columns, layout=Layout())
    with trial.catching(), suppress(PackError):
        read_entries(table, columns, start._replace(tab=""), Counter(), trial)
    return next((f.message for f in trial.findings if f.severity == "error"), "")


def _group_by_tab(read: dict[str, list[Fields]], column: str) -> None:
    for name, entries in read.items():
        for entry in (entry for entry in entries if not entry.get(column)):
            entry[column] = Cell(name.strip(), entry.where._replace(line=1, key=""))
