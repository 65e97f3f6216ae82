"""One run of the preview: what the page should show now, and what its buttons do.

After a save, the tab in view is composed first. The rest of the kit is checked in the background,
one component at a time, while the page asks for nothing.
"""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from pathlib import Path
from threading import Lock, Thread
from typing import Any

from generator.findings import Finding, PackError, Report, XenodeckError
from generator.games.loading import game_of, read_pack
from generator.geometry.sizes import SAFE_ZONE
from generator.packs import bundled
from generator.packs.folder import YAML_SUFFIXES
from generator.packs.pack import PackName
from generator.packs.table_reader import TABLE_SUFFIXES
from generator.pipeline import compose_kit, print_kit
from generator.web.cache import RenderCache
from generator.web.choices import choices_for
from generator.web.drafts import filled_in
from generator.web.edits import Edit
from generator.web.images import digest
from generator.web.snapshot import SHEETS, Snapshot, Switches, as_findings
from generator.web.tabs import place_findings, tabs_of
from generator.web.thumbnails import thumbnail
from generator.web.watcher import watch_saves
from generator.workers.pool import WorkerPool
from generator.writers.svg_writer import write_svg

_IDLE_SECONDS = 0.4


class Cancelled(Exception):
    """Nobody waits for this work any more."""


def _new_future() -> Future[None]:
    future = Future[None]()
    future.set_running_or_notify_cancel()  # so that a waiter who gives up cannot cancel it for all
    return future


