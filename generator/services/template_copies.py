"""Copies the built-in templates for `new --templates`, with the pack's setting merged in."""

from collections.abc import Sequence
from typing import Any

from generator.findings import Report
from generator.games.settings import game_folders, replaced_art
from generator.packs.editing.yaml_file import YamlDocument
from generator.packs.folder import Folder
from generator.packs.pack import Pack
from generator.templating.templates import template_folders

_MERGED_BY_ENTRY = ("parts.yaml", "strings.yaml", "string-notes.yaml")


def template_copies(pack: Pack, report: Report) -> dict[str, bytes]:
    """Return the files for a pack's templates/ that build the same pages as the built-in ones.

    A file that the pack or a parent has already is left out, since the copy would hide it.
    """
    built_in, own = game_folders(pack, report), template_folders(pack.folders, (), report)
    paths = {
        inside + name
        for folder in built_in
        for inside in ("", "themes/", "art/")
        for name in folder.names(inside)
        if folder.find(inside + name)
    }
    return {
        f"templates/{path}": _merged(path, built_in)
        for path in sorted(paths.difference(replaced_art(built_in)))
        if not any(f.find(path) or f.find_stem(path.removesuffix(".yaml")) for f in own)
    }


def _merged(path: str, folders: Sequence[Folder]) -> bytes:
    """Make one file of a setting's and its game's, as reading the templates does."""
    top, *below = (source.read_bytes() for folder in folders if (source := folder.find(path)))
    is_theme = path.startswith("themes/")
    if not below or not (is_theme or path in _MERGED_BY_ENTRY):
        return top
    document = YamlDocument(below[0], path)
    _update(document, document.tree, document.borrow(top), deep=is_theme)
    return document.to_bytes()


def _update(document: YamlDocument, entries: Any, changes: Any, deep: bool) -> None:
    for key, value in changes.items():
        if deep and key in entries and isinstance(value, dict) and "like" not in value:
            _update(document, entries[key], value, deep)
        else:
            entries[key] = value if isinstance(value, str) else document.as_new(value)
