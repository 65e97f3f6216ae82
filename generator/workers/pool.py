"""Runs functions in worker processes."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache, partial
from threading import Lock, get_ident
from typing import Any, Self, TypeVar

from generator.findings import XenodeckError
from generator.limits import MAX_MEMORY, MAX_SECONDS
from generator.workers.processes import ResourceLimits, call_within, kill_workers, start_workers

T = TypeVar("T")
UNTRUSTED_LIMITS = ResourceLimits(MAX_SECONDS, MAX_MEMORY)


class LimitExceeded(Exception):
    """A job took too much time or memory, or crashed its process."""


class WorkerPool:
    """Shares jobs among `workers` processes, which start with the first job.

    Use it in a `with` block, whose end stops them. A job's function must be importable, and its
    arguments and result must pickle.
    """

    def __init__(self, workers: int = 1) -> None:
        self.workers = max(workers, 1)
        self._lock, self._is_closed = Lock(), False
        self._shared: Executor | None = None
        # A crash fails every job of its executor. So each limited job has a process to itself,
        # and a thread that waits for it.
        self._waiters = ThreadPoolExecutor(self.workers)
        self._sandboxes: dict[int, Executor] = {}
        self._cancellable: dict[int, list[Future[Any]]] = {}  # by the thread that submitted them

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._waiters.shutdown(wait=False, cancel_futures=True)
        with self._lock:
            self._is_closed = True
            for executor in filter(None, (self._shared, *self._sandboxes.values())):
                kill_workers(executor)

    def if_worthwhile(self, is_long_job: bool) -> "WorkerPool":
        """Return this pool if it has started or the job is long, else one without processes."""
        return self if self._shared or is_long_job else WorkerPool(workers=1)

    @contextmanager
    def cancelling_on_error(self) -> Iterator[None]:
        """If the block raises, drop the jobs that it has submitted and no worker has begun."""
        futures = self._cancellable[get_ident()] = []
        try:
            yield
        except BaseException:
            for future in futures:
                future.cancel()
            raise
        finally:
            del self._cancellable[get_ident()]

    def submit(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        """Start a trusted job. Call the returned function to wait for its result.

        With one worker, or if the workers have failed, that call runs the job in this process.
        """
        job, future = partial(function, *arguments), None
        with self._lock, suppress(OSError, RuntimeError):
            if self.workers > 1 and not self._is_closed:
                self._shared = self._shared or start_workers(self.workers)
                future = self._shared.submit(job)
                self._cancellable.get(get_ident(), []).append(future)

        @cache
        def result() -> T:
            with suppress(BrokenExecutor):
                if future:
                    return future.result()
            return job()

        return result

    def map(self, function: Callable[[Any], T], items: Iterable[Any]) -> Iterator[T]:
        """Start a trusted job for each item at once, and yield the results in order."""
        jobs = [self.submit(function, item) for item in items][::-1]
        return (jobs.pop()() for _ in range(len(jobs)))

    def submit_limited(
        self, limits: ResourceLimits, function: Callable[..., T], *arguments: Any
    ) -> Future[T]:
        """Start a job on untrusted data. It runs in another process within `limits`, or not at all.

        Its result raises LimitExceeded, or XenodeckError if no process can be started.
        """
        return self._waiters.submit(self._run_limited, limits, partial(function, *arguments))

    def _run_limited(self, limits: ResourceLimits, job: Callable[[], T]) -> T:
        sandbox = self._sandbox()
        try:
            return sandbox.submit(call_within, limits, job).result()
        except (BrokenExecutor, MemoryError) as error:
            raise LimitExceeded from error

    def _sandbox(self) -> Executor:
        """This thread's process, or a new one if that has died."""
        thread = get_ident()
        for _ in range(2):
            try:
                with self._lock:
                    if thread not in self._sandboxes and not self._is_closed:
                        self._sandboxes[thread] = start_workers(1)
                    sandbox = self._sandboxes[thread]
                sandbox.submit(int).result()  # fails unless the process is alive
                return sandbox
            except (KeyError, OSError, RuntimeError):
                self._sandboxes.pop(thread, None)
        raise XenodeckError(
            "a workbook, AVIF, TIFF or intricate SVG is read in a separate process, and none can "
            "be started; close other programs, or save the file as CSV or PNG"
        )
