"""Each fault that `check` knows, with its file and line."""

import pytest
from support import manifest, pdf_text

import generator

NINE_WORDS = "".join(f"- {{id: w{n}, name: word {n}}}\n" for n in range(9))
SIDE_A = '["R.B.G", ".G.RB", "RB.G.", "GR.B.", "B.G.G"]'
SIDE_B = '["GRBGB", "XGRBG", "RBGXR", "BGRGB", "GXBRG"]'


def task(a=SIDE_A, b=SIDE_B):
    return f"- id: 1\n  A: {a}\n  B: {b}\n"


def language(**changes):
    """Nine zigzags on lines 4 to 12."""
    glyphs = {f"w{n}": f"M10 {10 + 9 * n} L50 90 L90 10" for n in range(9)} | changes
    lines = "".join(f"    {word}: {path}\n" for word, path in glyphs.items() if path)
    return {
        "words.yaml": NINE_WORDS,
        "objects.yaml": "- {id: a, name: A}",
        "languages.yaml": f"- id: 1\n  name: Oshu\n  glyphs:\n{lines}",
    }


@pytest.mark.parametrize(
    ("files", "place", "message"),
    [
        ({"objects.yaml": "- id: a\n  name: A\n  name: B"}, "objects.yaml:3", "duplicate key"),
        (
            {"objects.yaml": "- {id: a, name: A}\n- {id: A, name: B}"},
            "objects.yaml:2",
            "duplicate id",
        ),
        ({"objects.yaml": "- id: a\n  nmae: A"}, "objects.yaml:2", 'did you mean "name"'),
        ({"objects.yaml": "- id: a"}, "objects.yaml:1", 'has no "name"'),
        ({"objects.yaml": "- id: a\n  name: [A]"}, "objects.yaml:2", "plain text"),
        ({"objects.yaml": "id: a"}, "objects.yaml:1", "must be a list"),
        ({"objects.yaml": ""}, "objects.yaml:1", "no objects"),
        (
            {"objects.yaml": "- id: a\n  name: A\n  art: art/piramid.png"},
            "objects.yaml:3",
            'missing picture "art/piramid.png"; did you mean "art/pyramid.svg"',
        ),
        ({"objects.yaml": "- {id: a, name: A, art: 🐘🐘}"}, "objects.yaml:1", "missing picture"),
        ({"objects.yaml": "- id: a\n  name: 𓀀"}, "objects.yaml:2", "U+13000"),
        (
            {"objects.yaml": f"- id: a\n  name: {'ab ' * 200}"},
            "objects.yaml:2",
            "objects-01, even at 8 pt",
        ),
        ({"pack.yaml": "extends: first-contact\nformat: 2"}, "pack.yaml:2", "upgrade"),
        ({"pack.yaml": "extends: first-contact\nobject_backs: plane"}, "pack.yaml:2", '"plain"'),
        ({"pack.yaml": "extends: first-contcat"}, "pack.yaml:1", 'did you mean "first-contact"'),
        ({"tasks.yaml": task(a='["RRRBB", "BGGG."]')}, "tasks.yaml:2", "2 rows"),
        ({"tasks.yaml": task(b=SIDE_B.replace("XGRBG", "XGRB"))}, "tasks.yaml:3", "4 cells"),
        ({"tasks.yaml": task(a=SIDE_A.replace("R.B.G", "Y.B.G"))}, "tasks.yaml:2", 'cell "Y"'),
        ({"tasks.yaml": task(b=SIDE_B.replace("R", ".", 2))}, "tasks.yaml:3", "red cannot win"),
        (language(w3=""), "languages.yaml:4", 'no symbol for "w3"'),
        (language(w8="M90 10 l-40 80 L10 10"), "languages.yaml:12", '"w8" and "w0" have the same'),
        (language(w1="M10 10 L50"), "languages.yaml:5", "not an SVG path"),
        (language(w1="M10 10 X5 5"), "languages.yaml:5", "not an SVG path"),
        (language(w1="M10 10"), "languages.yaml:5", "draws nothing"),
        (language(w1="M10 10 L500 20"), "languages.yaml:5", "leaves its box"),
        (language(w10="M10 10 L50 20"), "languages.yaml:13", 'unknown word "w10"'),
    ],
)
def test_one_fault_gives_one_error(errors_of, files, place, message):
    (error,) = errors_of(files)
    assert error.startswith(f"{place}: error: ")
    assert message in error


def test_one_run_reports_faults_of_every_file_and_stage(make_pack):
    objects = f"""\
        - id: a
          name: "unclosed
        - id: b
          name: B
          traits: [shrap]
        - id: c
          traits: [big
        - id: d
          name: {"long " * 99}
          art: gone.png
        """
    pack = make_pack({"objects.yaml": objects, "tasks.yaml": task(a="[]"), "langauges.yaml": ""})
    assert [(f.file, f.line, f.severity) for f in generator.check(pack)] == [
        ("langauges.yaml", 1, "warning"),
        *(("objects.yaml", line, "error") for line in (2, 5, 7, 9, 10)),
        ("tasks.yaml", 2, "error"),
    ]


def test_a_broken_word_list_does_not_blame_every_object(errors_of):
    (error,) = errors_of({"words.yaml": "- {id: alive, name: alive\n- {id: big, name: big}"})
    assert error.startswith("words.yaml:1: error: YAML syntax")


def test_a_word_too_long_for_the_boards_is_reported_once(errors_of):
    files = language() | {"words.yaml": NINE_WORDS.replace("word 4", "x" * 80)}
    (error,) = errors_of(files, only="notes")
    assert error.startswith("words.yaml:5: ") and "does not fit" in error


@pytest.mark.parametrize(("backs", "cards"), [("objects", 2), ("plain", 3)])
def test_a_small_add_on_builds_with_a_warning(make_pack, tmp_path, backs, cards):
    pack = make_pack(
        {
            "pack.yaml": f"extends: first-contact\nobject_backs: {backs}",
            "objects.yaml": "".join(f"- {{id: o{n}, name: Thing{n}}}\n" for n in range(3)),
        }
    )
    result = generator.build(pack, tmp_path / "out", seed=1, only=["objects"])
    (warning,) = result.findings
    assert f"too few objects: they make {cards} cards" in warning.message
    assert len(manifest(tmp_path / "out")["placements"]) == 2 * cards
    assert ("Thing1" in pdf_text(tmp_path / "out/kit.pdf", 2)) == (backs == "objects")


def test_hand_written_tasks_and_languages_are_printed(make_pack, tmp_path):
    pack = make_pack(language() | {"tasks.yaml": task(a=SIDE_A.lower())})
    generator.build(pack, tmp_path / "out", seed=1, only=["tasks", "languages"])
    pieces = {p["piece"] for p in manifest(tmp_path / "out")["placements"]}
    assert pieces == {"tasks-01", "languages-01"}
    assert "OSHU" in pdf_text(tmp_path / "out/kit.pdf").replace(" ", "")
    assert SIDE_A in (tmp_path / "out/tasks.yaml").read_text(encoding="utf-8")
