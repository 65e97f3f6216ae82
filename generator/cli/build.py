"""xenodeck build"""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from generator import api
from generator.cli.console import cores, print_json, progress_bar, show_result
from generator.cli.options import (
    as_typed,
    folder_option,
    json_option,
    pack_argument,
    takes,
    takes_game_options,
)
from generator.games.registry import GAMES
from generator.options import BuildOptions, PrintOptions

_MAX_WORKERS = 4  # a build has too little to share for more, and each takes its own memory


class _WithComponents(click.Command):
    """Ends its help with each game's components, and loads the games only for that."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from generator.games.base import game_named

        with formatter.section("Components, for --only"):
            for name in GAMES:
                game = game_named(name)
                extras = f"; on request {', '.join(game.extras)}" if game.extras else ""
                formatter.write_text(f"{name}: {', '.join(game.components)}{extras}")


@click.command(cls=_WithComponents)
@pack_argument
@folder_option("output")
@takes(BuildOptions)
@takes(PrintOptions)
@takes_game_options()
@json_option
def build(pack: str | None, output: Path, as_json: bool, **given: Any) -> None:
    """Write a kit to print, cut out and play.

    PACK is a folder or the name of a built-in pack; the default is first-contact.
    """
    workers = min(cores(), _MAX_WORKERS)
    with progress_bar() as progress:
        result = api.build(pack, output, progress=progress, workers=workers, **as_typed(given))
    show_result(result)
    if as_json:
        print_json(
            {"format": 1, "seed": result.seed, "sheets": result.sheets}
            | {"files": [*map(str, result.files)], "findings": [*map(asdict, result.findings)]}
            | {"notes": result.notes, "addition": result.addition and result.addition._asdict()}
        )
