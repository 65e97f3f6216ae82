"""Whole simulations on the built-in pack, with fewer games than a real search plays."""

import subprocess
import sys
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import fmean

import pytest
from support import ROOT

from generator.findings import Report, XenodeckError
from generator.games.contact import simulate
from generator.games.contact.files.content import read_content
from generator.games.contact.model import DEFAULT_COUNTS, OBJECTS_TO_WIN, Counts, TaskCard
from generator.games.contact.playtest import logit, scenario
from generator.games.contact.playtest.forecast import Forecast
from generator.games.contact.playtest.runner import Runner
from generator.games.contact.playtest.summary import wilson_interval
from generator.games.contact.playtest.table import SKILLS, Table
from generator.games.contact.tasks.deck import generate_tasks
from generator.games.contact.tasks.flaws import deck_flaws
from generator.games.loading import read_pack
from generator.workers.pool import WorkerPool


@pytest.fixture(scope="module")
def content():
    report = Report()
    return read_content(read_pack(None, report), report)


def with_traits(content, traits):
    cards = tuple(
        tuple(replace(thing, traits=frozenset(traits), partly=frozenset()) for thing in card)
        for card in content.cards
    )
    return replace(content, cards=cards)


def test_the_figures_add_up(content):
    steps = []
    runner = Runner(1, lambda *step: steps.append(step))
    result = simulate.playtest(content, Table(3, 3, "A"), runner, 250)
    assert sum(seat.wins for seat in result.seats) == sum(result.rounds.histogram) == 250
    assert sum(result.egyptian_shares) == pytest.approx(1)
    assert sum(entry.marked_in_error for entry in result.objects) == result.guesses - result.hits
    assert 0 < result.lucky_hits < result.hits
    for cause in ("misunderstood", "misnoted", "disputed"):
        assert any(getattr(word, cause) for word in result.words)
    assert steps[-1] == ("Playing", 250, 250)


def test_results_depend_on_the_seed_and_not_on_the_workers(content):
    alone = simulate.playtest(content, Table(2, 2, "A"), Runner(1), 230)
    with WorkerPool(2) as pool:
        assert alone == simulate.playtest(
            content, Table(2, 2, "A"), Runner(1, map_jobs=pool.map), 230
        )
    assert alone != simulate.playtest(content, Table(2, 2, "A"), Runner(2), 230)


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "from generator.findings import Report\n"
        "from generator.games.contact import simulate\n"
        "from generator.games.contact.files.content import read_content\n"
        "from generator.games.loading import read_pack\n"
        "from generator.workers.pool import WorkerPool\n"
        "content = read_content(read_pack(None, Report()), Report())\n"
        "with WorkerPool(2) as pool:\n"
        "    runner = simulate.Runner(1, map_jobs=pool.map)\n"
        "    print(simulate.playtest(content, simulate.Table(2, 2, 'A'), runner, 101).games)\n",
        encoding="utf-8",
    )
    assert subprocess.check_output([sys.executable, script]).split() == [b"101"]


def test_better_bots_score_more(content):
    tables = (Table(1, 1, "B", SKILLS[name]) for name in ("novice", "average", "expert"))
    novice, average, expert = (
        simulate.playtest(content, table, Runner(1), 150).cooperative.score.mean for table in tables
    )
    assert novice < average < expert <= 8


def test_moving_first_is_an_advantage_with_equal_counts(content):
    equal = replace(content, counts={**content.counts, "A": Counts(5, 5, 5)})
    red, blue, green = simulate.playtest(equal, Table(3, 3, "A"), Runner(1), 400).seats
    assert red.interval[0] > blue.interval[1] and blue.share > green.share


def test_more_wishes_help_a_silent_alien_and_the_exact_wish_stops_it(content):
    def luck(cells, **rules):
        pack = replace(content, counts={**content.counts, "A": Counts(cells, cells, 3)})
        return simulate.luck(pack, Table(2, 4, "A", **rules), Runner(1), 200)

    few, many, exact = luck(3), luck(9), luck(9, exact_wish=True)
    assert few.silent_interval[1] < many.silent_interval[0] and exact.silent_share < 0.03
    assert many.blind_rounds.mean < few.blind_rounds.mean < exact.blind_rounds.mean
    assert sum(many.silent_seat_shares) / 2 == pytest.approx(many.silent_share)


def test_blind_guesses_take_as_long_as_chance_says(content):
    """Each human hits one of the 22 to 25 cells in play, and the race is to three hits."""
    rng, lengths = Random(1), []
    for _ in range(2000):
        got, rounds = [0, 0], 0
        while max(got) < 3:
            rounds += 1
            for seat in (0, 1):
                got[seat] += 0 in [rng.randrange(25 - sum(got)) for _ in range(4)]
        lengths.append(rounds)
    luck = simulate.luck(content, Table(2, 4, "A", exact_wish=True), Runner(1), 800)
    assert luck.blind_rounds.mean == pytest.approx(fmean(lengths), rel=0.12)


