"""Polylines -> the letter, hate symbol or other known sign that they resemble, if any."""

from functools import cache
from itertools import combinations

from generator.games.contact.scripts.lines import Line, bounds, flatten, is_dot, mirrored, turned
from generator.games.contact.scripts.notation import expand, read, trace
from generator.games.contact.scripts.signs import HATE_SIGNS, LETTERS, LOADED_SIGNS
from generator.games.contact.scripts.silhouette import Silhouette, silhouette, views

# Shares of unmatched ink. A slight likeness to a hate symbol is already too much.
_LIKE_A_LETTER = 0.08
_LIKE_A_LOADED_SIGN = 0.08
_LIKE_A_HATE_SIGN = 0.10
_SIGN_SIZE = 10
# Directions, as x and y, about 15 degrees apart: a hooked cross is one at any angle.
_TILTS = ((4, 1), (7, 4), (1, 1), (4, 7), (1, 4))
_Gallery = dict[Silhouette, str]


def letter_like(shape: Silhouette) -> str | None:
    return _closest(shape, _letters(), _LIKE_A_LETTER)


def hate_sign_like(shape: Silhouette) -> str | None:
    return _closest(shape, _hate_signs(), _LIKE_A_HATE_SIGN)


def is_loaded(lines: list[Line], shape: Silhouette) -> bool:
    return _is_face(lines) or _closest(shape, _loaded_signs(), _LIKE_A_LOADED_SIGN) is not None


def _closest(shape: Silhouette, gallery: _Gallery, within: float) -> str | None:
    ink, blank, weight = shape
    found = None
    for (sign_ink, sign_blank, sign_weight), name in gallery.items():
        # silhouette.difference in two halves, of which the first nearly always settles it.
        unmatched, allowed = (ink & sign_blank).bit_count(), within * (weight + sign_weight)
        if unmatched < allowed:
            unmatched += (sign_ink & blank).bit_count()
            if unmatched < allowed:
                found, within = name, unmatched / (weight + sign_weight)
    return found


def _is_face(lines: list[Line]) -> bool:
    """Two dots side by side, and a stroke that lies evenly across the line between them."""
    dots = [line[0] for line in lines if is_dot(line)]
    if len(dots) != 2:
        return False
    for (x0, y0), (x1, y1) in combinations(dots, 2):
        for line in lines:
            box = bounds([line])
            if abs(y1 - y0) < 10 and abs(x0 + x1 - box.x - box.right) < 20 < box.width:
                return True
            if abs(x1 - x0) < 10 and abs(y0 + y1 - box.y - box.bottom) < 20 < box.height:
                return True
    return False


def _drawings(family: str) -> list[list[Line]]:
    return [
        flatten(
            trace([[(x * _SIGN_SIZE, y * _SIGN_SIZE, r) for x, y, r in s.knots] for s in shape])
        )
        for shape in map(read, expand(family))
    ]


def _every_way(lines: list[Line]) -> list[Silhouette]:
    return [*views(lines), *views(turned(lines, 0, 1))]


@cache
def _letters() -> _Gallery:
    return {silhouette(d): name for name, family in LETTERS.items() for d in _drawings(family)}


@cache
def _hate_signs() -> _Gallery:
    gallery: _Gallery = {}
    for name, family in HATE_SIGNS.items():
        for lines in _drawings(family):
            gallery |= dict.fromkeys(_every_way(lines), name)
            if name == "hooked cross":
                for tilted in (turned(lines, x, y) for x, y in _TILTS):
                    gallery[silhouette(tilted)] = gallery[silhouette(mirrored(tilted))] = name
    return gallery


@cache
def _loaded_signs() -> _Gallery:
    drawings = [lines for family in LOADED_SIGNS for lines in _drawings(family)]
    return {shape: "loaded" for lines in drawings for shape in _every_way(lines)}
