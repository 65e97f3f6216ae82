"""xenodeck export"""

from pathlib import Path
from typing import Any

import click

from generator.cli.console import all_cores, show_result
from generator.cli.options import as_typed, folder_option, pack_argument, takes, takes_game_options
from generator.games.registry import parse_build_options
from generator.option_types import parse_options
from generator.options import BuildOptions
from generator.services.export_options import (
    FOR_TABLETOP,
    FOR_VENDORS,
    TabletopOptions,
    VendorOptions,
    parse_vendor_options,
)
from generator.writers.vendors import VENDORS, Vendor


@click.group()
def export() -> None:
    """Write files for a print-on-demand vendor, Tabletop Simulator or a spreadsheet."""


def _add_vendor(vendor: Vendor) -> None:
    @export.command(vendor.name, help=f"The cards as images for {vendor.company}.")
    @pack_argument
    @folder_option(f"output/{vendor.name}")
    @takes(BuildOptions, *FOR_VENDORS)
    @takes_game_options(for_vendors=True)
    @takes(VendorOptions)
    def command(pack: str | None, output: Path, **given: Any) -> None:
        from generator.services.export import export_images

        options = parse_vendor_options(vendor, as_typed(given))
        with all_cores() as (pool, progress):
            result = export_images(pack, options, vendor, output, pool, progress)
        show_result(result)


for _vendor in VENDORS:
    _add_vendor(_vendor)


@export.command()
@pack_argument
@folder_option("output/tts")
@takes(BuildOptions, *FOR_TABLETOP)
@takes_game_options()
@takes(TabletopOptions)
def tts(pack: str | None, output: Path, **given: Any) -> None:
    """The whole kit as a saved object for Tabletop Simulator."""
    from generator.services.export import export_tabletop

    base_url = parse_options(TabletopOptions, given).base_url
    options = parse_build_options(as_typed(given))
    with all_cores() as (pool, progress):
        result = export_tabletop(pack, options, base_url, output, pool, progress)
    show_result(result)
