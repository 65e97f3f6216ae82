"""The limits that follow from one side's counts, and why some counts are impossible."""

from collections.abc import Collection

from generator.games.contact.model import ALIENS, CELLS, COLOUR_NAMES, OBJECTS_TO_WIN, SIDES, Counts
from generator.games.contact.tasks.masks import COLOURS

DOZEN = 12  # cards in the published box; no two faces among so many in a row may look alike


def counts_of(face: str) -> Counts:
    """Count a face's cells of each colour."""
    return Counts(*(face.count(colour) for colour in COLOURS))


def max_agreement(counts: Counts) -> int:
    """Return on how many cells two faces may agree: half of the red, blue and green ones."""
    return (counts.red + counts.blue + counts.green) // 2


def count_faults(side: str, counts: Counts, playing: Collection[str] = ALIENS) -> list[str]:
    """Give any reasons why a deck for the `playing` aliens cannot have these counts on a side."""
    if side not in SIDES:
        return [f'there is no side "{side}"; a task card has sides {" and ".join(SIDES)}']
    faults = []
    for colour, cells in zip(COLOURS, counts, strict=True):
        name = COLOUR_NAMES[colour]
        if cells < 0:
            faults.append(f"side {side} has {cells} {name} cells, but a count cannot be negative")
        elif colour in playing and cells < OBJECTS_TO_WIN[side]:
            faults.append(
                f"side {side} is won with {OBJECTS_TO_WIN[side]} objects, so {name} could never "
                f"win with {cells}; give it at least {OBJECTS_TO_WIN[side]} cells"
            )
    used = [cells for cells in counts if cells > 0]
    if sum(used) > CELLS:
        total = f"{' + '.join(map(str, used))} = {sum(used)}"
        faults.append(f"side {side} needs {total} cells, but the grid has {CELLS}")
    return faults or _crowding_faults(side, counts)


def _crowding_faults(side: str, counts: Counts) -> list[str]:
    """Refuse counts with which even the average two faces agree too much (Plotkin's bound).

    It rules out 17 cells of a colour, so the looser limits of rows and blocks need no check.
    """
    views = 4 * DOZEN  # each face in each rotation
    agreements = 0
    for cells in counts[: len(ALIENS)]:
        # A colour causes the fewest agreements when it is spread evenly over the grid.
        times, extra = divmod(views * cells, CELLS)
        agreements += extra * (times + 1) * times + (CELLS - extra) * times * (times - 1)
    comparisons = views * (views - 1)
    limit = max_agreement(counts)
    if agreements <= limit * comparisons:
        return []
    most = max(counts)
    name = COLOUR_NAMES[COLOURS[counts.index(most)]]
    return [
        f"side {side} has too many {name} cells: with {most} of {CELLS}, {DOZEN} faces and their "
        f"rotations agree on at least {agreements / comparisons:.2f} cells on average, but may "
        f"agree on {limit} at most, half of their {sum(counts[:3])} red, blue and green "
        f"cells; use fewer {name} cells"
    ]
