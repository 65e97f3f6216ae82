"""Composes the cards of a deck."""

from typing import Any

from generator.findings import Report, nearest, quoted, unknown
from generator.games.shared.deck import Deck, Row, heading_of
from generator.games.shared.deck_columns import USUAL_COLUMNS, is_picture
from generator.games.shared.deck_values import DeckValues
from generator.games.tools import Tools
from generator.geometry.sizes import Size
from generator.imposition.pieces import Piece
from generator.kit_record import piece_id
from generator.packs.nodes import Text
from generator.text.emphasis import parse_inline


def translated_rules(deck: Deck, tools: Tools) -> str | None:
    """The deck's rules.md in the language of the kit."""
    return deck.rules and tools.translators[0]("pack.rules", deck.rules)


def compose_cards(deck: Deck, component: str, size: Size | None, tools: Tools) -> list[Piece]:
    """Draw the cards of a component. Copies share their faces, and a group its back."""
    values, pieces, composer = DeckValues(deck, tools), list[Piece](), tools.composer
    groups = {key: values.of("groups", row) for key, row in deck.groups.items()}
    layouts = {key: _layout_of(row, deck, tools.report) for key, row in deck.groups.items()}
    no_group = values.of("groups", None)
    rows = [row for row in deck.rows if row.count]
    tools.gallery.read_ahead(c for row in rows for name, c in row.cells.items() if is_picture(name))
    for done, row in enumerate(rows, 1):
        tools.progress("Composing", done, len(rows))
        ids = [piece_id(component, len(pieces) + n) for n in range(1, row.count + 1)]
        card, group = values.of("cards", row), groups.get(row.group, no_group)
        scope: dict[str, Any] = {"card": card, "group": group}
        if deck.layouts.lists_columns:
            scope["columns"] = values.columns_of(row, card)
        layout = layouts.get(row.group) or component
        too_long = len(composer.typesetter.too_long)
        front = composer.face(layout, "front", ids[0], scope, size)
        if len(composer.typesetter.too_long) > too_long and "columns" in scope:
            _advise_on_room(row, deck, tools.report)
        scope["group"] = values.back_of(card, group)
        if layout == component or composer.has_face(layout, "back"):
            back = composer.face(layout, "back", ids[0], scope, size)
        else:
            back = composer.face(component, "back", ids[0], scope, (front.width, front.height))
        title = next((t for t in (card["title"], card["name"]) if t is not None), row.id)
        label = "".join(run.text for run in parse_inline(str(title)))
        facts: dict[str, Any] = {"names": (row.id,), "pile": row.group, "labels": (label,)}
        own_group = deck.groups.get(row.group)
        facts["keys"] = (f"cards.{row.id}", *([f"groups.{own_group.id}"] if own_group else []))
        facts["back_matters"] = scope["group"] is not group
        pieces += (Piece(piece, component, front, back, **facts) for piece in ids)
    if pieces and not (tools.report.error_count or composer.is_draft):
        _warn_of_unprinted([*rows, *deck.groups.values()], values.printed, tools.report)
    return pieces


def _layout_of(group: Row, deck: Deck, report: Report) -> str | None:
    """The group's own layout. A layout that reads `group.layout` itself means something else."""
    name = group.cells.get("layout")
    if name is None or "layout" in deck.layouts.named:
        return None
    stem = name.casefold().removeprefix("templates/").removesuffix(".yaml").removesuffix(".yml")
    if stem in deck.layouts.files | {"cards"}:
        return None if stem == "cards" else stem
    message = f"{unknown('layout', name, deck.layouts.files)} (layouts are files in templates/)"
    report.error(name.where, "unknown-name", message)
    return None


def _advise_on_room(row: Row, deck: Deck, report: Report) -> None:
    """The default layout prints every column, and some may never have been meant for the card."""
    if further := [column for column in deck.further_columns if column in row.cells]:
        heading = deck.further_columns[max(further, key=lambda column: len(row.cells[column]))]
        message = (
            "every column is printed, and some cards have no room for them all. Use a larger "
            f'--card-size, or leave one out in pack.yaml: columns: {{"{heading}": ignore}}'
        )
        report.warning_once(heading.where, "crowded-card", message)


def _warn_of_unprinted(rows: list[Row], printed: set[str], report: Report) -> None:
    """Warn of columns that no layout has read, since they may be misspelt."""
    unprinted: dict[str, Text] = {}
    for row in reversed(rows):
        unprinted |= {name: cell for name, cell in row.printable.items() if name not in printed}
    unprinted.pop("layout", None)
    for column, cell in unprinted.items():
        meant, heading = nearest(column, set(USUAL_COLUMNS) - {column}, 0.75), heading_of(cell)
        owner = "group" if cell.where.key.startswith("groups") else "card"
        value = f"{owner}.{column}" if column.strip("_0123456789") else f"{owner}['{heading}']"
        remedy = f'did you mean "{meant}"?' if meant else f"use {{{value}}} in the layout"
        message = f"{quoted(heading or column)} is not printed; {remedy}"
        report.warning(cell.where, "column-not-printed", message)
