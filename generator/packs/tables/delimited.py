"""Splits a CSV, TSV or text file into cells."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from generator.findings import Fault, quoted
from generator.limits import MAX_ROWS
from generator.packs.nodes import too_long, too_many_rows
from generator.packs.source import Source
from generator.packs.table_writer import unescape_cell
from generator.packs.tables.tab import Tab

_SEPARATORS = ",;\t|"
_SAMPLE_ROWS = 200


def split_table(
    text: str, source: Source, count_headings: Callable[[list[str]], int]
) -> tuple[Tab, str]:
    """Return the cells, and the separator that gives the best header and the evenest rows."""
    # Excel may write a million empty rows below the last one.
    last_row_ends = text.find("\n", len(text.rstrip(_SEPARATORS + "\n")))
    text = text[: last_row_ends + 1] if last_row_ends >= 0 else text
    source.check_separators(text, ("\n", max(_SEPARATORS, key=text.count)))
    lines = re.findall(r"[^\n]++\n?|\n", text)

    def merit(separator: str) -> tuple[int, int, int]:
        sample: list[list[str]] = []
        with suppress(Fault):
            for cells in islice(filter(any, _rows(lines, separator, source)), _SAMPLE_ROWS):
                sample.append(cells)
        widths = Counter(len(cells) for cells in sample if len(cells) > 1)
        width, rows = max(widths.items(), key=lambda item: item[::-1], default=(0, 0))
        return max(map(count_headings, sample), default=0), rows, width

    if declared := re.match(r'"?sep=([^"\n])', text, re.IGNORECASE):
        lines[0] = "\n"
    absent = [separator for separator in _SEPARATORS if separator not in text]
    distinct = (separator for separator in _SEPARATORS if separator not in absent[1:])
    separator = declared[1] if declared else max(distinct, key=merit)
    return Tab("", list(_rows(lines, separator, source))), separator


def split_lines(text: str) -> list[str]:
    """Read a plain list: each line is one value, with or without a spreadsheet's quotes."""
    lines = (line.strip(_SEPARATORS + " ") for line in text.split("\n"))
    in_quotes = re.compile(r'"((?:[^"]|"")*+)"')
    return [m[1].replace('""', '"') if (m := in_quotes.fullmatch(x)) else x for x in lines]


def _rows(lines: list[str], separator: str, source: Source) -> Iterator[list[str]]:
    """Rows are numbered as a spreadsheet shows them, whatever line breaks their cells hold."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    for number in range(1, MAX_ROWS + 3):
        first_line = reader.line_num
        try:
            cells = next(reader, None)
        except csv.Error as error:
            if "field limit" in str(error):
                raise too_long(source.at(number)) from None
            # Typed by hand, a cell may start with a quotation: "Stop!" she said.
            cells = lines[first_line].split(separator)
            if reader.line_num > first_line + 1 or any(cell.count('"') % 2 for cell in cells):
                message = (
                    f"check the quotes in {quoted(lines[first_line].strip(), 60)}: put the whole "
                    'cell in quotes, and double each quote inside it, as in "Say ""stop"", twice"'
                )
                raise Fault(source.at(number), "syntax", message) from None
            cells = [split_lines(cell.strip())[0] for cell in cells]
        if cells is None:
            return
        yield [cell and unescape_cell(cell.strip()) for cell in cells]
    raise too_many_rows(source.start)
