"""The cells of one tab of a workbook, or of a CSV file."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

from generator.limits import MAX_COLUMNS, MAX_ROWS, MAX_SEPARATORS, MAX_VALUE_LENGTH

Position = tuple[int, int]  # row and column, from 0
Run = tuple[str, bool, bool]  # a part of a cell's text, and whether it is bold and italic
ERROR_VALUE = re.compile(r"#(N/A|NAME\?|(REF|DIV/0|VALUE|NUM|NULL|ERROR|SPILL|CALC)!)|Err:\d{3}")
NO_STORED_VALUE = (
    "this formula has no stored value; open the file in a spreadsheet program, and save it again"
)


class TooLarge(Exception):
    """A limit is exceeded. The message continues "the workbook ..."."""


@dataclass
class Tab:
    """`rows` holds each cell as the spreadsheet shows it. A row may lack its last, empty cells."""

    name: str
    rows: list[list[str]] = field(default_factory=list)
    hidden: bool = False
    stored: dict[Position, str] = field(default_factory=dict)  # numbers without their formats
    styled: dict[Position, str] = field(default_factory=dict)  # with <b> and <i> around parts
    faults: dict[Position, str] = field(default_factory=dict)  # why a cell has no value
    doubts: dict[Position, str] = field(default_factory=dict)  # why it may not print as shown
    merged_into: dict[Position, Position] = field(default_factory=dict)

    def cell(self, row: int, column: int) -> str:
        cells = self.rows[row] if 0 <= row < len(self.rows) else []
        return cells[column] if column < len(cells) else ""

    def typed_in(self, row: int) -> dict[int, str]:
        """A row's filled cells by column, without those that only repeat a merged cell."""
        cells = enumerate(self.rows[row] if 0 <= row < len(self.rows) else [])
        return {at: cell for at, cell in cells if cell and (row, at) not in self.merged_into}

    def continues_left(self, row: int, column: int) -> bool:
        """Tell whether a cell is merged with the one to its left."""
        return self.merged_into.get((row, column), (row, column))[1] < column

    def put(self, row: int, column: int, text: str) -> None:
        """Set a cell. Raises TooLarge if the tab or the text grows past a limit."""
        text = tidy(text)
        if text or self.cell(row, column):
            check_size(row + 1, column + 1)
            self.rows += ([] for _ in range(row + 1 - len(self.rows)))
            self.rows[row] += [""] * (column + 1 - len(self.rows[row]))
            self.rows[row][column] = text

    def put_number(self, row: int, column: int, shown: str, number: float) -> None:
        """Set a cell that shows a number in some format."""
        stored = f"{number:.15g}"
        self.put(row, column, shown)
        if shown != stored:
            self.stored[row, column] = stored

    def put_error(self, row: int, column: int, shown: str) -> None:
        """Set a cell whose formula has failed, or has no result if nothing is `shown`."""
        self.put(row, column, shown or "=")
        failed = f"the cell shows {shown}; mend its formula, or type a value"
        self.faults[row, column] = failed if shown else NO_STORED_VALUE

    def note_struck_out(self, row: int, column: int) -> None:
        """Remember that some of a cell's text is struck out."""
        self.doubts[row, column] = (
            "text that is struck out here is printed like any other; delete it"
        )

    def note_styles(self, row: int, column: int, runs: Iterable[Run]) -> None:
        """Remember which parts of a cell are bold or italic, unless all of it is alike."""
        runs = list(runs)
        is_mixed = len({(bold, italic) for text, bold, italic in runs if text.strip()}) > 1
        if is_mixed and tidy("".join(text for text, _, _ in runs)) == self.cell(row, column):
            self.styled[row, column] = tidy("".join(map(_tagged, runs)))

    def merge(self, first: Position, last: Position) -> None:
        """Fill a merged range from its first cell, as far as the tab has rows and columns."""
        text = self.cell(*first)
        rows = range(first[0], min(last[0] + 1, len(self.rows)))
        columns = range(first[1], min(last[1] + 1, MAX_COLUMNS))
        check_size(0, 0, len(self.merged_into) + len(rows) * len(columns))
        for position in ((row, column) for row in rows for column in columns if text):
            if position != first:
                self.put(*position, text)
                self.merged_into[position] = first


def tidy(text: str) -> str:
    """Normalise a cell's line ends, accents and outer spaces."""
    if len(text) > MAX_VALUE_LENGTH:
        raise TooLarge(f"has a cell of over {MAX_VALUE_LENGTH:,} characters")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n")).strip()


def check_size(rows: int, columns: int, cells: int = 0) -> None:
    """Raise TooLarge if a tab has too many rows or columns, or a workbook too many cells."""
    if rows > MAX_ROWS + 1:
        raise TooLarge(f"has a cell in row {rows:,}, and a list has at most {MAX_ROWS:,}")
    if columns > MAX_COLUMNS:
        raise TooLarge(f"has over {MAX_COLUMNS:,} columns")
    if max(cells, rows * columns) > MAX_SEPARATORS:
        raise TooLarge(f"has over {MAX_SEPARATORS:,} cells")


@cache
def column_letters(column: int) -> str:
    """Name a column as a spreadsheet does: A to Z, then AA."""
    before, last = divmod(column, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def _tagged(run: Run) -> str:
    text, bold, italic = run
    text = f"<i>{text}</i>" if italic and text.strip() else text
    return f"<b>{text}</b>" if bold and text.strip() else text
