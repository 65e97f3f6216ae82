import pytest
import yaml
from support import ROOT

from generator.i18n.messages import placeholder_fault
from generator.i18n.segments import segments_of

RULES = "# Goal\nTake {count, plural, one {# card} other {# cards}}.\n\n1. Draw\n   one.\n2. Play."


def test_marks_and_plural_syntax_stay_out_of_the_fields_and_come_back():
    segments = segments_of(RULES, "", "pl")
    assert [one.source for one in segments.segments] == [
        "Goal",
        "Take {1}.",
        "Draw\n   one.",
        "Play.",
    ]
    assert list(segments.fields()) == ["0", "1", "2", "3", "1.one", "1.few", "1.many", "1.other"]
    segments.fill({"0": "# Cel", "1": "Weź {1}.", "2": "Dobierz.", "3": "Graj.", "1.one": "kartę"})
    assert not segments.is_finished
    resumed = segments_of(RULES, segments.joined(), "pl", has_gaps=True)
    assert resumed.fields() == segments.fields()
    resumed.fill({"1.few": "# karty", "1.many": "# kart", "1.other": "# karty"})
    assert resumed.is_finished and resumed.joined() == (
        "# Cel\nWeź {count, plural, one {kartę} few {# karty} many {# kart} other {# karty}}."
        "\n\n1. Dobierz.\n2. Graj."
    )
    assert placeholder_fault(RULES, resumed.joined(), "pl") is None


def test_a_translation_of_another_shape_stays_whole():
    segments = segments_of("# Goal\nWin.", "Gewinne.", "de")
    assert [(one.source, one.text) for one in segments.segments] == [("# Goal\nWin.", "Gewinne.")]


def test_one_of_two_wordings_may_be_nothing():
    segments = segments_of("{n, plural, =1 {The} other {Each}} player", "", "ru")
    segments.fill({"0": "{1}игрок"})
    assert not segments.is_finished
    segments.fill({"1.other": "каждый "})
    assert segments.is_finished and segments.joined() == "{n, plural, =1 {} other {каждый }}игрок"


@pytest.mark.parametrize("tag", ["ar", "fr", "he", "ja", "pl"])
def test_every_shipped_string_is_joined_as_it_was(tag):
    def read(path):
        return yaml.load((ROOT / path).read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    sources = read("templates/press/strings.yaml") | read("templates/contact/strings.yaml")
    strings = read(f"data/first-contact/locales/{tag}.yaml")["strings"]
    keys = sources.keys() & strings.keys()
    assert len(keys) > 150
    for key in keys:
        segments = segments_of(sources[key], strings[key].strip(), tag)
        assert segments.is_finished and segments.joined() == strings[key].strip(), key
