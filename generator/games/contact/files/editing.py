"""Sets the marks of objects, and keeps them true when words and objects are edited.

    with ObjectEditor(draft, pack) as objects:
        objects.set_mark("cat", "alive", "yes")

`marks.py` has the rules by which marks are read.
"""

import re
import weakref
from collections import Counter
from functools import partial
from typing import Literal

from generator.findings import XenodeckError, quoted
from generator.games.contact.files.content import read_content
from generator.games.contact.files.library_links import OWN, asks_for_library, uses_library
from generator.games.contact.files.marks import PARTLY
from generator.games.contact.files.objects import FALSE, OBJECTS_FILE, Thing
from generator.games.contact.files.words import WORDS_FILE, Vocabulary
from generator.packs.editing.draft import Draft
from generator.packs.editing.entries import Value
from generator.packs.editing.list_editor import ListEditor
from generator.packs.editing.planned import Reading
from generator.packs.editing.rules import ListRules
from generator.packs.fields import NO, YES
from generator.packs.listing import Listing
from generator.packs.pack import Pack
from generator.packs.table_reader import MATRIX_KEY

Mark = Literal["yes", "partly", "no", "unjudged"]
_LISTS: dict[Mark, str] = {"yes": "traits", "partly": "partly"}
_SPELLINGS: dict[Mark, tuple[str, ...]] = {"yes": YES, "partly": PARTLY, "no": NO}
_MARK_FIELDS = frozenset({"traits", "partly", MATRIX_KEY, "library"})


def mark_of(thing: Thing, word_id: str) -> Mark:
    """How an object is marked for a word."""
    if word_id in thing.traits or word_id in thing.partly:
        return "yes" if word_id in thing.traits else "partly"
    return "unjudged" if word_id in thing.unjudged else "no"


class ObjectEditor(ListEditor):
    """The editor of a pack's objects, which can also set their marks."""

    def __init__(self, draft: Draft, pack: Pack) -> None:
        super().__init__(draft, pack, OBJECTS_FILE)

    def set_mark(self, object_id: str, word_id: str, mark: Mark) -> None:
        """Set one mark, in the lists, the `words` or the columns that the object uses.

        "unjudged" takes the pack's own mark back. The word is then as the parent or the library
        says; and in a pack without the library, where nothing is unjudged, it is false.

        A new word is false of an object with `traits` of its own as soon as any object has a mark
        for it. For it to stay unjudged, add the word with `library: yes`.
        """
        if object_id.casefold() not in self.listing.values or self.marks.is_set_directly(object_id):
            self.write()  # to see what the object's marks are now
        self.marks.set(object_id, word_id, mark)

    def set(self, entry_id: str, field: str, value: Value) -> None:
        if field in _MARK_FIELDS:
            self.marks.wanted.pop(entry_id.casefold(), None)  # the whole field says it anew
        super().set(entry_id, field, value)

    def forget(self, word_id: str) -> None:
        """Take a word out of all the pack's own objects, and its column out of a table."""
        self.marks.forget(word_id)

    def forget_unknown_words(self, object_id: str) -> None:
        """Take out an object's marks for words that neither the pack nor the library has."""
        self.marks.forget_unknown(object_id.casefold())

    def _start_from(self, reading: Reading) -> None:
        super()._start_from(reading)
        # A cycle would leave the whole list to the garbage collector, which pauses the studio.
        self.marks = _MarkWriter(weakref.proxy(self))


