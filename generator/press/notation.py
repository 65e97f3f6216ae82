"""Numbers and outlines as PDF and SVG spell them."""

import re
from functools import lru_cache

from generator.outline import Matrix, Outline

_TRAILING_ZEROS = re.compile(r"\.?0+(?![\d.])")


def decimal(value: float, places: int = 3) -> str:
    text = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


@lru_cache(maxsize=4096)
def matrix_text(matrix: Matrix) -> str:
    return " ".join(decimal(value, 7 if index < 4 else 3) for index, value in enumerate(matrix))


def outline_text(outline: Outline, spellings: dict[int, str]) -> str:
    """`spellings` gives each step's %-format; one formatting call is much faster than many."""
    return _TRAILING_ZEROS.sub("", outline.steps.translate(spellings) % outline.numbers)
