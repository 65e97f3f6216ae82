"""Finds the header of the table in a tab, and joins it if it takes two rows."""

import re
from collections.abc import Collection, Iterator
from itertools import islice, pairwise
from statistics import median
from typing import NamedTuple

from generator.findings import quoted
from generator.packs.tables.columns import Columns, column_name, plain_heading
from generator.packs.tables.tab import Tab

_ROWS_SEARCHED = 50  # for a header that does not have the columns' own names
FACTS = re.compile(r"version|author|designer|date|updated|players|licen[cs]e|copyright")
NUMBER = re.compile(r"[-+−$€£]?\s?\d[\d.,\s]*[%€]?")
PICTURE_FILE = re.compile(
    r"(?i)https?://\S+|.+\.(svg|png|jpe?g|jfif|webp|gif|bmp|tiff?|heic|avif)(#crop=.*)?"
)


class Table(NamedTuple):
    """The headings of a tab's columns, the header's last row, and the filled rows below it."""

    tab: Tab
    headings: list[str]
    header_row: int
    rows: list[int]

    def values(self, column: int, as_stored: bool = False) -> list[str]:
        """The filled cells of a column. `as_stored` leaves out the formats of numbers."""
        stored = self.tab.stored if as_stored else {}
        cells = (stored.get((row, column)) or self.tab.cell(row, column) for row in self.rows)
        return list(filter(None, cells))


def find_table(tab: Tab, columns: Columns, may_guess: bool = True) -> Table | None:
    """Find the table. Without `may_guess`, its header must have the columns' own names."""
    if columns.is_open and may_guess:
        row = _header_of_any_table(tab, columns)
    else:
        row = _header_of_known_columns(tab, columns, may_guess)
    if row is None:
        return None
    row += _continues_below(tab, row)
    header = [cell.casefold() for cell in tab.rows[row]]
    rows = [
        below
        for below in range(row + 1, len(tab.rows))
        if tab.typed_in(below) and [cell.casefold() for cell in tab.rows[below]] != header
    ]
    return Table(tab, _headings(tab, row, columns), row, rows)


def is_label(cell: str) -> bool:
    """Tell whether a cell could be a heading: a few words, and no number, sentence or file."""
    words = len(cell.split())
    is_sentence = words > 5 or (words > 1 and cell[-1] in ".!") or len(cell) > 40
    return not (is_sentence or NUMBER.fullmatch(cell) or PICTURE_FILE.fullmatch(cell))


def differs_from_its_rows(table: Table) -> bool:
    """Tell whether some heading stands above numbers, or above much longer texts."""
    for column, heading in enumerate(table.headings):
        if heading and (values := table.values(column)):
            has_numbers = all(map(NUMBER.fullmatch, values))
            if has_numbers or median(map(len, values)) > 2 * len(heading) + 4:
                return True
    return False


def header_advice(tab: Tab, separator: str, columns: Columns) -> str:
    """Quote the row that stands where the header should, and show a header that would do."""
    cells = max(islice(filter(any, tab.rows), 3), key=lambda row: sum(map(bool, row)), default=[])
    if not cells:
        return f"the table is empty; start it with a header, such as {', '.join(columns.known)}"
    while not cells[-1]:
        cells = cells[:-1]
    if (named := columns.named_in(cells)) and columns.required:
        lacking = " and ".join(f'"{name}"' for name in columns.required if name not in named)
        return f"no header row has the heading {lacking}; give it to the column that holds that"
    header = list(columns.required)
    for number, cell in enumerate([] if header else cells, 1):
        names = [name for name in _likely_names(cell) if name in columns.known]
        names = [name for name in names if name != "name" or columns.bare == "name"]
        header.append(next((name for name in names if name not in header), f"column {number}"))
    message = (
        f"no header row: the table starts with {quoted(separator.join(cells), 80)}. "
        f'Add a row above it that names the columns, such as "{separator.join(header)}"'
    )
    if columns.bare and all(map(is_label, cells)):
        pair = f"{{{quoted(next(filter(None, cells)))}: {columns.bare}}}"
        message += f"; or if that is the header, add the line columns: {pair} to pack.yaml"
    return message


