import random
import threading
from pathlib import Path

import pytest
from editing import editing, files_of
from tables import read

from generator.findings import Report, XenodeckError
from generator.games.contact.files.objects import OBJECTS_FILE
from generator.games.contact.files.words import WORDS_FILE
from generator.games.loading import read_pack
from generator.packs.editing.draft import Draft, Question
from generator.packs.editing.history import Edit, History
from generator.packs.editing.list_editor import ListEditor
from generator.packs.editing.saving import ChangedMeanwhile, save


def planned(root, **files):
    draft = Draft(root)
    for name, data in files.items():
        draft.write(name.replace("_", "/") + ".yaml", data)
    return draft.changes


def by_rename(path, data):
    (new := path.with_name("new~")).write_bytes(data)
    new.replace(path)


def test_files_are_made_changed_and_removed_together(tmp_path):
    (tmp_path / "Locales").mkdir()
    (tmp_path / "A.yaml").write_bytes(b"a")
    (tmp_path / "b.yaml").write_bytes(b"b")
    save(tmp_path, planned(tmp_path, a=b"1", b=None, locales_de=b"2", art_new_x=b"3"))
    found = {p.relative_to(tmp_path).as_posix(): p.read_bytes() for p in tmp_path.rglob("*.*")}
    assert found == {"A.yaml": b"1", "Locales/de.yaml": b"2", "art/new/x.yaml": b"3"}


@pytest.mark.parametrize("name", ["../a", "/a", "con.yaml", ".git/x", "a:b", "a.", "", "a//b", "d"])
def test_a_name_outside_the_pack_or_not_portable_is_refused(tmp_path, name):
    (tmp_path / "d").mkdir()
    with pytest.raises(XenodeckError):
        Draft(tmp_path).write(name, b"")


@pytest.mark.parametrize("write", [by_rename, Path.write_bytes])
def test_an_outside_save_is_built_on_or_stops_the_edit(deck, write):
    path = (pack := deck({"cards.yaml": "- A\n"})) / "cards.yaml"
    with pytest.raises(ChangedMeanwhile), editing(pack, "cards") as cards:
        write(path, b"- B\n")
        cards.add({"title": "C"})
    with editing(pack, "cards") as cards:
        cards.add({"title": "C"})
    assert path.read_bytes() == b"- B\n- C\n"


def test_a_file_that_an_editor_has_just_emptied_is_waited_for(deck):
    pack = deck({"cards.yaml": "- A\n"})
    with (pack / "cards.yaml").open("wb", buffering=0) as file:
        (timer := threading.Timer(0.02, file.write, [b"- B\n"])).start()
        data = Draft(pack).read("cards.yaml")
        timer.join()
    assert data == b"- B\n"


def test_a_failing_rename_takes_the_earlier_ones_back(tmp_path, monkeypatch):
    save(tmp_path, planned(tmp_path, a=b"a", b=b"b"))
    before, replace = files_of(tmp_path), Path.replace

    def unless_open_in_excel(path, target):
        if target.name == "b.yaml":
            raise PermissionError(13, "Access is denied", str(path), None, str(target))
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", unless_open_in_excel)
    with pytest.raises(XenodeckError, match=r"^b\.yaml cannot be written: Access is denied"):
        save(tmp_path, planned(tmp_path, a=b"1", b=b"2", c=b"3"))
    assert files_of(tmp_path) == before and len(list(tmp_path.iterdir())) == 2


def test_a_file_that_is_open_for_a_moment_is_saved(tmp_path, monkeypatch):
    replace = Path.replace

    def once_open_in_a_scanner(path, target):
        monkeypatch.setattr(Path, "replace", replace)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", once_open_in_a_scanner)
    save(tmp_path, planned(tmp_path, a=b"1"))
    assert files_of(tmp_path) == {"a.yaml": b"1"}


def test_a_kill_between_the_files_of_an_edit_or_its_undo_leaves_a_whole_pack(
    make_pack, monkeypatch
):
    own = {"words.yaml": "[big, odd]", "objects.yaml": "- {name: Ox, traits: [big, odd]}"}
    for files, stem, gone in ((own, "words", "odd"), ({}, "objects", "ox")):
        pack, replace, sizes = make_pack(files, stem), Path.replace, []
        draft, history = Draft(pack), History()
        before = read_pack(pack, Report())
        with ListEditor(draft, before, WORDS_FILE if files else OBJECTS_FILE) as editor:
            editor.remove(gone)

        def check_first(path, target, pack=pack, replace=replace, sizes=sizes):
            content, report = read(pack)
            assert not report.error_count
            sizes.append(len(content.objects))
            return replace(path, target)

        with monkeypatch.context() as patch:
            patch.setattr(Path, "replace", check_first)
            save(pack, draft.changes)
            history.add(Edit("Drop", draft.changes))
            history.undo(Draft(pack))
            history.redo(Draft(pack))
        assert len(draft.changes) == 2 and min(sizes) >= sizes[0] - (not files)


def test_a_read_only_file_is_refused(tmp_path):
    save(tmp_path, planned(tmp_path, a=b"a"))
    (tmp_path / "a.yaml").chmod(0o444)
    with pytest.raises(XenodeckError, match="read-only"):
        save(tmp_path, planned(tmp_path, a=b"1"))


