"""Hellas, as the pipeline sees it."""

from generator.games.base import Game, layouts
from generator.games.cards.deck import deck_pictures, deck_texts
from generator.games.hellas.files import read_content
from generator.games.hellas.pieces import COMPONENTS, HellasKit

GAME = Game(
    title="Hellas",
    layouts=layouts("hellas"),
    components=COMPONENTS,
    cards=("gods",),
    decks=("rules", "gods"),
    tokens=("tokens", "tiles"),
    read=read_content,
    texts=lambda content: deck_texts(content.deck),
    kit=HellasKit,
    pictured=lambda content: deck_pictures(content.deck),
)
