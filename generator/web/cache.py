"""Keeps what is slow to make again from one save to the next: pictures, faces and symbols."""

import pickle
import secrets
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple, TypeVar
from unicodedata import normalize

from generator.findings import Fault, Report, Where
from generator.images.crops import without_crop
from generator.images.gallery import Gallery
from generator.images.pictures import Picture
from generator.images.svg_text import Fonts
from generator.imposition.layouts import arrange
from generator.imposition.pages import Page, draw_page
from generator.imposition.pieces import Piece
from generator.options import PrintOptions
from generator.packs.folder import Folder
from generator.packs.nodes import Text
from generator.scene import Face
from generator.workers.pool import WorkerPool

T = TypeVar("T")
_MAX_JOBS, _MAX_PIECES, _MAX_GALLERIES = 500, 4000, 6


class _CachedPicture(NamedTuple):
    picture: Picture | None
    version: object  # of its file
    named_at: Where
    report: Report  # its own, to which it may still add when it is drawn


class RenderCache:
    """What the snapshots of a session share. `generators` is the pool for `Game.generate`.

    A list reaches a face only as the values that its layout is given. So one cache serves while
    lists change. After a change to any other file, or to a switch, it must be `renewed`.
    """

    def __init__(self, pool: WorkerPool) -> None:
        self.pool: WorkerPool = pool
        self.generators: WorkerPool = _CachingPool(pool)
        self.pictures: dict[object, _CachedPicture] = {}
        self.prints_emoji: bool | None = None  # as the last check found; before it, a guess
        self._start_anew()

    def renewed(self) -> "RenderCache":
        """Make a cache with the generated content and pictures of this one, and no faces."""
        new = copy(self)
        new._start_anew()
        return new

    def with_new_art(self, files: Iterable[Path]) -> "RenderCache":
        """Make the cache for after a change in art/. Mostly, that too reaches faces as values."""
        named = {_stem(name) for name in self.named_by_layouts}
        if any(_stem(file.name) in named for file in files):
            return self.renewed()
        new = copy(self)
        new._forget_versions()
        return new

    def _start_anew(self) -> None:
        self.salt = secrets.token_bytes()  # for the names of the faces
        self.faces: dict[bytes, Face] = {}
        self.named_by_layouts: set[str] = set()  # pictures
        self.pages_of = lru_cache(_MAX_PIECES)(_pages_of)
        self._forget_versions()

    def _forget_versions(self) -> None:
        # The version of each picture's file, for the folders that a gallery searches.
        self.versions_in = lru_cache(_MAX_GALLERIES)(lambda folders: dict[str, object]())


def _stem(picture: str) -> str:
    return PureWindowsPath(normalize("NFC", without_crop(picture))).stem.casefold()


def _pages_of(piece: Piece, printing: PrintOptions) -> tuple[Page, ...]:
    sides = arrange([piece], printing).files[""]
    return tuple(draw_page(side, printing) for side in sides if side.placements)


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
        self._versions = cache.versions_in(tuple(folders))
        self.asked: set[str] = set()
        self._roots = tuple(str(folder.root) for folder in folders)

    def read_ahead(self, names: Iterable[Text]) -> None:
        """Do nothing, since nearly all are cached."""

    def picture(self, name: Text) -> Picture | None:
        if name not in self._used or self._used[name].picture is None:
            self.asked.add(name)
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

    def _can_use(self, cached: _CachedPicture, name: Text) -> bool:
        codes = {finding.code for finding in cached.report.findings}
        # Any other finding may depend on the size at which the picture is printed.
        return not codes or (codes == {"rasterised-svg"} and cached.named_at == name.where)

    def _look_up(self, name: Text) -> _CachedPicture:
        if name not in self._versions:
            self._versions[name] = self._version(name)
        key, version = (name, self._roots), self._versions[name]
        cached = self._cache.pictures.get(key)
        if cached and cached.version == version and self._can_use(cached, name):
            return cached
        report = Report()
        gallery = Gallery(self._folders, self._fonts, report, self._cache.pool)
        picture = gallery.picture(name)
        gallery.check_pictures()
        picture = None if report.error_count else picture
        if picture:
            picture.fingerprint = str(hash((key, version)))
        self._cache.pictures[key] = _CachedPicture(picture, version, name.where, report)
        return self._cache.pictures[key]

    def _version(self, name: Text) -> object:
        try:
            if source := self._find(name):
                return source.path, source.outlined, source.version(), *self._fonts.families
        except (Fault, OSError):
            return object()  # equal to no other, so the picture is read and the fault reported
        return None  # an emoji


class DraftGallery(CachingGallery):
    """Leaves a picture's warnings to the check, and so need not read it again for them."""

    def _copy_findings(self, cached: _CachedPicture) -> None:
        if cached.report.error_count:
            super()._copy_findings(cached)

    def _can_use(self, cached: _CachedPicture, name: Text) -> bool:
        return not cached.report.error_count
