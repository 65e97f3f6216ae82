"""One run of the studio: the open pack, and the way from a page's request to a tab's function."""

import os
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from generator.findings import UsageError, XenodeckError
from generator.packs import bundled
from generator.packs.editing.draft import Draft
from generator.packs.editing.history import Edit, History
from generator.packs.editing.saving import remove_leftovers
from generator.packs.locating import locate
from generator.services.new_pack import new_pack
from generator.web.calls import Arguments, Call, Saved
from generator.web.jobs import Jobs
from generator.web.previews import Previews
from generator.web.revisions import Revisions
from generator.web.session import PackSession
from generator.web.snapshot import Snapshot, Switches
from generator.web.uploads import Uploads, file_stem, numbered_names
from generator.web.views import start
from generator.web.watcher import watch_saves
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress

START = "start"


class Sender(NamedTuple):
    """A browser tab, the `opened` of the pack that it shows, and the questions it has agreed to."""

    client: str
    opened: int
    answers: frozenset[str]


class Studio:
    """Holds at most one open pack, which all pages show. Any thread may call its methods.

    New packs go under `start_folder`. `opened` counts the packs that have been opened.
    """

    def __init__(self, start_folder: Path, switches: Switches, pool: WorkerPool) -> None:
        self.start_folder, self.switches, self.pool = start_folder, switches, pool
        self.revisions, self.jobs, self.uploads = Revisions(), Jobs(), Uploads()
        self.previews = Previews(pool)
        self.session: PackSession | None = None
        self._pack: Path | None = None
        self.opened_packs: list[Path] = []  # the user's own, each as its folder or its one table
        self.opened, self._lock = 0, RLock()
        self._histories: dict[tuple[str, Path], History] = defaultdict(History)

    def open(self, pack: str | Path) -> None:
        """Show this pack on every page. Raises XenodeckError, and then the last one stays."""
        with self._lock:
            # The last pack's own theme or language may be unknown to the next.
            self._change_to(pack, self.switches.for_any_pack() if self.session else self.switches)
            self.opened += 1
        self.revisions.announce()

    def open_from_page(self, pack: Path) -> None:
        """Like `open`, but a theme or locale of the command line that the pack lacks is dropped."""
        with self._lock:
            if self.session and pack == self._pack:
                return
            try:
                self.open(pack)
            except UsageError:
                self.switches = self.switches.for_any_pack()
                self.open(pack)

    def new_folder(self, name: str) -> Path:
        """Choose a folder under the starting one that does not exist yet."""
        paths = (self.start_folder / stem for stem in numbered_names(file_stem(name, "my-deck")))
        return next(path for path in paths if not os.path.lexists(path))

    def follow_saves(self) -> None:
        """Read the open pack again after each save, until Ctrl-C raises KeyboardInterrupt."""
        for paths in watch_saves(lambda: self.session.roots if self.session else [bundled.PACKS]):
            if self.session:
                self.session.notice_saves(paths)

    def state(self, view: str, client: str) -> dict[str, Any]:
        """Describe the page with this tab in view."""
        state: dict[str, Any]
        state = {"format": 1, "revision": self.revisions.number, "opened": self.opened}
        if (session := self.session) is None:
            return state | {"view": START, "pack": None, "data": start.data(self)}
        shown = session.state(None if view == START else view)
        if view == START:
            shown |= {"view": START, "data": start.data(self)}
        history = self._histories[client, session.root]
        undo, redo = (edits[-1].title if edits else "" for edits in (history.done, history.undone))
        return state | shown | {"undo": undo, "redo": redo}

    def call(self, view: str, name: str, given: Arguments, sender: Sender) -> dict[str, Any]:
        """Run a tab's edit or query, or start its job. Raises XenodeckError."""
        if view == START and name in start.QUERIES:
            return {"result": start.QUERIES[name](self, given)}
        if view == START and name in start.JOBS:
            return self._start_job(partial(start.JOBS[name], self, given), given)
        session = self._session_of(sender)
        tab = session.tabs.get(view)
        if tab is None or name not in (*tab.edits, *tab.queries, *tab.jobs):
            raise XenodeckError("This cannot be done with the pack that is open; reload the page.")

        def call_with(snapshot: Snapshot) -> Call:
            return Call(given, snapshot, Draft(session.root, sender.answers), self)

        if name in tab.queries:
            return {"result": session.read(lambda now: tab.queries[name](call_with(now)))}
        if name in tab.jobs:
            return self._start_job(partial(tab.jobs[name], session.read(call_with)), given)
        saved = self._edit(tab.edits[name], given, sender)
        self.uploads.release(given.used_uploads)
        return saved._asdict()

    def undo(self, sender: Sender, redo: bool = False) -> str:
        """Take back this page's last edit, or make it again. Return its title."""
        with self._lock:
            session = self._session_of(sender)
            history = self._histories[sender.client, session.root]
            with session.changing_files():
                return (history.redo if redo else history.undo)(Draft(session.root, sender.answers))

    def switch(self, changes: dict[str, str]) -> None:
        """Show the pack with other switches. Raises UsageError, and then changes nothing."""
        with self._lock:
            switches = self.switches.changed(changes)
            if self.session:
                self.session.switch(switches)
            self.switches = switches

    def _edit(self, plan: Callable[[Call], Saved], given: Arguments, sender: Sender) -> Saved:
        with self._lock:
            session, copied = self._session_of(sender), ""
            if session.is_built_in:
                copy = self.new_folder(f"my-{session.root.name}")
                new_pack(copy, str(session.root), with_templates=False, game=session.game)
                copied = f"The built-in pack stays as it is. You are editing a copy, in {copy}."
                session = self._change_to(copy, self.switches)

            def planned(snapshot: Snapshot) -> tuple[Saved, Draft]:
                draft = Draft(session.root, sender.answers)
                return plan(Call(given, snapshot, draft, self)), draft

            saved, draft = session.edit(planned)
            if draft.changes:
                edit = Edit(saved.title, draft.changes, draft.merges)
                self._histories[sender.client, session.root].add(edit)
        self.revisions.announce()
        return saved._replace(message=f"{copied} {saved.message}".strip())

    def _start_job(self, work: Callable[[Progress], object], given: Arguments) -> dict[str, Any]:
        def run(progress: Progress) -> object:
            def report(step: str, done: int, total: int) -> None:
                if session := self.session:
                    session.give_way()
                progress(step, done, total)

            result = work(report)
            self.uploads.release(given.used_uploads)
            return result

        return {"job": self.jobs.start(run)}

    def _session_of(self, sender: Sender) -> PackSession:
        if self.session is None or sender.opened != self.opened:
            raise XenodeckError("Nothing was changed, since another pack has been opened.")
        return self.session

    def _change_to(self, pack: str | Path, switches: Switches) -> PackSession:
        last, session = self.session, PackSession(pack, switches, self.pool, self.revisions)
        self.session, self.switches = session, switches
        folder, table = locate(os.fspath(pack))
        self._pack = folder.root / (table or "")
        if not session.is_built_in and self._pack not in self.opened_packs:
            self.opened_packs.append(self._pack)
            remove_leftovers(session.root)
        if last:
            last.close()
        return session
