"""The tiles of the Boards and Rules tabs."""

from collections.abc import Sequence
from dataclasses import replace

from generator.findings import counted
from generator.imposition.pieces import Piece
from generator.web.snapshot import Snapshot
from generator.web.tiles import BOARD_WIDTH, Tile, TileFace, TileGroup, faces_of, numbered

# The widths of tiles, in CSS pixels.
_WIDTHS = {"tokens": 90, "choices": 200, "wish-board": 160, "rules": 540, "stand": 540}


def board_groups(components: Sequence[str], snapshot: Snapshot) -> list[TileGroup]:
    """Show both sides of each piece. Pieces that look the same, as tokens do, share a tile."""
    return [_group(name, snapshot) for name in components if name in snapshot.components]


def _group(component: str, snapshot: Snapshot) -> TileGroup:
    pieces, title = snapshot.pieces(component), snapshot.title_of(component)
    alike: dict[tuple[str, ...], tuple[list[TileFace], list[Piece]]] = {}
    for piece in pieces:
        faces = faces_of(piece, ("front", "back"), snapshot)
        alike.setdefault(tuple(face.image for face in faces), (faces, []))[1].append(piece)
    tiles = [
        _tile(copies, faces, numbered(title, number, len(alike)))
        for number, (faces, copies) in enumerate(alike.values(), 1)
    ]
    sizes = {piece.size for piece in pieces}
    note = counted(len(pieces), "piece") + (f" of {sizes.pop()}" if len(sizes) == 1 else "")
    return TileGroup(component, title, note, tiles, _WIDTHS.get(component, BOARD_WIDTH))


def _tile(copies: Sequence[Piece], faces: list[TileFace], unnamed: str) -> Tile:
    titles = copies[0].titles
    labels = titles or [f"{unnamed}, {face.label}" for face in faces]
    shown = faces[:1] if faces[0].image == faces[-1].image else faces
    labelled = [replace(face, label=label) for face, label in zip(shown, labels, strict=False)]
    detail = f"{len(copies)} alike" if len(copies) > 1 else ""
    subjects = [piece.id for piece in copies]
    return Tile(subjects[0], " · ".join(titles) or unnamed, detail, labelled, subjects)
