"""Edits the text of languages.yaml or tasks.yaml, in which kept entries stand before spares."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from generator.findings import XenodeckError
from generator.games.contact.files.languages import languages_yaml
from generator.games.contact.files.tasks import tasks_yaml
from generator.games.contact.keeping.spares import MARK, find_spares, with_marks
from generator.games.contact.model import Language, TaskCard
from generator.packs.editing.text_files import decode
from generator.packs.editing.yaml_file import YamlDocument

Entry = Language | TaskCard
Item = dict[str, Any]  # an entry as it is typed


def key_in(item: Item, name: str) -> str:
    """Spell a key as the entry does, since letter case does not count."""
    return next((key for key in item if key.casefold() == name.casefold()), name)


def id_of(item: object) -> str:
    """The id of a typed entry, in lower case."""
    return str(item.get(key_in(item, "id"), "")).casefold() if isinstance(item, dict) else ""


def deck_yaml(entries: Sequence[Any]) -> str:
    """Write languages or task cards as their file."""
    return languages_yaml(entries) if isinstance(entries[0], Language) else tasks_yaml(entries)


class DeckDocument(YamlDocument):
    """A deck's bytes. Entries are named by their ids, and `spares` has those in lower case."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__(data, name, empty=[], marks=MARK)
        places = find_spares(decode(data)[0])
        self.spares = {id_of(item) for at, item in enumerate(self.tree) if at in places}
        self._marked = set(self.spares)  # whose marks are written anew, or taken away

    @property
    def items(self) -> dict[str, Item]:
        """The entries of the tree, by their ids in lower case."""
        return {id_of(item): item for item in self.tree if id_of(item)}

    def item(self, entry_id: str) -> Item:
        """Find an entry in the tree."""
        if (found := self.items.get(entry_id.casefold())) is None:
            raise XenodeckError(f"{self.name} has just been changed elsewhere. Try again.")
        return found

    def set_kept(self, entry_id: str, is_kept: bool) -> None:
        """Switch an entry, and move it among the kept ones or the spares, by its id."""
        item, key = self.item(entry_id), entry_id.casefold()
        if is_kept == (key not in self.spares):
            return
        self.spares ^= {key}
        self._marked.add(key)
        others = [other for other in self.tree if other is not item]
        kept = [other for other in others if id_of(other) not in self.spares]
        spares = [other for other in others if id_of(other) in self.spares]
        group = kept if is_kept else spares
        later = (at for at, other in enumerate(group) if _rank(id_of(other)) > _rank(key))
        group.insert(next(later, len(group)), item)
        self.tree[:] = kept + spares

    def add_spare(self, item: Item) -> None:
        """Add an entry at the end."""
        self.tree.append(self.as_new(item))
        self.spares.add(id_of(item))
        self._marked.add(id_of(item))

    def put(self, entry: Entry) -> None:
        """Write an entry over the one with its id. If there is none, add it as a spare."""
        new = self.borrow(deck_yaml([entry]).encode("utf-8"))[0]
        if (item := self.items.get(entry.id.casefold())) is None:
            self.add_spare(new)
        elif isinstance(entry, Language):
            item.update({key_in(item, name): new[name] for name in ("name", "style")})
            glyphs = item[key_in(item, "glyphs")]
            glyphs.clear()
            glyphs.update(new["glyphs"])
        else:
            for side, cells in entry.faces.items():
                key = key_in(item, side)
                item[key] = _repainted(item[key], iter(cells)) if key in item else new[side]

    def to_bytes(self) -> bytes:
        text, encoding = decode(super().to_bytes())
        ids = enumerate(map(id_of, self.tree))
        wanted = {at: key in self.spares for at, key in ids if key in self._marked}
        text = with_marks(text, wanted)
        if find_spares(text) != {at for at, is_spare in wanted.items() if is_spare}:
            remedy = 'Write it as a plain list, with each entry starting "- id:" on a new line.'
            raise XenodeckError(f"{self.name} was not changed, since it is in brackets. {remedy}")
        return encoding.encode(text)


def _rank(entry_id: str) -> tuple[int, str]:
    """Sort "9" before "10"."""
    return len(entry_id), entry_id


def _repainted(typed: Any, cells: Iterator[str]) -> Any:
    """Put the cells into a grid as it is typed: a list of rows or one text, with its spaces."""
    if isinstance(typed, list):
        typed[:] = [_repainted(row, cells) for row in typed]
        return typed

    def repaint(old: re.Match[str]) -> str:
        meant = old[0].upper().replace("…", "...")
        new = "".join(next(cells) for _ in meant)
        return old[0] if new == meant else new

    return re.sub(r"(?i)[RBGX.…]", repaint, typed)
