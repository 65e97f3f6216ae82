import csv
import json
import math
import re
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
    svg_pixels,
    tool,
    worst_difference,
    xenodeck,
)

import generator

SEA, LAND = (61, 156, 196), (181, 196, 107)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hellas")
    result = generator.build("hellas", folder, seed=7)
    assert result.findings == () and "100.0% of the openings" in result.notes[0]
    return folder


def faces(kit, component, side="front"):
    found = (
        p for p in manifest(kit)["placements"] if (p["component"], p["side"]) == (component, side)
    )
    return sorted(found, key=lambda placement: placement["piece"])


def test_every_piece_is_there_and_the_kit_says_what_it_is(kit):
    counts = Counter(p["component"] for p in manifest(kit)["placements"] if p["side"] == "front")
    assert counts == {"rules": 4, "tiles": 24, "gods": 48, "tokens": 50}
    cover = " ".join(pdf_text(kit / "kit.pdf", 1).split())
    for phrase in ("unofficial", "Franz-Benno Delonge", "house cards", "no people have tested"):
        assert phrase in cover
    cards = yaml.safe_load((ROOT / "data/hellas/cards.yaml").read_bytes())
    for god in ("ares", "poseidon", "zeus"):
        own = [card["count"] for card in cards if card["group"] == god and card["when"]]
        assert sum(own) == 16 and len(own) >= 6


def test_the_sheet_of_examples_follows_the_rules(kit):
    assert "A further sheet shows examples" in " ".join(pdf_text(kit / "kit.pdf", 1).split())
    assert [face["page"] for face in faces(kit, "rules") if face["piece"] == "rules-04"] == [3]
    voyages, attacks = (" ".join(pdf_text(kit / "kit.pdf", page).split()) for page in (3, 4))
    assert "water meets land" in voyages and re.search("2 ?= ?2.*3 ?> ?2", attacks)


def test_each_printed_edge_is_wholly_what_tiles_yaml_says_on_both_sides_of_the_cut(kit):
    tiles, pages = yaml.safe_load((kit / "tiles.yaml").read_bytes()), {}
    for tile, face in zip(tiles, faces(kit, "tiles"), strict=True):
        if face["page"] not in pages:
            pages[face["page"]] = pdf_pixels(kit / "kit.pdf", face["page"], 8)
        x, y = face["x"] + face["width"] / 2, face["y"] + face["height"] / 2
        assert min(face["width"], face["height"]) == 56
        for side, kind in enumerate(tile["edges"]):
            angle = math.radians(60 * side + face["rotation"])
            for out in (27.2, 29):
                for along in (-9, 0, 9):
                    px = x + out * math.sin(angle) + along * math.cos(angle)
                    py = y - out * math.cos(angle) + along * math.sin(angle)
                    red, _, blue = pages[face["page"]][round(py * 8), round(px * 8)]
                    assert abs(blue - red) > 10 and (blue > red) == (kind == "W"), (tile, side)


def test_backs_are_common_to_the_tiles_and_to_each_god(kit):
    pages = {}

    def looks(placement):
        page = pages.setdefault(placement["page"], None)
        if page is None:
            page = pages[placement["page"]] = pdf_pixels(kit / "kit.pdf", placement["page"], 2)
        return crop(page, placement, 2, inset=15).mean(axis=(0, 1))

    tiles = np.array([looks(back) for back in faces(kit, "tiles", "back")])
    assert np.ptp(tiles, axis=0).max() < 8
    gods = np.array([looks(back) for back in faces(kit, "gods", "back")]).reshape(3, 16, 3)
    assert np.ptp(gods, axis=1).max() < 8
    assert all(np.abs(gods[god, 0] - gods[god - 1, 0]).max() > 20 for god in range(3))


def test_hexagons_look_alike_in_pdf_and_svg(kit):
    page = faces(kit, "tiles")[0]["page"]
    ours = pdf_pixels(kit / "kit.pdf", page, 5)
    assert near(ours, SEA).mean() > 0.1 and near(ours, LAND).mean() > 0.1
    assert worst_difference(ours, svg_pixels(kit / f"svg/page-{page:02}.svg", 5), block=20) < 30