def undone(tmp_path, name, before, after, now, *answers):
    (path := tmp_path / name).write_bytes(before)
    (draft := Draft(tmp_path)).write(name, after)
    (history := History()).add(Edit("Edit", draft.changes))
    path.write_bytes(now)
    history.undo(Draft(tmp_path, frozenset(answers)))
    return path.read_bytes(), history


ENTRY = "- id: a\n  x: 1\n  y: 1\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("name", "before", "after", "now", "result"),
    [
        ("a.yaml", "- ਊ\n- b\n", "- b\n", "- b\n- č\n", "- ਊ\n- b\n- č\n"),
        ("a.yaml", "- a\n- b\n- c", "- a\n- b", "- z\r\n- b\r\n", "- z\r\n- b\r\n- c\r\n"),
        (
            "a.yaml",
            ENTRY,
            ENTRY.replace("x: 1", "x: 2"),
            "- id: a\n  x: 2\n  y: 3\n",
            ENTRY[:-2] + "3\n",
        ),
        ("a.csv", "a,b\n1,2\n3,4\n", "a,b\n3,4\n", "a,b\n3,5\n", "a,b\n1,2\n3,5\n"),
        ("a.yaml", "- b\n", "- b\n" + ENTRY, "- b\n" + ENTRY + "  z: 1\n", None),
        ("a.yaml", "- a\n- b\n", "- b\n", "  - b\n", None),
        ("a.yaml", "- a\n- b\n", "- b\n", "- b\n- a\n", None),
        ("a.csv", "a,b\n1,2\n3,4\n", "a,b\n3,4\n", "b,a\n4,3\n", None),
        ("a.csv", "a\n1\n2\n3\n", "a,b\n1,x\n2\n3\n", "a,b\n1,x\n2\n3,y\n", None),
        ("a.png", "a\nb\n", "b\n", "b\nc\n", None),
    ],
)
def test_undo_merges_with_outside_changes_or_asks(
    tmp_path, encoding, name, before, after, now, result
):
    versions = [text.encode(encoding) for text in (before, after, now)]
    if result:
        assert undone(tmp_path, name, *versions)[0] == result.encode(encoding)
        return
    with pytest.raises(Question) as asked:
        undone(tmp_path, name, *versions)
    assert (tmp_path / name).read_bytes() == versions[2]
    data, history = undone(tmp_path, name, *versions, asked.value.key)
    history.redo(Draft(tmp_path))
    assert (data, (tmp_path / name).read_bytes()) == (versions[0], versions[2])


@pytest.mark.parametrize(
    ("name", "before", "after", "now"),
    [
        ("a.yaml", b"- a\n- b\n", b"- b\n", b"- [b\n"),
        ("a.csv", b"a,b\n1,2\n3,4\n", b"a,b\n3,4\n", b'a,b\n3,4\n"5,6\n'),
    ],
)
def test_undo_never_rewrites_a_file_with_a_syntax_error(tmp_path, name, before, after, now):
    with pytest.raises(XenodeckError, match=f"Mend {name} first"):
        undone(tmp_path, name, before, after, now, f"undo {name}")
    assert (tmp_path / name).read_bytes() == now


def test_undo_does_not_mix_two_encodings(tmp_path):
    before, after = "a,b\nä,1\nö,2\n".encode("cp1252"), "a,b\nö,2\n".encode("cp1252")
    assert undone(tmp_path, "a.csv", before, after, after + b"\xfc,3\n")[0] == before + b"\xfc,3\n"
    with pytest.raises(Question):
        undone(tmp_path, "a.csv", before, after, "a,b\nö,2\n".encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("name", "head", "row"),
    [
        ("cards.yaml", "", "- id: c{}\n  title: Čਊ\n  text: x\n"),
        ("cards.csv", "id,title,text\n", 'c{},"Č\nਊ",x\n'),
    ],
)
def test_undo_after_random_outside_edits_loses_none_of_them(
    make_pack, name, head, row, encoding, runs=12
):
    def edit(pack, action, card, other, text, history=None):
        with editing(pack, "cards", history=history) as cards:
            if action == "add":
                cards.add({"id": text, "title": text}, other if other in cards else None)
            elif action == "remove" and card in cards:
                cards.remove(card)
            elif action == "move" and card in cards and other in cards:
                cards.move(card, other)
            elif card in cards:
                cards.set(card, action, text) if action in ("title", "text", "when") else None

    def cells(pack):
        deck, report = read(pack)
        assert not report.error_count
        return sorted((row.id, sorted(row.cells.items())) for row in deck.rows)

    merges = 0
    for seed in range(runs):
        rng, history = random.Random(f"{name}{encoding}{seed}"), History()
        files = {
            "pack.yaml": "game: cards",
            name: (head + "".join(map(row.format, range(5)))).encode(encoding),
        }
        pack, without_mine = make_pack(files, f"a{seed}"), make_pack(files, f"b{seed}")
        actions, ids = (
            ["add", "remove", "move", "title", "text", "when"],
            [f"c{n}" for n in range(5)],
        )
        mine, theirs = (
            (rng.choice(actions), *rng.sample(ids, 2), text) for text in ("mine", "theirs")
        )
        edit(pack, *mine, history)
        if not history.done or (mine[0] == "remove" and mine[1] in theirs):
            continue
        edit(pack, *theirs)
        edit(without_mine, *theirs)
        try:
            history.undo(Draft(pack))
        except Question:
            continue
        assert cells(pack) == cells(without_mine)
        merges += 1
    assert merges >= runs / 4
