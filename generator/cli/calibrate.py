"""xenodeck calibrate"""

import re
from pathlib import Path
from typing import Unpack

import click

from generator.cli import options as shared
from generator.cli.console import say
from generator.jobs.order import make_order
from generator.press.calibration import RANGE, correction_from, scales
from generator.press.setup import PrintOptions, Setup


@click.command()
@shared.folder_option("output/calibration")
@shared.paper_option
@shared.flip_option
@shared.value("--save", "NAME", "Type in what you read on the sheet, and keep it under this name.")
@shared.value("--readings", "A,B,C,D", "The four readings, instead of being asked for them.")
@shared.value("--printer", "NAME", "Start from this printer's correction, to test or refine it.")
@shared.value("--back-offset", "X,Y", "Start from this offset, if a line misses its scale.")
@shared.value("--locale", "TAG", "The language of the sheet.")
def calibrate(
    output: Path,
    locale: str | None,
    save: str | None,
    readings: str | None,
    **options: Unpack[PrintOptions],
) -> None:
    """Make backs line up: print a test sheet, read it, and save the result."""
    from generator.jobs.calibrate import write_calibration_sheet
    from generator.press.printers import Printer, save_printer, setup_for_printer

    setup = setup_for_printer(options)
    start = {"--printer": options.get("printer"), "--back-offset": options.get("back_offset")}
    given = "".join(f' {flag} "{value}"' for flag, value in start.items() if value)
    same = f"--paper {setup.paper_name} --flip {setup.flip}"
    if save is None and readings is None:
        order = make_order(None, {"seed": 0, "locale": locale})
        say(f"Wrote {write_calibration_sheet(order, setup, output, same + given)}.")
        say(f"Print it at actual size (100%), double-sided, flipped on the {setup.flip} edge.")
        say(f"Then run: xenodeck calibrate {same}{given} --save NAME")
        return
    if save is not None and not save.strip():
        raise click.UsageError("--save needs a name for the printer")
    correction = correction_from(_readings(readings, setup), setup).plus(setup.correction)
    x, y, rotation = correction
    say(f"Backs need {x:+.2f} mm right, {y:+.2f} mm down, and {rotation:+.2f} degrees clockwise.")
    if save is None:
        say("Nothing was saved; add --save NAME to keep it.")
        return
    path = save_printer(Printer(save.strip(), setup.paper_name, setup.flip, correction))
    say(f'Saved in {path}. Use it with: xenodeck build {same} --printer "{save.strip()}"')


def _readings(given: str | None, setup: Setup) -> list[float]:
    names = [scale.name for scale in scales(setup.paper)]
    if given is None:
        return [click.prompt(f"Scale {name}", value_proc=_reading, err=True) for name in names]
    # With spaces or semicolons between the readings, a comma may be a decimal comma.
    parts = (
        re.split(r"\s*;\s*|,?\s+", given.strip())
        if re.search(r"[;\s]", given)
        else given.split(",")
    )
    if len(parts) != len(names):
        raise click.UsageError("--readings takes four numbers, such as 1.2,0.9,-0.4,-0.2")
    return [_reading(part) for part in parts]


def _reading(text: str) -> float:
    plain = text.strip().replace(",", ".").replace("−", "-")
    if not re.fullmatch(r"[-+]?\d*\.?\d+", plain) or abs(float(plain)) > RANGE:
        raise click.UsageError(f'"{text}" is not on the scale, which runs from -{RANGE} to {RANGE}')
    return float(plain)
