"""The entries of a pack's own list file, while it is edited."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from generator.packs.nodes import Fields, Node, Text
from generator.packs.tables.columns import Cell

Value = str | list[str] | dict[str, str]


@dataclass(eq=False)
class Entry:
    """`place` is its index among the items that were read, or None if it is new.

    `values` are by the fields' own names, and `changed` names those that were set or cleared.
    """

    id: str
    place: int | None
    values: dict[str, Any]
    changed: set[str] = field(default_factory=set)

    @property
    def key(self) -> str:
        return self.id.casefold()

    def put(self, name: str, value: Value) -> None:
        """Set a field, or with "" clear it."""
        if self.values.get(name, "") != value:
            self.values = {**self.values, name: value}
            self.changed.add(name)
            if value == "":
                del self.values[name]


def values_of(item: Node, named_by: str) -> dict[str, Any]:
    """The fields of an item that are not empty. A bare name is the field `named_by`."""
    if not isinstance(item, Fields):
        return {named_by: item} if isinstance(item, Text) and item else {}
    values = {key.casefold(): value for key, value in item.items() if value != ""}
    return values | {k: v.styled for k, v in values.items() if isinstance(v, Cell) and v.styled}


def filled(values: Mapping[str, Any]) -> dict[str, Any]:
    """Leave out the empty cells of a matrix, which come and go with its columns."""
    inner = {k: filled(v) if isinstance(v, dict) else v for k, v in values.items()}
    return {key: value for key, value in inner.items() if value not in ("", {})}