class _MarkWriter:
    """Writes marks into the entries of an editor, and remembers which are `wanted`."""

    def __init__(self, editor: ListEditor) -> None:
        self._editor, self._is_table = editor, editor.writer.is_table
        self._vocabulary: Vocabulary = editor.reading.content.vocabulary
        self._parts = editor.listing.columns.layout.parts
        self._put = partial(ListEditor.set, editor)  # which leaves `wanted` alone
        self._spellings: dict[Mark, str] = {}
        self.wanted: dict[str, dict[str, Mark]] = {}

    def is_set_directly(self, object_id: str) -> bool:
        """Tell whether the caller has set a whole field that decides the object's marks."""
        changed = self._editor.changed_fields(object_id) & _MARK_FIELDS
        return bool(changed) and object_id.casefold() not in self.wanted

    def set(self, object_id: str, word_id: str, mark: Mark) -> None:
        editor, key, word = self._editor, object_id.casefold(), self._vocabulary.find(word_id)
        is_inherited = editor.is_inherited(key)
        if word is None or mark not in (*_SPELLINGS, "unjudged"):
            raise XenodeckError(
                f"The pack has no word {quoted(word_id)} to mark as {quoted(mark)}."
            )
        thing: Thing = editor.listing.values[key]
        wanted = self.wanted.setdefault(key, {})
        before, wanted[word] = wanted.get(word, mark_of(thing, word)), mark
        if before == mark != "unjudged":
            return
        is_open = self._is_open(thing)
        # Whether the entry's `traits` make every other word false.
        is_whole = self._has(key, "traits") and not (is_open and thing.library_id)
        if mark == "unjudged" and is_open and is_whole and not is_inherited:
            self._spell_out(thing, wanted)
            return
        name = self._list_for(thing, word, mark)
        for other in _LISTS.values():
            self._list(key, other, word, is_in=other == name)
        is_false_if_unsaid = before != "unjudged" and (is_whole or not (is_open or is_inherited))
        omits_no = mark == "no" and is_false_if_unsaid and not self._spells_no(key)
        self.single(key, word, None if name or omits_no or mark == "unjudged" else mark)

    def _list_for(self, thing: Thing, word: str, mark: Mark) -> str:
        """The list that is to take a mark, or "" if the entry's style asks for a single mark."""
        key, name = thing.id.casefold(), _LISTS.get(mark, "")
        singles = self._singles(key)
        if not name or any(cell and self._is(typed, word) for typed, cell in singles.items()):
            return ""
        if self._has(key, name):
            return name
        # A new list would replace the parent's, and `traits` may make the unjudged words false.
        is_open = self._is_open(thing)
        if self._editor.is_inherited(key) or (
            is_open and name == "traits" and not thing.library_id
        ):
            return ""
        has_list = any(self._has(key, other) for other in _LISTS.values())
        uses_singles = is_open or singles or any(part.marks for part in self._parts)
        return name if has_list or not uses_singles else ""

    def _is_open(self, thing: Thing) -> bool:
        """Tell whether the words that an object does not mark are left to the library."""
        return uses_library(self._editor.reading.pack) or asks_for_library(thing.library_choice)

    def _has(self, key: str, field: str) -> bool:
        return self._editor.get(key, field, inherited=False) != ""

    def single(self, key: str, word: str, mark: Mark | None) -> None:
        """Write a word into `words` or its column, or with None take it out."""
        singles = self._singles(key)
        typed = next((other for other in singles if self._is(other, word)), word)
        if mark is None:
            singles.pop(typed, None)
        elif singles.get(typed, "").casefold() not in _SPELLINGS[mark]:
            singles[typed] = self._spelling(mark)
        if singles != self._singles(key):
            self._put(key, MATRIX_KEY, singles)

    def forget(self, word_id: str) -> None:
        word = self._vocabulary.find(word_id) or word_id
        for key in self._editor.ids:
            if any(self._is(name, word) for name in self._stated(key)):
                self._unsay(key, word)
        columns = (name for part in self._parts for name in part.marks)
        self._editor.writer.also.no_marks |= {name for name in columns if self._is(name, word)}

    def forget_unknown(self, key: str) -> None:
        for name in self._stated(key):
            if not (self._vocabulary.find(name) or name.casefold() in self._vocabulary.spare):
                self._unsay(key, name)

    def _unsay(self, key: str, word: str) -> None:
        self.single(key, word, None)
        for name in _LISTS.values():
            self._list(key, name, word, is_in=False)

    def _is(self, typed: str, word: str) -> bool:
        return typed.casefold() == word.casefold() or self._vocabulary.find(typed) == word

    def _stated(self, key: str) -> list[str]:
        """The words that the pack's own entry has a mark for, as they are typed."""
        singles = [typed for typed, mark in self._singles(key).items() if mark]
        return [*singles, *self._names(key, "traits"), *self._names(key, "partly")]

    def _singles(self, key: str) -> dict[str, str]:
        singles = self._editor.get(key, MATRIX_KEY, inherited=False)
        return {k: str(mark) for k, mark in singles.items()} if isinstance(singles, dict) else {}

    def _names(self, key: str, name: str) -> list[str]:
        value = self._editor.get(key, name, inherited=False)
        return re.findall(
            r"[^\s,;\[\]]+", value if isinstance(value, str) else " ".join(map(str, value))
        )

    def _list(self, key: str, name: str, word: str, is_in: bool) -> None:
        names = self._names(key, name)
        others = [other for other in names if not self._is(other, word)]
        if is_in == (others != names):
            return
        # Without `traits`, or the list that hides a parent's, other marks would change.
        is_needed = others or is_in or name == "traits" or self._editor.is_inherited(key)
        self._put(key, name, others + [word] * is_in if is_needed else "")

    def _spell_out(self, thing: Thing, wanted: dict[str, Mark]) -> None:
        """Turn an object's lists into single marks, since its `traits` leave no word open."""
        key = thing.id.casefold()
        for mark, name in _LISTS.items():
            for word in self._names(key, name):  # these include spare words
                self.single(key, self._vocabulary.find(word) or word, mark)
            if self._has(key, name):
                self._put(key, name, "")
        for word in self._vocabulary.ids:
            mark = wanted.get(word, mark_of(thing, word))
            self.single(key, word, None if mark == "unjudged" else mark)

    def _spells_no(self, key: str) -> bool:
        """Tell whether an entry says what is false, though it need not."""
        return any(mark.casefold() in NO for mark in self._singles(key).values())

    def _spelling(self, mark: Mark) -> str:
        """Write a mark as the file mostly does."""
        if mark not in self._spellings:
            items = (item for item in self._editor.listing.items if isinstance(item, dict))
            rows = (row for item in items if isinstance(row := item.get(MATRIX_KEY), dict))
            used = Counter(str(cell) for row in rows for cell in row.values())
            alike = (text for text, _ in used.most_common() if text.casefold() in _SPELLINGS[mark])
            false = FALSE if self._editor.writer.is_unicode else "no"
            usual = {"yes": "x", "partly": "?", "no": false}[mark] if self._is_table else mark
            self._spellings[mark] = next(alike, usual)
        return self._spellings[mark]


