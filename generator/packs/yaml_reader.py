"""Reads a YAML file into a tree of nodes. Tags are refused, so no code can run."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from generator.findings import Fault, Report, Where, quoted
from generator.limits import MAX_ALIASED_VALUES, MAX_ROWS, MAX_VALUE_LENGTH, MAX_YAML_DEPTH
from generator.packs.ids import id_in_broken_yaml, id_of
from generator.packs.nodes import Fields, Items, Node, Text, too_long, too_many_rows, where_of
from generator.packs.source import Source, normalised

_LETTERS_PER_VALUE = 100  # towards the limit on aliases, a long text counts as several values
_MAX_SECTION_LENGTH = 100  # it is copied into the key of every value in the section
_MAX_FILES = 100
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_yaml(source: Source, report: Report, in_sections: bool = False) -> Node | None:
    """Read a file's tree, or return None. A list with syntax errors keeps its valid entries.

    Each value's place has the key of its entry or setting, such as `objects.cat` or `pack.name`.
    If the file is `in_sections`, the name of a section takes the place of the file's.
    Readers of the same text may get the same tree, so none may change it.
    """
    with report.catching():
        text = source.read_text()
        source.check_separators(text, ("\n", ",", ": ", "[", "{", "- ", "? "))
        if text.count("\n- ") >= MAX_ROWS:
            raise too_many_rows(source.start)
        try:
            return _tree(text, source.start, report, in_sections)
        except _SyntaxFault as fault:
            return _valid_entries(text, source, fault, report)
    return None


@lru_cache(_MAX_FILES)
def _last_reading(start: Where, in_sections: bool) -> dict[str, Node]:
    """The tree of a file's last faultless text. The studio reads all files after each save."""
    return {}


def _tree(text: str, start: Where, report: Report, in_sections: bool) -> Node:
    last = _last_reading(start, in_sections)
    if (tree := last.get(text)) is None:
        builder = _TreeBuilder(text, start, report, in_sections)
        tree = builder.build()
        if not builder.duplicates:
            last.clear()
            last[text] = tree
    return tree


class _SyntaxFault(Fault):
    """A fault that the parser found. The other entries of a list may still be readable."""


def _too_deep(where: Where) -> Fault:
    message = f"values are nested over {MAX_YAML_DEPTH} deep; flatten them"
    return Fault(where, "limit-exceeded", message)


def _valid_entries(text: str, source: Source, first: Fault, report: Report) -> Items:
    """Parse each top-level entry alone, so that one syntax error does not hide later faults."""
    head, *chunks = re.split(r"(?m)^(?=-\s)", text)
    is_list = chunks and not re.search(r"(?m)^[^#\s-]", head)
    if not is_list or re.search(r"\s\*\w", text):  # an alias needs the entries before it
        raise first
    errors_before = report.error_count
    valid = Items(source.start)
    line = head.count("\n") + 1
    for chunk in chunks:
        with report.catching():
            if isinstance(entry := _TreeBuilder(chunk, source.at(line), report).build(), Items):
                valid += entry
        line += chunk.count("\n")
    if report.error_count == errors_before:
        report.add(first)
    return valid


