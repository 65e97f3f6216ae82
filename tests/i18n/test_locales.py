"""The shipped translations, and how a build chooses among translations."""

import json
import re
import unicodedata

import pytest
import yaml
from support import ROOT, crop, manifest, pdf_pixels, pdf_text, pdf_words, tool, words_on, xenodeck

import generator
from generator.games.contact.model import COMPONENTS, EXTRAS
from generator.i18n.collation import sort_key
from generator.i18n.messages import choose_plurals, placeholder_fault
from generator.i18n.pseudo import pseudo

TRANSLATED = ["de", "fr", "es", "it", "pt", "pl", "ru", "ja", "zh-Hans", "ar", "he"]
EVERYTHING = COMPONENTS + EXTRAS


def shipped(tag):
    return yaml.safe_load((ROOT / f"data/first-contact/locales/{tag}.yaml").read_bytes())


def squeezed(text):
    """Without spaces, soft hyphens, direction marks and Arabic vowel signs."""
    return "".join(c for c in text if unicodedata.category(c) not in ("Zs", "Cc", "Cf", "Mn"))


@pytest.fixture(scope="module")
def kept_game():
    """The same seed's cards and symbols, from a build in English."""
    return generator.generate_tasks(seed=7), generator.generate_languages(seed=7)


@pytest.mark.parametrize("tag", TRANSLATED)
def test_each_locale_builds_whole_and_can_be_searched(tmp_path, kept_game, tag):
    options = {"only": EVERYTHING, "formats": "pdf", "paper": "letter", "strict": True}
    assert generator.build(output=tmp_path, seed=7, locale=tag, **options).findings == ()
    texts, found = shipped(tag), squeezed(pdf_text(tmp_path / "kit.pdf"))
    assert "model-translated" in texts["credit"] and "model-translated" in found
    assert len(set(texts["words"].values())) == 25 and len(set(texts["objects"].values())) == 120
    one_line = [name for name in texts["objects"].values() if " " not in name]
    assert [name for name in one_line if squeezed(name) not in found] == []
    assert f"/Lang ({tag})".encode() in (tmp_path / "kit.pdf").read_bytes().replace(b"\\055", b"-")
    for name, text in zip(("tasks", "languages"), kept_game, strict=True):
        assert (tmp_path / f"{name}.yaml").read_text(encoding="utf-8") == text


def test_german_has_the_games_own_words():
    texts = shipped("de")
    words = {key: text.replace("\xad", "") for key, text in texts["words"].items()}
    assert [words[key] for key in ("lightweight", "bright", "solid", "power", "defence")] == [
        "leicht",
        "hell",
        "fest",
        "Macht",
        "Abwehr",
    ]
    terms = "Objektkarte Sprachtafel Auftragskarte Notiztafel Wahltafel Schreibtafel Sichtschirm"
    for term in (*terms.split(), "Gunstzeichen", "Stippvisite", "Dauergast"):
        assert term in " ".join(texts["strings"].values())


def test_the_pseudo_locale_leaves_no_english_and_everything_fits(tmp_path):
    options = {"only": EVERYTHING, "formats": "pdf", "paper": "letter"}
    assert generator.build(output=tmp_path, seed=7, locale="pseudo", **options).findings == ()
    aliens = "".join(
        entry["name"].upper()
        for entry in yaml.safe_load((tmp_path / "languages.yaml").read_bytes())
    )
    text = re.sub(r"xenodeck\s+build|--[a-z-]+", "", pdf_text(tmp_path / "kit.pdf"))
    plain = re.findall(r"[A-Za-z]{2,}", text)
    assert {word for word in plain if word not in aliens} == set()
    outlines = json.loads(tool("qpdf", "--json", "--json-key=outlines", tmp_path / "kit.pdf"))
    assert not any(re.search("[A-Za-z]", entry["title"]) for entry in outlines["outlines"])
    assert xenodeck("translate", "status", "--locale", "pseudo", "--strict").exit_code == 0
    assert len(pseudo("Turn the cards back.")) == 28


