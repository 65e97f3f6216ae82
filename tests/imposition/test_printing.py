"""What the layouts, marks and colours really put on the page, read from pixels."""

import io
import re

import numpy as np
import pytest
from PIL import Image
from support import (
    crop,
    extent,
    manifest,
    near,
    pdf_pixels,
    pdf_text,
    snapshot,
    svg_pixels,
    tool,
    worst_difference,
    xenodeck,
)

import generator

# Every card has a red bar along its top, as long as its number says, on both sides.
BARS = """
    size: [63, 88]
    background: "#202020"
    faces:
      object: &face
        draw: [{rect: [w / 2 - number, 4, 2 * number, 6], fill: "#ff0000"}]
      back: *face
    """
DARK, RED, WHITE = (32, 32, 32), (255, 0, 0), (255, 255, 255)


def deck(count, layout=BARS, backs="plain"):
    return {
        "pack.yaml": f"extends: first-contact\nobject_backs: {backs}",
        "objects.yaml": "".join(f"- {{id: o{n}, name: Thing{n}}}\n" for n in range(count)),
        "templates/objects.yaml": layout,
    }


@pytest.mark.parametrize("layout", ["duplex", "manual"])
@pytest.mark.parametrize(
    ("paper", "flip", "axis"),
    [("a4", "long", 1), ("a4", "short", 0), ("297x210", "long", 0), ("297x210", "short", 1)],
)
def test_held_to_the_light_each_back_covers_its_front(build_objects, layout, paper, flip, axis):
    out = build_objects(deck(11), paper=paper, flip=flip, layout=layout, formats=["pdf"])
    sheets = {
        "duplex": [(("kit", 1), ("kit", 2)), (("kit", 3), ("kit", 4))],
        "manual": [(("fronts", 1), ("backs", 2)), (("fronts", 2), ("backs", 1))],
    }
    for sides in sheets[layout]:
        front, back = (near(pdf_pixels(out / f"{name}.pdf", page, 10), RED) for name, page in sides)
        height, width = (210, 297) if paper == "297x210" else (297, 210)
        front, back = (
            front[: height * 10, : width * 10],
            np.flip(back[: height * 10, : width * 10], axis),
        )
        assert front.any()
        assert (front ^ back).sum() < 0.06 * front.sum()
        centres = [np.argwhere(mask).mean(axis=0) / 10 for mask in (front, back)]
        assert centres[0] == pytest.approx(centres[1], abs=0.11)


def test_an_offset_moves_the_backs_and_nothing_else(make_pack, tmp_path):
    pack, plain, moved = make_pack(deck(3)), tmp_path / "plain", tmp_path / "moved"
    generator.build(pack, plain, seed=1, only=["objects"])
    generator.build(pack, moved, seed=1, only=["objects"], back_offset="3,-1.5")
    assert (pdf_pixels(plain / "kit.pdf") == pdf_pixels(moved / "kit.pdf")).all()
    for render in (
        lambda f: pdf_pixels(f / "kit.pdf", 2, 10),
        lambda f: svg_pixels(f / "svg/page-02.svg", 10),
    ):
        before, after = (extent(near(render(folder), RED), 10) for folder in (plain, moved))
        assert np.subtract(after, before) == pytest.approx([3, -1.5, 0, 0], abs=0.11)
    old, new = (manifest(folder)["placements"][-1] for folder in (plain, moved))
    assert (new["x"] - old["x"], new["y"] - old["y"]) == (3, -1.5)


def test_single_sided_pieces_leave_later_pages_paired(tmp_path):
    generator.build(output=tmp_path, seed=1, only="rules,tasks,box,note-pad", formats=["pdf"])
    placements = manifest(tmp_path)["placements"]
    assert all((p["page"] % 2 == 1) == (p["side"] == "front") for p in placements)
    (box,) = (p for p in placements if p["component"] == "box")
    assert "blank" in pdf_text(tmp_path / "kit.pdf", box["page"] + 1)


def test_a_dark_card_has_no_seam_and_its_marks_show_on_the_trim_line(build_objects):
    out = build_objects(deck(9))
    first, last = manifest(out)["placements"][0], manifest(out)["placements"][8]
    left, top, right = (round(mm * 20) for mm in (first["x"], first["y"], last["x"] + 63))
    for page in (pdf_pixels(out / "kit.pdf", 1, 20), svg_pixels(out / "svg/page-01.svg", 20)):
        across = page[top + 800 : top + 801]
        assert near(across[:, left - 59 : right + 59], DARK, 3).all()
        assert near(across[:, left - 70 : left - 63], WHITE).all()
        in_bleed, on_paper = (
            page[top - 30, left - 20 : left + 20],
            page[top - 100, left - 20 : left + 20],
        )
        assert np.flatnonzero(in_bleed[:, 0] > 150).mean() == pytest.approx(19.5, abs=1.5)
        assert np.flatnonzero(on_paper[:, 0] < 100).mean() == pytest.approx(19.5, abs=1.5)


