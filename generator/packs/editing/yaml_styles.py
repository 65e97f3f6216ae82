"""Writes new values as YAML, in the style of the values that a file has in such places."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.packs.editing.text_files import LINE_END
from generator.packs.editing.yaml_lines import TypedText
from generator.packs.editing.yaml_nodes import ALIAS, BLOCK, FLOW, Node

Path = tuple[str | None, ...]  # the keys that lead to a value, with None for any place in a list
Comments = dict[tuple[int, object], str]  # by `comment_key`
_NEEDS_QUOTES = re.compile(r"""\A([-?:,\[\]{}#&*!|>'"%@`~=<]|\.\.\.|\Z)|:( |\Z)| #""")
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}:?]")
# What other programs would not read as this text. Usual numbers, and yes and no, are meant so.
_NOT_TEXT = re.compile(r"(?i)on|off|null|[+.]?\d[\d_.:eox+-]*|\.inf|\.nan")
_NUMBER = re.compile(r"0|[1-9]\d{0,8}|0\.5")
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_LONGEST_IN_BRACKETS = 96


class Spot(NamedTuple):
    """Where a value goes: the `column` of its key or dash, and whether it is `in_brackets`."""

    path: Path = ()
    column: int = 0
    in_brackets: bool = False

    def inside(self, key: str | None, column: int, in_brackets: bool) -> "Spot":
        return Spot((*self.path, key), column, in_brackets)


