"""Finds the task cards that continue a printed deck."""

from collections.abc import Sequence

from generator.findings import as_user_errors
from generator.games.contact.adding.part import Part
from generator.games.contact.model import TaskCard
from generator.games.contact.seating import Seating
from generator.games.contact.supplies import task_cards
from generator.games.contact.table_kit import usable_tasks
from generator.games.contact.tasks.continuing import (
    continue_tasks,
    has_look_alikes,
    sides_apart,
    usual_counts,
)
from generator.games.shared.numbering import listed
from generator.workers.progress import Progress


def add_tasks(
    old: Sequence[TaskCard],
    own: Sequence[TaskCard],
    cards: int,
    table: Seating | None,
    seed: int,
    progress: Progress,
) -> tuple[Part, list[TaskCard]]:
    """Return the cards to print, and the whole deck. The pack's `own` are used first."""
    own = usable_tasks(own, table) if table else own
    by_id = {card.id: card for card in own}
    if not any(by_id.get(card.id) == card for card in old):
        by_id = {}  # the kit's cards were generated in spite of them
    deck = [by_id.pop(card.id, card) for card in old]
    changed = [card for card, was in zip(deck, old, strict=True) if card != was]
    counts, part = usual_counts(deck), Part()
    per_card = 2 // len(counts)  # a lone alien's tasks have one side each
    wanted = cards * per_card
    new = list(by_id.values())[: wanted if table else None]
    if wanted > len(new):
        with as_user_errors():
            new += continue_tasks(
                [*deck, *new], wanted - len(new), seed, counts, progress, per_card
            )
        part.notes += _notes_on_balance(deck, new, wanted)
    earlier = dict(enumerate(task_cards(deck), 1))
    part.replaced = [n for n, faces in earlier.items() if any(task in changed for task, _ in faces)]
    part.pieces = {number: earlier[number] for number in part.replaced}
    part.pieces |= enumerate(task_cards(new), len(earlier) + 1)
    for heading, tasks in (
        ("Changed task cards, to replace the old", changed),
        ("New task cards", new),
    ):
        if tasks:
            part.notes.insert(0, f"{heading}: {listed([task.id for task in tasks])}.")
    return part, [*deck, *new]


def _notes_on_balance(old: Sequence[TaskCard], new: Sequence[TaskCard], wanted: int) -> list[str]:
    notes = []
    if len(new) > wanted:
        notes.append("That is more than you asked for, since fewer cannot keep the deck balanced.")
    if has_look_alikes([*old, *new]) and not has_look_alikes(old):
        notes.append(
            "With these counts, some new cards agree with another on over half their cells."
        )
    if apart := sides_apart(old, usual_counts(old)):
        notes.append(
            f"The kit's cards are not balanced on side {' and '.join(apart)}, so there the new "
            "ones are only balanced among themselves."
        )
    return notes
