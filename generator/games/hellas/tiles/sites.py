"""Finds room for the city, the temple, the pieces and the ornaments on either side of a coast."""

import random
from dataclasses import dataclass

from generator.games.hellas.tiles import grid
from generator.games.hellas.tiles.grid import Shape

# Pictures get a whole square, so that any drawing fits.
CITY = Shape(6.5, 0)
TEMPLE = Shape(5, 0)
PIECE = Shape(5, 0)  # a token as it is cut out
ORNAMENT = Shape(2, 0)
DOLPHIN = Shape(0, 16)

_COAST_MARGIN = 0.9  # in mm, of which the grid's coarseness may take 0.4
_GAP = 0.4
_TRIES = 12

Placed = list[tuple[Shape, int]]  # shapes, each with the cell at its centre


@dataclass(frozen=True, slots=True)
class Terrain:
    """The land as a region, and the cells that the coast runs through."""

    land: int
    coast: frozenset[int]

    def room(self, shape: Shape) -> tuple[int, int]:
        """Return the regions of centres at which a shape is wholly on land, and wholly on water."""
        clear = grid.on_tile(shape) & ~grid.covered(shape.grown(_COAST_MARGIN), self.coast)
        return clear & self.land, clear & ~self.land


def place_pieces(terrain: Terrain, rng: random.Random, *, temple: bool) -> Placed | None:
    """Place the city, any temple, three Greeks and three ships, or return None if too cramped."""
    for_greeks, for_ships = terrain.room(PIECE)
    ship_tries = (_pack([(PIECE, for_ships)] * 3, rng) for _ in range(_TRIES // 2))
    if not (ships := next(filter(None, ship_tries), None) or _squeeze_ships(for_ships)):
        return None
    for_city = terrain.room(CITY)[0]
    rest = [(TEMPLE, terrain.room(TEMPLE)[0])] if temple else []
    rest += [(PIECE, for_greeks)] * 3
    # A city near the middle plainly belongs to its own tile, so that is tried first.
    central = for_city & grid.covered(Shape(0, 11), [grid.cell_at(0j)])
    sites = [central] * _TRIES + [for_city] * _TRIES
    town_tries = (_pack([(CITY, site), *rest], rng) for site in sites)
    town = next(filter(None, town_tries), None)
    return town + ships if town else None


def scatter(room: int, taken: Placed, most: int, rng: random.Random) -> list[int]:
    """Place up to `most` ornaments, well apart, in the room that is not taken."""
    room = _without(room, ORNAMENT.grown(0.4), taken)
    cells: list[int] = []
    while room and len(cells) < most:
        cells.append(grid.random_cell(room, rng))
        room &= ~grid.covered(Shape(4, 4), cells[-1:])
    return cells


def _pack(wanted: list[tuple[Shape, int]], rng: random.Random) -> Placed | None:
    """Place the first shape anywhere in its region, and the others as near to it as they fit."""
    placed: Placed = []
    for shape, room in wanted:
        if not (free := _without(room, shape, placed)):
            return None
        if placed:
            free = grid.nearest(free, placed[0][1])
        placed.append((shape, grid.random_cell(free, rng)))
    return placed


def _squeeze_ships(room: int) -> Placed | None:
    """Fill a small bay from one end, which finds room that chance would miss."""
    ships: Placed = []
    for _ in range(3):
        if not (free := _without(room, PIECE, ships)):
            return None
        ships.append((PIECE, free.bit_length() - 1))
    return ships


def _without(room: int, shape: Shape, taken: Placed) -> int:
    for other, cell in taken:
        room &= ~grid.covered(shape.around(other).grown(_GAP), [cell])
    return room
