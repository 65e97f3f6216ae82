import io

import pytest
from PIL import Image
from support import extent, manifest, near, pdf_pixels, pdf_text, snapshot, svg_pixels

import generator
from generator.options import BuildOptions, PrintOptions
from generator.pipeline import compose_kit
from generator.templating.element_cache import ElementCache
from generator.workers.pool import WorkerPool

ONE_OBJECT = {"objects.yaml": "- {id: a, name: A}"}


def layout(element):
    text = f"size: [59, 86]\nfaces:\n  back: {{draw: []}}\n  object:\n    draw:\n      - {element}"
    return ONE_OBJECT | {"templates/objects.yaml": text}


def test_a_card_measures_what_its_layout_says_in_pdf_and_svg(build_objects):
    out = build_objects(layout('{rect: [0, 0, w, h], fill: "#ff0000"}'))
    card = manifest(out)["placements"][0]
    for page in (pdf_pixels(out / "kit.pdf", 1, 10), svg_pixels(out / "svg/page-01.svg", 10)):
        measured = extent(near(page, (255, 0, 0)), 10)
        assert measured == pytest.approx((card["x"], card["y"], 59, 86), abs=0.21)


@pytest.mark.parametrize(
    ("element", "message"),
    [
        ("{rectt: [0, 0, 1, 1]}", 'did you mean "rect"'),
        ("{rect: [0, 0, 1, 1], fil: gold}", 'did you mean "fill"'),
        ("{rect: [0, 0, 1, 1], fill: glod}", 'did you mean "gold"'),
        ("{rect: [0, 0, 1, 1], fill: \"'url(x)'\"}", "must be a colour"),
        ("{rect: [0, 0, 1]}", "list of 4 numbers"),
        ("{rect: [0, 0, w / 0, 1]}", "cannot be worked out"),
        ("{rect: [0, 0, 9 ** 9, 1]}", "not an expression"),
        ("{text: '{open(1)}'}", "not an expression"),
        ("{text: '{object.name.__class__}'}", "no part called"),
        ("{text: '{object.art.frame}'}", "no part called"),
        ("{text: \"{'a' * 9}\"}", "needs a number"),
        ("{text: x, style: titel}", 'did you mean "title"'),
        ("{say: nothing_at_all}", "unknown string"),
        ("{use: lotos}", 'did you mean "lotus"'),
        ("{each: 99999999, draw: []}", "repeat fewer"),
    ],
)
def test_a_faulty_element_is_named_by_its_line(errors_of, element, message):
    (error,) = errors_of(layout(element))
    assert error.startswith("templates/objects.yaml:6: ") and message in error


def test_a_part_that_uses_itself_is_stopped(errors_of):
    parts = {"templates/parts.yaml": "loop: [{use: loop}, {use: loop}]"}
    (error,) = errors_of(layout("{use: loop}") | parts)
    assert "use itself" in error


def test_a_pack_overrides_single_strings_and_colours(make_pack, tmp_path):
    pack = make_pack(
        {
            "templates/strings.yaml": "choices_title: Pick one",
            "templates/themes/mine.yaml": 'values: {papyrus: "#00ff00"}',
        }
    )
    generator.build(pack, tmp_path / "out", seed=1, only=["choices"], theme="mine")
    assert "Pick one" in pdf_text(tmp_path / "out/kit.pdf")
    assert near(pdf_pixels(tmp_path / "out/kit.pdf"), (0, 255, 0)).mean() > 0.1


