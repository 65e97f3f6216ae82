"""Deals a scenario: a sheet with 25 objects, and a task card that is fitted to them."""

from dataclasses import replace
from pathlib import Path

from generator.findings import Report
from generator.games.contact.fair import in_table_kit
from generator.games.contact.files.tasks import grid_yaml
from generator.games.contact.model import CELLS, COOPERATIVE_GOAL, GRID, shares_in_words
from generator.games.contact.pieces import PieceComposer
from generator.games.contact.playtest.fairness import SILENT_WINS
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.playtest.table import Table
from generator.games.contact.simulate import Scenario, deal_scenario
from generator.games.loading import read_pack
from generator.imposition.oversize import TooLarge
from generator.options import BuildOptions, PrintOptions
from generator.packs.pack import PackName
from generator.packs.yaml_writer import plain_if_safe
from generator.pipeline import compose_kit, print_kit
from generator.services.build import kit_output, save_output
from generator.services.result import BuildResult
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress

DEALT_GAP = 4  # percentage points between the best and the worst seat


def deal(
    pack: PackName,
    table: Table,
    options: BuildOptions,
    printing: PrintOptions,
    folder: Path,
    pool: WorkerPool,
    progress: Progress,
    full_kit: bool = True,
) -> BuildResult:
    """Save the two sheets of a scenario, and scenario.yaml.

    Unless it is for the `full_kit`, it has only the object cards and colours of the table's kit.
    """
    read_pack(pack, Report(), "contact")
    # With only the objects, nothing is generated. The exact wish is the table's, not the kit's.
    options = replace(options, only=("objects",), given=options.given - {"exact_wish"})
    kit = compose_kit(pack, options, printing, pool, compose=lambda *_: [], progress=progress)
    kit.tools.report.stop_on_errors()
    seating = table.seating
    content = kit.generated.content if full_kit else in_table_kit(kit.generated.content, seating)
    scenario = deal_scenario(content, table, Runner(options.seed, progress, pool.map))
    if not full_kit:
        scenario = replace(scenario, cells=seating.own_cells(scenario.cells))
    composer = PieceComposer(content, options, kit.tools)
    seats = {"aliens": table.aliens, "egyptians": table.egyptians, "side": table.side}
    seats["exact_wish"] = table.exact_wish
    sheets = composer.scenario_sheets(scenario.things, scenario.cells, seats)
    try:
        printed = print_kit(kit._replace(pieces=sheets), "deal", printing, pool)
    except TooLarge as error:
        raise error.without("--margin", "--layout") from None
    texts = {"scenario.yaml": _scenario_yaml(scenario, table.side)}
    output = kit_output("deal", kit, printed, options, texts, _notes(scenario, table.side))
    return save_output(output, options, folder)


def _notes(scenario: Scenario, side: str) -> list[str]:
    if scenario.score is None:
        notes = [shares_in_words(scenario.shares, scenario.gap, scenario.games)]
    else:
        score = f"{scenario.score:.1f} of {COOPERATIVE_GOAL} objects"
        notes = [f"In {scenario.games:,} simulated games, bots delivered {score} on average."]
    notes.append(scenario.luck.in_words())
    if side == "A" and scenario.luck.silent_share > SILENT_WINS:
        notes.append(f"That is over {SILENT_WINS:.0%}; another seed may deal a less lucky table.")
    if scenario.gap > DEALT_GAP:
        notes.append(f"The gap is over {DEALT_GAP} points; another seed may deal a fairer table.")
    return [*notes, "The first sheet is for everyone. Only the aliens may see the second."]


def _scenario_yaml(scenario: Scenario, side: str) -> str:
    """Write the grid of objects, and the side of a task card that goes with it."""
    rows = (scenario.things[start : start + GRID] for start in range(0, CELLS, GRID))
    lines = [
        "# For the aliens only. The last row is the one nearest to them.",
        "format: 1",
        "objects:",
        *(f"  - [{', '.join(plain_if_safe(thing.id) for thing in row)}]" for row in rows),
        f"side: {side}",
        f"task: {grid_yaml(scenario.cells)}",
    ]
    return "\n".join(lines) + "\n"
