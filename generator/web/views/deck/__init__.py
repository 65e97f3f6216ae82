"""The tab of a deck's cards, which are edited as a table. Its script is in page/views/deck/."""

from functools import partial

from generator.games.shared.deck_columns import CARDS, GROUPS
from generator.web.pictures import PICTURE_QUERIES
from generator.web.tabs import Tab
from generator.web.views.deck import edits, faces, tables


def deck_tab(title: str, component: str) -> Tab:
    """The tab for the component that prints a pack's list of cards."""
    return Tab(
        title,
        (component,),
        lists=(CARDS.stem, GROUPS.stem),
        icon="cards",
        section="Make",
        script="web/page/views/deck/view.js",
        data=tables.describe,
        edits=edits.EDITS,
        queries={
            "faces": partial(faces.faces_of_rows, component),
            "thumbnails": faces.thumbnails,
            "column": tables.new_column,
            **PICTURE_QUERIES,
        },
        shows_faults=tables.has_every_row,
    )
