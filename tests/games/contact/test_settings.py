"""Settings, a pack's own cover and screens, and copies of a setting's templates."""

import io
import shutil

import pytest
from PIL import Image
from support import ROOT, near, pdf_pixels, pdf_text, pdf_words, snapshot, tool, xenodeck

import generator

EARTH = "extends: first-contact\nsetting: earth\n"
RELEASED_TEMPLATES = ROOT / "tests/compatibility/release_0_1/packs/contact/templates"
EGYPTIAN_BLUE, EGYPTIAN_GOLD = (0x1B, 0x3F, 0x8B), (0xD9, 0xA4, 0x41)
MAGENTA, BLACK = (255, 0, 255), (0, 0, 0)
# One piece of each look. The cards' faces are left out, since this pack's objects are Egyptian.
SAMPLES = {
    "only": "rules,notes,choices,screens,stand,tokens,box,choice-pad",
    "cards": "rules-01,notes-01,choices-01,screens-01,screens-05,stand-01,tokens-01,box-01,"
    "choice-pad-01",
}


def build(pack, out, **options):
    return generator.build(pack, out, seed=1, layout="cards", formats="pdf", **options)


def pages(out):
    return tool("pdftoppm", "-r", 30, out / "kit.pdf")


def codes(result):
    return [finding.code for finding in result.findings]


def png(colour, size):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), "png")
    return file.getvalue()


def content_of(pdf):
    return tool("qpdf", "--qdf", "--object-streams=disable", pdf, "-")


def has_colour(content, colour):
    """Whether a PDF fills or strokes with exactly this colour."""
    uses = (line.split() for line in content.splitlines())
    return any(
        all(abs(float(words[at - 3 + n]) * 255 - colour[n]) < 0.6 for n in range(3))
        for words in uses
        for at, word in enumerate(words)
        if word in (b"rg", b"RG") and at >= 3 and words[at - 1].replace(b".", b"").isdigit()
    )


@pytest.mark.parametrize("theme", ["colour", "ink-saver"])
def test_earth_is_all_vectors_in_its_own_colours_and_type(make_pack, tmp_path, theme):
    assert (
        build(make_pack({"pack.yaml": EARTH}), tmp_path / "a", theme=theme, **SAMPLES).findings
        == ()
    )
    pdf = tmp_path / "a/kit.pdf"
    assert len(tool("pdfimages", "-list", pdf).splitlines()) == 2  # its heading alone
    fonts = tool("pdffonts", pdf)
    assert b"Rubik" in fonts and b"Cinzel" not in fonts
    assert "Rubik" in pdf_text(pdf, 1) and "Cinzel" not in pdf_text(pdf, 1)
    content = content_of(pdf)
    assert has_colour(content, (0x17, 0x46, 0x6E))
    assert not has_colour(content, EGYPTIAN_BLUE) and not has_colour(content, EGYPTIAN_GOLD)


def test_a_setting_is_inherited_and_can_be_set_back(make_pack, tmp_path):
    make_pack({"pack.yaml": EARTH}, "parent")
    child = make_pack({"pack.yaml": "extends: ../parent"}, "child")
    back = make_pack({"pack.yaml": "extends: ../parent\nsetting: Egypt"}, "back")
    looks = []
    for pack in (tmp_path / "parent", child, back, None):
        build(pack, tmp_path / "out", only="choices", cards="choices-01")
        looks.append(pages(tmp_path / "out"))
    assert looks[0] == looks[1] != looks[2] == looks[3]


def test_an_unknown_setting_is_named_with_its_line(errors_of):
    (error,) = errors_of({"pack.yaml": "extends: first-contact\nsetting: erth"})
    assert error.startswith("pack.yaml:2") and '"earth"' in error


@pytest.mark.parametrize(("setting", "theme"), [("egypt", "colour"), ("earth", "ink-saver")])
def test_own_pictures_fill_their_places_around_a_legible_title(make_pack, tmp_path, setting, theme):
    settings = (
        f"name: Farm\nextends: first-contact\nsetting: {setting}\ncover: a.png\nscreen: b.svg"
    )
    black = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 9"><path d="M0 0H1V9H0Z"/></svg>'
    )
    files = {"pack.yaml": settings, "art/a.png": png(MAGENTA, (1600, 1600)), "b.svg": black}
    chosen = {"only": "rules,screens", "cards": "rules-01,screens-01", "theme": theme}
    out = tmp_path / "out"
    assert build(make_pack(files), out, **chosen).findings == ()
    for wing in (5, 7):
        assert near(pdf_pixels(out / "kit.pdf", wing, per_mm=2)[30:170, 50:300], BLACK).all()
    words = pdf_words(out / "kit.pdf")
    for page, colour, place in ((1, MAGENTA, (15, 15, 195, 70)), (3, BLACK, (24, 14, 150, 65))):
        pixels = pdf_pixels(out / "kit.pdf", page, per_mm=2)
        left, top, right, bottom = (2 * mm for mm in place)
        assert near(pixels[top:bottom, left:right], colour).all()
        title = max(words[page - 1], key=lambda word: word.height)
        x, y = round(2 * title.x), round(2 * title.y)
        behind = pixels[y - 8 : y + 8, x - 20 : x + 20]
        assert near(behind, (255, 255, 255)).mean() > 0.3 and not near(behind, colour, 10).any()


