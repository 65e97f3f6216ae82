"""A kit credits Twemoji if it prints an emoji, and only then."""

import re
import shutil

import pytest
import yaml
from support import ROOT, pdf_text, xenodeck

import generator
from generator.templating.emoji_credit import without_credit

RELEASE = ROOT / "tests/compatibility/release_0_1"
DECK = {"cards.csv": "title,text\nFire,Burn.\nRain,Pour.\n", "rules.md": "Draw a card."}


def credits_in(folder):
    """How often the PDF credits Twemoji, and whether credits.txt does, if there is one."""
    file = folder / "credits.txt"
    in_file = "Twemoji" in file.read_text(encoding="utf-8") if file.exists() else None
    return pdf_text(folder / "kit.pdf").count("Twemoji"), in_file


def build(pack, folder, **options):
    generator.build(pack, folder, seed=1, formats=["pdf"], **options)
    return folder


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, (0, False)),
        ({"cards.csv": "title,art\nFire,first-contact/art/fire.svg\n"}, (0, False)),
        ({"cards.csv": "title,art\nFire,🔥\n"}, (2, True)),
        ({"cards.csv": "title,text\nFire,Burn 🔥.\n"}, (2, True)),
        ({"rules.md": "Draw a 🃏."}, (2, True)),
        ({"templates/strings.yaml": "cards_name: Cards 🃏"}, (2, True)),  # in the margin alone
    ],
)
def test_a_decks_rules_margins_and_file_agree(deck, tmp_path, files, expected):
    out = build(deck(DECK | files), tmp_path / "out")
    assert credits_in(out) == expected
    text = " ".join(pdf_text(out / "kit.pdf").split())
    assert "Made with xenodeck." in text and "cut from this side" in text


def test_only_the_cards_and_the_language_that_are_printed_count(deck, tmp_path):
    pack = deck(DECK | {"locales/nl.yaml": "cards: {rain.text: Giet 💧.}"})
    assert credits_in(build(pack, tmp_path / "a", only=["cards"])) == (0, False)
    assert credits_in(build(pack, tmp_path / "b", locale="nl", cards=["fire"])) == (0, False)
    assert credits_in(build(pack, tmp_path / "c", locale="nl", cards=["rain"])) == (1, True)


def test_an_addition_in_place_keeps_the_credits_of_the_earlier_cards(deck, tmp_path):
    pack = deck({"cards.csv": "title,art\nFire,🔥\n"})
    out = build(pack, tmp_path / "out")
    (pack / "cards.csv").write_text("title,art\nFire,🔥\nRain,\n", encoding="utf-8")
    generator.build(pack, out, add_to=out, formats=["pdf"])
    assert (credits_in(out), credits_in(out / "earlier/1")) == ((0, False), (1, True))


@pytest.mark.parametrize("word_pictures", [False, True])
def test_the_cover_of_first_contact_credits_the_words_pictures(tmp_path, word_pictures):
    options = {"cards": ["rules-01", "notes-01"], "word_pictures": word_pictures}
    out = build("first-contact", tmp_path, only=["rules", "notes"], **options)
    assert credits_in(out) == (int(word_pictures), None)
    text = " ".join(pdf_text(out / "kit.pdf", 1).split())
    assert re.search(r"its own drawings\. (Other pictures.*)?Type: Alegreya Sans", text)


def test_emoji_that_are_printed_without_a_cover_get_a_file_of_credits(make_pack, tmp_path):
    pack = make_pack({"objects.yaml": "- {name: Ant, art: 🐜}"})
    assert credits_in(build(pack, tmp_path / "out", only=["objects"])) == (0, True)


@pytest.mark.parametrize("target", ["tgc", "tts"])
@pytest.mark.parametrize("art", ["", "🔥"])
def test_an_exports_credits(deck, tmp_path, target, art):
    pack = deck({"cards.csv": f"title,art\nFire,{art}\n"}, "credits: By Bo")
    assert xenodeck("export", target, pack, "-o", tmp_path / "out").exit_code == 0
    text = (tmp_path / "out/credits.txt").read_text(encoding="utf-8")
    assert ("Twemoji" in text) == bool(art) and "xenodeck" in text and "By Bo" in text


def test_copied_strings_lose_the_credit_but_a_packs_own_wording_stays(deck, tmp_path):
    pack = deck(DECK)
    shutil.copytree(RELEASE / "packs/cards/templates", pack / "templates")
    assert credits_in(build(pack, tmp_path / "a")) == (0, False)
    own = "cover_credits: Art by Bo, after Twemoji, CC BY 4.0."
    (pack / "templates/strings.yaml").write_text(own, encoding="utf-8")
    assert credits_in(build(pack, tmp_path / "b")) == (1, True)


def strings_of(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


@pytest.mark.parametrize(("pack", "game"), [("first-contact", "contact"), ("hellas", "hellas")])
def test_every_shipped_translation_loses_that_sentence_alone(pack, game):
    sources = strings_of(ROOT / f"templates/{game}/strings.yaml")
    files = (ROOT / "data" / pack / "locales").iterdir()
    for strings in (sources, *(strings_of(file)["strings"] for file in files)):
        for key in sources.keys() & {"cover_credits", "earth_credits"}:
            text = without_credit(sources[key], strings[key])
            assert not re.search("Twemoji|Twitter|CC BY|creativecommons", text)
            assert re.search(r"(?s)20\d\d.*\{version\}.*MIT.*Alegreya.*Font License", text)


def test_a_translation_whose_sentences_differ_stays_whole():
    source = strings_of(ROOT / "templates/cards/strings.yaml")["cover_credits"]
    for text in ("Gemaakt met xenodeck en Twemoji, CC BY 4.0.", "Van Bo. O.a. Twemoji, CC BY 4.0."):
        assert without_credit(source, text) == text
