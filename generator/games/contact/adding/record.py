"""Records what is on the object cards and the boards of a kit."""

from collections.abc import Collection, Mapping, Sequence

from generator.games.contact.files.content import Content
from generator.games.contact.files.objects import Thing
from generator.games.contact.model import Language
from generator.games.contact.options import own_options
from generator.games.contact.seating import seat
from generator.games.shared.numbering import in_groups
from generator.games.tools import Tools
from generator.kit_record import Cards, Entry, KitRecord, checksum_of, piece_id
from generator.options import BuildOptions

NOTE_BOARDS = ("notes", "note-pad")


def first_record(
    content: Content, printed: Collection[str], options: BuildOptions, tools: Tools
) -> KitRecord:
    """Record a build. Its task cards and symbols are in the YAML files beside the manifest."""
    asked, words = own_options(options), word_names(content, tools)
    numbered = enumerate(content.cards, 1)
    objects = {n: card for n, card in numbered if piece_id("objects", n) in printed}
    cards = {"objects": {n: object_entries(card, tools) for n, card in objects.items()}}
    if any(piece.startswith("languages-") for piece in printed):
        cards["languages"] = language_boards(content.languages or (), words)
    for component in NOTE_BOARDS:
        numbers = (n for n in range(1, len(printed) + 1) if piece_id(component, n) in printed)
        cards[component] = {number: note_entries(words) for number in numbers}
    shown = {thing.id for card in objects.values() for thing in card}
    every = (thing for card in content.all_cards or content.cards for thing in card)
    kept = ("board_size", "word_pictures", "exact_wish", "players")
    own = {name: getattr(asked, name) for name in kept}
    if asked.table and asked.table != seat(asked.players):
        own["aliens"] = asked.table.aliens
    return KitRecord(
        options=own,
        cards={component: some for component, some in cards.items() if some},
        left_out=tuple(thing.id for thing in every if thing.id not in shown),
        words=words,
    )


def word_names(content: Content, tools: Tools) -> dict[str, str]:
    """Each word as it is printed, by its id."""
    return {
        word.id: tools.wording(f"words.{word.id}", word.name) for word in content.vocabulary.words
    }


def object_entries(card: Sequence[Thing], tools: Tools) -> tuple[Entry, ...]:
    """What is on each side of an object card. Traits are not printed, so they do not count."""
    entries = []
    for thing in card:
        name = tools.wording(f"objects.{thing.id}", thing.name)
        picture = tools.gallery.checksum(thing.art) if thing.art else ""
        entries.append(Entry(thing.id, name, checksum_of(name, picture)))
    return tuple(entries)


def language_entries(board: Sequence[Language], words: Mapping[str, str]) -> tuple[Entry, ...]:
    """What is on each side of a language board. The order of the words does not count."""
    return tuple(
        Entry(one.id, one.name, checksum_of(sorted((words[w], one.glyphs[w]) for w in words)))
        for one in board
    )


def language_boards(languages: Sequence[Language], words: Mapping[str, str]) -> Cards:
    """The boards of a first build, which has two languages on each."""
    pairs = in_groups(languages, 2)
    return {number: language_entries(pair, words) for number, pair in enumerate(pairs, 1)}


def note_entries(words: Mapping[str, str]) -> tuple[Entry, ...]:
    """What is on a note board."""
    return (Entry("", "", checksum_of(sorted(words.values()))),)
