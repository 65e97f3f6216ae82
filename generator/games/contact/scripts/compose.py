"""A body and a scribe's hand -> one symbol, centred in the 100 box."""

from math import sqrt
from random import Random
from typing import NamedTuple

from generator.games.contact.scripts.lines import bounds, flatten
from generator.games.contact.scripts.notation import ROUND, Stroke, read, trace
from generator.outline import Outline

HEIGHT = 78
_GRID = 8  # bodies are drawn on the points 0 to 8
_MOST_STRETCH = 1.25  # of a body that does not fill its grid
_Knot = tuple[float, float, bool]
_Knots = list[_Knot]


class Hand(NamedTuple):
    """What all symbols of a language share, and sets it apart from others of its style.

    An ending is drawn in the 100 box's units as if the pen arrived at 0,0 heading right, on a
    stroke that bends downward. Strokes after its first are drawn apart.
    """

    endings: tuple[str, ...]
    fewest_endings: int = 1
    most_endings: int = 2
    width: float = 72
    slant: float = 0
    fullness: float = ROUND
    corner: float = 0  # the radius to which sharp corners are rounded
    facing: tuple[int, int] | None = None  # signs for x and y; without them each body flips freely


class _Tip(NamedTuple):
    stroke: int
    at_start: bool
    ending: list[Stroke]
    side: int


def sketch(body: str, sideways: bool, hand: Hand, random: Random) -> Outline:
    """The body, flipped at random, with endings on some of its free ends; about the right size."""
    strokes = read(body)
    x_sign, y_sign = hand.facing or (_sign(random), _sign(random))
    x_unit, y_unit = x_sign * hand.width / _GRID, y_sign * HEIGHT / _GRID
    if sideways:
        drawn = [[(y * x_unit, x * y_unit, r) for x, y, r in s.knots] for s in strokes]
    else:
        drawn = [[(x * x_unit, y * y_unit, r) for x, y, r in s.knots] for s in strokes]
    tips = _choose_tips(strokes, drawn, hand, random)
    drawn = _leave_room(drawn, tips, hand)
    for tip in tips:
        knots = drawn[tip.stroke]
        joined, *apart = _place_ending(tip, knots)
        if tip.at_start:
            knots[:1] = joined[::-1]
        else:
            knots[-1:] = joined
        drawn += apart
    return trace(_round_corners(drawn, hand.corner) if hand.corner else drawn, hand.fullness)


def _sign(random: Random) -> int:
    return 1 if random.random() < 0.5 else -1


def _choose_tips(
    strokes: list[Stroke], drawn: list[_Knots], hand: Hand, random: Random
) -> list[_Tip]:
    free = [(index, True) for index, stroke in enumerate(strokes) if stroke.free_start]
    free += [(index, False) for index, stroke in enumerate(strokes) if stroke.free_end]
    choices = hand.most_endings - hand.fewest_endings + 1
    wanted = hand.fewest_endings + int(random.random() * choices)
    tips: list[_Tip] = []
    while free and len(tips) < wanted:
        index, at_start = free.pop(int(random.random() * len(free)))
        ending = read(hand.endings[int(random.random() * len(hand.endings))])
        inward = drawn[index] if at_start else drawn[index][::-1]
        side = _sign(random)
        if inward[1][2]:
            (x0, y0, _), (x1, y1, _), (x2, y2, _) = inward[:3]
            side = 1 if (x1 - x2) * (y0 - y1) > (y1 - y2) * (x0 - x1) else -1
        tips.append(_Tip(index, at_start, ending, side))
    return tips


def _place_ending(tip: _Tip, knots: _Knots) -> list[_Knots]:
    (x0, y0, _), (x1, y1, _) = knots[:2] if tip.at_start else knots[:-3:-1]
    reach = sqrt((x0 - x1) * (x0 - x1) + (y0 - y1) * (y0 - y1))
    cos, sin = (x0 - x1) / reach, (y0 - y1) / reach
    side_x, side_y = -sin * tip.side, cos * tip.side
    return [
        [(x0 + u * cos + v * side_x, y0 + u * sin + v * side_y, r) for u, v, r in stroke.knots]
        for stroke in tip.ending
    ]


def _leave_room(drawn: list[_Knots], tips: list[_Tip], hand: Hand) -> list[_Knots]:
    """Fit the body to what the endings leave of the box, so that they all keep one size."""
    xs = [x for knots in drawn for x, _, rounded in knots if not rounded]
    ys = [y for knots in drawn for _, y, rounded in knots if not rounded]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    for tip in tips:
        for knots in _place_ending(tip, drawn[tip.stroke]):
            xs += [x for x, _, rounded in knots if not rounded]
            ys += [y for _, y, rounded in knots if not rounded]
    x_scale = min(1 + (hand.width - max(xs) + min(xs)) / max(width, 1), _MOST_STRETCH)
    y_scale = min(1 + (HEIGHT - max(ys) + min(ys)) / max(height, 1), _MOST_STRETCH)
    lean = hand.slant * y_scale
    return [[(x * x_scale - y * lean, y * y_scale, r) for x, y, r in knots] for knots in drawn]


def _round_corners(drawn: list[_Knots], radius: float) -> list[_Knots]:
    """Corners at which strokes meet stay sharp, or the strokes would come apart."""
    every_knot = [knot for knots in drawn for knot in knots]
    softened = []
    for knots in drawn:
        stroke = knots[:1]
        for before, knot, after in zip(knots, knots[1:], knots[2:], strict=False):
            if every_knot.count(knot) > 1:
                stroke.append(knot)
            else:
                corner = knot[0], knot[1], True
                stroke += _toward(knot, before, radius), corner, _toward(knot, after, radius)
        softened.append([*stroke, knots[-1]])
    return softened


def _toward(start: _Knot, end: _Knot, reach: float) -> _Knot:
    across, down = end[0] - start[0], end[1] - start[1]
    share = min(reach / sqrt(across * across + down * down), 0.45)
    return start[0] + across * share, start[1] + down * share, False


def finish(outline: Outline, hand: Hand) -> Outline:
    """Exactly as high as its fellows, centred, and on whole numbers."""
    box = bounds(flatten(outline))
    y_scale = HEIGHT / box.height
    x_scale = min(y_scale, min(hand.width + 6, 82) / box.width)
    x_shift = 50 - (box.x + box.width / 2) * x_scale
    y_shift = 50 - (box.y + box.height / 2) * y_scale
    numbers: list[float] = []
    for step, points in outline.transformed((x_scale, 0, 0, y_scale, x_shift, y_shift)):
        whole: list[float] = [round(number) for number in points]
        if step == "L" and whole == numbers[-2:]:
            whole[1] += 1  # a dot: not every renderer draws a stroke of no length
        numbers += whole
    return Outline(outline.steps, tuple(numbers))


def path_data(outline: Outline) -> str:
    return " ".join(step + " ".join(map(str, numbers)) for step, numbers in outline)
