"""Works out which entries of a changed list stay in place, and where the others go."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple


class Placing(NamedTuple):
    """By an old place: the new position of the entry that `stays`, and those put around it."""

    stays: dict[int, int]
    above: defaultdict[int, list[int]]
    below: defaultdict[int, list[int]]


def place(order: Sequence[int | None], headed: Collection[int] = ()) -> Placing:
    """`order` has the old place of each entry, or None for a new one.

    `headed` are the old places that have a heading above them. An entry goes below the one before
    it, unless it has only moved to the top of its own section.
    """
    stays = {old: at for at, old in _longest_increasing(order)}
    placing = Placing(stays, defaultdict(list), defaultdict(list))
    following = iter(stays)
    last, upcoming = None, next(following, None)
    for at, old in enumerate(order):
        if upcoming is not None and stays[upcoming] == at:
            last, upcoming = upcoming, next(following, None)
        elif last is None:
            placing.above[0].append(at)
        elif upcoming is not None and (placing.above[upcoming] or _moved_up(old, upcoming, headed)):
            placing.above[upcoming].append(at)
        else:
            placing.below[last].append(at)
    return placing


def _moved_up(old: int | None, above: int, headed: Collection[int]) -> bool:
    """Tell whether an entry stood below the one at `above`, in the same section."""
    return old is not None and old > above and not any(above < at <= old for at in headed)


def _longest_increasing(order: Sequence[int | None]) -> list[tuple[int, int]]:
    """Find the most entries that are still in their old order, as (position, old place)."""
    ends: list[tuple[int, int]] = []  # for each length, the lowest last entry of such a run
    before: dict[tuple[int, int], tuple[int, int] | None] = {}
    for at, old in enumerate(order):
        if old is not None:
            length = bisect_left(ends, old, key=lambda end: end[1])
            before[at, old] = ends[length - 1] if length else None
            ends[length : length + 1] = [(at, old)]
    run = ends[-1:]
    while run and (earlier := before[run[-1]]):
        run.append(earlier)
    return run[::-1]
