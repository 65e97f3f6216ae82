import json
import re
import shutil

from playwright.sync_api import expect

import generator


def shows(client, text):
    return client.state(until=lambda state: text in json.dumps(state))


def errors(state):
    return [finding for finding in state["findings"] if finding["severity"] == "error"]


def test_saves_by_rename_and_by_truncation_are_followed(studio):
    files = {"pack.yaml": "game: cards\nname: Camp\n", "cards.csv": "title,text\nFire,Burn.\n"}
    client = studio(files, small=False)
    tabs = client.state()["tabs"]
    client.edit("cards.csv", "Fire", "Tent")
    shows(client, "Tent")
    for name, old, new in (("cards.csv", "Tent", "Rain"), ("pack.yaml", "Camp", "Farm")):
        path = client.folder / name
        text = path.read_text(encoding="utf-8")
        with path.open("w", encoding="utf-8") as file:  # a slow editor leaves it empty for a while
            emptied = client.state(until=errors)
            assert (emptied["view"], emptied["tabs"]) == ("cards", tabs)
            file.write(text.replace(old, new))
        state = shows(client, new)
        assert not (errors(state) or state["stale"]) and state["tabs"] == tabs


def test_the_old_card_stays_until_the_new_one_has_loaded(studio, page):
    client, held = studio({"pack.yaml": "extends: first-contact\ncomponents: [objects]\n"}), []
    page.goto(client.url)
    card = page.locator(".object-panel img")
    expect(card).to_be_visible()
    page.wait_for_function("[...document.querySelectorAll('.face img')].every(i => i.naturalWidth)")
    old = card.get_attribute("src")
    page.route("**/images/*", lambda route: held.append(route))
    with page.expect_request("**/images/*"):
        client.edit("objects.yaml", "name: Elephant", "name: Mammoth")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Mammoth")
    assert card.get_attribute("src") == old
    page.unroute_all()
    expect(card).to_have_attribute("src", re.compile(card.get_attribute("data-image")))


def test_a_new_parent_and_its_saves_are_followed(studio, make_pack):
    client = studio(small=False)
    parent = make_pack({"objects.yaml": "- Walrus"}, name="parent")
    client.edit("pack.yaml", "first-contact", "../parent")
    shows(client, "Walrus")
    (parent / "objects.yaml").write_text("- Narwhal", encoding="utf-8")
    shows(client, "Narwhal")


def test_saves_in_a_new_folder_are_followed(studio):
    client = studio(options=("--locale", "nl"))
    (client.folder / "locales").mkdir()
    for name in ("Sleutel", "Loper"):
        (client.folder / "locales/nl.yaml").write_text(f"objects: {{key: {name}}}", "utf-8")
        shows(client, name)


def test_a_pack_that_is_removed_and_put_back_is_still_followed(studio, tmp_path):
    client = studio()
    copy = shutil.copytree(client.folder, tmp_path / "copy")
    for old, new, waits in (("Key", "Latch", True), ("Key", "Bolt", False)):
        shutil.rmtree(client.folder)
        if waits:
            assert shows(client, "there is no folder")["stale"]
        shutil.copytree(copy, client.folder)
        shows(client, '"Key"')
        client.edit("objects.yaml", f"name: {old}", f"name: {new}")
        shows(client, new)


def test_editors_files_and_a_builds_output_cause_no_update(studio, make_pack):
    output = make_pack({"objects.yaml": "- Cat"}) / "output"
    generator.build(output.parent, output, seed=1, only=["objects"])
    client = studio()
    before = client.state(until=lambda state: state["checked"])["revision"]
    for name in (".objects.yaml.swp", "~$objects.xlsx", "objects.yaml~", "#objects.yaml#"):
        (client.folder / name).write_text("", encoding="utf-8")
    generator.build(client.folder, output, seed=2, only=["objects"])
    client.pdf()  # gives an update time to happen
    assert client.state()["revision"] == before
