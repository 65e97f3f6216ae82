"""Any deck of cards, as the pipeline sees it."""

from generator.games.base import Game, layouts
from generator.games.cards.deck import deck_pictures, deck_texts, read_deck
from generator.games.cards.pieces import DeckKit

GAME = Game(
    title="a deck of cards",
    layouts=layouts("cards"),
    components=("rules", "cards"),
    cards=("cards",),
    decks=("rules", "cards"),
    read=read_deck,
    texts=deck_texts,
    kit=DeckKit,
    pictured=deck_pictures,
)
