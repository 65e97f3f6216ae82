"""A deck -> its cards and its sheet of rules."""

import re
from collections.abc import Collection
from typing import Any

from generator.findings import nearest
from generator.games.base import Kit, KitChoices, Tools
from generator.games.cards.deck import USUAL_COLUMNS, Deck, Row, is_picture, is_wording
from generator.locales.translator import Translator
from generator.packs.nodes import Text
from generator.press.pieces import Piece


class _Watched(dict[str, Any]):
    """Notes which columns a layout asks for."""

    def __init__(self, values: dict[str, Any], asked: set[str]) -> None:
        super().__init__(values)
        self._asked = asked

    def __getitem__(self, column: str) -> Any:
        self._asked.add(column)
        return super().__getitem__(column)


class DeckKit(Kit):
    def __init__(self, deck: Deck, choices: KitChoices, tools: Tools) -> None:
        self._deck, self._asked, self._tools = deck, choices, tools
        rows = (*deck.rows, *deck.groups.values())
        self._columns = dict.fromkeys([*USUAL_COLUMNS, *(c for row in rows for c in row.cells)])
        self._printed: set[str] = set()
        self._has_cards = False

    def pieces(self, components: Collection[str]) -> list[Piece]:
        pieces = self.cards("cards") if "cards" in components else []
        if "rules" in components and self._deck.rules:
            sheet = self._tools.composer.face("rules", "quick", "rules-01", {"rules": self.rules})
            pieces.insert(0, Piece("rules-01", "rules", sheet, cut=False))
        return pieces

    def pack_files(self, components: Collection[str]) -> dict[str, str]:
        """A deck has no cover to credit its pictures on."""
        return {"credits.txt": self._tools.composer.string("cover_credits") + "\n"}

    @property
    def rules(self) -> str | None:
        return self._deck.rules and self._tools.translators[0]("pack.rules", self._deck.rules)

    def cards(self, component: str) -> list[Piece]:
        """Drawn by the layout of that name. Copies share their faces, and a group its back."""
        compose, size = self._tools.composer.face, self._asked.card_size
        groups = {key: self._values("groups", row) for key, row in self._deck.groups.items()}
        backs, pieces = {}, list[Piece]()
        rows = [row for row in self._deck.rows if row.count]
        cells = (cell for row in rows for name, cell in row.cells.items() if is_picture(name))
        self._tools.gallery.read_ahead(cells)
        for done, row in enumerate(rows, 1):
            self._tools.progress("Composing", done, len(rows))
            first, group = f"{component}-{len(pieces) + 1:02}", groups.get(row.group)
            shared = {"group": group or dict.fromkeys([*self._columns, "second"])}
            card = self._values("cards", row)
            front = compose(component, "front", first, {**shared, "card": card}, size)
            if row.group not in backs:
                backs[row.group] = compose(component, "back", first, shared, size)
            facts: dict[str, Any] = {"names": (row.id,), "pile": row.group}
            facts["labels"] = (str(card.get("title") or card.get("name") or row.id),)
            for number in range(len(pieces) + 1, len(pieces) + 1 + row.count):
                pieces.append(
                    Piece(f"{component}-{number:02}", component, front, backs[row.group], **facts)
                )
        self._has_cards |= bool(pieces)
        return pieces

    def _values(self, section: str, row: Row) -> dict[str, Any]:
        first, *second = (self._cells(section, row, each) for each in self._tools.translators)
        return _Watched({**first, "second": second[0] if second else None}, self._printed)

    def _cells(self, section: str, row: Row, translate: Translator) -> dict[str, Any]:
        values: dict[str, Any] = {**self._columns, "id": row.id, "count": row.count}
        for column, cell in row.printable.items():
            if is_picture(column):
                values[column] = self._tools.gallery.picture(cell)
            elif is_wording(column, cell):
                values[column] = translate(f"{section}.{row.id}.{column}", cell)
            elif re.fullmatch(r"0|-?[1-9]\d{0,7}", cell):
                values[column] = int(cell)
            else:
                values[column] = cell.reworded(cell.lower())  # which matters only to a colour
        return values

    def finish(self) -> None:
        """A misspelt column would otherwise leave its text off the cards in silence."""
        unprinted: dict[str, Text] = {}
        for row in reversed((*self._deck.rows, *self._deck.groups.values())):
            unprinted |= {c: cell for c, cell in row.printable.items() if c not in self._printed}
        for column, cell in unprinted.items() if self._has_cards else ():
            meant = nearest(column, self._printed | set(USUAL_COLUMNS) - {column})
            remedy = f'did you mean "{meant}"?' if meant else f"use {{card.{column}}} in the layout"
            self._tools.report.warning(cell.where, f'"{column}" is not printed; {remedy}')
