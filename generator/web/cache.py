"""Keeps what is slow to make again from one save to the next: pictures and generated content."""

import pickle
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from generator.findings import Fault, Report, Where
from generator.images.gallery import Gallery
from generator.images.pictures import Picture
from generator.images.svg_text import Fonts
from generator.packs.folder import Folder
from generator.packs.nodes import Text
from generator.workers.pool import WorkerPool

T = TypeVar("T")
_MAX_JOBS = 500


class _CachedPicture(NamedTuple):
    picture: Picture | None
    version: object  # of its file
    named_at: Where
    report: Report  # its own, to which it may still add when it is drawn


class RenderCache:
    """What all snapshots of a session share. `generators` is the pool for `Game.generate`."""

    def __init__(self, pool: WorkerPool) -> None:
        self.pool, self.generators = pool, _CachingPool(pool)
        self.pictures: dict[object, _CachedPicture] = {}
        # Valid only while the switches and all files but the pack's lists stay the same.
        self.draft_names: dict[str, tuple[bytes, object]] = {}


class _CachingPool(WorkerPool):
    """Runs each job only once, since a generator gives the same result for the same arguments."""

    def __init__(self, pool: WorkerPool) -> None:
        super().__init__(pool.workers)
        self._start = lru_cache(_MAX_JOBS)(lambda job: pool.submit(*pickle.loads(job)))

    def submit(self, function: Callable[..., T], *arguments: Any) -> Callable[[], T]:
        return self._start(pickle.dumps((function, *arguments)))  # arguments may not be hashable


class CachingGallery(Gallery):
    """Reads a picture again only if its file has changed, or its findings may have."""

    def __init__(
        self, folders: Sequence[Folder], fonts: Fonts, report: Report, cache: RenderCache
    ) -> None:
        super().__init__(folders, fonts, report, cache.pool)
        self._cache, self._used = cache, dict[str, _CachedPicture]()

    def read_ahead(self, names: Iterable[Text]) -> None:
        """Do nothing, since nearly all are cached."""

    def picture(self, name: Text) -> Picture | None:
        if name not in self._used or self._used[name].picture is None:
            self._used[name] = self._look_up(name)
            self._copy_findings(self._used[name])
        return self._used[name].picture

    def report_findings(self) -> None:
        """Report what the pictures found when they were drawn, such as that one will blur."""
        for cached in self._used.values():
            self._copy_findings(cached)

    def _copy_findings(self, cached: _CachedPicture) -> None:
        for finding in cached.report.findings:
            self._report.record(finding)

    def _look_up(self, name: Text) -> _CachedPicture:
        key, version = (name, *(folder.root for folder in self._folders)), self._version(name)
        if (cached := self._cache.pictures.get(key)) and cached.version == version:
            codes = {finding.code for finding in cached.report.findings}
            # Any other finding may depend on the size at which the picture is printed.
            if not codes or (codes == {"rasterised-svg"} and cached.named_at == name.where):
                return cached
        report = Report()
        gallery = Gallery(self._folders, self._fonts, report, self._cache.pool)
        picture = gallery.picture(name)
        gallery.check_pictures()
        picture = None if report.error_count else picture
        self._cache.pictures[key] = _CachedPicture(picture, version, name.where, report)
        return self._cache.pictures[key]

    def _version(self, name: Text) -> object:
        try:
            if source := self._find(name):
                return source.path, source.outlined, source.version(), self._fonts.families
        except (Fault, OSError):
            return object()  # equal to no other, so the picture is read and the fault reported
        return None  # an emoji
