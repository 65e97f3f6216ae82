"""A layout -> a task face fitted to it: every wish describable, and the seats level."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import fsum, log
from random import Random
from typing import NamedTuple

from generator.games.contact.model import ALIENS, BLACK, CELLS, NOBODY, OBJECTS_TO_WIN, Counts
from generator.games.contact.playtest import odds
from generator.games.contact.playtest.fairness import MOST_CELLS
from generator.games.contact.playtest.runner import Runner, Trial
from generator.games.contact.playtest.sight import Item, Stock, any_of, cells_in, cells_of_colour
from generator.games.contact.playtest.table import Table
from generator.games.contact.playtest.tally import Tally, gap_of
from generator.games.contact.tasks.counts import counts_of, likeness_limit
from generator.games.contact.tasks.masks import WISHES, filled, mask_of
from generator.streams import stream

LEVEL_GAP = 4.0
SURVEY_FACES, SURVEY_GAMES = 50, 30
STEP_GAMES = 1000
# A face is kept while its gap is within these points after one step's games, two, and so on.
PASS_MARKS = (5.0, 3.5, 2.7, 2.2)
MOST_STEPS = 40
FINAL_GAMES = 6000
COOPERATIVE_GAMES = 2000
_SHUFFLES = 2000
_CHANGES_AT_ONCE = 4
_NEAR_ENOUGH = 1.0  # in predicted points; every further change adds error of its own


class Fit(NamedTuple):
    """`tally` is of games played after the face was chosen."""

    face: str
    tally: Tally


class Fitter:
    """`wishable` has the cells that may be wishes; there must be enough for `counts`."""

    def __init__(
        self, stock: Stock, items: Sequence[Item], wishable: int, table: Table, runner: Runner
    ) -> None:
        self._trial = Trial("", table, stock, (), 0, tuple(items))
        self._wishable, self._table, self._runner = wishable, table, runner
        self._rng: Random = stream(runner.seed, "deal", "card")
        self._trials = 0
        self._ease = [1.0] * CELLS
        self._weights = [0.0]

    def fit(self, counts: Counts) -> Fit:
        if self._table.cooperative:
            face = self._random_face(counts)
            return Fit(face, self._play("Measuring", [face], COOPERATIVE_GAMES)[0])
        self._survey(counts)
        face = self._random_face(counts)
        tried: dict[str, Tally] = {}
        face = self._levelled(face, odds.predicted(self._weights, self._features(face)), tried)
        for step in range(1, MOST_STEPS + 1):
            tally = tried.setdefault(face, Tally())
            tally.add(self._play(f"Fitting the card, step {step}", [face], STEP_GAMES)[0])
            steps = min(tally.games // STEP_GAMES, len(PASS_MARKS))
            if self._gap(tally) <= PASS_MARKS[steps - 1]:
                if steps < len(PASS_MARKS):
                    continue
                fresh = self._play("Measuring", [face], FINAL_GAMES)[0]
                if self._gap(fresh) <= LEVEL_GAP:
                    return Fit(face, fresh)
                tally.add(fresh)
            face = self._levelled(face, tally.shares(self._table.aliens), tried)
        # Few games can flatter a face, so each is charged about two standard errors.
        face = min(tried, key=lambda f: self._gap(tried[f]) + 160 / tried[f].games ** 0.5)
        return Fit(face, self._play("Measuring", [face], FINAL_GAMES)[0])

    def _play(self, step: str, faces: Sequence[str], games: int) -> list[Tally]:
        trials = [
            self._trial._replace(name=f"deal/{number}", faces=(face,), games=games)
            for number, face in enumerate(faces, self._trials)
        ]
        self._trials += len(trials)
        return self._runner.play(step, trials)

    def _gap(self, tally: Tally) -> float:
        return gap_of(tally.shares(self._table.aliens))

    def _survey(self, counts: Counts) -> None:
        """Learn how readily each object is delivered, and what that is worth to a seat."""
        faces = [self._random_face(counts) for _ in range(SURVEY_FACES)]
        faces = [any_of(list(self._changes(face)) or [face], self._rng) for face in faces]
        tallies = self._play("Trying the objects", faces, SURVEY_GAMES)
        for cell in range(CELLS):
            pairs = zip(faces, tallies, strict=True)
            wished = [tally for face, tally in pairs if face[cell] in self._table.colours]
            delivered = sum(tally["deliveries"][cell] for tally in wished)
            self._ease[cell] = (delivered + 1) / (len(wished) * SURVEY_GAMES + 2)
        wins = [tally.wins(self._table.aliens) for tally in tallies]
        self._weights = odds.fitted(list(zip(map(self._features, faces), wins, strict=True)))

    def _strengths(self, face: str) -> list[float]:
        wishes = (cells_in(cells_of_colour(face, colour)) for colour in self._table.colours)
        return [log(fsum([self._ease[cell] for cell in cells])) for cells in wishes]

    def _features(self, face: str) -> odds.Features:
        return odds.with_seats([[strength] for strength in self._strengths(face)])

    def _levelled(self, face: str, shares: Sequence[float], tried: dict[str, Tally]) -> str:
        """An untried face, as few changes away as may be, that should even out these shares."""
        slope = max(self._weights[0], 1.0)
        pairs = zip(shares, self._strengths(face), strict=True)
        offsets = [log(max(share, 0.01)) - slope * strength for share, strength in pairs]

        def gap(other: str) -> float:
            pairs = zip(offsets, self._strengths(other), strict=True)
            return gap_of(odds.shares_from([offset + slope * value for offset, value in pairs]))

        for change in range(_CHANGES_AT_ONCE):
            options = sorted((f for f in self._changes(face) if f not in tried), key=gap)
            best = next(filter(is_sound, options), face)
            if change and gap(best) > gap(face) - _NEAR_ENOUGH:
                break
            face = best
        return face

    def _changes(self, face: str) -> Iterator[str]:
        """Faces with one cell recoloured or two swapped, that matter to a seat."""
        playing, fewest = self._table.colours, OBJECTS_TO_WIN[self._table.side]
        cells = cells_in(self._wishable)
        for cell in cells:
            old = face[cell]
            if old == NOBODY or (old != BLACK and face.count(old) > fewest):
                for new in (*ALIENS, NOBODY):
                    room = new == NOBODY or face.count(new) < MOST_CELLS
                    if new != old and room and (old in playing or new in playing):
                        yield face[:cell] + new + face[cell + 1 :]
        for first, second in combinations(cells, 2):
            one, other = face[first], face[second]
            if one != other and (one in playing or other in playing):
                yield face[:first] + other + face[first + 1 : second] + one + face[second + 1 :]

    def _random_face(self, counts: Counts) -> str:
        wishes = [colour for colour, n in zip(ALIENS, counts, strict=False) for _ in range(n)]
        for _ in range(_SHUFFLES):
            wished = self._rng.sample(cells_in(self._wishable), len(wishes))
            letters = dict(zip(wished, wishes, strict=True))
            rest = [cell for cell in range(CELLS) if cell not in letters]
            letters |= dict.fromkeys(self._rng.sample(rest, counts.black), BLACK)
            face = "".join(letters.get(cell, NOBODY) for cell in range(CELLS))
            if is_sound(face):
                return face
        raise ValueError("found no task card for these objects; use fewer cells of one colour")


def is_sound(face: str) -> bool:
    """No colour fills a row, a column or a block, and the face is unlike its own rotations."""
    mask, limit = mask_of(face), likeness_limit(counts_of(face))
    return not any(filled(mask)) and all(
        (mask & WISHES & mask_of(face, quarters)).bit_count() <= limit for quarters in (1, 2)
    )


def counts_within(counts: Counts, wishable: int, table: Table) -> Counts:
    """Where a pack has few describable objects, there are fewer wishes."""
    fewest = [table.goal if c in table.colours else OBJECTS_TO_WIN[table.side] for c in ALIENS]
    if wishable < sum(fewest):
        raise ValueError(
            f"side {table.side} needs {sum(fewest)} wishes, but at best {wishable} of 25 objects "
            "could be told from the others by 3 words; give the objects more traits that differ"
        )
    cells = [max(n, least) for n, least in zip(counts, fewest, strict=False)]
    while sum(cells) > min(wishable, CELLS - counts.black) and cells != fewest:
        cells[max(range(len(cells)), key=lambda seat: cells[seat] - fewest[seat])] -= 1
    return Counts(cells[0], cells[1], cells[2], min(counts.black, CELLS - sum(cells)))
