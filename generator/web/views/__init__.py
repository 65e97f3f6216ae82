"""The views that all games share, and the tabs that a pack gets.

A game needs no code for the studio: it gets a tab for each component, with any rules last. To
choose its tabs, it has a module `views` whose `VIEWS` maps the name of each to a `Tab`, in order.
"""

from collections.abc import Mapping
from functools import partial

from generator.games.registry import provided
from generator.games.shared.deck_columns import CARDS
from generator.web.snapshot import SHEETS, Snapshot
from generator.web.tabs import Tab
from generator.web.tiles import component_groups
from generator.web.views.deck import deck_tab
from generator.web.views.printing import PRINT_TAB
from generator.web.views.translating import TRANSLATE_TAB


def tabs_of(snapshot: Snapshot) -> Mapping[str, Tab]:
    """The tabs for the pieces of the snapshot's kit, and the shared ones. The first one opens."""
    own: Mapping[str, Tab] = provided(snapshot.pack.game, "views", "VIEWS") or _plain(snapshot)
    shown = set(snapshot.components)
    tabs = {name: t for name, t in own.items() if not t.components or shown & set(t.components)}
    tabs |= {"translate": TRANSLATE_TAB, SHEETS: PRINT_TAB}
    for view, tab in tabs.items():
        names = [*tab.edits, *tab.queries, *tab.jobs]
        if twice := {name for name in names if names.count(name) > 1}:
            raise ValueError(f"the tab {view} has two functions called {min(twice)}; rename one")
    return tabs


def _plain(snapshot: Snapshot) -> dict[str, Tab]:
    tabs: dict[str, Tab] = {}
    for name in sorted(snapshot.components, key=lambda name: name == "rules"):
        is_cards = name in snapshot.game.cards
        if is_cards and CARDS in snapshot.game.files:
            tabs = {name: deck_tab(snapshot.title_of(name), name)} | tabs
            continue
        tabs[name] = Tab(
            "Rules" if name == "rules" else snapshot.title_of(name),
            (name,),
            partial(component_groups, name),
            has_search=is_cards,
            icon="cards" if is_cards else "rules" if name == "rules" else "boards",
        )
    return tabs
