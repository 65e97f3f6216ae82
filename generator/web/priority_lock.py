"""A lock that work in the background gives up as soon as the user waits for it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, get_ident

_IDLE_SECONDS = 0.3  # a page's requests come in bursts
_MAX_WAIT_SECONDS = 1


class PriorityLock:
    """Held in the `foreground` or in the `background`. Background work must `pause` often."""

    def __init__(self) -> None:
        self._lock, self._waiting, self._busy_until = Lock(), set[int](), 0.0

    @contextmanager
    def foreground(self) -> Iterator[None]:
        """Take the lock for work that the user waits for."""
        self._waiting.add(get_ident())
        try:
            with self._lock:
                yield
        finally:
            self._busy_until = time.monotonic() + _IDLE_SECONDS
            self._waiting.remove(get_ident())

    @contextmanager
    def background(self) -> Iterator[None]:
        """Take the lock once the page is idle."""
        self._acquire_when_idle()
        try:
            yield
        finally:
            self._lock.release()

    @contextmanager
    def released(self) -> Iterator[None]:
        """In the background: give the lock up for the block, which only waits."""
        self._lock.release()
        try:
            yield
        finally:
            self._acquire_when_idle()

    def pause(self) -> None:
        """In the background: let any work in the foreground go first."""
        if self._waiting:
            self._lock.release()
            self._acquire_when_idle()

    def give_way(self) -> None:
        """Without the lock: wait for work in the foreground, since threads share one core."""
        deadline = time.monotonic() + _MAX_WAIT_SECONDS  # that work may be waiting for this thread
        while self._waiting and time.monotonic() < deadline:
            time.sleep(0.01)

    def _acquire_when_idle(self) -> None:
        while (wait := self._busy_until - time.monotonic()) > 0 or self._waiting:
            time.sleep(max(wait, 0.05))
        self._lock.acquire()
