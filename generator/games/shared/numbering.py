"""Continues the numbers of cards and pieces."""

import re
from collections.abc import Collection


def number_in(name: str) -> int:
    """Return the last number in an id, such as 3 for `objects-03-b`, or 0 if it has none."""
    return int(([0, *re.findall("[0-9]{1,9}", name)])[-1])


def free_ids(used: Collection[str], count: int) -> list[str]:
    """Return the next numbers, as ids. They follow both the highest id and the number of ids."""
    last = max([len(used), *(number_in(name) for name in used if name.isdigit())])
    return [str(number) for number in range(last + 1, last + count + 1)]
