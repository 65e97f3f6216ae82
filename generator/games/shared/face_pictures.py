"""Shows the face of one piece as a picture on another."""

from generator.geometry.outline import Box, Outline, polyline, rectangle, shift
from generator.images.pictures import Picture
from generator.scene import ARTWORK_TAG, Face, Group, Shape, Stroke, Symbol


class FacePicture(Picture):
    """A face as it is cut out, with a line around it. `radius` rounds a rectangle's corners."""

    tag = ARTWORK_TAG

    def __init__(self, face: Face, radius: float = 3) -> None:
        super().__init__(face.width, face.height)
        edge = _edge(face, radius)
        piece = Group((Shape(edge, face.background or "#ffffff"), face.drawing), clip=edge)
        line = Shape(edge, stroke=Stroke("#20242b", 0.4))
        self._piece = Symbol(Group((piece, line), shift(0, 0, self.frame.width / face.width)))

    def _symbol(self, scale: float, shown: Box, keyline: str | None, piece: str) -> Symbol:
        return self._piece


def _edge(face: Face, radius: float) -> Outline:
    w, h = face.width, face.height
    if not face.is_hexagon:
        return rectangle(Box(0, 0, w, h), radius)
    corners = (w / 4, 0, w * 3 / 4, 0, w, h / 2, w * 3 / 4, h, w / 4, h, 0, h / 2)
    return polyline(*corners) + Outline("Z", ())
