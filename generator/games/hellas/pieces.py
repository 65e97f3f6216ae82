"""Composes the pieces of a Hellas kit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cache, partial
from itertools import product
from typing import Any

from generator.games.hellas.diagrams import diagram_values
from generator.games.hellas.files import TILES, Content
from generator.games.hellas.maps import Map
from generator.games.hellas.tiles.examples import find_examples
from generator.games.hellas.tiles.landscape import scenery
from generator.games.hellas.tiles.tile import Tile
from generator.games.shared import covers
from generator.games.shared.deck import Row
from generator.games.shared.deck_pieces import compose_cards, translated_rules
from generator.games.shared.deck_values import DeckValues
from generator.games.shared.face_pictures import FacePicture
from generator.games.shared.tuck_box import compose_box
from generator.games.tools import Tools
from generator.imposition.pieces import Piece
from generator.options import BuildOptions, PrintOptions
from generator.scene import Face

PLAYERS = ("light", "dark")
TOKENS_PER_PLAYER = {"greek": 15, "ship": 10}
EXAMPLES = "rules-04"  # the sheet of diagrams; 02 and 03 are the reference cards
_EXAMPLE_FACES = ("voyages", "attacks")
_GODS_SHOWN = 3


def _whole_kit(content: Content) -> dict[str, int]:
    return {
        "tiles": len(content.tiles or range(TILES)),
        "gods": sum(row.count for row in content.deck.rows),
        **{f"{kind}s": count * len(PLAYERS) for kind, count in TOKENS_PER_PLAYER.items()},
        "references": len(PLAYERS),
    }


def _cover_values(content: Content) -> dict[str, Any]:
    return {"contents": covers.list_of_contents(_whole_kit(content)), "has_examples": True}


def _listed_as(piece: Piece) -> str:
    """The entry of the cover's list that counts a piece."""
    if piece.component in ("rules", "tokens"):
        return f"{piece.pile.split()[-1]}s"
    return piece.component


def _assembly_steps(
    counts: Mapping[str, int], printing: PrintOptions, cutting: covers.Edit
) -> covers.Values:
    """Edit the steps of `cover_assembly` for a kit with so many of each kind of piece."""
    made, layout = {name for name, count in counts.items() if count}, printing.layout
    steps = (
        cutting,
        "tiles" in made and layout != "cards" and (layout != "fold" or "cover_tiles_fold"),
        not made.isdisjoint(("gods", "references")),
        not made.isdisjoint(("greeks", "ships")) and layout not in ("fold", "cards"),
    )
    return covers.assembly_values(made != {"rules"} and layout != "cards", steps, closing=True)


def with_true_cover(content: Content, pieces: Sequence[Piece], tools: Tools) -> list[Piece]:
    """Make the cover describe these pieces, and the way in which they are printed."""
    counts, printing = covers.count_pieces(pieces, _listed_as), tools.printing
    if printing.layout == "single":
        counts["references"] *= 2  # each face is a card
    contents = covers.list_of_contents({**dict.fromkeys(_whole_kit(content), 0), **counts})
    steps = _assembly_steps(counts, printing, covers.cutting_step_for(pieces, printing))
    values = {"contents": contents, "has_examples": any(p.id == EXAMPLES for p in pieces)}
    return covers.with_new_cover(pieces, {**values, **steps}, tools)


def compose_every_cover(content: Content, tools: Tools) -> None:
    """Draw the cover for each way of printing."""
    steps_for = partial(_assembly_steps, _whole_kit(content))
    covers.compose_every_cover(tools, _cover_values(content), steps_for)


def _rules(content: Content, options: BuildOptions, tools: Tools) -> Iterator[Piece]:
    face, string = tools.composer.face, tools.composer.string
    cover = face("rules", "cover", "rules-01", _cover_values(content))
    quick = face("rules", "quick", "rules-01", {"rules": translated_rules(content.deck, tools)})
    titles = string("cover_title"), string("quick_title")
    facts: dict[str, Any] = {"titles": titles, "back_keys": ("pack.rules",)}
    yield Piece("rules-01", "rules", cover, quick, back_matters=True, cut=False, **facts)
    size = options.card_size
    front, back = (face("reference", side, "rules-02", {}, size) for side in ("front", "back"))
    for number, _ in enumerate(PLAYERS, 2):
        yield Piece(f"rules-{number:02}", "rules", front, back, back_matters=True, pile="reference")
    if all(tools.composer.has_face("rules", name) for name in _EXAMPLE_FACES):
        yield from _examples(content, options, tools)


