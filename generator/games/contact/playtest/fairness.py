"""Searches for the counts with the least luck, among those that give the aliens even chances.

More wishes make blind guesses pay, so the candidates are tried from the fewest wishes up. Each
plays until it is clearly fair or clearly not. A model that is fitted to all games so far steadies
the estimates, and rules out those far from fair. The winner was partly lucky, so it is measured
again on fresh games, and only those are reported. Where none is fair, the smallest gap wins.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import log, sqrt
from operator import ge
from typing import NamedTuple

from generator.games.contact.model import (
    CELLS,
    COOPERATIVE_GOAL,
    MIN_BLACK,
    OBJECTS_TO_WIN,
    Counts,
)
from generator.games.contact.playtest import logit
from generator.games.contact.playtest.layout import ObjectDeck
from generator.games.contact.playtest.runner import Runner, Silent, Simulation
from generator.games.contact.playtest.summary import distribution
from generator.games.contact.playtest.table import Table
from generator.games.contact.playtest.tally import Tally, gap_of
from generator.games.contact.tasks.masks import LETTERS

FAIR_GAP = 8  # the aim, in percentage points
SILENT_WINS = 0.12  # the aim on side A: the most games that an alien may win without writing
PERFECT_GAMES = 0.3  # the aim for a lone alien: the least share of games with all 8 objects
MAX_CELLS = 10  # of one colour; with more, long decks cannot always be generated
MAX_BLACK, _USUAL_BLACK = 5, 3
_PREDICTION_GAMES = 150  # the model's prediction counts for as much as so many games
_SIGNIFICANT = 2  # standard errors
_PILOT_GAMES = 12
_QUICK_WORK = 3_400_000  # for one side, in the units of `quick_budget`; at most 2 s of CPU


class GameBudget(NamedTuple):
    """How many games a search plays."""

    step: int  # at a time
    each: int  # at most, with one candidate
    search: int  # at most, with all candidates
    final: int  # to measure the winner
    silent: int  # to measure its luck
    thorough: bool = False


@dataclass(frozen=True)
class FairResult:
    """The chosen counts, and how they played in fresh games. A lone alien wins with 8 objects."""

    counts: Counts
    shares: tuple[float, ...]  # of wins
    games: int
    silent_share: float  # the wins of an alien that writes nothing
    silent_games: int
    scores: tuple[float, ...]  # a lone alien's mean objects, with clues and without
    weights: tuple[float, ...]  # of the model, as a start for other packs
    thorough: bool

    @property
    def gap(self) -> float:
        return gap_of(self.shares)


def gap_error(games: float) -> float:
    """Return the standard error of a gap, in points. With three seats it is a little less."""
    return 100 / sqrt(games)


def candidates(table: Table) -> list[Counts]:
    """List the counts to try, from the least luck up. No seat has fewer cells than an earlier."""
    goal = OBJECTS_TO_WIN[table.side]
    if table.cooperative:
        # With 9 green cells and no other wishes, a deck without look-alikes is seldom found.
        greens, blacks = (COOPERATIVE_GOAL, MAX_CELLS), range(MAX_BLACK, MIN_BLACK - 1, -1)
        return [
            Counts(goal, min(goal + 1, CELLS - goal - green - black), green, black)
            for green in greens
            for black in blacks
        ]
    wishes = combinations_with_replacement(range(goal, MAX_CELLS + 1), table.aliens)
    ordered = sorted(wishes, key=lambda cells: (sum(cells), max(cells)))
    if table.exact_wish:  # spare cells help little, so red can seldom be given any
        ordered = [cells for cells in ordered if cells[0] <= goal + 2 * (table.egyptians == 1)]
    found = [_filled_up(cells, table.side) for cells in ordered]
    return [counts for counts in found if counts.black >= 0]


def _filled_up(cells: Sequence[int], side: str) -> Counts:
    """Add the colours that this table does not use, so that the cards serve other tables too."""
    red, blue = cells[:2]
    green, black = min(blue + 1, MAX_CELLS), 0
    if side == "B":
        green, black = max(green, COOPERATIVE_GOAL), _USUAL_BLACK
    room = CELLS - red - blue
    green = cells[2] if cells[2:] else max(OBJECTS_TO_WIN[side], min(green, room - MIN_BLACK))
    return Counts(red, blue, green, min(black, room - green))


def games_with(
    counts: Counts, deck: ObjectDeck, table: Table, name: str, games: int, silent: bool = False
) -> Simulation:
    """Plan games with these counts. Each has a new deal, so the cells' order does not matter."""
    face = "".join(map(str.__mul__, LETTERS, (*counts, CELLS - sum(counts))))
    who = Silent.ONE if silent else Silent.NONE
    return Simulation(f"fair/{name}/{face}", table, deck, (face,), games, silent=who)