@pytest.mark.parametrize(
    "options",
    [
        {"locale": "de", "strict": True, "theme": "ink-saver", "paper": "letter", "flip": "short"},
        {"locale": "pseudo", "layout": "fold"},
        {
            "locale": "de+en",
            "layout": "cards",
            "only": "gods,tiles",
            "cards": "ambush,relief,tiles-05",
        },
    ],
    ids=lambda options: options["locale"],
)
def test_other_languages_themes_and_layouts(tmp_path, options):
    assert generator.build("hellas", tmp_path, seed=1, formats="pdf", **options).findings == ()
    assert ("Hinterhalt" in pdf_text(tmp_path / "kit.pdf")) == options["locale"].startswith("de")


def test_written_tiles_print_as_generated_ones_do(kit, make_pack, tmp_path):
    written = xenodeck("generate", "tiles", "--seed", 7).stdout_bytes
    assert written == (kit / "tiles.yaml").read_bytes()
    pack = make_pack({"pack.yaml": "extends: hellas", "tiles.yaml": written})
    assert (
        generator.build(pack, tmp_path / "out", seed=1, only="tiles", formats="pdf").findings == ()
    )
    before, after = faces(kit, "tiles")[4], faces(tmp_path / "out", "tiles")[4]
    old = crop(pdf_pixels(kit / "kit.pdf", before["page"]), before)
    assert (old == crop(pdf_pixels(tmp_path / "out/kit.pdf", after["page"]), after)).all()


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("edges: LLW", 'tiles.yaml:2: error: "LLW" is not six edges'),
        ("edges: LLLLLW", "tiles.yaml:2: error: a tile has at most 4"),
        (
            "edges: WWWWWW, dolphin: yes",
            'tiles.yaml:1: error: there must be one tile with "dolphin',
        ),
        ("edges: WWWWWW, temple: yes", "tiles.yaml:1: warning: the set is not balanced"),
    ],
)
def test_faults_of_written_tiles(make_pack, entry, expected):
    tiles = f"- {{id: d, edges: WWWWWW, dolphin: yes}}\n- {{id: a, {entry}}}"
    findings = generator.check(make_pack({"pack.yaml": "extends: hellas", "tiles.yaml": tiles}))
    assert any(str(finding).startswith(expected) for finding in findings)


def test_the_german_is_complete():
    assert xenodeck("translate", "status", "hellas", "--locale", "de", "--strict").exit_code == 0


def test_all_of_it_is_vectors(kit):
    assert tool("pdfimages", "-list", kit / "kit.pdf").splitlines()[2:] == []


def test_exports(tmp_path):
    some = ("--cards", "ambush,lookout,tiles-01..03")
    assert xenodeck("export", "tts", "hellas", *some, "-o", tmp_path / "tts").exit_code == 0
    states = json.loads((tmp_path / "tts/saved-object.json").read_bytes())["ObjectStates"]
    assert [(s["Name"], len(s["ContainedObjects"])) for s in states] == [
        ("Bag", 1),
        ("Bag", 2),
        ("DeckCustom", 3),
        ("DeckCustom", 3),
    ]
    result = xenodeck("export", "tgc", "hellas", "--cards", "gods-01", "-o", tmp_path / "tgc")
    assert "warning" not in result.stderr and (tmp_path / "tgc/gods-01-back.png").exists()


@pytest.mark.parametrize("command", ["playtest", "deal", "analyze", "generate tasks"])
def test_commands_of_first_contact_say_so(command):
    result = xenodeck(*command.split(), "hellas")
    assert result.exit_code == 1 and "only for First Contact" in result.stderr


def test_the_rules_bar_only_light_and_say_what_an_attack_needs(kit):
    text = " ".join(tool("pdftotext", "-raw", kit / "kit.pdf", "-").decode("utf-8").split())
    assert re.search("Light plays none in the game.s first turn; dark may", text)
    assert "The attack must already be possible without this card" in text


def test_a_translation_of_a_corrected_text_is_printed_and_named(tmp_path):
    pack = ROOT / "tests/compatibility/release_0_1/translated/hellas"
    options = {"locale": "lb", "only": "gods", "formats": "pdf", "strict": True}
    result = generator.build(pack, tmp_path, seed=1, **options)
    assert "cards.forced-march.text" in result.notes[0] and "war-cry" not in result.notes[0]
    assert "Forced" not in pdf_text(tmp_path / "kit.pdf")
    xenodeck("translate", "export", pack, "--locale", "lb", "-o", tmp_path / "lb.csv")
    rows = csv.reader((tmp_path / "lb.csv").read_text(encoding="utf-8-sig").splitlines(True))
    named = {row[0] for row in rows if "was corrected" in "".join(row)}
    assert {"cards.forced-march.text", "pack.rules.play-any-number"} <= named
    assert "cards.war-cry.text" not in named
