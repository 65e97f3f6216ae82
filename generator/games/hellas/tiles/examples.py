"""Finds the positions that the rules show as examples, among the tiles of a set.

Each example has fixed cells and pieces, since its captions name them. Only its tiles are chosen.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from generator.games.hellas.tiles.board import MIDDLE, Board, Cell
from generator.games.hellas.tiles.tile import Tile, turned
from generator.games.shared.streams import stream

LEFT, TOP = (-1, 1), (0, -1)  # these four touch the dolphin
UPPER, LOWER = (1, -1), (1, 0)
OUTER = (2, -1)  # touches UPPER and LOWER alone
# Sixths of a turn, clockwise. Upright tiles are easiest to read, so they are tried first.
_TURNS = ((0,), (0, 1, -1), (0, 1, -1, 2, -2, 3))


class Laid(NamedTuple):
    """A tile on the table, turned clockwise by so many sixths."""

    cell: Cell
    tile: Tile
    turn: int = 0

    @property
    def edges(self) -> str:
        return turned(self.tile.edges, self.turn)


class _Wanted(NamedTuple):
    """A tile to lay. `edges` has a dot for each edge that may be either land or water."""

    cell: Cell
    edges: str = "......"
    by_sea: bool = False
    must_fit: bool = True


class Examples(NamedTuple):
    """The tiles of each example, in the order in which they were laid, from the dolphin on."""

    setup: list[Laid]
    voyage: list[Laid]
    misfit: list[Laid]
    land_attack: list[Laid]
    water_attack: list[Laid]


_SETUP = tuple(map(_Wanted, (UPPER, LOWER, LEFT, OUTER)))
# OUTER meets UPPER by land, and LOWER by water that is plainly open to the dolphin.
_COAST = (
    _Wanted(UPPER, "..LW.."),
    _Wanted(LOWER, "WW...."),
    _Wanted(OUTER, by_sea=True),
)
_MISFIT = _Wanted(OUTER, "....WW", must_fit=False)  # with water against the land of UPPER
_LAND_BRIDGE = (_Wanted(TOP, "..L..."), _Wanted(UPPER))


def find_examples(tiles: Sequence[Tile], seed: int) -> Examples | None:
    """Choose the tiles of every example, or return None if the set lacks those for one."""
    rng = stream(seed, "hellas", "examples")
    dolphin = [Laid(MIDDLE, tile) for tile in tiles if tile.dolphin][:1]
    landscapes = [tile for tile in tiles if not tile.dolphin]

    def search(wanted: Sequence[_Wanted], pile: list[Tile]) -> list[Laid] | None:
        pile = rng.sample(pile, len(pile))
        attempts = (_lay(dolphin, wanted, pile, turns) for turns in _TURNS)
        return next(filter(None, attempts), None)

    setup = search(_SETUP, [tile for tile in landscapes if not tile.temple])
    voyages = search((*_COAST, _MISFIT), landscapes)
    land_attack, water_attack = search(_LAND_BRIDGE, landscapes), search(_COAST, landscapes)
    if not (dolphin and setup and voyages and land_attack and water_attack):
        return None
    *coast, fitting, misfit = voyages
    return Examples(setup, [*coast, fitting], [*coast, misfit], land_attack, water_attack)


def _lay(
    laid: list[Laid], wanted: Sequence[_Wanted], pile: Sequence[Tile], turns: Sequence[int]
) -> list[Laid] | None:
    """Add the wanted tiles to those that are laid, by backtracking."""
    if not wanted:
        return laid
    want, board = wanted[0], Board()
    for one in laid[1:]:
        board.lay(one.cell, one.edges)
    tried = set()  # tiles that lie with the same edges would fare alike
    for one in (Laid(want.cell, tile, turn) for turn in turns for tile in pile):
        edges = one.edges
        if edges in tried or not re.fullmatch(want.edges, edges):
            continue
        tried.add(edges)
        if want.must_fit and (want.cell, edges) not in board.places(edges, by_sea=want.by_sea):
            continue
        rest = [tile for tile in pile if tile is not one.tile]
        if found := _lay([*laid, one], wanted[1:], rest, turns):
            return found
    return None