def test_right_to_left_pages_are_mirrored_but_their_grids_are_not(tmp_path):
    for tag in ("en", "he"):
        generator.build(
            output=tmp_path / tag, seed=7, locale=tag, only="rules,tasks,languages", formats="pdf"
        )
    for component, inset in (("tasks", 7), ("languages", 27)):
        face = next(
            p for p in manifest(tmp_path / "he")["placements"] if p["component"] == component
        )
        english, hebrew = (
            crop(pdf_pixels(tmp_path / tag / "kit.pdf", face["page"]), face, inset=inset)
            for tag in ("en", "he")
        )
        changed, if_mirrored = (
            (abs(one - hebrew).max(axis=2) > 60).mean() for one in (english, english[:, ::-1])
        )
        assert changed < (if_mirrored / 2 if component == "languages" else 1e-9)
    for tag, first_is_left in (("en", True), ("he", False)):
        set_up = pdf_words(tmp_path / tag / "kit.pdf")[1]
        numbers = {
            word.text.strip("."): word.x for word in set_up if word.y > 180 and "." in word.text
        }
        assert (numbers["1"] < 105 < numbers["6"]) == first_is_left
        assert (numbers["1"] < 20) if first_is_left else (numbers["1"] > 190)


def test_the_count_follows_the_name_where_a_translation_says_so(make_pack, tmp_path):
    own_name = make_pack({"locales/ja.yaml": "strings: {contents_objects: 枚の品物}"})
    for pack, line in ((None, "品物カード60枚"), (own_name, "60枚の品物")):
        generator.build(pack, tmp_path, locale="ja", only="rules,objects", formats="pdf")
        assert line in squeezed(tool("pdftotext", "-layout", tmp_path / "kit.pdf", "-").decode())


def test_two_languages_share_each_card_and_board(tmp_path):
    only = {"only": "objects,notes", "cards": "horse,notes-01", "formats": "pdf"}
    assert generator.build(output=tmp_path, seed=1, locale="DE+en", **only).findings == ()
    pages, found = pdf_words(tmp_path / "kit.pdf"), {}
    for face in manifest(tmp_path)["placements"]:
        found[face["component"], face["side"]] = [word.text for word in words_on(face, pages)]
    assert sorted(found["objects", "front"]) == ["Horse", "Horse", "Pferd", "Pferd"]
    assert {"leicht", "lightweight"} <= set(found["notes", "front"])
    assert manifest(tmp_path)["locale"] == "de+en"


def test_the_alphabetical_note_board_follows_the_translation(tmp_path):
    generator.build(
        output=tmp_path, seed=1, locale="de", only="notes", cards="notes-01", paper="150x210"
    )
    words = {text.replace("\xad", "") for text in shipped("de")["words"].values()}
    back = sorted(pdf_words(tmp_path / "kit.pdf")[1], key=lambda word: (round(word.y / 9), word.x))
    printed = [word.text for word in back if word.text in words]
    assert printed[:5] == ["Abwehr", "Essen", "fest", "fliegen", "flüssig"] and len(printed) == 25


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("pl", ["lody", "lwy", "łany", "zupa", "źrebak", "żaba"]),
        ("es", ["árbol", "azul", "nube", "ñandú", "oso"]),
        ("sv", ["zon", "år", "ära"]),
        ("de", ["ära", "Berg", "zon"]),
        ("ru", ["ель", "ёрш", "есть", "Жук"]),
    ],
)
def test_dictionary_order(language, words):
    assert sorted(words[1:] + words[:1], key=sort_key(words, language)) == words


@pytest.mark.parametrize(
    ("number", "form"), [(1, "a"), (3, "b"), (12, "c"), (22, "b"), (0, "none")]
)
def test_polish_plurals(number, form):
    text = "{n, plural, =0 {none} one {a} few {b} many {c} other {d}}"
    assert choose_plurals(text, "pl", lambda name: number) == form


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("{seed}: {n, plural, one {# a} few {# b} many {# c} other {# d}}", None),
        ("{seed}: {n, plural, one {# a} other {# d}}", "needs the forms one, few, many, other"),
        ("{seed}: {n, plural, =1 {# a} other {# d}}", "needs the forms one, few, many, other"),
        ("{ziarno} {n}", "no {ziarno}"),
        ("{n}", "{seed} is missing"),
        ("{seed {n}", "no partner"),
    ],
)
def test_broken_placeholders(translation, fault):
    found = placeholder_fault(
        "{seed}: {n, plural, one {# card} other {# cards}}", translation, "pl"
    )
    assert found is None if fault is None else fault in found


