"""The open pack: what the page should show of it now.

After a save, the tab in view is composed first. The rest of the kit is checked in the background,
one component at a time, while the page asks for nothing.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path
from threading import Lock, Thread
from typing import Any, TypeVar

from generator.findings import Finding, Report, XenodeckError
from generator.games.loading import game_of, read_pack
from generator.geometry.sizes import SAFE_ZONE
from generator.packs import bundled
from generator.packs.editing.draft import Draft
from generator.packs.editing.saving import ChangedMeanwhile, save
from generator.packs.folder import YAML_SUFFIXES
from generator.packs.pack import PackName
from generator.packs.table_reader import TABLE_SUFFIXES
from generator.web.cache import RenderCache
from generator.web.calls import Cancelled
from generator.web.choices import choices_for
from generator.web.drafts import filled_in
from generator.web.images import digest
from generator.web.revisions import Revisions
from generator.web.snapshot import SHEETS, Snapshot, Switches, as_findings
from generator.web.tabs import place_findings
from generator.web.thumbnails import thumbnail
from generator.web.views import tabs_of
from generator.web.watcher import file_states
from generator.workers.pool import WorkerPool
from generator.writers.svg_writer import write_svg

T = TypeVar("T")
_IDLE_SECONDS = 0.4
_MAX_ATTEMPTS = 3


class PackSession:
    """Holds the snapshots of one pack. Any thread may call its methods.

    `_newest` is the last snapshot that could be read, and `_current` the last of the game whose
    tabs are shown. Raises XenodeckError if there is no such pack, or a switch is invalid.
    """

    def __init__(
        self, pack: PackName, switches: Switches, pool: WorkerPool, revisions: Revisions
    ) -> None:
        self._pack, self._pool, self._cache = pack, pool, RenderCache(pool)
        self._lock, self._busy_until, self._revisions = Lock(), 0.0, revisions
        self.roots, self._view, self._is_closed = {bundled.TEMPLATES}, "", False
        self._last_good: dict[str, Snapshot] = {}  # for each tab
        self._frames: dict[str, tuple[str, str]] = {}  # each tab's last version and document
        self._frame_locks: dict[str, Lock] = defaultdict(Lock)
        self.root = read_pack(pack, Report()).folders[0].root
        self.is_built_in = self.root.is_relative_to(bundled.PACKS)
        self._load(switches)
        Thread(target=self._keep_checking, daemon=True).start()

    @property
    def game(self) -> str:
        """The name of the pack's game."""
        return self._current.pack.game

    def close(self) -> None:
        """Stop the checks in the background."""
        self._is_closed = True
        self._revisions.announce()

    def notice_saves(self, paths: set[Path]) -> None:
        """Read the pack again, unless these files have been read since they were saved."""
        with self._foreground():
            if not (paths and all(map(self._is_list, paths))):
                self._cache.draft_names = {}
            if not (paths and paths <= self._states.keys() and self._is_up_to_date()):
                self._reload()

    def state(self, view: str | None) -> dict[str, Any]:
        """Describe the pack, and a tab if one is named. For an unknown tab, it is the first."""
        with self._foreground():
            shown = {} if view is None else self._tab_state(view)
            pack, findings = self._current.pack, self._failure or self._newest.findings
            pieces = [p for s in self._snapshots() for part in s.composed.values() for p in part]
            return shown | {
                "version": self._version,
                "pack": pack.name,
                "game": pack.game,
                "tabs": [
                    {"view": name, "title": tab.title, "icon": tab.icon}
                    | {"section": tab.section, "script": tab.script}
                    for name, tab in self.tabs.items()
                ],
                "folder": None if self.is_built_in else str(self.root),
                "switches": asdict(self._newest.switches),
                "choices": choices_for(pack),
                "guides": {"bleed": self._current.printing.bleed, "safe": SAFE_ZONE},
                "checked": self._newest.is_checked or bool(self._failure),
                "findings": place_findings(findings, pieces, self.tabs),
            }

    def _tab_state(self, view: str) -> dict[str, Any]:
        self._view = view = view if view in self.tabs else next(iter(self.tabs))
        tab, shown = self.tabs[view], self._shown(view)
        if view not in shown.groups:
            shown.data[view] = tab.data(shown)
            shown.groups[view] = tab.groups(shown) if tab.groups else []
        if shown.is_checked:
            tab.when_idle(shown)
        return {
            "view": view,
            "stale": shown is not self._newest or bool(self._failure),
            "groups": shown.groups[view],
            "data": shown.data[view],
            "has_search": tab.has_search,
            "frame": tab.frame and f"frames/{view}/{digest(tab.frame.inputs(shown))}",
            "waiting": tab.frame and tab.frame.waiting,
        }

    def image(self, name: str, width: int | None) -> bytes | None:
        """Write an image as SVG, or with a `width` in pixels as PNG. None if it is unknown."""
        with self._foreground():
            page = next(filter(None, (s.images.pages.get(name) for s in self._snapshots())), None)
            if page is None:
                return None
            if page.trim is None:  # a whole sheet
                page = replace(page, drawing=filled_in(page.drawing))
            if width is None:
                return write_svg(page, "xenodeck")
        return self._pool.submit(thumbnail, page.drawing, page.size, width)()

    def frame(self, view: str) -> str | None:
        """Render a tab's document, if it has one. Raises Cancelled if a save outdates it."""
        with self._foreground():
            if not (frame := view in self.tabs and self.tabs[view].frame):
                return None
            snapshot = self._shown(view)
        version = digest(frame.inputs(snapshot))

        def stop_if_outdated(*progress: object) -> None:
            latest = self._last_good.get(view, self._current)
            is_same = latest is snapshot or digest(frame.inputs(latest)) == version
            if not (is_same and view in self.tabs):
                raise Cancelled

        with self._frame_locks[view]:
            if self._frames.get(view, ("",))[0] != version:
                stop_if_outdated()
                self._frames[view] = version, frame.render(snapshot, stop_if_outdated)
            return self._frames[view][1]

    def switch(self, switches: Switches) -> None:
        """Show the pack with other switches. Raises UsageError, and then changes nothing."""
        with self._foreground():
            self._up_to_date()
            self._cache.draft_names = {}
            self._load(switches)

    def read(self, function: Callable[[Snapshot], T]) -> T:
        """Call a function with the pack as its files are now, while nothing else uses it."""
        with self._foreground():
            return function(self._up_to_date())

    def edit(self, plan: Callable[[Snapshot], tuple[T, Draft]]) -> tuple[T, Draft]:
        """Save the draft that `plan` makes. If a file is saved meanwhile, it plans again."""
        with self._foreground():
            for _ in range(_MAX_ATTEMPTS):
                result, draft = plan(self._up_to_date())
                with suppress(ChangedMeanwhile):
                    if self._is_up_to_date():
                        save(self.root, draft.changes)
                        self._read_own_save([self.root / file.name for file in draft.changes])
                        return result, draft
        raise XenodeckError("Nothing was changed, since another program keeps saving. Try again.")

    @contextmanager
    def changing_files(self) -> Iterator[None]:
        """Read the pack again after the block, which saves files."""
        with self._foreground():
            yield
            self._cache.draft_names = {}
            self._reload()

    def _read_own_save(self, paths: Sequence[Path]) -> None:
        if not all(map(self._is_list, paths)):
            self._cache.draft_names = {}
        if paths:
            self._reload()

    def _is_up_to_date(self) -> bool:
        return self._states == file_states(self.root)

    def _up_to_date(self) -> Snapshot:
        """The newest snapshot. A save may be too recent for the watcher to have noticed it."""
        if not self._is_up_to_date():
            self._cache.draft_names = {}
            self._reload()
        if self._failure:
            raise XenodeckError(f"The pack cannot be read: {self._failure[0].message}")
        return self._newest

    def _is_list(self, path: Path) -> bool:
        """Whether a file is one such as objects.yaml, which reaches a layout only as values."""
        is_data = path.suffix.lower() in YAML_SUFFIXES + TABLE_SUFFIXES
        return is_data and path.parent in self.roots and path.stem.lower() != "pack"

    def _snapshots(self) -> list[Snapshot]:
        return list(dict.fromkeys([*self._last_good.values(), self._current]))

    def _shown(self, view: str) -> Snapshot:
        """The last snapshot without errors in this tab, or else what a faulty pack can show."""
        current, parts = self._current, self.tabs[view].components
        is_known = self._last_good.get(view) is current and SHEETS not in parts
        if not (is_known or current.is_good(parts) or self.tabs[view].shows_faults(current)):
            return self._last_good.get(view, current)
        # A draft of the sheets may yet turn out to have errors.
        if current.is_checked or SHEETS not in parts or view not in self._last_good:
            self._last_good[view] = current
        return current

    def _load(self, switches: Switches) -> None:
        report, self._states = Report(), file_states(self.root)
        pack = read_pack(self._pack, report)
        content = game_of(pack).read(pack, report)
        self._newest = snapshot = Snapshot(pack, content, report, switches, self._cache)
        self._version = self._revisions.number  # differs for each snapshot
        self._failure: Sequence[Finding] = ()  # why the last save could not be read at all
        self.roots = self.roots | {folder.root for folder in pack.folders}
        is_same_game = all(good.game is snapshot.game for good in self._last_good.values())
        # A faulty pack.yaml may seem to be of another game. Then the tabs stay until it is mended.
        if is_same_game or snapshot.is_readable:
            self._last_good = self._last_good if is_same_game else {}
            self._current, self.tabs = snapshot, tabs_of(snapshot)
        for view, tab in self.tabs.items():
            if tab.frame and not tab.components:
                self._shown(view)  # which stops the rendering of an outdated frame
        self._revisions.announce()

    def _reload(self) -> None:
        try:
            self._load(self._newest.switches)
        except Exception as error:  # whatever a half-saved file does, the studio goes on
            self._failure = as_findings(error)
            self._revisions.announce()

    def _keep_checking(self) -> None:
        while not self._is_closed:
            next_revision, snapshot = self._revisions.next, self._newest
            if snapshot.is_checked:
                next_revision.result()
            else:
                with suppress(Cancelled):
                    self._check(snapshot)

    def _check(self, snapshot: Snapshot) -> None:
        with self._background(snapshot):
            if self._view in self.tabs:
                self.tabs[self._view].when_idle(self._current)
        for component in snapshot.components:
            with self._background(snapshot):
                snapshot.pieces(component)
        with self._background(snapshot):
            snapshot.is_checked = True
            self._revisions.announce()  # a page can read the state only after this block
            snapshot.finish()
            for view in self.tabs:
                self._shown(view)

    @contextmanager
    def _foreground(self) -> Iterator[None]:
        """Take the lock for work that the user waits for."""
        self._busy_until = time.monotonic() + _IDLE_SECONDS
        with self._lock:
            yield
            self._busy_until = time.monotonic() + _IDLE_SECONDS

    @contextmanager
    def _background(self, snapshot: Snapshot) -> Iterator[None]:
        """Take the lock once the page is idle. Raises Cancelled if there is a newer snapshot."""
        while (wait := self._busy_until - time.monotonic()) > 0:
            time.sleep(wait)
        with self._lock:
            if self._newest is not snapshot or self._is_closed:
                raise Cancelled
            try:
                yield
            except Exception as error:
                snapshot.other_findings.update(as_findings(error))
