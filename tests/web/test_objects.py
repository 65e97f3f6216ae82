"""The Objects tab's edits and data, through a studio and real files."""

import io

from PIL import Image
from support import ROOT

ONLY_CARDS = {"pack.yaml": "extends: first-contact\ncomponents: [objects]\n"}
STARTER = {
    "pack.yaml": ONLY_CARDS["pack.yaml"] + "library: true\nmerge: [objects]\n",
    "objects.yaml": "# Mine\n- Goat\n",
}


def photo(colour):
    file = io.BytesIO()
    Image.new("RGB", (600, 600), colour).save(file, "jpeg")
    return file.getvalue()


def text_of(client, name="objects.yaml"):
    return (client.folder / name).read_text(encoding="utf-8")


def do(client, edit, /, **given):
    answer = client.call("objects", edit, **given)
    assert answer["status"] == 200, answer
    return answer


def marks(client, object_id):
    """The words that are not false of an object, with the first letter of each one's mark."""
    data = client.state()["data"]
    (letters,) = (thing["marks"] for thing in data["objects"] if thing["id"] == object_id)
    return {w["id"]: mark for w, mark in zip(data["words"], letters, strict=True) if mark != "n"}


def groups(client):
    return {g["title"]: [tile["title"] for tile in g["tiles"]] for g in client.state()["groups"]}


def undo_all(client):
    while client.state()["undo"]:
        assert client.undo()["status"] == 200


def test_objects_are_added_by_name_and_by_photo(studio):
    client = studio(ONLY_CARDS)
    before = text_of(client)
    found = do(client, "suggest", text="be")["result"]["found"]
    assert all(one["name"].startswith("Be") for one in found) and len(found) == 7
    assert [one["name"] for one in found if one["present"]] == ["Bee"]
    suggested = do(client, "suggest", text="Ziege")["result"]
    goat = suggested["found"][0]
    assert suggested["is_known"] and not do(client, "suggest", text="Zieg")["result"]["is_known"]
    assert (goat["name"], goat["words"]) == ("Goat", ["alive"])
    assert client.get(f"images/{goat['image']}").body.count(b"<path") > 3

    do(client, "add", name=" Goat ", library="goat")
    do(client, "add", name="Rex", library="dog")
    do(client, "add", name="My thing")
    assert do(client, "add", name="goat")["result"] == {"id": "goat", "is_new": False}
    assert client.call("objects", "add", name=" ")["message"] == "A new object needs a name."
    files = {"red_kite.JPG": photo("red"), "notes.png": b"no picture", "horse.jpg": photo("blue")}
    for news in ("2 objects added.", "The deck has these photos already."):
        photos = [{"upload": client.upload(name, data)} for name, data in files.items()]
        message = do(client, "photos", photos=photos)["message"]
        assert message.startswith(f'{news} The picture "notes.png" cannot be used')
    assert text_of(client) == before + (
        "- id: goat\n  name: Goat\n  library: yes\n"
        "- id: rex\n  name: Rex\n  library: dog\n"
        "- id: my-thing\n  name: My thing\n  library: yes\n"
        "- id: red-kite\n  name: Red kite\n  art: art/red-kite.jpg\n  library: yes\n"
        "- id: horse\n  name: Horse\n  art: art/horse.jpg\n  library: yes\n"
    )
    assert [marks(client, name)["alive"] for name in ("goat", "rex", "horse")] == ["y"] * 3
    assert list(marks(client, "my-thing").values()) == ["u"] * 9

    do(client, "mark", id="my-thing", word="round", mark="yes")
    do(client, "mark-rest", id="my-thing")
    assert marks(client, "my-thing") == {"round": "y"}
    do(client, "mark", id="goat", word="alive", mark="no", shown="yes")
    assert "alive" not in marks(client, "goat")
    do(client, "mark", id="goat", word="alive", mark="unjudged", shown="no")
    do(client, "mark-rest", id="goat")  # which leaves the library's marks alone
    assert marks(client, "goat")["alive"] == "y"
    crop = [{"x": 10, "y": 0, "width": 50, "height": 75}]
    do(client, "set-picture", id="horse", art="art/horse.jpg", crop=crop)
    assert "art: art/horse.jpg#crop=10,0,50,75\n" in text_of(client)
    late = client.call("objects", "set-picture", id="horse", art="🐴", shown="art/horse.jpg")
    assert "changed elsewhere" in late["message"] and "🐴" not in text_of(client)
    assert "from the library" in client.call("objects", "set-picture", id="goat", art="")["message"]
    undo_all(client)
    assert text_of(client) == before and not list(client.folder.rglob("*.jpg"))


