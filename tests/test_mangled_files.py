"""A seeded taste of the fuzzer, and the smallest case of each kind of fault that it has found."""

from random import Random

import pytest
from support import xenodeck

from benchmarks.excesses import layout, svg
from fuzz.mangle import mangle
from fuzz.targets import TARGETS
from generator.findings import Where
from generator.geometry.sizes import Size
from generator.imposition.hexagons import staggered
from generator.limits import MAX_PIECES_PER_SHEET
from generator.templating.expressions import evaluate

TRIALS = {
    "packs": 60,
    "templates": 40,
    "tables": 60,
    "symbols": 300,
    "svg": 200,
    "translations": 20,
}


@pytest.mark.parametrize("reader", TARGETS)
def test_the_samples_are_sound(reader, tmp_path):
    for number, sample in enumerate({s.data: s for s in TARGETS[reader]}.values()):
        (folder := tmp_path / str(number) / "pack").mkdir(parents=True)
        assert sample.trial(sample.data, folder) is None


@pytest.mark.parametrize("reader", TARGETS)
def test_mangled_files_end_in_findings_or_a_kit(reader, tmp_path):
    random, refused = Random(reader), 0
    for _ in range(TRIALS[reader]):
        sample = random.choice(TARGETS[reader])
        refused += not sample.run(mangle(sample.data, random), tmp_path / "trial")
    assert 0 < refused < TRIALS[reader]


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (layout("{text: a, inset: 9, tracking: -0.47}"), "Wrote"),
        (layout("{text: a, let: {h: [1]}}"), "must be a number"),
        (layout(r"""{text: "{'\\ud800'}"}"""), "is not an expression"),
        (layout("{markdown: '" + "*" * 9000 + "'}"), "does not fit"),
        (
            {"templates/objects.yaml": "faces: {back: {size: [9, 9]}, object: {size: [60, 80]}}"},
            "differ in size",
        ),
        (svg('<filter id="f"><feMorphology radius="9"/></filter><use/>'), "swells or thins"),
        ({"words.yaml": "- {name: a, id: " + "a" * 1100 + "}"}, "far too long"),
    ],
)
def test_small_cases(make_pack, tmp_path, files, said):
    pack = make_pack({"objects.yaml": "- A", **files})
    assert said in xenodeck("build", pack, "--only", "objects", "-o", tmp_path / "out").stderr


@pytest.mark.parametrize("key", ["objects." + "a" * 1100, "objects.<<", "objects. a"], ids=range(3))
def test_an_import_never_writes_what_cannot_be_read_back(tmp_path, key):
    (tmp_path / "de.csv").write_text(f"key,translation,locale\n{key},A,de\n", encoding="utf-8")
    result = xenodeck("translate", "import", tmp_path / "de.csv", tmp_path / "pack")
    assert "leave the keys as exported" in result.stderr and not (tmp_path / "pack").exists()


def test_pythons_own_warnings_about_an_expression_stay_unseen(recwarn):
    assert evaluate("7if 1else 2", {}, Where("a.yaml")) == 7
    # Garbage of earlier tests may be collected at any moment, and warn of its open files.
    assert [w.message for w in recwarn if w.category is not ResourceWarning] == []


def test_tiny_hexagons_do_not_crowd_one_sheet_without_end():
    patterns = staggered(Size(1.15, 1), Size(200, 287), gap=0)
    assert [len(pattern) for pattern in patterns] == [MAX_PIECES_PER_SHEET] * 2
