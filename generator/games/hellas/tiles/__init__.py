"""The tiles of Hellas: a balanced set from a seed, and what each tile shows."""

from generator.games.hellas.tiles.balance import Balance, measure
from generator.games.hellas.tiles.generate import generate_tiles
from generator.games.hellas.tiles.landscape import Scenery, scenery
from generator.games.hellas.tiles.tile import Tile

__all__ = ["Balance", "Scenery", "Tile", "generate_tiles", "measure", "scenery"]
