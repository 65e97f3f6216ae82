"""xenodeck calibrate"""

import re
from pathlib import Path
from typing import Any

import click

from generator.cli.console import say
from generator.cli.options import as_typed, folder_option, takes, value
from generator.findings import UsageError
from generator.imposition.calibration import correction_from, parse_reading, scales
from generator.option_types import parse_options
from generator.options import BuildOptions, PrintOptions


@click.command()
@folder_option("output/calibration")
@takes(PrintOptions, "paper", "flip")
@value("--save", "NAME", "Type in what you read on the sheet, and keep it under this name.")
@value("--readings", "A,B,C,D", "The four readings, instead of being asked for them.")
@takes(PrintOptions, "printer", help="Start from this printer's correction, to test or refine it.")
@takes(PrintOptions, "back_offset", help="Start from this offset, if a line misses its scale.")
@takes(BuildOptions, "locale", help="The language of the sheet.")
def calibrate(output: Path, save: str | None, readings: str | None, **options: Any) -> None:
    """Make backs line up: print a test sheet, read it, and save the result."""
    from generator.services.calibrate import sheet_flags, write_calibration_sheet
    from generator.services.printers import Printer, save_printer, with_saved_correction

    printing = with_saved_correction(parse_options(PrintOptions, options))
    flags, same = sheet_flags(printing, options), sheet_flags(printing, {})
    if save is None and readings is None:
        locale = parse_options(BuildOptions, options).locale
        say(f"Wrote {write_calibration_sheet(locale, printing, output, flags)}.")
        say(f"Print it at actual size (100%), double-sided, flipped on the {printing.flip} edge.")
        say(f"Then run: xenodeck calibrate {flags} --save NAME")
        return
    if save is not None and not save.strip():
        raise click.UsageError("--save needs a name for the printer")
    for name in as_typed({"output": output, "locale": options["locale"]}):
        say(f"--{name} has no effect: no sheet is written with --save or --readings.")
    correction = correction_from(_readings(readings, printing), printing).plus(printing.back_offset)
    x, y, rotation = correction
    say(f"Backs need {x:+.2f} mm right, {y:+.2f} mm down, and {rotation:+.2f} degrees clockwise.")
    if save is None:
        say("Nothing was saved; add --save NAME to keep it.")
        return
    path = save_printer(Printer(save.strip(), printing.paper_name, printing.flip, correction))
    say(f'Saved in {path}. Use it with: xenodeck build {same} --printer "{save.strip()}"')


def _readings(given: str | None, printing: PrintOptions) -> list[float]:
    names = [scale.name for scale in scales(printing.paper)]
    if given is None:
        return [click.prompt(f"Scale {name}", value_proc=_reading, err=True) for name in names]
    # With spaces or semicolons between the readings, a comma may be a decimal comma.
    separator = r"\s*;\s*|,?\s+" if re.search(r"[;\s]", given) else ","
    parts = re.split(separator, given.strip())
    if len(parts) != len(names):
        raise click.UsageError("--readings takes four numbers, such as 1.2,0.9,-0.4,-0.2")
    return [parse_reading(part) for part in parts]


def _reading(text: str) -> float:
    try:
        return parse_reading(text)
    except UsageError as error:  # as Click's own, it makes the prompt ask again
        raise click.UsageError(str(error)) from None
