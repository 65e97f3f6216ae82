import random

import pytest
import xlsxwriter
from editing import editing, files_of
from tables import read, workbook

from generator.findings import Report, XenodeckError
from generator.games.loading import read_pack
from generator.games.shared.deck_columns import CARDS, GROUPS
from generator.packs.editing.draft import Draft, Question
from generator.packs.editing.history import History
from generator.packs.editing.list_editor import ListEditor
from generator.packs.editing.planned import planned_pack


def cards_in(pack):
    """Each card's id and cells, as a build reads them."""
    deck, report = read(pack)
    assert not report.error_count, report.findings
    return [(row.id, {k: v for k, v in row.cells.items() if k != "id"}) for row in deck.rows]


@pytest.mark.parametrize(
    ("name", "before", "change", "after"),
    [
        (
            "cards.csv",
            'My deck;;\r\n\r\nCard name; "Effect" ;Qty\r\n"Fire"; Burn ;2\r\nRain;Wet;1',
            "set('fire', 'text', 'a;b'); cards.set('rain', 'count', '3')",
            'My deck;;\r\n\r\nCard name; "Effect" ;Qty\r\n"Fire"; "a;b";2\r\nRain;Wet;3',
        ),
        (
            "cards.csv",
            "title,text\nFire,Burn\nRain,Wet\n",
            "set('rain', 'hit_points', '=1+1'); cards.set('rain', 'text', '+2 cards')",
            "title,text,hit_points\nFire,Burn\nRain,'+2 cards,'=1+1\n",
        ),
        (
            "cards.csv",
            '"title","text"\n"Fire","a\nb"\n"Rain","Wet"\n',
            "add({'title': 'Sun'}, before='rain'); cards.move('fire', None)",
            '"title","text"\n"Sun",""\n"Rain","Wet"\n"Fire","a\nb"\n',
        ),
        (
            "cards.tsv",
            "name\ttext\nFire\tBurn\nFire\tMore\nRain\tWet\n",
            "remove('fire'); cards.rename('rain', 'Snow')",
            "name\ttext\tid\nFire\tMore\tfire-2\nSnow\tWet\train\n",
        ),
        ("cards.csv", "title,text\n", "add({'title': 'A', 'text': 'b'})", "title,text\nA,b\n"),
        ("cards.txt", "Fire\n\nRain", "add({'title': 'Oh, no'})", "Fire\n\nRain\nOh, no"),
        (
            "cards.txt",
            "Fire\r\nOh, no,\r\n",
            "set('fire', 'art', '🔥')",
            "title\tart\r\nFire\t🔥\r\nOh, no\r\n",
        ),
        (
            "cards.csv",
            "Fire\nOh, no\nRain\n",
            "set('rain', 'text', 'Wet')",
            'title,text\nFire\n"Oh, no"\nRain,Wet\n',
        ),
        (
            "cards.csv",
            "title,text\nA,a\nB,b\n\ntitle,cost\nC,1\nD,2\n",
            "set('c', 'text', 'c'); cards.move('a', 'd')",
            "title,text\nB,b\n\ntitle,cost,text\nC,1,c\nA,,a\nD,2\n",
        ),
        (
            "cards.csv",
            "title,text,,title,text\nA,a,,C,c\nB,b,,D,d\n",
            "remove('a'); cards.set('d', 'text', 'x')",
            "title,text,,title,text\n,,,C,c\nB,b,,D,x\n",
        ),
        (
            "cards.yaml",
            "- Title: Fire  # hot\n  Effect: Burn\n- Rain # wet\n",
            "set('rain', 'text', 'Wet'); cards.rename('fire', 'Flame')",
            "- id: fire\n  Title: Flame  # hot\n  Effect: Burn\n"
            "- Title: Rain # wet\n  Effect: Wet\n",
        ),
        (
            "cards.yaml",
            "- Fire\n",
            "add({'title': 'Fire'})",
            "- Fire\n- {id: fire-2, title: Fire}\n",
        ),
    ],
)
def test_only_the_edited_cells_and_rows_change(deck, name, before, change, after):
    pack = deck({name: before.encode()})
    with editing(pack, "cards") as cards:
        exec(f"cards.{change}", {"cards": cards})
    assert (pack / name).read_bytes().decode() == after
    assert [card for card, _ in cards_in(pack)] == cards.ids