def plain(value: Any) -> Any:
    """Give a value as it is read back: all scalars are text, without spaces around it."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if value is None or isinstance(value, bool):
        return {None: "", True: "yes", False: "no"}[value]
    return str(value).strip()


def comment_key(parent: Any, key: Any) -> tuple[int, object]:
    """Name an entry in such a way that it may still be moved in its list."""
    return id(parent), key if isinstance(parent, dict) else id(parent[key])


def comment_lines(comment: str, column: int) -> str:
    """Write a comment. If it starts with a line end, an empty line goes above it."""
    text = comment.removeprefix("\n")
    lines = (f"{' ' * column}# {_UNPRINTABLE.sub(' ', line)}" for line in text.splitlines())
    return "\n" * comment.startswith("\n") + "".join(f"{line.rstrip()}\n" for line in lines)


def scalar(text: str, style: str, in_brackets: bool = False) -> str:
    """Write text on one line, with the quotes of `style` or with none, as far as that is safe."""
    if not _UNPRINTABLE.search(text) and style != '"':
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
        is_other = _NOT_TEXT.fullmatch(text) and not _NUMBER.fullmatch(text)
        splits = in_brackets and _NEEDS_QUOTES_IN_BRACKETS.search(text)
        if not (is_other or splits or _NEEDS_QUOTES.search(text)):
            return text
    in_quotes = json.dumps(text, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", in_quotes)


class Stylist:
    """Writes values for one file. Lines end in `\\n`, and the last one has no end.

    `borrowed` has the values of other files by `id`, which are copied as they were typed there.
    Without `block_scalars`, text of several lines is put in quotes.
    """

    def __init__(
        self,
        typed: TypedText,
        root: Node | None,
        comments: Comments,
        borrowed: dict[int, tuple[TypedText, Node]],
        block_scalars: bool,
    ) -> None:
        self._typed, self._comments, self._borrowed = typed, comments, borrowed
        self._block_scalars = block_scalars
        self._found: dict[Path, list[Node]] = {(): [root] if root else []}
        self._models: dict[tuple[Path, type], Node | None] = {}

    def entry(self, key: str | None, value: Any, spot: Spot, parent: Node | None, near: int) -> str:
        """Write an entry, like entry `near` of `parent`. In a list, `key` is None."""
        model = None
        if parent and parent.items and key is None:
            model = parent.items[near]
        elif parent and parent.keys:
            model = _item_of(parent, key) or self._model(spot.path, _kind(value))
            model = model or self._sibling(parent.items[near], parent)
        text = self.value(value, spot, model)
        if key is None:
            return text.lstrip() if spot.in_brackets else f"-{text}"
        style = _usual_quotes(parent.keys if parent else (), parent.keys[near] if parent else None)
        return f"{scalar(plain(key), style, spot.in_brackets)}:{text}"

    def value(self, value: Any, spot: Spot, model: Node | None, replaces: bool = False) -> str:
        """Write all that follows a colon or dash. The value `replaces` its model, or is like it."""
        if (source := self._borrowed.get(id(value))) and source[1].was == value:
            if not spot.in_brackets:
                return _copied(*source, spot)
            model = source[1]
        if model is None or model.style == ALIAS or type(model.was) is not _kind(value):
            model, replaces = self._model(spot.path, _kind(value)), False
        if _kind(value) is str:
            return " " + self._text(plain(value), spot, model, replaces)
        is_flow = model.style == FLOW if model and model.items else _suits_brackets(value)
        if spot.in_brackets or not value or (is_flow and not self._has_comments(value)):
            return " " + self._in_brackets(value, spot, model)
        column = spot.column + self._indent(spot, model)
        lines = self.block(value, spot._replace(column=column), model)
        if spot.path[-1] is None and not lines.lstrip().startswith("#"):
            return lines[spot.column + 1 :]
        return "\n" + lines

    def block(self, value: Any, spot: Spot, model: Node | None = None) -> str:
        """Write the entries of a list or mapping on lines that start at the column of `spot`."""
        lines = []
        for key in value if isinstance(value, dict) else range(len(value)):
            name = str(key) if isinstance(value, dict) else None
            above = comment_lines(self._comments.get(comment_key(value, key), ""), spot.column)
            inside = spot.inside(name, spot.column, False)
            entry = self.entry(
                name, value[key], inside, model if model and model.items else None, -1
            )
            lines.append(above + " " * spot.column + entry)
        return "\n".join(lines)

    def _in_brackets(self, value: Any, spot: Spot, model: Node | None) -> str:
        model = model if model and model.items else None
        pairs = value.items() if isinstance(value, dict) else ((None, item) for item in value)
        entries = (self.entry(k, v, spot.inside(k, spot.column, True), model, -1) for k, v in pairs)
        is_padded = model and model.style == FLOW and self._typed.text[model.start + 1] == " "
        pad, brackets = " " * bool(is_padded and value), "{}" if isinstance(value, dict) else "[]"
        return f"{brackets[0]}{pad}{', '.join(entries)}{pad}{brackets[1]}"

    def _text(self, text: str, spot: Spot, model: Node | None, replaces: bool) -> str:
        style = model.style if model else ""
        is_block = "\n" in text or (replaces and text and style in ("|", ">"))
        is_block = is_block and not _UNPRINTABLE.search(text.replace("\n", ""))
        if is_block and self._block_scalars and not spot.in_brackets:
            indent = " " * (spot.column + 2)
            if model and replaces and style in ("|", ">"):
                below = self._typed.rest_of_line(model.start).end()
                indent = " " * self._typed.column(self._typed.next_token(below)) or indent
            lines = (indent + line if line else "" for line in text.split("\n"))
            return "\n".join([style if style == ">" and "\n" not in text else "|", *lines])
        if model and not replaces:
            style = _usual_quotes(self._at(spot.path), model)
        return scalar(text, style, spot.in_brackets)

    def _indent(self, spot: Spot, model: Node | None) -> int:
        """How much further a block is indented than its key or dash."""
        text = self._typed
        if model and model.style == BLOCK:
            for parent in self._at(spot.path[:-1]):
                if parent.style == BLOCK and parent.start <= model.start < parent.end:
                    inner, outer = (text.column(text.entry_start(n, 0)) for n in (model, parent))
                    return max(inner - outer, 2 if spot.path[-1] is None else 0)
        return 2

    def _has_comments(self, value: Any) -> bool:
        return any(parent == id(value) for parent, _ in self._comments)

    @staticmethod
    def _sibling(near: Node, parent: Node) -> Node | None:
        """The value of another key is a model for quotes only if all have them."""
        texts = [item for item in parent.items if type(item.was) is str]
        return near if type(near.was) is not str or all(item.style for item in texts) else None

    def _model(self, path: Path, kind: type) -> Node | None:
        if (path, kind) not in self._models:
            alike = (n for n in reversed(self._at(path)) if type(n.was) is kind and n.was)
            self._models[path, kind] = next((n for n in alike if n.style != ALIAS), None)
        return self._models[path, kind]

    def _at(self, path: Path) -> list[Node]:
        """All values of the file that have this path."""
        if path not in self._found:
            parents, key = self._at(path[:-1]), path[-1]
            if key is None:
                found = [item for parent in parents if not parent.keys for item in parent.items]
            else:
                found = [item for parent in parents if (item := _item_of(parent, key))]
            self._found[path] = found
        return self._found[path]


def _kind(value: Any) -> type:
    return dict if isinstance(value, dict) else list if isinstance(value, list | tuple) else str


def _item_of(parent: Node, key: str | None) -> Node | None:
    return parent.items[list(parent.was).index(key)] if parent.keys and key in parent.was else None


def _usual_quotes(others: Sequence[Node], model: Node | None) -> str:
    """A model's quotes are copied unless only its own text has needed them."""
    if model is None or model.style not in ("'", '"'):
        return ""
    is_needed = scalar(model.was, "", in_brackets=True) != model.was
    return "" if is_needed and any(not n.style and n.was for n in others[-20:]) else model.style


def _suits_brackets(value: Any) -> bool:
    """Without a model, only short values go in brackets."""
    items = value.values() if isinstance(value, dict) else value
    has_entries = isinstance(value, list) and any(isinstance(item, dict) for item in items)
    text = str(value)
    return not has_entries and len(text) <= _LONGEST_IN_BRACKETS and "\\n" not in text


def _copied(typed: TypedText, node: Node, spot: Spot) -> str:
    """Copy a list or mapping of another file, with its comments, and indent it for its spot."""
    if node.style == FLOW:
        line = typed.text[typed.line_start(node.start) : node.start]
        start, end, column = node.start, node.end, len(line) - len(line.lstrip())
        head, shift = " ", spot.column - column
    else:
        first, end = typed.lines(node, 0), typed.rest_of_line(node.end).start(1)
        column = first.start - first.line
        start = first.top + column if typed.text.startswith(" " * column + "#", first.top) else 0
        start, shift = start or first.start, spot.column + 2 - column
        is_beside = spot.path[-1] is None and start == first.start
        head = " " if is_beside else "\n" + " " * (spot.column + 2)
    first_line, *rest = LINE_END.split(typed.text[start:end])
    moved = (" " * shift + x if shift >= 0 else x.removeprefix(" " * -shift) for x in rest)
    return "\n".join([head + first_line, *(line if line.strip() else "" for line in moved)])
