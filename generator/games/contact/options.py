"""First Contact's own options."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.findings import UsageError
from generator.games.contact.model import ALIENS, SIDES, Counts
from generator.games.contact.seating import MAX_PLAYERS, MIN_PLAYERS, Seating, seat
from generator.geometry.sizes import Size, StandardSize
from generator.option_types import FLAG, OptionType, option, size, whole_number
from generator.options import BuildOptions, Group


def _parse_counts(given: str | Sequence[int]) -> Counts | None:
    if not isinstance(given, str):
        return Counts(*given) if given else None
    if not re.fullmatch(r"\d{1,3}([,/] ?\d{1,3}){1,3}", given):
        raise UsageError("the counts are the red, blue, green and any black cells, such as 4,5,6")
    red, blue, *others = map(int, re.split("[,/]", given))
    return Counts(red, blue, *(others or [0]))  # two aliens need no green


_COUNTS = OptionType("R,B,G[,X]", _parse_counts)
_BOARD_SIZES = {"a5": StandardSize(148, 210), "a6": StandardSize(105, 148)}
_PLAYERS = {"": "Full kit"} | {str(n): str(n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
_TASKS, _BOARDS = "Teams and task cards", "Symbols and words"


@dataclass(frozen=True)
class TaskOptions:
    """The options that shape new task cards. All but the table replace a pack's own cards."""

    players: int = option(
        whole_number("--players", MIN_PLAYERS, MAX_PLAYERS),
        f"Make only what a table of {MIN_PLAYERS} to {MAX_PLAYERS} players needs.",
        factory=int,
        label="Players",
        group=Group.COMMON,
        offers=_PLAYERS,
    )
    counts_a: Counts | None = option(
        _COUNTS,
        "The red, blue, green and black cells of side A.",
        label="Cells of side A",
        hint="How many red, blue, green and black cells a task card has, such as 4, 5, 6, 2.",
        group=_TASKS,
    )
    counts_b: Counts | None = option(
        _COUNTS,
        "The red, blue, green and black cells of side B.",
        label="Cells of side B",
        hint="The same for the other side.",
        group=_TASKS,
    )
    fair: bool = option(
        FLAG,
        "Choose counts with even seats and little luck for your table.",
        False,
        label="Fair counts",
        hint="Choose the cells so that every alien has the same chance. Set “Players” first.",
        group=_TASKS,
    )
    aliens: int = option(
        whole_number("--aliens"),
        "With --players or --fair: 1 to 3 aliens.",
        factory=int,
        label="Aliens",
        hint="How many of the players are aliens: 1 to 3.",
        group=_TASKS,
    )
    egyptians: int = option(
        whole_number("--egyptians", metavar="M"),
        "Likewise: 1 to 4 humans.",
        factory=int,
        label="Humans",
        hint="How many are humans: 1 to 4.",
        group=_TASKS,
    )
    exact_wish: bool = option(
        FLAG,
        "Fit the counts to the rule that only the described wish counts.",
        False,
        label="Exact wish",
        group=_TASKS,
    )

    def __post_init__(self) -> None:
        if not (self.fair or self.players) and (self.aliens or self.egyptians):
            raise UsageError(
                "--aliens and --egyptians only have an effect with --fair or --players"
            )
        if not self.seating and self.fair:
            raise UsageError("--fair needs your table, such as --players 7")
        if self.table and self.table.cooperative and self.counts_a:
            raise UsageError(f"{self.players} players use side B only; leave out --counts-a")
        if self.fair and self.counts_a and self.counts_b:
            raise UsageError("--counts-a and --counts-b leave --fair nothing to choose; drop one")

    @property
    def seating(self) -> Seating | None:
        """Who plays, as --players says, or else the --aliens and --egyptians of --fair."""
        if self.players:
            return seat(self.players, self.aliens, self.egyptians)
        return Seating(self.aliens, self.egyptians) if self.aliens and self.egyptians else None

    @property
    def table(self) -> Seating | None:
        """The table that the kit is for, or None for a full kit."""
        return self.seating if self.players else None

    @property
    def colours(self) -> tuple[str, ...]:
        """The aliens that the task cards are for."""
        return self.table.colours if self.table else ALIENS

    @property
    def chooses_counts(self) -> bool:
        """Whether the counts are to be fitted to a table."""
        return bool(self.fair or self.players or self.exact_wish)

    @property
    def counts(self) -> dict[str, Counts]:
        """The counts that were given, by side."""
        given = zip(SIDES, (self.counts_a, self.counts_b), strict=True)
        return {side: counts for side, counts in given if counts}


@dataclass(frozen=True)
class Options(TaskOptions):
    """What `build` and `export` take. A style replaces a pack's own languages."""

    style: str | None = option(
        OptionType("NAME"),
        "One style for all languages, such as angular, looped, wedges or dotted.",
        for_vendors=False,
        label="Style of the symbols",
        group=_BOARDS,
    )
    board_size: Size | None = option(
        size("board size", _BOARD_SIZES, 80, 280),
        f"Of the language boards: {', '.join(_BOARD_SIZES)}, or WxH.",
        for_vendors=False,
        label="Language board size",
        hint="For “Other”, type width x height in mm, such as 120x170.",
        group=Group.SIZES,
    )
    word_pictures: bool = option(
        FLAG,
        "Print each word's picture beside it on the boards.",
        False,
        for_vendors=False,
        label="Pictures beside words",
        group=_BOARDS,
    )


def own_options(options: BuildOptions) -> Options:
    """Pick First Contact's options from those of a build."""
    own: Options = options.of_games.get("contact", Options())
    return own
