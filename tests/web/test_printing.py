"""The Print tab's functions, compared with the commands that it shows."""

import io
import os
import shlex
import subprocess
import sys
import zipfile
from contextlib import chdir

import pytest
from profiles import press_profile
from support import ROOT, pdf_text, snapshot, with_dominoes, xenodeck

from generator.cli.main import main
from generator.web.views.printing.command_line import for_powershell

DECK = {
    "pack.yaml": "game: cards\nname: Camp\n",
    "cards.yaml": "- {title: Fire, count: 2}\n- {title: Old tent, text: Sleep.}\n",
    "rules.md": "Stay warm.\n",
}
READINGS = {"A": "1.2", "B": "0,9", "C": "−0.4", "D": "-0.2"}


@pytest.fixture
def camp(studio, make_pack):
    """A studio on a small deck, whose folder's name needs quoting."""
    client = studio(built_in=(folder := make_pack(DECK, "Ann's $deck")))
    client.folder = folder
    return client


def form(client, **options):
    return client.call("sheets", "form", options=options)["result"]


def controls(client, **options):
    return {control["name"]: control for control in form(client, **options)["controls"]}


def download(client, target, **options):
    """The files of a download, by name."""
    answer = client.call("sheets", "export", target=target, options=options)
    assert answer["status"] == 200, answer
    if not answer["download"].endswith(".zip"):
        return {answer["download"]: answer["data"]}
    with zipfile.ZipFile(io.BytesIO(answer["data"])) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def run_shown_command(client, target, folder, **options):
    """Run the line in `folder`, and return what it prints. A PDF's goes through a real shell."""
    (line,) = (t["command"] for t in form(client, **options)["targets"] if t["name"] == target)
    shell = ("powershell", "-Command") if sys.platform == "win32" else ("sh", "-c")
    folder.mkdir(exist_ok=True)
    if target != "pdf" and sys.platform != "win32":
        words = shlex.split(line)
        with chdir(folder):
            return xenodeck(
                *words[words.index("build" if target == "files" else "export") :]
            ).stderr
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [*shell, line], cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, (line, done.stderr)
    return done.stderr


def test_every_option_of_build_has_a_control_and_first_contact_its_downloads(studio, tmp_path):
    client = studio()
    shown = controls(client)
    of_build = {option.name for option in main.commands["build"].params}
    own = {name for name in shown if not name.startswith("export.")}
    assert own == of_build - {"pack", "output", "as_json"}
    common = [name for name, control in shown.items() if control["group"] == "Common"]
    assert common == ["players", "paper", "layout", "theme"]
    assert not [c["help"] for c in shown.values() if "--" in c["help"] + c["label"]]
    targets = {target["name"] for target in form(client)["targets"]}
    assert targets == {"pdf", "svg", "files", *main.commands["export"].commands}

    run_shown_command(client, "matrix", tmp_path / "matrix")
    assert download(client, "matrix") == snapshot(tmp_path / "matrix")
    options = {"only": "objects,note-pad", "word_pictures": "yes", "locale": "de+en", "gap": "2"}
    run_shown_command(client, "pdf", tmp_path / "pdf", **options)
    pdf = (tmp_path / "pdf/output/kit.pdf").read_bytes()
    assert download(client, "pdf", **options) == {"kit.pdf": pdf}
    stocks = client.call("sheets", "sheets", options=options)["result"]["stocks"]
    assert [stock["amount"] for stock in stocks] == ["1 of thick card", "2 of plain paper"]
    assert list(form(client, players="4", aliens="1")["problems"]) == ["aliens"]


def test_a_new_games_option_needs_only_its_declaration(studio):
    program = with_dominoes(ROOT / "tests/games")
    client = studio({"pack.yaml": "game: dominoes"}, small=False, program=program)
    shown = controls(client)
    assert (shown["highest"]["label"], shown["highest"]["default"]) == ("Highest", "2")
    assert shown.keys().isdisjoint({"players", "task_size", "stock", "add_to", "more"})
    assert list(form(client, highest="10")["problems"]) == ["highest"]
    assert download(client, "pdf", highest="3") != download(client, "pdf")


