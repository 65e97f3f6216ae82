"""A batch of balanced faces -> the same batch with every other rule met, by local search.

The only move swaps two cells of a face. Where that would upset the balance, a second face makes
the opposite swap. So counts and balance hold throughout, and the search sees to the rest.
"""

import random
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from generator.games.contact.model import CELLS
from generator.games.contact.tasks.counts import counts_of, likeness_limit
from generator.games.contact.tasks.likeness import Likeness
from generator.games.contact.tasks.masks import (
    BITS,
    LETTERS,
    WISHES,
    cells_of,
    filled,
    neighbour_pairs,
    turns_of,
)
from generator.games.contact.tasks.neighbours import Bands, pairs_in

# To leave dead ends, one step in 12 may add a point to the cost, one in 144 two, and so on.
_UPHILL_ODDS = 12
_NEIGHBOUR_HOPE = 2  # a swap seldom brings the neighbours nearer to their bands than this


class Setting(NamedTuple):
    """What the rest of the deck asks of a batch."""

    bands: Bands
    earlier: Sequence[str]  # the faces before it
    taken: AbstractSet[int]  # masks in use, in every rotation
    is_whole_deck: bool  # if so, no later batch relies on how its quota was rounded


class _Swap(NamedTuple):
    faces: tuple[int, ...]
    here: int
    there: int


