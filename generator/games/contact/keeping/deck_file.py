"""Opens a pack's own languages.yaml or tasks.yaml for an edit, or starts one."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Self

from generator.findings import Fault, XenodeckError
from generator.games.contact.keeping.document import DeckDocument, Entry, deck_yaml
from generator.games.contact.keeping.merging import merged_deck
from generator.games.contact.keeping.spares import with_marks
from generator.packs.editing.draft import Draft
from generator.packs.folder import Folder
from generator.packs.pack import Pack
from generator.packs.source import Source


class DeckFile(DeckDocument):
    """The pack's own file for a deck, whose changes go into the draft at the end of `with`.

    If the pack has none yet, it starts as a copy of the parent's, or else with `entries` as spares.
    An edit that draws new spares sets `replaces_spares`, for its undo. Raises XenodeckError.
    """

    def __init__(self, draft: Draft, pack: Pack, deck: str, entries: Sequence[Entry]) -> None:
        own, self._inherited = _nearest(pack.folders[:1], deck), _nearest(pack.folders[1:], deck)
        self._draft, name = draft, own.label if own else f"{deck}.yaml"
        self._instead: bytes | None = None  # what the deck is while the pack has no such file
        if (data := draft.read(name)) is None:
            data = self._inherited.read_bytes() if self._inherited else _as_spares(entries)
            self._instead = data
        super().__init__(data, name)
        self._is_removed = self.replaces_spares = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type is None:
            self._draft.write(self.name, None if self._is_removed else self.to_bytes())
            merge = partial(merged_deck, self.name, self._instead, self.replaces_spares)
            self._draft.merges[self.name] = merge

    def remove_if_only(self, spares: Sequence[Entry]) -> bool:
        """Remove the file if it would hold nothing but these spares, and hides no parent's."""
        if not self._inherited and spares and self.to_bytes() == _as_spares(spares):
            self._is_removed = True
            self._instead = None if self.replaces_spares else _as_spares(spares)
        return self._is_removed


def spare_ids(pack: Pack, deck: str) -> set[str]:
    """The ids of the spares in the file that the pack uses, in lower case."""
    with suppress(XenodeckError, Fault):  # the pack's findings report that
        if source := _nearest(pack.folders, deck):
            return DeckDocument(source.read_bytes(), source.label).spares
    return set()


def _nearest(folders: Sequence[Folder], deck: str) -> Source | None:
    try:
        return next(filter(None, (folder.find_stem(deck) for folder in folders)), None)
    except Fault as fault:
        raise XenodeckError(f"{fault.where.file}: {fault}") from fault


def _as_spares(entries: Sequence[Entry]) -> bytes:
    return with_marks(deck_yaml(entries), dict.fromkeys(range(len(entries)), True)).encode("utf-8")
