"""How the players at a table divide into aliens and humans."""

from typing import NamedTuple

from generator.findings import UsageError, counted
from generator.games.contact.model import (
    ALIENS,
    BLACK,
    COOPERATIVE_GOAL,
    GREEN,
    NOBODY,
    OBJECTS_TO_WIN,
    SIDES,
    Counts,
)


class Seating(NamedTuple):
    """How many play on each side of the table."""

    aliens: int
    egyptians: int

    @property
    def players(self) -> int:
        return self.aliens + self.egyptians

    @property
    def cooperative(self) -> bool:
        """Whether this is the 2-3 player game, in which a lone alien plays against the clock."""
        return self.aliens == 1

    @property
    def colours(self) -> tuple[str, ...]:
        """The cell letters of the aliens, in the order of play."""
        return (GREEN,) if self.cooperative else ALIENS[: self.aliens]

    @property
    def sides(self) -> tuple[str, ...]:
        """The sides of a task card that this table can play."""
        return ("B",) if self.cooperative else SIDES

    @property
    def idle_cells(self) -> set[str]:
        """The letters that mean nothing at this table. Black counts only against the clock."""
        return {*ALIENS, BLACK} - {*self.colours, *([BLACK] if self.cooperative else [])}

    def own_counts(self, counts: Counts) -> Counts:
        """The counts without the colours that mean nothing at this table."""
        cells = zip((*ALIENS, BLACK), counts, strict=True)
        return Counts(*(0 if letter in self.idle_cells else count for letter, count in cells))

    def own_cells(self, cells: str) -> str:
        """A side of a task card, with those colours left blank."""
        return cells.translate(str.maketrans(dict.fromkeys(self.idle_cells, NOBODY)))

    def goal(self, side: str) -> int:
        """The number of objects that wins."""
        return COOPERATIVE_GOAL if self.cooperative else OBJECTS_TO_WIN[side]

    def as_values(self) -> dict[str, int]:
        """The seating as templates and the manifest have it."""
        return {"players": self.players, **self._asdict()}

    def in_words(self) -> str:
        """Write it as "1 alien and 2 humans"."""
        return f"{counted(self.aliens, 'alien')} and {counted(self.egyptians, 'human')}"


# Every seating that the rules have a game for. Of those for as many players, the usual is first.
SEATINGS = (
    *(Seating(1, 1), Seating(1, 2), Seating(2, 2), Seating(2, 3), Seating(3, 3), Seating(3, 4)),
    *(Seating(3, 1), Seating(3, 2), Seating(2, 4)),
)
FULL_TABLE = max(SEATINGS)
MIN_PLAYERS, MAX_PLAYERS = min(SEATINGS).players, FULL_TABLE.players


def seat(players: int, aliens: int = 0, egyptians: int = 0) -> Seating:
    """Seat the players. A team's size of 0 is left open. Raises UsageError if there is no game."""
    if aliens and egyptians and aliens + egyptians != players:
        raise UsageError(
            f"--aliens {aliens} and --egyptians {egyptians} make {aliens + egyptians} players, "
            f"not {players}; leave out --egyptians, or change --players"
        )
    possible = [seating for seating in SEATINGS if seating.players == players]
    for seating in possible:
        if aliens in (0, seating.aliens) and egyptians in (0, seating.egyptians):
            return seating
    ways = ", or as ".join(f"{one.in_words()} (--aliens {one.aliens})" for one in possible)
    raise UsageError(f"the rules have no game for this table; seat {players} players as {ways}")
