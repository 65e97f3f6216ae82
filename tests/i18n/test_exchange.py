"""translate export, import and status."""

import csv
import json
import shutil
import subprocess

import pytest
import yaml
from support import snapshot, xenodeck

AWKWARD = {
    "a": "=1+1",
    "b": "007",
    "c": "'=quoted",
    "d": 'say "hi", \\n; ok',
    "e": "שלום 500 漢字",
    "f": "1/2",
    "g": "no\xa0break\xadable",
    "h": "@home",
    "i": "TRUE",
}
RULE = "# Titel\n- eins, **zwei**\n\nDrei."
OBJECTS = "".join(f"- {{id: {key}, name: Thing {key}}}\n" for key in AWKWARD)


def catalogue(pack, tag="nl"):
    return yaml.safe_load((pack / f"locales/{tag}.yaml").read_bytes())


def status(pack):
    return json.loads(xenodeck("translate", "status", pack, "--locale", "nl", "--json").stdout)[
        "locales"
    ][0]


@pytest.fixture(scope="module")
def office_settings(tmp_path_factory):
    """LibreOffice starts sooner with a folder of settings that it has filled before."""
    return tmp_path_factory.mktemp("office")


def through_libreoffice(file, suffix, settings):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    kind = {"csv": "csv:Text - txt - csv (StarCalc):59,34,76"}.get(suffix, suffix)
    reading = ["--infilter=CSV:44,34,76"] if file.suffix == ".csv" else []
    profile = f"-env:UserInstallation={settings.as_uri()}"
    command = [
        "soffice",
        profile,
        "--headless",
        *reading,
        "--convert-to",
        kind,
        "--outdir",
        "saved",
    ]
    subprocess.run([*command, file.name], cwd=file.parent, check=True, capture_output=True)
    return file.parent / "saved" / f"{file.stem}.{suffix}"


@pytest.mark.parametrize(
    ("suffix", "saved_as"),
    [
        ("po", None),
        ("csv", None),
        ("xlsx", None),
        ("csv", "csv"),
        ("xlsx", "xlsx"),
        ("xlsx", "ods"),
        ("xlsx", "xls"),
    ],
)
def test_a_round_trip_loses_nothing(make_pack, tmp_path, office_settings, suffix, saved_as):
    texts = {"objects": AWKWARD, "strings": {"rules_idea": RULE}}
    first = make_pack({"objects.yaml": OBJECTS, "locales/nl.yaml": yaml.safe_dump(texts)}, "first")
    second, file = make_pack({"objects.yaml": OBJECTS}, "second"), tmp_path / f"nl.{suffix}"
    assert xenodeck("translate", "export", first, "--locale", "NL", "-o", file).exit_code == 0
    saved = through_libreoffice(file, saved_as, office_settings) if saved_as else file
    result = xenodeck("translate", "import", saved, second)
    assert result.exit_code == 0 and "warning" not in result.stderr
    assert catalogue(second)["objects"] == AWKWARD
    assert catalogue(second)["strings"] == {"rules_idea": RULE + "\n"}


def rows_of(file):
    with file.open(encoding="utf-8-sig", newline="") as opened:
        return {row["key"]: row for row in csv.DictReader(opened)}


def save(file, rows):
    with file.open("w", encoding="utf-8", newline="") as opened:
        writer = csv.DictWriter(opened, list(next(iter(rows.values()))), delimiter=";")
        writer.writeheader()
        writer.writerows(rows.values())


def test_a_translator_starts_a_pack_from_a_spreadsheet(tmp_path):
    file, pack = tmp_path / "nl.csv", tmp_path / "dutch"
    xenodeck("translate", "export", "--locale", "nl", "-o", file)
    rows = rows_of(file)
    assert all(row["note"] and row["source"] for row in rows.values())
    assert "Not heavy" in rows["words.lightweight"]["note"] and "mm" in rows["objects.cat"]["room"]
    assert not any(cell[:1] in tuple("=+-@") for row in rows.values() for cell in row.values())
    rows["objects.cat"]["translation"] = "Kat"
    save(file, rows)
    assert "import it first" in xenodeck("translate", "export", "--locale", "nl", "-o", file).stderr
    assert "built in" in xenodeck("translate", "import", file, "first-contact").stderr
    assert xenodeck("translate", "import", file, pack).exit_code == 0
    assert catalogue(pack)["objects"] == {"cat": "Kat"} and status(pack)["done"] == 1


