import io

import openpyxl
import PIL.Image
from playwright.sync_api import expect
from support import near, pdf_pixels, pdf_text

import generator
from generator.packs.bundled import PACKS

GAME = {"pack.yaml": "game: cards\nname: Camp\n"}
CSV = (
    "Card Name;Qty;Image;Effect\r\n"
    'Campfire;2;;"Take 2 coins."\r\n'
    "Tent;1;;Sleep.\r\n"
    "Café;0;;Rest a while.\r\n"
)
RED, BLUE = (230, 0, 0), (0, 0, 230)


def photo(format="JPEG", colour=RED):
    """Its left half has the colour, and its right half is blue."""
    image, file = PIL.Image.new("RGB", (1600, 800), BLUE), io.BytesIO()
    image.paste(colour, (0, 0, 800, 800))
    image.save(file, format)
    return file.getvalue()


class Table:
    """Edits a table as the page does, by the rows that it has last been sent."""

    def __init__(self, client, view="cards", list="cards"):
        self.client, self.view, self.list = client, view, list

    @property
    def data(self):
        return self.client.state(self.view)["data"][self.list]

    def column(self, name):
        return [row["cells"].get(name, "") for row in self.data["rows"]]

    def row(self, place):
        return {"place": place, "id": [*self.data["rows"], {"id": ""}][place]["id"]}

    def call(self, name, **given):
        return self.client.call(self.view, name, list=self.list, **given)

    def set(self, place, answers=(), headings=None, shown=None, **cells):
        rows = [self.row(place) | {"cells": cells, "shown": shown}]
        return self.call("cells", rows=rows, answers=answers, headings=headings)

    def faces(self, place):
        row_id = self.row(place)["id"]
        return [face["image"] for face in self.call("faces", ids=[row_id])["result"][row_id]]


def test_a_csv_keeps_its_encoding_separator_and_other_lines(studio):
    client = studio(GAME | {"cards.csv": CSV.encode("cp1252")}, small=False)
    table, file = Table(client), client.folder / "cards.csv"
    labels = [column["label"] for column in table.data["columns"]]
    assert labels == ["Card Name", "Qty", "Image", "Effect", "Group"]

    (front, back), unprinted = table.faces(1), table.faces(2)
    table.set(1, text="Sleep; then\nwake à 7.")
    expected = CSV.replace("Sleep.", '"Sleep; then\r\nwake à 7."')
    assert file.read_bytes().replace(b"\r", b"") == expected.encode("cp1252").replace(b"\r", b"")
    assert table.faces(1)[0] != front and table.faces(1)[1] == back
    assert table.faces(2) == unprinted and client.get(f"images/{unprinted[0]}").status == 200
    client.undo()

    assert "whole number" in table.set(0, count="many")["message"]
    assert "changed elsewhere" in table.set(1, shown={"text": "Nap."}, text="Doze.")["message"]
    assert "its own" in table.call("column", heading="Drop")["message"]
    assert file.read_bytes() == CSV.encode("cp1252")

    name = table.call("column", heading="Hit  Points")["result"]["name"]
    pasted = [
        table.row(2) | {"cells": {"count": "3", name: "4"}},
        table.row(3) | {"cells": {"title": "Wolf", name: "5"}},
    ]
    table.call("cells", rows=pasted, headings={name: "Hit Points"})
    assert table.call("move", **table.row(3), to=0)["result"] == 0
    table.call("delete", rows=[table.row(2)])
    assert file.read_bytes().decode("cp1252") == (
        "Card Name;Qty;Image;Effect;Hit Points\r\n"
        "Wolf;;;;5\r\n"
        'Campfire;2;;"Take 2 coins."\r\n'
        "Café;3;;Rest a while.;4\r\n"
    )
    assert table.call("duplicate", **table.row(1))["result"] == 2
    assert table.column("title") == ["Wolf", "Campfire", "Campfire", "Café"]
    assert table.column("count") == ["", "2", "2", "3"]
    for _ in range(4):
        client.undo()
    assert file.read_bytes() == CSV.encode("cp1252")

    [guess] = [f for f in client.state("cards")["findings"] if f["code"] == "guessed-encoding"]
    client.call(guess["remedy"]["view"], guess["remedy"]["edit"])
    assert "guessed-encoding" not in [f["code"] for f in client.state("cards")["findings"]]
    assert table.column("title")[-1] == "Café"


