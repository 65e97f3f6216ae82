"""The open pack: what the page should show of it now.

After a save, only what has changed in the tab in view is drawn. The whole kit is then checked in
the background, while the page asks for nothing.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from itertools import count, filterfalse
from pathlib import Path
from threading import Lock, Thread
from typing import Any, TypeVar

from generator.findings import Finding, Report, XenodeckError
from generator.games.loading import game_of, read_pack
from generator.geometry.sizes import SAFE_ZONE
from generator.packs import bundled
from generator.packs.editing.draft import Draft, wait_until_written
from generator.packs.editing.planned import read_lists
from generator.packs.editing.saving import ChangedMeanwhile, save
from generator.packs.folder import YAML_SUFFIXES
from generator.packs.pack import PackName
from generator.packs.table_reader import TABLE_SUFFIXES
from generator.web.cache import RenderCache
from generator.web.calls import Cancelled
from generator.web.checking import check
from generator.web.choices import choices_for
from generator.web.drafts import filled_in
from generator.web.images import digest
from generator.web.priority_lock import PriorityLock
from generator.web.revisions import Revisions
from generator.web.snapshot import Snapshot, Switches, as_findings
from generator.web.tabs import place_findings
from generator.web.thumbnails import thumbnail
from generator.web.views import tabs_of
from generator.web.watcher import all_file_states, changed_files, file_states
from generator.workers.pool import WorkerPool
from generator.writers.svg_writer import write_svg

T = TypeVar("T")
_MAX_ATTEMPTS = 3
_VERSIONS = count(1)  # one for each snapshot of any session


class PackSession:
    """Holds the snapshots of one pack. Any thread may call its methods.

    `_newest` is the last snapshot that could be read, and `_current` the last of the game whose
    tabs are shown. Raises XenodeckError if there is no such pack, or a switch is invalid.
    """

    def __init__(
        self, pack: PackName, switches: Switches, pool: WorkerPool, revisions: Revisions
    ) -> None:
        self._pack, self._pool, self._cache = pack, pool, RenderCache(pool)
        self._lock, self._revisions = PriorityLock(), revisions
        self._view, self._is_closed = "", False
        self._last_good: dict[str, Snapshot] = {}  # for each tab
        self._frames: dict[str, tuple[str, str]] = {}  # each tab's last version and document
        self._frame_locks: dict[str, Lock] = defaultdict(Lock)
        folders = read_pack(pack, Report()).folders
        self.root, self.roots = folders[0].root, {bundled.TEMPLATES, *(f.root for f in folders)}
        self.is_built_in = self.root.is_relative_to(bundled.PACKS)
        self._all_states, self._states = all_file_states(self.roots), file_states(self.root)
        self._show(self._read(switches))
        revisions.announce()
        Thread(target=self._keep_checking, daemon=True).start()

    @property
    def game(self) -> str:
        """The name of the pack's game."""
        return self._current.pack.game

    def close(self) -> None:
        """Stop the checks in the background."""
        self._is_closed = True
        self._revisions.announce()

    def give_way(self) -> None:
        """In a job: let an edit, a query or an image go first."""
        self._lock.give_way()

    def notice_saves(self, paths: set[Path]) -> None:
        """Read the pack again, unless its files have been read since they were saved."""
        with self._lock.foreground():
            if self._catch_up(paths):
                self._revisions.announce()

    def state(self, view: str | None) -> dict[str, Any]:
        """Describe the pack, and a tab if one is named. For an unknown tab, it is the first."""
        with self._lock.foreground():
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
        with self._lock.foreground():
            page = next(filter(None, (s.images.find(name) for s in self._snapshots())), None)
            if page is None:
                return None
            page = replace(page, drawing=filled_in(page.drawing))
            if width is None:
                return write_svg(page, "xenodeck")
        return self._pool.submit(thumbnail, page.drawing, page.size, width)()

    def frame(self, view: str) -> str | None:
        """Render a tab's document, if it has one. Raises Cancelled if a save outdates it."""
        with self._lock.foreground():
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
        with self._lock.foreground():
            self._up_to_date()
            self._cache = self._cache.renewed()
            self._load(switches)
            self._revisions.announce()

    def read(self, function: Callable[[Snapshot], T]) -> T:
        """Call a function with the pack as its files are now, while nothing else uses it."""
        with self._lock.foreground():
            return function(self._up_to_date())

    def edit(self, plan: Callable[[Snapshot], tuple[T, Draft]]) -> tuple[T, Draft]:
        """Save the draft that `plan` makes. If a file is saved meanwhile, it plans again.

        The caller announces the revision, once it has noted the edit for Undo.
        """
        with self._lock.foreground():
            for _ in range(_MAX_ATTEMPTS):
                result, draft = plan(self._up_to_date())
                with suppress(ChangedMeanwhile):
                    if self._is_up_to_date():
                        save(self.root, draft.changes)
                        self._catch_up({self.root / file.name for file in draft.changes}, True)
                        return result, draft
        raise XenodeckError("Nothing was changed, since another program keeps saving. Try again.")

    @contextmanager
    def changing_files(self) -> Iterator[None]:
        """Read the pack again after the block, which saves files."""
        with self._lock.foreground():
            yield
            self._catch_up(set())
            self._revisions.announce()

    def _catch_up(self, paths: set[Path], is_own_save: bool = False) -> bool:
        """Read the pack again if a file has changed, and say so. No `paths` means any file."""
        if not is_own_save:
            for path in filter(os.path.isfile, paths):
                wait_until_written(path)
        states = file_states(self.root)
        changed = changed_files(self._states, states) | (paths if is_own_save else set())
        self._states = states
        if not (paths and all(map(self._is_list, paths | changed))):
            states = all_file_states(self.roots)
            changed |= set(filterfalse(self._is_list, changed_files(self._all_states, states)))
            self._all_states = states
        if others := set(filterfalse(self._is_list, changed)):
            is_art = all(path.parent == self.root / "art" for path in others)
            self._cache = self._cache.with_new_art(others) if is_art else self._cache.renewed()
        if changed:
            self._reload()
        return bool(changed)

    def _is_up_to_date(self) -> bool:
        return self._states == file_states(self.root)

    def _up_to_date(self) -> Snapshot:
        """The newest snapshot. A save may be too recent for the watcher to have noticed it."""
        if not self._is_up_to_date():
            self._catch_up(changed_files(self._states, file_states(self.root)))
            self._revisions.announce()
        if self._failure:
            raise XenodeckError(f"The pack cannot be read: {self._failure[0].message}")
        return self._newest

    def _is_list(self, path: Path) -> bool:
        """Whether a file is an own one like objects.yaml, which reaches a layout only as values."""
        is_data = path.suffix.lower() in (*YAML_SUFFIXES, *TABLE_SUFFIXES, ".md")
        return is_data and path.parent == self.root and path.stem.lower() != "pack"

    def _snapshots(self) -> list[Snapshot]:
        return list(dict.fromkeys([*self._last_good.values(), self._current]))

    def _shown(self, view: str) -> Snapshot:
        """The last snapshot without errors in this tab, or else what a faulty pack can show."""
        current, tab = self._current, self.tabs[view]
        is_known = self._last_good.get(view) is current
        if is_known or current.is_good(tab.components) or tab.shows_faults(current):
            self._last_good[view] = current
        return self._last_good.get(view, current)

    def _read(self, switches: Switches) -> Snapshot:
        report = Report()
        pack = read_pack(self._pack, report)
        return Snapshot(pack, game_of(pack).read(pack, report), report, switches, self._cache)

    def _load(self, switches: Switches) -> None:
        snapshot = self._read(switches)
        snapshot.follow(self._newest)
        self._show(snapshot)

    def _show(self, snapshot: Snapshot) -> None:
        self._newest = snapshot
        self._version = next(_VERSIONS)
        self._failure: Sequence[Finding] = ()  # why the last save could not be read at all
        self.roots = self.roots | {folder.root for folder in snapshot.pack.folders}
        is_same_game = all(good.game is snapshot.game for good in self._last_good.values())
        # A faulty pack.yaml may seem to be of another game. Then the tabs stay until it is mended.
        if is_same_game or snapshot.is_readable:
            self._last_good = self._last_good if is_same_game else {}
            self._current, self.tabs = snapshot, tabs_of(snapshot)
        for view, tab in self.tabs.items():
            if tab.frame and not tab.components:
                self._shown(view)  # which stops the rendering of an outdated frame

    def _reload(self) -> None:
        try:
            self._load(self._newest.switches)
        except Exception as error:  # whatever a half-saved file does, the studio goes on
            self._failure = as_findings(error)

    def _keep_checking(self) -> None:
        with self._lock.background(), suppress(Exception):  # the page will meet any fault itself
            if not self._view:
                self._tab_state("")  # the first tab, while the browser is still starting
        while not self._is_closed:
            next_revision, snapshot = self._revisions.next, self._newest
            if snapshot.is_checked:
                next_revision.result()
            else:
                self._check(snapshot)

    def _check(self, snapshot: Snapshot) -> None:
        def pause() -> None:
            self._lock.pause()
            if self._newest is not snapshot or self._is_closed:
                raise Cancelled

        with self._lock.background():
            try:
                pause()
                if self._view in self.tabs:
                    self.tabs[self._view].when_idle(self._current)
                snapshot.adopt_check(check(snapshot, self._lock, pause))
                for view in self.tabs:
                    pause()
                    self._shown(view)  # so that it has a last good state
                pause()
                if snapshot.is_readable and not self.is_built_in:
                    with suppress(XenodeckError):  # the next edit starts from this reading
                        read_lists(Draft(self.root), snapshot.pack)
            except Cancelled:
                return
            except Exception as error:
                snapshot.other_findings.update(as_findings(error))
            snapshot.is_checked = True
            self._revisions.announce()
