"""Runs long work in threads, with its progress, until it ends or is cancelled."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future
from threading import Event, Lock, Thread

from generator.web.calls import Cancelled
from generator.workers.progress import Progress

_MAX_ENDED = 12  # each may hold a download


class Job:
    """`outcome` gets the work's result or its exception. `progress` is its last report."""

    def __init__(self, work: Callable[[Progress], object]) -> None:
        self.outcome, self.progress = Future[object](), ("", 0, 0)
        self._cancelled = Event()
        self.outcome.set_running_or_notify_cancel()
        Thread(target=self._run, args=[work], daemon=True).start()

    def cancel(self) -> None:
        """Stop the work when it next reports its progress."""
        self._cancelled.set()

    def _run(self, work: Callable[[Progress], object]) -> None:
        try:
            self.outcome.set_result(work(self._report))
        except Exception as error:  # the page that waits for it shows it
            self.outcome.set_exception(error)

    def _report(self, step: str, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        self.progress = step, done, total


class Jobs:
    """The running jobs, and the last that have ended, by their ids."""

    def __init__(self) -> None:
        self._jobs, self._lock = dict[str, Job](), Lock()

    def start(self, work: Callable[[Progress], object]) -> str:
        """Start a job, and return its id."""
        key = secrets.token_urlsafe(12)
        with self._lock:
            ended = [old for old, job in self._jobs.items() if job.outcome.done()]
            for old in ended[:-_MAX_ENDED]:
                del self._jobs[old]
            self._jobs[key] = Job(work)
        return key

    def get(self, key: str) -> Job | None:
        """Find a job."""
        return self._jobs.get(key)
