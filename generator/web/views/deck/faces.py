"""The images that a deck's table asks for: the faces of some rows, and small pictures."""

from dataclasses import replace

from generator.games.shared.deck import Deck, Row
from generator.games.shared.deck_columns import CARDS
from generator.imposition.pieces import Piece
from generator.packs.nodes import Text
from generator.web.calls import Call
from generator.web.pictures import thumbnail_of
from generator.web.snapshot import Snapshot
from generator.web.tiles import TileFace, faces_of
from generator.web.views.deck.tables import deck_of, list_of, rows_of


def faces_of_rows(component: str, call: Call) -> dict[str, list[TileFace]]:
    """The front and the back of the cards with these `ids`; for a group, its back."""
    snapshot, file, wanted = call.snapshot, list_of(call), set(call.given.texts("ids"))
    deck, pieces = deck_of(snapshot.content), snapshot.pieces(component)
    if file is CARDS:
        printed = {piece.names[0]: piece for piece in pieces}
    else:
        printed = {
            deck.groups[p.pile].id: p
            for p in pieces
            if p.pile in deck.groups and not p.back_matters
        }
    faces = {}
    for row in (row for row in rows_of(deck, file) if row.id in wanted):
        card = row if file is CARDS else Row(row.id, {"group": _key_of(row, deck)})
        if piece := printed.get(row.id) or _unprinted(card, component, snapshot):
            both = faces_of(piece, ("Front", "Back"), snapshot)
            faces[str(row.id)] = both if file is CARDS else both[1:]
    return faces


def thumbnails(call: Call) -> dict[str, str | None]:
    """Small images of these `pictures`."""
    return {art: thumbnail_of(art, call.snapshot) for art in call.given.texts("pictures")}


def _key_of(group: Row, deck: Deck) -> Text:
    return next(group.id.reworded(key) for key, other in deck.groups.items() if other is group)


def _unprinted(card: Row, component: str, snapshot: Snapshot) -> Piece | None:
    """Draw a card of which the kit has no copy. The others stay, since they size its columns."""
    deck = deck_of(snapshot.content)
    rows = (*(replace(row, count=0) for row in deck.rows), replace(card, count=1))
    alone = replace(deck, rows=rows)
    content = alone if snapshot.content is deck else replace(snapshot.content, deck=alone)
    return next(iter(snapshot.variant(content).pieces(component)), None)
