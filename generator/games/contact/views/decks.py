"""What the Languages and Task cards tabs share: a deck's entries, their tiles, and edits of one."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from generator.findings import Finding, XenodeckError
from generator.games.contact.keeping.deck_file import DeckFile, spare_ids
from generator.games.contact.keeping.document import Entry
from generator.games.contact.keeping.new_words import MISMATCHES
from generator.games.contact.model import Language
from generator.web.calls import Call
from generator.web.images import digest
from generator.web.snapshot import Snapshot
from generator.web.tiles import Tile, TileGroup, faces_of

_TITLES = {"languages": "Languages", "tasks": "Task cards"}
_TILE_WIDTH = 260  # CSS pixels
# The errors that can be mended in a tab, and the files in which any other stops its edits.
_MENDABLE = (*MISMATCHES, "unwinnable-task")
_FILES = {"languages": ("pack", "words", "languages"), "tasks": ("pack", "tasks")}


def has_file(deck: str, snapshot: Snapshot) -> bool:
    """Whether the deck comes from a file, and not from the seed."""
    return getattr(snapshot.content, deck) is not None


def entries_of(deck: str, snapshot: Snapshot) -> Sequence[Any]:
    """The languages or task cards that a build prints."""
    return tuple(getattr(snapshot.generated(deck), deck)) if snapshot.pieces(deck) else ()


def from_seed(deck: str, snapshot: Snapshot) -> Sequence[Any]:
    """The entries that the pack would have without its file."""
    return entries_of(deck, snapshot.variant(replace(snapshot.content, **{deck: None})))


def kept_ids(deck: str, snapshot: Snapshot) -> set[str]:
    """The ids of the entries that stay when new ones are drawn."""
    spares, entries = spare_ids(snapshot.pack, deck), getattr(snapshot.content, deck) or ()
    return {entry.id for entry in entries if entry.id.casefold() not in spares}


def title_of(entry: Entry) -> str:
    """What the page calls an entry."""
    if isinstance(entry, Language):
        return entry.name or f"Language {entry.id}"
    return f"Task card {entry.id}"


def _handle_of(entry: Entry) -> str:
    """Name an entry by what it shows, so that an outdated page cannot keep another by mistake."""
    return digest(sorted((entry.glyphs if isinstance(entry, Language) else entry.faces).items()))


def deck_data(deck: str, snapshot: Snapshot) -> dict[str, Any]:
    """List the entries, the kept ones first, each with its `drawings`: its symbols or its sides."""
    kept, entries = kept_ids(deck, snapshot), entries_of(deck, snapshot)
    return {
        "has_file": has_file(deck, snapshot),
        "entries": [
            {"id": entry.id, "kept": entry.id in kept, "handle": _handle_of(entry)}
            | {"drawings": entry.glyphs if isinstance(entry, Language) else entry.faces}
            for entry in sorted(entries, key=lambda entry: entry.id not in kept)
        ],
    }


def deck_groups(deck: str, snapshot: Snapshot) -> list[TileGroup]:
    """Make a tile for each entry. Two languages share a piece, and so do cards with one side."""
    entries = {f"{deck}.{entry.id}": entry for entry in entries_of(deck, snapshot)}
    tiles = {key: Tile(e.id, title_of(e), "", [], [key]) for key, e in entries.items()}
    for piece in snapshot.pieces(deck):
        keys = [*piece.keys, *piece.back_keys]
        for key, face in zip(keys, faces_of(piece, keys, snapshot), strict=True):
            tile, entry = tiles[key], entries[key]
            tile.subjects.append(piece.id)
            if isinstance(entry, Language):
                tile.detail, tile.faces = entry.style, [replace(face, label=tile.title)]
            elif sides := [*entry.faces][len(tile.faces) :]:
                tile.faces.append(replace(face, label=f"{tile.title}, side {sides[0]}"))
    return [TileGroup(deck, _TITLES[deck], "", [*tiles.values()], _TILE_WIDTH)]


def _obstacle(deck: str, findings: Sequence[Finding]) -> Finding | None:
    """Find an error that has to be mended in a file before the deck can be edited."""
    errors = (f for f in findings if f.severity == "error" and f.code not in _MENDABLE)
    return next((f for f in errors if PurePath(f.file).stem.casefold() in _FILES[deck]), None)


def is_editable(deck: str, snapshot: Snapshot) -> bool:
    """Whether a faulty pack has lost nothing of this deck, so that it can be shown and mended."""
    return not _obstacle(deck, snapshot.findings) and bool(snapshot.pieces(deck))


def editable_entries(deck: str, snapshot: Snapshot) -> Sequence[Any]:
    """The entries, for an edit. Raises XenodeckError if an error is in the way."""
    if error := _obstacle(deck, snapshot.findings):
        raise XenodeckError(f"Nothing was changed. Mend this in the file first: {error}")
    if not (entries := entries_of(deck, snapshot)):
        raise XenodeckError("Nothing was changed. Mend the pack's errors first.")
    return entries


def chosen_entry(deck: str, call: Call) -> Any:
    """The entry with the given `id`. Unless it is kept, it must still have the given `handle`."""
    entries, entry_id = editable_entries(deck, call.snapshot), call.given.text("id")
    for entry in (entry for entry in entries if entry.id == entry_id):
        is_as_shown = _handle_of(entry) == call.given.text("handle")
        if is_as_shown or entry.id in kept_ids(deck, call.snapshot):
            return entry
    raise XenodeckError("Nothing was changed, since that card has just been replaced. Try again.")


def open_deck(deck: str, call: Call) -> DeckFile:
    """Open the deck's file for a `with` block."""
    return DeckFile(call.draft, call.snapshot.pack, deck, editable_entries(deck, call.snapshot))
