"""Functions -> their results, worked out here or by helper processes, whichever is free first.

Helpers are plain child processes on pipes. Unlike multiprocessing's, they import nothing of the
calling script, need no semaphores, and end with their parent however that ends.
"""

import pickle
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from threading import Condition, Thread
from typing import Any, Generic, Literal, TypeVar

from generator.helper import READY, Ration, load, outcome_of, send
from generator.limits import MOST_MEMORY, MOST_SECONDS

T = TypeVar("T")
_START = "import sys; sys.path[:] = sys.argv[1:]; from generator.helper import serve; serve()"


FOR_STRANGERS = Ration(MOST_SECONDS, MOST_MEMORY)


class Exhausted(Exception):
    """A rationed job used up its ration, or crashed its helper."""


class Job(Generic[T]):
    def __init__(
        self, crew: "Crew", call: tuple[Any, ...], ration: Ration | None, for_helper: bool
    ) -> None:
        self.call, self.ration, self.for_helper, self._crew = call, ration, for_helper, crew
        self.is_taken = False
        self.outcome: tuple[Literal["value", "error"], Any] | None = None

    def result(self) -> T:
        """Raises what the function raised. The caller lends a hand until it is done."""
        while self.outcome is None:
            self._crew.lend_a_hand(self)
        kind, value = self.outcome
        if kind == "error":
            raise value
        return value  # type: ignore[no-any-return]


class Crew:
    """`workers` counts the caller too. Helpers leave when they are idle.

    Another one starts while each worker has over `patience` seconds of work waiting.
    A function must be importable, and its arguments and result must pickle.
    """

    idle_seconds: float = 5

    def __init__(self, workers: int = 1, patience: float = 0.5) -> None:
        self.workers, self._patience = workers, patience
        self._changed = Condition()
        self._waiting: deque[Job[Any]] = deque()
        self._helpers = 0
        self._can_hire = bool(sys.executable) and not getattr(sys, "frozen", False)
        self._last_seconds = 0.0

    def submit(
        self,
        function: Callable[..., T],
        *arguments: Any,
        ration: Ration | None = None,
        for_helper: bool = False,
    ) -> Job[T]:
        """A job with a `ration` is never run in this process, unless no other can be started.

        Nor is one `for_helper`, if there is one: it has loaded what the job needs.
        """
        job: Job[T] = Job(self, (function, *arguments), ration, for_helper)
        with self._changed:
            self._waiting.append(job)
            self._hire_the_first(needed=ration is not None)
            self._changed.notify_all()
        return job

    def map(self, function: Callable[[Any], T], items: Iterable[Any]) -> Iterator[T]:
        """The work starts at once, and stops when the results are given up half way."""
        jobs = deque(self.submit(function, item) for item in items)

        def results() -> Iterator[T]:
            try:
                while jobs:
                    yield jobs.popleft().result()
            finally:
                self._drop(set(jobs))

        return results()

    def prepare(self, *modules: str) -> None:
        """Have a helper import these modules of ours while the caller is busy."""
        if self.workers > 1:
            self.submit(load, modules, for_helper=True)

    def dismiss(self) -> None:
        """From now on, helpers leave as soon as nothing is waiting."""
        with self._changed:
            self.idle_seconds = 0
            self._changed.notify_all()

    def lend_a_hand(self, awaited: Job[Any]) -> None:
        with self._changed:
            if awaited.outcome is not None:
                return
            jobs = chain([] if awaited.is_taken else [awaited], self._waiting)
            if (job := next(filter(self._suits_the_caller, jobs), None)) is None:
                self._changed.wait(0.2)  # Windows sees Ctrl-C only between waits
                return
            job.is_taken = True
            with suppress(ValueError):  # it was dropped, and is wanted after all
                self._waiting.remove(job)
        started = time.monotonic()
        try:
            outcome = outcome_of(job.call)
        except KeyboardInterrupt:
            self._put_back(job)
            raise
        self._finish(job, outcome, time.monotonic() - started)

    def _suits_the_caller(self, job: Job[Any]) -> bool:
        if job.ration:
            return not self._can_hire
        return not (job.for_helper and self.workers > 1 and self._helpers)

    def _drop(self, jobs: set[Job[Any]]) -> None:
        with self._changed:
            self._waiting = deque(job for job in self._waiting if job not in jobs)

    def _put_back(self, job: Job[Any]) -> None:
        with self._changed:
            job.is_taken = False
            self._waiting.appendleft(job)
            self._changed.notify_all()

    def _finish(self, job: Job[Any], outcome: Any, seconds: float) -> None:
        with self._changed:
            job.outcome, job.call = outcome, ()
            # The shorter of two, since a helper's first job also loads modules.
            backlog = min(seconds, self._last_seconds) * len(self._waiting) / (self._helpers + 1)
            self._last_seconds = seconds
            if backlog > self._patience and self._can_hire and self._helpers < self.workers - 1:
                self._hire()
            self._changed.notify_all()

    def _hire_the_first(self, needed: bool) -> None:
        if self._can_hire and self._waiting and not self._helpers and (needed or self.workers > 1):
            self._hire()

    def _hire(self) -> None:
        self._helpers += 1
        Thread(target=self._keep_helper, daemon=True).start()

    def _next_for_helper(self) -> Job[Any] | None:
        with self._changed:
            self._changed.wait_for(
                lambda: self._waiting or not self.idle_seconds, self.idle_seconds
            )
            if not self._waiting:
                return None
            self._waiting[0].is_taken = True
            return self._waiting.popleft()

    def _keep_helper(self) -> None:
        import subprocess

        command, pipe = [sys.executable, "-P", "-c", _START, *sys.path], subprocess.PIPE
        is_sound, job = False, None
        with (
            suppress(Exception),
            subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as helper,
        ):
            assert helper.stdin and helper.stdout
            is_sound = pickle.load(helper.stdout) == READY
            while job := self._next_for_helper():
                started = time.monotonic()
                send(helper.stdin, (job.call, job.ration))
                self._finish(job, pickle.load(helper.stdout), time.monotonic() - started)
        if job and job.ration:
            self._finish(job, ("error", Exhausted()), 0)
        elif job:
            self._put_back(job)
        with self._changed:
            self._helpers -= 1
            self._can_hire = is_sound and (job is None or job.ration is not None)
            self._hire_the_first(needed=any(waiting.ration for waiting in self._waiting))
            self._changed.notify_all()
