"""The edits of both decks: switching an entry between kept and spare, and making new spares."""

from collections.abc import Callable, Sequence
from typing import Any

from generator.findings import XenodeckError, as_user_errors, counted
from generator.games.contact.keeping.document import Entry
from generator.games.contact.views import decks
from generator.web.calls import Call, Saved

# Gets the kept entries and the spares. Makes one for each spare, or without spares some more.
MakeEntries = Callable[[Call, Sequence[Any], Sequence[Any]], Sequence[Entry]]


def keep(deck: str, call: Call) -> Saved:
    """Set whether an entry is `kept`. Asking for what is so already changes nothing."""
    entry, is_kept = decks.chosen_entry(deck, call), call.given.flag("kept")
    kept = decks.kept_ids(deck, call.snapshot)
    if is_kept != (entry.id in kept):
        with decks.open_deck(deck, call) as file:
            file.set_kept(entry.id, is_kept)
            if kept == {entry.id}:
                file.remove_if_only(decks.from_seed(deck, call.snapshot))
    return Saved(f"{'Keep' if is_kept else 'Stop keeping'} {decks.title_of(entry)}")


def draw_new(deck: str, noun: str, generate: MakeEntries, call: Call) -> Saved:
    """Replace the spares with new ones from the given `seed`.

    A file with nothing of the user's is removed instead, and the deck follows the page's seed.
    """
    entries, ids = decks.editable_entries(deck, call.snapshot), decks.kept_ids(deck, call.snapshot)
    kept, spares = ([e for e in entries if (e.id in ids) == is_kept] for is_kept in (True, False))
    title = f"Make new {noun}s"
    with decks.open_deck(deck, call) as file, as_user_errors():
        file.replaces_spares = True
        if file.remove_if_only(entries):
            return Saved(title)
        if not (new := [entry for entry in generate(call, kept, spares) if entry not in spares]):
            raise XenodeckError(f"No other {noun} was found that suits the kept ones. Keep fewer.")
        for entry in new:
            file.put(entry)
    return Saved(title, f"Made {counted(len(new), f'new {noun}')}.")