def _likely_names(cell: str) -> tuple[str, ...]:
    if PICTURE_FILE.fullmatch(cell) or not (cell.isascii() or any(map(str.isalnum, cell))):
        return ("art",)
    if NUMBER.fullmatch(cell):
        return ("count", "cost")
    return ("title", "name", "traits", "text", "note") if is_label(cell) else ("text", "note")


def _filled_rows(tab: Tab) -> Iterator[tuple[int, list[str]]]:
    rows = ((row, list(tab.typed_in(row).values())) for row in range(len(tab.rows)))
    return ((row, cells) for row, cells in rows if cells)


def _is_wide(cells: Collection[str], below: list[tuple[int, list[str]]]) -> bool:
    """Tell a row of the table from a title above it."""
    return len(cells) >= 0.6 * max((len(other) for _, other in below[:5]), default=0)


def _header_of_known_columns(tab: Tab, columns: Columns, may_guess: bool) -> int | None:
    def is_enough(names: set[str], cells: list[str]) -> bool:
        if columns.required:
            return names >= set(columns.required)
        has_marks = any(cell.casefold() in columns.matrix for cell in cells)
        is_renamed = bool(names - set(columns.known))
        return len(names) >= 2 or columns.bare in names or is_renamed or bool(names and has_marks)

    for row, cells in _filled_rows(tab):
        names = columns.named_in(cells)
        if is_enough(names, cells) or (names and columns.is_open):
            return row
    rows = list(islice(_filled_rows(tab), _ROWS_SEARCHED if may_guess else 0))
    for index, (row, cells) in enumerate(rows):
        is_row = _is_wide(cells, rows[index + 1 :]) and (len(cells) > 1 or not index)
        if is_row and is_enough(columns.meant_in(cells), cells):
            return row
    return None


def _header_of_any_table(tab: Tab, columns: Columns) -> int | None:
    """The first row that can be a header, unless it only stands above one with usual headings."""
    filled = islice(_filled_rows(tab), _ROWS_SEARCHED)
    rows = [(row, cells) for row, cells in filled if not _states_facts(cells)]
    first = _first_possible_header(tab, rows, columns)
    usual = (
        (row, cells)
        for row, cells in rows
        if len(columns.meant_in(cells)) >= 2 and sum(map(is_label, cells)) > len(cells) / 2
    )
    row, cells = next(usual, (first, []))
    if row is None or first is None or row <= first:
        return row if row is not None else first
    between = [other for number, other in rows if first < number < row and len(other) > 1]
    is_wider = len(cells) > max(map(len, (tab.typed_in(first), *between)))
    if between:
        has_facts = any(FACTS.fullmatch(plain_heading(other[0])) for other in between)
        is_preamble = len(between) < 3 and is_wider and not columns.meant_in(tab.rows[first])
        return row if has_facts or (is_preamble and not tab.typed_in(row - 1)) else first
    is_apart = row > first + 1 or not columns.meant_in(tab.rows[first])
    return row if is_apart or is_wider or len(columns.named_in(cells)) >= 2 else first


def _states_facts(cells: list[str]) -> bool:
    """Tell a row such as `Author: | Ann | Version: | 3`."""
    is_in_pairs = len(cells) % 2 == 0 and not any(cell.endswith(":") for cell in cells[1::2])
    return is_in_pairs and all(cell.endswith(":") for cell in cells[::2])


