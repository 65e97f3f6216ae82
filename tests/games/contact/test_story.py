"""The wording of the settings, and the teams' names, as they are printed and exported."""

import csv
import re
import shutil
import unicodedata

import pytest
import yaml
from support import ROOT, tool, xenodeck

import generator
from generator.findings import Report
from generator.games.contact.model import EXTRAS
from generator.games.loading import read_pack, source_texts
from generator.i18n.team_names import with_names

EGYPT = re.compile(
    r"[eéä]g[yií]p|egiz|\bnil[eo]?m?\b|pharao|pyramid|hierogl|ancient|егип|\bнил"
    r"|エジプト|ナイル|埃及|尼罗|مصر|النيل|מצרי|נילוס",
    re.IGNORECASE,
)
EARTHLINGS = {"en": "Earthlings", "de": "Erdlinge", "fr": "Terriens", "es": "terrícolas"}
EARTHLINGS |= {"it": "terrestri", "pt": "terráqueos", "pl": "Ziemianie", "ru": "земляне"}
EARTHLINGS |= {"ja": "地球人", "zh-Hans": "地球人", "ar": "الأرضيون", "he": "הארצנים"}
VIKINGS = "teams: {humans: {one: Viking, many: Vikings}, aliens: {one: robot, many: robots}}"
THEME = "ink-saver"  # which is quicker to draw
RELEASE = ROOT / "tests/compatibility/release_0_1"


def text_of(pdf):
    text = tool("pdftotext", "-enc", "UTF-8", "-raw", pdf, "-").decode("utf-8")
    return " ".join("".join(c for c in text if unicodedata.category(c) != "Cf").split())


def printed(pack, out, only="rules", warnings=(), **options):
    result = generator.build(pack, out, seed=1, only=only, formats="pdf", theme=THEME, **options)
    assert tuple(finding.code for finding in result.findings) == warnings
    return text_of(out / "kit.pdf")


def lacking(text, *phrases):
    return [phrase for phrase in phrases if phrase not in text]


def exported(pack, tag, file):
    assert xenodeck("translate", "export", pack, "--locale", tag, "-o", file).exit_code == 0
    with file.open(encoding="utf-8-sig", newline="") as table:
        return {row["key"]: row for row in csv.DictReader(table)}


@pytest.mark.parametrize("tag", EARTHLINGS)
def test_an_earth_kit_has_no_egyptian_word(tmp_path, tag):
    options = {"locale": tag, "strict": True, "paper": "letter"}
    only = ("rules", "screens", *(("choices", *EXTRAS) if tag == "en" else ()))
    text = printed("modern", tmp_path, only, **options)
    assert EARTHLINGS[tag] in text and "{" not in text
    structure = tool("qpdf", "--json", "--json-key=outlines", tmp_path / "kit.pdf").decode("utf-8")
    metadata = tool("pdfinfo", "-enc", "UTF-8", tmp_path / "kit.pdf").decode("utf-8")
    assert EGYPT.findall(text + structure + metadata) == []


def test_egypt_is_worded_as_in_the_release():
    texts = source_texts(read_pack("first-contact", Report()), Report())
    now = {key: source.text.strip() for key, source in texts.items()}
    with (RELEASE / "translator/first-contact.csv").open(encoding="utf-8-sig", newline="") as file:
        then = {row["key"]: row["source"] for row in csv.DictReader(file)}
    assert [key for key in then if now.get(key) != then[key].strip()] == [] and len(then) > 250
    unprinted = "earth|(deck|unnamed)_example|rules_(setup|round|end|few|three)"
    assert [key for key in now if re.search(unprinted, key) and texts[key].offered] == []


