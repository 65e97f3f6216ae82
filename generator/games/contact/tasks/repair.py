"""Changes a batch of balanced faces by local search, until they meet every other rule too.

The cost of a batch is the sum of its distances from the rules: each face's own cost (filled shapes,
likeness to its rotations, repeats), its excess agreements with other faces, and the batch's
neighbours. The only move swaps two cells of a face. Where that would upset the balance, a second
face makes the opposite swap, so counts and balance hold throughout.
"""

import random
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from itertools import product
from typing import NamedTuple

from generator.games.contact.model import CELLS
from generator.games.contact.tasks.agreements import Agreements
from generator.games.contact.tasks.counts import counts_of, max_agreement
from generator.games.contact.tasks.masks import (
    BITS,
    LETTERS,
    WISH_BITS,
    cells_of,
    filled_shapes,
    neighbour_pairs,
    rotated_masks,
)
from generator.games.contact.tasks.neighbours import Bands, pairs_in

# To leave dead ends, one step in 12 may add a point to the cost, one in 144 two, and so on.
_UPHILL_ODDS = 12
_MAX_NEIGHBOUR_GAIN = 2  # a swap seldom brings the neighbours further toward their bands


class Constraints(NamedTuple):
    """What the rest of the deck asks of a batch."""

    bands: Bands
    earlier: Sequence[str]  # the faces before it
    taken: AbstractSet[int]  # masks in use, in every rotation
    is_whole_deck: bool  # if so, no later batch relies on how its quota was rounded
    leeway: int = 0  # the cells by which faces may agree beyond the usual limit


class _Swap(NamedTuple):
    faces: tuple[int, ...]
    here: int
    there: int


