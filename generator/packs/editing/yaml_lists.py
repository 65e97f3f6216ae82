"""Writes the edited entries of a list into its YAML file."""

from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import normalize

from generator.packs.editing.entries import Entry
from generator.packs.editing.yaml_file import YamlDocument
from generator.packs.fields import ListFile


def yaml_with(
    data: bytes, name: str, entries: Sequence[Entry], file: ListFile, keys: Mapping[str, str]
) -> bytes:
    """Return the file `name` with these entries, in this order. `keys` spell their fields."""
    document = YamlDocument(data, name, empty=[])
    old, items = document.tree, []
    has_bare_names = any(isinstance(item, str) and item for item in old)
    ranks = {field.name: rank for rank, field in enumerate(file.all_fields)}
    typed = {key.casefold(): key for item in old[:20] if isinstance(item, dict) for key in item}
    typed |= keys
    for entry in entries:
        item: Any = {} if entry.place is None else old[entry.place]
        if entry.place is not None and not entry.changed:
            items.append(item)
            continue
        is_bare = isinstance(item, str) or (entry.place is None and has_bare_names)
        if is_bare and [*entry.values] == [file.named_by]:
            new = entry.values[file.named_by]
        elif isinstance(item, dict) and item:
            items.append(_changed(item, entry, typed, ranks))
            continue
        else:
            names = sorted(entry.values, key=lambda name: ranks.get(name, len(ranks)))
            new = {typed.get(name, name): entry.values[name] for name in names}
        is_new = entry.place is None
        items.append(document.as_new(new) if is_new else document.in_place_of(item, new))
    document.tree = items
    return document.to_bytes()


def _changed(
    item: dict[str, Any], entry: Entry, typed: dict[str, str], ranks: dict[str, int]
) -> dict[str, Any]:
    """Change a mapping in place. An id goes first, and any other new key last."""
    own = {normalize("NFC", key).casefold(): key for key in item}
    for name in sorted(entry.changed, key=lambda name: (ranks.get(name, len(ranks)), name)):
        key = own.get(typed.get(name, name).casefold(), typed.get(name, name))
        if name not in entry.values:
            item.pop(key, None)
        elif name == "id" and key not in item:
            others = dict(item)
            item.clear()
            item |= {key: entry.values[name]} | others
        else:
            item[key] = entry.values[name]
    return item
