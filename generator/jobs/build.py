"""An order -> a kit in the output folder."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from generator.jobs.result import BuildResult
from generator.jobs.workshop import Workshop
from generator.press.delivery import deliver
from generator.press.effort import Effort
from generator.press.files import write_files
from generator.press.pieces import Piece
from generator.press.summary import summary


def build_kit(
    shop: Workshop, folder: Path, formats: Collection[str], effort: Effort
) -> BuildResult:
    pieces = shop.pieces()
    made = {piece.component for piece in pieces}
    texts, notes = shop.game.pack_files(made), (*shop.notes, *shop.game.notes(made))
    return publish(shop, Batch("kit", pieces, texts, notes), folder, formats, effort)


class Batch(NamedTuple):
    """What goes into one output folder: `name`.pdf of the pieces, and text files."""

    name: str
    pieces: Sequence[Piece]
    texts: Mapping[str, str]
    notes: Sequence[str]


def publish(
    shop: Workshop, batch: Batch, folder: Path, formats: Collection[str], effort: Effort
) -> BuildResult:
    setup, run = shop.setup, shop.print_run(batch.pieces, batch.name)
    files, placements, ink = write_files(run.documents, formats, effort, shop.report)
    files |= {name: text.encode("utf-8") for name, text in batch.texts.items()}
    manifest = {
        **shop.manifest(),
        **{"paper": setup.paper_name, "layout": setup.layout, "flip": setup.flip},
        "bleed": setup.bleed,
        "back_correction": setup.correction._asdict(),
        "sheets": run.sheets,
        "placements": placements,
    }
    written = deliver(folder, files, manifest)
    pdfs = " and ".join(str(path) for path in written if path.suffix == ".pdf")
    notes = (
        *batch.notes,
        *run.notes,
        f"Wrote {pdfs or folder} with seed {shop.order.seed}.",
        *summary(setup, run.sheets, ink),
    )
    return BuildResult(
        shop.order.seed, run.sheets, tuple(written), shop.report.findings, notes, ink
    )
