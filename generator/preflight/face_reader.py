"""Reads single faces of a PDF: their text, and a small picture of each."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from PIL import Image
from pypdfium2 import PdfiumError

from generator.geometry.sizes import Size
from generator.kit_record import PlacedFace
from generator.scene import MM_PER_POINT
from generator.writers.raster import open_pdf, rasterise

THUMBNAIL = (16, 16)
_DPI = 144
_RIM = 1  # mm, in which a neighbour or a cut mark may show


class SeenFace(NamedTuple):
    """A face's text, and the RGB bytes of an upright picture of it, of the size `THUMBNAIL`."""

    text: str
    thumbnail: bytes


def read_faces(pdf: bytes, faces: Sequence[PlacedFace]) -> dict[PlacedFace, SeenFace] | None:
    """Read these faces. None if the file is no PDF, or they are not on its pages."""
    seen = {}
    try:
        with open_pdf(pdf) as document:
            for number, on_page in groupby(sorted(faces, key=_page), key=_page):
                page = document[number - 1]
                size = Size(*(length * MM_PER_POINT for length in page.get_size()))
                image, text = rasterise(page, size, _DPI), page.get_textpage()
                for face in on_page:
                    seen[face] = SeenFace(_text(text, size, face), _thumbnail(image, size, face))
                page.close()
    except (PdfiumError, ValueError, IndexError, OverflowError):
        return None
    return seen


def _page(face: PlacedFace) -> int:
    return face.page


def _text(text: Any, page: Size, face: PlacedFace) -> str:
    box = face.box
    edges = box.x, page.height - box.bottom, box.right, page.height - box.y
    return str(text.get_text_bounded(*(mm / MM_PER_POINT for mm in edges)))


def _thumbnail(image: Image.Image, page: Size, face: PlacedFace) -> bytes:
    box, across, down = face.box.grown(-_RIM), image.width / page.width, image.height / page.height
    area = box.x * across, box.y * down, box.right * across, box.bottom * down
    small = image.resize(THUMBNAIL, Image.Resampling.BILINEAR, area)
    return small.rotate(face.rotation).convert("RGB").tobytes()
