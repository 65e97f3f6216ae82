"""A batch of balanced faces -> the same batch with every other rule met, by local search.

The only move swaps two cells of a face. Where that would upset the balance, a second face makes
the opposite swap. So counts and balance hold throughout, and the search sees to the rest.
"""

import random
from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from generator.games.contact.model import CELLS
from generator.games.contact.tasks.counts import RUN, counts_of, likeness_limit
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

_PATIENCE = 40  # tries on one face before the next has its turn
_UPHILL_ODDS = 40  # one in so many moves that cost a point is kept, to leave dead ends


class Setting(NamedTuple):
    """What the rest of the deck asks of a batch."""

    bands: Bands
    earlier: Sequence[str]  # the faces before it
    taken: AbstractSet[int]  # masks in use, in every rotation
    is_whole_deck: bool  # if so, no later batch relies on how its quota was rounded


class Batch:
    """Faces under repair."""

    def __init__(self, faces: Sequence[str], setting: Setting, rng: random.Random) -> None:
        self._setting = setting
        self._rng = rng
        self._cells = [list(face) for face in faces]
        self._turns = [turns_of(face) for face in faces]
        self._limit = likeness_limit(counts_of(faces[0]))
        self._pairs = pairs_in(faces)
        self._miss = setting.bands.miss(self._pairs)
        earlier = [turns_of(face) for face in setting.earlier[1 - RUN :]]
        # These share the lists of `_turns`, which therefore change in place.
        self._rivals = [
            [
                turns
                for other, turns in enumerate(earlier + self._turns, -len(earlier))
                if other != face and (other >= 0 or face - other < RUN)
            ]
            for face in range(len(faces))
        ]
        # 1 where a cell has a letter once more than the least, 0 elsewhere.
        self._surplus = {
            letter: [
                column.count(letter) - len(faces) * faces[0].count(letter) // CELLS
                for column in zip(*faces, strict=True)
            ]
            for letter in LETTERS
        }
        self.tries = 0

    def repaired(self, most_tries: int) -> list[str] | None:
        """The faces once they meet every rule, or None if that takes too many tries."""
        face = sound = 0
        while sound < len(self._cells) or self._miss:
            if self.tries >= most_tries:
                return None
            sound = 0 if self._work_on(face) else sound + 1
            face = (face + 1) % len(self._cells)
        return ["".join(cells) for cells in self._cells]

    def _work_on(self, face: int) -> bool:
        """Try swaps until one is kept. False if there is nothing to mend."""
        cost, culprits = self._trouble(face)
        if not cost and not self._miss:
            return False
        suspects = cells_of(culprits) or range(CELLS)
        for _ in range(_PATIENCE):
            self.tries += 1
            if self._try_swap(face, cost, self._rng.choice(suspects), self._rng.randrange(CELLS)):
                break
        return True

    def _trouble(self, face: int) -> tuple[int, int]:
        """How far a face is from meeting the rules, and a mask of the cells to blame."""
        mask, quarter, half, _ = self._turns[face]
        rows, columns, blocks = filled(mask)
        culprits = rows | columns | blocks
        cost = culprits.bit_count() // 2
        if mask in self._setting.taken:
            cost += 1
            culprits = mask
        wishes, limit = mask & WISHES, self._limit
        for turns in ((quarter, half), *self._rivals[face]):
            for other in turns:
                if (wishes & other).bit_count() > limit:
                    cost += (wishes & other).bit_count() - limit
                    culprits |= wishes & other
        return cost, culprits

    def _try_swap(self, face: int, cost: int, here: int, there: int) -> bool:
        movers = self._movers(face, here, there)
        if not movers:
            return False
        pairs = self._pairs_after(movers, here, there)
        miss = self._setting.bands.miss(pairs)
        if not cost and miss >= self._miss and self._rng.randrange(_UPHILL_ODDS):
            return False
        allowed = 0 if self._rng.randrange(_UPHILL_ODDS) else 1
        change = miss - self._miss
        for done, mover in enumerate(movers, 1):
            before = cost if mover == face else self._trouble(mover)[0]
            self._swap(mover, here, there)
            change += self._trouble(mover)[0] - before
            if change > allowed:
                for moved in movers[:done]:
                    self._swap(moved, here, there)
                return False
        self._pairs, self._miss = pairs, miss
        return True

    def _movers(self, face: int, here: int, there: int) -> list[int]:
        """The faces that must swap these two cells to keep the balance; none if it cannot be."""
        first, second = self._cells[face][here], self._cells[face][there]
        if first == second:
            return []
        if self._setting.is_whole_deck and all(
            self._surplus[letter][source] > self._surplus[letter][target]
            for letter, source, target in ((first, here, there), (second, there, here))
        ):
            return [face]
        partners = [
            other
            for other, cells in enumerate(self._cells)
            if cells[here] == second and cells[there] == first
        ]
        return [face, self._rng.choice(partners)] if partners else []

    def _pairs_after(self, movers: list[int], here: int, there: int) -> list[int]:
        pairs = self._pairs
        for face in movers:
            mask = self._turns[face][0]
            old = neighbour_pairs(mask)
            new = neighbour_pairs(mask ^ self._flipped(face, here, there, 0))
            pairs = [n - lost + won for n, lost, won in zip(pairs, old, new, strict=True)]
        return pairs

    def _flipped(self, face: int, here: int, there: int, quarters: int) -> int:
        cells, bits = self._cells[face], BITS[quarters]
        first, second = bits[cells[here]], bits[cells[there]]
        return first[here] | first[there] | second[here] | second[there]

    def _swap(self, face: int, here: int, there: int) -> None:
        for quarters in range(4):
            self._turns[face][quarters] ^= self._flipped(face, here, there, quarters)
        cells = self._cells[face]
        for source, target in ((here, there), (there, here)):
            self._surplus[cells[source]][source] -= 1
            self._surplus[cells[source]][target] += 1
        cells[here], cells[there] = cells[there], cells[here]
