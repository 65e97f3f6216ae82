"""Measure the bots: `python -m benchmarks.playtest MEASURE`; `--help` lists the measures.

Each prints a Markdown table for docs/playtest.md, from simulated games with the built-in pack.
"""

import argparse
import time
from collections import defaultdict
from dataclasses import replace
from statistics import mean

from benchmarks.fair_counts import PACKS, cases, content_of
from benchmarks.task_decks import heading, row
from generator.findings import Report
from generator.games.contact import simulate
from generator.games.contact.fair import in_table_kit
from generator.games.contact.files.content import Content, read_content
from generator.games.contact.files.objects import Thing
from generator.games.contact.model import SIDES, Counts
from generator.games.contact.playtest.fairness import FAIR_GAP, games_with
from generator.games.contact.playtest.layout import ObjectDeck
from generator.games.contact.playtest.runner import Runner, Simulation
from generator.games.contact.playtest.table import SKILLS, Table
from generator.games.contact.playtest.tally import gap_of
from generator.games.contact.seating import SEATINGS, Seating
from generator.games.contact.shipped_counts import shipped_result
from generator.games.contact.tasks.counts import counts_of
from generator.games.loading import read_pack
from generator.workers.pool import WorkerPool

USUAL_TABLES = ((2, 2), (2, 3), (3, 3), (3, 4))
CONTENDERS = {
    "A": [(4, 5, 5, 0), (4, 5, 6, 0), (4, 5, 7, 0), (4, 6, 7, 0), (4, 6, 8, 0)],
    "B": [(5, 6, 8, 3), (6, 7, 8, 3), (6, 7, 9, 3), (6, 8, 9, 2)],
}
DEALS = ((2, 2, "A"), (2, 3, "B"), (3, 2, "A"), (3, 3, "B"), (3, 4, "A"))
OTHER_SEED = 1000
GAMES = 10_000


def slashed(counts: Counts) -> str:
    return "/".join(map(str, counts if counts.black else counts[:3]))


def own_counts(counts: Counts, table: Table) -> str:
    if table.cooperative:
        return f"{counts.green} green, {counts.black} black"
    return "/".join(map(str, counts[: table.aliens]))


def percentages(shares: list[float] | tuple[float, ...]) -> str:
    return "/".join(f"{100 * share:.0f}" for share in shares)


def measured(
    deck: ObjectDeck, table: Table, counts: Counts, seed: int, games: int
) -> tuple[tuple[float, ...], float]:
    """Return the seats' shares of wins, and a silent alien's, from games that no search played."""
    plans = [games_with(counts, deck, table, "check", games, silent) for silent in (False, True)]
    tally, silent = Runner(seed + OTHER_SEED).play("", plans)
    return tally.shares(table.aliens), silent["silent wins"].total() / silent.games


def speed(content: Content, seed: int) -> None:
    """Time the bots, alone and on two workers."""
    heading("Table", "Side", "Games a CPU second", "Games a second, 2 workers")
    for table in ((2, 2, "A"), (3, 3, "A"), (3, 4, "A"), (3, 4, "B"), (1, 1, "B")):
        start = time.process_time()
        simulate.playtest(content, Table(*table), Runner(seed), 2000)
        alone = 2000 / (time.process_time() - start)
        start = time.perf_counter()
        with WorkerPool(2) as pool:
            simulate.playtest(content, Table(*table), Runner(seed, map_jobs=pool.map), 4000)
        together = 4000 / (time.perf_counter() - start)
        row("{}+{}".format(*table), table[2], f"{alone:,.0f}", f"{together:,.0f}")


