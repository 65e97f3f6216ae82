"""What a style consists of."""

from functools import cache
from typing import NamedTuple

from generator.games.contact.scripts.compose import Hand
from generator.games.contact.scripts.notation import expand


class Style(NamedTuple):
    """`families` has one family of bodies a line, in the shorthand of `notation`.

    So has `spares`. Its bodies are misread more often, and serve only large vocabularies.
    """

    name: str
    hands: tuple[Hand, ...]
    families: str
    spares: str = ""
    lies_sideways: bool = True  # whether a body still looks right with x and y swapped


@cache
def poses(style: Style, with_spares: bool) -> tuple[tuple[str, bool], ...]:
    """Every body, and whether it lies sideways."""
    ways = (False, True) if style.lies_sideways else (False,)
    text = style.families + style.spares * with_spares
    families = [line.strip() for line in text.splitlines() if line.strip()]
    return tuple((body, way) for family in families for body in expand(family) for way in ways)
