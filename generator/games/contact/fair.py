"""Chooses the counts of the task cards for one table, and says how they play."""

from collections.abc import Sequence
from dataclasses import replace

from generator.findings import as_user_errors
from generator.games.base import Generated
from generator.games.contact.files.content import Content, with_counts
from generator.games.contact.model import COOPERATIVE_GOAL, DEFAULT_COUNTS, SIDES, shares_in_words
from generator.games.contact.playtest.fairness import FAIR_GAP, SILENT_WINS, FairResult, gap_error
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.playtest.table import Table
from generator.games.contact.seating import Seating
from generator.games.contact.simulate import fair_counts
from generator.games.contact.table_cards import with_table_cards
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress

_MOST_FOR_EXACT_WISH = 5  # players


def fit_counts(
    content: Content,
    aliens: int,
    egyptians: int,
    seed: int,
    pool: WorkerPool,
    progress: Progress,
    *,
    sides: Sequence[str] = SIDES,
    exact_wish: bool = False,
    full_kit: bool = True,
) -> Generated:
    """Give these sides the counts that suit the table, and drop the pack's own task cards.

    A lone alien plays side B only. A `full_kit` may be used at other tables too.
    """
    with as_user_errors():
        played = [side for side in sides if aliens != 1 or side == "B"]
        tables = [Table(aliens, egyptians, side, exact_wish=exact_wish) for side in played]
    seating = Seating(aliens, egyptians)
    in_play = content if full_kit else in_table_kit(content, seating)
    runner = Runner(seed, progress)  # a search's steps are too short to be worth starting workers
    notes, chosen, fairness = [], {}, {}
    for table in tables:
        side, result = table.side, fair_counts(in_play, table, runner)
        chosen[side] = result.counts
        if not full_kit:
            result = replace(result, counts=seating.own_counts(result.counts))
        fairness[side] = _for_manifest(result)
        notes += [_how_they_play(side, result), *_missed_aims(side, result)]
        if full_kit and side == "B" and not result.counts.serves_few_players:
            usual = ",".join(map(str, DEFAULT_COUNTS["B"]))
            notes.append(
                "With these counts, side B does not serve the game for 2 or 3 players. "
                f"To keep that game, add --counts-b {usual}."
            )
    notes += _better_choices(seating, exact_wish)
    return Generated(with_counts(content, chosen), tuple(notes), {"fairness": fairness})


def in_table_kit(content: Content, seating: Seating) -> Content:
    """Keep the object cards of this table's kit. A pack that prints no objects keeps them all."""
    prints_objects = not content.pack.components or "objects" in content.pack.components
    return with_table_cards(content, seating) if prints_objects else content


def _how_they_play(side: str, result: FairResult) -> str:
    if result.scores:
        play = (
            f"In {result.games:,} fresh simulated games, bots delivered {result.scores[0]:.1f} of "
            f"{COOPERATIVE_GOAL} objects on average, and all of them in {result.shares[0]:.0%}. "
            f"Blind guesses deliver {result.scores[1]:.1f}."
        )
    else:
        wins = shares_in_words(result.shares, result.gap, result.games)
        play = f"{wins} An alien that writes nothing wins {result.silent_share:.1%}."
    return f"Side {side} has {result.counts.in_words()}. {play}"


def _missed_aims(side: str, result: FairResult) -> list[str]:
    """Say which aim the counts miss, and how sure that is."""
    if result.scores:
        return []
    notes = []
    none = "No counts were found that" if result.thorough else "A quick search found no counts that"
    if result.gap > FAIR_GAP:
        error = 2 * gap_error(result.games)
        if result.thorough or result.gap - error > FAIR_GAP:
            notes.append(
                f"{none} bring side {side} within {FAIR_GAP} points at this table. "
                "Change colours from game to game."
            )
        else:
            notes.append(
                f"The aim is {FAIR_GAP} points, and so few games are only right to about "
                f'{error:.0f}. "xenodeck playtest" can play more, with these as '
                f"--counts-{side.lower()}."
            )
    if side == "A" and result.silent_share > SILENT_WINS:
        notes.append(
            f"{none} keep both the seats within {FAIR_GAP} points and a silent alien at "
            f"{SILENT_WINS:.0%} or less."
        )
    return notes


def _better_choices(seating: Seating, exact_wish: bool) -> list[str]:
    """Say what to do instead, at the tables where no counts are both even and free of luck."""
    if exact_wish and seating.players > _MOST_FOR_EXACT_WISH:
        return [
            f"The exact wish suits up to {_MOST_FOR_EXACT_WISH} players; with more, red wins by "
            "moving first. For even seats, leave out --exact-wish."
        ]
    if seating == Seating(2, 4):
        return ["Luck counts for less if six players sit as 3 aliens and 3 humans."]
    return []


def _for_manifest(result: FairResult) -> dict[str, object]:
    return {
        "counts": result.counts._asdict(),
        "shares": [round(share, 4) for share in result.shares],
        "gap": round(result.gap, 2),
        "games": result.games,
        "silent_share": round(result.silent_share, 4),
        "silent_games": result.silent_games,
    }
