"""Reads and writes the comment that marks an entry of a deck as a spare.

The comment has a checksum of the entry's lines, so one that the user has changed counts as kept.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import pairwise

from generator.packs.editing.text_files import LINE_END, split_lines

MARK = r"spare ([0-9a-f]{8}): "
_MARK_LINE = re.compile(rf"\s*# {MARK}")


def find_spares(text: str) -> set[int]:
    """Find the places of the spares in the list."""
    lines = split_lines(text)
    entries = enumerate(_entry_lines(lines))
    return {at for at, own in entries if _stated(lines, own) == _checksum(lines, own)}


def with_marks(text: str, is_spare: Mapping[int, bool]) -> str:
    """Mark the entries at these places as spares, or take their marks away."""
    lines = split_lines(text)
    line_end = end[0] if (end := LINE_END.search(text)) else "\n"
    for at, own in reversed(list(enumerate(_entry_lines(lines)))):
        stated, checksum = _stated(lines, own), _checksum(lines, own)
        if at in is_spare and not (is_spare[at] and stated == checksum):
            indent = lines[own.start].partition("-")[0]
            mark = f"{indent}# spare {checksum}: not kept, so the studio may replace it{line_end}"
            lines[own.start - bool(stated) : own.start] = [mark] if is_spare[at] else []
    return "".join(lines)


def _entry_lines(lines: Sequence[str]) -> Iterator[range]:
    """Yield the lines of each entry, from its dash to its last value."""
    dashes = {n: match[1] for n, line in enumerate(lines) if (match := re.match(r"( *)-\s", line))}
    starts = [number for number, indent in dashes.items() if indent == next(iter(dashes.values()))]
    for start, end in pairwise([*starts, len(lines)]):
        while lines[end - 1].strip()[:1] in ("", "#"):
            end -= 1
        yield range(start, end)


def _stated(lines: Sequence[str], own: range) -> str:
    mark = _MARK_LINE.match(lines[own.start - 1]) if own.start else None
    return mark[1] if mark else ""


def _checksum(lines: Sequence[str], own: range) -> str:
    text = "\n".join(lines[number].strip() for number in own)
    return sha256(text.encode("utf-8")).hexdigest()[:8]
