"""Plays many games, in batches that workers can share."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from generator.games.contact.model import MapJobs
from generator.games.contact.playtest.aliens import Aliens
from generator.games.contact.playtest.egyptian import Egyptian
from generator.games.contact.playtest.layout import Item, Layout, ObjectDeck
from generator.games.contact.playtest.referee import Game
from generator.games.contact.playtest.table import Table
from generator.games.contact.playtest.tally import MissRecorder, Tally
from generator.games.shared.streams import pick, shuffled, stream
from generator.workers.progress import Progress, no_progress

_BATCH = 100  # games on one random stream, whichever worker plays them


class Silent(Enum):
    """Which aliens write nothing."""

    NONE = auto()
    ONE = auto()  # each seat in turn, from game to game
    ALL = auto()

    def seats(self, game: int, aliens: int) -> Sequence[int]:
        """Return the silent seats in the game with this number."""
        if self is Silent.ONE:
            return (game % aliens,)
        return range(aliens if self is Silent.ALL else 0)


class Simulation(NamedTuple):
    """A number of games to play at one table."""

    name: str  # simulations with different names share no random numbers
    table: Table
    deck: ObjectDeck
    faces: tuple[str, ...]  # each game takes one of them
    games: int
    items: tuple[Item, ...] | None = None  # a fixed layout, in place of a deal for each game
    records_misses: bool = False
    silent: Silent = Silent.NONE


def _play_game(simulation: Simulation, number: int, rng: Random, tally: Tally) -> None:
    table, words = simulation.table, simulation.deck.words
    items = simulation.items or simulation.deck.deal(rng)
    face = pick(simulation.faces, rng)  # never rotated, as the bots ignore where a card lies
    symbols, layout = shuffled(range(words), rng), Layout(items, words)
    alien_views = [layout.random_view(rng) for _ in range(table.aliens)]
    aliens = Aliens(alien_views, face, symbols, table, rng)
    egyptians = [Egyptian(layout.random_view(rng), table, rng) for _ in range(table.egyptians)]
    recorder = MissRecorder(tally, items, aliens, egyptians) if simulation.records_misses else None
    silent = simulation.silent.seats(number, table.aliens)
    tally.count(Game(table, face, symbols, aliens, egyptians, recorder, silent).play(), silent)


def _play_batch(batch: tuple[Simulation, int, int]) -> Tally:
    simulation, seed, first = batch
    rng, tally = stream(seed, "playtest", simulation.name, first), Tally()
    for number in range(first, min(first + _BATCH, simulation.games)):
        _play_game(simulation, number, rng, tally)
    return tally


class Runner(NamedTuple):
    """Plays simulations with one seed. `map_jobs` may share the batches among workers."""

    seed: int
    progress: Progress = no_progress
    map_jobs: MapJobs = map

    def play(self, step: str, simulations: Sequence[Simulation]) -> list[Tally]:
        """Return a tally for each simulation, and report progress under the name `step`."""
        games = [simulation.games for simulation in simulations]
        starts = [(n, first) for n, count in enumerate(games) for first in range(0, count, _BATCH)]
        batches = [(simulations[n], self.seed, first) for n, first in starts]
        tallies, done = [Tally() for _ in simulations], 0
        for (n, _), tally in zip(starts, self.map_jobs(_play_batch, batches), strict=True):
            tallies[n].add(tally)
            done += tally.games
            self.progress(step, done, sum(games))
        return tallies
