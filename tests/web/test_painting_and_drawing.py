"""The edits of the Task cards and Languages tabs."""

import yaml

import generator

HOOK = [{"points": "20 15 20 85 80 60", "exact": True}, {"points": "70 20"}]


def entry_of(client, deck, entry_id):
    (entry,) = (e for e in client.state(deck)["data"]["entries"] if e["id"] == entry_id)
    return entry


def checked(client, deck):
    return [found for found in generator.check(client.folder) if found.file == f"{deck}.yaml"]


def paint(client, card, cells, name="paint", side="A", answers=()):
    given = {"id": card["id"], "handle": card["handle"], "shown": card["drawings"][side]}
    return client.call("tasks", name, answers, side=side, cells=cells, **given)


def test_a_half_painted_card_is_saved_and_can_be_mended(studio):
    client = studio({"pack.yaml": "extends: first-contact\ncomponents: [tasks]\n"})
    card = entry_of(client, "tasks", "2")
    cells = card["drawings"]["A"]
    assert paint(client, card, cells, "balance")["result"]["sides"] == {"A": [], "B": []}
    assert client.state("tasks")["data"]["wanted"]["A"] == {"R": 4, "B": 6, "G": 7, "X": 0, ".": 8}

    no_red = cells.replace("R", ".", 2)
    error, warning = paint(client, card, no_red, "balance")["result"]["sides"]["A"]
    assert not (client.folder / "tasks.yaml").exists()
    assert paint(client, card, no_red)["title"] == "Paint Task card 2"
    assert [(f.severity, f.message) for f in checked(client, "tasks")] == [tuple(error.values())]
    assert warning["message"].startswith("it has 2 red, 6 blue, 7 green instead of 4 red")
    card = entry_of(client, "tasks", "2")
    assert card["kept"] and card["drawings"]["A"] == no_red and not client.state("tasks")["stale"]

    turned = cells[::-1]
    paint(client, card, turned)
    balance = paint(client, card, turned, "balance")["result"]
    assert balance["sides"]["A"] == [] and balance["deck"]
    assert [found.message for found in checked(client, "tasks")] == balance["deck"]
    client.call("tasks", "draw_new", seed=1)
    assert (
        not checked(client, "tasks") and entry_of(client, "tasks", "2")["drawings"]["A"] == turned
    )

    # Two tabs that show the same card: other cells are merged, and the same cell is asked about.
    card, other = entry_of(client, "tasks", "2"), client.second_tab()
    paint(other, card, "X" + turned[1:])
    paint(client, card, turned[:-1] + "X")
    assert entry_of(client, "tasks", "2")["drawings"]["A"] == f"X{turned[1:-1]}X"
    third = "R" if turned[0] != "R" else "B"
    assert paint(client, card, third + turned[1:])["question"]["yes"] == "Use mine"
    assert other.undo()["status"] == 200
    assert entry_of(client, "tasks", "2")["drawings"]["A"] == turned[:-1] + "X"
    assert paint(client, card, "Q" * 25)["status"] != 200

    # Cards for a lone alien, typed by hand.
    typed = "- id: solo\n  b: |\n    gg.x.\n    …GG\n    G.X.G\n    .G...\n    G..GX\n"
    (client.folder / "tasks.yaml").write_text(typed, encoding="utf-8")
    state = client.state("tasks", until=lambda state: len(state["data"]["entries"]) == 1)
    (card,), (tile,) = state["data"]["entries"], state["groups"][0]["tiles"]
    cells = card["drawings"]["B"]
    assert [face["label"] for face in tile["faces"]] == ["Task card solo, side B"]
    assert "lone alien" in paint(client, card, "R" + cells[1:], side="B")["message"]
    paint(client, card, cells[:6] + "X" + cells[7:], side="B")
    assert (client.folder / "tasks.yaml").read_text("utf-8") == typed.replace("…", ".X.")


def test_one_symbol_is_changed_and_all_others_stay(studio):
    only = "extends: first-contact\ncomponents: [languages]\n"
    client = studio({"pack.yaml": only, "languages.yaml": ""})
    path = client.folder / "languages.yaml"
    path.write_text(first := generator.generate_languages(client.folder, seed=1, count=3))
    client.state("languages", until=lambda state: state["data"]["entries"])

    def call(name, word="big", **more):
        language = entry_of(client, "languages", "1")
        given = {"id": "1", "handle": language["handle"], "shown": language["drawings"][word]}
        return client.call("languages", name, word=word, **given | more)

    old = entry_of(client, "languages", "1")["drawings"]
    assert call("make_again", seed=1)["status"] == 200
    new = entry_of(client, "languages", "1")["drawings"]["big"]
    assert path.read_text() == first.replace(old["big"], new) != first
    assert not checked(client, "languages")
    assert call("draw", strokes=HOOK, shown=old["big"])["question"]["yes"] == "Use mine"
    assert call("draw", strokes=HOOK)["status"] == 200
    drawn = first.replace(old["big"], "M20 15 L20 85 L80 60 M70 20 L70 21")
    assert path.read_text() == drawn

    upside_down = [{"points": "80 85 80 15 20 40", "exact": True}, {"points": "30 80"}]
    review = call("review", "food", strokes=upside_down)["result"]
    assert review["alike"] == [{"word": "big", "how": "when one is upside down"}]
    for strokes, message in (
        (HOOK, "this very symbol"),
        ([], "Nothing is drawn"),
        (HOOK * 7, "at most 12 strokes"),
        ([{"points": "0 0 100 100 " * 20}], "too much to copy"),
        ([{"points": "1 nan"}], "no usable"),
    ):
        assert message in call("draw", "food", strokes=strokes)["message"]
    assert path.read_text() == drawn
    call("draw", "food", strokes=upside_down)
    assert "similar-symbols" in [found.code for found in checked(client, "languages")]
    client.undo()

    client.call("languages", "keep", id="2", handle="", kept=False)
    assert client.call("languages", "draw_new", seed=5)["message"] == "Made 1 new language."
    (one, two, three), after = yaml.safe_load(drawn), yaml.safe_load(path.read_text())
    assert after[:2] == [one, three] and (after[2]["id"], after[2]["style"]) == ("2", two["style"])
    assert after[2]["name"] != two["name"] and after[2]["glyphs"] != two["glyphs"]

    client.edit("words.yaml", "- {id: big", "- wet\n- {id: big")
    state = client.state("languages", until=lambda state: "wet" in str(state["data"]["words"]))
    (error,) = (found for found in state["findings"] if found["severity"] == "error")
    answer = client.call(error["remedy"]["view"], error["remedy"]["edit"])
    assert answer["message"] == '3 languages got a symbol for "wet".'
    assert "missing-symbol" not in [found.code for found in checked(client, "languages")]
    assert not entry_of(client, "languages", "2")["kept"]
