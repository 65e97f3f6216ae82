"""The public functions. Each imports the pipeline when called, so that `--help` stays quick."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, Unpack, cast

from generator.findings import Finding, PackError, Report, several_names, unknown
from generator.games.contact.model import LANGUAGES, TASK_CARDS
from generator.jobs.order import KitOptions, Order, PackName, TaskOptions, make_order
from generator.jobs.result import BuildResult
from generator.press.effort import Effort, Progress
from generator.press.setup import FORMATS, PrintOptions, Setup

_CHECK_SEED = 1


class BuildOptions(KitOptions, PrintOptions, total=False):
    pass


def build(
    pack: PackName = None,
    output: str | os.PathLike[str] = "output",
    *,
    formats: Iterable[str] = ("pdf", "svg"),
    progress: Progress | None = None,
    workers: int = 1,
    **options: Unpack[BuildOptions],
) -> BuildResult:
    """Write a kit into `output`. Raises PackError for a faulty pack, else XenodeckError."""
    _refuse_strays(options, BuildOptions)
    formats, effort = several_names("format", formats, FORMATS), Effort(progress, workers)
    if formats != ("svg",):
        effort.crew.prepare("draw.svg_reader", "press.pdf_writer", "press.pdf_reader")
    from generator.jobs.build import build_kit
    from generator.jobs.workshop import Workshop
    from generator.press.printers import setup_for_printer

    shop = Workshop(make_order(pack, options), setup_for_printer(options), effort, Report())
    return build_kit(shop, Path(output), formats, effort)


def check(pack: PackName = None) -> tuple[Finding, ...]:
    """Every error and warning of the pack, its own translations included. Writes nothing."""
    from generator.jobs.workshop import Workshop
    from generator.locales.catalogue import catalogue_files

    def look_at(shop: Workshop) -> None:
        with suppress(PackError):
            shop.pieces()
        with suppress(PackError):
            shop.finish()

    report, effort = Report(), Effort()
    try:
        shop = Workshop(Order(pack, _CHECK_SEED), Setup(), effort, report)
        own = catalogue_files(shop.pack.folders[0], report)
        look_at(shop)
        for tag in (tag for tag, file in own.items() if not file.bundled):
            look_at(Workshop(Order(pack, _CHECK_SEED, locales=(tag,)), Setup(), effort, report))
        return report.findings
    except PackError as too_many:
        return too_many.findings


def generate_tasks(
    pack: PackName = None, *, seed: int, count: int = TASK_CARDS, **options: Unpack[TaskOptions]
) -> str:
    """New task cards, as the text of a tasks.yaml."""
    from generator.jobs.generate import new_tasks

    _refuse_strays(options, TaskOptions)
    order = make_order(pack, cast(KitOptions, {**options, "seed": seed}))
    return new_tasks(order, count, Effort())[0]


def generate_languages(
    pack: PackName = None, *, seed: int, count: int = LANGUAGES, style: str | None = None
) -> str:
    """New languages for the pack's words, as the text of a languages.yaml."""
    from generator.jobs.generate import new_languages

    return new_languages(Order(pack, seed, style=style), count, Effort())


def _refuse_strays(options: Iterable[str], known: Any) -> None:
    for name in options:
        if name not in known.__annotations__:
            raise TypeError(unknown("option", name, known.__annotations__))
