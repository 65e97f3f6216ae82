"""The plain values that First Contact's generators make and its files hold."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

GRID = 5
CELLS = GRID * GRID
RED, BLUE, GREEN, BLACK, NOBODY = "R", "B", "G", "X", "."
ALIENS = (RED, BLUE, GREEN)
COLOUR_NAMES = {RED: "red", BLUE: "blue", GREEN: "green", BLACK: "black", NOBODY: "blank"}
SIDES = ("A", "B")
OBJECTS_TO_WIN = {"A": 3, "B": 5}
COOPERATIVE_GOAL = 8  # objects to deliver in the 2-3 player game
DEFAULT_TABLE = (3, 3, "A")  # the aliens, Egyptians and side of an analysis's games
MIN_BLACK = 2  # black cells that the 2-3 player game should have
TASK_CARDS = 12
LANGUAGES = 24
MAX_WORDS = 49
# In the order of the kit, which lets the small pieces share a sheet.
COMPONENTS = (
    *("rules", "objects", "tasks", "languages", "notes"),
    *("choices", "screens", "writing", "wish-board", "stand", "tokens"),
)
EXTRAS = ("box", "note-pad", "choice-pad")  # made only when they are asked for

MapJobs = Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]  # `map`, or a pool's


class Counts(NamedTuple):
    """How many cells of each colour one side of a task card has."""

    red: int
    blue: int
    green: int
    black: int = 0

    @property
    def serves_few_players(self) -> bool:
        """Whether a side B with these counts also suits the 2-3 player game."""
        return self.green >= COOPERATIVE_GOAL and self.black >= MIN_BLACK

    @property
    def colours(self) -> tuple[str, ...]:
        """The aliens that have any cells."""
        return tuple(alien for alien, cells in zip(ALIENS, self, strict=False) if cells)

    def in_words(self) -> str:
        """Write the counts as "4 red, 6 blue, 7 green", without the colours that have no cells."""
        return ", ".join(f"{n} {key}" for key, n in self._asdict().items() if n) or "only blanks"


DEFAULT_COUNTS: Mapping[str, Counts] = {"A": Counts(4, 6, 7), "B": Counts(6, 7, 8, 3)}


def shares_in_words(shares: Sequence[float], gap: float, games: int) -> str:
    """Say how often each alien won, and how far the best and the worst lie apart."""
    pairs = zip(ALIENS, shares, strict=False)
    wins = ", ".join(f"{COLOUR_NAMES[alien]} {share:.1%}" for alien, share in pairs)
    return f"Wins in {games:,} fresh simulated games: {wins}; {gap:.1f} points apart."


@dataclass(frozen=True)
class TaskCard:
    """A task card. `faces` maps the sides "A" and "B" to 25 cell letters, row by row.

    One that is made for a lone alien has only side B, and is printed back to back with another.
    """

    id: str
    faces: Mapping[str, str]

    @property
    def colours(self) -> tuple[str, ...]:
        """The aliens that have any cells."""
        return tuple(alien for alien in ALIENS if alien in "".join(self.faces.values()))


@dataclass(frozen=True)
class Language:
    """An alien language: a symbol for each word."""

    id: str
    name: str
    style: str
    glyphs: Mapping[str, str]  # by word id: SVG path data in a 100 x 100 box, a subpath a stroke
