"""The options that every game shares: what to make, and how to print it.

A game declares its own in the options.py of its folder.
"""

import random
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from generator import option_types
from generator.findings import UsageError
from generator.geometry.sizes import CARD_SIZES, MM_PER_INCH, PAPERS, Correction, Size
from generator.icc_profile import IccProfile, read_profile
from generator.kit_record import EarlierKit
from generator.limits import MAX_MORE, MAX_PIECES, MAX_PNG_PIXELS
from generator.option_types import (
    FLAG,
    OptionType,
    choice,
    length,
    option,
    size,
    square,
    whole_number,
)
from generator.packs.tags import normal_tag

FLIPS = ("long", "short")
_LAYOUT_WORDS = {
    "duplex": "Both sides: The printer turns them",
    "manual": "Feed twice: You turn the stack over",
    "fold": "Fold and glue: Backs always line up",
    "single": "One side: No decorative backs",
    "cards": "Print shop: One face to a page",
}
LAYOUTS, TWO_SIDED = tuple(_LAYOUT_WORDS), ("duplex", "manual")
_FORMATS = ("pdf", "svg", "png")
MAX_BACK_OFFSET = 20
MAX_PAPER = 1500
_DEFAULT_DPI = 300
_NAMES = OptionType("LIST", option_types.parse_list)
_PAGE_MARGIN = 10
_MAX_PAGE, _MIN_PAGE = Size(196, 277), Size(165, 240)


class Group(StrEnum):
    """Where the studio shows an option. A game may name further groups."""

    COMMON = "Common"  # large choices
    BASIC = "Basic"  # plain fields below them
    FILES = "Files"  # beside the download that they are for
    PIECES = "What to print"
    SIZES = "Sizes"
    BACKS = "Backs"
    CUTTING = "Margins and cutting"
    SHOP = "For a print shop"
    ADDING = "Add to a printed kit"


def _parse_seed(given: int | str) -> int:
    """A typed seed must fit on the cover. A program may pass any integer."""
    return whole_number("--seed", 0, 2**64).parse(given) if isinstance(given, str) else given


def _random_seed() -> int:
    return random.SystemRandom().randrange(1, 100_000)  # short enough to copy from the cover


def parse_tag(given: str) -> str:
    """Parse one language tag."""
    if (tag := normal_tag(given)) is None:
        raise UsageError(f'"{given}" is not a language tag; write one like de, pt-BR or zh-Hans')
    return tag


def _parse_tags(given: str) -> tuple[str, ...]:
    tags = tuple(dict.fromkeys(map(parse_tag, given.split("+")))) if given else ()
    if len(tags) > 2:
        raise UsageError("a card has room for two languages, such as de+en")
    return tags


def _parse_formats(given: Iterable[str]) -> tuple[str, ...]:
    return option_types.parse_choices("format", given, _FORMATS)


def _parse_amounts(given: Mapping[str, int] | str) -> dict[str, int]:
    if isinstance(given, str):
        parts = () if given.strip().lower() == "none" else given.split(",")
        if any(part.count("=") != 1 for part in parts):
            raise UsageError("--more takes a number for each kind, such as tasks=6,languages=4")
        pairs: Iterable[Any] = (part.split("=") for part in parts)
    else:
        pairs = given.items()
    amounts = {}
    for name, number in ((name.strip().lower(), number) for name, number in pairs):
        if name in amounts:
            raise UsageError(f"--more has {name} twice")
        amounts[name] = whole_number(f"--more {name}", 0, MAX_MORE).parse(number)
    return amounts


def _parse_offset(given: Sequence[float] | str) -> Correction:
    parts = given.split(",") if isinstance(given, str) else given
    # The turn needs its unit, or 1,5,2 with a decimal comma would be taken for three numbers.
    turn = len(parts) == 3 and re.fullmatch(r"\s*([-+]?\d*\.?\d+)\s*deg\s*", str(parts[2]))
    if len(parts) != 2 and not turn:
        raise UsageError("the back offset is two lengths, right and down, such as 1.5,-0.5")
    x, y = map(length("offset", -MAX_BACK_OFFSET, MAX_BACK_OFFSET).parse, parts[:2])
    if turn and abs(float(turn[1])) > MAX_BACK_OFFSET:
        raise UsageError(f"the backs can be turned by at most {MAX_BACK_OFFSET} degrees")
    return Correction(x, y, float(turn[1]) if turn else 0)


