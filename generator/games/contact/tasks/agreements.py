"""Counts the cells on which a face agrees with all the faces that it must differ from, at once.

Those are its rivals: the rest of its batch, and earlier faces within a dozen of it. A view is a
face in one rotation. A score is one integer with a byte for each view, which holds the number of
cells on which the face agrees with that view. Trying a swap against some ninety views then takes
four additions instead of ninety comparisons.
"""

from collections.abc import Sequence

from generator.games.contact.model import ALIENS, CELLS
from generator.games.contact.tasks.counts import DOZEN
from generator.games.contact.tasks.masks import LETTERS, TURNED

_BYTE = 8
_TOP_BIT = 0x80
_FACE = 4 * _BYTE  # the bits of a face's four views


class Agreements:
    """Scores a batch's `faces`, which are numbered from 0, against each other and `earlier`."""

    def __init__(self, faces: Sequence[str], earlier: Sequence[str], limit: int) -> None:
        # The latest first, so that a face's rivals among them are the first few.
        everyone = [*faces, *earlier[:-DOZEN:-1]]
        # For each letter and cell, a 1 in the byte of every view that has it there.
        self._views = {letter: [0] * CELLS for letter in LETTERS}
        for face, cells in enumerate(everyone):
            for cell, letter in enumerate(cells):
                self.toggle(face, letter, cell)
        self._ones = _ones(len(everyone))
        # With this offset, a byte's top bit is set exactly when its count exceeds the limit.
        self._offset = self._ones * (_TOP_BIT - 1 - limit)
        self._rivals = []  # for each face, the top bit of the byte of each view of a rival
        for face in range(len(faces)):
            near = _ones(len(faces) + max(0, DOZEN - 1 - face)) & self._ones
            self._rivals.append(_TOP_BIT * (near ^ (_ones(1) << face * _FACE)))

    def score(self, cells: Sequence[str]) -> int:
        """Return the score of a face with these cells."""
        views = self._views
        return sum([views[letter][cell] for cell, letter in enumerate(cells)], self._offset)

    def shift(self, first: str, here: int, second: str, there: int) -> int:
        """Return what a score gains if `first` at `here` and `second` at `there` change places."""
        leaving, coming = self._views[first], self._views[second]
        return leaving[there] - leaving[here] + coming[here] - coming[there]

    def excess(self, face: int, score: int) -> int:
        """Return the agreements beyond the limit, summed over the face's rivals."""
        total = 0
        over = self._rivals[face]
        while over := over & score:
            total += over.bit_count()
            score -= self._ones
        return total

    def offending_cells(self, face: int, cells: Sequence[str], score: int) -> list[int]:
        """List the cells that the face shares with a rival that is too like it."""
        over = (score & self._rivals[face]) // _TOP_BIT
        return [cell for cell, letter in enumerate(cells) if self._views[letter][cell] & over]

    def toggle(self, face: int, letter: str, cell: int) -> None:
        """Record that a letter has arrived at a cell of a face, or has left it."""
        if letter in ALIENS:
            views = self._views[letter]
            for quarters, turned in enumerate(TURNED[cell]):
                views[turned] ^= 1 << (face * _FACE + quarters * _BYTE)


def _ones(faces: int) -> int:
    """Return a 1 in the byte of every view of so many faces."""
    return int.from_bytes(b"\x01" * 4 * faces, "little")
