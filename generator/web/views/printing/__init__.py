"""The Print tab: every option of `build`, the sheets that they give, and the downloads."""

from functools import partial

from generator.findings import XenodeckError
from generator.web.calls import Call
from generator.web.tabs import Tab
from generator.web.views import encoding
from generator.web.views.printing import calibration, downloads, pack_files, sheets
from generator.web.views.printing.choices import PrintChoices


def _form(call: Call) -> dict[str, object]:
    """Describe the controls and the downloads, and check the values for the download `target`."""
    chosen = PrintChoices(call)
    targets = downloads.targets_of(chosen)
    problems = chosen.problems()
    if not problems:
        try:
            targets.get(call.given.text("target", ""), targets[downloads.PDF]).check(chosen)
        except XenodeckError as error:
            problems = chosen.problem_of(error)
    return {
        "controls": chosen.controls,
        "problems": problems,
        "inherited": chosen.inherited,
        "targets": [target.describe(chosen) for target in targets.values()],
        "has_backs": chosen.has_backs,
        "printers": calibration.kept_printers(call),
    }


PRINT_TAB = Tab(
    "Print",
    icon="print",
    section="Print",
    script="web/page/views/print/view.js",
    edits={
        "add_file": pack_files.add_file,
        "add_record": pack_files.add_record,
        "keep_printer": calibration.keep_printer,
        encoding.EDIT: encoding.confirm,  # here, since every pack has this tab
    },
    remedy=encoding.remedy,
    queries={"form": _form, "calibrate": calibration.calibrate},
    jobs={
        "sheets": sheets.lay_out,
        "ink": sheets.measure,
        "pdf": partial(downloads.download, downloads.PDF),
        "export": lambda call, progress: downloads.download(
            call.given.text("target"), call, progress
        ),
        "test_sheet": calibration.calibration_pdf,
    },
)
