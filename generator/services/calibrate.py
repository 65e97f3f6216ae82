"""Writes the calibration sheet."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.imposition.calibration import MAGNIFICATION, RANGE, scales
from generator.imposition.pieces import Piece
from generator.options import BuildOptions, PrintOptions
from generator.pipeline import compose_kit, print_kit
from generator.services.build import manifest_of
from generator.services.result import Output
from generator.templating.composer import Composer
from generator.workers.pool import WorkerPool
from generator.writers.output_folder import save_files
from generator.writers.placements import placement_entries


def calibration_sheet(composer: Composer, printing: PrintOptions, flags: str) -> Piece:
    """Draw the sheet. `flags` are printed on it, in the command that takes the readings.

    Without any, the sheet has no command, and sends its reader back to the studio.
    """
    values = {
        "scales": [scale._asdict() for scale in scales(printing.paper)],
        **{"range": RANGE, "magnification": MAGNIFICATION, "options": flags, "flip": printing.flip},
    }
    front, back = (
        composer.face("calibration", side, "calibration-01", values, printing.paper)
        for side in ("front", "back")
    )
    return Piece("calibration-01", "calibration", front, back, cut=False)


def sheet_flags(printing: PrintOptions, given: Mapping[str, Any]) -> str:
    """The options that a sheet is printed with, and that its readings must be given with."""
    start = {"--printer": given.get("printer"), "--back-offset": given.get("back_offset")}
    typed = "".join(f' {flag} "{text}"' for flag, text in start.items() if text)
    return f"--paper {printing.paper_name} --flip {printing.flip}{typed}"


def write_calibration_sheet(
    locale: tuple[str, ...], printing: PrintOptions, folder: Path, flags: str
) -> Path:
    """Save the sheet, and return its path."""
    output = calibration_output(locale, printing, flags)
    return save_files(folder, output.files, output.manifest).paths[0]


def calibration_output(locale: tuple[str, ...], printing: PrintOptions, flags: str) -> Output:
    """Make the sheet's PDF. With a back offset, it shows what error is left."""
    options = BuildOptions(seed=0, locale=locale, only=("rules",))  # so that nothing is generated
    printing = replace(printing, margin=0, formats=("pdf",))
    with WorkerPool() as pool:
        kit = compose_kit(None, options, printing, pool, compose=lambda *_: [])
        kit = kit._replace(pieces=[calibration_sheet(kit.tools.composer, printing, flags)])
        printed = print_kit(kit, "calibration", printing, pool)
    placements = placement_entries(printed.imposed.documents)
    manifest = manifest_of("calibrate", kit, options) | {"placements": placements}
    return Output(printed.files, manifest, kit.tools.report.findings)
