"""The faces of a batch -> how far each agrees with all its rivals at once.

A view is a face in one rotation. A score is one integer with a byte for each view, holding the
number of cells on which some face agrees with that view. Trying a swap against some ninety
views then takes four additions instead of ninety comparisons.
"""

from collections.abc import Sequence

from generator.games.contact.model import ALIENS, CELLS
from generator.games.contact.tasks.counts import RUN, counts_of, likeness_limit
from generator.games.contact.tasks.masks import LETTERS, TURNED

_BYTE = 8
_TOP_BIT = 0x80
_FACE = 4 * _BYTE  # the bits of a face's four views
_EACH_VIEW = 0x01010101


class Likeness:
    """Faces are numbered within the batch; the `earlier` ones only serve as rivals."""

    def __init__(self, faces: Sequence[str], earlier: Sequence[str]) -> None:
        # The latest first, so that a face's rivals among them are the first few.
        everyone = [*faces, *earlier[:-RUN:-1]]
        # For each letter and cell, a 1 in the byte of every view that has it there.
        self._views = {letter: [0] * CELLS for letter in LETTERS}
        for face, cells in enumerate(everyone):
            for cell, letter in enumerate(cells):
                self._toggle(face, letter, cell)
        self._ones = _ones(len(everyone))
        # With this head start, a byte's top bit is set exactly when it exceeds the limit.
        self._head_start = self._ones * (_TOP_BIT - 1 - likeness_limit(counts_of(faces[0])))
        self._rivals = [
            _TOP_BIT * (_ones(len(faces) + max(0, RUN - 1 - face)) & self._ones)
            ^ _TOP_BIT * _EACH_VIEW << face * _FACE
            for face in range(len(faces))
        ]

    def score(self, cells: Sequence[str]) -> int:
        views = self._views
        return sum([views[letter][cell] for cell, letter in enumerate(cells)], self._head_start)

    def shift(self, first: str, here: int, second: str, there: int) -> int:
        """What a score gains if `first` at `here` and `second` at `there` change places."""
        leaving, coming = self._views[first], self._views[second]
        return leaving[there] - leaving[here] + coming[here] - coming[there]

    def excess(self, face: int, score: int) -> int:
        """The agreements beyond the limit, summed over the face's rivals."""
        total = 0
        over = self._rivals[face]
        while over := over & score:
            total += over.bit_count()
            score -= self._ones
        return total

    def culprits(self, face: int, cells: Sequence[str], score: int) -> list[int]:
        """The cells that the face shares with a rival that is too like it."""
        over = (score & self._rivals[face]) // _TOP_BIT
        return [cell for cell, letter in enumerate(cells) if self._views[letter][cell] & over]

    def move(self, face: int, letter: str, source: int, target: int) -> None:
        self._toggle(face, letter, source)
        self._toggle(face, letter, target)

    def _toggle(self, face: int, letter: str, cell: int) -> None:
        if letter in ALIENS:
            views = self._views[letter]
            for quarters, turned in enumerate(TURNED[cell]):
                views[turned] ^= 1 << face * _FACE + quarters * _BYTE


def _ones(faces: int) -> int:
    """A 1 in the byte of every view of so many faces."""
    return int.from_bytes(b"\x01" * 4 * faces, "little")
