"""Searches until a choice passes the tests of `analyze`, and says what is left if none does."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from generator.games.contact.analysis.boards import BoardClues, deal_boards
from generator.games.contact.analysis.objects import twins
from generator.games.contact.analysis.teaching import teachability
from generator.games.contact.analysis.words import duplicates, word_flaws
from generator.games.contact.model import CELLS
from generator.games.contact.picking.annealing import Search
from generator.games.contact.picking.problem import Choice, Problem
from generator.games.contact.playtest.layout import Item, ObjectDeck
from generator.games.shared.streams import stream
from generator.workers.progress import Progress, no_progress

SINGLED_OUT = 0.95
_ROUNDS = 4
_BOARDS, _BOARDS_WITH_CLUES = 200, 60
_SAFELY_TEACHABLE = 0.59
_MARGIN = 0.015  # for chance, in the share that is singled out


class Result(NamedTuple):
    """A choice, with the flaws of each flawed word, and the groups of twins.

    `singled_out` is None if there are too few objects for a board. `missed` has, for each
    object, the share of its boards on which it is not singled out.
    """

    choice: Choice
    flaws: dict[int, tuple[str, ...]]
    twins: list[list[int]]
    singled_out: float | None
    missed: dict[int, float]
    doubt: float  # by how much its words are too near to being unteachable

    @property
    def shortfall(self) -> float:
        """By how much too few objects are singled out, to be safe on other boards."""
        return max(SINGLED_OUT + _MARGIN - (self.singled_out or 1), 0)

    @property
    def faults(self) -> float:
        """How much is wrong with it; 0 if nothing is."""
        twin_objects = sum(len(group) - 1 for group in self.twins)
        return len(self.flaws) + twin_objects + 20 * self.shortfall + 5 * self.doubt


def best_choice(problem: Problem, seed: int, progress: Progress = no_progress) -> Result:
    """Find a choice without faults, or else the best of a few rounds."""
    search, results = Search(problem, stream(seed, "picking")), list[Result]()
    while len(results) < _ROUNDS:
        step = "Looking for a better deck…" if results else "Picking objects and words…"
        results.append(_measure(problem, search.run(partial(progress, step)), seed))
        if not results[-1].faults:
            break
        search.avoid(results[-1].flaws, results[-1].missed if results[-1].shortfall else {})
    return min(results, key=lambda result: result.faults)


def in_pairs(problem: Problem, choice: Choice) -> list[int]:
    """Order the objects so that the most alike share a card, and so never meet on a board."""
    words, left, paired = set(choice.words), list(choice.objects), []
    traits = {n: words.intersection(problem.items[n].traits) for n in left}
    while len(left) > 1:
        first = left.pop()
        left.remove(second := min(left, key=lambda other: len(traits[first] ^ traits[other])))
        paired += [first, second]
    return paired + left


def _measure(problem: Problem, choice: Choice, seed: int) -> Result:
    place_of = {word: place for place, word in enumerate(choice.words)}

    def places(words: Sequence[int]) -> tuple[int, ...]:
        return tuple(place_of[word] for word in words if word in place_of)

    items = [
        Item(number, places(item.traits), places(item.partly), places(item.unjudged))
        for number, item in enumerate(problem.items[n] for n in choice.objects)
    ]
    teachable, singled_out, missed = [], None, {}
    if len(items) >= CELLS:
        deck = ObjectDeck(tuple((item,) for item in items), len(place_of))
        boards = deal_boards(deck, _BOARDS, seed, "picking")
        teachable = [lesson.share for lesson in teachability(boards, len(place_of))]
        clues = BoardClues.of(boards[:_BOARDS_WITH_CLUES], lambda done: None)
        dealt = Counter(item.number for item, _ in clues.outcomes())
        misses = Counter(item.number for item, look_alike in clues.outcomes() if look_alike)
        missed = {choice.objects[number]: n / dealt[number] for number, n in misses.items()}
        singled_out = clues.share
    words, objects = ([(str(n), "") for n in numbers] for numbers in (choice.words, choice.objects))
    found = word_flaws(items, words, duplicates(items, words), teachable)
    flaws = {
        word: tuple(map(str, own)) for word, own in zip(choice.words, found, strict=True) if own
    }
    groups = [[int(n) for n in group] for group in twins(items, objects)]
    doubt = sum(max(_SAFELY_TEACHABLE - share, 0) for share in teachable) * problem.has_fixed_words
    return Result(choice, flaws, groups, singled_out, missed, doubt)
