"""Arguments and options that several commands share."""

import re
from collections.abc import Callable, Collection
from typing import Any

import click

from generator import api
from generator.findings import XenodeckError
from generator.games.contact.model import SIDES, Counts

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

pack_argument = click.argument("pack", required=False)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
seed_option = click.option(
    "--seed",
    type=click.IntRange(0, 2**64),
    metavar="N",
    help="The same seed gives the same result. Without it, one is drawn and printed.",
)


class NameList(click.ParamType[tuple[str, ...]]):
    """Names with commas between them."""

    name = "list"

    def __init__(self, kind: str, choices: Collection[str]) -> None:
        self._kind, self._choices = kind, choices

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> tuple[str, ...]:
        try:
            return api.chosen(self._kind, value, self._choices)
        except XenodeckError as error:
            self.fail(str(error), param, ctx)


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
