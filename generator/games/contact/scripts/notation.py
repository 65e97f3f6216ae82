"""The shorthand in which styles and forbidden signs are drawn -> strokes of knots -> outlines.

    04          the point x = 0, y = 4, with y running down; written in full, -1.5,4
    ~80         a corner that the pen rounds; between two of these it passes half way
    *00  88*    an end that may take an ending
    /           lifts the pen; a stroke of one point is a dot
    {a|b|}      either a, b or nothing: one line stands for a family of shapes

So "*08 ~00 ~80 88*" is an arch with two free feet.
"""

from functools import cache
from typing import NamedTuple

from generator.outline import Outline

ROUND = 0.5523  # the fullness that rounds a square corner into a quarter circle


class Knot(NamedTuple):
    x: float
    y: float
    rounded: bool


class Stroke(NamedTuple):
    knots: tuple[Knot, ...]
    free_start: bool
    free_end: bool


def expand(family: str) -> list[str]:
    before, brace, rest = family.partition("{")
    if not brace:
        return [family]
    choices, _, after = rest.partition("}")
    return [before + choice + tail for choice in choices.split("|") for tail in expand(after)]


def read(shape: str) -> list[Stroke]:
    return [_read_stroke(stroke.strip()) for stroke in shape.split("/")]


@cache
def _read_stroke(text: str) -> Stroke:
    knots: list[Knot] = []
    for token in text.strip("*").split():
        digits = token.lstrip("~")
        x, y = map(float, digits.split(",") if "," in digits else digits)
        rounded = token[0] == "~"
        if rounded and knots[-1].rounded:
            knots.append(Knot((knots[-1].x + x) / 2, (knots[-1].y + y) / 2, False))
        knots.append(Knot(x, y, rounded))
    return Stroke(tuple(knots), text[0] == "*", text[-1] == "*")


def trace(strokes: list[list[tuple[float, float, bool]]], fullness: float = ROUND) -> Outline:
    """`fullness` is how far curves swell toward their corners: 0 cuts straight across."""
    steps = ""
    numbers: list[float] = []
    for knots in strokes:
        x0, y0, _ = knots[0]
        steps += "M"
        numbers += (x0, y0)
        if len(knots) == 1:
            steps += "L"
            numbers += (x0, y0)
        corner = None
        for x, y, rounded in knots[1:]:
            if rounded:
                corner = x, y
                continue
            if corner and fullness:
                cx, cy = corner
                steps += "C"
                numbers += (x0 + (cx - x0) * fullness, y0 + (cy - y0) * fullness)
                numbers += (x + (cx - x) * fullness, y + (cy - y) * fullness, x, y)
            else:
                steps += "L"
                numbers += (x, y)
            x0, y0, corner = x, y, None
    return Outline(steps, tuple(numbers))
