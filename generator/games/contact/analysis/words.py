"""Works out each word's figures and flaws."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from math import ceil, sqrt

from generator.games.contact.analysis.boards import BoardClues
from generator.games.contact.analysis.figures import Duplicate, Flaw, WordFigures
from generator.games.contact.analysis.teaching import teachability
from generator.games.contact.model import CELLS
from generator.games.contact.playtest.layout import Item, Layout
from generator.games.contact.playtest.summary import Names

_ENOUGH_OBJECTS = 6
COMMON = 0.7  # a word that fits a larger share of the objects is too common
TEACHABLE = 0.5  # a word should be teachable on this share of the boards
DUPLICATE = 0.75  # two words with this correlation are duplicates
_ARGUABLE = 0.2  # a word should be arguable for at most this share of the objects
_UNJUDGED = 0.1  # nothing is said of a word that is unjudged for a larger share of the objects


def min_fits(objects: int) -> int:
    """Return how many objects a word should fit: 6, or a tenth if less, and at least 1 in 25."""
    return max(min(_ENOUGH_OBJECTS, ceil(objects / 10)), ceil(objects / CELLS))


def max_partly(fits: int, objects: int) -> float:
    """Return for how many objects a word may be arguable, if it clearly fits so many."""
    return max(fits, _ARGUABLE * objects)


def unjudged_words(items: Sequence[Item]) -> set[int]:
    """Find the words that are unjudged for too many objects to tell whether they are flawed."""
    counts = Counter(word for item in items for word in item.unjudged)
    return {word for word, count in counts.items() if is_unjudged(count, len(items))}


def is_unjudged(unjudged: int, objects: int) -> bool:
    """Tell whether nothing can be said of a word that is unjudged for so many objects."""
    return unjudged > _UNJUDGED * objects


def duplicates(items: Sequence[Item], words: Names) -> tuple[Duplicate, ...]:
    """Find the words that correlate, most alike first. Opposites count, as clues can negate."""
    total, found = len(items), []
    fitting = Layout(items, len(words)).clear
    unjudged = unjudged_words(items)
    judged = (entry for entry in enumerate(fitting) if entry[0] not in unjudged)
    for (one, first), (other, second) in combinations(judged, 2):
        a, b, both = first.bit_count(), second.bit_count(), (first & second).bit_count()
        if variance := a * (total - a) * b * (total - b):
            correlation = (total * both - a * b) / sqrt(variance)
            if abs(correlation) >= DUPLICATE:
                differ = (first ^ second).bit_count()
                pair = words[one][0], words[other][0]
                differ = differ if correlation > 0 else total - differ
                found.append(Duplicate(pair, correlation, differ))
    return tuple(sorted(found, key=lambda pair: -abs(pair.correlation)))


def word_flaws(
    items: Sequence[Item], words: Names, pairs: Sequence[Duplicate], teachable: Sequence[float]
) -> Iterator[tuple[Flaw, ...]]:
    """Yield the flaws of each word. `teachable` is empty if no boards were dealt."""
    layout, unjudged = Layout(items, len(words)), unjudged_words(items)
    may_fit = Counter(word for item in items for word in item.unjudged)
    for word, (word_id, _) in enumerate(words):
        fits, partly = layout.clear[word].bit_count(), layout.arguable[word].bit_count()
        has_flaw: dict[Flaw, bool] = {
            "rare": fits + may_fit[word] < min_fits(len(items)),
            "common": fits > max(COMMON * len(items), 1),
            "duplicate": any(word_id in pair.words for pair in pairs),
            "unteachable": bool(teachable) and teachable[word] < TEACHABLE,
            "arguable": partly > max_partly(fits, len(items)),
        }
        is_judged = any(layout.clear) and word not in unjudged
        yield tuple(flaw for flaw, found in has_flaw.items() if found and is_judged)


def word_figures(
    items: Sequence[Item],
    words: Names,
    pairs: Sequence[Duplicate],
    board_clues: BoardClues | None,
    random: Collection[int] = (),
) -> Iterator[WordFigures]:
    """Yield the figures of each word, in the pack's order. The marks of `random` look random."""
    layout, ids = Layout(items, len(words)), [word_id for word_id, _ in words]
    lessons = teachability(board_clues.boards, len(words)) if board_clues else []
    flaws = list(word_flaws(items, words, pairs, [lesson.share for lesson in lessons]))
    share, unjudged = board_clues.share if board_clues else 0.0, unjudged_words(items)
    for word, (word_id, name) in enumerate(words):
        own = layout.clear[word]
        teachable, rival = lessons[word] if lessons else (None, None)
        wider = (w for w, theirs in enumerate(layout.clear) if own and not own & ~theirs)
        yield WordFigures(
            id=word_id,
            name=name,
            fits=own.bit_count(),
            partly=layout.arguable[word].bit_count(),
            unjudged=sum(word in item.unjudged for item in items),
            always_with=tuple(ids[other] for other in wider if other != word),
            teachable=teachable,
            taken_for=None if rival is None else ids[rival],
            worth=share - board_clues.without(word).share if board_clues else None,
            flaws=flaws[word],
            looks_random=word in random,
            sound=not (flaws[word] or word in random or word in unjudged),
        )
