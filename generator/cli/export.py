"""xenodeck export"""

import re
from dataclasses import replace
from pathlib import Path
from typing import Unpack

import click

from generator.cli import options as shared
from generator.cli.console import full_effort, say, show_result
from generator.findings import Report
from generator.jobs.order import KitOptions, make_order
from generator.press.setup import Setup
from generator.press.vendors import CARD_INCHES, SQUARE_INCHES, VENDORS

_content_options = shared.together(
    shared.pack_argument,
    shared.seed_option,
    shared.look_options,
    shared.choice_options,
    shared.task_options,
)


@click.group()
def export() -> None:
    """Write files for a print-on-demand vendor, Tabletop Simulator or a spreadsheet."""


def _add_vendor(name: str, company: str) -> None:
    @export.command(name, help=f"The cards as images for {company}.")
    @shared.folder_option(f"output/{name}")
    @_content_options
    @shared.one_of("--card-size", CARD_INCHES, "The object cards.")
    @shared.one_of("--task-size", SQUARE_INCHES, "The side of the square task cards, in inches.")
    def command(
        pack: str | None, output: Path, task_size: str, **options: Unpack[KitOptions]
    ) -> None:
        from generator.games.registry import game_of, open_any_pack
        from generator.jobs.export import export_images
        from generator.jobs.workshop import Workshop

        vendor, card_size = VENDORS[name], options.pop("card_size", None) or "poker"
        cards = game_of(open_any_pack(pack, Report())).cards
        options["only"] = options.get("only") or cards
        order = replace(
            make_order(pack, options),
            card_size=vendor.face_size(CARD_INCHES[card_size]),
            task_size=vendor.face_size(SQUARE_INCHES[task_size]),
        )
        if not {name.lower() for name in order.components} <= set(cards):
            raise click.UsageError(f"vendors get only {' and '.join(cards)}; build the rest")
        with full_effort() as effort:
            shop = Workshop(order, vendor.setup, effort, Report())
            result = export_images(shop, vendor, output, effort)
        show_result(result)


_add_vendor("tgc", "The Game Crafter")
_add_vendor("mpc", "MakePlayingCards")


@export.command()
@shared.folder_option("output/tts")
@_content_options
@shared.style_option
@shared.value("--base-url", "URL", "The web address under which you will host the images.")
def tts(
    pack: str | None, output: Path, base_url: str | None, **options: Unpack[KitOptions]
) -> None:
    """The whole kit as a saved object for Tabletop Simulator."""
    from generator.jobs.export import export_tabletop
    from generator.jobs.workshop import Workshop
    from generator.press.tabletop import DPI

    if base_url is not None and not re.fullmatch(r"(https?|file)://[^\s?#]+", base_url):
        raise click.UsageError(
            "--base-url must be a folder's address, like https://example.org/kit"
        )
    with full_effort() as effort:
        shop = Workshop(make_order(pack, options), Setup(layout="cards", dpi=DPI), effort, Report())
        result = export_tabletop(shop, base_url, output, effort)
    show_result(result)


@export.command()
@shared.pack_argument
@shared.file_option("A .csv, .tsv or .xlsx file.")
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def matrix(pack: str | None, output: Path, force: bool) -> None:
    """The objects as a spreadsheet, with a column for each word."""
    from generator.jobs.export import export_matrix
    from generator.packs.table_writer import WRITTEN_SUFFIXES

    if output.suffix.lower() not in WRITTEN_SUFFIXES:
        raise click.UsageError(f"the file's name must end in one of {', '.join(WRITTEN_SUFFIXES)}")
    export_matrix(pack, output, force)
    folder, name = output.parent, f"objects{output.suffix.lower()}"
    if output.name.lower() != name or not any(folder.glob("pack.y*ml")):
        say(f"Wrote {output}. To use it, put it in the pack as {name}, in place of objects.yaml.")
    elif others := [p.name for p in folder.glob("objects.*") if p.name != output.name]:
        say(f"Wrote {output}. To use it, take {others[0]} out of the pack.")
    else:
        say(f"Wrote {output}, which now holds the pack's objects.")
