"""xenodeck deal"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from generator.cli.console import all_cores, show_result
from generator.cli.options import as_typed, folder_option, pack_argument, takes
from generator.games.contact.commands.shared import parse_table, seats_options
from generator.games.contact.options import TaskOptions
from generator.option_types import parse_options
from generator.options import BuildOptions, PrintOptions


@click.command()
@pack_argument
@folder_option("output/deal")
@seats_options
@takes(TaskOptions, "exact_wish")
@takes(BuildOptions, "seed", "locale", "strict", "theme")
@takes(PrintOptions, "formats", default="pdf")
@takes(PrintOptions, "paper")
def deal(pack: str | None, output: Path, **given: Any) -> None:
    """Deal a scenario: 25 objects, and a task card that is fair for them."""
    from generator.games.contact import deal as service

    table = replace(parse_table(given), exact_wish=given["exact_wish"])
    options = parse_options(BuildOptions, given, given=frozenset(as_typed(given)))
    printing = parse_options(PrintOptions, given, layout="single")
    full_kit = not given["players"]
    with all_cores() as (pool, progress):
        result = service.deal(pack, table, options, printing, output, pool, progress, full_kit)
    show_result(result)
