"""xenodeck playtest"""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

import click

from generator.cli.console import full_effort, print_json, say, show_findings
from generator.cli.options import (
    counts_options,
    json_option,
    pack_argument,
    seats_from,
    seats_options,
    seed_option,
)
from generator.findings import Report, counted
from generator.games.contact.model import COOPERATIVE_GOAL, SIDES, Counts
from generator.games.contact.playtest.table import DEFAULT_SKILL, SKILLS, Table
from generator.jobs.order import draw_seed

if TYPE_CHECKING:
    from rich.console import RenderableType

    from generator.games.contact.playtest.summary import Playtest, Spread

_WORST = 5  # objects and words in the table; --json has all
_VERDICTS = (
    ("No understanding", 0, 3),
    ("Poor understanding", 4, 5),
    ("Nearly there", 6, 7),
    ("Perfect understanding", 8, 8),
)


@click.command()
@pack_argument
@seats_options
@click.option(
    "--games",
    type=click.IntRange(1, 10_000_000),
    default=2000,
    show_default=True,
    metavar="N",
    help="How many to play.",
)
@seed_option
@click.option(
    "--skill",
    type=click.Choice(list(SKILLS), case_sensitive=False),
    default=DEFAULT_SKILL,
    show_default=True,
    help="How well the bots play.",
)
@counts_options
@click.option(
    "--first-words/--no-first-words",
    default=None,
    help="Each Egyptian names a word before play. Default: with 1 or 2 Egyptians.",
)
@click.option("--corrections", is_flag=True, help="Erase wrong notes after every second round.")
@json_option
def playtest(
    pack: str | None,
    aliens: int,
    egyptians: int | None,
    side: str | None,
    seed: int | None,
    counts_a: Counts | None,
    counts_b: Counts | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Let bots play a pack, and report who wins and what causes misses.

    They play the pack's own task cards, or else those that a build with this seed would print.
    """
    from generator.games.contact import trials
    from generator.games.contact.files.content import open_contact_pack, read_content, with_counts
    from generator.games.contact.tasks.counts import counts_of

    aliens, egyptians, side = seats_from(aliens, egyptians, side)
    if fault := _counts_fault(aliens, side, {"A": counts_a, "B": counts_b}):
        raise click.UsageError(fault)
    seed = draw_seed() if seed is None else seed
    report = Report()
    content = read_content(open_contact_pack(pack, report), report)
    report.stop_on_errors()
    show_findings(report.findings)
    content = with_counts(content, counts_a, counts_b)
    with full_effort() as effort:
        options |= {"progress": effort.progress, "workers": effort.crew.workers}
        result = trials.playtest(content, aliens, egyptians, side, seed, **options)
    table = Table(aliens, egyptians, side, first_words=options["first_words"])
    own = {counts_of(card.faces[side]) for card in content.tasks or ()} or {content.counts[side]}
    counts = own.pop() if len(own) == 1 else None  # a pack's own cards may differ
    if as_json:
        setting = {
            **{"format": 1, "pack": content.pack.id, "seed": seed},
            **{"aliens": aliens, "egyptians": egyptians, "side": side, "skill": options["skill"]},
            **{"first_words": table.has_first_words, "corrections": options["corrections"]},
            "tasks": "pack" if content.tasks else "generated",
            "counts": counts and counts._asdict(),
        }
        print_json(setting | asdict(result))
    else:
        _show(result, table, options["skill"], counts)
        say(f"Played with seed {seed}.")


def _counts_fault(aliens: int, side: str, asked: dict[str, Counts | None]) -> str | None:
    counts = asked[side]
    if counts is None and (other := next((s for s in SIDES if asked[s]), None)):
        return (
            f"--counts-{other.lower()} is for side {other}, but side {side} is played; "
            f"use --counts-{side.lower()}" + ("" if aliens == 1 else f", or add --side {other}")
        )
    if aliens == 1 and counts and counts.green < COOPERATIVE_GOAL:
        return f"a lone alien needs at least {COOPERATIVE_GOAL} green cells, not {counts.green}"
    return None


def _show(result: "Playtest", table: Table, skill: str, counts: Counts | None) -> None:
    from rich.console import Console

    console = Console(markup=False, emoji=False, highlight=False)  # names are a stranger's text
    console.print(
        f"{counted(result.games, 'simulated game')} on side {table.side}: "
        f"{counted(table.aliens, 'alien')} and {counted(table.egyptians, 'Egyptian')}, "
        f"{skill} bots."
    )
    for part in (*_outcome(result, counts), *_misses(result)):
        console.print(part)


def _outcome(result: "Playtest", counts: Counts | None) -> list["RenderableType"]:
    seats = [
        (
            seat.colour,
            getattr(counts, seat.colour, "varies"),
            f"{seat.share:.1%}",
            "{:.1%} to {:.1%}".format(*seat.interval),
        )
        for seat in result.seats
    ]
    parts = [_grid(("Alien", "Cells", "Wins", "95% interval"), seats)]
    if result.cooperative:
        score = result.cooperative.score
        verdicts = [
            (
                verdict,
                f"{low}-{high}" if low < high else low,
                f"{sum(score.histogram[low : high + 1]) / result.games:.1%}",
            )
            for verdict, low, high in _VERDICTS
        ]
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
        f"Guesses: {result.hits / result.guesses:.0%} hit, and "
        f"{result.lucky_hits / max(result.hits, 1):.0%} of the hits were on another wish.",
    ]


def _misses(result: "Playtest") -> list["RenderableType"]:
    objects = [
        (entry.name, entry.misses, f"{entry.misses / entry.guesses:.0%}", entry.marked_in_error)
        for entry in result.objects[:_WORST]
        if entry.misses
    ]
    words = [
        (word.name, word.misses, f"{word.misses / word.guesses:.0%}", word.misnoted, word.disputed)
        for word in result.words[:_WORST]
        if word.misses
    ]
    tables = (
        (("Object described", "Misses", "Of its guesses", "Marked in error"), objects),
        (("Word in the clue", "Misses", "Of its guesses", "Misnoted", "Disputed"), words),
    )
    return [_grid(headings, rows) for headings, rows in tables if rows]


def _in_words(spread: "Spread") -> str:
    low, high = spread.interval
    return f"mean {spread.mean:.2f} (95% interval {low:.2f} to {high:.2f}), median {spread.median}"


def _grid(headings: tuple[str, ...], rows: list[Any]) -> "RenderableType":
    from rich import box, table

    grid = table.Table(headings[0], box=box.SIMPLE_HEAD)
    for heading in headings[1:]:
        grid.add_column(heading, justify="right")
    for row in rows:
        grid.add_row(*("".join(c if c.isprintable() else " " for c in str(cell)) for cell in row))
    return grid
