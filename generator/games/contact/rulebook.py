"""Chooses the pages of a kit's rules and the summaries on its screens, and draws the pages."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from generator.findings import Where
from generator.games.contact.earlier_rules import (
    has_earlier_layout,
    has_own_wording,
    why_earlier_rules,
)
from generator.games.contact.examples.values import ExampleValues
from generator.games.contact.files.content import Content
from generator.games.contact.seating import Seating
from generator.games.tools import Tools
from generator.imposition.pieces import Piece
from generator.kit_record import piece_id
from generator.templating.steps import STEPS, StepEdits

Values = Mapping[str, Any]
Sheets = tuple[tuple[str, str], ...]  # the faces on the front and the back of each
EARLIER_LAYOUT = "rules-0.1"
_TITLES = {"clock_round": "round", "exact": "ending"}  # where a face has another's title
# The 2-3 player game has a goal in the place of the two winners.
_CLOCK_IDEA = StepEdits("rules_idea", (True, True, "rulebook_goal", True))
_RACE_IDEA = StepEdits("rules_idea", (True, True, "rulebook_winners", True))  # names side B too
_VARIANTS = (Seating(1, 1), Seating(1, 2), Seating(2, 2))  # which between them print every section


class Rulebook:
    """The rules of one kit: for a `table`, or for all tables if that is None."""

    def __init__(
        self, content: Content, table: Seating | None, exact_wish: bool, tools: Tools
    ) -> None:
        self._content, self._tools = content, tools
        self._table, self._exact_wish = table, exact_wish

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
        from generator.games.contact.examples.exact_wish import exact_wish_values  # loads the bots

        composer, table = self._tools.composer, self._table
        values = {**cover, "examples": ExampleValues(self._content, self._tools).values()}
        values |= {"table": table and table.as_values(), "exact_wish": self._exact_wish}
        made_for_it = self._content.tasks if self._exact_wish else None
        values |= exact_wish_values(self._content.pack.id, table, made_for_it)
        if self._why_earlier:
            where, message = self._why_earlier
            self._tools.report.warning(where, "earlier-rules", message)
        elif table and table.cooperative:
            values[STEPS] = _CLOCK_IDEA
        elif not has_own_wording("rules_idea", "rulebook_winners", self._tools):
            values[STEPS] = _RACE_IDEA
        for number, names in enumerate(self.sheets, 1):
            piece, own = piece_id("rules", number), {"number": number, **values}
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
                turn = [f"screen_{team}_turn_two"] if table.aliens == 2 else turn
                end = ["screen_table_end"]
            turn.append("screen_exact" if self._exact_wish else "screen_open")
        return {"notes": notes, "turn": turn, "end": end}

    def _layout_of(self, face: str) -> str:
        is_in_own_layout = has_earlier_layout(self._tools) and face != "exact"
        if face == "cover" or self._why_earlier is None or is_in_own_layout:
            return "rules"
        return EARLIER_LAYOUT

    @cached_property
    def _why_earlier(self) -> tuple[Where, str] | None:
        return why_earlier_rules(self._content.pack, self._tools)
