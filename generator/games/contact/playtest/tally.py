"""Counts what happens in games, in whole numbers that add up the same on any number of workers."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from generator.games.contact.playtest.aliens import Aliens
from generator.games.contact.playtest.egyptian import Egyptian
from generator.games.contact.playtest.layout import Item, cells_in
from generator.games.contact.playtest.referee import Outcome
from generator.games.contact.playtest.table import Clue

WHOLE_WIN = (
    12  # the points that one win counts as, so that up to four Egyptians can share it evenly
)


class Tally:
    """Named counters, each by seat, cell, word, object or number of rounds."""

    def __init__(self) -> None:
        self.games = 0
        self._counters: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def __getitem__(self, name: str) -> Counter[int]:
        return self._counters[name]

    def add(self, other: "Tally") -> None:
        """Add another tally's counts to these."""
        self.games += other.games
        for name, counter in other._counters.items():
            self[name].update(counter)

    def count(self, outcome: Outcome, silent: Sequence[int] = ()) -> None:
        """Count one finished game, in which these seats wrote nothing."""
        self.games += 1
        if outcome.winner is not None:
            self["wins"][outcome.winner] += 1
        for seat in silent:
            self["silent games"][seat] += 1
            self["silent wins"][seat] += seat == outcome.winner
        self["rounds"][outcome.rounds] += 1
        self["scores"][outcome.objects[0]] += 1
        self["black marks"][outcome.black_marks] += 1
        for seat in outcome.best_egyptians:
            self["egyptian wins"][seat] += WHOLE_WIN // len(outcome.best_egyptians)
        deliveries = self["deliveries"]
        for cell in cells_in(outcome.delivered):
            deliveries[cell] += 1

    def wins(self, seats: int) -> list[int]:
        """Return the number of games that each alien won."""
        return [self["wins"][seat] for seat in range(seats)]

    def shares(self, seats: int) -> tuple[float, ...]:
        """Return the share of the games that each alien won."""
        return tuple(wins / self.games for wins in self.wins(seats))


def gap_of(shares: Sequence[float]) -> float:
    """Return the best share less the worst, in percentage points."""
    return 100 * (max(shares) - min(shares))


class MissRecorder:
    """Observes one game, and tallies which objects and words each wrong guess was due to."""

    def __init__(
        self, tally: Tally, items: Sequence[Item], aliens: Aliens, egyptians: Sequence[Egyptian]
    ) -> None:
        self._tally, self._items, self._aliens, self._egyptians = tally, items, aliens, egyptians
        self._word_of = {symbol: word for word, symbol in enumerate(aliens.symbols)}

    def question(self, meant: int, answered: int) -> None:
        self._tally["asked"][meant] += 1
        self._tally["misunderstood"][meant] += meant != answered

    def blind_chance(self, guesses: int, wishes: int, cells: int) -> None:
        """Count what these guesses would have hit at random, with so many wishes and cells left."""
        self._tally["wishes by cells left"][cells] += guesses * wishes

    def guess(self, seat: int, wish: int, clue: Clue, egyptian: int, cell: int, hit: bool) -> None:
        tally, described = self._tally, self._items[wish].number
        tally["guesses"][described] += 1
        for symbol, _ in clue:
            tally["read"][self._word_of[symbol]] += 1
        if hit:
            tally["lucky hits"][described] += cell != wish
            return
        tally["misses"][described] += 1
        tally["marked in error"][self._items[cell].number] += 1
        player = self._egyptians[egyptian]
        for symbol, _ in clue:
            word = self._word_of[symbol]
            noted = player.noted.get(symbol)
            if noted == word:
                disputed = player.view.fits(word) ^ self._aliens.views[seat].fits(word)
                tally["disputed"][word] += bool(disputed & (1 << wish | 1 << cell))
            elif noted is not None:
                tally["misnoted"][word] += 1
