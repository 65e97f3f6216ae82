"""First Contact, as the pipeline sees it."""

from generator.games.base import Game, SourceText, layouts
from generator.games.contact.files.content import Content, read_content
from generator.games.contact.model import COMPONENTS, EXTRAS
from generator.games.contact.pieces import ContactKit
from generator.games.contact.variation import varied

_ANY_WORD = "A word of the alien languages; it must differ from all others."
_READING = "Not printed. If your script has no alphabetical order, spell how the word is read."


def _texts(content: Content) -> dict[str, SourceText]:
    things = [thing for card in content.cards for thing in card]
    texts = {}
    for word in content.vocabulary.words:
        fitting = [thing.name for thing in things if word.id in thing.traits][:4]
        note = (_ANY_WORD, word.note, f"True of: {', '.join(fitting)}." if fitting else "")
        texts[f"words.{word.id}"] = SourceText(word.name, " ".join(filter(None, note)))
        texts[f"readings.{word.id}"] = SourceText(word.name, _READING, optional=True)
    for thing in things:
        traits = f"It is: {', '.join(sorted(thing.traits))}." if thing.traits else ""
        note = ("The name on an object card.", thing.note, traits)
        texts[f"objects.{thing.id}"] = SourceText(thing.name, " ".join(filter(None, note)))
    return texts


def _pictured(content: Content) -> list[tuple[str, list[str]]]:
    things = (thing for card in content.cards for thing in card)
    return [(thing.art, [thing.name, *sorted(thing.traits)]) for thing in things if thing.art]


GAME = Game(
    title="First Contact",
    layouts=layouts("contact"),
    components=COMPONENTS,
    extras=EXTRAS,
    cards=("objects", "tasks"),
    decks=("rules", "objects", "tasks", "languages"),
    tokens=("tokens",),
    read=read_content,
    texts=_texts,
    kit=ContactKit,
    pictured=_pictured,
    vary=varied,
)
