"""Saves a run's files in the output folder, all or none, and touches no other file.

The manifest lists a checksum for each file of a run. Only a file that still has its checksum is
ever replaced or removed, and only by the same kind of output. New files are first written to a
staging folder, then swapped in.
"""

import errno
import json
import os
import shutil
import stat
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from generator.findings import XenodeckError
from generator.writers.locking import locked
from generator.writers.manifests import (
    BUILD,
    MANIFEST,
    Manifest,
    checksum,
    kind_of,
    name_for_kind,
    read_manifests,
    recover_manifests,
)

CREDITS = "credits.txt"
_STAGING = ".xenodeck-staging"
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class Saved(NamedTuple):
    """The files that were written, and lines for the summary about those of an earlier run."""

    paths: tuple[Path, ...]
    notes: tuple[str, ...]


def save_files(folder: Path, files: Mapping[str, bytes], manifest: Mapping[str, Any]) -> Saved:
    """Write `files` and the manifest, and remove what an earlier run of its kind left over."""
    kind = kind_of({**manifest, "files": files})
    with plain_errors(folder), locked(folder):
        _refuse_links(folder, [*files, f"{_STAGING}/new/{MANIFEST}"])
        recover_manifests(folder / _STAGING / "new", folder)
        manifests = read_manifests(folder)
        earlier = [one for one in manifests if one.kind == kind]
        others = {n: m.kind for m in manifests if m.kind != kind for n in (m.name, *m.files)}
        own = {name for one in earlier for name in (one.name, *one.files)} - others.keys()
        files = dict(files)
        if CREDITS in files and CREDITS in others and _differs(folder / CREDITS, files[CREDITS]):
            files[name_for_kind(CREDITS, kind)] = files.pop(CREDITS)
        listing = manifest_file(manifest, files)
        if MANIFEST in others and kind == BUILD:  # a build always has manifest.json
            moved = name_for_kind(MANIFEST, others.pop(MANIFEST))
            files[moved] = (folder / MANIFEST).read_bytes()
            own.add(MANIFEST)
        files[name_for_kind(MANIFEST, kind) if MANIFEST in others else MANIFEST] = listing
        _refuse_to_overwrite(folder, files, own, others, kind)
        for name in own:
            _refuse_if_protected(folder / name)
        notes = _lost_records(folder, files, earlier)
        _swap(folder, files, own)
    return Saved(tuple(folder / name for name in files), notes)


def write_file(path: Path, data: bytes, option: str = "-o") -> None:
    """Replace one file in a single step. `option` is how the user chooses its place."""
    with plain_errors(path, option):
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device cannot be replaced
            return
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".xenodeck-", dir=path.parent) as staging:
            _write_and_sync(new := Path(staging, path.name), data)
            if path.exists():
                _refuse_if_protected(path)
                with suppress(OSError):  # some USB drives have no permissions
                    shutil.copymode(path, new)
            new.replace(path)


@contextmanager
def plain_errors(target: Path, option: str = "-o") -> Iterator[None]:
    """Turn an OSError into a XenodeckError that tells the user what to do."""
    try:
        yield
    except OSError as error:
        if isinstance(error, PermissionError):
            remedy = "close any program that has it open, lift its write protection, or choose"
        elif isinstance(error, TimeoutError):
            remedy = "wait for it, or choose"
        else:
            remedy = "make room, or choose" if error.errno in _DISK_FULL else "choose"
        raise XenodeckError(
            f"cannot write {target}: {error.strerror or error}. "
            f"Earlier output is unchanged; {remedy} another place with {option}"
        ) from error


def manifest_file(manifest: Mapping[str, Any], files: Mapping[str, bytes]) -> bytes:
    """Write a manifest, with the checksums of its files."""
    listed = {**manifest, "files": {name: checksum(data) for name, data in files.items()}}
    return (json.dumps(listed, ensure_ascii=False, indent=1) + "\n").encode("utf-8", "replace")


def _differs(path: Path, data: bytes | None) -> bool:
    return not (path.is_file() and path.read_bytes() == data)


