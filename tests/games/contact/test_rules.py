"""The printed rules, read back from the PDF."""

import re
import shutil

import pytest
import yaml
from support import ROOT, pdf_words, tool

import generator

RELEASE = ROOT / "tests/compatibility/release_0_1"
STRINGS = yaml.safe_load((ROOT / "templates/contact/strings.yaml").read_bytes())
# What every reader must be told, whatever the table.
ANSWERS = [
    "A wish is open until a token lies on its card.",
    "lay it in front of the screen. The screen stays, and hides your notes.",
    "Mark it on top of your note board.",
    "even if none fits well",
    "marked edge down",
    "You may begin with First words (page 4).",
    "on the boards, except as First words",
    "Use either side of the note board",
    "You may always talk about the rules",
    "This rule is our own, and is not in the published game. It is for players who know the game",
]
COLOURS = "Each picks any colour, and takes the tokens of that colour"
VIEW = "This example shows the aliens’ view"
CLOCK = "pay one red token from the clock"
ONE_HUMAN, TWO_HUMANS = "You have two guesses", "Each who hits gets a blue token"
ALIENS_AIM = "The alien has no rival, and plays for the best result"
GREEN, BLANK = "then green takes one turn", "cells of a colour that nobody plays"
BY_TABLE = [COLOURS, VIEW, CLOCK, ONE_HUMAN, TWO_HUMANS, ALIENS_AIM, GREEN, BLANK]


def pages_of(pdf):
    text = tool("pdftotext", "-enc", "UTF-8", "-raw", pdf, "-").decode("utf-8")
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


@pytest.fixture
def rules(tmp_path):
    """Builds the rules, and returns the text of each page and the findings."""

    def build(pack=None, **options):
        options = {"seed": 1, "only": "rules", "formats": "pdf"} | options
        findings = generator.build(pack, tmp_path / "out", **options).findings
        return pages_of(tmp_path / "out/kit.pdf"), findings

    return build


def test_a_whole_kit_has_the_rules_of_every_table(rules):
    pages, findings = rules()
    assert len(pages) == 6 and findings == ()
    assert [text for text in ANSWERS + BY_TABLE if text not in " ".join(pages)] == []
    assert "open until a token" in pages[5] and "Exact wish" in pages[5]
    assert "3+3 with six" in pages[1] and "3 wished objects (5 on side B)" in pages[1]
    assert "spare red ones" in pages[4] and "spare red ones" in pages[5]


@pytest.mark.parametrize(
    ("players", "seating", "sections"),
    [
        (2, "1 alien on one side, and 1 Egyptian on", [CLOCK, ONE_HUMAN]),
        (3, "1 alien on one side, and 2 Egyptians on", [CLOCK, TWO_HUMANS, ALIENS_AIM]),
        (4, "2 aliens on one side, and 2 Egyptians on", [COLOURS, VIEW]),
        (7, "3 aliens on one side, and 4 Egyptians on", [COLOURS, VIEW, GREEN]),
    ],
)
def test_a_tables_kit_has_only_its_own_rules(rules, players, seating, sections):
    pages, findings = rules(players=players)
    text = " ".join(pages[1:])
    assert len(pages) == 4 and findings == ()
    assert all(f"{players} players" in page.lower() for page in pages[1:])
    assert [answer for answer in [*ANSWERS, seating] if answer not in text] == []
    assert [section for section in BY_TABLE if section in text] == sections
    assert ("8 wished objects" in text, "3 wished objects" in text) == (players < 4, players >= 4)
    only_for = {
        "Each Egyptian": players > 2,
        "Ties are then shared": players > 2,
        "The Egyptian who earns more tokens wins": players == 3,
        "cost a token": players < 4,
        "the aliens sit here": players > 3,
        "side A": players > 3,
        "With six or seven": players > 4,
        "2–3 players": False,
    }
    assert {words: words.lower() in text.lower() for words in only_for} == only_for


def test_a_packs_own_opening_is_printed_whole(rules, make_pack):
    idea = STRINGS["rules_idea"].replace("3 wished objects", "three gifts")
    pages, _ = rules(make_pack({"templates/strings.yaml": yaml.safe_dump({"rules_idea": idea})}))
    assert "three gifts" in pages[1]


def counts_in_row(pdf, players):
    """The numbers beside "N players" in the exact wish's table."""
    words = [word for word in pdf_words(pdf)[3] if word.x > 110 and word.y > 170]
    row = next(word for word in words if word.text == str(players) and word.x < 125)
    cells = sorted((w for w in words if abs(w.y - row.y) < 2 and w.x > 138), key=lambda w: w.x)
    return [int(word.text) for word in cells if word.text.isdigit()]