def test_a_translator_of_an_earth_pack_gets_what_it_prints(make_pack, tmp_path):
    pack, file = make_pack({"pack.yaml": f"extends: modern\n{VIKINGS}"}), tmp_path / "nl.csv"
    rows = exported(pack, "nl", file)
    sources = " ".join(row["source"] + row["note"] for row in rows.values())
    assert EGYPT.findall(sources.replace("{table.egyptians,", "")) == []
    assert "elephant" not in sources and "{team" not in sources
    assert [key for key in rows if "idea" in key] == ["strings.earth_idea"]
    assert rows["teams.humans.many"]["source"] == "Vikings"
    with file.open("w", encoding="utf-8", newline="") as table:
        writer = csv.DictWriter(table, list(rows["credit"]))
        writer.writeheader()
        for row in rows.values():
            writer.writerow(row | {"translation": row["source"].replace("Viking", "Noorman")})
    assert xenodeck("translate", "import", file, pack).exit_code == 0
    text = printed(pack, tmp_path / "out", locale="nl", strict=True)
    assert "Each Noorman takes" in text and "Viking" not in text


@pytest.mark.parametrize(
    "teams",
    [
        "setting: earth\nteams: {humans: {one: elf, many: elves}, aliens: {one: UFO, many: UFOs}}",
        "teams: {Egyptians: [elf, elves], aliens: {one: UFO, other: UFOs}}",
    ],
)
def test_renamed_teams_read_right_in_english(make_pack, tmp_path, teams):
    text = printed(make_pack({"pack.yaml": f"extends: first-contact\n{teams}"}), tmp_path / "out")
    phrases = ("An elf wants", "a UFO has", "Another UFO’s wish", "up to 4 elves", "Tied elves")
    assert lacking(text, *phrases) == [] and "elves ask" in text.casefold()
    assert re.findall("Egyptian|Earthling|[Aa]lien", text) == []


def test_other_locales_print_the_settings_names_unless_the_packs_are_translated(
    make_pack, tmp_path
):
    pack = make_pack(
        {
            "pack.yaml": f"extends: modern\n{VIKINGS}",
            "locales/de.yaml": "teams: {humans: {one: Hexe, many: Hexen, gender: f}, "
            "aliens.one: Roboter, aliens.many: Roboter}",
            "locales/ru.yaml": "teams: {aliens: [робот, роботы]}",
        }
    )
    wanted = {
        "de": ("Jede Hexe nimmt", "Bei den Robotern gewinnt der Roboter, der"),
        "ru": ("до 3 роботов и до 4 землян", "к роботам"),
        "fr": ("Le Terrien qui parle", "L’alien pose"),
    }
    for tag, phrases in wanted.items():
        text = printed(pack, tmp_path / tag, locale=tag, strict=True)
        assert lacking(text, *phrases) == [] and not re.search("Viking|robot", text)
    assert "Sicht des Roboters" in printed(pack, tmp_path / "two", locale="de", players=2)


def test_the_names_are_in_the_packs_language(make_pack, tmp_path):
    teams = "teams: {earthlings: [gnomo, gnomi], aliens: {one: ape, many: api, gender: feminine}}"
    pack = make_pack({"pack.yaml": f"extends: modern\nlanguage: it\n{teams}"})
    phrases = ("Inizia lo gnomo", "Gli gnomi in parità", "un’ape ha", "Le api posano")
    assert lacking(printed(pack, tmp_path / "it", strict=True), *phrases) == []
    assert "Each Earthling takes" in printed(pack, tmp_path / "en", locale="en", strict=True)


def test_the_releases_strings_take_the_names_but_a_packs_own_wording_stays(make_pack, tmp_path):
    pack = make_pack({"pack.yaml": f"extends: modern\n{VIKINGS}"})
    (pack / "templates").mkdir()
    strings = (RELEASE / "packs/contact/templates/strings.yaml").read_text(encoding="utf-8")
    strings = strings.replace("Count the objects", "{team.Humans}, count the things")
    (pack / "templates/strings.yaml").write_text(strings, encoding="utf-8")
    text = printed(pack, tmp_path / "out", warnings=("earlier-rules",))
    assert lacking(text, "Each Viking takes", "edge of town", "Vikings, count the things") == []
    assert EGYPT.findall(text) == ["Egyp"] and "elephant" not in text


