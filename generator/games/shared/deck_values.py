"""The values that a layout gets for a card: `card`, `group` and `columns`. See docs/any-deck.md."""

import re
import unicodedata
from collections.abc import ItemsView, Iterator, Mapping
from typing import Any

from generator.games.shared.deck import Deck, Row, heading_of
from generator.games.shared.deck_columns import OWN_BACK, USUAL_COLUMNS, is_picture
from generator.games.tools import Tools
from generator.i18n.translator import Translator
from generator.packs.nodes import ShownNumber, Text
from generator.packs.tables.columns import Cell, column_name
from generator.packs.tables.header import NUMBER
from generator.templating.colours import colour_named

# In characters: the longest values that fit a badge, a figure or a tag, and the longest label.
_BADGE, _FIGURE, _NUMBER, _TAG, _LABEL = 3, 4, 10, 20, 22
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,7}")
_AMOUNT = re.compile(rf"{NUMBER.pattern}([a-z/]{{1,4}})?")  # with any unit
_LINE_END = 15  # the letters that would have fitted into the rest of a line
_MOST = {"figures": 12, "tags": 6}  # on one card; further ones become lines
Line = Text | dict[str, Any]  # a text by itself, or with its label


class Values(Mapping[str, Any]):
    """A row's values, by their columns' names or headings. Notes each that is read in `printed`."""

    def __init__(self, values: dict[str, Any], names: Mapping[str, str], printed: set[str]) -> None:
        self.by_name, self._names, self._printed = values, names, printed

    def _name(self, key: object) -> str:
        key = str(key)
        spellings = (key, key.casefold(), column_name(key))
        names = (name if name in self.by_name else self._names.get(name) for name in spellings)
        return next(filter(None, names), key)

    def __getitem__(self, key: str) -> Any:
        self._printed.add(name := self._name(key))
        return self.by_name[name]

    def __contains__(self, key: object) -> bool:
        return self._name(key) in self.by_name

    def __iter__(self) -> Iterator[str]:
        return iter(self.by_name)

    def __len__(self) -> int:
        return len(self.by_name)

    def __repr__(self) -> str:  # parts are cached by it
        return repr(self.by_name)

    def items(self) -> ItemsView[str, Any]:
        """List the values without counting them as printed."""
        return self.by_name.items()

    def changed(self, changes: dict[str, Any]) -> "Values":
        """Return a copy with some other values."""
        return Values(self.by_name | changes, self._names, self._printed)


