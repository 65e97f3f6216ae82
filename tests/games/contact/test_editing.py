import random

import pytest
from editing import editing, files_of
from tables import read, workbook

from generator.games.contact.files.editing import mark_of

LIBRARY, MERGED = "library: true\n", "merge: [objects]\n"


@pytest.fixture
def pack_with(make_pack):
    def make(files, settings="", name="pack"):
        return make_pack({"pack.yaml": f"extends: first-contact\n{settings}", **files}, name)

    return make


def marks_in(pack):
    content, report = read(pack)
    assert not report.error_count, report.findings
    return {(t.id, w): mark_of(t, w) for t in content.objects for w in content.vocabulary.ids}


@pytest.mark.parametrize(
    ("settings", "name", "before", "mark", "after"),
    [
        ("", "yaml", "- {name: Zog, traits: [big]}", "yes", "- {name: Zog, traits: [big, fast]}"),
        (
            "",
            "yaml",
            "- name: Zog\n  traits: big; fast",
            "partly",
            "- name: Zog\n  traits: big\n  partly: [fast]",
        ),
        ("", "yaml", "- {name: Zog, traits: [fast]}", "no", "- {name: Zog, traits: []}"),
        (
            "",
            "yaml",
            "- {name: Zog, words: {Fast: x}}",
            "partly",
            "- {name: Zog, words: {Fast: partly}}",
        ),
        (LIBRARY, "yaml", "- Zog", "yes", "- {name: Zog, words: {fast: yes}}"),
        (LIBRARY, "yaml", "- {name: Zog, words: {fast: no}}", "unjudged", "- {name: Zog}"),
        ("", "csv", "name,big,fast\nZog,1,", "yes", "name,big,fast\nZog,1,1"),
        ("", "csv", "name,big,fast\nZog,x,x", "no", "name,big,fast\nZog,x,"),
        (LIBRARY, "csv", "name,big\nZog,x", "no", "name,big,fast\nZog,x,–"),
        ("", "csv", "name;traits\nZog;big, long", "yes", "name;traits\nZog;big, long, fast"),
        (LIBRARY, "csv", "name,traits\nZog,fast", "no", "name,traits\nZog,[]"),
        (LIBRARY, "txt", "Cat\nZog", "partly", "name\tfast\nCat\nZog\t?"),
    ],
)
def test_a_mark_is_written_in_the_entrys_style(pack_with, settings, name, before, mark, after):
    pack = pack_with({f"objects.{name}": before}, settings)
    marks = marks_in(pack)
    with editing(pack, "objects") as objects:
        objects.set_mark("zog", "fast", mark)
    assert (pack / f"objects.{name}").read_text(encoding="utf-8") == after
    assert marks_in(pack) == marks | {("zog", "fast"): mark}


def test_one_word_of_an_object_that_its_traits_judge_whole_can_be_unjudged(pack_with):
    pack = pack_with({"objects.yaml": "- {name: Zog, traits: [big], partly: [long]}"}, LIBRARY)
    marks = marks_in(pack)
    with editing(pack, "objects") as objects:
        objects.set_mark("zog", "fast", "unjudged")
    assert marks_in(pack) == marks | {("zog", "fast"): "unjudged"}


def test_a_new_row_or_column_of_a_merged_table_keeps_the_inherited_marks(pack_with):
    pack = pack_with({"objects.csv": "id,name,alive\nelephant,Jumbo,x\n"}, MERGED)
    marks = marks_in(pack)
    with editing(pack, "objects") as objects:
        objects.rename("ox", "Bull")
        objects.set_mark("key", "big", "partly")
    assert marks_in(pack) == marks | {("key", "big"): "partly"}


def test_a_new_name_keeps_the_librarys_picture_and_marks(pack_with):
    pack = pack_with({"objects.yaml": "- Katze\n"}, LIBRARY + "language: de\n")
    (before,) = read(pack)[0].objects
    with editing(pack, "objects") as objects:
        objects.rename("katze", "Hund")
    (after,) = read(pack)[0].objects
    assert (after.id, after.name, after.art, after.marks) == (
        "katze",
        "Hund",
        before.art,
        before.marks,
    )


