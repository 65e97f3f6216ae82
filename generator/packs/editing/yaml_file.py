"""Edits a YAML file through plain lists, dicts and strings.

    with YamlFile(draft, "tasks.yaml", empty=[]) as file:
        file.tree[0]["A"][2] = "R.B.G"
        file.tree.append({"id": "41", "A": rows, "B": other_rows})
        file.set_comment(file.tree, -1, "Drawn by Ada")

Only the characters that must change do. Comments, order, quotes, brackets, indents, the encoding
and the line ends stay, and a new value is written like its neighbours. An entry that is moved or
removed takes its own comments along, and leaves those of its section (see `yaml_lines.py`).
"""

from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Self, TypeVar

from generator.findings import XenodeckError
from generator.packs.editing.draft import Draft
from generator.packs.editing.text_files import decode, with_last_line_end, without_last_line_end
from generator.packs.editing.yaml_lines import TypedText
from generator.packs.editing.yaml_nodes import BLOCK, FLOW, Node, parse
from generator.packs.editing.yaml_splicing import Splice, Splicer, spliced
from generator.packs.editing.yaml_styles import Comments, Stylist, comment_key, plain
from generator.packs.folder import YAML_SUFFIXES

T = TypeVar("T")


class YamlDocument:
    """The bytes of a YAML file, and its `tree`, which may be changed in any way or replaced.

    Every scalar is read as text, as a build reads it: `7` is `"7"`, and `~` is `""`. Numbers and
    truth values may be put in. An alias is read as a copy, and `<<` as a key like any other.

    `name` is for messages. `empty` is the tree of a file that has none, and a file that holds
    another kind is refused. `marks` is a pattern for comments that always belong to the entry
    below them, even at the top of the file. Raises XenodeckError if the file has a syntax error.
    """

    def __init__(self, data: bytes, name: str, empty: Any = None, marks: str = "") -> None:
        self.name, self._data = name, data
        try:
            text, self._encoding = decode(data)
            text, self._added_line_end = with_last_line_end(text)
            self._root = parse(text)
        except UnicodeError:
            raise self._refusal('it is not in "UTF-8". Save it again in that encoding') from None
        except ValueError as error:
            raise self._refusal(f"{error}. Mend that in a text editor") from error
        self._typed = TypedText(text, marks)
        self.tree: Any = self._root.value if self._root else {} if empty is None else empty
        if empty is not None and type(self.tree) is not type(empty):
            kind = 'entries that start with "- "' if isinstance(empty, list) else '"key: value"'
            raise self._refusal(f"its lines must be {kind}. Mend that in a text editor")
        self._comments: Comments = {}
        self._successors: dict[int, Any] = {}
        self._borrowed: dict[int, tuple[TypedText, Node]] = {}
        self._held: list[Any] = []  # so that no other value gets an `id` that is noted here
        self._nodes: dict[int, Node] = {}

    def comment(self, parent: Any, key: int | str) -> str:
        """The comment lines directly above `parent[key]`, without their `#`.

        Above a first entry, these may include the heading of the file or of a section.
        """
        if (planned := self._comments.get(comment_key(parent, key))) is not None:
            return planned
        self._nodes = self._nodes or {id(node.value): node for node in _collections(self._root)}
        node = self._nodes.get(id(parent))
        if node is None or (node.style == FLOW and not self._typed.has_own_lines(node)):
            return ""
        if node.keys:
            places = (at for at, name in enumerate(node.was) if name == key)
        else:
            old = self._successors.get(id(parent[key]), parent[key])
            places = (at for at, item in enumerate(node.items) if item.value is old)
        if (at := next(places, None)) is None:
            return ""
        above = self._typed.text[self._typed.all_above(node, at) : self._typed.lines(node, at).line]
        return "\n".join(line.strip()[1:].removeprefix(" ") for line in above.splitlines())

    def set_comment(self, parent: Any, key: int | str, comment: str) -> None:
        """Replace all the lines that `comment` returns, or with "" remove them.

        A comment that starts with a line end gets an empty line above it.
        """
        if comment != self.comment(parent, key):
            self._comments[comment_key(parent, key)] = comment
            self._held += parent, parent[key]

    def as_new(self, value: T) -> T:
        """Mark a value as a new entry of a list.

        Otherwise, one that stands where another was removed counts as a change of that one, and
        gets its comments. That is what `tree[3] = value` usually means.
        """
        self._successors[id(value)] = None
        self._held.append(value)
        return value

    def in_place_of(self, old: Any, value: T) -> T:
        """Mark a value as a change of the entry `old` of a list, wherever it is then put."""
        self._successors[id(value)] = self._successors.get(id(old), old)
        self._held += old, value
        return value

    def borrow(self, data: bytes) -> Any:
        """Parse other YAML. Its lists and mappings are written here as they are typed there."""
        other = YamlDocument(data, self.name)
        self._borrowed |= {id(n.value): (other._typed, n) for n in _collections(other._root)}
        return other.tree

    def to_bytes(self) -> bytes:
        """Write the file with the changes. Raises XenodeckError if anything else would change."""
        text, reason = self._typed.text, ""
        for block_scalars in (True, False):  # a block would take in an indented comment below it
            stylist = Stylist(
                self._typed, self._root, self._comments, self._borrowed, block_scalars
            )
            splicer = Splicer(self._typed, stylist, self._comments, self._successors)
            try:
                splices = splicer.file(self._root, self.tree)
            except ValueError as error:
                reason = str(error)
                break
            new = spliced(text, splices, 0, len(text))
            with suppress(ValueError):
                if not splices or self._reads_back(new, splices):
                    new = without_last_line_end(new) if self._added_line_end else new
                    return self._encoding.encode(new) if splices else self._data
        if not reason and "&" in text and "*" in text:
            reason = 'other values may repeat this one through "&" and "*", and would change too'
        reason = reason or "it is laid out in such a way that other values would change too"
        raise self._refusal(f"{reason}. Make this change in a text editor")

    def _reads_back(self, new: str, splices: list[Splice]) -> bool:
        """Parse the new text. Of a long list, the part around the changes is enough."""
        root, wanted, text = self._root, self.tree, self._typed.text
        if root and root.style == BLOCK and not root.keys and not ("&" in text and "*" in text):
            ends = [item.end for item in root.items]
            head = max(bisect_left(ends, min(splice.start for splice in splices)) - 1, 0)
            last = bisect_left(ends, max(splice.end for splice in splices)) + 2
            tail, count = root.was[last:], len(wanted)
            if wanted[:head] == root.was[:head] and wanted[count - len(tail) :] == tail:
                start = self._typed.lines(root, head).line if head else 0
                rest = len(text) - self._typed.lines(root, last).line if tail else 0
                new, wanted = new[start : len(new) - rest], wanted[head : count - len(tail)]
        found = parse(new)
        return found.was == wanted or found.was == plain(wanted) if found else not wanted

    def _refusal(self, reason: str) -> XenodeckError:
        return XenodeckError(f"{self.name} was not changed, since {reason}.")


class YamlFile(YamlDocument):
    """A YAML file of a draft, which need not exist yet. `tasks.yaml` finds `Tasks.yml` too.

    The changes go into the draft at the end of a `with` block, or with `write`.
    """

    def __init__(self, draft: Draft, name: str, empty: Any = None, marks: str = "") -> None:
        names = (name, *(name.rpartition(".")[0] + suffix for suffix in YAML_SUFFIXES))
        name = next((other for other in names if draft.read(other) is not None), name)
        self._draft, self._in_draft = draft, draft.read(name)
        super().__init__(self._in_draft or b"", name, empty, marks)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type is None:
            self.write()

    def write(self) -> None:
        """Put the changes into the draft. A missing file is not made while the tree is empty."""
        if self._draft.read(self.name) != self._in_draft:
            raise RuntimeError(f"{self.name} was written by another editor while this one was open")
        if (data := self.to_bytes()) or self._in_draft is not None:
            self._draft.write(self.name, data)
            self._in_draft = data


def _collections(node: Node | None) -> Iterator[Node]:
    if node and node.items:
        yield node
        for item in node.items:
            if item.items:
                yield from _collections(item)
