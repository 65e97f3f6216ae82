"""Writes the entries of a list into the pack's own file, whatever kind of file that is."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import PurePath

from generator.findings import quoted
from generator.packs.editing.draft import Draft
from generator.packs.editing.entries import Entry
from generator.packs.editing.planned import read_lists
from generator.packs.editing.table_lists import TableChanges, TableText
from generator.packs.editing.text_files import FOR_SPREADSHEETS, Encoding, decode
from generator.packs.editing.workbook_copy import csv_copy
from generator.packs.editing.yaml_file import YamlFile
from generator.packs.editing.yaml_lists import yaml_with
from generator.packs.encodings import TableEncoding
from generator.packs.fields import ListFile
from generator.packs.folder import YAML_SUFFIXES
from generator.packs.list_files import copy_note
from generator.packs.listing import Listing
from generator.packs.pack import Pack
from generator.packs.table_reader import COPY_SUFFIX, WORKBOOK_SUFFIXES


class ListWriter:
    """Each `write` starts again from the file as `listing` has read it."""

    def __init__(self, draft: Draft, pack: Pack, file: ListFile, listing: Listing) -> None:
        self._draft, self._pack, self._file, self.listing = draft, pack, file, listing
        self.name = listing.source.label if listing.source else f"{file.stem}.yaml"
        self._data = self._in_draft = draft.read(self.name)
        self._code_pages = TableEncoding(pack.language, pack.layers[0].encoding)
        self.also = TableChanges()

    @property
    def is_table(self) -> bool:
        return PurePath(self.name).suffix.lower() not in YAML_SUFFIXES

    @property
    def is_unicode(self) -> bool:
        is_text = self.is_table and not self._is_workbook
        return not is_text or decode(self._data or b"", self._code_pages)[1].is_unicode

    @property
    def _is_workbook(self) -> bool:
        return PurePath(self.name).suffix.lower() in WORKBOOK_SUFFIXES

    def write(self, entries: Sequence[Entry]) -> None:
        """Plan the file with these entries. Raises XenodeckError or Question."""
        if self._draft.read(self.name) != self._in_draft:
            raise RuntimeError(f"{self.name} was written by another editor while this one was open")
        if self._is_workbook:
            self._go_on_in_a_copy()
        if self.is_table:
            data = self._table_with(entries)
        else:
            keys = self.also.headings | self.listing.columns.keys
            data = yaml_with(self._data or b"", self.name, entries, self._file, keys)
        if self.listing.has_parent and not self.listing.source:
            self._merge_with_parent()  # first, or the new file would replace the parent's list
        self._draft.write(self.name, data)
        self._in_draft = data

    def _go_on_in_a_copy(self) -> None:
        copy = PurePath(self.name).stem + COPY_SUFFIX
        message = (
            f"{self.name} is a workbook, and changing it here would lose its formulas and formats. "
            f"Go on in a copy, {copy}? The workbook stays as it is, but is no longer read."
        )
        self._draft.ask(f"copy {self.name}", message, "Go on in a copy")
        self._draft.write(*copy_note(self.name, self._data or b""))
        self.name, self._data = copy, csv_copy(self.listing)
        self._draft.write(self.name, self._data)
        self.listing = read_lists(self._draft, self._pack).listings[self._file.stem]

    def _table_with(self, entries: Sequence[Entry]) -> bytes:
        text, encoding = decode(data := self._data or b"", self._code_pages)
        table = TableText(text, self.name, self.listing.columns)
        new = table.with_entries(entries, self.also)
        if encoding.is_unicode:
            return encoding.encode(new)
        # A code page is guessed from the bytes, so a new letter may lead to another guess.
        with suppress(ValueError):
            is_same = decode(encoding.encode(new), self._code_pages)[0] == new
            if is_same and encoding.encode(text) == data:
                return encoding.encode(new)
        lacking = "".join(c for c in dict.fromkeys(new) if not _has(encoding, c))
        fault = f"has no {quoted(lacking)}" if lacking else "cannot hold this change safely"
        message = f"{self.name} is saved as {encoding.name}, which {fault}. Save it as UTF-8?"
        self._draft.ask(f"utf-8 {self.name}", message, "Save as UTF-8")
        return FOR_SPREADSHEETS.encode(new)

    def _merge_with_parent(self) -> None:
        with YamlFile(self._draft, "pack.yaml", empty={}) as settings:
            tree, stem = settings.tree, self._file.stem
            if self._draft.read(settings.name) is None:  # a bare list would lose its name
                tree["name"] = self._pack.name
            key = next((key for key in tree if key.casefold() == "merge"), "merge")
            old = tree.get(key) or []
            if stem not in self._pack.layers[0].merges and stem not in old:
                tree[key] = [*old, stem] if isinstance(old, list) else f"{old}, {stem}"


def _has(encoding: Encoding, character: str) -> bool:
    return bool(character.encode(encoding.name, "ignore"))
