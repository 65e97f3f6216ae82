"""Leaves out or replaces a printed string or single steps of it, to fit the kit that is built.

The string stays one text for translators, and its existing translations stay in use.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

STEPS = "step_edits"  # the name of a face's `StepEdits`, among its values
SUBSTITUTES = "substitutes"  # and that of its `Substitutes`
_BLOCK_START = re.compile(r"\n\s*\n|\n(?= *(?:#|\d+\. ))")
_NUMBER = re.compile(r"\d+\. ")


@dataclass(frozen=True)
class StepEdits:
    """How to edit the string `key`. A text among the `edits` is the key of another string."""

    key: str
    edits: tuple[bool | str, ...]


@dataclass(frozen=True)
class Substitutes:
    """Pairs of keys: where a layout names the first string, the second is printed."""

    pairs: tuple[tuple[str, str], ...]


def with_steps(text: str, edits: Sequence[bool | str]) -> str:
    """Apply one edit to each heading, numbered step and paragraph: keep, drop or replace it.

    A text with another number of these has been rewritten by its pack, and stays as it is.
    """
    blocks = [block.strip() for block in _BLOCK_START.split(text.strip())]
    if len(blocks) != len(edits) or all(edit is True for edit in edits):
        return text
    result, numbers = "", None
    for block, edit in zip(blocks, edits, strict=True):
        number = _NUMBER.match(block)
        numbers = (numbers or count(int(number[0][:-2][:9]))) if number else None
        wording = edit if isinstance(edit, str) else block[number.end() if number else 0 :]
        if edit:
            result += f"{next(numbers)}. {wording}\n" if numbers else f"\n{wording}\n\n"
    return result