def printed(pack, out, **options):
    result = generator.build(pack, out, seed=1, only="objects", formats="pdf", **options)
    warnings = [f.message for f in result.findings if "too few" not in f.message]
    return set(pdf_text(out / "kit.pdf").split()), warnings


def test_a_missing_text_falls_back_step_by_step_with_one_warning(make_pack, tmp_path):
    pack = make_pack(
        {
            "objects.yaml": "[{id: a, name: Tomato}, {id: b, name: Potato}, {id: c, name: Pear}]",
            "locales/DE_at.yaml": "objects: {a: Paradeiser}",
            "locales/de.yaml": "objects: {a: Tomate, b: Kartoffel}",
        }
    )
    words, (warning,) = printed(pack, tmp_path / "out", locale="de_AT")
    assert {"Paradeiser", "Kartoffel", "Pear"} <= words and "Tomate" not in words
    assert "de-AT" in warning and "fell back" in warning
    with pytest.raises(generator.PackError, match="would fall back"):
        printed(pack, tmp_path / "strict", locale="de", strict=True)
    assert not (tmp_path / "strict").exists()


def test_a_child_inherits_only_where_the_source_is_unchanged(make_pack, tmp_path):
    things = "[{id: a, name: Tomato}, {id: b, name: %s}, {id: horse, name: %s}]"
    make_pack(
        {
            "objects.yaml": things % ("Potato", "Horse"),
            "locales/de.yaml": "objects: {a: Tomate, b: Kartoffel}",
        },
        "base",
    )
    child = make_pack(
        {"pack.yaml": "extends: ../base", "objects.yaml": things % ("Carrot", "Pony")}
    )
    words, (warning,) = printed(child, tmp_path / "out", locale="de")
    assert {"Tomate", "Carrot", "Pony"} <= words and not {"Kartoffel", "Pferd"} & words
    assert "2 texts" in warning


def test_a_pack_in_another_language_gets_its_rules_and_words_in_that_language(make_pack, tmp_path):
    pack = make_pack(
        {
            "pack.yaml": "extends: first-contact\nlanguage: de\nname: Mein Spiel",
            "objects.yaml": "[{id: a, name: Brezel}, {id: b, name: Dackel}]",
            "locales/fr.yaml": "objects: {a: Bretzel}",
        }
    )
    result = generator.build(pack, tmp_path / "de", seed=1, only="objects,notes", strict=True)
    assert {"Brezel", "leicht", "Notiztafel"} <= set(pdf_text(tmp_path / "de/kit.pdf").split())
    assert manifest(tmp_path / "de")["locale"] == "de" and len(result.findings) == 1
    words, _ = printed(pack, tmp_path / "fr", locale="fr")
    assert {"Bretzel", "Dackel"} <= words


@pytest.mark.parametrize(("tag", "is_chinese"), [("zh_cn", True), ("ZH", True), ("zh-TW", False)])
def test_tags_match_by_language_and_script(tmp_path, tag, is_chinese):
    words, warnings = printed(None, tmp_path, locale=tag, cards="horse")
    assert ("Horse" not in words, warnings == []) == (is_chinese, is_chinese)


def test_check_looks_at_a_packs_own_translations(make_pack):
    pack = make_pack({"locales/de.yaml": f"objects:\n  cat: {'Katze ' * 99}\n  dog: 𓃡"})
    too_long, no_font = generator.check(pack)
    assert (too_long.file, too_long.line, no_font.line) == ("locales/de.yaml", 2, 3)
    assert "U+130E1" in no_font.message and "on objects-" in no_font.message
