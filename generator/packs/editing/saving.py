"""Saves the changes of an edit, unless a file has changed since they were planned."""

import os
import secrets
import shutil
import stat
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from generator.findings import XenodeckError
from generator.packs.editing.draft import FileChange

_STAGING = ".xenodeck-saving-"
_WAITS = (0.02, 0.1, 0.3)  # seconds between the tries to replace a file


class ChangedMeanwhile(XenodeckError):
    """A file is not as it was when the edit was planned. Nothing has been written."""


def save(root: Path, changes: Sequence[FileChange]) -> None:
    """Put all files on the disk under other names, and then rename them in this order.

    If one rename fails, the earlier ones are taken back. Raises XenodeckError.
    """
    if not changes:
        return
    # On Windows, files from a folder of `tempfile` would stay closed to the pack's other users.
    staging = root / f"{_STAGING}{secrets.token_hex(4)}"
    try:
        staging.mkdir()
        _replace_all(root, changes, staging)
    except OSError as error:
        failed = [f for f in changes if str((root / f.name).resolve()) == error.filename2]
        names = " and ".join(file.name for file in (failed or changes)[:3])
        remedy = (
            "Nothing was changed; close any program that has it open, or make room on the disk."
        )
        raise XenodeckError(f"{names} cannot be written: {error.strerror}. {remedy}") from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def remove_leftovers(root: Path) -> None:
    """Remove the hidden folders of saves whose process was killed."""
    for staging in root.glob(f"{_STAGING}*"):
        shutil.rmtree(staging, ignore_errors=True)  # which follows no link


def _replace_all(root: Path, changes: Sequence[FileChange], staging: Path) -> None:
    paths = [_inside(root, file.name) for file in changes]
    staged = [
        _stage(staging / str(number), file.after, path)
        for number, (file, path) in enumerate(zip(changes, paths, strict=True))
    ]
    for file, path in zip(changes, paths, strict=True):
        _check(file, path)
    done = 0
    try:
        for new, path in zip(staged, paths, strict=True):
            _put(new, path)
            done += 1
    except OSError:
        for file, path in zip(changes[:done], paths, strict=False):
            _put(_stage(staging / "earlier", file.before, path), path)
        raise


def _inside(root: Path, name: str) -> Path:
    path = (root / name).resolve()
    if not path.is_relative_to(root.resolve()):
        raise XenodeckError(f"{name} leads outside the pack, so it is not written.")
    return path


def _check(file: FileChange, path: Path) -> None:
    if (path.read_bytes() if path.exists() else None) != file.before:
        raise ChangedMeanwhile(f"{file.name} has just been changed elsewhere. Try again.")
    if file.before is not None and not path.stat().st_mode & stat.S_IWUSR:
        raise XenodeckError(f"{file.name} is read-only; allow writing to it, and try again.")


def _stage(new: Path, data: bytes | None, path: Path) -> Path | None:
    if data is None:
        return None
    with new.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    with suppress(OSError):  # the file may be new, and some USB drives have no permissions
        shutil.copymode(path, new)
    return new


def _put(new: Path | None, path: Path) -> None:
    """Windows refuses while a file is being read, as by a virus scanner or a download."""
    for seconds in _WAITS:
        with suppress(PermissionError):
            return _put_once(new, path)
        time.sleep(seconds)
    return _put_once(new, path)


def _put_once(new: Path | None, path: Path) -> None:
    if new is None:
        path.unlink()
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        new.replace(path)
