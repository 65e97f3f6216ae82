from collections import Counter
from dataclasses import replace

import pytest

from generator.games.contact.model import DEFAULT_COUNTS, Counts
from generator.games.contact.tasks.continuing import continue_tasks, sides_apart
from generator.games.contact.tasks.deck import generate_tasks
from generator.games.contact.tasks.flaws import deck_flaws

TWO_ALIENS = {"A": Counts(4, 6, 0), "B": Counts(6, 8, 0)}


@pytest.mark.parametrize(
    ("counts", "sizes"),
    [
        (DEFAULT_COUNTS, (12, 5, 12)),
        (TWO_ALIENS, (6, 6, 3)),
        ({"B": Counts(0, 0, 8, 3)}, (12, 8)),
    ],
)
def test_old_and_new_cards_are_one_deck(counts, sizes):
    deck = generate_tasks(sizes[0], 1, counts)
    for size in sizes[1:]:
        new = continue_tasks(deck, size, 1, counts)
        assert len(new) >= size
        deck += new
        assert deck_flaws(deck, counts) == []
    assert [card.id for card in deck] == [str(number + 1) for number in range(len(deck))]
    for side in counts:
        times = Counter(cell for card in deck for cell in enumerate(card.faces[side]))
        for colour in "RBGX":
            per_cell = [times[place, colour] for place in range(25)]
            assert max(per_cell) - min(per_cell) <= 1


def test_cards_that_follow_an_unbalanced_deck_are_balanced_by_themselves():
    old = generate_tasks(12, 1)[:1] * 3
    assert sides_apart(old, DEFAULT_COUNTS) == ["A", "B"]
    assert deck_flaws(continue_tasks(old, 6, 1, DEFAULT_COUNTS), DEFAULT_COUNTS) == []


def test_nine_green_cells_stay_balanced_and_may_agree_on_one_more():
    coloured = generate_tasks(12, 1, {"B": Counts(5, 6, 9, 3)})
    blanks = str.maketrans("RB", "..")
    old = tuple(replace(card, faces={"B": card.faces["B"].translate(blanks)}) for card in coloured)
    counts = {"B": Counts(0, 0, 9, 3)}
    new = continue_tasks(old, 12, 1, counts, step=2)
    assert [flaw for flaw in deck_flaws(old + new, counts) if not flaw.is_likeness] == []
    greens = [{n for n, cell in enumerate(card.faces["B"]) if cell == "G"} for card in new]
    assert max(len(a & b) for a in greens for b in greens if a is not b) <= 5
