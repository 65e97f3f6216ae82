"""The Words view: its edits, its figures, and a designer's work in a real browser."""

import json

import pytest
from editing import editing, files_of
from support import pdf_text, xenodeck
from tables import workbook

from generator.games.contact.analyze import analyse
from generator.games.contact.commands.shared import load_content
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.views.words.changes import Change, Swap, write_change
from generator.games.contact.views.words.measuring import Request, analyse_change
from generator.packs.bundled import PACKS
from generator.packs.editing.draft import Draft
from generator.packs.editing.saving import save

THINGS = """Cow Horse Pig Sheep Goat Cat Dog Duck Owl Bee Apple Pear Banana Carrot Bread Cheese
    Tractor Car Bus Bicycle Aeroplane Hammer Saw Key Spoon Drum Trumpet Ball Chair Bed"""
WEAK_WORDS = "alive big food round metal weapon solid soft flying wheels loud"


def listed(names):
    return "".join(f"- {name}\n" for name in names.split())


FEW_PIECES = "extends: first-contact\ncomponents: [objects, notes]\n"
WEAK = {
    "pack.yaml": FEW_PIECES + "library: true\nobject_backs: plain\n",
    "words.yaml": listed(WEAK_WORDS),
    "objects.yaml": listed(THINGS),
}


def change(client, **swap):
    answer = client.call("words", "change", words=[swap])
    assert answer["status"] == 200, answer
    return answer


def words_of(client):
    return {word["id"]: word for word in client.state("words")["data"]["words"]}


def faults_of(client):
    return client.state("words", lambda state: state["checked"])["findings"]


def text_of(client, name):
    return (client.folder / name).read_text(encoding="utf-8")


def test_words_are_swapped_added_renamed_and_moved_in_their_files(studio):
    words = "# Mine\n- alive\n- big  # not tall\n" + listed("food round solid sharp long warm odd")
    objects = "- {name: Cow, traits: [alive, big]}\n- {name: Drum, traits: [big], partly: [odd]}\n"
    files = {"words.yaml": words, "objects.yaml": objects, "pack.yaml": FEW_PIECES}
    client = studio(files | {"locales/de.yaml": "words:\n  odd: seltsam\n"})
    before, codes = files_of(client.folder), {fault["code"] for fault in faults_of(client)}

    assert change(client, old="odd", new="loud")["result"] == ["loud"]
    assert text_of(client, "words.yaml") == words.replace("odd", "{id: loud, library: yes}")
    assert text_of(client, "objects.yaml") == objects.replace(", partly: [odd]", "")
    assert "drum" in words_of(client)["loud"]["examples"]
    assert {fault["code"] for fault in faults_of(client)} == codes
    client.undo()
    assert files_of(client.folder) == before

    assert change(client, name="Sticky <b>")["result"] == ["sticky-<b>"]
    assert words_of(client)["sticky-<b>"]["unjudged"] == 2
    client.call("words", "rename", id="big", name="huge", shown="big")
    client.call("words", "move", id="big", before="alive")
    assert text_of(client, "words.yaml").startswith(
        "# Mine\n- {id: big, name: huge}  # not tall\n- alive\n"
    )
    assert words_of(client)["big"]["fits"] == 2
    assert "question" in client.call("words", "rename", id="big", name="large", shown="big")

    edited = files_of(client.folder)
    for swap, reason in (
        ({"name": "huge"}, "also printed as"),
        ({"new": "sticky"}, "The library has no"),
        ({"old": "gone", "new": "loud"}, "any more"),
    ):
        assert reason in client.call("words", "change", words=[swap])["message"]
    every = [{"old": key} for key in words_of(client)]
    assert "needs words" in client.call("words", "change", words=every)["message"]
    assert files_of(client.folder) == edited

    client.switch(locale="de")
    assert words_of(client)["odd"]["name"] == "seltsam"
    assert client.call("words", "search", text="loud")["result"]["meant"] == "loud"
    found = client.call("words", "search", text="laut")["result"]
    assert "loud" in found["found"] and found["meant"] is None  # the pack is in English
    pictures = client.call("words", "pictures", objects=["onion", "nothing"])["result"]
    assert [*pictures] == ["onion"] and pictures["onion"]["name"] == "Zwiebel"
    assert b"<svg" in client.get(f"images/{pictures['onion']['image']}").body

    client.edit("objects.yaml", "alive", "alvie")
    assert "errors" in client.call("words", "verdict")["result"]["reasons"]
    assert client.call("words", "candidates")["result"] and "odd" in words_of(client)


