"""A helper process: calls arrive on its standard input, and their outcomes go back."""

import os
import pickle
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import IO, Any, NamedTuple


class Ration(NamedTuple):
    """What a job on a stranger's data may use. Only Linux holds it to its `memory`, in bytes."""

    seconds: float
    memory: int


READY = "ready"


def load(modules: Iterable[str]) -> None:
    for module in modules:
        import_module(f"{__package__}.{module}")


def outcome_of(call: tuple[Any, ...]) -> tuple[str, Any]:
    try:
        return "value", call[0](*call[1:])
    except Exception as error:
        return "error", error


def send(pipe: IO[bytes], value: object) -> None:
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
    send(results, READY)
    with suppress(EOFError, OSError):
        while True:
            call, ration = pickle.load(jobs)
            _limit_memory(ration.memory if ration else None)
            if ration:  # this watchdog also ends native code that never returns to Python
                faulthandler.dump_traceback_later(ration.seconds, exit=True)
            outcome = outcome_of(call)
            faulthandler.cancel_dump_traceback_later()
            if ration and isinstance(outcome[1], MemoryError):
                break
            send(results, outcome)
    os._exit(0)


def _limit_memory(most: int | None) -> None:
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        with suppress(ValueError):  # the user's own limit is lower
            resource.setrlimit(resource.RLIMIT_DATA, (most or hard, hard))
