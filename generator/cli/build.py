"""xenodeck build"""

from pathlib import Path
from typing import Any

import click

from generator import api
from generator.cli import options as shared
from generator.cli.console import cores, progress_bar, show_result
from generator.jobs.order import Order
from generator.press.setup import CARD_SIZES


@click.command()
@shared.pack_argument
@shared.folder_option("output")
@shared.seed_option
@shared.formats_option("pdf,svg")
@shared.look_options
@shared.choice_options
@shared.value("--copies", "N", "How many of each piece.", 1, type=int)
@shared.value("--card-size", "SIZE", f"Of object cards: {', '.join(CARD_SIZES)}, or WxH.")
@shared.value("--stock", "MM", "The thickness of one card, for the box.", str(Order.stock))
@shared.press_options
@shared.style_option
@shared.task_options
def build(pack: str | None, output: Path, **options: Any) -> None:
    """Write a kit to print, cut out and play.

    PACK is a folder or the name of a built-in pack; the default is first-contact.
    """
    with progress_bar() as progress:
        result = api.build(pack, output, progress=progress, workers=cores(), **options)
    show_result(result)
