"""Predicts the aliens' shares of wins under untried counts, to choose which to try next.

The model is a multinomial logit: a seat's log-odds of winning are a weighted sum of its features.
"""

from collections.abc import Sequence
from math import exp, fsum
from operator import mul

Features = Sequence[Sequence[float]]  # a row for each seat
_SWEEPS = 5  # enough, as each fit starts from the last
_PRIOR = 5.0  # how strongly a weight is drawn to its prior value: 1 / variance


def predict(weights: Sequence[float], features: Features) -> list[float]:
    """Return each seat's expected share of wins."""
    log_odds = [fsum(map(mul, weights, row)) for row in features]
    top = max(log_odds)
    odds = [exp(value - top) for value in log_odds]
    total = fsum(odds)
    return [value / total for value in odds]


def add_seat_features(rows: Features) -> Features:
    """Extend each seat's row with one indicator for each place in the order of play."""
    seats = range(len(rows))
    return [[*map(float, rows[seat]), *(float(seat == s) for s in seats)] for seat in seats]


def fit(
    results: Sequence[tuple[Features, Sequence[int]]],
    prior: Sequence[float],
    start: Sequence[float],
) -> list[float]:
    """Move the weights towards the likeliest, by Newton steps on one weight at a time."""
    weights = list(start)
    for _ in range(_SWEEPS):
        for index in range(len(weights)):
            slope, curvature = _PRIOR * (prior[index] - weights[index]), _PRIOR
            for features, wins in results:
                shares, games = predict(weights, features), sum(wins)
                mean = fsum(s * row[index] for s, row in zip(shares, features, strict=True))
                for share, row, won in zip(shares, features, wins, strict=True):
                    slope += won * (row[index] - mean)
                    curvature += games * share * (row[index] - mean) ** 2
            weights[index] += max(-1.0, min(1.0, slope / curvature))
    return weights