class Batch:
    """Faces under repair. `steps` counts the work done on them."""

    def __init__(self, faces: Sequence[str], constraints: Constraints, rng: random.Random) -> None:
        self.steps = 0
        self._rules = constraints
        self._rng = rng
        self._limit = max_agreement(counts_of(faces[0])) + constraints.leeway
        self._cells = [list(face) for face in faces]
        self._masks = [rotated_masks(face) for face in faces]
        self._own_costs = [self._own_cost(*masks[:3])[0] for masks in self._masks]
        self._agreements = Agreements(faces, constraints.earlier, self._limit)
        self._scores: dict[int, tuple[int, int]] = {}
        self._pairs = pairs_in(faces)
        self._band_distance = constraints.bands.distance(self._pairs)
        # _faces_with[letter][cell] has a bit for each face with that letter there.
        self._faces_with = {letter: [0] * CELLS for letter in LETTERS}
        for face, cells in enumerate(faces):
            for cell, letter in enumerate(cells):
                self._faces_with[letter][cell] |= 1 << face
        # The order in which cells are tried, twice over so that a scan can start anywhere.
        self._order = rng.sample(range(CELLS), CELLS) * 2

    def repaired(self, max_steps: int) -> list[str] | None:
        """Return the faces once they meet every rule, or None if that takes too many steps."""
        face = valid_in_a_row = 0
        while valid_in_a_row < len(self._cells):
            if not (self._band_distance or self._own_costs[face] or self._score(face)[1]):
                valid_in_a_row += 1
            elif self.steps < max_steps:
                self._step(face)
                valid_in_a_row = 0
            else:
                return None
            face = (face + 1) % len(self._cells)
        return ["".join(cells) for cells in self._cells]

    def _step(self, face: int) -> None:
        """Move one offending cell, by the first swap that helps or else the least harmful."""
        self.steps += 1
        here = self._rng.choice(self._offending_cells(face) or range(CELLS))
        to_beat = 1  # a swap must change the cost by less than this
        while not self._rng.randrange(_UPHILL_ODDS):
            to_beat += 1
        best = None
        neighbour_gain = min(self._band_distance, _MAX_NEIGHBOUR_GAIN)
        # The cheap terms come first. A swap is dropped once the others could not make up for them.
        for swap, change in self._swaps(face, here, to_beat + self._own_costs[face]):
            own_gain = sum([self._own_costs[mover] for mover in swap.faces])
            if change - own_gain - neighbour_gain >= to_beat:
                continue
            change += self._own_change(swap)
            if change - neighbour_gain >= to_beat:
                continue
            change += self._rules.bands.distance(self._pairs_after(swap)) - self._band_distance
            if change < to_beat:
                best, to_beat = swap, change
                if change < 0:
                    break
        if best:
            self._apply(best)

    def _offending_cells(self, face: int) -> list[int]:
        if self._own_costs[face]:
            return cells_of(self._own_cost(*self._masks[face][:3])[1])
        return self._agreements.offending_cells(face, self._cells[face], self._score(face)[0])

    def _swaps(self, face: int, here: int, too_costly: int) -> Iterator[tuple[_Swap, int]]:
        """Yield the swaps that keep the balance, each with its change in excess agreements.

        For two partners that change is a guide only, since it leaves out how they then compare with
        each other. What is applied is measured again.
        """
        cells, agreements = self._cells[face], self._agreements
        score, excess = self._score(face)
        first = cells[here]
        start = self._rng.randrange(CELLS)
        for there in self._order[start : start + CELLS]:
            second = cells[there]
            if first == second:
                continue
            alone = self._rules.is_whole_deck and self._keeps_balance(first, here, second, there)
            partners = self._faces_with[second][here] & self._faces_with[first][there]
            if not (alone or partners):
                continue
            shift = agreements.shift(first, here, second, there)
            change = agreements.excess(face, score + shift) - excess
            if change >= too_costly:
                continue
            if alone:
                yield _Swap((face,), here, there), change
            while partners:
                partner = partners.bit_length() - 1
                partners ^= 1 << partner
                other_score, other_excess = self._score(partner)
                other_change = agreements.excess(partner, other_score - shift) - other_excess
                yield _Swap((face, partner), here, there), change + other_change

    def _keeps_balance(self, first: str, here: int, second: str, there: int) -> bool:
        """Whether each letter moves to a cell that has it less often."""
        leaving, coming = self._faces_with[first], self._faces_with[second]
        return (
            leaving[here].bit_count() > leaving[there].bit_count()
            and coming[there].bit_count() > coming[here].bit_count()
        )

    def _score(self, face: int) -> tuple[int, int]:
        """Return the face's score and its excess, which are cached until the next swap."""
        if face not in self._scores:
            score = self._agreements.score(self._cells[face])
            self._scores[face] = score, self._agreements.excess(face, score)
        return self._scores[face]

    def _own_cost(self, mask: int, quarter: int, half: int) -> tuple[int, int]:
        """Return the cost of filled shapes, self-likeness and repeats, and the cells at fault."""
        rows, columns, blocks = filled_shapes(mask)
        offending = rows | columns | blocks
        cost = offending.bit_count() // 2  # 2 for a row, a column or a block
        for turned in (quarter, half):
            shared = mask & turned & WISH_BITS
            if shared.bit_count() > self._limit:
                cost += shared.bit_count() - self._limit
                offending |= shared
        return (cost + 1, mask) if mask in self._rules.taken else (cost, offending)

    def _own_change(self, swap: _Swap) -> int:
        change = 0
        for face in swap.faces:
            mask, quarter, half = (self._mask_after(face, swap, quarters) for quarters in range(3))
            change += self._own_cost(mask, quarter, half)[0] - self._own_costs[face]
        return change

    def _pairs_after(self, swap: _Swap) -> list[int]:
        pairs = self._pairs
        for face in swap.faces:
            old = neighbour_pairs(self._masks[face][0])
            new = neighbour_pairs(self._mask_after(face, swap, 0))
            pairs = [n - lost + won for n, lost, won in zip(pairs, old, new, strict=True)]
        return pairs

    def _mask_after(self, face: int, swap: _Swap, quarters: int) -> int:
        _, here, there = swap
        cells, bits = self._cells[face], BITS[quarters]
        first, second = bits[cells[here]], bits[cells[there]]
        flipped = first[here] | first[there] | second[here] | second[there]
        return self._masks[face][quarters] ^ flipped

    def _apply(self, swap: _Swap) -> None:
        faces, here, there = swap
        self._pairs = self._pairs_after(swap)
        self._band_distance = self._rules.bands.distance(self._pairs)
        self._scores.clear()
        for face in faces:
            self._masks[face] = [self._mask_after(face, swap, quarters) for quarters in range(4)]
            self._own_costs[face] = self._own_cost(*self._masks[face][:3])[0]
            cells = self._cells[face]
            for letter, cell in product((cells[here], cells[there]), (here, there)):
                self._agreements.toggle(face, letter, cell)
                self._faces_with[letter][cell] ^= 1 << face
            cells[here], cells[there] = cells[there], cells[here]
