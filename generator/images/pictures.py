"""Pictures that draw themselves into any box, as vectors where they can."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.findings import Report
from generator.geometry.outline import NO_OUTLINE, Box, Outline, rectangle, shift
from generator.geometry.sizes import MM_PER_INCH
from generator.images.svg_file import SVG_NAMESPACE
from generator.images.svg_raster import empty_png, rasterise
from generator.images.svg_reader import LONG_SIDE, Flat
from generator.scene import ARTWORK_TAG, Drawing, Group, Image, Shape, Stroke, Symbol
from generator.workers.pool import UNTRUSTED_LIMITS, LimitExceeded, WorkerPool

SVG_DPI = 600
BITMAP_DPI = 400
MIN_DPI = 200
_MAX_RASTER_SIDE = 8000  # pixels
_KEYLINE_WIDTH = 1.7  # in the picture's own units; the inner half is hidden


class Picture(ABC):
    """A picture. `frame` is its edge in its own units, in which the longer side is `LONG_SIDE`."""

    tag = ""
    is_round = False  # drawn to fill the circle inside its frame
    is_emoji = False
    crop: Box | None = None  # the part that is printed, in per cent of the frame
    fingerprint = ""  # if a cache sets it, it is the same each time the same file is read

    def __init__(self, width: float, height: float) -> None:
        scale = LONG_SIDE / max(width, height)
        self.frame = Box(0, 0, width * scale, height * scale)

    def __repr__(self) -> str:  # parts and faces are cached by it
        return f"<Picture {self.fingerprint}>" if self.fingerprint else super().__repr__()

    def draw(
        self, box: Box, cover: bool = False, keyline: str | None = None, piece: str = ""
    ) -> Drawing:
        """Centre the picture in a box, or with `cover` fill the box and crop the picture.

        `keyline` is the colour of a line around outlined art. `piece` is named in findings.
        """
        part = self._cropped_frame()
        scales = box.width / part.width, box.height / part.height
        scale = max(scales) if cover else min(scales)
        visible = part if cover or self.crop else self._visible_box
        x = box.x + box.width / 2 - (visible.x + visible.width / 2) * scale
        y = box.y + box.height / 2 - (visible.y + visible.height / 2) * scale
        shown = part
        if cover:
            shown = Box(box.x - x, box.y - y, box.width, box.height)
            shown = Box(*(round(length / scale, 6) for length in shown))
        symbol = self._symbol(scale, shown, keyline, piece)
        clip = rectangle(part) if self.crop else None
        placed = Group((symbol,), shift(x, y, scale), clip, self.tag)
        return Group((placed,), clip=rectangle(box)) if cover else placed

    @cached_property
    def thumbnail(self) -> "Picture":
        """The picture for a small repeat of it, which does not warn again that it will blur."""
        return self

    def check(self) -> None:
        """Report any damage that otherwise shows only when the picture is printed."""

    def _cropped_frame(self) -> Box:
        if self.crop is None:
            return self.frame
        across, down = self.frame.width / 100, self.frame.height / 100
        x, y, width, height = self.crop
        return Box(x * across, y * down, width * across, height * down)

    @cached_property
    def _visible_box(self) -> Box:
        return self.frame

    @abstractmethod
    def _symbol(self, scale: float, shown: Box, keyline: str | None, piece: str) -> Symbol:
        """Draw at least the part `shown` of the frame. `scale` is in mm to the unit."""


class FlatPicture(Picture):
    """An SVG of flat shapes. If it is `outlined`, it is centred on them and takes a keyline."""

    tag = ARTWORK_TAG

    def __init__(self, view: Box, shapes: Sequence[Flat], outlined: bool, is_round: bool) -> None:
        super().__init__(view.width, view.height)
        self.is_round = is_round
        self._shapes = shapes
        solid = [shape for shape in shapes if isinstance(shape, Shape) and shape.opacity == 1]
        # A keyline would show through transparent shapes, and run past a clip.
        self._outlined = solid if outlined and len(solid) == len(shapes) else []
        self._symbols: dict[str | None, Symbol] = {}

    @cached_property
    def _visible_box(self) -> Box:
        if not self._outlined:
            return self.frame
        boxes = [
            shape.outline.bounds().grown(shape.stroke.width / 2 if shape.stroke else 0)
            for shape in self._outlined
        ]
        left, top = min(box.x for box in boxes), min(box.y for box in boxes)
        right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
        return Box(left, top, right - left, bottom - top).cropped_to(self.frame)

    def _symbol(self, scale: float, shown: Box, keyline: str | None, piece: str) -> Symbol:
        keyline = keyline if self._outlined else None
        if keyline not in self._symbols:
            edges = _keylines(self._outlined, keyline) if keyline else []
            clip = rectangle(self.frame.grown(_KEYLINE_WIDTH if keyline else 0))
            drawing = Group((*edges, *self._shapes), clip=clip)
            self._symbols[keyline] = Symbol(drawing, self.is_emoji)
        return self._symbols[keyline]


def _keylines(shapes: Sequence[Shape], colour: str) -> list[Shape]:
    """Make wider strokes to go under the shapes. Of all these, only the outer edge shows."""
    paths: dict[Stroke, Outline] = {}  # one for each pen, since every path costs time to write
    for outline, fill, own, *_ in shapes:
        if own:
            pen = Stroke(colour, own.width + _KEYLINE_WIDTH, own.cap, own.join)
        elif fill:
            pen = Stroke(colour, _KEYLINE_WIDTH)
        else:
            continue
        paths[pen] = paths.get(pen, NO_OUTLINE) + outline
    return [Shape(outline, stroke=pen) for pen, outline in paths.items()]


class RasterPicture(Picture):
    """A picture that becomes one image for each size at which it is printed."""

    dpi: int

    def __init__(self, width: float, height: float) -> None:
        super().__init__(width, height)
        self._symbols: dict[tuple[tuple[int, int], Box], Symbol] = {}

    def _symbol(self, scale: float, shown: Box, keyline: str | None, piece: str) -> Symbol:
        per_unit = min(scale * self.dpi / MM_PER_INCH, _MAX_RASTER_SIDE / self._drawn_side())
        pixels = math.ceil(self.frame.width * per_unit), math.ceil(self.frame.height * per_unit)
        if (pixels, shown) not in self._symbols:
            self._symbols[pixels, shown] = Symbol(self._image(pixels, shown, piece), self.is_emoji)
        return self._symbols[pixels, shown]

    def _drawn_side(self) -> float:
        """The longer side of what becomes pixels, in the picture's own units."""
        return LONG_SIDE

    @abstractmethod
    def _image(self, pixels: tuple[int, int], shown: Box, piece: str) -> Image: ...


