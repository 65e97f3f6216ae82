"""Rows for a translator <-> PO, CSV and XLSX files."""

import csv
import io
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from generator.findings import Fault, Report, Where
from generator.packs.nodes import Fields, Text
from generator.packs.source import Source
from generator.packs.table_reader import read_table

SUFFIXES = (".po", ".csv", ".xlsx")
COLUMNS = ("key", "source", "translation", "status", "note", "room", "locale")
STALE = "stale"
_COLUMN_WIDTHS = (26, 60, 60, 10, 50, 26, 8)
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"'*(?:[=+\-@\t\r]|[\d\s.,:/%$€()eE-]*\d[\d\s.,:/%$€()eE-]*$|(?i:true|false)$)"
)


class Row(NamedTuple):
    key: str
    source: str
    translation: str
    status: str = ""
    note: str = ""
    room: str = ""
    locale: str = ""
    line: int = 0


def write_rows(rows: Sequence[Row], suffix: str, project: str) -> bytes:
    if suffix == ".po":
        return _po(rows, project)
    table = [COLUMNS, *(row[: len(COLUMNS)] for row in rows)]
    return _workbook(table) if suffix == ".xlsx" else _csv(table)


def _po(rows: Sequence[Row], project: str) -> bytes:
    import polib

    file = polib.POFile(wrapwidth=0)
    file.metadata = {
        "Project-Id-Version": " ".join(project.split()),
        **dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), ""),
        "Language": rows[0].locale.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for row in rows:
        comment = "\n".join(filter(None, (row.note, row.room and f"Room: {row.room}")))
        flags = ["fuzzy"] if row.status == STALE else []
        file.append(
            polib.POEntry(
                msgctxt=row.key,
                msgid=row.source,
                msgstr=row.translation,
                comment=comment,
                flags=flags,
            )
        )
    return str(file).encode("utf-8")


def _csv(table: Sequence[Sequence[object]]) -> bytes:
    """An apostrophe keeps a cell text in every spreadsheet; reading takes it off again."""
    text = io.StringIO()
    guarded = (
        ["'" * bool(_NOT_TEXT.match(str(cell))) + str(cell) for cell in row] for row in table
    )
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(guarded)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes an old encoding


def _workbook(table: Sequence[Sequence[object]]) -> bytes:
    from datetime import datetime

    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # the same rows, the same bytes
        sheet = book.add_worksheet("translation")
        as_text = {"num_format": "@", "text_wrap": True, "valign": "top"}
        head = book.add_format(
            as_text | {"bold": True, "bg_color": "#1b3f8b", "font_color": "white"}
        )
        plain, to_fill = (
            book.add_format(as_text),
            book.add_format(as_text | {"bg_color": "#fff8dc"}),
        )
        looks = [to_fill if name == "translation" else plain for name in COLUMNS]
        for column, (width, look) in enumerate(zip(_COLUMN_WIDTHS, looks, strict=True)):
            sheet.set_column(column, column, width, look)
            for number, row in enumerate(table):
                sheet.write_string(number, column, row[column], look if number else head)
        sheet.freeze_panes(1, 1)
    return file.getvalue()


def read_rows(source: Source, report: Report) -> list[Row]:
    suffix = source.path.suffix.lower()
    if suffix == ".po":
        try:
            return _po_rows(source)
        except Fault as fault:
            report.add(fault)
            return []
    rows = []
    for entry in read_table(source, COLUMNS, report, required=("key", "translation")) or ():
        if isinstance(entry, Fields):
            key, original, translation, status, note, room, locale = (
                str(entry.get(name, "")) if suffix == ".xlsx" else _unguarded(entry.get(name, ""))
                for name in COLUMNS
            )
            rows.append(
                Row(
                    key, original, translation, status.lower(), note, room, locale, entry.where.line
                )
            )
    return rows


def _unguarded(cell: object) -> str:
    text = str(cell) if isinstance(cell, Text) else ""
    return text[1:] if text.startswith("'") and _NOT_TEXT.match(text) else text


def _po_rows(source: Source) -> list[Row]:
    import polib

    text = source.read_text()
    # polib drops the last character of a line whose closing quote is missing, without a word.
    for number, line in enumerate(text.split("\n"), 1):
        if not re.fullmatch(r'\s*(#.*|(msg[\w\[\]]+\s+)?"(?:[^"\\]|\\.)*"\s*)?', line):
            raise Fault(
                Where(source.label, number), "PO syntax: put each text in one pair of quotes"
            )
    try:
        # It takes text that is a file's name for that file; with two lines, it is none.
        file = polib.pofile(text + "\n\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        line_number = re.search(r"line (\d+)", str(error))
        where = Where(source.label, int(line_number[1]) if line_number else 1)
        raise Fault(
            where, "PO syntax: an entry is msgctxt, msgid and msgstr, in that order"
        ) from None
    return [
        Row(
            key=entry.msgctxt or "",
            source=entry.msgid,
            translation=unicodedata.normalize("NFC", entry.msgstr).strip(),
            status=STALE if entry.fuzzy else "",
            locale=file.metadata.get("Language", ""),
            line=entry.linenum or 1,
        )
        for entry in file
        if not entry.obsolete
    ]
