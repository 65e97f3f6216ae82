"""Chooses the object cards of a kit for one table."""

from dataclasses import replace
from functools import lru_cache

from generator.games.contact.examples.choosing import RED_CELLS, choose_examples
from generator.games.contact.files.content import Content
from generator.games.contact.files.objects import Thing
from generator.games.contact.picking.subset import best_cards
from generator.games.contact.playtest.layout import ObjectDeck
from generator.games.contact.seating import Seating
from generator.games.contact.simulate import object_deck
from generator.games.shared.numbering import in_groups
from generator.games.shared.streams import stream

TABLE_CARDS = 36  # four sheets of poker cards
CARDS_FOR_TWO = 27  # three sheets, which only give varied games with an object on each side


def with_table_cards(content: Content, table: Seating) -> Content:
    """Keep the cards that play best together, and those of the rules' examples.

    The seed does not change them. A large deck with plain backs gets objects on both sides.
    """
    objects = content.objects
    has_enough = len(objects) >= 2 * CARDS_FOR_TWO
    if has_enough and len(objects) == len(content.cards):
        content = replace(content, cards=tuple(in_groups(objects, 2)))
    count = CARDS_FOR_TWO if table.players == 2 and has_enough else TABLE_CARDS
    if len(content.cards) <= count:
        return content
    shown = {thing.id for thing in _in_examples(content) if thing}
    kept = [n for n, card in enumerate(content.cards) if any(thing.id in shown for thing in card)]
    places = _best_places(object_deck(content), count, tuple(kept))
    return replace(content, cards=tuple(content.cards[place] for place in places))


@lru_cache(maxsize=4)  # a build asks twice: for the bots, and to print
def _best_places(deck: ObjectDeck, count: int, kept: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(best_cards(deck, count, kept, stream(0, "table cards")))


def _in_examples(content: Content) -> list[Thing | None]:
    """The objects that the examples' texts name."""
    examples = choose_examples(content)
    things = [examples.table[cell] for cell in RED_CELLS]
    if examples.round:
        lesson, clue = examples.round
        things += (*lesson.turned, clue.miss)
    return things + ([examples.few.wish, examples.few.miss] if examples.few else [])
