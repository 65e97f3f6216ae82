"""An order -> the content with the counts that it asks for; or new task cards or languages."""

from dataclasses import replace
from typing import Any, NamedTuple

from generator.findings import Report, UsageError, one_name, refusals
from generator.games.contact.files.content import (
    Content,
    open_contact_pack,
    read_content,
    read_counts,
    with_counts,
)
from generator.games.contact.files.languages import languages_yaml
from generator.games.contact.files.tasks import tasks_yaml
from generator.games.contact.files.words import Vocabulary, read_words
from generator.games.contact.model import SIDES, shares_in_words
from generator.games.contact.scripts import STYLES, generate_languages
from generator.games.contact.tasks import generate_tasks
from generator.jobs.order import Order
from generator.press.effort import Effort

FAIR_GAP = 8


class Adjusted(NamedTuple):
    """`notes` tell the user what --fair reached, and `fairness` tells the manifest."""

    content: Any
    notes: tuple[str, ...] = ()
    fairness: dict[str, Any] | None = None


def adjusted(content: Any, order: Order, effort: Effort, report: Report) -> Adjusted:
    """Options that shape task cards or languages have new ones made, in place of the pack's."""
    if not isinstance(content, Content):
        if order.style or order.counts_a or order.counts_b or order.fair_for:
            raise UsageError("--style, --fair and the counts are for First Contact only")
        return Adjusted(content)
    if order.style:
        one_name("style", order.style, STYLES)
        content = replace(content, languages=None)
    content = with_counts(content, order.counts_a, order.counts_b)
    if order.fair_for is None or "tasks" not in (order.components or ("tasks",)):
        return Adjusted(content)
    from generator.games.contact.trials import fair_counts

    report.stop_on_errors()
    sides = [
        s for s, given in zip(SIDES, (order.counts_a, order.counts_b), strict=True) if not given
    ]
    results = fair_counts(
        content,
        *order.fair_for,
        order.seed,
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
    return Adjusted(with_counts(content, *chosen), tuple(notes), fairness)


def new_tasks(order: Order, count: int, effort: Effort) -> tuple[str, tuple[str, ...]]:
    """The YAML, and notes for the user. The pack's own tasks.yaml may be what is being replaced."""
    report = Report()
    pack = open_contact_pack(order.pack, report)
    if order.fair_for:
        content = read_content(pack, report, written=False)
    else:
        content = Content(pack, Vocabulary((), False), (), read_counts(pack, report), None, None)
    report.stop_on_errors()
    content, notes, _ = adjusted(content, order, effort, report)
    with refusals():
        return tasks_yaml(generate_tasks(count, order.seed, content.counts)), notes


def new_languages(order: Order, count: int) -> str:
    style = one_name("style", order.style, STYLES) if order.style else None
    report = Report()
    vocabulary = read_words(open_contact_pack(order.pack, report), report)
    report.stop_on_errors()
    with refusals():
        return languages_yaml(generate_languages(vocabulary.ids, count, order.seed, style))


def new_tiles(order: Order) -> tuple[str, str]:
    """The YAML, and how balanced the set is."""
    from generator.games.hellas.files import balance_in_words, tiles_yaml
    from generator.games.hellas.tiles import generate_tiles, measure

    with refusals():
        tiles = generate_tiles(order.seed)
    return tiles_yaml(tiles), balance_in_words(measure(tiles))
