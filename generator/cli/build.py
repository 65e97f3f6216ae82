"""xenodeck build"""

from pathlib import Path
from typing import Any

import click

from generator import api
from generator.cli.console import progress_bar, say, show_findings
from generator.cli.options import NameList, one_of, pack_argument, seed_option
from generator.findings import counted
from generator.games.contact.model import COMPONENTS
from generator.press.setup import FLIPS, FORMATS, LAYOUTS, PAPERS


@click.command()
@pack_argument
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    default="output",
    show_default=True,
    metavar="DIR",
    help="The folder to write into.",
)
@seed_option
@click.option(
    "--only",
    type=NameList("component", COMPONENTS),
    help=f"Some components, with commas between: {', '.join(COMPONENTS)}.",
)
@click.option(
    "--format",
    "formats",
    type=NameList("format", FORMATS),
    default="pdf,svg",
    show_default=True,
    help=f"Any of {', '.join(FORMATS)}, with commas between.",
)
@click.option("--locale", metavar="TAG", help="The language of the text. Default: the pack's.")
@one_of("--paper", PAPERS, "The paper in your printer.")
@one_of("--layout", LAYOUTS, "How fronts and backs are arranged.")
@one_of("--flip", FLIPS, "The edge on which your printer turns the sheet.")
@click.option(
    "--theme",
    default="colour",
    show_default=True,
    metavar="NAME",
    help="colour, ink-saver, or a theme of the pack.",
)
def build(pack: str | None, output: Path, **options: Any) -> None:
    """Write a kit to print, cut out and play.

    PACK is a folder or the name of a built-in pack; the default is first-contact.
    """
    with progress_bar() as progress:
        result = api.build(pack, output, progress=progress, **options)
    show_findings(result.findings)
    target = output / "kit.pdf" if "pdf" in options["formats"] else output
    paper = options["paper"].title()
    say(f"Wrote {target} with seed {result.seed}: {counted(result.sheets, 'sheet')} of {paper}.")
    say(f"Print at actual size (100%), double-sided, flipped on the {options['flip']} edge.")
