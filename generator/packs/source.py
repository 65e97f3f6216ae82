"""A file of a pack -> its bytes or its text."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from generator.findings import Fault, Report, Where, quoted
from generator.packs.encodings import OldEncoding, likely_encoding, unicode_encoding

LARGEST_FILE = 50_000_000


@dataclass(frozen=True)
class Source:
    """`label` is the name that findings use; `bundled` says that the file ships with xenodeck."""

    path: Path
    label: str
    bundled: bool = False
    outlined: bool = False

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

    def read_text(self, old: OldEncoding | None = None, report: Report | None = None) -> str:
        """Unicode; or with `old` a code page, whose guess goes to `report`."""
        data = self.read_bytes()
        try:
            text = data.decode(unicode_encoding(data)).lstrip("\ufeff")
        except UnicodeDecodeError as error:
            line = len((data[: error.start] + b".").splitlines())
            text = self._in_old_encoding(data, Where(self.label, line), old, report)
        if "\0" in text:
            raise _not_unicode(Where(self.label, text[: text.index("\0")].count("\n") + 1))
        return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))

    def _in_old_encoding(
        self, data: bytes, where: Where, old: OldEncoding | None, report: Report | None
    ) -> str:
        name = old and (old.stated or likely_encoding(data, old.language))
        if not (old and name) or "\ufffd" in (text := data.decode(name, "replace")):
            raise _not_unicode(where)
        if report and not old.stated:
            sample = re.search(r"[\w ]{0,20}[^\x00-\x7f][\w ]{0,20}", text)
            report.warning(
                where,
                f"the file is not in UTF-8, and was read as {name}: "
                f'{quoted(sample[0] if sample else "")}. Save it as "CSV UTF-8", '
                f'or if that looks right, add "encoding: {name}" to pack.yaml',
            )
        return text


def _not_unicode(where: Where) -> Fault:
    return Fault(
        where,
        'the file is not in UTF-8; save it again with the encoding "UTF-8" '
        '(in a spreadsheet program, as "CSV UTF-8")',
    )
