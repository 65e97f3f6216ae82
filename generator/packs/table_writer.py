"""Writes a CSV, TSV or XLSX file in which every cell stays text."""

import csv
import io
import re
from collections.abc import Collection, Sequence
from datetime import datetime

WRITTEN_SUFFIXES = (".csv", ".tsv", ".xlsx")
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"'*+(?:[=+\-@\t\r]|(?=\D*\d)[\d\s.,:/%$€()eE-]+$|(?i:true|false)$)")
Table = Sequence[Sequence[str]]


def escape_cell(cell: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for something else."""
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def unescape_cell(cell: str) -> str:
    """Remove the apostrophe that keeps a CSV cell text."""
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell


def table_bytes(
    table: Table, suffix: str, widths: Sequence[int], to_fill: Collection[int]
) -> bytes:
    """Write a table. In a workbook, `widths` are in letters, and columns `to_fill` are tinted."""
    if suffix == ".xlsx":
        return _workbook(table, widths, to_fill)
    text = io.StringIO()
    escaped = (map(escape_cell, row) for row in table)
    csv.writer(text, delimiter="\t" if suffix == ".tsv" else ",").writerows(escaped)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes a code page


def _workbook(table: Table, widths: Sequence[int], to_fill: Collection[int]) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # so that runs give equal files
        sheet = book.add_worksheet()
        as_text = {"num_format": "@", "text_wrap": True, "valign": "top"}
        blue = {"bold": True, "bg_color": "#1b3f8b", "font_color": "white"}
        cream = {"bg_color": "#fff8dc", "border": 1, "border_color": "#e0d6b4"}
        head, plain, tinted = (book.add_format(as_text | style) for style in (blue, {}, cream))
        for column, width in enumerate(widths):
            style = tinted if column in to_fill else plain
            sheet.set_column(column, column, width, plain)
            for number, row in enumerate(table):
                sheet.write_string(number, column, str(row[column]), style if number else head)
        sheet.freeze_panes(1, 1)
    return file.getvalue()
