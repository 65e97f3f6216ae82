import json
import re

import numpy as np
import pytest
from PIL import Image
from support import crop, extent, manifest, near, pdf_pixels, xenodeck

SMALL = ("--seed", 7, "--cards", "objects-01,objects-07,tasks-01")


@pytest.mark.parametrize(
    ("vendor", "options", "card", "square", "safe"),
    [
        ("tgc", (), (825, 1125), (825, 825), 75),
        ("tgc", ("--card-size", "mini", "--task-size", "3.5"), (600, 825), (1125, 1125), 75),
        ("mpc", (), (822, 1122), (822, 822), 72),
        ("mpc", ("--card-size", "mini", "--task-size", "3.5"), (597, 822), (1122, 1122), 72),
    ],
)
def test_vendor_images(tmp_path, vendor, options, card, square, safe):
    result = xenodeck("export", vendor, *SMALL, *options, "-o", tmp_path)
    warnings = [line for line in result.stderr.splitlines() if "warning:" in line]
    assert result.exit_code == 0 and bool(warnings) == ("--task-size" in options)
    assert all("behind the aliens' screen" in line for line in warnings)
    for piece, size in (("objects-01", card), ("objects-07", card), ("tasks-01", square)):
        for side in ("front", "back"):
            image = Image.open(tmp_path / f"{piece}-{side}.png")
            assert (image.size, image.mode) == (size, "RGB")
            assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
            pixels = np.asarray(image).astype(int)
            ground = (241, 237, 253) if piece == "tasks-01" else (255, 252, 243)
            assert tuple(pixels[0, 0]) == ground, "the bleed is the card's ground"
            left, top, width, height = extent(~near(pixels, pixels[0, 0], 3), 1)
            rims = left, top, size[0] - left - width, size[1] - top - height
            assert safe <= min(rims) <= safe + 12
    assert "Damir Khousnatdinov" in (tmp_path / "credits.txt").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def tabletop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tts")
    xenodeck("export", "tts", "--seed", 7, "--base-url", "https://example.org/kit/", "-o", folder)
    return folder, json.loads((folder / "saved-object.json").read_bytes())


def flattened(states):
    return [s for state in states for s in (state, *flattened(state.get("ContainedObjects", [])))]


def image_at(folder, url):
    assert url.startswith("https://example.org/kit/")
    return Image.open(folder / url.removeprefix("https://example.org/kit/"))


def test_the_saved_object_holds_the_whole_kit(tabletop):
    folder, saved = tabletop
    states = flattened(saved["ObjectStates"])
    decks = {s["Nickname"]: len(s["DeckIDs"]) for s in states if s["Name"] == "DeckCustom"}
    assert decks == {"Rules": 3, "Object cards": 60, "Task cards": 12, "Language boards": 12}
    assert [len(s["ContainedObjects"]) for s in states if s["Name"] == "Bag"] == [25, 25, 25]
    tiles = [s for s in saved["ObjectStates"] if s["Name"] == "Custom_Tile"]
    assert len(tiles) == 4 + 4 + 5 * 3 + 1 + 1 + 1  # a screen is three plates
    for tile in tiles:
        for key in ("ImageURL", "ImageSecondaryURL"):
            assert image_at(folder, tile["CustomImage"][key]).mode == "RGB"
    assert len({s["GUID"] for s in states}) == len(states)
    places = {(s["Transform"]["posX"], s["Transform"]["posZ"]) for s in saved["ObjectStates"]}
    assert len(places) == len(saved["ObjectStates"])


