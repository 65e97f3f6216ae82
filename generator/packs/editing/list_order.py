"""Keeps the order of a list that is edited, and works out the `move_before` fields that give it.

The pack's own entries are moved in its file. An inherited one cannot be, so it gets `move_before`,
and so does an own entry that is to stand among the inherited ones.
"""

from collections.abc import Sequence

from generator.packs.editing.entries import Entry
from generator.packs.listing import Listing
from generator.packs.moves import THE_END


class ListOrder:
    """`keys` are the ids in lower case, in the order that is wanted."""

    def __init__(self, listing: Listing, entries: Sequence[Entry]) -> None:
        self.keys, self._at_start = list(listing.values), list(listing.values)
        self._present = set(self.keys)
        replaced = {e.key: str(e.values.get("replaces", "")).casefold() for e in entries}
        unmoved = [k for k in listing.unmoved if k in listing.inherited or replaced.get(k)]
        # A dropped entry that comes back has its old place.
        by_parent = {key: at for at, key in enumerate(listing.inherited)}
        ranks = {key: by_parent.get(replaced.get(key) or key, len(by_parent)) for key in unmoved}
        self._ranks = by_parent | ranks
        self._stated = {entry.key for entry in entries if "move_before" in entry.values}
        self._moved = set[str]()

    def __contains__(self, key: str) -> bool:
        return key in self._present

    @property
    def has_changed(self) -> bool:
        return self.keys != self._at_start

    def remove(self, key: str) -> None:
        if key in self._present:
            self._present.remove(key)
            self.keys.remove(key)

    def rename(self, key: str, new: str) -> None:
        self.keys[self.keys.index(key)] = new
        self._present = set(self.keys)

    def put(self, key: str, before: str | None, entries: list[Entry]) -> None:
        """Move or add a key, and move its entry in the file if that decides its place."""
        at = self.keys.index(before) if before else len(self.keys)
        if key in self.keys[max(at - 1, 0) : at + 1]:
            return
        self.remove(key)
        self._present.add(key)
        self._moved.add(key)
        self.keys.insert(at := self.keys.index(before) if before else len(self.keys), key)
        if key not in self._ranks:
            following = next((k for k in self.keys[at + 1 :] if k not in self._ranks), None)
            own, others = [e for e in entries if e.key == key], [e for e in entries if e.key != key]
            place = next((n for n, e in enumerate(others) if e.key == following), len(others))
            entries[:] = [*others[:place], *own, *others[place:]]

    def moves(self, entries: Sequence[Entry]) -> dict[str, str]:
        """For each entry that needs `move_before`, the key to name; "" if it no longer needs it."""
        if not self.has_changed:
            return {}
        end = len(self._ranks) + 1
        ranks = {entry.key: end + at for at, entry in enumerate(entries)} | self._ranks
        loose, moves = self._stated | self._moved, dict[str, str]()
        floors, floor = [], -1  # for each key, the rank of the last one before it that stays
        for key in self.keys:
            floors.append(floor)
            floor = floor if key in loose else ranks[key]
        following, ceiling = THE_END, end + len(entries)
        for key, floor in zip(reversed(self.keys), reversed(floors), strict=True):
            if key in loose and not floor < ranks[key] < ceiling:
                moves[key] = following
            else:
                ceiling = ranks[key]
                moves |= {key: ""} if key in self._stated else {}
            following = key
        return dict(reversed(moves.items()))
