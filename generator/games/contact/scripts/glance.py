"""Silhouettes -> how likely a hurried copy of one symbol is to be taken for another.

A copy strays further than the one cell that a silhouette forgives. So ink that has none of the
other symbol's near it counts again at each of three wider reaches.
"""

from typing import NamedTuple

from generator.games.contact.scripts.silhouette import PLANE, Silhouette, rings
from generator.games.contact.scripts.stack import Stack

_LONE_RISK = 0.002  # even a symbol that resembles no other is misread now and then
_FAR = 0.07  # with this share of ink beyond the middle reach, a pair is not worth a closer look


class Glance(NamedTuple):
    """`rough` and `fine` hold ink beside blank cells, so that one AND compares both ways."""

    rough: int
    fine: int
    weight: int


def glance(shape: Silhouette, facing: bool = False) -> Glance:
    """Of two that are compared, just one must be `facing`: it has ink and blanks swapped."""
    ink, (close, middle, wide) = rings(shape)
    fine_ink = (shape.ink << PLANE | ink) << PLANE | ink
    fine_blank = (shape.blank << PLANE | close) << PLANE | wide
    if facing:
        return Glance(middle << PLANE | ink, fine_blank << 7 * PLANE | fine_ink, ink.bit_count())
    return Glance(ink << PLANE | middle, fine_ink << 7 * PLANE | fine_blank, ink.bit_count())


class Risks:
    """For each of many symbols, its summed risk of being taken for others: 1 for the same shape."""

    def __init__(self, glances: list[Glance]) -> None:
        self.sums = [_LONE_RISK] * len(glances)
        self._glances = glances
        self._rough = Stack([one.rough for one in glances], 2 * PLANE)

    def add(self, facing: Glance) -> None:
        other_rough, other_fine, other_weight = facing
        far = int(2 * _FAR * other_weight)
        for index, unmatched in enumerate(self._rough.shared(other_rough)):
            if unmatched <= far:
                _, fine, weight = self._glances[index]
                weighted = 7.5 * unmatched + 2.6 * (fine & other_fine).bit_count()
                apart = 1 + weighted / (weight + other_weight)
                cube = apart * apart * apart
                self.sums[index] += 1 / (cube * cube)
