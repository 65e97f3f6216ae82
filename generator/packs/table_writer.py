"""Rows of text -> a CSV, TSV or XLSX file in which every cell stays text."""

import csv
import io
import re
from collections.abc import Collection, Sequence

WRITTEN_SUFFIXES = (".csv", ".tsv", ".xlsx")
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"'*+(?:[=+\-@\t\r]|(?=\D*\d)[\d\s.,:/%$€()eE-]+$|(?i:true|false)$)")
Table = Sequence[Sequence[str]]


def unguarded(cell: str) -> str:
    """Takes off the apostrophe that keeps a CSV cell text."""
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell


def table_bytes(
    table: Table, suffix: str, widths: Sequence[int], to_fill: Collection[int]
) -> bytes:
    """`widths`, in letters, and the tint of the columns `to_fill` are for a workbook."""
    if suffix == ".xlsx":
        return _workbook(table, widths, to_fill)
    text = io.StringIO()
    guarded = (["'" * bool(_NOT_TEXT.match(cell)) + cell for cell in row] for row in table)
    csv.writer(text, delimiter="\t" if suffix == ".tsv" else ",").writerows(guarded)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel assumes an old encoding


def _workbook(table: Table, widths: Sequence[int], to_fill: Collection[int]) -> bytes:
    from datetime import datetime

    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # the same rows, the same bytes
        sheet = book.add_worksheet()
        as_text = {"num_format": "@", "text_wrap": True, "valign": "top"}
        head = book.add_format(
            as_text | {"bold": True, "bg_color": "#1b3f8b", "font_color": "white"}
        )
        plain = book.add_format(as_text)
        tinted = book.add_format(
            as_text | {"bg_color": "#fff8dc", "border": 1, "border_color": "#e0d6b4"}
        )
        for column, width in enumerate(widths):
            look = tinted if column in to_fill else plain
            sheet.set_column(column, column, width, plain)
            for number, row in enumerate(table):
                sheet.write_string(number, column, str(row[column]), look if number else head)
        sheet.freeze_panes(1, 1)
    return file.getvalue()
