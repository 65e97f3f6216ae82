"""Declare, read and write tasks.yaml."""

from collections.abc import Mapping, Sequence

from generator.findings import Fault, Report, Where, counted, quoted
from generator.games.contact import model
from generator.games.contact.model import CELLS, COLOUR_NAMES, GRID, SIDES, Counts, TaskCard
from generator.packs.fields import TEXT, Field, FieldType, ListFile, Record, Schema, any_case
from generator.packs.lists import read_list
from generator.packs.nodes import Node, Text, as_items, as_names, as_text
from generator.packs.pack import Pack
from generator.packs.yaml_writer import in_quotes

_LEGEND = "R red, B blue, G green, X black, . nobody's"


def _read_grid(node: Node, side: str, report: Report) -> str:
    rows = as_names(node, side) if isinstance(node, Text) else as_items(node, side)
    if len(rows) != GRID:
        message = f"side {side} has {counted(len(rows), 'row')}; a grid is 5x5"
        raise Fault(node.where, "invalid-grid", message)
    face = ""
    for number, entry in enumerate(rows, 1):
        row = as_text(entry, "a row")
        # Word processors turn three dots into one character.
        cells = row.upper().replace(" ", "").replace("…", "...")
        if unknown := [cell for cell in cells if cell not in COLOUR_NAMES]:
            message = f'unknown cell "{unknown[0]}" in {quoted(row)}; use {_LEGEND}'
            raise Fault(row.where, "invalid-grid", message)
        if len(cells) != GRID:
            size = counted(len(cells), "cell")
            message = f"row {number} of side {side} has {size}; a grid is 5x5"
            raise Fault(row.where, "invalid-grid", message)
        face += cells
    return face


def _grid_forms(ids: Sequence[str]) -> list[Schema]:
    def row(space: str) -> str:
        cell, dots = f"({any_case(COLOUR_NAMES)}{space})", f"…{space}"
        return f"({cell}{{5}}|{dots}{cell}{{2}}|{cell}{dots}{cell}|{cell}{{2}}{dots})"

    rows, gap = {"type": "string", "pattern": f"^ *{row(' *')}$"}, r"[\s,;\[\]]"
    as_list = {"type": "array", "items": rows, "minItems": GRID, "maxItems": GRID}
    return [as_list, {"type": "string", "pattern": f"^{gap}*({row('')}({gap}+|$)){{5}}$"}]


_GRID = FieldType("5 rows of 5 cells", _read_grid, _grid_forms)
_FIELDS = (
    Field("id", TEXT, "A unique id.", required=True),
    Field("A", _GRID, f"Side A: {_LEGEND}. A card without red and blue needs none."),
    Field("B", _GRID, f"Side B: {_LEGEND}.", required=True),
)
TASKS_FILE = ListFile("tasks", "task card", "Task cards.", _FIELDS)


def read_tasks(
    pack: Pack, counts: Mapping[str, Counts] | None, report: Report
) -> tuple[TaskCard, ...] | None:
    """Read and check the task cards. None if the pack leaves them to be generated."""
    entries: list[Record] = []

    def make(card_id: Text, entry: Record, old: TaskCard | None) -> TaskCard | None:
        faces = {side: face for side in SIDES if (face := entry.read(side, report))}
        card = TaskCard(card_id, faces)
        is_for_one = "A" not in entry and card.colours == (model.GREEN,)
        for side in faces:
            check_playable(card, side, entry[side].where, report)
        if "A" not in entry and not (is_for_one or entry.has_unknown_keys):
            report.error(entry.where, "missing-key", 'this task card has no "A"; add it')
        entries.append(entry)
        return card if is_for_one or len(faces) == len(SIDES) else None

    found = read_list(pack, TASKS_FILE, make, report)
    if found is None:
        return None
    if found.valid and not found.values:
        message = "there are no task cards; remove the file to have them made"
        report.error(found.where, "empty-list", message)
    elif found.valid:
        from generator.games.contact.tasks.flaws import deck_flaws

        for flaw in deck_flaws(found.values, counts):
            where = found.where if flaw.card is None else entries[flaw.card][flaw.side].where
            report.warning(where, "unbalanced-tasks", flaw.message)
    return tuple(found.values)


def check_playable(card: TaskCard, side: str, where: Where, report: Report) -> None:
    """Report each alien that could not win on this side."""
    # The cards of a table's kit have no cells for an alien that does not play.
    fewer = model.ALIENS[:2] if len(card.faces) == len(SIDES) else (model.GREEN,)
    playing, face = fewer if card.colours == fewer else model.ALIENS, card.faces[side]
    needed, goal = model.OBJECTS_TO_WIN[side], model.COOPERATIVE_GOAL
    for alien in playing:
        if face.count(alien) < needed:
            shortage = f"it has {counted(face.count(alien), 'cell')} and needs {needed}"
            colour = COLOUR_NAMES[alien]
            message = f"{colour} cannot win side {side}: {shortage}; add {colour} cells"
            report.error(where, "unwinnable-task", message)
    if (
        side == "B"
        and model.GREEN in playing
        and (face.count(model.GREEN) < goal or model.BLACK not in face)
    ):
        remedy = f"give it {goal} or more green cells and some black ones"
        message = f"side B does not serve 2 or 3 players; {remedy}"
        report.warning(where, "no-cooperative-game", message)


def warn_if_for_one_table(cards: Sequence[TaskCard], report: Report) -> None:
    """Warn if a full kit is to have task cards that lack an alien's colour."""
    for card in cards:
        if card.colours != model.ALIENS and isinstance(card.id, Text):
            who, players = ("1 alien", 2) if len(card.colours) == 1 else ("2 aliens", 4)
            remedy = f"build with --players, such as --players {players}, or add the other colours"
            message = f"task card {quoted(card.id)} serves only a table with {who}; {remedy}"
            report.warning(card.id.where, "tasks-for-one-table", message)
            return


def tasks_yaml(cards: Sequence[TaskCard]) -> str:
    """Write task cards as tasks.yaml."""
    lines = [f"# Task cards, row by row: {_LEGEND}."]
    for card in cards:
        lines.append(f"- id: {in_quotes(card.id)}")
        lines += (f"  {side}: {grid_yaml(cells)}" for side, cells in card.faces.items())
    return "\n".join(lines) + "\n"


def grid_yaml(cells: str) -> str:
    """Write 25 cells as a YAML list of rows."""
    return "[" + ", ".join(f'"{cells[at : at + GRID]}"' for at in range(0, CELLS, GRID)) + "]"
