"""The alien bots. They are given the task and the language, and never a note board."""

from collections.abc import Sequence
from random import Random

from generator.games.contact.model import BLACK, CELLS
from generator.games.contact.playtest.seats import Clue, Reveal
from generator.games.contact.playtest.sight import (
    ALL_GRADES,
    EVERY_CELL,
    Eyes,
    any_of,
    cells_in,
    cells_of_colour,
    judged,
)
from generator.games.contact.playtest.table import Table

_TAUGHT_ALREADY = 0.2  # how much less likely it is that a word is asked for again
_PER_SYMBOL = 0.95  # every symbol may be misread, so the shorter of two equal clues is better
_VAGUE = 0.5  # a clue with a lower chance than this is worth an untaught symbol


class Aliens:
    def __init__(
        self, eyes: Sequence[Eyes], face: str, symbols: Sequence[int], table: Table, rng: Random
    ) -> None:
        self._eyes, self._symbols, self._skill, self._rng = eyes, symbols, table.skill, rng
        self._wishes = [cells_of_colour(face, colour) for colour in table.colours]
        self._black = cells_of_colour(face, BLACK) * ALL_GRADES if table.cooperative else 0
        self._missed = [0] * len(eyes)
        self._taught: set[int] = set()
        # For each seat: the graded cards that a taught sign stands for, and that sign.
        self._signs: list[dict[int, tuple[int, bool]]] = [{} for _ in eyes]

    def name(self, word: int) -> None:
        if word not in self._taught:
            self._taught.add(word)
            for eyes, signs in zip(self._eyes, self._signs, strict=True):
                signs[eyes.yes[word]] = (self._symbols[word], False)
                signs.setdefault(eyes.no[word], (self._symbols[word], True))

    def answer(self, turned: int) -> int:
        """Every alien has the same say."""
        pooled = self._eyes[0].shared_words(turned)
        if len(pooled) > 1:
            for eyes in self._eyes[1:]:
                for word, likelihood in eyes.shared_words(turned).items():
                    pooled[word] += likelihood
            for word in pooled:
                if word in self._taught:
                    pooled[word] *= _TAUGHT_ALREADY
        word = judged(pooled, self._skill.care, self._rng)
        self.name(word)
        return word

    def describe(self, seat: int, delivered: int) -> tuple[int, Clue]:
        """With care, the wish that can be put best; else the better of two that catch the eye."""
        wishes = self._wishes[seat] & ~delivered
        others = (EVERY_CELL & ~(wishes | delivered | self._missed[seat])) * ALL_GRADES
        cells = cells_in(wishes)
        first = int(self._rng.random() * len(cells))
        cells = cells[first:] + cells[:first]
        if self._rng.random() >= self._skill.care:
            cells = cells[:2]
        signs = self._signs[seat]
        best_chance, wish, meanings = -1.0, 0, []
        for cell in cells:
            opinion = 1 << cell + CELLS
            true_of_it = [graded for graded in signs if graded & opinion]
            chance, chosen = self._narrow(true_of_it, wishes * ALL_GRADES, others)
            if chance > best_chance:
                best_chance, wish, meanings = chance, cell, chosen
        clue = [signs[graded] for graded in meanings]
        if not clue or (best_chance < _VAGUE and len(clue) < self._skill.symbols):
            clue += self._untaught(seat, wish) or ([] if clue else self._anything(seat, wish))
        return wish, clue

    def watch(self, reveal: Reveal) -> None:
        if self._rng.random() < self._skill.memory:
            self._missed[reveal.seat] |= reveal.misses

    def _narrow(self, signs: list[int], wishes: int, others: int) -> tuple[float, list[int]]:
        """Add the sign that most raises the chance of a hit, for as long as one does."""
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

    def _untaught(self, seat: int, wish: int) -> Clue:
        """It tells nothing yet, but the Egyptians may work it out from a hit."""
        words = [
            word
            for word, yes in enumerate(self._eyes[seat].yes)
            if yes >> wish & 1 and word not in self._taught
        ]
        return [(self._symbols[any_of(words, self._rng)], False)] if words else []

    def _anything(self, seat: int, wish: int) -> Clue:
        """The rules demand at least one symbol."""
        word = any_of(range(len(self._symbols)), self._rng)
        return [(self._symbols[word], not self._eyes[seat].fits(word) >> wish & 1)]
