import json
from pathlib import Path

import pytest
from services.adding.additions import add, edit
from support import manifest, xenodeck

RECORD = {"options": {}, "cards": {}, "left_out": [], "words": {}}
PLACEMENT = {
    "page": 1,
    "component": "tasks",
    "piece": "tasks-01",
    "side": "front",
    "file": "kit.pdf",
}
PLACEMENT |= {"x": 1, "y": 1, "width": 50, "height": 50, "rotation": 0}


def refusal(*arguments):
    result = xenodeck("build", *arguments, "-o", "more")
    assert result.exit_code and not Path("more").exists()
    return result.stderr


def change_manifest(**changes):
    text = json.dumps(manifest(Path("kit")) | changes)
    Path("kit/manifest.json").write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("pack --add-to nowhere", "there is no folder nowhere"),
        ("pack --add-to pack", "pack has no manifest.json"),
        ("--add-to kit", "as in: xenodeck build pack --add-to kit"),
        ("hellas --add-to kit", "which is not Hellas"),
        ("pack --more tasks=3", "--more needs the folder of your kit"),
        ("pack --reprint", "--reprint needs the folder of your kit"),
        ("pack --add-to kit --more 6", "such as tasks=6"),
        ("pack --add-to kit --more task=6", 'did you mean "tasks"?'),
        ("pack --add-to kit --more tasks=1,tasks=2", "has tasks twice"),
        ("pack --add-to kit --more tasks=1001", "from 0 to 1,000"),
        ("pack --add-to kit --more tasks=2 --only objects", "which --only or the pack leaves out"),
        ("pack --add-to kit --only rules", "does not print rules"),
        ("pack --add-to kit --cards cat", "finds the cards itself"),
        ("pack --add-to kit --players 4", "kit is a kit for every table"),
        ("pack --add-to kit --counts-a 4,5,6", "have the counts of the old ones"),
    ],
)
def test_a_wrong_request_gets_a_reason(folders, arguments, message):
    assert message in refusal(*arguments.split())


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 2}, "from a later release"),
        ({"kind": "deal"}, 'the output of "deal", not a kit'),
        ({"seed": "7"}, '"seed" is missing or has a wrong value'),
        ({"bleed": float("nan")}, '"bleed" is missing'),
        ({"paper": "huge"}, "manifest.json is damaged: unknown paper"),
        ({"placements": [3]}, '"component" is missing'),
        ({"placements": [PLACEMENT | {"rotation": 45}]}, '"rotation" is missing'),
        ({"kit": RECORD | {"options": {"icc": "pack/pack.yaml"}}}, 'unknown option "icc"'),
        ({"kit": RECORD | {"options": {"locale": True}}}, '"locale" has no value'),
        ({"kit": RECORD | {"cards": {"objects": {"1": []}}}}, '"cards" is missing'),
    ],
)
def test_a_damaged_manifest_is_refused(folders, changes, message):
    change_manifest(**changes)
    assert message in refusal("pack", "--add-to", "kit")


def test_a_faulty_file_is_refused_with_its_line(folders):
    edit("kit/languages.yaml", 'big: "M', 'big: "Y')
    assert "kit/languages.yaml:7: error: " in refusal("pack", "--add-to", "kit")
    edit("kit/tasks.yaml", '"1"\n  A: ["', '"1"\n  A: ["R')
    assert "kit/tasks.yaml:3: error: row 1 of side" in refusal("pack", "--add-to", "kit")
    Path("kit/tasks.yaml").unlink()
    assert "tasks.yaml is missing" in refusal("pack", "--add-to", "kit")
    edit("kit/manifest.json", '"seed":', "seed")
    assert "manifest.json:5 is damaged" in refusal("pack", "--add-to", "kit")


def test_no_file_outside_the_folder_is_read(folders):
    Path("kit/kit.pdf").rename("outside.pdf")
    edit("kit/manifest.json", '"kit.pdf"', '"../outside.pdf"')
    assert "has no PDF that shows its cards" in add("pack", "kit", "more").notes[0]
