"""Reads a deck: cards.yaml, groups.yaml and rules.md. Any column is allowed."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from generator.findings import Fault, Report, quoted, unknown
from generator.games.base import SourceText
from generator.games.shared.deck_columns import (
    CARDS,
    GROUPS,
    OWN_BACK,
    USUAL_COLUMNS,
    deck_columns,
    is_picture,
)
from generator.games.shared.deck_layouts import LayoutUse, layout_use
from generator.games.shared.picture_columns import found_picture
from generator.i18n.catalogue import section
from generator.limits import MAX_CARDS, MAX_VALUE_LENGTH
from generator.packs.fields import Field, ListFile, Record
from generator.packs.folder import YAML_SUFFIXES, Folder
from generator.packs.ids import id_from
from generator.packs.list_files import warn_of_unread_files
from generator.packs.lists import ListContent, read_list
from generator.packs.nodes import Text
from generator.packs.pack import Pack
from generator.packs.tables.columns import Cell, column_name
from generator.templating.colours import colour_named

DECK_FILES: tuple[ListFile, ...] = (CARDS, GROUPS)
DECK_SECTIONS: tuple[Field, ...] = (
    section("cards", "The texts of a deck's cards, by id and column: `fire.title`."),
    section("groups", "The texts of its groups, in the same way."),
    section("columns", "The headings that are printed on the cards, by column."),
)
_MAIN = {"title", "name", "text"}
_NOT_PRINTED = ("id", "count", "group", "note")


@dataclass(frozen=True)
class Row:
    """A kind of card, or a group. `cells` has its columns, in lower case with _ for spaces."""

    id: Text
    cells: Mapping[str, Text]
    count: int = 1
    tab: int | None = None  # for a group that is a workbook's tab: its place among them

    @property
    def group(self) -> str:
        """The id of its group in lower case, or empty."""
        return self.cells.get("group", "").casefold()

    @property
    def printable(self) -> dict[str, Text]:
        """The cells that are meant for the layout."""
        return {column: cell for column, cell in self.cells.items() if column not in _NOT_PRINTED}

    def key_of(self, stem: str, column: str) -> str:
        """A cell's key in a translation. It follows the heading, whatever that is read as."""
        heading = heading_of(self.cells[column])
        name = column_name(heading) if heading and column in (*USUAL_COLUMNS, *OWN_BACK) else column
        return f"{stem}.{self.id}.{column if name in self.cells else name}"


@dataclass(frozen=True)
class Deck:
    """A pack's deck. `groups` are keyed by their ids in lower case, and `rules` is Markdown."""

    pack: Pack
    rows: tuple[Row, ...]
    groups: Mapping[str, Row]
    rules: Text | None
    layouts: LayoutUse

    @cached_property
    def further_columns(self) -> dict[str, Text]:
        """The headings of the cards' columns that have no fixed place, in the table's order."""
        headings: dict[str, Text] = {}
        for row in self.rows:
            for column, cell in row.printable.items():
                is_further = column not in (*USUAL_COLUMNS, *OWN_BACK) and not is_picture(column)
                # Without a title or a text, the name of its colour tells one card from another.
                is_suit = column == "colour" and cell.isalpha() and not row.cells.keys() & _MAIN
                is_further = is_further or is_suit or (column == "name" and "title" in row.cells)
                if is_further or column == "cost":
                    headings.setdefault(column, heading_of(cell) or cell.reworded(column))
        # Beside columns of the owner's own, "ID" is one of them, and not merely our key "id".
        ids = (heading_of(row.cells["id"]) for row in self.rows if "id" in row.cells)
        if headings.keys() - {"cost"} and (heading := next(ids, None)) and heading != "id":
            headings["id"] = heading
        return dict(sorted(headings.items(), key=lambda item: _position(item[1])))

    def is_wording(self, column: str, cell: str) -> bool:
        """Tell whether a cell holds words to translate."""
        is_colour = re.fullmatch(r"#[0-9a-fA-F]{6}", cell) or self.is_colour(column, cell)
        is_number = isinstance(cell, Cell) and cell.stored
        return not (is_picture(column) or is_colour or is_number) and any(map(str.isalpha, cell))

    def is_colour(self, column: str, cell: str) -> bool:
        """Tell whether a cell is a colour to paint with. A layout may print its name instead."""
        is_painted = column in ("colour", "back_colour") and column not in self.layouts.printed
        return is_painted and colour_named(cell) is not None

    def pictures(self) -> Iterator[tuple[str, list[str]]]:
        """Yield each picture, with the title of its card or group."""
        for row in (*self.rows, *self.groups.values()):
            title: str = row.cells.get("title", row.id)
            yield from ((cell, [title]) for key, cell in row.cells.items() if is_picture(key))

    def texts(self) -> dict[str, SourceText]:
        """Collect the texts that can be translated, by key."""
        texts = dict(self._texts("cards", self.rows))
        texts |= self._texts("groups", self.groups.values())
        for column, heading in self.further_columns.items() if self.layouts.lists_columns else ():
            if any(map(str.isalpha, heading)):
                note = "A column's heading, which labels its value on the cards."
                texts[f"columns.{column}"] = SourceText(heading, note, optional=column == "cost")
        if self.rules:
            note = "The whole sheet of rules."
            texts["pack.rules"] = SourceText(self.rules, note)
        return texts

    def _texts(self, stem: str, rows: Iterable[Row]) -> Iterator[tuple[str, SourceText]]:
        for row in rows:
            about = f"of {quoted(row.cells.get('title', row.id))}. {row.cells.get('note', '')}"
            for column, cell in row.printable.items():
                if self.is_wording(column, cell):
                    icons = " Keep the :icons: as they are." if re.search(r":\w+:", cell) else ""
                    note = f'The "{column}" {about}'.strip() + icons
                    yield row.key_of(stem, column), SourceText(cell, note)


