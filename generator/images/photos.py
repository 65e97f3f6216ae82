"""A bitmap file as a picture. It is decoded only when it is printed, at the size that takes."""

import math
from collections.abc import Callable
from copy import copy
from functools import cache, cached_property, partial
from typing import Any, TypeVar

from generator.findings import Fault
from generator.geometry.outline import Box
from generator.images import bitmaps
from generator.images.pictures import BITMAP_DPI, MIN_DPI, Picture, RasterPicture
from generator.packs.source import Source
from generator.scene import Image
from generator.workers.pool import UNTRUSTED_LIMITS, LimitExceeded, WorkerPool

T = TypeVar("T")
_READ_IN_A_WORKER = ("AVIF", "TIFF")  # their decoders are large, and libtiff prints its errors


class Bitmap(RasterPicture):
    """A file in one of Pillow's formats. Raises ValueError if its header cannot be read.

    `refuse` is called with the reason and the piece if the rest turns out to be damaged.
    """

    dpi = BITMAP_DPI

    def __init__(
        self,
        source: Source,
        data: bytes,
        format: str,
        pool: WorkerPool,
        warn_of_blur: Callable[[float, str], None],
        refuse: Callable[[str, str], None],
    ) -> None:
        self._source = source  # it is read again later, since a deck's photos may not fit in memory
        self._pool = pool if format in _READ_IN_A_WORKER else None
        self._warn_of_blur, self._refuse = warn_of_blur, refuse
        self._header = self._run(bitmaps.read_header, data, format)
        super().__init__(*self._header.size)

    @cached_property
    def thumbnail(self) -> Picture:
        quiet = copy(self)
        quiet._symbols, quiet._warn_of_blur = {}, lambda dpi, piece: None
        return quiet

    def check(self) -> None:
        self._decode((1, 1), (0, 0, 1, 1), "")

    def _drawn_side(self) -> float:
        part = self._cropped_frame()
        return max(part.width, part.height)

    def _image(self, pixels: tuple[int, int], shown: Box, piece: str) -> Image:
        if (dpi := self.dpi * self._header.size[0] / pixels[0]) < MIN_DPI:
            self._warn_of_blur(dpi, piece)
        columns, rows = size = min(pixels, self._header.size)
        across, down = self.frame.width / columns, self.frame.height / rows  # of one pixel
        # One more pixel all round, so that the edge of what is shown is smooth.
        left, top = max(int(shown.x / across) - 1, 0), max(int(shown.y / down) - 1, 0)
        right = min(math.ceil(shown.right / across) + 1, columns)
        bottom = min(math.ceil(shown.bottom / down) + 1, rows)
        file = cache(partial(self._decode, size, (left, top, right, bottom), piece))
        box = Box(left * across, top * down, (right - left) * across, (bottom - top) * down)
        return Image(file, self._header.kind, (right - left, bottom - top), box)

    def _decode(self, size: bitmaps.Pixels, crop: bitmaps.Crop, piece: str) -> bytes:
        try:
            data = self._source.read_bytes()
            return self._run(bitmaps.scaled_copy, data, self._header, size, crop)
        except (Fault, ValueError) as error:
            self._refuse(str(error), piece)
            return bitmaps.blank(self._header.kind)

    def _run(self, function: Callable[..., T], *arguments: Any) -> T:
        if self._pool is None:
            return function(*arguments)
        try:
            return self._pool.submit_limited(UNTRUSTED_LIMITS, function, *arguments).result()
        except LimitExceeded:
            raise ValueError("reading it takes too much time or memory; save it as a PNG") from None
