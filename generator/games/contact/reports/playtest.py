"""Prints the result of a playtest in the terminal."""

from typing import Any

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table as Grid

from generator.findings import counted
from generator.games.contact.model import COOPERATIVE_GOAL, Counts
from generator.games.contact.playtest.summary import Distribution, Luck, Playtest
from generator.games.contact.playtest.table import Table
from generator.i18n.grammar import Noun, capitalised
from generator.i18n.team_names import Names

_MAX_ROWS = 5  # objects and words in the table; --json has all
_VERDICTS = (
    ("No understanding", 0, 3),
    ("Poor understanding", 4, 5),
    ("Nearly there", 6, 7),
    ("Perfect understanding", 8, 8),
)


def show_playtest(
    result: Playtest, luck: Luck, table: Table, skill: str, counts: Counts | None, teams: Names
) -> None:
    """Print who won, and what caused misses. `counts` is None where the cards differ."""
    console = Console(markup=False, emoji=False, highlight=False)  # print names as they are
    console.print(
        f"{counted(result.games, 'simulated game')} on side {table.side}: "
        f"{_players(table.aliens, teams['aliens'])} and "
        f"{_players(table.egyptians, teams['humans'])}, "
        f"{skill} bots{', exact wish' if table.exact_wish else ''}."
    )
    for part in (*_outcome(result, luck, counts, teams), *_misses(result)):
        console.print(part)


def _players(count: int, name: Noun) -> str:
    return f"{count} {name['one' if count == 1 else 'many']}"


def _outcome(
    result: Playtest, luck: Luck, counts: Counts | None, teams: Names
) -> list[RenderableType]:
    seats = []
    for seat, silent in zip(result.seats, luck.silent_seat_shares, strict=True):
        cells, (low, high) = getattr(counts, seat.colour, "varies"), seat.interval
        wins = (f"{seat.share:.1%}", f"{low:.1%} to {high:.1%}")
        seats.append((seat.colour, cells, *wins, "" if silent is None else f"{silent:.1%}"))
    alien = capitalised(teams["aliens"]["one"])
    parts = [_grid((alien, "Cells", "Wins", "95% interval", "Wins if silent"), seats)]
    if result.cooperative:
        score, verdicts = result.cooperative.score, []
        for verdict, low, high in _VERDICTS:
            share = sum(score.histogram[low : high + 1]) / result.games
            verdicts.append((verdict, f"{low}-{high}" if low < high else low, f"{share:.1%}"))
        parts += [
            _grid(("Result", "Objects", "Games"), verdicts),
            f"Score, of {COOPERATIVE_GOAL} objects: {_in_words(score)}.",
            f"Tokens lost to black cells: {result.cooperative.black_marks_per_game:.2f} a game.",
        ]
    else:
        parts.append(f"Gap between the best and the worst seat: {result.gap_points:.1f} points.")
    if result.unfinished:
        parts.append(f"Given up without a winner: {counted(result.unfinished, 'game')}.")
    return [
        *parts,
        f"Rounds: {_in_words(result.rounds)}.",
        luck.in_words(),
        f"Guesses: {result.hits / result.guesses:.0%} hit, where blind guessing hits "
        f"{result.blind_hits / result.guesses:.0%}; "
        f"{result.lucky_hits / max(result.hits, 1):.0%} of the hits were on another wish.",
        'Even a poor word set hits often. To rate one, use "xenodeck analyze".',
    ]


def _misses(result: Playtest) -> list[RenderableType]:
    objects = [
        (entry.name, entry.misses, f"{entry.misses / entry.guesses:.0%}", entry.marked_in_error)
        for entry in result.objects[:_MAX_ROWS]
        if entry.misses
    ]
    words = [
        (word.name, word.misses, f"{word.misses / word.guesses:.0%}", word.misnoted, word.disputed)
        for word in result.words[:_MAX_ROWS]
        if word.misses
    ]
    tables = (
        (("Object described", "Misses", "Of its guesses", "Marked in error"), objects),
        (("Word in the clue", "Misses", "Of its guesses", "Misnoted", "Disputed"), words),
    )
    return [_grid(headings, rows) for headings, rows in tables if rows]


def _in_words(values: Distribution) -> str:
    low, high = values.interval
    return f"mean {values.mean:.2f} (95% interval {low:.2f} to {high:.2f}), median {values.median}"


def _grid(headings: tuple[str, ...], rows: list[Any]) -> RenderableType:
    grid = Grid(headings[0], box=box.SIMPLE_HEAD)
    for heading in headings[1:]:
        grid.add_column(heading, justify="right")
    for row in rows:
        grid.add_row(*("".join(c if c.isprintable() else " " for c in str(cell)) for cell in row))
    return grid
