"""`generate symbols`: a pack's own languages follow its words."""

import difflib

import pytest
import yaml
from support import xenodeck

import generator
from generator.games.contact.keeping.spares import find_spares, with_marks

WORDS = [f"w{number}" for number in range(9)]
OBJECTS = "".join(f"- Thing {number}\n" for number in range(25))


def words_yaml(words):
    return "".join(f"- {word}\n" for word in words)


@pytest.fixture
def pack(make_pack):
    """Three languages, of which the first is kept, in a file with Windows line ends."""
    files = {
        "pack.yaml": "components: [languages]\n",
        "words.yaml": words_yaml(WORDS),
        "objects.yaml": OBJECTS,
    }
    folder = make_pack(files)
    text = generator.generate_languages(folder, seed=1, count=3)
    text = with_marks(text.replace('"\n    w3', '"  # Größe\n    w3', 1), {1: True, 2: True})
    (folder / "languages.yaml").write_bytes(text.replace("\n", "\r\n").encode())
    return folder


def text_of(pack):
    return (pack / "languages.yaml").read_bytes().decode()


def findings(pack):
    return [found for found in generator.check(pack) if found.file.endswith("languages.yaml")]


def mend(pack, words):
    """Returns what the command says, and the starts of the lines that it has added and removed."""
    before = text_of(pack).splitlines(keepends=True)
    (pack / "words.yaml").write_text(words_yaml(words))
    result = xenodeck("generate", "symbols", pack)
    assert result.exit_code == 0, result.output
    lines = difflib.ndiff(before, text_of(pack).splitlines(keepends=True))
    changed = [line for line in lines if line[0] in "+-" and "# spare" not in line]
    assert all(line.endswith("\r\n") for line in changed) and not findings(pack)
    assert find_spares(text_of(pack)) == {1, 2}
    return result.output, sorted("".join(line.partition(":")[0].split()) for line in changed)


def test_a_new_word_is_one_finding_whose_remedy_adds_one_line_to_each_language(pack):
    words = [*WORDS[:4], "wet", *WORDS[4:]]
    (pack / "words.yaml").write_text(words_yaml(words))
    (found,) = findings(pack)
    assert found.code == "missing-symbol" and "xenodeck generate symbols" in found.message
    assert found.message.startswith('3 languages have no symbol for "wet"')
    said, changed = mend(pack, words)
    assert said.startswith('3 languages got a symbol for "wet".') and changed == ["+wet"] * 3
    assert [list(one["glyphs"]) for one in yaml.safe_load(text_of(pack))] == [words] * 3
    said, changed = mend(pack, words)
    assert said.startswith("Nothing was changed") and not changed


def test_a_renamed_word_keeps_its_symbols_and_a_dropped_one_loses_them(pack):
    before, words = yaml.safe_load(text_of(pack)), ["first", *WORDS[1:6], *WORDS[7:], "last"]
    (pack / "words.yaml").write_text(words_yaml(words))
    assert (
        sorted(found.code for found in findings(pack)) == ["missing-symbol"] + ["unknown-word"] * 2
    )
    said, changed = mend(pack, words)
    assert changed == sorted(["+first", "+last", "-w0", "-w6"] * 3)
    assert '"first" has the symbols of "w0"' in said and '"w6" were removed' in said
    after = yaml.safe_load(text_of(pack))
    assert [one["glyphs"]["first"] for one in after] == [one["glyphs"]["w0"] for one in before]


def test_a_spare_word_keeps_its_symbols_for_its_return(pack):
    _, changed = mend(pack, ["{name: w0, spare: yes}", "wet", *WORDS[1:]])
    assert changed == ["+wet"] * 3


def test_a_parents_languages_are_copied_and_left_alone(pack, make_pack):
    before = text_of(pack)
    files = {"pack.yaml": "extends: ../pack\n", "words.yaml": words_yaml([*WORDS, "wet"])}
    child = make_pack(files, name="child")
    assert xenodeck("generate", "symbols", child).exit_code == 0
    assert text_of(pack) == before and not findings(child)
    assert find_spares(text_of(child)) == {1, 2}


@pytest.mark.parametrize(("old", "new"), [('w1: "M', 'w1: "X'), ("- id:", "- id: [")])
def test_a_file_with_another_error_is_not_rewritten(pack, old, new):
    broken = text_of(pack).replace(old, new, 1)
    (pack / "languages.yaml").write_bytes(broken.encode())
    (pack / "words.yaml").write_text(words_yaml([*WORDS, "wet"]))
    result = xenodeck("generate", "symbols", pack)
    assert result.exit_code == 1 and "Mend this in the file first: languages.yaml:" in result.output
    assert text_of(pack) == broken
