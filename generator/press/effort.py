"""How a long job shows its progress, and how many processes it may use."""

from collections.abc import Callable
from typing import NamedTuple

Progress = Callable[[str, int, int], None]


def _silent(step: str, done: int, total: int) -> None:
    pass


class Effort(NamedTuple):
    progress: Progress = _silent
    workers: int = 1

    @classmethod
    def of(cls, progress: Progress | None, workers: int) -> "Effort":
        return cls(progress or _silent, workers)
