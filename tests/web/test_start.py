import io
import json
import os
import re

import pytest
from PIL import Image
from playwright.sync_api import expect
from support import pdf_text, snapshot, xenodeck
from tables import workbook

import generator
from generator.packs.bundled import built_in_packs
from generator.web.views.start.recent import recent_packs


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def photo(colour):
    Image.new("RGB", (600, 600), colour).save(file := io.BytesIO(), "png")
    return file.getvalue()


def from_files(client, kind, name, table=None, pictures=()):
    uploads = [{"upload": client.upload(*picture)} for picture in pictures]
    table = table and client.upload(*table)
    return client.call("start", "from-files", kind=kind, name=name, table=table, pictures=uploads)


def test_a_deck_on_topics_is_that_of_the_command_line_and_can_be_cancelled(studio, tmp_path):
    xenodeck("new", tmp_path / "farm", "--topic", "farm", "--count", 30, "--seed", 7)
    client = studio(built_in="", options=("--seed", "7", "--theme", "unheard-of"))
    given = {"name": "Farm", "topics": ["farm"], "count": 30}
    job = client.post("calls/start/from-topics", given)["job"]
    client.post(f"jobs/{job}/cancel")
    while (response := client.get(f"jobs/{job}")).status == 200:
        assert b"progress" in response.body
    assert names_in(tmp_path / "start") == []
    assert "needs 25" in client.call("start", "from-topics", **given | {"count": 24})["message"]

    made = client.call("start", "from-topics", **given)["result"]
    assert snapshot(tmp_path / "start/farm") == snapshot(tmp_path / "farm")
    assert made["notes"][0].startswith("Picked 30 objects")
    assert client.state("start")["folder"] == made["folder"]


def test_a_sheet_becomes_a_pack_whole_or_not_at_all(studio, tmp_path):
    client, start = studio(built_in=""), tmp_path / "start"
    faulty = from_files(client, "cards", "A", ("My spells.csv", b"title,count\nFire,1\nIce,many\n"))
    (finding,) = faulty["findings"]
    assert (finding["file"], finding["line"]) == ("My spells.csv", 3)
    assert "whole number" in finding["message"]
    for table in (("a.pdf", b"%PDF"), ("a.csv", b""), ("a.xlsx", b"PK\3\4 damaged")):
        assert from_files(client, "cards", "A", table)["status"] == 409
    assert names_in(start) == []

    book = workbook({"Spells": [["Title", "Image"], ["Fire", "Big Fire.PNG"]]})
    names = ("../Big Fire.PNG", "big fire.png", "CON.png", "x" * 280 + ".png")
    pictures = [(name, photo("red")) for name in names]
    made = from_files(client, "cards", "../CON", ("../pack.XLSX", book), pictures)["result"]
    files = {name: data for name, data in snapshot(start).items() if "/schemas/" not in name}
    assert files.keys() == {"con-1/pack.yaml", "con-1/cards.xlsx", "con-1/art/Big Fire.png"}
    assert files["con-1/cards.xlsx"] == book and len(made["notes"]) == 3
    assert generator.check(start / "con-1") == ()

    from_files(client, "objects", "con", ("things.csv", b"name\nGoat\nTrumpet\n"))
    assert [tile["title"] for tile in client.tiles()] == ["Goat", "Trumpet"]
    assert names_in(start) == ["con-1", "con-1-2"]


def test_the_names_of_photos_are_only_ever_text(studio, tmp_path):
    client, red = studio(built_in=""), photo("red")
    unusable = [("notes.png", b"text"), ("half.png", red[:200]), ("a.heic", b"\0\0\0\0ftypheic")]
    assert "No photo can be used" in from_files(client, "cards", "A", None, unusable)["message"]
    assert names_in(tmp_path / "start") == []

    cards = {
        "../../polar_bear.png": ("Polar bear", "polar-bear.png"),
        "C:\\x\\POLAR-BEAR.png": ("POLAR BEAR 2", "polar-bear-2.png"),
        "CON.exe": ("CON", "con-1.png"),
        "a: {b}\0.png": ("A: {b}", "a-b.png"),
        ".png": ("Photo", "file.png"),
        "ab " * 200: (("Ab " + "ab " * 13)[:40], "-".join(["ab"] * 20) + ".png"),
    }
    pictures = [*((name, red) for name in cards), *unusable]
    made = from_files(client, "objects", "Photos", None, pictures)["result"]
    assert [tile["title"] for tile in client.tiles()] == [title for title, _ in cards.values()]
    assert {name for name in snapshot(tmp_path) if name.endswith(".png")} == {
        f"start/photos/art/{file}" for _, file in cards.values()
    }
    assert [re.search('"(.*?)"', note)[1] for note in made["notes"]] == [n for n, _ in unusable]


