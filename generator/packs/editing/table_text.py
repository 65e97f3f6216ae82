"""The rows and cells of a CSV, TSV or text file, with each character as it was typed."""

import re
from dataclasses import dataclass
from functools import cache

from generator.packs.editing.text_files import LINE_END
from generator.packs.table_writer import escape_cell, unescape_cell
from generator.packs.tables.delimited import split_lines

# A spreadsheet shows these as they are typed, so they need no apostrophe.
_SHOWN_AS_TYPED = re.compile(r"-|0|-?[1-9]\d{0,8}|0[.,]5|TRUE|FALSE")
_IN_QUOTES = r' *"(?:[^"]|"")*+"'


@dataclass(eq=False)
class Row:
    """`cells` have their quotes and spaces. `end` is the row's line end."""

    cells: list[str]
    end: str

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def put(self, column: int, typed: str) -> None:
        if typed or column < len(self.cells):
            self.cells += [""] * (column + 1 - len(self.cells))
            self.cells[column] = typed


def split_rows(text: str, separator: str) -> list[Row]:
    """Split text that ends in a line end. Without a `separator`, each line is one cell."""
    rows, cells = [], []
    for cell, end in _cell_pattern(separator).findall(text):
        cells.append(cell)
        if end != separator:
            rows.append(Row(cells, end))
            cells = []
    return rows


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    if not separator:
        return re.compile(rf"([^\r\n]*)({LINE_END.pattern})")
    between = re.escape(separator)
    return re.compile(rf"({_IN_QUOTES}|[^{between}\r\n]*)({between}|{LINE_END.pattern})")


def is_quoted(typed: str) -> bool:
    """Tell whether a cell is typed in quotes."""
    return bool(re.fullmatch(_IN_QUOTES, typed))


def text_of(typed: str) -> str:
    """What a cell says."""
    text = typed.strip()
    return unescape_cell(text[1:-1].replace('""', '"').strip() if is_quoted(text) else text)


def as_cell(text: str, separator: str, like: str = "", line_end: str = "\n") -> str:
    """Write text as a cell that stays text, with the quotes and spaces of the cell `like`."""
    if not text:
        return '""' if is_quoted(like) else ""
    text = _escaped(text)
    before = like[: len(like) - len(like.lstrip(" "))]
    if is_quoted(like) or any(character in text for character in f'{separator}"\n'):
        return before + in_quotes(text).replace("\n", line_end)
    return before + text + like[len(like.rstrip(" ")) :] * bool(like.strip())


def as_line(text: str, is_for_spreadsheets: bool) -> str:
    """Write text as a line of a plain list."""
    if is_for_spreadsheets:
        text = _escaped(text)
    return text if split_lines(text) == [text] else in_quotes(text)


def _escaped(text: str) -> str:
    return text if _SHOWN_AS_TYPED.fullmatch(text) else escape_cell(text)


def in_quotes(text: str) -> str:
    """Put a cell in quotes, and double those that it has."""
    return '"' + text.replace('"', '""') + '"'
