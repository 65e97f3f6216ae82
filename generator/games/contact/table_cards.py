"""Chooses the object cards of a kit for one table."""

from dataclasses import replace

from generator.games.contact.examples.choosing import RED_CELLS, choose_examples
from generator.games.contact.files.content import Content
from generator.games.contact.files.objects import Thing
from generator.games.contact.picking.subset import best_cards
from generator.games.contact.simulate import object_deck
from generator.games.shared.streams import stream

TABLE_CARDS = 36  # four sheets of poker cards


def with_table_cards(content: Content) -> Content:
    """Keep the cards that play best together, and those of the rules' examples.

    Neither the seed nor the table changes them, so a card from one such kit fits any other.
    """
    if len(content.cards) <= TABLE_CARDS:
        return content
    shown = {thing.id for thing in _in_examples(content) if thing}
    kept = [n for n, card in enumerate(content.cards) if any(thing.id in shown for thing in card)]
    places = best_cards(object_deck(content), TABLE_CARDS, kept, stream(0, "table cards"))
    return replace(content, cards=tuple(content.cards[place] for place in places))


def _in_examples(content: Content) -> list[Thing | None]:
    """The objects that the examples' texts name."""
    examples = choose_examples(content)
    things = [examples.table[cell] for cell in RED_CELLS]
    if examples.round:
        lesson, clue = examples.round
        things += (*lesson.turned, clue.miss)
    return things + ([examples.few.wish, examples.few.miss] if examples.few else [])
