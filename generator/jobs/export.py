"""An order -> files for a print-on-demand vendor, Tabletop Simulator or a spreadsheet."""

import json
from pathlib import Path

from generator.findings import Report, XenodeckError, counted
from generator.games.contact.files.content import open_contact_pack, read_content
from generator.games.contact.files.objects import matrix
from generator.jobs.order import PackName
from generator.jobs.result import BuildResult
from generator.jobs.workshop import Workshop
from generator.packs.table_writer import table_bytes
from generator.press.delivery import deliver, write_file
from generator.press.effort import Effort
from generator.press.files import page_stems, pdf_of, pngs_of, write_files
from generator.press.pieces import Piece
from generator.press.tabletop import Tabletop
from generator.press.vendors import Vendor

SAVED_OBJECT = "saved-object.json"


def export_images(shop: Workshop, vendor: Vendor, folder: Path, effort: Effort) -> BuildResult:
    pieces = vendor.with_rims(shop.pieces())
    (document,) = shop.print_run(pieces, "cards").documents
    written, places, _ = write_files([document], ["png"], effort, shop.report)
    files = {name.removeprefix("png/"): data for name, data in written.items()}
    files["credits.txt"] = _credits(shop)
    stems = page_stems(document)
    placements = [p | {"file": f"{stems[p['page'] - 1]}.png"} for p in places]
    paths = deliver(folder, files, {**shop.manifest(), "placements": placements})
    notes = (
        *shop.notes,
        f"Wrote {counted(len(pieces), 'card')} to {folder} with seed {shop.order.seed}.",
        "Compare one image with the vendor's template before you order.",
    )
    return BuildResult(shop.order.seed, len(pieces), tuple(paths), shop.report.findings, notes)


def export_tabletop(
    shop: Workshop, base_url: str | None, folder: Path, effort: Effort
) -> BuildResult:
    # The game wants the plain path after file:///, and does not undo percent signs.
    local = "file:///" + folder.resolve().as_posix().lstrip("/")
    table = Tabletop(base_url or local)
    piles: dict[tuple[str, str], list[Piece]] = {}
    for piece in shop.pieces():
        piles.setdefault((piece.component, piece.pile), []).append(piece)
    for (component, _), pieces in piles.items():
        table.add(pieces, shop.title_of(component), shop.kind.decks, shop.kind.tokens)
    document = shop.document("tabletop", list(table.images.values()))
    shop.finish()
    files = dict(
        zip(table.images, pngs_of(document, pdf_of(document, effort).data, effort), strict=True)
    )
    shop.report.stop_on_errors()
    saved = json.dumps(table.saved_object(shop.title), indent=1)
    files |= {SAVED_OBJECT: saved.encode("utf-8"), "credits.txt": _credits(shop)}
    paths = deliver(folder, files, {**shop.manifest(), "placements": []})
    notes = (
        *shop.notes,
        f"Wrote {folder / SAVED_OBJECT} and its images with seed {shop.order.seed}.",
        "Copy it into Tabletop Simulator's Saves/Saved Objects folder.",
        f"Upload the images to {base_url}"
        if base_url
        else "The images load on this computer only; to play online, give --base-url.",
    )
    return BuildResult(shop.order.seed, 0, tuple(paths), shop.report.findings, notes)


def export_matrix(pack: PackName, path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise XenodeckError(f"{path} exists already; choose another name, or add --force")
    report = Report()
    content = read_content(open_contact_pack(pack, report), report, written=False, candidates=True)
    report.stop_on_errors()
    table = matrix(content.cards, content.vocabulary)
    widths = [16, 18, 18, *(max(6, len(word) + 2) for word in table[0][3:-1]), 30]
    write_file(path, table_bytes(table, path.suffix.lower(), widths, range(3, len(widths) - 1)))


def _credits(shop: Workshop) -> bytes:
    """The pictures' licence asks for credit, and these images travel without the cover."""
    paragraphs = (shop.composer.string("cover_credits").replace("**", ""), *shop.credits)
    return ("\n\n".join(paragraphs) + "\n").encode("utf-8")
