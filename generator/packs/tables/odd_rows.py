"""Finds the rows of a table that may be no entries: sums, headings, notes and unused rows."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from generator.findings import quoted
from generator.packs.tables.columns import plain_heading
from generator.packs.tables.header import NUMBER, Table, is_label

_TOTAL = (
    r"(grand |sub ?)?totals?|sum|gesamt|summe|somme|suma|soma|totale|totaal|razem|"
    r"итого|всего|合計|合计|总计"
)
_MEAN = r"average|avg|mean|median|durchschnitt|moyenne"
_WHOLE = re.compile(r"(\d{1,9})([.,]0+)?")


class OddRow(NamedTuple):
    """A row, whether to leave it out, and what to tell the user. It may need no message."""

    row: int
    is_left_out: bool
    message: str


def odd_rows(table: Table, takes_numbers: bool) -> Iterator[OddRow]:
    """Where the list `takes_numbers`, a row called Total is only left out if its sum is right."""
    found = list(_sums(table, takes_numbers))
    yield from found
    seen = {odd.row for odd in found}
    rest = table._replace(rows=[row for row in table.rows if row not in seen])
    if rest.rows:
        yield from _unlike_the_others(rest, takes_numbers)


def _cells(table: Table, row: int) -> dict[int, str]:
    """A row's own cells under the headings, with numbers as they are stored."""
    cells = table.tab.typed_in(row).items()
    stored = table.tab.stored
    return {at: stored.get((row, at), c) for at, c in cells if any(table.headings[at : at + 1])}


def _words(table: Table, row: int, cells: dict[int, str]) -> list[str]:
    texts = (cell for at, cell in cells.items() if (row, at) not in table.tab.faults)
    return [plain_heading(cell) for cell in texts if not NUMBER.fullmatch(cell)]


def _sums(table: Table, takes_numbers: bool) -> Iterator[OddRow]:
    overall, section, rows_in_section = Counter[int](), Counter[int](), 0
    has_words, follows_sums = False, False
    for row in table.rows:
        cells = _cells(table, row)
        words = _words(table, row, cells)
        whole = ((at, _WHOLE.fullmatch(cell)) for at, cell in cells.items())
        numbers = {at: int(number[1]) for at, number in whole if number}
        label = words[0] if len(words) == 1 < len(cells) else ""
        is_called_total = bool(re.fullmatch(_TOTAL, label))
        matches = [at for at, n in numbers.items() if n and n in (overall[at], section[at])]
        is_sum = (
            bool(matches) and has_words and all(re.search(rf"\b({_TOTAL})\b", w) for w in words)
        )
        is_sum = is_sum and (is_called_total or (rows_in_section > 1 and matches == [*numbers]))
        is_mean = re.fullmatch(_MEAN, label) and (follows_sums or row in table.rows[1:][-2:])
        is_extreme = follows_sums and re.fullmatch(r"min|max|minimum|maximum|count", label)
        if is_sum or is_mean or is_extreme or (is_called_total and not takes_numbers):
            remedy = "; if it is a card, move it to the top" if takes_numbers else ""
            yield OddRow(row, True, f"this row is taken for the table's sums, and left out{remedy}")
            section, rows_in_section, follows_sums = Counter(), 0, True
            continue
        if is_called_total:
            message = "this row looks like a total, and is printed; delete it if it is one"
            yield OddRow(row, False, message)
        overall.update(numbers)
        section.update(numbers)
        rows_in_section, has_words, follows_sums = (
            rows_in_section + 1,
            has_words or bool(words),
            False,
        )


def _unlike_the_others(table: Table, is_deck: bool) -> Iterator[OddRow]:
    tab, used = table.tab, [at for at, heading in enumerate(table.headings) if heading]
    usual_width = median(len(tab.typed_in(row)) for row in table.rows)
    unused = _unused_rows(table)
    for row in unused:
        message = "from here on the rows have no words, so they are taken for unused and left out"
        yield OddRow(row, True, message if row == unused[0] else "")
    for row in table.rows[: len(table.rows) - len(unused)]:
        cells = _cells(table, row)
        first = cells.get(used[0], "")
        if len(used) > 1 and all(tab.continues_left(row, at) for at in used[1:]):
            label = quoted(tab.cell(row, used[-1]))
            yield OddRow(row, True, f"{label} spans the table, so it is left out as a heading")
        elif is_deck and first and len(cells) == 1 and usual_width >= 3:
            stands_out = first.isupper() or not is_label(first) or not tab.typed_in(row - 1)
            doubt = f"{quoted(first)} may be a heading or a note, and is printed as a card"
            yield OddRow(
                row, False, f"{doubt}; if it is none, delete the row" if stands_out else ""
            )


def _unused_rows(table: Table) -> list[int]:
    """The last rows, if they have only a serial number or an unticked box and the others words."""
    unused: list[int] = []
    for row in reversed(table.rows):
        cells = _cells(table, row)
        marks = [cell for cell in cells.values() if cell not in ("0", "FALSE")]
        is_serial = all(cell.isdigit() and cells.get(min(cells)) == cell for cell in marks)
        if len(marks) > 1 or not is_serial:
            return unused[::-1] if len(unused) > 1 and _words(table, row, cells) else []
        unused.append(row)
    return []