def test_an_import_never_drops_a_translation_in_silence(make_pack, tmp_path):
    before = "# my notes\nobjects: {cat: Kat, dog: Hond, gone: Weg}\n"
    pack, file = make_pack({"locales/nl.yaml": before}), tmp_path / "nl.csv"
    file.write_text(
        "key,translation\nobjects.cat,Poes\nobjects.dog,\nobjects.ox,Os\n", encoding="utf-8"
    )
    result = xenodeck("translate", "import", file, pack, "--locale", "nl")
    assert catalogue(pack)["objects"] == {"cat": "Poes", "dog": "Hond", "gone": "Weg", "ox": "Os"}
    assert 'objects.cat was "Kat"' in result.stderr and "1 empty cell" in result.stderr
    assert (pack / "locales/nl.yaml.bak").read_text(encoding="utf-8") == before


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "key,translation,locale\nobjects.cat,A,nl\nobjects.cat,B,nl", "a.csv:3: error"),
        ("a.csv", "key,translation,locale\ncat,A,nl", "unknown key"),
        ("a.csv", "key,translation\nobjects.cat,A", "--locale"),
        ("a.csv", "key,source,dutch\nobjects.cat,Cat,Kat", "no header row"),
        ("a.po", 'msgctxt "objects.cat"\nmsgid "Cat"\nmsgstr "Kat', "a.po:3: error"),
    ],
)
def test_a_faulty_file_changes_nothing(make_pack, tmp_path, name, text, message):
    pack = make_pack({"locales/nl.yaml": "objects: {cat: Kat}"})
    before = snapshot(pack)
    (tmp_path / name).write_text(text, encoding="utf-8")
    result = xenodeck("translate", "import", tmp_path / name, pack)
    assert result.exit_code == 1 and message in result.stderr
    assert snapshot(pack) == before


@pytest.mark.parametrize("suffix", ["po", "csv"])
def test_a_changed_source_makes_its_translation_stale_until_it_is_mended(deck, tmp_path, suffix):
    pack, file = deck({"cards.yaml": "- {id: a, title: Cat}"}), tmp_path / f"nl.{suffix}"
    (tmp_path / "first.csv").write_text(
        "key,translation,locale\ncards.a.title,Kat,nl", encoding="utf-8"
    )
    xenodeck("translate", "import", tmp_path / "first.csv", pack)
    (pack / "cards.yaml").write_text("- {id: a, title: Dog}", encoding="utf-8")
    xenodeck("translate", "export", pack, "--locale", "nl", "-o", file)
    xenodeck("translate", "import", file, pack)
    assert [problem["key"] for problem in status(pack)["stale"]] == ["cards.a.title"]
    file.write_bytes(file.read_bytes().replace(b"Kat", b"Hond").replace(b"#, fuzzy\n", b""))
    xenodeck("translate", "import", file, pack)
    assert status(pack)["stale"] == [] and catalogue(pack)["cards"] == {"a.title": "Hond"}


def test_status_names_each_kind_of_problem(make_pack):
    texts = f"""
        words: {{bright: licht, lightweight: Licht}}
        objects: {{cat: {"kat " * 99}, katt: Kat, dog: 𓃡}}
        strings: {{cover_seed: "Zaad {{zaad}}", box_glue: {"lijm " * 99}}}
        """
    pack = make_pack({"locales/nl.yaml": texts})
    found = status(pack)
    keys = {
        kind: [p["key"] for p in found[kind]]
        for kind in ("too_long", "broken", "duplicate", "obsolete")
    }
    assert keys == {
        "too_long": ["objects.cat", "strings.box_glue"],
        "broken": ["strings.cover_seed"],
        "duplicate": ["words.bright"],
        "obsolete": ["objects.katt"],
    }
    assert len(found["unprintable"]) == 1 and len(found["missing"]) == found["total"] - 6
    assert xenodeck("translate", "status", pack, "--locale", "nl", "--strict").exit_code == 1


def test_a_new_pack_extends_the_game_that_the_file_is_for(tmp_path):
    file = tmp_path / "nl.csv"
    file.write_text("key,translation,locale\ncards.ambush.title,Hinderlaag,nl", encoding="utf-8")
    assert "warning" not in xenodeck("translate", "import", file, tmp_path / "dutch").stderr
    assert yaml.safe_load((tmp_path / "dutch/pack.yaml").read_bytes())["extends"] == "hellas"
