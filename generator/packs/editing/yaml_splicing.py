"""Compares changed values with the parsed ones, and rewrites only the text of what differs."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from generator.packs.editing.ordering import place
from generator.packs.editing.text_files import LINE_END
from generator.packs.editing.yaml_lines import Lines, TypedText
from generator.packs.editing.yaml_nodes import BLOCK, FLOW, Node
from generator.packs.editing.yaml_styles import (
    Comments,
    Spot,
    Stylist,
    comment_key,
    comment_lines,
    plain,
)

_EMPTY_LINES = re.compile(r"\A(?:[ \t]*(?:\r\n?|\n))*")
_COMMENT = re.compile(r"[ \t]*#[^\r\n]*")


class Splice(NamedTuple):
    """New text for a part of the file."""

    start: int
    end: int
    text: str


class _Entry(NamedTuple):
    """An entry of a changed collection. `old` is its place in the file, if it has one."""

    old: int | None
    key: str | None
    value: Any
    comment: str | None


def spliced(text: str, splices: Iterable[Splice], start: int, end: int) -> str:
    """Return a part of the text, with the splices that lie in it."""
    parts = list[str]()
    for splice in sorted(splices, key=lambda splice: splice[:2]):
        parts += text[start : splice.start], splice.text
        start = splice.end
    return "".join([*parts, text[start:end]])


class Splicer:
    """Edits one file. `successors` has, by `id`, the old value that a new one changes, or None."""

    def __init__(
        self, typed: TypedText, stylist: Stylist, comments: Comments, successors: dict[int, Any]
    ) -> None:
        self._typed, self._text, self._stylist = typed, typed.text, stylist
        self._comments, self._successors = comments, successors
        self._commented = {parent for parent, _ in comments}

    def file(self, root: Node | None, value: Any) -> list[Splice]:
        """Return the splices that turn the file's `root` into `value`."""
        if root and root.items and type(root.was) is type(value):
            return self._collection(root, value, Spot())
        if not value and not (root and root.was):
            return []
        start = len(self._text)
        new = self._with_line_ends(self._stylist.block(value, Spot()), start - 1)
        if root:
            return [Splice(root.start, root.end, new)]
        return [Splice(start, start, self._with_line_ends(new + "\n", start - 1))]

    def _changes(self, parent: Node, index: int, value: Any, spot: Spot) -> list[Splice]:
        """Change the value of one entry."""
        node = parent.items[index]
        if node.was == value and not (self._comments and self._has_comments(value)):
            return []
        is_alike = type(node.was) is type(value) and self._successors.get(id(value), 0) is not None
        if is_alike and node.items and (node.style == BLOCK or self._text[node.end - 1] in "]}"):
            splices = self._collection(node, value, spot)
            if value or node.style == FLOW:
                return splices
            after = self._after_indicator(parent, index)
            if splices[0].start >= after:  # its sections' comments stay
                return [Splice(after, after, " {}" if node.keys else " []"), *splices]
        return [] if node.was == plain(value) else [self._replacement(parent, index, value, spot)]

    def _has_comments(self, value: Any) -> bool:
        if not isinstance(value, dict | list):
            return False
        items = value.values() if isinstance(value, dict) else value
        return id(value) in self._commented or any(map(self._has_comments, items))

    def _after_indicator(self, parent: Node, index: int) -> int:
        """Find the position after an entry's colon or dash."""
        if parent.keys:
            colon = self._typed.next_token(parent.keys[index].end)
            return colon + 1 if self._text[colon : colon + 1] == ":" else parent.keys[index].end
        return self._typed.entry_start(parent, index) + (parent.style == BLOCK)

    def _replacement(self, parent: Node, index: int, value: Any, spot: Spot) -> Splice:
        node, text, after = parent.items[index], self._text, self._after_indicator(parent, index)
        new = self._stylist.value(value, spot, node, replaces=True)
        has_lines = node.style in (BLOCK, "|", ">")
        if node.start < node.end and not has_lines and "\n" not in new:
            return Splice(node.start, node.end, new.lstrip())
        if spot.in_brackets:
            colon = ":" if parent.keys and text[after - 1] != ":" else ""
            return Splice(after, after if node.start == node.end else node.end, colon + new)
        # The comments beside the old value go onto the first line of the new one.
        head_ends = self._typed.rest_of_line(node.start).end() if has_lines else node.start
        end = max(node.end, after)
        tail = _COMMENT.match(text, end)
        head = text[after : node.start if node.style == BLOCK else head_ends]
        comments = "".join([*_COMMENT.findall(head), tail[0] if tail else ""])
        first, line_end, rest = new.partition("\n")
        comments = comments if comments[:1] in " \t" else f" {comments}"
        new = self._with_line_ends(first + comments + line_end + rest, after)
        return Splice(after, tail.end() if tail else end, new)

    def _collection(self, node: Node, value: Any, spot: Spot) -> list[Splice]:
        entries = self._entries(node, value)
        spot = spot._replace(
            column=self._typed.column(self._typed.entry_start(node, 0)),
            in_brackets=node.style == FLOW,
        )
        if node.style == FLOW and not self._typed.has_own_lines(node):
            if any(entry.comment for entry in entries):
                raise ValueError("a comment cannot stand above an entry that shares its line")
            return self._in_brackets(node, entries, spot)
        if [entry.old for entry in entries] != [*range(len(node.items))]:
            return [self._rearranged(node, entries, spot)]
        return [
            splice
            for at, entry in enumerate(entries)
            for splice in (*self._new_comment(node, at, entry), *self._inner(node, at, entry, spot))
        ]

    def _inner(self, node: Node, old: int, entry: _Entry, spot: Spot) -> list[Splice]:
        return self._changes(node, old, entry.value, spot._replace(path=(*spot.path, entry.key)))

    def _new_comment(self, node: Node, old: int, entry: _Entry) -> list[Splice]:
        if entry.comment is None:
            return []
        _, line, start, _ = self._typed.lines(node, old)
        column = len(head := self._text[line:start]) - len(head.lstrip())
        new = self._with_line_ends(comment_lines(entry.comment, column), line)
        return [Splice(self._typed.all_above(node, old), line, new)]

    def _entries(self, node: Node, value: Any) -> list[_Entry]:
        comments = self._comments if id(value) in self._commented else {}
        if isinstance(value, dict):
            places = {key: at for at, key in enumerate(node.was)}
            return [
                _Entry(places.get(key), key, item, comments.get(comment_key(value, key)))
                for key, item in value.items()
            ]
        return [
            _Entry(old, None, value[at], comments.get(comment_key(value, at)))
            for at, old in enumerate(self._old_places(node.items, value))
        ]

    def _old_places(self, old: Sequence[Node], new: Sequence[Any]) -> list[int | None]:
        """Find each item of a list: as the same object, an equal one, or one in the same place."""
        by_identity = defaultdict[int, deque[int]](deque)
        by_value = defaultdict[str, deque[int]](deque)
        for at, node in enumerate(old):
            by_identity[id(node.value)].append(at)
        same = (by_identity.get(id(self._successors.get(id(item), item))) for item in new)
        places = [found.popleft() if found else None for found in same]
        free = set(range(len(old))).difference(places)
        rest = [at for at, item in enumerate(new) if id(item) not in self._successors]
        rest = [at for at in rest if places[at] is None]
        for at in sorted(free) if rest else ():
            by_value[repr(old[at].was)].append(at)
        for at in rest:
            if equal := by_value.get(repr(new[at])):
                places[at] = found = equal.popleft()
                free.remove(found)
        for at in rest:
            before = places[at - 1] if at else -1
            if places[at] is None and before is not None and before + 1 in free:
                places[at] = before + 1
                free.remove(before + 1)
        return places

    def _rearranged(self, node: Node, entries: Sequence[_Entry], spot: Spot) -> Splice:
        """Add, remove and move whole lines. What stands between the entries stays in place."""
        text, lines = self._text, [self._typed.lines(node, at) for at in range(len(node.items))]
        for old, entry in ((entry.old, entry) for entry in entries):
            if old is not None and entry.comment is not None:
                lines[old] = lines[old]._replace(top=self._typed.all_above(node, old))
        gaps = ["", *(text[first.bottom : second.top] for first, second in pairwise(lines))]
        empty_lines = [_empty_lines(gap) for gap in gaps[1:]]
        spacing = min(empty_lines, key=len, default="")
        headed = [at for at, gap in enumerate(gaps) if gap.strip()]
        placing = place([entry.old for entry in entries], headed)
        parts, gap = list[str](), ""
        for slot in range(len(lines)):
            gap = _joined(gap, gaps[slot])
            staying = [placing.stays[slot]] if slot in placing.stays else []
            for number, at in enumerate([*placing.above[slot], *staying, *placing.below[slot]]):
                gap = spacing if number else gap if parts else gap.removeprefix(_empty_lines(gap))
                is_last = at == len(entries) - 1
                parts += gap, self._entry_lines(node, lines, entries[at], slot, spot, is_last)
                gap = ""
        new = "".join([*parts, gap if gap.strip() else ""])
        # The first entry may follow its parent's dash, which stays before whichever is first.
        if (dash := text[lines[0].line : lines[0].start]).strip():
            first = re.compile(rf"(?:\A|(?<=[\r\n])) {{{len(dash)}}}(?=[^\s#])")
            new = first.sub(lambda _: dash, new, count=1)
        return _trimmed(text, Splice(lines[0].top, lines[-1].bottom, new), lines)

    def _entry_lines(
        self, node: Node, lines: list[Lines], entry: _Entry, slot: int, spot: Spot, is_last: bool
    ) -> str:
        """The lines of one entry, with its own comments."""
        text, indent = self._text, " " * spot.column
        has_comma = spot.in_brackets and (not is_last or self._comma_after(node, -1) is not None)
        above = comment_lines(entry.comment or "", spot.column)
        if entry.old is None:
            new = self._new_entry(node, entry, slot, spot)
            return self._with_line_ends(
                f"{above}{indent}{new}{',' * has_comma}\n", lines[slot].line
            )
        top, line, start, bottom = lines[entry.old]
        splices = self._inner(node, entry.old, entry, spot)
        comma, end = self._comma_after(node, entry.old), node.items[entry.old].end
        if has_comma and comma is None:
            splices.append(Splice(end, end, ","))
        elif comma is not None and not has_comma:
            splices.append(Splice(comma, comma + 1, ""))
        above = text[top:line] if entry.comment is None else self._with_line_ends(above, line)
        body = spliced(text, splices, line, bottom)
        return above + (indent + body[start - line :] if text[line:start].strip() else body)

    def _comma_after(self, node: Node, index: int) -> int | None:
        at = self._typed.next_token(node.items[index].end)
        return at if node.style == FLOW and self._text[at] == "," else None

    def _new_entry(self, node: Node, entry: _Entry, near: int, spot: Spot) -> str:
        spot = spot._replace(path=(*spot.path, entry.key))
        return self._stylist.entry(entry.key, entry.value, spot, node, near)

    def _in_brackets(self, node: Node, entries: Sequence[_Entry], spot: Spot) -> list[Splice]:
        """Change `[a, b]` or `{a: b}`. The line breaks and comments between entries stay."""
        text, order = self._text, [entry.old for entry in entries]
        inner = {e.old: self._inner(node, e.old, e, spot) for e in entries if e.old is not None}
        if order == [*range(len(node.items))]:
            return [splice for splices in inner.values() for splice in splices]
        starts = [entry.start for entry in node.keys or node.items]
        ends = [self._end_in_brackets(node, at) for at in range(len(starts))]
        gaps = ["", *(text[end:start] for end, start in zip(ends, starts[1:], strict=False))]
        comma = next((gap for gap in gaps[1:] if not LINE_END.search(gap)), ", ")
        placing, parts, waiting = place(order), list[str](), list[str]()
        for slot in range(len(starts)):
            waiting.append(gaps[slot])
            staying = [placing.stays[slot]] if slot in placing.stays else []
            for at in (*placing.above[slot], *staying, *placing.below[slot]):
                parts.append(_one_gap(waiting, comma) if parts else _without_commas(waiting))
                if (old := order[at]) is None:
                    parts.append(self._new_entry(node, entries[at], slot, spot))
                else:
                    parts.append(spliced(text, inner[old], starts[old], ends[old]))
                waiting = []
        new, end = "".join(parts) + _without_commas(waiting), ends[-1]
        if (last_comma := self._comma_after(node, -1)) is not None and not entries:
            new, end = new + text[end:last_comma], last_comma + 1
        return [Splice(starts[0], end, new)]

    def _end_in_brackets(self, node: Node, index: int) -> int:
        item = node.items[index]
        if item.start < item.end:
            return item.end
        end = self._after_indicator(node, index)
        return end + self._text.startswith(": ", end - 1)  # `a:,` would be an error

    def _with_line_ends(self, text: str, like: int) -> str:
        """Give new lines the line end of the line at `like`."""
        line_end = self._typed.rest_of_line(self._typed.line_start(max(like, 0)))[1]
        if like > 0 and self._text[like - 1 : like + 1] == "\r\n":
            line_end = "\r\n"
        return LINE_END.sub(line_end or "\n", text)