@pytest.mark.parametrize(
    ("marks", "outside", "inner_corner", "edge"),
    [("crosses", 1, 1, 0), ("outside", 1, 0, 0), ("lines", 1, 1, 1), ("none", 0, 0, 0)],
)
def test_kinds_of_marks(build_objects, marks, outside, inner_corner, edge):
    """The crosses at inner corners are still there once a guillotine has taken the margins."""
    out = build_objects(deck(9, BARS.replace("#202020", "#ffffff")), marks=marks)
    dark = near(pdf_pixels(out / "kit.pdf", 1, 10), (0, 0, 0), 100)
    middle = manifest(out)["placements"][4]
    x, y = round(middle["x"] * 10), round(middle["y"] * 10)
    spots = (y - 880 - 50, y, y + 400)
    assert [dark[row - 2 : row + 2, x - 2 : x + 2].any() for row in spots] == [
        outside,
        inner_corner,
        edge,
    ]


def test_nothing_is_printed_in_the_margin_and_the_gap_is_kept(build_objects):
    out = build_objects(deck(9), margin="0.5in", gap=4, bleed=1, paper="letter")
    left, top, width, height = extent(~near(pdf_pixels(out / "kit.pdf", 1, 10), WHITE, 5), 10)
    assert min(left, top, 215.9 - left - width, 279.4 - top - height) >= 12.5
    first, second = manifest(out)["placements"][:2]
    between = {
        "x": first["x"] + first["width"] + 1.2,
        "y": first["y"] + 20,
        "width": 1.6,
        "height": 9,
    }
    assert second["x"] - first["x"] - first["width"] == pytest.approx(4)
    assert near(crop(pdf_pixels(out / "kit.pdf", 1, 10), between, 10), WHITE).all()


def test_fold_puts_both_faces_on_one_page(build_objects):
    out = build_objects(deck(1), layout="fold")
    front, back = manifest(out)["placements"]
    page = pdf_pixels(out / "kit.pdf")
    assert (front["page"], back["page"], back["x"] - front["x"]) == (1, 1, 63)
    assert worst_difference(crop(page, front, inset=2), np.flip(crop(page, back, inset=2), 1)) < 40


@pytest.mark.parametrize(("backs", "pieces"), [("plain", 4), ("objects", 4)])
def test_single_loses_no_object_and_prints_no_plain_back(make_pack, tmp_path, backs, pieces):
    files = deck(4, backs=backs)
    del files["templates/objects.yaml"]
    generator.build(make_pack(files), tmp_path / "out", seed=1, only="objects", layout="single")
    placements = manifest(tmp_path / "out")["placements"]
    assert len({p["piece"] for p in placements}) == len(placements) == pieces
    assert set(re.findall(r"Thing\d", pdf_text(tmp_path / "out/kit.pdf", 1))) == {
        f"Thing{n}" for n in range(4)
    }


def test_cards_layout_has_trim_and_bleed_boxes_and_a_file_for_each_face(build_objects):
    out = build_objects(deck(2), layout="cards", bleed=4, formats="pdf,svg,png", dpi=254)
    info = tool("pdfinfo", "-box", "-l", 9, out / "kit.pdf").decode()
    for name, expected in (("TrimBox", [4, 4, 67, 92]), ("BleedBox", [0, 0, 71, 96])):
        boxes = re.findall(rf"{name}: +(.*)", info)
        assert len(boxes) == 4
        assert all(
            [float(n) * 25.4 / 72 for n in b.split()] == pytest.approx(expected, abs=0.01)
            for b in boxes
        )
    assert {"svg/objects-02-back.svg", "png/objects-01-front.png"} <= set(snapshot(out))
    image = np.asarray(Image.open(out / "png/objects-01-front.png")).astype(int)
    assert image.shape == (960, 710, 3)
    assert near(image[[0, -1]], DARK, 3).all() and near(image[:, [0, -1]], DARK, 3).all()


