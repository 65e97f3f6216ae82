"""The whole default kit, read back with poppler, qpdf and resvg."""

import json
import os
import re
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
import yaml
from support import (
    ROOT,
    crop,
    manifest,
    near,
    pdf_pixels,
    pdf_text,
    pdf_words,
    snapshot,
    svg_pixels,
    tool,
    words_on,
    worst_difference,
)

import generator

PIECES = {
    ("objects", 63, 88): 60,
    ("tasks", 63.5, 63.5): 12,
    ("languages", 168, 98): 12,
    ("notes", 98, 133): 4,
    ("choices", 66, 88): 4,
    ("writing", 168, 98): 1,
    ("wish-board", 50, 66): 1,
    ("screens", 168, 98): 15,
    ("stand", 124, 20): 1,
    ("tokens", 18, 18): 75,
}
PAPER = {"a4": (210, 297), "letter": (215.9, 279.4)}


def built_in(name):
    return yaml.safe_load((ROOT / "data/first-contact" / name).read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def colour_build(tmp_path_factory):
    folder = tmp_path_factory.mktemp("colour")
    return folder, generator.build(output=folder, seed=7)


@pytest.fixture(scope="module")
def colour_kit(colour_build):
    folder, result = colour_build
    assert result.findings == ()
    return folder


@pytest.fixture(scope="module")
def saver_kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saver")
    assert generator.build(output=folder, seed=7, paper="letter", theme="ink-saver").findings == ()
    return folder


@pytest.fixture(params=["colour_kit", "saver_kit"])
def kit(request):
    return request.getfixturevalue(request.param)


def placed(kit, component):
    return [p for p in manifest(kit)["placements"] if p["component"] == component]


def repeated_pages(kit, components):
    """The pages that hold only these components, after the first sheet of each."""
    by_page = {}
    for p in manifest(kit)["placements"]:
        by_page.setdefault(p["page"], set()).add(p["component"])
    pages = ([page for page, on in by_page.items() if on == {name}] for name in components)
    return {page for of_component in pages for page in sorted(of_component)[2:]}


def test_pdf_is_sound_small_and_at_most_thirty_whole_sheets(kit):
    pdf = kit / "kit.pdf"
    assert b"No syntax or stream encoding errors" in tool("qpdf", "--check", pdf)
    assert pdf.stat().st_size < 5_000_000
    sizes = re.findall(rb"size: +([\d.]+) x ([\d.]+)", tool("pdfinfo", "-l", 999, pdf))
    assert len(sizes) % 2 == 0 and len(sizes) <= 60
    assert len(sizes) == len(list((kit / "svg").iterdir()))
    for size in sizes:
        in_mm = [float(points) * 25.4 / 72 for points in size]
        assert in_mm == pytest.approx(PAPER[manifest(kit)["paper"]], abs=0.01)


def test_pdf_is_all_vectors_with_every_font_embedded(kit):
    fonts = tool("pdffonts", kit / "kit.pdf").decode().splitlines()[2:]
    assert fonts and all(" yes yes yes " in line for line in fonts)
    assert tool("pdfimages", "-list", kit / "kit.pdf").decode().splitlines()[2:] == []


def test_bookmarks_lead_to_each_component(colour_kit):
    outlines = json.loads(tool("qpdf", "--json", "--json-key=outlines", colour_kit / "kit.pdf"))
    pages = {entry["title"]: entry["destpageposfrom1"] for entry in outlines["outlines"]}
    assert pages["Quick rules"] == 6
    assert pages["Task cards"] == placed(colour_kit, "tasks")[0]["page"]
    for component, *_ in PIECES:
        assert placed(colour_kit, component)[0]["page"] in pages.values()


def test_every_piece_is_listed_at_its_size_with_its_back_behind_it(kit):
    placements = [p for p in manifest(kit)["placements"] if p["component"] != "rules"]
    fronts = {p["piece"]: p for p in placements if p["side"] == "front"}
    sizes = Counter(
        (p["component"], *[p["width"], p["height"]][:: -1 if p["rotation"] % 180 else 1])
        for p in fronts.values()
    )
    assert sizes == PIECES
    paper_width = PAPER[manifest(kit)["paper"]][0]
    backs = [p for p in placements if p["side"] == "back"]
    assert len(backs) == len(fronts)
    for back in backs:
        front = fronts[back["piece"]]
        assert (front["page"] % 2, back["page"], back["y"]) == (1, front["page"] + 1, front["y"])
        assert back["x"] + front["x"] + front["width"] == pytest.approx(paper_width, abs=0.01)


def test_every_kind_of_piece_is_drawn_with_cut_marks_on_its_four_corners(saver_kit):
    per_mm = 10
    fronts = [p for p in manifest(saver_kit)["placements"] if p["side"] == "front"]
    pages = {p["page"] for p in fronts if p["component"] != "rules"}
    for page in sorted(pages - repeated_pages(saver_kit, ("objects", "languages"))):
        pixels = pdf_pixels(saver_kit / "kit.pdf", page, per_mm)
        dark = near(pixels, (0, 0, 0), 90)
        for piece in (p for p in fronts if p["page"] == page):
            assert crop(pixels, piece, per_mm, inset=2).std() > 8
            for x in (piece["x"], piece["x"] + piece["width"]):
                for y in (piece["y"], piece["y"] + piece["height"]):
                    row, column = round(y * per_mm), round(x * per_mm)
                    # Each arm of the cross is within 0.2 mm of the trim line.
                    assert dark[row - 2 : row + 2, [column - 8, column + 8]].any(axis=0).all()
                    assert dark[[row - 8, row + 8], column - 2 : column + 2].any(axis=1).all()


def test_pdf_and_svg_look_alike(kit):
    """The objects' pictures all differ, so each is compared in one theme."""
    is_colour = manifest(kit)["theme"] == "colour"
    repeated = repeated_pages(kit, ("languages",) if is_colour else ("languages", "objects"))
    for page, svg in enumerate(sorted((kit / "svg").iterdir()), 1):
        assert b"<text" not in svg.read_bytes()
        if page not in repeated:
            from_pdf, from_svg = pdf_pixels(kit / "kit.pdf", page), svg_pixels(svg)
            assert from_pdf.shape == pytest.approx(from_svg.shape, abs=1)
            assert worst_difference(from_pdf, from_svg, block=16) < 30, svg.name


def test_the_comparison_notices_one_changed_task_card(colour_kit, tmp_path):
    generator.build(output=tmp_path, seed=8, only=["tasks"], formats=["svg"])
    page = placed(colour_kit, "tasks")[0]["page"]
    ours = pdf_pixels(colour_kit / "kit.pdf", page)
    assert worst_difference(ours, svg_pixels(tmp_path / "svg/page-01.svg"), block=16) > 100


def test_each_object_is_named_at_both_ends_of_its_own_card(kit):
    pages = pdf_words(kit / "kit.pdf")
    faces = sorted(placed(kit, "objects"), key=lambda p: (p["piece"], p["page"]))
    for face, thing in zip(faces, built_in("objects.yaml"), strict=True):
        middle = face["y"] + face["height"] / 2
        for half in (False, True):
            words = [word.text for word in words_on(face, pages) if (word.y > middle) == half]
            assert sorted(words) == sorted(thing["name"].split())


def test_task_cards_show_the_grids_of_tasks_yaml(colour_kit):
    colours = {
        "R": (216, 56, 46),
        "B": (36, 116, 208),
        "G": (54, 163, 73),
        "X": (20, 16, 24),
        ".": (251, 250, 255),
    }
    cards = yaml.safe_load((colour_kit / "tasks.yaml").read_text(encoding="utf-8"))
    for side, grid in (("front", "A"), ("back", "B")):
        faces = [p for p in placed(colour_kit, "tasks") if p["side"] == side]
        pixels = pdf_pixels(colour_kit / "kit.pdf", faces[0]["page"], 10)
        for face, card in zip(faces, cards, strict=True):
            cells = crop(pixels, face, 10, inset=7)
            rims = cells[45::100, 6::100]
            for letter, colour in colours.items():
                expected = np.array([[cell == letter for cell in row] for row in card[grid]])
                assert (near(rims, colour, 12) == expected).all()


def test_note_boards_share_a_front_and_each_has_its_own_back(colour_kit):
    pages = pdf_words(colour_kit / "kit.pdf")
    vocabulary = {word["name"] for word in built_in("words.yaml")}
    orders = {"front": [], "back": []}
    for face in placed(colour_kit, "notes"):
        words = [word for word in words_on(face, pages) if word.text in vocabulary]
        words.sort(key=lambda word: (round(word.x / 8), word.y), reverse=face["side"] == "front")
        assert len(words) == 25
        orders[face["side"]].append(tuple(word.text for word in words))
    assert len(set(orders["front"])) == 1
    assert len(set(orders["back"])) == 4


def test_cover_has_the_seed_the_credits_and_a_true_ruler(kit):
    text = " ".join(pdf_text(kit / "kit.pdf", 1).split())
    for phrase in ("Seed 7", "unofficial", "Damir Khousnatdinov", "Open Font License"):
        assert phrase in text
    assert "Twemoji" not in text  # since the kit has no emoji
    assert "slot two wings" in text and "right angle" in text
    dark = near(pdf_pixels(kit / "kit.pdf", 1, 10), (42, 33, 24), 60)
    ticks_in_row = (dark[:, 1:1200] & ~dark[:, :1199]).sum(axis=1)
    ruler = np.flatnonzero(dark[np.flatnonzero(ticks_in_row == 101)[-1], :1200])
    assert (ruler[-1] - ruler[0]) / 10 == pytest.approx(100, abs=0.25)


def test_another_process_writes_the_same_bytes(colour_kit, tmp_path):
    command = [sys.executable, "-m", "generator", "build", "--seed", "7"]
    environment = {**os.environ, "PYTHONHASHSEED": "99", "PYTHONPATH": str(ROOT)}
    subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
    assert snapshot(tmp_path / "output") == snapshot(colour_kit)


def test_the_default_kit_takes_the_ink_of_at_most_350_pages_of_text(colour_build):
    _, result = colour_build
    (pages,) = re.findall(r"Ink: roughly as much as (\d+) pages", "\n".join(result.notes))
    assert int(pages) <= 350 and result.ink <= 350 * 0.05


def test_ink_saver_takes_at_most_a_third_of_the_ink(colour_kit, saver_kit):
    def ink(kit):
        """Square mm of solid ink, with black standing in for what the colours share."""
        total = 0
        for page in range(1, 2 * manifest(kit)["sheets"] + 1):
            light = pdf_pixels(kit / "kit.pdf", page, 2) / 255
            brightest = light.max(axis=2, keepdims=True)
            total += ((brightest - light) / np.maximum(brightest, 1e-9)).sum() + (
                1 - brightest
            ).sum()
        return total / 4

    assert ink(saver_kit) <= ink(colour_kit) / 3


def test_paper_and_theme_leave_the_game_as_it_was(colour_kit, saver_kit):
    for name in ("tasks.yaml", "languages.yaml"):
        assert (colour_kit / name).read_bytes() == (saver_kit / name).read_bytes()


def test_yaml_copied_into_a_pack_prints_the_same_under_any_seed(colour_kit, make_pack, tmp_path):
    kept = {name: (colour_kit / name).read_bytes() for name in ("tasks.yaml", "languages.yaml")}
    only = ["tasks", "languages"]
    result = generator.build(make_pack(kept), tmp_path / "out", seed=1234, only=only)
    assert result.findings == ()
    assert {name: (tmp_path / "out" / name).read_bytes() for name in kept} == kept
    for component in only:
        before, after = placed(colour_kit, component)[0], placed(tmp_path / "out", component)[0]
        old = crop(pdf_pixels(colour_kit / "kit.pdf", before["page"]), before, inset=2)
        new = crop(pdf_pixels(tmp_path / "out/kit.pdf", after["page"]), after, inset=2)
        assert worst_difference(old, new, block=4) < 10  # they lie elsewhere on the sheet


def test_built_in_content():
    objects = built_in("objects.yaml")
    named_in_the_rules = "shirt bowl chair key elephant house hippo horse pyramid hammer"
    assert {*named_in_the_rules.split(), "sarcophagus", "pharaoh"} <= {o["id"] for o in objects}
    assert len({o["art"] for o in objects}) == len({o["name"] for o in objects}) == 120
    assert sum(o["art"].endswith(".svg") for o in objects) >= 20
    assert all(o["traits"] and o["partly"] for o in objects)
    assert len(built_in("words.yaml")) == 25
