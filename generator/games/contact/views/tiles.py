"""The tiles of First Contact's tabs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.findings import XenodeckError, counted
from generator.games.contact.model import SIDES, Language
from generator.games.contact.views import decks
from generator.web.snapshot import Snapshot
from generator.web.tiles import Tile, TileGroup, face_of, pages_of

# The widths of tiles, in CSS pixels.
_WIDTHS = {"languages": 380, "tasks": 280}


def deck_groups(deck: str, snapshot: Snapshot) -> list[TileGroup]:
    """Show the languages or task cards. If the pack has its own, offer the seed's above them."""
    noun, seed, width = decks.NOUNS[deck], snapshot.options.seed, _WIDTHS[deck]
    title = f"{noun.capitalize()}s"
    if getattr(snapshot.content, deck) is None:
        tiles = list(_deck_tiles(deck, snapshot, snapshot, "free"))
        note = f"{counted(len(tiles), noun)} from seed {seed}. Keep one, and every build has it."
        return [TileGroup(deck, title, note, tiles, width)]
    spares: list[int] = []
    with suppress(XenodeckError, ValueError):
        spares += decks.find_spares(decks.deck_file(deck, snapshot.pack)[1] or b"")
    tiles = list(_deck_tiles(deck, snapshot, snapshot, "kept", spares))
    spare_count = sum(index < len(tiles) for index in spares)
    note = f"{len(tiles) - spare_count} kept and {spare_count} spare in {deck}.yaml. "
    note += "Every build prints these, whatever the seed."
    in_kit = TileGroup(deck, f"{title} in your kit", note, tiles, width)
    handles = {tile.keep["handle"] for tile in tiles if tile.keep}
    seeds: list[Tile] = []
    with suppress(XenodeckError):  # the pack's own deck does not need these
        seeds += _deck_tiles(deck, decks.without_file(deck, snapshot), snapshot, "offer")
    if offers := [tile for tile in seeds if tile.keep and tile.keep["handle"] not in handles]:
        note = "Not in your kit until kept."
        return [TileGroup("offers", f"New from seed {seed}", note, offers, width), in_kit]
    in_kit.note += " Try a new seed to see others."
    return [in_kit]


def _deck_tiles(
    deck: str, source: Snapshot, shown: Snapshot, state: str, spares: Sequence[int] = ()
) -> Iterator[Tile]:
    """Make a tile for each entry of `source`. Their images are served from `shown`."""
    pages = (page for piece in source.pieces(deck) for page in pages_of(piece, source))
    for index, entry in enumerate(decks.entries_of(deck, source)):
        key, title = f"{deck}.{entry.id}", decks.title_of(entry)
        if isinstance(entry, Language):
            detail, labels = entry.style, [title]
        else:
            detail, labels = "sides A and B", [f"{title}, side {side}" for side in SIDES]
        own = [(next(pages), label) for label in labels]
        faces = [face_of(page, label, shown) for page, label in own]
        # Findings are about the cards in the kit, and never about an offer.
        subjects = [key, own[0][0].placements[0].piece.id] if source is shown else []
        button = {"deck": deck, "handle": decks.handle_of(entry)}
        button["state"] = "spare" if index in spares else state
        yield Tile(key, title, detail, faces, subjects, keep=button)
