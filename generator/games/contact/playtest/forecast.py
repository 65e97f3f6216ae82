"""Shares measured for some faces on one layout -> what to expect of another, and how surely.

It is a Gaussian process. A seat's strength, in points, comes from its place in the order of play,
its number of wishes, each wished object, and each pair of them, since one clue may serve both.
It only chooses what to try: no reported figure comes from it.
"""

from collections.abc import Sequence
from math import fsum, log, sqrt
from operator import mul
from typing import NamedTuple

from generator.games.contact.playtest.sight import cells_in

# Before any game: the expected worth of a feature, and the variance of each effect.
_PER_LOG_COUNT, _PER_EASE = 70.0, 25.0
_SEAT, _LOG_COUNT, _COUNT, _EASE, _OBJECT, _PAIR = 400.0, 600.0, 9.0, 400.0, 8.0, 1.0
_HAND = 3.0  # what only the whole set of wishes explains

Wishes = Sequence[int]  # the cells of each seat


class _Hand(NamedTuple):
    seat: int
    cells: int
    log_count: float
    ease: float


class Forecast:
    """Shares add up, so they are held as one contrast fewer than seats, each of unit length.

    `ease` says for each cell how much more often than its fellow wishes it gets delivered.
    """

    def __init__(self, seats: int, ease: Sequence[float]) -> None:
        self._ease = ease
        self._contrasts = [
            [weight / sqrt(n * (n + 1)) for weight in [1] * n + [-n] + [0] * (seats - n - 1)]
            for n in range(1, seats)
        ]
        self._seen: list[list[_Hand]] = []
        self._factor: list[list[float]] = []  # Cholesky's, of the measurements' covariance
        self._surprises: list[float] = []
        self._rows: dict[_Hand, list[float]] = {}

    def add(self, wishes: Wishes, shares: Sequence[float], games: int) -> None:
        hands = self._hands(wishes)
        noise = 100**2 / (len(hands) * games)
        rows = [self._row(hands, contrast) for contrast in self._contrasts]
        known = len(self._factor)
        for index, (contrast, row) in enumerate(zip(self._contrasts, rows, strict=True)):
            for earlier, line in zip(self._contrasts[:index], self._factor[known:], strict=True):
                row.append((_prior(hands, contrast, hands, earlier) - _dot(row, line)) / line[-1])
            spread = sqrt(_prior(hands, contrast, hands, contrast) + noise - _dot(row, row))
            self._surprises.append(
                (100 * _dot(contrast, shares) - self._mean(hands, contrast, row)) / spread
            )
            self._factor.append([*row, spread])
        self._seen.append(hands)

    def imbalance(self, wishes: Wishes) -> tuple[float, float]:
        """The mean square of the expected contrasts, and their mean variance, in points squared."""
        hands, square, variance = self._hands(wishes), 0.0, 0.0
        for contrast in self._contrasts:
            row = self._row(hands, contrast)
            square += self._mean(hands, contrast, row) ** 2
            variance += _prior(hands, contrast, hands, contrast) - _dot(row, row)
        return square / len(self._contrasts), variance / len(self._contrasts)

    def _hands(self, wishes: Wishes) -> list[_Hand]:
        return [
            _Hand(seat, cells, log(cells.bit_count()), fsum(self._ease[c] for c in cells_in(cells)))
            for seat, cells in enumerate(wishes)
        ]

    def _mean(self, hands: list[_Hand], contrast: list[float], row: list[float]) -> float:
        expected = [_PER_LOG_COUNT * hand.log_count + _PER_EASE * hand.ease for hand in hands]
        return _dot(contrast, expected) + _dot(row, self._surprises)

    def _row(self, hands: list[_Hand], contrast: list[float]) -> list[float]:
        row = [0.0] * len(self._factor)
        for hand, weight in zip(hands, contrast, strict=True):
            row = [a + weight * b for a, b in zip(row, self._hand_row(hand), strict=True)]
        return row

    def _hand_row(self, hand: _Hand) -> list[float]:
        """Its covariance with each measurement, less what the earlier ones explain."""
        row = self._rows.setdefault(hand, [])
        for hands in self._seen[len(row) // len(self._contrasts) :]:
            covariances = [_covariance(hand, other) for other in hands]
            for contrast in self._contrasts:
                line = self._factor[len(row)]
                row.append((_dot(contrast, covariances) - _dot(row, line)) / line[-1])
        return row


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    """As far as the shorter goes. Unlike `sum`, `fsum` is the same in every Python version."""
    return fsum(map(mul, first, second))


def _prior(
    hands: list[_Hand], contrast: list[float], others: list[_Hand], other_contrast: list[float]
) -> float:
    rows = ([_covariance(hand, other) for other in others] for hand in hands)
    return _dot(contrast, [_dot(other_contrast, row) for row in rows])


def _covariance(one: _Hand, other: _Hand) -> float:
    shared = (one.cells & other.cells).bit_count()
    return (
        _SEAT * (one.seat == other.seat)
        + _LOG_COUNT * one.log_count * other.log_count
        + _COUNT * (one.log_count == other.log_count)
        + _EASE * one.ease * other.ease
        + _OBJECT * shared
        + _PAIR * shared * (shared - 1) / 2
        + _HAND * (one.cells == other.cells)
    )
