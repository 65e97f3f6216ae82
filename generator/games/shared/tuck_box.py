"""Works out the net of a tuck box, and composes the box for a deck of cards.

From the left, the net has a side, the front, a side, the back and a glue tab. Both lids hang on
the back.
"""

from collections.abc import Sequence
from typing import Any

from generator.findings import XenodeckError
from generator.games.shared.face_pictures import FacePicture
from generator.games.tools import Tools
from generator.geometry.sizes import Size
from generator.imposition.pieces import Piece
from generator.limits import MAX_PIECE_SIZE

SLACK = 1.5  # between the cards and the box, in each direction
_MIN_DEPTH = 8
_BORDER, _TUCK = 3, 14
_SAMPLES = 3


def box_values(card: Size, count: int, stock: float) -> dict[str, Any]:
    """Return `inside` and `net` for the layout of a box that holds `count` cards."""
    inside, depth = card.grown(SLACK), max(_MIN_DEPTH, count * stock + SLACK)
    net = _net(*inside, depth)
    if max(net["width"], net["height"]) > MAX_PIECE_SIZE:
        raise XenodeckError(
            f"{count:,} cards of {stock:g} mm make a stack of {count * stock:,.0f} mm, which no "
            'tuck box can hold; leave "box" out of --only'
        )
    return {"inside": {**inside._asdict(), "depth": depth}, "net": net}


def _net(wide: float, high: float, deep: float) -> dict[str, Any]:
    """The size of the flat box, the boxes of its panels, its outline and its folds."""
    x0 = _BORDER
    x1, x2, x3, x4 = x0 + deep, x0 + deep + wide, x0 + 2 * deep + wide, x0 + 2 * (deep + wide)
    x5, middle = x4 + min(9, deep - 1), x1 + wide / 2
    y0 = _BORDER + _TUCK
    y1, y2, y3 = y0 + deep, y0 + deep + high, y0 + 2 * deep + high
    top, foot, flap = y0 - _TUCK, y3 + _TUCK, min(deep, _TUCK, wide / 3)
    outline = (
        *(x0, y1, x0 + 2, y1 - flap, x1 - 2, y1 - flap, x1, y1),  # a dust flap
        *(
            middle - 8,
            y1,
            middle - 4,
            y1 + 5,
            middle + 4,
            y1 + 5,
            middle + 8,
            y1,
        ),  # the thumb notch
        *(x2, y1, x2 + 2, y1 - flap, x3 - 3, y1 - flap, x3, y1),  # a dust flap
        *(x3, y0, x3 + 1, top + 5, x3 + 6, top, x4 - 6, top, x4 - 1, top + 5, x4, y0),  # a lid
        *(x4, y1, x5, y1 + 4, x5, y2 - 4, x4, y2),  # the glue tab
        *(x4, y3, x4 - 1, foot - 5, x4 - 6, foot, x3 + 6, foot, x3 + 1, foot - 5, x3, y3),  # a lid
        *(x3, y2, x3 - 3, y2 + flap, x2 + 2, y2 + flap, x2, y2),  # a dust flap
        *(x1, y2, x1 - 2, y2 + flap, x0 + 2, y2 + flap, x0, y2),  # a dust flap
    )
    folds = (
        *((x, y1, x, y2) for x in (x1, x2, x3, x4)),
        *((left, y, right, y) for left, right in ((x0, x1), (x2, x4)) for y in (y1, y2)),
        *((x3, y, x4, y) for y in (y0, y3)),
    )
    return {
        "width": x4 + 9 + _BORDER,
        "height": foot + _BORDER,
        "outline": outline,
        "edge": (*outline, *outline[:2]),  # the same, as a line that ends where it starts
        "folds": folds,
        # The colour runs a little past the cuts, and onto the flaps.
        "grounds": (
            (x0 - 2, y1 - 2, x4 - x0 + 2, high + 4),
            (x3 - 2, y0 - 3, wide + 4, y3 - y0 + 6),
        ),
        "front": (x1, y1, wide, high),
        "back": (x3, y1, wide, high),
        "sides": ((x0, y1, deep, high), (x2, y1, deep, high)),
        "lids": ((x3, y0, wide, deep), (x3, y2, wide, deep)),
        "tab": (x4 + 1, y1 + 6, x5 - x4 - 2, high - 12),
        "waste": (x0, y2 + flap + 2, x3 - x0 - 5, foot - y2 - flap - 2),
    }


def compose_box(cards: Sequence[Piece], stock: float, tools: Tools, others: int = 0) -> list[Piece]:
    """Draw an upright box for the largest of the cards, with room for some `others` as well."""
    if not cards:
        return []
    card = Size(max(min(piece.size) for piece in cards), max(max(piece.size) for piece in cards))
    fronts = list({id(piece.front): piece.front for piece in cards}.values())
    shown = min(_SAMPLES, len(fronts))
    deck = {
        "count": len(cards),
        "is_landscape": all(piece.size.width > piece.size.height for piece in cards),
        "fronts": tuple(FacePicture(fronts[n * len(fronts) // shown]) for n in range(shown)),
        "back": FacePicture(cards[0].face("back")),
    }
    values = {**box_values(card, len(cards) + others, stock), "deck": deck, "number": 1}
    return [Piece("box-01", "box", tools.composer.face("box", "box", "box-01", values))]
