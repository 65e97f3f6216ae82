"""Options that have no effect, and the remedies for what does not fit."""

import re

import pytest
from support import extent, manifest, near, pdf_pixels, xenodeck

import generator

STAND = "build --format svg --only stand"
TASK = "--only tasks --cards tasks-01"


@pytest.mark.parametrize(
    ("command", "unused"),
    [
        (f"{STAND} --flip short --gap 0 --bleed 1 --margin 6 --marks lines --paper a3", "--gap"),
        (f"{STAND} --card-size poker --stock 0.3 --dpi 300", "--card-size --stock --dpi"),
        (f"{STAND} --cmyk --back-order same --strict", "--strict --back-order --cmyk"),
        (f"{STAND} --counts-a 4,5,6 --style angular --locale en+de", "--counts-a --style +de"),
        (f"{STAND} --layout fold --flip long", "--flip"),
        (f"{STAND} --layout cards --paper a3 --margin 9 --bleed 1", "--paper --margin"),
        ("build --format svg --only box --card-size mini --stock 0.4 --flip short", "--flip"),
        ("build --format svg --only box --back-offset 1,1", "--back-offset"),
        ("build hellas --format svg --cards rules-01 --only rules --bleed 1", "--bleed"),
        ("build hellas --format svg --only rules --card-size mini --locale de --strict", ""),
        (f"build --format svg {TASK} --counts-a 4,5,6 --copies 2 --gap 2", ""),
        (f"export tgc {TASK} --card-size mini --task-size 3.5", "--card-size"),
        ("export mpc --only objects --cards lion --card-size mini --task-size 2.5", "--task-size"),
        ("export tts --only stand --counts-b 7,7,8,3", "--counts-b"),
        ("calibrate --readings 0,0,0,0 --locale de", "--output --locale"),
    ],
)
def test_an_option_that_has_no_effect_says_so(tmp_path, command, unused):
    result = xenodeck(*command.split(), "-o", tmp_path)
    assert result.exit_code == 0
    assert re.findall(r"(?m)^(\S+) .*has no effect: ", result.stderr) == unused.split()


def test_the_api_says_so_in_its_notes(tmp_path):
    result = generator.build(output=tmp_path, only="stand", formats="svg", card_size="mini")
    assert result.findings == () and result.notes[0].startswith("--card-size has no effect")


@pytest.mark.parametrize(
    ("pack", "only"), [("first-contact", "rules,screens"), ("hellas", "rules")]
)
def test_letter_with_a_margin_of_half_an_inch(tmp_path, pack, only):
    options = {"paper": "letter", "margin": "0.5in", "formats": "pdf", "only": only}
    assert generator.build(pack, tmp_path, seed=1, **options).findings == ()
    for page in {placement["page"] for placement in manifest(tmp_path)["placements"][-2:]}:
        inked = ~near(pdf_pixels(tmp_path / "kit.pdf", page), (255, 255, 255), 5)
        left, top, width, height = extent(inked, 4)
        assert min(left, top, 215.9 - left - width, 279.4 - top - height) >= 12.4


@pytest.mark.parametrize(
    ("options", "remedies"),
    [
        ("--only screens,stand --paper 148x210 --margin 1in", "--margin --paper --only --layout"),
        ("--only objects,stand --cards lion --card-size 400x400", "--paper --layout"),
        ("--only stand --paper 100x100 --back-offset 1,1", "--paper"),
    ],
)
def test_each_remedy_for_a_piece_that_is_too_large_works(tmp_path, options, remedies):
    command = ("build", "--format", "svg", *options.split(), "-o", tmp_path)
    result = xenodeck(*command)
    offered = re.findall(r"(?m)^  (--\S+) ([\w.,]*\w)", result.stderr)
    assert result.exit_code == 1 and [flag for flag, _ in offered] == remedies.split()
    for remedy in offered:
        assert xenodeck(*command, *remedy).exit_code == 0, remedy


def test_text_that_fits_only_a_larger_piece_names_the_option(make_pack, tmp_path):
    layout = """
        size: [page.width, 40]
        faces:
          front: {draw: [{text: "{card.title}", box: [0, 9, w - 160, 9], size: 12, min_size: 12}]}
          back: {}
        """
    files = {"pack.yaml": "game: cards", "cards.yaml": "- title: A rather long title"}
    pack = make_pack(files | {"templates/cards.yaml": layout})

    def said(*options):
        return xenodeck("build", pack, "--format", "svg", "-o", tmp_path / "o", *options).stderr

    assert "shorten it, or leave out --card-size\n" in said("--card-size", "165x40")
    assert ", or use --margin 5\n" in said("--margin", 25)
    assert ", or use --paper a4\n" in said("--paper", "148x210")
    assert "Wrote" in said()
    make_pack(files | {"cards.yaml": f"- title: {'long ' * 99}"})
    assert "shorten it\n" in said("--card-size", "165x40")
