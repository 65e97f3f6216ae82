"""Draws a tile's scenery: its land and coast, and the places of everything on it.

A random shore is drawn for each body of water. If the shores leave no room for the city and the
pieces, they are thrown away and drawn again; some dozens of tries do for any edges.
"""

import random
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from generator.games.hellas.tiles import grid, sites
from generator.games.hellas.tiles.curves import Cubic, flattened
from generator.games.hellas.tiles.hexagon import APOTHEM, BLEED, CORNERS, MIDDLE, OUTWARD
from generator.games.hellas.tiles.shores import are_apart, shore
from generator.games.hellas.tiles.tile import ALL_WATER, MAX_LAND_EDGES, Tile, waters
from generator.games.shared.streams import stream
from generator.geometry.outline import Point


@dataclass(frozen=True, slots=True)
class Scenery:
    """Path data and points, in mm from the top left of the hexagon's bounding box."""

    land: str = ""
    coast: str = ""
    city: Point | None = None
    temple: Point | None = None
    greeks: tuple[Point, ...] = ()
    ships: tuple[Point, ...] = ()
    trees: tuple[Point, ...] = ()
    waves: tuple[Point, ...] = ()


@lru_cache(maxsize=256)  # the rules' diagrams show the tiles again
def scenery(tile: Tile) -> Scenery:
    """Draw a tile, the same way each time. Raise ValueError, with a reason, if it cannot be."""
    rng = stream(0, "hellas", "scenery", tile.id, tile.edges, int(tile.temple))
    if tile.dolphin:
        if tile.edges != ALL_WATER or tile.temple:
            raise ValueError("the dolphin tile is all water, and has no temple")
        middle = [(sites.DOLPHIN, grid.cell_at(0j))]
        return Scenery(waves=_points(sites.scatter(grid.on_tile(sites.ORNAMENT), middle, 9, rng)))
    if (land_edges := tile.edges.count("L")) > MAX_LAND_EDGES:
        limit = f"a tile has land on at most {MAX_LAND_EDGES}"
        raise ValueError(f"land on {land_edges} edges leaves no room for three ships; {limit}")
    while not (found := _try_coast(tile, rng)):
        pass
    return found


def _try_coast(tile: Tile, rng: random.Random) -> Scenery | None:
    bodies = waters(tile.edges)
    shores = []
    for water in bodies:
        if not (curves := shore(water, rng)):
            return None
        shores.append(curves)
    if not all(are_apart(*pair) for pair in combinations(shores, 2)):
        return None
    following = bodies[1:] + bodies[:1]
    bleeds = [_bleed(one, other) for one, other in zip(bodies, following, strict=True)]
    lines = [flattened(curves, 3) for curves in shores]
    terrain = sites.Terrain(
        grid.enclosed([p for line, bleed in zip(lines, bleeds, strict=True) for p in line + bleed]),
        frozenset(grid.cell_at(point) for line in lines for point in line),
    )
    if not (placed := sites.place_pieces(terrain, rng, temple=tile.temple)):
        return None
    centres = _points([cell for _, cell in placed])
    for_trees, for_waves = terrain.room(sites.ORNAMENT)
    land, coast = _paths(shores, bleeds)
    return Scenery(
        land,
        coast,
        city=centres[0],
        temple=centres[1] if tile.temple else None,
        greeks=centres[-6:-3],
        ships=centres[-3:],
        trees=_points(sites.scatter(for_trees, placed, 2 + tile.edges.count("L"), rng)),
        waves=_points(sites.scatter(for_waves, placed, tile.edges.count("W") // 2 + 2, rng)),
    )


def _bleed(water: list[int], next_water: list[int]) -> list[complex]:
    """Return the way round the outside of the land edges, from one shore to the next."""
    if len(water) == 6:
        return []
    first, end = (water[-1] + 1) % 6, next_water[0]
    inner_corners = (CORNERS[(first + step) % 6] for step in range(1, (end - first) % 6))
    return [
        CORNERS[first] + OUTWARD[first] * BLEED,
        *(corner * (1 + BLEED / APOTHEM) for corner in inner_corners),
        CORNERS[end] + OUTWARD[end - 1] * BLEED,
    ]


def _paths(shores: list[list[Cubic]], bleeds: list[list[complex]]) -> tuple[str, str]:
    """Return path data for the land and for the coast."""
    drawn = [" ".join(_step("C", *curve[1:]) for curve in curves) for curves in shores]
    if not bleeds[0]:
        island = f"{_step('M', shores[0][0][0])} {drawn[0]} Z"
        return island, island
    land, coast = [_step("M", bleeds[-1][-1])], []
    for index, curves in enumerate(shores):
        run = [_step("L", curves[0][0]), drawn[index], _step("L", bleeds[index][0])]
        land += [*run, *(_step("L", point) for point in bleeds[index][1:])]
        coast += [_step("M", bleeds[index - 1][-1]), *run]
    return " ".join([*land, "Z"]), " ".join(coast)


def _step(letter: str, *points: complex) -> str:
    return letter + " ".join(f"{number:g}" for point in points for number in _on_page(point))


def _points(cells: list[int]) -> tuple[Point, ...]:
    return tuple(_on_page(grid.centre_of(cell)) for cell in cells)


def _on_page(point: complex) -> Point:
    moved = point + MIDDLE
    return round(moved.real * 100) / 100, round(moved.imag * 100) / 100
