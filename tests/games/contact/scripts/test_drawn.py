import math
from itertools import pairwise
from random import Random

import pytest

from generator.games.contact.scripts.drawn import Stroke, path_of
from generator.geometry.path_data import parse_path


def along(*corners, count=30):
    pairs = pairwise(corners)
    steps = [step / count for step in range(count + 1)]
    return [(x + t * (u - x), y + t * (v - y)) for (x, y), (u, v) in pairs for t in steps]


def arc(radius, turns, growth=0):
    angles = (step / 20 for step in range(round(turns * 126)))
    polar = ((radius + growth * angle, angle) for angle in angles)
    return [(50 + r * math.cos(angle), 50 + r * math.sin(angle)) for r, angle in polar]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("meant", "letters", "most"),
    [
        (along((10, 90), (85, 15)), "L", 1),
        (along((10, 10), (90, 30), (20, 60), (60, 90)), "L", 3),
        (arc(35, 1), "C", 6),
        (arc(8, 1.5, growth=3.5), "C", 10),
    ],
)
def test_a_shaky_stroke_becomes_a_few_steps_near_what_was_meant(meant, letters, most, seed):
    shake = Random(seed).uniform
    outline = parse_path(
        path_of([Stroke([(x + shake(-1, 1), y + shake(-1, 1)) for x, y in meant])])
    )
    assert set(outline.steps[1:]) == set(letters) and len(outline.steps) - 1 <= most
    (line,) = outline.polylines()
    drawn = along(*line, count=600 // len(line))
    assert max(min(math.dist(point, other) for other in drawn) for point in meant) < 3.25


def test_a_stroke_that_leaves_the_box_is_held_inside():
    assert (
        path_of([Stroke([(50, 50), (50, 400)]), Stroke([(-9, 1e30)])])
        == "M50 50 L50 96 M4 96 L4 96"
    )