class RenderedSvg(RasterPicture):
    """An SVG that flat shapes cannot show. A worker renders it while the rest is composed."""

    dpi = SVG_DPI

    def __init__(
        self,
        view: Box,
        root: Element,
        fonts: Sequence[bytes],
        pool: WorkerPool,
        report: Report,
        refuse: Callable[[str, str], None],
    ) -> None:
        super().__init__(view.width, view.height)
        ElementTree.register_namespace("", SVG_NAMESPACE)
        ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
        root.set("viewBox", " ".join(map(str, view)))
        root.set("preserveAspectRatio", "none")
        self._root, self._pool, self._report, self._refuse = root, pool, report, refuse
        self._fonts = fonts

    def _image(self, pixels: tuple[int, int], shown: Box, piece: str) -> Image:
        self._root.attrib.update(width=str(pixels[0]), height=str(pixels[1]))
        svg = ElementTree.tostring(self._root, encoding="unicode")
        job = self._pool.submit_limited(UNTRUSTED_LIMITS, rasterise, svg, self._fonts)

        def file() -> bytes:
            try:
                return job.result()
            except LimitExceeded:
                self._refuse("drawing it takes too much time or memory; export it as a PNG", piece)
            except ValueError as error:
                self._refuse(f"{error}; export it again", piece)
            return empty_png()

        self._report.wait_for(file)
        return Image(file, "png", pixels, self.frame)
