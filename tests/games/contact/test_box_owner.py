"""The pack for owners of the published game, and the options that size its pieces."""

import re
from collections import Counter

import pytest
import yaml
from support import manifest, pdf_text, pdf_words, words_on, xenodeck

import generator
from generator.services.translate import status_of

HEAVY = {
    **{"en": "heavy", "de": "schwer", "fr": "lourd", "es": "pesado", "it": "pesante"},
    **{"pt": "pesado", "pl": "ciężki", "ru": "тяжёлый", "ja": "重い", "zh-Hans": "重"},
    **{"he": "כבד", "ar": "ثقيل"},
}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    """Its folder, and the summary of the build."""
    folder = tmp_path_factory.mktemp("box-owner")
    sizes = "--task-size", "2.75in", "--board-size", "a6"
    result = xenodeck("build", "box-owner", "--seed", 1, "--format", "pdf", *sizes, "-o", folder)
    assert result.exit_code == 0
    return folder, result.output


@pytest.fixture(scope="module")
def one_language(kit, tmp_path_factory):
    """A child of the pack that has a language already, so that a build generates none."""
    folder = tmp_path_factory.mktemp("one-language")
    (folder / "pack.yaml").write_text("extends: box-owner\n", encoding="utf-8")
    languages = yaml.safe_load((kit[0] / "languages.yaml").read_text(encoding="utf-8"))
    (folder / "languages.yaml").write_text(yaml.safe_dump(languages[:1]), encoding="utf-8")
    return folder


def board_text(pack, folder, **options):
    generator.build(pack, folder, seed=1, only="languages", formats="pdf", **options)
    return pdf_text(folder / "kit.pdf", 1)


def test_the_kit_has_only_boards_and_task_cards_in_the_given_sizes(kit):
    fronts = [p for p in manifest(kit[0])["placements"] if p["side"] == "front"]
    sizes = Counter((p["component"], *sorted((p["width"], p["height"]))) for p in fronts)
    assert sizes == {("languages", 105, 148): 12, ("tasks", 69.85, 69.85): 12}


def test_every_board_has_heavy_in_place_of_sharp(kit):
    pages = pdf_words(kit[0] / "kit.pdf")
    boards = [p for p in manifest(kit[0])["placements"] if p["component"] == "languages"]
    assert len(boards) == 24
    for board in boards:
        words = {word.text for word in words_on(board, pages)}
        assert {"heavy", "liquid", "power"} <= words and "sharp" not in words


@pytest.mark.parametrize(("tag", "word"), HEAVY.items())
def test_heavy_is_printed_in_every_locale(one_language, tmp_path, tag, word):
    assert word in board_text(one_language, tmp_path, locale=tag, strict=True)


def test_the_summary_tells_of_the_scan_and_its_advice_changes_a_word(kit, tmp_path, monkeypatch):
    assert "read from a scan" in kit[1]
    command, file = re.search(r'run "xenodeck (.*?)", edit (\S+),', kit[1]).groups()
    monkeypatch.chdir(tmp_path)
    assert xenodeck(*command.split()).exit_code == 0
    words = (tmp_path / file).read_text(encoding="utf-8")
    words = words.replace("- liquid", "- soft").replace("- fast", "- wackelig")
    (tmp_path / file).write_text(words, encoding="utf-8")
    options = {"cards": "languages-01", "locale": "de", "formats": "pdf"}
    result = generator.build("my-box", "out", seed=1, **options)
    printed = set(pdf_text("out/kit.pdf").split())
    assert {"weich", "wackelig", "schwer"} <= printed and not {"flüssig", "schnell"} & printed
    assert [finding.code for finding in result.findings] == ["missing-translation"]
    assert "scan" not in " ".join(result.notes)


@pytest.mark.parametrize(
    ("task", "board"), [(40, "80x80"), (55, "80x280"), (90, "280x80"), (120, "280x280")]
)
def test_the_least_and_greatest_sizes_print_without_a_finding(one_language, tmp_path, task, board):
    options = {"task_size": task, "board_size": board, "layout": "cards", "formats": "pdf"}
    chosen = {"cards": "tasks-12,languages-01", "locale": "de"}
    assert generator.build(one_language, tmp_path, seed=1, **options, **chosen).findings == ()


def test_a_translator_gets_only_the_texts_of_the_kit(one_language):
    keys = {row.key for row in status_of(one_language, "nl").rows}
    assert {"words.heavy", "strings.negation_hint", "strings.tasks_name"} <= keys
    assert not [key for key in keys if key.startswith(("objects.", "strings.rules_"))]


@pytest.mark.parametrize(
    ("flag", "value", "advice"),
    [
        ("--task-size", "2.5", "for inches, write 2.5in"),
        ("--task-size", "7", "mm; for centimetres, write 7cm\n"),
        ("--board-size", "15x11", "mm; for centimetres, write 15x11cm\n"),
        ("--task-size", "500", "to 120 mm\n"),
        ("--task-size", "70x90", "these cards are square"),
        ("--board-size", "50x100", "80"),
    ],
)
def test_a_wrong_size_is_refused_with_advice(tmp_path, flag, value, advice):
    result = xenodeck("build", "box-owner", flag, value, "-o", tmp_path / "out")
    assert result.exit_code == 2 and advice in result.stderr
    assert not (tmp_path / "out").exists()
