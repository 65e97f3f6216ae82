"""Turns a tally into the figures of a playtest. Field names are the keys of `playtest --json`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import fsum, sqrt

from generator.games.contact.model import COLOUR_NAMES, COOPERATIVE_GOAL
from generator.games.contact.playtest.table import Table
from generator.games.contact.playtest.tally import WHOLE_WIN, Tally, gap_of

_Z = 1.96  # for 95% confidence

Names = Sequence[tuple[str, str]]  # ids and printed names, by number


@dataclass(frozen=True)
class SeatResult:
    """One alien's wins, and the 95% interval of their share. A lone alien wins with 8 objects."""

    colour: str
    wins: int
    share: float
    interval: tuple[float, float]


@dataclass(frozen=True)
class Distribution:
    """A number that varies between games, with the 95% interval of its mean."""

    mean: float
    interval: tuple[float, float]
    median: int
    histogram: tuple[int, ...]  # entry n counts the games with the value n


@dataclass(frozen=True)
class CooperativeFigures:
    """The results of the 2-3 player game."""

    score: Distribution
    black_marks_per_game: float


@dataclass(frozen=True)
class ObjectMisses:
    """How often the guesses at clues for one object found no wish of that alien."""

    id: str
    name: str
    guesses: int
    misses: int
    marked_in_error: int


@dataclass(frozen=True)
class WordMisses:
    """How often the guesses at clues with one word missed because of it."""

    id: str
    name: str
    guesses: int
    misses: int  # the sum of the next two
    misnoted: int  # the Egyptian had its symbol beside another word
    disputed: int  # alien and Egyptian disagreed on whether it fits
    asked: int
    misunderstood: int  # the aliens answered with another word


@dataclass(frozen=True)
class Playtest:
    """The figures of a playtest. Objects and words with the most misses come first."""

    games: int
    unfinished: int
    seats: tuple[SeatResult, ...]
    gap_points: float
    egyptian_shares: tuple[float, ...]
    rounds: Distribution
    cooperative: CooperativeFigures | None
    guesses: int
    hits: int
    lucky_hits: int  # on another wish than the one described
    blind_hits: float  # to be expected if each guess were any object not yet delivered
    objects: tuple[ObjectMisses, ...]
    words: tuple[WordMisses, ...]


@dataclass(frozen=True)
class Luck:
    """How games go without clues. A lone alien wins with 8 objects."""

    silent_games: int  # in which one alien writes nothing, each seat in turn
    silent_share: float  # of these, the games that it won
    silent_interval: tuple[float, float]
    silent_seat_shares: tuple[float | None, ...]  # None for a seat that was never silent
    silent_score: float | None  # a lone alien's mean number of objects
    blind_games: int  # in which no alien writes
    blind_unfinished: int
    blind_rounds: Distribution

    def in_words(self) -> str:
        """Say what clues are worth, in one or two sentences."""
        if self.silent_score is not None:
            return f"Without clues, blind guesses deliver {self.silent_score:.1f} objects."
        at_least = "at least " if self.blind_unfinished else ""
        return (
            f"An alien that writes nothing wins {self.silent_share:.1%} of its games. "
            f"If none writes, a game lasts {at_least}{self.blind_rounds.mean:.1f} rounds."
        )


def luck_of(silent: Tally, blind: Tally, table: Table) -> Luck:
    """Work out the figures of games with one silent alien, and of games with all silent."""
    wins, games, lone = silent["silent wins"], silent["silent games"], table.cooperative
    return Luck(
        silent_games=silent.games,
        silent_share=wins.total() / silent.games,
        silent_interval=wilson_interval(wins.total(), silent.games),
        silent_seat_shares=tuple(
            wins[seat] / games[seat] if games[seat] else None for seat in range(table.aliens)
        ),
        silent_score=distribution(silent["scores"]).mean if lone else None,
        blind_games=blind.games,
        blind_unfinished=0 if lone else blind.games - blind["wins"].total(),
        blind_rounds=distribution(blind["rounds"]),
    )


def summarise(tally: Tally, table: Table, objects: Names, words: Names) -> Playtest:
    """Work out the figures of the tallied games."""
    games, wins = tally.games, tally.wins(table.aliens)
    scores = distribution(tally["scores"], COOPERATIVE_GOAL)
    cooperation = CooperativeFigures(scores, distribution(tally["black marks"]).mean)
    object_misses = [
        ObjectMisses(*names, tally["guesses"][n], tally["misses"][n], tally["marked in error"][n])
        for n, names in enumerate(objects)
    ]
    word_misses = [_word_misses(tally, word, *names) for word, names in enumerate(words)]
    return Playtest(
        games=games,
        unfinished=0 if table.cooperative else games - sum(wins),
        seats=tuple(
            SeatResult(COLOUR_NAMES[colour], won, won / games, wilson_interval(won, games))
            for colour, won in zip(table.colours, wins, strict=True)
        ),
        gap_points=gap_of(tally.shares(table.aliens)),
        egyptian_shares=tuple(
            tally["egyptian wins"][seat] / (WHOLE_WIN * games) for seat in range(table.egyptians)
        ),
        rounds=distribution(tally["rounds"]),
        cooperative=cooperation if table.cooperative else None,
        guesses=tally["guesses"].total(),
        hits=tally["guesses"].total() - tally["misses"].total(),
        lucky_hits=tally["lucky hits"].total(),
        blind_hits=fsum(n / cells for cells, n in tally["wishes by cells left"].items()),
        objects=tuple(sorted(object_misses, key=lambda entry: -entry.misses)),
        words=tuple(sorted(word_misses, key=lambda entry: -entry.misses)),
    )


def _word_misses(tally: Tally, word: int, word_id: str, name: str) -> WordMisses:
    counters = ("read", "misnoted", "disputed", "asked", "misunderstood")
    read, misnoted, disputed, asked, misunderstood = (tally[key][word] for key in counters)
    misses = misnoted + disputed
    return WordMisses(word_id, name, read, misses, misnoted, disputed, asked, misunderstood)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """Return Wilson's 95% confidence interval for a share of wins."""
    centre, scale = wins + _Z * _Z / 2, games + _Z * _Z
    margin = _Z * sqrt(wins * (games - wins) / games + _Z * _Z / 4)
    low, high = (centre - margin) / scale, (centre + margin) / scale
    return 0.0 if wins == 0 else low, 1.0 if wins == games else high


def distribution(counter: Counter[int], highest: int = 0) -> Distribution:
    """Summarise counted values. The histogram runs at least to `highest`."""
    histogram = tuple(counter[value] for value in range(max(highest, *counter) + 1))
    games = counter.total()
    total = sum(value * n for value, n in counter.items())
    squares = sum(value * value * n for value, n in counter.items())
    margin = _Z * sqrt((games * squares - total * total) / max(games - 1, 1)) / games
    median = next(value for value, n in enumerate(accumulate(histogram)) if 2 * n >= games)
    mean = total / games
    return Distribution(mean, (mean - margin, mean + margin), median, histogram)
