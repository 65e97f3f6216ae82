"""A cover describes the kit that it was built with."""

import re
import shutil

import pytest
import yaml
from support import ROOT, pdf_text, pdf_words, tool

import generator
from generator.templating.steps import with_steps


def cover(folder, pack=None, **options):
    """Its list of contents, and all its text."""
    generator.build(pack, folder, seed=1, formats="pdf", **options)
    tool("qpdf", folder / "kit.pdf", "--pages", ".", 1, "--", folder / "cover.pdf")
    words = [w for w in pdf_words(folder / "cover.pdf")[0] if w.x < 72 and 115 < w.y < 190]
    rows = [
        " ".join(w.text for w in words if abs(w.y - n.y) < 2) for n in words if n.text.isdigit()
    ]
    return rows, " ".join(pdf_text(folder / "kit.pdf", 1).split())


def test_only_the_chosen_cards_and_their_copies_are_listed(tmp_path):
    chosen = {"only": "rules,objects,tasks,box", "cards": "rules-01,elephant,tasks-01..03,box-01"}
    rows, text = cover(tmp_path, copies=2, **chosen)
    assert rows == ["2 Object cards", "6 Task cards", "2 Tuck boxes"]
    assert "2. Cards last longer" in text
    assert not re.search("Screens|Stand:|Tokens|Boards work|quick rules", text)


def test_rules_alone_have_nothing_to_assemble(tmp_path):
    rows, text = cover(tmp_path, only="rules")
    assert rows == ["1 Set of rules"] and "quick rules" in text
    assert not re.search("(?i)assemble|thickest", text)


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        (
            {},
            ["share a cut", "cross no piece", "2. Screens: cut out the thick", "3. Tokens"],
            ["Glue them"],
        ),
        ({"layout": "single"}, ["slot two wings"], ["fold the wings"]),
        ({"layout": "fold"}, ["1. Screens"], ["back to back", "Tokens:", "mark to mark"]),
        ({"layout": "fold", "word_pictures": True, "margin": 12}, ["back to back"], ["Tokens:"]),
        ({"layout": "cards"}, ["1. Screens"], ["Cut from", "Tokens:", "thickest"]),
        ({"marks": "none", "gap": 2}, ["along the edges"], ["mark to mark", "share a cut"]),
    ],
)
def test_the_steps_follow_the_layout(tmp_path, options, said, unsaid):
    chosen = {"only": "rules,screens,tokens", "cards": "rules-01,screens-05,tokens-01"}
    _, text = cover(tmp_path, **chosen, **options)
    assert [phrase for phrase in (*said, *unsaid) if phrase in text] == said


def test_hellas(tmp_path):
    cards = "rules-01..02,tiles-01,tokens-15..17"
    rows, text = cover(tmp_path, "hellas", only="rules,tiles,tokens", cards=cards, layout="fold")
    assert rows == ["1 Tile", "1 Greek", "2 Ships", "1 Reference card"]
    assert "1. Tiles: cut out each pair" in text and "into strips" not in text


def test_templates_that_a_pack_copied_from_the_first_release_follow_too(tmp_path):
    pack = shutil.copytree(ROOT / "tests/compatibility/release_0_1/packs/contact", tmp_path / "p")
    _, text = cover(tmp_path / "out", pack, only="rules,screens", layout="single", locale="de")
    assert "zur unbedruckten Seite" in text and "Objektkarten" not in text


@pytest.mark.parametrize(("game", "blocks"), [("first-contact", 9), ("hellas", 7)])
def test_the_steps_of_every_translation_can_be_told_apart(game, blocks):
    files = sorted((ROOT / f"data/{game}/locales").glob("*.yaml"))
    for file in files:
        text = yaml.safe_load(file.read_bytes())["strings"]["cover_assembly"]
        edits = [False, False, False, "New", *[False] * (blocks - 4)]
        assert with_steps(text, edits) == "1. New\n", file.name
    assert files and with_steps("1. Our\n2. own", edits) == "1. Our\n2. own"
