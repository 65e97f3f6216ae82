"""xenodeck playtest"""

from dataclasses import asdict, replace
from typing import Any

import click

from generator.cli.console import all_cores, print_json, say
from generator.cli.options import json_option, pack_argument, takes, value
from generator.games.contact.commands.shared import load_content, parse_table, seats_options
from generator.games.contact.model import COOPERATIVE_GOAL, Counts
from generator.games.contact.options import TaskOptions
from generator.games.contact.playtest.table import DEFAULT_SKILL, SKILLS
from generator.option_types import parse_options
from generator.options import BuildOptions


@click.command()
@pack_argument
@seats_options
@value("--games", "N", "How many to play.", 2000, type=click.IntRange(1, 10_000_000))
@takes(BuildOptions, "seed")
@value("--skill", None, "How well the bots play.", DEFAULT_SKILL, type=click.Choice(SKILLS, False))
@takes(TaskOptions, "counts_a", "counts_b", "exact_wish")
@click.option(
    "--first-words/--no-first-words",
    default=None,
    help="Each human names a word before play. Default: with 1 or 2 humans.",
)
@click.option("--corrections", is_flag=True, help="Erase wrong notes after every second round.")
@json_option
def playtest(pack: str | None, games: int, skill: str, as_json: bool, **given: Any) -> None:
    """Let bots play a pack, and report who wins, how much is luck, and what causes misses.

    They play the pack's own task cards, or else those that a build with this seed would print.
    """
    from generator.games.contact import simulate
    from generator.games.contact.fair import in_table_kit
    from generator.games.contact.files.content import with_counts
    from generator.games.contact.files.teams import names_in_english
    from generator.games.contact.playtest.runner import Runner
    from generator.games.contact.reports.playtest import show_playtest
    from generator.games.contact.tasks.counts import counts_of

    rules = {name: given[name] for name in ("first_words", "corrections", "exact_wish")}
    table = replace(parse_table(given), skill=SKILLS[skill], **rules)
    for_a_table = given["players"]
    for name in ("players", "aliens", "egyptians", "exact_wish"):  # in TaskOptions, they fit counts
        del given[name]
    seed, asked = parse_options(BuildOptions, given).seed, parse_options(TaskOptions, given).counts
    _check_counts(table.aliens, table.side, asked)
    content, side = with_counts(load_content(pack), asked, table.colours), table.side
    if for_a_table:
        content = in_table_kit(content, table.seating)
    with all_cores() as (pool, progress):
        runner = Runner(seed, progress, pool.map)
        result = simulate.playtest(content, table, runner, games)
        luck = simulate.luck(content, table, runner, games)
    own = {counts_of(card.faces[side]) for card in content.tasks or ()} or {content.counts[side]}
    counts = own.pop() if len(own) == 1 else None  # a pack's own cards may differ
    if as_json:
        setting = {
            **{"format": 1, "pack": content.pack.id, "seed": seed},
            **{"aliens": table.aliens, "egyptians": table.egyptians, "side": side, "skill": skill},
            **{"first_words": table.has_first_words, "corrections": table.corrections},
            "tasks": "pack" if content.tasks else "generated",
            "counts": counts and counts._asdict(),
        }
        print_json(
            setting | asdict(result) | {"exact_wish": table.exact_wish, "luck": asdict(luck)}
        )
    else:
        show_playtest(result, luck, table, skill, counts, names_in_english(content.pack))
        say(f"Played with seed {seed}.")


def _check_counts(aliens: int, side: str, asked: dict[str, Counts]) -> None:
    if side not in asked and (other := next(iter(asked), None)):
        raise click.UsageError(
            f"--counts-{other.lower()} is for side {other}, but side {side} is played; "
            f"use --counts-{side.lower()}" + ("" if aliens == 1 else f", or add --side {other}")
        )
    if aliens == 1 and side in asked and (green := asked[side].green) < COOPERATIVE_GOAL:
        needed = f"at least {COOPERATIVE_GOAL} green cells"
        raise click.UsageError(f"a lone alien needs {needed}, not {green}")
