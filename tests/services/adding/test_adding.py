import json
import shutil
from pathlib import Path

import pytest
from services.adding.additions import add, edit, listed_in, printed, sizes
from support import ROOT, manifest, pdf_text, snapshot, xenodeck

import generator

KIT = ["objects", "tasks", "languages", "notes"]


@pytest.fixture(params=["release 0.1", "today"])
def kit(request, folders):
    """The same kit from either release. Its two languages are not in the pack."""
    if request.param == "today":
        shutil.move("kit/languages.yaml", "pack")
        shutil.rmtree("kit")
        look = {"card_size": "bridge", "paper": "letter", "board_size": "128x190"}
        generator.build("pack", "kit", seed=4, only=KIT, formats=["pdf"], **look)
        Path("pack/languages.yaml").unlink()
    return folders / "kit"


def faults_with(*files):
    """What `check` finds in these files, when they are put into the pack."""
    for file in files:
        shutil.copy(file, "pack")
    names = {Path(file).name for file in files}
    return [str(finding) for finding in generator.check("pack") if finding.file in names]


@pytest.mark.parametrize("kit", ["release 0.1"], indirect=True)
def test_task_cards_and_languages_continue_twice(kit):
    before = snapshot(kit)
    first = add("pack", "kit", "more", "tasks=6,languages=1")
    assert snapshot(kit) == before
    assert first.addition.added == (*(f"tasks-{n}" for n in range(13, 19)), "languages-02")
    assert first.addition.replaced == first.addition.outdated == ()
    assert "Next time, add to more" in first.notes[-1]
    assert manifest(Path("more"))["paper"] == "letter"
    assert sizes("more", "languages") == {(128, 190)}

    add("pack", "more", "most", {"tasks": 6, "languages": 2})
    cards = printed("most", "tasks")
    assert list(cards) == [f"tasks-{n}" for n in range(19, 25)]
    assert all(name[-2:] in face for name, faces in cards.items() for face in faces)
    languages = listed_in("most/languages.yaml")
    (board,) = printed("most", "languages").values()
    assert [one["id"] for one in languages] == ["1", "2", "3", "4", "5"]
    assert "4" in board[0] and "5" in board[1]
    letters = "".join(pdf_text("most/kit.pdf").upper().split())
    assert [one["name"].upper() in letters for one in languages] == [False] * 3 + [True] * 2
    assert languages[:2] == listed_in("kit/languages.yaml")
    assert listed_in("most/tasks.yaml")[:18] == listed_in("more/tasks.yaml")
    assert listed_in("most/tasks.yaml")[:12] == listed_in("kit/tasks.yaml")
    assert faults_with("most/tasks.yaml", "most/languages.yaml") == []


def test_a_changed_object_keeps_its_other_side(kit):
    edit("pack/objects.yaml", "🔑", "🗝️")
    edit("pack/objects.yaml", "{id: dog, name: Dog", "{id: hound, name: Hound")
    edit("pack/objects.yaml", "- {id: lemon", "- Apple\n- {id: lemon")  # shifts the later pairs
    edit("pack/objects.yaml", "🔔}\n", "🔔}\n- Pear\n- Plum\n")
    result = add("pack", "kit", "more")
    assert printed("more", "objects") == {
        "objects-01": [{"Cat"}, {"Hound"}],
        "objects-02": [{"Lemon"}, {"Key"}],
        "objects-04": [{"Bell"}, {"Apple"}],
        "objects-05": [{"Pear"}, {"Plum"}],
    }
    assert sizes("more", "objects") == {(57, 89)}
    assert result.addition.added == ("objects-05",)
    assert "Take out of your deck: Cat + Dog, Lemon + Key, Bell." in result.notes
    assert add("pack", "more", "most").files == ()
    assert not Path("most").exists()


@pytest.mark.parametrize("kit", ["today"], indirect=True)
def test_dropped_objects_are_named_and_cost_no_paper(kit):
    lines = Path("pack/objects.yaml").read_text(encoding="utf-8").splitlines(keepends=True)
    Path("pack/objects.yaml").write_text("".join(lines[3:]), encoding="utf-8")
    result = add("pack", "kit", "more")
    assert (result.sheets, result.addition.removed) == (0, ("Cat", "Dog"))
    assert "No longer in the pack, but kept for the card's other side: Lemon." in result.notes


