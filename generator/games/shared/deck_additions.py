"""Records the cards of a deck, and finds those that a printed kit lacks."""

from collections import Counter
from collections.abc import Collection, Iterable

from generator.findings import UsageError, XenodeckError, counted
from generator.games.base import Addition
from generator.games.shared.deck import Deck, Row
from generator.games.shared.deck_columns import is_picture
from generator.games.shared.deck_pieces import compose_cards
from generator.games.shared.numbering import listed
from generator.games.tools import Tools
from generator.kit_record import Cards, Changes, EarlierKit, Entry, KitRecord, checksum_of, piece_id
from generator.options import BuildOptions
from generator.workers.pool import WorkerPool


def deck_record(deck: Deck, component: str, printed: Collection[str], tools: Tools) -> KitRecord:
    """Record those of a deck's cards that are `printed`."""
    if not any(piece.startswith(f"{component}-") for piece in printed):
        return KitRecord()
    cards = _entries(deck, tools).items()
    return KitRecord(
        cards={component: {n: c for n, c in cards if piece_id(component, n) in printed}}
    )


def deck_addition(
    deck: Deck,
    component: str,
    built: BuildOptions,
    asked: BuildOptions,
    before: Tools,
    pool: WorkerPool,
) -> Addition:
    """Find the cards that were added or changed. Cards are told apart by what they show."""
    if asked.more or asked.reprint:
        flag = "--more" if asked.more else "--reprint"
        raise UsageError(f"{flag} is for First Contact; here the pack says which cards there are")
    assert asked.earlier
    now = _entries(deck, before)
    old, notes = _printed(deck, component, asked.earlier, built, now, before, pool)
    spare = Counter(front.checksum for front, *_ in old.values())
    new = [number for number, (card,) in now.items() if not _take(spare, card.checksum)]
    gone = [front for front, *_ in old.values() if _take(spare, front.checksum)]
    names = Counter(entry.name for entry in gone)
    replaced = dict.fromkeys(number for number in new if _take(names, now[number][0].name))
    added = [number for number in new if number not in replaced]
    for heading, entries in (
        ("New", (now[number][0].name for number in added)),
        ("Changed, to replace the old", (now[number][0].name for number in replaced)),
        ("No longer in the pack, so take out", names.elements()),
    ):
        notes += _card_line(heading, entries)
    ids = [tuple(piece_id(component, n) for n in numbers) for numbers in (added, replaced)]
    changes = Changes(ids[0], ids[1], removed=tuple(names.elements()))
    return Addition(deck, KitRecord(cards={component: now}), changes, tuple(notes))


def _printed(
    deck: Deck,
    component: str,
    earlier: EarlierKit,
    built: BuildOptions,
    now: Cards,
    before: Tools,
    pool: WorkerPool,
) -> tuple[Cards, list[str]]:
    if component in earlier.record.cards:
        return earlier.record.cards[component], []
    if earlier.is_recorded or not earlier.numbers(component) or not now:
        remedy = "name the folder of the whole kit, or build without --add-to"
        raise XenodeckError(f"{earlier.folder} has no cards to add to; {remedy}")
    from generator.games.shared.recognising import recognise_cards

    pieces = compose_cards(deck, component, built.card_size, before)
    return recognise_cards(earlier, pieces, now, before, pool)


def _take(stock: Counter[str], key: str) -> bool:
    """Take one from the stock, if there is one."""
    is_there = stock[key] > 0
    stock[key] -= is_there
    return is_there


def _card_line(heading: str, names: Iterable[str]) -> list[str]:
    counts = Counter(names)
    each = [name if count == 1 else f"{name} ({count})" for name, count in counts.items()]
    return [f"{heading}: {counted(counts.total(), 'card')}: {listed(each)}."] if counts else []


def _entries(deck: Deck, tools: Tools) -> Cards:
    """What each card of the pack shows, numbered as `compose_cards` does."""
    groups = {key: _cells(deck, "groups", row, tools) for key, row in deck.groups.items()}
    entries: list[tuple[Entry, ...]] = []
    for row in (row for row in deck.rows if row.count):
        cells = _cells(deck, "cards", row, tools)
        name = " ".join((cells.get("title") or cells.get("name") or row.id).split())
        checksum = checksum_of(sorted(cells.items()), row.group, groups.get(row.group))
        entries += [(Entry(str(row.id), name, checksum),)] * row.count
    return dict(enumerate(entries, 1))


def _cells(deck: Deck, stem: str, row: Row, tools: Tools) -> dict[str, str]:
    """A row's cells as they are printed, with a checksum in place of each picture."""
    cells = {}
    for column, cell in sorted(row.printable.items()):
        if is_picture(column):
            cells[column] = tools.gallery.checksum(cell)
        elif deck.is_wording(column, cell):
            cells[column] = tools.wording(row.key_of(stem, column), cell)
        else:
            cells[column] = cell
    return cells
