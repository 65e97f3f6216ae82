"""Pieces -> the pages of a document, each one scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.draw.scene import Drawing, Face, Group, Shape
from generator.outline import Box, rectangle, turned_into
from generator.press.imposition import Blank, Slot, behind, impose
from generator.press.marks import bleed_boxes, cut_marks
from generator.press.setup import Setup, Size

_SLUG_HEIGHT = 3
_SHORTEST_MARK = 2


@dataclass(frozen=True)
class Piece:
    """A physical piece. One that is not `cut` is a page to read, whose faces may have `titles`."""

    id: str
    component: str
    front: Face
    back: Face | None = None
    cut: bool = True
    titles: tuple[str, ...] = ()


class Placement(NamedTuple):
    piece: Piece
    side: str
    box: Box
    rotation: int

    @property
    def face(self) -> Face:
        return self.piece.back if self.side == "back" and self.piece.back else self.piece.front


@dataclass(frozen=True)
class Page:
    size: Size
    placements: tuple[Placement, ...]
    drawing: Drawing


class Document(NamedTuple):
    """`bookmarks` pairs a title with the index of its page."""

    title: str
    language: str
    flip: str
    pages: Sequence[Page]
    bookmarks: Sequence[tuple[str, int]]


class SlugLine(NamedTuple):
    """What the small print in a page's margin says."""

    sheet: int
    sheets: int
    side: str
    components: tuple[str, ...]


SlugSetter = Callable[[SlugLine, Box], Drawing]


def make_pages(pieces: Sequence[Piece], setup: Setup, set_slug: SlugSetter) -> list[Page]:
    """Two pages for every sheet, so that the whole document prints double-sided."""
    blanks = [Blank(p.component, Size(p.front.width, p.front.height), p.cut) for p in pieces]
    sheets = impose(blanks, setup)
    pages = []
    for number, fronts in enumerate(sheets, 1):
        backs = [behind(slot, setup) for slot in fronts if pieces[slot.piece].back]
        components = tuple(dict.fromkeys(pieces[slot.piece].component for slot in fronts))
        for side, slots in (("front", fronts), ("back", backs)):
            slug = SlugLine(number, len(sheets), side if slots else "blank", components)
            pages.append(_page(_placements(pieces, slots, side), setup, slug, set_slug))
    return pages


def _placements(pieces: Sequence[Piece], slots: list[Slot], side: str) -> tuple[Placement, ...]:
    return tuple(Placement(pieces[slot.piece], side, slot.box, slot.rotation) for slot in slots)


def _page(
    placements: tuple[Placement, ...], setup: Setup, slug: SlugLine, set_slug: SlugSetter
) -> Page:
    boxes = tuple(placement.box for placement in placements)
    bled = list(zip(placements, bleed_boxes(boxes, setup.bleed), strict=True))
    # Viewers show a pale seam where two fills only touch, so each ground reaches under the next.
    layers: list[Drawing] = [
        Shape(rectangle(box.grown(overlap)), placement.face.background)
        for overlap in (0.1, 0)
        for placement, box in bled
        if placement.face.background
    ]
    for placement, box in bled:
        matrix, _, _ = turned_into(placement.box, placement.rotation)
        layers.append(Group((Group((placement.face.drawing,), matrix),), clip=rectangle(box)))
    if all(placement.piece.cut for placement in placements):
        within, strip = _slug_strip(boxes, setup)
        if boxes:
            layers.append(cut_marks(boxes, within, ticks=slug.side == "front"))
        if strip:
            matrix, width, height = turned_into(strip, 0 if strip.width > strip.height else 270)
            layers.append(Group((set_slug(slug, Box(0, 0, width, height)),), matrix))
    return Page(setup.paper, placements, Group(tuple(layers)))


def _slug_strip(boxes: Sequence[Box], setup: Setup) -> tuple[Box, Box | None]:
    """The area left for cut marks, and the strip for the slug: at the foot, the left or nowhere."""
    area = Box(0, 0, *setup.paper).grown(-setup.margin)
    needed = _SLUG_HEIGHT + setup.bleed + _SHORTEST_MARK
    if all(box.bottom + needed <= area.bottom for box in boxes):
        rest = area._replace(height=area.height - _SLUG_HEIGHT)
        return rest, area._replace(y=rest.bottom, height=_SLUG_HEIGHT)
    if all(box.x - needed >= area.x for box in boxes):
        rest = area._replace(x=area.x + _SLUG_HEIGHT, width=area.width - _SLUG_HEIGHT)
        return rest, area._replace(width=_SLUG_HEIGHT)
    return area, None