def test_untitled_cards_are_found_after_their_lines_have_shifted_and_get_groups(studio):
    cards = "# Questions\n- text: Why?\n- text: How?  # hard\n  count: lots\n"
    client = studio(GAME | {"cards.yaml": cards}, small=False)
    table, groups, second = (
        Table(client),
        Table(client, list="groups"),
        {"place": 1, "id": "line-3"},
    )
    assert table.row(1) == second and table.column("count") == ["", "lots"]
    table.set(0, group="Easy ones")
    saved = table.call("cells", rows=[second | {"cells": {"count": "2"}}])
    assert saved["title"] == 'Edit "How?"' and not client.state("cards")["findings"]
    table.set(0, headings={"hit_points": "Hit Points"}, hit_points="3")
    assert (client.folder / "cards.yaml").read_text("utf-8") == (
        "# Questions\n- text: Why?\n  group: Easy ones\n  Hit Points: 3\n"
        "- text: How?  # hard\n  count: 2\n"
    )

    # A page that has missed a change of the file must not edit the row that is now at that place.
    file = client.folder / "cards.yaml"
    current = file.read_text("utf-8")
    stale = second | {"seen": {"text": "How?", "count": "2"}}
    file.write_text(current.replace("- text: Why?", "- text: Who?\n- text: Why?"), "utf-8")
    assert table.call("delete", rows=[stale])["title"] == 'Delete "How?"'
    asked = table.call("cells", rows=[stale | {"cells": {"count": "3"}}])
    assert 'is now "Why?"' in asked["message"]
    table.call("cells", rows=[{"place": 1, "id": "", "seen": {}, "cells": {"count": "4"}}])
    assert table.column("count") == ["", "", "4"]
    file.write_text(current, "utf-8")
    client.state("cards", until=lambda state: len(state["data"]["cards"]["rows"]) == 2)

    [back] = groups.faces(0)
    groups.set(0, colour="red")
    assert back != groups.faces(0)[0] == table.faces(0)[1]
    assert "group of 1 card" in groups.call("delete", rows=[groups.row(0)])["message"]
    asked = table.set(1, group="Hard ones")
    table.set(1, answers=[asked["question"]["key"]], group="Hard ones")
    assert groups.column("title") == ["Easy ones", "Hard ones"]
    table.set(1, group="easy ONES")
    assert table.column("group") == ["Easy ones"] * 2 and groups.faces(1)


def test_a_god_card_is_changed_in_a_file_of_the_packs_own(studio):
    client = studio({"pack.yaml": "extends: hellas\n"}, small=False)
    table = Table(client, "gods")
    assert "parent pack" in table.set(0, when="")["message"]
    table.set(0, count="1", group="Zeus")
    table.call("delete", rows=[table.row(1)])
    assert (client.folder / "cards.yaml").read_text("utf-8") == (
        "- {id: ambush, count: 1, group: zeus}\n- {id: war-cry, drop: yes}\n"
    )
    assert table.data["rows"][0]["inherited"] == ["art", "text", "title", "when"]
    table.call("duplicate", **table.row(0))
    original, copy = table.data["rows"][:2]
    assert original["cells"] == copy["cells"] and not copy["inherited"]


def test_the_built_in_god_cards_are_copied_before_a_change(studio):
    built_in = (PACKS / "hellas/cards.yaml").read_bytes()
    table = Table(studio(built_in="hellas"), "gods")
    assert "copy" in table.set(0, count="1")["message"]
    assert table.column("count")[:2] == ["1", "3"]
    assert (PACKS / "hellas/cards.yaml").read_bytes() == built_in


def test_a_workbook_goes_on_in_a_copy_with_its_own_ids(studio):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (["ID", "Name", "Attack"], ["B1", "Raft", 1], ["B2", "Ship", 2]):
        book.active.append(row)
    book.save(file)
    client = studio(GAME | {"cards.xlsx": file.getvalue()}, small=False)
    table = Table(client)
    asked = table.set(1, attack="5")["question"]
    table.set(1, answers=[asked["key"]], headings={"speed_km_h": "Speed km/h"}, speed_km_h="9")
    table.set(1, id="B7", attack="5")
    table.set(2, id="B8", name="Boat")
    assert "of its own" in table.set(0, id="b7")["message"]
    assert (table.column("id"), table.column("attack")) == (["B1", "B7", "B8"], ["1", "5", ""])
    assert "Speed km/h" in [column["label"] for column in table.data["columns"]]
    assert (client.folder / "cards.xlsx").read_bytes() == file.getvalue()


