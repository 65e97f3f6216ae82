"""The Objects tab: each object's card, and its marks for the grid, the matrix and the pass."""

from collections.abc import Iterator
from functools import cache

from generator.findings import Finding, Report, XenodeckError
from generator.games.contact.files.content import Content, read_content
from generator.games.contact.files.editing import mark_of
from generator.games.contact.files.unjudged import summary_of
from generator.games.contact.files.words import Word
from generator.games.contact.library.reading import load_library
from generator.games.contact.model import CELLS
from generator.games.contact.views import object_edits
from generator.games.loading import read_pack
from generator.packs import bundled
from generator.packs.editing.draft import Draft
from generator.packs.editing.planned import read_lists
from generator.web.pictures import PICTURE_QUERIES
from generator.web.snapshot import Snapshot
from generator.web.tabs import Remedy, Tab
from generator.web.tiles import CARD_WIDTH, Tile, TileGroup, faces_of

_BUILT_IN_DECKS = ("first-contact", "modern")


def _data(snapshot: Snapshot) -> dict[str, object]:
    """List the words, and the objects in print order with a letter for each word's mark."""
    content: Content = snapshot.content
    ids = content.vocabulary.ids
    return {
        "words": [_word(word, snapshot) for word in content.vocabulary.words],
        "objects": [
            {"id": thing.id, "name": thing.name, "art": thing.art or "", "card": number}
            | {"marks": "".join(mark_of(thing, word)[0] for word in ids)}
            for number, card in enumerate(content.cards, 1)
            for thing in card
        ],
    }


def _word(word: Word, snapshot: Snapshot) -> dict[str, str]:
    printed = snapshot.tools.wording(f"words.{word.id}", word.name)
    meaning = word.note or (word.library_id and load_library().words[word.library_id].meaning)
    return {"id": word.id, "name": word.name, "printed": printed, "meaning": meaning}


def _groups(snapshot: Snapshot) -> list[TileGroup]:
    """Show the user's own objects, and after them those that another pack has brought."""
    content: Content = snapshot.content
    source, given = _given_objects(content)
    tiles = list(zip(content.objects, _tiles(snapshot), strict=True))
    own = [tile for thing, tile in tiles if thing.id not in given]
    others = [tile for thing, tile in tiles if thing.id in given]
    groups = ("own", "Your objects", own), ("given", f"From {source}", others)
    return [TileGroup(key, title, "", part, CARD_WIDTH) for key, title, part in groups if part]


def _tiles(snapshot: Snapshot) -> Iterator[Tile]:
    """Make a tile for each object. It has no face if the cards cannot be drawn."""
    pieces = snapshot.pieces("objects")
    for index, card in enumerate(snapshot.content.cards):
        piece = pieces[index] if pieces else None
        faces = faces_of(piece, piece.labels, snapshot) if piece else []
        for side, thing in enumerate(card):
            key, own_face = f"objects.{thing.id}", faces[side : side + 1]
            title = own_face[0].label if own_face else thing.name
            tile = Tile(key, title, "", own_face, [key, piece.id] if piece else [key])
            if len(snapshot.tools.translators) > 1:
                tile.keywords = [snapshot.tools.wording(key, thing.name)]
            yield tile


def _given_objects(content: Content) -> tuple[str, set[str]]:
    """Name the pack that this one extends or was copied from, and list its objects' ids."""
    pack, things = content.pack, content.objects
    if inherited := {str(thing.id) for thing in things if pack.depth_of(thing.id.where)}:
        return pack.layers[1].name, inherited
    # A copy does not say where it is from, so it is known by sharing most of its objects.
    for name, theirs in map(_built_in_ids, _BUILT_IN_DECKS if len(things) > CELLS else ()):
        shared = {str(thing.id) for thing in things} & theirs
        if 2 * len(shared) > max(len(things), len(theirs)):
            return name, shared
    return "", set()


@cache
def _built_in_ids(pack_name: str) -> tuple[str, set[str]]:
    pack = read_pack(str(bundled.PACKS / pack_name), Report())
    return pack.name, {thing.id for thing in read_content(pack, Report(), written=False).objects}


def _has_every_object(snapshot: Snapshot) -> bool:
    """Tell whether a faulty pack has lost no object or word, so that it can be mended here."""
    try:
        listings = read_lists(Draft(snapshot.pack.folders[0].root), snapshot.pack).listings
    except XenodeckError:
        return False
    is_drawn = bool(snapshot.pieces("objects")) or not snapshot.content.cards
    return is_drawn and snapshot.pack.complete and all(one.is_complete for one in listings.values())


def _remedy(finding: Finding) -> Remedy | None:
    """Lead to where objects are added, or to the pass for an unjudged object or word."""
    if finding.code == "empty-list" and finding.message.startswith("there are no objects"):
        return Remedy("Add objects", "there are no objects.")
    param = {"unjudged-object": "only", "unjudged-word": "word"}.get(finding.code)
    if not param:
        return None
    summary, params = summary_of(finding.message), {"mode": "pass"}
    if not summary.endswith("more objects"):  # that warning is about all the rest
        params[param] = finding.key.partition(".")[2]
    return Remedy("Judge them", f"{summary}.", params=params)


OBJECTS_TAB = Tab(
    "Objects",
    ("objects",),
    _groups,
    icon="cards",
    section="Make",
    script="games/contact/page/objects/view.js",
    data=_data,
    edits=object_edits.EDITS,
    queries={"suggest": object_edits.suggest, **PICTURE_QUERIES},
    shows_faults=_has_every_object,
    remedy=_remedy,
)