@pytest.mark.parametrize("kit", ["release 0.1"], indirect=True)
def test_other_words_outdate_the_boards_until_they_are_reprinted(kit):
    edit("pack/words.yaml", "{id: sharp, name: sharp}", "{id: heavy, name: heavy}")
    edit("pack/words.yaml", "name: big", "name: huge")
    result = add("pack", "kit", "more", "languages=1")
    boards = ("languages-01", *(f"notes-0{number}" for number in (1, 2, 3, 4)))
    assert result.addition.outdated == boards
    summary = "\n".join(result.notes)
    assert "(new: heavy; gone: sharp; renamed: big is now huge)" in summary
    assert "printed again: 1 language board (languages 1, 2) and 4 note boards." in summary
    assert list(printed("more", "languages")) == ["languages-02"]

    command = next(note for note in result.notes if "--reprint" in note).partition("xenodeck ")[2]
    assert xenodeck(*command.split(), "--format", "pdf").exit_code == 0
    again = printed("more", "languages") | printed("more", "notes")
    assert tuple(again) == boards
    for face in (face for faces in again.values() for face in faces):
        assert {"heavy", "huge"} <= face and not {"sharp", "big"} & face
    for old, new in zip(
        listed_in("kit/languages.yaml"), listed_in("more/languages.yaml"), strict=False
    ):
        assert new["glyphs"].pop("heavy") not in old["glyphs"].values()
        assert new["glyphs"] == {w: path for w, path in old["glyphs"].items() if w != "sharp"}
    assert faults_with("more/languages.yaml") == []
    assert add("pack", "more", "most").addition.outdated == ()


@pytest.mark.parametrize("kit", ["release 0.1"], indirect=True)
def test_another_language_and_paper_change_no_card(kit):
    result = add("pack", "kit", "more", "languages=1", locale="de", paper="a4")
    assert result.addition[:] == (("languages-02",), (), (), ())
    assert "rund" in printed("more", "languages")["languages-02"][0]
    assert manifest(Path("more"))["paper"] == "a4"


def test_adding_in_place_keeps_the_earlier_pdfs(folders):
    Path("kit/kit.pdf").unlink()
    first = add("pack", "kit", "kit", "tasks=6")
    assert "no PDF that shows its cards" in "\n".join(first.notes)
    pdf = Path("kit/kit.pdf").read_bytes()
    add("pack", "kit", "kit", "tasks=6")
    add("pack", "kit", folders / "kit", "tasks=6")
    assert Path("kit/earlier/1/kit.pdf").read_bytes() == pdf
    assert Path("kit/earlier/2/kit.pdf").exists()
    assert list(printed("kit", "tasks")) == [f"tasks-{number}" for number in range(25, 31)]
    assert len(listed_in("kit/languages.yaml")) == 2


def test_the_same_addition_has_the_same_bytes_and_is_told_as_json(folders):
    shutil.rmtree("kit")
    shutil.copytree(ROOT / "tests/compatibility/release_0_1/printed", "kit")
    for output in ("first", "second"):
        done = xenodeck("build", "pack", "--add-to", "kit", "--json", "-o", output)
    assert snapshot(Path("first")) == snapshot(Path("second"))
    result = json.loads(done.stdout)
    assert result["addition"] == manifest(Path("second"))["addition"]
    assert result["addition"]["added"] == [f"tasks-{number:02}" for number in range(4, 16)]
    assert str(Path("second/backs.pdf")) in result["files"]


def test_a_table_gets_its_own_kind_of_task_cards_and_the_objects_it_left_out(folders):
    look = {"locale": "de", "task_size": 70, "counts_b": "0,0,8,4"}
    generator.build(None, "two", players=2, seed=1, only=KIT[:2], formats=["pdf"], **look)
    result = add(None, "two", "more", "tasks=3,objects=4")
    assert "As in two: --locale de --task-size 70x70 --players 2." in result.notes
    assert list(printed("more", "tasks")) == ["tasks-07", "tasks-08", "tasks-09"]
    assert sizes("more", "tasks") == {(70, 70)}
    tasks = listed_in("more/tasks.yaml")
    assert len(tasks) == 18
    assert {"".join(sorted("".join(task["B"]))).strip(".") for task in tasks} == {"G" * 8 + "XXXX"}
    (fault,) = faults_with("more/tasks.yaml")
    assert "serves only a table with 1 alien" in fault
    old, new = printed("two", "objects"), printed("more", "objects")
    assert list(new) == [f"objects-{len(old) + number}" for number in (1, 2, 3, 4)]
    faces = [frozenset(face) for card in (*old.values(), *new.values()) for face in card]
    assert len(set(faces)) == 2 * (len(old) + 4)


