"""The examples in the rules, read back from the PDF and held against the pack's marks."""

import random
import re
import shutil

import pytest
import yaml
from support import ROOT, pdf_words, tool

import generator
from generator.findings import Report
from generator.games.contact.wording import is_replaced
from generator.packs.folder import Folder
from generator.templating.templates import merged_files

RELEASE = ROOT / "tests/compatibility/release_0_1"
WORDS = ["soft", "wet", "loud", "tall", "cheap", "rare", "flat", "old", "shiny"]
BUILT_IN = re.compile("elephant|dagger|owl|flying|metal")


def deck(seed, count=30):
    """Objects without pictures, whose cards show the first two letters of their names."""
    rng, things = random.Random(seed), []
    for number in range(count):
        words = rng.sample(WORDS, len(WORDS))
        clear, arguable = rng.randint(0, 3), rng.randint(0, 6)
        name = f"{'KQXZ'[number // 10]}{'aeiouybdgk'[number % 10]}thing"
        things.append({"name": name, "traits": words[:clear], "partly": words[clear:][:arguable]})
    return things


def files(things, settings="", words=WORDS):
    lists = {"objects.yaml": yaml.safe_dump(things), "words.yaml": yaml.safe_dump(words)}
    return {"pack.yaml": f"extends: first-contact\n{settings}", **lists}


def rules(pack, out, warning="too-few-objects", **options):
    result = generator.build(pack, out, seed=1, only="rules", formats="pdf", **options)
    assert {finding.code for finding in result.findings} <= {"too-few-objects", warning}
    text = tool("pdftotext", "-enc", "UTF-8", "-raw", out / "kit.pdf", "-").decode("utf-8")
    return " ".join(text.split())


def grid(out, page):
    """The letters on the 25 cards of that page's example, row by row."""
    cards = [w for w in pdf_words(out / "kit.pdf")[page - 1] if re.fullmatch("[KQXZ].", w.text)]
    cards = sorted((card for card in cards if card.x < 100), key=lambda card: card.y)
    rows = (sorted(cards[n : n + 5], key=lambda card: card.x) for n in range(0, 25, 5))
    return [card.text for row in rows for card in row]


@pytest.mark.parametrize("seed", range(2))
def test_the_examples_are_true_of_the_deck(make_pack, tmp_path, seed):
    things = deck(seed, 40)
    settings = "object_backs: plain\nsetting: " + ("earth", "egypt")[seed % 2]
    out, by_name = tmp_path / "out", {thing["name"]: thing for thing in things}
    text = rules(make_pack(files(things, settings)), out)
    assert not BUILT_IN.search(text.replace("flying visit", "").replace("knowl", ""))
    word, turned = re.search(r"wants to learn (\w+), and turns (.*?)\.", text).groups()
    assert [word in by_name[name]["traits"] for name in turned.split(", ")] == [True] * 3
    clues = re.findall(r"wishes for (\w+), and writes (.*?)\.", text)[:2]
    assert clues[0][1].endswith(f", not {word}") and clues[1][1].count(",") == 1
    for name, clue in clues:
        traits, partly = by_name[name]["traits"], by_name[name]["partly"]
        for symbol in clue.split(", "):
            assert symbol[4:] not in traits + partly if symbol[:4] == "not " else symbol in traits
    table, few = grid(out, 2), grid(out, 5)
    assert len(set(table)) == len(set(few)) == 25
    wishes = re.search(r"these cards: (.*?)\.", text)[1].split(", ")
    assert [name[:2] for name in wishes] == [table[cell] for cell in (0, 8, 10, 16)]
    assert wishes[0] == clues[0][0]
    assert {name[:2] for name in turned.split(", ")} == {table[cell] for cell in (6, 14, 18)}
    assert re.search(r"One marks (\w\w)", text)[1] == table[11]
    assert (clues[1][0][:2], re.search(r"tries (\w\w)", text)[1]) == (few[16], few[5])


def test_both_sides_of_a_card_are_never_shown(make_pack, tmp_path):
    things = deck(7, 40)
    rules(make_pack(files(things)), tmp_path / "out")
    shown = {word.text for word in pdf_words(tmp_path / "out/kit.pdf")[1]}
    sides = [thing["name"][:2] in shown for thing in things]
    assert [front + back for front, back in zip(sides[::2], sides[1::2], strict=True)] == [1] * 20


