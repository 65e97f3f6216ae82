"""The guided calibration: its test sheet, the correction from its readings, and keeping that.

The studio writes only in the pack's folder. So a correction is applied as `--back-offset`, and is
kept in a printers.yaml of the pack's own.
"""

from contextlib import suppress

from generator.findings import Fault, UsageError, XenodeckError
from generator.geometry.sizes import Correction
from generator.imposition.calibration import correction_from, parse_reading, scales
from generator.option_types import parse_options
from generator.options import BuildOptions, PrintOptions
from generator.packs.editing.yaml_file import YamlFile
from generator.packs.folder import Folder
from generator.services.calibrate import calibration_output
from generator.services.printers import (
    FORMAT,
    Printer,
    printers_in,
    read_printers,
    with_saved_correction,
)
from generator.web.calls import Call, Download, Saved
from generator.web.views.printing.choices import PrintChoices, Typed
from generator.web.views.printing.downloads import plain_messages
from generator.web.views.printing.pack_files import FOLDER
from generator.workers.progress import Progress

_PRINTERS = f"{FOLDER}/printers.yaml"


def _parsed(chosen: PrintChoices) -> tuple[Typed, PrintOptions]:
    """The options that `xenodeck calibrate` takes, as typed and as parsed."""
    names = ("paper", "flip", "printer", "back_offset", "locale")
    typed: Typed = {name: value for name in names if (value := chosen.inherited.get(name))}
    typed |= {name: chosen.typed(name) for name in names if name in chosen.changed}
    return typed, with_saved_correction(parse_options(PrintOptions, typed))


def calibration_pdf(call: Call, progress: Progress) -> Download:
    """Make the test sheet. Its backs are moved as the kit's are, so it shows what error is left."""
    with plain_messages(chosen := PrintChoices(call)):
        typed, printing = _parsed(chosen)
        locale = parse_options(BuildOptions, typed).locale
        output = calibration_output(locale, printing, flags="")
    return Download(*output.files.popitem())


def calibrate(call: Call) -> dict[str, object]:
    """Turn the `readings` into a new back offset, or else into `problems` by scale."""
    chosen, given = PrintChoices(call), call.given.texts_by_name("readings")
    readings, problems = [], {}
    try:
        typed, printing = _parsed(chosen)
        for name, *_ in scales(printing.paper):
            try:
                readings.append(parse_reading(text := given.get(name, "")))
            except UsageError as error:
                problems[name] = chosen.sentence(str(error)) if text else "Type what you read."
        if problems:
            return {"problems": problems}
        measured = correction_from(readings, printing)
    except XenodeckError as error:
        return {"problems": {"": chosen.sentence(str(error))}}
    offset = measured.plus(parse_options(PrintOptions, typed).back_offset)  # without the printer's
    total = measured.plus(printing.back_offset)
    return {"problems": {}, "back_offset": _as_typed(offset), "moved": _in_words(total)}


def _as_typed(correction: Correction) -> str:
    x, y, turn = correction
    return f"{x:g},{y:g}" + (f",{turn:g}deg" if turn else "")


def _in_words(correction: Correction) -> str:
    x, y, turn = correction
    across = f"{abs(x):.1f} mm {'left' if x < 0 else 'right'}"
    down = f"{abs(y):.1f} mm {'up' if y < 0 else 'down'}"
    turned = f", and turned by {abs(turn):.2f}°" if round(turn, 2) else ""
    return f"The backs are now moved {across} and {down}{turned}."


def _printers(call: Call) -> list[Printer]:
    return printers_in(Folder(call.draft.root).find(_PRINTERS))


def kept_printers(call: Call) -> list[dict[str, object]]:
    """Describe the pack's printers and those of `xenodeck calibrate`, with the options to set."""
    found: list[tuple[Printer, str, str]] = []
    with suppress(XenodeckError, Fault):  # keeping another reports the fault
        found += [(printer, "", _as_typed(printer.correction)) for printer in _printers(call)]
    with suppress(XenodeckError):
        found += [(printer, printer.name, "") for printer in read_printers()]
    return [
        {"name": one.name, "paper": one.paper, "flip": one.flip}
        | {"options": {"printer": saved_as, "back_offset": offset}}
        for one, saved_as, offset in found
    ]


def keep_printer(call: Call) -> Saved:
    """Keep the correction in use under a `name`, for its paper and flip edge."""
    if not (name := call.given.line("name")):
        raise XenodeckError("Give the printer a name.")
    with plain_messages(chosen := PrintChoices(call)):
        _, printing = _parsed(chosen)
    printer = Printer(name, printing.paper_name, printing.flip, printing.back_offset)
    keys = [kept.key for kept in _printers(call)]
    entry = {"name": name, "paper": printer.paper, "flip": printer.flip}
    numbers = {key: f"{value:g}" for key, value in printer.correction._asdict().items()}
    with YamlFile(call.draft, _PRINTERS, {}) as file:
        file.tree.setdefault("format", int(FORMAT))
        file.tree["printers"] = entries = file.tree.get("printers") or []
        if printer.key in keys:
            entries[keys.index(printer.key)].update(numbers)
        else:
            entries.append(entry | numbers)
    return Saved(f"Keep the printer {name}", f"The measurement is kept in {_PRINTERS}.")
