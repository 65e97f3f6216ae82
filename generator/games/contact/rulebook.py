"""Chooses the pages of a kit's rules and the summaries on its screens, and draws the pages.

The rules were rewritten after release 0.1. A pack that has its own wording, translation or layout
of the earlier ones gets those pages whole, since half of each would make no sense.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import inf
from typing import Any

from generator.findings import Report, Where, as_argument
from generator.games.contact.examples.values import ExampleValues
from generator.games.contact.files.content import Content
from generator.games.contact.seating import Seating
from generator.games.contact.wording import is_replaced
from generator.games.tools import Tools
from generator.i18n.catalogue import catalogue_files, read_catalogue
from generator.i18n.translator import Lookup
from generator.imposition.pieces import Piece
from generator.packs.folder import Folder
from generator.packs.nodes import Fields, Node, Text
from generator.packs.pack import Pack, default_pack
from generator.templating.steps import STEPS, StepEdits
from generator.templating.templates import merged_files

Values = Mapping[str, Any]
Sheets = tuple[tuple[str, str], ...]  # the faces on the front and the back of each
EARLIER_LAYOUT = "rules-0.1"
_EARLIER_STRINGS = ("rules_setup", "rules_round", "rules_end", "rules_few", "rules_three")
_SECTION = "rulebook_"  # how the keys of today's rules start
_TITLES = {"clock_round": "round", "exact": "ending"}  # where a face has another's title
# The 2-3 player game has a goal in the place of the two winners.
_CLOCK_IDEA = StepEdits("rules_idea", (True, True, "rulebook_goal", True))
_VARIANTS = (Seating(1, 1), Seating(1, 2), Seating(3, 4))  # which between them print every section


class Rulebook:
    """The rules of one kit: for a `table`, or for all tables if that is None."""

    def __init__(
        self, content: Content, table: Seating | None, exact_wish: bool, tools: Tools
    ) -> None:
        self._content, self._tools = content, tools
        self._table, self._exact_wish = table, exact_wish
        self._strings = tools.composer.templates.strings

    @property
    def sheets(self) -> Sheets:
        """List the faces of each sheet. Both sides of every sheet are used."""
        table, first = self._table, ("cover", "setup")
        if self._why_earlier is None:
            if table is None:
                return first, ("round", "ending"), ("few", "quick")
            return first, ("clock_round" if table.cooperative else "round", "ending")
        last = "exact" if self._exact_wish else "quick"
        if table and not table.cooperative:
            return first, ("round", last)
        if table and not self._exact_wish:
            return first, ("round", "few")
        return first, ("round", "few"), ("quick", last)

    def pieces(self, cover: Values) -> Iterator[Piece]:
        """Draw the sheets, given the values of the cover."""
        composer, table = self._tools.composer, self._table
        values = {**cover, "examples": ExampleValues(self._content, self._tools).values()}
        values |= {"table": table and table.as_values(), "exact_wish": self._exact_wish}
        if self._why_earlier:
            where, message = self._why_earlier
            self._tools.report.warning(where, "earlier-rules", message)
        elif table and table.cooperative:
            values[STEPS] = _CLOCK_IDEA
        for number, names in enumerate(self.sheets, 1):
            piece, own = f"rules-{number:02}", {"number": number, **values}
            of_face = {"cover": {**own, **cover}}  # which keeps its own edits of steps
            front, back = (
                composer.face(self._layout_of(n), n, piece, of_face.get(n, own)) for n in names
            )
            titles = tuple(composer.string(f"{_TITLES.get(name, name)}_title") for name in names)
            yield Piece(piece, "rules", front, back, len(set(names)) > 1, cut=False, titles=titles)

    def variants(self) -> list["Rulebook"]:
        """List the rules of other tables, which have the sections that a whole kit lacks."""
        return [Rulebook(self._content, table, True, self._tools) for table in _VARIANTS]

    def summary(self, team: str) -> dict[str, list[str]]:
        """List the keys of the strings for the three texts inside a team's screen."""
        table = self._table
        notes = ["screen_alien_card" if team == "alien" else "screen_silence"]
        turn, end = [f"screen_{team}_turn"], [f"screen_{team}_end"]
        if self._why_earlier is None:
            if table and table.cooperative:
                guesses = "screen_one_human" if table.egyptians == 1 else "screen_two_humans"
                turn, end = ["screen_clock_turn"], ["screen_clock_end", guesses]
            elif table:
                end = ["screen_table_end"]
            turn.append("screen_exact" if self._exact_wish else "screen_open")
        return {"notes": notes, "turn": turn, "end": end}

    def _layout_of(self, face: str) -> str:
        is_copied = not self._tools.composer.has_face("rules", "ending")
        if face == "cover" or self._why_earlier is None or (is_copied and face != "exact"):
            return "rules"
        return EARLIER_LAYOUT

    @cached_property
    def _why_earlier(self) -> tuple[Where, str] | None:
        """Say what keeps the pack to the earlier rules, and how to get today's."""
        start = "the rules are printed as in release 0.1, which leaves some questions open, since"
        layout = self._tools.composer.templates.layout("rules")
        if layout and not self._tools.composer.has_face("rules", "ending"):
            remedy = 'delete it, or redo your changes in a copy from "xenodeck new --templates"'
            return layout.where, f"{start} this layout is from that release; {remedy}"
        if key := _reworded(self._strings):
            remedy = f'move your changes to the strings that start with "{_SECTION}", and delete it'
            return self._strings[key].where, f"{start} {key} is reworded; {remedy}"
        earlier = [found for key in _EARLIER_STRINGS if (found := self._translated(key))]
        sections = [self._translated(key) for key in self._strings if key.startswith(_SECTION)]
        nearest = min(earlier, key=lambda found: found.rank, default=None)
        if nearest is None or nearest.entry is None:
            return None
        is_nearer = nearest.rank < min((found.rank for found in sections if found), default=inf)
        if not is_nearer and (all(sections) or len(earlier) < len(_EARLIER_STRINGS)):
            return None
        pack, tag = as_argument(self._content.pack.id), self._tools.translators[0].tag
        remedy = (
            f'translate the "{_SECTION}" rows of "xenodeck translate export {pack} --locale {tag}"'
        )
        return nearest.entry.text.where, f"{start} this translation is of those; {remedy}"

    def _translated(self, key: str) -> Lookup | None:
        """Find the current translation of a string, if there is one."""
        source = self._strings[key]
        if not isinstance(source, Text):
            return None
        found = self._tools.translators[0].look_up(f"strings.{key}", source)
        return found if found.entry and found.state in ("done", "inherited") else None


def unprinted_rules(pack: Pack, strings: Mapping[str, Node], folders: Sequence[Folder]) -> set[str]:
    """List the strings of the earlier rules, unless the pack prints or has translated them."""
    faces = merged_files(folders, "rules", Report()).get("faces")
    is_copied = isinstance(faces, Fields) and "ending" not in faces
    if is_copied or _reworded(strings) or _has_earlier_translation(pack):
        return set()
    return set(_EARLIER_STRINGS)


def _reworded(strings: Mapping[str, Node]) -> str | None:
    """Find a string of the earlier rules that the pack has changed."""
    return next((k for k in _EARLIER_STRINGS if is_replaced("strings", k, strings[k])), None)


def _has_earlier_translation(pack: Pack) -> bool:
    report, built_in = Report(), default_pack(pack.games).folders[0].root
    own = (folder for folder in pack.folders if folder.root != built_in)
    files = (file for folder in own for file in catalogue_files(folder, report).values())
    catalogues = (read_catalogue(file, pack.games, report) for file in files)
    return any(f"strings.{key}" in one.entries for one in catalogues for key in _EARLIER_STRINGS)
