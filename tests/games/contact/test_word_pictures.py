"""`--word-pictures` puts each word's picture in its cell, and leaves room to write."""

import json
import math

import numpy as np
import pytest
from support import extent, near, pdf_pixels, pdf_words, xenodeck

import generator

PER_MM = 4
MAGENTA, CYAN = (255, 0, 255), (0, 255, 255)
ONE_OBJECT = {"objects.yaml": "- {name: Cat, art: 🐈}"}


def square(colour):
    shape = f'<path d="M0 0H1V1H0Z" fill="rgb{colour}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">{shape}</svg>'


def build(pack, out, component="notes", **options):
    chosen = {"only": component, "cards": f"{component}-01", "word_pictures": True} | options
    return generator.build(pack, out, seed=1, layout="cards", formats="pdf", **chosen)


def about_pictures(result):
    return [finding for finding in result.findings if "picture" in finding.code]


@pytest.mark.parametrize(
    ("component", "count", "locale"),
    [
        ("notes", 9, "en"),
        ("notes", 49, "he+en"),
        ("note-pad", 25, "ar"),
        ("languages", 49, "en"),
    ],
)
def test_each_picture_is_whole_and_next_to_its_word(make_pack, tmp_path, component, count, locale):
    words = [{"name": f"word{n}", "art": "b.svg" if n == 4 else "a.svg"} for n in range(count)]
    files = {"words.yaml": json.dumps(words), "a.svg": square(CYAN), "b.svg": square(MAGENTA)}
    if component == "languages":
        glyphs = {
            f"word{n}": f"M5 95V5H95V95L{10 + n % 7 * 13} {10 + n // 7 * 13}" for n in range(count)
        }
        turned = dict(zip(glyphs, reversed(glyphs.values()), strict=True))
        languages = [{"id": "1", "glyphs": glyphs}, {"id": "2", "glyphs": turned}]
        files["languages.yaml"] = json.dumps(languages)
    result = build(make_pack(files | ONE_OBJECT), out := tmp_path / "out", component, locale=locale)
    assert about_pictures(result) == []
    pixels = pdf_pixels(out / "kit.pdf", per_mm=PER_MM)
    left, top, width, height = extent(mask := near(pixels, MAGENTA), PER_MM)
    assert width > 4.5 and mask.sum() > 0.97 * width * height * PER_MM**2  # nothing runs over it
    assert near(pixels, CYAN).sum() == pytest.approx((count - 1) * mask.sum(), rel=0.15)
    labels = [word for word in pdf_words(out / "kit.pdf")[0] if word.text.startswith("word")]
    centre = left + width / 2, top + height / 2
    # A picture is level with its word or above it.
    below = [word for word in labels if word.y > top]
    assert min(below, key=lambda word: math.dist(centre, (word.x, word.y))).text == "word4"
    if component != "languages":
        x, y = (round(mm * PER_MM) for mm in (centre[0], top - 1.2))
        assert near(pixels[y - 4 * PER_MM : y, x - PER_MM : x + PER_MM], (255, 255, 255)).all()


@pytest.mark.parametrize("pack", ["first-contact", "modern"])
def test_built_in_words_take_the_librarys_pictures(tmp_path, pack):
    assert build(pack, tmp_path / "with").findings == ()
    build(pack, tmp_path / "without", word_pictures=False)
    first, second = (pdf_pixels(tmp_path / name / "kit.pdf") for name in ("with", "without"))
    # The boards differ in size, so count the strong colours among the words.
    with_them, without = (
        (np.ptp(page[len(page) // 5 : len(page) * 3 // 4, 40:-40], axis=2) > 150).mean()
        for page in (first, second)
    )
    assert with_them > without + 0.005


def test_a_word_without_a_picture_is_told_how_to_get_one(make_pack, tmp_path):
    pack = make_pack({"words.yaml": "- big\n- wobbly\n- {name: cosy, art: 🧣}", **ONE_OBJECT})
    (finding,) = about_pictures(build(pack, tmp_path / "out"))
    assert (finding.file, finding.line, finding.code) == ("words.yaml", 2, "word-without-picture")
    assert "art:" in finding.message
    assert "wobbly" in {word.text for word in pdf_words(tmp_path / "out/kit.pdf")[0]}
    assert about_pictures(build(pack, tmp_path / "out", word_pictures=False)) == []


def test_a_tables_picture_replaces_the_librarys(make_pack, tmp_path):
    files = {"words.csv": "Word,Picture\nbig,b.svg\nfast,\n", "art/b.svg": square(MAGENTA)}
    assert about_pictures(build(make_pack(files | ONE_OBJECT), tmp_path / "out")) == []
    assert near(pdf_pixels(tmp_path / "out/kit.pdf"), MAGENTA).any()


def test_a_column_art_of_plain_words_is_no_error(make_pack, tmp_path):
    pack = make_pack({"words.csv": "name,Art\nbig,Adjektiv\nfood,Nomen\n", **ONE_OBJECT})
    (finding,) = about_pictures(build(pack, tmp_path / "out"))
    assert finding.severity == "warning" and "not read" in finding.message


def test_check_finds_a_words_missing_picture(make_pack):
    result = xenodeck(
        "check", make_pack({"words.yaml": "- {name: big, art: gone.png}", **ONE_OBJECT})
    )
    assert (
        result.exit_code == 1 and 'words.yaml:1: error: missing picture "gone.png"' in result.output
    )


def test_the_option_says_when_it_has_no_effect(tmp_path):
    result = xenodeck("build", "-o", tmp_path, "--only", "stand", "--word-pictures")
    assert "--word-pictures has no effect" in result.output
