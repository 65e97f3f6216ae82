"""Chooses words to swap, drop or add."""

from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import combinations, islice
from math import ceil

from generator.games.contact.advice.draft import Change, Draft, Swap
from generator.games.contact.advice.search import Search, Sides, is_safe
from generator.games.contact.analysis import BEST_WORDS
from generator.games.contact.analysis.figures import GOAL, Flaw
from generator.games.contact.analysis.teaching import TIMES_WIDER
from generator.games.contact.analysis.words import duplicates, word_flaws
from generator.games.contact.files.words import MIN_WORDS
from generator.games.contact.model import MAX_WORDS
from generator.games.contact.playtest.layout import Layout

_TRIES = 2  # words measured for one place
_MAX_SWAPS = 8
_MAX_EXTRA = 3  # words added to a pack that has the usual number
_MAX_SAMPLED, _CLOSEST_PAIRS = 200, 400  # the objects, and their pairs, by which words are ranked
_HIDDEN = 0.85  # the share of its objects that a word may have in common with another
WORTH_ADDING = 0.01  # the share of objects that one more word should single out


def swap_flawed(search: Search, flawed: Sequence[str], spare: Sequence[str]) -> Change:
    """Swap each of the flawed words for a sound one, if that loses nothing."""
    swaps: list[Swap] = []
    for old in islice(_still_flawed(search, flawed), _MAX_SWAPS):
        without = search.now.draft.after(Change("drop", (Swap(old),)))
        for new in islice(_most_promising(search, without, spare), _TRIES):
            change = Change("swap-words", (Swap(old, new),))
            if (result := search.attempt(change)) and is_safe(new, result):
                search.take(change, result)
                swaps += change.words
                break
            if result:  # it would be no better in another place
                search.settled_words.add(new)
    return Change("swap-words", tuple(swaps))


def drop_flawed(search: Search, flawed: Sequence[str]) -> Change:
    """Drop each of the flawed words that no clue needs."""
    swaps: list[Swap] = []
    for old in _still_flawed(search, flawed):
        change = Change("drop", (Swap(old),))
        if len(search.now.draft.words) > MIN_WORDS and (result := search.attempt(change)):
            search.take(change, result)
            swaps += change.words
    return Change("drop", tuple(swaps))


def add_words(search: Search, spare: Sequence[str]) -> Change:
    """Add the word that helps most, and more while the pack is short of the goal."""
    swaps: list[Swap] = []
    words, failures = len(search.now.draft.words), 0
    room = min(max(BEST_WORDS - words, _MAX_EXTRA), MAX_WORDS - words)
    while len(swaps) < room and failures < _TRIES + len(swaps) // 2:
        before = search.now.figures
        new = next(_most_promising(search, search.now.draft, spare), None)
        if not new or before.singled_out > (GOAL + WORTH_ADDING if swaps else 1 - WORTH_ADDING):
            break
        change = Change("add-words", (Swap(new=new),))
        result = search.attempt(change)
        gain = result.figures.singled_out - before.singled_out if result else 0
        if result and is_safe(new, result) and gain >= WORTH_ADDING:
            search.take(change, result)
            swaps += change.words
        else:
            search.settled_words.add(new)
            failures += 1
    return Change("add-words", tuple(swaps))


def _still_flawed(search: Search, flawed: Sequence[str]) -> Iterator[str]:
    """Skip the words that an earlier step has dealt with, such as the other of two duplicates."""
    for word in flawed:
        if word not in search.settled_words and not is_safe(word, search.now):
            yield word


def _most_promising(search: Search, draft: Draft, spare: Sequence[str]) -> Iterator[str]:
    """Yield the spare words without a plain flaw, first those that part the most similar pairs."""
    free = [word for word in spare if word not in search.settled_words]
    if not free:
        return
    gains = parting_gains(draft, free)
    for word in sorted(filter(gains.get, free), key=lambda word: -gains[word]):
        if plain_flaws(draft, word):
            search.settled_words.add(word)  # so that it is not looked at again
        else:
            yield word


def parting_gains(draft: Draft, spare: Sequence[str]) -> dict[str, float]:
    """Rate each spare word by how many of the most similar pairs of objects it tells apart."""
    sample = draft.objects[:: ceil(len(draft.objects) / _MAX_SAMPLED) or 1]
    sides = {key: Sides.of(key, draft) for key in sample}
    pairs = ((sides[a].likeness(sides[b]), a, b) for a, b in combinations(sample, 2))
    gains = dict.fromkeys(spare, 0.0)
    for likeness, *pair in nlargest(_CLOSEST_PAIRS, pairs):
        one, other = (draft.marks[key] for key in pair)
        unclear = one.partly | other.partly | one.unknown | other.unknown
        for word in (one.traits ^ other.traits) - unclear:
            if word in gains:
                gains[word] += likeness
    return gains


def plain_flaws(draft: Draft, spare_word: str) -> tuple[Flaw, ...]:
    """List the flaws that a spare word would have, as far as they show without dealing boards."""
    added = draft.after(Change("add-words", (Swap(new=spare_word),)))
    names = [(key, key) for key in added.words]
    *_, flaws = word_flaws(added.items, names, duplicates(added.items, names), ())
    return flaws or (("unteachable",) if _is_hidden(added) else ())


def _is_hidden(draft: Draft) -> bool:
    """Tell whether the last word hardly ever comes without another, which would hide it."""
    *others, own = Layout(draft.items, len(draft.words)).clear
    fits = own.bit_count()
    rivals = (other for other in others if other.bit_count() < TIMES_WIDER * fits)
    return any((own & rival).bit_count() > _HIDDEN * fits for rival in rivals)
