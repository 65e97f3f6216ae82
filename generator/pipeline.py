"""The seven steps from a pack to its files: read, check, generate, compose, impose, write and
preflight. Findings collect in a report, so that one run shows all of a pack's errors."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from generator.findings import Report, UsageError, XenodeckError
from generator.games.base import Addition, Game, Generated
from generator.games.loading import game_of, load_tools, read_pack, refuse_other_games_options
from generator.games.registry import parse_build_options
from generator.games.shared.crediting import impose_with_true_credit
from generator.games.tools import Tools
from generator.i18n.default_locale import language_notes
from generator.images.loading import load_images
from generator.imposition.documents import Imposed
from generator.imposition.pieces import Piece, check_backs, repeat, select
from generator.options import BuildOptions, PrintOptions
from generator.packs.pack import Pack, PackName
from generator.preflight.checks import preflight, prepare_reading, start_reading
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress, no_progress
from generator.writers.files import needs_pdf, pdf_and_png_files, start_svgs, write_pdfs

MIN_PIECES_FOR_WORKERS = 200  # fewer are written and checked before workers would have started
MAX_IMAGE_BYTES_FOR_WORKERS = 10_000_000  # each worker would hold a copy of them all


class Kit(NamedTuple):
    """The result of steps 1 to 4. With `--add-to`, the pieces are those of the `addition`."""

    pack: Pack
    generated: Generated
    tools: Tools
    pieces: list[Piece]
    addition: Addition | None = None


class Printed(NamedTuple):
    """The result of steps 5 to 7. `ink` is in solid A4 pages, or None if there is no PDF."""

    imposed: Imposed
    files: dict[str, bytes]
    ink: float | None


def compose(game: Game[Any], content: Any, options: BuildOptions, tools: Tools) -> list[Piece]:
    """Step 4 of a build: draw the chosen pieces. Raises PackError if the pack has errors."""
    pieces = game.compose(content, options, tools)
    tools.report.stop_on_errors()
    if not pieces:
        raise XenodeckError(f"the pack has nothing to print for {', '.join(game.chosen(options))}")
    check_backs(pieces)
    pieces = repeat(select(pieces, options.cards) if options.cards else pieces, options.copies)
    is_whole = not (options.only or options.cards) and options.copies == 1
    if is_whole and tools.printing.is_cut_as_usual:
        return pieces
    return game.with_true_cover(content, pieces, options, tools)


def compose_kit(
    pack_name: PackName,
    options: BuildOptions,
    printing: PrintOptions,
    pool: WorkerPool,
    progress: Progress = no_progress,
    compose: Callable[[Game[Any], Any, BuildOptions, Tools], list[Piece]] = compose,
) -> Kit:
    """Steps 1 to 4. A command that prints other pieces than a kit's passes its own `compose`."""
    report = Report()
    pack = read_pack(pack_name, report)  # 1. read
    refuse_other_games_options(pack, options)
    if options.only is None and pack.components:
        options = replace(options, only=pack.components)
    game = game_of(pack)
    content = game.read(pack, report)  # 2. check
    if options.earlier:
        report.stop_on_errors()
        return _compose_addition(pack, content, options, printing, report, pool, progress)
    with report.errors_first():
        generated = game.generate(content, options, report, pool, progress)  # 3. generate
        tools = load_tools(pack, options, printing, report, pool, progress)
        pieces = compose(game, generated.content, options, tools)  # 4. compose
    notes = (*pack.layers[0].notice.splitlines(), *generated.notes)
    notes += () if options.locale else tuple(language_notes(pack))
    return Kit(pack, generated._replace(notes=notes), tools, pieces)


def _compose_addition(
    pack: Pack,
    content: Any,
    options: BuildOptions,
    printing: PrintOptions,
    report: Report,
    pool: WorkerPool,
    progress: Progress,
) -> Kit:
    """Steps 3 and 4 for `--add-to`. There are no pieces if the earlier kit lacks nothing."""
    assert options.earlier
    game, pieces = game_of(pack), []
    if "only" in options.given and (others := set(game.chosen(options)) - set(game.addable)):
        raise UsageError(f"--add-to does not print {min(others)}; build with --only alone for that")
    tools = load_tools(pack, options, printing, report, pool, progress)
    report.stop_on_errors()
    # Cards are compared as the earlier kit has them, even if this run is in another language.
    built = parse_build_options({**options.earlier.record.options, "seed": options.earlier.seed})
    before = load_tools(pack, built, printing, Report(), pool, progress)
    addition = game.addition(content, built, options, before, pool)  # 3. generate
    if wanted := set(addition.changes.printed):  # 4. compose
        components = tuple({piece.rpartition("-")[0] for piece in wanted})
        pieces = game.compose(addition.content, replace(options, only=components), tools)
        report.stop_on_errors()
        check_backs(pieces)
        pieces = repeat([piece for piece in pieces if piece.id in wanted], options.copies)
    return Kit(pack, Generated(addition.content, addition.notes), tools, pieces, addition)


def print_kit(kit: Kit, name: str, printing: PrintOptions, pool: WorkerPool) -> Printed:
    """Steps 5 to 7, in memory. `name` is that of the PDF. Raises PackError for any error."""
    report, progress = kit.tools.report, kit.tools.progress
    imposed = impose_with_true_credit(kit.pieces, name, printing, kit.tools)  # 5. impose
    documents, formats = imposed.documents, printing.formats
    image_bytes = load_images((p.drawing for d in documents for p in d.pages), pool.workers)
    kit.tools.finish()
    # While this process writes the PDFs, workers write the SVGs. Then they read the PDFs back.
    side_pool = pool.if_worthwhile(len(kit.pieces) >= MIN_PIECES_FOR_WORKERS)
    if image_bytes > MAX_IMAGE_BYTES_FOR_WORKERS:
        side_pool = WorkerPool(workers=1)
    svgs = start_svgs(documents, formats, side_pool, progress)  # 6. write
    if needs_pdf(formats):
        prepare_reading(side_pool)
    pdfs = write_pdfs(documents, formats, progress)
    readings = start_reading(pdfs, side_pool)
    files = dict([*pdf_and_png_files(pdfs, formats, pool, progress), *svgs])
    ink = preflight(readings, report, progress)  # 7. preflight
    report.stop_on_errors()
    return Printed(imposed, files, ink)
