import pytest
import yaml

import generator


def keep(client, tile):
    answer = client.call(tile["keep"]["deck"], "keep", handle=tile["keep"]["handle"])
    return answer["status"], answer["message"]


def having(client, view, state):
    return [tile for tile in client.tiles(view) if tile["keep"]["state"] == state]


def printed(client, deck, tmp_path):
    """What a build with yet another seed prints."""
    generator.build(client.folder, tmp_path / "out", seed=99, only=[deck], formats=["svg"])
    return yaml.safe_load((tmp_path / "out" / f"{deck}.yaml").read_text(encoding="utf-8"))


def test_languages_kept_from_two_seeds_are_built_in_a_whole_deck(studio, tmp_path):
    client = studio()
    first = having(client, "languages", "free")[23]
    status, message = keep(client, first)
    assert status == 200 and "languages.yaml" in message and "23" in message
    assert not having(client, "languages", "offer")
    client.switch(seed="8")
    second = having(client, "languages", "offer")[23]
    assert keep(client, second)[0] == 200
    kept = {tile["title"] for tile in having(client, "languages", "kept")}
    assert kept == {first["title"], second["title"]}
    deck = printed(client, "languages", tmp_path)
    offered = yaml.safe_load(generator.generate_languages(client.folder, seed=8))[23]
    assert len(deck) == 24 and deck[23]["name"] == first["title"]
    assert offered["glyphs"] in [language["glyphs"] for language in deck]


def test_a_spare_that_was_kept_or_edited_is_never_replaced(studio, tmp_path):
    client = studio()
    keep(client, having(client, "tasks", "free")[0])
    assert not [f for f in generator.check(client.folder) if f.file == "tasks.yaml"]
    keep(client, having(client, "tasks", "spare")[0])
    client.edit("tasks.yaml", '- id: "3"', '- id: "3"  # Ada likes it')
    text = (client.folder / "tasks.yaml").read_text(encoding="utf-8")
    client.edit("tasks.yaml", text[text.index("# spare", text.index('- id: "5"')) :], "")
    before = printed(client, "tasks", tmp_path)
    client.switch(seed="8")
    client.state("tasks", until=lambda state: len(state["groups"][-1]["tiles"]) == 5)
    for offer in having(client, "tasks", "offer")[:3]:
        assert keep(client, offer)[0] == 200
    after = printed(client, "tasks", tmp_path)
    assert after[:3] == before[:3]
    assert not [card for card in after[3:] if card in before]
    assert [card["id"] for card in after] == [str(number) for number in range(1, 7)]
    assert "# Ada likes it" in (client.folder / "tasks.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "indent", "end", "encoding"),
    [("tasks.yaml", "", "\n", "utf-8"), ("Tasks.yml", "  ", "\r\n", "utf-16")],
)
def test_the_users_own_file_is_only_added_to_and_can_be_restored(
    studio, tmp_path, name, indent, end, encoding
):
    card = generator.generate_tasks(seed=1, count=1).replace('"1"', '"2"').splitlines()[1:]
    own = end.join(["# Größe", *(indent + line for line in card), "# the end"]).encode(encoding)
    client = studio({name: own})
    offer = having(client, "tasks", "offer")[0]
    assert "added as number 3" in keep(client, offer)[1]
    assert (client.folder / name).read_bytes().startswith(own)
    assert [card["id"] for card in printed(client, "tasks", tmp_path)] == ["2", "3"]
    assert keep(client, offer)[0] == 409
    assert client.undo()["status"] == 200
    assert (client.folder / name).read_bytes() == own


def test_a_parents_deck_is_copied_and_left_alone(studio, make_pack, tmp_path):
    deck = generator.generate_tasks(seed=1, count=2)
    parent = make_pack({"tasks.yaml": deck}, name="parent")
    client = studio({"pack.yaml": "extends: ../parent\n"})
    keep(client, having(client, "tasks", "offer")[0])
    assert printed(client, "tasks", tmp_path)[:-1] == yaml.safe_load(deck)
    assert (parent / "tasks.yaml").read_text(encoding="utf-8") == deck


def test_a_file_that_cannot_be_added_to_safely_is_left_alone(studio):
    deck = yaml.safe_load(generator.generate_tasks(seed=1, count=1))
    own = yaml.safe_dump(deck, default_flow_style=True)
    client = studio({"tasks.yaml": own})
    status, message = keep(client, having(client, "tasks", "offer")[0])
    assert status == 409 and "plain list" in message
    assert (client.folder / "tasks.yaml").read_text(encoding="utf-8") == own


def test_nothing_is_written_over_later_edits_or_from_a_page_that_is_behind(studio):
    client = studio()
    first, second = having(client, "tasks", "free")[:2]
    client.switch(seed="8")
    assert keep(client, first)[0] == 409 and not (client.folder / "tasks.yaml").exists()
    client.switch(seed="7")
    keep(client, first)
    client.edit("tasks.yaml", '- id: "5"', '- id: ["5"')
    edited = (client.folder / "tasks.yaml").read_bytes()
    assert "errors" in keep(client, second)[1]
    assert "changed elsewhere" in client.undo()["message"]
    assert (client.folder / "tasks.yaml").read_bytes() == edited


def test_a_built_in_pack_is_copied_first(studio, tmp_path):
    client = studio(built_in="modern")
    liked = having(client, "tasks", "free")[0]
    status, message = keep(client, liked)
    copy = tmp_path / "start/my-modern"
    assert status == 200 and str(copy) in message and (copy / "tasks.yaml").exists()
    assert client.state("tasks")["folder"] == str(copy)
    assert having(client, "tasks", "kept")[0]["keep"]["handle"] == liked["keep"]["handle"]


def test_each_tab_undoes_and_redoes_its_own_keeps(studio):
    client = studio()
    other = client.second_tab()
    keep(client, having(client, "tasks", "free")[0])
    keep(client, having(client, "tasks", "spare")[0])
    keep(other, having(other, "tasks", "spare")[3])

    def kept():
        return sorted(tile["title"][-1] for tile in having(client, "tasks", "kept"))

    assert client.undo()["title"] == "Keep Task card 2" and kept() == ["1", "6"]
    assert client.undo(redo=True)["status"] == 200 and kept() == ["1", "2", "6"]
    assert other.undo()["status"] == 200 and kept() == ["1", "2"]
    assert other.undo()["message"] == "There is nothing to undo."
