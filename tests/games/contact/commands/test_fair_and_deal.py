import re
from collections import Counter

import yaml
from support import ROOT, manifest, pdf_pixels, pdf_text, pdf_words, xenodeck

import generator
from generator.games.contact.pieces import PieceComposer
from generator.options import BuildOptions, PrintOptions
from generator.pipeline import compose_kit, print_kit
from generator.workers.pool import WorkerPool


def counts_of(text, side):
    cards = yaml.safe_load(text)
    return {tuple("".join(card[side]).count(cell) for cell in "RBGX") for card in cards}


def test_flags_win_over_the_counts_of_the_pack(make_pack):
    settings = "extends: first-contact\ntask_counts: {A: {red: 3, blue: 4, green: 7}, b: {red: 5}}"
    pack = make_pack({"pack.yaml": settings})
    assert counts_of(xenodeck("generate", "tasks", pack).stdout, "A") == {(3, 4, 7, 0)}
    flagged = xenodeck("generate", "tasks", pack, "--counts-a", "5,5,5,1").stdout
    assert counts_of(flagged, "A") == {(5, 5, 5, 1)}
    assert {counts[0] for counts in counts_of(flagged, "B")} == {5}


def test_impossible_counts_in_a_pack_get_their_line(errors_of):
    (error,) = errors_of({"pack.yaml": "extends: first-contact\ntask_counts:\n  A: {red: 2}"})
    assert error.startswith("pack.yaml:3: ")


def test_check_warns_of_an_unbalanced_deck_and_of_twin_symbols(make_pack):
    cards = generator.generate_tasks(seed=1).splitlines()
    cards[5:7] = cards[2:4]
    language = generator.generate_languages(seed=1, count=1)
    language = re.sub(r"alive: .*", 'alive: "M20 20 L50 80 L80 45 M20 60 L20 85"', language)
    language = re.sub(r"big: .*", 'big: "M80 80 L50 21 L20 55 M80 40 L80 15"', language)
    findings = generator.check(
        make_pack({"tasks.yaml": "\n".join(cards), "languages.yaml": language})
    )
    assert {finding.severity for finding in findings} == {"warning"}
    assert any((f.file, f.line) == ("tasks.yaml", 6) for f in findings)
    assert any('"alive" and "big"' in f.message and "upside down" in f.message for f in findings)


def test_style_and_the_size_of_the_vocabulary_reach_the_boards(make_pack, tmp_path):
    for size in (9, 49):
        words = "".join(f"- {{id: w{n}, name: notion{n}}}\n" for n in range(size))
        pack = make_pack({"words.yaml": words, "objects.yaml": "- {id: a, name: A}"}, f"p{size}")
        options = {"only": "languages,notes", "cards": "languages-1,notes-1", "style": "Wedges"}
        result = generator.build(pack, tmp_path / "out", seed=1, formats="pdf", **options)
        assert [finding.file for finding in result.findings] == ["objects.yaml"]
        printed = Counter(re.findall(r"notion\d+", pdf_text(tmp_path / "out/kit.pdf")))
        assert printed == {f"notion{n}": 4 for n in range(size)}
        languages = yaml.safe_load((tmp_path / "out/languages.yaml").read_bytes())
        assert {language["style"] for language in languages} == {"wedges"}


def test_fair_prints_what_it_reached_and_uses_those_counts(tmp_path):
    table = ("--fair", "--aliens", 2, "--egyptians", 4, "--counts-b", "6,7,9,3")
    result = xenodeck("build", "--only", "tasks", "--seed", 1, *table, "-o", tmp_path)
    reached = manifest(tmp_path)["fairness"]
    assert list(reached) == ["A"]
    assert f"{reached['A']['games']:,} fresh simulated games" in result.stderr
    cards = (tmp_path / "tasks.yaml").read_text(encoding="utf-8")
    assert counts_of(cards, "A") == {tuple(reached["A"]["counts"].values())}
    assert counts_of(cards, "B") == {(6, 7, 9, 3)}


def test_the_exact_wish_gets_counts_of_its_own():
    table = ("generate", "tasks", "--fair", "--aliens", 2, "--egyptians", 3)
    (usual,), (exact,) = (
        counts_of(xenodeck(*table, *rule).stdout, "A") for rule in ((), ["--exact-wish"])
    )
    assert exact[1] - exact[0] > usual[1] - usual[0]


def test_deal_prints_the_layout_that_its_yaml_names(tmp_path):
    result = xenodeck("deal", "--aliens", 2, "--egyptians", 4, "--seed", 2, "-o", tmp_path)
    assert result.exit_code == 0 and "points apart" in result.stderr
    assert float(re.search(r"writes nothing wins ([\d.]+)%", result.stderr)[1]) <= 12
    dealt = yaml.safe_load((tmp_path / "scenario.yaml").read_bytes())
    objects = yaml.safe_load((ROOT / "data/first-contact/objects.yaml").read_bytes())
    ids = [thing for row in dealt["objects"] for thing in row]
    assert len({[o["id"] for o in objects].index(thing) // 2 for thing in ids}) == 25
    names = [next(o["name"] for o in objects if o["id"] == thing).split()[0] for thing in ids]
    for page in pdf_words(tmp_path / "deal.pdf"):
        rows = {}
        for word in sorted(page, key=lambda word: word.x):
            rows.setdefault(round(word.y), []).append(word.text)
        lines = [[text for text in rows[y] if text in names] for y in sorted(rows)]
        assert [name for line in lines if len(line) >= 5 for name in line] == names


def test_the_public_sheet_is_the_same_whatever_the_wishes(tmp_path):
    options, printing = BuildOptions(1, only=["stand"]), PrintOptions(["pdf"], layout="single")
    kit, pages = compose_kit(None, options, printing, WorkerPool()), []
    content = kit.generated.content
    seats = {"aliens": 3, "egyptians": 3, "side": "A", "exact_wish": False}
    things = [card[0] for card in content.cards[:25]]
    for cells in ("R.B.G.G.RBRB.G.GR.B.B.G.G", "GRBGBXGRBGRBGXRBGRGBGXBRG"):
        sheets = PieceComposer(content, options, kit.tools).scenario_sheets(things, cells, seats)
        printed = print_kit(kit._replace(pieces=sheets), "deal", printing, WorkerPool())
        (tmp_path / "deal.pdf").write_bytes(printed.files["deal.pdf"])
        pages.append([pdf_pixels(tmp_path / "deal.pdf", page) for page in (1, 2)])
    assert (pages[0][0] == pages[1][0]).all()
    assert (pages[0][1] != pages[1][1]).any()


def test_a_deal_for_a_table_has_its_kits_objects_colours_and_rule(tmp_path):
    result = xenodeck("deal", "--players", 2, "--exact-wish", "--seed", 1, "-o", tmp_path)
    assert result.exit_code == 0 and "no effect" not in result.stderr
    assert "Exact wish" in pdf_text(tmp_path / "deal.pdf", 2)
    generator.build(None, tmp_path / "kit", players=2, only=["objects"], formats=["pdf"])
    in_kit = "".join(pdf_text(tmp_path / "kit/kit.pdf", page) for page in range(1, 7))
    dealt = yaml.safe_load((tmp_path / "scenario.yaml").read_bytes())
    objects = yaml.safe_load((ROOT / "data/first-contact/objects.yaml").read_bytes())
    names = {thing["id"]: thing["name"] for thing in objects}
    assert all(names[thing] in in_kit for row in dealt["objects"] for thing in row)
    assert set("".join(dealt["task"])) == set("GX.")
