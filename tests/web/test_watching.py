import json
import shutil

import generator


def shows(client, text):
    return client.state(until=lambda state: text in json.dumps(state))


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
