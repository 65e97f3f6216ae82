"""Hellas's content -> the pieces of its kit."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Any

from generator.findings import refusals
from generator.games.base import Kit, KitChoices, Tools
from generator.games.cards.pieces import DeckKit
from generator.games.hellas.files import TILES, Content, balance_in_words, tiles_yaml
from generator.games.hellas.tiles import Tile, generate_tiles, measure, scenery
from generator.press.pieces import Piece

COMPONENTS = ("rules", "tiles", "gods", "tokens")
PLAYERS = ("light", "dark")
TOKENS_A_PLAYER = {"greek": 15, "ship": 10}


class HellasKit(Kit):
    def __init__(self, content: Content, choices: KitChoices, tools: Tools) -> None:
        self._content, self._asked, self._crew = content, choices, tools.crew
        self._face, self._string = tools.composer.face, tools.composer.string
        self._deck = DeckKit(content.deck, choices, tools)

    @cached_property
    def tiles(self) -> Sequence[Tile]:
        if self._content.tiles is not None:
            return self._content.tiles
        with refusals():
            return self._crew.submit(generate_tiles, self._asked.seed).result()

    def pieces(self, components: Collection[str]) -> list[Piece]:
        chosen = (name for name in COMPONENTS if name in components)
        return [piece for name in chosen for piece in getattr(self, f"_{name}")()]

    def pack_files(self, components: Collection[str]) -> dict[str, str]:
        return {"tiles.yaml": tiles_yaml(self.tiles)} if "tiles" in components else {}

    def notes(self, components: Collection[str]) -> tuple[str, ...]:
        return (balance_in_words(measure(self.tiles)),) if "tiles" in components else ()

    def finish(self) -> None:
        self._deck.finish()

    def compose_variants(self) -> None:
        self.compose_covers(self._face, self._cover_values)

    @property
    def _cover_values(self) -> dict[str, Any]:
        contents = {
            "tiles": len(self._content.tiles or range(TILES)),
            "gods": sum(row.count for row in self._content.deck.rows),
            **{f"{kind}s": count * len(PLAYERS) for kind, count in TOKENS_A_PLAYER.items()},
            "references": len(PLAYERS),
        }
        return {"contents": [{"id": name, "count": count} for name, count in contents.items()]}

    def _rules(self) -> Iterator[Piece]:
        cover = self._face("rules", "cover", "rules-01", self._cover_values)
        quick = self._face("rules", "quick", "rules-01", {"rules": self._deck.rules})
        titles = self._string("cover_title"), self._string("quick_title")
        yield Piece("rules-01", "rules", cover, quick, back_matters=True, cut=False, titles=titles)
        front, back = (
            self._face("reference", side, "rules-02", {}, self._asked.card_size)
            for side in ("front", "back")
        )
        for number, _ in enumerate(PLAYERS, 2):
            yield Piece(
                f"rules-{number:02}", "rules", front, back, back_matters=True, pile="reference"
            )

    def _tiles(self) -> Iterator[Piece]:
        back = self._face("tiles", "back", "tiles-01", {})
        for number, tile in enumerate(self.tiles, 1):
            piece, drawn = f"tiles-{number:02}", scenery(tile)
            front = self._face(
                "tiles",
                "tile",
                piece,
                {
                    "tile": {
                        "id": tile.id,
                        "edges": tile.edges,
                        "dolphin": tile.dolphin,
                        **asdict(drawn),
                    }
                },
            )
            yield Piece(piece, "tiles", front, back, pile="dolphin" * tile.dolphin)

    def _gods(self) -> list[Piece]:
        return self._deck.cards("gods")

    def _tokens(self) -> Iterator[Piece]:
        kinds = [(player, kind) for player in PLAYERS for kind in TOKENS_A_PLAYER]
        number = 0
        for player, kind in kinds:
            face = self._face(
                "tokens", "token", f"tokens-{number + 1:02}", {"player": player, "kind": kind}
            )
            for _ in range(TOKENS_A_PLAYER[kind]):
                number += 1
                yield Piece(f"tokens-{number:02}", "tokens", face, face, pile=f"{player} {kind}")
