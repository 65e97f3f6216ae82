"""Arranges pieces on the sides of sheets, in each layout: duplex, manual, fold, single, cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby
from typing import NamedTuple

from generator.geometry.outline import NO_OUTLINE, Box, Outline, fit_rotated, polyline, rectangle
from generator.geometry.sizes import Size
from generator.imposition.marks import MARK_LENGTH
from generator.imposition.pieces import Piece, PieceSpec
from generator.imposition.sheets import Slot, behind, per_sheet, place_on_sheets
from generator.options import PrintOptions
from generator.scene import Face

_SAME_CUT = 0.01  # mm


class Placement(NamedTuple):
    """Where one side of a piece lies on a page. `rotation` is degrees clockwise."""

    piece: Piece
    side: str
    box: Box
    rotation: int

    @property
    def face(self) -> Face:
        return self.piece.face(self.side)


@dataclass(frozen=True)
class Side:
    """One side of one sheet. `cuts` are the boxes to cut out, and `folds` the lines to fold."""

    sheet: int
    side: str
    size: Size
    placements: tuple[Placement, ...]
    cuts: tuple[Box, ...] = ()
    folds: Outline | None = None


class Arrangement(NamedTuple):
    """The sides of each file, by its name or "" for the only one, and notes for the user."""

    files: dict[str, list[Side]]
    sheets: int
    notes: tuple[str, ...] = ()


def arrange(pieces: Sequence[Piece], printing: PrintOptions) -> Arrangement:
    """Arrange the pieces in the layout that `printing` asks for."""
    if printing.layout == "cards":
        sides = [s for number, p in enumerate(pieces, 1) for s in _own_pages(number, p, printing)]
        return Arrangement({"": sides}, len(pieces))
    if printing.layout == "fold":
        return _folded(pieces, printing)
    if printing.layout == "single":
        pieces = [piece if piece.back_matters else replace(piece, back=None) for piece in pieces]
        pieces = [single for piece in pieces for single in piece.as_single_faces()]
    sheets = place_on_sheets([_spec(piece) for piece in pieces], printing)
    fronts = []
    for number, slots in enumerate(sheets, 1):
        placements = [Placement(pieces[s.piece], "front", s.box, s.rotation) for s in slots]
        fronts.append(_side(number, "front", printing, placements))
    notes = _cutting_notes(fronts)
    if printing.layout == "single":
        return Arrangement({"": fronts}, len(sheets), notes)
    backs = [_back_of(front, printing) for front in fronts]
    if printing.layout == "manual":
        if printing.back_order == "reverse":
            backs.reverse()
        return Arrangement({"fronts": fronts, "backs": backs}, len(sheets), notes)
    both = [side for pair in zip(fronts, backs, strict=True) for side in pair]
    return Arrangement({"": both}, len(sheets), notes)


def _cutting_notes(fronts: Sequence[Side]) -> tuple[str, ...]:
    """Name the sheets on which the order of the cuts matters."""
    numbers = [side.sheet for side in fronts if _has_blocked_cut(side)]
    if not numbers:
        return ()
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    names = [[f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run) for run in runs]
    *others, last = chain.from_iterable(names)
    listed = f"{', '.join(others)} and {last}" if others else last
    sheets = "sheets" if len(numbers) > 1 else "sheet"
    return (f"On {sheets} {listed}, begin with the cuts that cross no piece.",)


def _has_blocked_cut(side: Side) -> bool:
    """Whether a cut along a piece's edge, made across the whole sheet, would go through another."""
    if not side.folds and any(placement.face.is_hexagon for placement in side.placements):
        return False  # their slanted cuts are drawn in full
    across = {(box.x, box.right) for box in side.cuts}
    down = {(box.y, box.bottom) for box in side.cuts}
    return any(
        start + _SAME_CUT < edge < end - _SAME_CUT
        for spans in (across, down)
        for start, end in spans
        for edge in chain.from_iterable(spans)
    )


def _spec(piece: Piece) -> PieceSpec:
    return PieceSpec(piece.component, piece.size, piece.cut, piece.stock, piece.front.is_hexagon)


