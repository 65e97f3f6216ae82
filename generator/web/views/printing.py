"""The Print tab: the sheets, and the files to download."""

from generator.pipeline import compose_kit, print_kit
from generator.web.calls import Call, Download
from generator.web.snapshot import SHEETS
from generator.web.tabs import Tab
from generator.web.tiles import sheet_groups
from generator.workers.progress import Progress


def _pdf(call: Call, progress: Progress) -> Download:
    """Write the PDF as `build` does, from the files alone and the options that the page sends."""
    options, printing = call.snapshot.switches.changed(call.given.texts_by_name("options")).parse()
    kit = compose_kit(call.snapshot.pack_name, options, printing, call.host.pool, progress)
    return Download("kit.pdf", print_kit(kit, "kit", printing, call.host.pool).files["kit.pdf"])


PRINT_TAB = Tab(
    "Print",
    (SHEETS,),
    sheet_groups,
    icon="print",
    section="Print",
    script="web/page/views/print.js",
    jobs={"pdf": _pdf},
)