def heading_of(cell: Text) -> Text | None:
    """The heading of a cell's column, as it was typed."""
    return cell.heading if isinstance(cell, Cell) else None


def read_deck(pack: Pack, built_in_layout: tuple[Folder, str], report: Report) -> Deck:
    """Read and check the cards, the groups and the rules. The game names its layout of a card."""
    warn_of_unread_files(pack, report)
    layouts = layout_use(pack, *built_in_layout)
    found = _read_rows(pack, CARDS, layouts, report)
    rows = found.values if found else []
    total = sum(row.count for row in rows)
    if found and found.valid and not total:
        is_yaml = found.where.file.lower().endswith(YAML_SUFFIXES)
        example = ', in YAML as a line like "- {title: Fire, count: 3}"' if is_yaml else " as a row"
        report.error(found.where, "empty-list", f"there are no cards; add one{example}")
    elif found and total > MAX_CARDS:
        message = f"the counts add up to {total:,}; the most is {MAX_CARDS:,}"
        report.error(found.where, "limit-exceeded", message)
        rows = []
    groups = _groups(rows, _read_rows(pack, GROUPS, layouts, report), report)
    deck = Deck(pack, tuple(rows), groups, _rules(pack, report), layouts)
    if found and layouts.lists_columns:
        _note_further_columns(deck, found.where.file, report)
    return deck


def _note_further_columns(deck: Deck, file: str, report: Report) -> None:
    """Say what is printed besides the usual columns, and what is not."""
    if further := [heading for name, heading in deck.further_columns.items() if name != "cost"]:
        remedy = f'to leave one out, write columns: {{"{further[-1]}": ignore}} in pack.yaml'
        report.note(f"{file}: also printed {', '.join(map(quoted, further))}; {remedy}.")
    notes = (heading_of(row.cells["note"]) for row in deck.rows if "note" in row.cells)
    if (heading := next(notes, None)) and heading != "note" and "note" not in deck.layouts.named:
        remedy = f'to print it, write columns: {{"{heading}": remark}} in pack.yaml'
        report.note(f'{file}: "{heading}" is for translators, and is not printed; {remedy}.')


def _position(heading: Text) -> tuple[int, int, str]:
    return heading.where.line, len(heading.where.column), heading.where.column


def _read_rows(
    pack: Pack, file: ListFile, layouts: LayoutUse, report: Report
) -> ListContent[Row] | None:
    def make(row_id: Text, entry: Record, old: Row | None) -> Row:
        base = old or Row(row_id, {})
        cells = dict(base.cells)
        for key, cell in entry.items():
            is_made = key == "id" and not isinstance(cell, Cell)
            is_valid = entry.read(key, report) is not None
            is_cell = key not in ("drop", "move_before")
            if is_valid and is_cell and isinstance(cell, Text) and not is_made:
                value = found_picture(cell, key, pack, report) if is_picture(key) else cell
                cells |= {key: value} if value else {}
        count = entry.read("count", report)
        return Row(row_id, cells, count if isinstance(count, int) else base.count)

    return read_list(pack, file, make, report, deck_columns(file, pack, layouts, report))


def _groups(rows: list[Row], declared: ListContent[Row] | None, report: Report) -> dict[str, Row]:
    groups = {group.id.casefold(): group for group in declared.values} if declared else {}
    tabs: dict[str, int] = {}
    for name in (row.cells["group"] for row in rows if row.group):
        key, is_tab = name.casefold(), isinstance(name, Cell) and name.heading is None
        if key not in groups and id_from(name) in groups:  # its title, as in "Magic items"
            groups[key] = groups.pop(id_from(name))
        if key not in groups and declared and declared.complete and not is_tab:
            message = unknown("group", name, [group.id for group in declared.values])
            report.error(name.where, "unknown-name", message)
        elif key not in groups:
            groups[key] = Row(name, {"title": name.reworded(name)})
        if is_tab and key not in tabs:
            groups[key] = replace(groups[key], tab=tabs.setdefault(key, len(tabs)))
    return groups


def _rules(pack: Pack, report: Report) -> Text | None:
    with report.catching():
        for folder in pack.folders:
            if source := folder.find("rules.md"):
                text = source.read_text().strip()
                if len(text) > MAX_VALUE_LENGTH:
                    message = f"it has over {MAX_VALUE_LENGTH:,} characters; shorten it"
                    raise Fault(source.start, "limit-exceeded", message)
                return Text(text, source.start) or None
    return None