@dataclass(frozen=True)
class BuildOptions:
    """What to make. A size of None is the layout's own.

    `of_games` holds, by the name of a game, the options of that game which the user has set.
    `given` names all options that the user gave. `earlier` is the kit in the folder `add_to`.
    """

    seed: int = option(
        OptionType("N", _parse_seed),
        "The same seed gives the same result. Without it, one is drawn and printed.",
        factory=_random_seed,
        label="Seed",
        hint="Same number, same kit.",
        group=Group.BASIC,
    )
    locale: tuple[str, ...] = option(
        OptionType("TAG", _parse_tags),
        "The language of the text, or two as in de+en. Default: the pack's.",
        factory=tuple,
        label="Language",
        hint="For two languages on each card, join their codes: de+en.",
        group=Group.BASIC,
    )
    strict: bool = option(
        FLAG,
        "Refuse to print a text that has no translation.",
        False,
        label="Translated texts only",
        group=Group.PIECES,
    )
    theme: str = option(
        OptionType("NAME"),
        "colour, ink-saver, or a theme of the pack.",
        "colour",
        label="Ink",
        group=Group.COMMON,
        offers={"colour": "Full colour", "ink-saver": "Ink saver"},
    )
    only: tuple[str, ...] | None = option(
        _NAMES,
        "Only these components, such as rules,tokens.",
        label="Parts of the kit",
        group=Group.PIECES,
    )
    cards: tuple[str, ...] | None = option(
        _NAMES,
        "Some pieces, such as elephant,tasks-03,objects-10..18.",
        label="Single pieces",
        hint="To replace lost pieces: their names, with commas between, such as elephant, cat. A "
        "run of pieces is objects-10..18.",
        group=Group.PIECES,
    )
    copies: int = option(
        whole_number("--copies", 1, MAX_PIECES),
        "How many of each piece.",
        1,
        label="Copies",
        group=Group.PIECES,
    )
    card_size: Size | None = option(
        size("card size", CARD_SIZES, 30, 400),
        f"Of the cards: {', '.join(CARD_SIZES)}, or WxH.",
        label="Card size",
        hint="For “Other”, type width x height in mm, such as 60x90.",
        group=Group.SIZES,
    )
    task_size: Size | None = option(
        square("task size", 40, 120),
        "The side of the square task cards, such as 70 or 2.5in.",
        label="Task card size",
        hint="The side of the square task cards in mm, such as 70. For inches: 2.5in.",
        group=Group.SIZES,
    )
    stock: float = option(
        length("stock", 0.05, 3),
        "The thickness of one card, for the box.",
        0.3,
        label="Card thickness",
        group=Group.SIZES,
    )
    add_to: Path | None = option(
        OptionType("DIR", Path),
        "Print only what the kit in this earlier output folder lacks.",
        label="Printed kit",
        hint="Print only what a kit that you have printed lacks.",
        group=Group.ADDING,
    )
    more: Mapping[str, int] | None = option(
        OptionType("LIST", _parse_amounts),
        "With --add-to: how many more, as in tasks=12,languages=4,objects=9; or none.",
        label="More to add",
        hint="How many more of each kind, such as tasks=12, languages=4, objects=9.",
        group=Group.ADDING,
    )
    reprint: bool = option(
        FLAG,
        "With --add-to: print the boards whose words changed.",
        False,
        label="Reprint changed boards",
        hint="Also print the boards whose words have changed since then.",
        group=Group.ADDING,
    )
    earlier: EarlierKit | None = None
    of_games: Mapping[str, Any] = field(default_factory=dict)
    given: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        if not self.add_to and (self.more is not None or self.reprint):
            flag = "--reprint" if self.reprint else "--more"
            raise UsageError(f"{flag} needs the folder of your kit, as in --add-to output")
        if self.add_to and self.cards:
            raise UsageError("--add-to finds the cards itself; leave out either it or --cards")