def test_photos_are_checked_named_safely_and_undone(studio):
    files = {"cards.csv": "Name,Image\nTent,⛺\n", "art/polar-bear.jpg": photo(colour=BLUE)}
    client = studio(GAME | files, small=False)
    table, art = Table(client), client.folder / "art"
    sent = {
        "../../polar_bear.jpg": photo(),
        "CON.jpg": photo("PNG"),
        "cut.jpg": photo()[:2000],
        "phone.heic": b"\0\0\0\x18ftypheic",
    }
    saved = table.call("photos", photos=[{"upload": client.upload(*file)} for file in sent.items()])
    assert all(word in saved["message"] for word in ("2 cards", "cut.jpg", "damaged", "HEIC"))
    assert table.column("name") == ["Tent", "Polar bear", "CON"]
    assert table.column("art") == ["⛺", "art/polar-bear-2.jpg", "art/con-1.png"]
    assert (art / "polar-bear-2.jpg").read_bytes() == photo()

    def found(**given):
        return table.call("pictures", limit=9, **given)["result"]["pictures"]

    assert {p["art"] for p in found(words="polar bear", kind="own")} == {
        "art/polar-bear.jpg",
        "art/polar-bear-2.jpg",
    }
    client.undo()
    assert [file.name for file in art.iterdir()] == ["polar-bear.jpg"]

    harp = next(p for p in found(words="harp") if p["name"] == "harp")
    assert b"<path" in client.get(f"images/{harp['image']}").body
    table.call("picture", **table.row(0), column="art", art=harp["art"])
    assert table.data["rows"][0]["pictures"] == {"art": "library/art/harp.svg"}
    late = table.call("picture", **table.row(0), column="art", art="🐴", shown={"art": ""})
    assert "changed elsewhere" in late["message"]
    outside = [{"x": 80, "y": 0, "width": 50, "height": 50}]
    refused = table.call("picture", **table.row(0), column="art", art=harp["art"], crop=outside)
    assert "cannot be cropped" in refused["message"]
    assert not client.state("cards", lambda state: state["checked"])["findings"]


def test_someone_edits_a_csv_deck_crops_a_photo_and_prints(
    studio, page, accessibility_faults, tmp_path
):
    faulty = CSV.replace("Tent;1", "Tent;one")
    client = studio(GAME | {"cards.csv": faulty.encode()}, small=False)
    keys, focused, file = page.keyboard, page.locator(":focus"), client.folder / "cards.csv"
    page.goto(client.url)
    page.get_by_role("link", name="Show card").click()
    expect(focused).to_have_text("one")
    assert not accessibility_faults()
    keys.type("3\n")
    expect(page.locator(".errors")).to_have_count(0)

    for key in ("ArrowUp", "Tab", "Tab"):
        keys.press(key)
    keys.press("Enter")
    keys.insert_text(" Snore." * 400)
    keys.press("Enter")
    expect(page.locator(".cell.error")).to_contain_text("Sleep. Snore.")
    keys.press("ArrowUp")
    expect(page.locator(".row-panel")).to_contain_text("does not fit")
    keys.type("Sleep well.")
    keys.press("Shift+Enter")
    keys.type("Wake early.\n")

    page.get_by_role("gridcell", name="New card").click()
    page.context.grant_permissions(["clipboard-write"])
    copied = 'Wolf\t1\t\t"Howl ""loudly""."\r\nOwl\t2\t🦉\tHoot.\r\n'
    page.evaluate("text => navigator.clipboard.writeText(text)", copied)
    keys.press("ControlOrMeta+v")
    expect(page.locator(".summary")).to_contain_text("8 cards to print")

    page.get_by_role("searchbox").fill("howl")
    page.get_by_role("button", name="Picture…").click()
    expect(page.get_by_role("button", name="wolf face")).to_be_visible()
    assert not accessibility_faults()
    upload = {"name": "My wolf.JPG", "mimeType": "image/jpeg", "buffer": photo()}
    page.locator("dialog input[type=file]").set_input_files(upload)
    expect(page.locator(".crop-frame")).to_be_focused()
    assert not accessibility_faults()
    picture = page.locator(".crop").bounding_box()
    middle = {"x": picture["width"] / 2, "y": picture["height"] / 2}
    page.locator('.handle[data-sides="1 0"]').drag_to(page.locator(".crop"), target_position=middle)
    for _ in range(5):
        keys.press("Shift+ArrowLeft")
    keys.press("Escape")
    expect(focused).to_have_text("Picture…")

    page.get_by_role("link", name="Print").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    download.value.save_as(pdf := tmp_path / "deck.pdf")
    before, crop = file.read_bytes().decode().split("#crop=")
    crop, after = crop.split(";", 1)
    assert [round(float(number)) for number in crop.split(",")] == [0, 0, 45, 100]
    assert before + ";" + after == (
        CSV.replace("Tent;1;;Sleep.", 'Tent;3;;"Sleep well.\r\nWake early."')
        + 'Wolf;1;art/my-wolf.jpg;"Howl ""loudly""."\r\nOwl;2;🦉;Hoot.\r\n'
    )
    assert (client.folder / "art/my-wolf.jpg").read_bytes() == photo()
    text, pixels = pdf_text(pdf), pdf_pixels(pdf, 1)
    assert (text.count("Wake early."), text.count("Hoot."), text.count("Café")) == (3, 2, 0)
    assert near(pixels, RED).sum() > 5000 and not near(pixels, BLUE).any()
    generator.build(client.folder, tmp_path / "kit", seed=7, formats="pdf")
    assert pdf.read_bytes() == (tmp_path / "kit/kit.pdf").read_bytes()
