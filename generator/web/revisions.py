"""Counts the changes of what the page shows, so that a page can wait for the next."""

from concurrent.futures import Future
from threading import Lock


def _new_future() -> Future[None]:
    future = Future[None]()
    future.set_running_or_notify_cancel()  # so that a waiter who gives up cannot cancel it for all
    return future


class Revisions:
    """`next` is done as soon as `number` has grown. Any thread may call `announce`."""

    def __init__(self) -> None:
        self.number, self.next, self._lock = 0, _new_future(), Lock()

    def announce(self) -> None:
        """Wake all who wait for the next revision."""
        with self._lock:
            self.number += 1
            waiting, self.next = self.next, _new_future()
        waiting.set_result(None)
