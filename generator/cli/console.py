"""What the commands print. Only results go to standard output."""

import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from generator.findings import Finding, counted, printable
from generator.jobs.result import BuildResult
from generator.press.effort import Effort, Progress

_MOST_WORKERS = 32
_BAR_AFTER, _LINE_EVERY = 0.5, 4  # seconds


def harmless(message: str) -> str:
    return "\n".join(map(printable, message.split("\n")))


def say(message: str, colour: str | None = None) -> None:
    click.echo(click.style(harmless(message), fg=colour) if colour else harmless(message), err=True)


def print_result(text: str) -> None:
    """As UTF-8 with plain line ends on every system, since it is meant to be saved in a file."""
    click.echo(text.encode("utf-8"), nl=False)


def print_json(value: object) -> None:
    import json

    print_result(json.dumps(value, indent=2) + "\n")


def show_result(result: BuildResult) -> None:
    show_findings(result.findings)
    for note in result.notes:
        say(note)


def show_findings(findings: Sequence[Finding]) -> None:
    for finding in findings:
        say(str(finding), "red" if finding.severity == "error" else "yellow")
    if findings:
        errors = sum(finding.severity == "error" for finding in findings)
        say(f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')}.")


def cores() -> int:
    count = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(count or 1, _MOST_WORKERS)


@contextmanager
def full_effort() -> Iterator[Effort]:
    """Every core, and a progress bar."""
    with progress_bar() as progress:
        yield Effort(progress, cores())


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar in a terminal, and elsewhere a line now and then. A short job shows neither."""
    in_terminal, bars = sys.stderr.isatty(), list[Any]()
    due = time.monotonic() + (_BAR_AFTER if in_terminal else _LINE_EVERY)

    def show(step: str, done: int, total: int) -> None:
        nonlocal due
        if time.monotonic() < due:
            return
        if not in_terminal:
            say(f"{step}: {done:,} of {total:,}")
            due = time.monotonic() + _LINE_EVERY
            return
        if not bars:
            from rich import console, progress

            bar = progress.Progress(
                console=console.Console(stderr=True), transient=True, redirect_stdout=False
            )
            bars.append((shown.enter_context(bar), bar.add_task(step)))
        bar, task = bars[0]
        bar.update(task, description=step, completed=done, total=total)

    with ExitStack() as shown:
        yield show