def test_the_exact_wishs_counts_are_those_of_the_cards_that_are_made_for_it(rules, tmp_path):
    pdf = tmp_path / "out/kit.pdf"
    pages, _ = rules()
    advised = counts_in_row(pdf, 4)
    assert "xenodeck build --players N --exact-wish" in pages[3]
    assert "This kit is made for" not in " ".join(pages)
    pages, _ = rules(players=4, exact_wish=True, only="rules,tasks")
    card = yaml.safe_load((tmp_path / "out/tasks.yaml").read_bytes())[0]
    made = ["".join(card[side]).count(colour) for side in "AB" for colour in "RB"]
    assert counts_in_row(pdf, 4) == advised == made
    assert all("This kit is made for the optional rule Exact wish" in page for page in pages[1:3])
    assert "--players" not in pages[3]
    pages, _ = rules(players=7)
    assert "red wins too often" in pages[3] and "--players" not in pages[3]


def test_the_screens_of_two_aliens_do_not_speak_of_green(rules):
    pages, _ = rules(players=4, only="screens")
    text = " ".join(pages).lower()
    assert text.count("red, then blue:") == 3 and "green" not in text


@pytest.mark.parametrize("layout", ["manual", "fold", "single", "cards"])
def test_no_page_is_blank_in_any_layout(tmp_path, layout):
    generator.build(output=tmp_path, seed=1, only="rules", formats="pdf", layout=layout)
    pages = [page for pdf in tmp_path.rglob("*.pdf") for page in pages_of(pdf)]
    assert len(pages) == 6 and min(len(page.split()) for page in pages) > 100


def shape(text):
    """The headings, the steps' numbers and the bullets of a section."""
    return re.findall(r"(?m)^(?:#+|\d\.|-) ", text)


@pytest.mark.parametrize(
    "file", sorted((ROOT / "data/first-contact/locales").glob("*.yaml")), ids=lambda f: f.stem
)
def test_a_translation_has_every_step_and_number(file):
    translated = yaml.load(file.read_bytes(), yaml.CSafeLoader)["strings"]
    for key in (key for key in STRINGS if key.startswith("rulebook_")):
        source, text = STRINGS[key], translated[key]
        assert shape(text) == shape(source), key
        assert set(re.findall("[3-9]", source)) <= set(text), key


def stored(name, tmp_path):
    return shutil.copytree(RELEASE / name, tmp_path / "stored")


def letters(text):
    return "".join(filter(str.isalnum, text))


@pytest.mark.parametrize(("players", "count"), [({}, 6), ({"players": 2}, 4)])
def test_a_translation_of_the_earlier_rules_is_printed_whole(rules, tmp_path, players, count):
    pack = stored("translated/first-contact", tmp_path)
    texts = yaml.safe_load((pack / "locales/lb.yaml").read_bytes())["strings"]
    pages, findings = rules(pack, locale="lb", **players)
    (warning,) = (finding for finding in findings if finding.code == "earlier-rules")
    assert warning.file.endswith("lb.yaml") and "translate export" in warning.message
    assert len(pages) == count and all(pages)
    for key in ("rules_setup", "rules_round", "rules_end", "rules_few", "rules_three"):
        assert letters(texts[key]) in letters("".join(pages)), key


def test_translating_the_sections_brings_todays_rules(rules, tmp_path):
    pack = stored("translated/first-contact", tmp_path)
    catalogue = yaml.safe_load((pack / "locales/lb.yaml").read_bytes())
    german = yaml.safe_load((ROOT / "data/first-contact/locales/de.yaml").read_bytes())["strings"]
    catalogue["strings"] |= {k: text for k, text in german.items() if k.startswith("rulebook_")}
    (pack / "locales/lb.yaml").write_text(yaml.safe_dump(catalogue), encoding="utf-8")
    pages, findings = rules(pack, locale="lb")
    assert "earlier-rules" not in {finding.code for finding in findings}
    assert "Sprecht die Wörter der Tafeln nie aus" in pages[3]


def test_copied_templates_keep_their_pages_until_the_layout_is_deleted(rules, tmp_path):
    pack = stored("packs/contact", tmp_path)
    layout = pack / "templates/rules.yaml"
    layout.write_bytes(layout.read_bytes().replace(b'"{score}"', b'"ours {score}"'))
    pages, findings = rules(pack)
    assert [f.file for f in findings if f.code == "earlier-rules"] == ["templates/rules.yaml"]
    assert len(pages) == 6 and all(pages) and "ours" in pages[3].lower()
    layout.unlink()
    pages, findings = rules(pack)
    assert "earlier-rules" not in {finding.code for finding in findings}
    assert [answer for answer in ANSWERS if answer not in " ".join(pages)] == []


def test_a_reworded_earlier_rule_is_printed_with_the_exact_wish_after_it(rules, make_pack):
    pack = make_pack({"templates/strings.yaml": "rules_end: The loser makes tea."})
    pages, (warning,) = rules(pack, players=4, exact_wish=True)
    assert (warning.code, warning.file) == ("earlier-rules", "templates/strings.yaml")
    assert len(pages) == 4 and "The loser makes tea." in pages[2] and ANSWERS[-1] in pages[3]
