"""Functions -> their results, worked out here or by helper processes, whichever is free first.

Helpers are plain child processes on pipes. Unlike multiprocessing's, they import nothing of the
calling script, need no semaphores, and end with their parent however that ends.
"""

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from itertools import chain
from threading import Condition, Thread
from typing import IO, Any, Generic, Literal, NamedTuple, TypeVar

from generator.limits import MOST_MEMORY, MOST_SECONDS

T = TypeVar("T")
_START = f"import sys; sys.path[:] = sys.argv[1:]; import {__name__} as crew; crew.serve()"


class Ration(NamedTuple):
    """What a job on a stranger's data may use. Only Linux holds it to its `memory`, in bytes."""

    seconds: float
    memory: int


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
    """`workers` counts the caller too. Helpers start when there is work, and leave when idle.

    A function must be importable, and its arguments and result must pickle.
    """

    idle_seconds: float = 5

    def __init__(self, workers: int = 1) -> None:
        self.workers = workers
        self._changed = Condition()
        self._waiting: deque[Job[Any]] = deque()
        self._helpers = self._idle = 0
        self._can_hire = bool(sys.executable)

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
            self._hire(at_least_one=ration is not None)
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
            self.submit(_import, modules, for_helper=True)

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
        try:
            outcome = _outcome_of(job.call)
        except KeyboardInterrupt:
            self._put_back(job)
            raise
        self._finish(job, outcome)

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

    def _finish(self, job: Job[Any], outcome: Any) -> None:
        with self._changed:
            job.outcome, job.call = outcome, ()
            self._changed.notify_all()

    def _hire(self, at_least_one: bool) -> None:
        most = max(self.workers - 1, at_least_one) if self._can_hire else 0
        if self._helpers < most and self._idle < len(self._waiting):
            self._helpers += 1
            Thread(target=self._keep_helper, daemon=True).start()

    def _next_for_helper(self) -> Job[Any] | None:
        with self._changed:
            self._idle += 1
            self._changed.wait_for(
                lambda: self._waiting or not self.idle_seconds, self.idle_seconds
            )
            self._idle -= 1
            if not self._waiting:
                return None
            self._waiting[0].is_taken = True
            return self._waiting.popleft()

    def _keep_helper(self) -> None:
        import subprocess

        command, pipe = [sys.executable, "-P", "-c", _START, *sys.path], subprocess.PIPE
        is_sound, job = False, None
        with (
            suppress(OSError, EOFError, pickle.PickleError),
            subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as helper,
        ):
            assert helper.stdin and helper.stdout
            is_sound = pickle.load(helper.stdout) == __name__
            while job := self._next_for_helper():
                _send(helper.stdin, (job.call, job.ration))
                self._finish(job, pickle.load(helper.stdout))
        if job and job.ration:
            self._finish(job, ("error", Exhausted()))
        elif job:
            self._put_back(job)
        with self._changed:
            self._helpers -= 1
            self._can_hire = is_sound and (job is None or job.ration is not None)
            self._hire(at_least_one=any(waiting.ration for waiting in self._waiting))
            self._changed.notify_all()


def _import(modules: Iterable[str]) -> None:
    for module in modules:
        import_module(f"{__package__}.{module}")


def _outcome_of(call: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        return "value", call[0](*call[1:])
    except Exception as error:
        return "error", error


def _send(pipe: IO[bytes], value: object) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def serve() -> None:
    """A helper's whole life: it ends when its parent closes the pipe."""
    import faulthandler
    import gc
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business
    gc.set_threshold(100_000)
    jobs, results = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not get among the results
    _send(results, __name__)
    with suppress(EOFError, OSError):
        while True:
            call, ration = pickle.load(jobs)
            _limit_memory(ration.memory if ration else None)
            if ration:  # this watchdog also ends native code that never returns to Python
                faulthandler.dump_traceback_later(ration.seconds, exit=True)
            outcome = _outcome_of(call)
            faulthandler.cancel_dump_traceback_later()
            if ration and isinstance(outcome[1], MemoryError):
                break
            _send(results, outcome)
    os._exit(0)


def _limit_memory(most: int | None) -> None:
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        with suppress(ValueError):  # the user's own limit is lower
            resource.setrlimit(resource.RLIMIT_DATA, (most or hard, hard))
