"""Chooses the size of the boards and screens, and warns of sizes that a screen cannot hide."""

from collections.abc import Sequence
from unicodedata import east_asian_width

from generator.findings import Report, Where
from generator.games.contact.model import CELLS
from generator.games.contact.sight_lines import Screen, Stand, exposed_alien_secrets
from generator.geometry.sizes import Size
from generator.scene import Face

WINGS = ("left", "right")
_LONGEST_WORD = 14  # letters that are still legible in a cell of the usual note board
_SECRETS = {
    "card": ("--task-size", "the standing task card"),
    "board": ("--board-size", "a language board"),
}


def needs_large_boards(words: Sequence[str]) -> bool:
    """Whether the words are too many or too long for the usual boards. Han letters count twice."""
    widths = (len(word) + sum(east_asian_width(c) in "WF" for c in word) for word in words)
    return len(words) > CELLS or any(width > _LONGEST_WORD for width in widths)


def warn_if_exposed(
    front: Face, wing: Face, stand: Face, card: Size, board: Size, report: Report
) -> None:
    """Warn if a player across the table would see some of the task card or the language board."""
    if not (front.die.slits and wing.die.slits and stand.die.slits):
        return  # a pack's own layouts, which do not say how they stand
    tail, slit = front.die.slits[0].bounds().x, stand.die.slits[0].bounds()
    screen = Screen(abs(front.width - 2 * tail), wing.width - tail, min(front.height, wing.height))
    holder = Stand(stand.width / 2, abs(stand.width / 2 - slit.x), stand.height - slit.height)
    for name in exposed_alien_secrets(screen, holder, card.width, board):
        flag, what = _SECRETS[name]
        message = (
            f"a tall player across the table could see part of {what} of "
            f"{card if name == 'card' else board} behind the aliens' screen; "
            f"give a smaller {flag}, or use a higher screen, such as a ring binder"
        )
        report.warning(Where(flag), "not-hidden", message)
