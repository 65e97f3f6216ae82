import io
import json

import pytest
from fontTools.ttLib import TTFont
from support import pdf_text, xenodeck

from generator.i18n.catalogue import fingerprint
from generator.packs.bundled import font_file

DECK = {
    "pack.yaml": "game: cards\nname: Camp\n",
    "cards.yaml": "- {id: tent, title: Tent, text: Sleep.}\n- {id: fire, title: Fire}\n",
    "rules.md": "# Camp\n\n- Draw a card.\n- Play **one** card.\n",
}
DUTCH = "# Door Ada\r\nformat: 1\r\ncards:\r\n  tent.title: 'Tent'  # hetzelfde\r\n"
STEPS = "pack.rules.draw-a-card"


def rows(client, language):
    listing = client.call("translate", "rows", language=language)["result"]
    return {row["key"]: row for row in listing["rows"]}


def save(client, language, key, fields=(), **more):
    return client.call("translate", "save", language=language, key=key, fields=dict(fields), **more)


def draw(client, language, key, fields=()):
    answer = client.call("translate", "draw", language=language, key=key, fields=dict(fields))
    return answer["result"]


def status(folder, language):
    answer = xenodeck("translate", "status", folder, "--locale", language, "--json")
    return json.loads(answer.stdout)["locales"][0]


def printed_text(client, language):
    pdf = client.folder.parent / "deck.pdf"
    pdf.write_bytes(client.call("sheets", "pdf", options={"locale": language})["data"])
    return pdf_text(pdf)


def font_with(letter):
    font = TTFont(font_file("fontpkg_alegreya_sans", "AlegreyaSans-Bold.ttf"), lazy=True)
    for table in font["cmap"].tables:
        table.cmap = {ord(letter): "U"} if table.isUnicode() else {}
    font.save(file := io.BytesIO())
    return file.getvalue()


def test_a_deck_is_translated_line_by_line_and_the_command_line_agrees(studio):
    client = studio(DECK | {"locales/nl.yaml": DUTCH}, small=False)
    file = client.folder / "locales/nl.yaml"
    assert client.call("translate", "start", language="nl_NL")["result"] == "nl"
    assert "no language" in client.call("translate", "start", language="../nl")["message"]

    assert save(client, "nl", "cards.fire.title", {"0": "Vuur"})["title"] == 'Translate "Fire"'
    saved = file.read_bytes().decode()
    assert saved.startswith(DUTCH + "  fire.title: 'Vuur'\r\n") and "\n" not in saved.replace(
        "\r\n", ""
    )
    assert saved.endswith(f'sources:\r\n  cards.fire.title: "{fingerprint("Fire")}"\r\n')
    client.undo()
    assert file.read_bytes().decode() == DUTCH
    client.undo(redo=True)

    # A list is not printed until each of its items is there.
    save(client, "nl", STEPS, {"0": "Trek een kaart."})
    row = rows(client, "nl")[STEPS]
    assert row["status"] == "unfinished"
    assert [segment["text"] for segment in row["segments"]] == ["Trek een kaart.", ""]
    assert "Trek een kaart" not in printed_text(client, "nl")
    assert "no partner" in draw(client, "nl", STEPS, {"1": "Speel **één kaart."})["fault"]
    save(client, "nl", STEPS, {"1": "Speel **één** kaart."})
    assert "Trek een kaart" in printed_text(client, "nl")

    client.edit("cards.yaml", "title: Fire", "title: Campfire")
    row = rows(client, "nl")["cards.fire.title"]
    assert (row["status"], row["earlier_source"]) == ("stale", "Fire")
    listing, told = (
        client.call("translate", "rows", language="nl")["result"],
        status(client.folder, "nl"),
    )
    assert (listing["done"], listing["total"]) == (told["done"], told["total"])
    for state in ("stale", "missing"):
        keys = {row["key"] for row in listing["rows"] if row["status"] == state}
        assert keys == {problem["key"] for problem in told[state]} != set()
    assert save(client, "nl", "cards.fire.title")["title"] == 'Confirm "Campfire"'
    assert not status(client.folder, "nl")["stale"]

    # Another editor's change is not overwritten unasked.
    client.edit("locales/nl.yaml", "Vuur", "Kampvuur")
    change = {"fields": {"0": ""}, "shown": {"0": "Vuur"}}
    question = save(client, "nl", "cards.fire.title", **change)["question"]
    assert "Kampvuur" in file.read_text("utf-8")
    save(client, "nl", "cards.fire.title", **change, answers=[question["key"]])
    assert "fire.title" not in file.read_text("utf-8")

    file.write_bytes(broken := b"cards: [\n")
    listing = client.call("translate", "rows", language="nl")["result"]
    assert listing["findings"][0]["file"] == "locales/nl.yaml"
    assert save(client, "nl", "cards.fire.title", {"0": "Vuur"})["status"] == 409
    assert file.read_bytes() == broken


