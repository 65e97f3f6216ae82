"""Works out how large a table a kit needs, and which smaller cards would fit a narrow one."""

import math
from dataclasses import dataclass, replace

from generator.games.contact.model import GRID
from generator.games.contact.seating import Seating
from generator.games.contact.sight_lines import SEAT_SPACING, STAND_ANGLE
from generator.geometry.sizes import CARD_SIZES, MM_PER_INCH, Size

NARROW_TABLE = 80  # cm across, as many dining tables are
_BETWEEN_CARDS = 5  # mm


@dataclass(frozen=True)
class TableSpace:
    """The seating, and the sizes in mm of what lies on the table. `screen` is a screen's front."""

    seating: Seating
    card: Size
    screen: Size
    has_wings: bool
    notes: Size
    choices: Size
    language: Size
    stand: Size

    @property
    def length(self) -> int:
        """In cm, along the teams' sides. Neighbours sit far enough apart for their screens."""
        row = (max(self.seating) - 1) * SEAT_SPACING + self.screen.width
        return _whole_cm(max(row, SEAT_SPACING, self._grid))

    @property
    def depth(self) -> int:
        """In cm, from team to team: their screens, the cards, and a revealed choice board."""
        wing = self.screen.width if self.has_wings else 0
        stand = self.stand.width / 2 * math.cos(math.radians(STAND_ANGLE / 2))
        aliens, humans = max(wing, stand + self.language.height), max(wing, self.notes.height)
        return _whole_cm(aliens + self._grid + self.choices.height + humans)

    @property
    def _grid(self) -> float:
        """The side of the square in which every card can lie upright or sideways."""
        return GRID * max(self.card) + (GRID - 1) * _BETWEEN_CARDS

    def in_words(self, with_inches: bool) -> list[str]:
        """The lines for the summary. A table that is tight gets the offer of smaller cards."""

        def written(cm: int) -> str:
            return f"{cm} cm ({cm * 10 / MM_PER_INCH:.0f} in)" if with_inches else f"{cm} cm"

        length, depth = written(self.length), written(self.depth)
        lines = [f"Table: {length} along each team's side, and {depth} across."]
        others = {name: replace(self, card=size) for name, size in CARD_SIZES.items()}
        # The largest cards that fit a narrow table, or else that come nearest to it.
        name = min(others, key=lambda n: (max(others[n].depth, NARROW_TABLE), -max(others[n].card)))
        if self.depth > max(others[name].depth, NARROW_TABLE):
            depth = written(others[name].depth)
            lines.append(f"If that is tight, add --card-size {name}: it needs {depth} across.")
        return lines


def _whole_cm(mm: float) -> int:
    """Round up to the next 5 cm."""
    return 5 * math.ceil(mm / 50)