def _examples(content: Content, options: BuildOptions, tools: Tools) -> Iterator[Piece]:
    """The sheet of diagrams, which shows the faces of the kit's own tiles and tokens."""
    if not (examples := find_examples(content.tiles or (), options.seed)):
        tools.report.note(
            "The rules have no sheet of examples: the tiles in tiles.yaml are too few or too "
            "alike to show a set-up, voyages, and attacks over land and water."
        )
        return

    @cache
    def tile_picture(tile: Tile) -> FacePicture:
        return FacePicture(_tile_face(tile, EXAMPLES, tools))

    @cache
    def token_picture(player: str, kind: str) -> FacePicture:
        return FacePicture(_token_face(player, kind, EXAMPLES, tools), radius=0.5)

    composer, deck_values = tools.composer, DeckValues(content.deck, tools)
    gods: list[Row | None] = [*content.deck.groups.values()]
    values = {
        "diagrams": diagram_values(examples, lambda laid: Map(laid, tile_picture, token_picture)),
        "tokens": {
            p: {kind: token_picture(p, kind) for kind in TOKENS_PER_PLAYER} for p in PLAYERS
        },
        "tile_back": FacePicture(composer.face("tiles", "back", EXAMPLES, {})),
        "gods": [deck_values.of("groups", god) for god in gods[:_GODS_SHOWN] or [None]],
    }
    front, back = (composer.face("rules", name, EXAMPLES, values) for name in _EXAMPLE_FACES)
    titles = tuple(composer.string(f"diagram_{name}_title") for name in _EXAMPLE_FACES)
    yield Piece(EXAMPLES, "rules", front, back, back_matters=True, cut=False, titles=titles)


def _tile_face(tile: Tile, piece: str, tools: Tools) -> Face:
    values = {"id": tile.id, "edges": tile.edges, "dolphin": tile.dolphin}
    return tools.composer.face("tiles", "tile", piece, {"tile": values | asdict(scenery(tile))})


def _token_face(player: str, kind: str, piece: str, tools: Tools) -> Face:
    return tools.composer.face("tokens", "token", piece, {"player": player, "kind": kind})


def _tiles(content: Content, options: BuildOptions, tools: Tools) -> Iterator[Piece]:
    back = tools.composer.face("tiles", "back", "tiles-01", {})
    for number, tile in enumerate(content.tiles or (), 1):
        piece = f"tiles-{number:02}"
        front = _tile_face(tile, piece, tools)
        pile = "dolphin" if tile.dolphin else ""
        yield Piece(piece, "tiles", front, back, pile=pile, keys=(f"tiles.{tile.id}",))


def _gods(content: Content, options: BuildOptions, tools: Tools) -> Iterator[Piece]:
    yield from compose_cards(content.deck, "gods", options.card_size, tools)


def _tokens(content: Content, options: BuildOptions, tools: Tools) -> Iterator[Piece]:
    made = 0
    for player, (kind, count) in product(PLAYERS, TOKENS_PER_PLAYER.items()):
        ids = [f"tokens-{made + number:02}" for number in range(1, count + 1)]
        face = _token_face(player, kind, ids[0], tools)
        yield from (Piece(piece, "tokens", face, face, pile=f"{player} {kind}") for piece in ids)
        made += count


def _box(content: Content, options: BuildOptions, tools: Tools) -> Iterator[Piece]:
    """A tuck box for the god cards and the reference cards."""
    gods = list(_gods(content, options, tools))
    yield from compose_box(gods, options.stock, tools, others=len(PLAYERS))


COMPOSERS = {"rules": _rules, "tiles": _tiles, "gods": _gods, "tokens": _tokens, "box": _box}