def _side(sheet: int, side: str, printing: PrintOptions, placements: list[Placement]) -> Side:
    cuts = tuple(placement.box for placement in placements if placement.piece.cut)
    return Side(sheet, side, printing.paper, tuple(placements), cuts)


def _back_of(front: Side, printing: PrintOptions) -> Side:
    backs = [
        Placement(piece, "back", *behind(box, rotation, printing))
        for piece, _, box, rotation in front.placements
        if piece.back
    ]
    return _side(front.sheet, "back", printing, backs)


def _own_pages(number: int, piece: Piece, printing: PrintOptions) -> list[Side]:
    """Return a page for the front, and one for the back even if it is blank."""
    if not piece.cut:
        piece = piece.padded_to(Size(*map(max, sorted(printing.paper), piece.size)))
    border = printing.bleed + (0 if printing.marks == "none" else MARK_LENGTH)
    trim = Box(border, border, *piece.size)
    size = piece.size.grown(2 * border)
    front = (Placement(piece, "front", trim, 0),)
    back = (Placement(piece, "back", trim, 0),) if piece.back else ()
    return [Side(number, "front", size, front, (trim,)), Side(number, "back", size, back, (trim,))]


def can_fold(piece: Piece, printing: PrintOptions) -> bool:
    """Whether a piece's front and back fit on a sheet when they are joined at a fold."""
    return piece.cut and per_sheet(_pair(_spec(piece), printing), printing) > 0


def _pair(spec: PieceSpec, printing: PrintOptions) -> PieceSpec:
    """Join two faces in the way of which most fit on a sheet."""
    width, height = spec.size
    side_by_side, head_to_head = Size(2 * width, height), Size(width, 2 * height)
    # A hexagon has a flat edge to fold on only at its top.
    sizes = [head_to_head] if spec.is_hexagon else [side_by_side, head_to_head]
    pairs = [spec._replace(size=size, is_hexagon=False) for size in sizes]
    return max(pairs, key=lambda choice: per_sheet(choice, printing))


def _folded(pieces: Sequence[Piece], printing: PrintOptions) -> Arrangement:
    units: list[tuple[Piece, PieceSpec]] = []
    unfoldable: list[str] = []
    for spec, group in groupby(pieces, key=_spec):
        alike = list(group)
        pair, is_folded = _pair(spec, printing), can_fold(alike[0], printing)
        for piece in alike:
            if piece.back and is_folded:
                units.append((piece, pair))
                continue
            units += [(single, spec) for single in piece.as_single_faces()]
            if piece.back and piece.cut:
                unfoldable.append(
                    f"A piece of {piece.component} would be {pair.size} unfolded, too large for "
                    "this paper. Its faces are printed apart; glue them back to back."
                )
    sheets = place_on_sheets([spec for _, spec in units], printing)
    sides = [
        _folded_side(number, [(units[slot.piece][0], slot) for slot in slots], printing)
        for number, slots in enumerate(sheets, 1)
    ]
    notes = (*dict.fromkeys(unfoldable), *_cutting_notes(sides))
    return Arrangement({"": sides}, len(sides), notes)


def _folded_side(number: int, slots: list[tuple[Piece, Slot]], printing: PrintOptions) -> Side:
    placements, folds = [], NO_OUTLINE
    for piece, (_, box, rotation) in slots:
        matrix, unfolded_width, _ = fit_rotated(box, rotation)
        width, height = piece.size
        first = Box(0, 0, width, height)
        if piece.back is None:
            faces = [("front", first, 0)]
        elif unfolded_width > 1.5 * width:
            faces = [("front", first, 0), ("back", first._replace(x=width), 0)]
            folds += polyline(width, 0, width, height).transformed(matrix)
        else:  # head to head: the back comes down behind the front
            faces = [("front", first._replace(y=height), 0), ("back", first, 180)]
            folds += polyline(0, height, width, height).transformed(matrix)
        for side, place, turn in faces:
            on_page = rectangle(place).transformed(matrix).bounds()
            placements.append(Placement(piece, side, on_page, (rotation + turn) % 360))
    cuts = tuple(slot.box for piece, slot in slots if piece.cut)
    fold_lines = folds if folds.steps else None
    return Side(number, "front", printing.paper, tuple(placements), cuts, fold_lines)
