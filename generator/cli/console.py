"""What the commands print. Only results go to standard output."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import click

from generator.findings import Finding, counted
from generator.jobs.result import BuildResult
from generator.press.effort import Effort

_MOST_WORKERS = 32


def say(message: str) -> None:
    click.echo(message, err=True)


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
        say(click.style(str(finding), fg="red" if finding.severity == "error" else "yellow"))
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
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Yields a function of the step's name, how much is done, and of how much."""
    if not sys.stderr.isatty():
        yield lambda step, done, total: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Preparing", total=None)
        yield lambda step, done, total: bar.update(
            task, description=step, completed=done, total=total
        )
