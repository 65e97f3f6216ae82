"""A CSV, TSV or XLSX file -> the same tree as a YAML list of entries."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Collection

from generator.findings import Fault, Report, Where, nearest, quoted, unknown
from generator.packs.nodes import Fields, Items, Text
from generator.packs.source import LARGEST_FILE, Source

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
Row = tuple[int, list[str]]


def read_table(
    source: Source, columns: Collection[str], report: Report, required: Collection[str] = ()
) -> Items | None:
    """The rows below the header, which is the first row that names two of `columns`."""
    try:
        is_workbook = source.path.suffix.lower() == ".xlsx"
        for rows in _worksheets(source) if is_workbook else _readings(source):
            for index, (_, cells) in enumerate(rows):
                named = {cell.strip().casefold() for cell in cells} & set(columns)
                if len(named) >= 2 and named >= set(required):
                    return _entries(source, rows[index:], columns, report)
        raise Fault(
            source.start, f"no header row; add one that names {', '.join(required or columns)}"
        )
    except Fault as fault:
        report.add(fault)
        return None


def _entries(source: Source, rows: list[Row], columns: Collection[str], report: Report) -> Items:
    header = [cell.strip().casefold() for cell in rows[0][1]]
    header_at = Where(source.label, rows[0][0])
    for position, name in enumerate(header):
        if name and name not in columns and nearest(name, columns):
            report.error(header_at, unknown("column", name, columns))
        elif name and name not in columns:
            report.warning(header_at, f"the column {quoted(name)} is not read")
        elif name and name in header[:position]:
            report.error(header_at, f'duplicate column "{name}"; join them')
    entries = Items(source.start)
    for line, cells in rows[1:]:
        entry = Fields(Where(source.label, line))
        if [cell.strip().casefold() for cell in cells] == header:
            continue
        for position, cell in enumerate(cells):
            name = header[position] if position < len(header) else ""
            if cell.strip() and name in columns:
                entry[name] = Text(
                    unicodedata.normalize("NFC", cell.strip().replace("\r\n", "\n")), entry.where
                )
            elif cell.strip() and not name:
                report.error(
                    entry.where,
                    f"column {position + 1} has no heading; "
                    "name it, or put a list that has commas in quotes",
                )
        if entry:
            entries.append(entry)
    return entries


def _readings(source: Source) -> list[list[Row]]:
    """The file split by each separator that spreadsheets use; the header shows which is right."""
    text = source.read_text()
    declared = re.match(r'"?sep=(.)', text, re.IGNORECASE)
    readings, faults = [], []
    for separator in declared.group(1) if declared else ",;\t|":
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        rows: list[Row] = []
        line = 1
        try:
            for cells in reader:
                rows.append((line, cells))
                line = reader.line_num + 1
            readings.append(rows)
        except (csv.Error, ValueError) as error:
            faults.append(Fault(Where(source.label, line), f"{error}; check the row's quotes"))
    if faults and not any(len(cells) > 1 for rows in readings for _, cells in rows[:1]):
        raise max(faults, key=lambda fault: fault.where.line)
    return readings


def _worksheets(source: Source) -> list[list[Row]]:
    from python_calamine import CalamineError, CalamineWorkbook

    data = io.BytesIO(source.read_bytes())
    try:
        if sum(part.file_size for part in zipfile.ZipFile(data).infolist()) > LARGEST_FILE:
            raise Fault(source.start, "the workbook is too large; keep only the list in it")
        data.seek(0)
        book = CalamineWorkbook.from_filelike(data)
        sheets = [
            book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
        ]
    except (CalamineError, zipfile.BadZipFile) as error:
        raise Fault(source.start, "this is not a readable workbook; save it as .xlsx") from error
    return [
        [(line, [_cell_text(cell) for cell in cells]) for line, cells in enumerate(sheet, 1)]
        for sheet in sheets
    ]


def _cell_text(value: object) -> str:
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