def _trimmed(text: str, splice: Splice, lines: Sequence[Lines]) -> Splice:
    """Leave out the entries at either end that stay as they are, so that less is read back."""
    (start, end, new), head, tail = splice, 0, 0
    for entry in lines:
        if not new.startswith(text[start + head : entry.bottom], head):
            break
        head = entry.bottom - start
    for entry in reversed(lines):
        same = text[entry.top : end - tail]
        if entry.top < start + head or not new.endswith(same, head, len(new) - tail):
            break
        tail = end - entry.top
    return Splice(start + head, end - tail, new[head : len(new) - tail])


def _empty_lines(gap: str) -> str:
    """The empty lines that a text starts with."""
    return "".join(_EMPTY_LINES.findall(gap))


def _joined(first: str, second: str) -> str:
    """Join what stood above and below a removed entry, without doubling the empty lines."""
    if not first.strip():
        return second if _empty_lines(second) else first + second
    return first + second.removeprefix(_empty_lines(second))


def _one_gap(gaps: Sequence[str], comma: str) -> str:
    """Join the commas around removed entries into one, and keep all comments."""
    if commented := [gap for gap in gaps if "#" in gap]:
        return commented[0] + _without_commas(commented[1:])
    return max(filter(None, gaps), key=len, default=comma)


def _without_commas(gaps: Sequence[str]) -> str:
    comma = re.compile(r"\A((?:\s|#[^\r\n]*+)*),")
    return "".join(" " + comma.sub(r"\1", gap).lstrip(" ") for gap in gaps if "#" in gap)
