"""Work out the fair counts that ship with the built-in packs: `python -m benchmarks.fair_counts`.

It searches again wherever a pack's traits or the bots' play have changed, and saves each result at
once, so it can be stopped and started. After changing the search itself, add `--all`.
"""

import argparse
import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from generator.findings import Report
from generator.games.contact import shipped_counts
from generator.games.contact.fair import in_table_kit
from generator.games.contact.files.content import Content, read_content
from generator.games.contact.model import SIDES, Counts
from generator.games.contact.playtest.fairness import CountSearch, GameBudget, games_with
from generator.games.contact.playtest.layout import ObjectDeck
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.playtest.table import Table
from generator.games.contact.seating import SEATINGS
from generator.games.contact.shipped_counts import REFERENCE, digest, table_name
from generator.games.contact.simulate import playable_deck
from generator.games.loading import read_pack
from generator.workers.pool import WorkerPool

PACKS = ("first-contact", "modern", "box-owner")
TABLES = [
    Table(*seating, side, exact_wish=exact)
    for exact in (False, True)
    for seating in sorted(SEATINGS)
    for side in SIDES
    if side == "B" or not seating.cooperative
]
SEED = 1
REPLAYED_GAMES = 6
FIRST_WEIGHTS = (2.0, 0.0, 0.5, 0.0, -0.5)  # more cells help, and so does an early seat


def content_of(pack: str) -> Content:
    report = Report()
    return read_content(read_pack(pack, report), report)


def replay(deck: ObjectDeck, table: Table, counts: Counts) -> str:
    """Play a few games, and return a digest of them that changes with the bots' play."""
    games = [games_with(counts, deck, table, "replay", REPLAYED_GAMES, s) for s in (False, True)]
    tallies = Runner(SEED).play("", games)
    return digest([sorted(t[name].items()) for t in tallies for name in ("rounds", "deliveries")])


def is_current(entry: dict[str, Any], deck: ObjectDeck, table: Table) -> bool:
    counts = Counts(*entry["result"]["counts"])
    return (entry["deck"], entry["replay"]) == (digest(deck), replay(deck, table, counts))


def cases(pack: str) -> Iterator[tuple[str, ObjectDeck, Table]]:
    """List what to ship for a pack. The kit is "full", or "table" if --players has other cards."""
    content = content_of(pack)
    whole = playable_deck(content)
    yield from (("full", whole, table) for table in TABLES)
    for seating in sorted(SEATINGS):
        if (deck := playable_deck(in_table_kit(content, seating))) != whole:
            yield from (("table", deck, t) for t in TABLES if (t.aliens, t.egyptians) == seating)


def budget_for(table: Table) -> GameBudget:
    """Play most where an aim is close. With the exact wish, games are long and luck is rare."""
    if table.exact_wish:
        return GameBudget(
            step=400, each=6000, search=10_000, final=6000, silent=1200, thorough=True
        )
    silent = 6000 if table.side == "A" else 2400
    return GameBudget(
        step=400, each=12_000, search=150_000, final=8000, silent=silent, thorough=True
    )


def search(
    deck: ObjectDeck, table: Table, weights: Sequence[float], runner: Runner
) -> dict[str, Any]:
    result = CountSearch(deck, table, runner, budget_for(table), weights).best()
    return {
        "deck": digest(deck),
        "replay": replay(deck, table, result.counts),
        "result": json.loads(json.dumps(asdict(result)), parse_float=lambda n: round(float(n), 4)),
    }


def remake(old: Sequence[dict[str, Any]], runner: Runner) -> None:
    """Search wherever the `old` entries have no current result, and write the file each time."""
    entries = {(entry["pack"], entry["kit"], entry["table"]): entry for entry in old}
    for pack in PACKS:
        for kit, deck, table in cases(pack):
            key = (pack, kit, table_name(table))
            if key in entries and is_current(entries[key], deck, table):
                continue
            weights = FIRST_WEIGHTS[: 2 + table.aliens]
            if (pack, kit) != REFERENCE:
                weights = entries[*REFERENCE, table_name(table)]["result"]["weights"]
            entries[key] = dict(zip(("pack", "kit", "table"), key, strict=True))
            entries[key] |= search(deck, table, weights, runner)
            print(*key, entries[key]["result"]["counts"], flush=True)
            lines = ",\n".join(json.dumps(entries[key]) for key in sorted(entries))
            shipped_counts.FILE.write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="search again for current results too")
    old = [] if parser.parse_args().all else shipped_counts.entries()
    with WorkerPool(os.cpu_count() or 1) as pool:
        remake(old, Runner(SEED, map_jobs=pool.map))


if __name__ == "__main__":
    main()