def test_cmyk_uses_no_rgb_and_sets_dark_text_in_black_alone(make_pack, tmp_path):
    photo = io.BytesIO()
    Image.new("RGBA", (600, 600), (200, 30, 30, 128)).save(photo, "png")
    pack = make_pack({"objects.yaml": "- {id: a, name: A, art: a.png}", "a.png": photo.getvalue()})
    out = tmp_path / "out"
    generator.build(
        pack, out, seed=1, only="rules,objects", cmyk=True, layout="cards", formats="pdf"
    )
    plain = tool("qpdf", "--qdf", out / "kit.pdf", "-")
    assert not re.search(rb"\d (rg|RG)\s|DeviceRGB", plain)
    assert len(re.findall(rb"BT [^/]* 0 0 0 1 k /", plain)) > 300
    kinds = [
        row.split()[2:6:3]
        for row in tool("pdfimages", "-list", out / "kit.pdf").decode().splitlines()[2:]
    ]
    assert set(map(tuple, kinds)) == {("image", "cmyk"), ("smask", "gray")}


@pytest.mark.parametrize(
    ("size", "expected"),
    [
        ("mini-us", (41, 63)),
        ("bridge", (57, 89)),
        ("tarot", (70, 120)),
        ("3.5x2.5in", (88.9, 63.5)),
    ],
)
def test_the_built_in_cards_adapt_to_other_sizes(tmp_path, size, expected):
    options = {"only": "objects,box", "card_size": size, "formats": "pdf", "paper": "a3"}
    assert generator.build(output=tmp_path, seed=1, **options).findings == ()
    card = next(p for p in manifest(tmp_path)["placements"] if p["component"] == "objects")
    assert sorted((card["width"], card["height"])) == sorted(expected)


def test_the_box_is_as_deep_as_its_cards_are_thick(tmp_path):
    def net(stock):
        generator.build(output=tmp_path, seed=1, only="box", stock=stock, paper="a3", formats="pdf")
        (box,) = manifest(tmp_path)["placements"]
        return box["width"], box["height"]

    # 60 object cards and 12 task cards; the net has two side panels, and two lids.
    assert np.subtract(net(0.5), net(0.3)) == pytest.approx([2 * 72 * 0.2] * 2)


def test_a_reprint_has_the_chosen_cards_and_copies(tmp_path):
    cards = "Elephant,objects-3..4,tasks-12"
    result = xenodeck(
        "build", "--only", "objects,tasks", "--cards", cards, "--copies", 2, "-o", tmp_path
    )
    originals = {"objects-01", "objects-03", "objects-04", "tasks-12"}
    pieces = {p["piece"] for p in manifest(tmp_path)["placements"]}
    assert pieces == originals | {f"{piece}-copy2" for piece in originals}
    assert pdf_text(tmp_path / "kit.pdf").count("Elephant") == 4
    for phrase in ("Paper: 1 sheet of A4", "flipped on the long edge", "Ink: roughly"):
        assert phrase in result.stderr


def test_pads_never_share_a_sheet_with_card(tmp_path):
    generator.build(
        output=tmp_path, seed=1, only="stand,note-pad,choice-pad", paper="a3", formats="pdf"
    )
    placements = manifest(tmp_path)["placements"]
    stand_pages = {p["page"] for p in placements if p["component"] == "stand"}
    assert {p["component"] for p in placements if p["page"] in stand_pages} == {"stand"}
    assert pdf_text(tmp_path / "kit.pdf").count("lightweight") == 8


def test_several_processes_rasterise_as_one_does(tmp_path):
    steps = []
    for workers in (1, 2):
        options = {"only": "tasks", "formats": "png", "dpi": 50, "workers": workers}
        generator.build(
            output=tmp_path / str(workers), seed=1, progress=lambda *s: steps.append(s), **options
        )
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")
    assert steps.count(("PNG", 2, 2)) == 2


def test_workers_write_the_same_svgs_as_one_process(make_pack, tmp_path):
    blurred = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><filter id="f">'
        '<feGaussianBlur stdDeviation="1"/></filter><circle r="4" filter="url(#f)"/></svg>'
    )
    pack = make_pack({"objects.yaml": "- {id: a, name: A, art: a.svg}", "a.svg": blurred})
    for workers in (1, 2):
        options = {"only": "objects", "copies": 200, "formats": "svg", "workers": workers}
        generator.build(pack, tmp_path / str(workers), seed=1, **options)
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")
    assert (tmp_path / "2/svg/page-01.svg").read_bytes().count(b"data:image/png") == 1


def test_a_pack_name_never_becomes_a_file_name(make_pack, tmp_path):
    pack = make_pack(deck(1) | {"pack.yaml": "extends: first-contact\nname: 'Egypt: A/B?'"})
    generator.build(pack, tmp_path / "out", seed=1, only="objects", layout="cards")
    assert all(re.fullmatch(r"[\w./-]+", name, re.ASCII) for name in snapshot(tmp_path / "out"))
