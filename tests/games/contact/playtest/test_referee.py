"""The rules, played by scripted bots."""

from itertools import chain, repeat

import pytest

from generator.games.contact.playtest.referee import MAX_ROUNDS, Game
from generator.games.contact.playtest.table import Table

# Red has cells 0-4, blue 5-9, green 10-18 and black 19-21.
FACE = "RRRRRBBBBBGGGGGGGGGXXX..."
BLACK, OTHER_BLACK, BLANK = 19, 20, 24
SYMBOLS = [(word + 7) % 25 for word in range(25)]


class ScriptedAliens:
    def __init__(self):
        self.turns, self.named = [], []

    def teach(self, word):
        self.named.append(word)

    def answer(self, turned):
        return 3

    def describe(self, seat, delivered):
        self.turns.append(seat)
        return 0, [(SYMBOLS[3], False)]

    def any_wish(self, seat, delivered):
        return 5

    def watch(self, reveal):
        pass


class Scripted:
    """Marks these cells in turn, and then a blank one. None declines a second guess."""

    def __init__(self, *marks, noted=(), turned=0b11):
        self.marks, self.noted, self.turned = chain(marks, repeat(BLANK)), dict(noted), turned
        self.lessons, self.heard, self.second_guesses = [], [], 0

    def first_word(self):
        return 2

    def hear(self, word, symbol):
        self.heard.append((word, symbol))

    def ask(self, delivered):
        return 1, self.turned

    def learn(self, turned, symbol, own_question):
        self.lessons.append((turned, symbol, own_question))

    def mark(self, seat, clue, delivered):
        return next(self.marks)

    def mark_again(self, clue, ruled_out, clock):
        self.second_guesses += 1
        return next(self.marks)

    def watch(self, reveal):
        pass

    def erase(self, symbol):
        del self.noted[symbol]


def play(aliens, side, *egyptians, team=None, **rules):
    table = Table(aliens, len(egyptians), side, **rules)
    return Game(table, FACE, SYMBOLS, team or ScriptedAliens(), egyptians).play()


def test_with_the_exact_wish_only_the_described_one_counts():
    outcome = play(2, "A", Scripted(0), Scripted(1), Scripted(0), exact_wish=True)
    assert (outcome.delivered, outcome.tokens) == (1, (1, 0, 1))


def test_a_silent_alien_writes_nothing_and_still_gets_its_wishes():
    team, egyptians = ScriptedAliens(), [Scripted(BLANK, cell) for cell in (5, 6, 7)]
    outcome = Game(Table(2, 3, "A"), FACE, SYMBOLS, team, egyptians, silent=[1]).play()
    assert (team.turns, outcome.winner) == ([0], 1)


def test_one_turn_can_deliver_several_and_end_the_game_at_once():
    team = ScriptedAliens()
    outcome = play(3, "A", Scripted(1), Scripted(2), Scripted(3), team=team)
    assert (outcome.winner, outcome.rounds, outcome.objects) == (0, 1, (3, 0, 0))
    assert team.turns == [0]


def test_side_b_takes_five_objects_and_two_aliens_are_red_and_blue():
    team = ScriptedAliens()
    outcome = play(2, "B", Scripted(10, 5, 11, 6, 12, 7, 13, 8, 14, 9), Scripted(), team=team)
    assert (outcome.winner, outcome.objects, team.turns) == (1, (0, 5), [0, 1] * 5)


def test_all_who_mark_an_open_wish_get_a_token_and_it_counts_once():
    outcome = play(2, "A", Scripted(1, BLANK, 1), Scripted(1))
    assert (outcome.tokens, outcome.objects) == ((1, 1), (1, 0))


def test_wishes_of_others_and_black_cells_do_nothing_in_the_race():
    outcome = play(3, "B", Scripted(5, 10, 0, *[BLACK] * 20))
    assert (outcome.tokens, outcome.delivered, outcome.black_marks) == ((0,), 0, 0)
    assert (outcome.winner, outcome.rounds) == (None, MAX_ROUNDS)


def test_everybody_is_shown_the_symbol_of_the_word_that_the_aliens_understood():
    first, second, third = Scripted(0, turned=1), Scripted(1, turned=6), Scripted(2, turned=31)
    play(2, "A", first, second, third)
    assert second.lessons == [(1, 10, False), (6, 10, True), (31, 10, False)]


@pytest.mark.parametrize(("side", "turned"), [("A", 0), ("A", 63), ("B", 1), ("B", 31)])
def test_the_number_of_turned_cards_is_enforced(side, turned):
    with pytest.raises(RuntimeError, match="against the rules"):
        play(3, side, Scripted(turned=turned))


@pytest.mark.parametrize(
    ("egyptians", "choice", "words"), [(2, None, 2), (3, None, 0), (3, True, 3), (2, False, 0)]
)
def test_first_words(egyptians, choice, words):
    players, team = [Scripted() for _ in range(egyptians)], ScriptedAliens()
    play(2, "A", *players, team=team, first_words=choice)
    assert (team.named, players[-1].heard) == ([2] * words, [(2, SYMBOLS[2])] * words)


@pytest.mark.parametrize(("corrections", "best"), [(False, (1,)), (True, (0, 1))])
def test_correct_notes_break_a_tie_unless_notes_were_corrected(corrections, best):
    wrong, right = Scripted(0, noted={7: 1, 8: 2}), Scripted(1, noted={7: 0})
    learned = Scripted(noted={7: 0, 8: 1})
    assert play(2, "A", wrong, right, learned, corrections=corrections).best_egyptians == best
    assert (wrong.noted, right.noted) == ({} if corrections else {7: 1, 8: 2}, {7: 0})


def test_the_clock_pays_for_nine_rounds():
    outcome = play(1, "B", Scripted(0, 5), Scripted())
    assert (outcome.winner, outcome.rounds, outcome.objects) == (None, 9, (0,))


def test_the_ninth_round_is_played_out():
    outcome = play(1, "B", Scripted(BLANK, *range(10, 18)), Scripted())
    assert (outcome.winner, outcome.rounds, outcome.objects) == (0, 9, (8,))


def test_black_costs_one_token_however_many_mark_it():
    assert play(1, "B", Scripted(BLACK), Scripted(OTHER_BLACK)).rounds == 8


def test_each_black_guess_of_a_lone_egyptian_costs_a_token():
    assert play(1, "B", Scripted(BLACK, OTHER_BLACK)).rounds == 7


def test_black_with_no_token_left_ends_the_game_before_the_second_guess():
    outcome = play(1, "B", Scripted(*[BLANK] * 16, BLACK, 10))
    assert (outcome.rounds, outcome.objects) == (9, (0,))


def test_a_hit_beside_the_last_black_mark_still_counts():
    outcome = play(1, "B", Scripted(BLANK, *range(10, 18)), Scripted(*[BLANK] * 8, BLACK))
    assert outcome.winner == 0


def test_a_second_guess_lapses_after_a_hit_and_may_be_declined():
    egyptian = Scripted(10, BLANK, 11, BLANK, None, *range(12, 18))
    outcome = play(1, "B", egyptian)
    assert (outcome.winner, outcome.rounds, egyptian.second_guesses) == (0, 9, 2)


def test_two_egyptians_have_no_second_guess_and_the_score_stops_at_eight():
    first, second = Scripted(BLANK, 10, 11, 12, 13, 14), Scripted(BLANK, BLANK, 15, 16, 17, 18)
    outcome = play(1, "B", first, second)
    assert (outcome.objects, outcome.tokens, first.second_guesses) == ((8,), (5, 4), 0)