def _prepare(editor: ListEditor) -> None:
    """Before a word is renamed or removed, see to the objects that name it."""
    if editor.file is not WORDS_FILE:
        return
    vocabulary: Vocabulary = editor.reading.content.vocabulary
    words, objects = editor.listing.values.values(), editor.reading.listings[OBJECTS_FILE.stem]
    removed = [word for word in words if word.id not in editor]
    renamed = [word for word in words if "name" in editor.changed_fields(word.id)]
    by_name = {
        word.id
        for part in objects.columns.layout.parts
        for word in removed + renamed
        if word.id in part.marks
        and not part.headings[part.marks[word.id]].casefold().endswith(word.id.casefold())
    }
    # Marks for a word of the library may stay, and count again if the word comes back.
    unknown = [w.id for w in removed if w.spare or w.id.casefold() not in vocabulary.spare]
    if objects.source and (by_name or unknown):
        with ObjectEditor(editor.draft, editor.reading.pack) as things:
            things.writer.also.by_id |= by_name
            for word_id in unknown:
                things.forget(word_id)


def _correct(editor: ListEditor, found: Listing) -> None:
    """Keep the library's entry through a new name, and the marks that were not meant to change.

    In a merged table, for one, an empty cell of a new row or column would make a word false.
    """
    marks = editor.marks if isinstance(editor, ObjectEditor) else None
    marks = marks or (_MarkWriter(editor) if editor.file is OBJECTS_FILE else None)
    for key, new in found.values.items():
        old = editor.listing.values.get(key)
        if old is None or key not in editor or "library" in editor.changed_fields(key):
            continue
        if new.library_id != old.library_id:
            if old.library_id:
                editor.set(key, "library", old.library_id)
            elif new.name != editor.get(key, "name"):  # it would be translated, as Hut into Hat
                editor.set(key, "library", OWN)
        elif marks and (new.marks != old.marks or key in marks.wanted):
            _restore_marks(marks, key, old, new)


def _restore_marks(marks: _MarkWriter, key: str, old: Thing, new: Thing) -> None:
    if marks.is_set_directly(key):
        return
    wanted = marks.wanted.setdefault(key, {})
    for word in sorted({*wanted, *(old.traits ^ new.traits), *(old.partly ^ new.partly)}):
        mark = wanted.get(word, mark_of(old, word))
        if mark not in ("unjudged", mark_of(new, word)):
            marks.single(key, word, mark)


RULES = ListRules(partial(read_content, written=False), _prepare, _correct)
