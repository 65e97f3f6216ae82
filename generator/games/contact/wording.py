"""Words the printed strings for a pack: with the story of its setting, and its teams' names."""

import json
from collections.abc import Mapping
from functools import cache

from generator.findings import Report
from generator.games.base import SourceText
from generator.games.contact.files.setting import DEFAULT_SETTING, read_setting
from generator.games.contact.files.teams import names_of_setting, read_teams
from generator.i18n.catalogue import fingerprint
from generator.i18n.grammar import FORMS, NUMBERS
from generator.i18n.team_names import TEAMS, TeamText, team_text, with_names
from generator.packs.folder import built_in_templates, setting_folders
from generator.packs.nodes import Node, Text
from generator.packs.pack import Pack
from generator.templating.templates import merged_files

_TEMPLATES = built_in_templates("contact")
# A string such as earth_idea takes the place of one of these, in the setting of its name.
_BY_SETTING = {"idea": "rules_idea", "credits": "cover_credits"}
# The fingerprints of parts as release 0.1 copied them into packs, with emoji for our drawings.
_RELEASED_PARTS = {"example_table": "b7bc56c3", "example_round": "8a8223a0"}
_NAME_NOTE = (
    "The name for {} of a team, as it is within a sentence. It is put into the rules that come "
    "translated with xenodeck. Leave it empty to print the setting's own name there."
)


def worded_strings(pack: Pack, strings: Mapping[str, Node], report: Report) -> dict[str, Node]:
    """Put the teams' names into the strings, and the setting's story in the place of Egypt's."""
    teams, worded = read_teams(pack, report), dict(strings)
    for key, text in strings.items():
        if isinstance(text, Text):
            template, language = text, pack.language_of(text.where)
            if not _is_in_built_in_file(text) and _is_copy(key, text):
                template, language = text.reworded(str(_built_in("strings")[key])), "en"
            worded[key] = team_text(template, teams, language, f"strings.{key}")
    setting = read_setting(pack, report)
    for ending, key in _BY_SETTING.items():
        if f"{setting}_{ending}" in worded and not is_replaced("strings", key, worded[key]):
            worded[key] = worded[f"{setting}_{ending}"]
    return worded


def unprinted_stories(strings: Mapping[str, Node]) -> set[str]:
    """List the keys of the other settings' stories and credits, given the worded strings."""
    return {
        own
        for setting in setting_folders(_TEMPLATES)
        for ending, key in _BY_SETTING.items()
        if (own := f"{setting}_{ending}") in strings and strings[own] is not strings[key]
    }


def is_replaced(stem: str, key: str, node: Node) -> bool:
    """Tell whether a pack has changed an entry of "strings" or "parts", and not only copied it."""
    written = node.template if isinstance(node, TeamText) else node
    if _is_in_built_in_file(node) or written == _built_in(stem)[key]:
        return False
    return stem != "parts" or fingerprint(json.dumps(node)) != _RELEASED_PARTS.get(key)


def team_texts(pack: Pack) -> dict[str, SourceText]:
    """List the pack's own names for translation. Only one and many are offered for it."""
    return {
        f"{TEAMS}.{team}.{form}": SourceText(
            name.get(form, name["one"]), _NAME_NOTE.format(form), True, offered=form in NUMBERS
        )
        for team, name in read_teams(pack, Report()).own.items()
        for form in FORMS
    }


def _is_in_built_in_file(node: Node) -> bool:
    return node.where.file.startswith(_TEMPLATES.prefix)


def _is_copy(key: str, text: Text) -> bool:
    """Older copies of strings.yaml have the Egyptians spelt out."""
    if not isinstance(template := _built_in("strings").get(key), Text):
        return False
    spelt_out = with_names(template, names_of_setting(DEFAULT_SETTING, "en"), "en")
    return text.split() in (template.split(), spelt_out.split())


@cache
def _built_in(stem: str) -> dict[str, Node]:
    return merged_files([_TEMPLATES], stem, Report())