class DeckValues:
    """Translates a deck's rows, and reads their pictures. `printed` has the columns in use."""

    def __init__(self, deck: Deck, tools: Tools) -> None:
        self._deck, self._tools, self.printed = deck, tools, set[str]()
        cells = [cell for row in (*deck.rows, *deck.groups.values()) for cell in row.cells.items()]
        usual = (*USUAL_COLUMNS, *OWN_BACK, *OWN_BACK.values(), "tab")
        self._empty = dict.fromkeys([*usual, *(column for column, _ in cells)])
        headings = {heading: column for column, cell in cells if (heading := heading_of(cell))}
        spellings = (lambda heading: column_name(heading).strip("_"), column_name, str.casefold)
        self._names = {spell(h): column for spell in spellings for h, column in headings.items()}
        self._kinds = {column: self._kind(column) for column in deck.further_columns}

    def of(self, stem: str, row: Row | None) -> Values:
        """The values of a card or a group, with those in a second language as `second`."""
        first, *others = (self._cells(stem, row, t) for t in self._tools.translators)
        second = Values(others[0], self._names, self.printed) if others and row else None
        return Values(first | {"second": second}, self._names, self.printed)

    def back_of(self, card: Values, group: Values) -> Values:
        """The group's values, changed by the card's own back. A layout may handle those itself."""
        own = {
            name: card[column]
            for column, name in OWN_BACK.items()
            if card.by_name[column] is not None and column not in self._deck.layouts.named
        }
        if own.keys() & {"title", "text", "art"}:
            own = {"full_art": None} | own
        return group.changed(own) if own else group

    def columns_of(self, row: Row, card: Values) -> dict[str, Any]:
        """Sort a card's further columns into `figures`, `tags` and `lines`, each with its label."""
        text: list[Line] = (
            [_as_text(card["text"], row.cells["text"])] if "text" in row.cells else []
        )
        kinds: dict[str, list[Any]] = {"figures": [], "tags": [], "lines": [], "flavour": []}
        in_order: list[Line] = []
        second: list[Line] = [card["second"]["text"]] if card["second"] and text else []
        for column, kind in self._kinds.items():
            if column not in row.cells or kind == "badge":
                continue
            first, *others = self._labelled(row, column, card)
            second += (other for other in others if other["text"] != first["text"])
            if column == "colour":
                first["text"] = row.cells[column]
            if kind == "flavour":
                kinds[kind].append(first["text"].reworded(f"<i>{first['text']}</i>"))
            else:
                kinds[kind if len(kinds[kind]) < _MOST.get(kind, 0) else "lines"].append(first)
                in_order.append(first)
        figures, tags, lines = kinds["figures"], kinds["tags"], [*kinds["lines"], *kinds["flavour"]]
        return {
            "badge": card["cost"] if self._kinds.get("cost") == "badge" else None,
            "figures": tuple(figures),
            "figure_width": max((_width(part) for f in figures for part in f.values()), default=0),
            "tags": tuple(tags),
            "tag_width": max((_width(part) for tag in tags for part in tag.values()), default=0),
            "lines": (*text, *lines),
            "length": sum(map(_length, text + lines)),
            "all": (*text, *in_order, *kinds["flavour"]),
            "second": tuple(line for line in second if isinstance(line, str | dict)),
        }

    def _labelled(self, row: Row, column: str, card: Values) -> Iterator[dict[str, Any]]:
        """Yield a column's label and text in each language."""
        heading = self._deck.further_columns[column]
        for translate, values in zip(self._tools.translators, (card, card["second"]), strict=False):
            has_words = any(map(str.isalpha, heading))
            label = translate(f"columns.{column}", heading) if has_words else heading
            yield {"label": label, "text": _as_text(values[column], row.cells[column])}

    def _kind(self, column: str) -> str:
        """A column looks the same on every card, so its longest value decides."""
        values = {row.cells[column] for row in self._deck.rows if column in row.cells}
        longest = max(len(re.sub(r":[^\s:]+:", "#", value)) for value in values)
        if column == "cost" and longest <= _BADGE:
            return "badge"
        if re.fullmatch(r"flavou?r(_?text)?", column) and longest > _TAG:
            return "flavour"
        if len(self._deck.further_columns[column]) > _LABEL or any("\n" in v for v in values):
            return "lines"
        is_word = any(re.search(r"(?<![:\w])[^\W\d]([a-z]|[^\W\d]{2})", value) for value in values)
        if (longest <= _FIGURE and not is_word) or (
            longest <= _NUMBER and all(map(_AMOUNT.fullmatch, values))
        ):
            return "figures"
        is_sentence = any(value.endswith((".", "!", "?")) for value in values)
        has_title = any(row.cells.keys() & {"title", "name"} for row in self._deck.rows)
        is_one_of_several = re.fullmatch(
            r"answer|[a-z]|.+[0-9]|[a-z]+_[a-z]", column
        )  # such as "Clue 2"
        is_tag = longest <= _TAG and has_title and not is_sentence and not is_one_of_several
        return "tags" if is_tag else "lines"

    def _cells(self, stem: str, row: Row | None, translate: Translator) -> dict[str, Any]:
        if row is None:
            return self._empty
        values = (
            self._empty | {"tab": row.tab} | dict(row.cells) | {"id": row.id, "count": row.count}
        )
        if group := self._deck.groups.get(row.group):
            title = group.cells.get("title", group.id)
            values["group"] = translate.look_up(f"groups.{group.id}.title", title).text
        for column, cell in row.printable.items():
            if is_picture(column):
                values[column] = self._tools.gallery.picture(cell)
            elif isinstance(cell, Cell) and _WHOLE_NUMBER.fullmatch(cell.stored):
                values[column] = number = ShownNumber(cell.stored)
                number.text = cell
            elif self._deck.is_colour(column, cell):
                values[column] = cell.reworded(colour_named(cell) or cell)
            elif self._deck.is_wording(column, cell):
                text = translate(row.key_of(stem, column), cell)
                styled = cell.styled if isinstance(cell, Cell) and text == cell else ""
                values[column] = text.reworded(styled) if styled else text
            elif cell == "0" and column in ("text", "when"):
                values[column] = cell  # as a number, it would fail a layout's `when: card.text`
            elif column.endswith("colour") and column not in self._deck.layouts.named:
                values[column] = cell  # which knows its place, for the error that it is no colour
            elif _WHOLE_NUMBER.fullmatch(cell):
                values[column] = int(cell)
        return values


def _as_text(value: object, cell: Text) -> Text:
    """A number is printed from its cell, which knows its place."""
    return value if isinstance(value, Text) else cell


def _width(text: str) -> int:
    """Count letters, and those of Chinese, Japanese and Korean twice."""
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)


def _length(line: Line) -> int:
    if isinstance(line, str):
        return _width(line) + _LINE_END * line.count("\n")
    return _width(line["label"]) + _length(line["text"]) + _LINE_END