def test_a_field_is_found_under_the_heading_that_pack_yaml_gives_it(deck):
    pack = deck({"cards.csv": "Beast,Idea\nOrc,x\n"}, "columns: {Beast: title, Idea: ignore}")
    with editing(pack, "cards") as cards:
        assert cards.get("ORC", "title") == "Orc"
        assert cards.add({"title": "Ice elf"}) == "ice-elf"
    assert (pack / "cards.csv").read_bytes() == b"Beast,Idea\nOrc,x\nIce elf,\n"


def test_a_code_page_stays_until_it_lacks_a_character(deck):
    pack = deck({"cards.csv": "title;text\r\nKäse;Süß\r\n".encode("cp1252")})
    with editing(pack, "cards") as cards:
        cards.set("käse", "text", "Größe")
    assert (pack / "cards.csv").read_bytes() == "title;text\r\nKäse;Größe\r\n".encode("cp1252")
    with pytest.raises(Question, match='has no "🧀"') as asked, editing(pack, "cards") as cards:
        cards.set("käse", "text", "🧀")
    with editing(pack, "cards", asked.value.key) as cards:
        cards.set("käse", "text", "🧀")
    assert (pack / "cards.csv").read_bytes() == "title;text\r\nKäse;🧀\r\n".encode("utf-8-sig")


def test_sums_that_would_become_a_card_are_removed_with_consent(deck):
    pack = deck({"cards.csv": "title,count\nA,2\nB,3\nTotal,5\n"})
    with pytest.raises(Question, match="Row 4") as asked, editing(pack, "cards") as cards:
        cards.set("a", "count", "4")
    with editing(pack, "cards", asked.value.key) as cards:
        cards.set("a", "count", "4")
    assert (pack / "cards.csv").read_bytes() == b"title,count\nA,4\nB,3\n"


@pytest.mark.parametrize("is_bare", [False, True])
def test_a_workbook_yields_to_a_copy_with_the_same_cards(deck, tmp_path, is_bare):
    tools = [
        ["Tools"],
        ["Name", "Effect", "Qty"],
        ["Axe", "-1 wood", (2, "0.0")],
        ["Saw", "Cut", 1],
    ]
    book = workbook({"Tools": tools, "Perils": [["Title", "Text", "Risk"], ["Axe", "a\nb", "007"]]})
    pack = tmp_path / "My deck.xlsx" if is_bare else deck({}) / "cards.xlsx"
    pack.write_bytes(book)
    original, pack = pack, pack if is_bare else pack.parent
    before, groups = cards_in(pack), read(pack)[0].groups
    with pytest.raises(Question, match="workbook") as asked, editing(pack, "cards") as cards:
        cards.set("saw", "text", "Saw")
    with editing(pack, "cards", asked.value.key) as cards:
        cards.set("saw", "text", "Saw")
    with editing(pack, "cards") as cards:  # it asks only once
        cards.set("saw", "text", "Cut")
    after, report = read(pack)
    assert (cards_in(pack), after.groups, report.findings) == (before, groups, ())
    assert original.read_bytes() == book and original.with_suffix(".edited.csv").exists()

    original.write_bytes(workbook({"Tools": tools}))
    with editing(pack, "cards") as cards:  # the copy is the newer file again
        cards.set("saw", "text", "Saw")
    (warning,) = read(pack)[1].findings
    assert (warning.file, warning.code) == (original.name, "file-not-read")
    (original.parent / warning.message.rpartition("delete ")[2]).unlink()
    assert not read(pack)[1].findings


def test_an_inherited_list_gets_a_file_of_differences(make_pack):
    pack = make_pack({"pack.yaml": "extends: first-contact  # base\nMerge: words\n"})
    with editing(pack, "objects") as objects:
        assert objects.get("key", "note") == "For a lock." and objects.is_inherited("key")
        objects.rename("ox", "Bull")
        objects.remove("key")
        objects.add({"name": "Goat", "art": "🐐", "traits": ["alive"]}, before="ox")
        objects.move("elephant", None)
    assert files_of(pack) == {
        "pack.yaml": b"extends: first-contact  # base\nMerge: words, objects\n",
        "objects.yaml": (
            "- {id: ox, name: Bull}\n- {id: key, drop: yes}\n"
            "- {id: goat, name: Goat, art: 🐐, traits: [alive], move_before: ox}\n"
            '- {id: elephant, move_before: "*"}\n'
        ).encode(),
    }
    ids = [thing.id for thing in read(pack)[0].objects]
    assert ids[:3] == ["goat", "ox", "ring"] and ids[-1] == "elephant"
    with editing(pack, "objects") as objects:
        objects.move("elephant", "goat")
        objects.set("ox", "name", "")
        objects.remove("goat")
        objects.add({"name": "Key"}, before="ring")
    assert (pack / "objects.yaml").read_bytes() == b"- {id: key, name: Key}\n"
    assert read(pack)[0].objects == read("first-contact")[0].objects


