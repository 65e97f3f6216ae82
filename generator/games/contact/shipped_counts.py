"""Reads the fair counts of the built-in packs, which `benchmarks/fair_counts.py` has worked out.

A result is filed under a digest of the traits that the bots played with. So it serves any pack with
those traits, and no pack whose traits have changed.
"""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any

from generator.games.contact.model import Counts
from generator.games.contact.playtest.fairness import FairResult
from generator.games.contact.playtest.layout import ObjectDeck
from generator.games.contact.playtest.table import Table

FILE = Path(__file__).with_suffix(".json")
REFERENCE = ("first-contact", "full")  # the pack and kit that other searches start from


def digest(value: object) -> str:
    """Return a short digest of numbers and sequences of them."""
    return hashlib.sha256(json.dumps(value).encode("ascii")).hexdigest()[:16]


def table_name(table: Table) -> str:
    """Name a table as the file does: "3+4 A", or "3+4 A exact"."""
    return f"{table.aliens}+{table.egyptians} {table.side}" + " exact" * table.exact_wish


def shipped_result(deck: ObjectDeck, table: Table) -> FairResult | None:
    """Return the result for this deck at this table, if there is one."""
    wanted = (digest(deck), table_name(table))
    return next((as_result(e) for e in entries() if (e["deck"], e["table"]) == wanted), None)


def reference_result(table: Table) -> FairResult:
    """Return the reference pack's result at this table."""
    wanted = (*REFERENCE, table_name(table))
    return next(as_result(e) for e in entries() if (e["pack"], e["kit"], e["table"]) == wanted)


def table_kit_result(pack: str, table: Table) -> FairResult:
    """Return the result for the cards of --players: a built-in pack's, or else the reference's."""
    wanted = ("table", table_name(table))
    by_pack = {e["pack"]: e for e in entries() if (e["kit"], e["table"]) == wanted}
    return as_result(by_pack.get(pack, by_pack[REFERENCE[0]]))


@cache
def entries() -> list[dict[str, Any]]:
    """Read the file, which has an entry for each pack, kit, table, side and rule."""
    found: list[dict[str, Any]] = json.loads(FILE.read_text(encoding="utf-8"))
    return found


def as_result(entry: dict[str, Any]) -> FairResult:
    """Turn an entry of the file into a result."""
    fields = entry["result"]
    tuples = {name: tuple(fields[name]) for name in ("shares", "scores", "weights")}
    return FairResult(**fields | tuples | {"counts": Counts(*fields["counts"])})
