"""Exports a kit for a print-on-demand vendor, or for Tabletop Simulator."""

from dataclasses import replace
from pathlib import Path

from generator.findings import Report, UsageError, counted
from generator.games.loading import game_of, read_pack
from generator.games.shared.crediting import credits_text, with_true_credit
from generator.geometry.sizes import Size
from generator.imposition.pages import Document
from generator.imposition.pieces import QUARTER_TURNS, Piece
from generator.options import BuildOptions, PrintOptions
from generator.packs.pack import PackName
from generator.pipeline import Kit, compose_kit, print_kit
from generator.services.build import manifest_of
from generator.services.more_room import Alternative, compose_or_advise
from generator.services.result import BuildResult, Output
from generator.services.unused_options import unused_options, unused_vendor_options
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress
from generator.writers import tabletop
from generator.writers.files import page_stems, pdf_and_png_files, write_pdfs
from generator.writers.output_folder import CREDITS, save_files
from generator.writers.placements import placement_entries
from generator.writers.vendors import CARD_INCHES, Vendor, is_landscape

_TURNED_NOTE = (
    "Landscape cards are turned to fit the vendor's image: fronts to the right and backs to the "
    "left, so that both have the same edge on top."
)


def export_images(
    pack: PackName,
    options: BuildOptions,
    vendor: Vendor,
    folder: Path,
    pool: WorkerPool,
    progress: Progress,
) -> BuildResult:
    """Save an image of each face of the game's cards, in the vendor's size."""
    output = vendor_output(pack, options, vendor, pool, progress)
    return _save(output, options, folder, f"{counted(output.sheets, 'card')} to {folder}")


def export_tabletop(
    pack: PackName,
    options: BuildOptions,
    base_url: str | None,
    folder: Path,
    pool: WorkerPool,
    progress: Progress,
) -> BuildResult:
    """Save the whole kit as a saved object, with its images."""
    output = tabletop_output(pack, options, base_url, folder, pool, progress)
    return _save(output, options, folder, f"{folder / tabletop.SAVED_OBJECT} and its images")


def _save(output: Output, options: BuildOptions, folder: Path, what: str) -> BuildResult:
    paths = save_files(folder, output.files, output.manifest).paths
    notes = (*output.notes, f"Wrote {what} with seed {options.seed}.", *output.advice)
    return BuildResult(options.seed, output.sheets, paths, output.findings, notes)


def vendor_output(
    pack: PackName, options: BuildOptions, vendor: Vendor, pool: WorkerPool, progress: Progress
) -> Output:
    """Make the images for a vendor. Each card counts as a sheet."""
    game = game_of(opened := read_pack(pack, Report()))
    cards, in_kit = game.cards, game.components_of(opened)
    options = replace(options, only=options.only or tuple(c for c in cards if c in in_kit))
    if not (options.only and {name.lower() for name in options.only} <= set(cards)):
        raise UsageError(f"vendors get only {' and '.join(cards)}; build the rest")
    poker = replace(options, card_size=vendor.face_size(CARD_INCHES["poker"]))
    larger = (
        [] if poker == options else [Alternative("use --card-size poker", poker, vendor.printing)]
    )
    kit = compose_or_advise(pack, options, vendor.printing, pool, progress, larger)
    turned = {piece.id for piece in kit.pieces if is_landscape(piece)}
    kit = kit._replace(pieces=vendor.with_rims(kit.pieces))
    printed = print_kit(kit, "cards", vendor.printing, pool)
    files = {name.removeprefix("png/"): data for name, data in printed.files.items()}
    documents = printed.imposed.documents
    stems = page_stems(documents[0])
    placements = placement_entries(documents)
    for entry in placements:
        entry["file"] = f"{stems[entry['page'] - 1]}.png"
        entry["rotation"] = QUARTER_TURNS[entry["side"]] if entry["piece"] in turned else 0
    manifest = manifest_of(vendor.name, kit, options) | {"placements": placements}
    notes = (
        *kit.tools.report.notes,
        *kit.generated.notes,
        *unused_vendor_options(kit, options),
        *([_TURNED_NOTE] if turned else []),
    )
    advice = ("Compare one image with the vendor's template before you order.",)
    findings = kit.tools.report.findings
    return Output(files | _credits(kit), manifest, findings, notes, advice, len(kit.pieces))


def tabletop_output(
    pack: PackName,
    options: BuildOptions,
    base_url: str | None,
    folder: Path,
    pool: WorkerPool,
    progress: Progress,
) -> Output:
    """Make the saved object. Without `base_url`, it looks for its images in `folder`."""
    printing = PrintOptions(layout="cards", dpi=tabletop.DPI)
    kit = compose_kit(pack, options, printing, pool, progress)
    game, labels = game_of(kit.pack), kit.tools.labels
    # The game wants the plain path after file:///, and does not undo percent signs.
    table = tabletop.Tabletop(base_url or "file:///" + folder.resolve().as_posix().lstrip("/"))
    piles: dict[tuple[str, str, Size], list[Piece]] = {}
    for piece in with_true_credit(kit.pieces, kit.tools):
        piles.setdefault((piece.component, piece.pile, piece.size), []).append(piece)
    for (component, *_), pieces in piles.items():
        table.add(pieces, labels.component(component), game.decks, game.tokens)
    kit.tools.finish()
    # Its pages are sheets of many faces, which take neither imposing nor preflight.
    document = Document("images", "", labels.language, PrintOptions(dpi=tabletop.DPI), table.pages)
    pdfs = write_pdfs([document], ["png"], progress)
    images = [png for _, png in pdf_and_png_files(pdfs, ["png"], pool, progress)]
    kit.tools.report.stop_on_errors()
    files = table.files(labels.title, images)
    manifest = {**manifest_of("tts", kit, options), "placements": []}
    notes = (*kit.tools.report.notes, *kit.generated.notes, *unused_options(kit, options))
    advice = (
        "Copy it into Tabletop Simulator's Saves/Saved Objects folder.",
        f"Upload the images to {base_url}"
        if base_url
        else "The images load on this computer only; to play online, give --base-url.",
    )
    return Output(files | _credits(kit), manifest, kit.tools.report.findings, notes, advice)


def _credits(kit: Kit) -> dict[str, bytes]:
    """The pictures' licence asks for credit, and an export has no cover to give it on."""
    return {CREDITS: credits_text(kit.tools).encode()}
