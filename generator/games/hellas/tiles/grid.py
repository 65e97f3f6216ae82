"""Regions of a tile on a half-millimetre grid. A region is an integer with one bit a cell.

That makes every question of room exact and quick: `a & ~b` is `a` without `b`.
"""

import math
import random
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from generator.games.hellas.tiles.hexagon import APOTHEM, OUTWARD

_PER_MM = 2
_ROW = 256  # wide enough that nothing stamped near one side wraps round into the tile
_HALF_WIDTH, _HALF_HEIGHT = 65, 56
_RIM = 1.52  # 1.5 mm, and what rounding the result may lose


class Shape(NamedTuple):
    """A square grown by a radius, in mm: a disc if `half_side` is 0."""

    half_side: float
    radius: float

    def grown(self, by: float) -> "Shape":
        return Shape(self.half_side, self.radius + by)

    def around(self, other: "Shape") -> "Shape":
        """Where the centre of this shape lies if it touches `other`."""
        return Shape(self.half_side + other.half_side, self.radius + other.radius)


def cell_at(point: complex) -> int:
    return _cell(round(point.real * _PER_MM), round(point.imag * _PER_MM))


def centre_of(cell: int) -> complex:
    row, column = divmod(cell, _ROW)
    return complex((column - _HALF_WIDTH) / _PER_MM, (row - _HALF_HEIGHT) / _PER_MM)


def stamped(shape: Shape, cells: Iterable[int]) -> int:
    """The region covered by a copy of the shape on each cell."""
    stamp, middle = _stamp(shape)
    region = 0
    for cell in cells:
        region |= stamp << cell
    return region >> middle


@cache
def on_tile(shape: Shape) -> int:
    """The centres at which the shape keeps clear of the rim."""
    slant = OUTWARD[1]
    room = APOTHEM - _RIM - shape.radius
    rows = math.floor((room - shape.half_side) * _PER_MM)
    slanted_room = (room - shape.half_side * (slant.real - slant.imag)) * _PER_MM
    region = 0
    for y in range(-rows, rows + 1):
        x = math.floor((slanted_room + abs(y) * slant.imag) / slant.real)
        region |= _run(2 * x + 1) << _cell(-x, y)
    return region


def enclosed(outline: list[complex]) -> int:
    """The cells inside a polygon: each side flips all that lies to its right."""
    region = 0
    for a, b in pairwise([*outline, outline[0]]):
        top, bottom = sorted((math.ceil(a.imag * _PER_MM), math.ceil(b.imag * _PER_MM)))
        for y in range(max(top, -_HALF_HEIGHT), min(bottom, _HALF_HEIGHT)):
            x = a.real + (b.real - a.real) * (y / _PER_MM - a.imag) / (b.imag - a.imag)
            first = max(-_HALF_WIDTH, min(_HALF_WIDTH, round(x * _PER_MM)))
            region ^= _run(_HALF_WIDTH - first) << _cell(first, y)
    return region


def any_cell(region: int, rng: random.Random) -> int:
    """Each cell of a region that is not empty is equally likely."""
    wanted = rng.randrange(region.bit_count())
    low, high = 0, region.bit_length()
    while high - low > 1:
        middle = (low + high) // 2
        if (region >> middle).bit_count() > wanted:
            low = middle
        else:
            high = middle
    return low


def nearest(region: int, cell: int) -> int:
    """The part of a region that is about nearest to a cell; all of it if it is far away."""
    for radius in range(4, 31, 2):
        if near := region & stamped(Shape(0, radius), [cell]):
            return near
    return region


def _cell(x: int, y: int) -> int:
    return (y + _HALF_HEIGHT) * _ROW + x + _HALF_WIDTH


def _run(cells: int) -> int:
    return (1 << cells) - 1


@cache
def _stamp(shape: Shape) -> tuple[int, int]:
    """The shape as a region, and the cell at its middle."""
    half, radius = round(shape.half_side * _PER_MM), round(shape.radius * _PER_MM * 10)
    reach = half + radius // 10
    stamp = 0
    for y in range(-reach, reach + 1):
        rise = max(0, abs(y) - half) * 10
        x = half + math.isqrt(radius * radius - rise * rise) // 10
        stamp |= _run(2 * x + 1) << (y + reach) * _ROW + reach - x
    return stamp, reach * _ROW + reach
