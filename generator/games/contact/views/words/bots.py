"""Lets the bots play the deck, as `xenodeck playtest --players N` does."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict
from functools import partial
from typing import Any

from generator.findings import UsageError, XenodeckError
from generator.games.contact import simulate
from generator.games.contact.fair import in_table_kit
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.playtest.table import Table
from generator.games.contact.seating import MAX_PLAYERS, MIN_PLAYERS, seat
from generator.games.contact.views.words.listing import printed_names
from generator.web.calls import Call
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress

_MAX_GAMES = 10_000
_MAX_ROWS = 5


def playtest(call: Call, progress: Progress) -> dict[str, Any]:
    """Play so many `games` with so many `players`. The figures have the keys of the command's."""
    snapshot, players, games = call.snapshot, *map(call.given.integer, ("players", "games"))
    if not (MIN_PLAYERS <= players <= MAX_PLAYERS and games <= _MAX_GAMES):
        limits = f"{MIN_PLAYERS} to {MAX_PLAYERS} players, and at most {_MAX_GAMES:,} games"
        raise UsageError(f"a playtest has {limits}")
    if not snapshot.is_readable:
        raise XenodeckError("The bots can play once the errors in the deck's files are mended.")
    seating = seat(players)
    table, content = Table(*seating, seating.sides[0]), in_table_kit(snapshot.content, seating)
    runner = Runner(snapshot.options.seed, progress, partial(_few_at_a_time, call.host.pool))
    result = asdict(simulate.playtest(content, table, runner, games))
    for section in ("words", "objects"):
        names, missed = printed_names(snapshot, section), result[section][:_MAX_ROWS]
        result[section] = [
            entry | {"name": names[f"{section}.{entry['id']}"]}
            for entry in missed
            if entry["misses"]
        ]
    luck = simulate.luck(content, table, runner, games)
    return result | {"table": f"{seating.in_words()}, side {table.side}", "luck": luck.in_words()}


def _few_at_a_time(
    pool: WorkerPool, function: Callable[[Any], Any], items: Iterable[Any]
) -> Iterator[Any]:
    """Like `pool.map`, but other work need not wait for all of it, and a cancel stops the rest."""
    started = deque[Callable[[], Any]]()
    for item in items:
        started.append(pool.submit(function, item))
        if len(started) == pool.workers:
            yield started.popleft()()
    yield from (result() for result in started)
