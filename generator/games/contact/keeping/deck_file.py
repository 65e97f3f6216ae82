"""Edits languages.yaml or tasks.yaml, and keeps track of which entries are spares.

with DeckFile(draft, pack, "tasks", cards) as file:
    file.put(painted)
    file.set_kept(painted, True)
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Self

from generator.findings import Fault, XenodeckError
from generator.games.contact.files.languages import languages_yaml
from generator.games.contact.files.tasks import tasks_yaml
from generator.games.contact.keeping.spares import MARK, find_spares, with_marks
from generator.games.contact.model import Language, TaskCard
from generator.packs.editing.draft import Draft
from generator.packs.editing.text_files import decode
from generator.packs.editing.yaml_file import YamlDocument
from generator.packs.pack import Pack
from generator.packs.source import Source

Entry = Language | TaskCard
Item = dict[str, Any]  # an entry as it is typed


def key_in(item: Item, name: str) -> str:
    """Spell a key as the entry does, since letter case does not count."""
    return next((key for key in item if key.casefold() == name.casefold()), name)


def id_of(item: object) -> str:
    """The id of a typed entry, in lower case."""
    return str(item.get(key_in(item, "id"), "")).casefold() if isinstance(item, dict) else ""


def deck_yaml(entries: Sequence[Any]) -> bytes:
    """Write languages or task cards as their file."""
    write = languages_yaml if isinstance(entries[0], Language) else tasks_yaml
    return write(entries).encode("utf-8")


class DeckDocument(YamlDocument):
    """A deck's bytes. `spares` has the ids of the spares, and may be changed like the tree."""

    def __init__(self, data: bytes, name: str) -> None:
        super().__init__(data, name, empty=[], marks=MARK)
        places = find_spares(decode(data)[0])
        self.spares = {id_of(item) for at, item in enumerate(self.tree) if at in places}
        self._spares_before = frozenset(self.spares)
        self.released: set[str] = set()  # kept entries whose outdated mark is to go

    def to_bytes(self) -> bytes:
        text, encoding = decode(super().to_bytes())
        marked = self.spares | self._spares_before | self.released
        ids = enumerate(map(id_of, self.tree))
        wanted = {at: key in self.spares for at, key in ids if key in marked}
        text = with_marks(text, wanted)
        if find_spares(text) != {at for at, is_spare in wanted.items() if is_spare}:
            remedy = 'Write it as a plain list, with each entry starting "- id:" on a new line.'
            raise XenodeckError(f"{self.name} was not changed, since it is in brackets. {remedy}")
        return encoding.encode(text)


class DeckFile(DeckDocument):
    """The pack's own file for a deck, whose changes go into the draft at the end of `with`.

    If the pack has none yet, it starts as a copy of the parent's, or else with `entries` as spares.
    Raises XenodeckError.
    """

    def __init__(self, draft: Draft, pack: Pack, deck: str, entries: Sequence[Entry]) -> None:
        source = _source(pack, deck)
        name = source.label if source and not pack.depth_of(source.start) else f"{deck}.yaml"
        data, self._draft = draft.read(name), draft
        if data is None:
            data = source.read_bytes() if source else _as_spares(entries)
        super().__init__(data, name)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type is None:
            self._draft.write(self.name, self.to_bytes())

    def item(self, entry: Entry) -> Item:
        """Find an entry in the tree."""
        if (key := entry.id.casefold()) not in (ids := [*map(id_of, self.tree)]):
            raise XenodeckError(f"{self.name} has just been changed elsewhere. Try again.")
        item: Item = self.tree[ids.index(key)]
        return item


def spare_ids(pack: Pack, deck: str) -> set[str]:
    """The ids of the spares in the file that the pack uses, in lower case."""
    with suppress(XenodeckError, Fault):  # the pack's findings report that
        if source := _source(pack, deck):
            return DeckDocument(source.read_bytes(), source.label).spares
    return set()


def _source(pack: Pack, deck: str) -> Source | None:
    """The pack's own file, or else the nearest parent's."""
    try:
        return next(filter(None, (folder.find_stem(deck) for folder in pack.folders)), None)
    except Fault as fault:
        raise XenodeckError(f"{fault.where.file}: {fault}") from fault


def _as_spares(entries: Sequence[Entry]) -> bytes:
    text = deck_yaml(entries).decode("utf-8")
    return with_marks(text, dict.fromkeys(range(len(entries)), True)).encode("utf-8")
