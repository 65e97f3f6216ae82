"""A page of a finished PDF -> what is really on it, as pdfium reads it. Lengths are mm."""

import math
from ctypes import c_float, c_int, c_uint, create_string_buffer
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pypdfium2 import raw

from generator.draw.scene import MM_PER_POINT
from generator.outline import Matrix, Point, apply, multiply
from generator.press.setup import MM_PER_INCH, Size

Corners = tuple[Point, ...]


@dataclass
class Area:
    """A face, whose `corners` run clockwise from its own top left; or the margin, with none."""

    corners: Corners = ()
    text_corners: list[Point] = field(default_factory=list)
    smallest_type: float = math.inf
    thinnest_line: float = math.inf
    lowest_dpi: float = math.inf


class PageFacts(NamedTuple):
    size: Size
    margin: Area
    faces: list[Area]
    unembedded_fonts: set[str]


def read_page(page: Any) -> PageFacts:
    size = Size(*(length * MM_PER_POINT for length in page.get_size()))
    facts = PageFacts(size, Area(), [], set())
    to_mm = (MM_PER_POINT, 0, 0, -MM_PER_POINT, 0, size.height)
    for index in range(raw.FPDFPage_CountObjects(page)):
        _read(raw.FPDFPage_GetObject(page, index), to_mm, facts)
    return facts


def _read(thing: Any, outer: Matrix, facts: PageFacts) -> None:
    kind = raw.FPDFPageObj_GetType(thing)
    is_tagged = raw.FPDFPageObj_CountMarks(thing) > 0
    area = facts.faces[-1] if facts.faces else facts.margin
    if kind == raw.FPDF_PAGEOBJ_PATH and is_tagged:
        facts.faces.append(Area(_corners(thing, _matrix(thing, outer))))
    elif kind == raw.FPDF_PAGEOBJ_PATH:
        fill, stroke, width = c_int(), c_int(), c_float()
        raw.FPDFPath_GetDrawMode(thing, fill, stroke)
        if stroke.value:
            raw.FPDFPageObj_GetStrokeWidth(thing, width)
            drawn = width.value * math.hypot(*_matrix(thing, outer)[:2])
            area.thinnest_line = min(area.thinnest_line, drawn)
    elif kind == raw.FPDF_PAGEOBJ_FORM and not is_tagged:  # artwork may be as fine as it likes
        inner = _matrix(thing, outer)
        for index in range(raw.FPDFFormObj_CountObjects(thing)):
            _read(raw.FPDFFormObj_GetObject(thing, index), inner, facts)
    elif kind == raw.FPDF_PAGEOBJ_TEXT:
        _read_text(thing, outer, area, facts)
    elif kind == raw.FPDF_PAGEOBJ_IMAGE:
        columns, rows = c_uint(), c_uint()
        raw.FPDFImageObj_GetImagePixelSize(thing, columns, rows)
        inches = math.hypot(*_matrix(thing, outer)[:2]) / MM_PER_INCH
        area.lowest_dpi = min(area.lowest_dpi, columns.value / inches if inches else math.inf)


def _read_text(text: Any, outer: Matrix, area: Area, facts: PageFacts) -> None:
    size, left, bottom, right, top = (c_float() for _ in range(5))
    raw.FPDFTextObj_GetFontSize(text, size)
    points = size.value * math.hypot(*_matrix(text, outer)[:2]) / MM_PER_POINT
    area.smallest_type = min(area.smallest_type, points)
    raw.FPDFPageObj_GetBounds(text, left, bottom, right, top)
    area.text_corners += (
        apply(outer, left.value, top.value),
        apply(outer, right.value, bottom.value),
    )
    font = raw.FPDFTextObj_GetFont(text)
    if raw.FPDFFont_GetIsEmbedded(font) != 1:
        name = create_string_buffer(200)
        raw.FPDFFont_GetBaseFontName(font, name, len(name))
        facts.unembedded_fonts.add(name.value.decode("ascii", "replace"))


def _matrix(thing: Any, outer: Matrix) -> Matrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(thing, own)
    return multiply(outer, (own.a, own.b, own.c, own.d, own.e, own.f))


def _corners(path: Any, matrix: Matrix) -> Corners:
    corners, x, y = [], c_float(), c_float()
    for index in range(4):
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, index), x, y)
        corners.append(apply(matrix, x.value, y.value))
    return tuple(corners)
