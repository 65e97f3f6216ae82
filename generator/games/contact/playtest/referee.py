"""Plays one game by the printed rules. Only the referee sees everything."""

from collections.abc import Collection, Sequence
from typing import NamedTuple, Protocol

from generator.games.contact.model import CELLS
from generator.games.contact.playtest.aliens import Aliens
from generator.games.contact.playtest.egyptian import Egyptian
from generator.games.contact.playtest.table import CARDS_TURNED, CLOCK, Clue, Reveal, Table

MAX_ROUNDS = 50  # people would have given up


class Outcome(NamedTuple):
    """How a game ended."""

    winner: int | None  # the alien that reached its goal, if any did
    rounds: int
    delivered: int  # a mask of cells
    objects: tuple[int, ...]  # how many each alien got
    tokens: tuple[int, ...]  # how many each Egyptian got
    best_egyptians: tuple[int, ...]
    black_marks: int


class Observer(Protocol):
    """Is told of each question and each guess, with what the players really meant."""

    def question(self, meant: int, answered: int) -> None: ...

    def blind_chance(self, guesses: int, wishes: int, cells: int) -> None: ...

    def guess(
        self, seat: int, wish: int, clue: Clue, egyptian: int, cell: int, hit: bool
    ) -> None: ...


class Game:
    """One game. It tells each bot only what that player would see.

    The aliens in the `silent` seats write no clues, but still help to answer questions.
    """

    def __init__(
        self,
        table: Table,
        face: str,
        symbols: Sequence[int],
        aliens: Aliens,
        egyptians: Sequence[Egyptian],
        observer: Observer | None = None,
        silent: Collection[int] = (),
    ) -> None:
        self._table, self._symbols, self._observer = table, symbols, observer
        self._aliens, self._egyptians, self._silent = aliens, egyptians, silent
        self._wishes = table.wishes(face)
        self._black = table.black_cells(face)
        self._tokens = [0] * table.egyptians
        self._delivered = self._black_marks = self._rounds = 0
        self._clock = CLOCK  # below 0 once a token was due and none was left

    def play(self) -> Outcome:
        """Play until an alien wins, the clock runs out or the players give up."""
        table = self._table
        if table.has_first_words:
            self._first_words()
        while self._rounds < MAX_ROUNDS:
            if table.cooperative:
                self._clock -= 1
            if self._clock < 0:
                break
            self._rounds += 1
            if len(self._silent) < table.aliens:  # words are of no use where nobody writes
                self._egyptian_phase()
            for seat, wishes in enumerate(self._wishes):
                self._alien_turn(seat)
                if (wishes & self._delivered).bit_count() >= table.goal:
                    return self._outcome(seat)
            if table.corrections and self._rounds % 2 == 0:
                for egyptian in self._egyptians:
                    for symbol in self._wrong_notes(egyptian):
                        egyptian.erase(symbol)
        return self._outcome(None)

    def _first_words(self) -> None:
        for egyptian in self._egyptians:
            word = egyptian.first_word()
            self._aliens.teach(word)
            for listener in self._egyptians:
                listener.hear(word, self._symbols[word])

    def _egyptian_phase(self) -> None:
        fewest, most = CARDS_TURNED[self._table.side]
        for egyptian in self._egyptians:
            meant, turned = egyptian.ask(self._delivered)
            if not fewest <= turned.bit_count() <= most:
                raise RuntimeError(f"a bot turned {turned.bit_count()} cards, against the rules")
            answered = self._aliens.answer(turned)
            for listener in self._egyptians:
                listener.learn(turned, self._symbols[answered], listener is egyptian)
            if self._observer:
                self._observer.question(meant, answered)

    def _alien_turn(self, seat: int) -> None:
        clue: Clue = ()
        if seat in self._silent:
            wish = self._aliens.any_wish(seat, self._delivered)
        else:
            wish, clue = self._aliens.describe(seat, self._delivered)
        marks = [egyptian.mark(seat, clue, self._delivered) for egyptian in self._egyptians]
        reveal = self._reveal(seat, wish, clue, marks)
        if self._table.cooperative and len(marks) == 1 and not reveal.hits and self._clock >= 0:
            ruled_out = self._delivered | reveal.misses
            second = self._egyptians[0].mark_again(clue, ruled_out, self._clock)
            if second is not None:
                self._reveal(seat, wish, clue, [second])

    def _reveal(self, seat: int, wish: int, clue: Clue, marks: Sequence[int]) -> Reveal:
        still_open, marked = self._wishes[seat] & ~self._delivered, 0
        if self._table.exact_wish:
            still_open &= 1 << wish
        if self._observer:
            in_play = CELLS - self._delivered.bit_count()
            self._observer.blind_chance(len(marks), still_open.bit_count(), in_play)
        for egyptian, cell in enumerate(marks):
            hit = still_open >> cell & 1
            marked |= 1 << cell
            self._tokens[egyptian] += hit
            if self._observer:
                self._observer.guess(seat, wish, clue, egyptian, cell, bool(hit))
        reveal = Reveal(seat, clue, marked & still_open, marked & ~still_open)
        self._delivered |= reveal.hits
        if marked & self._black:
            self._clock -= 1
            self._black_marks += 1
        self._aliens.watch(reveal)
        for player in self._egyptians:
            player.watch(reveal)
        return reveal

    def _wrong_notes(self, egyptian: Egyptian) -> list[int]:
        return [symbol for symbol, word in egyptian.noted.items() if self._symbols[word] != symbol]

    def _outcome(self, winner: int | None) -> Outcome:
        most = max(self._tokens)
        best = [seat for seat, tokens in enumerate(self._tokens) if tokens == most]
        if len(best) > 1 and not self._table.corrections:  # the most correct notes break a tie
            tied = [self._egyptians[seat] for seat in best]
            correct = [len(player.noted) - len(self._wrong_notes(player)) for player in tied]
            best = [seat for seat, n in zip(best, correct, strict=True) if n == max(correct)]
        rounds, delivered, tokens = self._rounds, self._delivered, tuple(self._tokens)
        objects = tuple(min(self._table.goal, (w & delivered).bit_count()) for w in self._wishes)
        return Outcome(winner, rounds, delivered, objects, tokens, tuple(best), self._black_marks)
