"""Tells when a text fails to fit only because the options have made its piece smaller."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from generator.findings import PackError, XenodeckError
from generator.geometry.sizes import PAPERS, Size
from generator.imposition.layouts import arrange
from generator.option_types import flag_of, options_of
from generator.options import BuildOptions, PrintOptions
from generator.packs.pack import PackName
from generator.pipeline import Kit, compose_kit
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress

_LACK_OF_ROOM = ("text-too-long", "invalid-template")


class Alternative(NamedTuple):
    """Options that give more room, and how a user gets them."""

    advice: str
    options: BuildOptions
    printing: PrintOptions


def roomier(options: BuildOptions, printing: PrintOptions) -> Iterator[Alternative]:
    """Yield the ways in which a build can have more room, the smallest change first."""
    usual, papers = PrintOptions(), []
    if printing.page.width < usual.page.width or printing.page.height < usual.page.height:
        margin = min(printing.margin, usual.margin)
        narrower = [f"--margin {margin:g}"] if margin < printing.margin else []
        if narrower:
            papers.append((f"use {narrower[0]}", replace(printing, margin=margin)))
        larger = replace(printing, paper=PAPERS["a4"], margin=margin, dpi=usual.dpi)
        papers.append((" ".join(["use --paper a4", *narrower]), larger))
    yield from (Alternative(advice, options, paper) for advice, paper in papers)
    for flag, own_size in _without_each_size(options):
        advice = f"leave out {flag}"
        yield Alternative(advice, own_size, printing)
        yield from (Alternative(f"{advice} and {more}", own_size, paper) for more, paper in papers)


def _without_each_size(options: BuildOptions) -> Iterator[tuple[str, BuildOptions]]:
    """Yield the flag of each size that is given, and the options without it."""
    yield from _unsized(options)
    for game, own in options.of_games.items():
        for flag, unsized in _unsized(own):
            yield flag, replace(options, of_games={**options.of_games, game: unsized})


def _unsized(holder: Any) -> Iterator[tuple[str, Any]]:
    for name, option in options_of(type(holder)).items():
        if isinstance(getattr(holder, name), Size):
            yield flag_of(name, option), replace(holder, **{name: None})


def compose_or_advise(
    pack: PackName,
    options: BuildOptions,
    printing: PrintOptions,
    pool: WorkerPool,
    progress: Progress,
    alternatives: Iterable[Alternative],
) -> Kit:
    """Compose the kit. If it lacks room, its errors name the first alternative that works."""
    try:
        return compose_kit(pack, options, printing, pool, progress)
    except PackError as error:
        findings = error.findings
        if any(f.severity == "error" and f.code not in _LACK_OF_ROOM for f in findings):
            raise
        for advice, other_options, other_printing in alternatives:
            if _works(pack, other_options, other_printing, pool):
                findings = tuple(
                    replace(f, message=f"{f.message}, or {advice}") if f.severity == "error" else f
                    for f in findings
                )
                break
        raise PackError(findings) from None


def _works(pack: PackName, options: BuildOptions, printing: PrintOptions, pool: WorkerPool) -> bool:
    try:
        arrange(compose_kit(pack, options, printing, pool).pieces, printing)
    except XenodeckError:
        return False
    return True
