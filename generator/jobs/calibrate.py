"""A set-up -> the calibration sheet in the output folder."""

from dataclasses import replace
from pathlib import Path

from generator.draw.composer import Composer
from generator.findings import Report
from generator.jobs.order import Order
from generator.jobs.workshop import Workshop
from generator.press.calibration import MAGNIFICATION, RANGE, scales
from generator.press.delivery import deliver
from generator.press.effort import Effort
from generator.press.files import write_files
from generator.press.layouts import arrange
from generator.press.pages import draw_page
from generator.press.pieces import Piece
from generator.press.setup import Setup


def calibration_sheet(composer: Composer, setup: Setup, options: str) -> Piece:
    """`options` are printed in the command that takes the readings."""
    values = {
        "scales": [scale._asdict() for scale in scales(setup.paper)],
        **{"range": RANGE, "magnification": MAGNIFICATION, "options": options, "flip": setup.flip},
    }
    front, back = (
        composer.face("calibration", side, "calibration-01", values, setup.paper)
        for side in ("front", "back")
    )
    return Piece("calibration-01", "calibration", front, back, cut=False)


def write_calibration_sheet(order: Order, setup: Setup, folder: Path, options: str) -> Path:
    """With a correction in `setup`, the sheet shows what error is left."""
    setup = replace(setup, margin=0)
    shop = Workshop(order, setup, Effort(), Report())
    sheet = calibration_sheet(shop.composer, setup, options)
    shop.report.stop_on_errors()
    pages = [draw_page(side, setup) for side in arrange([sheet], setup).files[""]]
    document = shop.document("calibration", pages)
    files, placements, _ = write_files([document], ["pdf"], Effort(), shop.report)
    return deliver(folder, files, {**shop.manifest(), "placements": placements})[0]
