"""Arithmetic on rectangles, for any paper, card, count, bleed, gap and flip edge."""

from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from generator import XenodeckError
from generator.geometry.sizes import PAPERS, Size
from generator.imposition.layouts import arrange
from generator.imposition.marks import bleed_areas
from generator.imposition.pieces import Piece
from generator.options import PrintOptions
from generator.scene import Face, Group

SLACK = 1e-4
UP = {0: (0, -1), 90: (1, 0), 180: (0, 1), 270: (-1, 0)}


def lengths(least, most):
    return st.integers(least * 10, most * 10).map(lambda tenths: tenths / 10)


def cards(count, width=63, height=88, two_sided=True, component="cards"):
    face = Face(width, height, None, Group(()))
    back = face if two_sided else None
    return [Piece(f"{component}-{n}", component, face, back, two_sided) for n in range(count)]


@st.composite
def jobs(draw, layouts):
    printing = PrintOptions(
        paper=draw(
            st.sampled_from(list(PAPERS.values())) | st.builds(Size, *[lengths(150, 450)] * 2)
        ),
        layout=draw(st.sampled_from(layouts)),
        flip=draw(st.sampled_from(["long", "short"])),
        margin=draw(lengths(0, 15)),
        bleed=draw(lengths(0, 6)),
        gap=draw(st.just(0) | lengths(0, 10)),
    )
    kinds = st.tuples(st.integers(1, 30), lengths(25, 130), lengths(25, 130), st.booleans())
    chosen = draw(st.lists(kinds, min_size=1, max_size=4))
    pieces = [p for number, kind in enumerate(chosen) for p in cards(*kind, f"kind{number}")]
    try:
        return pieces, printing, arrange(pieces, printing)
    except XenodeckError:
        assume(False)


def apart(a, b):
    return max(a.x - b.right, b.x - a.right, a.y - b.bottom, b.y - a.bottom)


def cuts_apart(boxes):
    """Whether edge-to-edge cuts can separate all the boxes."""
    if len(boxes) < 2:
        return True
    for start, end in (("x", "right"), ("y", "bottom")):
        for line in {getattr(box, end) for box in boxes}:
            before = [box for box in boxes if getattr(box, end) <= line + SLACK]
            after = [box for box in boxes if getattr(box, start) >= line - SLACK]
            if before and after and len(before) + len(after) == len(boxes):
                return cuts_apart(before) and cuts_apart(after)
    return False


@settings(max_examples=150)
@given(jobs(["duplex", "manual", "fold", "single"]))
def test_every_face_is_placed_once_inside_the_margins_and_cuts_straight(job):
    pieces, printing, arrangement = job
    sides = [side for file in arrangement.files.values() for side in file]
    placed = [(p.piece.id, p.side) for side in sides for p in side.placements]
    assert len(set(placed)) == len(placed) == sum(2 if piece.back else 1 for piece in pieces)
    for side in sides:
        for piece, _, box, rotation in side.placements:
            assert box[2:] == pytest.approx(piece.size[:: -1 if rotation % 180 else 1])
            rims = (
                box.x,
                box.y,
                printing.paper.width - box.right,
                printing.paper.height - box.bottom,
            )
            assert min(rims) >= printing.margin - SLACK
        assert all(apart(a, b) >= printing.gap - SLACK for a, b in combinations(side.cuts, 2))
        assert cuts_apart(side.cuts)
        trims = tuple(placement.box for placement in side.placements)
        for own, area in zip(trims, bleed_areas(trims, printing.bleed), strict=True):
            assert all(
                apart(box, other) >= -0.01 for box in area for other in trims if other is not own
            )


@settings(max_examples=150)
@given(jobs(["duplex", "manual"]))
def test_each_back_is_behind_its_front_with_the_same_edge_on_top(job):
    _, printing, arrangement = job
    width, height = printing.paper
    files = arrangement.files
    if printing.layout == "duplex":
        sheets = zip(files[""][::2], files[""][1::2], strict=True)
    else:
        sheets = zip(files["fronts"], reversed(files["backs"]), strict=True)
    upright_edge = "long" if height >= width else "short"

    def middle_of_top_edge(placement):
        box, (dx, dy) = placement.box, UP[placement.rotation]
        return box.x + box.width * (1 + dx) / 2, box.y + box.height * (1 + dy) / 2

    def turned_over(x, y):
        return (width - x, y) if printing.flip == upright_edge else (x, height - y)

    for front_side, back_side in sheets:
        fronts = [placement for placement in front_side.placements if placement.piece.back]
        for front, back in zip(fronts, back_side.placements, strict=True):
            assert front.piece is back.piece
            for point in (
                middle_of_top_edge,
                lambda p: middle_of_top_edge(p._replace(rotation=(p.rotation + 180) % 360)),
            ):
                assert turned_over(*point(back)) == pytest.approx(point(front), abs=0.05)


@given(jobs(["fold"]))
def test_a_folded_back_lands_on_its_front(job):
    for side in job[2].files[""]:
        fronts = {p.piece.id: p for p in side.placements if p.side == "front"}
        for back in (p for p in side.placements if p.side == "back"):
            front = fronts[back.piece.id]
            assert apart(front.box, back.box) == pytest.approx(0, abs=SLACK)
            dx, dy = UP[front.rotation]
            folds_upright = front.box.y == pytest.approx(back.box.y)
            assert UP[back.rotation] == ((-dx, dy) if folds_upright else (dx, -dy))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_cards_take_one_sheet_and_the_tenth_keeps_the_grid(paper):
    printing = PrintOptions(paper=PAPERS[paper])
    assert len(arrange(cards(9), printing).files[""]) == 2
    full, _, last, _ = arrange(cards(10), printing).files[""]
    assert [p.box for p in last.placements] == [full.placements[0].box]


@pytest.mark.parametrize(
    ("size", "paper", "count"),
    [((190, 128), "a4", 2), ((256, 95), "a4", 2), ((63, 88), "a3", 18), ((100, 60), "a4", 7)],
)
def test_pieces_are_turned_and_mixed_to_save_sheets(size, paper, count):
    assert arrange(cards(count, *size), PrintOptions(paper=PAPERS[paper])).sheets == 1


def test_small_pieces_fill_the_space_beside_large_ones_only_if_that_saves_a_sheet():
    board = cards(1, 190, 128, component="board")
    _, sheets, notes = arrange(board + cards(70, 18, 18), PrintOptions())
    assert sheets == 1 and notes[0].startswith("On sheet 1, begin")
    first, _, second, _ = arrange(board + cards(140, 18, 18), PrintOptions()).files[""]
    assert (len(first.placements), len(second.placements)) == (1, 140)


def test_a_piece_too_large_gets_both_sizes():
    with pytest.raises(XenodeckError, match=r"is 300 x 100 mm.* room for 197.6 x 284.6 mm"):
        arrange(cards(1, 300, 100), PrintOptions())