class _TreeBuilder:
    """Builds nodes from the parser's events, within the limits on depth and aliases."""

    def __init__(self, text: str, start: Where, report: Report, in_sections: bool = False) -> None:
        self._text = text
        self._start = start
        self._report = report
        self._events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with their sizes and heights
        self._values = self._aliased = self._deepest = 0
        self._in_sections = in_sections
        self._key = start.key  # of the setting that is being read
        self._in_entry: list[Node] = []  # the nodes whose key waits for their entry's id
        self.duplicates: list[tuple[Text, int]] = []  # keys, with the line of their first use

    def build(self) -> Node:
        try:
            return self._document()
        except Fault as fault:
            index = fault.where.line - self._start.line
            if entry_id := id_in_broken_yaml(self._text.split("\n"), index):
                fault.where = fault.where._replace(key=f"{self._start.key}.{entry_id}")
            raise
        finally:
            for key, line in self.duplicates:
                remedy = 'remove one, or start a new entry with "- "'
                message = f"duplicate key {quoted(key)}, first used on line {line}; {remedy}"
                self._report.error(key.where, "duplicate-key", message)

    def _document(self) -> Node:
        documents = []
        try:
            for event in self._events:
                if isinstance(event, yaml.DocumentStartEvent):
                    documents.append(self._node(next(self._events), 0))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_fault(error) from error
        except yaml.reader.ReaderError as error:
            line = self._text.encode("utf-8")[: error.position].count(b"\n")
            message = "there is an invisible control character here; type the line again"
            raise _SyntaxFault(self._where(line), "syntax", message) from error
        documents = [document for document in documents if document != ""]
        if len(documents) > 1:
            message = 'a second document starts here; remove the "---"'
            raise Fault(documents[1].where, "syntax", message)
        return documents[0] if documents else Text("", self._start)

    def _where(self, line: int) -> Where:
        return Where(self._start.file, self._start.line + line, "", self._key)

    def _node(self, event: Any, depth: int) -> Node:
        where = self._where(event.start_mark.line)
        values_before = self._values
        self._values += 1
        node: Node
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", where, depth)
        deepest_before, self._deepest = self._deepest, 0
        self._check_depth(depth, where)
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            message = f"{quoted(event.tag)} reads as a YAML tag; put the text in quotes"
            raise Fault(where, "syntax", message)
        if isinstance(event, yaml.ScalarEvent):
            if len(event.value) > MAX_VALUE_LENGTH:
                raise too_long(where)
            self._values += len(event.value) // _LETTERS_PER_VALUE
            is_null = not event.style and event.value in ("~", "null")
            node = Text("" if is_null else normalised(event.value, where).strip(), where)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(where, self._children(depth) if depth else self._entries())
        else:
            node = self._mapping(where, depth)
        self._in_entry.append(node)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _check_depth(self, depth: int, where: Where) -> None:
        if depth > MAX_YAML_DEPTH:
            raise _too_deep(where)
        self._deepest = max(self._deepest, depth)

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _entries(self) -> Iterator[Node]:
        """Yield the entries of the file's list, and give all inside each the key of its id."""
        for entry in self._children(0):
            key = f"{self._start.key}.{id_of(entry)}"
            for node in self._in_entry:
                node.where = Where(node.where.file, node.where.line, "", key)
            self._in_entry.clear()
            yield entry

    def _pairs(self, depth: int) -> Iterator[tuple[Node, Node]]:
        """Yield the keys and values of a mapping. A setting passes its key to all inside it."""
        outer, children = self._key, self._children(depth)
        section = outer.removeprefix(f"{self._start.key}.")[:_MAX_SECTION_LENGTH]
        for name in children:
            if isinstance(name, Text) and (depth == 0 or (depth == 1 and self._in_sections)):
                self._key = f"{section}.{name}"
                name.where = name.where._replace(key=self._key)
            yield name, next(children)
            self._key = outer

    def _alias(self, name: str, where: Where, depth: int) -> Node:
        if name not in self._anchors:
            message = f'"*{name}" names no earlier "&{name}"; if it is text, quote it'
            raise Fault(where, "syntax", message)
        node, size, height = self._anchors[name]
        self._check_depth(depth + height, where)
        self._values += size
        self._aliased += size
        if self._aliased > MAX_ALIASED_VALUES:
            message = f"aliases expand to over {MAX_ALIASED_VALUES:,} values; use fewer"
            raise Fault(where, "limit-exceeded", message)
        return node

    def _mapping(self, where: Where, depth: int) -> Fields:
        fields = Fields(where)
        merged: list[Node] = []
        for key, value in self._pairs(depth):
            if not isinstance(key, Text):
                message = "a key must be plain text; put text with { or [ in quotes"
                raise Fault(key.where, "syntax", message)
            if key == "<<":
                merged += value if isinstance(value, Items) else [value]
            elif key in fields:
                first = where_of(next(other for other in fields if other == key), where)
                self.duplicates.append((key, first.line))
            else:
                fields[key] = value
        for defaults in merged:
            if not isinstance(defaults, Fields):
                message = '"<<" must be followed by the alias of a mapping'
                raise Fault(defaults.where, "syntax", message)
            for name, value in defaults.items():
                fields.setdefault(name, value)
        return fields

    def _syntax_fault(self, error: yaml.MarkedYAMLError) -> Fault:
        context, problem = error.context or "", error.problem or ""
        # An unclosed bracket or quote is noticed lines later; the mistake is where it opened.
        unclosed = any(word in context for word in ("flow", "quoted", "simple key"))
        mark = (error.context_mark if unclosed else None) or error.problem_mark
        lines = self._text.rstrip("\n").split("\n")
        line = min(mark.line if mark else 0, len(lines) - 1)
        if "nesting depth" in problem:  # libyaml has a limit too, and looks further ahead
            return _too_deep(self._where(line))
        if "\t" in lines[line]:
            remedy = "indent with spaces, not tabs"
        elif lines[line].startswith("```"):
            remedy = "remove the lines of ``` around the text"
        elif any("\xa0" in text for text in lines[max(line - 1, 0) : line + 1]):
            remedy = "this line or the one above has a no-break space; type plain spaces"
        elif "quoted" in context:
            remedy = "close the quote, and put text with a backslash in single quotes"
        elif "flow" in context:
            remedy = "close the bracket, and put commas between its entries"
        elif "simple key" in context:
            remedy = "put a colon and a space after the key"
        else:
            remedy = 'line up the indents, and put text that has ": " or starts oddly in quotes'
        return _SyntaxFault(self._where(line), "syntax", f"YAML syntax: {problem}; {remedy}")
