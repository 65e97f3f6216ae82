"""What a release wrote opens whole. Each test works in a copy of the release's folder."""

import csv
import json
import os
import re
import shutil
import sys
import unicodedata
from pathlib import Path

import jsonschema
import pytest
import yaml
from compatibility.surface import preview
from support import ROOT, manifest, pdf_words, snapshot, tool, words_on, xenodeck

pytestmark = pytest.mark.usefixtures("stored")
OUT = Path("out")
KIT = "rules objects tasks languages notes choices screens writing stand tokens"
EXTRAS = "box note-pad choice-pad"


def run(*arguments):
    result = xenodeck(*arguments)
    assert result.exit_code == 0, result.output
    return result


def build(pack, *options):
    """With another seed than the stored files were made from."""
    return run("build", pack, "--seed", 99, "--format", "pdf", "-o", OUT, *options)


def load(path):
    return yaml.load(Path(path).read_bytes(), yaml.CSafeLoader)


def holds(now, then):
    """Whether all that was stored is there; a mapping may have gained keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def edit(path, old, new):
    text = Path(path).read_bytes().decode("utf-8")
    assert old in text
    Path(path).write_bytes(text.replace(old, new, 1).encode("utf-8"))


def letters(text):
    """Blind to case, line breaks, hyphens and markup."""
    text = unicodedata.normalize("NFKC", re.sub(r":\w+:", "", text))
    return "".join(filter(str.isalnum, text.casefold()))


def printed():
    """In the order of drawing, so that neighbouring cards do not run into each other."""
    return tool("pdftotext", "-enc", "UTF-8", "-raw", OUT / "kit.pdf", "-").decode("utf-8")


def unprinted(texts):
    whole = letters(printed())
    return [text for text in texts if letters(text) not in whole]


def faces(component, side="front"):
    """The words on each such face."""
    pages = pdf_words(OUT / "kit.pdf")
    return [
        [word.text for word in words_on(place, pages)]
        for place in manifest(OUT)["placements"]
        if (place["component"], place["side"]) == (component, side)
    ]


def add_text(layout, text):
    """As a user would, to the first face of a copied layout."""
    element = f'      - {{text: "{text}", box: [14, 20, w - 28, 10], size: 6, min_size: 6}}\n'
    edit(layout, "    draw:\n", f"    draw:\n{element}")


def test_a_first_contact_pack_prints_every_component():
    pack = Path("packs/contact")
    add_text(pack / "templates/tasks.yaml", "{task.cells}")
    edit(pack / "templates/strings.yaml", "A line above a symbol", "Our own hint")
    result = build(pack, "--only", f"{KIT} {EXTRAS}".replace(" ", ","))
    made = {place["component"] for place in manifest(OUT)["placements"]}
    assert made == set(f"{KIT} {EXTRAS}".split()), result.output
    tasks, languages = load(pack / "tasks.yaml"), load(pack / "languages.yaml")
    assert holds(load(OUT / "tasks.yaml"), tasks)
    assert holds(load(OUT / "languages.yaml"), languages)
    for side, face in (("A", "front"), ("B", "back")):
        grids = [word for words in faces("tasks", face) for word in words if len(word) == 25]
        assert sorted(grids) == sorted("".join(card[side]) for card in tasks)
    names = [language["name"] for language in languages]
    assert not unprinted([load(pack / "pack.yaml")["name"], *names, "Our own hint"])
    assert not unprinted(["Goat", "Trumpet", "Elephant", "loud", "alive"])


def test_a_hellas_pack_prints_its_cards_and_tiles():
    pack = Path("packs/hellas")
    add_text(pack / "templates/tiles.yaml", "ours")
    build(pack)
    tiles = load(pack / "tiles.yaml")
    assert holds(load(OUT / "tiles.yaml"), tiles)
    made = {place["component"] for place in manifest(OUT)["placements"]}
    assert made >= {"rules", "tiles", "gods", "tokens"}
    words = printed().casefold().split()
    assert [words.count(word) for word in ("ours", "omen", "volunteers")] == [len(tiles), 1, 2]
    assert not unprinted([load(pack / "cards.yaml")[0][key] for key in ("when", "text")])


def test_a_deck_prints_its_cards_groups_and_rules():
    pack = Path("packs/cards")
    add_text(pack / "templates/cards.yaml", "ours")
    build(pack)
    cards, fronts = load(pack / "cards.yaml"), faces("cards")
    assert len(fronts) == sum(card["count"] for card in cards)
    for card in cards:
        assert sum({card["title"], "ours"} <= set(words) for words in fronts) == card["count"]
    backs = {word for words in faces("cards", "back") for word in words}
    assert backs == {group["title"] for group in load(pack / "groups.yaml")}
    rules = (pack / "rules.md").read_text(encoding="utf-8").splitlines()
    assert not unprinted(
        [*(card["text"] for card in cards), *(line.lstrip("12.") for line in rules)]
    )


@pytest.mark.parametrize("theme", ["colour", "ink-saver"])
@pytest.mark.parametrize(
    ("game", "component"), [("contact", "objects"), ("hellas", "gods"), ("cards", "cards")]
)
def test_a_copied_theme_is_in_force(game, component, theme):
    pack = Path("packs", game)
    edit(pack / f"templates/themes/{theme}.yaml", "values:\n", 'values:\n  ours: "#123456"\n')
    element = "      - {rect: [9, 9, 9, 9], fill: ours}\n"
    edit(pack / f"templates/{component}.yaml", "    draw:\n", f"    draw:\n{element}")
    one = ("--only", component, "--cards", f"{component}-01", "--layout", "cards")
    build(pack, *one, "--theme", theme, "--format", "svg")
    assert b"#123456" in (OUT / f"svg/{component}-01-front.svg").read_bytes()


def test_the_files_of_a_pack_fit_the_schemas():
    files = [file for file in Path("packs").glob("*/*.yaml") if (file.parent / "schemas").is_dir()]
    assert len(files) >= 11
    for file in (*files, Path("translated/cards/locales/nl.yaml")):
        kind = "locale" if file.parent.name == "locales" else file.stem
        schema = json.loads(run("schema", kind, "--pack", "packs/contact").stdout)
        jsonschema.Draft7Validator(schema).validate(load(file))


def test_spares_are_still_spares_and_only_they_are_replaced():
    pack = Path("packs/kept")
    decks = {deck: load(pack / f"{deck}.yaml") for deck in ("tasks", "languages")}
    command, environment = [sys.executable, "-m", "generator"], {"PYTHONPATH": str(ROOT)}
    with preview(command, pack, 8, env=os.environ | environment) as page:
        for deck, before in decks.items():
            buttons = page.buttons(deck)
            assert len(buttons) == len(before)
            assert [button["id"] for button in buttons if button["kept"]] == ["2"]
            page.press(next(button for button in buttons if button["id"] == "5"))
            page.draw_new(deck)
    build(pack, "--only", "tasks,languages", "--cards", "tasks-02,languages-01")
    for deck, before in decks.items():
        after = load(pack / f"{deck}.yaml")
        assert len(after) == len(before) and after[:2] == [before[1], before[4]]
        assert not [entry for entry in after[2:] if entry in before]
        assert holds(load(OUT / f"{deck}.yaml"), after)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_matrix_is_the_packs_objects(kind):
    objects = load("packs/small/objects.yaml")
    build(f"packs/matrix-{kind}", "--only", "objects")
    assert len(faces("objects")) == len(objects) / 2
    text = printed()
    assert [o["name"] for o in objects if o["name"] not in text] == []
    run("export", "matrix", f"packs/matrix-{kind}", "-o", "again.csv")
    with Path("again.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for row, thing in zip(rows, objects, strict=True):
        marks = dict.fromkeys(thing["traits"], "x") | dict.fromkeys(thing["partly"], "?")
        assert {word: mark for word, mark in row.items() if mark in ("x", "?")} == marks
        assert (row["id"], row["art"]) == (thing["id"], thing.get("art", ""))


def texts_of(locales):
    """The tag and the translations of the one file in that folder."""
    (file,) = Path(locales).glob("*.yaml")
    return file.stem, {k: v for k, v in load(file).items() if k not in ("format", "sources")}


@pytest.mark.parametrize(
    "name", ["first-contact.csv", "first-contact.xlsx", "hellas.po", "cards.csv"]
)
def test_a_translators_file_is_imported_whole(name):
    pack = Path("translated", Path(name).stem)
    then = texts_of(pack / "locales")
    shutil.rmtree(pack if pack.name != "cards" else pack / "locales")
    run("translate", "import", Path("translator", name), pack)
    assert holds(list(texts_of(pack / "locales")), list(then))


@pytest.mark.parametrize("pack", ["first-contact", "hellas", "cards"])
def test_every_imported_translation_is_still_in_use(pack):
    """Only texts that are new may be missing. A reworded source makes a translation stale."""
    tag, texts = texts_of(f"translated/{pack}/locales")
    result = run("translate", "status", f"translated/{pack}", "--locale", tag, "--json")
    (status,) = json.loads(result.stdout)["locales"]
    for fault in ("stale", "too_long", "broken", "unprintable", "duplicate", "obsolete"):
        assert status[fault] == [], fault
    assert status["done"] == sum(len(part) for part in texts.values() if isinstance(part, dict))


def test_a_whole_translation_still_passes_strict_until_it_loses_a_text():
    line = "build", "translated/first-contact", "--locale", "lb", "--strict", "--format", "pdf"
    line += "--only", "rules,screens,stand,wish-board,box", "--layout", "single", "-o", OUT
    assert "fell back to en" in run(*line).stderr
    file = Path("translated/first-contact/locales/lb.yaml")
    file.write_bytes(re.sub(rb"(?m)^ +cover_ruler:.*\n", b"", file.read_bytes()))
    refused = xenodeck(*line)
    assert refused.exit_code == 1 and "would fall back" in refused.stderr


def test_first_contact_is_printed_in_an_imported_translation():
    tag, texts = texts_of("translated/first-contact/locales")
    build("translated/first-contact", "--locale", tag, "--only", "objects,notes")
    assert not unprinted([*texts["objects"].values(), *texts["words"].values()])
    assert not unprinted([texts["strings"]["notes_title"]])


@pytest.mark.parametrize(("pack", "only"), [("hellas", "rules,gods"), ("cards", "rules,cards")])
def test_cards_and_rules_are_printed_in_an_imported_translation(pack, only):
    tag, texts = texts_of(f"translated/{pack}/locales")
    build(f"translated/{pack}", "--locale", tag, "--only", only)
    headings = re.findall(r"(?m)^# (.*)", texts["pack"]["rules"])
    cards = [*texts["cards"].values(), *texts["groups"].values()]
    assert headings and not unprinted([texts["pack"]["name"], *headings, *cards])


def test_printers_move_the_backs_also_after_another_is_saved():
    printers = load("settings/printers.yaml")["printers"]

    def check(printer):
        sheet = ("--only", "stand", "--paper", printer["paper"], "--flip", printer["flip"])
        build("first-contact", *sheet, "--printer", printer["name"])
        correction = {key: printer[key] for key in ("x", "y", "rotation")}
        assert holds(manifest(OUT)["back_correction"], correction)

    assert len(printers) == 3
    check(printers[0])
    run("calibrate", "--save", "cellar", "--readings", "1,1,1,1")
    for printer in printers:
        check(printer)


def test_a_build_replaces_the_files_of_an_old_output_folder():
    folder = Path("printed")
    (folder / "mine.txt").write_bytes(b"mine")
    before = snapshot(folder)
    assert {"fronts.pdf", "backs.pdf", "tasks.yaml"} < before.keys()
    run("build", "--only", "stand", "--layout", "manual", "--format", "pdf", "-o", folder)
    after = snapshot(folder)
    assert after.keys() == {*manifest(folder)["files"], "manifest.json", "mine.txt"}
    assert "tasks.yaml" not in after and not list(folder.rglob("*.svg"))
    assert after["fronts.pdf"] != before["fronts.pdf"] and after["mine.txt"] == b"mine"


def test_a_changed_file_in_an_old_output_folder_is_spared():
    folder = Path("printed")
    edit(folder / "tasks.yaml", "# Task cards", "# My cards")
    mine = (folder / "tasks.yaml").read_bytes()
    run("build", "--only", "stand", "--format", "pdf", "-o", folder)
    assert (folder / "tasks.yaml").read_bytes() == mine and not (folder / "fronts.pdf").exists()
