"""How a long job shows its progress, and who shares its work."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[str, int, int], None]


class Effort:
    def __init__(self, progress: Progress | None = None, workers: int = 1) -> None:
        from generator.crew import Crew

        self.progress: Progress = progress or (lambda step, done, total: None)
        self.crew = Crew(workers)

    def shares(self, items: Sequence[T], fewest: int = 1) -> Iterator[Sequence[T]]:
        """Parts that get smaller towards the end, so that all workers finish together."""
        start = 0
        while start < len(items):
            size = max(fewest, (len(items) - start) // (3 * max(self.crew.workers, 2)))
            yield items[start : start + size]
            start += size
