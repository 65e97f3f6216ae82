"""Finds room for the city, the temple, the pieces and the ornaments on either side of a coast."""

import random
from dataclasses import dataclass

from generator.games.hellas.tiles import grid
from generator.games.hellas.tiles.grid import Shape

# Pictures get a whole square, so that any drawing fits.
CITY = Shape(6.5, 0)
TEMPLE = Shape(5, 0)
PIECE = Shape(0, 5)
ORNAMENT = Shape(2, 0)
DOLPHIN = Shape(0, 16)

_BEACH = 0.9  # of which the grid's coarseness may take 0.4
_GAP = 0.4
_TRIES = 12

Placed = list[tuple[Shape, int]]


@dataclass(frozen=True, slots=True)
class Ground:
    """The land as a region, and the cells that the coast runs through."""

    land: int
    coast: frozenset[int]

    def room(self, shape: Shape) -> tuple[int, int]:
        """The centres at which a shape is wholly on land, and wholly on water."""
        clear = grid.on_tile(shape) & ~grid.stamped(shape.grown(_BEACH), self.coast)
        return clear & self.land, clear & ~self.land


def settle(ground: Ground, rng: random.Random, *, temple: bool) -> Placed | None:
    """The city, any temple, three Greeks and three ships, in that order; None if too cramped."""
    for_greeks, for_ships = ground.room(PIECE)
    fleets = (_pack([(PIECE, for_ships)] * 3, rng) for _ in range(_TRIES // 2))
    if not (ships := next(filter(None, fleets), None) or _squeeze_ships(for_ships)):
        return None
    for_city = ground.room(CITY)[0]
    rest = [(TEMPLE, ground.room(TEMPLE)[0])] if temple else []
    rest += [(PIECE, for_greeks)] * 3
    # A city near the middle plainly belongs to its own tile, so that is tried first.
    central = for_city & grid.stamped(Shape(0, 11), [grid.cell_at(0j)])
    sites = [central] * _TRIES + [for_city] * _TRIES
    towns = (_pack([(CITY, site), *rest], rng) for site in sites)
    town = next(filter(None, towns), None)
    return town + ships if town else None


def scatter(room: int, taken: Placed, most: int, rng: random.Random) -> list[int]:
    """Up to `most` ornaments, well apart, in the room that is not taken."""
    room = _without(room, ORNAMENT.grown(0.4), taken)
    cells: list[int] = []
    while room and len(cells) < most:
        cells.append(grid.any_cell(room, rng))
        room &= ~grid.stamped(Shape(4, 4), cells[-1:])
    return cells


def _pack(wanted: list[tuple[Shape, int]], rng: random.Random) -> Placed | None:
    """The first goes anywhere in its room; the others gather round it."""
    placed: Placed = []
    for shape, room in wanted:
        if not (free := _without(room, shape, placed)):
            return None
        if placed:
            free = grid.nearest(free, placed[0][1])
        placed.append((shape, grid.any_cell(free, rng)))
    return placed


def _squeeze_ships(room: int) -> Placed | None:
    """Filling a small bay from one end finds room that chance would miss."""
    ships: Placed = []
    for _ in range(3):
        if not (free := _without(room, PIECE, ships)):
            return None
        ships.append((PIECE, free.bit_length() - 1))
    return ships


def _without(room: int, shape: Shape, taken: Placed) -> int:
    for other, cell in taken:
        room &= ~grid.stamped(shape.around(other).grown(_GAP), [cell])
    return room