def test_a_stored_translation_of_egypt_holds_when_the_teams_are_renamed(tmp_path):
    pack = shutil.copytree(RELEASE / "translated/first-contact", tmp_path / "pack")
    with (pack / "pack.yaml").open("a", encoding="utf-8") as file:
        file.write(f"{VIKINGS}\n")
    options = {"locale": "lb", "strict": True}
    assert "Jeder Ägypter" in printed(pack, tmp_path / "out", "screens", **options)


def test_the_dealt_sheets_and_the_playtest_name_the_teams(make_pack, tmp_path):
    pack = make_pack({"pack.yaml": f"extends: modern\n{VIKINGS}"})
    table = ("--aliens", 1, "--egyptians", 2, "--seed", 1)
    assert xenodeck("deal", pack, *table, "-o", tmp_path / "out").exit_code == 0
    (pdf,) = (tmp_path / "out").glob("*.pdf")
    assert "1 robot · 2 Vikings" in text_of(pdf) and not EGYPT.search(text_of(pdf))
    assert "1 robot and 2 Vikings" in xenodeck("playtest", pack, *table, "--games", 2).stdout


@pytest.mark.parametrize(
    ("teams", "code", "remedy"),
    [
        ("[Vikings, robots]", "invalid-value", "{humans: {one: Viking"),
        ("{humans: Vikings}", "missing-key", "{one: Viking, many: Vikings}"),
        ("{vikings: [a, b]}", "unknown-key", "humans"),
        ("{humans: [a, b, c]}", "invalid-value", "over two forms"),
        ("{humans: [a, b], earthlings: [c, d]}", "duplicate-key", "keep one"),
        ("{aliens: ['{seed}', b]}", "invalid-value", "cannot have {"),
        (f"{{aliens: [{'a' * 31}, b]}}", "invalid-value", "at most 30"),
        ("{aliens: {one: a, many: b, gender: x}}", "invalid-value", "feminine"),
    ],
)
def test_faulty_teams_get_one_finding(make_pack, teams, code, remedy):
    pack = make_pack({"pack.yaml": f"extends: first-contact\nteams: {teams}"})
    with pytest.raises(generator.PackError) as raised:
        generator.build(pack, pack / "out", only="stand")
    (finding,) = raised.value.findings
    assert (finding.code, finding.file, finding.line) == (code, "pack.yaml", 2)
    assert remedy in finding.message


@pytest.mark.parametrize(
    ("language", "template", "wanted"),
    [
        *(("en", "a {team.human}", f"an {n}") for n in ("orc", "heir", "AI", "X-Man", "Élan")),
        *(("en", "a {team.human}", f"an {n}") for n in ("undead", "FBI agent", "urchin")),
        *(("en", "a {team.human}", f"a {n}") for n in ("unicorn", "European", "human", "Utopian")),
        ("en", "A **{team.human}**", "An **android**"),
        ("fr", "du {team.human}", "de l’humain"),
        ("fr", "le {team.human}", "le hobbit"),
        ("it", "un {team.human}", "uno zombi"),
    ],
)
def test_the_word_before_a_name_fits_it(language, template, wanted):
    name = re.split("[ ’]", wanted.removeprefix("de "), maxsplit=1)[1].strip("*")
    assert with_names(template, {"humans": {"one": name, "many": name}}, language) == wanted


@pytest.mark.parametrize("tag", list(EARTHLINGS)[1:])
def test_no_shipped_string_spells_out_a_team(tag):
    names = yaml.safe_load((ROOT / "data/settings/teams.yaml").read_bytes())[tag[:2]]["aliens"]
    one = names["one"] if isinstance(names, dict) else names[0] if tag[:2] not in "ja zh" else names
    strings = yaml.safe_load((ROOT / f"data/first-contact/locales/{tag}.yaml").read_bytes())
    plain = re.sub(r"\{(team|table)\.\w+", "", " ".join(strings["strings"].values()))
    assert one[:6].casefold() not in plain.casefold()
    assert len(EGYPT.findall(plain)) == 1  # the Nile, in Egypt's story
