"""A finding -> the cards that it concerns.

A subject is an entry of the pack, such as `objects/elephant`, or a piece, such as `notes-01`.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from generator.findings import Fault, Finding
from generator.games.contact.files.content import Content
from generator.games.contact.model import COMPONENTS
from generator.packs.nodes import Text
from generator.preview.list_text import entry_starts

_LIST_FILE = re.compile(r"(?:^|/)(objects|tasks|languages)\.(\w+)$", re.IGNORECASE)
_PIECE = re.compile(rf"(?:^| on )((?:{'|'.join(COMPONENTS)})-\d+)\b")
_ID = re.compile(r"""^[^#\n]*?\bid["']?: *["']?([^"',}#\n]+)""", re.MULTILINE | re.IGNORECASE)


def subject(component: str, entry_id: str) -> str:
    return f"{component}/{entry_id.strip().casefold()}"


class Subjects:
    def __init__(self, content: Content) -> None:
        self._folders = content.pack.folders
        self._things = [thing for card in content.cards for thing in card]
        self._ids: dict[str, Sequence[str]] = {
            "objects": [thing.id for thing in self._things],
            "tasks": [card.id for card in content.tasks or ()],
            "languages": [language.id for language in content.languages or ()],
        }
        self._files: dict[str, tuple[list[str], list[int]]] = {}

    def of(self, finding: Finding) -> list[str]:
        return list(self._entries(finding)) or _PIECE.findall(finding.message)[-1:]

    def _entries(self, finding: Finding) -> Iterator[str]:
        match = _LIST_FILE.search(finding.file)
        if match is None:
            file = f"/{finding.file}".casefold()
            pictured = (t for t in self._things if t.art and file.endswith(f"/{t.art}".casefold()))
            yield from (subject("objects", thing.id) for thing in pictured)
        elif not _is_about_the_deck(finding):
            component = match[1].lower()
            lines = {
                known.where.line: known
                for known in self._ids[component]
                if isinstance(known, Text) and known.where.file == finding.file
            }
            found: str | None = lines.get(finding.line)
            if found is None and match[2].lower() in ("yaml", "yml"):
                found = self._id_around(finding, lines)
            if found:
                yield subject(component, found)

    def _id_around(self, finding: Finding, ids: dict[int, Text]) -> str | None:
        """From the file's text, since an entry with a syntax error is not in the content."""
        lines, starts = self._file(finding.file)
        index = bisect_right(starts, finding.line - 1)
        if index == 0:
            return None
        start, end = starts[index - 1], [*starts, len(lines)][index]
        written = _ID.search("\n".join(lines[start:end]))
        read = (known for line, known in ids.items() if start < line <= end)
        return next(read, written and written[1])

    def _file(self, label: str) -> tuple[list[str], list[int]]:
        if label not in self._files:
            prefix, slash, name = label.rpartition("/")
            holder = next((f for f in self._folders if f.prefix == prefix + slash), None)
            try:
                source = holder and holder.find(name)
                lines = source.read_text().split("\n") if source else []
            except Fault:
                lines = []
            self._files[label] = lines, entry_starts(lines)
        return self._files[label]


def _is_about_the_deck(finding: Finding) -> bool:
    """These carry the line of the first entry only because the list starts there."""
    return finding.message.startswith(("too few objects", "on side ", "there are no "))
