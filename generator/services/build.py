"""Builds a kit, and saves it in the output folder with its manifest."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.games.loading import game_of
from generator.games.registry import parse_build_options
from generator.games.shared.covers import COVER
from generator.games.shared.crediting import credits_text
from generator.imposition.oversize import TooLarge
from generator.option_types import parse_options
from generator.options import BuildOptions, PrintOptions
from generator.packs.pack import PackName
from generator.pipeline import Kit, Printed, print_kit
from generator.services import adding
from generator.services.more_room import compose_or_advise, roomier
from generator.services.printers import with_saved_correction
from generator.services.result import BuildResult, Output
from generator.services.summary import ink_as_text_pages, paper_line, printer_lines
from generator.services.unused_options import unused_options
from generator.version import __version__
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress
from generator.writers.manifests import BUILD, MANIFEST_FORMAT
from generator.writers.output_folder import CREDITS, plain_errors, save_files
from generator.writers.placements import placement_entries


def parse_build(
    pack: PackName, given: Mapping[str, Any]
) -> tuple[PackName, BuildOptions, PrintOptions]:
    """Parse the options of `build`, with those of an earlier kit and of a saved printer."""
    if given.get("add_to") is None:
        options, printing = parse_build_options(given), parse_options(PrintOptions, given)
    else:
        pack, options, printing = adding.parse_addition(pack, given)
    return pack, options, with_saved_correction(printing)


def compose_build(
    pack: PackName,
    options: BuildOptions,
    printing: PrintOptions,
    pool: WorkerPool,
    progress: Progress,
) -> Kit:
    """Steps 1 to 4. The kit has no pieces if it is an addition, and nothing is new."""
    return compose_or_advise(pack, options, printing, pool, progress, roomier(options, printing))


def build_kit(
    pack: PackName,
    options: BuildOptions,
    printing: PrintOptions,
    folder: Path,
    pool: WorkerPool,
    progress: Progress,
) -> BuildResult:
    """Run the whole pipeline, and save its files and the generated YAML."""
    kit = compose_build(pack, options, printing, pool, progress)
    if kit.addition:
        return _build_addition(pack, kit, options, folder, pool)
    return save_output(build_output(kit, options, pool), options, folder)


def _build_addition(
    pack: PackName, kit: Kit, options: BuildOptions, folder: Path, pool: WorkerPool
) -> BuildResult:
    """Save an addition. If it has no pieces, nothing is written."""
    assert kit.addition and options.earlier
    earlier, changes, kept = options.earlier, kit.addition.changes, {}
    if not kit.pieces:
        notes = (*kit.addition.notes, f"Nothing new to print for {earlier.folder}.")
        result = BuildResult(options.seed, 0, (), kit.tools.report.findings, notes)
    else:
        if adding.is_in_place(earlier, folder):
            with plain_errors(folder):
                kept = adding.files_to_keep(folder)
        result = save_output(build_output(kit, options, pool, kept), options, folder)
    notes = (*result.notes, *adding.next_steps(pack, earlier, folder, changes))
    return replace(result, notes=notes, addition=changes)


def build_output(
    kit: Kit, options: BuildOptions, pool: WorkerPool, kept: Mapping[str, bytes] | None = None
) -> Output:
    """Steps 5 to 7, with the game's text files. An addition keeps some of its kit's files."""
    game, content = game_of(kit.pack), kit.generated.content
    made, files = {piece.component for piece in kit.pieces}, dict(kept or {})
    notes, manifest = kit.generated.notes, kit.generated.manifest
    if kit.addition and (earlier := options.earlier):
        files |= {name: text.encode("utf-8") for name, text in kit.addition.files.items()}
        origin = adding.other_pack(earlier, kit.pack) + adding.inherited_options(earlier, options)
        notes, manifest = (*origin, *notes), {"addition": kit.addition.changes._asdict()}
    else:
        notes += game.notes(content, made, options, kit.tools)
    with possible_remedies(options, kit.tools.printing):
        printed = print_kit(kit, "kit", kit.tools.printing, pool)
    texts = game.text_files(content, made, kit.tools)
    if kit.tools.composer.emoji_credit.is_due and all(p.id != COVER for p in kit.pieces):
        texts[CREDITS] = credits_text(kit.tools)  # the kit's cover may have been printed without
    manifest = {**manifest, "kit": adding.record_of(kit, options).as_json()}
    kit = kit._replace(generated=kit.generated._replace(manifest=manifest))
    printed = printed._replace(files=printed.files | files)
    texts = {name: text for name, text in texts.items() if name not in files}
    return kit_output(BUILD, kit, printed, options, texts, notes)


@contextmanager
def possible_remedies(options: BuildOptions, printing: PrintOptions) -> Iterator[None]:
    """If a piece is too large, leave out the remedies that the other options rule out."""
    try:
        yield
    except TooLarge as error:
        ruled_out = {"--only": options.cards, "--layout": any(printing.back_offset)}
        ruled_out |= dict.fromkeys(("--paper", "--layout") if printing.printer else (), True)
        raise error.without(*filter(ruled_out.get, ruled_out)) from None


def kit_output(
    kind: str,
    kit: Kit,
    printed: Printed,
    options: BuildOptions,
    texts: Mapping[str, str],
    notes: Sequence[str],
) -> Output:
    """Gather the printed files and `texts`, their manifest, and a summary with these `notes`."""
    documents, sheets, sheet_notes = printed.imposed
    printing, report = documents[0].printing, kit.tools.report
    manifest = manifest_of(kind, kit, options) | {
        **{"paper": printing.paper_name, "layout": printing.layout, "flip": printing.flip},
        "bleed": printing.bleed,
        "back_correction": printing.back_offset._asdict(),
        "sheets": sheets,
        "placements": placement_entries(documents),
    }
    files = printed.files | {name: text.encode("utf-8") for name, text in texts.items()}
    notes = (*report.notes, *notes, *sheet_notes, *unused_options(kit, options))
    advice = [paper_line(printing, sheets), *printer_lines(printing)]
    if printed.ink is not None:
        advice.append(f"Ink: roughly as much as {ink_as_text_pages(printed.ink)}.")
    return Output(files, manifest, report.findings, notes, tuple(advice), sheets, printed.ink)


def save_output(output: Output, options: BuildOptions, folder: Path) -> BuildResult:
    """Save a kit's files, and complete its summary."""
    paths, lost = save_files(folder, output.files, output.manifest)
    if options.earlier and adding.is_in_place(options.earlier, folder):
        lost = ()  # the new YAML files have all that the old ones had
    pdfs = " and ".join(str(p) for p in paths if p.suffix == ".pdf" and p.parent == folder)
    wrote = f"Wrote {pdfs or folder} with seed {options.seed}."
    notes = (*output.notes, *lost, wrote, *output.advice)
    return BuildResult(options.seed, output.sheets, paths, output.findings, notes, output.ink)


def manifest_of(kind: str, kit: Kit, options: BuildOptions) -> dict[str, Any]:
    """The entries that start every manifest. `kind` is the command that writes it."""
    return {
        "format": MANIFEST_FORMAT,
        "version": __version__,
        "kind": kind,
        "pack": kit.pack.id,
        "seed": options.seed,
        "locale": "+".join(translator.tag for translator in kit.tools.translators),
        "theme": options.theme,
        **kit.generated.manifest,
    }
