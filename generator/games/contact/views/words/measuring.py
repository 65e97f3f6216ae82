"""Analyses a pack in a worker process, so that the studio stays quick while it does.

A worker reads the pack's files as `xenodeck analyze` does. It gives up when one of them is saved.
"""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar

from generator.findings import Report, XenodeckError
from generator.games.contact.advice.supply import supply_for
from generator.games.contact.analysis.figures import Analysis
from generator.games.contact.analyze import analyse, with_advice
from generator.games.contact.files.content import Content, read_content
from generator.games.contact.model import CELLS
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.views.words.changes import Change, write_change
from generator.games.loading import read_pack
from generator.packs.editing.draft import Draft
from generator.packs.editing.planned import planned_pack
from generator.packs.pack import Pack
from generator.services.new_pack import new_pack
from generator.web.calls import Call
from generator.web.images import digest
from generator.workers.pool import UNTRUSTED_LIMITS, LimitExceeded
from generator.workers.progress import Progress

T = TypeVar("T")
_SETTLING_SECONDS = 0.15  # in which the next edit or click may cancel the job before it starts
_POLL_SECONDS = 0.05
_MAX_REMEMBERED = 16
_analyses: dict[str, Analysis] = {}  # by `_inputs`, the oldest first


class _Outdated(Exception):
    """The pack was saved while a worker was measuring it."""


class Request(NamedTuple):
    """What a worker needs to find the pack and deal its boards."""

    pack: Path
    seed: int

    def runner(self) -> Runner:
        """A runner that raises once a file in the pack's folder has been replaced."""
        folder = self.pack if self.pack.is_dir() else self.pack.parent
        saved = folder.stat().st_mtime_ns

        def stop_if_saved(*progress: object) -> None:
            if folder.stat().st_mtime_ns != saved:
                raise _Outdated

        return Runner(self.seed, stop_if_saved)

    def read(self) -> Content:
        """Read the pack's words and objects, and refuse if they have errors."""
        report = Report()
        return _content(read_pack(self.pack, report, "contact"), report)


def analysis_of(call: Call, progress: Progress) -> Analysis:
    """Analyse the pack, without games or advice. The last few analyses are remembered."""
    snapshot = call.snapshot
    known = _analyses.get(_inputs(snapshot.content, snapshot.options.seed))
    if known and snapshot.is_readable:
        return known
    return _remembered(*in_worker(call, progress, _analyse))


def analysis_after(call: Call, progress: Progress, change: Change) -> Analysis:
    """Analyse the pack as a change would leave it. If that is then made, its figures are ready."""
    return _remembered(*in_worker(call, progress, analyse_change, change))


def _remembered(inputs: str, analysis: Analysis) -> Analysis:
    _analyses[inputs] = analysis
    for old in list(_analyses)[:-_MAX_REMEMBERED]:
        _analyses.pop(old, None)
    return analysis


def in_worker(call: Call, progress: Progress, function: Callable[..., T], *arguments: Any) -> T:
    """Call `function` with a `Request` for the pack, and these arguments."""
    request = Request(call.snapshot.pack_name, call.snapshot.options.seed)
    while True:
        with suppress(_Outdated):
            if len(call.snapshot.content.cards) < CELLS:  # no boards are dealt, so it is quick
                return function(request, *arguments)
            time.sleep(_SETTLING_SECONDS)
            progress("", 0, 0)
            job = call.host.pool.submit_limited(UNTRUSTED_LIMITS, function, request, *arguments)
            try:
                while not wait([job], _POLL_SECONDS).done:
                    progress("", 0, 0)
                return job.result()
            except LimitExceeded:
                remedy = 'Run "xenodeck analyze" in a terminal'
                raise XenodeckError(f"This deck takes too long to measure. {remedy}.") from None
            finally:
                job.cancel()


def _inputs(content: Content, seed: int) -> str:
    """A name for all that an analysis without advice depends on."""
    words = [(w.id, w.name, w.library_id, w.library_choice) for w in content.vocabulary.words]
    cards = [
        [(t.id, t.name, t.library_id, t.library_choice, *map(sorted, t.marks)) for t in card]
        for card in content.cards
    ]
    return digest(words, cards, content.pack.language, seed)


def _content(pack: Pack, report: Report) -> Content:
    content = read_content(pack, report, written=False, candidates=True)
    if report.error_count:
        raise XenodeckError("The deck can be measured once the errors in its files are mended.")
    return content


def _analyse(request: Request) -> tuple[str, Analysis]:
    runner, content = request.runner(), request.read()
    return _inputs(content, request.seed), analyse(content, runner, games=0, advise=False)


def advise(request: Request, names: Mapping[str, str], language: str) -> Analysis:
    """Analyse the pack, and word the advice with these names and the library's in `language`."""
    runner, content = request.runner(), request.read()
    analysis = renamed(analyse(content, runner, games=0, advise=False), names)
    return with_advice(analysis, replace(supply_for(content), language=language), runner)


def renamed(analysis: Analysis, names: Mapping[str, str]) -> Analysis:
    """Give words and objects other names, by keys such as `words.big`."""
    words = (replace(w, name=names.get(f"words.{w.id}", w.name)) for w in analysis.words)
    objects = (replace(t, name=names.get(f"objects.{t.id}", t.name)) for t in analysis.objects)
    return replace(analysis, words=tuple(words), objects=tuple(objects))


class _UnsavedDraft(Draft):
    """A draft that is only measured, and so needs nobody's consent."""

    def ask(self, key: str, message: str, yes: str) -> None:
        pass


def analyse_change(request: Request, change: Change) -> tuple[str, Analysis]:
    """Make the edit in a draft, and analyse that. Return its `_inputs` too."""
    runner, pack = request.runner(), read_pack(request.pack, Report(), "contact")
    if pack.folders[0].is_bundled:  # the edit would make a copy, so this does too
        with TemporaryDirectory() as folder:
            new_pack(copy := Path(folder, pack.id), str(request.pack), False, pack.game)
            return analyse_change(request._replace(pack=copy), change)
    draft, report = _UnsavedDraft(pack.folders[0].root), Report()
    write_change(draft, pack, change)
    content = _content(planned_pack(draft, pack, report), report)
    return _inputs(content, request.seed), analyse(content, runner, games=0, advise=False)