def test_the_shown_command_writes_the_same_files_and_figures(camp, tmp_path):
    by_hand = {"layout": "manual", "back_offset": "-1,0.5,0.2deg", "cards": "old-tent", "seed": "3"}
    pictures = {"formats": "svg,png", "dpi": "30", "paper": '8x10"', "theme": "ink-saver"}
    for target, options, output in (
        ("pdf", by_hand, "output"),
        ("files", pictures, "output"),
        ("tgc", {"export.card_size": "mini", "cards": "old-tent", "bleed": "1"}, "output/tgc"),
        ("tts", {"cards": "old-tent"}, tmp_path / "start/output/tts"),
    ):
        said = run_shown_command(camp, target, tmp_path / target, **options)
        written = snapshot(tmp_path / target / output)
        if target == "pdf":
            del written["manifest.json"], written["credits.txt"]
            summary = said
        assert download(camp, target, **options) == written, target

    laid = camp.call("sheets", "sheets", options=by_hand)["result"]
    ink = camp.call("sheets", "ink", preview=laid["preview"])["result"]["ink"]
    lines = [f"Paper: {laid['paper']}.", *laid["settings"], f"Ink: roughly as much as {ink}."]
    assert summary.splitlines()[-4:] == lines
    laid = camp.call("sheets", "sheets", options={"layout": "manual"})["result"]
    assert [sheet["captions"] for sheet in laid["sheets"]] == [
        ["Front, page 1 of fronts.pdf", "Back, page 2 of backs.pdf, blank"],
        ["Front, page 2 of fronts.pdf", "Back, page 1 of backs.pdf"],
    ]


def test_a_bad_value_gets_its_message_at_its_field_and_no_path_is_free(camp, tmp_path):
    assert xenodeck("build", camp.folder, "-o", tmp_path / "kit", "--format", "pdf").exit_code == 0
    (tmp_path / "press.icc").write_bytes(b"a profile")
    for name, value, said in (
        ("seed", "", "“Seed” must be a whole number"),
        ("margin", "wide", "is not a length"),
        ("back_offset", "1,5,2", "two lengths"),
        ("cards", "Fire,Old tnet", 'Unknown card "Old tnet"'),
        ("theme", "color", 'did you mean "colour"?'),
        ("printer", "attic", 'Unknown printer "attic"'),
        ("paper", "60x60", "60 x 60 mm"),
        ("add_to", "../kit", "not in the pack's folder"),
        ("add_to", str(tmp_path / "kit"), "not in the pack's folder"),
        ("icc", "../press.icc", "not in the pack's folder"),
    ):
        problems = camp.call("sheets", "sheets", options={name: value})["result"]["problems"]
        assert list(problems) == [name] and said in problems[name], problems
        assert camp.call("sheets", "pdf", options={name: value})["status"] == 409
    assert not form(camp, layout="fold", back_offset="1,1")["problems"]

    def add_profile(name, data=b"a profile"):
        return camp.call("sheets", "add_file", option="icc", file=camp.upload(name, data))

    assert "choose a .icc or .icm file" in add_profile("cards.yaml")["message"]
    assert add_profile("Mine.icc")["message"].startswith('"Mine.icc" is not an ICC profile')
    assert add_profile("../My Press.ICC", press_profile())["result"] == "print/my-press.icc"
    assert [value for value, _ in controls(camp)["icc"]["choices"]] == ["", "print/my-press.icc"]
    assert not form(camp, icc="print/my-press.icc")["problems"]


def test_a_kits_record_is_kept_and_added_to(camp, tmp_path):
    def add_record(*uploads):
        return camp.call("sheets", "add_record", files=[{"file": one} for one in uploads])

    printed = camp.call("sheets", "pdf", options={"card_size": "mini", "paper": "letter"})
    assert add_record(printed["result"]["record"])["result"] == "print/kit-1"
    everything = camp.call("sheets", "export", target="files")["data"]
    assert add_record(camp.upload("kit.zip", everything))["result"] == "print/kit-2"
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_LZMA) as archive:
        archive.write(camp.folder / "print/kit-2/manifest.json", "output/manifest.json")
    assert add_record(camp.upload("output.zip", packed.getvalue()))["result"] == "print/kit-2"
    damaged = packed.getvalue()[:70] + bytes(40) + packed.getvalue()[110:]
    assert "cannot be unpacked" in add_record(camp.upload("kit.zip", damaged))["message"]
    for name, data in (("kit.zip", everything[:-30]), ("manifest.json", b"[]"), ("a.yaml", b"")):
        assert add_record(camp.upload(name, data))["status"] == 409
    assert set(snapshot(camp.folder / "print")) == {"kit-1/manifest.json", "kit-2/manifest.json"}

    options = {"add_to": "print/kit-1", "paper": "letter"}
    assert controls(camp, **options)["card_size"]["default"] == "mini"
    assert "nothing new" in camp.call("sheets", "pdf", options=options)["message"]
    camp.edit("cards.yaml", "Sleep.}", "Sleep.}\n- {title: Kettle}")
    run_shown_command(camp, "pdf", tmp_path / "more", **options)
    assert download(camp, "pdf", **options) == {
        "kit.pdf": (pdf := tmp_path / "more/output/kit.pdf").read_bytes()
    }
    assert "Kettle" in pdf_text(pdf) and "Fire" not in pdf_text(pdf)


