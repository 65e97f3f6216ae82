"""Changes the entries of a locales/<tag>.yaml, and leaves every other character as it is."""

import re
from typing import Any
from unicodedata import normalize

from generator.i18n.catalogue import CREDIT, FORMAT, SOURCES_COMMENT, Catalogue
from generator.packs.editing.yaml_file import YamlDocument
from generator.packs.yaml_writer import block_or_line, plain_if_safe

_SPACED_KEY = re.compile(rb"\n\r?\n(?:#.*\n)*\w+:")
_Sections = dict[str, dict[str, str | None]]  # by key: a new text, or None to delete the key


def edited(data: bytes, name: str, before: Catalogue, after: Catalogue) -> bytes:
    """Turn the file `name`, which holds `before`, into one that holds `after`.

    `data` is empty for a new file. Raises XenodeckError if anything else would change.
    """
    document = YamlDocument(data, name, empty={})
    tree = document.tree
    if not tree:
        tree["format"] = FORMAT
    keys = {key.casefold(): key for key in tree}
    ends_with_sources = list(keys)[-1] == "sources"
    # Where the sections stand apart already, the editor spaces a new one like them.
    gap = "" if len(_SPACED_KEY.findall(data)) >= max(len(keys) - 1, 1) else "\n"
    if before.credit and not after.credit:
        del tree[keys[CREDIT]]
    elif after.credit != before.credit:
        # A new one goes first, where people look for it.
        head = {key: tree[key] for key in list(tree)[:1] if key == "format"}
        head |= {} if CREDIT in keys else {CREDIT: ""}
        tree = document.tree = head | tree | {keys.get(CREDIT, CREDIT): after.credit}
    for section, changes in _changes(before, after).items():
        key = keys.get(section, section)
        if tree.get(key):
            _update(tree[key], changes)
        elif new := {entry: text for entry, text in changes.items() if text is not None}:
            tree[key] = document.borrow(_as_block(new).encode("utf-8"))
            if section not in keys:
                comment = "\n".join(line[2:] for line in SOURCES_COMMENT if section == "sources")
                document.set_comment(tree, key, gap + comment)
                if ends_with_sources:  # they stay below the texts, out of a reader's way
                    tree[keys["sources"]] = tree.pop(keys["sources"])
    return document.to_bytes()


def _changes(before: Catalogue, after: Catalogue) -> _Sections:
    sections: _Sections = {}
    sources: dict[str, str | None] = {}
    for key in before.entries | after.entries:
        old, old_source = before.entries.get(key, (None, ""))
        new, new_source = after.entries.get(key, (None, ""))
        if new != old:
            name, _, rest = key.partition(".")
            sections.setdefault(name, {})[rest] = new
        if new_source != old_source:
            sources[key] = new_source or None
    return sections | {"sources": sources}


def _update(section: dict[str, Any], changes: dict[str, str | None]) -> None:
    typed = {normalize("NFC", key): key for key in section}
    for key, text in changes.items():
        if text is None:
            section.pop(typed.get(key, key), None)
        else:
            section[typed.get(key, key)] = text


def _as_block(entries: dict[str, str]) -> str:
    return "".join(f"{plain_if_safe(k)}: {block_or_line(text, 2)}\n" for k, text in entries.items())
