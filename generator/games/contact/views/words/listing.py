"""What the Words tab shows at once: the words, the piece that lists them, and small pictures."""

from collections.abc import Iterable

from generator.games.contact.analysis.words import duplicates, word_figures
from generator.games.contact.files.objects import Thing
from generator.games.contact.files.words import MIN_WORDS, Word
from generator.games.contact.library.lookup import name_in
from generator.games.contact.library.reading import load_library
from generator.games.contact.model import CELLS, MAX_WORDS
from generator.games.contact.simulate import ids_and_names, object_deck
from generator.web.calls import Call
from generator.web.pictures import thumbnail_of
from generator.web.snapshot import Snapshot
from generator.web.tiles import BOARD_WIDTH, Tile, TileGroup, faces_of

_MAX_EXAMPLES = 24
_MAX_PICTURES = 300
_PIECES = {"notes": "Note board", "languages": "Language card"}


def printed_name(snapshot: Snapshot, section: str, entry: Word | Thing) -> str:
    """The name of a word or an object in the chosen locale."""
    return str(snapshot.tools.translators[0].look_up(f"{section}.{entry.id}", entry.name).text)


def printed_names(snapshot: Snapshot, section: str) -> dict[str, str]:
    """The names of all `words` or `objects` in the chosen locale, by keys like `words.big`."""
    content = snapshot.content
    entries = content.vocabulary.words if section == "words" else content.objects
    return {f"{section}.{entry.id}": printed_name(snapshot, section, entry) for entry in entries}


def words(snapshot: Snapshot) -> dict[str, object]:
    """Describe each word, with the flaws that show without dealing boards."""
    content = snapshot.content
    things, vocabulary = content.objects, content.vocabulary.words
    items = [item for card in object_deck(content).cards for item in card]
    _, names = ids_and_names(content)
    figures = word_figures(items, names, duplicates(items, names), None)
    rows = [
        {"id": word.id, "name": printed_name(snapshot, "words", word), "typed": word.name}
        | {"note": word.note, "fits": own.fits, "partly": own.partly, "unjudged": own.unjudged}
        | {"flaws": own.flaws, "examples": examples(t.id for t in things if word.id in t.traits)}
        for word, own in zip(vocabulary, figures, strict=True)
    ]
    return {
        "words": rows,
        "objects": len(things),
        "cards": len(content.cards),
        "needs": {"cards": CELLS, "words": (MIN_WORDS, MAX_WORDS)},
    }


def examples(ids: Iterable[str]) -> list[str]:
    """Choose some objects from all over the deck, since neighbours tend to be alike."""
    every = list(ids)
    count = min(len(every), _MAX_EXAMPLES)
    return [str(every[number * len(every) // count]) for number in range(count)]


def printed_piece(snapshot: Snapshot) -> list[TileGroup]:
    """The front of the kit's first piece that lists the words."""
    component = next((name for name in _PIECES if name in snapshot.components), None)
    if not (component and (pieces := snapshot.pieces(component))):
        return []
    title = _PIECES[component]
    tile = Tile(component, title, "", faces_of(pieces[0], [title], snapshot), [])
    return [TileGroup(component, title, "", [tile], BOARD_WIDTH)]


def pictures(call: Call) -> dict[str, dict[str, str | None]]:
    """Give the name and a small image of each of these objects, of the pack or the library."""
    snapshot, found = call.snapshot, {}
    own = {thing.id: thing for thing in snapshot.content.objects}
    for key in call.given.texts("objects")[:_MAX_PICTURES]:
        if thing := own.get(key):
            name, art = printed_name(snapshot, "objects", thing), thing.art
        elif entry := load_library().objects.get(key):
            language = snapshot.tools.translators[0].tag
            name, art = name_in(load_library(), "objects", key, language), entry.art
        else:
            continue
        found[key] = {"name": name, "image": art and thumbnail_of(art, snapshot)}
    return found


def has_every_word(snapshot: Snapshot) -> bool:
    """Tell whether a faulty pack's words and objects could be read, so that they can be shown."""
    content = snapshot.content
    return bool(snapshot.pack.complete and content.vocabulary.complete and content.cards)
