"""How many task cards, languages and tokens a table needs."""

from collections.abc import Sequence

from generator.games.contact.model import BLUE, COOPERATIVE_GOAL, GREEN, RED, TaskCard
from generator.games.contact.playtest.table import CLOCK
from generator.games.contact.seating import Seating

TABLE_LANGUAGES = 4
TABLE_TASK_CARDS = 6
TaskSide = tuple[TaskCard, str]


def table_tasks(table: Seating) -> int:
    """Return the number of tasks. A lone alien's have one side, so two of them share a card."""
    return 2 * TABLE_TASK_CARDS // len(table.sides)


def task_cards(tasks: Sequence[TaskCard]) -> list[tuple[TaskSide, TaskSide]]:
    """Put the tasks' sides on cards, front first. An odd one is on both faces of the last card."""
    sides = [
        (task, side) for task in sorted(tasks, key=lambda t: -len(t.faces)) for side in task.faces
    ]
    return list(zip(sides[::2], [*sides, *sides[-1:]][1::2], strict=True))


def tokens_for(table: Seating) -> dict[str, int]:
    """Return the tokens of the longest game, by colour.

    It brings one object a turn. That takes a token, and so does each human, if all have marked it.
    """
    if not table.cooperative:
        return dict.fromkeys(table.colours, table.goal("B") * (table.egyptians + 1))
    rewards = {BLUE: COOPERATIVE_GOAL * table.egyptians} if table.egyptians > 1 else {}
    return {RED: CLOCK, **rewards, GREEN: COOPERATIVE_GOAL}