def _lost_records(
    folder: Path, files: Mapping[str, bytes], earlier: Sequence[Manifest]
) -> tuple[str, ...]:
    """Name the generated YAML that is about to go. It is the only record of what was printed."""
    notes = []
    for manifest in earlier:
        records = sorted(name for name in manifest.files if name.endswith(".yaml"))
        lost = [name for name in records if _differs(folder / name, files.get(name))]
        seed = "" if manifest.seed is None else f" with seed {manifest.seed}"
        for verb, is_kept in (("Replaced", True), ("Removed", False)):
            if names := [name for name in lost if (name in files) == is_kept]:
                notes.append(f"{verb} {' and '.join(names)} of the earlier run{seed}.")
    if notes:
        notes.append("If you printed that one, its seed and options bring the files back.")
    return tuple(notes)


def _refuse_if_protected(path: Path) -> None:
    """Respect write protection, which replacing a file would ignore except on Windows."""
    if not path.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, f"{path.name} is write-protected")


def _refuse_links(folder: Path, names: Sequence[str]) -> None:
    """Write through no link, since the folder may have come with a stranger's pack."""
    inner = {parent for name in names for parent in PurePosixPath(name).parents[:-1]}
    for path in (folder / name for name in sorted(map(str, inner))):
        if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()) or path.is_symlink():
            raise XenodeckError(f"{path} is a link; remove it, or choose another folder with -o")


def _refuse_to_overwrite(
    folder: Path, files: Mapping[str, bytes], own: set[str], others: Mapping[str, str], kind: str
) -> None:
    """Refuse to replace a user's file, or one of the `others`, which map to their kinds."""
    foreign = [
        name
        for name, data in files.items()
        if name not in own and os.path.lexists(folder / name) and _differs(folder / name, data)
    ]
    if not foreign:
        return
    what = f"{folder / foreign[0]}" + (f" (and {len(foreign) - 1} more)" if foreign[1:] else "")
    if owner := others.get(foreign[0]):
        command = owner if owner in (BUILD, "deal", "calibrate") else f"export {owner}"
        raise XenodeckError(
            f'{what} was written by "xenodeck {command}", and would be replaced; '
            f'choose another folder, such as -o "{folder / kind}"'
        )
    raise XenodeckError(
        f"{what} was not written by xenodeck, or has been changed since; "
        "move or delete it, or choose another folder with -o"
    )


def _write_and_sync(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _back_up(path: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        copy.hardlink_to(path)
    except OSError:  # some USB drives have no hard links
        shutil.copy2(path, copy)


def _swap(folder: Path, files: Mapping[str, bytes], own: set[str]) -> None:
    """Stage the files, then move them into place. After any failure, put the old ones back."""
    staging = folder / _STAGING
    new, old = staging / "new", staging / "old"
    shutil.rmtree(staging, ignore_errors=True)
    stale = sorted(own - set(files))
    # The manifest goes last: until then, the staged one lists the files already swapped.
    *contents, manifest = files
    names = [*contents, *stale, manifest]
    touched: list[str] = []
    try:
        for name, data in files.items():
            _write_and_sync(new / name, data)
        for name in names:
            if (folder / name).exists():
                _back_up(folder / name, old / name)
        for name in names:
            touched.append(name)
            if name in files:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).replace(folder / name)
            else:
                (folder / name).unlink()
    except BaseException:
        for name in reversed(touched):
            with suppress(OSError):
                if (old / name).exists():
                    (old / name).replace(folder / name)
                else:
                    (folder / name).unlink()
        # A second Ctrl-C skips this, and the next build recovers from the staged manifest.
        _clean_up(folder, touched)
        raise
    _clean_up(folder, touched)


def _clean_up(folder: Path, touched: list[str]) -> None:
    shutil.rmtree(folder / _STAGING, ignore_errors=True)
    for parent in {parent for name in touched for parent in PurePosixPath(name).parents[:-1]}:
        with suppress(OSError):
            (folder / parent).rmdir()  # fails unless it is empty
