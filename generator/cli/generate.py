"""xenodeck generate"""

from pathlib import Path
from typing import Unpack

import click

from generator.cli.console import full_effort, print_result, say
from generator.cli.options import Decorator, pack_argument, seed_option, style_option, task_options
from generator.games.contact.model import LANGUAGES, TASK_CARDS
from generator.jobs.order import KitOptions, make_order
from generator.limits import MOST_GENERATED

_file_option = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The file to write. Default: standard output.",
)


def _count_option(default: int) -> Decorator:
    return click.option(
        "--count",
        type=click.IntRange(1, MOST_GENERATED),
        default=default,
        show_default=True,
        metavar="N",
        help="How many to make.",
    )


@click.group()
def generate() -> None:
    """Make task cards, languages or tiles, as YAML to keep in a pack."""


@generate.command()
@pack_argument
@_count_option(TASK_CARDS)
@seed_option
@_file_option
@task_options
def tasks(pack: str | None, count: int, output: Path | None, **options: Unpack[KitOptions]) -> None:
    """Make task cards, each with sides A and B."""
    from generator.jobs.generate import new_tasks

    order = make_order(pack, options)
    with full_effort() as effort:
        text, notes = new_tasks(order, count, effort)
    for note in notes:
        say(note)
    _hand_over(text, output, order.seed)


@generate.command()
@pack_argument
@_count_option(LANGUAGES)
@seed_option
@_file_option
@style_option
def languages(
    pack: str | None, count: int, output: Path | None, **options: Unpack[KitOptions]
) -> None:
    """Make alien languages for the pack's words."""
    from generator.jobs.generate import new_languages

    order = make_order(pack, options)
    with full_effort() as effort:
        text = new_languages(order, count, effort)
    _hand_over(text, output, order.seed)


@generate.command()
@seed_option
@_file_option
def tiles(output: Path | None, **options: Unpack[KitOptions]) -> None:
    """Make a balanced set of tiles for Hellas."""
    from generator.jobs.generate import new_tiles

    order = make_order(None, options)
    text, balance = new_tiles(order)
    say(balance)
    _hand_over(text, output, order.seed)


def _hand_over(text: str, output: Path | None, seed: int) -> None:
    if output is None or str(output) == "-":
        print_result(text)
        say(f"Made with seed {seed}.")
    else:
        from generator.press.delivery import write_file

        write_file(output, text.encode("utf-8"))
        say(f"Wrote {output} with seed {seed}.")
