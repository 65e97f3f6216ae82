"""Objects and their traits -> each word's figures and flaws."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import ceil, sqrt

from generator.games.contact.analysis.boards import Singling
from generator.games.contact.analysis.figures import Duplicate, Flaw, WordFigures
from generator.games.contact.analysis.teaching import teach
from generator.games.contact.model import CELLS
from generator.games.contact.playtest.sight import Item, Layout
from generator.games.contact.playtest.summary import Names

ENOUGH_OBJECTS = 6
COMMON = 0.7  # of the objects
ALIKE = 0.75  # correlation
TEACHABLE = 0.5  # of the boards
_ARGUABLE = 0.2  # of the objects


def fewest_fits(objects: int) -> int:
    """Six; but a tenth of a small pack will do, and a large one needs one card a board."""
    return max(min(ENOUGH_OBJECTS, ceil(objects / 10)), ceil(objects / CELLS))


def duplicates(items: Sequence[Item], words: Names) -> tuple[Duplicate, ...]:
    """The most alike first. Opposites count, since "not" makes either from the other."""
    total, found = len(items), []
    fitting = Layout(items, len(words)).clear
    for (one, first), (other, second) in combinations(enumerate(fitting), 2):
        a, b, both = first.bit_count(), second.bit_count(), (first & second).bit_count()
        if variance := a * (total - a) * b * (total - b):
            correlation = (total * both - a * b) / sqrt(variance)
            if abs(correlation) >= ALIKE:
                differ = (first ^ second).bit_count()
                pair = words[one][0], words[other][0]
                differ = differ if correlation > 0 else total - differ
                found.append(Duplicate(pair, correlation, differ))
    return tuple(sorted(found, key=lambda pair: -abs(pair.correlation)))


def word_figures(
    items: Sequence[Item], words: Names, pairs: Sequence[Duplicate], singling: Singling | None
) -> Iterator[WordFigures]:
    layout, ids = Layout(items, len(words)), [word_id for word_id, _ in words]
    lessons = teach(singling.boards, len(words)) if singling else None
    share = singling.share if singling else 0.0
    for word, (word_id, name) in enumerate(words):
        own = layout.clear[word]
        fits, partly = own.bit_count(), layout.arguable[word].bit_count()
        teachable, rival = lessons[word] if lessons else (None, None)
        tests: dict[Flaw, bool] = {
            "rare": fits < fewest_fits(len(items)),
            "common": fits > max(COMMON * len(items), 1),
            "duplicate": any(word_id in pair.words for pair in pairs),
            "unteachable": teachable is not None and teachable < TEACHABLE,
            "arguable": partly > max(fits, _ARGUABLE * len(items)),
        }
        wider = (w for w, theirs in enumerate(layout.clear) if own and not own & ~theirs)
        yield WordFigures(
            id=word_id,
            name=name,
            fits=fits,
            partly=partly,
            always_with=tuple(ids[other] for other in wider if other != word),
            teachable=teachable,
            taken_for=None if rival is None else ids[rival],
            worth=share - singling.without(word).share if singling else None,
            flaws=tuple(flaw for flaw, found in tests.items() if found and any(layout.clear)),
        )