@dataclass(frozen=True)
class PrintOptions:
    """How the pieces go onto paper, and which files are written."""

    formats: tuple[str, ...] = option(
        OptionType("LIST", _parse_formats),
        "Any of pdf, svg, png, with commas between.",
        "pdf,svg",
        flag="--format",
        label="Formats",
        group=Group.FILES,
        offers={name: name.upper() for name in _FORMATS},
    )
    paper: Size = option(
        size("paper", PAPERS, 50, MAX_PAPER),
        f"{', '.join(PAPERS)}, or WxH in mm or in.",
        "a4",
        label="Paper",
        hint="Width x height, such as 200x280 for mm, or 8x10in.",
        group=Group.COMMON,
    )
    layout: str = option(
        choice("layout", LAYOUTS),
        "How the backs get onto the fronts.",
        "duplex",
        label="Sides",
        group=Group.COMMON,
        offers=_LAYOUT_WORDS,
    )
    flip: str = option(
        choice("flip edge", FLIPS),
        "The edge on which the sheet turns.",
        "long",
        label="Flip on the",
        group=Group.BACKS,
        offers={"long": "Long edge", "short": "Short edge"},
    )
    back_order: str = option(
        choice("order", ("reverse", "same")),
        "With --layout manual: the order of backs.pdf.",
        "reverse",
        label="Order of the backs",
        hint="For “Feed twice”: which sheet your printer takes first the second time.",
        group=Group.BACKS,
        offers={"reverse": "Last sheet first", "same": "First sheet first"},
    )
    printer: str | None = option(
        OptionType("NAME"),
        "Move the backs as saved for this printer.",
        label="Saved printer",
        group=Group.BACKS,
    )
    back_offset: Correction = option(
        OptionType("X,Y[,TURN]", _parse_offset),
        "Move the backs so many mm right and down. 1,-0.5,0.2deg also turns them clockwise.",
        factory=Correction,
        label="Back offset",
        hint="“Calibrate…” fills this in: mm to the right, mm down, and any turn.",
        group=Group.BACKS,
    )
    margin: float = option(
        length("margin", 0, 100),
        "The rim that your printer cannot reach.",
        5,
        label="Margin",
        group=Group.CUTTING,
    )
    bleed: float = option(
        length("bleed", 0, 20),
        "How far colour runs past a cut.",
        3,
        label="Bleed",
        group=Group.CUTTING,
    )
    gap: float = option(
        length("gap", 0, 100),
        "The space between neighbouring pieces.",
        0,
        label="Gap",
        group=Group.CUTTING,
    )
    marks: str = option(
        choice("kind of marks", ("crosses", "outside", "lines", "none")),
        "The cut marks. Default: crosses, or none with --layout cards.",
        label="Cut marks",
        hint="Usually crosses at the corners. A print shop gets none.",
        group=Group.CUTTING,
    )
    cmyk: bool = option(
        FLAG,
        "Use a print shop's four inks, with pure black text.",
        False,
        label="CMYK colours",
        group=Group.SHOP,
    )
    icc: IccProfile | None = option(
        OptionType("FILE", read_profile, suffixes=(".icc", ".icm")),
        "The print shop's colour profile. Implies --cmyk.",
        label="Colour profile",
        hint="If your print shop has given you one. It turns on “CMYK colours”.",
        group=Group.SHOP,
    )
    dpi: int = option(
        whole_number("the dpi"),
        "The resolution of PNG files.",
        _DEFAULT_DPI,
        label="Resolution in dpi",
        group=Group.FILES,
    )

    def __post_init__(self) -> None:
        if not self.marks:
            object.__setattr__(self, "marks", "none" if self.layout == "cards" else "crosses")
        if self.icc:
            object.__setattr__(self, "cmyk", True)
        if not self.is_two_sided and (any(self.back_offset) or self.printer):
            raise UsageError(f"the {self.layout} layout has no backs to move; use duplex or manual")
        if "png" in self.formats or self.dpi != _DEFAULT_DPI:
            self.check_dpi(self.paper)

    def check_dpi(self, page: Size) -> None:
        """Raise UsageError if a PNG of this page would be too coarse or too large."""
        finest = int((MAX_PNG_PIXELS / (page.width * page.height)) ** 0.5 * MM_PER_INCH)
        if not 20 <= self.dpi <= finest:
            raise UsageError(f"on a page of {page}, the dpi must be from 20 to {finest}; set --dpi")

    @property
    def paper_name(self) -> str:
        """The paper as `--paper` takes it."""
        names = (name for name, size in PAPERS.items() if size == self.paper)
        return next(names, f"{self.paper.width:g}x{self.paper.height:g}mm")

    @property
    def is_two_sided(self) -> bool:
        """Whether both sides of a sheet are printed."""
        return self.layout in TWO_SIDED

    @property
    def is_cut_as_usual(self) -> bool:
        """Whether the pieces are two-sided, share their cuts and have crosses at their corners."""
        return self.is_two_sided and self.marks == "crosses" and not self.gap

    @property
    def turns_like_a_book(self) -> bool:
        """Whether the sheet turns about its upright edge, which mirrors left and right."""
        return (self.flip == "long") == (self.paper.height >= self.paper.width)

    @property
    def page(self) -> Size:
        """The size of a page that is read, not cut out. It may be too large for small paper."""
        room = sorted(self.paper.grown(-2 * max(_PAGE_MARGIN, self.margin)))
        return Size(*map(max, map(min, room, _MAX_PAGE), _MIN_PAGE))
