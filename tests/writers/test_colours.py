"""CMYK colours, with and without a print shop's profile."""

import io
import json
import re

import numpy as np
import pytest
from PIL import Image, ImageCms
from profiles import press_profile
from support import snapshot, tool, xenodeck

GREEN = (0x36, 0xA3, 0x49)
LAYOUT = """
    size: [63, 88]
    faces:
      front:
        draw:
          - {rect: [5, 5, 20, 20], fill: "#36a349"}
          - {picture: "{card.art}", box: [30, 5, 20, 20]}
          - {text: Dark, box: [5, 40, 50, 10], colour: "#2a2118"}
          - {text: Grey, box: [5, 60, 50, 10], colour: "#808080"}
      back: {draw: []}
    """


@pytest.fixture
def build(make_pack, tmp_path):
    photo = io.BytesIO()
    Image.new("RGB", (300, 300), GREEN).save(photo, "png")
    files = {"pack.yaml": "game: cards", "cards.yaml": "- {id: a, art: a.png}"}
    pack = make_pack(files | {"a.png": photo.getvalue(), "templates/cards.yaml": LAYOUT})
    (tmp_path / "press.icc").write_bytes(press_profile())
    return lambda folder, *options: xenodeck(
        "build", pack, "--seed", 1, "--layout", "cards", "-o", tmp_path / folder, *options
    )


def test_a_profile_converts_vectors_and_pictures_and_is_the_output_intent(build, tmp_path):
    result = build("out", "--icc", tmp_path / "press.icc")
    assert 'converted to "Test (press)"' in result.stderr and "approximate" not in result.stderr
    pdf = tmp_path / "out/kit.pdf"
    tool("qpdf", "--check", pdf)
    plain = tool("qpdf", "--qdf", pdf, "-")
    fills = {tuple(map(float, f.split())) for f in re.findall(rb"((?:[\d.]+ ){4})k\s", plain)}
    paper, grey, dark, green = sorted(fills)
    expected = [*(1 - np.sqrt(np.array(GREEN) / 255)), 0]
    assert green == pytest.approx(expected, abs=0.03)
    assert (paper, dark) == ((0, 0, 0, 0), (0, 0, 0, 1))
    assert grey == pytest.approx((0, 0, 0, 1 - 0.5**0.5), abs=0.02)

    objects = json.loads(tool("qpdf", "--json=2", "--json-key=qpdf", pdf))["qpdf"][1]
    entries = {name[4:]: o.get("value") or o["stream"]["dict"] for name, o in objects.items()}
    (intent,) = next(e["/OutputIntents"] for e in entries.values() if "/OutputIntents" in e)
    (image,) = (name for name, e in entries.items() if "/ColorSpace" in e)

    def stream(name):
        return tool("qpdf", f"--show-object={name.split()[0]}", "--filtered-stream-data", pdf)

    assert (intent["/S"], entries[intent["/DestOutputProfile"]]["/N"]) == ("/GTS_PDFX", 4)
    assert stream(intent["/DestOutputProfile"]) == press_profile()
    assert [ink / 255 for ink in stream(image)[:4]] == pytest.approx(green, abs=0.005)


def test_cmyk_changes_only_the_pdf_and_is_called_approximate(build, tmp_path):
    runs = {"rgb": (), "cmyk": ("--cmyk",), "icc": ("--icc", tmp_path / "press.icc")}
    files = {}
    for name, options in runs.items():
        result = build(name, "--format", "pdf,svg,png", "--dpi", 40, *options)
        assert ("approximate" in result.stderr) == (name == "cmyk")
        files[name] = set(snapshot(tmp_path / name).items())
    for name in ("cmyk", "icc"):
        assert {file for file, _ in files[name] ^ files["rgb"]} == {"kit.pdf", "manifest.json"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "does not exist"),
        (lambda: b"", "not an ICC profile"),
        (lambda: b"%PDF-1.7" * 99, "not an ICC profile"),
        (lambda: b"PK\3\4", "unpack it"),
        (lambda: ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "for RGB"),
        (lambda: press_profile(kind=b"scnr"), "not an output profile"),
        (lambda: press_profile(tables=(b"A2B0",)), "lacks the tables"),
        (lambda: press_profile()[:9000], "damaged"),
    ],
)
def test_a_file_that_is_no_press_profile_is_refused(tmp_path, content, cause):
    if content:
        (tmp_path / "shop.icc").write_bytes(content())
    result = xenodeck("build", "--icc", tmp_path / "shop.icc", "-o", tmp_path / "out")
    assert result.exit_code == 2 and "shop.icc" in result.stderr and cause in result.stderr
    assert not (tmp_path / "out").exists()
