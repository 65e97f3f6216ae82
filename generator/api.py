"""The public functions. Each imports what it needs when it is called, so that `--help` is quick."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from generator.findings import Finding, unknown
from generator.games.contact.model import LANGUAGES, TASK_CARDS
from generator.games.contact.options import Options, TaskOptions
from generator.games.registry import option_classes
from generator.option_types import options_of, parse_options
from generator.options import BuildOptions, PrintOptions
from generator.services.result import BuildResult
from generator.workers.progress import Progress, no_progress

_PackName = str | os.PathLike[str] | None


def build(
    pack: _PackName = None,
    output: str | os.PathLike[str] = "output",
    *,
    formats: Iterable[str] = ("pdf", "svg"),
    progress: Progress | None = None,
    workers: int = 1,
    **options: Any,
) -> BuildResult:
    """Write a kit into `output`. Raises PackError for a faulty pack, else XenodeckError."""
    from generator.services.build import build_kit, parse_build
    from generator.workers.pool import WorkerPool

    _refuse_unknown(options, BuildOptions, PrintOptions, *option_classes().values())
    pack, made, printing = parse_build(pack, {**options, "formats": formats})
    with WorkerPool(workers) as pool:
        return build_kit(pack, made, printing, Path(output), pool, progress or no_progress)


def check(pack: _PackName = None) -> tuple[Finding, ...]:
    """Return every error and warning of the pack and its own translations. Writes nothing."""
    from generator.services.check import check_pack

    return check_pack(pack)


def generate_tasks(
    pack: _PackName = None, *, seed: int, count: int = TASK_CARDS, **options: Any
) -> str:
    """Return new task cards for First Contact, as the text of a tasks.yaml."""
    from generator.games.contact.generate import new_tasks
    from generator.workers.pool import WorkerPool

    _refuse_unknown(options, TaskOptions)
    seed = parse_options(BuildOptions, {"seed": seed}).seed
    asked = parse_options(TaskOptions, options)
    return new_tasks(pack, asked, seed, count, WorkerPool(), no_progress)[0]


def generate_languages(
    pack: _PackName = None, *, seed: int, count: int = LANGUAGES, style: str | None = None
) -> str:
    """Return new languages for a First Contact pack's words, as the text of a languages.yaml."""
    from generator.games.contact.generate import new_languages
    from generator.workers.pool import WorkerPool

    return new_languages(pack, Options(style=style), seed, count, WorkerPool(), no_progress)


def _refuse_unknown(given: Iterable[str], *holders: type) -> None:
    known = [name for holder in holders for name in options_of(holder)]
    for name in given:
        if name not in known:
            raise TypeError(unknown("option", name, known))