def test_faults_of_own_pictures_are_reported_at_their_keys(make_pack, tmp_path, errors_of):
    files = {"pack.yaml": f"{EARTH}cover: small.png", "small.png": png(MAGENTA, (90, 60))}
    (finding,) = build(make_pack(files), tmp_path / "a", only="rules", cards="rules-01").findings
    assert (finding.file, finding.line, finding.code) == ("pack.yaml", 3, "low-resolution")
    (error,) = errors_of({"pack.yaml": f"{EARTH}screen: gone.jpg"}, only="screens")
    assert error.startswith("pack.yaml:3") and "missing picture" in error


@pytest.mark.parametrize(("setting", "theme"), [("egypt", "colour"), ("earth", "ink-saver")])
def test_copied_templates_build_the_same_pages(make_pack, tmp_path, setting, theme):
    original = make_pack({"pack.yaml": f"name: Farm\nextends: first-contact\nsetting: {setting}"})
    assert xenodeck("new", tmp_path / "copy", "--from", original, "--templates").exit_code == 0
    files = snapshot(tmp_path / "copy/templates")
    assert ("art/nile.svg" in files, "art/town.svg" in files) == (
        setting == "egypt",
        setting == "earth",
    )
    for pack, out in ((original, "a"), (tmp_path / "copy", "b")):
        assert build(pack, tmp_path / out, theme=theme, **SAMPLES).findings == ()
    assert pages(tmp_path / "a") == pages(tmp_path / "b")


def test_copied_art_can_be_edited_and_hides_another_setting(make_pack, tmp_path):
    xenodeck(
        "new", copy := tmp_path / "copy", "--from", make_pack({"pack.yaml": EARTH}), "--templates"
    )
    town = copy / "templates/art/town.svg"
    town.write_bytes(town.read_bytes().replace(b"#d3effb", b"#ff00ff"))
    chosen = {"only": "screens", "cards": "screens-01"}
    assert build(copy, tmp_path / "out", **chosen).findings == ()
    assert near(pdf_pixels(tmp_path / "out/kit.pdf", per_mm=1), MAGENTA).mean() > 0.1
    (copy / "pack.yaml").write_bytes(b"extends: first-contact\nsetting: egypt")
    (finding,) = build(copy, tmp_path / "out", **chosen).findings
    assert finding.code == "setting-hidden" and "templates/art/cover.svg" in finding.message


def test_a_copy_does_not_hide_a_parents_templates(make_pack, tmp_path):
    make_pack({"pack.yaml": EARTH, "templates/strings.yaml": "aliens: Guests"}, "parent")
    child = make_pack({"pack.yaml": "extends: ../parent"}, "child")
    xenodeck("new", tmp_path / "copy", "--from", child, "--templates")
    build(tmp_path / "copy", tmp_path / "out", only="screens", cards="screens-05")
    assert "GUESTS" in "".join(word.text for word in pdf_words(tmp_path / "out/kit.pdf")[0])


def test_templates_of_the_release_say_what_they_hide(make_pack, tmp_path):
    pack = make_pack({"pack.yaml": f"{EARTH}cover: 🌍\nscreen: 🌍"})
    shutil.copytree(RELEASED_TEMPLATES, pack / "templates")
    chosen = {"only": "rules,notes,screens", "cards": "notes-01", "word_pictures": True}
    hidden, *others = sorted(build(pack, tmp_path / "out", **chosen).findings, key=lambda f: f.file)
    assert (hidden.file, hidden.line, hidden.code) == ("pack.yaml", 2, "setting-hidden")
    for name in ("parts.yaml", "themes/colour.yaml", "screens.yaml"):
        assert f"templates/{name}" in hidden.message
    pictures = [finding for finding in others if finding.code != "earlier-rules"]
    assert [(finding.file, finding.code) for finding in pictures] == [
        (f"templates/{name}.yaml", "picture-not-printed") for name in ("notes", "rules", "screens")
    ]


def test_a_few_own_colours_and_parts_hide_nothing(make_pack, tmp_path):
    files = {
        "pack.yaml": EARTH,
        "templates/themes/colour.yaml": 'values: {gold: "#d9a441"}',
        "templates/parts.yaml": 'lotus: [{rect: [0, 0, w, h], fill: "#ff00ff"}]',
    }
    assert codes(build(make_pack(files), tmp_path / "out", only="choices")) == []
    assert near(pdf_pixels(tmp_path / "out/kit.pdf", per_mm=1), MAGENTA).any()
