"""Reads and writes printers.yaml, which has the back correction of each named printer."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.findings import Fault, Report, XenodeckError, unknown
from generator.geometry.sizes import Correction
from generator.options import FLIPS, MAX_BACK_OFFSET, PrintOptions
from generator.packs.nodes import Node, as_choice, as_items, as_text, record
from generator.packs.source import Source
from generator.packs.yaml_reader import read_yaml
from generator.packs.yaml_writer import in_quotes
from generator.writers.locking import locked
from generator.writers.output_folder import plain_errors, write_file

FORMAT = "1"
_FOLDER_VARIABLE = "XENODECK_CONFIG_DIR"


class Printer(NamedTuple):
    """A printer's correction for one paper and flip edge, since it differs between them."""

    name: str
    paper: str
    flip: str
    correction: Correction

    @property
    def key(self) -> tuple[str, str, str]:
        return self.name.casefold(), self.paper, self.flip


def printers_file() -> Path:
    """Where printers.yaml lies."""
    from platformdirs import user_config_path

    folder = os.environ.get(_FOLDER_VARIABLE) or user_config_path("xenodeck", False)
    return Path(folder, "printers.yaml")


def read_printers() -> list[Printer]:
    """Read the saved printers. A faulty file raises PackError, and so is never overwritten."""
    path = printers_file()
    return printers_in(Source(path, str(path)) if path.exists() else None)


def printers_in(source: Source | None) -> list[Printer]:
    """Read a file of printers, if there is one. Raises PackError."""
    report = Report()
    tree = read_yaml(source, report) if source else None
    printers = []
    with report.catching():
        if tree is not None:
            fields = record(tree, "this file", report, optional=("format", "printers"))
            if fields.get("format", FORMAT) != FORMAT:
                message = f"this xenodeck reads format {FORMAT}; upgrade it"
                raise Fault(tree.where, "newer-format", message)
            entries = as_items(fields["printers"], '"printers"') if "printers" in fields else ()
            printers = [printer for entry in entries if (printer := _printer(entry, report))]
    report.stop_on_errors()
    return printers


def _printer(entry: Node, report: Report) -> Printer | None:
    keys = ("name", "paper", "flip", *Correction._fields)
    fields = record(entry, "this printer", report, required=keys)
    if len(fields) < len(keys):
        return None
    name, paper, _, *numbers = (as_text(fields[key], f'"{key}"') for key in keys)
    for number in numbers:
        if not re.fullmatch(r"[-+]?\d*\.?\d+", number) or abs(float(number)) > MAX_BACK_OFFSET:
            message = f"this must be a number like -1.5, up to {MAX_BACK_OFFSET}"
            raise Fault(number.where, "invalid-value", message)
    flip = as_choice(fields["flip"], "flip edge", FLIPS)
    return Printer(name, paper.lower(), flip, Correction(*map(float, numbers)))


def save_printer(printer: Printer) -> Path:
    """Add or replace a printer's entry, and return the path of the file."""
    path = printers_file()
    with plain_errors(path, _FOLDER_VARIABLE), locked(path.parent):
        kept = [other for other in read_printers() if other.key != printer.key]
        lines = [
            "# Backs are moved x mm right and y mm down, and turned clockwise by degrees.",
            f"format: {FORMAT}",
            "printers:",
            *(
                f"  - {{name: {in_quotes(name)}, paper: {in_quotes(paper)}, flip: {flip}, "
                f"x: {x:.3f}, y: {y:.3f}, rotation: {rotation:.4f}}}"
                for name, paper, flip, (x, y, rotation) in (*kept, printer)
            ),
        ]
        write_file(path, ("\n".join(lines) + "\n").encode("utf-8"), _FOLDER_VARIABLE)
    return path


def with_saved_correction(printing: PrintOptions) -> PrintOptions:
    """Add the correction of the printer that the options name, if any, to their back offset."""
    if not (name := printing.printer):
        return printing
    printers = read_printers()
    named = [printer for printer in printers if printer.name.casefold() == name.strip().casefold()]
    if not named:
        names = dict.fromkeys(printer.name for printer in printers)
        raise XenodeckError(f'{unknown("printer", name, names)}\nAdd it with "xenodeck calibrate".')
    for printer in named:
        if (printer.paper, printer.flip) == (printing.paper_name, printing.flip):
            return replace(printing, back_offset=printer.correction.plus(printing.back_offset))
    known = " and ".join(f"--paper {printer.paper} --flip {printer.flip}" for printer in named)
    raise XenodeckError(
        f'"{name}" is calibrated for {known}; build with that, or run '
        f'"xenodeck calibrate --paper {printing.paper_name} --flip {printing.flip}"'
    )
