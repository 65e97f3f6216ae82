"""The Task cards tab: keeping cards, and painting their cells.

Each stroke of the brush is saved, balanced or not. `check` reports the same flaws as the page.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from generator.findings import Report, Where, XenodeckError
from generator.games.contact.files.content import Content
from generator.games.contact.files.tasks import check_playable
from generator.games.contact.model import CELLS, COLOUR_NAMES, GREEN, TASK_CARDS, Counts, TaskCard
from generator.games.contact.tasks.continuing import replace_tasks, usual_counts
from generator.games.contact.tasks.flaws import deck_flaws, face_flaws
from generator.games.contact.tasks.masks import LETTERS
from generator.games.contact.views import decks, keeping
from generator.games.shared.numbering import free_ids
from generator.web.calls import Call, Saved, unusable
from generator.web.snapshot import Snapshot
from generator.web.tabs import Tab

_DECK = "tasks"


def _wanted_counts(content: Content, cards: Sequence[TaskCard]) -> Mapping[str, Counts]:
    """The counts to which `check` holds each side: the pack's own, or else the most common."""
    usual = usual_counts(cards)
    is_stated = "task_counts" in content.pack.settings
    return {side: content.counts[side] for side in usual} if is_stated else usual


def _data(snapshot: Snapshot) -> dict[str, Any]:
    """Add how many cells of each letter a side should have."""
    wanted = _wanted_counts(snapshot.content, decks.entries_of(_DECK, snapshot))
    amounts = {side: (*counts, CELLS - sum(counts)) for side, counts in wanted.items()}
    by_letter = {side: dict(zip(LETTERS, amounts[side], strict=True)) for side in amounts}
    return decks.deck_data(_DECK, snapshot) | {"wanted": by_letter}


def _new_cards(call: Call, kept: Sequence[TaskCard], spares: Sequence[TaskCard]) -> list[TaskCard]:
    more = free_ids([card.id for card in kept], max(TASK_CARDS - len(kept), 1))
    counts = _wanted_counts(call.snapshot.content, [*kept, *spares])
    ids = [str(card.id) for card in spares] or more
    new = replace_tasks(kept, ids, call.given.integer("seed"), counts)
    if deck_flaws([*kept, *new], counts) and not deck_flaws([*kept, *spares], counts):
        message = "No new cards were found that keep the deck in balance, as so many are kept."
        call.draft.ask(
            "unbalanced", f"{message} With others, you get a warning.", "Make them anyway"
        )
    return new


def _cells(call: Call, name: str) -> str:
    cells = call.given.text(name)
    if len(cells) != CELLS or not set(cells) <= COLOUR_NAMES.keys():
        raise unusable(name)
    return cells


def _side(call: Call, card: TaskCard) -> str:
    if (side := call.given.text("side")) not in card.faces:
        raise XenodeckError(f"{decks.title_of(card)} has no such side.")
    return side


def _paint(call: Call) -> Saved:
    """Paint the cells of a `side` in which `cells` differ from those that were `shown`."""
    card: TaskCard = decks.chosen_entry(_DECK, call)
    side, title = _side(call, card), decks.title_of(card)
    versions = [*zip(_cells(call, "shown"), _cells(call, "cells"), card.faces[side], strict=True)]
    if any(len(set(letters)) == len(letters) for letters in versions):
        message = f"These cells of {title} have just been painted elsewhere."
        call.draft.ask("overwrite cells", message, "Use mine")
    cells = "".join(found if new == shown else new for shown, new, found in versions)
    painted = replace(card, faces={**card.faces, side: cells})
    if len(card.faces) == 1 and painted.colours != (GREEN,):
        raise XenodeckError(
            f"{title} is for a lone alien, so it has green cells and no red or blue."
        )
    if painted != card:
        with decks.open_deck(_DECK, call) as file:
            file.put(painted)
            file.set_kept(card.id, True)
    return Saved(f"Paint {title}")


def _balance(call: Call) -> dict[str, Any]:
    """List the flaws of a card's sides and of the deck, with these `cells` on one `side`."""
    card: TaskCard = decks.chosen_entry(_DECK, call)
    cards = [*decks.entries_of(_DECK, call.snapshot)]
    index = cards.index(card)
    cards[index] = replace(card, faces={**card.faces, _side(call, card): _cells(call, "cells")})
    wanted = _wanted_counts(call.snapshot.content, cards)
    return {
        "id": card.id,
        "sides": {side: _side_flaws(cards, index, side, wanted[side]) for side in card.faces},
        "deck": [flaw.message for flaw in deck_flaws(cards, wanted) if flaw.card is None],
    }


def _side_flaws(
    cards: Sequence[TaskCard], index: int, side: str, wanted: Counts
) -> list[dict[str, str]]:
    check_playable(cards[index], side, Where(""), report := Report())
    flaws = [(found.severity, found.message) for found in report.findings]
    flaws += (("warning", f"it {flaw}") for flaw in face_flaws(cards, index, side, wanted))
    return [{"severity": severity, "message": message} for severity, message in flaws]


TASKS_TAB = Tab(
    "Task cards",
    (_DECK,),
    partial(decks.deck_groups, _DECK),
    icon=_DECK,
    section="Make",
    script="games/contact/page/decks/tasks.js",
    data=_data,
    edits={
        "keep": partial(keeping.keep, _DECK),
        "draw_new": partial(keeping.draw_new, _DECK, "task card", _new_cards),
        "paint": _paint,
    },
    queries={"balance": _balance},
    shows_faults=partial(decks.is_editable, _DECK),
)
