"""Polylines -> coarse bitmaps that say how alike two symbols look at a glance.

A symbol is stretched to 12 x 12 cells, since a copy keeps neither size nor proportions, and hung
on a grid by its centre of gravity. Its ink is marked on five planes: one for each of four stroke
directions, and one for any direction. Two symbols differ by the share of their ink that has no
ink of the other within a cell of it. All planes lie in one integer, which makes that quick.
"""

from functools import cache
from math import ceil, floor
from typing import NamedTuple

from generator.games.contact.scripts.lines import Ink, Line, bounds, cells_along, weigh

_SPAN = 11  # from the middle of a symbol's first cell to that of its last
_CELLS_ACROSS = 15
_ROW = _CELLS_ACROSS + 1  # a spare column and row keep a blur from spilling into the next
PLANE = _ROW * _ROW
_DIRECTIONS = 4
_ANY_DIRECTION = _DIRECTIONS * PLANE
BITS = _ANY_DIRECTION + PLANE
_SECTORS = 4 * _DIRECTIONS
_CELLS = sum(
    ((1 << _CELLS_ACROSS) - 1) << (plane * PLANE + row * _ROW)
    for plane in range(_DIRECTIONS + 1)
    for row in range(_CELLS_ACROSS)
)
_PLANE_CELLS = _CELLS >> _ANY_DIRECTION
_NARROWEST = 0.55  # a thin symbol is not stretched to a square, or its wobble would be its shape

# Signs for x and y: as it stands, upside down, and the mirror images of those two.
VIEWS = ((1, 1), (-1, -1), (-1, 1), (1, -1))


class Silhouette(NamedTuple):
    ink: int
    blank: int  # the cells that have no ink near
    weight: int


def silhouette(lines: list[Line]) -> Silhouette:
    return _mark(_on_grid(lines, weigh(lines)), 1, 1)


def views(
    lines: list[Line], ways: tuple[tuple[int, int], ...] = VIEWS, ink: Ink | None = None
) -> list[Silhouette]:
    """Pass `ink` if the lines are weighed already."""
    segments = _on_grid(lines, ink or weigh(lines))
    return [_mark(segments, x_sign, y_sign) for x_sign, y_sign in ways]


def rings(shape: Silhouette) -> tuple[int, tuple[int, int, int]]:
    """On one plane: its ink, and the cells that lie more than 1, 2 and 3 cells from all of it."""
    ink = shape.ink >> _ANY_DIRECTION
    middle = _grown(_PLANE_CELLS ^ shape.blank >> _ANY_DIRECTION)
    return ink, (_PLANE_CELLS ^ _grown(ink), _PLANE_CELLS ^ middle, _PLANE_CELLS ^ _grown(middle))


def _grown(cells: int) -> int:
    return (cells | cells << 1 | cells >> 1 | cells << _ROW | cells >> _ROW) & _PLANE_CELLS


def difference(first: Silhouette, second: Silhouette) -> float:
    """From 0, for the same shape, to 1."""
    unmatched = (first.ink & second.blank).bit_count() + (second.ink & first.blank).bit_count()
    return unmatched / (first.weight + second.weight)


def _on_grid(lines: list[Line], ink: Ink) -> list[tuple[int, int, int, int, int]]:
    """Each segment as its first column and row, its run across and down, and its sector."""
    box = bounds(lines)
    narrowest = max(box.width, box.height, 1) * _NARROWEST
    x_scale, x_shift = _placing(box.x, box.right, ink.x, narrowest)
    y_scale, y_shift = _placing(box.y, box.bottom, ink.y, narrowest)
    segments = []
    for line in lines:
        x0, y0 = line[0]
        column0, row0 = floor(x0 * x_scale + x_shift), floor(y0 * y_scale + y_shift)
        for x, y in line[1:]:
            column, row = floor(x * x_scale + x_shift), floor(y * y_scale + y_shift)
            across, down = (x - x0) * x_scale, (y - y0) * y_scale
            if down < 0:
                across, down = -across, -down
            # The angle as measured round a diamond, which needs no arc tangent.
            sector = floor(8.5 - 8 * across / (abs(across) + down + 1e-9))
            segments.append((column0, row0, column - column0, row - row0, sector))
            x0, y0, column0, row0 = x, y, column, row
    return segments


def _placing(low: float, high: float, centre: float, narrowest: float) -> tuple[float, float]:
    """The scale and shift that bring `centre` as near the middle as the grid has room for."""
    scale = _SPAN / max(high - low, narrowest)
    shift = _CELLS_ACROSS / 2 - centre * scale
    return scale, min(max(shift, 0.01 - low * scale), _CELLS_ACROSS - 0.01 - high * scale)


def _mark(segments: list[tuple[int, int, int, int, int]], x_sign: int, y_sign: int) -> Silhouette:
    marks = 0
    origin = (_CELLS_ACROSS - 1) * ((x_sign < 0) + (y_sign < 0) * _ROW)
    turn, row_step = x_sign * y_sign, y_sign * _ROW
    for column, row, across, down, sector in segments:
        cells, start = _segment(across * x_sign, down * y_sign, sector * turn)
        marks |= cells << (origin + row * row_step + column * x_sign - start)
    ink, near = marks & _CELLS, marks >> BITS
    near = (near | near << 1 | near >> 1) & _CELLS
    near |= near << _ROW | near >> _ROW
    return Silhouette(ink, _CELLS & ~near, ink.bit_count())


@cache
def _segment(across: int, down: int, sector: int) -> tuple[int, int]:
    """Its marks, and the cell among them at which it starts.

    The low bits are its ink. The high bits put it on the plane of every direction it may pass for.
    """
    cells = cells_along(across, down, _ROW)

    direction = sector * _DIRECTIONS / _SECTORS

    def on_plane(plane: int) -> int:
        return cells << (plane % _DIRECTIONS * PLANE)

    ink = on_plane(round(direction)) | cells << _ANY_DIRECTION
    marks = ink | (ink | on_plane(floor(direction)) | on_plane(ceil(direction))) << BITS
    return marks, max(-across, 0) + max(-down, 0) * _ROW
