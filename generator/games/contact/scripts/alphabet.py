"""Chooses a language's symbols: free of faults, and as unlike each other as can be found.

Many candidates are sketched. The next symbol is always the candidate that is least likely to be
taken for one already chosen, tilted to either side and either way up. If it has a fault, it is
skipped. If the candidates run out, more are sketched under looser limits.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import inf, sqrt
from operator import mul
from random import Random
from typing import NamedTuple

from generator.games.contact.scripts.bitmaps import (
    ORIENTATIONS,
    Bitmap,
    bitmap_of,
    oriented_bitmaps,
)
from generator.games.contact.scripts.compose import Sketch, ending_touches_a_line, finish, sketch
from generator.games.contact.scripts.confusion import BASE_RISK, PackedBitmap, add_risks, pack
from generator.games.contact.scripts.faults import MAX_STROKES, MIN_DIFFERENCE, faults, has_bar
from generator.games.contact.scripts.polylines import bounds, flatten, moments_of, turned
from generator.games.contact.scripts.resemblance import is_familiar_sign, letter_like
from generator.games.contact.scripts.styles.style import Handwriting, Style
from generator.games.contact.scripts.zigzags import hints_at_a_rune
from generator.games.shared.streams import shuffled
from generator.geometry.outline import Outline
from generator.geometry.path_data import parse_path

_SKETCHES_PER_SYMBOL = 2.4
_MIN_BODIES_PER_SYMBOL = 2.6  # with fewer, the style's reserve is used too
_MIN_SKETCHES = 60
_MAX_ROUNDS = 50
_ROUNDS_APART = 6  # after each so many, symbols may come half as near again to other languages'
_MIN_INK, _MAX_INK = 120, 320  # lengths of line, so that all symbols weigh about the same
_MIN_WIDTH = 46
_WANTED_DIFFERENCE, _LOOSE_DIFFERENCE = 1.3 * MIN_DIFFERENCE, 1.01 * MIN_DIFFERENCE
_ROUGH_CHORD = 36  # a coarse flattening, which is enough to rank the candidates
_TILT = 0.18  # the slope of a hurried copy
_NEARLY_LEVEL = 0.24  # a slope that a hurried hand may turn into a bar
_UPRIGHT, _UPSIDE_DOWN, _MIRRORED, _ = ORIENTATIONS


class _Candidate(NamedTuple):
    sketch: Sketch
    mirrored: bool
    shape: Bitmap
    fragility: float  # how much a slip of the pen matters


class _Alphabet:
    """The symbols that have been chosen so far."""

    def __init__(self, kept: Sequence[str], foreign: Sequence[Bitmap]) -> None:
        self.paths: list[str] = []
        self.copies: list[PackedBitmap] = []  # each symbol tilted both ways, and upside down
        self.min_difference = _WANTED_DIFFERENCE
        self.min_foreign_difference = _LOOSE_DIFFERENCE
        self._bitmaps: list[Bitmap] = []
        self._foreign = foreign
        for outline in map(parse_path, kept):
            self._avoid(outline, oriented_bitmaps(flatten(outline)))

    def add_if_valid(self, candidate: _Candidate, writing: Handwriting) -> None:
        """Finish a candidate and test the very numbers that are printed, as `check` would."""
        if self._has_look_alike(candidate.shape):  # a first test, on the rough sketch
            return
        sketched = candidate.sketch
        outline = finish(sketched.outline, candidate.mirrored)
        lines = flatten(outline)
        if bounds(lines).width < _MIN_WIDTH or hints_at_a_rune(lines):
            return
        if ending_touches_a_line(sketched, writing, lines):
            return
        upright, upside_down, *mirrored = oriented_bitmaps(lines)
        if _is_near(upright, self._foreign, self.min_foreign_difference):
            return
        if self._has_look_alike(upright) or any(faults(lines, upright)):
            return
        if letter_like(upside_down) or is_familiar_sign(lines, upright):
            return
        self.paths.append(" ".join(step + " ".join(map(str, xy)) for step, xy in outline))
        self._avoid(outline, (upright, upside_down, *mirrored))

    def _avoid(self, outline: Outline, bitmaps: Iterable[Bitmap]) -> None:
        """Make all later symbols differ from this one."""
        self._bitmaps += bitmaps
        rough = flatten(outline, _ROUGH_CHORD)
        ink = moments_of(rough)
        for slope in (-_TILT, _TILT):
            centre = ink._replace(x=ink.x - slope * ink.y, y=ink.y + slope * ink.x)  # tilted too
            copies = oriented_bitmaps(turned(rough, 1, slope), (_UPRIGHT, _UPSIDE_DOWN), centre)
            self.copies += [pack(copy, swapped=True) for copy in copies]

    def _has_look_alike(self, shape: Bitmap) -> bool:
        return _is_near(shape, self._bitmaps, self.min_difference)


def _is_near(shape: Bitmap, others: Iterable[Bitmap], min_difference: float) -> bool:
    ink, blank, weight = shape
    for other_ink, other_blank, other_weight in others:
        # This is `bitmaps.difference`, written out so that it can stop half way.
        slack = min_difference * (weight + other_weight) - (ink & other_blank).bit_count()
        if slack > 0 and (other_ink & blank).bit_count() < slack:
            return True
    return False


def bitmaps_of(paths: Iterable[str]) -> list[Bitmap]:
    """Make the bitmap of each symbol as it stands."""
    return [bitmap_of(flatten(parse_path(path))) for path in paths]


def draw_alphabet(
    style: Style,
    writing: Handwriting,
    size: int,
    rng: Random,
    kept: Sequence[str] = (),
    foreign: Sequence[Bitmap] = (),
) -> list[str]:
    """Return path data for `size` symbols, in random order.

    They join the `kept` symbols of their language. They are unlike the `foreign` ones, of other
    languages, for as long as the style has other shapes.
    """
    alphabet = _Alphabet(kept, foreign)
    wanted = max(int(size * _SKETCHES_PER_SYMBOL), _MIN_SKETCHES)
    has_few_bodies = len(style.bodies(with_reserve=False)) < size * _MIN_BODIES_PER_SYMBOL
    for attempt in range(_MAX_ROUNDS):
        bodies = style.bodies(with_reserve=has_few_bodies or attempt > 0)
        sketches = islice(_candidates(bodies, writing, rng), wanted)
        _take_best([candidate for ways in sketches for candidate in ways], writing, size, alphabet)
        if len(alphabet.paths) == size:
            return shuffled(alphabet.paths, rng)
        # A large vocabulary can run out of shapes. Varying the number of endings makes more.
        alphabet.min_difference = _LOOSE_DIFFERENCE
        if attempt % _ROUNDS_APART == _ROUNDS_APART - 1:
            alphabet.min_foreign_difference /= 2
        fewest, most = min(writing.min_endings, 1), max(writing.max_endings, 2)
        writing = writing._replace(min_endings=fewest, max_endings=most)
    raise ValueError(f"the {style.name} style has no {size} symbols that differ enough")


def _candidates(
    bodies: Iterable[tuple[str, bool]], writing: Handwriting, rng: Random
) -> Iterator[list[_Candidate]]:
    """Yield, for each usable sketch, itself and, if the handwriting allows, its mirror image."""
    ways = (_UPRIGHT,) if writing.facing or writing.slant else (_UPRIGHT, _MIRRORED)
    for body, sideways in shuffled(bodies, rng):
        sketched = sketch(body, sideways, writing, rng)
        lines = flatten(sketched.outline, _ROUGH_CHORD)
        box = bounds(lines)
        if len(lines) > MAX_STROKES:
            continue
        if has_bar(lines, box.y, _NEARLY_LEVEL) or has_bar(lines, box.bottom, _NEARLY_LEVEL):
            continue
        ink = moments_of(lines)
        if _MIN_INK <= ink.length <= _MAX_INK:
            # A slip matters less with much ink, wide apart, in few strokes.
            fragility = sqrt(1 + len(lines)) / (ink.spread * ink.length)
            yield [
                _Candidate(sketched, way == _MIRRORED, shape, fragility)
                for way, shape in zip(ways, oriented_bitmaps(lines, ways, ink), strict=True)
            ]


def _take_best(
    candidates: list[_Candidate], writing: Handwriting, size: int, alphabet: _Alphabet
) -> None:
    """Add candidates in order of their fragility times their risk of being taken for a symbol."""
    packed = [pack(candidate.shape) for candidate in candidates]
    risks = [BASE_RISK] * len(candidates)
    fragilities = [candidate.fragility for candidate in candidates]
    tried: set[Sketch] = set()
    compared = 0
    for _ in candidates:
        if len(alphabet.paths) == size:
            return
        for copy in alphabet.copies[compared:]:
            add_risks(risks, packed, copy)
        compared = len(alphabet.copies)
        costs = list(map(mul, risks, fragilities))
        best = costs.index(min(costs))
        fragilities[best] = inf  # each gets one try
        if candidates[best].sketch not in tried:  # its mirror image would fare no better
            tried.add(candidates[best].sketch)
            alphabet.add_if_valid(candidates[best], writing)
