"""Searches for a face that gives the aliens even chances on one layout of objects.

Random faces are played first, to train a `Forecast`. Each step then plays the face that it rates as
likeliest to be fair, and teaches it the result. A face that seems fair enough is measured on many
fresh games, and the search goes on if that measurement disagrees.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import fsum, log
from statistics import fmean

from generator.games.contact.model import ALIENS, BLACK, CELLS, NOBODY, OBJECTS_TO_WIN, Counts
from generator.games.contact.playtest.fairness import MAX_CELLS
from generator.games.contact.playtest.forecast import Forecast
from generator.games.contact.playtest.layout import Item, ObjectDeck, cells_in
from generator.games.contact.playtest.runner import Runner, Simulation
from generator.games.contact.playtest.table import Table
from generator.games.contact.playtest.tally import Tally, gap_of
from generator.games.contact.tasks.flaws import is_valid_face
from generator.games.shared.streams import stream

ACCEPTED_GAP = 3.0  # a point under the aim of 4, since a measure is uncertain by about that
SURVEY_FACES, SURVEY_GAMES = 20, 100
STEP_GAMES = 800
MAX_STEPS = 50
FINAL_GAMES = 6000
COOPERATIVE_GAMES = 2000
_MAX_SHUFFLES = 2000
_CHANGES_AT_ONCE = 3
# Imbalances, in points squared: at the first (a gap of about 2 points) a face gets its final
# measurement, and the search aims at the second.
EVEN_ENOUGH, _AIM = 1.3, 0.4
_PER_WISH = 1.5  # a further wish adds luck, so it must make a fair game e^1.5 times as likely


class FaceSearch:
    """The search for one layout. Only the `wishable` cells may become wishes."""

    def __init__(
        self, deck: ObjectDeck, items: list[Item], wishable: list[int], table: Table, runner: Runner
    ) -> None:
        self._template = Simulation("", table, deck, (), 0, tuple(items))
        self._wishable, self._table, self._runner = wishable, table, runner
        self._rng = stream(runner.seed, "deal", "card")
        self._played = 0

    def fit(self, counts: Counts) -> tuple[str, Tally]:
        """Start from these counts. Return the face, and games played after it was chosen."""
        if self._table.cooperative:
            face = self._random_face(counts)
            return face, self._play("Measuring", [face], COOPERATIVE_GAMES)[0]
        forecast, tried = self._survey(counts)

        def expected_imbalance(face: str) -> float:
            return fsum(forecast.imbalance(self._table.wishes(face)))

        face = min(tried, key=expected_imbalance)
        for step in range(1, MAX_STEPS + 1):
            final = expected_imbalance(face) <= EVEN_ENOUGH
            if not final:
                face = self._most_promising(forecast, tried)
            title = "Measuring" if final else f"Fitting the card, step {step}"
            (tally,) = self._play(title, [face], FINAL_GAMES if final else STEP_GAMES)
            shares = tally.shares(self._table.aliens)
            if final and gap_of(shares) <= ACCEPTED_GAP:
                return face, tally
            forecast.add(self._table.wishes(face), shares, tally.games)
            if face not in tried:
                tried.append(face)
        face = min(tried, key=expected_imbalance)
        return face, self._play("Measuring", [face], FINAL_GAMES)[0]

    def _play(self, step: str, faces: Sequence[str], games: int) -> list[Tally]:
        simulations = [
            self._template._replace(name=f"deal/{number}", faces=(face,), games=games)
            for number, face in enumerate(faces, self._played)
        ]
        self._played += len(simulations)
        return self._runner.play(step, simulations)

    def _survey(self, counts: Counts) -> tuple[Forecast, list[str]]:
        """Play random faces, to learn how readily each object is delivered."""
        faces = [self._random_face(counts) for _ in range(SURVEY_FACES)]
        tallies = self._play("Trying the objects", faces, SURVEY_GAMES)
        advantages: list[list[float]] = [[0.0] for _ in range(CELLS)]
        for face, tally in zip(faces, tallies, strict=True):
            for wishes in self._table.wishes(face):
                rates = {cell: tally["deliveries"][cell] / tally.games for cell in cells_in(wishes)}
                for cell, rate in rates.items():
                    advantages[cell].append(rate - fmean(rates.values()))
        forecast = Forecast(self._table.aliens, [fmean(advantage) for advantage in advantages])
        for face, tally in zip(faces, tallies, strict=True):
            forecast.add(self._table.wishes(face), tally.shares(self._table.aliens), tally.games)
        return forecast, faces

    def _most_promising(self, forecast: Forecast, tried: list[str]) -> str:
        """Find a face with few wishes that is likely to be fair, near one that was tried."""

        def cost(face: str) -> float:  # the negative log-likelihood of a fair game, roughly
            square, variance = forecast.imbalance(self._table.wishes(face))
            luck = 0 if self._table.exact_wish else sum(map(face.count, self._table.colours))
            return square / (variance + _AIM) + log(variance + _AIM) + _PER_WISH * luck

        face = min(tried, key=cost)
        for _ in range(_CHANGES_AT_ONCE):
            best = next(filter(is_valid_face, sorted([face, *self._changes(face)], key=cost)))
            if best == face:
                break
            face = best
        return face

    def _changes(self, face: str) -> Iterator[str]:
        """Yield the faces with one cell recoloured or two swapped, where that affects a player."""
        playing, minimum = self._table.colours, OBJECTS_TO_WIN[self._table.side]
        for cell in self._wishable:
            old = face[cell]
            if old == NOBODY or (old != BLACK and face.count(old) > minimum):
                for new in (*ALIENS, NOBODY):
                    room = new == NOBODY or face.count(new) < MAX_CELLS
                    if new != old and room and (old in playing or new in playing):
                        yield face[:cell] + new + face[cell + 1 :]
        for first, second in combinations(self._wishable, 2):
            one, other = face[first], face[second]
            if one != other and (one in playing or other in playing):
                yield face[:first] + other + face[first + 1 : second] + one + face[second + 1 :]

    def _random_face(self, counts: Counts) -> str:
        wishes = [colour for colour, n in zip(ALIENS, counts, strict=False) for _ in range(n)]
        for _ in range(_MAX_SHUFFLES):
            wished = self._rng.sample(self._wishable, len(wishes))
            letters = dict(zip(wished, wishes, strict=True))
            rest = [cell for cell in range(CELLS) if cell not in letters]
            letters |= dict.fromkeys(self._rng.sample(rest, counts.black), BLACK)
            face = "".join(letters.get(cell, NOBODY) for cell in range(CELLS))
            if is_valid_face(face):
                return face
        raise ValueError("found no task card for these objects; use fewer cells of one colour")


def counts_within(counts: Counts, wishable: int, table: Table) -> Counts:
    """Lower the counts, if need be, until the wishes fit the `wishable` describable objects."""
    minimum = [table.goal if c in table.colours else OBJECTS_TO_WIN[table.side] for c in ALIENS]
    if wishable < sum(minimum):
        raise ValueError(
            f"side {table.side} needs {sum(minimum)} wishes, but at best {wishable} of 25 objects "
            "could be told from the others by 3 words; give the objects more traits that differ"
        )
    cells = [max(n, least) for n, least in zip(counts, minimum, strict=False)]
    while sum(cells) > min(wishable, CELLS - counts.black) and cells != minimum:
        richest = max(range(len(cells)), key=lambda seat: cells[seat] - minimum[seat])
        cells[richest] -= 1
    return Counts(cells[0], cells[1], cells[2], min(counts.black, CELLS - sum(cells)))
