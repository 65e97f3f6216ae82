import shutil
from itertools import combinations

import numpy as np
import yaml
from support import ROOT, crop, manifest, pdf_pixels

import generator

PER_MM = 2
ROUNDEL = np.s_[18 * PER_MM : 48 * PER_MM, 16 * PER_MM : 47 * PER_MM]


def roundels(pack, folder, **options):
    """Build the god cards, and cut out the picture of each front."""
    result = generator.build(
        pack, folder, seed=1, only="gods", formats="pdf", layout="cards", **options
    )
    assert result.findings == ()
    return [
        crop(pdf_pixels(folder / "kit.pdf", face["page"], PER_MM), face, PER_MM, inset=0)[ROUNDEL]
        for face in manifest(folder)["placements"]
        if face["side"] == "front"
    ]


def differing(first, second):
    """The share of the pixels that are plainly different."""
    return (np.abs(first.astype(int) - second).max(axis=2) > 60).mean()


def test_each_of_the_21_god_cards_has_its_own_picture(make_pack, tmp_path):
    cards = yaml.safe_load((ROOT / "data/hellas/cards.yaml").read_bytes())
    once = yaml.safe_dump([{"id": card["id"], "count": 1} for card in cards])
    pack = make_pack({"pack.yaml": "extends: hellas\nmerge: [cards]", "cards.yaml": once})
    pictures = roundels(pack, tmp_path / "out", theme="ink-saver")  # where no colour differs much
    assert len(pictures) == 21
    assert min(differing(*pair) for pair in combinations(pictures, 2)) > 0.2


def test_only_round_art_fills_the_roundel_and_a_card_without_art_has_the_emblem(
    make_pack, tmp_path
):
    disc = '<svg viewBox="0 0 2 2" {}><circle cx="1" cy="1" r="1" fill="#00ff00"/></svg>'
    arts = ("", "art/zeus.svg", "art/plain.svg", "art/round.svg")
    cards = [{"title": "Omen", "group": "zeus"} | ({"art": art} if art else {}) for art in arts]
    files = {
        "pack.yaml": "extends: hellas",
        "cards.yaml": yaml.safe_dump(cards),
        "art/plain.svg": disc.format(""),
        "art/round.svg": disc.format('data-round="yes"'),
    }
    bare, emblem, plain, filled = roundels(make_pack(files), tmp_path / "out")
    assert differing(bare, emblem) == 0 and differing(bare, plain) > 0.2
    green = [(picture == (0, 255, 0)).all(axis=2).mean() for picture in (plain, filled)]
    assert 0.3 < green[0] < 0.45 and green[1] > 0.65


def test_templates_copied_from_the_release_print_the_pictures_without_a_warning(tmp_path):
    pack = shutil.copytree(ROOT / "tests/compatibility/release_0_1/packs/hellas", tmp_path / "pack")
    ambush, war_cry = roundels(pack, tmp_path / "out", cards="gods-01,gods-04")
    assert differing(ambush, war_cry) > 0.05
