"""Turns a file's bytes into text, and changed text into bytes of the same kind."""

import re
from typing import NamedTuple

from generator.packs.encodings import TableEncoding, detect_encoding

_BYTE_ORDER_MARK = "\ufeff"
_UNICODE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
LINE_END = re.compile(r"\r\n?|\n")


class Encoding(NamedTuple):
    """The name of a codec, and the byte-order mark that the file starts with, if any."""

    name: str = "utf-8"
    mark: str = ""

    @property
    def is_unicode(self) -> bool:
        return self.name.startswith("utf")

    def encode(self, text: str) -> bytes:
        """Raises UnicodeEncodeError if a code page lacks a character."""
        return (self.mark + text).encode(self.name)


FOR_SPREADSHEETS = Encoding("utf-8", _BYTE_ORDER_MARK)  # without the mark, Excel guesses wrong


def decode(data: bytes, table: TableEncoding | None = None) -> tuple[str, Encoding]:
    """Read a file as a build does, but keep its line ends. Raises ValueError.

    Only a `table` may be in a code page.
    """
    name = next((name for name in _UNICODE if data.startswith(_BYTE_ORDER_MARK.encode(name))), None)
    if b"\0" in data or data.decode("utf-8", "ignore").encode("utf-8") != data:
        name = name or detect_encoding(data, table.code_pages if table else ("utf-8",))
    elif table and table.stated and data.isascii():
        name = table.stated
    text = data.decode(name := name or "utf-8")
    body = text.lstrip(_BYTE_ORDER_MARK)
    return body, Encoding(name, text[: len(text) - len(body)])


def split_lines(text: str) -> list[str]:
    """Split text at its line ends, and keep them. Unlike `str.splitlines`, only at CR and LF."""
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", text)


def with_last_line_end(text: str, default: str = "\n") -> tuple[str, str]:
    """End the last line like the first. Return the text, and what was added to it."""
    first = LINE_END.search(text)
    added = "" if text[-1:] in "\r\n" else first[0] if first else default
    return text + added, added


def without_last_line_end(text: str) -> str:
    """Take back what `with_last_line_end` has added."""
    return text.removesuffix("\n").removesuffix("\r")