def test_an_entry_is_found_by_the_id_that_the_library_gives_it(pack_with):
    pack = pack_with({"objects.yaml": "- Elefant\n"}, LIBRARY + MERGED + "language: de\n")
    with editing(pack, "objects") as objects:
        objects.set("elephant", "note", "Grau")
        assert objects.add({"name": "Schlüssel"}) == "key-2"
    assert (pack / "objects.yaml").read_bytes().startswith(b"- {name: Elefant, note: Grau}\n")


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("objects.csv", "name,laut,big,zany\nZog,x,x,?\n", "name,loud,big\nZog,x,x\n"),
        ("objects.yaml", "- {name: Zog, traits: [loud, zany]}", "- {name: Zog, traits: [loud]}"),
    ],
)
def test_objects_follow_a_word_that_is_renamed_or_removed(pack_with, name, before, after):
    words = "- {id: loud, name: laut}\n- zany\n"
    pack = pack_with({name: before, "words.yaml": words}, "merge: [words]")
    with editing(pack, "words") as words:
        words.rename("loud", "lärmend")
        words.remove("zany")
    assert (pack / name).read_text(encoding="utf-8") == after
    assert marks_in(pack)["zog", "loud"] == "yes"


def test_an_unknown_word_can_be_forgotten(pack_with):
    pack = pack_with({"objects.yaml": "- {name: Zog, traits: [bgi, fast]}\n"})
    with editing(pack, "objects") as objects:
        objects.forget("bgi")
    assert marks_in(pack)["zog", "fast"] == "yes"


def test_a_bare_list_keeps_its_name_when_it_gets_a_pack_file(tmp_path):
    (pack := tmp_path / "objects.xlsx").write_bytes(
        workbook({"A": [["name", "big"], ["Zog", 0.5]]})
    )
    with editing(pack, "words") as words:
        words.remove("power")
    with editing(pack, "objects", "copy objects.xlsx") as objects:
        objects.set_mark("zog", "fast", "partly")
    assert files_of(tmp_path)["objects.edited.csv"].endswith(b"name,big,fast\r\nZog,0.5,0.5\r\n")
    content = read(pack)[0]
    assert content.pack.name == "objects" and "power" not in content.vocabulary.ids


STYLES = {
    "objects.yaml": "- {id: ox, name: Ox, traits: [big], partly: [fast]}\n- Cat\n- Zog\n"
    "- {name: Key, partly: big, words: {alive: yes}}\n- {name: Yip, traits: alive big}\n",
    "objects.csv": "name,alive,big\nOx,x,?\nCat,,-\nZog,,\n",
    "objects.tsv": "name\ttraits\tpartly\tbig\nOx\talive\t\t\nKey\t\tfast\t\nZog\t\t\tx\n",
}


@pytest.mark.parametrize("settings", ["", LIBRARY, MERGED, LIBRARY + MERGED])
@pytest.mark.parametrize("name", STYLES)
def test_random_marks_change_no_others(pack_with, name, settings, runs=1):
    for seed in range(runs):
        rng = random.Random(f"{name}{settings}{seed}")
        marks = marks_in(pack := pack_with({name: STYLES[name]}, settings, f"pack{seed}"))
        cells = [
            (thing, word)
            for thing, word in marks
            if thing in ("ox", "cat", "key", "zog", "yip", "ring")
            and word in ("alive", "big", "fast")
        ]
        for _ in range(5):
            with editing(pack, "objects") as objects:
                for cell in rng.choices(cells, k=rng.choice([1, 5])):
                    can_be_open = LIBRARY in settings and cell[0] in ("zog", "yip")
                    marks[cell] = rng.choice(["yes", "partly", "no", "unjudged"][: 3 + can_be_open])
                    objects.set_mark(*cell, marks[cell])
            assert marks_in(pack) == marks
