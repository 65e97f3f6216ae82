"""Lets bots play a pack: for a playtest, for fair counts, or to deal a scenario.

Results depend on the seed, and not on the number of workers. Every refusal is a XenodeckError.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from math import ceil

from generator.findings import XenodeckError, as_user_errors, counted, quoted
from generator.games.contact.files.content import Content
from generator.games.contact.files.objects import Thing
from generator.games.contact.model import CELLS, COLOUR_NAMES, TASK_CARDS
from generator.games.contact.playtest.descriptions import describable_cells, distinct_layout
from generator.games.contact.playtest.fairness import CountSearch, FairResult, quick_budget
from generator.games.contact.playtest.layout import Item, ObjectDeck
from generator.games.contact.playtest.runner import Runner, Silent, Simulation
from generator.games.contact.playtest.scenario import FaceSearch, counts_within
from generator.games.contact.playtest.summary import (
    Luck,
    Names,
    Playtest,
    distribution,
    luck_of,
    summarise,
)
from generator.games.contact.playtest.table import Table
from generator.games.contact.playtest.tally import gap_of
from generator.games.contact.shipped_counts import reference_result, shipped_result
from generator.games.contact.tasks.deck import generate_tasks
from generator.games.shared.streams import stream

DEAL_LUCK_GAMES = 2000


@dataclass(frozen=True)
class Scenario:
    """A layout and a face, row by row with the last nearest the aliens, and how they played."""

    things: tuple[Thing, ...]
    cells: str
    shares: tuple[float, ...]  # of wins; a lone alien wins with 8 objects
    gap: float
    games: int
    score: float | None  # the mean number of objects that a lone alien got
    luck: Luck


def playtest(
    content: Content, table: Table, runner: Runner, games: int, step: str = "Playing"
) -> Playtest:
    """Play the pack's task cards, and report progress under the name `step`."""
    if games < 1:
        raise XenodeckError(f"a playtest needs at least 1 game, not {games}")
    deck, faces = playable_deck(content), _task_faces(content, table, runner.seed)
    simulation = Simulation("", table, deck, faces, games, records_misses=True)
    (tally,) = runner.play(step, [simulation])
    return summarise(tally, table, *ids_and_names(content))


def luck(content: Content, table: Table, runner: Runner, games: int) -> Luck:
    """Play the pack's task cards with one silent alien, and with all of them silent."""
    faces = _task_faces(content, table, runner.seed)
    return _luck(Simulation("", table, playable_deck(content), faces, games), runner)


def hit_rates(
    content: Content, decks: Iterable[ObjectDeck], table: Table, runner: Runner, games: int
) -> list[float]:
    """Return the hit rate that `playtest` would give, if the pack had each of these decks."""
    faces = _task_faces(content, table, runner.seed)
    simulations = [
        Simulation("", table, deck.for_bots(), faces, games, records_misses=True) for deck in decks
    ]
    tallies = runner.play("Playing the advice", simulations)
    totals = ((tally["guesses"].total(), tally["misses"].total()) for tally in tallies)
    return [(guesses - misses) / guesses for guesses, misses in totals]


def fair_counts(content: Content, table: Table, runner: Runner) -> FairResult:
    """Return the fair counts with the least luck: as shipped, or else from a quick search."""
    deck = playable_deck(content)
    if shipped := shipped_result(deck, table):
        return shipped
    budget, known = quick_budget(deck, table, runner), reference_result(table)
    return CountSearch(deck, table, runner, budget, known.weights).starting_from(known)


def deal_scenario(content: Content, table: Table, runner: Runner) -> Scenario:
    """Deal a layout from the pack and the seed alone, then fit a face to it."""
    deck = playable_deck(content)
    items = distinct_layout(deck, stream(runner.seed, "deal", "layout"))
    wishable = describable_cells(items, deck.words)
    counts = content.counts[table.side]
    if "task_counts" not in content.pack.settings or (
        table.cooperative and not counts.serves_few_players
    ):
        counts = (shipped_result(deck, table) or reference_result(table)).counts
    with as_user_errors():
        counts = counts_within(counts, len(wishable), table)
        face, tally = FaceSearch(deck, items, wishable, table, runner).fit(counts)
    objects, shares = content.objects, tally.shares(table.aliens)
    things = tuple(objects[item.number] for item in items)
    score = distribution(tally["scores"]).mean if table.cooperative else None
    lucky = _luck(Simulation("", table, deck, (face,), DEAL_LUCK_GAMES, tuple(items)), runner)
    return Scenario(things, face, shares, gap_of(shares), tally.games, score, lucky)


def ids_and_names(content: Content) -> tuple[Names, Names]:
    """Return the id and the name of each object, and of each word."""
    objects = [(str(thing.id), str(thing.name)) for thing in content.objects]
    return objects, [(str(word.id), str(word.name)) for word in content.vocabulary.words]


def playable_deck(content: Content) -> ObjectDeck:
    """Return the pack's `object_deck`, or refuse if no game can be played with it."""
    if (n := len(content.cards)) < CELLS:
        raise XenodeckError(f"a game needs {CELLS} object cards, and the pack has {n}; add objects")
    if not any(thing.traits for thing in content.objects):
        raise XenodeckError(
            "the bots know an object only by its traits, and the pack's objects have none; "
            'add lines like "traits: [alive, big]"'
        )
    return object_deck(content).for_bots()


def object_deck(content: Content) -> ObjectDeck:
    """Turn the pack's objects and words into the numbers that the bots use."""
    ids, numbers = content.vocabulary.ids, count()

    def words(chosen: frozenset[str]) -> tuple[int, ...]:
        return tuple(word for word, word_id in enumerate(ids) if word_id in chosen)

    def item(thing: Thing) -> Item:
        return Item(next(numbers), words(thing.traits), words(thing.partly), words(thing.unjudged))

    return ObjectDeck(tuple(tuple(map(item, card)) for card in content.cards), len(ids))


def _luck(games: Simulation, runner: Runner) -> Luck:
    silent = games._replace(name="silent", silent=Silent.ONE)
    blind = games._replace(name="blind", silent=Silent.ALL, games=ceil(games.games / 4))
    one_silent, all_silent = runner.play("Playing without clues", [silent, blind])
    return luck_of(one_silent, all_silent, games.table)


def _task_faces(content: Content, table: Table, seed: int) -> tuple[str, ...]:
    """Return the faces that this table plays, or refuse if an alien cannot win on one."""
    with as_user_errors():
        cards = content.tasks or generate_tasks(TASK_CARDS, seed, content.counts)
    for card in cards:
        for colour in table.colours:
            if (cells := card.faces.get(table.side, "").count(colour)) < table.goal:
                which = f"task card {quoted(card.id)}" if content.tasks else "the task cards"
                raise XenodeckError(
                    f"this game is won with {table.goal} objects, but side {table.side} of {which} "
                    f"has {counted(cells, f'{COLOUR_NAMES[colour]} cell')}; give it {table.goal}"
                )
    return tuple(card.faces[table.side] for card in cards)
