"""Generates task cards: deals balanced faces, repairs them a batch at a time, and verifies them."""

from collections.abc import Mapping, Sequence
from random import Random

from generator.games.contact.model import ALIENS, CELLS, DEFAULT_COUNTS, SIDES, Counts, TaskCard
from generator.games.contact.tasks.counts import DOZEN, count_faults
from generator.games.contact.tasks.flaws import deck_flaws, is_valid_face
from generator.games.contact.tasks.masks import LETTERS, rotated_masks
from generator.games.contact.tasks.neighbours import batch_bands, deck_bands, pairs_in
from generator.games.contact.tasks.quotas import Quota, deal, even_quota, scale_quota
from generator.games.contact.tasks.repair import Batch, Constraints
from generator.games.shared.streams import stream
from generator.limits import MAX_GENERATED
from generator.workers.progress import Progress, no_progress

# Work is counted in steps, not in seconds, so that every machine gives the same answer.
# A reserve absorbs unlucky batches and each card refills it a little, so counts that are too
# hard fail early even in a long deck.
_MAX_RESERVE = 20_000
_REFILL_PER_CARD = 100
_STEPS_PER_CARD = 250  # before a batch is dealt afresh
_MAX_SHUFFLES = 50_000


def generate_tasks(
    count: int,
    seed: int,
    counts: Mapping[str, Counts] = DEFAULT_COUNTS,
    progress: Progress = no_progress,
) -> tuple[TaskCard, ...]:
    """Generate a deck without flaws, or raise ValueError with a reason for users.

    An alien that does not play has no cells, and a lone alien's deck needs no side A.
    """
    check_request(count, counts)
    taken: set[int] = set()  # the masks in use on either side, as both may have the same counts
    faces = {}
    for side in (side for side in SIDES if side in counts):
        rng = stream(seed, "tasks", side)
        quota = scale_quota(even_quota(counts[side]), count, rng)
        faces[side] = side_faces(side, counts[side], quota, taken, rng, progress)
    cards = tuple(
        TaskCard(str(index + 1), {side: faces[side][index] for side in faces})
        for index in range(count)
    )
    verify(cards, counts)
    return cards


def check_request(count: int, counts: Mapping[str, Counts]) -> None:
    """Raise ValueError if no deck can have so many cards, or these counts."""
    if not 1 <= count <= MAX_GENERATED:
        raise ValueError(f"a deck has 1 to {MAX_GENERATED:,} task cards, not {count:,}")
    faults = [] if "B" in counts else ["side B has no counts"]
    for side, own in counts.items():
        faults += count_faults(side, own, own.colours or ALIENS)
    if faults:
        raise ValueError("\n".join(faults))


def single_face(counts: Counts, rng: Random) -> str:
    """Shuffle cells until they make a valid face, or raise ValueError if none turns up."""
    if min(counts) < 0 or sum(counts) > CELLS:
        raise ValueError(f"{counts.in_words()} do not fit a grid of {CELLS} cells")
    amounts = (*counts, CELLS - sum(counts))
    cells = [letter for letter, n in zip(LETTERS, amounts, strict=True) for _ in range(n)]
    for _ in range(_MAX_SHUFFLES):
        rng.shuffle(cells)
        if is_valid_face(face := "".join(cells)):
            return face
    raise ValueError(f"found no face with {counts.in_words()}; {_advice(counts)}")


def side_faces(
    side: str,
    counts: Counts,
    unspent: Quota,
    taken: set[int],
    rng: Random,
    progress: Progress,
    earlier: Sequence[str] = (),
    apart: Sequence[str] = (),
    leeway: int = 0,
    max_reserve: int = _MAX_RESERVE,
) -> list[str]:
    """Make the faces that use up a quota, and add their masks to `taken`.

    They form one deck with the `earlier` faces. Of those `apart`, they only avoid look-alikes.
    """
    faces, pairs = list(earlier), pairs_in(earlier)
    count, reserve = len(earlier) + unspent.cards, max_reserve
    while unspent.cards:
        size = _batch_size(unspent.cards)
        bands = batch_bands(counts, size, len(faces), pairs)
        rivals = [*apart, *faces[-DOZEN:]]
        constraints = Constraints(bands, rivals, taken, size == count, leeway)
        reserve = min(max_reserve, reserve + size * _REFILL_PER_CARD)
        repaired = None
        while repaired is None:
            if reserve <= 0:
                raise ValueError(
                    f"side {side}: found no balanced deck of {count:,} with {counts.in_words()} "
                    f"that has no look-alike faces, filled rows or blocks; {_advice(counts)}"
                )
            quota = scale_quota(unspent, size, rng)
            batch = Batch(deal(quota, rng), constraints, rng)
            repaired = batch.repaired(min(reserve, size * _STEPS_PER_CARD))
            reserve -= batch.steps
        unspent = unspent.without(quota)
        faces += repaired
        progress(f"Side {side}", len(faces), count)
        pairs = [a + b for a, b in zip(pairs, pairs_in(repaired), strict=True)]
        taken.update(mask for face in repaired for mask in rotated_masks(face))
    return faces[len(earlier) :]


def _batch_size(cards_left: int) -> int:
    """Return 12, except that the first batch takes 6 to 17 cards so that whole dozens remain.

    Fewer cards would have too few swaps between them. The odd batch comes first because the last
    one must take whatever quota is left.
    """
    return min(cards_left, (cards_left - DOZEN // 2) % DOZEN + DOZEN // 2)


def _advice(counts: Counts) -> str:
    return f"use fewer than {max(counts)} cells of one colour"


def verify(cards: Sequence[TaskCard], counts: Mapping[str, Counts], leeway: int = 0) -> None:
    """Measure the finished deck afresh, trusting none of the search's bookkeeping."""
    problems = [f.message for f in deck_flaws(cards, counts) if not (leeway and f.is_likeness)]
    for side in counts:
        pairs = pairs_in(card.faces[side] for card in cards)
        if deck_bands(counts[side], len(cards)).distance(pairs):
            problems.append(f"side {side} has too many or too few same-colour neighbours")
    if problems:
        raise ValueError(f"the generated deck failed its own check, which is a bug: {problems[0]}")
