"""Merges changes to a deck by the entries' ids. Keeping moves an entry, so lines would not do."""

from contextlib import suppress
from typing import Any

from generator.findings import XenodeckError
from generator.games.contact.keeping.document import DeckDocument


class _Conflict(Exception):
    """Both have changed the same value."""


def merged_deck(
    name: str, instead: bytes | None, replaces_spares: bool, *versions: bytes | None
) -> bytes | None:
    """Make my changes to the base in their file too. None if that is not safe.

    `versions` are the base, mine and theirs, and `instead` stands for one without a file. If my
    change `replaces_spares`, it passes over those that they have kept meanwhile.
    """
    files = [instead if data is None else data for data in versions]
    with suppress(_Conflict, XenodeckError):
        if None not in files:
            base, mine, theirs = (DeckDocument(data or b"", name) for data in files)
            passed = theirs.items.keys() - theirs.spares if replaces_spares else set()
            for key in base.items | mine.items:
                if key not in passed:
                    _merge_entry(key, base, mine, theirs)
            return theirs.to_bytes()
    return None


def _merge_entry(key: str, base: DeckDocument, mine: DeckDocument, theirs: DeckDocument) -> None:
    old, own, other = (document.items.get(key) for document in (base, mine, theirs))
    is_untouched = other == old
    if old and own and other:
        _merge_values(old, own, other)
        is_switched = (key in base.spares) != (key in mine.spares)
        if is_switched and (key not in mine.spares or is_untouched):  # their change stays kept
            theirs.set_kept(key, key not in mine.spares)
    elif own == old:
        return
    elif not is_untouched:
        raise _Conflict
    elif own:
        theirs.add_spare(own)
    else:
        theirs.tree.remove(other)


def _merge_values(old: Any, own: Any, other: Any) -> Any:
    """Return their value with my change. Their lists and mappings are changed in place."""
    if own in (old, other):
        return other
    kinds = {type(old), type(own), type(other)}
    if kinds == {dict}:
        keys = own | other | old
        values = {key: _merge_values(old.get(key), own.get(key), other.get(key)) for key in keys}
        other.clear()
        other.update({key: value for key, value in values.items() if value is not None})
    elif kinds == {list} and len(old) == len(own) == len(other):
        other[:] = map(_merge_values, old, own, list(other))
    elif other == old:
        return own
    else:
        raise _Conflict
    return other
