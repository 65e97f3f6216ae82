"""What a game tells the editor of its lists."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.findings import Report
from generator.packs.listing import Listing
from generator.packs.pack import Pack

if TYPE_CHECKING:
    from generator.packs.editing.list_editor import ListEditor


class ListRules(NamedTuple):
    """`read` reads at least the lists that can be edited.

    `prepare` is called before an editor writes, and may change other files to suit. `correct`
    gets the list as it would then be read, and changes the editor further where that is not what
    was meant.
    """

    read: Callable[[Pack, Report], Any]
    prepare: Callable[["ListEditor"], None] = lambda editor: None
    correct: Callable[["ListEditor", Listing], None] = lambda editor, found: None
