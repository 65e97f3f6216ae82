"""xenodeck deal"""

from pathlib import Path
from typing import Any, cast

import click

from generator.cli import options as shared
from generator.cli.console import full_effort, show_result
from generator.findings import Report, several_names
from generator.jobs.order import KitOptions, make_order
from generator.press.setup import FORMATS, make_setup


@click.command()
@shared.pack_argument
@shared.folder_option("output/deal")
@shared.seed_option
@shared.seats_options
@shared.formats_option("pdf")
@shared.look_options
@shared.paper_option
def deal(pack: str | None, output: Path, formats: str, paper: str, **options: Any) -> None:
    """Deal a scenario: 25 objects, and a task card that is fair for them."""
    from generator.games.contact.files.content import open_contact_pack
    from generator.jobs import deal as job
    from generator.jobs.workshop import Workshop

    seats = job.Seats(*shared.seats_from(*(options.pop(name) for name in job.Seats._fields)))
    chosen = several_names("format", formats, FORMATS)
    open_contact_pack(pack, Report())
    order = make_order(pack, cast(KitOptions, options))
    setup = make_setup({"paper": paper, "layout": "single"})
    with full_effort() as effort:
        result = job.deal(Workshop(order, setup, effort, Report()), seats, output, chosen, effort)
    show_result(result)
