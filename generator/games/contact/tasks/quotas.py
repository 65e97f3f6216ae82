"""Decides how often each cell takes each letter in a deck, and deals faces that use that up.

A quota is a table, cell by letter. Any fraction of it can be rounded, each entry up or down,
without changing the sum of a row or a column (Baranyai's rounding lemma). Applied once, that gives
a deck of any size a quota that is even to within 1; applied again, it splits the deck into batches
and a batch into faces. No step can fail, and none depends on where a cell lies.
"""

import random
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from generator.games.contact.model import CELLS, Counts
from generator.games.contact.tasks.masks import LETTERS

_KINDS = range(len(LETTERS))


class Quota(NamedTuple):
    """`times[cell][kind]` is the number of the `cards` on which the cell is `LETTERS[kind]`."""

    cards: int
    times: list[list[int]]

    def without(self, part: "Quota") -> "Quota":
        """Return what is left once `part` is used."""
        rows = zip(self.times, part.times, strict=True)
        times = [[a - b for a, b in zip(mine, taken, strict=True)] for mine, taken in rows]
        return Quota(self.cards - part.cards, times)


def even_quota(counts: Counts) -> Quota:
    """Return the quota of 25 cards, the fewest on which all cells can be exactly equal."""
    return Quota(CELLS, [[*counts, CELLS - sum(counts)] for _ in range(CELLS)])


def scale_quota(quota: Quota, cards: int, rng: random.Random) -> Quota:
    """Scale a quota to so many cards, and round it at random."""
    times = [[n * cards // quota.cards for n in row] for row in quota.times]
    remainders = [[n * cards % quota.cards for n in row] for row in quota.times]
    spare = [sum(column) // quota.cards for column in zip(*remainders, strict=True)]
    rounded = _round_up(Quota(cards, times), remainders, spare, rng)
    assert rounded, "the lemma says that there is a way"
    return rounded


def further_quota(
    earlier: Sequence[str], counts: Counts, cards: int, rng: random.Random, is_even: bool = False
) -> Quota | None:
    """Return a quota for more cards, with which they and the `earlier` faces are balanced.

    With `is_even`, they are also balanced by themselves. There may be no such quota: a cell can be
    short of two letters, and one more card gives it only one.
    """
    amounts, total = (*counts, CELLS - sum(counts)), len(earlier) + cards
    least, may_rise = [[0] * len(LETTERS) for _ in range(CELLS)], []
    for cell in range(CELLS):
        column, row = [face[cell] for face in earlier], []
        for kind, amount in enumerate(amounts):
            low, high = (n - column.count(LETTERS[kind]) for n in _even_share(amount, total))
            own_low, own_high = _even_share(amount, cards) if is_even else (0, cards)
            low, high = max(low, own_low), min(high, own_high)
            if low > high:
                return None
            least[cell][kind] = low
            row.append(high - low)
        may_rise.append(row)
    spare = [amounts[kind] * cards - sum(row[kind] for row in least) for kind in _KINDS]
    if min(spare) < 0 or max(map(sum, least)) > cards:
        return None
    return _round_up(Quota(cards, least), may_rise, spare, rng)


def _even_share(amount: int, cards: int) -> tuple[int, int]:
    """Return the least and the most that a cell may have a letter of which a face has `amount`."""
    return amount * cards // CELLS, -(-amount * cards // CELLS)


def _round_up(
    short: Quota, remainders: list[list[int]], spare: list[int], rng: random.Random
) -> Quota | None:
    """Fill each cell's row, by adding 1 to entries that have a remainder. None if that fails.

    `spare` says for each letter how many of its entries must be rounded up.
    """
    cards, times = short
    raised: list[list[int]] = [[] for _ in _KINDS]  # for each letter, the cells that were

    def make_room(cell: int, tried: set[int]) -> bool:
        """Round one more entry of `cell` up, by an augmenting path."""
        for kind in _KINDS:
            if kind in tried or not remainders[cell][kind] or cell in raised[kind]:
                continue
            tried.add(kind)
            if spare[kind]:
                spare[kind] -= 1
                raised[kind].append(cell)
                return True
            for place, holder in enumerate(raised[kind]):
                if make_room(holder, tried):
                    raised[kind][place] = cell
                    return True
        return False

    cells = list(range(CELLS))
    rng.shuffle(cells)
    for cell in cells:
        for _ in range(cards - sum(times[cell])):
            odds = [
                remainder if spare[kind] and cell not in raised[kind] else 0
                for kind, remainder in enumerate(remainders[cell])
            ]
            if any(odds):
                kind = bisect(list(accumulate(odds)), rng.randrange(sum(odds)))
                raised[kind].append(cell)
                spare[kind] -= 1
            elif not make_room(cell, set()):
                return None
    for kind in _KINDS:
        for cell in raised[kind]:
            times[cell][kind] += 1
    return Quota(cards, times)


def deal(quota: Quota, rng: random.Random) -> list[str]:
    """Deal random faces with exact counts that together use up the quota."""
    faces = []
    while quota.cards:
        one = scale_quota(quota, 1, rng)
        faces.append("".join([LETTERS[row.index(1)] for row in one.times]))
        quota = quota.without(one)
    rng.shuffle(faces)  # the last ones dealt had the least choice
    return faces
