"""Puts the tokens and callouts on the examples of the rules.

The numbers here are those that the `diagram_` strings name, so change both together.
"""

from collections.abc import Callable, Sequence
from typing import Any

from generator.games.hellas.maps import Map
from generator.games.hellas.tiles.board import MIDDLE, Cell
from generator.games.hellas.tiles.examples import LEFT, LOWER, OUTER, TOP, UPPER, Examples, Laid

NewMap = Callable[[Sequence[Laid]], Map]
Values = dict[str, Any]
_DEFENDERS = 2


def diagram_values(examples: Examples, new_map: NewMap) -> Values:
    """Return the five diagrams, for the layout."""
    return {
        "setup": _setup(new_map(examples.setup)),
        "voyage": _voyage(new_map(examples.voyage)),
        "misfit": _misfit(new_map(examples.misfit)),
        "land": _attack(examples.land_attack, new_map, {TOP: 2}, UPPER),
        "water": _attack(examples.water_attack, new_map, {LOWER: 2, UPPER: 1}, OUTER),
    }


def _setup(table: Map) -> Values:
    greeks = {}
    for cell, player in ((UPPER, "light"), (LOWER, "dark"), (LEFT, "light"), (OUTER, "dark")):
        greeks[cell] = table.add(cell, player, "greek", 1)
        table.add(cell, player, "ship", 1)
    table.number_dolphin(2, MIDDLE)
    table.number_token(3, greeks[LEFT])
    table.number_edge(4, OUTER, UPPER)
    table.number_edge(4, OUTER, LOWER)
    return table.values()


def _before_voyage(table: Map) -> list[complex]:
    """Give light 2 ships beside the new tile and dark 1. Return where one of each lies."""
    table.outline(OUTER)
    table.add(UPPER, "light", "greek", 1)
    table.add(LOWER, "dark", "greek", 1)
    return [table.add(UPPER, "light", "ship", 2), table.add(LOWER, "dark", "ship", 1)]


def _voyage(table: Map) -> Values:
    ships = _before_voyage(table)
    greek = table.add(OUTER, "light", "greek", 1, ringed=True)
    table.number_edge(1, OUTER, UPPER)
    table.number_edge(2, OUTER, LOWER)
    for ship in ships:
        table.number_token(3, ship)
    table.number_token(4, greek)
    return table.values()


def _misfit(table: Map) -> Values:
    _before_voyage(table)
    fault = table.fault(OUTER, UPPER)
    table.number_edge(1, OUTER, LOWER)
    table.number_mark(2, fault)
    return table.values()


def _attack(laid: Sequence[Laid], new_map: NewMap, moving: dict[Cell, int], goal: Cell) -> Values:
    """Show an attack, before and after. `moving` has the Greeks that leave each light city."""
    landscapes = [one for one in laid if not one.tile.dolphin]
    before, after = new_map(landscapes), new_map(landscapes)
    attackers = sum(moving.values())
    for cell, count in moving.items():
        *leaving, staying = before.spots(cell, "greek", near=goal)[: count + 1]
        before.put("light", leaving, ringed=True)
        before.put("light", [staying])
        after.put("light", [staying])
    before.add(goal, "dark", "greek", _DEFENDERS)
    before.add(goal, "dark", "ship", 1)
    arrows = [before.arrow(cell, goal) for cell in moving]
    for arrow in arrows:
        before.number_mark(1, arrow)
    after.add(goal, "light", "greek", attackers, ringed=True)
    after.number_token(3, after.add(goal, "light", "ship", 1))
    counts = {"attackers": attackers, "defenders": _DEFENDERS}
    return {"before": before.values(), "after": after.values(), **counts}
