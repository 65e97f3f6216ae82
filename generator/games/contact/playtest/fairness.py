"""A table -> the counts that give its aliens the most even chances, and the shares they reach."""

from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import log

from generator.games.contact.model import (
    CELLS,
    COOPERATIVE_GOAL,
    DEFAULT_COUNTS,
    OBJECTS_TO_WIN,
    Counts,
)
from generator.games.contact.playtest import odds
from generator.games.contact.playtest.runner import Runner, Trial
from generator.games.contact.playtest.sight import Stock
from generator.games.contact.playtest.table import Table
from generator.games.contact.playtest.tally import Tally, gap_of
from generator.games.contact.tasks import single_face
from generator.streams import stream

FAIR_GAP = 8.0
MOST_CELLS = 10  # of one colour; with more, long decks cannot always be generated
FEWEST_BLACK = 2
# After a survey of all candidates: how many stay in each heat, and the games that each plays.
SURVEY_GAMES = 1000
HEATS = ((8, 200), (4, 500), (2, 1000))
FINAL_GAMES = 3000
_PREDICTION_WORTH = 400  # in games
_SAFE_GAP = FAIR_GAP - 1  # an estimate below this is likely to hold on fresh games


@dataclass(frozen=True)
class FairResult:
    """`shares` run from 0 to 1, red first. They and `gap`, in points, are from fresh `games`."""

    counts: Counts
    shares: tuple[float, ...]
    gap: float
    games: int

    @property
    def serves_few_players(self) -> bool:
        """Whether, as a side B, it also does for the 2-3 player game."""
        return serves_few_players(self.counts)


def serves_few_players(counts: Counts) -> bool:
    return counts.green >= COOPERATIVE_GOAL and counts.black >= FEWEST_BLACK


def candidates(table: Table) -> list[Counts]:
    """A later seat never has fewer cells. Colours that nobody plays stay near their defaults."""
    fewest, usual = OBJECTS_TO_WIN[table.side], DEFAULT_COUNTS[table.side]
    found = []
    for cells in combinations_with_replacement(range(fewest, MOST_CELLS + 1), table.aliens):
        room = CELLS - sum(cells)
        if table.aliens == 2:
            green = max(fewest, min(usual.green, room - min(usual.black, FEWEST_BLACK)))
            cells, room = (*cells, green), room - green
        if room >= 0:
            found.append(Counts(cells[0], cells[1], cells[2], min(usual.black, room)))
    return found


def fairest(stock: Stock, table: Table, runner: Runner) -> FairResult:
    def play(step: str, entrants: list[Counts], games: int) -> list[Tally]:
        trials = []
        for counts in entrants:
            name = f"fair/{table.side}/{step}/{'-'.join(map(str, counts))}"
            face = single_face(counts, stream(runner.seed, name))
            trials.append(Trial(name, table, stock, (face,), games))
        return runner.play(f"Side {table.side}: {step}", trials)

    tallies = {counts: Tally() for counts in candidates(table)}
    ranking = list(tallies)
    heats = ((len(ranking), -(-SURVEY_GAMES // len(ranking))), *HEATS)
    for heat, (size, games) in enumerate(heats, 1):
        entrants = ranking[:size]
        played = play(f"trying counts, {heat} of {len(heats)}", entrants, games)
        for counts, tally in zip(entrants, played, strict=True):
            tallies[counts].add(tally)
        ranking = _ranked(tallies, table)
    # The winner of a search was partly lucky, so its games there are not reported.
    best = next(counts for counts in ranking if counts in entrants)
    shares = play("measuring", [best], FINAL_GAMES)[0].shares(table.aliens)
    return FairResult(best, shares, gap_of(shares), FINAL_GAMES)


def _ranked(tallies: dict[Counts, Tally], table: Table) -> list[Counts]:
    """Each candidate's own wins, steadied by what all the others predict for it."""
    seats, goal = table.aliens, table.goal
    features = {
        counts: odds.with_seats([(log(cells), cells == goal) for cells in counts[:seats]])
        for counts in tallies
    }
    weights = odds.fitted([(features[counts], tallies[counts].wins(seats)) for counts in tallies])

    def cost(counts: Counts) -> float:
        tally, guess = tallies[counts], odds.predicted(weights, features[counts])
        games = tally.games + _PREDICTION_WORTH
        pairs = zip(tally.wins(seats), guess, strict=True)
        gap = gap_of([(wins + share * _PREDICTION_WORTH) / games for wins, share in pairs])
        if table.side == "B" and not serves_few_players(counts):
            return max(gap, _SAFE_GAP) + gap / 10  # behind all that are fair enough and do serve
        return gap

    return sorted(tallies, key=cost)
