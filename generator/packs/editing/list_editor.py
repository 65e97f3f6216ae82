"""Edits a pack's words, objects, cards or groups, whatever kind of file holds them.

    with ListEditor(draft, pack, CARDS) as cards:
        new_id = cards.add({"title": "Fire", "count": "3"}, before="rain")
        cards.set("rain", "text", "Draw a card.")
        cards.rename("wind", "Storm")
        cards.move("wind", before=None)
        cards.remove("snow")

The file is written once, at the end of the block, and read back with the game's own reader.
`list_checks.py` says which errors stop an edit. After an exception, throw the draft away.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import astuple
from itertools import count
from typing import Any, Self
from unicodedata import normalize

from generator.findings import Where, XenodeckError, quoted
from generator.packs.editing.draft import Draft
from generator.packs.editing.entries import Entry, Value, values_of
from generator.packs.editing.list_checks import (
    check_editable,
    check_no_new_error,
    misread_entry,
    misread_order,
)
from generator.packs.editing.list_order import ListOrder
from generator.packs.editing.list_writer import ListWriter
from generator.packs.editing.planned import Reading, read_lists, rules_of
from generator.packs.editing.text_files import LINE_END
from generator.packs.fields import ListFile, Record
from generator.packs.folder import Folder
from generator.packs.ids import id_from
from generator.packs.listing import Listing
from generator.packs.nodes import Fields, Text
from generator.packs.pack import Pack
from generator.packs.tables.columns import column_name

_KEPT_BY_THE_EDITOR = ("id", "drop", "replaces", "move_before")
_MAX_ROUNDS = 6  # of writing, reading back and correcting


class ListEditor:
    """One list of a pack, with the entries that it inherits. Methods raise XenodeckError.

    An entry is named by the id that a build gives it, in any letter case. A field is named as it
    is declared (`title`, `traits`), whatever its heading is; a deck's further columns as layouts
    name them (`hit_points`). A parent's files never change: the pack's own file gets an entry that
    changes the inherited one, and is made and merged if the pack has none.

    Ids stay unless `change_id` is called, and are written into the file where that takes it. The
    exception is a card with neither id nor title, which is known by its line (`line-7`): it gets a
    lasting id only if the pack has translations.

    Writing may raise Question: to go on in a copy of a workbook, to save a table as UTF-8, or to
    remove a row of sums. The editor sees the draft's earlier changes, so editors may follow each
    other in one draft; but only one at a time may be open for a file.
    """

    def __init__(self, draft: Draft, pack: Pack, file: ListFile) -> None:
        if pack.folders[0].is_bundled:
            raise XenodeckError(f"{pack.id} is built in; make a copy of it to change it.")
        self.draft, self.file = draft, file
        reading = read_lists(draft, pack)
        if not file.named_by or file.stem not in reading.listings:
            raise XenodeckError(f"{pack.id} has no list of {file.stem} that can be edited.")
        check_editable(reading, file)
        self._start_from(reading)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type is None:
            self.write()

    def __contains__(self, entry_id: str) -> bool:
        return entry_id.casefold() in self._order

    @property
    def ids(self) -> list[str]:
        """The ids of all entries, in the order of the list. Spare words are among them."""
        return [str(self._ids[key]) for key in self._order.keys]

    def is_inherited(self, entry_id: str) -> bool:
        """Tell whether a parent has the entry, even if the pack changes it."""
        return self._key(entry_id) in self.listing.inherited

    def get(self, entry_id: str, field: str, inherited: bool = True) -> Value:
        """A field as it is typed in the pack's file, or else in a parent's; or "" if in none.

        What the library adds is not included. A list in a table's cell is text.
        """
        key = self._key(entry_id)
        parents = self.listing.inherited.get(key, []) if inherited else []
        own = [self._own[key].values] if key in self._own else []
        stated = [*(values_of(item, self.file.named_by) for item in parents), *own]
        value: Value = _tidy(next((given[field] for given in stated[::-1] if field in given), ""))
        return value

    def set(self, entry_id: str, field: str, value: Value) -> None:
        """Set a field. "" takes it out of the pack's file, so that a parent's value shows again."""
        key, value = self._key(entry_id), self._for_file(entry_id, field, value)
        own = self.get(key, field, inherited=False)
        if value == "" and own == "" != self.get(key, field):
            subject = f"The {field} of {quoted(self._ids[key])} comes from the parent pack"
            raise XenodeckError(f"{subject}, so it can be replaced but not removed.")
        if value == own:
            return
        entry = self._entry(key)
        entry.put(field, value)
        if field == self._name_field(key) and "id" not in entry.values:
            is_other = id_from(str(value)) != key and not key.startswith("line-")
            entry.put("id", entry.id if is_other else "")

    def rename(self, entry_id: str, name: str) -> None:
        """Change what is printed. The id stays, and so do marks, picture and translations."""
        if not name.strip():
            raise XenodeckError(f"A {self.file.noun} cannot be left without a name.")
        self.set(entry_id, self._name_field(self._key(entry_id)), name)

    def change_id(self, entry_id: str, new_id: str) -> None:
        """Give an own entry another id, as for a printed "ID" column. Nothing else follows it."""
        key, new_id = self._key(entry_id), _tidy(new_id)
        if self.is_inherited(key):
            raise XenodeckError(f"The id {quoted(entry_id)} comes from the parent pack, and stays.")
        if not new_id or (new_id in self and new_id.casefold() != key):
            raise XenodeckError(f"Each {self.file.noun} needs an id of its own.")
        entry = self._own.pop(key)
        entry.id = new_id
        entry.put("id", new_id)
        self._own[entry.key], self._ids[entry.key] = entry, new_id
        self._order.rename(key, entry.key)

    def add(self, fields: Mapping[str, Value], before: str | None = None) -> str:
        """Add an entry, at the end or `before` another, and return its id.

        Unless `fields` has an `id`, that is made from the name, and numbered if it is taken. An
        entry of the parent that the pack has dropped comes back if its id or name is added.
        """
        given = {name: value for name, value in fields.items() if name != "id"}
        values = {name: self._for_file(None, name, value) for name, value in given.items()}
        values = {name: value for name, value in values.items() if value != ""}
        if self.file.named_by in values and self._uses_name_for_title():
            values = {"name": values.pop(self.file.named_by)} | values
        name = str(values.get(self.file.named_by) or values.get("name", ""))
        entry_id = self._new_id(str(_tidy(fields.get("id", ""))), name, values)
        key, target = entry_id.casefold(), before and self._key(before)
        self._remove_own(key)
        has_ids = any("id" in entry.values for entry in self._entries[-1:])
        if entry_id != id_from(name) or has_ids or "id" in fields:
            values = {"id": entry_id} | values
        self._own[key] = Entry(entry_id, None, values, set(values))
        self._entries.append(self._own[key])
        self._ids[key] = entry_id
        self._order.put(key, target, self._entries)
        return entry_id

    def remove(self, entry_id: str) -> None:
        """Delete an entry, or `drop` an inherited one. It may be a faulty `drop` itself."""
        key = entry_id.casefold() if entry_id.casefold() in self._own else self._key(entry_id)
        replaced = self._own[key].values.get("replaces", "") if key in self._own else ""
        self._remove_own(key)
        for gone in (key, str(replaced).casefold()):
            if gone in self.listing.inherited:
                self._entry(gone).put("drop", "yes")
        self._order.remove(key)

    def move(self, entry_id: str, before: str | None) -> None:
        """Put an entry directly before another, or with None at the end."""
        self._order.put(self._key(entry_id), before and self._key(before), self._entries)

    def head_column(self, field: str, heading: str) -> None:
        """Say how a further column is headed, if the next `write` adds it: `Hit Points`."""
        if column_name(heading) == field:
            self.writer.also.headings[field] = heading

    def changed_fields(self, entry_id: str) -> frozenset[str]:
        """The fields of an entry that were set or cleared since the last `write`."""
        entry = self._own.get(entry_id.casefold())
        return frozenset(entry.changed if entry else ())

    def write(self) -> None:
        """Put the changes into the draft. The editor may be used further."""
        if self._state() == self._at_start and not self._order.has_changed:
            return
        rules, pack, writer = rules_of(self.reading.pack), self.reading.pack, self.writer
        rules.prepare(self)
        for key, target in self._order.moves(self._entries).items():
            self._entry(key).put("move_before", self._ids.get(target, target))
        for _ in range(_MAX_ROUNDS):
            state = self._state()
            entries = [entry for entry in self._entries if not self._says_nothing(entry)]
            writer.write(entries)
            after = read_lists(self.draft, pack)
            found = after.listings[self.file.stem]
            if fault := misread_entry(entries, found, self.file):
                self._keep_rows(entries, found)
            else:
                self._keep_ids(entries, found)
            if self._state() == state:
                check_no_new_error(self.reading, after, writer.name)
                if not fault:
                    rules.correct(self, found)
            if self._state() == state:
                break
        else:
            fault = f"other {self.file.noun}s would change too"
        if fault := fault or misread_order(entries, self._order.keys, found, self.file):
            remedy = "Make this change in the file itself"
            raise XenodeckError(f"{writer.name} was not changed, since {fault}. {remedy}.")
        self._start_from(after)

    def _start_from(self, reading: Reading) -> None:
        self.reading, self.listing = reading, reading.listings[self.file.stem]
        self.writer = ListWriter(self.draft, reading.pack, self.file, self.listing)
        self._entries = [
            Entry(self.listing.own_ids.get(at, ""), at, values_of(item, self.file.named_by))
            for at, item in enumerate(self.listing.items)
        ]
        self._own = {entry.key: entry for entry in self._entries if entry.id}
        self._ids, self._order = dict(self.listing.ids), ListOrder(self.listing, self._entries)
        self._at_start = self._state()

    def _state(self) -> object:
        return [(entry, entry.values) for entry in self._entries], astuple(self.writer.also)

    def _key(self, entry_id: str) -> str:
        if entry_id not in self:
            raise XenodeckError(f"The pack has no {self.file.noun} {quoted(entry_id)} any more.")
        return entry_id.casefold()

    def _entry(self, key: str) -> Entry:
        """The pack's own entry. For an inherited one, it is made when it is first needed."""
        if key not in self._own:
            self._own[key] = Entry(self._ids[key], None, {"id": str(self._ids[key])}, {"id"})
            self._entries.append(self._own[key])
        return self._own[key]

    def _remove_own(self, key: str) -> None:
        if self._own.pop(key, None):
            self._entries[:] = [entry for entry in self._entries if entry.key != key]

    def _says_nothing(self, entry: Entry) -> bool:
        """Tell whether nothing is left of a change to an inherited entry."""
        if not entry.changed or entry.key not in self.listing.inherited:
            return False
        others = (value for name, value in entry.values.items() if name != "id")
        return all(isinstance(value, dict) and not any(value.values()) for value in others)

    def _name_field(self, key: str) -> str:
        is_name = self.get(key, "name") and not self.get(key, self.file.named_by)
        return "name" if is_name else self.file.named_by

    def _uses_name_for_title(self) -> bool:
        fields = {name for entry in self._entries for name in entry.values}
        fields |= {name for part in self.listing.columns.layout.parts for name in part.columns}
        return "name" in fields and self.file.named_by not in fields

    def _for_file(self, entry_id: str | None, field: str, value: Value) -> Value:
        """Check a field's name. A list is written as text where the file has text."""
        is_known = any(field == known.name for known in self.file.fields)
        is_further = self.file.is_open and field == column_name(field) != ""
        if field in _KEPT_BY_THE_EDITOR or not (is_known or is_further):
            raise XenodeckError(f"A {self.file.noun} has no field {quoted(field)} that can be set.")
        value = _tidy(value)
        old = self.get(entry_id, field, inherited=False) if entry_id else ""
        if not isinstance(value, list) or not (self.writer.is_table or (old and type(old) is str)):
            return "" if value == {} else value
        texts = (old, *(entry.values.get(field, "") for entry in self._entries[:50]))
        gaps = (re.search(r"(?<=[^\s,;\[])[\s,;]+(?=[^\]])", str(text)) for text in texts)
        text = next((gap[0] for gap in gaps if gap), " ").join(value)
        return f"[{text}]" if not text or str(old).startswith("[") else text

    def _new_id(self, stated: str, name: str, values: Mapping[str, Any]) -> str:
        if stated:
            if stated in self:
                raise XenodeckError(f"The pack has a {self.file.noun} {quoted(stated)} already.")
            return stated
        if not id_from(name) and not self.file.is_open:
            raise XenodeckError(f"A new {self.file.noun} needs a name.")
        where = Where(self.writer.name)
        texts = {key: Text(text, where) for key, text in values.items() if isinstance(text, str)}
        record = Record(Fields(where, texts), self.file.all_fields)
        base = str(self.listing.identify(Text(id_from(name), where), record))
        if base and base != "*" and base not in self:
            return base
        if base and not self.file.namesakes:
            raise XenodeckError(f"The pack has the {self.file.noun} {quoted(name)} already.")
        numbered = (f"{base or self.file.noun}-{number}" for number in count(2 if base else 1))
        return next(other for other in numbered if other.casefold() not in self._ids)

    def _keep_rows(self, entries: Sequence[Entry], found: Listing) -> None:
        """Mend a table whose rows would no longer be told apart as they were."""
        name, layout, also = self.writer.name, self.writer.listing.columns.layout, self.writer.also
        if len(found.items) > len(entries) and layout.left_out:
            rows = ", ".join(str(row + 1) for row in layout.left_out)
            message = f"Row {rows} of {name} has sums that would no longer be right. Remove them?"
            self.draft.ask(f"sums {name}", message, "Remove the sums")
            also.no_rows |= set(layout.left_out)
        else:
            also.needs_header = True  # as when half of the names in a plain list have commas

    def _keep_ids(self, entries: Sequence[Entry], found: Listing) -> None:
        """State the ids that would otherwise change."""
        is_translated = bool(Folder(self.draft.root.resolve()).names("locales"))
        for at, entry in enumerate(entries):
            is_line = entry.key.startswith("line-") and not is_translated
            if found.own_ids.get(at, "").casefold() != entry.key and not is_line:
                entry.put("id", str(entry.id))


def _tidy(value: Any) -> Any:
    """Copy a value, with its text as a reader would give it."""
    if isinstance(value, dict):
        return {_tidy(key): _tidy(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_tidy(item) for item in value]
    text = LINE_END.sub("\n", str(value)).encode("utf-8", "replace").decode("utf-8")
    return normalize("NFC", text.replace("\0", "")).strip()
