"""What the user asks of the press -> a checked set-up: paper, layout, margins and marks."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from generator.findings import UsageError, one_name, unknown
from generator.limits import MOST_PNG_PIXELS
from generator.outline import Matrix, multiply, shift, turn


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def grown(self, by: float) -> "Size":
        return Size(self.width + by, self.height + by)


class Correction(NamedTuple):
    """How backs are moved on their own page: mm right, mm down, degrees clockwise."""

    x: float = 0
    y: float = 0
    rotation: float = 0

    def plus(self, other: "Correction") -> "Correction":
        return Correction(*(round(a + b, 4) for a, b in zip(self, other, strict=True)))

    def matrix(self, paper: Size) -> Matrix:
        about_centre = turn(self.rotation, paper.width / 2, paper.height / 2)
        return multiply(shift(self.x, self.y), about_centre)


NO_CORRECTION = Correction()
MM_PER_INCH = 25.4
PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "tabloid": Size(279.4, 431.8),
}
CARD_SIZES = {
    "poker": Size(63, 88),
    "bridge": Size(57, 89),
    "euro": Size(59, 92),
    "mini": Size(44.45, 63.5),
    "mini-euro": Size(44, 68),
    "mini-us": Size(41, 63),
    "japanese": Size(59, 86),
    "tarot": Size(70, 120),
}
FLIPS = ("long", "short")
LAYOUTS = ("duplex", "manual", "fold", "single", "cards")
BACK_ORDERS = ("reverse", "same")
MARKS = ("crosses", "outside", "lines", "none")
FORMATS = ("pdf", "svg", "png")
LARGEST_OFFSET = 20
SAFE_ZONE = 2  # how far inside a cut everything that matters stays
_PAGE_MARGIN = 10
_LARGEST_PAGE, _SMALLEST_PAGE = Size(196, 277), Size(165, 240)
_UNITS = {"": 1, "mm": 1, "cm": 10, "in": MM_PER_INCH, '"': MM_PER_INCH}
_LENGTH = r'\s*([-+]?(?:\d+[.,]?\d*|\.\d+))\s*(mm|cm|in|"|)\s*'


class PrintOptions(TypedDict, total=False):
    """As the user gives them; docs/commands.md has their meanings."""

    paper: str
    layout: str
    flip: str
    margin: float | str
    bleed: float | str
    gap: float | str
    marks: str | None
    back_order: str
    back_offset: tuple[float, float] | str | None
    printer: str | None
    cmyk: bool
    dpi: int


@dataclass(frozen=True)
class Setup:
    """`margin` is the rim that a printer cannot reach."""

    paper: Size = PAPERS["a4"]
    layout: str = "duplex"
    flip: str = "long"
    margin: float = 5
    bleed: float = 3
    gap: float = 0
    marks: str = "crosses"
    back_order: str = "reverse"
    correction: Correction = NO_CORRECTION
    cmyk: bool = False
    dpi: int = 300

    @property
    def paper_name(self) -> str:
        names = (name for name, size in PAPERS.items() if size == self.paper)
        return next(names, f"{self.paper.width:g}x{self.paper.height:g}mm")

    @property
    def is_two_sided(self) -> bool:
        return self.layout in ("duplex", "manual")

    @property
    def turns_like_a_book(self) -> bool:
        """Whether the sheet turns about its upright edge, which mirrors left and right."""
        return (self.flip == "long") == (self.paper.height >= self.paper.width)

    @property
    def page(self) -> Size:
        """The size of a page that is read, not cut out. It may be too large for small paper."""
        room = sorted(self.paper.grown(-2 * max(_PAGE_MARGIN, self.margin)))
        return Size(*map(max, map(min, room, _LARGEST_PAGE), _SMALLEST_PAGE))


def make_setup(options: PrintOptions) -> Setup:
    """Raises UsageError for what cannot be meant."""
    layout = one_name("layout", options.get("layout", Setup.layout), LAYOUTS)
    marks = options.get("marks") or ("none" if layout == "cards" else Setup.marks)
    setup = Setup(
        paper=parse_size("paper", options.get("paper", "a4"), PAPERS, 50, 1500),
        layout=layout,
        flip=one_name("flip edge", options.get("flip", Setup.flip), FLIPS),
        margin=parse_length("margin", options.get("margin", Setup.margin), 0, 100),
        bleed=parse_length("bleed", options.get("bleed", Setup.bleed), 0, 20),
        gap=parse_length("gap", options.get("gap", Setup.gap), 0, 100),
        marks=one_name("kind of marks", marks, MARKS),
        back_order=one_name("order", options.get("back_order", Setup.back_order), BACK_ORDERS),
        correction=_offset(options.get("back_offset")),
        cmyk=options.get("cmyk", False),
        dpi=options.get("dpi", Setup.dpi),
    )
    if not setup.is_two_sided and (options.get("back_offset") or options.get("printer")):
        raise UsageError(f"the {layout} layout has no backs to move; use duplex or manual")
    check_dpi(setup.dpi, setup.paper)
    return setup


def check_dpi(dpi: int, page: Size) -> None:
    finest = int((MOST_PNG_PIXELS / (page.width * page.height)) ** 0.5 * MM_PER_INCH)
    if not 20 <= dpi <= finest:
        raise UsageError(f"on paper of {page}, the dpi must be from 20 to {finest}")


def parse_length(kind: str, given: float | str, least: float, most: float) -> float:
    """A number of mm, or text such as `3`, `3mm` or `0.125in`."""
    match = re.fullmatch(_LENGTH, given.lower()) if isinstance(given, str) else None
    if isinstance(given, str) and not match:
        raise UsageError(f'the {kind} "{given}" is not a length; write it like 3, 3mm or 0.125in')
    length = float(match[1].replace(",", ".")) * _UNITS[match[2]] if match else float(given)
    if not least <= length <= most:
        raise UsageError(f"the {kind} is {length:g} mm; it must be from {least:g} to {most:g} mm")
    return round(length, 4)


def parse_size(kind: str, given: str, names: Mapping[str, Size], least: float, most: float) -> Size:
    """A name, or text such as `59x86`, `59x86mm` or `2.5x3.5in`."""
    text = given.strip().lower()
    if text in names:
        return names[text]
    match = re.fullmatch(f"{_LENGTH}[x×]{_LENGTH}", text)
    if match is None:
        raise UsageError(f"{unknown(kind, given, names)} (or give a size: 59x86mm, 8.5x11in)")
    width, height = match[1] + (match[2] or match[4]), match[3] + (match[4] or match[2])
    try:
        return Size(*(parse_length(f"{kind}'s side", n, least, most) for n in (width, height)))
    except UsageError as error:
        hint = "" if match[2] or match[4] else f"; for inches, write {text}in"
        raise UsageError(f"{error}{hint}") from None


def _offset(given: tuple[float, float] | str | None) -> Correction:
    if given is None:
        return NO_CORRECTION
    parts = given.split(",") if isinstance(given, str) else given
    if len(parts) != 2:
        raise UsageError("the back offset is two lengths, right and down, such as 1.5,-0.5")
    return Correction(*(parse_length("offset", p, -LARGEST_OFFSET, LARGEST_OFFSET) for p in parts))
