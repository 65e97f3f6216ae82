"""The sizes of pieces -> where each lies on which sheet. Arithmetic only."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from generator.findings import XenodeckError
from generator.outline import Box
from generator.press.setup import Setup, Size

BLOCK_GAP = 16  # between two blocks on a sheet: room for the bleed and the cut marks of both
_ROUNDING = 1e-6


class Blank(NamedTuple):
    """What imposition needs to know of a piece. One that is not `cut` has a sheet to itself."""

    component: str
    size: Size
    cut: bool = True


class Slot(NamedTuple):
    """`piece` indexes the pieces; `rotation` is degrees clockwise."""

    piece: int
    box: Box
    rotation: int


class _Grid(NamedTuple):
    columns: int
    rows: int
    cell: Size
    rotation: int


def impose(blanks: Sequence[Blank], setup: Setup) -> list[list[Slot]]:
    """The fronts of each sheet. Like pieces butt against each other, and so share their cuts."""
    sheets: list[list[Slot]] = []
    free_from = math.inf
    for blank, members in groupby(range(len(blanks)), key=blanks.__getitem__):
        pieces = list(members)
        grid = _best_grid(blank, len(pieces), setup)
        per_sheet = grid.columns * grid.rows
        height = math.ceil(len(pieces) / grid.columns) * grid.cell.height
        if blank.cut and free_from + height + BLOCK_GAP / 2 <= setup.paper.height - setup.margin:
            sheets[-1] += _fill(grid, pieces, free_from, setup)
        else:
            top = (setup.paper.height - grid.rows * grid.cell.height) / 2
            for start in range(0, len(pieces), per_sheet):
                sheets.append(_fill(grid, pieces[start : start + per_sheet], top, setup))
        free_from = sheets[-1][-1].box.bottom + BLOCK_GAP if blank.cut else math.inf
    return sheets


def behind(slot: Slot, setup: Setup) -> Slot:
    """Where the back must lie to be behind its front, with the same edge on top."""
    box, (width, height) = slot.box, setup.paper
    if (setup.flip == "long") == (height >= width):
        return Slot(slot.piece, box._replace(x=width - box.right), -slot.rotation % 360)
    return Slot(slot.piece, box._replace(y=height - box.bottom), (180 - slot.rotation) % 360)


def _best_grid(blank: Blank, count: int, setup: Setup) -> _Grid:
    room = Size(*(length - 2 * setup.margin for length in setup.paper))
    grids = [
        _Grid(
            int(room.width / cell.width + _ROUNDING),
            int(room.height / cell.height + _ROUNDING),
            cell,
            rotation,
        )
        for cell, rotation in ((blank.size, 0), (blank.size.turned(), 90))
    ]
    fitting = [grid for grid in grids if grid.columns and grid.rows]
    if not fitting:
        raise XenodeckError(
            f"a piece of {blank.component} is {blank.size}, but the paper has room for {room}; "
            "choose larger paper, or make the piece smaller"
        )
    if not blank.cut:
        return fitting[0]._replace(columns=1, rows=1)
    best = min(fitting, key=lambda grid: math.ceil(count / (grid.columns * grid.rows)))
    return best._replace(columns=min(best.columns, count))


def _fill(grid: _Grid, pieces: Sequence[int], top: float, setup: Setup) -> list[Slot]:
    width, height = grid.cell
    left = (setup.paper.width - grid.columns * width) / 2
    places = (divmod(position, grid.columns) for position in range(len(pieces)))
    return [
        Slot(piece, Box(left + column * width, top + row * height, width, height), grid.rotation)
        for piece, (row, column) in zip(pieces, places, strict=True)
    ]
