"""Chooses the steps and the lines on First Contact's cover that apply to a kit."""

from collections.abc import Mapping

from generator.games.contact.table_space import TableSpace
from generator.games.contact.wording import is_replaced
from generator.games.shared.covers import Edit, Values, assembly_values
from generator.options import PrintOptions
from generator.packs.nodes import Node
from generator.templating.steps import SUBSTITUTES, Substitutes

_FOR_A_TABLE = {
    "cover_line": "cover_table_line",
    "cover_extras": "cover_table_extras",
    "box_line": "box_table_line",
}


def assembly_steps(
    counts: Mapping[str, int],
    has_wings: bool,
    has_quick_rules: bool,
    printing: PrintOptions,
    cutting: Edit,
) -> Values:
    """Edit the steps of `cover_assembly` for a kit with so many of each component."""
    made = {name for name, count in counts.items() if count}
    # A screen without separate wings is folded. Printed on one side, it lacks its dashed lines.
    folding = printing.layout != "single" or "cover_screens_single"
    if cutting is True and has_wings and "screens" in made:  # one wing lies across the others' cut
        cutting = "cover_cut_order"
    steps = (
        cutting,
        "objects" in made,
        not made.isdisjoint(("notes", "choices", "writing")),
        "screens" in made and ("cover_screens_slotted" if has_wings else folding),
        "stand" in made and "cover_stand",
        "tokens" in made and printing.layout not in ("fold", "cards"),
    )
    needs_card = bool(made - {"rules", "note-pad", "choice-pad"}) and printing.layout != "cards"
    return assembly_values(needs_card, steps, closing=has_quick_rules)


def table_values(space: TableSpace, strings: Mapping[str, Node]) -> Values:
    """Make the cover and the box tell of one table, in the lines that the pack has not reworded."""
    pairs = (
        (key, substitute)
        for key, substitute in _FOR_A_TABLE.items()
        if not is_replaced("strings", key, strings[key])
    )
    return {
        "table": space.seating.as_values(),
        "space": {"length": space.length, "depth": space.depth},
        SUBSTITUTES: Substitutes(tuple(pairs)),
    }
