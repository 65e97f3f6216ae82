"""Tokens fit their spots, as measured in the written files."""

import re
from itertools import combinations

import numpy as np
import pytest
from support import manifest, near, svg_pixels

import generator

SEA, SHALLOWS, LAND = (61, 156, 196), (134, 205, 224), (181, 196, 107)
PER_MM = 3


def spots_of(svg):
    """Left, top, right and bottom of each dotted outline."""
    for path in re.findall(r'<path d="([^"]*)"[^>]*dasharray', svg.read_text(encoding="utf-8")):
        corners = np.array(re.findall(r"[\d.]+", path), float).reshape(-1, 2)
        yield (*corners.min(axis=0), *corners.max(axis=0))


@pytest.mark.parametrize("seed", range(3))
def test_each_token_fits_a_spot_that_lies_free_on_land_or_water(tmp_path, seed):
    options = {"only": "tiles,tokens", "layout": "cards", "bleed": 0, "formats": "svg"}
    generator.build("hellas", tmp_path, seed=seed, **options)
    placed = manifest(tmp_path)["placements"]
    (token,) = {(p["width"], p["height"]) for p in placed if p["component"] == "tokens"}
    for number in range(2, 25):
        svg = tmp_path / f"svg/tiles-{number:02}-front.svg"
        spots, pixels = list(spots_of(svg)), svg_pixels(svg, PER_MM)
        assert len(spots) == 6
        for index, (left, top, right, bottom) in enumerate(spots):
            assert (right - left, bottom - top) == pytest.approx(token)
            x0, y0, x1, y1 = (round(mm * PER_MM) for mm in (left, top, right, bottom))
            inside = pixels[y0 + 1 : y1 - 1, x0 + 1 : x1 - 1]
            is_water = near(inside, SEA) | near(inside, SHALLOWS)
            assert (near(inside, LAND) if index < 3 else is_water).all(), (svg.name, index)
        for a, b in combinations(spots, 2):
            assert max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) > 0.4, svg.name
