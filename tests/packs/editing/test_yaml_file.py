import copy
import random
import re
from textwrap import dedent

import pytest
import yaml

from generator.findings import Report, XenodeckError
from generator.packs.editing.draft import Draft
from generator.packs.editing.saving import save
from generator.packs.editing.yaml_file import YamlDocument, YamlFile
from generator.packs.source import Source
from generator.packs.yaml_reader import read_yaml

ODD = """\
---
# Größe
- id:   007      # odd spacing
  tags: [ a,b , 'c' ]
  empty: ~

-   id: "no"
    text: >  # folded
      Two
      lines.
    words: [one,  # first
            two]
# between
- {id: three, count: 1, bare, none: }
-
  id: 🐘
  rows:
  - - a
    - b
  - x
  signs:
      # about big
      big: "M0 0"
      small:
    # deeper
- Cat  # a name
- [
    {"a": "b"},  # one
    # two
    {"a": ["c"]}
  ]
# the end
"""
SECTIONS = """\
# My things
- Ant
# ask Jan about it
- Bee  # stings

# Things that we use
- Axe
- id: saw
  # so it is
- Rope
# The end
"""


def edited(text, change, **options):
    document = YamlDocument(dedent(text).encode(), "file.yaml", **options)
    exec(change, {"tree": document.tree, "file": document})
    return document.to_bytes().decode()


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("a:   'x'  # c\nb: 1", "tree['a'] = \"it's\"", "a:   'it''s'  # c\nb: 1"),
        ("a: x\n", "tree['a'] = 'b: #c'", 'a: "b: #c"\n'),
        ('a: "x"\n', "tree['a'] = '🐘'", 'a: "🐘"\n'),
        ("a: x\n", "tree.update(a='007', b=3, c=True)", 'a: "007"\nb: 3\nc: yes\n'),
        ("a:  # c\nb: 1\n", "tree['a'] = 'x'", "a: x  # c\nb: 1\n"),
        ("a: x # c\nb: 1\n", "tree['a'] = '1\\n2'", "a: | # c\n  1\n  2\nb: 1\n"),
        ("a: x\n   # c\n", "tree['a'] = '1\\n2'", 'a: "1\\n2"\n   # c\n'),
        ("a: |  # c\n    x\n\nb: 1\n", "tree['a'] = 'y'", "a: |  # c\n    y\n\nb: 1\n"),
        ("a: [ x,y ]\n", "tree['a'].append('z, z')", 'a: [ x,y,"z, z" ]\n'),
        ("a: [x, y,\n    z]\n", "tree['a'].remove('y')", "a: [x,\n    z]\n"),
        ("a:\n    - x\n", "tree['a'].append('y')", "a:\n    - x\n    - y\n"),
        ("a:\n- x\nb: 1\n", "tree['a'].clear()", "a: []\nb: 1\n"),
        ("- a: 1\n  b: 2\n", "del tree[0]['a']", "- b: 2\n"),
        ("- b: 2\n", "tree[0] = {'a': 1, 'b': '2'}", "- a: 1\n  b: 2\n"),
        ("- Cat # c\n", "tree[0] = {'name': 'Cat', 'n': 1}", "- {name: Cat, n: 1} # c\n"),
        ("# c\n", "tree['a'] = ['x']", "# c\na: [x]\n"),
        ("[]\n", "tree.append({'a': 'x'})", "- {a: x}\n"),
        ("# c\n- a\n", "tree.clear()", "# c\n"),
        ("a: &x 1\nb: *x\n", "tree['b'] = '2'", "a: &x 1\nb: 2\n"),
        ("a: 1\r\nb: 2\nc: 3", "tree['a'] = 'x\\ny'", "a: |\r\n  x\r\n  y\r\nb: 2\nc: 3"),
        (
            '-   id: "1"\n    A:\n    - "x"\n\n-   id: "2"\n',
            "tree.append({'id': '3', 'A': ['y']})",
            '-   id: "1"\n    A:\n    - "x"\n\n-   id: "2"\n\n-   id: "3"\n    A:\n    - "y"\n',
        ),
        (
            '[\n  {"a": "x"},\n  {"a": "y"}\n]\n',
            "tree.append({'a': 'z', 'b': 'w'}); del tree[0]",
            '[\n  {"a": "y"},\n  {"a": "z", "b": "w"}\n]\n',
        ),
        (
            "a: 1\n",
            "tree |= file.borrow(b'b:\\n    # why\\n    c:  [x]  # so\\n')",
            "a: 1\nb:\n  # why\n  c:  [x]  # so\n",
        ),
    ],
)
def test_only_the_change_is_written_and_like_its_neighbours(before, change, after):
    assert edited(before, change) == after