def test_deck_sheets_keep_to_the_format(tabletop):
    folder, saved = tabletop
    for deck in (s for s in saved["ObjectStates"] if s["Name"] == "DeckCustom"):
        assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
        for card_id in deck["DeckIDs"]:
            sheet = deck["CustomDeck"][str(card_id // 100)]
            columns, rows = sheet["NumWidth"], sheet["NumHeight"]
            assert 2 <= columns <= 10 and 2 <= rows <= 7 and card_id % 100 < columns * rows
            assert sheet["UniqueBack"] and sheet["BackIsHidden"]
            face, back = (image_at(folder, sheet[key]) for key in ("FaceURL", "BackURL"))
            assert face.size == back.size and max(face.size) <= 4096
            assert face.width % columns == face.height % rows == 0


def test_a_card_id_leads_to_that_cards_front_and_back(tabletop, tmp_path):
    folder, saved = tabletop
    card = next(s for s in flattened(saved["ObjectStates"]) if s["Nickname"] == "Chariot / Grapes")
    sheet = card["CustomDeck"][str(card["CardID"] // 100)]
    row, column = divmod(card["CardID"] % 100, sheet["NumWidth"])
    xenodeck("build", "--only", "objects", "--cards", "chariot", "-o", tmp_path)
    for key, placement in zip(
        ("FaceURL", "BackURL"), manifest(tmp_path)["placements"], strict=True
    ):
        image = image_at(folder, sheet[key])
        width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
        cell = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        printed = crop(pdf_pixels(tmp_path / "kit.pdf", placement["page"]), placement)
        small = [
            i.resize((21, 29), Image.BOX) for i in (cell, Image.fromarray(printed.astype("uint8")))
        ]
        assert np.abs(np.subtract(*(np.asarray(i).astype(int) for i in small))).mean() < 6


def test_without_a_base_url_the_images_are_local_and_one_card_is_no_deck(tmp_path):
    xenodeck("export", "tts", "--only", "tasks", "--cards", "tasks-01", "-o", tmp_path)
    (card,) = json.loads((tmp_path / "saved-object.json").read_bytes())["ObjectStates"]
    address = card["CustomDeck"]["1"]["FaceURL"]
    assert card["Name"] == "Card" and address.startswith("file:///")
    assert re.search(rf"{tmp_path.name}/tasks-1-front-\w{{8}}.png$", address)


def test_no_card_shows_its_name_when_it_lies_face_down(tabletop):
    cards = [s for s in flattened(tabletop[1]["ObjectStates"]) if "CustomDeck" in s]
    assert len(cards) > 80 and all(card["HideWhenFaceDown"] is True for card in cards)


def deck_of(width, height, colour="#ff0000"):
    """Both faces have a bar along the left half of their top edge."""
    layout = """
        size: [%s, %s]
        faces:
          front: {draw: [{rect: [3, 3, w / 2 - 3, 6], fill: "%s"}]}
          back: {draw: [{rect: [3, 3, w / 2 - 3, 6], fill: "#ff0000"}]}
        """
    files = {"pack.yaml": "game: cards", "cards.yaml": "[{id: a}, {id: b}]"}
    return files | {"templates/cards.yaml": layout % (width, height, colour)}


def test_only_a_changed_image_gets_a_new_name(make_pack, tmp_path):
    names = []
    for colour in ("#ff0000", "#ff0000", "#0000ff"):
        xenodeck("export", "tts", make_pack(deck_of(63, 88, colour)), "-o", tmp_path / "out")
        (deck,) = json.loads((tmp_path / "out/saved-object.json").read_bytes())["ObjectStates"]
        names.append(
            [deck["CustomDeck"]["1"][key].split("/")[-1] for key in ("FaceURL", "BackURL")]
        )
        assert {path.name for path in (tmp_path / "out").glob("*.png")} == set(names[-1])
    assert names[0] == names[1] and names[2][0] != names[0][0] and names[2][1] == names[0][1]


def bar_in(path):
    """The image's size, and the red bar's left, top, width and height as shares of it."""
    image = Image.open(path)
    bar = extent(near(np.asarray(image).astype(int), (255, 0, 0)), 1)
    return image.size, np.divide(bar, image.size * 2)


@pytest.mark.parametrize(("vendor", "size"), [("tgc", (825, 1125)), ("mpc", (822, 1122))])
def test_a_landscape_card_is_turned_with_one_top_edge_for_both_faces(
    make_pack, tmp_path, vendor, size
):
    result = xenodeck("export", vendor, make_pack(deck_of(88, 63)), "-o", tmp_path / "out")
    assert "Landscape cards are turned" in result.stderr
    (front_size, front), (back_size, back) = (
        bar_in(tmp_path / f"out/cards-01-{side}.png") for side in ("front", "back")
    )
    assert front_size == back_size == size
    assert front == pytest.approx([0.81, 0.08, 0.086, 0.42], abs=0.01)
    # Turned over like a page, the front's right edge is the back's left.
    assert back == pytest.approx([1 - 0.81 - 0.086, 0.5, 0.086, 0.42], abs=0.01)
    assert [p["rotation"] for p in manifest(tmp_path / "out")["placements"][:2]] == [90, 270]


def test_a_square_card_stays_square_for_a_vendor(make_pack, tmp_path):
    xenodeck("export", "tgc", make_pack(deck_of(70, 70)), "--task-size", 3.5, "-o", tmp_path / "o")
    assert Image.open(tmp_path / "o/cards-01-front.png").size == (1125, 1125)


def test_a_landscape_card_lies_landscape_on_the_table(make_pack, tmp_path):
    xenodeck("export", "tts", make_pack(deck_of(88, 63)), "-o", tmp_path / "out")
    for side in ("front", "back"):
        size, bar = bar_in(next((tmp_path / "out").glob(f"*-{side}-*.png")))
        assert size == (2 * 880, 2 * 630) and bar[1] == pytest.approx(3 / 126, abs=0.002)


@pytest.mark.parametrize(("size", "expected"), [("bridge", (89, 57)), ("57x89", (57, 89))])
def test_a_named_size_keeps_a_landscape_layout_landscape(make_pack, tmp_path, size, expected):
    pack = make_pack(deck_of(88, 63))
    xenodeck("build", pack, "--card-size", size, "--layout", "cards", "-o", tmp_path / "out")
    card = manifest(tmp_path / "out")["placements"][0]
    assert (card["width"], card["height"]) == expected
