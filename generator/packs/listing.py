"""What `read_list` notes about a list, so that an editor can find each entry in its file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from generator.packs.nodes import Node, Text
from generator.packs.source import Source
from generator.packs.tables.columns import Columns


@dataclass
class Listing:
    """A key is an id in lower case. "Own" means in the pack's own file, not in a parent's."""

    columns: Columns  # with the names that the own file's headings were given, and its layout
    source: Source | None = None  # the own file
    items: list[Node] = field(default_factory=list)  # its entries, as they were read
    own_ids: dict[int, str] = field(default_factory=dict)  # by their places among the items
    inherited: dict[str, list[Node]] = field(default_factory=dict)  # the parents' items, by key
    ids: dict[str, str] = field(default_factory=dict)  # by key
    values: dict[str, Any] = field(default_factory=dict)  # by key, in the order of the list
    unmoved: list[str] = field(default_factory=list)  # the keys without the own `move_before`
    has_parent: bool = False  # whether a parent's file is read too
    is_complete: bool = True  # false if a file or an entry could not be parsed
    # The id that a new own entry would get, given its id and its fields.
    identify: Callable[[Text, Any], str] = lambda entry_id, entry: entry_id
