"""Declare and read the vocabulary: words.yaml, or a table."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.findings import Report, Where, counted, quoted, unknown
from generator.games.contact.files.library_links import (
    LIBRARY_FIELD,
    Linker,
    asks_for_library,
    uses_library,
)
from generator.games.contact.library.reading import load_library
from generator.games.contact.model import MAX_WORDS
from generator.games.shared.picture_columns import PICTURE_HEADINGS, found_picture, holds_pictures
from generator.limits import MAX_KEY_LENGTH
from generator.packs.fields import SWITCH, TEXT, Field, FieldType, ListFile, Record
from generator.packs.lists import read_list
from generator.packs.nodes import Node, Text, as_text
from generator.packs.pack import Pack
from generator.packs.table_reader import Columns
from generator.packs.tables.columns import Cell
from generator.packs.yaml_writer import in_quotes

MIN_WORDS = 9
MAX_CANDIDATES = 200
_ONE_WORD = r"[^\s,;\[\]]*"


def _read_id(node: Node, what: str, report: Report) -> Text:
    word_id = as_text(node, what)
    subject = f"the id {quoted(word_id)}"
    if not re.fullmatch(_ONE_WORD, word_id):
        report.error(node.where, "invalid-value", f"{subject} must be one word; use hyphens")
    if len(in_quotes(word_id)) > MAX_KEY_LENGTH:
        report.error(node.where, "limit-exceeded", f"{subject} is far too long; shorten it")
    return word_id


_ID_SCHEMA = {"type": ["string", "number", "boolean"], "pattern": f"^{_ONE_WORD}$"}
_ID = FieldType("One word", _read_id, lambda ids: [_ID_SCHEMA])
_FIELDS = (
    Field("id", _ID, "What other files call the word. Default: made from the name."),
    Field("name", TEXT, "What is printed."),
    Field("art", TEXT, "For `--word-pictures`: an emoji or a file. Default: the library's."),
    Field("note", TEXT, "What is meant, for translators."),
    LIBRARY_FIELD,
    Field("judged", SWITCH, "Makes it false of every object for which it is still unjudged."),
    Field("spare", SWITCH, "Leaves it off the boards, while objects keep their marks for it."),
)
_ABOUT = "The vocabulary, in the order of the boards."
WORDS_FILE = ListFile("words", "word", _ABOUT, _FIELDS, named_by="name", required=True)
_SYNONYMS = {
    "name": (r"words?( name)?|names|terms?|title|label|vocabulary|wort|mot|palabra|parola",),
    "art": PICTURE_HEADINGS,
    "note": (r"notes?|comments?|description|meaning|definition",),
}


@dataclass(frozen=True)
class Word:
    """A word of the alien languages. `library_id` names the library's word that it stands for."""

    id: Text
    name: Text
    note: str = ""
    library_id: str = ""
    library_choice: str = ""  # its own `library` key
    judged: bool = False
    spare: bool = False
    art: Text | None = None


@dataclass(frozen=True)
class Vocabulary:
    """A pack's words, and the ids of those that it has `dropped` or made spare.

    An unknown word is not reported if words.yaml itself has errors (`complete` is then False), or
    if it is used in an older file: one of a parent pack, whose words this pack has changed.
    Nor is one of `spare`, which objects may have marks for: the pack's, and the library's words.
    """

    words: tuple[Word, ...]
    complete: bool
    is_older_file: Callable[[Where], bool] = lambda where: False
    dropped: tuple[str, ...] = ()
    spare: frozenset[str] = frozenset()
    spare_words: tuple[Word, ...] = ()  # those of the pack

    @property
    def ids(self) -> list[str]:
        return [word.id for word in self.words]

    @cached_property
    def _by_folded_id(self) -> dict[str, str]:
        in_library = {word.library_id: word.id for word in self.words[::-1] if word.library_id}
        return in_library | {word.id.casefold(): word.id for word in self.words}

    def find(self, name: str) -> str | None:
        """Find a word's id, given in any letter case or as the library has it."""
        return self._by_folded_id.get(name.casefold())

    def resolve(self, name: Text, report: Report) -> str | None:
        """Find the word's id, given in any letter case, or report it as unknown."""
        found = self.find(name)
        if found is None and (message := self.objection(name)):
            report.error(name.where, "unknown-word", message)
        return found

    def objection(self, name: Text) -> str:
        """Say what is wrong with a word that is not found, or "" if it may be passed over."""
        if name.casefold() in self.spare or not self.complete or self.is_older_file(name.where):
            return ""
        gone = f"the pack drops the word {quoted(name)}; take it out here too"
        return gone if name.casefold() in self.dropped else unknown("word", name, self.ids)


