"""Sets up the screens, boards and stand of a built kit, and follows the players' sight lines.

Sizes come from the manifest, joints from the SVG's cut and fold lines, and cells from the PDF.
"""

import json
import math
import re
import shutil
from xml.etree import ElementTree

import numpy as np
import pytest
import yaml
from support import ROOT, crop, extent, manifest, near, pdf_pixels, pdf_text

import generator
from generator.games.contact.sight_lines import (
    ALIEN_WING_ANGLES,
    SEAT_SPACING,
    Screen,
    Stand,
    Wall,
    alien_secrets,
    eyes_at,
    eyes_opposite,
    points_between,
    share_seen,
)

RELEASE_TEMPLATES = ROOT / "tests/compatibility/release_0_1/packs/contact/templates"
SHOWN = "screens-01,screens-05,notes-01,choices-01,languages-01,tasks-01,stand-01"
CELL = (255, 252, 243)  # the colour of all that a human writes on
RIM = 3  # mm at the edge of a board, which may have that colour too
PER_MM = 5
BESIDE = eyes_at(seats * SEAT_SPACING for seats in (-3, -2, -1, 1, 2, 3))


class Kit:
    """The measures of a kit that is printed one face to a page, so that all lie upright."""

    def __init__(self, folder, pack="first-contact", cards=SHOWN, **options):
        only = sorted({card.split("-")[0] for card in cards.split(",")})
        generator.build(pack, folder, seed=1, only=only, cards=cards, layout="cards", **options)
        self.folder = folder
        fronts = (p for p in manifest(folder)["placements"] if p["side"] == "front")
        self.faces = {face["piece"]: face for face in fronts}

    def size(self, piece):
        return self.faces[piece]["width"], self.faces[piece]["height"]

    def lines(self, piece, kind):
        """The x, top and bottom of each upright "slit" or "fold", from the piece's corner."""
        face = self.faces[piece]
        page = ElementTree.parse(self.folder / f"svg/{piece}-front.svg")
        paths = (e for e in page.iter() if e.get("id", "").startswith(f"{piece}-front-{kind}"))
        ends = ([float(n) for n in re.findall(r"-?[\d.]+", path.get("d"))] for path in paths)
        return sorted(
            (x - face["x"], *sorted((y - face["y"], to - face["y"]))) for x, y, _, to in ends
        )

    def screen(self, piece):
        (left, *_), (right, *_) = self.lines(piece, "slit")
        ((wing, *_),) = self.lines(f"{piece}-right", "slit")
        return Screen(right - left, wing, self.size(piece)[1])

    def stand(self):
        (width, height), ((fold, *_),) = self.size("stand-01"), self.lines("stand-01", "fold")
        (left, _, depth), (right, *_) = self.lines("stand-01", "slit")
        assert [fold - left, fold] == pytest.approx([right - fold, width - fold], abs=0.01)
        return Stand(fold, fold - left, height - depth)

    def cells(self, piece):
        """Which pixels of a board are there to be written on."""
        face = self.faces[piece]
        pixels = pdf_pixels(self.folder / "kit.pdf", face["page"], PER_MM)
        inside = near(crop(pixels, face, PER_MM, inset=RIM), CELL, 3)
        return np.pad(inside, RIM * PER_MM)

    def spaces(self):
        """Where the note board's spaces for symbols start and end, across and down."""
        cells = self.cells("notes-01")
        left, top, *_ = extent(cells, PER_MM)
        lines = cells[round((top + 3) * PER_MM)], cells[:, round((left + 12) * PER_MM)]
        runs = (np.flatnonzero(np.diff(line)).reshape(-1, 2) / PER_MM for line in lines)
        return [run[run[:, 1] - run[:, 0] > 10] for run in runs]

    def human_seat(self):
        """The walls of a human's screen, and the secrets on the boards that touch its front."""
        screen, (width, depth) = self.screen("screens-01"), self.size("notes-01")
        front = max(screen.wing, depth)

        def area(piece, bottom=None):
            left, top, across, down = extent(self.cells(piece), PER_MM)
            x = left - self.size(piece)[0] / 2
            return points_between(
                (x, front - top, 0), (x + across, front - (bottom or top + down), 0)
            )

        _, rows = self.spaces()
        assert width <= screen.front
        return screen.walls(front, 90), {
            "notes": area("notes-01"),
            "words": area("notes-01", bottom=rows[4][1]),
            "choices": area("choices-01"),
        }

    def alien_seats(self, angle):
        screen, card = self.screen("screens-05"), self.size("tasks-01")[0]
        front, secrets = alien_secrets(screen, self.stand(), card, self.size("languages-01"))
        return screen.walls(front, angle), secrets


