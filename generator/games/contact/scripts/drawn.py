"""Turns strokes that a person has drawn into a symbol's path of a few lines and curves.

A stroke is cut at its corners. Each part is smoothed, and becomes a line if it is nearly straight.
Otherwise it is halved until a curve fits each half.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, hypot
from typing import NamedTuple

from generator.games.contact.scripts.polylines import Line
from generator.geometry.outline import Point
from generator.limits import MAX_DRAWN_LENGTH, MAX_DRAWN_STROKES

# Lengths are in the units of the 100 x 100 box, and a stroke has one point for each.
_MARGIN = 4  # so that the line's width stays inside the box
_DOT = 3  # a shorter stroke is a dot
_REACH = 6  # how far before and after a point its direction is measured
_CORNER = 0.5  # the cosine of the least turn that is a corner: 60 degrees
_SMOOTHING = 4  # how far the points lie that are averaged
_STRAIGHT = 0.045  # a part is a line if it strays from it by less than this share of its length
_TOLERANCE = 1.5


class Stroke(NamedTuple):
    """Points from pen down to pen up. An `exact` stroke joins them with straight lines."""

    points: Sequence[Point]
    exact: bool = False


def path_of(strokes: Sequence[Stroke]) -> str:
    """Write strokes as SVG path data. Raises ValueError, with a message for users."""
    if not strokes or not all(stroke.points for stroke in strokes):
        raise ValueError("Nothing is drawn yet.")
    if len(strokes) > MAX_DRAWN_STROKES:
        raise ValueError(f"A symbol has at most {MAX_DRAWN_STROKES} strokes; take some back.")
    lines = [[(_inside(x), _inside(y)) for x, y in stroke.points] for stroke in strokes]
    if sum(map(_length, lines)) > MAX_DRAWN_LENGTH:
        raise ValueError("This is too much to copy with a marker; draw something simpler.")
    paths = (_stroke_path(line, stroke.exact) for line, stroke in zip(lines, strokes, strict=True))
    return " ".join(paths)


def _inside(value: float) -> float:
    return min(max(value, _MARGIN), 100 - _MARGIN)


def _length(line: Line) -> float:
    return sum(dist(*ends) for ends in pairwise(line))


def _stroke_path(line: Line, exact: bool) -> str:
    x, y = line[0]
    if _length(line) < _DOT:  # not every renderer draws a stroke of no length
        steps = [_step("L", (x, y + 1))]
    elif exact:
        steps = [_step("L", point) for point in line[1:]]
    else:
        points = _evenly_spaced(line)
        cuts = pairwise([0, *_corners(points), len(points) - 1])
        steps = [step for start, end in cuts for step in _part_steps(points[start : end + 1])]
    return " ".join([_step("M", line[0]), *steps])


def _step(letter: str, *points: Point) -> str:
    return letter + " ".join(str(round(_inside(value))) for point in points for value in point)


def _evenly_spaced(line: Line) -> Line:
    points, travelled = [line[0]], 0.0
    for (x0, y0), (x1, y1) in pairwise(line):
        length = hypot(x1 - x0, y1 - y0)
        while travelled + length > len(points):
            share = (len(points) - travelled) / length
            points.append((x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
        travelled += length
    return [*points, line[-1]]


def _direction(start: Point, end: Point) -> Point:
    length = dist(start, end) or 1
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _corners(points: Line) -> list[int]:
    """Find the sharpest point of each sharp turn."""
    cosines = {}
    for at in range(_REACH, len(points) - _REACH):
        x0, y0 = _direction(points[at - _REACH], points[at])
        x1, y1 = _direction(points[at], points[at + _REACH])
        cosines[at] = x0 * x1 + y0 * y1
    corners: list[int] = []
    for at in sorted(cosines, key=cosines.__getitem__):
        if cosines[at] < _CORNER and all(abs(at - other) > 1.5 * _REACH for other in corners):
            corners.append(at)
    return sorted(corners)


def _part_steps(points: Line) -> Iterator[str]:
    smooth, last = [], len(points) - 1
    for at in range(len(points)):
        reach = min(_SMOOTHING, at, last - at)
        xs, ys = zip(*points[at - reach : at + reach + 1], strict=True)
        smooth.append((sum(xs) / len(xs), sum(ys) / len(ys)))
    (x0, y0), chord = points[0], dist(points[0], points[-1])
    across, down = _direction(points[0], points[-1])
    stray = max(abs((x - x0) * down - (y - y0) * across) for x, y in smooth)
    if chord > last / 2 and stray < max(_TOLERANCE, _STRAIGHT * chord):
        yield _step("L", points[-1])
    else:
        yield from _curves(smooth, 0, last)


def _curves(points: Line, start: int, end: int) -> Iterator[str]:
    """Fit curves that leave and reach each end in the stroke's direction, so they join smoothly."""
    part = points[start : end + 1]
    third = _length(part) / 3

    def handle(at: int, reach: float) -> Point:
        x, y = _direction(points[max(at - _REACH, 0)], points[min(at + _REACH, len(points) - 1)])
        return points[at][0] + reach * x, points[at][1] + reach * y

    controls = part[0], handle(start, third), handle(end, -third), part[-1]
    samples = (_on_curve(controls, step / 8) for step in range(1, 8))
    error = max(min(dist(sample, point) for point in part) for sample in samples)
    if error < _TOLERANCE or end - start < 2 * _REACH:
        yield _step("C", *controls[1:])
    else:
        yield from _curves(points, start, middle := (start + end) // 2)
        yield from _curves(points, middle, end)


def _on_curve(controls: Sequence[Point], t: float) -> Point:
    u = 1 - t
    weights = u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t
    x, y = (sum(w * p[axis] for w, p in zip(weights, controls, strict=True)) for axis in (0, 1))
    return x, y
