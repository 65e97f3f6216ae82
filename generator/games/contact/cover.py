"""Chooses the steps on First Contact's cover that apply to a kit."""

from collections.abc import Mapping

from generator.games.shared.covers import Edit, Values, assembly_values
from generator.options import PrintOptions


def assembly_steps(
    counts: Mapping[str, int],
    has_wings: bool,
    has_all_rules: bool,
    printing: PrintOptions,
    cutting: Edit,
) -> Values:
    """Edit the steps of `cover_assembly` for a kit with so many of each component."""
    made = {name for name, count in counts.items() if count}
    # A screen without separate wings is folded. Printed on one side, it lacks its dashed lines.
    folding = printing.layout != "single" or "cover_screens_single"
    steps = (
        cutting,
        "objects" in made,
        not made.isdisjoint(("notes", "choices", "writing")),
        "screens" in made and ("cover_screens_slotted" if has_wings else folding),
        "stand" in made and "cover_stand",
        "tokens" in made and printing.layout not in ("fold", "cards"),
    )
    needs_card = bool(made - {"rules", "note-pad", "choice-pad"}) and printing.layout != "cards"
    return assembly_values(needs_card, steps, closing=has_all_rules)
