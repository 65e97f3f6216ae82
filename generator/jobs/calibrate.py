"""A set-up -> the calibration sheet in the output folder."""

from dataclasses import replace
from pathlib import Path

from generator import bundled
from generator.draw.composer import Composer
from generator.findings import Report
from generator.packs.folder import Folder
from generator.press.calibration import MAGNIFICATION, RANGE, scales
from generator.press.delivery import deliver
from generator.press.effort import Effort
from generator.press.files import placement_entries, write_files
from generator.press.layouts import arrange
from generator.press.pages import Document, draw_page
from generator.press.pieces import Piece
from generator.press.setup import Setup
from generator.version import __version__

_LAYOUTS = Folder(bundled.TEMPLATES / "press", "templates/press/")


def write_calibration_sheet(setup: Setup, folder: Path, options: str) -> Path:
    """With a correction in `setup`, the sheet shows what error is left.

    `options` are printed in the command that takes the readings.
    """
    report = Report()
    setup = replace(setup, margin=0, layout="duplex")
    composer = Composer((), _LAYOUTS, "en", "colour", {}, report)
    values = {
        "scales": [scale._asdict() for scale in scales(setup.paper)],
        **{"range": RANGE, "magnification": MAGNIFICATION},
        **{"options": options, "flip": setup.flip},
    }
    front, back = (
        composer.face("calibration", side, "the sheet", values, setup.paper)
        for side in ("front", "back")
    )
    report.stop_on_errors()
    sides = arrange([Piece("calibration-01", "calibration", front, back, cut=False)], setup).files[
        ""
    ]
    pages = [draw_page(side, setup) for side in sides]
    document = Document("calibration", "Printer calibration", "en", setup, pages)
    files, _ = write_files([document], ["pdf"], Effort(), report)
    manifest = {"format": 1, "version": __version__, "placements": [*placement_entries([document])]}
    return deliver(folder, files, manifest)[0]