@pytest.mark.parametrize(
    ("change", "lines"),
    [
        ("del tree[0]", [0, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
        ("del tree[1]", [0, 1, 4, 5, 6, 7, 8, 9, 10]),
        ("del tree[2]", [0, 1, 2, 3, 4, 5, 7, 8, 9, 10]),
        ("del tree[3]", [0, 1, 2, 3, 4, 5, 6, 9, 10]),
        ("tree.append(tree.pop(1))", [0, 1, 4, 5, 6, 7, 8, 9, 2, 3, 10]),
        ("tree.insert(0, tree.pop(1))", [0, 2, 3, 1, 4, 5, 6, 7, 8, 9, 10]),
        ("tree.insert(2, tree.pop(3))", [0, 1, 2, 3, 4, 5, 7, 8, 6, 9, 10]),
        ("tree.insert(2, tree.pop(4))", [0, 1, 2, 3, 4, 5, 9, 6, 7, 8, 10]),
    ],
)
def test_an_entry_takes_its_own_comments_and_not_its_sections(change, lines):
    assert edited(SECTIONS, change).splitlines() == [SECTIONS.splitlines()[n] for n in lines]


def test_a_new_entry_does_not_inherit_the_comments_of_a_removed_one():
    assert "Jan" in edited(SECTIONS, "tree[1] = 'Wasp'")
    changed = edited(SECTIONS, "tree[1] = file.as_new('Wasp')")
    assert changed == SECTIONS.replace("# ask Jan about it\n- Bee  # stings", "- Wasp")


def test_comments_are_read_and_set():
    text = "# Heading\n# spare 1\n- a: 1\n# spare 2\n- a: 2\n- a: 3\n"
    file = YamlDocument(text.encode(), "file.yaml")
    assert [file.comment(file.tree, n) for n in range(3)] == ["Heading\nspare 1", "spare 2", ""]
    file.set_comment(file.tree, 1, "")
    file.set_comment(file.tree, 2, "two\nlines")
    assert file.to_bytes() == b"# Heading\n# spare 1\n- a: 1\n- a: 2\n# two\n# lines\n- a: 3\n"
    file.tree.append({"a": 4})
    file.set_comment(file.tree, -1, "new")
    assert file.to_bytes().endswith(b"- a: 2\n# two\n# lines\n- a: 3\n# new\n- a: 4\n")
    assert edited(text, "del tree[0]", marks="spare").startswith("# Heading\n# spare 2\n")


@pytest.mark.parametrize(
    ("text", "change", "cause"),
    [
        ("a: &x [1]\nb: *x\n", "tree['a'].append('2')", "would change too"),
        ("- &x {a: 1}\n- b\n- c\n- d\n- e\n- *x\n", "del tree[0]", "would change too"),
        ("- [a", "", "line 2 is not valid YAML"),
        ("a: 1\na: 2", "", "line 2 stands twice"),
        ("a: 1\n---\nb: 1", "", "second document"),
        ("a: *b", "", "names no earlier"),
        ("[" * 99 + "]" * 99, "", "nested"),
        ("[a, b]", "file.set_comment(tree, 1, 'x')", "shares its line"),
    ],
)
def test_what_is_not_safe_is_refused(text, change, cause):
    with pytest.raises(XenodeckError, match=f"file.yaml was not changed, since .*{cause}"):
        edited(text, change)


def test_a_file_is_found_under_either_suffix_and_made_only_when_it_has_content(tmp_path):
    (tmp_path / "Pack.yml").write_bytes(b"name: A\n")
    draft = Draft(tmp_path)
    with YamlFile(draft, "pack.yaml") as settings, YamlFile(draft, "tasks.yaml", []):
        settings.tree["name"] = "B"
    save(tmp_path, draft.changes)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "Pack.yml": b"name: B\n"
    }
    with pytest.raises(XenodeckError, match='start with "- "'):
        YamlFile(draft, "pack.yaml", [])


TEXTS = ["x", "", "no", "null", "~", "a: b", "- c", "d #e", "it's", '"', "é🐘", "1\n 2\n\n3", "[,]"]
TEXTS += ["a\tb", "\x85.\u2028.", "*x", "---", "a\\b", "?", "1e3", "#\n# y"]


def random_value(rng, depth=0):
    kind = rng.random() + depth * 0.2
    if kind < 0.2:
        return [random_value(rng, depth + 1) for _ in range(rng.randrange(3))]
    if kind < 0.4:
        return {rng.choice(["id", "tags", "a b", "k:"]): random_value(rng, depth + 1) for _ in "ab"}
    return rng.choice(TEXTS).strip()


def change_at_random(rng, value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    key, action = rng.choice(keys) if keys else None, rng.random()
    if keys and isinstance(value[key], dict | list) and rng.random() < 0.6:
        change_at_random(rng, value[key])
    elif keys and action < 0.25:
        value[key] = random_value(rng)
    elif keys and action < 0.5:
        del value[key]
    elif isinstance(value, list):
        item = value.pop(key) if keys and action < 0.75 else random_value(rng)
        value.insert(rng.randint(0, len(value)), item)
    else:
        value[rng.choice(["new", "text", "7"])] = random_value(rng)


SAVED_AS = [
    ("utf-8", "", ["\n"]),
    ("utf-8", "\ufeff", ["\r\n", "\n"]),
    ("utf-16-le", "\ufeff", ["\r\n"]),
    ("utf-32-be", "\ufeff", ["\r"]),
]


@pytest.mark.parametrize(("encoding", "mark", "ends"), SAVED_AS)
def test_random_changes_are_read_back_by_the_packs_reader(tmp_path, encoding, mark, ends, runs=40):
    for seed in range(runs):
        rng = random.Random(f"{encoding} {seed}")
        text = re.sub("\n", lambda _, rng=rng: rng.choice(ends), rng.choice([ODD, SECTIONS]))
        data = (mark + (text if seed % 2 else text.rstrip())).encode(encoding)
        for _ in range(4):
            file = YamlDocument(data, "file.yaml", [])
            assert file.to_bytes() == data
            for _ in range(rng.randint(1, 3)):
                change_at_random(rng, file.tree)
            wanted, data = copy.deepcopy(file.tree), file.to_bytes()
            assert data.startswith(mark.encode(encoding))
            text = data.decode(encoding)
            assert set(re.findall(r"\r\n?|\n", text)) <= set(ends)
            assert re.search("# Größe|# My things", text) and re.search("# [tT]he end", text)
            (path := tmp_path / "file.yaml").write_bytes(data)
            assert (read_yaml(Source(path, "file.yaml"), report := Report()) or []) == wanted
            assert not report.findings


def test_a_change_in_a_long_list_touches_one_line():
    text = "".join(f"- id: a{n}\n  tags: [x]\n" for n in range(50))
    changed = edited(text, "tree[20]['tags'].append('y'); del tree[22]")
    assert changed == text.replace("a20\n  tags: [x", "a20\n  tags: [x, y").replace(
        "- id: a22\n  tags: [x]\n", ""
    )
    assert len(yaml.safe_load(changed)) == 49
