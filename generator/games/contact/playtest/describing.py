"""A pack's cards -> 25 objects that clues can tell apart, whatever players make of `partly`."""

from collections.abc import Sequence
from random import Random

from generator.games.contact.model import CELLS
from generator.games.contact.playtest.sight import EVERY_CELL, Item, Layout, Stock, any_of

LONGEST_DESCRIPTION = 3
_EXCHANGES = 3000

Description = tuple[tuple[int, bool], ...]  # words, each with whether it is negated


def descriptions(items: Sequence[Item], words: int) -> list[Description | None]:
    """For each cell, a shortest clue that is clearly true of it and clearly false of all others."""
    layout = Layout(items, words)
    clear = layout.clear
    absent = [EVERY_CELL ^ c ^ a for c, a in zip(clear, layout.arguable, strict=True)]
    found = []
    for cell in range(CELLS):
        signs = [((w, False), absent[w]) for w in range(words) if clear[w] >> cell & 1]
        signs += [((w, True), clear[w]) for w in range(words) if absent[w] >> cell & 1]
        lengths = range(1, LONGEST_DESCRIPTION + 1)
        clues = (_ruling_out(EVERY_CELL ^ 1 << cell, signs, length) for length in lengths)
        clue = next(filter(None, clues), None)
        found.append(clue and tuple(sorted(clue, key=lambda sign: sign[::-1])))
    return found


def _ruling_out(
    others: int, signs: Sequence[tuple[tuple[int, bool], int]], length: int
) -> Description | None:
    first = others & -others  # some sign must rule this one out, so only those are tried
    for sign, ruled_out in signs:
        if ruled_out & first:
            left = others & ~ruled_out
            if not left:
                return (sign,)
            if length > 1 and (rest := _ruling_out(left, signs, length - 1)):
                return (sign, *rest)
    return None


def distinct_layout(stock: Stock, rng: Random) -> list[Item]:
    """Objects from 25 different cards, in random order, as many as possible describable.

    With all 25 describable, an Egyptian cannot rule any out as too vague to be a wish.
    """
    card_of = {item.number: card for card in stock.cards for item in card}
    items = stock.deal(rng)
    vague = _vague_cells(items, stock.words)
    for _ in range(_EXCHANGES):
        if not vague:
            break
        # What makes an object vague may be its look-alike, so any cell is tried now and then.
        cell = any_of(vague if rng.random() < 0.7 else range(CELLS), rng)
        newcomer = any_of(any_of(stock.cards, rng), rng)
        cell = next((at for at in range(CELLS) if items[at] in card_of[newcomer.number]), cell)
        changed = [*items[:cell], newcomer, *items[cell + 1 :]]
        if changed != items and len(now := _vague_cells(changed, stock.words)) <= len(vague):
            items, vague = changed, now
    rng.shuffle(items)
    return items


def _vague_cells(items: Sequence[Item], words: int) -> list[int]:
    return [cell for cell, clue in enumerate(descriptions(items, words)) if clue is None]
