"""All that passes between the referee and the players. A bot is told nothing else."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

Sign = tuple[int, bool]  # a symbol, and whether it has a line above it
Clue = Sequence[Sign]


class Reveal(NamedTuple):
    """What the whole table sees once the marks for an alien's clue are shown."""

    seat: int
    clue: Clue
    hits: int
    misses: int


class AlienTeam(Protocol):
    """They share a screen. Where a word or a wish is returned, only the referee learns it."""

    def name(self, word: int) -> None:
        """An Egyptian names a first word, and is shown its symbol."""

    def answer(self, turned: int) -> int:
        """The word whose symbol they show for these cards."""

    def describe(self, seat: int, delivered: int) -> tuple[int, Clue]:
        """The wished cell, and the clue for it."""

    def watch(self, reveal: Reveal) -> None: ...


class EgyptianPlayer(Protocol):
    @property
    def noted(self) -> Mapping[int, int]:
        """The note board: a word for each symbol."""

    def first_word(self) -> int: ...

    def hear(self, word: int, symbol: int) -> None:
        """A first word, and its symbol."""

    def ask(self, delivered: int) -> tuple[int, int]:
        """The word in mind, which only the statistics learn, and the cards to turn."""

    def learn(self, turned: int, symbol: int, own_question: bool) -> None: ...

    def mark(self, seat: int, clue: Clue, delivered: int) -> int: ...

    def mark_again(self, clue: Clue, ruled_out: int, clock: int) -> int | None:
        """A lone Egyptian's second guess, or None to decline it."""

    def watch(self, reveal: Reveal) -> None: ...

    def erase(self, symbol: int) -> None:
        """The aliens have found this entry wrong."""
