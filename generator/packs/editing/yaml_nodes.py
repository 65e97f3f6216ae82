"""Parses YAML into plain values that know where they stand in the text."""

import marshal
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from generator.limits import MAX_ALIASED_VALUES, MAX_YAML_DEPTH

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
FLOW, BLOCK, ALIAS = "flow", "block", "alias"


class Node:
    """A value as it was typed, from `start` to `end` in the text.

    `style` is FLOW or BLOCK for a list or mapping, ALIAS, or a scalar's first character if that
    is one of `'"|>`. `was` is the value as read, and `value` is the copy that callers change.
    """

    __slots__ = ("end", "items", "keys", "start", "style", "value", "was")

    def __init__(self, start: int, end: int, style: str, was: Any, value: Any) -> None:
        self.start, self.end, self.style, self.was, self.value = start, end, style, was, value
        self.items: Sequence[Node] = ()
        self.keys: Sequence[Node] = ()


def parse(text: str) -> Node | None:
    """Parse a file, or return None if it has only comments. Raises ValueError."""
    try:
        parser = _Parser(text)
        starts = (event for event in parser.events if type(event) is yaml.DocumentStartEvent)
        roots = [parser.node(next(parser.events), 0) for _ in starts]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ValueError(f"line {line} is not valid YAML ({error.problem})") from error
    except yaml.YAMLError as error:
        raise ValueError("it has an invisible control character") from error
    roots = [root for root in roots if root.was != ""]
    if len(roots) > 1:
        raise ValueError('it has a second document, after "---"')
    return roots[0] if roots else None


class _Parser:
    def __init__(self, text: str) -> None:
        self.events: Iterator[Any] = iter(_LOADER(text).get_event, None)
        self._text, self._anchors, self._aliased = text, dict[str, bytes](), 0

    def node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        if type(event) is yaml.ScalarEvent:
            style, value = event.style or "", event.value.strip()
            if style in ("|", ">"):  # the parser counts the empty lines below a block too
                end = start + len(self._text[start:end].rstrip())
            elif not style and value in ("~", "null"):
                value = ""
            node = Node(start, end, style, value, value)
        elif type(event) is yaml.AliasEvent:
            return Node(start, end, ALIAS, self._alias(event), self._alias(event))
        else:
            node = self._collection(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = marshal.dumps(node.was, 2)  # 2 shares no lists
        return node

    def _collection(self, opening: Any, depth: int) -> Node:
        if depth > MAX_YAML_DEPTH:
            raise ValueError(f"its values are nested over {MAX_YAML_DEPTH} deep")
        items = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            items.append(self.node(event, depth + 1))
        closing: Any = event
        end = closing.end_mark.index if opening.flow_style else items[-1].end
        node = Node(opening.start_mark.index, end, FLOW if opening.flow_style else BLOCK, "", "")
        if type(opening) is yaml.SequenceStartEvent:
            node.items = items
            node.was, node.value = [item.was for item in items], [item.value for item in items]
            return node
        node.keys, node.items, node.was, node.value = items[::2], items[1::2], {}, {}
        for key, item in zip(node.keys, node.items, strict=True):
            if type(key.was) is not str or key.was in node.was:
                line = len(self._text[: key.start + 1].splitlines())
                raise ValueError(f"the key on line {line} stands twice, or is no plain text")
            node.was[key.was], node.value[key.was] = item.was, item.value
        return node

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise ValueError(f'"*{event.anchor}" names no earlier "&{event.anchor}"')
        self._aliased += len(self._anchors[event.anchor])
        if self._aliased > 50 * MAX_ALIASED_VALUES:  # bytes
            raise ValueError("its aliases expand to too many values")
        return marshal.loads(self._anchors[event.anchor])
