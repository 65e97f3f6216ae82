"""An Egyptian bot. It is given the cards on the table, and never the task or the language."""

from collections.abc import Mapping
from random import Random

from generator.games.contact.model import ALIENS, CELLS
from generator.games.contact.playtest.layout import ALL_GRADES, EVERY_CELL, PlayerView, cells_in
from generator.games.contact.playtest.notes import CERTAIN, Notes
from generator.games.contact.playtest.table import CARDS_TURNED, Clue, Reveal, Table
from generator.games.shared.streams import pick, shuffled

_WORDS_COMPARED = 3  # by a careful player, before asking for one
_NOTED_ALREADY = 0.2  # how much less likely it is that a known word was asked for
_OTHER_READING = 0.3  # the weight of the words that the cards might also have meant
_DEDUCED = 0.4  # the weight of a meaning that was worked out from hits


class Egyptian:
    """One Egyptian, who asks for words, keeps notes and guesses the aliens' wishes."""

    def __init__(self, view: PlayerView, table: Table, rng: Random) -> None:
        self.view, self._skill, self._rng = view, table.skill, rng
        self._table = table
        self._min_turned, self._max_turned = CARDS_TURNED[table.side]
        self._notes = Notes()
        words = range(len(view.yes))
        self._askable = [word for word in words if view.fits(word).bit_count() >= self._min_turned]
        self._last_asked = 0
        self._asked = 0  # a mask of words
        self._missed = [0] * len(ALIENS)
        self._unknown: dict[int, int] = {}  # for each untaught symbol, the words it may mean

    @property
    def noted(self) -> Mapping[int, int]:
        """The note board: the word beside each symbol."""
        return self._notes.word_of

    def first_word(self) -> int:
        """Name a word before play begins."""
        return self._word_to_ask(delivered=0)

    def hear(self, word: int, symbol: int) -> None:
        """Note the symbol of a word that was named aloud."""
        self._notes.add(symbol, {word: CERTAIN})

    def ask(self, delivered: int) -> tuple[int, int]:
        """Return the word to ask for, and the cards that are turned for it."""
        self._last_asked = word = self._word_to_ask(delivered)
        self._asked |= 1 << word
        return word, self._cards_to_turn(word)

    def learn(self, turned: int, symbol: int, own_question: bool) -> None:
        """Note the symbol that the aliens showed for the turned cards."""
        if self._rng.random() < self._skill.slips:
            return  # copied so badly that it will not be recognised
        if own_question:
            self._notes.add(symbol, {self._last_asked: 1.0})
            return
        likelihoods = self.view.shared_words(turned)
        if len(likelihoods) == 1:
            self._notes.add(symbol, dict.fromkeys(likelihoods, 1.0))
            return
        total, noted = 0.0, self._notes.word_of.get(symbol)
        for word in likelihoods:
            if self._notes.trusted_words >> word & 1 and word != noted:
                likelihoods[word] *= _NOTED_ALREADY
            total += likelihoods[word]
        weights = {word: _OTHER_READING * share / total for word, share in likelihoods.items()}
        chosen = self._skill.choose_word(likelihoods, self._rng)
        weights[chosen] = max(likelihoods[chosen] / total, _OTHER_READING)
        self._notes.add(symbol, weights)

    def mark(self, seat: int, clue: Clue, delivered: int) -> int:
        """Guess the cell that the alien in this seat means."""
        return self._choose(self._read(clue, delivered | self._missed[seat])[0])

    def mark_again(self, clue: Clue, ruled_out: int, clock: int) -> int | None:
        """Make a lone Egyptian's second guess, or return None to decline it."""
        graded, understood = self._read(clue, ruled_out | self._missed[0])
        # While there is time to lose, it is better to wait for a clue that can be read.
        return self._choose(graded) if understood or not clock or not clue else None

    def watch(self, reveal: Reveal) -> None:
        """Perhaps remember the misses, and check the notes against a single hit."""
        if self._rng.random() >= self._skill.memory:
            if self._table.exact_wish:
                self._missed[reveal.seat] = 0
            return
        self._missed[reveal.seat] = self._table.misses_after(self._missed[reveal.seat], reveal)
        if reveal.hits.bit_count() == 1:
            self._check_notes(reveal.clue, reveal.hits.bit_length() - 1)

    def erase(self, symbol: int) -> None:
        """Erase a note that the aliens found wrong."""
        self._notes.erase(symbol)

    def _word_to_ask(self, delivered: int) -> int:
        """Choose, of a few unknown words, the one that best halves the cards still in play."""
        known = self._notes.trusted_words
        done = known | self._asked
        words = (
            [word for word in self._askable if not done >> word & 1]
            or [word for word in self._askable if not known >> word & 1]
            or self._askable
            or range(len(self.view.yes))
        )
        careful = self._rng.random() < self._skill.care
        in_play = CELLS - delivered.bit_count()
        best, best_split = 0, -1
        for _ in range(_WORDS_COMPARED if careful else 1):
            word = pick(words, self._rng)
            fitting = (self.view.fits(word) & ~delivered).bit_count()
            if (split := min(fitting, in_play - fitting)) > best_split:
                best, best_split = word, split
        return best

    def _cards_to_turn(self, word: int) -> int:
        """Choose cards that fit. A careful player prefers clear ones that rule out other words."""
        fits = self.view.fits(word)
        if self._rng.random() >= self._skill.care:
            size = pick(range(self._min_turned, self._max_turned + 1), self._rng)
            turned = self._add_cards(0, fits, size)
        else:
            clear = self.view.yes[word] & EVERY_CELL
            rivals, turned = ~(1 << word), 0  # the other words that the turned cards share
            for cells in (clear, fits ^ clear):
                for cell in shuffled(cells_in(cells), self._rng):
                    left = rivals & self.view.possible_words[cell]
                    if left != rivals and turned.bit_count() < self._max_turned:
                        rivals, turned = left, turned | 1 << cell
            size = self._max_turned if rivals else self._min_turned
            turned = self._add_cards(self._add_cards(turned, clear, size), fits, self._min_turned)
        # The rules demand a turn even where no word fits enough cards.
        return self._add_cards(turned, EVERY_CELL, self._min_turned)

    def _add_cards(self, turned: int, supply: int, size: int) -> int:
        while turned.bit_count() < size and supply & ~turned:
            turned |= 1 << pick(cells_in(supply & ~turned), self._rng)
        return turned

    def _read(self, clue: Clue, ruled_out: int) -> tuple[int, bool]:
        """Return the graded mask of the cards that fit a clue, and whether any symbol helped.

        A symbol that is unknown, or that would leave no card, is skipped.
        """
        graded, understood = (EVERY_CELL ^ ruled_out) * ALL_GRADES, False
        noted = self._notes.word_of
        for symbol, negated in clue:
            word = noted.get(symbol)
            if noted and self._rng.random() < self._skill.slips:
                word = pick(list(noted.values()), self._rng)
            if word is None:
                continue
            if left := graded & (self.view.no if negated else self.view.yes)[word]:
                graded, understood = left, True
        return graded, understood

    def _choose(self, graded: int) -> int:
        """Pick a card: with care one that surely fits, else one that this player thinks fits."""
        sure = graded & EVERY_CELL if self._rng.random() < self._skill.care else 0
        in_opinion, possibly = graded >> CELLS & EVERY_CELL, graded >> 2 * CELLS
        return pick(cells_in(sure or in_opinion or possibly), self._rng)

    def _check_notes(self, clue: Clue, cell: int) -> None:
        """Revise the notes as if the clue meant this cell, though the hit may have been lucky."""
        for symbol, negated in clue:
            word = self._notes.word_of.get(symbol)
            if word is not None:
                graded = (self.view.no if negated else self.view.yes)[word]
                if not graded >> cell & ALL_GRADES:
                    self._notes.doubt(symbol)
            elif not negated:
                words = self.view.possible_words[cell] & ~self._notes.trusted_words
                words = self._unknown.get(symbol, words) & words or words  # restart if none is left
                self._unknown[symbol] = words
                if words.bit_count() == 1:
                    self._notes.add(symbol, {words.bit_length() - 1: _DEDUCED})
