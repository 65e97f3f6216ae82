"""Reads which words are true of an object, and leaves to the library those that a pack does not.

Without the library, a word that is not marked is false. With it, such a word is as the library
says, or else unjudged. Only an object that the library lacks is judged whole by its `traits`.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from generator.findings import Report, quoted
from generator.games.contact.files.library_links import Linker, asks_for_library
from generator.games.contact.files.words import Vocabulary, Word, read_words
from generator.games.contact.library.entries import LibraryObject
from generator.packs.fields import NO, YES, Record
from generator.packs.nodes import Text, where_of
from generator.packs.table_reader import MATRIX_KEY

PARTLY = ("?", "0.5", "0,5", ".5", "½", "50%", "partly", "0.50", "0,50")
ALL_MARKS = YES + PARTLY + NO


class Marks(NamedTuple):
    """The ids of the words that are clearly true, partly true and unjudged. The rest are false."""

    traits: frozenset[str] = frozenset()
    partly: frozenset[str] = frozenset()
    unjudged: frozenset[str] = frozenset()


@dataclass
class MarkReader:
    """Reads the marks of one pack's objects. `linker` is that of the objects."""

    linker: Linker
    vocabulary: Vocabulary
    report: Report
    _mentioned: set[str] = field(default_factory=set)  # the words that any entry marks
    _known: dict[int, frozenset[str]] = field(default_factory=dict)

    @cached_property
    def unmarked(self) -> Marks:
        """The marks of an object before its first entry is read."""
        return Marks(unjudged=frozenset(self.vocabulary.ids))

    def read(self, entry: Record, before: Marks, library_id: str, choice: str) -> Marks:
        """Apply an entry's lists, and then its single marks, to those that its object had."""
        depth = self.linker.pack.depth_of(entry.where)
        is_open = self.linker.by_depth[depth] or asks_for_library(choice)
        given = self._lists(entry)
        is_whole = not is_open or (not library_id and "traits" in given)
        listed, arguable = given.get("traits", set()), given.get("partly", set())
        traits = listed if is_whole and "traits" in given else listed | before.traits - arguable
        partly = arguable if is_whole and "partly" in given else arguable | before.partly
        partly, judged = partly - traits, listed | arguable
        for word, mark in self._single_marks(entry).items():
            if mark or not (is_open or given or word in self._asking):
                (traits.add if mark in YES else traits.discard)(word)
                (partly.add if mark in PARTLY else partly.discard)(word)
                judged.add(word)
        self._mentioned |= judged
        unjudged = before.unjudged - judged - (self._known_at(depth) if is_whole else set())
        return Marks(frozenset(traits), frozenset(partly), unjudged)

    def open_words(self, marks: Marks, choice: str) -> list[Word]:
        """List the words that are left to the library, once all entries have been read."""
        if asks_for_library(choice):
            return [word for word in self.vocabulary.words if word.id in marks.unjudged]
        return [word for word in self._library_users if word.id in marks.unjudged]

    def completed(self, marks: Marks, words: list[Word], known: LibraryObject | None) -> Marks:
        """Take the open `words` from the library's object, if there is one that can tell."""
        traits, partly, unjudged = set(marks.traits), set(marks.partly), set(self._never_marked)
        for word in words:
            if known and (library_id := self._library_ids[word.id]):
                unjudged.discard(word.id)
                if library_id in known.traits | known.partly:
                    (traits if library_id in known.traits else partly).add(word.id)
            elif not word.judged:
                unjudged.add(word.id)
        return Marks(frozenset(traits), frozenset(partly), frozenset(unjudged))

    @cached_property
    def _word_linker(self) -> Linker:
        return replace(self.linker, section="words")

    @cached_property
    def _library_ids(self) -> dict[str, str]:
        return {word.id: self._word_linker.id_of(word) for word in self.vocabulary.words}

    @cached_property
    def _library_users(self) -> list[Word]:
        words, uses = self.vocabulary.words, self.linker.by_depth[0]
        return [w for w in words if uses or self._word_linker.is_wanted(w.id, w.library_choice)]

    @cached_property
    def _asking(self) -> frozenset[str]:
        """The words that ask for the library themselves. No list or empty cell makes them false."""
        return frozenset(w.id for w in self.vocabulary.words if asks_for_library(w.library_choice))

    @cached_property
    def _never_marked(self) -> list[str]:
        """The pack's new words that no object has a mark for, so that no list has meant them."""
        own = (w for w in self._library_users if not self.linker.pack.depth_of(w.id.where))
        new = (w.id for w in own if not (w.library_id or w.judged or w.id in self._mentioned))
        older = self._known_at(1) if len(self.linker.pack.layers) > 1 else ()
        return [word for word in new if word not in older]

    def _known_at(self, depth: int) -> frozenset[str]:
        """The words that the author of a file at this depth had before them."""
        if depth not in self._known:
            words = frozenset(self.vocabulary.ids) - self._asking
            if depth:
                theirs = read_words(list(self.linker.pack.ancestry())[depth], Report(), True)
                ids = (
                    word.id for word in theirs.words if not asks_for_library(word.library_choice)
                )
                words = frozenset(filter(None, map(self.vocabulary.find, ids)))
            self._known[depth] = words
        return self._known[depth]

    def _lists(self, entry: Record) -> dict[str, set[str]]:
        given: dict[str, set[str]] = {}
        for key in ("traits", "partly"):
            if (names := entry.read(key, self.report)) is not None:
                words = (self.vocabulary.resolve(name, self.report) for name in names)
                given[key] = set(filter(None, words))
        for word in sorted(given.get("traits", set()) & given.get("partly", set())):
            message = f'"{word}" is in "traits" too; keep it in one list'
            self.report.warning(entry["partly"].where, "conflicting-marks", message)
        return given

    def _single_marks(self, entry: Record) -> dict[str, str]:
        marks = {}
        for key, node in (entry.read(MATRIX_KEY, self.report) or {}).items():
            if (word := self.vocabulary.find(key)) is None:
                self.vocabulary.resolve(Text(key, where_of(key, node.where)), self.report)
            mark = node.casefold() if isinstance(node, Text) else "..."
            if mark and mark not in ALL_MARKS:
                false = "-" if self.linker.by_depth[0] else "nothing"
                remedy = f"write x for yes, ? for partly, or {false} for no"
                message = f"unknown mark {quoted(mark)} for {quoted(key)}; {remedy}"
                self.report.error(node.where, "invalid-value", message)
            elif word:
                marks[word] = mark
        return marks