def test_only_the_packs_that_were_offered_can_be_opened(studio, make_pack):
    deck = {"pack.yaml": "game: cards\nname: Spells", "cards.csv": "title,count\nFire,3\n"}
    packs = [make_pack(deck, "start/a/b/spells"), make_pack({"pack.yaml": "[x"}, "start/broken")]
    for age, pack in enumerate(packs, 1):
        for file in pack.iterdir():
            os.utime(file, (1e9 - age, 1e9 - age))
    client = studio({"pack.yaml": "extends: first-contact\ncomponents: [objects]"})
    listed = client.call("start", "recent")["result"]
    assert [(p["name"], p["has_errors"]) for p in listed] == [
        *(("pack", False), ("Spells", False), ("broken", True))
    ]
    assert [listed[1][key] for key in ("game", "size", "changed")] == ["cards", "3 cards", 1e9 - 1]
    for name in (str(packs[0]), "a/b/spells", "../pack", "library"):
        assert client.call("start", "open", pack=name)["status"] == 409
    client.call("start", "open", pack=listed[1]["pack"])
    assert client.call("objects", "delete", id="key")["status"] == 409  # from the earlier page
    assert client.state("start")["folder"] == str(packs[0])

    offers = client.state("start")["data"]["offers"]
    assert sorted(offer["pack"] for offer in offers) == built_in_packs()
    for game in client.state("start")["data"]["games"]:
        client.call("start", "from-examples", name='"Our" game', game=game)
        assert [client.state("start")[key] for key in ("pack", "game")] == ['"Our" game', game]


@pytest.mark.skipif(os.name == "nt", reason="links take special rights there")
def test_the_search_for_packs_is_bounded_and_follows_no_link(make_pack, tmp_path):
    start, near = tmp_path / "start", make_pack(name="start/a/b/near")
    for name in ("start/a/b/c/deep", "start/.hidden", "start/node_modules/x"):
        make_pack(name=name)
    (start / "link").symlink_to(make_pack(name="outside"))
    (start / "a/pack.yaml").symlink_to(tmp_path / "outside/pack.yaml")
    assert list(recent_packs(start, [tmp_path / "gone"]).values()) == [near]
    for number in range(50):
        make_pack(name=f"start/{number}")
    assert len(recent_packs(start, [])) == 40


def test_a_newcomer_looks_around_and_prints_a_spreadsheet(
    studio, page, accessibility_faults, tmp_path
):
    client = studio(built_in="")
    page.set_viewport_size({"width": 768, "height": 900})
    page.goto(client.url)
    expect(page.locator(".fan img")).to_have_count(11)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert accessibility_faults() == []
    page.get_by_role("link", name="From topics").press("Enter")
    expect(page.get_by_role("checkbox", name="Farm")).to_be_visible()
    assert accessibility_faults() == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="From topics")).to_be_focused()

    def drop(text):
        script = f"""() => {{
            const data = new DataTransfer();
            data.items.add(new File([{json.dumps(text)}], "Spells.csv"));
            return data;
        }}"""
        page.dispatch_event("main", "drop", {"dataTransfer": page.evaluate_handle(script)})
        expect(page.get_by_role("alert")).to_have_count(0)
        page.get_by_role("button", name="Make the deck").click(click_count=2)

    drop("title,count\nFireball,many\n")
    expect(page.get_by_role("alert")).to_contain_text("Spells.csv:2")
    assert accessibility_faults() == []
    drop("title,count\nFireball,2\n")
    expect(page.get_by_role("heading", name="Spells", level=1)).to_be_visible()
    assert names_in(tmp_path / "start") == ["spells"]
    client.state("start")
    (tmp_path / "kit.pdf").write_bytes(client.pdf())
    assert pdf_text(tmp_path / "kit.pdf").count("Fireball") == 2

    page.go_back()
    expect(page.locator(".recent")).to_contain_text("2 cards")
    page.get_by_role("button", name="Print Hellas").click()
    expect(page).to_have_url(re.compile("#sheets"))
    expect(page.get_by_role("heading", name="Hellas", level=1)).to_be_visible()
