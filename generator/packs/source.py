"""A file of a pack -> its bytes or its text."""

import codecs
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from generator.findings import Fault, Where

LARGEST_FILE = 50_000_000
_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@dataclass(frozen=True)
class Source:
    """`label` is the name that findings use; `bundled` says that the file ships with xenodeck."""

    path: Path
    label: str
    bundled: bool = False

    @property
    def start(self) -> Where:
        return Where(self.label)

    def read_bytes(self) -> bytes:
        try:
            if self.path.stat().st_size > LARGEST_FILE:
                raise Fault(self.start, f"the file is over {LARGEST_FILE // 10**6} MB; shrink it")
            return self.path.read_bytes()
        except OSError as error:
            raise Fault(self.start, f"the file cannot be read: {error.strerror}") from error

    def read_text(self) -> str:
        data = self.read_bytes()
        marked = (name for mark, name in _MARKED_ENCODINGS if data.startswith(mark))
        try:
            text = data.decode(next(marked, "utf-8")).lstrip("\ufeff")
        except UnicodeDecodeError as error:
            raise self._not_unicode(data[: error.start].count(b"\n") + 1) from error
        if "\0" in text:
            raise self._not_unicode(text[: text.index("\0")].count("\n") + 1)
        return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))

    def _not_unicode(self, line: int) -> Fault:
        # Old one-byte encodings cannot be told apart, and a guess would print wrong letters.
        return Fault(
            Where(self.label, line),
            'the file is not in UTF-8; save it again with the encoding "UTF-8" '
            '(in a spreadsheet program, as "CSV UTF-8")',
        )
