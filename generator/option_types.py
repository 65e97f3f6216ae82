"""How an option is declared, and how each type of value is parsed.

An option is a dataclass field that is made by `option()`. The command line, the API's keywords,
the studio's Print view and the table in docs/commands.md all come from that one declaration.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import field, fields
from functools import partial
from typing import Any, NamedTuple, TypeVar

from generator.findings import UsageError, unknown
from generator.geometry.sizes import MM_PER_INCH, Size

T = TypeVar("T")
_UNITS = {"": 1, "mm": 1, "cm": 10, "in": MM_PER_INCH, '"': MM_PER_INCH}
_LENGTH = r'\s*([-+]?(?:\d+[.,]?\d*|\.\d+))\s*(mm|cm|in|"|)\s*'
_SIZE = f"{_LENGTH}[x×]{_LENGTH}"


class OptionType(NamedTuple):
    """`parse` takes text or a Python value, and raises UsageError. A flag has no `metavar`.

    `choices` are all values that there are, and `names` some of many. `suffixes` are a FILE's.
    """

    metavar: str
    parse: Callable[[Any], Any] = str
    choices: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()


class Option(NamedTuple):
    """A declared option. `default` is written as a user would type it.

    The studio shows it in its `group`, by its `label`. `offers` has its words for the values to
    choose from, each as "Title" or "Title: detail". `hint` is its help there, where `help` tells
    what to type in a terminal. All four may be left out.
    """

    type: OptionType
    help: str
    default: Any = None
    flag: str = ""  # only where it differs from the field's name
    for_vendors: bool = True  # whether `export tgc` and `export mpc` take a game's option
    label: str = ""
    group: str = "More options"
    offers: Mapping[str, str] = {}
    hint: str = ""


def option(*declaration: Any, factory: Callable[[], Any] | None = None, **more: Any) -> Any:
    """Declare a dataclass field as an `Option`. `factory` makes a default that differs by run."""
    declared = Option(*declaration, **more)
    default = None if declared.default is None else declared.type.parse(declared.default)
    metadata = {"option": declared}
    if factory:
        return field(default_factory=factory, metadata=metadata)
    return field(default=default, metadata=metadata)


def options_of(holder: type) -> dict[str, Option]:
    """List the options that a dataclass declares, by name."""
    return {f.name: f.metadata["option"] for f in fields(holder) if "option" in f.metadata}


def flag_of(name: str, declared: Option) -> str:
    """Spell an option as the command line does."""
    return declared.flag or f"--{name.replace('_', '-')}"


def parse_options(holder: type[T], given: Mapping[str, Any], /, **others: Any) -> T:
    """Make the dataclass from those given values that it declares. None stands for the default."""
    declared = options_of(holder).items()
    values = {n: o.type.parse(given[n]) for n, o in declared if given.get(n) is not None}
    return holder(**values | others)


FLAG = OptionType("", bool)


def choice(noun: str, choices: Collection[str]) -> OptionType:
    """One of a few names, in any letter case. `noun` names the value in messages."""
    metavar = "|".join(choices)
    return OptionType(metavar, partial(parse_choice, noun, choices=choices), tuple(choices))


def whole_number(noun: str, least: int = 0, most: int = 10**9, metavar: str = "N") -> OptionType:
    """A whole number within bounds."""

    def parse(given: int | str) -> int:
        is_number = not isinstance(given, str) or re.fullmatch(r"\s*[-+]?\d{1,30}\s*", given)
        if not (is_number and least <= int(given) <= most):
            raise UsageError(f"{noun} must be a whole number from {least:,} to {most:,}")
        return int(given)

    return OptionType(metavar, parse)


def length(noun: str, least: float, most: float) -> OptionType:
    """A length within bounds, in mm unless it has a unit."""
    return OptionType("MM", partial(parse_length, noun, least=least, most=most))


def size(noun: str, names: Mapping[str, Size], least: float, most: float) -> OptionType:
    """A named size, or text such as `59x86`, `59x86mm` or `2.5x3.5in`."""

    def parse(given: str) -> Size:
        text = given.strip().lower()
        if text in names:
            return names[text]
        match = re.fullmatch(_SIZE, text)
        if match is None:
            raise UsageError(f"{unknown(noun, given, names)} (or give a size: 59x86mm, 8.5x11in)")
        sides = match[1] + (match[2] or match[4]), match[3] + (match[4] or match[2])
        try:
            return Size(*(parse_length(f"{noun}'s side", side, least, most) for side in sides))
        except UsageError as error:
            hint = "" if match[2] or match[4] else _unit_hint(text, sides, least, most)
            raise UsageError(f"{error}{hint}") from None

    return OptionType("SIZE", parse, names=tuple(names))


def square(noun: str, least: float, most: float) -> OptionType:
    """The size of a square, given by its side, as `70` or `2.5in`, or as `70x70`."""

    def parse(given: float | str) -> Size:
        text = str(given).strip().lower()
        if side := re.fullmatch(_LENGTH, text):
            try:
                return Size(*[parse_length(noun, text, least, most)] * 2)
            except UsageError as error:
                hint = "" if side[2] else _unit_hint(text, [text], least, most)
                raise UsageError(f"{error}{hint}") from None
        if not re.fullmatch(_SIZE, text):
            raise UsageError(f'the {noun} "{given}" is not a length; write it like 70 or 2.5in')
        both: Size = size(noun, {}, least, most).parse(text)
        if both.width != both.height:
            remedy = f"give one side, such as {min(both):g}"
            raise UsageError(f"the {noun} is {both}, but these cards are square; {remedy}")
        return both

    return OptionType("SIDE", parse)


def _unit_hint(text: str, numbers: Sequence[str], least: float, most: float) -> str:
    """Suggest each unit in which numbers that were typed without one would be in range."""
    values = [float(number.replace(",", ".")) for number in numbers]
    return "".join(
        f"; for {name}, write {text}{unit}"
        for unit, name in (("cm", "centimetres"), ("in", "inches"))
        if all(least <= value * _UNITS[unit] <= most for value in values)
    )


def parse_length(noun: str, given: float | str, least: float, most: float) -> float:
    """Parse a number of mm, or text such as `3`, `3mm` or `0.125in`."""
    match = re.fullmatch(_LENGTH, given.lower()) if isinstance(given, str) else None
    if isinstance(given, str) and not match:
        raise UsageError(f'the {noun} "{given}" is not a length; write it like 3, 3mm or 0.125in')
    mm = float(match[1].replace(",", ".")) * _UNITS[match[2]] if match else float(given)
    if not least <= mm <= most:
        raise UsageError(f"the {noun} is {mm:g} mm; it must be from {least:g} to {most:g} mm")
    return round(mm, 4)


def parse_choice(noun: str, given: str, choices: Collection[str]) -> str:
    """Find the choice that `given` spells, in any letter case."""
    for name in choices:
        if name.lower() == given.strip().lower():
            return name
    raise UsageError(unknown(noun, given, choices))


def parse_list(given: Iterable[str]) -> tuple[str, ...]:
    """Parse a list of names, or text with commas between them."""
    parts = given.split(",") if isinstance(given, str) else given
    return tuple(dict.fromkeys(name.strip() for name in parts if name.strip()))


def parse_choices(noun: str, given: Iterable[str], choices: Collection[str]) -> tuple[str, ...]:
    """Parse a list of one or more choices."""
    return tuple(parse_choice(noun, name, choices) for name in parse_list(given) or [""])
