"""Fits a kit to one table: its object cards, its task cards and its languages."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from generator.findings import XenodeckError, counted
from generator.games.base import Generated
from generator.games.contact.files.content import Content
from generator.games.contact.model import ALIENS, TaskCard
from generator.games.contact.seating import Seating
from generator.games.contact.simulate import playable_deck
from generator.games.contact.supplies import TABLE_LANGUAGES, table_tasks
from generator.games.contact.table_cards import with_table_cards
from generator.games.contact.tasks.deck import generate_tasks
from generator.workers.progress import Progress


def limit_to_table(
    whole: Generated, read: Content, table: Seating, chosen: Collection[str]
) -> Generated:
    """Keep as much of the pack as the table needs. Task cards that it cannot use are dropped.

    `read` is the pack's content before any counts were chosen.
    """
    content: Content = whole.content
    tasks = usable_tasks(content.tasks or (), table)[: table_tasks(table)]
    languages = content.languages and content.languages[:TABLE_LANGUAGES]
    small = replace(content, tasks=tasks or None, languages=languages, all_cards=content.cards)
    notes = [f"This kit is for {table.players} players: {table.in_words()}."]
    if {"rules", "objects", "box"}.intersection(chosen):
        small = with_table_cards(small, table)
    if "objects" in chosen and len(small.cards) < len(content.cards):
        kept, all_objects = len(small.objects), len(content.objects)
        some = "all" if kept == all_objects else f"{kept} of"
        notes.append(
            f"It has {some} the pack's {all_objects:,} objects, on {len(small.cards)} cards."
        )
    if "tasks" in chosen and read.tasks and not any(_serves(card, table) for card in read.tasks):
        notes.append("The pack's own task cards do not serve this table, so these are new.")
    manifest = {**whole.manifest, "table": table.as_values()}
    return Generated(small, (" ".join(notes), *whole.notes), manifest)


def usable_tasks(cards: Sequence[TaskCard], table: Seating) -> tuple[TaskCard, ...]:
    """Return the task cards that serve the table, with only its sides and its colours."""
    return tuple(_for_table(card, table) for card in cards if _serves(card, table))


def reason_to_keep_counts(content: Content, table: Seating) -> str | None:
    """Say why the counts are not fitted to the table unless the user asks, if there is a reason."""
    if any(_serves(card, table) for card in content.tasks or ()):
        return "The task cards are the pack's own. Add --fair for new ones that fit this table."
    if "task_counts" in content.pack.settings:
        return "The task cards have the pack's own counts. Add --fair to fit them to this table."
    try:
        playable_deck(content)
    except XenodeckError as error:
        return f"The task cards are not fitted to this table: {error}."
    return None


def new_table_tasks(
    content: Content, table: Seating, count: int, seed: int, progress: Progress
) -> Content:
    """Generate task cards that have only the sides and the colours of the table's game."""
    counts = {side: table.own_counts(content.counts[side]) for side in table.sides}
    for side, own in counts.items():
        if (fewest := min(own[ALIENS.index(alien)] for alien in table.colours)) < table.goal(side):
            raise XenodeckError(
                f"this table's game is won with {table.goal(side)} objects, but side {side} gives "
                f"an alien {counted(fewest, 'cell')}; give it more with --counts-{side.lower()}"
            )
    try:
        return replace(content, tasks=generate_tasks(count, seed, counts, progress))
    except ValueError:
        # With one colour, such as 9 green cells, faces cannot all differ in half of their wishes.
        cards = generate_tasks(count, seed, content.counts, progress)
        return replace(content, tasks=tuple(_for_table(card, table) for card in cards))


def _serves(card: TaskCard, table: Seating) -> bool:
    return all(
        card.faces.get(side, "").count(alien) >= table.goal(side)
        for side in table.sides
        for alien in table.colours
    )


def _for_table(card: TaskCard, table: Seating) -> TaskCard:
    return replace(card, faces={side: table.own_cells(card.faces[side]) for side in table.sides})