def test_the_packs_own_task_cards_come_first(folders):
    Path("kit/kit.pdf").unlink()
    add("pack", "kit", "draft", "tasks=6")
    shutil.copy("draft/tasks.yaml", "pack")
    first, second = (task["A"] for task in listed_in("pack/tasks.yaml")[:2])
    edit("pack/tasks.yaml", json.dumps(first), json.dumps(second[::-1]))
    result = add("pack", "kit", "more", "tasks=12", seed=9)
    assert result.addition[:2] == (tuple(f"tasks-{n}" for n in range(13, 25)), ("tasks-01",))
    assert listed_in("more/tasks.yaml")[:18] == listed_in("pack/tasks.yaml")


def test_the_owner_of_the_box_gets_boards_and_task_cards_only(folders):
    Path("pack/pack.yaml").write_text("extends: box-owner\n", encoding="utf-8")
    shutil.copy("kit/languages.yaml", "pack")
    generator.build("pack", "box", seed=1, board_size="a6", formats=["pdf"])
    edit("pack/objects.yaml", "🔔}\n", "🔔}\n- Pear\n")
    result = add("pack", "box", "more", more=None)
    assert result.addition.added == (
        *(f"tasks-{number}" for number in range(13, 25)),
        *("languages-02", "languages-03"),
    )
    assert sizes("more", "languages") == sizes("box", "languages") == {(105, 148)}


@pytest.mark.parametrize("is_recorded", [True, False])
def test_a_deck_prints_its_added_and_changed_cards(deck, tmp_path, is_recorded):
    cards = "title,text,count\nFire,Burn,2\nIce,Freeze,1\nMud,Stick,1\nSun,Shine,1\n"
    pack, kit, more = deck({"cards.csv": cards}), tmp_path / "kit", tmp_path / "more"
    generator.build(pack, kit, seed=1, card_size="mini", formats=["pdf"])
    if not is_recorded:
        edit(kit / "manifest.json", '"kit": {', '"unknown": {')
    cards = "title,text,count\nAir,Blow,1\nFire,Burn,3\nIce,Melt,1\nSun,Shine,1\n"
    (pack / "cards.csv").write_text(cards, encoding="utf-8")
    result = add(pack, kit, more)
    fronts = [{word.casefold() for word in card[0]} for card in printed(more, "cards").values()]
    assert fronts == [{"air", "blow"}, {"fire", "burn"}, {"ice", "melt"}]
    assert (result.addition.replaced, result.addition.removed) == (("cards-05",), ("Mud",))
    assert sizes(more, "cards") == sizes(kit, "cards")
    assert add(pack, more, tmp_path / "most").sheets == 0


def test_hellas_prints_a_changed_god_card(make_pack, tmp_path):
    generator.build("hellas", tmp_path / "kit", seed=1, only=["gods"], formats=["pdf"])
    card = listed_in(ROOT / "data/hellas/cards.yaml")[0]
    change = f"- {{id: {card['id']}, title: Thunder}}\n"
    pack = make_pack({"pack.yaml": "extends: hellas\nmerge: [cards]\n", "cards.yaml": change})
    result = add(pack, tmp_path / "kit", tmp_path / "more")
    fronts = [front for front, _ in printed(tmp_path / "more", "gods").values()]
    assert len(fronts) == card.get("count", 1)
    assert all("thunder" in {word.casefold() for word in front} for front in fronts)
    assert set(result.addition.removed) == {card["title"]}


def test_adding_from_a_pack_of_another_name_is_pointed_out(folders):
    shutil.copytree("pack", "other")
    notes = [add(pack, "kit", f"{pack}-more", "tasks=2").notes for pack in ("other", "pack")]
    assert 'is compared with "other"' in notes[0][0]
    assert "is compared with" not in " ".join(notes[1])


def test_a_new_built_in_drawing_of_the_same_object_costs_no_reprint(kit):
    edit("pack/objects.yaml", "art: 🐈", "art: first-contact/art/cat.svg")
    edit("pack/objects.yaml", "art: 🌙", "art: first-contact/art/sun.svg")
    result = add("pack", "kit", "more")
    assert result.addition.printed == ("objects-03",)
    assert "new drawings for 1 object card" in " ".join(result.notes)
    assert add("pack", "more", "most").addition.printed == ()
