"""What a tab of the page is, and which tab and tile a finding belongs to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, Literal, NamedTuple

from generator.findings import Finding, quoted
from generator.imposition.pieces import Piece
from generator.web.calls import Call, Saved
from generator.web.snapshot import SHEETS, Snapshot
from generator.web.tiles import TileGroup
from generator.workers.progress import Progress


class Frame(NamedTuple):
    """An HTML document that a tab shows without scripts, and the text to show until it is ready.

    It is rendered again only if the `repr` of its `inputs` changes. A slow `render` should call
    its `Progress` often, as that raises once the document is out of date.
    """

    inputs: Callable[[Snapshot], object]
    render: Callable[[Snapshot, Progress], str]
    waiting: str = "Drawing…"


class Remedy(NamedTuple):
    """A button beside a finding. `edit` names the edit of its tab that mends it.

    Without an edit it is a link to its tab, with these `params`. `message` is the finding's,
    without the advice for those who edit the files.
    """

    label: str
    message: str
    edit: str = ""
    params: Mapping[str, str] = {}


class Tab(NamedTuple):
    """One view of a pack. While its `components` have errors, it shows their last good state,
    unless `shows_faults` says that it can show that snapshot, for the user to mend it there.

    The page draws its `groups` of tiles, or its `frame`, unless it has a `script`. That is a
    module's path in `generator/`, and gets the tab's `data` too. It calls the tab's functions by
    their names, and gets their results as JSON:

    - one of the `edits` changes the call's draft, which is then saved and can be undone;
    - one of the `queries` answers at once, and may add images to the call's snapshot;
    - one of the `jobs` may take long, and runs beside all else, so it only reads the snapshot's
      pack, content and options. It calls its `Progress` often, which raises once it is cancelled.

    All raise XenodeckError with a message for the user. `when_idle` may start work in the workers
    that the next save is likely to need; it is called while the tab is in view.
    """

    title: str
    components: tuple[str, ...] = ()
    groups: Callable[[Snapshot], list[TileGroup]] | None = None
    frame: Frame | None = None
    lists: tuple[str, ...] = ()  # such as "cards", whose unprinted entries it shows too
    has_search: bool = False
    icon: str = "boards"  # a name in page/icons.js
    section: Literal["Make", "Check", "Print"] = "Check"
    script: str = "web/page/views/gallery.js"
    data: Callable[[Snapshot], object] = lambda snapshot: None
    edits: Mapping[str, Callable[[Call], Saved]] = {}
    queries: Mapping[str, Callable[[Call], object]] = {}
    jobs: Mapping[str, Callable[[Call, Progress], object]] = {}
    when_idle: Callable[[Snapshot], object] = lambda snapshot: None
    shows_faults: Callable[[Snapshot], bool] = lambda snapshot: False
    remedy: Callable[[Finding], Remedy | None] = lambda finding: None


def place_findings(
    findings: Iterable[Finding], pieces: Sequence[Piece], tabs: Mapping[str, Tab]
) -> list[dict[str, Any]]:
    """Add to each finding the `subjects` of the tiles that it concerns, and the `view` of them."""
    views = {component: name for name, tab in tabs.items() for component in tab.components}
    known: dict[str, dict[str, Any]] = {
        subject.casefold(): {"subjects": [subject], "view": views.get(piece.component, SHEETS)}
        for piece in pieces
        for subject in (piece.id, *piece.keys, *piece.back_keys)
    }
    by_id = {piece.id: piece for piece in pieces}
    placed: list[dict[str, Any]] = []
    for finding in findings:
        entry = finding.key.rpartition(".")[0]  # if the key ends in the name of a column
        names = (name.casefold() for name in (finding.key, entry, finding.piece))
        place = next((known[name] for name in names if name in known), {})
        placed.append(asdict(finding) | {"subjects": [], "view": None} | place)
        if finding.piece in by_id:
            placed[-1]["message"] = _naming_the_piece(finding.message, by_id[finding.piece])
        for view, tab in tabs.items():
            if not place and entry.partition(".")[0] in tab.lists:
                placed[-1] |= {"subjects": [finding.key], "view": view}
            if remedy := tab.remedy(finding):
                placed[-1]["remedy"] = {"view": view, **remedy._asdict()}
                placed[-1]["message"] = placed[-1]["remedy"].pop("message")
    return placed


def _naming_the_piece(message: str, piece: Piece) -> str:
    """Put what is printed on a piece in the place of its id, which the page never shows."""
    start, found, end = message.rpartition(f" on {piece.id}")
    if not found:
        return message
    title = " · ".join(piece.labels or piece.titles)
    if title and quoted(title) not in start:
        # A table takes text in straight quotes for the cell that is at fault.
        return f"{start} on “{quoted(title)[1:-1]}”{end}"
    return f"{start} on its card{end}" if title else start + end
