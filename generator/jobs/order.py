"""What the user asks to be made -> a checked order."""

import os
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from generator.findings import UsageError, listed
from generator.games.contact.model import Counts, Variation
from generator.limits import MOST_PIECES
from generator.packs.tags import normal_tag
from generator.press.setup import CARD_SIZES, Size, parse_length, parse_size

PackName = str | os.PathLike[str] | None


class TaskOptions(TypedDict, total=False):
    counts_a: Sequence[int] | None
    counts_b: Sequence[int] | None
    fair: bool
    aliens: int | None
    egyptians: int | None


class KitOptions(TaskOptions, total=False):
    """As the user gives them; docs/commands.md has their meanings."""

    seed: int | None
    only: Iterable[str] | None
    cards: Iterable[str] | None
    copies: int
    locale: str | None
    strict: bool
    theme: str
    style: str | None
    card_size: str | None
    stock: float | str


@dataclass(frozen=True)
class Order:
    """`fair_for` is the number of aliens and of Egyptians. A size of None is the layout's own.

    No `components` means the game's whole kit.
    """

    pack: PackName
    seed: int
    components: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    copies: int = 1
    locales: tuple[str, ...] = ()
    strict: bool = False
    theme: str = "colour"
    style: str | None = None
    counts_a: Counts | None = None
    counts_b: Counts | None = None
    fair_for: tuple[int, int] | None = None
    card_size: Size | None = None
    task_size: Size | None = None
    stock: float = 0.3

    @property
    def variation(self) -> Variation:
        return Variation(self.seed, self.style, self.counts_a, self.counts_b, self.fair_for)


def draw_seed() -> int:
    """Short enough to copy from the cover."""
    return random.SystemRandom().randrange(1, 100_000)


def make_order(pack: PackName, options: KitOptions) -> Order:
    """Raises UsageError for what cannot be meant."""
    seed, only, size = options.get("seed"), options.get("only"), options.get("card_size")
    counts_a, counts_b = options.get("counts_a"), options.get("counts_b")
    if not 1 <= options.get("copies", 1) <= MOST_PIECES:
        raise UsageError(f"--copies must be from 1 up to what makes {MOST_PIECES:,} pieces")
    return Order(
        pack=pack,
        seed=draw_seed() if seed is None else seed,
        components=() if only is None else tuple(listed(only) or [""]),
        cards=tuple(listed(options.get("cards") or ())),
        copies=options.get("copies", Order.copies),
        locales=_locales(options.get("locale")),
        strict=options.get("strict", False),
        theme=options.get("theme", Order.theme),
        style=options.get("style"),
        counts_a=Counts(*counts_a) if counts_a else None,
        counts_b=Counts(*counts_b) if counts_b else None,
        fair_for=_fair_table(options),
        card_size=parse_size("card size", size, CARD_SIZES, 30, 400) if size else None,
        stock=parse_length("stock", options.get("stock", Order.stock), 0.05, 3),
    )


def locale_tag(text: str) -> str:
    if (tag := normal_tag(text)) is None:
        raise UsageError(f'"{text}" is not a language tag; write one like de, pt-BR or zh-Hans')
    return tag


def _locales(given: str | None) -> tuple[str, ...]:
    tags = tuple(dict.fromkeys(map(locale_tag, given.split("+")))) if given else ()
    if len(tags) > 2:
        raise UsageError("a card has room for two languages, such as de+en")
    return tags


def _fair_table(options: TaskOptions) -> tuple[int, int] | None:
    aliens, egyptians = options.get("aliens"), options.get("egyptians")
    if not options.get("fair"):
        if aliens or egyptians:
            raise UsageError("--aliens and --egyptians only have an effect with --fair; add it")
        return None
    if not (aliens and egyptians):
        raise UsageError("--fair needs your table, such as --aliens 3 --egyptians 4")
    if options.get("counts_a") and options.get("counts_b"):
        raise UsageError("--counts-a and --counts-b leave --fair nothing to choose; drop one")
    return aliens, egyptians
