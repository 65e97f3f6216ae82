"""Chooses the counts of the task cards for one table, and says how they play."""

from collections.abc import Sequence

from generator.games.base import Generated
from generator.games.contact.files.content import Content, with_counts
from generator.games.contact.model import SIDES, shares_in_words
from generator.games.contact.playtest.fairness import FAIR_GAP
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.simulate import fair_counts
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress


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
) -> Generated:
    """Give these sides the counts that suit the table, and drop the pack's own task cards."""
    if aliens == 1:
        return Generated(content)
    results = fair_counts(content, aliens, egyptians, Runner(seed, progress, pool.map), sides)
    notes, fairness = [], {}
    for side, result in results.items():
        wins = shares_in_words(result.shares, result.gap, result.games)
        notes.append(f"Side {side} has {result.counts.in_words()}. {wins}")
        if result.gap > FAIR_GAP:
            notes.append(f"No counts were found that bring this table within {FAIR_GAP} points.")
        if side == "B" and not result.counts.serves_few_players:
            notes.append("With these counts, side B does not serve the game for 2 or 3 players.")
        fairness[side] = {
            "counts": result.counts._asdict(),
            "shares": [round(share, 4) for share in result.shares],
            "gap": round(result.gap, 2),
            "games": result.games,
        }
    content = with_counts(content, {side: result.counts for side, result in results.items()})
    return Generated(content, tuple(notes), {"fairness": fairness})