@pytest.mark.parametrize(
    ("values", "card_rim", "task_rim"),
    [
        ('{edge: "#701020"}', (112, 16, 32), (241, 237, 253)),
        ('{hull: "#103020"}', (255, 252, 243), (16, 48, 32)),
        ("{framed_hosts: false, framed_aliens: false}", (27, 63, 139), (36, 18, 74)),
    ],
)
def test_a_themes_own_ground_fills_the_rim(make_pack, tmp_path, values, card_rim, task_rim):
    pack = make_pack({"templates/themes/colour.yaml": f"values: {values}"})
    for component, rim in (("objects", card_rim), ("tasks", task_rim)):
        one = {"only": component, "cards": f"{component}-01", "layout": "cards", "formats": "pdf"}
        generator.build(pack, tmp_path / component, seed=1, **one)
        assert near(pdf_pixels(tmp_path / component / "kit.pdf")[2:6, 2:-2], rim, 2).all()


def test_rules_that_outgrow_their_page_are_reported(errors_of):
    strings = "quick_rules: |\n" + "  A paragraph that goes on and on.\n\n" * 300
    (error,) = errors_of({"templates/strings.yaml": strings}, only="rules")
    assert error.startswith("templates/strings.yaml:1: ") and "does not fit" in error


def test_caching_elements_changes_no_page(tmp_path, monkeypatch):
    options = {"seed": 3, "locale": "ar+de", "formats": "svg", "only": "objects,notes,rules,tasks"}
    generator.build(None, tmp_path / "cached", **options)
    monkeypatch.setattr(ElementCache, "element", lambda self, node, scope, counter, draw: draw())
    generator.build(None, tmp_path / "afresh", **options)
    assert snapshot(tmp_path / "cached") == snapshot(tmp_path / "afresh")


def test_findings_name_their_piece_and_key(make_pack):
    dot = io.BytesIO()
    Image.new("RGB", (9, 9)).save(dot, "png")
    draw = "{markdown: '{object.name}', box: [0, 0, 40, 9]}, {picture: '{object.art}'}"
    faces = f"object: {{draw: [{draw}, {{when: object.name == 'C', use: nothing}}]}}"
    files = {
        "templates/objects.yaml": f"size: [59, 86]\nfaces: {{{faces}}}",
        "dot.png": dot.getvalue(),
        "objects.yaml": f"""
            - {{id: long, name: {"word " * 99}}}
            - {{id: glyph, name: 𓃡}}
            - {{id: icon, name: ":sun:"}}
            - {{id: blur, name: B, art: dot.png}}
            - {{id: fault, name: C}}
            - {{id: fine, name: D}}
            """,
    }
    found = {finding.code: finding for finding in generator.check(make_pack(files))}
    expected = {
        "text-too-long": "objects-01",
        "missing-glyph": "rules-01",  # whose examples name the objects
        "unknown-icon": "objects-02",
        "low-resolution": "objects-02",
        "unknown-name": "objects-03",
    }
    assert {code: found[code].piece for code in expected} == expected
    keys = [found[code].key for code in list(expected)[:3]]
    assert keys == ["objects.long", "objects.glyph", "objects.icon"]


def test_pieces_that_look_alike_share_one_face(make_pack):
    objects = "".join(f"- {{id: o{n}, name: N{n}}}\n" for n in range(3))
    settings = "extends: first-contact\nobject_backs: plain"
    pack = make_pack({"objects.yaml": objects, "pack.yaml": settings})
    with WorkerPool() as pool:
        kit = compose_kit(pack, BuildOptions(seed=1, only=("objects",)), PrintOptions(), pool)
    assert len({id(piece.front) for piece in kit.pieces}) == 3
    assert len({id(piece.back) for piece in kit.pieces}) == 1


def test_a_cached_element_still_counts_against_the_depth(errors_of):
    nested = "{rect: [0, 0, w, h]}"
    for _ in range(20):
        nested = f"{{group: [{nested}]}}"
    wrappers = "".join(f"p{n}: [{{use: p{n + 1}}}]\n" for n in range(25))
    parts = {"templates/parts.yaml": f"{wrappers}p25: [{nested}]"}
    (error,) = errors_of(layout("{group: [{use: p25}, {use: p0}]}") | parts)
    assert "nest over 40 deep" in error
