"""The library that ships is complete, and an addition to it is checked."""

from collections import Counter

import pytest
from support import ROOT

from generator import PackError
from generator.findings import Report
from generator.games.contact.files.content import read_content
from generator.games.contact.library import lookup
from generator.games.contact.library.reading import load_library, read_library
from generator.games.loading import read_pack
from generator.images.gallery import twemoji_file
from generator.images.svg_file import parse_svg
from generator.images.svg_reader import flat_shapes, view_box
from generator.services.art_search import best_matches, catalogue

LIBRARY = load_library()
TAGS = ["en", *(file.stem for file in (ROOT / "data/first-contact/locales").iterdir())]
SECTIONS = {"objects": LIBRARY.objects, "words": LIBRARY.words}


def test_it_has_enough_objects_words_and_topics():
    assert len(LIBRARY.objects) >= 500 and len(LIBRARY.words) >= 80 and len(LIBRARY.topics) >= 10
    sizes = Counter(topic for thing in LIBRARY.objects.values() for topic in thing.topics)
    assert [topic for topic in LIBRARY.topics if sizes[topic] < 50] == []
    assert [key for key, thing in LIBRARY.objects.items() if not thing.topics] == []


def test_every_word_fits_some_objects_and_every_object_has_marks():
    things = LIBRARY.objects.values()
    fits = Counter(word for thing in things for word in thing.traits)
    assert [word for word in LIBRARY.words if fits[word] < 6] == []
    assert [thing.id for thing in things if not thing.traits | thing.partly] == []


@pytest.mark.parametrize("section", SECTIONS)
def test_every_entry_has_a_picture_of_its_own(section):
    arts = [entry.art for entry in SECTIONS[section].values()]
    files = [ROOT / "data" / art if "." in art else twemoji_file(art) for art in arts]
    assert [
        art for art, file in zip(arts, files, strict=True) if not (file and file.is_file())
    ] == []
    assert [file for file, times in Counter(files).items() if times > 1] == []


def test_no_object_has_an_emoji_where_we_have_its_drawing():
    drawn = {file.stem for file in ROOT.glob("data/*/art/*.svg")} & LIBRARY.objects.keys()
    with_emoji = {key for key in drawn if "." not in LIBRARY.objects[key].art}
    assert with_emoji == {"house", "shirt", "hammer", "dancer"}  # ours are of ancient Egypt


def test_every_built_in_drawing_is_flat_vectors_and_is_found_by_a_search():
    files = sorted(ROOT.glob("data/*/art/*.svg"))
    for file in files:
        root = parse_svg(file.read_bytes())
        assert flat_shapes(root, view_box(root)), file  # or it raises NotFlat
    pack = read_pack("modern", Report())
    pictures = catalogue(pack, read_content(pack, Report()))
    assert len([picture for picture in pictures if picture.art.endswith(".svg")]) >= len(files)
    assert best_matches(pictures, "hippo")[0][0].art == "art/hippo.svg"


@pytest.mark.parametrize("tag", TAGS)
def test_every_name_in_every_locale_finds_its_own_entry(tag):
    names = LIBRARY.names(tag)
    for section, entries in SECTIONS.items():
        assert [key for key in entries if f"{section}.{key}" not in names] == []
        found = {
            key: lookup.find(LIBRARY, section, names[f"{section}.{key}"], tag) for key in entries
        }
        assert {key: match.id for key, match in found.items() if match.id != key} == {}


def test_every_alias_finds_its_own_object():
    aliases = [(alias, key) for key, thing in LIBRARY.objects.items() for alias in thing.aliases]
    assert [a for a, key in aliases if lookup.find(LIBRARY, "objects", a, "en").id != key] == []


@pytest.mark.parametrize("pack", ["first-contact", "modern"])
def test_it_has_everything_of_the_built_in_packs(pack):
    content = read_content(read_pack(pack, Report()), Report())
    assert {thing.id for thing in content.objects} <= set(LIBRARY.objects)
    assert set(content.vocabulary.ids) <= set(LIBRARY.words)


def test_each_mistake_in_an_addition_is_named_with_its_line(make_pack):
    files = {
        "topics.yaml": "- {id: farm, name: Farm}",
        "words.yaml": "- {id: big, name: big, art: 🐘, meaning: Large.}",
        "objects.yaml": """\
            - {id: cow, name: Cow, art: 🐄, topics: [fram], traits: [bigg]}
            - {id: cow, name: Calf, art: 🐄}
            - {id: ox, name: Ox, traits: [big], partly: [big]}
            """,
    }
    with pytest.raises(PackError) as raised:
        read_library(make_pack(files, "library"))
    assert {(finding.line, finding.code) for finding in raised.value.findings} == {
        *((1, "unknown-name"), (1, "unknown-word"), (2, "duplicate-id")),
        *((3, "missing-key"), (3, "conflicting-marks")),
    }
    assert 'library/objects.yaml:1: error: unknown word "bigg"; did you mean "big"' in str(
        raised.value
    )