class Batch:
    """Faces under repair. Their cost is the sum of all distances from the rules."""

    def __init__(self, faces: Sequence[str], setting: Setting, rng: random.Random) -> None:
        self.steps = 0
        self._setting = setting
        self._rng = rng
        self._limit = likeness_limit(counts_of(faces[0]))
        self._cells = [list(face) for face in faces]
        self._turns = [turns_of(face) for face in faces]
        self._own_costs = [self._own_trouble(*turns[:3])[0] for turns in self._turns]
        self._likeness = Likeness(faces, setting.earlier)
        self._scores: dict[int, tuple[int, int]] = {}
        self._pairs = pairs_in(faces)
        self._miss = setting.bands.miss(self._pairs)
        # _holders[letter][cell] has a bit for each face with that letter there.
        self._holders = {letter: [0] * CELLS for letter in LETTERS}
        for face, cells in enumerate(faces):
            for cell, letter in enumerate(cells):
                self._holders[letter][cell] |= 1 << face
        # Twice over, so that a scan can start anywhere.
        self._order = rng.sample(range(CELLS), CELLS) * 2

    def repaired(self, most_steps: int) -> list[str] | None:
        """The faces once they meet every rule, or None if that takes too many steps."""
        face = sound = 0
        while sound < len(self._cells):
            if not (self._miss or self._own_costs[face] or self._score(face)[1]):
                sound += 1
            elif self.steps < most_steps:
                self._step(face)
                sound = 0
            else:
                return None
            face = (face + 1) % len(self._cells)
        return ["".join(cells) for cells in self._cells]

    def _step(self, face: int) -> None:
        """Move one cell that is to blame: by the first swap that helps, or the least harmful."""
        self.steps += 1
        here = self._rng.choice(self._culprits(face) or range(CELLS))
        to_beat = 1
        while not self._rng.randrange(_UPHILL_ODDS):
            to_beat += 1
        best = None
        neighbour_hope = min(self._miss, _NEIGHBOUR_HOPE)
        # The cheap terms of the cost come first, and most swaps are dropped on those alone.
        for swap, change in self._swaps(face, here, to_beat + self._own_costs[face]):
            own_hope = sum([self._own_costs[mover] for mover in swap.faces])
            if change - own_hope - neighbour_hope >= to_beat:
                continue
            change += self._own_change(swap)
            if change - neighbour_hope >= to_beat:
                continue
            change += self._setting.bands.miss(self._pairs_after(swap)) - self._miss
            if change < to_beat:
                best, to_beat = swap, change
                if change < 0:
                    break
        if best:
            self._apply(best)

    def _culprits(self, face: int) -> list[int]:
        if self._own_costs[face]:
            return cells_of(self._own_trouble(*self._turns[face][:3])[1])
        return self._likeness.culprits(face, self._cells[face], self._score(face)[0])

    def _swaps(self, face: int, here: int, hopeless: int) -> Iterator[tuple[_Swap, int]]:
        """The swaps that keep the balance, each with its change in likeness to rivals.

        For two partners that change is a guide only, since it leaves out how they then compare
        with each other. What is applied is measured again.
        """
        cells, likeness = self._cells[face], self._likeness
        score, excess = self._score(face)
        first = cells[here]
        start = self._rng.randrange(CELLS)
        for there in self._order[start : start + CELLS]:
            second = cells[there]
            if first == second:
                continue
            alone = self._setting.is_whole_deck and self._keeps_balance(first, here, second, there)
            partners = self._holders[second][here] & self._holders[first][there]
            if not (alone or partners):
                continue
            shift = likeness.shift(first, here, second, there)
            change = likeness.excess(face, score + shift) - excess
            if change >= hopeless:
                continue
            if alone:
                yield _Swap((face,), here, there), change
            while partners:
                partner = partners.bit_length() - 1
                partners ^= 1 << partner
                other_score, other_excess = self._score(partner)
                other_change = likeness.excess(partner, other_score - shift) - other_excess
                yield _Swap((face, partner), here, there), change + other_change

    def _keeps_balance(self, first: str, here: int, second: str, there: int) -> bool:
        """Whether each letter moves to a cell that has it less often."""
        leaving, coming = self._holders[first], self._holders[second]
        return (
            leaving[here].bit_count() > leaving[there].bit_count()
            and coming[there].bit_count() > coming[here].bit_count()
        )

    def _score(self, face: int) -> tuple[int, int]:
        """The face's score against all views, and its excess; kept until the next swap."""
        if face not in self._scores:
            score = self._likeness.score(self._cells[face])
            self._scores[face] = score, self._likeness.excess(face, score)
        return self._scores[face]

    def _own_trouble(self, mask: int, quarter: int, half: int) -> tuple[int, int]:
        """The cost of filled shapes, self-likeness and repeating, and the cells to blame."""
        rows, columns, blocks = filled(mask)
        culprits = rows | columns | blocks
        cost = culprits.bit_count() // 2  # 2 for a row, a column or a block
        for turned in (quarter, half):
            shared = mask & turned & WISHES
            if shared.bit_count() > self._limit:
                cost += shared.bit_count() - self._limit
                culprits |= shared
        return (cost + 1, mask) if mask in self._setting.taken else (cost, culprits)

    def _own_change(self, swap: _Swap) -> int:
        change = 0
        for face in swap.faces:
            mask, quarter, half = (self._mask_after(face, swap, quarters) for quarters in range(3))
            change += self._own_trouble(mask, quarter, half)[0] - self._own_costs[face]
        return change

    def _pairs_after(self, swap: _Swap) -> list[int]:
        pairs = self._pairs
        for face in swap.faces:
            old = neighbour_pairs(self._turns[face][0])
            new = neighbour_pairs(self._mask_after(face, swap, 0))
            pairs = [n - lost + won for n, lost, won in zip(pairs, old, new, strict=True)]
        return pairs

    def _mask_after(self, face: int, swap: _Swap, quarters: int) -> int:
        _, here, there = swap
        cells, bits = self._cells[face], BITS[quarters]
        first, second = bits[cells[here]], bits[cells[there]]
        flipped = first[here] | first[there] | second[here] | second[there]
        return self._turns[face][quarters] ^ flipped

    def _apply(self, swap: _Swap) -> None:
        faces, here, there = swap
        self._pairs = self._pairs_after(swap)
        self._miss = self._setting.bands.miss(self._pairs)
        self._scores.clear()
        for face in faces:
            self._turns[face] = [self._mask_after(face, swap, quarters) for quarters in range(4)]
            self._own_costs[face] = self._own_trouble(*self._turns[face][:3])[0]
            cells = self._cells[face]
            for source, target in ((here, there), (there, here)):
                self._likeness.move(face, cells[source], source, target)
                self._holders[cells[source]][source] ^= 1 << face
                self._holders[cells[source]][target] ^= 1 << face
            cells[here], cells[there] = cells[there], cells[here]