def test_nothing_is_negated_that_is_partly_true(make_pack, tmp_path):
    things = [thing | {"partly": sorted(set(WORDS) - set(thing["traits"]))} for thing in deck(1)]
    text = rules(make_pack(files(things, "object_backs: plain")), tmp_path / "out")
    assert [clue for clue in re.findall(r"and writes (.*?)\.", text) if "not" in clue] == []
    assert text.count("and writes") == 2


@pytest.mark.parametrize("count", [1, 30])
def test_without_marks_no_word_is_said_of_a_card(make_pack, tmp_path, count):
    things = [{"name": thing["name"]} for thing in deck(1, count)]
    text = rules(make_pack(files(things)), tmp_path / "out")
    assert "turns three cards that it fits" in text and "these cards: Kathing" in text
    assert not re.search(rf"and writes|elephant|dagger|\b({'|'.join(WORDS)})\b", text)


def test_a_changed_mark_ends_the_built_in_example(make_pack, tmp_path):
    change = "[{id: elephant, words: {flying: partly}}]"
    pack = make_pack(
        {"pack.yaml": "extends: first-contact\nmerge: objects", "objects.yaml": change}
    )
    text = rules(pack, tmp_path / "out", locale="de", strict=True)
    assert "Elefanten" not in text and "wünscht sich Rot die Karte" in text
    assert "wünscht sich den Dolch" in text  # which is still true


def test_long_names_fit(make_pack, tmp_path):
    words = [{"id": word, "name": f"Wärmeschutzverglasung {word}"} for word in WORDS]
    things = [t | {"name": f"{t['name']} {'Mammoth Wombat ' * 4}"} for t in deck(2)]
    teams = f"teams: {{humans: [{'Wwomm ' * 5}, {'Mmoww ' * 5}]}}"
    text = rules(make_pack(files(things, teams, words)), tmp_path / "out", paper="letter")
    assert text.count("and writes") == 2


def test_a_replaced_example_is_printed_and_the_others_are_the_decks(make_pack, tmp_path):
    own = {"templates/strings.yaml": "example_few: Our robot wants the dagger."}
    text = rules(make_pack(files(deck(1)) | own), tmp_path / "out")
    assert "Our robot wants the dagger." in text and "sharp" in text and "elephant" not in text


def test_a_packs_own_translation_of_an_example_is_printed(make_pack, tmp_path):
    own = {"locales/de.yaml": "strings: {example_few: Unser Beispiel.}"}
    text = rules(make_pack({"pack.yaml": "extends: modern"} | own), tmp_path / "o", locale="de")
    assert "Unser Beispiel." in text and "Elefant" not in text


def test_the_releases_templates_print_their_own_examples(make_pack, tmp_path):
    pack = make_pack(files(deck(1)))
    shutil.copytree(RELEASE / "packs/contact/templates", pack / "templates")
    text = rules(pack, tmp_path / "out", "earlier-rules")
    assert "An Egyptian wants to learn flying, and turns the owl" in text


def test_a_translation_from_the_release_stays_whole_for_a_deck_of_its_own(tmp_path):
    pack = shutil.copytree(RELEASE / "translated/first-contact", tmp_path / "pack")
    (pack / "objects.yaml").write_text("[Kite, Drum]", encoding="utf-8")
    stored = yaml.safe_load((pack / "locales/lb.yaml").read_bytes())["strings"]
    generator.build(pack, tmp_path / "out", locale="lb", only="rules", formats="pdf")
    text = tool("pdftotext", "-enc", "UTF-8", "-raw", tmp_path / "out/kit.pdf", "-").decode("utf-8")
    assert " ".join(stored["example_round_3"].split()) in " ".join(text.split())


def test_parts_that_release_0_1_copied_with_their_emoji_count_as_unchanged():
    copied = Folder(ROOT / "tests/compatibility/release_0_1/packs/contact/templates")
    parts = merged_files([copied], "parts", Report())
    for key in ("example_table", "example_round"):
        assert not is_replaced("parts", key, parts[key])
        assert is_replaced("parts", key, parts["example_task"])
