"""Works out the record of a kit from release 0.1, which wrote none."""

from collections.abc import Sequence
from dataclasses import replace

from generator.games.contact.adding.boards import glyphs_by_id
from generator.games.contact.adding.record import (
    NOTE_BOARDS,
    language_boards,
    note_entries,
    object_entries,
    word_names,
)
from generator.games.contact.files.content import Content
from generator.games.contact.model import Language
from generator.games.contact.pieces import PieceComposer
from generator.games.shared.recognising import letters_of, printed_faces, recognise_cards
from generator.games.tools import Tools
from generator.kit_record import Cards, EarlierKit, KitRecord
from generator.options import BuildOptions
from generator.workers.pool import WorkerPool


def recognise_kit(
    earlier: EarlierKit,
    content: Content,
    languages: Sequence[Language],
    built: BuildOptions,
    before: Tools,
    pool: WorkerPool,
) -> tuple[KitRecord, list[str]]:
    """Return the record, and notes on what could not be found out."""
    cards: dict[str, Cards] = {}
    left_out, notes = tuple(thing.id for thing in content.objects), list[str]()
    if earlier.numbers("objects"):
        pieces = PieceComposer(content, built, _with_solid_rims(before)).pieces(["objects"])
        entries = {n: object_entries(card, before) for n, card in enumerate(content.cards, 1)}
        cards["objects"], notes = recognise_cards(earlier, pieces, entries, before, pool)
        left_out = ()
    words = _printed_words(earlier, content, languages, before, pool)
    if languages:
        blank = dict.fromkeys(words, "")
        cards["languages"] = language_boards(
            [replace(one, glyphs=blank | glyphs_by_id(one, content)) for one in languages], words
        )
    for component in NOTE_BOARDS:
        if numbers := earlier.numbers(component):
            cards[component] = dict.fromkeys(numbers, note_entries(words))
    return replace(earlier.record, cards=cards, left_out=left_out, words=words), notes


def _with_solid_rims(tools: Tools) -> Tools:
    """Draw object cards as release 0.1 did, so that only a changed picture makes a difference."""
    solid = {"framed_hosts": False, "host_ground": tools.composer.templates.values["edge"]}
    return tools._replace(composer=tools.composer.with_values(solid))


def _printed_words(
    earlier: EarlierKit,
    content: Content,
    languages: Sequence[Language],
    before: Tools,
    pool: WorkerPool,
) -> dict[str, str]:
    """The languages tell the words' ids. A word has its name still if a board in the PDF has it."""
    now = word_names(content, before)
    words = {
        word: now.get(word, "")
        for word in (glyphs_by_id(languages[0], content) if languages else now)
    }
    boards = [face for face in earlier.faces if face.component in ("languages", *NOTE_BOARDS)]
    if boards and (
        seen := printed_faces(replace(earlier, faces=(boards[0],)), boards[0].component, pool)
    ):
        text = letters_of(next(iter(seen.values())).text)
        for word in content.vocabulary.words:
            names = (t.look_up(f"words.{word.id}", word.name).text for t in before.translators)
            if word.id in words and not all(_has_letters(text, letters_of(n)) for n in names):
                words[word.id] = ""
    return words


def _has_letters(text: str, letters: str) -> bool:
    """Whether they stand together, in any order: a PDF has some scripts' letters reordered."""
    wanted, size = sorted(letters), len(letters)
    return any(sorted(text[start : start + size]) == wanted for start in range(len(text)))
