"""Styled text -> words that are shaped and ready to be broken into lines."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes

from generator.draw.breaks import SOFT_HYPHEN, break_units, last_resort_units
from generator.draw.direction import direction_levels
from generator.draw.fonts import BODY_FAMILY, Font, FontBook, Shaped
from generator.draw.pictures import Picture
from generator.draw.scene import EM, MM_PER_POINT
from generator.findings import Report, quoted
from generator.packs.nodes import Text
from generator.packs.tags import is_right_to_left

ICON_PLACE = "\ufffc"
ICON_WIDTH = 1.15  # in type sizes
_FIRST_OTHER_SCRIPT = "\u0590"  # before it lie the Latin, Greek, Cyrillic and Armenian letters
_LEADING_OF_TALL_SCRIPTS = 1.17
_MOST_CJK_FINDINGS = 10
_CJK_NAMES = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH")
_UNDRAWN = re.compile(f"[\n\u200b\u2060{SOFT_HYPHEN}]")


class Style(NamedTuple):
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
    """With an `icon`, the text is `ICON_PLACE`."""

    text: str
    style: Style
    icon: Picture | None = None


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
    icon: Picture | None = None


class Word(NamedTuple):
    """What stands between two chances to break a line.

    `width` is what it takes at the end of a line: without its space, and with its `hyphen`.
    """

    fragments: tuple[Fragment, ...]
    width: float
    advance: float
    ends_line: bool
    hyphen: tuple[Fragment, ...] = ()


class Paragraph(NamedTuple):
    """With `from_right`, lines start at the right: "left" and "right" change places."""

    words: tuple[Word, ...]
    style: Style
    from_right: bool
    cap_height: float


class _Kind(NamedTuple):
    """What must be the same for characters to be shaped together."""

    style: Style
    font: Font | None
    level: int
    is_space: bool
    icon: tuple[int, Picture] | None = None  # with its place, so that two in a row stay two


class Shaper:
    """`piece` names what is being drawn, for findings."""

    def __init__(self, fonts: FontBook, language: str, report: Report) -> None:
        self.piece = ""
        self._fonts = fonts
        self._language = language
        self._report = report
        self._chosen: dict[tuple[str, str, bool, bool], Font | None] = {}
        self._words: dict[tuple[Style, Font, str], dict[str, Word]] = {}
        self._unprintable: set[tuple[object, str]] = set()
        self._cjk_findings = 0

    def paragraph(
        self, spans: Sequence[Span], style: Style, origin: Text, split_words: bool = False
    ) -> Paragraph:
        """`origin` gives the language, and the place for findings."""
        language = origin.language or self._language
        texts = [_cased(span, language).replace("\t", " ") for span in spans]
        text = "".join(texts)
        levels, right_to_left = direction_levels(text, is_right_to_left(origin.language))
        tall_letter = _tall_letter(text)
        stretches = [
            [(text, self._font_for("", span.style))]
            if span.icon
            else self._with_fonts(text, span.style, tall_letter, origin)
            for span, text in zip(spans, texts, strict=True)
        ]
        fonts = {font for _, font in stretches[0]} if len(spans) == 1 else set()
        is_plain = len(fonts) == 1 and not (split_words or spans[0].icon or any(levels))
        if is_plain and (font := fonts.pop()) and not _UNDRAWN.search(text):
            words = self._plain_words(text, spans[0].style, font, language)
        else:
            words = _words(text, _kinds(spans, stretches, levels), language, split_words)
        if tall_letter:
            style = style._replace(leading=style.leading * _LEADING_OF_TALL_SCRIPTS)
        own_font = self._font_for("", style)
        assert own_font
        return Paragraph(tuple(words), style, right_to_left, own_font.cap_height)

    def _plain_words(self, text: str, style: Style, font: Font, language: str) -> list[Word]:
        """In one font and direction, a word does not depend on its neighbours."""
        known, words = self._words.setdefault((style, font, language), {}), []
        for unit in break_units(text):
            if unit not in known:
                kinds = [_Kind(style, font, 0, character == " ") for character in unit]
                known[unit] = _word(unit, range(len(unit)), kinds, language, hyphenated=False)
            words.append(known[unit])
        return words

    def _with_fonts(
        self, text: str, style: Style, tall_letter: str, origin: Text
    ) -> list[tuple[str, Font | None]]:
        """A word keeps to one font if any has all its letters; else each letter finds its own.

        Beside another script, digits and punctuation come from that script's font, to match it.
        """

        def font_for(part: str) -> Font | None:
            part = part.replace("\n", "")
            return self._font_for(part + tall_letter, style) or self._font_for(part, style)

        is_title = style.font != BODY_FAMILY and not tall_letter
        if (text.isascii() or is_title) and (font := font_for(text)):
            return [(text, font)]
        first = self._font_for("", style)
        if first and not tall_letter and first.has(text):
            return [(text, first)]
        chosen: list[tuple[str, Font | None]] = []
        for is_word, letters in groupby(graphemes(text, True), key=_script_of):
            parts = list(letters)
            if is_word and (font := font_for("".join(parts))):
                chosen.append(("".join(parts), font))
            else:
                chosen += ((part, font_for(part)) for part in parts)
        if missing := [part for part, font in chosen if font is None]:
            self._report_missing(missing, origin)
        return chosen

    def _font_for(self, text: str, style: Style) -> Font | None:
        key = text, style.font, style.bold, style.italic
        if key not in self._chosen:
            fonts = self._fonts.candidates(*key[1:])
            self._chosen[key] = next((font for font in fonts if font.has(text)), None)
        return self._chosen[key]

    def _report_missing(self, letters: list[str], origin: Text) -> None:
        if (origin.where, origin) in self._unprintable:
            return
        self._unprintable.add((origin.where, origin))
        remedy = "remove it, or put a font that has it in the pack's fonts/ folder"
        if unicodedata.name(letters[0][0], "").startswith(_CJK_NAMES):
            remedy = 'install xenodeck with its "cjk" extra, or put a font in the pack\'s fonts/'
            self._cjk_findings += 1
            if self._cjk_findings > _MOST_CJK_FINDINGS:  # the one remedy mends them all
                return
        named = ", ".join(
            f'"{letter}" ({" ".join(f"U+{ord(character):04X}" for character in letter[:8])})'
            for letter in list(dict.fromkeys(letters))[:5]
        )
        self._report.error(
            origin.where, f"no font has {named} in {quoted(origin)} on {self.piece}; {remedy}"
        )


def _kinds(
    spans: Sequence[Span], stretches: list[list[tuple[str, Font | None]]], levels: list[int]
) -> list[_Kind]:
    kinds: list[_Kind] = []
    for (_, style, icon), own in zip(spans, stretches, strict=True):
        for letters, font in own:
            start = len(kinds)
            if icon:
                kinds.append(_Kind(style, font, levels[start], False, (start, icon)))
            elif any(levels[start : start + len(letters)]) or _UNDRAWN.search(letters):
                kinds += (
                    _Kind(style, None if _UNDRAWN.match(c) else font, levels[at], c == " ")
                    for at, c in enumerate(letters, start)
                )
            else:
                letter, space = _Kind(style, font, 0, False), _Kind(style, font, 0, True)
                kinds += [space if character == " " else letter for character in letters]
    return kinds


def _words(text: str, kinds: list[_Kind], language: str, split_words: bool) -> list[Word]:
    words, start = [], 0
    for unit in break_units(text):
        parts = last_resort_units(unit) if split_words else [unit]
        for number, part in enumerate(parts, 1):
            in_word = number < len(parts) and part[-1] < _FIRST_OTHER_SCRIPT and part[-1].isalpha()
            hyphenated = in_word or part.endswith(SOFT_HYPHEN)
            words.append(_word(text, range(start, start + len(part)), kinds, language, hyphenated))
            start += len(part)
    return words


def _tall_letter(text: str) -> str:
    """The first letter of a script that needs more room between lines than Latin, if any."""
    letters = (
        () if text.isascii() else (c for c in text if c >= _FIRST_OTHER_SCRIPT and c.isalpha())
    )
    return next((c for c in letters if not "\u1d00" <= c <= "\u1fff"), "")  # more Latin and Greek


def _script_of(letter: str) -> str:
    """Roughly; empty for what is not a letter."""
    return unicodedata.name(letter[0], "?").partition(" ")[0] if letter[0].isalpha() else ""


def _cased(span: Span, language: str) -> str:
    if not span.style.caps:
        return span.text
    if language[:2] in ("tr", "az"):
        return span.text.replace("i", "İ").upper()
    capitals = span.text.upper()
    if language[:2] == "el":  # Greek drops its accents in capitals
        return unicodedata.normalize(
            "NFC", unicodedata.normalize("NFD", capitals).replace("\u0301", "")
        )
    return capitals


def _word(text: str, place: range, kinds: list[_Kind], language: str, hyphenated: bool) -> Word:
    fragments, start = [], place.start
    last: _Kind | None = None
    for kind, members in groupby(kinds[place.start : place.stop]):
        end = start + len(list(members))
        if kind.font:
            # Arabic joins across a change to bold, so each part is shown its neighbours.
            around = (
                (text[max(start - 1, 0) : start], text[end : end + 1])
                if kind.level % 2
                else ("", "")
            )
            fragments.append(_fragment(text[start:end], kind, kind.font, language, around))
            last = kind
        start = end
    advance = sum(fragment.width for fragment in fragments)
    if hyphenated and last and last.font:
        hyphen = _fragment("-", last, last.font, language, ("", ""))
        return Word(tuple(fragments), advance + hyphen.width, advance, False, (hyphen,))
    space = fragments[-1].width if fragments and fragments[-1].is_space else 0
    return Word(tuple(fragments), advance - space, advance, text[place.stop - 1] == "\n")


def _fragment(
    text: str, kind: _Kind, font: Font, language: str, around: tuple[str, str]
) -> Fragment:
    size = kind.style.size * MM_PER_POINT
    if kind.icon:
        return Fragment(font, "", size, 0, kind.level, (), size * ICON_WIDTH, False, kind.icon[1])
    shaped = font.shape(text, kind.level % 2 == 1, language, around)
    # Spacing would tear apart scripts whose letters join.
    tracking = kind.style.tracking * size if text[0] < _FIRST_OTHER_SCRIPT else 0
    width = sum(step for _, step in shaped) * size / EM + tracking * len(shaped)
    return Fragment(
        font, kind.style.colour, size, tracking, kind.level, shaped, width, kind.is_space
    )
