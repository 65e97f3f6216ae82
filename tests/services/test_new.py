"""new, schema and art search."""

import json

import jsonschema
import pytest
import yaml
from support import ROOT, pdf_pixels, pdf_text, snapshot, xenodeck

import generator


def test_a_new_pack_builds_as_it_is_and_fits_its_schemas(tmp_path):
    pack = tmp_path / "class-4b"
    assert xenodeck("new", pack).exit_code == 0
    result = generator.build(
        pack, tmp_path / "out", seed=1, formats="pdf", only="rules,objects,notes"
    )
    assert result.findings == ()
    assert {"Goat", "loud", "Elephant"} <= set(pdf_text(tmp_path / "out/kit.pdf").split())
    assert "Class 4b" in pdf_text(tmp_path / "out/kit.pdf", 1)
    for name in ("pack", "words", "objects"):
        text = (pack / f"{name}.yaml").read_text(encoding="utf-8")
        schema = json.loads((pack / text.splitlines()[0].partition("$schema=")[2]).read_bytes())
        jsonschema.Draft7Validator(schema).validate(yaml.safe_load(text))


def test_new_never_overwrites(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    for target in (tmp_path, tmp_path / "notes.txt"):
        assert xenodeck("new", target).exit_code == 1
    assert snapshot(tmp_path) == {"notes.txt": b"mine"}


def test_a_copy_prints_the_same_cards_and_keeps_its_translations(tmp_path):
    xenodeck("new", tmp_path / "copy", "--from", "first-contact", "--templates")
    assert {"objects.yaml", "art/pyramid.svg", "templates/objects.yaml"} <= set(
        snapshot(tmp_path / "copy")
    )
    options = {
        "only": "objects",
        "cards": "pyramid",
        "locale": "de",
        "strict": True,
        "formats": "pdf",
    }
    for pack, out in ((None, "a"), (tmp_path / "copy", "b")):
        generator.build(pack, tmp_path / out, seed=1, **options)
    assert (pdf_pixels(tmp_path / "a/kit.pdf") == pdf_pixels(tmp_path / "b/kit.pdf")).all()


def test_a_copy_elsewhere_still_finds_its_parent(make_pack, tmp_path):
    make_pack({"objects.yaml": "- Yak"}, "base")
    xenodeck("new", tmp_path / "deep/er", "--from", make_pack({"pack.yaml": "extends: ../base"}))
    generator.build(tmp_path / "deep/er", tmp_path / "out", seed=1, only="objects", formats="pdf")
    assert "Yak" in pdf_text(tmp_path / "out/kit.pdf")


def schema(*arguments):
    return json.loads(xenodeck("schema", *arguments).stdout)


def test_schemas_take_real_files_and_refuse_mistakes():
    data = ROOT / "data/first-contact"
    files = {name: (data / f"{name}.yaml").read_bytes() for name in ("pack", "words", "objects")}
    files |= {
        "locale": (data / "locales/de.yaml").read_bytes(),
        "tasks": generator.generate_tasks(seed=1, count=2),
        "languages": generator.generate_languages(seed=1, count=1),
    }
    for kind, text in files.items():
        jsonschema.Draft7Validator(schema(kind)).validate(yaml.safe_load(text))
    # This one holds the schemas of all kinds, and `validate` checks that it is well formed.
    jsonschema.validate(yaml.safe_load(files["tasks"]), schema())
    for kind, mistake in (
        ("objects", [{"nmae": "Cat"}]),
        ("tasks", [{"id": 1, "A": ["RRRRR"], "B": []}]),
    ):
        assert not jsonschema.Draft7Validator(schema(kind)).is_valid(mistake)


def test_schemas_offer_the_words_of_the_pack(make_pack):
    pack = make_pack({"words.yaml": "- furry"})
    for kind in ("objects", "languages"):
        assert "lightweight" in json.dumps(schema(kind))
        jsonschema.Draft7Validator.check_schema(own := schema(kind, "--pack", pack))
        assert "furry" in json.dumps(own) and "lightweight" not in json.dumps(own)


@pytest.mark.parametrize(
    ("words", "first"),
    [
        (["Goats"], "🐐"),
        (["pyramid"], "first-contact/art/pyramid.svg"),
        (["red", "apple"], "🍎"),
        (["eleph"], "first-contact/art/elephant.svg"),
    ],
)
def test_art_search_by_name(words, first):
    assert xenodeck("art", "search", *words).stdout.split("\t")[0] == first


def test_what_a_keyword_finds_can_be_printed(build_objects):
    pictures = json.loads(xenodeck("art", "search", "reptile", "--json").stdout)["pictures"]
    assert "🐊" in [picture["art"] for picture in pictures]
    objects = [{"name": picture["name"], "art": picture["art"]} for picture in pictures]
    assert "crocodile" in pdf_text(
        build_objects({"objects.yaml": yaml.safe_dump(objects)}) / "kit.pdf"
    )
    assert 'did you mean "elephant"' in xenodeck("art", "search", "elephent").stderr
