"""Finds the lines of each entry of a YAML list or mapping, and which comments are its own.

An entry owns the comments on its lines, those below it that are indented further, and those
directly above it, unless they head the file or a section. A heading is decorated (`# -- Tools`),
ends in a colon, or stands above several entries and is short or follows an empty line.
"""

import re
from typing import NamedTuple

from generator.packs.editing.text_files import split_lines
from generator.packs.editing.yaml_nodes import FLOW, Node

_REST_OF_LINE = re.compile(r"[^\r\n]*(\r\n?|\n|)")
_COMMENT_LINE = re.compile(r"( *)#[^\r\n]*(?:\r\n?|\n)")
_BETWEEN_TOKENS = re.compile(r"(?:\s+|#[^\r\n]*|[&!]\S*)*")
# Also an entry that is commented out, and the line that names a schema.
_DECORATED = re.compile(r" *#(\s*[-=#*~_─═]|.*([-=#*~_─═]{2}|:)\s*$|\s*yaml-language-server)")
_SHORT_TITLE = re.compile(r" *#\s*\w+( (& |and )?\w+)?\s*$")


class Lines(NamedTuple):
    """Positions in the text: an entry's own comments start at `top`, and its first line at `line`.

    `start` is its dash or key, and `bottom` is after its last line.
    """

    top: int
    line: int
    start: int
    bottom: int


class TypedText:
    """The text of a YAML file that ends in a line end. `marks` match comments that are owned."""

    def __init__(self, text: str, marks: str = "") -> None:
        self.text, self._marks = text, marks
        self._line_ends = [end for end in "\n\r" if end in text]

    def line_start(self, at: int) -> int:
        start = 0
        for end in self._line_ends:
            start = max(start, self.text.rfind(end, start, at) + 1)
        return start

    def column(self, at: int) -> int:
        return at - self.line_start(at)

    def rest_of_line(self, at: int) -> re.Match[str]:
        """Match up to the next line. The group is the line end."""
        return _matched(_REST_OF_LINE, self.text, at)

    def next_token(self, at: int) -> int:
        """Skip spaces, comments, anchors and tags."""
        return _matched(_BETWEEN_TOKENS, self.text, at).end()

    def entry_start(self, node: Node, index: int) -> int:
        """Find the key of an entry, or its dash."""
        if node.keys or node.style == FLOW:
            return (node.keys or node.items)[index].start
        return self.next_token(node.items[index - 1].end if index else node.start)

    def has_own_lines(self, node: Node) -> bool:
        """Tell whether each entry in brackets starts a line, and the closing bracket too."""
        starts = [*(entry.start for entry in node.keys or node.items), node.end - 1]
        return all(not self.text[self.line_start(at) : at].strip() for at in starts)

    def lines(self, node: Node, index: int) -> Lines:
        """Find the lines of one entry of a block, or of brackets that have their own lines."""
        start = self.entry_start(node, index)
        line, bottom = self.line_start(start), self._bottom(node, index, start)
        if self.text[line:start].strip():  # it follows its parent's dash
            return Lines(line, line, start, bottom)
        limit = self._bottom(node, index - 1, start) if index else 0
        above = self._comments_above(line, limit)
        is_last = index + 1 == len(node.items)
        heads_several = not is_last and self.line_start(self.entry_start(node, index + 1)) == bottom
        own = self._own(above, line, heads_several) if above else []
        return Lines(line - sum(map(len, own)), line, start, bottom)

    def all_above(self, node: Node, index: int) -> int:
        """Find the start of the comments directly above an entry, whoever owns them."""
        _, line, start, _ = self.lines(node, index)
        limit = self._bottom(node, index - 1, start) if index else 0
        return line - sum(map(len, self._comments_above(line, limit)))

    def _bottom(self, node: Node, index: int, start: int) -> int:
        at, column = self.rest_of_line(node.items[index].end).end(), self.column(start)
        while (comment := _COMMENT_LINE.match(self.text, at)) and len(comment[1]) > column:
            at = comment.end()
        return at

    def _comments_above(self, line: int, limit: int) -> list[str]:
        top = line
        while top > limit:
            start = self.line_start(top - 1 - self.text.endswith("\r\n", 0, top))
            if not _COMMENT_LINE.match(self.text, start):
                break
            top = start
        return split_lines(self.text[top:line])

    def _own(self, above: list[str], line: int, heads_several: bool) -> list[str]:
        top = line - sum(map(len, above))
        before = self.text[max(top - 200, 0) : top]
        is_apart = bool(re.search(r"(\n|\r(?!\n))[ \t]*(\r\n?|\n)\Z", before))
        is_heading = before.strip() in ("", "---") or (heads_several and is_apart)
        first = len(above) if is_heading else 0
        if heads_several and _SHORT_TITLE.match(above[0]) and not above[0].islower():
            first = max(first, 1)
        first = max([first, *(n for n, text in enumerate(above, 1) if _DECORATED.match(text))])
        while self._marks and first and re.match(self._marks, above[first - 1].lstrip(" #")):
            first -= 1
        return above[first:]


def _matched(pattern: re.Pattern[str], text: str, start: int) -> re.Match[str]:
    match = pattern.match(text, start)
    assert match  # each of these patterns matches the empty text too
    return match