def skill(content: Content, seed: int) -> None:
    """Show how the bots' skill changes the game."""
    heading("Table", "Skill", "Wins, %", "Rounds", "Hits", "Lucky", "Misunderstood", "Score")
    for table in ((2, 2, "A"), (3, 3, "A"), (3, 3, "B"), (1, 1, "B"), (1, 2, "B")):
        for name in SKILLS:
            result = simulate.playtest(content, Table(*table, SKILLS[name]), Runner(seed), 3000)
            misunderstood = sum(word.misunderstood for word in result.words)
            row(
                "{}+{}, {}".format(*table),
                name,
                percentages([seat.share for seat in result.seats]),
                f"{result.rounds.mean:.1f}",
                f"{result.hits / result.guesses:.0%}",
                f"{result.lucky_hits / result.hits:.0%}",
                f"{misunderstood / sum(word.asked for word in result.words):.0%}",
                f"{result.cooperative.score.mean:.1f}" if result.cooperative else "",
            )


def defaults(content: Content, seed: int) -> None:
    """Measure each contender for the default counts at each table: its gap, and its luck."""
    heading("Side", "Counts", *(f"{a}+{e}" for a, e in USUAL_TABLES), "Mean")
    deck = simulate.playable_deck(content)
    for side in SIDES:
        for counts in map(Counts._make, CONTENDERS[side]):
            found = [measured(deck, Table(*t, side), counts, seed, GAMES) for t in USUAL_TABLES]
            pairs = [(gap_of(shares), 100 * silent) for shares, silent in found]
            pairs.append((mean(gap for gap, _ in pairs), mean(silent for _, silent in pairs)))
            row(side, slashed(counts), *(f"{gap:.0f}, {silent:.0f}%" for gap, silent in pairs))


def fair(content: Content, seed: int, exact_wish: bool = False) -> None:
    """Measure the counts that `--players` chooses, with the object cards of its kit."""
    columns = ("counts", "wins, %", "gap", "silent")
    heading("Table", *(f"{side}: {column}" for side in SIDES for column in columns))
    for seating in sorted(SEATINGS):
        kit, cells = in_table_kit(content, seating), [""] * len(columns) * seating.cooperative
        for side in seating.sides:
            table = Table(*seating, side, exact_wish=exact_wish)
            counts = simulate.fair_counts(kit, table, Runner(seed)).counts
            shares, silent = measured(simulate.playable_deck(kit), table, counts, seed, GAMES)
            gap = "" if seating.cooperative else f"{gap_of(shares):.1f}"
            cells += [own_counts(counts, table), percentages(shares), gap, f"{silent:.1%}"]
        row("{}+{}".format(*seating), *cells)


def luck(content: Content, seed: int) -> None:
    """Compare the luck of the default counts and of those of `--players`, on side A."""
    heading("Table", "Counts", "Silent", "By seat, %", "Rounds", "Rounds on blind guesses")
    for seats in USUAL_TABLES:
        kit, table = in_table_kit(content, Seating(*seats)), Table(*seats, "A")
        for counts in (content.counts["A"], simulate.fair_counts(kit, table, Runner(seed)).counts):
            pack, runner = (
                replace(kit, counts={**kit.counts, "A": counts}),
                Runner(OTHER_SEED + seed),
            )
            found = simulate.luck(pack, table, runner, GAMES)
            row(
                "{}+{}".format(*seats),
                own_counts(counts, table),
                f"{found.silent_share:.0%}",
                percentages(found.silent_seat_shares),
                f"{simulate.playtest(pack, table, runner, 500).rounds.mean:.1f}",
                f"{found.blind_rounds.mean:.1f}",
            )


def exact(content: Content, seed: int) -> None:
    """Likewise, with the exact wish."""
    fair(content, seed, exact_wish=True)