def test_the_figures_are_those_of_the_commands_and_a_preview_comes_true(studio, make_pack):
    kept = xenodeck("generate", "languages", make_pack(WEAK), "--count", 1, "--seed", 1).stdout
    client = studio(WEAK | {"languages.yaml": kept})
    before, swap = files_of(client.folder), {"old": "weapon", "new": "lightweight"}
    preview = client.call("words", "preview", words=[swap])["result"]
    assert files_of(client.folder) == before
    assert preview["before"] == client.call("words", "verdict")["result"]
    assert preview["before"]["words"]["weapon"]["faults"] == "fits no object (it needs 3)"
    assert preview["changes"][1]["trend"] == "better"

    candidates = client.call("words", "candidates", old="weapon")["result"]
    flawed = [bool(word["flaws"]) for word in candidates]
    assert candidates[0]["id"] == "lightweight" and flawed == sorted(flawed)
    assert not {word["id"] for word in candidates} & {*WEAK_WORDS.split()}

    assert 'got a symbol for "lightweight"' in change(client, **swap)["message"]
    (new,) = {*text_of(client, "languages.yaml").splitlines()} - {*kept.splitlines()}
    assert new.startswith("    lightweight: ")
    verdict = client.call("words", "verdict")["result"]
    assert verdict == preview["after"]
    arguments = client.folder, "--seed", 7, "--json"
    analysis = json.loads(xenodeck("analyze", *arguments, "--games", 0).stdout)
    shares = (f"{analysis['boards'][key]:.1%}" for key in ("singled_out", "beyond_argument"))
    flaws = {word["id"]: word["flaws"] for word in analysis["words"]}
    counts = sum(map(bool, flaws.values())), sum(map(len, analysis["twins"]))
    expected = [f"{100 * analysis['score']:.0f}", *shares, *map(str, counts)]
    assert [figure["after"] for figure in preview["changes"]] == expected
    assert {key: word["flaws"] for key, word in verdict["words"].items()} == flaws
    advice = client.call("words", "advice")["result"]
    assert [piece["title"] for piece in advice] == [piece["title"] for piece in analysis["advice"]]

    played = client.call("words", "playtest", players=4, games=40)["result"]
    command = json.loads(xenodeck("playtest", *arguments, "--players", 4, "--games", 40).stdout)
    assert [played[key] for key in ("seats", "hits")] == [command["seats"], command["hits"]]
    job = client.post("calls/words/playtest", {"players": 6, "games": 10_000})["job"]
    client.post(f"jobs/{job}/cancel")
    while (answer := client.get(f"jobs/{job}")).status == 200:
        assert "progress" in json.loads(answer.body)
    assert answer.status == 204
    client.undo()
    assert files_of(client.folder) == before


def make_change(folder, wanted):
    draft = Draft(folder)
    write_change(draft, load_content(folder, written=False, candidates=True).pack, wanted)
    save(folder, draft.changes)


def analysis_of(folder, **options):
    content = load_content(folder, written=False, candidates=True)
    return analyse(content, Runner(7), games=0, **options)


def test_an_inherited_word_comes_back_with_its_marks_and_a_spare_one_too(make_pack):
    merged = "extends: first-contact\nmerge: [words]\n"
    folder = make_pack({"pack.yaml": merged, "words.yaml": "- {id: fast, spare: yes}\n"})
    make_change(folder, Change((Swap("power", "fast"),), ()))
    assert "power" not in load_content(folder).vocabulary.ids
    make_change(folder, Change((Swap("", "power"),), ()))
    marks = [[thing.marks for thing in load_content(pack).objects] for pack in (folder, None)]
    assert marks[0] == marks[1]


def test_an_own_word_is_not_taken_for_one_of_another_language(make_pack):
    folder = make_pack(WEAK | {"words.yaml": listed("alive big odd")})
    make_change(folder, Change((Swap("", name="laut"),), ()))
    with editing(folder, "words") as words:
        words.rename("odd", "schnell")
    content = load_content(folder)
    found = [(word.name, word.library_id) for word in content.vocabulary.words[2:]]
    assert found == [("schnell", ""), ("laut", "")]
    assert all("laut" in thing.unjudged for thing in content.objects)


