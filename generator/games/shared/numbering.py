"""Groups entries into pieces, continues their numbers, and names them in a summary."""

import re
from collections.abc import Collection, Sequence
from typing import TypeVar

T = TypeVar("T")
_MAX_LISTED = 20


def in_groups(entries: Sequence[T], size: int) -> list[tuple[T, ...]]:
    """Split entries into groups, such as the two faces of each card. The last may be smaller."""
    return [tuple(entries[start : start + size]) for start in range(0, len(entries), size)]


def free_ids(used: Collection[str], count: int) -> list[str]:
    """Return the next numbers, as ids. They follow both the highest id and the number of ids."""
    last = max([len(used), *(int(name) for name in used if re.fullmatch("[0-9]{1,9}", name))])
    return [str(number) for number in range(last + 1, last + count + 1)]


def listed(names: Sequence[str]) -> str:
    """Join names with commas. A run of numbers becomes "13 to 24", and a long list is cut short."""
    if len(names) > 2 and re.fullmatch("[0-9]{1,9}", names[0]):
        first = int(names[0])
        if list(names) == [str(first + step) for step in range(len(names))]:
            return f"{names[0]} to {names[-1]}"
    more = f" and {len(names) - _MAX_LISTED:,} more" if len(names) > _MAX_LISTED else ""
    return ", ".join(names[:_MAX_LISTED]) + more