def test_wilson_interval_matches_published_values():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(
    "call",
    [
        lambda pack: simulate.playtest(pack, Table(2, 2, "A"), Runner(1), 2000),
        lambda pack: simulate.fair_counts(pack, Table(2, 2, "A"), Runner(1)),
        lambda pack: simulate.deal_scenario(pack, Table(2, 2, "A"), Runner(1)),
    ],
)
def test_packs_that_cannot_be_played_are_refused(content, call):
    with pytest.raises(XenodeckError, match="needs 25 object cards, and the pack has 24"):
        call(replace(content, cards=content.cards[:24]))
    with pytest.raises(XenodeckError, match="traits"):
        call(with_traits(content, ()))


def test_objects_that_are_all_alike_can_be_played_but_not_dealt(content):
    alike = with_traits(content, ["big"])
    assert simulate.playtest(alike, Table(3, 1, "B"), Runner(1), 10).games == 10
    with pytest.raises(XenodeckError, match="at best 0 of 25"):
        simulate.deal_scenario(alike, Table(2, 2, "A"), Runner(1))


def test_the_default_counts_stay_close_to_the_published_game():
    a, b = DEFAULT_COUNTS["A"], DEFAULT_COUNTS["B"]
    assert a.red == 4 and a.red < min(a.blue, a.green) and b.red < min(b.blue, b.green)
    assert b.green >= 8 and b.black >= 2


def test_the_logit_model_recovers_a_known_law():
    rows = [logit.add_seat_features([[x], [0]]) for x in (-1, 0, 1)]
    results = list(zip(rows, [(5000, 5000), (7500, 2500), (9000, 1000)], strict=True))
    weights = prior = [0.0] * 3
    for _ in range(4):
        weights = logit.fit(results, prior, weights)
    assert logit.predict(weights, logit.add_seat_features([[2], [0]]))[0] == pytest.approx(
        27 / 28, 1e-2
    )


def test_a_forecast_follows_measurements_and_is_less_sure_far_from_them():
    forecast, level, near, far = Forecast(3, [0.0] * 25), (7, 56, 448), (7, 56, 896), (56, 448, 7)
    forecast.add(level, (1 / 3, 1 / 3, 1 / 3), 10_000)
    square, variance = forecast.imbalance(level)
    assert square < 0.01 and variance == pytest.approx(1 / 3, rel=0.01)
    assert variance < forecast.imbalance(near)[1] < forecast.imbalance(far)[1]


def is_describable(thing, others, words):
    """Whether 3 words, plain or negated, clearly fit the object and clearly fit no other."""

    def clearly_differ(one, other, word):
        return word in one.traits and word not in other.traits | other.partly

    excluded = [
        {o.id for o in others if clearly_differ(thing, o, w) or clearly_differ(o, thing, w)}
        for w in words
    ]
    return any(len(a | b | c) == len(others) for a, b, c in combinations(excluded, 3))


def assert_sound(content, dealt, side):
    card_of = {thing.id: n for n, card in enumerate(content.cards) for thing in card}
    assert len({card_of[thing.id] for thing in dealt.things}) == len(dealt.cells) == 25
    for thing in dealt.things:
        others = [other for other in dealt.things if other is not thing]
        assert is_describable(thing, others, content.vocabulary.ids)
    assert all(dealt.cells.count(colour) >= OBJECTS_TO_WIN[side] for colour in "RBG")
    card = TaskCard("1", {**generate_tasks(1, 1)[0].faces, side: dealt.cells})
    assert not [flaw for flaw in deck_flaws([card]) if flaw.card is not None]


def test_a_scenario_is_describable_and_level_and_its_layout_ignores_the_card(content, monkeypatch):
    monkeypatch.setattr(simulate, "DEAL_LUCK_GAMES", 300)
    monkeypatch.setattr(scenario, "SURVEY_GAMES", 40)
    monkeypatch.setattr(scenario, "STEP_GAMES", 400)
    monkeypatch.setattr(scenario, "FINAL_GAMES", 1500)
    monkeypatch.setattr(scenario, "COOPERATIVE_GAMES", 50)
    monkeypatch.setattr(scenario, "EVEN_ENOUGH", 6)
    race = simulate.deal_scenario(content, Table(2, 2, "A"), Runner(1))
    assert_sound(content, race, "A")
    assert (len(race.shares), race.games, race.score) == (2, 1500, None) and race.gap <= 4
    assert race.luck.silent_share <= 0.12 and race.cells.count("R") + race.cells.count("B") < 10
    few_green = replace(content, counts={**content.counts, "B": Counts(5, 5, 5)})
    together = simulate.deal_scenario(few_green, Table(1, 1, "B"), Runner(1))
    assert_sound(content, together, "B")
    assert together.cells.count("G") >= 8 and together.cells.count("X") >= 2
    assert together.things == race.things and 4 < together.score <= 8


def test_a_search_that_runs_out_reports_the_gap_that_it_has(content, monkeypatch):
    for name, value in {"SURVEY_GAMES": 5, "MAX_STEPS": 1, "STEP_GAMES": 20}.items():
        monkeypatch.setattr(scenario, name, value)
    monkeypatch.setattr(scenario, "FINAL_GAMES", 10)
    monkeypatch.setattr(simulate, "DEAL_LUCK_GAMES", 10)
    dealt = simulate.deal_scenario(content, Table(3, 4, "B"), Runner(2))
    assert_sound(content, dealt, "B")
    assert dealt.gap >= 9.9  # ten games do not divide by three
