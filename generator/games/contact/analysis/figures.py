"""What an analysis finds. Field names are the keys of `analyze --json`; shares run from 0 to 1.

Words and objects refer to each other by id. A figure that could not be measured is None.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from generator.games.contact.playtest.summary import Spread

GOAL = 0.95  # of the objects on dealt boards, singled out
ALIENS, EGYPTIANS, SIDE = 3, 3, "A"  # the table that `playtest` seats by default

Flaw = Literal["rare", "common", "duplicate", "unteachable", "arguable"]
AdviceKind = Literal["drop", "mend", "weakest", "separate", "best-words", "best-objects"]


@dataclass(frozen=True)
class WordFigures:
    """`fits` and `partly` count objects, and `always_with` has the words that fit all it fits.

    `teachable` is a share of boards, and `taken_for` the word most often in the way. `worth` is
    the share of objects that would no longer be singled out without this word.
    """

    id: str
    name: str
    fits: int
    partly: int
    always_with: tuple[str, ...]
    teachable: float | None
    taken_for: str | None
    worth: float | None
    flaws: tuple[Flaw, ...]


@dataclass(frozen=True)
class Duplicate:
    """A negative `correlation` means opposites. `differ` counts the objects that break the rule."""

    words: tuple[str, str]
    correlation: float
    differ: int


@dataclass(frozen=True)
class Sign:
    word: str
    negated: bool


@dataclass(frozen=True)
class ObjectFigures:
    """`description` rules out the whole pack but the object's `twins`.

    It is `proven` shortest unless the search was cut short. `singled_out` is a share of the
    boards that it lay on, and `mistaken_for` its most frequent look-alike on the others.
    """

    id: str
    name: str
    traits: tuple[str, ...]
    partly: tuple[str, ...]
    twins: tuple[str, ...]
    description: tuple[Sign, ...]
    proven: bool
    singled_out: float | None
    mistaken_for: str | None


@dataclass(frozen=True)
class BoardFigures:
    """`by_symbols` has the shares that at most 1, 2 and 3 symbols single out.

    `histogram[n]` counts the boards on which n objects are singled out.
    """

    dealt: int
    singled_out: float
    interval: tuple[float, float]
    beyond_argument: float
    by_symbols: tuple[float, ...]
    histogram: tuple[int, ...]


@dataclass(frozen=True)
class PlayFigures:
    games: int
    unfinished: int
    rounds: Spread
    guesses: int
    hit_rate: float


@dataclass(frozen=True)
class Outlook:
    """The pack as it would be after a piece of advice, measured with the same seed."""

    singled_out: float
    hit_rate: float | None


@dataclass(frozen=True)
class Advice:
    """`words` and `objects` are those it is about: to drop, to mend, to separate or to keep."""

    kind: AdviceKind
    title: str
    details: tuple[str, ...]
    words: tuple[str, ...] = ()
    objects: tuple[str, ...] = ()
    after: Outlook | None = None


@dataclass(frozen=True)
class Analysis:
    """`lacks` says what keeps the pack from being analysed in full, and how to supply it."""

    pack: str
    name: str
    seed: int
    cards: int
    lacks: tuple[str, ...]
    boards: BoardFigures | None
    playtest: PlayFigures | None
    words: tuple[WordFigures, ...]
    duplicates: tuple[Duplicate, ...]
    objects: tuple[ObjectFigures, ...]
    twins: tuple[tuple[str, ...], ...]
    advice: tuple[Advice, ...] = ()

    @property
    def has_traits(self) -> bool:
        return any(thing.traits for thing in self.objects)

    @cached_property
    def word_names(self) -> dict[str, str]:
        return {word.id: word.name for word in self.words}

    @cached_property
    def object_names(self) -> dict[str, str]:
        return {thing.id: thing.name for thing in self.objects}