def test_a_typed_text_is_drawn_and_checked_and_files_go_out_and_in(studio, tmp_path):
    client = studio(DECK, small=False)
    client.call("translate", "start", language="nl")
    file = client.folder / "locales/nl.yaml"
    assert file.read_bytes() == b"format: 1\n"

    for key in ("cards.fire.title", STEPS):
        drawn = draw(client, "nl", key, {"0": "Vuurtje"})
        assert not drawn["errors"]
        assert "Vuurtje" in client.get(f"images/{drawn['face']['image']}").body.decode()
    long = "Een heel groot vuur " * 200
    for text, code in ((long, "text-too-long"), ("\u1200", "missing-glyph")):
        (error,) = draw(client, "nl", "cards.fire.title", {"0": text})["errors"]
        assert (error["key"], error["code"]) == ("cards.fire.title", code)
        assert "cards-0" not in error["message"]
    assert file.read_bytes() == b"format: 1\n"

    def add_font(data):
        return client.call("translate", "font", file=client.upload("../Abyssinia.TTF", data))

    assert "cannot be read" in add_font(b"no font")["message"]
    assert not (client.folder / "fonts").exists()
    add_font(font := font_with("\u1200"))
    assert (client.folder / "fonts/abyssinia.ttf").read_bytes() == font
    assert not draw(client, "nl", "cards.fire.title", {"0": "\u1200"})["errors"]

    save(client, "nl", "cards.fire.title", {"0": long})
    save(client, "nl", STEPS, {"0": "Trek " * 3000, "1": "Speel"})
    verdicts = client.call("translate", "fit", language="nl")["result"]["verdicts"]
    too_long = {problem["key"] for problem in status(client.folder, "nl")["too_long"]}
    assert verdicts.keys() == too_long == {"cards.fire.title", STEPS}
    client.undo()
    client.undo()

    xenodeck("translate", "export", client.folder, "--locale", "nl", "-o", tmp_path / "nl.csv")
    table = client.call("translate", "export", language="nl", suffix=".csv")["data"]
    assert table == (tmp_path / "nl.csv").read_bytes()

    def send(text, language="nl"):
        filled = table.replace(b"title,Fire,,", f"title,Fire,{text},".encode())
        upload = client.upload("nl.csv", filled)
        return client.call("translate", "import", language=language, file=upload)["message"]

    assert "does not fit" in send(long) and "is in Dutch" in send("Vuur", "de")
    assert file.read_bytes() == b"format: 1\n"
    assert send("Vuur") == "nl.csv: 1 text added, 0 changed."
    assert rows(client, "nl")["cards.fire.title"]["translation"] == "Vuur"


