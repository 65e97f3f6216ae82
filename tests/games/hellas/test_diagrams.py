"""The diagrams of the rules are true. The checks use their own geometry, and not the Board."""

import cmath
import math
import random
import shutil
from collections import Counter
from itertools import combinations

import pytest
from support import ROOT, manifest, pdf_pixels, pdf_text

import generator
from generator.games.hellas.diagrams import diagram_values
from generator.games.hellas.maps import Map
from generator.games.hellas.tiles.examples import find_examples
from generator.games.hellas.tiles.generate import generate_tiles
from generator.games.hellas.tiles.tile import Tile

RELEASE = ROOT / "tests/compatibility/release_0_1"
DOLPHIN = Tile("d", "WWWWWW", dolphin=True)
ALIKE = (DOLPHIN, *(Tile(f"t{n}", "LLWWWW") for n in range(5)))  # which must be turned to fit


def diagrams(tiles, seed):
    """The values for the layout, with a tile or a token's name in the place of each picture."""
    examples = find_examples(tiles, seed)
    return diagram_values(examples, lambda laid: Map(laid, lambda tile: tile, lambda *name: name))


def at(item):
    return complex(item["x"], item["y"])


def side(tile, point):
    """The number of the tile's own edge that faces a point."""
    return round((math.degrees(cmath.phase(point - at(tile))) + 90 - tile["angle"]) / 60) % 6


def coast(tile, other):
    return tile["picture"].edges[side(tile, at(other))]


def touching(table, tile):
    return [other for other in table["tiles"] if abs(abs(at(other) - at(tile)) - 56) < 0.1]


def mismatches(table):
    pairs = ((a, b) for a, b in combinations(table["tiles"], 2) if b in touching(table, a))
    return [(a, b) for a, b in pairs if coast(a, b) != coast(b, a)]


def under(table, point):
    return min(table["tiles"], key=lambda tile: abs(at(tile) - point))


def tokens(table, *tiles):
    return Counter(" ".join(t["picture"]) for t in table["tokens"] if under(table, at(t)) in tiles)


def edge_at(table, mark):
    """The two tiles on whose common edge a mark lies."""
    a, b = sorted(table["tiles"], key=lambda tile: abs(at(tile) - at(mark)))[:2]
    assert abs(at(a) - at(mark)) == pytest.approx(abs(at(b) - at(mark)), abs=0.1)
    return a, b


def coasts_at(table, mark):
    a, b = edge_at(table, mark)
    return "".join(sorted(coast(a, b) + coast(b, a)))


def callout(table, number):
    return next(mark for mark in table["callouts"] if mark["number"] == number)


def joins_the_sea(table, new):
    """Whether a ship can sail from the dolphin, along one other tile's water, to the new tile."""
    (dolphin,) = (tile for tile in table["tiles"] if tile["picture"].dolphin)
    for tile in touching(table, new):
        first, last = sorted((side(tile, at(dolphin)), side(tile, at(new))))
        edges = tile["picture"].edges
        ways = edges[first : last + 1], edges[last:] + edges[: first + 1]
        is_open = dolphin in touching(table, tile) and coast(new, tile) == "W"
        if is_open and any("L" not in way for way in ways):
            return True
    return False


def check_setup(table):
    dolphin, *landscapes = table["tiles"]
    assert dolphin["picture"].dolphin and len(landscapes) == 4 and not mismatches(table)
    for index, tile in enumerate(landscapes):
        earlier = [t for t in touching(table, tile) if t in table["tiles"][: index + 1]]
        assert (dolphin in earlier or len(earlier) >= 2) and not tile["picture"].temple
        player = ("light", "dark")[index % 2]
        assert tokens(table, tile) == {f"{player} greek": 1, f"{player} ship": 1}
    assert any(dolphin not in touching(table, t) for t in edge_at(table, callout(table, 4)))


def check_voyage(table):
    """Check all that a voyage needs but matching edges, and return the new tile."""
    new = under(table, at(table["outlines"][0]))
    beside = touching(table, new)
    assert sum(not tile["picture"].dolphin for tile in beside) == 2 and joins_the_sea(table, new)
    counts = tokens(table, *beside)
    assert (counts["light ship"], counts["dark ship"]) == (2, 1)
    return new


def check_attack(attack, expected):
    """`expected` has how many Greeks cross each kind of edge."""
    before, after, crossing = attack["before"], attack["after"], Counter()
    assert not mismatches(before) and before["tiles"] == after["tiles"]
    (goal,) = (tile for tile in before["tiles"] if tokens(before, tile)["dark greek"])
    for arrow in before["arrows"]:
        (start,) = (tile for tile in edge_at(before, arrow) if tile != goal)
        heading = cmath.rect(56, math.radians(arrow["angle"] - 90))
        assert abs(at(start) + heading - at(goal)) < 0.1
        held, left = tokens(before, start)["light greek"], tokens(after, start)["light greek"]
        ringed = sum(t["ringed"] for t in before["tokens"] if under(before, at(t)) == start)
        assert held <= 3 and left >= 1 and ringed == held - left
        crossing[coasts_at(before, arrow)] += ringed
    defenders = tokens(before, goal)["dark greek"]
    assert crossing == expected and crossing.total() == defenders + ("WW" in crossing)
    assert (attack["attackers"], attack["defenders"]) == (crossing.total(), defenders)
    ships = tokens(before, goal)["dark ship"]
    assert tokens(after, goal) == {"light greek": crossing.total(), "light ship": ships}