class PreviewSession:
    """Holds the snapshots of one pack. Any thread may call its methods.

    `_newest` is the last snapshot that could be read, and `_current` the last of the game whose
    tabs are shown. Raises XenodeckError if there is no such pack, or a switch is invalid.
    """

    def __init__(self, pack: PackName, switches: Switches, pool: WorkerPool) -> None:
        self._pack, self._pool, self._cache = pack, pool, RenderCache(pool)
        self._lock, self._busy_until = Lock(), 0.0
        self._roots, self._view = {bundled.TEMPLATES}, ""
        self._last_good: dict[str, Snapshot] = {}  # for each tab
        self._last_edit: Edit | None = None
        self._frames: dict[str, tuple[str, str]] = {}  # each tab's last version and document
        self._frame_locks: dict[str, Lock] = defaultdict(Lock)
        self.revision, self.next_revision = 0, _new_future()
        self._load(switches)

    def follow_saves(self) -> None:
        """Read the pack again after each save, until Ctrl-C raises KeyboardInterrupt."""
        Thread(target=self._keep_checking, daemon=True).start()
        for paths in watch_saves(lambda: self._roots):
            with self._foreground():
                if not (paths and all(map(self._is_list, paths))):
                    self._cache.draft_names = {}
                self._reload()

    def state(self, view: str) -> dict[str, Any]:
        """Describe the page with this tab in view, or with the first if the game has none such."""
        with self._foreground():
            self._view = view = view if view in self._tabs else next(iter(self._tabs))
            tab, shown, pack = self._tabs[view], self._shown(view), self._current.pack
            if view not in shown.groups:
                shown.groups[view] = tab.groups(shown) if tab.groups else []
            if shown.is_checked:
                tab.when_idle(shown)
            root = pack.folders[0].root
            pieces = [p for s in self._snapshots() for part in s.composed.values() for p in part]
            findings = self._failure or self._newest.findings
            return {
                "format": 1,
                "revision": self.revision,
                "pack": pack.name,
                "game": pack.game,
                "tabs": [{"view": name, "title": tab.title} for name, tab in self._tabs.items()],
                "view": view,
                "folder": None if root.is_relative_to(bundled.PACKS) else str(root),
                "switches": asdict(self._newest.switches),
                "choices": choices_for(pack),
                "guides": {"bleed": shown.printing.bleed, "safe": SAFE_ZONE},
                "checked": self._newest.is_checked or bool(self._failure),
                "stale": shown is not self._newest or bool(self._failure),
                "findings": place_findings(findings, pieces, self._tabs),
                "groups": shown.groups[view],
                "has_search": tab.has_search,
                "frame": tab.frame and f"{view}/{digest(tab.frame.inputs(shown))}",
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
            if not (frame := view in self._tabs and self._tabs[view].frame):
                return None
            snapshot = self._shown(view)
        version = digest(frame.inputs(snapshot))

        def stop_if_outdated(*progress: object) -> None:
            latest = self._last_good.get(view, self._current)
            is_same = latest is snapshot or digest(frame.inputs(latest)) == version
            if not (is_same and view in self._tabs):
                raise Cancelled

        with self._frame_locks[view]:
            if self._frames.get(view, ("",))[0] != version:
                stop_if_outdated()
                self._frames[view] = version, frame.render(snapshot, stop_if_outdated)
            return self._frames[view][1]

    def pdf(self) -> bytes:
        """Write the PDF as `build` does, from the files alone. Raises PackError as that does."""
        snapshot, findings = self._newest, tuple[Finding, ...]()
        options, printing = snapshot.options, snapshot.printing
        try:
            kit = compose_kit(self._pack, options, printing, self._pool)
            files = print_kit(kit, "kit", printing, self._pool).files
            findings = kit.tools.report.findings
            return files["kit.pdf"]
        except PackError as error:
            findings = error.findings
            raise
        finally:
            with self._lock:
                snapshot.other_findings.update(findings)  # for those of preflight
                self._announce()

    def switch(self, switches: Switches) -> None:
        """Show the pack with other switches. Raises UsageError, and then changes nothing."""
        with self._foreground():
            self._cache.draft_names = {}
            self._load(switches)

    def keep(self, view: str, handle: str) -> str:
        """Do what a tile's Keep button asks, and return a message for the user."""
        with self._foreground():
            self._reload()  # a save may be only moments old
            tab = self._tabs.get(view)
            if not (tab and tab.keep):
                raise XenodeckError("Nothing was kept, since this game has no such cards.")
            if self._failure or not self._newest.is_good(tab.components):
                raise XenodeckError("Nothing was kept. Mend the pack's errors first.")
            edit = tab.keep(self._newest, handle)
            edit.apply()
            self._last_edit = edit
            self._reload()
            return edit.message

    def undo(self) -> str:
        """Take back the last edit, and return a message for the user."""
        with self._foreground():
            if (edit := self._last_edit) is None:
                raise XenodeckError("There is nothing to undo.")
            edit.undo()
            self._last_edit = None
            self._reload()
            return f"{edit.path.name} is {'as it was' if edit.before else 'removed'} again."

    def _is_list(self, path: Path) -> bool:
        """Whether a file is one such as objects.yaml, which reaches a layout only as values."""
        is_data = path.suffix.lower() in YAML_SUFFIXES + TABLE_SUFFIXES
        return is_data and path.parent in self._roots and path.stem.lower() != "pack"

    def _snapshots(self) -> list[Snapshot]:
        return list(dict.fromkeys([*self._last_good.values(), self._current]))

    def _shown(self, view: str) -> Snapshot:
        """The last snapshot without errors in this tab, or else what a faulty pack can show."""
        current, parts = self._current, self._tabs[view].components
        if not current.is_good(parts):
            return self._last_good.get(view, current)
        # A draft of the sheets may yet turn out to have errors.
        if current.is_checked or SHEETS not in parts or view not in self._last_good:
            self._last_good[view] = current
        return current

    def _load(self, switches: Switches) -> None:
        report = Report()
        pack = read_pack(self._pack, report)
        content = game_of(pack).read(pack, report)
        self._newest = snapshot = Snapshot(pack, content, report, switches, self._cache)
        self._failure: Sequence[Finding] = ()  # why the last save could not be read at all
        self._roots = self._roots | {folder.root for folder in pack.folders}
        is_same_game = all(good.game is snapshot.game for good in self._last_good.values())
        # A faulty pack.yaml may seem to be of another game. Then the tabs stay until it is mended.
        if is_same_game or snapshot.is_readable:
            self._last_good = self._last_good if is_same_game else {}
            self._current, self._tabs = snapshot, tabs_of(snapshot)
        for view, tab in self._tabs.items():
            if tab.frame and not tab.components:
                self._shown(view)  # which stops the rendering of an outdated frame
        self._announce()

    def _reload(self) -> None:
        try:
            self._load(self._newest.switches)
        except Exception as error:  # whatever a half-saved file does, the preview goes on
            self._failure = as_findings(error)
            self._announce()

    def _keep_checking(self) -> None:
        while True:
            next_revision, snapshot = self.next_revision, self._newest
            if snapshot.is_checked:
                next_revision.result()
            else:
                with suppress(Cancelled):
                    self._check(snapshot)

    def _check(self, snapshot: Snapshot) -> None:
        with self._background(snapshot):
            if self._view in self._tabs:
                self._tabs[self._view].when_idle(self._current)
        for component in snapshot.components:
            with self._background(snapshot):
                snapshot.pieces(component)
        with self._background(snapshot):
            snapshot.is_checked = True
            self._announce()  # a page can read the state only after this block
            snapshot.finish()
            for view in self._tabs:
                self._shown(view)

    def _announce(self) -> None:
        """Wake all who wait for the next revision."""
        self.revision += 1
        waiting, self.next_revision = self.next_revision, _new_future()
        waiting.set_result(None)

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
            if self._newest is not snapshot:
                raise Cancelled
            try:
                yield
            except Exception as error:
                snapshot.other_findings.update(as_findings(error))
