"""The pack's files stay the only truth, whatever else happens to them or to the server."""

import os
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import snapshot
from tables import workbook

from generator.limits import MAX_FILE_BYTES, MAX_REQUEST_BYTES
from generator.web.routes import ROUTES

ONLY_OBJECTS = {"pack.yaml": "extends: first-contact\ncomponents: [objects]\n"}  # quick to check
# The studio, killed at the worst moment of its third save: just before the file is renamed.
KILLED_WHILE_SAVING = """
import os, signal, sys
from generator.cli.main import main

saves = []

def kill(event, arguments):
    if event == "os.rename" and str(arguments[1]).endswith("objects.yaml"):
        saves.append(arguments)
        if len(saves) == 3:
            os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(kill)
main()
"""
only_on_posix = pytest.mark.skipif(os.name == "nt", reason="it has no SIGKILL, and links are rare")


def by_rename(path, data):
    (new := path.with_name("new~")).write_bytes(data)
    new.replace(path)


def rename(client, object_id, name, shown=None, answers=()):
    return client.call("objects", "rename", answers, id=object_id, name=name, shown=shown)


@only_on_posix
def test_a_killed_server_loses_no_confirmed_edit_and_leaves_no_stray_file(studio):
    client = studio(ONLY_OBJECTS, program=(sys.executable, "-c", KILLED_WHILE_SAVING, "studio"))
    expected = snapshot(client.folder)
    for old, new in (("Key", "Latch"), ("Bee", "Wasp")):
        assert rename(client, old.lower(), new)["status"] == 200
        expected["objects.yaml"] = expected["objects.yaml"].replace(old.encode(), new.encode())
    with pytest.raises(ConnectionError):
        rename(client, "elephant", "Mammoth")
    assert client.process.wait(60) == -9
    assert len(snapshot(client.folder)) == len(expected) + 1

    again = studio(built_in=client.folder)
    assert [tile["title"] for tile in again.tiles()] == ["Elephant", "Latch", "Wasp"]
    assert snapshot(client.folder) == expected and len([*client.folder.iterdir()]) == len(expected)


def test_an_outside_save_is_merged_or_asked_about_and_a_broken_file_is_left_alone(studio):
    client = studio(ONLY_OBJECTS)
    path = client.folder / "objects.yaml"
    original = path.read_bytes()
    for save in (by_rename, Path.write_bytes):
        save(path, theirs := b"# mine\r\n" + original.replace(b"\n", b"\r\n"))
        assert rename(client, "key", "Latch", "Key")["status"] == 200
        assert path.read_bytes() == theirs.replace(b"Key", b"Latch")
        save(path, path.read_bytes().replace(b"Bee", b"Wasp"))
        assert client.undo()["status"] == 200
        theirs = theirs.replace(b"Bee", b"Wasp")
        assert path.read_bytes() == theirs

        asked = rename(client, "bee", "Fly", "Bee")
        assert '"Wasp"' in asked["message"] and path.read_bytes() == theirs
        save(path, theirs := theirs.replace(b"Wasp", b"Ant"))  # while the question is open
        asked = rename(client, "bee", "Fly", "Bee", [asked["question"]["key"]])
        assert '"Ant"' in asked["message"] and path.read_bytes() == theirs
        rename(client, "bee", "Fly", "Bee", [asked["question"]["key"]])
        assert path.read_bytes() == theirs.replace(b"Ant", b"Fly")
        save(path, theirs := theirs.replace(b"Ant", b"Moth"))
        assert "question" in client.undo() and path.read_bytes() == theirs

        save(path, broken := theirs.replace(b"[solid]", b"[solid"))
        for answer in (rename(client, "bee", "Fly"), client.undo(answers=["undo objects.yaml"])):
            assert answer["status"] == 409 and "objects.yaml" in answer["message"]
        assert path.read_bytes() == broken
        assert client.state()["findings"][0]["code"] == "syntax"

    # An edit arrives after an editor has emptied the file, and before it has filled it.
    with path.open("wb", buffering=0) as file, ThreadPoolExecutor() as requests:
        added = requests.submit(client.call, "objects", "add", name="Goat")
        with pytest.raises(TimeoutError):
            added.result(0.1)
        file.write(original)
    assert added.result()["status"] == 200
    assert path.read_bytes().startswith(original) and b"Goat" in path.read_bytes()


def test_two_tabs_lose_none_of_each_others_edits_and_undo_only_their_own(studio):
    first = studio(ONLY_OBJECTS)
    second, path = first.second_tab(), first.folder / "objects.yaml"
    original = path.read_bytes()

    def work(client, name):
        return [rename(client, name.lower(), f"{name}{n}")["status"] for n in range(3)]

    with ThreadPoolExecutor() as requests:
        assert list(requests.map(work, (first, second), ("Key", "Bee"))) == [[200] * 3] * 2
    assert "question" in rename(second, "key", "Bolt", "Key")
    second.call("objects", "delete", id="elephant")
    for _ in range(3):
        first.undo()
    assert [tile["title"] for tile in first.tiles()] == ["Key", "Bee2"]
    assert "nothing to undo" in first.undo()["message"]
    second.undo()
    assert path.read_bytes() == original.replace(b"Bee", b"Bee2")
    first.undo(redo=True)
    assert path.read_bytes() == original.replace(b"Bee", b"Bee2").replace(b"Key", b"Key0")


