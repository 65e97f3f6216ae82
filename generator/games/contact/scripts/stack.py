"""Many bitmaps -> how many cells each shares with another bitmap, counted for all at once."""

from collections.abc import Sequence
from functools import lru_cache

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")
_ONES = [[bit for bit in range(8) if byte >> bit & 1] for byte in range(256)]


class Stack:
    """Each cell is one integer with a byte for every bitmap, so adding cells counts for all."""

    def __init__(self, bitmaps: Sequence[int], size: int) -> None:
        self._count = len(bitmaps)
        digits = "".join(f"{bitmap:0{size}b}" for bitmap in bitmaps)
        flags = digits.encode().translate(_DIGITS_TO_BYTES)
        self._cells = [int.from_bytes(flags[cell::size]) for cell in reversed(range(size))]

    def shared(self, bitmap: int) -> Sequence[int]:
        return self._count_up(_cells_of(bitmap))

    def _count_up(self, cells: list[int]) -> Sequence[int]:
        counts = sum(map(self._cells.__getitem__, cells[:255])).to_bytes(self._count)
        if len(cells) <= 255:  # more could overflow a byte
            return counts
        return [a + b for a, b in zip(counts, self._count_up(cells[255:]), strict=True)]


@lru_cache(maxsize=2)  # a symbol is held against several stacks in a row
def _cells_of(bitmap: int) -> list[int]:
    data = bitmap.to_bytes(bitmap.bit_length() // 8 + 1, "little")
    return [8 * at + bit for at, byte in enumerate(data) if byte for bit in _ONES[byte]]
