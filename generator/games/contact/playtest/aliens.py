"""The alien bots. They are given the task card and the language, and never a note board."""

from random import Random

from generator.games.contact.model import CELLS
from generator.games.contact.playtest.layout import ALL_GRADES, EVERY_CELL, PlayerView, cells_in
from generator.games.contact.playtest.table import Clue, Reveal, Table
from generator.games.shared.streams import pick

_TAUGHT_ALREADY = 0.2  # how much less likely it is that a word is asked for again
_PER_SYMBOL = 0.95  # every symbol may be misread, so the shorter of two equal clues is better
_VAGUE = 0.5  # a clue with a lower chance than this gets an untaught symbol too


class Aliens:
    """All the aliens of one game, who share a screen. `views` has one for each seat."""

    def __init__(
        self, views: list[PlayerView], face: str, symbols: list[int], table: Table, rng: Random
    ) -> None:
        self.views, self.symbols, self._skill, self._rng = views, symbols, table.skill, rng
        self._table, self._wishes = table, table.wishes(face)
        self._black = table.black_cells(face) * ALL_GRADES
        self._missed = [0] * len(views)
        self._taught: set[int] = set()
        # For each seat: the graded mask that each taught symbol selects, plain or negated.
        self._signs: list[dict[int, tuple[int, bool]]] = [{} for _ in views]

    def teach(self, word: int) -> None:
        """Remember that the Egyptians have been shown this word's symbol."""
        if word not in self._taught:
            self._taught.add(word)
            for view, signs in zip(self.views, self._signs, strict=True):
                signs[view.yes[word]] = (self.symbols[word], False)
                signs.setdefault(view.no[word], (self.symbols[word], True))

    def answer(self, turned: int) -> int:
        """Agree on the word that the turned cards mean, each alien with the same say."""
        pooled = self.views[0].shared_words(turned)
        if len(pooled) > 1:
            for view in self.views[1:]:
                for word, likelihood in view.shared_words(turned).items():
                    pooled[word] += likelihood
            for word in pooled.keys() & self._taught:
                pooled[word] *= _TAUGHT_ALREADY
        word = self._skill.choose_word(pooled, self._rng)
        self.teach(word)
        return word

    def describe(self, seat: int, delivered: int) -> tuple[int, Clue]:
        """Return the wish with the best clue, and that clue. A careless alien compares only two."""
        wishes = self._wishes[seat] & ~delivered
        in_play = EVERY_CELL & ~(delivered | self._missed[seat])
        cells = cells_in(wishes & in_play or wishes)
        first = pick(range(len(cells)), self._rng)
        cells = cells[first:] + cells[:first]
        if self._rng.random() >= self._skill.care:
            cells = cells[:2]
        signs = self._signs[seat]
        best_chance, wish, meanings = -1.0, 0, []
        for cell in cells:
            opinion = 1 << (cell + CELLS)  # the cell, in the middle set of a graded mask
            true_of_it = [graded for graded in signs if graded & opinion]
            hits = 1 << cell if self._table.exact_wish else wishes
            others = in_play & ~hits
            chance, chosen = self._build_clue(true_of_it, hits * ALL_GRADES, others * ALL_GRADES)
            if chance > best_chance:
                best_chance, wish, meanings = chance, cell, chosen
        clue = [signs[graded] for graded in meanings]
        if not clue or (best_chance < _VAGUE and len(clue) < self._skill.symbols):
            clue += self._untaught_clue(seat, wish)
        return wish, clue or self._random_clue(seat, wish)

    def any_wish(self, seat: int, delivered: int) -> int:
        """Return the wish of an alien that writes nothing."""
        return pick(cells_in(self._wishes[seat] & ~delivered), self._rng)

    def watch(self, reveal: Reveal) -> None:
        """Perhaps remember the misses, since the Egyptians will avoid those cells."""
        if self._rng.random() < self._skill.memory:
            self._missed[reveal.seat] = self._table.misses_after(self._missed[reveal.seat], reveal)
        elif self._table.exact_wish:
            self._missed[reveal.seat] = 0

    def _build_clue(self, signs: list[int], wishes: int, others: int) -> tuple[float, list[int]]:
        """Greedily choose the symbols that make a hit likeliest. All arguments are graded masks.

        Return the chance of a hit, and the masks of the chosen symbols.
        """
        chosen: list[int] = []
        odds = 0.0
        for _ in range(self._skill.symbols):
            best = 0
            for graded in signs:
                ratio = (wishes & graded).bit_count() / ((others & graded).bit_count() + 1)
                if ratio > odds:
                    odds, best = ratio, graded
            if not best:
                break
            chosen.append(best)
            wishes &= best
            others &= best
            if not others:
                break
        good = wishes.bit_count()
        bad = others.bit_count() + (others & self._black).bit_count()
        return good / (good + bad + 1) * _PER_SYMBOL ** len(chosen), chosen

    def _untaught_clue(self, seat: int, wish: int) -> Clue:
        """Pick an untaught symbol that fits, which the Egyptians may work out from a hit."""
        words = [
            word
            for word, yes in enumerate(self.views[seat].yes)
            if yes >> wish & 1 and word not in self._taught
        ]
        return [(self.symbols[pick(words, self._rng)], False)] if words else []

    def _random_clue(self, seat: int, wish: int) -> Clue:
        """Pick any symbol, negated if it does not fit. The rules demand at least one."""
        word = pick(range(len(self.symbols)), self._rng)
        return [(self.symbols[word], not self.views[seat].fits(word) >> wish & 1)]