def _first_possible_header(
    tab: Tab, rows: list[tuple[int, list[str]]], columns: Columns
) -> int | None:
    for index, (row, cells) in enumerate(rows):
        below, meant = rows[index + 1 :], columns.meant_in(cells)
        following = below[0][1] if below else []
        is_outdone = len(following) > len(cells) and all(map(is_label, following))
        if is_outdone and (columns.meant_in(following) or not columns.named_in(cells)):
            continue
        if columns.named_in(cells):
            return row
        if not _is_wide(cells, below):
            continue
        if len(cells) == 1:  # a plain list, unless it starts with a heading such as "Question"
            if meant & {"title", "text"} and not index:
                return row
        elif below and _could_be_header(tab, row, bool(meant)):
            return row
        if len(cells) > 1 or index > 1:
            break
    return next((row for row, cells in rows if len(cells) > 1 and columns.named_in(cells)), None)


def _could_be_header(tab: Tab, row: int, has_synonym: bool) -> bool:
    cells = tab.typed_in(row)
    for below in range(row + 1, min(row + _ROWS_SEARCHED, len(tab.rows))):
        repeats = sum(cell == tab.cell(below, column) for column, cell in cells.items())
        if 0 < repeats < len(cells) and not has_synonym:
            return False
    labels = sum(map(is_label, cells.values()))
    return labels > len(cells) / 2 if has_synonym else labels == len(cells)


def _spans(tab: Tab, row: int, width: int) -> list[range]:
    """The columns under each cell of a row: its own, and the empty or merged ones to its right."""
    starts = sorted({*tab.typed_in(row), width})
    return [range(start, end) for start, end in pairwise(starts)]


def _continues_below(tab: Tab, row: int) -> bool:
    """Tell whether the next row only divides some of this row's headings."""
    lower = tab.typed_in(row + 1)
    spans = _spans(tab, row, max(len(tab.rows[row]), max(lower, default=0) + 1))
    divided = {at for span in spans if len(lower.keys() & span) > 1 for at in span}
    is_row_of_cards = len(spans) < 2 or (spans[0][0] in divided and not _has_merges(tab, row))
    is_inside = bool(lower) and lower.keys() <= divided and not is_row_of_cards
    return is_inside and all(map(is_label, lower.values()))


def _has_merges(tab: Tab, row: int) -> bool:
    return any(tab.continues_left(row, column) for column in range(len(tab.rows[row])))


def _headings(tab: Tab, row: int, columns: Columns) -> list[str]:
    """Read the header, and put before a heading what stands above it: Gives Wood, Gives Stone."""
    headings = [" ".join(cell.split()) for cell in tab.rows[row]]
    upper, lower = tab.typed_in(row - 1), tab.typed_in(row)
    folded = [cell.casefold() for cell in lower.values()]
    repeated = {heading for heading in folded if folded.count(heading) > 1}
    is_title = len(upper) == 1 and min(upper) <= min(lower)
    if not upper or is_title or not all(map(is_label, upper.values())):
        return headings
    headings += [""] * (max(upper) + 1 - len(headings))
    spans = _spans(tab, row - 1, len(headings))
    stands_over_pairs = len(spans) > 1 and min(upper) > min(lower) and min(map(len, spans)) > 1
    is_second_row = stands_over_pairs or _continues_below(tab, row - 1)
    for span in spans:
        above = " ".join(upper[span[0]].split())
        merged = [at for at in span if at == span[0] or tab.continues_left(row - 1, at)]
        # A CSV file has no merged cells, but repeats show that a heading spans columns.
        has_repeats = any(headings[at].casefold() in repeated for at in span)
        is_divided = len(merged) > 1 or has_repeats or is_second_row
        for at in (merged if len(merged) > 1 else span) if is_divided else ():
            own = lower.get(at, "").casefold()
            is_known = columns.meant_in([own]) or own in columns.matrix
            is_known = is_known or column_name(own) in columns.reserved
            if own and (own in repeated or not is_known):
                headings[at] = f"{above} {headings[at]}"
        if (repeated or is_second_row) and not headings[span[0]]:
            headings[span[0]] = above
    return headings
