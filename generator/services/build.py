"""Builds a kit, and saves it in the output folder with its manifest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.findings import counted
from generator.games.loading import game_of
from generator.geometry.sizes import PAPERS
from generator.imposition.oversize import TooLarge
from generator.options import BuildOptions, PrintOptions
from generator.packs.pack import PackName
from generator.pipeline import Kit, Printed, print_kit
from generator.services import adding
from generator.services.more_room import compose_or_advise, roomier
from generator.services.result import BuildResult
from generator.services.unused_options import unused_options
from generator.version import __version__
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress
from generator.writers.manifests import BUILD, MANIFEST_FORMAT
from generator.writers.output_folder import plain_errors, save_files
from generator.writers.placements import placement_entries

_COVERAGE_OF_A_TEXT_PAGE = 0.05  # what cartridge makers call a page


def build_kit(
    pack: PackName,
    options: BuildOptions,
    printing: PrintOptions,
    folder: Path,
    pool: WorkerPool,
    progress: Progress,
) -> BuildResult:
    """Run the whole pipeline, and save its files and the generated YAML."""
    kit = compose_or_advise(pack, options, printing, pool, progress, roomier(options, printing))
    if kit.addition:
        return _build_addition(pack, kit, options, folder, pool)
    return _print_and_save(kit, options, folder, pool, {})


def _build_addition(
    pack: PackName, kit: Kit, options: BuildOptions, folder: Path, pool: WorkerPool
) -> BuildResult:
    """Save an addition. If it has no pieces, nothing is written."""
    assert kit.addition and options.earlier
    earlier, changes, files = options.earlier, kit.addition.changes, {}
    if not kit.pieces:
        notes = (*kit.addition.notes, f"Nothing new to print for {earlier.folder}.")
        result = BuildResult(options.seed, 0, (), kit.tools.report.findings, notes)
    else:
        if adding.is_in_place(earlier, folder):
            with plain_errors(folder):
                files = adding.files_to_keep(folder)
        files |= {name: text.encode("utf-8") for name, text in kit.addition.files.items()}
        origin = adding.other_pack(earlier, kit.pack) + adding.inherited_options(earlier, options)
        notes = (*origin, *kit.addition.notes)
        generated = kit.generated._replace(notes=notes, manifest={"addition": changes._asdict()})
        result = _print_and_save(kit._replace(generated=generated), options, folder, pool, files)
    notes = (*result.notes, *adding.next_steps(pack, earlier, folder, changes))
    return replace(result, notes=notes, addition=changes)


def _print_and_save(
    kit: Kit, options: BuildOptions, folder: Path, pool: WorkerPool, files: Mapping[str, bytes]
) -> BuildResult:
    """Steps 5 to 7, and saving. The `files` take the place of the game's text files."""
    game, content, printing = game_of(kit.pack), kit.generated.content, kit.tools.printing
    made = {piece.component for piece in kit.pieces}
    texts = game.text_files(content, made, kit.tools)
    notes = kit.generated.notes
    notes += () if kit.addition else game.notes(content, made, options, kit.tools)
    try:
        printed = print_kit(kit, "kit", printing, pool)
    except TooLarge as error:  # leave out the remedies that the other options rule out
        ruled_out = {"--only": options.cards, "--layout": any(printing.back_offset)}
        ruled_out |= dict.fromkeys(("--paper", "--layout") if printing.printer else (), True)
        raise error.without(*filter(ruled_out.get, ruled_out)) from None
    manifest = {**kit.generated.manifest, "kit": adding.record_of(kit, options).as_json()}
    kit = kit._replace(generated=kit.generated._replace(manifest=manifest))
    printed = printed._replace(files=printed.files | dict(files))
    texts = {name: text for name, text in texts.items() if name not in files}
    return save_kit(BUILD, kit, printed, options, folder, texts, notes)


def save_kit(
    kind: str,
    kit: Kit,
    printed: Printed,
    options: BuildOptions,
    folder: Path,
    texts: Mapping[str, str],
    notes: Sequence[str],
) -> BuildResult:
    """Save the printed files and `texts`. The summary starts with `notes`."""
    documents, sheets, sheet_notes = printed.imposed
    printing = documents[0].printing
    manifest = manifest_of(kind, kit, options) | {
        **{"paper": printing.paper_name, "layout": printing.layout, "flip": printing.flip},
        "bleed": printing.bleed,
        "back_correction": printing.back_offset._asdict(),
        "sheets": sheets,
        "placements": placement_entries(documents),
    }
    files = printed.files | {name: text.encode("utf-8") for name, text in texts.items()}
    paths, lost = save_files(folder, files, manifest)
    if options.earlier and adding.is_in_place(options.earlier, folder):
        lost = ()  # the new YAML files have all that the old ones had
    pdfs = " and ".join(str(p) for p in paths if p.suffix == ".pdf" and p.parent == folder)
    wrote = f"Wrote {pdfs or folder} with seed {options.seed}."
    notes = (
        *kit.tools.report.notes,
        *notes,
        *sheet_notes,
        *unused_options(kit, options),
        *lost,
        wrote,
        *_summary(printing, sheets, printed.ink),
    )
    return BuildResult(options.seed, sheets, paths, kit.tools.report.findings, notes, printed.ink)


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


def _summary(printing: PrintOptions, sheets: int, ink: float | None) -> list[str]:
    """The lines on paper, printer settings and ink that end a build."""
    paper = printing.paper_name.title() if printing.paper_name in PAPERS else str(printing.paper)
    is_cmyk = printing.cmyk and "pdf" in printing.formats
    if printing.layout == "cards":
        colours = "CMYK" if is_cmyk else "RGB"
        lines = [
            f"Pages: {counted(sheets, 'piece')}, each front followed by its back.",
            f"For the shop: {printing.bleed:g} mm bleed, trim boxes set, {colours}, no scaling.",
        ]
    else:
        lines = [
            f"Paper: {counted(sheets, 'sheet')} of {paper}.",
            f"Printer: actual size (100%), {_sides(printing)}.",
        ]
    if is_cmyk:
        lines.append(
            f'Colours: converted to "{printing.icc.name}", which the PDF has as its output intent.'
            if printing.icc
            else "Colours: approximate. For true ones, give the shop's profile with --icc FILE."
        )
    if any(printing.back_offset):
        x, y, rotation = printing.back_offset
        lines.append(f"Backs: moved {x:+.1f} mm right, {y:+.1f} mm down, {rotation:+.2f} degrees.")
    if ink is not None:
        pages = max(1, int(float(f"{ink / _COVERAGE_OF_A_TEXT_PAGE:.2g}")))
        lines.append(f"Ink: roughly as much as {counted(pages, 'page')} of plain text.")
    return lines


def _sides(printing: PrintOptions) -> str:
    if printing.layout == "duplex":
        return f"double-sided, flipped on the {printing.flip} edge"
    if printing.layout == "manual":
        first = "last" if printing.back_order == "reverse" else "first"
        return (
            f"one-sided. Print the fronts. Feed the stack again, {first} sheet first, "
            f"turned over its {printing.flip} edge. Print the backs"
        )
    return "one-sided" + ("; cut, fold on the dashes and glue" if printing.layout == "fold" else "")
