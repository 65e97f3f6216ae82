"""Composes every face that any option could print, to see whether a translation fits."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any, NamedTuple

from generator.findings import Finding, PackError, Report, XenodeckError
from generator.games.loading import game_of, load_tools
from generator.games.tools import Tools
from generator.geometry.sizes import PAPERS, Size
from generator.i18n.catalogue import Catalogue
from generator.i18n.translator import Translator
from generator.options import FLIPS, BuildOptions, PrintOptions
from generator.packs.pack import Pack
from generator.scene import Face
from generator.services.calibrate import calibration_sheet
from generator.services.check import despite_errors
from generator.templating.composer import Composer, Dimensions
from generator.templating.expressions import Scope
from generator.templating.typesetter import TextArea
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress, no_progress

_WIDE_NUMBER = 88


class Proof(NamedTuple):
    """By key, the room for each text and why it is too long; and all that would stop a build.

    `printed` has the keys of all texts that were composed.
    """

    rooms: dict[str, TextArea]
    too_long: dict[str, str]
    errors: list[Finding]
    printed: set[str]


def proof(
    pack: Pack,
    tag: str,
    draft: Catalogue | None = None,
    progress: Progress = no_progress,
    generators: WorkerPool | None = None,
) -> Proof:
    """Compose the kit in a language. A `draft` takes the place of the pack's own file for it.

    `progress` is called before each face. `generators` makes what the pack leaves open.
    """
    report, rooms, too_long, printed = Report(), {}, {}, set[str]()
    with WorkerPool() as pool:  # it stays open for the findings, which wait for pictures
        with suppress(PackError), report.errors_first():
            tools = _compose(pack, tag, draft, report, generators or pool, pool, progress)
            rooms, too_long = tools.composer.typesetter.areas, tools.composer.typesetter.too_long
            printed = tools.translators[0].printed_keys
        errors = [f for f in report.findings if f.severity == "error"]
        return Proof(rooms, too_long, errors, printed)


def proof_options(pack: Pack, tag: str, seed: int = 1) -> tuple[BuildOptions, PrintOptions]:
    """Use the least room: Letter paper, whose pages are shorter than A4's, and the flattest box."""
    game = game_of(pack)
    chosen = pack.components or game.components + game.extras
    options = BuildOptions(seed=seed, locale=(tag,), only=chosen, stock=0)
    return options, PrintOptions(paper=PAPERS["letter"])


def _compose(
    pack: Pack,
    tag: str,
    draft: Catalogue | None,
    report: Report,
    generators: WorkerPool,
    pool: WorkerPool,
    progress: Progress,
) -> Tools:
    game, (options, printing) = game_of(pack), proof_options(pack, tag)
    content = game.read(pack, report)
    content = game.generate(content, options, report, generators, no_progress).content
    drafted, reporting = partial(Translator, draft=draft), partial(_ReportingComposer, progress)
    settings = pack, options, printing, report, pool, no_progress
    tools = load_tools(*settings, new_translator=drafted, new_composer=reporting)
    try:
        despite_errors(game, content, options, tools)
    except XenodeckError:  # an extra cannot be made, as when a deck is too thick for a box
        despite_errors(game, content, replace(options, only=game.components_of(pack)), tools)
    compose_variants(pack, content, options, tools)
    return tools


class _ReportingComposer(Composer):
    """Reports before each face, so that a proof can be put off or cancelled at any of them."""

    def __init__(self, progress: Progress, *tools: Any) -> None:
        super().__init__(*tools)
        self._progress = progress

    def face(
        self, layout_name: str, face_name: str, piece: str, values: Scope, size: Dimensions = None
    ) -> Face:
        self._progress("Composing", 0, 0)
        return super().face(layout_name, face_name, piece, values, size)


def compose_variants(pack: Pack, content: Any, options: BuildOptions, tools: Tools) -> None:
    """Draw what is no piece of the kit: other tables' rules, the margins, the calibration sheet."""
    game = game_of(pack)
    for component in pack.components:  # the margins of the sheets name them
        tools.labels.component(component)
    if not pack.components or "rules" in pack.components:
        game.compose_variants(content, options, tools)
    named = game.components_of(pack)[-2:]
    for side in ("front", "back", "blank"):
        tools.labels.slug(_WIDE_NUMBER, _WIDE_NUMBER, side, named, Size(200, 3))
    if not pack.components:
        for flip, flags in product(FLIPS, ("--paper letter --flip short", "")):
            calibration_sheet(tools.composer, replace(tools.printing, flip=flip), flags)
