"""A style and a hand -> symbols that are free of faults and as unlike each other as can be found.

Many candidates are sketched. The next symbol is always the one that differs most from its
nearest among those already taken, upside down and mirrored too.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from itertools import islice
from random import Random
from typing import NamedTuple

from generator.games.contact.scripts.compose import (
    Hand,
    Sketch,
    finish,
    intended_topology,
    path_data,
    sketch,
)
from generator.games.contact.scripts.faults import MOST_STROKES, NEAR_TWINS, faults, has_bar
from generator.games.contact.scripts.lines import bounds, flatten, weigh
from generator.games.contact.scripts.marker import topology
from generator.games.contact.scripts.resemblance import is_loaded, letter_like
from generator.games.contact.scripts.silhouette import VIEWS, Silhouette, silhouette, views
from generator.games.contact.scripts.styles.style import Style, poses

_CANDIDATES_PER_SYMBOL = 4
_FEWEST_CANDIDATES = 60
_MOST_ROUNDS = 50
_LEAST_INK, _MOST_INK = 120, 320  # lengths of line, so that all symbols weigh about the same
_NARROWEST = 46
_MIRROR_ALLOWANCE = 0.15  # players turn symbols round far more often than they mirror them


class _Candidate(NamedTuple):
    sketch: Sketch
    shape: Silhouette
    sturdiness: float


class _Alphabet:
    def __init__(self) -> None:
        self.paths: list[str] = []
        self._views: list[tuple[int, int, int, float]] = []

    def room(self, shape: Silhouette, since: int = 0) -> float:
        """How far the shape is from its nearest after the first `since`; 0 for a near twin."""
        ink, blank, weight = shape
        nearest = 1.0
        for other_ink, other_blank, other_weight, allowance in self._views[len(VIEWS) * since :]:
            # silhouette.difference, spelled out because most of the time is spent here.
            unmatched = (ink & other_blank).bit_count() + (other_ink & blank).bit_count()
            apart = unmatched / (weight + other_weight)
            if apart < nearest:
                if apart < NEAR_TWINS:
                    return 0
                nearest = min(nearest, apart + allowance)
        return nearest

    def add_if_fit(self, sketched: Sketch, hand: Hand) -> None:
        """This judges the very numbers that are printed, so `check` cannot disagree."""
        outline = finish(sketched.outline)
        lines = flatten(outline)
        if sketched.endings and topology(lines) != intended_topology(sketched, hand):
            return
        if bounds(lines).width < _NARROWEST or any(faults(lines)):
            return
        seen = upright, upside_down, *_ = views(lines)
        if letter_like(upside_down) or is_loaded(lines, upright) or not self.room(upright):
            return
        self.paths.append(path_data(outline))
        for view, (x_sign, y_sign) in zip(seen, VIEWS, strict=True):
            self._views.append((*view, 0 if x_sign == y_sign else _MIRROR_ALLOWANCE))


def draw_alphabet(style: Style, hand: Hand, size: int, random: Random) -> list[str]:
    """Path data for `size` symbols, in random order."""
    alphabet = _Alphabet()
    wanted = max(size * _CANDIDATES_PER_SYMBOL, _FEWEST_CANDIDATES)
    for _ in range(_MOST_ROUNDS):
        _take_best(list(islice(_candidates(style, hand, random), wanted)), hand, size, alphabet)
        if len(alphabet.paths) == size:
            return sorted(alphabet.paths, key=lambda _: random.random())
        # A large vocabulary can use a hand up. Varying the number of endings makes more shapes.
        fewest, most = min(hand.fewest_endings, 1), max(hand.most_endings, 2)
        hand = hand._replace(fewest_endings=fewest, most_endings=most)
    raise ValueError(f"the {style.name} style has no {size} symbols that differ enough")


def _candidates(style: Style, hand: Hand, random: Random) -> Iterator[_Candidate]:
    # Of Random's methods, only random() is promised to stay the same in new Python versions.
    for body, sideways in sorted(poses(style), key=lambda _: random.random()):
        sketched = sketch(body, sideways, hand, random)
        lines = flatten(sketched.outline)
        box = bounds(lines)
        if len(lines) > MOST_STROKES or has_bar(lines, box.y) or has_bar(lines, box.bottom):
            continue
        ink = weigh(lines)
        if _LEAST_INK <= ink.length <= _MOST_INK:
            # A slip of the pen matters less where the ink lies wide apart and in few strokes.
            yield _Candidate(sketched, silhouette(lines, ink), ink.spread / (8 + len(lines)))


def _take_best(candidates: list[_Candidate], hand: Hand, size: int, alphabet: _Alphabet) -> None:
    """A candidate's merit is its room times its sturdiness."""
    queue = [(-candidate.sturdiness, index, 0) for index, candidate in enumerate(candidates)]
    heapify(queue)
    while queue and len(alphabet.paths) < size:
        minus_merit, index, compared = heappop(queue)
        sketched, shape, sturdiness = candidates[index]
        if compared == len(alphabet.paths):
            alphabet.add_if_fit(sketched, hand)
        # Merit only falls, so it is brought up to date only at the head of the queue.
        elif merit := min(-minus_merit, sturdiness * alphabet.room(shape, compared)):
            heappush(queue, (-merit, index, len(alphabet.paths)))