def own_set(seed):
    rng = random.Random(seed)
    edges = ("".join(rng.sample("LLLWWWWWW", 6)) for _ in range(14))
    return DOLPHIN, *(Tile(f"t{n}", one, temple=n % 5 == 0) for n, one in enumerate(edges))


@pytest.mark.parametrize("seed", range(7))
def test_every_diagram_is_true(seed):
    tiles = generate_tiles(seed) if seed < 3 else own_set(seed) if seed < 6 else ALIKE
    found = diagrams(tiles, seed)
    fits, misfit = found["voyage"], found["misfit"]
    check_setup(found["setup"])
    assert tokens(fits, check_voyage(fits)) == {"light greek": 1} and not mismatches(fits)
    assert [coasts_at(fits, callout(fits, number)) for number in (1, 2)] == ["LL", "WW"]
    new, (pair,), (fault,) = check_voyage(misfit), mismatches(misfit), misfit["faults"]
    assert new in pair and all(tile in pair for tile in edge_at(misfit, fault))
    assert coasts_at(misfit, callout(misfit, 1)) == "WW" and not tokens(misfit, new)
    check_attack(found["land"], {"LL": 2})
    check_attack(found["water"], {"WW": 2, "LL": 1})
    for table in (found["setup"], fits, misfit, found["land"]["after"], found["water"]["after"]):
        shown = [tile["picture"] for tile in table["tiles"]]
        assert len(set(shown)) == len(shown) and set(shown) <= set(tiles)


def tiles_yaml(tiles):
    return "".join(f"- {{id: {t.id}, edges: {t.edges}, dolphin: {t.dolphin}}}\n" for t in tiles)


AT_REAL_SIZE = """
size: [180, 240]
faces:
  cover: {draw: []}
  quick: {draw: []}
  attacks: {draw: []}
  voyages:
    let: {map: diagrams.misfit}
    draw: [{use: diagram_map, box: [0, 0, map.width, map.height], with: {map: map}}]
"""


def test_turned_tiles_are_printed_as_they_lie(make_pack, tmp_path):
    files = {"tiles.yaml": tiles_yaml(ALIKE), "templates/rules.yaml": AT_REAL_SIZE}
    pack = make_pack({"pack.yaml": "extends: hellas", **files})
    generator.build(pack, tmp_path / "out", seed=1, only="rules", cards="rules-04", formats="pdf")
    face, table = manifest(tmp_path / "out")["placements"][0], diagrams(ALIKE, 1)["misfit"]
    pixels = pdf_pixels(tmp_path / "out/kit.pdf", 1, 5)
    assert any(tile["angle"] % 180 for tile in table["tiles"])
    for tile in table["tiles"]:
        for edge, kind in enumerate(tile["picture"].edges):
            outward = cmath.rect(1, math.radians(60 * edge + tile["angle"] - 90))
            points = (at(face) + at(tile) + outward * complex(26.2, n) for n in range(-9, 10, 3))
            colours = (pixels[round(p.imag * 5), round(p.real * 5)] for p in points)
            blue = [blue > red for red, green, blue in colours if green > 140]  # not on a mark
            assert blue and (sum(blue) > len(blue) / 2) == (kind == "W"), (tile, edge)


def rules(pack, folder, **options):
    result = generator.build(pack, folder, seed=1, only="rules", formats="pdf", **options)
    return result, " ".join(pdf_text(folder / "kit.pdf").split())


def test_tiles_that_allow_no_example_leave_the_sheet_out(make_pack, tmp_path):
    islands = (DOLPHIN, *(Tile(f"t{n}", "WWWWWW") for n in range(5)))
    pack = make_pack({"pack.yaml": "extends: hellas", "tiles.yaml": tiles_yaml(islands)})
    result, text = rules(pack, tmp_path / "out")
    assert any("no sheet of examples" in note for note in result.notes)
    assert "special cases" in text.casefold() and "examples" not in text


def test_a_translation_from_the_release_gets_the_sheet_in_english(tmp_path):
    result, text = rules(RELEASE / "translated/hellas", tmp_path, locale="lb", strict=True)
    assert [finding.code for finding in result.findings] == ["missing-translation"]
    assert "At least 1 must stay behind" in text


def test_a_layout_from_the_release_prints_its_own_pages(tmp_path):
    pack = shutil.copytree(RELEASE / "packs/hellas", tmp_path / "pack")
    result, text = rules(pack, tmp_path / "out", strict=True)
    assert result.findings == () and "stay behind" not in text and "examples" not in text
