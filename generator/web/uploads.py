"""Holds uploaded files in memory until a call uses them."""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from itertools import count
from threading import Lock
from typing import NamedTuple

from generator.findings import XenodeckError
from generator.limits import MAX_WAITING_UPLOAD_BYTES

_MAX_STEM = 60
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def file_stem(text: str, otherwise: str) -> str:
    """Make a name for a file or folder that is harmless on every system."""
    letters = unicodedata.normalize("NFC", text.casefold()[:_MAX_STEM])
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters)
    stem = "-".join(kept.split())
    return f"{stem}-1" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem or otherwise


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
