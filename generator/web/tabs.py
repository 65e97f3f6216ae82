"""The tabs of the page, and how a game brings its own.

A game needs no code for the preview: it gets a tab for each component, with any rules last, and
one for the sheets. To choose its tabs, it has a module `views` whose `VIEWS` maps the name of each
tab to a `Tab`, in the page's order. Every function of a tab is given the `Snapshot` to show.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict
from functools import partial
from typing import Any, NamedTuple

from generator.findings import Finding
from generator.games.registry import provided
from generator.imposition.pieces import Piece
from generator.web.edits import Edit
from generator.web.snapshot import SHEETS, Snapshot
from generator.web.tiles import TileGroup, component_groups, sheet_groups
from generator.workers.progress import Progress


class Frame(NamedTuple):
    """An HTML document that a tab shows without scripts, and the text to show until it is ready.

    It is rendered again only if the `repr` of its `inputs` changes. A slow `render` should call
    its `Progress` often, as that raises once the document is out of date.
    """

    inputs: Callable[[Snapshot], object]
    render: Callable[[Snapshot, Progress], str]
    waiting: str = "Drawing…"


class Tab(NamedTuple):
    """Shows `groups` of tiles, or a `frame`. While its `components` have errors, it stays as it is.

    A tile's Keep button is `{"deck": the tab's name, "handle": any text, "state": "free", "offer",
    "spare" or "kept"}`. Pressing it calls `keep` with the handle, which returns the edit to make,
    or raises XenodeckError with the reason not to. `when_idle` may start jobs in the workers that
    the next save is likely to need; it is called while the tab is in view.
    """

    title: str
    components: tuple[str, ...] = ()
    groups: Callable[[Snapshot], list[TileGroup]] | None = None
    frame: Frame | None = None
    has_search: bool = False
    keep: Callable[[Snapshot, str], Edit] | None = None
    when_idle: Callable[[Snapshot], object] = lambda snapshot: None


SHEETS_TAB = Tab("Sheets", (SHEETS,), sheet_groups)


def tabs_of(snapshot: Snapshot) -> Mapping[str, Tab]:
    """The tabs of the snapshot's game, less those for pieces that its kit lacks.

    The page opens with the first.
    """
    own: Mapping[str, Tab] | None = provided(snapshot.pack.game, "views", "VIEWS")
    if own:
        shown = {SHEETS, *snapshot.components}
        return {n: t for n, t in own.items() if not t.components or shown & set(t.components)}
    tabs, game = {}, snapshot.game
    for name in sorted(snapshot.components, key=lambda name: name == "rules"):
        title = "Rules" if name == "rules" else snapshot.title_of(name)
        groups = partial(component_groups, name)
        tabs[name] = Tab(title, (name,), groups, has_search=name in game.cards)
    return tabs | {SHEETS: SHEETS_TAB}


def place_findings(
    findings: Iterable[Finding], pieces: Iterable[Piece], tabs: Mapping[str, Tab]
) -> list[dict[str, Any]]:
    """Add to each finding the `subjects` of the tiles that it concerns, and the `view` of them."""
    views = {component: name for name, tab in tabs.items() for component in tab.components}
    known: dict[str, dict[str, Any]] = {
        subject.casefold(): {"subjects": [subject], "view": views.get(piece.component, SHEETS)}
        for piece in pieces
        for subject in (piece.id, *piece.keys, *piece.back_keys)
    }
    placed: list[dict[str, Any]] = []
    for finding in findings:
        entry = finding.key.rpartition(".")[0]  # if the key ends in the name of a column
        names = (name.casefold() for name in (finding.key, entry, finding.piece))
        place = next((known[name] for name in names if name in known), {})
        placed.append(asdict(finding) | {"subjects": [], "view": None} | place)
    return placed
