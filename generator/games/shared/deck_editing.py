"""What an editor of a deck's lists must heed."""

from typing import TYPE_CHECKING

from generator.games.shared.deck_columns import CARDS, GROUPS

if TYPE_CHECKING:
    from generator.packs.editing.list_editor import ListEditor


def declare_groups(editor: "ListEditor") -> None:
    """Once a pack has a list of groups, it must have every group that a card names."""
    if editor.file is not GROUPS or editor.listing.source or editor.listing.has_parent:
        return
    for card in editor.reading.listings[CARDS.stem].values.values():
        if card.group and card.group not in editor:
            editor.add({"id": card.cells["group"], "title": card.cells["group"]})
