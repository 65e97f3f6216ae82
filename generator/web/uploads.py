"""Holds uploaded files in memory until a call uses them."""

import re
import secrets
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from generator.findings import XenodeckError
from generator.limits import MAX_WAITING_UPLOAD_BYTES
from generator.packs.editing.draft import RESERVED_ON_WINDOWS
from generator.packs.source import Source

_MAX_STEM, _MAX_STEM_BYTES = 60, 180


def file_stem(text: str, otherwise: str) -> str:
    """Make a name for a file or folder that is harmless on every system."""
    letters = unicodedata.normalize("NFC", text.casefold()[:_MAX_STEM])
    letters = letters.encode("utf-8", "ignore")[:_MAX_STEM_BYTES].decode("utf-8", "ignore")
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    stem = "-".join(kept.split())
    return f"{stem}-1" if re.fullmatch(RESERVED_ON_WINDOWS, stem) else stem or otherwise


def numbered_names(stem: str, separator: str = "-") -> Iterator[str]:
    """Yield the names to try until one is free: `cat`, `cat-2`, `cat-3` and so on."""
    yield stem
    yield from (f"{stem}{separator}{number}" for number in count(2))


class Upload(NamedTuple):
    """A file from the browser. `title` is its name without the suffix, and is only ever text."""

    title: str
    suffix: str  # such as ".jpg", or empty
    data: bytes

    @property
    def stem(self) -> str:
        """A safe name to save it under."""
        return file_stem(self.title, "file")

    @contextmanager
    def as_file(self) -> Iterator[Source]:
        """Put it on the disk for a moment, under its safe name, for a reader to check."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            (path := Path(folder, self.stem + self.suffix)).write_bytes(self.data)
            yield Source(path, path.name)


class Uploads:
    """The files that have arrived, by their ids. The oldest go when there are too many."""

    def __init__(self) -> None:
        self._files, self._lock = dict[str, Upload](), Lock()

    def add(self, name: str, data: bytes) -> str:
        """Hold a file, and return its id."""
        last_part = re.split(r"[/\\]", name)[-1][:300]
        suffix = re.search(r"\.[A-Za-z0-9]{1,8}\Z|\Z", last_part)
        assert suffix  # the pattern matches the end of any text
        key = secrets.token_urlsafe(12)
        with self._lock:
            self._files[key] = Upload(last_part[: suffix.start()], suffix[0].lower(), data)
            while sum(len(file.data) for file in self._files.values()) > MAX_WAITING_UPLOAD_BYTES:
                del self._files[next(iter(self._files))]
        return key

    def get(self, key: str) -> Upload:
        """Find a file. Raises XenodeckError if it is no longer held."""
        if (found := self._files.get(key)) is None:
            size = f"{MAX_WAITING_UPLOAD_BYTES // 10**6:,} MB"
            raise XenodeckError(f"A file has not arrived. Add it again, at most {size} at a time.")
        return found

    def release(self, keys: list[str]) -> None:
        """Forget files that have been used."""
        with self._lock:
            for key in keys:
                self._files.pop(key, None)
