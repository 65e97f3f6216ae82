"""Arguments and options that several commands share."""

import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import click

from generator.games.contact.model import COMPONENTS, EXTRAS, SIDES, Counts
from generator.press.setup import (
    BACK_ORDERS,
    FLIPS,
    FORMATS,
    LAYOUTS,
    MARKS,
    PAPERS,
    Setup,
)

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

pack_argument = click.argument("pack", required=False)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**64),
    metavar="N",
    help="The same seed gives the same result. Without it, one is drawn and printed.",
)


class _CountsType(click.ParamType[Counts]):
    name = "counts"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> Counts:
        if not re.fullmatch(r"\d{1,3}([,/] ?\d{1,3}){2,3}", value):
            self.fail("give the red, blue, green and any black cells, such as 4,5,6", param, ctx)
        return Counts(*map(int, re.split("[,/]", value)))


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


counts_options = together(
    *(
        click.option(
            f"--counts-{side.lower()}",
            type=_CountsType(),
            metavar="R,B,G[,X]",
            help=f"The red, blue, green and black cells of side {side}.",
        )
        for side in SIDES
    )
)


def one_of(name: str, choices: Collection[str], description: str) -> Decorator:
    """An option whose default is its first choice."""
    return click.option(
        name,
        type=click.Choice(list(choices), case_sensitive=False),
        default=next(iter(choices)),
        show_default=True,
        help=description,
    )


def value(name: str, metavar: str, description: str, default: Any = None, **more: Any) -> Decorator:
    return click.option(
        name, metavar=metavar, help=description, default=default, show_default=True, **more
    )


def folder_option(default: str) -> Decorator:
    return click.option(
        "-o",
        "--output",
        type=click.Path(path_type=Path),
        default=default,
        show_default=True,
        metavar="DIR",
        help="The folder to write into.",
    )


def file_option(description: str) -> Decorator:
    path = click.Path(dir_okay=False, path_type=Path)
    return click.option(
        "-o", "--output", required=True, type=path, metavar="FILE", help=description
    )


def formats_option(default: str) -> Decorator:
    return click.option(
        "--format",
        "formats",
        default=default,
        show_default=True,
        metavar="LIST",
        help=f"Any of {', '.join(FORMATS)}, with commas between.",
    )


style_option = value(
    "--style", "NAME", "One style for all languages, such as angular, looped, wedges or dotted."
)
task_options = together(
    counts_options,
    click.option("--fair", is_flag=True, help="Choose the counts that are fairest for your table."),
    value("--aliens", "N", "With --fair: 2 or 3.", type=int),
    value("--egyptians", "M", "With --fair: 1 to 4.", type=int),
)
look_options = together(
    value("--locale", "TAG", "The language of the text, or two as in de+en. Default: the pack's."),
    click.option("--strict", is_flag=True, help="Refuse to print a text that has no translation."),
    value("--theme", "NAME", "colour, ink-saver, or a theme of the pack.", "colour"),
)
choice_options = together(
    value(
        "--only",
        "LIST",
        f"Some components. First Contact has {', '.join(COMPONENTS)}, and as extras "
        f"{', '.join(EXTRAS)}. Hellas has rules, tiles, gods, tokens.",
    ),
    value("--cards", "LIST", "Some pieces, such as elephant,tasks-03,objects-10..18."),
)
paper_option = value("--paper", "SIZE", f"{', '.join(PAPERS)}, or WxH in mm or in.", "a4")
flip_option = one_of("--flip", FLIPS, "The edge on which the sheet is turned over.")
printer_option = value("--printer", "NAME", "Move the backs as calibrated for this printer.")
press_options = together(
    paper_option,
    one_of("--layout", LAYOUTS, "How the backs get onto the fronts."),
    flip_option,
    one_of("--back-order", BACK_ORDERS, "With --layout manual: the order of backs.pdf."),
    printer_option,
    value("--back-offset", "X,Y", "Move the backs so many mm right and down."),
    value("--margin", "MM", "The rim that your printer cannot reach.", str(Setup.margin)),
    value("--bleed", "MM", "How far colour runs past a cut.", str(Setup.bleed)),
    value("--gap", "MM", "The space between neighbouring pieces.", str(Setup.gap)),
    click.option(
        "--marks",
        type=click.Choice(MARKS, case_sensitive=False),
        help="The cut marks. Default: crosses, or none with --layout cards.",
    ),
    click.option(
        "--cmyk", is_flag=True, help="Use a print shop's four inks, with pure black text."
    ),
    value("--dpi", "N", "The resolution of PNG files.", Setup.dpi, type=int),
)
seats_options = together(
    click.option(
        "--aliens",
        type=int,
        default=3,
        show_default=True,
        metavar="N",
        help="2 or 3; or 1, for the 2-3 player game.",
    ),
    click.option("--egyptians", type=int, metavar="M", help="1 to 4. Default: as many as aliens."),
    click.option(
        "--side",
        type=click.Choice(SIDES, case_sensitive=False),
        metavar="A|B",
        help="The side of the task cards. Default: A, or B for a lone alien.",
    ),
)


def seats_from(aliens: int, egyptians: int | None, side: str | None) -> tuple[int, int, str]:
    """The values of `seats_options`, with their defaults filled in and checked."""
    from generator.games.contact.playtest.table import table_fault

    seats = (
        aliens,
        aliens if egyptians is None else egyptians,
        side or ("B" if aliens == 1 else "A"),
    )
    if fault := table_fault(*seats):
        raise click.UsageError(fault)
    return seats