def read_words(pack: Pack, report: Report, candidates: bool = False) -> Vocabulary:
    """Read the words. A list of `candidates` to choose from may be longer than the boards."""

    linker = Linker(pack, "words", report)

    def make(word_id: Text, entry: Record, old: Word | None) -> Word:
        base, (name, library_id, choice) = (
            old or Word(word_id, word_id),
            linker.link(word_id, entry, old),
        )
        note = entry.read("note", report) or base.note
        if library_id and not note:
            note = linker.library.words[library_id].meaning
        judged = entry.read("judged", report) if "judged" in entry else base.judged
        spare = entry.read("spare", report) if "spare" in entry else base.spare
        art = _art_of(entry, pack, report) or base.art
        return Word(base.id, name, note, library_id, choice, bool(judged), bool(spare), art)

    names = [field.name for field in WORDS_FILE.all_fields]
    columns = Columns(
        names,
        bare="name",
        synonyms=_SYNONYMS,
        fits=lambda heading, name, values: name != "art" or holds_pictures(values, pack),
    )
    found = read_list(pack, WORDS_FILE, make, report, columns, linker.identify)
    if found is None:
        return Vocabulary((), complete=False)
    words, where = [word for word in found.values if not word.spare], found.where
    _check_names(words, report)
    most, size = MAX_CANDIDATES if candidates else MAX_WORDS, counted(len(words), "word")
    if len(words) > most:
        remedy = "remove some" if candidates else '"xenodeck analyze" finds the best of them'
        message = f"the pack has {size}, and there is room for {most}; {remedy}"
        report.error(where, "limit-exceeded", message)
    elif not words and found.complete:
        report.error(where, "empty-list", 'the pack has no words; add lines like "- big"')
    elif len(words) < MIN_WORDS and found.complete:
        message = f"{size} cannot tell objects apart; use {MIN_WORDS} or more"
        report.warning(where, "too-few-words", message)
    vocabulary = vocabulary_of(pack, found.values, where)
    complete = found.complete and 0 < len(words) <= most
    dropped = (*found.dropped, *(word.id.casefold() for word in vocabulary.spare_words))
    return replace(vocabulary, words=tuple(words[:most]), complete=complete, dropped=dropped)


def vocabulary_of(pack: Pack, words: Sequence[Word], where: Where) -> Vocabulary:
    """Make the vocabulary of a pack whose file at `where` lists these words."""

    def is_older_file(other: Where) -> bool:
        return pack.depth_of(other) > pack.depth_of(where)

    used, spare = (tuple(w for w in words if w.spare == is_spare) for is_spare in (False, True))
    ids = {word.id.casefold() for word in spare}
    if uses_library(pack) or any(asks_for_library(word.library_choice) for word in used):
        ids |= set(load_library().words)
    return Vocabulary(used, True, is_older_file, spare=frozenset(ids), spare_words=spare)


def _art_of(entry: Record, pack: Pack, report: Report) -> Text | None:
    """Read a word's picture. A table's "Art" may be something else, as it is in German."""
    art = entry.read("art", report)
    if isinstance(art, Cell) and art and not holds_pictures([art], pack):
        message = "a word's art that is no emoji or picture file is not read; give one of those"
        report.warning_once(art.where, "missing-picture", message)
        return None
    return found_picture(art, "art", pack, report)


def _check_names(words: list[Word], report: Report) -> None:
    names: dict[str, Text] = {}
    for name in (word.name for word in words):
        if (first := names.setdefault(name.casefold(), name)) is not name:
            message = f"the word at {first.where} is also printed as {quoted(name)}; rename one"
            report.error(name.where, "duplicate-name", message)
