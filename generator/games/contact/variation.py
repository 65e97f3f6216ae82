"""A pack's content -> the same, with the style and the counts that the options ask for."""

from dataclasses import replace

from generator.findings import Report, one_name
from generator.games.base import Varied
from generator.games.contact.files.content import Content, with_counts
from generator.games.contact.model import SIDES, Variation, shares_in_words
from generator.press.effort import Effort

FAIR_GAP = 8


def varied(content: Content, asked: Variation, effort: Effort, report: Report) -> Varied:
    """Options that shape task cards or languages have new ones made, in place of the pack's."""
    if asked.style:
        from generator.games.contact.scripts import STYLES

        one_name("style", asked.style, STYLES)
        content = replace(content, languages=None)
    content = with_counts(content, asked.counts_a, asked.counts_b)
    if asked.fair_for is None:
        return Varied(content)
    from generator.games.contact.trials import fair_counts

    report.stop_on_errors()
    sides = [
        s for s, given in zip(SIDES, (asked.counts_a, asked.counts_b), strict=True) if not given
    ]
    results = fair_counts(
        content,
        *asked.fair_for,
        asked.seed,
        sides=sides,
        progress=effort.progress,
        workers=effort.crew.workers,
    )
    notes, fairness = [], {}
    for side, result in results.items():
        notes.append(
            f"Side {side} has {result.counts.in_words()}. "
            + shares_in_words(result.shares, result.gap, result.games)
        )
        if result.gap > FAIR_GAP:
            notes.append(f"No counts were found that bring this table within {FAIR_GAP} points.")
        if side == "B" and not result.serves_few_players:
            notes.append("With these counts, side B does not serve the game for 2 or 3 players.")
        fairness[side] = {
            "counts": result.counts._asdict(),
            "shares": [round(share, 4) for share in result.shares],
            "gap": round(result.gap, 2),
            "games": result.games,
        }
    chosen = (results[side].counts if side in results else None for side in SIDES)
    return Varied(with_counts(content, *chosen), tuple(notes), fairness)
