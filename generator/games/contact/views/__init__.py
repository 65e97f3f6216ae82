"""First Contact's tabs in the studio."""

from functools import partial

from generator.games.contact.model import COMPONENTS
from generator.games.contact.views.boards import board_groups
from generator.games.contact.views.frames import ANALYSIS
from generator.games.contact.views.languages import LANGUAGES_TAB
from generator.games.contact.views.objects import OBJECTS_TAB
from generator.games.contact.views.tasks import TASKS_TAB
from generator.games.contact.views.words import WORDS_TAB
from generator.web.tabs import Tab

_BOARDS = tuple(c for c in COMPONENTS if c not in ("rules", "objects", "tasks", "languages"))


VIEWS = {
    "objects": OBJECTS_TAB,
    "words": WORDS_TAB,
    "tasks": TASKS_TAB,
    "languages": LANGUAGES_TAB,
    "boards": Tab("Boards", _BOARDS, partial(board_groups, _BOARDS)),
    "rules": Tab("Rules", ("rules",), partial(board_groups, ("rules",)), icon="rules"),
    "analysis": Tab("Analysis", frame=ANALYSIS, icon="analysis"),
}
