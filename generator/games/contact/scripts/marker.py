"""Polylines -> whether a 1.5 mm marker would close up some detail of them at 20 mm.

The symbol is drawn into one big integer, first with a fine pen and then with wider ones. If the
count of its pieces less its holes changes on the way, then a gap or a loop has filled with ink.
"""

from functools import cache

from generator.games.contact.scripts.lines import Line, cells_along, weigh

_CELL = 2  # units of the 100 box; the widest pen is 5 cells: the marker's 7.5 units and some white
_ROW = 100 // _CELL + 8
_WIDEST = 5
_LEAST_SPREAD = 0.72  # of the area that the strokes would cover if none ran along another


def closes_up(lines: list[Line]) -> bool:
    """The points must lie in the 100 box."""
    strokes = [_hairline(line) for line in lines]
    hairline = 0
    for stroke in strokes:
        hairline |= stroke
    fine = _widened(hairline)
    medium = _widened(fine)
    broad = _widened_round(medium)
    if not _pieces_less_holes(fine) == _pieces_less_holes(medium) == _pieces_less_holes(broad):
        return True
    if broad.bit_count() < _LEAST_SPREAD * _WIDEST * weigh(lines).length / _CELL:
        return True
    return any(_is_swallowed(index, strokes) for index in range(len(strokes)))


def _is_swallowed(index: int, strokes: list[int]) -> bool:
    """Whether a stroke, such as a short tick, lies wholly under the ink of the others."""
    others = 0
    for stroke in strokes[:index] + strokes[index + 1 :]:
        others |= stroke
    centred = strokes[index] << (_WIDEST // 2 * (_ROW + 1))
    return not centred & ~_widened_round(_widened(_widened(others)))


def _hairline(line: Line) -> int:
    cells = 0
    column0, row0 = int(line[0][0] / _CELL + 0.5), int(line[0][1] / _CELL + 0.5)
    for x, y in line[1:]:
        column, row = int(x / _CELL + 0.5), int(y / _CELL + 0.5)
        corner = (row if row < row0 else row0) * _ROW + (column if column < column0 else column0)
        cells |= _segment(column - column0, row - row0) << corner
        column0, row0 = column, row
    return cells


@cache
def _segment(across: int, down: int) -> int:
    return cells_along(-across if down < 0 else across, abs(down), _ROW)


def _widened(ink: int) -> int:
    """One cell wider. Ink spreads only right and down, so that no bit is shifted out."""
    ink |= ink << 1
    return ink | ink << _ROW


def _widened_round(ink: int) -> int:
    """Two cells wider, without the corners."""
    return ink << 1 | (ink | ink << 1 | ink << 2) << _ROW | ink << (2 * _ROW + 1)


def _pieces_less_holes(ink: int) -> int:
    """Euler's number: cells, less the sides that they share, plus the corners that four share."""
    # The jagged edges of a sharp angle leave pinholes that are not in the drawing.
    ink |= ink << 1 & ink >> 1 & ink << _ROW & ink >> _ROW
    beside = ink & ink >> 1
    run_ends, shared_run_ends = ink ^ beside, (ink & ink >> _ROW) ^ (beside & beside >> _ROW)
    return run_ends.bit_count() - shared_run_ends.bit_count()
