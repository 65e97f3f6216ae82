"""Places the scales of the calibration sheet, and turns their readings into a correction for backs.

Each scale on the front is a slanted line. The back has one straight line behind it. Where the two
cross moves `MAGNIFICATION` mm along the scale for each mm that the back is off.
"""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.findings import UsageError, XenodeckError
from generator.geometry.outline import Point
from generator.geometry.sizes import Correction, Size
from generator.options import PrintOptions

RANGE = 5  # a scale reads this many mm to each side
MAGNIFICATION = 8
MIN_PAPER = Size(200, 200)
_FROM_EDGE = 56
_MAX_DISAGREEMENT = 0.5


class Scale(NamedTuple):
    """A scale and its centre on the front. An `upright` one measures to the right, others down."""

    name: str
    x: float
    y: float
    upright: bool


def scales(paper: Size) -> tuple[Scale, ...]:
    """Return the four scales. Raises XenodeckError if the paper is too small."""
    width, height = paper
    if min(paper) < min(MIN_PAPER):
        raise XenodeckError(
            f"the calibration sheet needs {MIN_PAPER}, and the paper is {paper}; "
            "calibrate with --paper a4, and give build the result as --back-offset"
        )
    return (
        Scale("A", width / 2, _FROM_EDGE, True),
        Scale("B", width / 2, height - _FROM_EDGE, True),
        Scale("C", _FROM_EDGE, height / 2, False),
        Scale("D", width - _FROM_EDGE, height / 2, False),
    )


def parse_reading(text: str) -> float:
    """Parse what a user has read on a scale. Raises UsageError."""
    plain = text.strip().replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"[-+]?\d*\.?\d+", plain) or abs(float(plain)) > RANGE:
        raise UsageError(f'"{text}" is not on the scale, which runs from -{RANGE} to {RANGE}')
    return float(plain)


def correction_from(readings: Sequence[float], printing: PrintOptions) -> Correction:
    """Fit a shift and a turn to four readings. Raises XenodeckError if none explains them."""
    centre_x, centre_y = printing.paper.width / 2, printing.paper.height / 2
    # A small clockwise turn moves a point by the angle times its lever, across the scale.
    levers = [
        centre_y - scale.y - reading * MAGNIFICATION
        if scale.upright
        else scale.x + reading * MAGNIFICATION - centre_x
        for scale, reading in zip(scales(printing.paper), readings, strict=True)
    ]
    spans = levers[0] - levers[1], levers[2] - levers[3]
    changes = readings[0] - readings[1], readings[2] - readings[3]
    angle = (spans[0] * changes[0] + spans[1] * changes[1]) / (spans[0] ** 2 + spans[1] ** 2)
    if (residual := math.dist(changes, [angle * s for s in spans])) > _MAX_DISAGREEMENT:
        raise XenodeckError(
            f"the readings disagree by {residual:.1f} mm; read them again from the front, "
            "and mind the minus signs"
        )
    across = (readings[0] + readings[1] - angle * (levers[0] + levers[1])) / 2
    down = (readings[2] + readings[3] - angle * (levers[2] + levers[3])) / 2
    return _inverse((across, down), angle, printing)


def _inverse(error: Point, angle: float, printing: PrintOptions) -> Correction:
    """Undo an error seen from the front, on the back's own page, which is its mirror image."""
    x, y = (-error[0], error[1]) if printing.turns_like_a_book else (error[0], -error[1])
    cos, sin = math.cos(angle), math.sin(angle)
    rotation = round(math.degrees(angle), 4)
    right, down = round(sin * y - cos * x, 3), round(-sin * x - cos * y, 3)
    return Correction(right + 0.0, down + 0.0, rotation)  # adding 0.0 turns -0.0 into 0.0
