"""Finds a pack's words and objects in the library, and what else the library could give it."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from generator.findings import Report
from generator.games.contact.advice.draft import Draft, Marks
from generator.games.contact.files.content import Content
from generator.games.contact.files.library_links import Linker
from generator.games.contact.files.objects import Thing, read_cards
from generator.games.contact.library import lookup
from generator.games.contact.library.entries import EGYPT, Library, LibraryObject, LibraryWord
from generator.games.contact.library.reading import load_library
from generator.games.contact.playtest.layout import Item

_KNOWN = 2 / 3  # the library must know this share of the objects to add a word, and the reverse
_OWN_TOPIC = 0.15  # a topic is the deck's own if it accounts for this share of the objects
_NEAR_TOPICS = 2
_MIXED = 0.4  # if its topics leave this share over, any topic suits it


@dataclass(frozen=True)
class Supply:
    """A pack as a draft, and the library's words and objects that it lacks, by their ids there."""

    content: Content
    draft: Draft
    library_words: Mapping[str, str]  # the library's id for each word of the pack that it knows
    library_items: list[Item]  # the pack's objects and words, with the library's marks
    words: Mapping[str, LibraryWord]
    objects: Mapping[str, LibraryObject]
    shelves: tuple[
        list[str], list[str]
    ]  # those objects: of the deck's own topics, and of near ones
    language: str  # in which the library's entries are named

    def is_inherited(self, key: str) -> bool:
        """Tell whether one of the pack's objects comes from a parent."""
        return key in self._inherited

    @cached_property
    def _inherited(self) -> set[str]:
        return {t.id for t in self.content.objects if self.content.pack.depth_of(t.id.where)}

    def name_of(self, section: lookup.Section, key: str) -> str:
        """Return the name of one of the library's entries."""
        return lookup.name_in(load_library(), section, key, self.language)


def supply_for(content: Content, every_word: bool = False) -> Supply:
    """Look up a pack's entries by their names and ids, whether or not it uses the library.

    With `every_word`, the library's words are offered even if it knows few of the objects.
    """
    library, things = load_library(), content.objects
    word_linker, object_linker = (Linker(content.pack, s, Report()) for s in ("words", "objects"))
    words = {str(w.id): key for w in content.vocabulary.words if (key := word_linker.id_of(w))}
    known = {t.id: library.objects[key] for t in things if (key := object_linker.id_of(t))}
    own_words = tuple(map(str, content.vocabulary.ids))
    spare_words = _spare_words(content, words.values(), library)
    spare_objects = _spare_objects(content, known.values(), library)
    if len(known) < _KNOWN * len(things) and not every_word:
        spare_words = {}
    if len(words) < _KNOWN * len(own_words):
        spare_objects = {}
    ids = words | {key: key for key in spare_words}
    marks = {key: _library_marks(entry, ids, own_words) for key, entry in spare_objects.items()}
    marks |= {str(t.id): _own_marks(t, known.get(t.id), frozenset(spare_words)) for t in things}
    card_size = len(content.cards[0]) if content.cards else 1
    draft = Draft(own_words, tuple(str(thing.id) for thing in things), card_size, marks)
    theirs = {str(t.id): _library_marks(known.get(t.id), words, own_words) for t in things}
    theirs = {key: one._replace(unjudged=one.unknown) for key, one in theirs.items()}
    items, shelves = replace(draft, marks=theirs).items, _by_topic(spare_objects, known.values())
    language = content.pack.language
    return Supply(content, draft, words, items, spare_words, spare_objects, shelves, language)


def _own_marks(thing: Thing, known: LibraryObject | None, spare: frozenset[str]) -> Marks:
    """Keep the pack's marks, and take those for the spare words from the library."""
    if not known:
        return Marks(thing.traits, thing.partly, thing.unjudged, unknown=spare)
    traits, partly = thing.traits | known.traits & spare, thing.partly | known.partly & spare
    return Marks(traits, partly, thing.unjudged)


def _library_marks(
    entry: LibraryObject | None, library_ids: Mapping[str, str], words: Collection[str]
) -> Marks:
    """Give the library's marks under the pack's ids. It knows nothing of the other `words`."""
    if not entry:
        return Marks(frozenset(), frozenset(), unknown=frozenset(words))
    traits = frozenset(word for word, key in library_ids.items() if key in entry.traits)
    partly = frozenset(word for word, key in library_ids.items() if key in entry.partly)
    return Marks(traits, partly, unknown=frozenset(words).difference(library_ids))


def _spare_words(
    content: Content, used: Collection[str], library: Library
) -> dict[str, LibraryWord]:
    """Leave out the words that the pack has or has dropped, and those with their ids or names."""
    vocabulary, language = content.vocabulary, content.pack.language
    taken = {*used, *vocabulary.dropped, *(word.casefold() for word in vocabulary.ids)}
    names = {word.name.casefold() for word in vocabulary.words}
    return {
        key: word
        for key, word in library.words.items()
        if key not in taken
        and lookup.name_in(library, "words", key, language).casefold() not in names
    }


def _spare_objects(
    content: Content, used: Collection[LibraryObject], library: Library
) -> dict[str, LibraryObject]:
    """Leave out the objects that the pack has or has dropped, and those with the same pictures."""
    things = content.objects
    if "objects" in content.pack.layers[0].merges and len(content.pack.layers) > 1:
        parent = list(content.pack.ancestry())[1]
        things += (card[0] for card in read_cards(parent, content.vocabulary, False, Report()))
    taken = {entry.id for entry in used} | {thing.id.casefold() for thing in things}
    pictures = {thing.art for thing in things}
    objects = library.objects.items()
    return {key: entry for key, entry in objects if key not in taken and entry.art not in pictures}


def _by_topic(
    spare: Mapping[str, LibraryObject], deck: Collection[LibraryObject]
) -> tuple[list[str], list[str]]:
    """List the spare objects of the deck's own topics, and those of the topics nearest to it."""
    own, left = set[str](), list(deck)
    while counts := Counter(topic for entry in left for topic in entry.topics):
        ((topic, count),) = counts.most_common(1)
        if count < _OWN_TOPIC * len(deck):
            break
        own.add(topic)
        left = [entry for entry in left if topic not in entry.topics]
    if len(left) >= _MIXED * len(deck):
        own |= {topic for entry in spare.values() for topic in entry.topics} - {EGYPT}
    shared = Counter(topic for entry in deck for topic in entry.topics)
    near = [topic for topic, _ in shared.most_common() if topic not in {*own, EGYPT}][:_NEAR_TOPICS]
    first = [key for key, entry in spare.items() if own.intersection(entry.topics)]
    rest = (entry for entry in spare.values() if own.isdisjoint(entry.topics))
    return first, [str(entry.id) for entry in rest if {*near}.intersection(entry.topics)]
