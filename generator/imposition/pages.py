"""Draws each side of a sheet as a page: backgrounds, faces, marks and the slug.

The slug is the line of small print in the margin.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.geometry.outline import IDENTITY, Box, Matrix, fit_rotated, rectangle
from generator.geometry.sizes import Size
from generator.imposition.layouts import Placement, Side
from generator.imposition.marks import cut_marks, draw_backgrounds, fold_marks, hexagon_marks
from generator.options import PrintOptions
from generator.scene import TRIM_TAG, Drawing, Group, Shape

_SLUG_HEIGHT = 3
_MIN_SLUG_LENGTH = 150
_MARK_BEYOND_BLEED = 2


@dataclass(frozen=True)
class Page:
    """A drawn page. `correction` has moved its drawing. A page of one face has a `trim`.

    The named groups at the top of the drawing are its layers.
    """

    size: Size
    drawing: Drawing
    placements: tuple[Placement, ...] = ()
    sheet: int = 1
    correction: Matrix = IDENTITY
    trim: Box | None = None
    slug: Drawing | None = None  # the line in the margin, which is part of the drawing


class Document(NamedTuple):
    """The pages of one PDF. `name` has no suffix. A bookmark is a title and a page's index."""

    name: str
    title: str
    language: str
    printing: PrintOptions
    pages: Sequence[Page]
    bookmarks: Sequence[tuple[str, int]] = ()


def draw_page(
    side: Side, printing: PrintOptions, draw_slug: Callable[[Side, Size], Drawing] | None = None
) -> Page:
    """Draw a side of a sheet. The slug is left out where the margin has no room for it."""
    is_card = printing.layout == "cards"
    printable = Box(0, 0, *side.size).grown(0 if is_card else -printing.margin)
    slug: list[Drawing] = []
    marks: list[Drawing] = []
    within = printable
    if draw_slug and not is_card and all(p.piece.cut for p in side.placements):
        within, strip = _slug_strip(side.cuts, printable, printing.bleed)
        if strip:
            matrix, *size = fit_rotated(strip, 0 if strip.width > strip.height else 270)
            slug.append(Group((draw_slug(side, Size(*size)),), matrix))
    hexagons = [] if is_card else [p.box for p in side.placements if p.face.is_hexagon]
    is_hexagonal = bool(hexagons) and not side.folds
    backgrounds, faces = _faces(side.placements, printable, printing.bleed, is_hexagonal)
    if side.folds:
        marks.append(fold_marks(side.folds))
    if side.cuts and side.placements and printing.marks != "none":
        # Backs land a little off, and marks there would end up on the pieces.
        kind = printing.marks if side.side == "front" and not is_card else "outside"
        if hexagons:  # a folded pair is cut out as a rectangle first, and then along these lines
            marks.append(hexagon_marks(hexagons, within, "lines" if side.folds else kind))
        if side.folds or not hexagons:
            marks.append(cut_marks(side.cuts, within, kind, printing.bleed if is_card else 0))
    correction = printing.back_offset.matrix(side.size) if side.side == "back" else IDENTITY
    trim = side.cuts[0] if is_card else None
    parts = {"margin": slug, "bleed": [backgrounds], "pieces": faces, "marks": marks}
    layers = (
        Group(tuple(drawings), correction, name=name, label=name.title())
        for name, drawings in parts.items()
        if drawings
    )
    drawing, line = Group(tuple(layers)), slug[0] if slug else None
    return Page(side.size, drawing, side.placements, side.sheet, correction, trim, line)


def _faces(
    placements: Sequence[Placement], printable: Box, bleed: float, hexagons: bool
) -> tuple[Drawing, list[Drawing]]:
    """Draw the backgrounds, and each face. Without `hexagons`, every background is a rectangle."""
    places = tuple((placement.box, placement.face.background) for placement in placements)
    backgrounds, clips = draw_backgrounds(places, printable, bleed, hexagons)
    faces: list[Drawing] = []
    for placement, clip in zip(placements, clips, strict=True):
        face, piece = placement.face, placement.piece
        trim = Shape(rectangle(Box(0, 0, face.width, face.height)), face.background or "#ffffff")
        matrix, _, _ = fit_rotated(placement.box, placement.rotation)
        content = Group((Group((trim,), tag=TRIM_TAG), face.drawing), matrix)
        name, titles = f"{piece.id}-{placement.side}", " / ".join(piece.labels or piece.titles)
        label = f"{name}: {titles}" if titles else name
        faces.append(Group((content,), clip=clip, name=name, label=label))
    return backgrounds, faces


def _slug_strip(boxes: Sequence[Box], area: Box, bleed: float) -> tuple[Box, Box | None]:
    """Return the area left for cut marks, and any strip for the slug at its foot or left."""
    needed = _SLUG_HEIGHT + bleed + _MARK_BEYOND_BLEED
    if area.width >= _MIN_SLUG_LENGTH and all(box.bottom + needed <= area.bottom for box in boxes):
        rest = area._replace(height=area.height - _SLUG_HEIGHT)
        return rest, area._replace(y=rest.bottom, height=_SLUG_HEIGHT)
    if area.height >= _MIN_SLUG_LENGTH and all(box.x - needed >= area.x for box in boxes):
        rest = area._replace(x=area.x + _SLUG_HEIGHT, width=area.width - _SLUG_HEIGHT)
        return rest, area._replace(width=_SLUG_HEIGHT)
    return area, None
