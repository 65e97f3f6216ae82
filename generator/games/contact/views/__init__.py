"""First Contact's tabs in the studio."""

from functools import partial
from typing import Any

from generator.games.contact.model import COMPONENTS
from generator.games.contact.views.boards import board_groups
from generator.games.contact.views.decks import draw_ahead
from generator.games.contact.views.frames import ANALYSIS
from generator.games.contact.views.keeping import keep
from generator.games.contact.views.objects import OBJECTS_TAB
from generator.games.contact.views.tiles import deck_groups
from generator.games.contact.views.words import WORDS_TAB
from generator.web.tabs import Tab

_BOARDS = tuple(c for c in COMPONENTS if c not in ("rules", "objects", "tasks", "languages"))


def _deck_tab(title: str, deck: str, **more: Any) -> Tab:
    groups, edits = partial(deck_groups, deck), {"keep": partial(keep, deck)}
    return Tab(title, (deck,), groups, icon=deck, section="Make", edits=edits, **more)


VIEWS = {
    "objects": OBJECTS_TAB,
    "words": WORDS_TAB,
    "tasks": _deck_tab("Task cards", "tasks"),
    "languages": _deck_tab("Languages", "languages", has_search=True, when_idle=draw_ahead),
    "boards": Tab("Boards", _BOARDS, partial(board_groups, _BOARDS)),
    "rules": Tab("Rules", ("rules",), partial(board_groups, ("rules",)), icon="rules"),
    "analysis": Tab("Analysis", frame=ANALYSIS, icon="analysis"),
}
