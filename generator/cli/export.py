"""xenodeck export"""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from generator.cli.console import all_cores, show_result
from generator.cli.options import (
    as_typed,
    folder_option,
    pack_argument,
    takes,
    takes_game_options,
    value,
)
from generator.games.registry import parse_build_options
from generator.options import BuildOptions
from generator.writers.vendors import CARD_INCHES, SQUARE_INCHES, VENDORS, Vendor

_content_options = takes(BuildOptions, "seed", "locale", "strict", "theme", "only", "cards")
_CARD_SIZES, _SQUARE_SIZES = click.Choice(CARD_INCHES, False), click.Choice(SQUARE_INCHES)


@click.group()
def export() -> None:
    """Write files for a print-on-demand vendor, Tabletop Simulator or a spreadsheet."""


def _add_vendor(vendor: Vendor) -> None:
    @export.command(vendor.name, help=f"The cards as images for {vendor.company}.")
    @pack_argument
    @folder_option(f"output/{vendor.name}")
    @_content_options
    @takes_game_options(for_vendors=True)
    @value("--card-size", None, "The vendor's size for the cards.", "poker", type=_CARD_SIZES)
    @value("--task-size", None, "The side of square cards, in inches.", "2.5", type=_SQUARE_SIZES)
    def command(pack: str | None, output: Path, **given: Any) -> None:
        from generator.services.export import export_images

        card = vendor.face_size(CARD_INCHES[given["card_size"]])
        square = vendor.face_size(SQUARE_INCHES[given["task_size"]])
        typed = as_typed(given)
        if "task_size" in typed:
            typed["task_size"] += "in"
        options = parse_build_options(typed)
        if "card_size" not in options.given or "task_size" in options.given:
            card = card.or_square(square)
        options = replace(options, card_size=card, task_size=square)
        with all_cores() as (pool, progress):
            result = export_images(pack, options, vendor, output, pool, progress)
        show_result(result)


for _vendor in VENDORS:
    _add_vendor(_vendor)


@export.command()
@pack_argument
@folder_option("output/tts")
@_content_options
@takes(BuildOptions, "task_size")
@takes_game_options()
@value("--base-url", "URL", "The web address under which you will host the images.")
def tts(pack: str | None, output: Path, base_url: str | None, **given: Any) -> None:
    """The whole kit as a saved object for Tabletop Simulator."""
    from generator.services.export import export_tabletop

    if base_url is not None and not re.fullmatch(r"(https?|file)://[^\s?#]+", base_url):
        example = "https://example.org/kit"
        raise click.UsageError(f"--base-url must be a folder's address, like {example}")
    options = parse_build_options(as_typed(given))
    with all_cores() as (pool, progress):
        result = export_tabletop(pack, options, base_url, output, pool, progress)
    show_result(result)
