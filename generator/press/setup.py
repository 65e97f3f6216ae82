"""How a kit is to be printed: the paper, its margins and the way the sheet turns."""

from dataclasses import dataclass
from typing import NamedTuple


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:g} x {self.height:g} mm"

    def turned(self) -> "Size":
        return Size(self.height, self.width)


PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
FLIPS = ("long", "short")
LAYOUTS = ("duplex",)
FORMATS = ("pdf", "svg", "png")
_PAGE_MARGIN = 10


@dataclass(frozen=True)
class Setup:
    """`margin` is the rim that a printer cannot reach."""

    paper: Size = PAPERS["a4"]
    flip: str = "long"
    margin: float = 5
    bleed: float = 3

    @property
    def page(self) -> Size:
        """The room for a page that is read, not cut out."""
        return Size(self.paper.width - 2 * _PAGE_MARGIN, self.paper.height - 2 * _PAGE_MARGIN)
