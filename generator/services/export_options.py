"""The options of `export`: those of `build` that each kind takes, and its own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from generator.findings import UsageError
from generator.games.registry import parse_build_options
from generator.option_types import OptionType, choice, option, parse_options
from generator.options import BuildOptions, Group
from generator.writers.vendors import CARD_INCHES, SQUARE_INCHES, Vendor

FOR_VENDORS = ("seed", "locale", "strict", "theme", "only", "cards")
FOR_TABLETOP = (*FOR_VENDORS, "task_size")


def _parse_base_url(given: str) -> str:
    if not re.fullmatch(r"(https?|file)://[^\s?#]+", given):
        raise UsageError("--base-url must be a folder's address, like https://example.org/kit")
    return given


@dataclass(frozen=True)
class VendorOptions:
    """The sizes that print-on-demand vendors offer."""

    card_size: str = option(
        choice("card size", CARD_INCHES),
        "The vendor's size for the cards.",
        "poker",
        label="Vendor's card size",
        group=Group.FILES,
    )
    task_size: str = option(
        choice("task size", SQUARE_INCHES),
        "The side of square cards, in inches.",
        "2.5",
        label="Vendor's square size",
        group=Group.FILES,
    )


@dataclass(frozen=True)
class TabletopOptions:
    """Where Tabletop Simulator finds the images."""

    base_url: str | None = option(
        OptionType("URL", _parse_base_url),
        "The web address under which you will host the images.",
        label="Web address",
        group=Group.FILES,
    )


def parse_vendor_options(vendor: Vendor, typed: Mapping[str, Any]) -> BuildOptions:
    """Parse the typed options of an export, and size the cards as this vendor needs them."""
    sizes = parse_options(VendorOptions, typed)
    card = vendor.face_size(CARD_INCHES[sizes.card_size])
    square = vendor.face_size(SQUARE_INCHES[sizes.task_size])
    in_inches = {"task_size": f"{sizes.task_size}in"} if "task_size" in typed else {}
    options = parse_build_options({**typed, **in_inches})
    if "card_size" not in options.given or "task_size" in options.given:
        card = card.or_square(square)
    return replace(options, card_size=card, task_size=square)
