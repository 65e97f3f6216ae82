"""Tells whether a pack keeps the rules of release 0.1.

The rules were rewritten after that release. A pack that has its own wording, translation or layout
of the earlier ones gets those pages whole, since half of each would make no sense.
"""

from collections.abc import Mapping, Sequence
from math import inf

from generator.findings import Report, Where, as_argument
from generator.games.contact.wording import is_replaced
from generator.games.tools import Tools
from generator.i18n.catalogue import catalogue_files, read_catalogue
from generator.i18n.translator import Lookup
from generator.packs.folder import Folder
from generator.packs.nodes import Fields, Node, Text
from generator.packs.pack import Pack, default_pack
from generator.templating.templates import merged_files

_EARLIER_STRINGS = ("rules_setup", "rules_round", "rules_end", "rules_few", "rules_three")
_SECTION = "rulebook_"  # how the keys of today's rules start


def has_earlier_layout(tools: Tools) -> bool:
    """Tell whether the pack's rules.yaml was copied from release 0.1."""
    return not tools.composer.has_face("rules", "ending")


def why_earlier_rules(pack: Pack, tools: Tools) -> tuple[Where, str] | None:
    """Say what keeps the pack to the earlier rules, and how to get today's."""
    start = "the rules are printed as in release 0.1, which leaves some questions open, since"
    templates = tools.composer.templates
    layout, strings = templates.layout("rules"), templates.strings
    if layout and has_earlier_layout(tools):
        remedy = 'delete it, or redo your changes in a copy from "xenodeck new --templates"'
        return layout.where, f"{start} this layout is from that release; {remedy}"
    if key := _reworded(strings):
        remedy = f'move your changes to the strings that start with "{_SECTION}", and delete it'
        return strings[key].where, f"{start} {key} is reworded; {remedy}"
    if where := _earlier_translation(tools):
        export = f"translate export {as_argument(pack.id)} --locale {tools.translators[0].tag}"
        remedy = f'translate the "{_SECTION}" rows of "xenodeck {export}"'
        return where, f"{start} this translation is of those; {remedy}"
    return None


def unprinted_rules(pack: Pack, strings: Mapping[str, Node], folders: Sequence[Folder]) -> set[str]:
    """List the strings of the earlier rules, unless the pack prints or has translated them."""
    faces = merged_files(folders, "rules", Report()).get("faces")
    is_copied = isinstance(faces, Fields) and "ending" not in faces
    if is_copied or _reworded(strings) or _has_translated_earlier_rules(pack):
        return set()
    return set(_EARLIER_STRINGS)


def has_own_wording(key: str, newer: str, tools: Tools) -> bool:
    """Tell whether a pack has reworded a released string, or translated it but not a newer one."""
    text = tools.composer.templates.strings[key]
    if isinstance(text, Text) and text.key:  # a setting's story has a key of its own
        key = text.key.removeprefix("strings.")
    if is_replaced("strings", key, text):
        return True
    own, other = _translated(key, tools), _translated(newer, tools)
    return own is not None and (other is None or own.rank < other.rank)


def _reworded(strings: Mapping[str, Node]) -> str | None:
    """Find a string of the earlier rules that the pack has changed."""
    return next((k for k in _EARLIER_STRINGS if is_replaced("strings", k, strings[k])), None)


def _earlier_translation(tools: Tools) -> Where | None:
    """Find a translation of the earlier rules that is to be preferred to that of today's.

    It is if it lies in a nearer pack or tag, or if it is whole and today's is not.
    """
    strings = tools.composer.templates.strings
    earlier = [found for key in _EARLIER_STRINGS if (found := _translated(key, tools))]
    sections = [_translated(key, tools) for key in strings if key.startswith(_SECTION)]
    nearest = min(earlier, key=lambda found: found.rank, default=None)
    if nearest is None or nearest.entry is None:
        return None
    is_nearer = nearest.rank < min((found.rank for found in sections if found), default=inf)
    is_only_whole_one = len(earlier) == len(_EARLIER_STRINGS) and not all(sections)
    return nearest.entry.text.where if is_nearer or is_only_whole_one else None


def _translated(key: str, tools: Tools) -> Lookup | None:
    """Find the current translation of a string, if there is one."""
    source = tools.composer.templates.strings[key]
    if not isinstance(source, Text):
        return None
    found = tools.translators[0].look_up(f"strings.{key}", source)
    return found if found.entry and found.state in ("done", "inherited") else None


def _has_translated_earlier_rules(pack: Pack) -> bool:
    report, built_in = Report(), default_pack(pack.games).folders[0].root
    own = (folder for folder in pack.folders if folder.root != built_in)
    files = (file for folder in own for file in catalogue_files(folder, report).values())
    catalogues = (read_catalogue(file, pack.games, report) for file in files)
    return any(f"strings.{key}" in one.entries for one in catalogues for key in _EARLIER_STRINGS)
