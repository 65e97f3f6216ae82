"""Decides where each piece lies on which sheet, from the sizes alone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.geometry.outline import Box
from generator.geometry.sizes import Size
from generator.imposition.hexagons import staggered
from generator.imposition.oversize import check_sizes, room_on_sheet
from generator.imposition.patterns import Pattern, extent, fullest, grids, moved
from generator.imposition.pieces import PieceSpec
from generator.options import PrintOptions

_BETWEEN_BLEEDS = 4  # two kinds of piece on one sheet keep this far apart, for their cut marks


class Slot(NamedTuple):
    """A piece's index, its place on a sheet, and its rotation in degrees clockwise."""

    piece: int
    box: Box
    rotation: int


@dataclass
class _Sheet:
    """A sheet that is filled from the top left. In the end it is moved by at most `centring`."""

    stock: str
    centring: tuple[float, float]
    slots: list[Slot] = field(default_factory=list)
    spaces: list[Box] = field(default_factory=list)


def _usable_area(spec: PieceSpec, printing: PrintOptions) -> Box:
    room = room_on_sheet(printing, spec.cut)
    border = (printing.paper.width - room.width) / 2
    return Box(border, border, *room)


def per_sheet(spec: PieceSpec, printing: PrintOptions) -> int:
    """Return how many such pieces fit on a sheet."""
    return max(map(len, _patterns(spec, Size(*_usable_area(spec, printing)[2:]), printing.gap)))


def _patterns(spec: PieceSpec, room: Size, gap: float) -> tuple[Pattern, ...]:
    """Return the possible patterns, the plainest first."""
    if spec.is_hexagon:
        return staggered(spec.size, room, gap)
    return (*grids(spec.size, room, gap), fullest(spec.size, room, gap))


def place_on_sheets(specs: Sequence[PieceSpec], printing: PrintOptions) -> list[list[Slot]]:
    """Return the slots of each sheet, in the order of the pieces.

    The largest pieces go first. Smaller ones fill what is left beside them if that saves a sheet.
    """
    kinds: dict[PieceSpec, list[int]] = {}
    for index, spec in enumerate(specs):
        kinds.setdefault(spec, []).append(index)
    check_sizes(list(kinds), printing)
    sheets: list[_Sheet] = []
    for spec in sorted(kinds, key=lambda spec: -spec.size.width * spec.size.height):
        pieces = kinds[spec]
        capacity = per_sheet(spec, printing) if spec.cut else 1
        if spec.cut and not spec.is_hexagon:
            pieces = _use_spaces(spec, pieces, capacity, sheets, printing)
        if pieces:
            sheets += _new_sheets(spec, pieces, capacity, printing)
    # Pages to read come first, since they may go on other paper.
    sheets.sort(key=lambda sheet: (specs[sheet.slots[0].piece].cut, sheet.slots[0].piece))
    return [_centred(s, _usable_area(specs[s.slots[0].piece], printing)) for s in sheets]


def behind(box: Box, rotation: int, printing: PrintOptions) -> tuple[Box, int]:
    """Return a back's box and rotation, behind its front and with the same edge on top."""
    if printing.turns_like_a_book:
        return box._replace(x=printing.paper.width - box.right), -rotation % 360
    return box._replace(y=printing.paper.height - box.bottom), (180 - rotation) % 360


def _new_sheets(
    spec: PieceSpec, pieces: list[int], capacity: int, printing: PrintOptions
) -> list[_Sheet]:
    room = Size(*_usable_area(spec, printing)[2:])
    needed = math.ceil(len(pieces) / capacity)
    # The plainest pattern that needs no more sheets than the fullest.
    choices = _patterns(spec, room, printing.gap)
    pattern = next(p for p in choices if len(p) * needed >= len(pieces))
    if not spec.cut:
        pattern = pattern[:1]
    full = extent(pattern)
    centring = (room.width - full.width) / 2, (room.height - full.height) / 2
    if needed > 1:  # all its sheets keep one grid, whatever joins them
        pattern, centring = moved(pattern, *centring), (0, 0)
    is_shared = spec.cut and not spec.is_hexagon  # slanted cuts cross the whole sheet
    sheets = []
    for start in range(0, len(pieces), len(pattern)):
        sheets.append(_Sheet(spec.stock if is_shared else "", centring))
        _place(sheets[-1], Box(0, 0, *room), pattern, pieces[start:][: len(pattern)], printing)
    return sheets


def _use_spaces(
    spec: PieceSpec, pieces: list[int], capacity: int, sheets: list[_Sheet], printing: PrintOptions
) -> list[int]:
    """Put the last pieces into spaces on other sheets, if that saves sheets; return the rest."""
    options = [
        (sheet, space, pattern)
        for sheet in reversed(sheets)
        if sheet.stock == spec.stock
        for space in sheet.spaces
        if (pattern := max(grids(spec.size, Size(*space[2:]), printing.gap), key=len))
    ]
    options.sort(key=lambda option: -len(option[2]))
    beyond_spaces = max(0, len(pieces) - sum(len(pattern) for *_, pattern in options))
    kept = math.ceil(beyond_spaces / capacity) * capacity
    overflow = pieces[kept:]
    # Pieces that can stay together take the smallest such space, and leave larger ones to others.
    whole = [option for option in options if len(option[2]) >= len(overflow)]
    for sheet, space, pattern in sorted(whole, key=lambda o: o[1].width * o[1].height) or options:
        if overflow:
            sheet.spaces.remove(space)
            batch, overflow = overflow[: len(pattern)], overflow[len(pattern) :]
            _place(sheet, space, moved(pattern, space.x, space.y), batch, printing)
    return pieces[:kept]


def _place(
    sheet: _Sheet, space: Box, pattern: Pattern, pieces: list[int], printing: PrintOptions
) -> None:
    """Put pieces in a space. One straight cut splits what is left, so the sheet cuts easily."""
    used = pattern[: len(pieces)]
    sheet.slots += (Slot(piece, *cell) for piece, cell in zip(pieces, used, strict=True))
    apart = max(printing.gap, 2 * printing.bleed + _BETWEEN_BLEEDS)
    right, bottom = extent(used)
    below = Box(space.x, bottom + apart, space.width, space.bottom - bottom - apart)
    beside = Box(right + apart, space.y, space.right - right - apart, space.height)
    if below.width * below.height >= beside.width * beside.height:
        beside = beside._replace(height=bottom - space.y)
    else:
        below = below._replace(width=right - space.x)
    sheet.spaces += (box for box in (below, beside) if min(box.width, box.height) > 0)


def _centred(sheet: _Sheet, room: Box) -> list[Slot]:
    spare_width = room.width - max(slot.box.right for slot in sheet.slots)
    spare_height = room.height - max(slot.box.bottom for slot in sheet.slots)
    x = room.x + min(sheet.centring[0], spare_width / 2)
    y = room.y + min(sheet.centring[1], spare_height / 2)
    return [s._replace(box=s.box._replace(x=s.box.x + x, y=s.box.y + y)) for s in sheet.slots]