def test_a_calibration_is_that_of_the_command_and_is_kept_in_the_pack(camp, tmp_path, monkeypatch):
    def calibrate(readings, **options):
        return camp.call("sheets", "calibrate", options=options, readings=readings)["result"]

    assert list(calibrate(READINGS | {"B": "7", "D": ""})["problems"]) == ["B", "D"]
    assert "disagree" in calibrate(READINGS | {"B": "-4"})["problems"][""]
    options = {"flip": "short", "back_offset": "1,1"}
    flags = ("--flip", "short", "--back-offset", "1,1")
    xenodeck("calibrate", *flags, "-o", tmp_path / "sheet")
    sheet = camp.call("sheets", "test_sheet", options=options)["data"]
    (own := tmp_path / "own.pdf").write_bytes(sheet)
    for side, is_same in (("1", False), ("2", True)):  # only the front has the command
        drawn = [
            subprocess.check_output(["pdftoppm", "-r", "50", "-gray", "-f", side, "-l", side, pdf])
            for pdf in (own, tmp_path / "sheet/calibration.pdf")
        ]
        assert (drawn[0] == drawn[1]) == is_same
    options["back_offset"] = calibrate(READINGS, **options)["back_offset"]
    camp.call("sheets", "keep_printer", options=options, name="Attic: 2")
    assert not (tmp_path / "config").exists()

    monkeypatch.setenv("XENODECK_CONFIG_DIR", str(tmp_path / "config"))
    xenodeck("calibrate", *flags, "--readings", "1.2,0.9,-0.4,-0.2", "--save", "cellar")
    xenodeck("build", camp.folder, "--seed=7", *flags[:2], "--printer=cellar", "-o", tmp_path / "a")
    built = {"kit.pdf": (tmp_path / "a/kit.pdf").read_bytes()}
    printers = form(camp)["printers"]
    assert [printer["name"] for printer in printers] == ["Attic: 2", "cellar"]
    for printer in printers:
        assert download(camp, "pdf", flip="short", **printer["options"]) == built

    entry = "{name: Attic, paper: a4, flip: short, x: 1, y: 1, rotation: 0}"
    before = f"format: 1\nprinters:\n  # Mine\n  - {entry}\n"
    (kept := camp.folder / "print/printers.yaml").write_text(before, encoding="utf-8")
    camp.call("sheets", "keep_printer", options=options | {"back_offset": "2,1"}, name="attic")
    assert kept.read_text(encoding="utf-8") == before.replace("x: 1", "x: 2")
    camp.undo()
    assert kept.read_text(encoding="utf-8") == before


def test_a_cancelled_download_ends_without_its_file(camp):
    job = camp.post("calls/sheets/pdf", {"options": {"copies": "300"}})["job"]
    camp.post(f"jobs/{job}/cancel")
    while (answer := camp.get(f"jobs/{job}")).status == 200:
        assert b"download" not in answer.body
    assert answer.status == 204


def test_a_command_is_quoted_for_powershell():
    words = [r"C:\My Programs\xenodeck.exe", "build", r"C:\Ann's $deck", "--only", "rules,box"]
    assert for_powershell([*words, "--seed", "007", "--gap", "2"]) == (
        r"& 'C:\My Programs\xenodeck.exe' build 'C:\Ann''s $deck' --only 'rules,box' "
        "--seed '007' --gap 2"
    )
