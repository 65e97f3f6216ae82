"""Gives rules.yaml the counts that it prints beside the optional rule Exact wish."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator.findings import as_argument
from generator.games.contact.model import ALIENS, BLACK, SIDES, Counts, TaskCard
from generator.games.contact.playtest.fairness import FAIR_GAP
from generator.games.contact.playtest.table import Table
from generator.games.contact.seating import MAX_PLAYERS, MIN_PLAYERS, Seating, seat
from generator.games.contact.shipped_counts import table_kit_result
from generator.games.contact.tasks.counts import counts_of
from generator.packs.locating import DEFAULT_PACK

Values = dict[str, Any]


def exact_wish_values(pack: str, table: Seating | None, cards: Sequence[TaskCard] | None) -> Values:
    """List the counts of a table's `cards` that were made for the rule, or else the advised ones.

    A kit for all tables has a row for each number of players that the rule suits.
    """
    if table and cards:
        own = [{side: counts_of(card.faces[side]) for side in table.sides} for card in cards]
        if all(counts == own[0] for counts in own):
            return {"exact_counts": [_row(table, own[0])], "exact_options": None}
    tables = [table] if table else map(seat, range(MIN_PLAYERS, MAX_PLAYERS + 1))
    rows = [_row(one, counts) for one in tables if (counts := _advised(pack, one))]
    return {"exact_counts": rows, "exact_options": _command(pack, table) if rows else None}


def _command(pack: str, table: Seating | None) -> str:
    """Write the command that builds task cards for the rule."""
    build = "xenodeck build" + ("" if pack == DEFAULT_PACK else f" {as_argument(pack)}")
    aliens = f" --aliens {table.aliens}" if table and table != seat(table.players) else ""
    return f"{build} --players {table.players if table else 'N'}{aliens} --exact-wish"


def _advised(pack: str, table: Seating) -> dict[str, Counts]:
    """The shipped counts of the sides on which they give the aliens even chances."""
    results = {
        side: table_kit_result(pack, Table(table.aliens, table.egyptians, side, exact_wish=True))
        for side in table.sides
    }
    return {side: result.counts for side, result in results.items() if result.gap <= FAIR_GAP}


def _row(table: Seating, counts: Mapping[str, Counts]) -> Values:
    def cells(side: str) -> list[Values]:
        found = zip((*ALIENS, BLACK), table.own_counts(counts[side]), strict=True)
        return [{"cell": cell, "count": count} for cell, count in found if count]

    return {"players": table.players, "sides": [cells(s) if s in counts else [] for s in SIDES]}
