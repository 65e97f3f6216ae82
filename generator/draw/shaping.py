"""Styled text -> words that are shaped and ready to be broken into lines."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes, line_break_units

from generator.draw.fonts import BODY_FAMILY, Font, FontBook, Shaped
from generator.draw.scene import EM, MM_PER_POINT
from generator.findings import Report, Where, quoted


@dataclass(frozen=True)
class Style:
    """Sizes are points; `leading` and `tracking` are shares of the size; spaces are mm."""

    font: str = BODY_FAMILY
    size: float = 10
    min_size: float = 6
    colour: str = "#000000"
    bold: bool = False
    italic: bool = False
    caps: bool = False
    tracking: float = 0
    leading: float = 1.2
    align: str = "left"
    valign: str = "middle"
    space_before: float = 0
    space_after: float = 0


class Span(NamedTuple):
    text: str
    style: Style
    where: Where


class Fragment(NamedTuple):
    """Letters of one font, style and direction. `size`, `tracking` and `width` are mm."""

    font: Font
    colour: str
    size: float
    tracking: float
    level: int
    shaped: Shaped
    width: float
    is_space: bool


class Word(NamedTuple):
    """What stands between two chances to break a line. `width` leaves out the space after it."""

    fragments: tuple[Fragment, ...]
    width: float
    advance: float
    ends_line: bool


class Paragraph(NamedTuple):
    words: tuple[Word, ...]
    style: Style
    right_to_left: bool
    cap_height: float


class _Kind(NamedTuple):
    """What must be the same for characters to be shaped together."""

    style: Style
    font: Font | None
    level: int
    is_space: bool


class Shaper:
    def __init__(self, fonts: FontBook, language: str, report: Report) -> None:
        self._fonts = fonts
        self._language = language
        self._report = report
        self._chosen: dict[tuple[str, str, bool, bool], Font | None] = {}

    def paragraph(self, spans: Sequence[Span], style: Style) -> Paragraph:
        texts = [(s.text.upper() if s.style.caps else s.text).replace("\t", " ") for s in spans]
        text = "".join(texts)
        levels, right_to_left = _direction_levels(text)
        kinds: list[_Kind] = []
        for span, span_text in zip(spans, texts, strict=True):
            for letter in graphemes(span_text, True):
                font = None if letter == "\n" else self._font_for(letter, span)
                kinds += [_Kind(span.style, font, levels[len(kinds)], letter == " ")] * len(letter)
        words, start = [], 0
        for unit in _unbroken_units(text):
            words.append(self._word(unit, kinds[start : start + len(unit)]))
            start += len(unit)
        own_font = next(self._fonts.candidates(style.font, style.bold, style.italic))
        return Paragraph(tuple(words), style, right_to_left, own_font.cap_height)

    def _font_for(self, letter: str, span: Span) -> Font | None:
        key = letter, span.style.font, span.style.bold, span.style.italic
        if key not in self._chosen:
            candidates = self._fonts.candidates(*key[1:])
            self._chosen[key] = next((font for font in candidates if font.has(letter)), None)
        if self._chosen[key] is None:
            self._report.error(span.where, _no_font_message(letter, span.text))
        return self._chosen[key]

    def _word(self, text: str, kinds: list[_Kind]) -> Word:
        fragments, start = [], 0
        for kind, members in groupby(kinds):
            end = start + len(list(members))
            if kind.font:
                shaped = kind.font.shape(text[start:end], kind.level % 2 == 1, self._language)
                size = kind.style.size * MM_PER_POINT
                # Spacing would tear apart scripts whose letters join.
                tracking = kind.style.tracking * size if text[start] < "\u0590" else 0
                width = sum(step for _, step in shaped) * size / EM + tracking * len(shaped)
                look = kind.font, kind.style.colour, size, tracking
                fragments.append(Fragment(*look, kind.level, shaped, width, kind.is_space))
            start = end
        advance = sum(fragment.width for fragment in fragments)
        space = fragments[-1].width if fragments and fragments[-1].is_space else 0
        return Word(tuple(fragments), advance - space, advance, text.endswith("\n"))


def _unbroken_units(text: str) -> list[str]:
    """Unicode's line-breaking units, except that a number stays with the word that it counts."""
    units: list[str] = []
    for unit in line_break_units(text):
        if units and re.fullmatch(r"\(?\d{1,2} |\(?\d{1,2}–", units[-1]) and len(unit) < 12:
            units[-1] += unit
        else:
            units.append(unit)
    return units


def _no_font_message(letter: str, text: str) -> str:
    codes = " ".join(f"U+{ord(character):04X}" for character in letter[:8])
    if unicodedata.name(letter[0], "").startswith(("CJK", "HIRAGANA", "KATAKANA", "HANGUL")):
        remedy = 'install xenodeck with its "cjk" extra, or put a font in the pack\'s fonts/ folder'
    else:
        remedy = "remove it, or put a font that has it in the pack's fonts/ folder"
    return f'no font has "{letter}" ({codes}) in {quoted(text)}; {remedy}'


def _direction_levels(text: str) -> tuple[list[int], bool]:
    """Each character's bidirectional level (odd runs right to left), and the text's direction."""
    if text.isascii() or not {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
        return [0] * len(text), False
    from bidi import algorithm

    # The algorithm drops or rejects control characters; a mark keeps their place instead.
    kept = ("L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON")
    plain = "".join(c if unicodedata.bidirectional(c) in kept else "\u0300" for c in text)
    storage = algorithm.get_empty_storage()
    storage["base_level"] = algorithm.get_base_level(plain)
    storage["base_dir"] = "LR"[storage["base_level"]]
    algorithm.get_embedding_levels(plain, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return [character["level"] for character in storage["chars"]], storage["base_level"] == 1