def test_the_entry_that_was_replaced_stays_away(make_pack):
    settings = "extends: first-contact\nmerge: [objects]"
    pack = make_pack({"pack.yaml": settings, "objects.yaml": "- {name: Yak, replaces: ox}\n"})
    with editing(pack, "objects") as objects:
        objects.move("key", "yak")
    with editing(pack, "objects") as objects:
        objects.remove("yak")
    assert [thing.id for thing in read(pack)[0].objects[:3]] == ["elephant", "key", "ring"]


def test_a_move_that_cannot_be_made_is_a_warning(deck):
    moves = {"a": "b", "b": "a", "c": "zz", "d": "c"}
    pack = deck(
        {"cards.yaml": "".join(f"- {{title: {k}, move_before: {v}}}\n" for k, v in moves.items())}
    )
    found, report = read(pack)
    assert [(row.id, row.cells) for row in found.rows] == [(k, {"title": k}) for k in "badc"]
    assert [(f.line, f.code) for f in report.findings] == [(1, "not-moved"), (3, "not-moved")]


def test_editors_follow_each_other_in_a_draft_that_can_be_read_before_it_is_saved(deck):
    root = deck({"cards.csv": "title,group\nA,Tools\nB,Magic items\n"})
    before, draft, pack = files_of(root), Draft(root), read_pack(root, Report())
    with ListEditor(draft, pack, GROUPS) as groups:
        groups.add({"title": "Perils", "colour": "red"})
    with ListEditor(draft, pack, CARDS) as cards:
        cards.add({"title": "C", "group": "perils"})
    planned = planned_pack(draft, pack, report := Report())
    found = planned.games.load("cards").read(planned, report)
    assert [found.groups[row.group].cells["title"] for row in found.rows] == [
        "Tools",
        "Magic items",
        "Perils",
    ]
    assert not report.findings and files_of(root) == before


def test_a_card_known_by_its_line_gets_an_id_if_it_may_be_translated(deck):
    pack = deck({"cards.yaml": "- text: A\n- text: B\n- text: C\n"})
    with editing(pack, "cards") as cards:
        cards.remove("line-1")
    assert cards.ids == ["line-1", "line-2"]
    deck({"locales/de.yaml": "cards: {line-2.text: Z}"})
    with editing(pack, "cards") as cards:
        cards.remove("line-1")
    assert cards_in(pack) == [("line-2", {"text": "C"})]


@pytest.mark.parametrize(
    ("files", "place"),
    [
        ({"cards.yaml": "- title: A\n- title: [B\n"}, "cards.yaml:2"),
        ({"cards.yaml": "- {id: a}\n- {id: a}\n"}, "cards.yaml:2"),
        ({"cards.yaml": "title: A\n"}, "cards.yaml was not changed"),
        ({"cards.csv": 'title,text\nA,"b\nC,d\n'}, "cards.csv:2"),
        ({"cards.csv": "title\nA\n", "cards.yaml": "- A"}, "cards.csv:1"),
        ({"cards.csv": "title\nA\n", "pack.yaml": "game: cards\nmerge: [card]"}, "pack.yaml:2"),
    ],
)
def test_a_file_that_is_not_understood_is_never_rewritten(deck, files, place):
    before = files_of(pack := deck(files))
    with pytest.raises(XenodeckError, match=place), editing(pack, "cards") as cards:
        cards.add({"title": "New"})
    assert files_of(pack) == before


def test_an_error_in_a_value_can_be_mended_but_none_can_be_added(deck):
    pack = deck({"cards.csv": "title,count\nA,many\nB,few\nC,1\n"})
    with pytest.raises(XenodeckError, match='not "some"'), editing(pack, "cards") as cards:
        cards.set("c", "count", "some")
    with editing(pack, "cards") as cards:
        cards.set("a", "count", "2")
    with editing(pack, "cards") as cards:
        cards.remove("b")
    assert [card for card, _ in cards_in(pack)] == ["a", "c"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("set('dodo', 'note', 'x')", 'no object "dodo"'),
        ("set('ox', 'id', 'x')", 'no field "id"'),
        ("set('key', 'note', '')", "comes from the parent"),
        ("rename('ox', ' ')", "without a name"),
        ("add({'id': 'OX', 'name': 'Yak'})", "already"),
    ],
)
def test_a_change_that_cannot_be_made_says_why(make_pack, change, cause):
    with pytest.raises(XenodeckError, match=cause), editing(make_pack(), "objects") as objects:
        exec(f"objects.{change}", {"objects": objects})


