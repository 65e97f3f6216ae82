"""Who plays, by which rules and how well, and what the players show each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from generator.games.contact.model import ALIENS, BLACK, SIDES
from generator.games.contact.seating import Seating
from generator.games.shared.bitsets import mask_of
from generator.games.shared.streams import pick

MAX_EGYPTIANS = 4
CLOCK = 9  # red tokens in the 2-3 player game; a round or a black cell costs one
CARDS_TURNED = {"A": (1, 5), "B": (2, 4)}  # the fewest and the most for one question

Clue = Sequence[tuple[int, bool]]  # symbols, each with whether it is negated


class Reveal(NamedTuple):
    """What everyone sees once the Egyptians show the cells that they marked for a clue."""

    seat: int
    clue: Clue
    hits: int
    misses: int


class Skill(NamedTuple):
    """How well a bot plays."""

    care: float  # the chance of taking the best option, not just a plausible one
    memory: float  # the chance of remembering a turn's misses, and of learning from its hit
    slips: float  # the chance of miscopying a symbol, or of taking it for another
    symbols: int  # in the longest clue

    def choose_word(self, likelihoods: dict[int, float], rng: Random) -> int:
        """Choose the likeliest word with probability `care`, and otherwise any of them."""
        if len(likelihoods) > 1 and rng.random() >= self.care:
            return pick(list(likelihoods), rng)
        return max(likelihoods, key=likelihoods.__getitem__)


SKILLS = {
    "novice": Skill(care=0.4, memory=0.3, slips=0.08, symbols=2),
    "average": Skill(care=0.7, memory=0.6, slips=0.03, symbols=3),
    "expert": Skill(care=0.95, memory=0.95, slips=0.01, symbols=4),
}
DEFAULT_SKILL = "average"


@dataclass(frozen=True)
class Table:
    """The players and their rules. Raises ValueError if the rules have no game for them."""

    aliens: int
    egyptians: int
    side: str
    skill: Skill = SKILLS[DEFAULT_SKILL]
    first_words: bool | None = None  # None leaves it to the rules' advice
    corrections: bool = False
    exact_wish: bool = False  # an alien marks the wish that it describes, and only that one counts

    def __post_init__(self) -> None:
        aliens, egyptians = self.aliens, self.egyptians
        if self.side not in SIDES:
            sides = " and ".join(SIDES)
            raise ValueError(f'there is no side "{self.side}"; a task card has sides {sides}')
        if not 1 <= aliens <= len(ALIENS):
            raise ValueError(f"a game has 1 to {len(ALIENS)} aliens, not {aliens}")
        if not 1 <= egyptians <= MAX_EGYPTIANS:
            raise ValueError(f"a game has 1 to {MAX_EGYPTIANS} humans, not {egyptians}")
        if aliens == 1 and egyptians > 2:
            raise ValueError(
                "a lone alien has nobody to race, and plays against the clock with 1 or 2 humans"
                f" only; seat {egyptians + 1} players as 2 aliens and {egyptians - 1} humans"
            )
        if aliens == 2 and egyptians == 1:
            remedy = "seat them as 1 alien and 2 humans"
            raise ValueError(f"3 players play against the clock; {remedy}")
        if aliens == 1 and self.side != "B":
            game = "the 2-3 player game, which uses side B"
            raise ValueError(f"a lone alien plays {game}, not side {self.side}")

    @cached_property
    def seating(self) -> Seating:
        return Seating(self.aliens, self.egyptians)

    @property
    def cooperative(self) -> bool:
        return self.seating.cooperative

    @property
    def colours(self) -> tuple[str, ...]:
        """The aliens' colours, in the order of play."""
        return self.seating.colours

    @property
    def goal(self) -> int:
        return self.seating.goal(self.side)

    @property
    def has_first_words(self) -> bool:
        return self.egyptians <= 2 if self.first_words is None else self.first_words

    def misses_after(self, remembered: int, reveal: Reveal) -> int:
        """Return the cells that are not worth marking for this alien again.

        With an exact wish a miss may be another wish, so it only holds for the next try.
        """
        if self.exact_wish:
            return 0 if reveal.hits else reveal.misses
        return remembered | reveal.misses

    def wishes(self, face: str) -> list[int]:
        """Return the mask of each alien's cells on a face."""
        return [_cells_of_colour(face, colour) for colour in self.colours]

    def black_cells(self, face: str) -> int:
        """Return the mask of a face's black cells. They count only in the 2-3 player game."""
        return _cells_of_colour(face, BLACK) if self.cooperative else 0


def _cells_of_colour(face: Sequence[str], colour: str) -> int:
    return mask_of(cell for cell, letter in enumerate(face) if letter == colour)
