"""Scenery, checked from its path data by geometry that shares nothing with the generator's."""

import hashlib
from itertools import combinations, product

import numpy as np
import pytest

from generator.games.hellas.tiles.landscape import scenery
from generator.games.hellas.tiles.tile import Tile
from generator.geometry.path_data import parse_path

MIDDLE = 56 / 3**0.5 + 28j
OUTWARD = -1j * np.exp(1j * np.pi / 3 * np.arange(6))
CORNERS = MIDDLE + OUTWARD * np.exp(-1j * np.pi / 6) * 56 / 3**0.5
PATTERNS = ["".join(edges) for edges in product("LW", repeat=6) if edges.count("L") <= 4]


def lines(path):
    return [np.array(line) @ (1, 1j) for line in parse_path(path).polylines(6)]


def is_inside(point, outline):
    return abs(np.angle((outline[1:] - point) / (outline[:-1] - point)).sum()) > np.pi


def beyond_square(offset, half):
    return np.hypot(*(np.maximum(abs(part) - half, 0) for part in (offset.real, offset.imag)))


def things(view):
    """Centre, half the side of a square, radius of a disc, and whether it belongs on land."""
    kinds = [
        ([view.city], 6.5, 0, True),
        ([view.temple], 5, 0, True),
        (view.greeks, 5, 0, True),
        (view.ships, 5, 0, False),
        (view.trees, 2, 0, True),
        (view.waves, 2, 0, False),
    ]
    return [(complex(*point), *rest) for points, *rest in kinds for point in points if point]


def check_spots(tile, view):
    assert view.city and len(view.greeks) == len(view.ships) == 3
    assert (view.temple is not None) == tile.temple
    (land,) = lines(view.land)
    coast = np.concatenate(lines(view.coast))
    for centre, half, radius, on_land in things(view):
        assert is_inside(centre, land) == on_land
        assert beyond_square(coast - centre, half).min() > radius + 0.3
        reach = radius + half * (abs(OUTWARD.real) + abs(OUTWARD.imag))
        assert (((centre - MIDDLE) / OUTWARD).real + reach).max() <= 26.5
    for one, other in combinations(things(view), 2):
        assert beyond_square(one[0] - other[0], one[1] + other[1]) > one[2] + other[2]


def check_edges(tile, view):
    (land,) = lines(view.land)
    for edge, share in product(range(6), (0.02, 0.25, 0.5, 0.75, 0.98)):
        point = CORNERS[edge] + (CORNERS[(edge + 1) % 6] - CORNERS[edge]) * share
        for out in (0, 5.9):
            assert is_inside(point + OUTWARD[edge] * out, land) == (tile.edges[edge] == "L")
    a, b = land[:-1, None], np.diff(land)[:, None]
    straddles = ((a.T - a) * b.conj()).imag * ((a.T + b.T - a) * b.conj()).imag < -1e-9
    assert not (straddles & straddles.T).any(), "the outline crosses itself"


def check_shores(tile, view):
    shores = lines(view.coast)
    assert len(shores) == max(1, (tile.edges + tile.edges[0]).count("LW"))
    for shore in shores:
        legs = np.diff(shore)
        legs = legs[legs != 0]  # an island closes on the point where it already is
        assert abs(np.angle(legs[1:] / legs[:-1])).max() < np.radians(25)
        for bleed, corner, first in (shore[:3], shore[:-4:-1]) if "L" in tile.edges else ():
            index = abs(CORNERS - corner).argmin()
            edge = index if tile.edges[index] == "L" else index - 1
            assert abs(corner - CORNERS[index]) < 0.01
            assert abs(bleed - corner - 6 * OUTWARD[edge]) < 0.02
            assert abs(np.angle((corner - first) / OUTWARD[edge])) < np.radians(2)


@pytest.mark.parametrize("edges", PATTERNS)
def test_every_pattern_has_a_clean_coast_and_room_for_everything(edges):
    for temple in (False, True):
        tile = Tile("a", edges, temple)
        view = scenery(tile)
        check_spots(tile, view)
        check_edges(tile, view)
        check_shores(tile, view)


def test_the_dolphin_has_only_waves_and_a_free_middle():
    view = scenery(Tile("dolphin", "WWWWWW", dolphin=True))
    assert view.land == view.coast == ""
    assert len(things(view)) == len(view.waves) > 3
    assert all(beyond_square(centre - MIDDLE, 2) > 16 for centre, *_ in things(view))


@pytest.mark.parametrize(
    ("tile", "reason"),
    [
        (Tile("a", "LLLLLW"), "5 edges"),
        (Tile("a", "LLLLLL"), "6 edges"),
        (Tile("a", "LWWWWW", dolphin=True), "all water"),
        (Tile("a", "WWWWWW", temple=True, dolphin=True), "no temple"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_a_reason(tile, reason):
    with pytest.raises(ValueError, match=reason):
        scenery(tile)


def test_coasts_differ_by_id():
    assert len({scenery(Tile(name, "LLWWWW")).coast for name in "abcdef"}) == 6


def test_scenery_is_the_same_on_every_python():
    """A reprinted tile should look like the one it replaces."""
    views = [scenery(Tile("a", edges, temple=True)) for edges in PATTERNS[::8]]
    assert hashlib.sha256(repr(views).encode()).hexdigest()[:12] == "45561cdd092d"
