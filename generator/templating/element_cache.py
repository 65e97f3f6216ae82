"""Caches drawn template elements by the values that they read.

An element can only depend on the names that its text mentions. Cards differ in few of them, so
most of a deck's elements are drawn once.
"""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple, TypeVar, cast

from generator.packs.nodes import Fields, Node, Text
from generator.templating.counter import Cost, ElementCounter
from generator.templating.expressions import Scope

T = TypeVar("T")
# Anything between ASCII spaces and punctuation marks.
_WORD = re.compile(r"[^\x00-\x2f\x3a-\x40\x5b-\x5e\x60\x7b-\x7f]+")
_ALWAYS_READ = frozenset({"w", "h", "mirrored", "right_to_left"})
_NEVER_CACHED = frozenset({"say", "flow"})  # a translation brings placeholders of its own
_PLAIN_TYPES = frozenset({int, float, bool, str, type(None)})
_MAX_ENTRIES = 40  # for each element


class _Entry(NamedTuple):
    drawing: object
    cost: Cost
    values: object  # kept alive, so that no other object takes an address that the key holds


class ElementCache:
    """Draws an element or a part, or returns what it drew before and counts that as a repeat."""

    def __init__(self) -> None:
        self._nodes: list[
            Node
        ] = []  # they cannot be hashed, so they go by id() and must stay alive
        self._names: dict[int, frozenset[str]] = {}
        self._elements: dict[int, dict[object, _Entry]] = {}
        self._parts: dict[object, _Entry] = {}

    def element(
        self, node: Node, scope: Scope, counter: ElementCounter, draw: Callable[[], T]
    ) -> T:
        """Call `draw`, unless the element or face was drawn before with the same values."""
        names = self._names_in(node)
        if not names.isdisjoint(_NEVER_CACHED):
            return draw()
        entries = self._elements.setdefault(id(node), {})
        values = tuple(map(scope.get, names))
        # Equal texts may differ in language and place, so only plain values go by equality.
        key = tuple([value if type(value) in _PLAIN_TYPES else (id(value),) for value in values])
        if entry := entries.get(key):
            counter.count_repeat(node.where, entry.cost)
        else:
            if len(entries) > _MAX_ENTRIES:
                entries.clear()
            entries[key] = entry = _Entry(*counter.measure(draw), values)
        return cast(T, entry.drawing)

    def part(self, name: Text, values: Scope, counter: ElementCounter, draw: Callable[[], T]) -> T:
        """Call `draw`, unless the part was drawn before with the same values."""
        key = repr((name, values))
        if key in self._parts:
            counter.count_repeat(name.where, self._parts[key].cost)
        else:
            self._parts[key] = _Entry(*counter.measure(draw), values)
        return cast(T, self._parts[key].drawing)

    def values_read(self, node: Node, scope: Scope) -> Scope:
        """Keep those of the values that the element or face can depend on."""
        names = self._names_in(node)
        if not names.isdisjoint(_NEVER_CACHED):
            return scope
        return {name: value for name, value in scope.items() if name in names}

    def _names_in(self, node: Node) -> frozenset[str]:
        """Every name that the node could read, and any key of it that rules out caching."""
        if id(node) not in self._names:
            if isinstance(node, Text):
                words = _WORD.findall(unicodedata.normalize("NFKC", node))  # as Python reads names
                names = _ALWAYS_READ.union(word for word in words if not word[0].isdigit())
            elif isinstance(node, Fields):
                keys = _NEVER_CACHED.intersection(key.casefold() for key in node)
                names = _ALWAYS_READ.union(keys, *map(self._names_in, node.values()))
            else:
                names = _ALWAYS_READ.union(*map(self._names_in, node))
            self._nodes.append(node)
            self._names[id(node)] = names
        return self._names[id(node)]
