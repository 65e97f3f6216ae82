"""Counts -> how many same-colour neighbours chance would give, and how many a deck may have."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from generator.games.contact.model import CELLS, GRID, Counts
from generator.games.contact.tasks.masks import COLOURS, mask_of, neighbour_pairs

TOLERANCE = Fraction(1, 5)
_EDGES = 2 * GRID * (GRID - 1)


class Band(NamedTuple):
    """Whole numbers of neighbouring pairs, both ends included."""

    least: int
    most: int

    def miss(self, pairs: int) -> int:
        return max(self.least - pairs, pairs - self.most, 0)

    def shifted(self, pairs: int) -> "Band":
        return Band(self.least + pairs, self.most + pairs)

    def toward(self, wish: "Band") -> "Band":
        """The part of this band that lies in `wish`, or else the end nearest to it."""
        return Band(*(min(max(end, self.least), self.most) for end in wish))


class Bands(NamedTuple):
    """A band for each colour, and one for their sum."""

    colours: tuple[Band, ...]
    total: Band

    def miss(self, pairs: Sequence[int]) -> int:
        return self.total.miss(sum(pairs)) + sum(map(Band.miss, self.colours, pairs))


def chance_pairs(counts: Counts, cards: int) -> list[Fraction]:
    """For each colour, the mean number of neighbouring pairs in so many shuffled faces."""
    return [Fraction(cards * _EDGES * n * (n - 1), CELLS * (CELLS - 1)) for n in counts]


def pairs_in(faces: Iterable[str]) -> list[int]:
    each = [neighbour_pairs(mask_of(face)) for face in faces]
    return [sum(pairs[plane] for pairs in each) for plane in range(len(COLOURS))]


def band_around(chance: Fraction, reach: Fraction | None = None) -> Band:
    """Within 20% of chance, or within `reach`; failing that, the nearest whole number."""
    if reach is None:
        reach = chance * TOLERANCE
    least, most = ceil(chance - reach), floor(chance + reach)
    return Band(least, most) if least <= most else Band(round(chance), round(chance))


def deck_bands(counts: Counts, cards: int) -> Bands:
    chances = chance_pairs(counts, cards)
    total = band_around(sum(chances, Fraction()))
    colours = [band_around(chance) for chance in chances]
    if sum(b.least for b in colours) > total.most or sum(b.most for b in colours) < total.least:
        # In a tiny deck every colour may round the same way. The total comes first.
        colours = [
            Band(min(band.least, floor(chance)), max(band.most, ceil(chance)))
            for band, chance in zip(colours, chances, strict=True)
        ]
    return Bands(tuple(colours), total)


def batch_bands(counts: Counts, cards: int, earlier_cards: int, earlier: Sequence[int]) -> Bands:
    """What the next `cards` may add to the `earlier` pairs, so that the deck stays in its bands.

    The ban on blocks removes neighbours, so a long deck would settle below chance. Each batch
    therefore makes up for those before it, as far as its own 20% allow.
    """
    deck = deck_bands(counts, earlier_cards + cards)
    if not earlier_cards:
        return deck
    own_chances = chance_pairs(counts, cards)
    deck_chances = chance_pairs(counts, earlier_cards + cards)
    colours = tuple(
        band.shifted(-pairs)
        .toward(band_around(chance - pairs, own * TOLERANCE))
        .toward(band_around(own))
        for band, pairs, own, chance in zip(
            deck.colours, earlier, own_chances, deck_chances, strict=True
        )
    )
    return Bands(colours, deck.total.shifted(-sum(earlier)))