def test_undo_outlasts_a_reload_but_is_not_shared_with_a_duplicated_tab(studio, page):
    client = studio(ONLY_OBJECTS)
    original = snapshot(client.folder)
    page.goto(client.url + "#objects?id=key")
    page.get_by_label("Name", exact=True).fill("Latch")
    page.keyboard.press("Enter")
    undo = page.get_by_title("Undo: Rename Key to Latch")
    undo.wait_for()
    with page.expect_popup() as opened:
        page.evaluate("void open(location.href)")  # which copies the tab's storage
    opened.value.get_by_title("Nothing to undo").wait_for()
    opened.value.close()
    page.reload()
    undo.click()
    page.get_by_title("Nothing to undo").wait_for()
    assert snapshot(client.folder) == original


def test_a_workbook_is_never_written_and_its_copy_is_offered_once_and_guarded(studio):
    book = workbook({"Spells": [["title", "text"], ["Fire", "Burn"], ["Ice", "Chill"]]})
    client = studio({"pack.yaml": "game: cards", "cards.xlsx": book}, small=False)
    before, copy = snapshot(client.folder), client.folder / "cards.edited.csv"

    def write(tab, card, shown, text, answers=()):
        row = {"id": card, "cells": {"text": text}, "shown": {"text": shown}}
        return tab.call("cards", "cells", answers, rows=[row])

    asked = write(client, "fire", "Burn", "Heat")
    assert snapshot(client.folder) == before
    write(client, "fire", "Burn", "Heat", [asked["question"]["key"]])
    assert write(client.second_tab(), "ice", "Chill", "Cool")["status"] == 200
    assert re.findall(rb"Heat|Cool", copy.read_bytes()) == [b"Heat", b"Cool"]

    copy.write_bytes(theirs := copy.read_bytes().replace(b"Cool", b"Freeze"))
    assert "question" in write(client, "ice", "Cool", "Snow")
    assert "question" in client.undo()  # which would remove the copy
    copy.write_bytes(broken := theirs + b'"Wind,Blow\r\n')
    assert "check the quotes" in write(client, "fire", "Heat", "Glow")["message"]
    note = {"cards.edited.md": copy.with_suffix(".md").read_bytes()}
    assert snapshot(client.folder) == before | note | {copy.name: broken}


@only_on_posix
def test_no_link_leads_a_write_out_of_the_pack(studio, make_pack, tmp_path):
    client, outside = studio(ONLY_OBJECTS), make_pack({"objects.yaml": "- Key\n"}, "outside")
    path, before = client.folder / "objects.yaml", snapshot(outside)
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    assert rename(client, "key", "Latch")["status"] == 200
    for target in (outside, outside / "new"):
        (client.folder / "art").symlink_to(target)
        answer = client.call(
            "objects", "set-picture", id="key", upload=client.upload("a.svg", drawing)
        )
        assert answer["status"] == 409 and "outside the pack" in answer["message"]
        (client.folder / "art").unlink()
    for target in (outside / "objects.yaml", outside / "new.yaml"):
        path.unlink()
        path.symlink_to(target)
        for answer in (rename(client, "key", "Bolt"), client.undo(answers=["undo objects.yaml"])):
            assert answer["status"] == 409 and "outside the pack" in answer["message"]
    path.unlink()
    path.hardlink_to(outside / "objects.yaml")
    assert rename(client, "key", "Bolt")["status"] == 200

    (tmp_path / "start/deck").symlink_to(outside / "new")
    made = client.call("start", "from-examples", name="deck", game="cards")["result"]
    assert made["folder"] == str(tmp_path / "start/deck-2")
    assert snapshot(outside) == before and len([*outside.iterdir()]) == len(before)


def test_every_route_has_the_guards(studio):
    client = studio(built_in="")
    own = {"Origin": client.url.rstrip("/")}
    routes = [(max(route.methods - {"HEAD"}), re.sub("{.*?}", "x", route.path)) for route in ROUTES]
    for method, route in (*routes, ("GET", "/web/page/main.js")):
        path = f"/{client.token}{route}"
        assert client.request(method, path, own).status != 403
        for wrong_path in (route, f"/{client.token[:-1]}{route}", f"/{client.token}x{route}"):
            assert client.request(method, wrong_path, own).status == 403
        for wrong in ({"Host": "other.example"}, {"Origin": "http://other.example"}):
            assert client.request(method, path, own | wrong).status == 403
        if method == "POST":
            assert client.request(method, path).status == 403  # without an Origin
            limit = MAX_FILE_BYTES if route == "/uploads" else MAX_REQUEST_BYTES
            # In chunks, a request does not state its length.
            response = client.request(method, path, own, iter([b" " * limit, b" "]))
            assert "/jobs/" in route or f"over {limit // 10**6} MB".encode() in response.body
