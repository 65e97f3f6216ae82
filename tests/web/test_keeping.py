"""Keeping is a switch in the pack's files. Both decks share its code; task cards are quicker."""

import re

import yaml

import generator

PACK = {"pack.yaml": "extends: first-contact\ncomponents: [tasks]\n"}


def entries(client, deck="tasks"):
    return {entry["id"]: entry for entry in client.state(deck)["data"]["entries"]}


def kept(client):
    return [key for key, entry in entries(client).items() if entry["kept"]]


def switch(client, entry, on=True):
    entry = entries(client)[entry] if isinstance(entry, str) else entry
    return client.call("tasks", "keep", id=entry["id"], handle=entry["handle"], kept=on)


def text_of(client, name="tasks.yaml"):
    return (client.folder / name).read_text(encoding="utf-8")


def printed(client, tmp_path):
    """What a build with yet another seed prints."""
    generator.build(client.folder, tmp_path / "out", seed=99, only=["tasks"], formats=["svg"])
    return yaml.safe_load((tmp_path / "out/tasks.yaml").read_text(encoding="utf-8"))


def test_a_keep_can_be_switched_off_whatever_has_happened_since(studio, tmp_path):
    client = studio(PACK)
    fifth = entries(client)["5"]
    assert switch(client, fifth)["status"] == switch(client, fifth)["status"] == 200  # twice
    assert client.undo()["title"] == "Keep Task card 5" and client.undo()["status"] == 409
    assert not (client.folder / "tasks.yaml").exists()

    switch(client, fifth)
    one = text_of(client)
    assert one.splitlines()[1] == '- id: "5"' and one.count("# spare") == 11
    switch(client, "3")
    assert kept(client) == ["3", "5"]
    assert [card["id"] for card in printed(client, tmp_path)[:4]] == ["3", "5", "1", "2"]
    assert not [found for found in generator.check(client.folder) if found.file == "tasks.yaml"]

    restarted = studio(PACK, options=("--seed", "8"))
    assert list(entries(restarted))[:4] == ["3", "5", "1", "2"] and kept(restarted) == ["3", "5"]
    assert switch(restarted, "3", on=False)["title"] == "Stop keeping Task card 3"
    assert text_of(client) == one
    switch(client.second_tab(), fifth, on=False)
    assert not (client.folder / "tasks.yaml").exists()


def test_each_tab_undoes_only_its_own_and_new_cards_pass_over_kept_ones(studio):
    client = studio(PACK)
    other = client.second_tab()
    switch(client, "4")
    switch(other, "2")
    assert client.undo()["title"] == "Keep Task card 4" and kept(client) == ["2"]
    assert client.undo(redo=True)["status"] == 200 and kept(client) == ["2", "4"]
    assert other.undo()["status"] == 200 and kept(client) == ["4"]
    assert other.undo()["message"] == "There is nothing to undo."

    before = entries(client)
    assert client.call("tasks", "draw_new", seed=1)["message"] == "Made 11 new task cards."
    drawn = entries(client)
    assert [key for key in before if drawn[key] == before[key]] == ["4"]
    assert not [found for found in generator.check(client.folder) if found.file == "tasks.yaml"]
    assert "just been replaced" in switch(other, before["9"])["message"]
    switch(other, drawn["9"])
    assert client.undo()["title"] == "Make new task cards"
    assert entries(client) == before | {"9": drawn["9"] | {"kept": True}}

    for key in ("4", "9"):
        switch(client, key, on=False)
    assert text_of(client).count("# spare") == 12  # the seed would not bring card 9 back
    assert client.call("tasks", "draw_new", seed=2)["status"] == 200
    assert not client.state("tasks")["data"]["has_file"]


def test_a_users_own_file_changes_only_where_it_must(studio):
    lines = generator.generate_tasks(seed=1).splitlines()[1:]
    lines.insert(3, "# Größe: Ada's best")
    own = "\r\n".join(["# Ours", "", *(f"  {line}" for line in lines), "# the end"])
    client = studio(PACK | {"Tasks.yml": own.encode("utf-16")})
    path = client.folder / "Tasks.yml"
    assert len(kept(client)) == 12
    switch(client, "2", on=False)
    moved = r"  # Größe: Ada's best\r\n  # spare \w+: .*\r\n  - id: .2.\r\n.*\r\n.*\r\n# the end"
    assert re.search(moved, path.read_bytes().decode("utf-16"))
    answer = client.call("tasks", "draw_new", seed=1)
    assert answer["question"]["yes"] == "Make them anyway"
    switch(client, "2")
    assert path.read_bytes() == own.encode("utf-16")
    assert client.call("tasks", "draw_new", ["unbalanced"], seed=1)["status"] == 200
    assert path.read_bytes().decode("utf-16").startswith(own.removesuffix("# the end"))
    assert [key for key, entry in entries(client).items() if not entry["kept"]] == ["13"]

    path.unlink()
    deck = yaml.safe_load(generator.generate_tasks(seed=1, count=2))
    for text, remedy in (
        (yaml.safe_dump(deck, default_flow_style=True), "plain list"),
        (yaml.safe_dump(deck).replace("id: '2'", "id: ['2'"), "Mend this in the file first"),
    ):
        (client.folder / "tasks.yaml").write_text(text)
        assert remedy in switch(client, {"id": "1", "handle": ""}, on=False)["message"]
        assert text_of(client) == text


def test_a_parents_deck_is_copied_and_a_spare_that_was_edited_is_kept(studio, make_pack):
    deck = generator.generate_tasks(seed=1, count=3)
    parent = make_pack(PACK | {"tasks.yaml": deck}, name="parent")
    client = studio({"pack.yaml": "extends: ../parent\n"})
    switch(client, "1", on=False)
    assert kept(client) == ["2", "3"] and (parent / "tasks.yaml").read_text() == deck
    client.edit("tasks.yaml", '- id: "1"', '- id: "1"  # Ada likes it')
    client.state("tasks", until=lambda state: all(e["kept"] for e in state["data"]["entries"]))
    switch(client, "1", on=False)
    assert kept(client) == ["2", "3"] and text_of(client).count("# spare") == 1


def test_a_card_of_a_built_in_pack_is_kept_in_a_copy(studio, tmp_path):
    client = studio(built_in="modern")
    liked = entries(client)["7"]
    assert str(tmp_path / "start/my-modern") in switch(client, liked)["message"]
    assert entries(client)["7"] == liked | {"kept": True}