def test_own_objects_come_first_and_inherited_ones_are_edited_in_the_own_file(studio):
    client = studio(STARTER, small=False)
    assert {title: len(names) for title, names in groups(client).items()} == {
        "Your objects": 1,
        "From First Contact": 120,
    }
    do(client, "rename", id="ox", name="Bull", shown="Ox")
    do(client, "mark", id="ox", word="danger", mark="partly", shown="no")
    do(client, "delete", id="key")
    do(client, "move", id="elephant", to="ring")
    do(client, "rename", id="goat", name="Billy")
    assert text_of(client) == (
        "# Mine\n- {id: goat, name: Billy}\n- {id: ox, name: Bull, words: {danger: partly}}\n"
        "- {id: key, drop: yes}\n- {id: elephant, move_before: pyramid}\n"
    )
    own, given = groups(client).values()
    assert own == ["Billy"] and given[:4] == ["Bull", "Ring", "Elephant", "Pyramid"]
    assert marks(client, "goat")["alive"] == "y" and marks(client, "ox")["danger"] == "p"

    client.switch(locale="de")
    state = client.state()
    assert state["data"]["words"][0]["printed"] == "lebendig"
    assert "Elefant" in groups(client)["From First Contact"]
    undo_all(client)
    assert text_of(client) == STARTER["objects.yaml"]

    # A copy of the built-in pack has all objects in its own file.
    copied = (ROOT / "data/first-contact/objects.yaml").read_text(encoding="utf-8")
    client.edit("pack.yaml", "merge: [objects]\n", "")
    client.edit("objects.yaml", "# Mine\n", copied)
    client.switch(locale="en")
    own, given = groups(client).items()
    assert own == ("Your objects", ["Goat"])
    assert (given[0], len(given[1])) == ("From First Contact", 120)


def test_a_table_keeps_its_ids_and_nothing_from_outside_is_overwritten(studio):
    table = "Name;alive;big\r\nGnu;x;\r\nYak;x;?\r\nRock;;\r\n"
    french = "objects:\n  gnu: Gnou\n"
    client = studio(
        ONLY_CARDS | {"objects.csv": table.encode(), "locales/fr.yaml": french}, small=False
    )
    client.state()
    do(client, "mark", id="gnu", word="big", mark="yes")
    do(client, "move", id="rock", to="gnu")
    do(client, "delete", id="yak")
    do(client, "rename", id="gnu", name="Wildebeest")
    edited = b"Name;alive;big;id\r\nRock;;\r\nWildebeest;x;x;gnu\r\n"
    assert (client.folder / "objects.csv").read_bytes() == edited
    client.switch(locale="fr")
    assert groups(client) == {"Your objects": ["Rock", "Gnou"]}
    assert text_of(client, "locales/fr.yaml") == french

    for name, outdated in (
        ("rename", {"name": "Calf", "shown": "Gnu"}),
        ("mark", {"word": "big", "mark": "partly", "shown": "no"}),
    ):
        asked = client.call("objects", name, id="gnu", **outdated)
        assert "was changed elsewhere" in asked["message"]
        do(client, name, id="gnu", answers=[asked["question"]["key"]], **outdated)
    assert marks(client, "gnu") == {"alive": "y", "big": "p"}
    do(client, "add", name="Camel")
    assert marks(client, "camel") == {"alive": "y", "big": "y", "fast": "p"}
    assert not marks(client, "rock")
    for gone in ({"id": "yak", "word": "big"}, {"id": "gnu", "word": "tall"}):
        assert "any more" in client.call("objects", "mark", mark="no", **gone)["message"]
    undo_all(client)
    assert (client.folder / "objects.csv").read_bytes() == table.encode()


def test_a_new_object_with_an_error_has_a_tile_and_can_be_mended_or_deleted(studio):
    client = studio(ONLY_CARDS)
    before = text_of(client)
    client.state()
    for fields, edit, given in (
        ("name: Owl, traits: [alive, wize]", "remove-unknown-words", {}),
        ("name: Owl, words: {big: maybe}", "mark", {"word": "big", "mark": "yes"}),
        ("name: Owl, art: art/none.png", "set-picture", {"art": "🦉"}),
        (f"name: {'Very long ' * 30}owl", "rename", {"name": "Owl"}),
        ("art: 🦉", "rename", {"name": "Owl"}),
        ("name: Owl, library: dodo-bird", "delete", {}),
    ):
        client.edit("objects.yaml", text_of(client), f"{before}- {{id: owl, {fields}}}\n")
        state = client.state(until=lambda state: errors(state))
        assert [(f["subjects"], f["view"]) for f in errors(state)] == [(["objects.owl"], "objects")]
        assert client.tiles()[-1]["key"] == "objects.owl" and not state["stale"]
        assert "objects-0" not in errors(state)[0]["message"]  # the page shows no piece's id
        do(client, edit, id="owl", **given)
        assert not errors(client.state()), fields
    assert text_of(client) == before
    client.edit("objects.yaml", before, "[]\n")
    (error,) = errors(client.state(until=errors))
    assert (error["message"], error["remedy"]["view"]) == ("there are no objects.", "objects")


def errors(state):
    return [finding for finding in state["findings"] if finding["severity"] == "error"]
