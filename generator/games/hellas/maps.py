"""Lays out one diagram of the rules: its tiles, their tokens, and marks that hide neither.

Lengths are mm at the tiles' real size, and a point is a complex number, as in `tiles/hexagon.py`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from generator.games.hellas.tiles import hexagon
from generator.games.hellas.tiles.board import Cell, neighbour
from generator.games.hellas.tiles.examples import Laid
from generator.games.hellas.tiles.hexagon import APOTHEM, CORNERS, OUTWARD, SIDE, length
from generator.games.hellas.tiles.landscape import scenery
from generator.games.hellas.tiles.tile import Tile
from generator.geometry.outline import Point
from generator.images.pictures import Picture

_ALONG_EDGE = (0, 2, -2, 4, -4, 6, -6)  # where a mark may lie, from the edge's middle
_AROUND = (*OUTWARD, *(corner / SIDE for corner in CORNERS))
_CALLOUT_DISTANCE = 11.5  # from the middle of what it names
_CLEAR = 12  # a mark that is this far from the middle of a token or city hides none of it
_ARROW_REACH = 5


class Spot(NamedTuple):
    """Where a Greek or a ship lies on the table, and by how many degrees it is turned."""

    kind: str
    at: complex
    angle: int


class Map:
    """A diagram that is being put together. `values` gives it to the part `diagram_map`."""

    def __init__(
        self,
        laid: Sequence[Laid],
        tile_picture: Callable[[Tile], Picture],
        token_picture: Callable[[str, str], Picture],
    ) -> None:
        self._laid = {one.cell: one for one in laid}
        self._token_picture = token_picture
        centres = [_centre(cell) for cell in self._laid]
        xs, ys = [at.real for at in centres], [at.imag for at in centres]
        self._corner = complex(min(xs), min(ys)) - hexagon.MIDDLE
        self._size = {"width": max(xs) - min(xs) + 2 * SIDE}
        self._size["height"] = max(ys) - min(ys) + 2 * APOTHEM
        kinds = ("tiles", "tokens", "outlines", "arrows", "faults", "callouts")
        self._items: dict[str, list[dict[str, Any]]] = {kind: [] for kind in kinds}
        self._taken: list[complex] = []
        for cell, tile, turn in laid:
            self._draw("tiles", _centre(cell), picture=tile_picture(tile), angle=60 * turn)
            buildings = scenery(tile).city, scenery(tile).temple
            self._taken += (self._on_table(cell, point) for point in buildings if point)

    def values(self) -> dict[str, Any]:
        """Return the diagram's size, and a list of each kind of item."""
        return {**self._size, **self._items}

    def spots(self, cell: Cell, kind: str, near: Cell | None = None) -> list[Spot]:
        """List a tile's spots for Greeks or ships, from the nearest to `near` or to its middle."""
        _, tile, turn = self._laid[cell]
        points = scenery(tile).greeks if kind == "greek" else scenery(tile).ships
        angle = (60 * turn + 30) % 90 - 30  # square on its spot, and as upright as it can be
        spots = (Spot(kind, self._on_table(cell, point), angle) for point in points)
        return sorted(spots, key=lambda spot: length(spot.at - _centre(near or cell)))

    def put(self, player: str, spots: Sequence[Spot], ringed: bool = False) -> None:
        """Put a token on each spot. Those that move are `ringed`."""
        for kind, at, angle in spots:
            picture = self._token_picture(player, kind)
            self._draw("tokens", at, picture=picture, angle=angle, ringed=ringed)
            self._taken.append(at)

    def add(self, cell: Cell, player: str, kind: str, count: int, ringed: bool = False) -> complex:
        """Put tokens on a tile, and return where the first lies."""
        spots = self.spots(cell, kind)[:count]
        self.put(player, spots, ringed)
        return spots[0].at

    def outline(self, cell: Cell) -> None:
        """Draw attention to a tile."""
        self._draw("outlines", _centre(cell))

    def arrow(self, start: Cell, end: Cell) -> complex:
        """Point across the edge between two cells, and return the arrow's middle."""
        edge = _edge_between(start, end)
        reach = OUTWARD[edge] * _ARROW_REACH
        at = max(
            _along_edge(start, edge),
            key=lambda at: min(self._room(at + step * reach) for step in (-1, 0, 1)),
        )
        self._draw("arrows", at, angle=60 * edge)
        self._taken += (at - reach, at, at + reach)
        return at

    def fault(self, cell: Cell, other: Cell) -> complex:
        """Mark the edge at which two tiles do not match, and return its middle."""
        edge = _edge_between(cell, other)
        at = _along_edge(cell, edge)[0]
        self._draw("faults", at, angle=60 * edge)
        self._taken += (at + OUTWARD[edge] * step * 1j for step in (-SIDE / 3, 0, SIDE / 3))
        return at

    def number_edge(self, number: int, cell: Cell, other: Cell) -> None:
        """Put a callout on the edge between two cells."""
        self._callout(number, _along_edge(cell, _edge_between(cell, other)))

    def number_token(self, number: int, at: complex) -> None:
        """Put a callout beside a token, on the same tile."""
        home = min(map(_centre, self._laid), key=lambda centre: length(centre - at))
        nearest = sorted(_around(at), key=lambda point: length(point - home))
        self._callout(number, [point for point in nearest if length(point - home) < APOTHEM])

    def number_mark(self, number: int, at: complex) -> None:
        """Put a callout beside an arrow or a fault."""
        self._callout(number, _around(at))

    def number_dolphin(self, number: int, cell: Cell) -> None:
        """Put a callout above the dolphin."""
        self._callout(number, [_centre(cell) + OUTWARD[0] * 21])

    def _callout(self, number: int, places: Iterable[complex]) -> None:
        at = max(places, key=self._room)
        self._draw("callouts", at, number=number)
        self._taken.append(at)

    def _room(self, at: complex) -> float:
        return round(min(_CLEAR, *(length(at - other) for other in self._taken)), 1)

    def _on_table(self, cell: Cell, point: Point) -> complex:
        """Find where a point of a tile's scenery lies, once the tile is turned and laid."""
        rotation = OUTWARD[self._laid[cell].turn] / OUTWARD[0]
        return _centre(cell) + (complex(*point) - hexagon.MIDDLE) * rotation

    def _draw(self, kind: str, at: complex, **values: Any) -> None:
        at -= self._corner
        self._items[kind].append({"x": round(at.real, 2), "y": round(at.imag, 2), **values})


def _centre(cell: Cell) -> complex:
    return 2 * APOTHEM * (cell[0] * OUTWARD[2] + cell[1] * OUTWARD[3])


def _edge_between(cell: Cell, other: Cell) -> int:
    return next(edge for edge in range(6) if neighbour(cell, edge) == other)


def _around(at: complex) -> list[complex]:
    return [at + way * _CALLOUT_DISTANCE for way in _AROUND]


def _along_edge(cell: Cell, edge: int) -> list[complex]:
    return [_centre(cell) + OUTWARD[edge] * complex(APOTHEM, step) for step in _ALONG_EDGE]
