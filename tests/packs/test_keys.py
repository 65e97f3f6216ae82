"""A finding's key names the entry or setting that it is about."""

import json

import pytest
from support import xenodeck

HELLAS, CARDS = "extends: hellas", "game: cards"
LONG = "A very long name " * 60
CASES = [
    ("objects.yaml", "- Cat\n- {name: Dog, traits: [shrap]}", "unknown-word", "objects.dog"),
    ("objects.yaml", "[Cat, {Name: Big Dog, size: 3}, Eel]", "unknown-key", "objects.big-dog"),
    ("objects.yaml", "- Cat\n- art: a\n  art: b\n  name: Dog", "duplicate-key", "objects.dog"),
    ("objects.yaml", "- {name: Dog, art: dog.png}", "missing-picture", "objects.dog"),
    ("objects.yaml", f"- {{id: dog, name: {LONG}}}", "text-too-long", "objects.dog"),
    ("objects.yaml", "- Cat\n- id: dog\n  traits: [big\n- Eel", "syntax", "objects.dog"),
    ("objects.yaml", "  - Cat\n  - name: Dog\n    traits: [big\n  - Eel", "syntax", "objects.dog"),
    ("objects.yaml", "- Cat\n- name: Dog\n  note: *x", "syntax", "objects.dog"),
    ("objects.yaml", "- Cat", "too-few-objects", "objects"),
    ("objects.yaml", "", "empty-list", "objects"),
    ("objects.csv", "name,traits\nCat,big\nBig Dog,shrap", "unknown-word", "objects.big-dog"),
    ("objects.csv", "name,id,big\nDog,d,perhaps", "invalid-value", "objects.d"),
    ("objects.csv", "name,price\nDog,3", "column-not-read", "objects"),
    ("objects.txt", "Cat\nDog\ndog", "duplicate-name", "objects.dog"),
    ("words.yaml", "- big\n- {id: large, name: Big}", "duplicate-name", "words.large"),
    ("tasks.yaml", "- {id: 3, A: [R], B: [R]}", "invalid-grid", "tasks.3"),
    ("languages.yaml", "- {id: x, glyphs: {big: M}}", "missing-symbol", "languages.x"),
    ("pack.yaml", "extends: first-contact\nmerge: [things]", "invalid-value", "pack.merge"),
    ("pack.yaml", "extends: modern\ntask_counts: {A: x}", "invalid-value", "pack.task_counts"),
    ("pack.yaml", "extends: modern\nname: A\nname: B", "duplicate-key", "pack.name"),
    ("templates/strings.yaml", "cover_credits: '{x}'", None, "strings.cover_credits"),
    ("templates/objects.yaml", "faces: {}", "missing-key", "templates.objects.faces"),
    ("locales/de.yaml", "objects:\n  elephant: [a]", "invalid-value", "objects.elephant"),
]  # fmt: skip
OTHER_GAMES = [
    (CARDS, "cards.yaml", "- {title: Big Fire, count: x}", "invalid-value", "cards.big-fire"),
    (CARDS, "cards.csv", "text,count\nHot,x", "invalid-value", "cards.line-2"),
    (CARDS, "cards.yaml", "- {title: Fire, count: 99999}", "limit-exceeded", "cards"),
    (HELLAS, "tiles.yaml", "- {id: 7, edges: LW}", "invalid-tile", "tiles.7"),
    (HELLAS, "tiles.yaml", "- {id: 7, edges: WWWWWW}", "dolphin-count", "tiles"),
    (HELLAS, "rules.md", "a\0", "unknown-encoding", "pack.rules"),
]


@pytest.mark.parametrize(
    ("settings", "name", "text", "code", "key"),
    [("extends: first-contact", *case) for case in CASES] + OTHER_GAMES,
    ids=lambda value: str(value)[:20],
)
def test_the_key_of_a_finding(make_pack, settings, name, text, code, key):
    has_objects = "first-contact" in settings and not name.startswith("objects.")
    few_objects = {"objects.yaml": "- Elephant"} if has_objects else {}  # they are quick to draw
    pack = make_pack({"pack.yaml": settings, **few_objects, name: text})
    findings = json.loads(xenodeck("check", pack, "--json").stdout)["findings"]
    assert {f["key"] for f in findings if f["file"] == name and code in (None, f["code"])} == {key}
