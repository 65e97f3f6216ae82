"""The Translate tab: a language's texts beside their sources, and the pieces that print them."""

from generator.web.tabs import Tab
from generator.web.views.translating import edits, fitting, rows

TRANSLATE_TAB = Tab(
    "Translate",
    icon="translate",
    section="Make",
    script="web/page/views/translate/view.js",
    data=rows.languages,
    edits={
        "start": edits.start,
        "save": edits.save,
        "import": edits.import_file,
        "font": edits.add_font,
    },
    queries={"draw": fitting.draw},
    jobs={"rows": rows.listing, "fit": fitting.check_all, "export": edits.export_file},
)
