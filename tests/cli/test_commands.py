import json
import os
import re
import subprocess
import sys

import pytest
import yaml
from PIL import Image
from support import ROOT, manifest, snapshot, xenodeck

FAULTY = {"objects.yaml": "- id: knife\n  name: Knife\n  traits: [shrap]\n"}


def test_a_drawn_seed_is_printed_and_repeats_the_build(tmp_path):
    first = xenodeck("build", "--only", "tasks", "-o", tmp_path / "a")
    seed = re.search(r"seed (\d{1,5})\b", first.stderr).group(1)
    xenodeck("build", "--only", "tasks", "-o", tmp_path / "b", "--seed", seed)
    assert (first.exit_code, first.stdout) == (0, "")
    assert snapshot(tmp_path / "a") == snapshot(tmp_path / "b")


def test_only_writes_nothing_for_other_components(tmp_path):
    xenodeck("build", "--only", "Tasks, writing", "--format", "png", "-o", tmp_path)
    pages = {f"png/page-0{number}.png" for number in (1, 2, 3, 4)}
    assert set(snapshot(tmp_path)) == {"manifest.json", "tasks.yaml", *pages}
    assert {p["component"] for p in manifest(tmp_path)["placements"]} == {"tasks", "writing"}
    assert Image.open(tmp_path / "png/page-01.png").size == pytest.approx((2480, 3508), abs=1)


def test_only_does_not_check_the_fit_of_other_components(make_pack, tmp_path):
    pack = make_pack({"objects.yaml": f"- {{id: a, name: {'long ' * 120}}}"})
    assert xenodeck("build", pack, "--only", "stand", "-o", tmp_path / "out").exit_code == 0
    assert xenodeck("build", pack, "--only", "objects", "-o", tmp_path / "out").exit_code == 1


@pytest.mark.parametrize("kind", ["tasks", "languages"])
def test_generate_writes_what_a_build_would(kind, tmp_path):
    printed = xenodeck("generate", kind, "--seed", 3).stdout_bytes
    xenodeck("generate", kind, "--seed", 3, "-o", tmp_path / "new/file.yaml")
    xenodeck("build", "--seed", 3, "--only", kind, "--format", "pdf", "-o", tmp_path / "out")
    assert printed == (tmp_path / "new/file.yaml").read_bytes()
    assert printed == (tmp_path / f"out/{kind}.yaml").read_bytes()
    assert printed != xenodeck("generate", kind, "--seed", 4).stdout_bytes
    assert len(yaml.safe_load(xenodeck("generate", kind, "--count", 5).stdout)) == 5


def test_generated_ids_stay_text_for_any_yaml_reader(make_pack):
    ids = ["no", "007", "on", "é", "a:b", "null", "big", "x#", "1e3"]
    words = "".join(f'- {{id: "{word}", name: "{word}"}}\n' for word in ids)
    result = xenodeck("generate", "languages", make_pack({"words.yaml": words}), "--count", 1)
    assert list(yaml.safe_load(result.stdout)[0]["glyphs"]) == ids


def test_check_prints_findings_as_text_or_json(make_pack):
    pack = make_pack(FAULTY)
    text, as_json = xenodeck("check", pack), xenodeck("check", pack, "--json")
    assert (text.exit_code, text.stdout, as_json.exit_code) == (1, "", 1)
    assert 'objects.yaml:3: error: unknown word "shrap"; did you mean "sharp"?' in text.stderr
    result = json.loads(as_json.stdout)
    assert (result["ok"], result["errors"], result["warnings"]) == (False, 1, 1)
    assert [(f["file"], f["line"], f["severity"]) for f in result["findings"]] == [
        ("objects.yaml", 1, "warning"),
        ("objects.yaml", 3, "error"),
    ]


def test_the_built_in_pack_is_clean():
    result = xenodeck("check")
    assert (result.exit_code, result.stderr) == (0, "No faults found.\n")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["build", "--only", "object"], 2, 'did you mean "objects"'),
        (["build", "--format", "doc"], 2, "choose from pdf, svg, png"),
        (["build", "--seed", "x"], 2, "--seed"),
        (["generate", "tasks", "--count", "0"], 2, "--count"),
        (["generate", "tasks", "--count", "99999"], 2, "10000"),
        (["build", "--theme", "inksaver"], 2, 'did you mean "ink-saver"'),
        (["generate", "tasks", "--counts-a", "9,9,9"], 1, "27"),
        (["generate", "tasks", "--counts-a", "2,5,6"], 1, "red"),
        (["generate", "tasks", "--fair"], 2, "needs your table"),
        (["generate", "tasks", "--aliens", "3"], 2, "only have an effect with --fair"),
        (["generate", "languages", "--style", "anguler"], 2, 'did you mean "angular"'),
        (["deal", "--aliens", "1", "--side", "A"], 2, "side B"),
        (["build", "--paper", "8.5x11"], 2, "write 8.5x11in"),
        (["build", "--bleed", "-1"], 2, "from 0 to 20 mm"),
        (["build", "--card-size", "pocker"], 2, 'did you mean "poker"'),
        (["build", "--layout", "fold", "--back-offset", "1,1"], 2, "no backs to move"),
        (["build", "--only", "tasks", "--cards", "task-01"], 2, 'did you mean "tasks-01"'),
        (["build", "--only", "stand", "--copies", "0"], 2, "--copies"),
        (["build", "--dpi", "5000"], 2, "dpi must be from"),
        (["build", "--printer", "attic"], 1, "xenodeck calibrate"),
        (
            ["build", "--only", "notes", "--paper", "100x150"],
            1,
            "is 98 x 133 mm, but paper of 100",
        ),
        (["check", "frist-contact"], 1, 'did you mean "first-contact"'),
    ],
)
def test_wrong_requests_get_a_reason(arguments, status, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = xenodeck(*arguments)
    assert result.exit_code == status
    assert message in result.stderr
    assert snapshot(tmp_path) == {}


def test_a_console_that_is_not_utf8_still_gets_the_finding(make_pack):
    pack = make_pack({"objects.yaml": "- {id: a, name: A, traits: [żółć]}"}, name="mój pakiet")
    environment = {**os.environ, "PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "generator", "check", str(pack)]
    done = subprocess.run(command, env=environment, capture_output=True, check=False)
    assert done.returncode == 1
    assert b"unknown word" in done.stderr and b"Traceback" not in done.stderr
