"""The built-in objects can be told apart, by a measure that shares no code with `analyze`."""

from collections import Counter
from itertools import combinations
from random import Random

import yaml
from support import ROOT


def built_in(file):
    return yaml.safe_load((ROOT / "data/first-contact" / file).read_text(encoding="utf-8"))


WORDS = [word["id"] for word in built_in("words.yaml")]
TRAITS = {thing["id"]: frozenset(thing["traits"]) for thing in built_in("objects.yaml")}


def singled_out(board):
    """How many objects have three symbols, plain or negated, that fit no other one."""
    everything = (1 << len(board)) - 1
    having = [sum(1 << i for i, traits in enumerate(board) if word in traits) for word in WORDS]
    count = 0
    for cell in range(len(board)):
        target = 1 << cell
        fitting = [cells if cells & target else everything ^ cells for cells in having]
        count += any(a & b & c == target for a, b, c in combinations(fitting, 3))
    return count


def test_the_measure_allows_negation_but_no_fourth_symbol():
    plain, others = set(), [{word} for word in WORDS[:4]]
    assert singled_out([plain, *others[:3]]) == 4
    assert singled_out([plain, *others]) == 4  # the plain one now takes four negations
    assert singled_out([others[0], others[0], others[1]]) == 1


def test_no_two_objects_have_the_same_traits():
    counts = Counter(TRAITS.values())
    assert [thing for thing, traits in TRAITS.items() if counts[traits] > 1] == []


def test_every_word_clearly_fits_six_objects():
    counts = Counter(word for traits in TRAITS.values() for word in traits)
    assert [word for word in WORDS if counts[word] < 6] == []


def test_three_symbols_single_out_95_percent_on_dealt_boards():
    rng, sides = Random(1), list(TRAITS.values())
    cards = list(zip(sides[::2], sides[1::2], strict=True))
    boards = [[rng.choice(card) for card in rng.sample(cards, 25)] for _ in range(400)]
    assert sum(map(singled_out, boards)) / (25 * len(boards)) >= 0.95


def test_the_objects_in_the_rules_examples_can_lie_on_one_board():
    examples = ["elephant", "horse", "moon", "honey", "dagger", "axe", "owl", "bee", "butterfly"]
    assert len({list(TRAITS).index(thing) // 2 for thing in examples}) == len(examples)
