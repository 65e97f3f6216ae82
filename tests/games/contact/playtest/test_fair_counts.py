"""The counts that ship with the built-in packs, and the quick search for other packs."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from benchmarks.fair_counts import PACKS, TABLES, cases, content_of, is_current
from generator.findings import XenodeckError
from generator.games.contact import shipped_counts, simulate
from generator.games.contact.fair import fit_counts
from generator.games.contact.model import DEFAULT_COUNTS, OBJECTS_TO_WIN, Counts
from generator.games.contact.playtest import fairness
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.playtest.table import Table
from generator.games.contact.seating import Seating
from generator.games.contact.tasks.counts import count_faults
from generator.games.contact.tasks.deck import generate_tasks
from generator.workers.pool import WorkerPool
from generator.workers.progress import no_progress

content_of = cache(content_of)


def shipped(pack, table):
    return shipped_counts.shipped_result(simulate.playable_deck(content_of(pack)), table)


def fitted(content, aliens, egyptians, **options):
    return fit_counts(content, aliens, egyptians, 1, WorkerPool(), no_progress, **options)


def changed_pack():
    content = content_of("first-contact")
    return replace(content, cards=content.cards[1:])


@pytest.mark.parametrize("pack", PACKS)
def test_shipped_results_come_from_todays_packs_and_bots(pack):
    entries = {(e["kit"], e["table"]): e for e in shipped_counts.entries() if e["pack"] == pack}
    for kit, deck, table in cases(pack):
        entry = entries.pop((kit, shipped_counts.table_name(table)))
        assert is_current(entry, deck, table), "run python -m benchmarks.fair_counts"
    assert not entries


def test_shipped_results_meet_the_aims():
    for entry in shipped_counts.entries():
        result, table = shipped_counts.as_result(entry), entry["table"]
        if "exact" in table:
            assert result.silent_share < 0.02
        else:
            assert result.gap <= fairness.FAIR_GAP, entry
            # At 2+4, no counts meet both aims.
            assert result.silent_share <= 0.12 or table[-1] == "B" or table == "2+4 A", entry


def test_shipped_figures_hold_in_a_playtest_of_the_printed_cards():
    pack, table = "first-contact", Table(3, 4, "A")
    result = shipped(pack, table)
    content = replace(content_of(pack), counts={**DEFAULT_COUNTS, "A": result.counts})
    seats = simulate.playtest(content, table, Runner(2), 900).seats
    assert [seat.share for seat in seats] == pytest.approx(result.shares, abs=0.05)
    luck = simulate.luck(content, table, Runner(2), 600)
    assert luck.silent_share == pytest.approx(result.silent_share, abs=0.035)


def test_every_shipped_count_makes_a_balanced_deck_with_or_without_the_idle_colours():
    chosen = set()
    for entry in shipped_counts.entries():
        seats, side = entry["table"].split()[:2]
        counts, seating = Counts(*entry["result"]["counts"]), Seating(*map(int, seats.split("+")))
        chosen |= {(side, counts), (side, seating.own_counts(counts))}
    for side, counts in chosen:
        assert len(generate_tasks(12, 1, {**DEFAULT_COUNTS, side: counts})) == 12


@pytest.mark.parametrize("table", [table for table in TABLES if table.egyptians == 2])
def test_every_candidate_is_winnable_and_within_the_reach_of_the_generator(table):
    for counts in fairness.candidates(table):
        assert not count_faults(table.side, counts)
        assert OBJECTS_TO_WIN[table.side] <= min(counts[:3]) <= max(counts) <= 10


def test_a_built_in_pack_plays_no_games_and_a_changed_one_does(monkeypatch):
    monkeypatch.setattr(Runner, "play", lambda *_: 1 / 0)
    for pack, full_kit in product(PACKS, (True, False)):
        for aliens, egyptians, sides in ((3, 4, ["A", "B"]), (1, 1, ["B"])):
            result = fitted(content_of(pack), aliens, egyptians, full_kit=full_kit)
            assert list(result.manifest["fairness"]) == sides
    with pytest.raises(ZeroDivisionError):
        fitted(changed_pack(), 3, 4)


def test_a_quick_search_keeps_known_counts_that_suit_the_pack_and_replaces_others(monkeypatch):
    monkeypatch.setattr(fairness, "_QUICK_WORK", 1_500_000)
    pack, table = changed_pack(), Table(2, 2, "A")
    result = simulate.fair_counts(pack, table, Runner(1))
    assert result.counts[:2] == (3, 4) and not result.thorough and result.silent_share < 0.12
    lopsided = replace(shipped_counts.reference_result(table), counts=Counts(3, 9, 3))
    monkeypatch.setattr(simulate, "reference_result", lambda _: lopsided)
    assert simulate.fair_counts(pack, table, Runner(1)).counts[:2] in {(3, 4), (4, 6)}


def test_a_missed_aim_is_said():
    content = content_of("first-contact")
    assert not any("No counts" in note for note in fitted(content, 3, 4).notes)
    assert "a silent alien at 12% or less" in fitted(content, 2, 4).notes[1]
    assert "bring side A within 8 points" in fitted(content, 3, 4, exact_wish=True).notes[1]


def test_a_table_that_no_counts_suit_is_told_what_to_do():
    content = content_of("first-contact")
    assert "as 3 aliens and 3 humans" in fitted(content, 2, 4).notes[-1]
    assert "leave out --exact-wish" in fitted(content, 3, 3, exact_wish=True).notes[-1]
    assert "leave out" not in fitted(content, 2, 3, exact_wish=True).notes[-1]


def test_a_quick_search_gives_a_lone_alien_a_game_that_can_be_won_or_lost(monkeypatch):
    monkeypatch.setattr(fairness, "_QUICK_WORK", 1_000_000)
    result = simulate.fair_counts(changed_pack(), Table(1, 2, "B"), Runner(1))
    assert result.counts.serves_few_players and 0.4 < result.shares[0] < 0.8
    assert result.scores[0] > result.scores[1] + 2


def test_a_pack_with_long_games_plays_fewer():
    content, table = changed_pack(), Table(3, 1, "B", exact_wish=True)
    cards = [
        [replace(t, traits=frozenset(["big"]), partly=frozenset()) for t in c]
        for c in content.cards
    ]
    decks = map(simulate.playable_deck, (content, replace(content, cards=cards)))
    usual, alike = (fairness.quick_budget(deck, table, Runner(1)) for deck in decks)
    assert alike.final < usual.final / 3


@pytest.mark.parametrize(
    ("aliens", "egyptians", "reason"),
    [(1, 4, "2 aliens and 3"), (2, 1, "1 alien and 2"), (3, 5, "1 to 4")],
)
def test_a_table_without_a_game_is_refused(aliens, egyptians, reason):
    with pytest.raises(XenodeckError, match=reason):
        fitted(content_of("first-contact"), aliens, egyptians)