def shipped(_: Content, seed: int) -> None:
    """Measure every shipped result for the usual rules again, and show the worst figures."""
    heading("Pack", "Kit", "Largest gap", "Silent on A", "At 2+4", "Silent on B")
    for pack in PACKS:
        worst: defaultdict[str, list[float]] = defaultdict(lambda: [0.0] * 4)
        for kit, deck, table in cases(pack):
            if not (table.exact_wish or table.cooperative):
                counts = shipped_result(deck, table).counts
                shares, silent = measured(deck, table, counts, seed, GAMES)
                column = 3 if table.side == "B" else 1 + ((table.aliens, table.egyptians) == (2, 4))
                worst[kit][0] = max(worst[kit][0], gap_of(shares))
                worst[kit][column] = max(worst[kit][column], silent)
        for kit, (gap, *silents) in worst.items():
            row(pack, kit, f"{gap:.1f}", *(f"{silent:.1%}" for silent in silents))


def quick(content: Content, seed: int) -> None:
    """Time the search on packs without shipped results, and measure what it chooses."""
    heading("Pack", "Within 8 points", "Largest gap", "Silent on A", "Longest CPU s")
    for name, pack in own_packs(content).items():
        gaps, silents, seconds, deck = [], [], [], simulate.playable_deck(pack)
        for own_seed, seating in enumerate(USUAL_TABLES * 2, seed):
            start, tables = time.process_time(), [Table(*seating, side) for side in SIDES]
            results = [simulate.fair_counts(pack, table, Runner(own_seed)) for table in tables]
            seconds.append(time.process_time() - start)
            for table, result in zip(tables, results, strict=True):
                shares, silent = measured(deck, table, result.counts, seed, GAMES)
                gaps.append(gap_of(shares))
                silents += [silent] * (table.side == "A")
        within = f"{sum(gap <= FAIR_GAP for gap in gaps)} of {len(gaps)}"
        row(name, within, f"{max(gaps):.1f}", f"{max(silents):.1%}", f"{max(seconds):.1f}")


def own_packs(content: Content) -> dict[str, Content]:
    """Make packs such as a user might have, from good to poor."""
    modern = content_of("modern")

    def with_traits(kept: slice, partly: bool) -> Content:
        def thinned(thing: Thing) -> Thing:
            traits = frozenset(sorted(thing.traits)[kept])
            return replace(thing, traits=traits, partly=thing.partly if partly else frozenset())

        return replace(content, cards=tuple(tuple(map(thinned, card)) for card in content.cards))

    return {
        "first-contact, less one card": replace(content, cards=content.cards[1:]),
        "modern, every second card": replace(modern, cards=modern.cards[::2]),
        "first-contact, every second trait": with_traits(slice(None, None, 2), partly=True),
        "first-contact, one trait an object": with_traits(slice(1), partly=False),
    }


def deal(content: Content, seed: int) -> None:
    """Deal scenarios and measure each again, since the search stops at a good measurement."""
    heading("Table", "Seed", "Counts", "Gap reported", "Gap again", "Silent", "CPU s")
    deck = simulate.playable_deck(content)
    item_of = dict(
        zip(content.objects, (item for card in deck.cards for item in card), strict=True)
    )
    for own_seed, seats in enumerate(DEALS, seed):
        start, table = time.process_time(), Table(*seats)
        scenario = simulate.deal_scenario(content, table, Runner(own_seed))
        seconds = time.process_time() - start
        items = tuple(item_of[thing] for thing in scenario.things)
        again = Simulation("again", table, deck, (scenario.cells,), GAMES, items)
        (tally,) = Runner(own_seed + OTHER_SEED).play("", [again])
        gaps = (f"{gap:.1f}" for gap in (scenario.gap, gap_of(tally.shares(table.aliens))))
        counts, silent = own_counts(counts_of(scenario.cells), table), scenario.luck.silent_share
        row("{}+{}, {}".format(*seats), own_seed, counts, *gaps, f"{silent:.1%}", f"{seconds:.0f}")


MEASURES = (speed, skill, luck, defaults, fair, exact, shipped, quick, deal)


def main() -> None:
    measures = {measure.__name__: measure for measure in MEASURES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--seed", type=int, default=1)
    options, report = parser.parse_args(), Report()
    measures[options.measure](read_content(read_pack(None, report), report), options.seed)


if __name__ == "__main__":
    main()