def test_only_the_mended_strings_of_a_shipped_translation_go_into_the_pack(studio):
    client = studio({"pack.yaml": "extends: first-contact\ncomponents: [rules, objects]\n"})
    before = rows(client, "pl")
    assert before["objects.bee"]["places"][0] == "Object cards"
    assert before["strings.rulebook_ask"]["group"] == "Rules: Playing a round"
    forms = before["strings.contents_objects"]["plurals"][0]
    assert [form["label"] for form in forms[:3]] == ["For 1", "For 2, 3, 4, 22…", "For 5, 6, 7, 8…"]
    assert "{seed} is missing" in draw(client, "pl", "strings.cover_seed", {"0": "Ziarno"})["fault"]
    # A text is checked while some of its fields are still empty, too.
    unfinished = {"0": "{1} {2} {table.side}", "1.few": ""}
    assert "{seed} is missing" in draw(client, "pl", "strings.deal_table", unfinished)["fault"]
    twin = {"0": before["words.alive"]["translation"]}
    assert '"alive" has the same' in draw(client, "pl", "words.big", twin)["fault"]

    save(client, "pl", "objects.key", {"0": before["objects.key"]["translation"]})
    save(client, "pl", "objects.bee", {"0": "Pszczółka"})
    save(client, "pl", "strings.contents_objects", {"1.many": "Kart z rzeczami"})
    plural = before["strings.contents_objects"]["translation"]
    plural = plural.replace(f"many {{{forms[2]['text']}}}", "many {Kart z rzeczami}")
    texts, _, _ = (client.folder / "locales/pl.yaml").read_text("utf-8").partition("\n# A mark")
    assert texts == (
        f'format: 1\n\nobjects:\n  bee: "Pszczółka"\n\nstrings:\n  contents_objects: "{plural}"\n'
    )
    save(client, "pl", "objects.bee", {"0": ""})
    assert rows(client, "pl")["objects.bee"] == before["objects.bee"]


def test_a_translator_starts_persian_and_prints_it(studio, page, accessibility_faults):
    expect = pytest.importorskip("playwright.sync_api").expect
    client = studio({"pack.yaml": "extends: first-contact\ncomponents: [objects]\n"})
    file, keys = client.folder / "locales/fa.yaml", page.keyboard
    page.goto(f"{client.url}#translate")
    page.get_by_role("button", name="New language").click()
    keys.type("pers")
    expect(page.get_by_role("button", name="Persian").first).to_be_visible()
    assert not accessibility_faults()
    keys.press("Enter")
    page.wait_for_url("**#translate?language=fa")

    page.get_by_role("button", name="Missing").click()
    elephant, key, bee = (
        page.get_by_label(f"Translation of {name}") for name in ("Elephant", "Key", "Bee")
    )
    expect(elephant).to_have_attribute("lang", "fa")
    expect(elephant).to_have_attribute("dir", "rtl")
    elephant.click()
    panel = page.get_by_role("complementary")
    expect(panel).to_contain_text("The name on an object card")
    keys.insert_text("فیل بزرگ " * 30)
    expect(panel).to_contain_text("Does not fit")
    assert not accessibility_faults()
    elephant.fill("فیل")
    expect(panel).to_contain_text("It fits")
    assert file.read_text("utf-8") == "format: 1\n"

    # The Enter that ends an input method's composition neither saves nor moves on.
    elephant.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(elephant).to_be_focused()
    keys.press("Enter")
    expect(key).to_be_focused()
    keys.type("کلید\nزنبور\n")
    expect(page.locator(".how-far")).to_contain_text("3 of")
    expect(elephant).to_have_value("فیل")  # it stays, though it is no longer missing
    page.get_by_role("button", name="Missing").click()
    expect(elephant).to_have_count(0)

    client.edit("objects.yaml", "name: Bee", "name: Bee queen")
    page.get_by_role("button", name="Stale 1").click()
    expect(page.locator(".text-row")).to_contain_text(["It was: Bee"])
    assert not accessibility_faults()
    page.get_by_role("button", name="Still right").click()
    expect(page.get_by_role("button", name="Stale 0")).to_be_visible()
    expect(bee).to_be_focused()

    page.get_by_role("button", name="Print it").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    printed = pdf_text(download.value.path())
    assert all(name in printed for name in ("فیل", "کلید", "زنبور")) and "Elephant" not in printed
