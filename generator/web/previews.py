"""Holds the last kits that the Print view has laid out, and draws their sheets."""

import secrets
from threading import Lock
from typing import NamedTuple

from generator.options import BuildOptions
from generator.pipeline import Kit
from generator.web.images import ImageIndex
from generator.web.thumbnails import thumbnail
from generator.workers.pool import WorkerPool
from generator.writers.svg_writer import write_svg

_MAX_HELD = 3  # a page shows the last one while it waits for the next, and there may be two pages


class Preview(NamedTuple):
    """A composed kit, its options, and the images of its sheets."""

    kit: Kit
    options: BuildOptions
    images: ImageIndex


class Previews:
    """The newest previews, by their ids. Any thread may call its methods."""

    def __init__(self, pool: WorkerPool) -> None:
        self._pool, self._held, self._lock = pool, dict[str, Preview](), Lock()

    def add(self, preview: Preview) -> str:
        """Hold a preview in place of the oldest, and return its id."""
        key = secrets.token_urlsafe(12)
        with self._lock:
            self._held = dict([*self._held.items(), (key, preview)][-_MAX_HELD:])
        return key

    def get(self, key: str) -> Preview | None:
        """Find a preview."""
        return self._held.get(key)

    def image(self, name: str, width: int | None) -> bytes | None:
        """Write a sheet as SVG, or with a `width` in pixels as PNG. None if it is unknown."""
        pages = (preview.images.pages.get(name) for preview in self._held.values())
        if (page := next(filter(None, pages), None)) is None:
            return None
        if width is None:
            return write_svg(page, "xenodeck")
        return self._pool.submit(thumbnail, page.drawing, page.size, width)()
