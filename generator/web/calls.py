"""What a tab's edits, queries and jobs are given, and what they return."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import isfinite
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeVar

from generator.findings import UsageError
from generator.limits import MAX_VALUE_LENGTH
from generator.packs.editing.draft import Draft
from generator.web.previews import Previews
from generator.web.snapshot import Snapshot, Switches
from generator.web.uploads import Upload, Uploads
from generator.workers.pool import WorkerPool

T = TypeVar("T")


class Cancelled(Exception):
    """Nobody waits for this work any more."""


class Host(Protocol):
    """What a call may ask of the studio. `generator.web.studio.Studio` describes each part."""

    start_folder: Path
    opened_packs: list[Path]
    pool: WorkerPool
    previews: Previews
    switches: Switches

    def open_from_page(self, pack: Path) -> None: ...

    def new_folder(self, name: str) -> Path: ...


@dataclass(frozen=True)
class Arguments:
    """The values that the page has sent. Each method raises UsageError for one of another type."""

    values: Mapping[str, Any]
    uploads: Uploads
    used_uploads: list[str] = field(default_factory=list)

    def __contains__(self, name: str) -> bool:
        return self.values.get(name) is not None

    def text(self, name: str, default: str | None = None) -> str:
        """A text, which is required unless there is a default."""
        return _text(name, self._get(name, default))

    def line(self, name: str) -> str:
        """A required text, as one line with single spaces."""
        return " ".join(self.text(name).split())

    def integer(self, name: str, default: int | None = None) -> int:
        """A whole number."""
        return _checked(name, self._get(name, default), int)

    def number(self, name: str, default: float | None = None) -> float:
        """Any number."""
        value = self._get(name, default)
        # Through its text, a whole number that is too large becomes infinite.
        number = _checked(name, float(str(value)) if type(value) is int else value, float)
        return _checked(name, number if isfinite(number) else None, float)

    def flag(self, name: str) -> bool:
        """True or false, which is the default."""
        return _checked(name, self._get(name, False), bool)

    def texts(self, name: str) -> list[str]:
        """A list of texts, which is empty by default."""
        return [_text(name, value) for value in _checked(name, self._get(name, []), list)]

    def texts_by_name(self, name: str) -> dict[str, str]:
        """A mapping of texts, which is empty by default."""
        given = _checked(name, self._get(name, {}), dict)
        return {_text(name, key): _text(name, value) for key, value in given.items()}

    def parts(self, name: str) -> list["Arguments"]:
        """A list of mappings, each with values of its own."""
        given = (_checked(name, part, dict) for part in _checked(name, self._get(name, []), list))
        return [Arguments(part, self.uploads, self.used_uploads) for part in given]

    def upload(self, name: str) -> Upload:
        """The file whose id the value is."""
        self.used_uploads.append(self.text(name))
        return self.uploads.get(self.text(name))

    def _get(self, name: str, default: object) -> object:
        return self.values[name] if name in self else default


def unusable(name: str) -> UsageError:
    """The error for a value that the page's own scripts would never send."""
    return UsageError(f'the page has sent no usable "{name}"; reload it')


def _checked(name: str, value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise unusable(name)
    return value


def _text(name: str, value: object) -> str:
    text = _checked(name, value, str)
    if len(text) > MAX_VALUE_LENGTH:
        raise UsageError(f"a text has at most {MAX_VALUE_LENGTH:,} characters; shorten it")
    return text.encode("utf-8", "replace").decode("utf-8")  # a lone surrogate cannot be saved


class Call(NamedTuple):
    """A request to a tab. `snapshot` is the pack as its files are now, errors and all.

    Only an edit's changes to `draft` are saved. Any call may use `draft.ask`.
    """

    given: Arguments
    snapshot: Snapshot
    draft: Draft
    host: Host


class Saved(NamedTuple):
    """What an edit did. `title` names it for Undo, as in `Rename Cat to Kitten`.

    A `message` is shown to the user, and `result` goes to the script that asked.
    """

    title: str
    message: str = ""
    result: object = None


class Download(NamedTuple):
    """The result of a job that makes a file. `result` goes to the script that asked."""

    name: str
    data: bytes
    result: object = None