class FoldedKit(Kit):
    """The layouts of release 0.1 draw no cut lines, so their joints are read from the files."""

    def named(self, layout):
        return yaml.safe_load((RELEASE_TEMPLATES / layout).read_text(encoding="utf-8"))["let"]

    def screen(self, piece):
        (width, height), wing = self.size(piece), self.named("screens.yaml")["wing"]
        return Screen(width - 2 * wing, wing, height)

    def stand(self):
        (width, height), named = self.size("stand-01"), self.named("stand.yaml")
        return Stand(width / 2, named["slit"], height - named["depth"])


@pytest.fixture(scope="module")
def usual(tmp_path_factory):
    return Kit(tmp_path_factory.mktemp("usual"))


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    return Kit(tmp_path_factory.mktemp("large"), word_pictures=True)


@pytest.fixture(params=["usual", "large"])
def kit(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def release_pack(tmp_path_factory):
    """A pack with the folded screens and the boards of release 0.1."""
    pack = tmp_path_factory.mktemp("release")
    shutil.copytree(RELEASE_TEMPLATES, pack / "templates")
    (pack / "pack.yaml").write_text("extends: first-contact\n", encoding="utf-8")
    return pack


def most_seen(points, eyes, walls):
    return max(share_seen(points, eye, walls) for eye in eyes)


def test_a_wall_blocks_only_what_passes_through_it():
    wall, eye = Wall((-50, 100), (50, 100), 100), (0, 500, 500)
    assert wall.blocks((0, 1, 0), eye)
    assert not wall.blocks((0, -1, 0), eye)  # over its top
    assert not wall.blocks((0, 101, 0), eye)  # before it
    assert wall.blocks((55, 50, 0), eye) and not wall.blocks((57, 50, 0), eye)  # past its end


def test_a_humans_boards_are_hidden_from_opposite_and_beside_but_not_from_their_owner(kit):
    walls, secrets = kit.human_seat()
    for points in secrets.values():
        assert most_seen(points, eyes_opposite(), walls) == 0
        assert all(share_seen(points, eye, walls) == 1 for eye in eyes_at([0]))
    assert most_seen(secrets["words"], BESIDE, walls) == 0
    assert most_seen(secrets["choices"], BESIDE, walls) == 0
    # A neighbour who sits upright sees past the wing's end, to a corner of the unknown symbols.
    assert most_seen(secrets["notes"], BESIDE, walls) < 0.1


@pytest.mark.parametrize("angle", ALIEN_WING_ANGLES)
def test_the_aliens_card_and_board_are_hidden_from_opposite_but_not_from_three_aliens(kit, angle):
    walls, secrets = kit.alien_seats(angle)
    for points in secrets.values():
        assert most_seen(points, eyes_opposite(), walls) == 0
        aliens = eyes_at([-SEAT_SPACING, 0, SEAT_SPACING])
        # A wing's end may cover a corner for a short player in an outer seat.
        assert all(share_seen(points, eye, walls) > 0.9 for eye in aliens)
    # The cover says to open the wings almost in line with the front.
    assert walls[2].end[0] / walls[2].start[0] == pytest.approx(3, abs=0.15)


def test_the_same_measures_fail_the_folded_screens(release_pack, tmp_path):
    old = FoldedKit(tmp_path, release_pack)
    assert old.screen("screens-01") == pytest.approx((140, 58, 95), abs=0.01)
    walls, secrets = old.human_seat()
    assert most_seen(secrets["words"], eyes_opposite(), walls) > 0.3
    assert most_seen(secrets["words"], BESIDE, walls) > 0.8
    assert most_seen(secrets["choices"], BESIDE, walls) > 0.5
    walls, secrets = old.alien_seats(ALIEN_WING_ANGLES[0])
    assert most_seen(secrets["board"], eyes_opposite(), walls) > 0.3


def test_each_word_has_room_for_a_symbol_and_the_screen_for_a_hand(usual):
    widths, heights = (np.diff(runs).ravel() for runs in usual.spaces())
    assert len(widths) == 5 and widths.min() >= 16.5
    assert len(heights) == 6 and heights.min() >= 13.5  # with the row for unknown symbols
    assert usual.screen("screens-01").front - usual.size("notes-01")[0] >= 40


@pytest.mark.parametrize(
    ("word", "count", "board"),
    [
        ("Wasserbewohner", 25, (98, 133)),
        ("something that you can hold in a hand", 25, (128, 166)),
        ("手に持てる小さい物", 25, (128, 166)),
        ("lives in or near the water", 49, (128, 166)),
    ],
)
def test_long_words_get_larger_boards_and_screens(make_pack, tmp_path, word, count, board):
    words = [{"id": "long", "name": word}, *(f"word{n}" for n in range(count - 1))]
    pack = make_pack({"words.yaml": json.dumps(words), "objects.yaml": "- {name: Cat, art: 🐈}"})
    kit = Kit(tmp_path / "out", pack, cards="notes-01,screens-01", formats="svg")
    assert kit.size("notes-01") == board
    assert kit.screen("screens-01").front - board[0] >= 39.9


@pytest.mark.parametrize("front", ["screens-01", "screens-05"])
def test_the_wings_slot_onto_the_front_and_all_three_stand_on_the_table(kit, front):
    width, height = kit.size(front)
    slots = kit.lines(front, "slit")
    # Seen from outside, the left wing meets the front with its own left end.
    for (x, top, bottom), wing in zip(slots, ("left", "right"), strict=True):
        assert kit.size(f"{front}-{wing}") == (width, height) and top == pytest.approx(0, abs=0.01)
        (own,) = kit.lines(f"{front}-{wing}", "slit")
        assert own == pytest.approx((x, bottom, height), abs=0.01)
        assert min(x, width - x) >= 10


@pytest.mark.parametrize("task_size", [None, "90x90"])
def test_the_stand_holds_a_task_card_at_about_a_right_angle(usual, tmp_path, task_size):
    kit = Kit(tmp_path, cards="tasks-01,stand-01", task_size=task_size) if task_size else usual
    stand, card = kit.stand(), kit.size("tasks-01")[0]
    for half in np.radians([70, 90, 110]) / 2:
        assert card / 2 - stand.slit * math.sin(half) >= 4  # it reaches past both slits
        # The card is the heavier part. Leaning by 10 degrees, its middle is still over the foot.
        lean = (stand.lift + card / 2) * math.sin(math.radians(10))
        assert min(stand.slit, stand.arm - stand.slit) * math.cos(half) > lean
    depth = kit.size("stand-01")[1] - stand.lift
    assert 4 <= depth <= card * 7 / 63.5  # the rim, so that no cell is covered


def test_the_cover_tells_how_to_set_up_the_screens_that_are_printed(release_pack, tmp_path):
    def cover(pack, **options):
        chosen = {"only": "rules,screens,stand", "cards": "rules-01,screens-01..02,stand-01"}
        generator.build(pack, tmp_path, seed=1, formats="pdf", **chosen, **options)
        return " ".join(pdf_text(tmp_path / "kit.pdf", 1).split())

    new, old = cover("first-contact"), cover(release_pack, layout="single")
    assert "2 Screens" in new and "slot two wings" in new and "fold it to a right angle" in new
    assert "fold the wings away from the printed side" in old and "slot two wings" not in old


@pytest.mark.parametrize(
    ("size", "flags"),
    [
        ({"task_size": "66x66"}, []),
        ({"board_size": "128x190"}, ["--board-size"]),
        ({"task_size": "70x70"}, ["--task-size"]),
        ({"task_size": "80x80"}, ["smaller --task-size"] * 2),  # its stand exposes the board too
    ],
)
def test_a_size_that_the_screen_cannot_hide_gets_a_warning(tmp_path, size, flags):
    only = "tasks" if "task_size" in size else "languages"
    chosen = {"only": only, "cards": f"{only}-01", "formats": "svg"}
    findings = generator.build(output=tmp_path, seed=1, **chosen, **size).findings
    assert [finding.code for finding in findings] == ["not-hidden"] * len(flags)
    assert all(flag in str(finding) for flag, finding in zip(flags, findings, strict=True))
