"""xenodeck new"""

from pathlib import Path

import click

from generator.cli.console import say
from generator.cli.options import takes, value
from generator.games.registry import GAMES
from generator.option_types import parse_options
from generator.options import BuildOptions

_GAME = click.Choice(GAMES, case_sensitive=False)
_DEFAULT_GAME = next(iter(GAMES))


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@value("--topic", "LIST", "Make a finished deck on these topics of the library, such as farm,sea.")
@value("--count", "N", "How many objects a deck on topics has. Default: 60.", type=int)
@takes(BuildOptions, "seed")
@click.option("--from", "original", metavar="PACK", help="Start from a copy of this pack.")
@click.option("--templates", is_flag=True, help="Copy the layouts, themes and art, to edit them.")
@click.option("--game", type=_GAME, help=f"What the pack is for. Default: {_DEFAULT_GAME}.")
def new(
    folder: Path,
    topic: str | None,
    count: int | None,
    seed: str | None,
    original: str | None,
    templates: bool,
    game: str | None,
) -> None:
    """Start a pack of your own in a new folder."""
    from generator.services.new_pack import new_pack, new_topic_pack

    if game and original:
        raise click.UsageError("a copy is of its original's game; give --from or --game, not both")
    if topic is not None and original:
        raise click.UsageError(
            "a copy has its original's objects; give --from or --topic, not both"
        )
    if topic is None and seed is not None:
        raise click.UsageError("--seed chooses among the decks of a topic; add --topic")
    if topic is None and count is not None:
        raise click.UsageError("--count is the size of a deck on topics; add --topic")
    game = game or _DEFAULT_GAME
    if topic is None:
        files = new_pack(folder, original, templates, game)
    else:
        number = parse_options(BuildOptions, {"seed": seed}).seed
        files, notes = new_topic_pack(folder, game, topic, count, number, templates)
        say("\n".join([*notes, f'To print it as it is: xenodeck build "{folder}"']))
    own = [name for name in files if "/" not in name]
    say(f"Made {folder}. Edit {', '.join(own)}, or do it all in your browser:")
    say(f'  xenodeck studio "{folder}"')
