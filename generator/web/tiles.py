"""What a tab shows: groups of tiles. The page gets these classes as JSON."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from generator.findings import counted
from generator.geometry.outline import Box
from generator.geometry.sizes import Size
from generator.imposition.pages import Page
from generator.imposition.pieces import Piece
from generator.web.images import ImageIndex
from generator.web.snapshot import Snapshot

# The least widths of tiles, in CSS pixels.
TOKEN_WIDTH, CARD_WIDTH, BOARD_WIDTH, SPREAD_WIDTH = 130, 200, 400, 540
_MAX_TOKEN, _MAX_CARD = 30, 130  # mm


@dataclass
class TileFace:
    """One image, with the boxes for its guides. `crop` is the trim, unless it is a whole sheet."""

    image: str
    label: str
    size: Size
    crop: Box | None
    trims: list[Box]
    hexagons: list[Box]


@dataclass
class Tile:
    """One or two faces with a caption. `key` tells it from the other tiles of its group.

    A finding stands beside it if its key or piece is among the `subjects`. A search finds its
    `keywords` too.
    """

    key: str
    title: str
    detail: str
    faces: list[TileFace]
    subjects: list[str]
    keywords: Sequence[str] = ()


@dataclass
class TileGroup:
    """Tiles under a heading. `key` tells it from the other groups of its tab."""

    key: str
    title: str
    note: str
    tiles: list[Tile]
    tile_width: int


def pages_of(piece: Piece, snapshot: Snapshot) -> list[Page]:
    """Put each face of a piece on a page of its own, with its bleed."""
    return list(snapshot.cache.pages_of(piece, snapshot.single_faces))


def face_of(page: Page, label: str, snapshot: Snapshot) -> TileFace:
    """Describe a page for a tile, and make its image available."""
    return indexed_face(page, label, snapshot.images)


def indexed_face(page: Page, label: str, images: ImageIndex) -> TileFace:
    """The same for a page that is no snapshot's."""
    trims = [p.box for p in page.placements if p.piece.cut and not p.face.is_hexagon]
    hexagons = [p.box for p in page.placements if p.face.is_hexagon]
    return TileFace(images.add(page), label, page.size, page.trim, trims, hexagons)


def faces_of(piece: Piece, labels: Sequence[str], snapshot: Snapshot) -> list[TileFace]:
    """Describe a piece's front, and its back too if there is a label for it."""
    pages = zip(pages_of(piece, snapshot), labels, strict=False)
    return [face_of(page, label, snapshot) for page, label in pages]


def component_groups(component: str, snapshot: Snapshot) -> list[TileGroup]:
    """Show any component. Copies share a tile, and plain backs follow the fronts, once each."""
    pieces = snapshot.pieces(component)
    fronts: dict[object, list[Piece]] = {}
    backs: dict[object, list[Piece]] = {}
    for piece in pieces:
        kind = id(piece.front), piece.names or piece.pile or piece.id
        fronts.setdefault(kind, []).append(piece)
        if piece.back and piece.back is not piece.front and not piece.back_matters:
            backs.setdefault(id(piece.back), []).append(piece)
    kinds = Counter(("piece" if piece.cut else "sheet", piece.size) for piece in pieces)
    note = ", and ".join(f"{counted(n, noun)} of {size}" for (noun, size), n in kinds.items())
    if not pieces and component == "rules":
        note = "Write a rules.md in the pack's folder, and it becomes a sheet of rules."
    title = snapshot.title_of(component)
    tiles = [
        _front_tile(copies, numbered(title, number, len(fronts)), snapshot)
        for number, copies in enumerate(fronts.values(), 1)
    ]
    groups = [TileGroup(component, title, note, tiles, _width_for(pieces))]
    if backs:
        tiles = [_back_tile(sharing, snapshot) for sharing in backs.values()]
        groups.append(TileGroup("backs", "Backs", "", tiles, CARD_WIDTH))
    return groups


def numbered(title: str, number: int, count: int) -> str:
    """Caption a piece that has no name, by its place in the group with this title."""
    return f"{title}, {number} of {count}" if count > 1 else title


def _width_for(pieces: Sequence[Piece]) -> int:
    if not all(piece.cut for piece in pieces):
        return SPREAD_WIDTH
    longest = max((max(piece.size) for piece in pieces), default=0)
    if longest < _MAX_TOKEN:
        return TOKEN_WIDTH
    return CARD_WIDTH if longest < _MAX_CARD else BOARD_WIDTH


def _front_tile(copies: Sequence[Piece], unnamed: str, snapshot: Snapshot) -> Tile:
    piece = copies[0]
    title = " · ".join(piece.labels or piece.titles) or piece.pile.capitalize() or unnamed
    labels = piece.titles or ((title, f"{title}, back") if piece.back_matters else (title,))
    subjects = [*piece.keys, *piece.back_keys, *(copy.id for copy in copies)]
    detail = f"{len(copies)} copies" if len(copies) > 1 else ""
    return Tile(subjects[0], title, detail, faces_of(piece, labels, snapshot), subjects)


def _back_tile(pieces: Sequence[Piece], snapshot: Snapshot) -> Tile:
    piles = {piece.pile for piece in pieces}
    title = (len(piles) == 1 and pieces[0].pile.capitalize()) or "Back"
    face = face_of(pages_of(pieces[0], snapshot)[-1], f"{title}, back", snapshot)
    return Tile(pieces[0].id, title, f"on {counted(len(pieces), 'piece')}", [face], [])
