"""The reader and the JSON Schemas take and refuse the same files, and the docs list their keys."""

import json
import subprocess
import sys

import jsonschema
import pytest
from ruamel.yaml import YAML
from support import ROOT, xenodeck

import generator
from docs import make_fields
from generator.findings import Report
from generator.games.loading import game_of, read_pack
from generator.i18n.catalogue import catalogue_files, read_catalogue
from generator.packs.fields import ListFile
from generator.services.schemas import declarations

DECLARED = declarations()
GRID = "[RRRRR, BBBBB, GGGGG, GGGXX, .....]"
FOR_ONE_ALIEN = "[GGGGG, GGGXX, ....., ....., .....]"  # such a card needs no side A
# For each kind of file: its pack's game, and the keys of a valid entry or mapping.
SAMPLES = {
    "pack": ("contact", {}),
    "words": ("contact", {"id": "big", "name": "big"}),
    "objects": ("contact", {"name": "Cat"}),
    "tasks": ("contact", {"id": "1", "A": GRID, "B": FOR_ONE_ALIEN}),
    "languages": ("contact", {"id": "1", "glyphs": "{big: M20 80 L50 20}"}),
    "cards": ("cards", {"title": "Fire"}),
    "groups": ("cards", {"title": "Spells"}),
    "tiles": ("hellas", {"id": "1", "edges": "WWWWWW"}),
    "locale": ("contact", {}),
}
VALUES = [
    *("", "''", "null", "nonsense", "two words", "[]", "{}", "[big]", "[[big]]", "[big, null]"),
    *("0", "1", "'1'", "2", "-1", "0.5", "1234567890", "true", "No", "yes", "X", "✓", "Wahr"),
    *("objects", "PLAIN", "'Words, tiles'", "[words, CARDS]", "[words objects]", "[tasks]"),
    *("Hellas", "de", "pt_br", "pseudo", "CP1250", "utf-7", "llwwww", "L L W W W W", "LLW"),
    *(GRID, GRID.lower(), GRID.replace(".....", "R…B"), GRID.replace("RRRRR", "R R R R R")),
    *(f"'{GRID}'", GRID.replace("X", "Y"), GRID.replace("XX", "X"), "[RRRRR]", "RRRRR BBBBB"),
    *("{big: x}", "{BIG: '?'}", "{big: 0.5}", "{big: }", "{big: perhaps}", "{big: [x]}"),
    *("{A: {red: 4}}", "{a: {RED: '4'}, B: }", "{C: {}}", "{A: {pink: 1}}", "{A: {red: x}}"),
]
# The faults that a schema can see. Others depend on the rest of the pack, or on the game's rules.
OF_FORM = "invalid-value invalid-grid invalid-tile unknown-key missing-key newer-format"


def reader_takes(folder, kind, text):
    stem = "locales/de" if kind == "locale" else kind
    (folder / stem).parent.mkdir(exist_ok=True)
    (folder / f"{stem}.yaml").write_text(text, encoding="utf-8")
    report = Report()
    pack = read_pack(folder, report)
    game_of(pack).read(pack, report)
    for source in catalogue_files(pack.folders[0], report).values():
        read_catalogue(source, pack.games, report)
    return not any(finding.code in OF_FORM.split() for finding in report.findings)


def written(kind, keys):
    lines = "\n  ".join(f"{key}: {value}" for key, value in keys.items())
    return ("- " if isinstance(DECLARED[kind], ListFile) else "  ") + (lines or "{}")


@pytest.mark.parametrize("kind", DECLARED)
def test_the_reader_and_the_schema_agree_on_every_field(make_pack, kind):
    lists = {"words.yaml": "[big, a, c]", "objects.yaml": "- A", "cards.yaml": "- A"}
    folder = make_pack({"pack.yaml": f"game: {SAMPLES[kind][0]}", **lists})
    schema = json.loads(xenodeck("schema", kind).stdout)
    validator, valid = jsonschema.Draft7Validator(schema), SAMPLES[kind][1]
    declared, editor = DECLARED[kind], YAML(typ="safe")
    names = [field.name for field in getattr(declared, "all_fields", declared)]

    def takes(text):
        # Editors read YAML 1.2, as ruamel.yaml does.
        verdict = validator.is_valid(editor.load(text))
        assert reader_takes(folder, kind, text) == verdict, text
        return verdict

    for name in names:
        others = {key: value for key, value in valid.items() if key != name}
        # Whether a word or an object needs a name depends on the parent's list.
        values = [value for value in VALUES if name != "name" or value not in ("", "''", "null")]
        taken = [value for value in values if takes(written(kind, others | {name: value}))]
        assert taken and "[[big]]" not in taken, name
        assert takes(written(kind, others | {name.swapcase(): taken[-1]}))
        assert not takes(written(kind, others | {name.swapcase(): "[[big]]"}))
        if (kind, name) != ("words", "name"):
            takes(written(kind, others))
    for text in ("", "nonsense", "- Cat", "-", "- [Cat]", written(kind, valid | {"more": "x"})):
        takes(text)


@pytest.mark.parametrize(
    ("setting", "severity", "code"),
    [
        ("object_backs: Plain", "warning", "setting-not-read"),
        ("object_backs: nonsense", "error", "invalid-value"),
        ("task_counts: {A: {red: 4}}", "warning", "setting-not-read"),
        ("task_counts: {A: {red: many}}", "error", "invalid-value"),
    ],
)
def test_a_setting_of_another_game(make_pack, setting, severity, code):
    pack = make_pack({"pack.yaml": f"game: cards\nmerge: words\n{setting}", "cards.yaml": "- A"})
    (finding,) = generator.check(pack)
    assert (finding.line, finding.severity, finding.code) == (3, severity, code)


def test_a_parent_of_another_game_brings_no_warning(make_pack):
    settings = "game: cards\nextends: first-contact"
    assert not generator.check(make_pack({"pack.yaml": settings, "cards.yaml": "- A"}))


def test_opening_a_pack_loads_no_other_game():
    script = (
        "import sys; from generator.findings import Report; "
        "from generator.games.loading import read_pack; read_pack('modern', Report()); "
        "print(*sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, check=True)
    assert b"contact.game" in done.stdout and b"hellas.game" not in done.stdout


def test_the_tables_in_the_docs_are_current():
    pages = make_fields.current_pages()
    for page, text in pages.items():
        assert page.read_text(encoding="utf-8") == text, "run: python -m docs.make_fields"
    for kind in DECLARED:
        assert any(f"<!-- fields: {kind} -->\n| Key |" in text for text in pages.values()), kind
