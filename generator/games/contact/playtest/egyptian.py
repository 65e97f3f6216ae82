"""An Egyptian bot. It is given the cards on the table, and never the task or the language."""

from collections.abc import Mapping
from random import Random

from generator.games.contact.model import ALIENS, CELLS
from generator.games.contact.playtest.notes import CERTAIN, Notes
from generator.games.contact.playtest.seats import Clue, Reveal
from generator.games.contact.playtest.sight import (
    ALL_GRADES,
    EVERY_CELL,
    Eyes,
    any_of,
    cells_in,
    judged,
)
from generator.games.contact.playtest.table import CARDS_TURNED, Table

_WORDS_WEIGHED = 3  # by a careful player, before asking for one
_NOTED_ALREADY = 0.2  # how much less likely it is that a known word was asked for
_SECOND_THOUGHT = 0.3  # the weight of a reading other than the one chosen
_HUNCH = 0.4


class Egyptian:
    def __init__(self, eyes: Eyes, table: Table, rng: Random) -> None:
        self._eyes, self._skill, self._rng = eyes, table.skill, rng
        self._fewest, self._most = CARDS_TURNED[table.side]
        self._notes = Notes()
        self._askable = [
            word
            for word, yes in enumerate(eyes.yes)
            if (yes >> CELLS & EVERY_CELL).bit_count() >= self._fewest
        ]
        self._in_mind = 0
        self._asked = 0
        self._missed = [0] * len(ALIENS)
        self._unknown: dict[int, int] = {}  # the bottom row: a symbol, and what it may mean

    @property
    def noted(self) -> Mapping[int, int]:
        return self._notes.word_of

    def first_word(self) -> int:
        return self._wanted_word(delivered=0)

    def hear(self, word: int, symbol: int) -> None:
        self._notes.add(symbol, {word: CERTAIN})

    def ask(self, delivered: int) -> tuple[int, int]:
        self._in_mind = word = self._wanted_word(delivered)
        self._asked |= 1 << word
        return word, self._examples(word)

    def learn(self, turned: int, symbol: int, own_question: bool) -> None:
        if self._rng.random() < self._skill.slips:
            return  # copied so badly that it will not be recognised
        if own_question:
            self._notes.add(symbol, {self._in_mind: 1.0})
            return
        likelihoods = self._eyes.shared_words(turned)
        if len(likelihoods) == 1:
            self._notes.add(symbol, dict.fromkeys(likelihoods, 1.0))
            return
        total, noted = 0.0, self._notes.word_of.get(symbol)
        for word in likelihoods:
            if self._notes.trusted_words >> word & 1 and word != noted:
                likelihoods[word] *= _NOTED_ALREADY
            total += likelihoods[word]
        weights = {word: _SECOND_THOUGHT * share / total for word, share in likelihoods.items()}
        chosen = judged(likelihoods, self._skill.care, self._rng)
        weights[chosen] = max(likelihoods[chosen] / total, _SECOND_THOUGHT)
        self._notes.add(symbol, weights)

    def mark(self, seat: int, clue: Clue, delivered: int) -> int:
        return self._choose(self._read(clue, delivered | self._missed[seat])[0])

    def mark_again(self, clue: Clue, ruled_out: int, clock: int) -> int | None:
        graded, understood = self._read(clue, ruled_out | self._missed[0])
        # A blind guess is not worth the risk of a black cell while there is time to lose.
        return self._choose(graded) if understood or not clock else None

    def watch(self, reveal: Reveal) -> None:
        if self._rng.random() >= self._skill.memory:
            return
        self._missed[reveal.seat] |= reveal.misses
        if reveal.hits.bit_count() == 1:
            self._check_notes(reveal.clue, reveal.hits.bit_length() - 1)

    def erase(self, symbol: int) -> None:
        self._notes.erase(symbol)

    def _wanted_word(self, delivered: int) -> int:
        """Of a few words not yet known, the one that best halves the cards still in play."""
        known = self._notes.trusted_words
        done = known | self._asked
        words = (
            [word for word in self._askable if not done >> word & 1]
            or [word for word in self._askable if not known >> word & 1]
            or self._askable
            or range(len(self._eyes.yes))
        )
        careful = self._rng.random() < self._skill.care
        in_play = CELLS - delivered.bit_count()
        best, best_split = 0, -1
        for _ in range(_WORDS_WEIGHED if careful else 1):
            word = any_of(words, self._rng)
            fitting = (self._eyes.fits(word) & ~delivered).bit_count()
            if (split := min(fitting, in_play - fitting)) > best_split:
                best, best_split = word, split
        return best

    def _examples(self, word: int) -> int:
        """With care: plain cases first, and each should rule out some other word."""
        random, fits = self._rng.random, self._eyes.fits(word)
        if random() >= self._skill.care:
            size = any_of(range(self._fewest, self._most + 1), self._rng)
            return self._filled(self._filled(0, fits, size), EVERY_CELL, self._fewest)
        plain = self._eyes.yes[word] & EVERY_CELL
        rivals, turned = ~(1 << word), 0
        for cells in (plain, fits ^ plain):
            for cell in sorted(cells_in(cells), key=lambda _: random()):
                left = rivals & self._eyes.possible_words[cell]
                if left != rivals and turned.bit_count() < self._most:
                    rivals, turned = left, turned | 1 << cell
        turned = self._filled(turned, plain, self._most if rivals else self._fewest)
        # The rules demand a turn even where no word fits enough cards.
        return self._filled(self._filled(turned, fits, self._fewest), EVERY_CELL, self._fewest)

    def _filled(self, turned: int, supply: int, size: int) -> int:
        while turned.bit_count() < size and supply & ~turned:
            turned |= 1 << any_of(cells_in(supply & ~turned), self._rng)
        return turned

    def _read(self, clue: Clue, ruled_out: int) -> tuple[int, bool]:
        """The graded cards that fit, and whether any symbol helped.

        A symbol that is unknown, or that would leave no card, is passed over.
        """
        graded, understood = (EVERY_CELL ^ ruled_out) * ALL_GRADES, False
        noted = self._notes.word_of
        for symbol, negated in clue:
            word = noted.get(symbol)
            if noted and self._rng.random() < self._skill.slips:
                word = any_of(list(noted.values()), self._rng)
            if word is None:
                continue
            if left := graded & (self._eyes.no if negated else self._eyes.yes)[word]:
                graded, understood = left, True
        return graded, understood

    def _choose(self, graded: int) -> int:
        """With care, a card that surely fits; else any that fits in this player's opinion."""
        sure = graded & EVERY_CELL if self._rng.random() < self._skill.care else 0
        cells = sure or graded >> CELLS & EVERY_CELL or graded >> 2 * CELLS
        return any_of(cells_in(cells), self._rng)

    def _check_notes(self, clue: Clue, cell: int) -> None:
        """Take the delivered card for the one described, though it may have been a lucky hit."""
        for symbol, negated in clue:
            word = self._notes.word_of.get(symbol)
            if word is not None:
                graded = (self._eyes.no if negated else self._eyes.yes)[word]
                if not graded >> cell & ALL_GRADES:
                    self._notes.doubt(symbol)
            elif not negated:
                words = self._eyes.possible_words[cell] & ~self._notes.trusted_words
                self._unknown[symbol] = words = self._unknown.get(symbol, -1) & words or words
                if words.bit_count() == 1:
                    self._notes.add(symbol, {words.bit_length() - 1: _HUNCH})