def test_a_built_in_pack_is_refused():
    with pytest.raises(XenodeckError, match="built in"), editing("modern", "words"):
        pass
    with pytest.raises(XenodeckError, match="built in"):
        Draft(read_pack("modern", Report()).folders[0].root).write("words.yaml", b"")


PARENT = "".join(f"- {{title: P{n}, text: Text {n}}}\n" for n in range(5))
ODD_FILES = [
    (
        "cards.yaml",
        "# Mine\r\n  -   Title: Fire # hot\r\n      text: >\r\n        Burn\r\n\r\n  - Rain",
        "utf-16",
    ),
    ("cards.yaml", '[\n {"title": "Fire", "text": "Burn"},\n {"title": "Fire"}\n]\n', "utf-8"),
    (
        "cards.csv",
        'sep=;\nDeck;;\n\nName;Effect;Qty\r\nKäse;"a\nb";2\n\nRain; "Oh" no;1\n;;\n',
        "cp1252",
    ),
    ("cards.tsv", "title\ttext\rFire\tBurn\rRain\t\r", "utf-16"),
    ("cards.txt", "Fire\nOh, no\n\nRain", "utf-8-sig"),
    ("cards.csv", "Fire\nOh, no\nRain\nSnow\n", "utf-8"),
    ("rules.md", "No list of its own.", "utf-8"),
]
WORDS = ["Fire", "Öl", "a, b; c", 'Say "hi"', "=SUM(A1)", "007", "no", "x: y #z", "🐘 Big", "'s"]


def edit_at_random(rng, cards, model):
    """Make one edit, and the same change to `model`, which is like the result of `cards_in`."""
    ids, action = [card for card, _ in model], rng.choice("assrmmd")
    at, before = rng.randrange(len(ids)), rng.choice([None, *ids])
    card, cells = model[at]
    if action == "a" or len(ids) < 3:
        cells = {"title": rng.choice(WORDS)}
        new = cards.add(cells, before)
        if cards.is_inherited(new):
            cells = {"text": cards.get(new, "text")} | cells
        if cards.get(new, "name"):  # in a table that has this in place of a title
            cells = {"name": cells["title"]}
        model.insert(ids.index(before) if before else len(ids), (new, cells))
    elif action == "s":
        field = rng.choice(["text", "when", "hit_points"])
        cells[field] = rng.choice([*WORDS, "Two\nlines"])
        cards.set(card, field, cells[field])
    elif action == "r":
        cells["name" if "name" in cells else "title"] = name = rng.choice(WORDS)
        cards.rename(card, name)
    elif action == "m" and before != card:
        del model[at], ids[at]
        model.insert(ids.index(before) if before else len(ids), (card, cells))
        cards.move(card, before)
    elif action == "d":
        del model[at]
        cards.remove(card)


@pytest.mark.parametrize(("name", "text", "encoding"), ODD_FILES, ids=range(len(ODD_FILES)))
def test_random_edits_are_read_as_meant_and_undone_to_the_byte(
    make_pack, name, text, encoding, runs=4
):
    make_pack({"pack.yaml": "game: cards", "cards.yaml": PARENT}, "base")
    for seed in range(runs):
        settings = "extends: ../base\n" + "merge: [cards]" * (seed % 2)
        pack = make_pack({"pack.yaml": settings, name: text.encode(encoding)}, f"pack{seed}")
        rng, history, states = random.Random(f"{text}{seed}"), History(), [files_of(pack)]
        model = cards_in(pack)
        for _ in range(6):
            with editing(pack, "cards", f"utf-8 {name}", history=history) as cards:
                for _ in range(rng.choice([1, 1, 3])):
                    edit_at_random(rng, cards, model)
            assert cards_in(pack) == model
            states += [files_of(pack)] * (files_of(pack) != states[-1])
        for state in reversed(states[:-1]):
            history.undo(Draft(pack))
            assert files_of(pack) == state
        for state in states[1:]:
            history.redo(Draft(pack))
            assert files_of(pack) == state


def test_the_copy_of_a_workbook_keeps_bold_words(deck):
    with xlsxwriter.Workbook((pack := deck({})) / "cards.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["title", "text"])
        sheet.write(1, 0, "Axe")
        sheet.write_rich_string(1, 1, "Take ", book.add_format({"bold": True}), "two")
    with editing(pack, "cards", "copy cards.xlsx") as cards:
        cards.set("axe", "cost", "1")
    assert cards_in(pack) == [("axe", {"title": "Axe", "text": "Take <b>two</b>", "cost": "1"})]
