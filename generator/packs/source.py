"""Reads the bytes or the text of one file of a pack."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.findings import Fault, Report, Where, quoted
from generator.limits import MAX_FILE_BYTES, MAX_SEPARATORS
from generator.packs.encodings import TableEncoding, detect_encoding

# The time that it takes to normalise combining marks grows with the square of their number.
_TOO_MANY_MARKS = re.compile(r"(?<![^\x00-\u02ff\w\s])[^\x00-\u02ff\w\s]{2000}")
_NOT_UTF_8 = re.compile("[\0\udc80-\udcff]")  # a zero byte, or one that could not be decoded


@dataclass(frozen=True)
class Source:
    """A file. `label` is its name in findings, and `bundled` says that it ships with xenodeck."""

    path: Path
    label: str
    bundled: bool = False
    outlined: bool = False
    key: str = ""  # of findings about the file as a whole, such as `objects`

    @property
    def start(self) -> Where:
        return self.at(1)

    def at(self, line: int) -> Where:
        """Return the place of a line that belongs to no entry."""
        return Where(self.label, line, key=self.key)

    def version(self) -> object:
        """Return a value that changes whenever the file does. Raises OSError."""
        status = self.path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def read_bytes(self) -> bytes:
        """Read the file. Raises Fault if it is too large or cannot be read."""
        try:
            with self.path.open("rb") as file:
                # A pipe states no size, and may never end.
                size = self.path.stat().st_size
                data = b"" if size > MAX_FILE_BYTES else file.read((size or MAX_FILE_BYTES) + 1)
        except OSError as error:
            message = f"the file cannot be read: {error.strerror}"
            raise Fault(self.start, "unreadable-file", message) from error
        if max(size, len(data)) > MAX_FILE_BYTES:
            message = f"the file is over {MAX_FILE_BYTES // 10**6} MB; shrink it"
            raise Fault(self.start, "limit-exceeded", message)
        return data

    def check_separators(self, text: str, separators: Iterable[str]) -> None:
        """Raise Fault if the text may hold too many values. This is much quicker than parsing."""
        if sum(map(text.count, separators)) > MAX_SEPARATORS:
            size = f"over {MAX_SEPARATORS:,} line ends and separators"
            message = f"the file has {size}; keep only what the pack needs"
            raise Fault(self.start, "limit-exceeded", message)

    def read_text(self, table: TableEncoding | None = None, report: Report | None = None) -> str:
        """Read Unicode text. A `table` may be in a code page too, and a guess is reported."""
        data = self.read_bytes()
        # UTF-8 is never left to a guess, and so the usual build does not load chardet.
        text = data.decode("utf-8", "surrogateescape")
        if fault := _NOT_UTF_8.search(text):
            where = self.at(max(text.count(end, 0, fault.start()) for end in "\r\n") + 1)
            text = _decode(data, table, where, report or Report())
        text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        return normalised(text, self.start)


def normalised(text: str, start: Where) -> str:
    """Join each accent to its letter, so that texts that look the same are equal."""
    if text.isascii():
        return text
    if marks := _TOO_MANY_MARKS.search(text):
        where = start._replace(line=start.line + text.count("\n", 0, marks.start()))
        message = "a letter has thousands of accents heaped on it; type the line again"
        raise Fault(where, "limit-exceeded", message)
    return unicodedata.normalize("NFC", text)


def _decode(data: bytes, table: TableEncoding | None, where: Where, report: Report) -> str:
    name = detect_encoding(data, table.code_pages if table else ("utf-8",))
    try:
        text = data.decode(name) if name else None
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        remedy = 'with the encoding "UTF-8" (in a spreadsheet program, as "CSV UTF-8")'
        remedy += ', or state its "language" or "encoding" in pack.yaml' if table else ""
        raise Fault(where, "unknown-encoding", f"the file is not in UTF-8; save it again {remedy}")
    if table and not table.stated and name in table.code_pages:
        sample = re.search(r"[\w ]{0,20}[^\x00-\x7f][\w ]{0,20}", text[:100_000])
        guess = f"was read as {name}: {quoted(sample[0] if sample else '')}"
        remedy = f'Save it as "CSV UTF-8", or if that looks right, add "encoding: {name}"'
        message = f"the file is not in UTF-8, and {guess}. {remedy} to pack.yaml"
        report.warning(where, "guessed-encoding", message)
    return text
