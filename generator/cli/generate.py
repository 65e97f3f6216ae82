"""xenodeck generate"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from generator import api
from generator.cli.console import print_result, say
from generator.cli.options import Decorator, pack_argument, seed_option
from generator.games.contact.model import LANGUAGES, TASK_CARDS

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
        type=click.IntRange(min=1),
        default=default,
        show_default=True,
        metavar="N",
        help="How many to make.",
    )


@click.group()
def generate() -> None:
    """Make task cards or languages, as YAML to keep in a pack."""


@generate.command()
@pack_argument
@_count_option(TASK_CARDS)
@seed_option
@_file_option
def tasks(**options: Any) -> None:
    """Make task cards, each with sides A and B."""
    _run(api.generate_tasks, **options)


@generate.command()
@pack_argument
@_count_option(LANGUAGES)
@seed_option
@_file_option
def languages(**options: Any) -> None:
    """Make alien languages for the pack's words."""
    _run(api.generate_languages, **options)


def _run(make: Callable[..., str], seed: int | None, output: Path | None, **options: Any) -> None:
    seed = api.draw_seed() if seed is None else seed
    text = make(seed=seed, **options)
    if output is None or str(output) == "-":
        print_result(text)
        say(f"Made with seed {seed}.")
    else:
        from generator.press.delivery import write_file

        write_file(output, text.encode("utf-8"))
        say(f"Wrote {output} with seed {seed}.")