def test_a_preview_needs_no_copy_of_a_built_in_pack_or_a_workbook(make_pack):
    swap = Change((Swap("alive", "red"),), ())
    before = files_of(PACKS / "modern")
    assert "alive" not in analyse_change(Request(PACKS / "modern", 7), swap)[1].word_names
    assert files_of(PACKS / "modern") == before
    rows = [["name"], *([word] for word in WEAK_WORDS.split())]
    files = {name: WEAK[name] for name in ("pack.yaml", "objects.yaml")}
    folder = make_pack(files | {"words.xlsx": workbook({"words": rows})})
    before = files_of(folder)
    assert analyse_change(Request(folder, 7), swap)[1].words[0].id == "red"
    assert files_of(folder) == before


MERGED = {
    "pack.yaml": "extends: first-contact\nmerge: [words, objects]\nlibrary: true\n",
    "words.yaml": "- wheels\n",
    "objects.yaml": "- Tiger\n",
}
TABLES = {
    "pack.yaml": WEAK["pack.yaml"],
    "words.csv": "\n".join(["name", *WEAK_WORDS.split()]),
    "objects.csv": "\n".join(["name", *THINGS.split()]),
}


@pytest.mark.parametrize(
    ("files", "options", "kinds"),
    [
        (TABLES, {}, {"add-words", "mend", "drop", "separate"}),
        (MERGED, {}, {"swap-words", "separate"}),
        (WEAK, {"best_words": 9, "best_objects": 26}, {"best-words", "best-objects"}),
    ],
)
def test_applied_advice_gives_the_figures_that_it_promised(make_pack, files, options, kinds):
    advice = analysis_of(make_pack(files), boards=30, **options).advice
    advice = [piece for piece in advice if piece.after]
    assert {piece.kind for piece in advice} == kinds
    for number, piece in enumerate(advice):
        make_change(folder := make_pack(files, f"tried-{number}"), Change.advised(piece))
        found = analysis_of(folder, boards=30, advise=False)
        assert found.boards.singled_out == pytest.approx(piece.after.singled_out)
        assert found.score == pytest.approx(piece.after.score)


def test_a_designer_improves_a_weak_deck_and_prints_it(studio, page, accessibility_faults):
    from playwright.sync_api import expect

    client = studio(WEAK)
    page.goto(client.url)
    page.get_by_role("link", name="Needs work").click()
    score, rows = page.locator(".verdict .score b"), page.locator(".word-list .row")
    page.locator(".verdict").get_by_role("link", name="weapon").click()
    expect(rows.filter(has_text="weapon")).to_contain_text("Too rare")
    assert not accessibility_faults()

    page.get_by_role("button", name="Swap…").click()
    page.keyboard.insert_text("lightw")
    expect(page.get_by_role("button", name='Swap "weapon" for "lightweight"')).to_be_enabled()
    figures = page.get_by_role("row", name="Score").get_by_role("cell")
    expect(figures.last).to_contain_text("better")
    promised = figures.nth(1).inner_text()
    assert not accessibility_faults()
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(score).to_have_text(promised)
    expect(rows.filter(has_text="lightweight")).to_be_focused()

    page.keyboard.press("Alt+ArrowUp")
    expect(rows.nth(4)).to_contain_text("lightweight")
    expect(rows.nth(4)).to_be_focused()
    rows.nth(4).drag_to(rows.nth(3))
    expect(rows.nth(3)).to_contain_text("lightweight")
    swapped = files_of(client.folder)

    page.get_by_role("link", name="Advice").click()
    advice = page.locator(".advice article").first
    advised = advice.get_by_role("row", name="Score").get_by_role("cell").nth(1).inner_text()
    assert int(advised) > int(promised) and not accessibility_faults()
    advice.get_by_role("button", name="Apply").dblclick()
    expect(score).to_have_text(advised)
    page.keyboard.press("Control+z")
    expect(score).to_have_text(promised)
    assert files_of(client.folder) == swapped

    page.get_by_role("button", name="Add a word").click()
    page.keyboard.insert_text("fluffy")
    page.get_by_role("button", name='Add "fluffy"').click()
    page.wait_for_url("**#objects?mode=pass&word=fluffy")
    expect(page.locator(".badge.plays")).to_contain_text("still to judge")

    page.get_by_role("link", name="Print").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download PDF").click()
    printed = pdf_text(download.value.path())
    assert "lightweight" in printed and "fluffy" in printed and "weapon" not in printed
