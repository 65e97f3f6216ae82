"""Draws the shore of one body of water.

It starts as a smooth course between two corners of the tile, or round an island. Points along it
are pushed from side to side to make bays and capes, kept off the water edges and smoothed where
they bend too sharply. `water` always lists the tile's edges that the body of water touches.
"""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from generator.games.hellas.tiles.curves import Cubic, evenly, flattened, spline
from generator.games.hellas.tiles.hexagon import APOTHEM, CORNERS, OUTWARD, SIDE, dot, length
from generator.geometry.outline import Point

_SPACING = 2.3  # between control points, in mm
_EDGE_MARGIN = 3.0  # water left between a shore and a water edge
_MIN_WIDTH = 3.6  # of a neck of land or an inlet
# A broad and a fine wave: the fewest and most control points from cape to bay, and height in mm.
_WAVES = ((3, 6, 3.4), (1, 3, 1.0))
# The range of a shore's distance from the middle, by its number of water edges. With many, the
# land is short of room; with few, the ships are.
_REACH = {3: (4, 21), 4: (8, 24), 5: (12, 25), 6: (17, 26)}
# Bays behind one water edge and behind two: shares of the way across, and of the depth.
_COVE = ((0.09, 0.55), (0.17, 0.95), (0.5, 1.0), (0.83, 0.95), (0.91, 0.55))
_GULF = ((0.2, 0.4), (0.33, 1.0), (0.5, 1.0), (0.67, 1.0), (0.8, 0.4))


def shore(water: list[int], rng: Random) -> list[Cubic] | None:
    """Draw a shore clockwise, with the land on its right. Return None if it is spiky or pinched."""
    closed = len(water) == 6
    course = _island(rng) if closed else _course(water, rng)
    points = evenly(flattened(spline(course, closed=closed), 4), _SPACING)
    if closed:
        points.pop()
    points = _roughened(points, rng, closed=closed)
    free = slice(None) if closed else slice(3, -3)
    points[free] = [_off_the_edges(point, water) for point in points[free]]
    if not closed:
        # Both tiles at a land edge meet it at right angles, so their shores join smoothly.
        points[1] = points[0] - OUTWARD[water[0] - 1] * _SPACING
        points[-2] = points[-1] - OUTWARD[(water[-1] + 1) % 6] * _SPACING
    _smooth(points, closed=closed)
    return spline(points, closed=closed) if _is_smooth(points, closed=closed) else None


def are_apart(one: list[Cubic], other: list[Cubic]) -> bool:
    """Whether the land between two shores is wide enough to read as one piece."""
    return all(_hundredths(length(a[0] - b[0])) > 900 for a in one for b in other)


def _island(rng: Random) -> list[complex]:
    """Return control points round an island. It lies to one side, to leave the ships room."""
    drift = rng.choice(CORNERS) / SIDE * rng.uniform(6, 9)
    return [drift + point for point in _around(list(range(6)), rng)]


def _course(water: list[int], rng: Random) -> list[complex]:
    """Return the control points of a shore that runs between two corners of the tile."""
    start, end = CORNERS[water[0]], CORNERS[(water[-1] + 1) % 6]
    if len(water) == 1:
        middle, lead = _bay(start, end, _COVE, rng.uniform(14, 20), 0.15, rng), 3.5
    elif len(water) == 2:
        middle, lead = _bay(start, end, _GULF, rng.uniform(5, 13), 0.6, rng), rng.uniform(4, 7)
    else:
        middle, lead = _around(water, rng)[2:-1], rng.uniform(6, 10)
    first = start - OUTWARD[water[0] - 1] * lead
    last = end - OUTWARD[(water[-1] + 1) % 6] * lead
    return [start, first, *middle, last, end]


