"""Draws the whole kit of a snapshot as a build does, to find all that a build would find."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any, TypeVar

from generator.findings import Report
from generator.scene import Face
from generator.templating.composer import Dimensions
from generator.templating.expressions import Scope
from generator.web.cache import RenderCache
from generator.web.drafts import NamingComposer
from generator.web.priority_lock import PriorityLock
from generator.web.snapshot import Snapshot
from generator.workers.pool import WorkerPool

T = TypeVar("T")


def check(snapshot: Snapshot, lock: PriorityLock, pause: Callable[[], None]) -> Snapshot:
    """Return a finished twin of the snapshot. The caller holds the lock in the background.

    `pause` is called before each face, and may raise. Requests run then, and while a worker is
    awaited. So a game must not draw a face or await a worker in a `cached_property`: Python 3.11
    locks that for all instances, and a request for the same one would never end.
    """
    report, cache, sound = Report(), copy(snapshot.cache), set[bytes]()
    for finding in snapshot.findings_of_reading:
        report.record(finding)
    cache.generators = _UnlockingPool(cache.generators, lock, pause)
    composer = partial(_CheckingComposer, cache, pause, sound)
    twin = Snapshot(snapshot.pack, snapshot.content, report, snapshot.switches, cache, composer)
    try:
        twin.finish()
    finally:
        twin.tools.composer.emoji_credit.forget_texts()
    # Faces that the kit no longer has are forgotten, and those with an error are drawn again.
    for name in cache.faces.keys() - sound:
        del cache.faces[name]
    return twin


class _CheckingComposer(NamingComposer):
    """Draws every face, and notes the names of those without an error in `sound`."""

    def __init__(
        self, cache: RenderCache, pause: Callable[[], None], sound: set[bytes], *tools: Any
    ) -> None:
        super().__init__(cache, *tools)
        self._pause, self._sound = pause, sound

    def face(
        self, layout_name: str, face_name: str, piece: str, values: Scope, size: Dimensions = None
    ) -> Face:
        self._pause()
        errors_before = self._report.error_count
        face = super().face(layout_name, face_name, piece, values, size)
        if self._report.error_count == errors_before:
            self._sound.add(self.name_of(layout_name, face_name, values, size))
        return face


class _UnlockingPool(WorkerPool):
    """Gives up the lock while it waits for a worker."""

    def __init__(self, pool: WorkerPool, lock: PriorityLock, pause: Callable[[], None]) -> None:
        super().__init__(pool.workers)
        self._pool, self._priority_lock, self._pause = pool, lock, pause

    def submit(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        return partial(self._wait_for, self._pool.submit(function, *arguments))

    def _wait_for(self, job: Callable[[], T]) -> T:
        with self._priority_lock.released():
            result = job()
        self._pause()
        return result
