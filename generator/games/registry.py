"""The list of games. No other shared code imports one.

A game is a package with these modules, of which only the first is required:

- `game`, with `GAME`, an instance of `generator.games.base.Game`;
- `options`, with `Options`, a dataclass of its own options for `build` and `export`;
- `commands`, with `COMMANDS`, its Click commands by their names, such as "generate tiles";
- `views`, with `VIEWS`, its own tabs in the studio.

`options` and `commands` are loaded at every start, so they should import little.
"""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from generator.option_types import parse_options
from generator.options import BuildOptions

# A pack.yaml without `game:` is for the first.
GAMES = {
    "contact": "generator.games.contact",
    "hellas": "generator.games.hellas",
    "cards": "generator.games.cards",
}


def provided(game: str, module: str, name: str) -> Any:
    """Load a name from one of a game's modules. None if it has no such module."""
    path = f"{GAMES[game]}.{module}"
    return getattr(import_module(path), name) if find_spec(path) else None


def option_classes() -> dict[str, type]:
    """The `Options` of each game that has some."""
    return {game: found for game in GAMES if (found := provided(game, "options", "Options"))}


def parse_build_options(given: Mapping[str, Any]) -> BuildOptions:
    """Parse the shared options, and those of each game for which one is set."""
    parsed: dict[str, Any] = {
        game: parse_options(holder, given) for game, holder in option_classes().items()
    }
    of_games = {game: options for game, options in parsed.items() if options != type(options)()}
    names = frozenset(
        name for name, value in given.items() if value is not None and value is not False
    )
    return parse_options(BuildOptions, given, of_games=of_games, given=names)