def _bay(
    start: complex, end: complex, profile: Sequence[Point], depth: float, jitter: float, rng: Random
) -> list[complex]:
    mouth = end - start
    inland = mouth * 1j / length(mouth) * depth
    return [
        start + mouth * x + inland * y * rng.uniform(1 - jitter, 1 + jitter) for x, y in profile
    ]


def _around(water: list[int], rng: Random) -> list[complex]:
    """Return a point toward the first corner, and one toward the middle, of each water edge."""
    rays = [ray for edge in water for ray in (CORNERS[edge] / SIDE, OUTWARD[edge])]
    return [ray * rng.uniform(*_REACH[len(water)]) for ray in rays]


def _roughened(points: list[complex], rng: Random, *, closed: bool) -> list[complex]:
    """Push each point sideways by both waves, which fade out toward the ends of the shore."""
    size = len(points)
    waves = [_wave(size, *wave, rng) for wave in _WAVES]
    moved = []
    for index, (point, broad, fine) in enumerate(zip(points, *waves, strict=True)):
        heading = points[(index + 1) % size] - points[index - 1]
        fade = 1.0 if closed else min(1.0, max(0, min(index, size - 1 - index) - 1) / 3)
        moved.append(point + heading * 1j / length(heading) * (broad + fine) * fade)
    return moved


def _wave(size: int, fewest: int, most: int, height: float, rng: Random) -> list[float]:
    """Return heights that swing from side to side at uneven intervals, from zero to zero."""
    side = rng.choice((-1, 1))
    crests = [(0, 0.0)]
    while (at := crests[-1][0] + rng.randint(fewest, most)) <= size - fewest:
        side = -side
        crests.append((at, side * height * rng.uniform(0.3, 1)))
    heights = []
    for (start, low), (end, high) in pairwise([*crests, (size + 1, 0.0)]):
        shares = (step / (end - start) for step in range(end - start))
        heights += [low + (high - low) * t * t * (3 - 2 * t) for t in shares]
    return heights[:size]


def _off_the_edges(point: complex, water: list[int]) -> complex:
    """Push a point inward, gradually: a hard limit would leave a straight stretch of shore."""
    soft = 3.0
    for edge in water:
        over = dot(point, OUTWARD[edge]) - (APOTHEM - _EDGE_MARGIN - soft)
        if over > 0:
            point -= OUTWARD[edge] * (over - over * soft / (over + soft))
    return point


def _is_sharp(before: complex, point: complex, after: complex) -> bool:
    """Whether the spline bends here with a radius under about 1.5 mm."""
    speed, bend = (after - before) / 2, before - 2 * point + after
    slow = _hundredths(length(speed)) < 110
    return slow or _hundredths(1.5 * length(bend)) > _hundredths(dot(speed, speed))


def _smooth(points: list[complex], *, closed: bool) -> None:
    """Blunt sharp capes and inlets, which is cheaper than starting again."""
    size = len(points)
    for _ in range(3):
        for index in range(size) if closed else range(2, size - 2):
            before, point, after = points[index - 1], points[index], points[(index + 1) % size]
            if _is_sharp(before, point, after):
                points[index] = point * 0.6 + (before + after) * 0.2


def _is_smooth(points: list[complex], *, closed: bool) -> bool:
    chain = [points[-1], *points, points[0]] if closed else points
    if any(_is_sharp(*three) for three in zip(chain, chain[1:], chain[2:], strict=False)):
        return False
    whole = [(_hundredths(point.real), _hundredths(point.imag)) for point in points]
    min_square = _hundredths(_MIN_WIDTH) ** 2
    for index, (x, y) in enumerate(whole):
        # Points that are 4 or more steps apart along the shore must not come close.
        distant = whole[index + 4 : index + len(whole) - 3 if closed else None]
        if any((x - u) * (x - u) + (y - v) * (y - v) <= min_square for u, v in distant):
            return False
    return True


def _hundredths(mm: float) -> int:
    """Round to hundredths of a mm, so that no last digit of a float can tip a comparison."""
    return round(mm * 100)
