"""Words and a seed -> alien languages; and the faults of hand-written ones."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from generator.games.contact.model import Language
from generator.outline import parse_path
from generator.streams import stream

STYLES: tuple[str, ...] = ("angular", "looped", "dotted", "wedges", "hooked", "branched")

_STEMS = ("M50 12 L50 88", "M20 88 L80 12", "M70 12 Q10 50 70 88", "M30 12 Q90 50 30 88")
_MARKS = ("M15 20 L45 45", "M85 80 L55 55", "M15 80 L15 81", "M85 20 L85 21", "M20 55 L80 45")


class ConfusablePair(NamedTuple):
    first: str
    second: str
    how: str


def generate_languages(
    word_ids: Sequence[str], count: int, seed: int, style: str | None = None
) -> tuple[Language, ...]:
    marks = [" ".join(group) for size in (1, 2, 3) for group in combinations(_MARKS, size)]
    symbols = [" ".join(parts) for parts in product(_STEMS, marks)]
    languages = []
    for index in range(count):
        random = stream(seed, "language", index)
        glyphs = dict(zip(word_ids, random.sample(symbols, len(word_ids)), strict=True))
        name = "".join(random.choice("klmrstv") + random.choice("aeiou") for _ in range(3))
        languages.append(
            Language(str(index + 1), name.title(), style or STYLES[index % len(STYLES)], glyphs)
        )
    return tuple(languages)


def confusable_pairs(glyphs: Mapping[str, str]) -> list[ConfusablePair]:
    pairs = combinations(glyphs, 2)
    return [ConfusablePair(a, b, "as they stand") for a, b in pairs if glyphs[a] == glyphs[b]]


def symbol_faults(path: str) -> list[str]:
    strokes = len(parse_path(path).polylines())
    return [f"takes {strokes} strokes, and 4 is the most"] if strokes > 4 else []
