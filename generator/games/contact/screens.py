"""Chooses the size of the boards and screens, and warns of sizes that a screen cannot hide."""

from collections.abc import Sequence
from unicodedata import east_asian_width

from generator.findings import Report, Where, quoted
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


def reason_for_large_boards(words: Sequence[str]) -> str | None:
    """Say why the words do not fit the usual boards, if they do not. Han letters count twice."""
    if len(words) > CELLS:
        return f"the pack has {len(words)} words, and the usual boards hold {CELLS}"
    for word in words:
        if len(word) + sum(east_asian_width(c) in "WF" for c in word) > _LONGEST_WORD:
            return f"{quoted(word)} is too long for the usual boards"
    return None


def warn_if_exposed(
    front: Face,
    wing: Face,
    stand: Face,
    card: Size,
    board: Size,
    given: Sequence[str],
    report: Report,
) -> None:
    """Warn if a player across the table would see some of the task card or the language board.

    `given` has the flags with which the user has set their sizes.
    """
    if not (front.die.slits and wing.die.slits and stand.die.slits):
        return  # a pack's own layouts, which do not say how they stand
    tail, slit = front.die.slits[0].bounds().x, stand.die.slits[0].bounds()
    screen = Screen(abs(front.width - 2 * tail), wing.width - tail, min(front.height, wing.height))
    holder = Stand(stand.width / 2, abs(stand.width / 2 - slit.x), stand.height - slit.height)
    for name in exposed_alien_secrets(screen, holder, card.width, board):
        flag, what = _SECRETS[name]
        flag = flag if flag in given else given[0]  # a larger stand also moves the board back
        message = (
            f"a tall player across the table could see part of {what} of "
            f"{card if name == 'card' else board} behind the aliens' screen; "
            f"give a smaller {flag}, or use a higher screen, such as a ring binder"
        )
        report.warning(Where(flag), "not-hidden", message)
