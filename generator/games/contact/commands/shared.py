"""What several of First Contact's commands need."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

import click

from generator.cli.console import say, show_findings
from generator.cli.options import as_typed, value
from generator.findings import Report
from generator.games.contact.model import SIDES
from generator.games.contact.playtest.table import Table
from generator.games.contact.seating import MAX_PLAYERS, MIN_PLAYERS, seat

if TYPE_CHECKING:
    from generator.games.contact.files.content import Content


def seats_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options that say who plays."""
    side_help = "The side of the task cards. Default: A, or B for a lone alien."
    side = value("--side", "A|B", side_help, type=click.Choice(SIDES, case_sensitive=False))
    egyptians = value("--egyptians", "M", "Humans: 1 to 4. Default: as many as aliens.", type=int)
    aliens = value("--aliens", "N", "2 or 3; or 1, for the 2-3 player game.", 3, type=int)
    players_help = "Use the seats and the object cards of the kit for 2 to 7 players."
    players = value("--players", "N", players_help, type=click.IntRange(MIN_PLAYERS, MAX_PLAYERS))
    return players(aliens(egyptians(side(command))))


def parse_table(given: Mapping[str, Any]) -> Table:
    """Make a table from the options of `seats_options`, with their defaults filled in."""
    aliens, egyptians = given["aliens"], given["egyptians"]
    if given["players"]:
        aliens, egyptians = seat(given["players"], as_typed(given).get("aliens", 0), egyptians or 0)
    side = given["side"] or ("B" if aliens == 1 else "A")
    try:
        return Table(aliens, aliens if egyptians is None else egyptians, side)
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def load_content(pack: str | None, heading: str = "", **reading: bool) -> "Content":
    """Read a pack as `read_content` does, and show its warnings."""
    from generator.games.contact.files.content import read_content
    from generator.games.loading import read_pack

    report = Report()
    content = read_content(read_pack(pack, report, "contact"), report, **reading)
    if heading and report.findings:
        say(heading)
    report.stop_on_errors()
    show_findings(report.findings)
    return content
