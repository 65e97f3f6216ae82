"""Collects the changes of one edit in memory, so that they are saved together or not at all."""

import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.findings import Fault, XenodeckError, quoted
from generator.packs.folder import Folder

_SETTLING_SECONDS = 1
_EMPTY_FOR_LONG = 5  # seconds; some disks note the time only to the nearest two
# What Windows allows in a name, without hidden files.
RESERVED_ON_WINDOWS = r"(?i:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])"
_PORTABLE_NAME = re.compile(rf'(?!{RESERVED_ON_WINDOWS} *(\.|$))(?![.~])[^\0-\x1f<>:"|?*\\]+')
_MAX_NAME_BYTES = 200


def is_portable(name: str) -> bool:
    """Tell whether every system allows this name for a file."""
    is_short = len(name.encode("utf-8", "replace")) <= _MAX_NAME_BYTES
    return is_short and bool(_PORTABLE_NAME.fullmatch(name)) and name[-1] not in ". "


# Gets a file's base, my version and theirs, as `merging.merged` does.
Merge = Callable[[bytes | None, bytes | None, bytes | None], bytes | None]


class Question(XenodeckError):
    """An edit needs the user's consent. It is sent again with `key` among its answers.

    `yes` is the label of the button that agrees.
    """

    def __init__(self, key: str, message: str, yes: str) -> None:
        super().__init__(message)
        self.key, self.yes = key, yes


class FileChange(NamedTuple):
    """A file's name in the pack, and its bytes. None means that there is no such file."""

    name: str
    before: bytes | None
    after: bytes | None


class Draft:
    """The files of a pack's own folder, with the changes that are planned so far.

    A name is relative, with `/` between its parts, and matches in any letter case. `answers` are
    the keys of the questions that the user has agreed to. Methods raise XenodeckError.

    Files are saved in the order in which they were first changed, and undone in the reverse. The
    process may be killed between two, so write a picture or a group before the list that names it.

    If a file changes again before the edit is undone, its lines are merged. An edit that knows a
    better way for a file puts that into `merges`, by the file's name.
    """

    def __init__(self, root: Path, answers: frozenset[str] = frozenset()) -> None:
        self.root, self._answers = root, answers
        self._folder, self._files = Folder(root.resolve()), dict[str, FileChange]()
        self.merges: dict[str, Merge] = {}

    @property
    def changes(self) -> tuple[FileChange, ...]:
        """The files that differ from those on disk, in the order of their first change."""
        return tuple(file for file in self._files.values() if file.before != file.after)

    def read(self, name: str) -> bytes | None:
        """The bytes of a file as planned, or None if there is none."""
        return self._file(name).after

    def write(self, name: str, data: bytes | None) -> None:
        """Plan new bytes for a file, or with None its removal."""
        if self._folder.is_bundled:
            raise XenodeckError(f"{self.root.name} is built in; make a copy of it to change it.")
        file = self._file(name)
        if file.before == file.after:
            del self._files[file.name.casefold()]  # so that it comes last
        self._files[file.name.casefold()] = file._replace(after=data)

    def ask(self, key: str, message: str, yes: str) -> None:
        """Go on only if the user has agreed. Otherwise the edit stops, and the page asks."""
        if key not in self._answers:
            raise Question(key, message, yes)

    def expect(self, what: str, shown: object, found: object, wanted: object) -> None:
        """Ask before overwriting a value that is no longer the one that the page has shown."""
        if found not in (shown, wanted):
            message = f"{what} was changed elsewhere, and is now {quoted(str(found))}."
            self.ask(f"overwrite {what} {found}", message, "Use mine")

    def _file(self, name: str) -> FileChange:
        if name.casefold() not in self._files:
            try:
                if source := self._folder.find(name):
                    wait_until_written(source.path)
                    name, data = source.label, source.read_bytes()
                else:
                    name, data = self._new_name(name), None
            except Fault as fault:
                raise XenodeckError(f"{fault.where.file}: {fault}") from fault
            self._files.setdefault(name.casefold(), FileChange(name, data, data))
        return self._files[name.casefold()]

    def _new_name(self, name: str) -> str:
        """Spell the folders of a new file as they are on disk."""
        parts: list[str] = []
        for part in name.split("/"):
            if not is_portable(part):
                raise XenodeckError(f"{quoted(name)} cannot be the name of a file; choose another")
            names = self._folder.names("/".join(parts))
            parts.append(next((n for n in names if n.casefold() == part.casefold()), part))
        if os.path.lexists(self.root.joinpath(*parts)):
            raise XenodeckError(f"{name} is not an ordinary file; move it away, and try again")
        return "/".join(parts)


def wait_until_written(path: Path) -> None:
    """Some editors empty a file and then fill it, so give a file that is empty a moment."""
    deadline = time.monotonic() + _SETTLING_SECONDS
    with suppress(OSError):  # reading the file reports that
        while (now := path.stat()).st_size == 0 and time.monotonic() < deadline:
            if time.time() - now.st_mtime > _EMPTY_FOR_LONG:
                break
            time.sleep(0.02)
