"""Adds task cards to some that are printed or kept, so that old and new ones form one deck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random

from generator.games.contact.model import CELLS, SIDES, Counts, TaskCard
from generator.games.contact.tasks.counts import DOZEN, counts_of
from generator.games.contact.tasks.deck import check_request, side_faces, verify
from generator.games.contact.tasks.flaws import deck_flaws
from generator.games.contact.tasks.masks import rotated_masks
from generator.games.contact.tasks.quotas import even_quota, further_quota, scale_quota
from generator.games.shared.numbering import free_ids
from generator.games.shared.streams import stream
from generator.workers.progress import Progress, no_progress

_MAX_FAILED_SEARCHES = 4
_MAX_LEEWAY = 3
_STEPS_PER_FACE, _MAX_STEPS = 100, 3_000  # of the search for faces that balance kept ones


def usual_counts(cards: Sequence[TaskCard]) -> dict[str, Counts]:
    """Return the most common counts of each side that the cards have."""
    sides = {side: Counter(map(counts_of, _faces(cards, side))) for side in SIDES}
    return {side: tally.most_common(1)[0][0] for side, tally in sides.items() if tally}


def sides_apart(old: Sequence[TaskCard], counts: Mapping[str, Counts]) -> list[str]:
    """List the sides on which no new cards can make one deck, since the old ones have flaws.

    Cards that were cut down to a table's colours have uneven blanks, which new ones even out.
    """
    flawed = {f.side for f in deck_flaws(old, counts) if not (f.is_likeness or f.is_in_blanks)}
    return [side for side in counts if side in flawed]


def has_look_alikes(cards: Sequence[TaskCard]) -> bool:
    """Whether some faces agree on more than half of their wishes."""
    return any(flaw.is_likeness for flaw in deck_flaws(cards))


def continue_tasks(
    old: Sequence[TaskCard],
    count: int,
    seed: int,
    counts: Mapping[str, Counts],
    progress: Progress = no_progress,
    step: int = 1,
) -> tuple[TaskCard, ...]:
    """Generate the cards that follow `old`, or raise ValueError with a reason for users.

    If `count` cards cannot keep the deck balanced, there are more, `step` at a time. On the
    `sides_apart`, the new cards are balanced by themselves, and only unlike the old.

    With one colour, such as 9 green cells, faces cannot all differ in half of their wishes. Then
    they may agree on a few cells more.
    """
    apart = sides_apart(old, counts)
    for leeway in range(has_look_alikes(old), _MAX_LEEWAY + 1):
        failures = 0
        for size in range(count, count + CELLS * step + 1, step):
            try:
                faces = _new_faces(old, size, seed, counts, apart, leeway, progress)
            except ValueError:
                failures += 1
                if failures == _MAX_FAILED_SEARCHES or (leeway and size >= DOZEN):
                    break
                continue
            if faces:
                ids = free_ids([card.id for card in old], size)
                new = [TaskCard(id_, {s: faces[s][n] for s in faces}) for n, id_ in enumerate(ids)]
                for side in faces:
                    deck = _faces(new if side in apart else [*old, *new], side)
                    verify([TaskCard("", {side: f}) for f in deck], {side: counts[side]}, leeway)
                return tuple(new)
    raise ValueError("found no task cards that keep the deck balanced; try another --seed")


def replace_tasks(
    kept: Sequence[TaskCard], ids: Sequence[str], seed: int, counts: Mapping[str, Counts]
) -> list[TaskCard]:
    """Generate cards with these ids, which balance the `kept` ones on each side where they can.

    On a side where they cannot, they are balanced by themselves. Raises ValueError.
    """
    check_request(len(ids), counts)
    taken, sides = _masks_of(kept), {}
    for side, own in counts.items():
        rng = stream(seed, "other tasks", side)
        sides[side] = _faces_beside(_faces(kept, side), len(ids), side, own, taken, rng)
    return [TaskCard(id_, {s: sides[s][n] for s in sides}) for n, id_ in enumerate(ids)]


def _faces_beside(
    kept: Sequence[str], size: int, side: str, counts: Counts, taken: set[int], rng: Random
) -> list[str]:
    # A few faces are all but fixed by their quota, so many quotas get a short search each.
    steps = size * _STEPS_PER_FACE
    for _ in range(max(_MAX_STEPS // steps, 1)):
        with suppress(ValueError):
            if quota := further_quota(kept, counts, size, rng):
                return side_faces(side, counts, quota, taken, rng, no_progress, kept, (), 0, steps)
    quota = scale_quota(even_quota(counts), size, rng)
    for leeway in range(_MAX_LEEWAY + 1):
        with suppress(ValueError):
            return side_faces(
                side, counts, quota, taken, rng, no_progress, (), kept[-DOZEN:], leeway
            )
    raise ValueError(f"found no task cards with {counts.in_words()} on side {side}")


def _masks_of(cards: Sequence[TaskCard]) -> set[int]:
    return {mask for card in cards for face in card.faces.values() for mask in rotated_masks(face)}


def _new_faces(
    old: Sequence[TaskCard],
    size: int,
    seed: int,
    counts: Mapping[str, Counts],
    apart: Sequence[str],
    leeway: int,
    progress: Progress,
) -> dict[str, list[str]] | None:
    """Make `size` faces for each side. None if so many cannot balance the deck."""
    taken, faces = _masks_of(old), {}
    for side in (side for side in SIDES if side in counts):
        rng, own = stream(seed, "more tasks", side, len(old)), counts[side]
        before = _faces(old, side)
        earlier, others = ([], before[-DOZEN:]) if side in apart else (before, [])
        quota = further_quota(earlier, own, size, rng, is_even=True)
        if not (quota := quota or further_quota(earlier, own, size, rng)):
            return None
        faces[side] = side_faces(side, own, quota, taken, rng, progress, earlier, others, leeway)
    return faces


def _faces(cards: Sequence[TaskCard], side: str) -> list[str]:
    return [card.faces[side] for card in cards if side in card.faces]
