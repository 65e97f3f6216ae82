"""A table of players -> a sheet with 25 objects, and a task card that is fitted to them."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from generator.games.contact.files.scenarios import scenario_yaml
from generator.games.contact.model import COOPERATIVE_GOAL, shares_in_words
from generator.games.contact.trials import deal_scenario
from generator.jobs.build import Batch, publish
from generator.jobs.result import BuildResult
from generator.jobs.workshop import Workshop
from generator.press.effort import Effort

DEALT_GAP = 4


class Seats(NamedTuple):
    aliens: int
    egyptians: int
    side: str


def deal(
    shop: Workshop, seats: Seats, folder: Path, formats: Collection[str], effort: Effort
) -> BuildResult:
    shop.report.stop_on_errors()
    scenario = deal_scenario(
        shop.content, *seats, shop.order.seed, progress=effort.progress, workers=effort.crew.workers
    )
    if scenario.score is None:
        notes = [shares_in_words(scenario.shares, scenario.gap, scenario.games)]
    else:
        score = f"{scenario.score:.1f} of {COOPERATIVE_GOAL}"
        notes = [
            f"In {scenario.games:,} simulated games, bots delivered {score} objects on average."
        ]
    if scenario.gap > DEALT_GAP:
        notes.append(f"That is over {DEALT_GAP} points; another seed may deal a fairer table.")
    notes.append("The first sheet is for everyone. Only the aliens may see the second.")
    pieces = shop.game.scenario_sheets(scenario.things, scenario.cells, seats._asdict())
    texts = {"scenario.yaml": scenario_yaml(scenario.things, seats.side, scenario.cells)}
    return publish(shop, Batch("deal", pieces, texts, notes), folder, formats, effort)
