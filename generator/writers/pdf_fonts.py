"""Builds small fonts of the letters that a document uses, for embedding in its PDF.

Each shaped cluster becomes one glyph of a new CFF font, mapped back to its own text. So any
source font can be embedded (variable and CFF ones too), and ligatures and marks can be searched.
"""

import hashlib
import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from generator.geometry.outline import Outline
from generator.scene import EM, Letter

FONT_BOX = (-EM, -EM, 3 * EM, 2 * EM)
_MAX_GLYPHS = 255  # one-byte codes, and 0 is .notdef
# From Adobe's technical notes 5176 (CFF) and 5177 (its charstrings).
_HEADER = bytes([1, 0, 4, 4])
_FIRST_OWN_STRING = 391
_BOX_KEY, _CHARSET_KEY, _ENCODING_KEY = b"\x05", b"\x0f", b"\x10"
_GLYPHS_KEY, _PRIVATE_KEY = b"\x11", b"\x12"
_STEPS = {"M": bytes([21]), "L": bytes([5]), "C": bytes([8]), "Z": b""}
_END = bytes([14])
_NO_DEFAULT_WIDTH = bytes([139, 20])
_MAX_COORDINATE = 16_000  # so that every step fits two bytes


class Subset:
    """Up to 255 letters of one font. Their codes count from 1."""

    def __init__(self, index: int, font: str) -> None:
        self.index, self._font = index, font
        self.letters: list[Letter] = []

    @property
    def name(self) -> str:
        """The font's name, after the six capitals that mark a subset in a PDF."""
        identity = repr([self.index, *(letter.text for letter in self.letters)])
        tag = "".join(chr(65 + n % 26) for n in hashlib.sha256(identity.encode()).digest()[:6])
        return f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', self._font)[:60]}"

    @property
    def glyph_names(self) -> list[str]:
        return [f"g{code}" for code in range(1, len(self.letters) + 1)]


class FontSubsets:
    """Collects the letters of a document in subsets."""

    def __init__(self) -> None:
        self.subsets: list[Subset] = []
        self._latest: dict[str, Subset] = {}
        self._numbers: dict[Letter, int] = {}

    def number(self, font: str, letter: Letter) -> int:
        """Add the letter if it is new. Return 256 times its subset's index, plus its code."""
        if letter not in self._numbers:
            subset = self._latest.get(font)
            if subset is None or len(subset.letters) == _MAX_GLYPHS:
                subset = self._latest[font] = Subset(len(self.subsets), font)
                self.subsets.append(subset)
            subset.letters.append(letter)
            self._numbers[letter] = 256 * subset.index + len(subset.letters)
        return self._numbers[letter]


def font_program(subset: Subset) -> bytes:
    """Return the subset as a bare CFF font, without fontTools, which is slow to import."""
    count = len(subset.letters)
    names = _index([subset.name.encode("ascii")])
    strings = _index([name.encode("ascii") for name in subset.glyph_names]) + _index([])
    charset = struct.pack(">BHB", 1, _FIRST_OWN_STRING, count - 1)
    # The PDF has the same encoding, but FreeType needs this one to find a character map.
    encoding = struct.pack(">4B", 1, 1, 1, count - 1)  # one range of codes, from 1
    glyphs = _index(
        [_number(0) + _END, *(_charstring(each.outline, each.advance) for each in subset.letters)]
    )

    def front_matter(start: int) -> bytes:
        glyphs_start = start + len(charset) + len(encoding)
        entries = {
            _BOX_KEY: FONT_BOX,
            _CHARSET_KEY: [start],
            _ENCODING_KEY: [start + len(charset)],
            _GLYPHS_KEY: [glyphs_start],
            _PRIVATE_KEY: [len(_NO_DEFAULT_WIDTH), glyphs_start + len(glyphs)],
        }
        # Every number takes five bytes, so that the offsets do not depend on themselves.
        encoded = (
            b"".join(struct.pack(">Bi", 29, number) for number in numbers) + key
            for key, numbers in entries.items()
        )
        return _HEADER + names + _index([b"".join(encoded)]) + strings

    return front_matter(len(front_matter(0))) + charset + encoding + glyphs + _NO_DEFAULT_WIDTH


def _index(items: Sequence[bytes]) -> bytes:
    if not items:
        return bytes(2)
    offsets = accumulate(map(len, items), initial=1)
    return struct.pack(f">HB{len(items) + 1}I", len(items), 4, *offsets) + b"".join(items)


def _number(value: int) -> bytes:
    if abs(value) <= 107:
        return bytes([value + 139])
    if abs(value) <= 1131:
        return (abs(value) - 108 + (247 if value > 0 else 251) * 256).to_bytes(2)
    return struct.pack(">Bh", 28, value)


@lru_cache(maxsize=2048)  # the studio writes each sheet as a PDF of its own
def _charstring(outline: Outline, advance: float) -> bytes:
    def rounded(length: float) -> int:
        return round(max(-_MAX_COORDINATE, min(length, _MAX_COORDINATE)))

    parts, x, y = [_number(rounded(advance))], 0, 0
    for step, numbers in outline:
        for index in range(0, len(numbers), 2):
            next_x, next_y = rounded(numbers[index]), rounded(numbers[index + 1])
            parts += (_number(next_x - x), _number(next_y - y))
            x, y = next_x, next_y
        parts.append(_STEPS[step])
    return b"".join(parts) + _END


def unicode_map(subset: Subset) -> str:
    """Return the CMap that gives the text of each glyph, for searching and copying."""
    pairs = [
        f"<{code:02x}> <{letter.text[:64].encode('utf-16-be').hex()}>"
        for code, letter in enumerate(subset.letters, 1)
    ]
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <00> <ff> endcodespacerange",
            *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )
