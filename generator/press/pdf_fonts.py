"""The letters that a document uses -> small fonts embedded in its PDF.

Each shaped cluster becomes one glyph of a new CFF font, mapped back to its own text. So any
source font can be embedded (variable and CFF ones too), and ligatures and marks can be searched.
"""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from reportlab.pdfbase import pdfdoc

from generator.draw.scene import EM, Letter

_GLYPHS_PER_FONT = 255  # one-byte codes, and 0 is .notdef
_SYMBOLIC = 4
_BOUNDS = [-EM, -EM, 3 * EM, 2 * EM]


@dataclass
class _Subset:
    resource: str
    source: str
    letters: list[Letter] = field(default_factory=list)


class EmbeddedFonts:
    def __init__(self) -> None:
        self._subsets: list[_Subset] = []
        self._open: dict[str, _Subset] = {}
        self._codes: dict[Letter, tuple[str, int]] = {}

    def code(self, font: str, letter: Letter) -> tuple[str, int]:
        """The name of the font resource that draws the letter, and its code there."""
        if letter not in self._codes:
            subset = self._open.get(font)
            if subset is None or len(subset.letters) == _GLYPHS_PER_FONT:
                subset = self._open[font] = _Subset(f"T{len(self._subsets) + 1}", font)
                self._subsets.append(subset)
            subset.letters.append(letter)
            self._codes[letter] = subset.resource, len(subset.letters)
        return self._codes[letter]

    @staticmethod
    def resources(names: Iterable[str]) -> Any:
        """References to those fonts, which `embed` writes later."""
        return pdfdoc.PDFDictionary({name: pdfdoc.PDFObjectReference(name) for name in names})

    def embed(self, document: Any) -> None:
        resources = document.idToObject[pdfdoc.BasicFonts].dict
        for subset in self._subsets:
            resources[subset.resource] = document.Reference(
                _font(subset, document), subset.resource
            )


def _font(subset: _Subset, document: Any) -> Any:
    identity = repr([subset.resource, *(letter.text for letter in subset.letters)])
    tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(identity.encode()).digest()[:6])
    name = f"{tag}+{re.sub(r'[^A-Za-z0-9-]', '', subset.source)[:60]}"
    glyphs = [f"g{code}" for code in range(1, len(subset.letters) + 1)]

    def stream(content: bytes | str, **entries: Any) -> Any:
        body = pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content, [pdfdoc.PDFZCompress])
        return document.Reference(body)

    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": f"/{name}",
        "Flags": _SYMBOLIC,
        "FontBBox": pdfdoc.PDFArray(_BOUNDS),
        **{"ItalicAngle": 0, "Ascent": 800, "Descent": -200, "CapHeight": 700, "StemV": 80},
        "FontFile3": stream(_program(name, glyphs, subset.letters), Subtype="/Type1C"),
    }
    differences = pdfdoc.PDFArray([1, *(f"/{glyph}" for glyph in glyphs)])
    return pdfdoc.PDFDictionary(
        {
            "Type": "/Font",
            "Subtype": "/Type1",
            "BaseFont": f"/{name}",
            "FirstChar": 1,
            "LastChar": len(glyphs),
            "Widths": pdfdoc.PDFArray([letter.advance for letter in subset.letters]),
            "Encoding": pdfdoc.PDFDictionary({"Type": "/Encoding", "Differences": differences}),
            "FontDescriptor": document.Reference(pdfdoc.PDFDictionary(descriptor)),
            "ToUnicode": stream(_unicode_map(subset.letters)),
        }
    )


def _program(name: str, glyphs: list[str], letters: list[Letter]) -> bytes:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.misc.psCharStrings import T2CharString

    programs = {".notdef": [0, "endchar"]} | dict(
        zip(glyphs, map(_charstring, letters), strict=True)
    )
    builder = FontBuilder(EM, isTTF=False)
    builder.setupGlyphOrder(list(programs))
    charstrings = {glyph: T2CharString(program=program) for glyph, program in programs.items()}
    builder.setupCFF(name, {"FontBBox": _BOUNDS}, charstrings, {})
    return bytes(builder.font["CFF "].compile(SimpleNamespace(recalcBBoxes=False)))


def _charstring(letter: Letter) -> list[int | str]:
    program: list[int | str] = [round(letter.advance)]
    x = y = 0
    for step, numbers in letter.outline:
        for index in range(0, len(numbers), 2):
            next_x, next_y = round(numbers[index]), round(numbers[index + 1])
            program += (next_x - x, next_y - y)
            x, y = next_x, next_y
        if step != "Z":
            program.append({"M": "rmoveto", "L": "rlineto", "C": "rrcurveto"}[step])
    return [*program, "endchar"]


def _unicode_map(letters: list[Letter]) -> str:
    pairs = [
        f"<{code:02x}> <{letter.text[:64].encode('utf-16-be').hex()}>"
        for code, letter in enumerate(letters, 1)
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