def quick_budget(deck: ObjectDeck, table: Table, runner: Runner) -> GameBudget:
    """Share a fixed amount of work among games, which take longer with some packs than others.

    Work is counted in rounds, not in seconds, so that every machine gives the same answer.
    """
    pilot = games_with(candidates(table)[0], deck, table, "pilot", _PILOT_GAMES)
    (tally,) = runner.play(f"Side {table.side}: trying the pack", [pilot])
    rounds = distribution(tally["rounds"]).mean + 2  # dealing takes as long as two rounds
    work = rounds * (table.aliens + table.egyptians) * (deck.words + CELLS)
    step = max(1, round(_QUICK_WORK / work / 20))
    return GameBudget(step, each=3 * step, search=5 * step, final=6 * step, silent=3 * step)


class CountSearch:
    """The search for one table and side. `weights` are the model's before any game."""

    def __init__(
        self,
        deck: ObjectDeck,
        table: Table,
        runner: Runner,
        budget: GameBudget,
        weights: Sequence[float],
    ) -> None:
        self._deck, self._table, self._runner, self._budget = deck, table, runner, budget
        self._prior, self._weights = weights, list(weights)
        self._tallies: defaultdict[Counts, Tally] = defaultdict(Tally)
        self._steps = self._searched = 0
        # A candidate is judged once it is so many standard errors from the aim.
        self._margin = _SIGNIFICANT if budget.thorough else 1

    def best(self) -> FairResult:
        """Find the counts, and measure them."""
        if self._table.cooperative:
            return self._measured(self._for_a_lone_alien())
        options = candidates(self._table)
        # With the exact wish, spare cells add no luck, so only the gap matters.
        first = None if self._table.exact_wish else self._first_fair(options)
        if first is None:
            return self._measured(self._nearest_to_fair(options))
        results = [self._measured(first)]
        # Counts with no fewer cells of any colour than fair ones have more luck. Others may not.
        while self._budget.thorough:
            last = results[-1]
            if last.gap <= FAIR_GAP:
                options = [c for c in options if not self._has_no_fewer(c, last.counts)]
            else:
                options.remove(last.counts)
            if (rival := self._first_fair(options)) is None:
                break
            results.append(self._measured(rival))
        return min(results, key=lambda result: (max(result.gap, FAIR_GAP), result.silent_share))

    def starting_from(self, known: FairResult) -> FairResult:
        """Keep another pack's counts, unless they are clearly less fair with this one.

        Packs differ less than a few hundred games can tell, so a search would mostly follow chance.
        """
        if self._table.cooperative:
            return self.best()
        tally = self._play("measuring", known.counts, self._budget.final)
        limit = max(known.gap, FAIR_GAP) + _SIGNIFICANT * gap_error(tally.games)
        if gap_of(tally.shares(self._table.aliens)) <= limit:
            return self._with_luck(known.counts, tally)
        self._learn(known.counts, tally)
        return self.best()

    def _for_a_lone_alien(self) -> Counts:
        """Take the first counts with enough perfect games, or else those with the best score."""
        options, budget = candidates(self._table), self._budget
        for counts in options:
            tally = self._try(counts, budget.step)
            while tally.games < budget.each and self._searched < budget.search:
                error = gap_error(tally.games) / 200  # of a share
                if abs(tally.shares(1)[0] - PERFECT_GAMES) > self._margin * error:
                    break
                self._try(counts, budget.step)
            if tally.shares(1)[0] >= PERFECT_GAMES:
                return counts
        return max(options, key=lambda counts: distribution(self._tallies[counts]["scores"]).mean)

    def _first_fair(self, options: Sequence[Counts]) -> Counts | None:
        while self._searched < self._budget.search and (counts := self._undecided(options)):
            self._try(counts, self._budget.step)
        return next(filter(self._is_fair, options), None)

    def _undecided(self, options: Sequence[Counts]) -> Counts | None:
        """Return the first candidate that needs more games, unless a fair one comes before it."""
        for counts in options:
            gap, error = self._estimate(counts)
            in_doubt = abs(gap - FAIR_GAP) < self._margin * error
            if in_doubt and self._tallies[counts].games < self._budget.each:
                return counts
            if self._is_fair(counts):
                break
        return None

    def _nearest_to_fair(self, options: Sequence[Counts]) -> Counts:
        """Find the smallest gap. Counts that have played little are ranked a little better."""
        budget = self._budget

        def at_best(counts: Counts) -> float:
            gap, error = self._estimate(counts)
            return gap - error / 2

        while self._searched < budget.search:
            counts = min(options, key=at_best)
            if self._try(counts, budget.step).games >= budget.each / 2:
                break
        return min(options, key=lambda counts: sum(self._estimate(counts)))

    def _is_fair(self, counts: Counts) -> bool:
        gap, error = self._estimate(counts)
        return gap + error / 3 <= FAIR_GAP

    def _estimate(self, counts: Counts) -> tuple[float, float]:
        """Estimate a gap from the candidate's wins and the model, with its standard error."""
        tally, guess = self._tallies[counts], logit.predict(self._weights, self._features(counts))
        games = tally.games + _PREDICTION_GAMES
        pairs = zip(tally.wins(self._table.aliens), guess, strict=True)
        shares = [(wins + share * _PREDICTION_GAMES) / games for wins, share in pairs]
        return gap_of(shares), gap_error(games)

    def _features(self, counts: Counts) -> logit.Features:
        goal, seats = self._table.goal, counts[: self._table.aliens]
        return logit.add_seat_features([(log(cells / goal), cells == goal) for cells in seats])

    def _has_no_fewer(self, counts: Counts, other: Counts) -> bool:
        return all(map(ge, counts[: self._table.aliens], other))

    def _try(self, counts: Counts, games: int) -> Tally:
        """Play more games with a candidate, and return all of its games."""
        self._learn(counts, self._play("trying counts", counts, games))
        self._searched += games
        return self._tallies[counts]

    def _learn(self, counts: Counts, tally: Tally) -> None:
        self._tallies[counts].add(tally)
        if (seats := self._table.aliens) > 1:
            played = [
                (self._features(c), t.wins(seats)) for c, t in self._tallies.items() if t.games
            ]
            self._weights = logit.fit(played, self._prior, self._weights)

    def _play(self, step: str, counts: Counts, games: int, silent: bool = False) -> Tally:
        self._steps += 1
        simulation = games_with(counts, self._deck, self._table, str(self._steps), games, silent)
        return self._runner.play(f"Side {self._table.side}: {step}", [simulation])[0]

    def _measured(self, counts: Counts) -> FairResult:
        return self._with_luck(counts, self._play("measuring", counts, self._budget.final))

    def _with_luck(self, counts: Counts, tally: Tally) -> FairResult:
        budget, table = self._budget, self._table
        silent = self._play("measuring luck", counts, budget.silent, silent=True)
        scores = [distribution(games["scores"]).mean for games in (tally, silent)]
        return FairResult(
            counts=counts,
            shares=tally.shares(table.aliens),
            games=tally.games,
            silent_share=silent["silent wins"].total() / silent.games,
            silent_games=silent.games,
            scores=tuple(scores) if table.cooperative else (),
            weights=() if table.cooperative else tuple(self._weights),
            thorough=budget.thorough,
        )
