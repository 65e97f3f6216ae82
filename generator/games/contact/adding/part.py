"""What an addition prints of one component."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Part:
    """`pieces` has what is on each piece to print, by its number. `replaced` are some of those."""

    pieces: dict[int, tuple[Any, ...]] = field(default_factory=dict)
    replaced: list[int] = field(default_factory=list)
    outdated: list[int] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
