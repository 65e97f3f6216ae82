import json
import shutil

from support import ROOT, with_dominoes

import generator
from generator.packs.bundled import PACKS

DECK = {
    "pack.yaml": "game: cards\nname: Camp\n",
    "cards.yaml": """\
        - title: Fire
          count: 3
          text: "Take :coin:."
        - title: Old tent
          text: Sleep.
        """,
    "rules.md": "# Goal\n\nStay warm.\n",
    "icons/coin.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
    '<circle cx="4" cy="4" r="4" fill="#aa1100"/></svg>',
}


def tabs(state):
    return [tab["view"] for tab in state["tabs"]]


def first_image(state):
    return state["groups"][0]["tiles"][0]["faces"][0]["image"]


def front(client, card):
    return client.call("cards", "faces", ids=[card])["result"][card][0]["image"]


def errors(state):
    return [(f["subjects"], f["view"]) for f in state["findings"] if f["severity"] == "error"]


def test_a_deck_follows_its_icons_and_rules_and_prints_as_a_build(studio, tmp_path):
    client = studio(DECK, small=False)
    state = client.state("")
    assert (state["view"], tabs(state)) == ("cards", ["cards", "rules", "translate", "sheets"])
    assert b"#aa1100" in client.get(f"images/{front(client, 'fire')}").body
    client.edit("icons/coin.svg", "#aa1100", "#0011aa")
    client.state("cards", lambda new: new["version"] != state["version"])
    assert b"#0011aa" in client.get(f"images/{front(client, 'fire')}").body
    rules = first_image(client.state("rules"))
    client.edit("rules.md", "warm", "dry")
    client.state("rules", lambda new: first_image(new) != rules)
    assert not client.state("cards", lambda state: state["checked"])["findings"]
    assert client.get(f"images/{client.pages()[0]}?width=200").status == 200
    generator.build(client.folder, tmp_path / "kit", seed=7)
    assert len(client.pages()) == len(list((tmp_path / "kit/svg").iterdir()))
    assert client.pdf() == (tmp_path / "kit/kit.pdf").read_bytes()
    assert client.get("frames/analysis/1").status == 404
    assert client.call("tasks", "keep", handle="x")["status"] == 409


def test_findings_are_put_on_a_decks_card_over_the_last_good_view(studio):
    client = studio(DECK, small=False)
    client.state("cards")
    tent = [(["cards.old-tent"], "cards")]
    for file, old, new, text, expected in (
        ("cards.yaml", "Sleep.", "Pay :cion:.", "Pay :cion:.", tent),  # to be mended in the table
        ("cards.yaml", "Sleep.", "[Sleep", "Sleep.", tent),
        ("cards.yaml", "Sleep.", "[a]\n  count: 0", "a", tent),  # which has no piece
        ("rules.md", "warm", ":cion:", "Sleep.", [(["pack.rules"], "rules")]),
        ("pack.yaml", "game: cards", "game: [cards", "Sleep.", None),
    ):
        client.edit(file, old, new)
        state = client.state("cards", errors)
        assert state["data"]["cards"]["rows"][1]["cells"]["text"] == text
        assert expected in (None, errors(state))
        client.edit(file, new, old)
        client.state("cards", lambda state: not errors(state))
    client.edit("cards.yaml", "text: Sleep", "extra_art: 🔥\n  text: Sleep")
    (warning,) = client.state("cards", lambda state: state["findings"])["findings"]
    assert "is not printed" in warning["message"] and warning["subjects"] == ["cards.old-tent"]


def test_the_game_may_change_under_an_open_page(studio):
    client = studio({name: text for name, text in DECK.items() if name != "pack.yaml"})
    assert client.state("analysis")["frame"]
    client.edit("pack.yaml", "extends: first-contact", "game: cards")
    assert client.state("analysis", lambda state: state["game"] == "cards")["view"] == "cards"
    client.edit("pack.yaml", "game: cards", "extends: hellas")
    state = client.state("tiles", lambda state: state["game"] == "hellas")
    assert tabs(state) == ["gods", "tiles", "tokens", "rules", "translate", "sheets"]
    faces = [tile["faces"][0] for group in state["groups"] for tile in group["tiles"]]
    assert len(faces) == 24 + 1 and all(face["hexagons"] == [face["crop"]] for face in faces)
    assert [tile["detail"] for tile in client.tiles("tokens")] == ["15 copies", "10 copies"] * 2
    client.edit("pack.yaml", "extends: hellas", "extends: first-contact")
    assert "Elephant" in json.dumps(client.state("tiles", lambda s: s["view"] == "objects"))


def test_a_deck_that_starts_broken_has_every_tab(studio):
    client = studio({**DECK, "cards.yaml": "- {title: Fire"}, small=False)
    for view in ("cards", "rules", "sheets"):
        assert client.state(view)["findings"][0]["file"] == "cards.yaml"


def test_a_new_game_brings_its_own_tab_and_report(studio):
    program = with_dominoes(ROOT / "tests/games")
    client = studio({"pack.yaml": "game: dominoes"}, small=False, program=program)
    state = client.state("pips")
    assert tabs(state) == ["dominoes", "pips", "translate", "sheets"]
    assert client.get(state["frame"]).body == b"<p>The set has 12 pips.</p>"


def test_a_new_game_without_views_or_rules_has_tabs(studio, tmp_path):
    shutil.copytree(ROOT / "tests/games/dominoes", tmp_path / "dominoes")
    (tmp_path / "dominoes/views.py").unlink()
    client = studio({"pack.yaml": "game: dominoes"}, small=False, program=with_dominoes(tmp_path))
    state = client.state("", lambda state: state["checked"])
    assert tabs(state) == ["dominoes", "translate", "sheets"] and not state["findings"]
    assert b"<svg" in client.get(f"images/{first_image(state)}").body
    assert client.pages() and client.pdf().startswith(b"%PDF")


def test_a_finding_about_a_group_is_put_on_its_row(studio):
    client = studio({"pack.yaml": "extends: hellas"}, small=False)
    client.state("gods", lambda state: state["checked"])
    groups = (PACKS / "hellas/groups.yaml").read_text(encoding="utf-8")
    (client.folder / "groups.yaml").write_text(groups, encoding="utf-8")
    client.edit("groups.yaml", "id: ares", "id: ares, txet: War")
    state = client.state("gods", lambda state: state["findings"])
    (finding,) = state["findings"]
    assert (finding["subjects"], finding["view"]) == (["groups.ares"], "gods")
    for image in client.pages(only="gods"):  # their colours and texts come from the pack's files
        assert client.get(f"images/{image}?width=100").status == 200
    [(file, first, last)] = state["data"]["groups"]["rows"][0]["lines"]
    assert file == finding["file"] and first <= finding["line"] <= last


def test_a_bare_table_is_followed_and_edited(studio, tmp_path):
    (table := tmp_path / "boats.csv").write_text("Name,Speed\nRaft,1", encoding="utf-8")
    client = studio(built_in=table)
    before = front(client, "raft")
    table.write_text("Name,Speed\nRaft,2", encoding="utf-8")
    client.state("cards", lambda state: state["data"]["cards"]["rows"][0]["cells"]["speed"] == "2")
    assert front(client, "raft") != before
    client.call("cards", "cells", rows=[{"id": "raft", "cells": {"speed": "3"}}])
    assert table.read_text(encoding="utf-8") == "Name,Speed\nRaft,3"
