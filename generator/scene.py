"""Describes a drawing once, for every format to be written from.

Lengths are mm, y runs down the page, and colours are "#rrggbb".
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from generator.geometry.outline import IDENTITY, Box, Matrix, Outline, Point

MM_PER_POINT = 25.4 / 72
EM = 1000  # the units of a letter's outline in one font size
# Preflight finds each face by its trim rectangle, and lets artwork have lines of any width.
TRIM_TAG, ARTWORK_TAG = "Trim", "Artwork"
# reportlab cannot mark content, so a PDF carries a tag as a dash phase. It never shows, since
# every stroke sets its own dashes, with a phase of 0. pdfium reports 1 for images.
TAG_DASH_PHASES = {TRIM_TAG: 2, ARTWORK_TAG: 3}


class Stroke(NamedTuple):
    """How an outline is stroked. `cap` and `join` have the names that SVG gives them."""

    colour: str
    width: float
    cap: str = "round"
    join: str = "round"
    dash: tuple[float, ...] = ()
    miter_limit: float = 4


class Gradient(NamedTuple):
    """Colours at offsets that rise strictly from 0 to 1. The first and last go on without end.

    A linear gradient runs from x = 0 to x = 1. A radial one runs from its `focus` to the circle of
    radius 1 around the origin. `matrix` takes either to the coordinates of its shape.
    `opacities` has one for each stop, or is empty if all are opaque.
    """

    stops: tuple[tuple[float, str], ...]
    matrix: Matrix
    focus: Point | None = None
    opacities: tuple[float, ...] = ()


class Shape(NamedTuple):
    """An outline that is filled, stroked or both."""

    outline: Outline
    fill: str | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    opacity: float = 1  # below 1 only with a fill or a stroke alone, where all formats agree


@dataclass(frozen=True, slots=True, eq=False)
class Image:
    """A PNG or JPEG, as `kind` says. `file` is its bytes, or a function that waits for them."""

    file: bytes | Callable[[], bytes]
    kind: str
    pixels: tuple[int, int]
    box: Box

    @property
    def data(self) -> bytes:
        return self.file if isinstance(self.file, bytes) else self.file()

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle the bytes, since the function cannot be sent to a worker."""
        return Image, (self.data, self.kind, self.pixels, self.box)


@dataclass(frozen=True, slots=True, eq=False)
class Letter:
    """A shaped cluster: what is drawn for `text`, on a square of `EM` units with y running up."""

    text: str
    outline: Outline
    advance: float


class TextRun(NamedTuple):
    """Letters of one font, from left to right, each at its own x on the baseline `y`."""

    font: str
    size: float
    colour: str
    y: float
    xs: tuple[float, ...]
    letters: tuple[Letter, ...]


class Group(NamedTuple):
    """Drawings that share a matrix, a `clip` in their own coordinates, and a tag for preflight.

    An SVG editor shows a group's `name`, which is unique on its page, and its `label`.
    """

    children: tuple["Drawing", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    tag: str = ""
    name: str = ""
    label: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Symbol:
    """A drawing that is used many times, and so is stored once in a file."""

    drawing: "Drawing"
    is_emoji: bool = False  # then the kit must credit Twemoji


Drawing = Shape | Image | TextRun | Group | Symbol


class Die(NamedTuple):
    """Where a cutting machine cuts and scores a face. An empty `outline` is the face's own edge."""

    outline: tuple[Point, ...] = ()
    slits: tuple[Outline, ...] = ()
    folds: tuple[Outline, ...] = ()


class Face(NamedTuple):
    """One side of a piece, with its origin at the top left corner of the trim.

    `background` fills the bleed as well. A hexagon is flat-topped, and fills the width and height.
    """

    width: float
    height: float
    background: str | None
    drawing: Drawing
    is_hexagon: bool = False
    die: Die = Die()
