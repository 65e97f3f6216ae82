"""Finds the user's packs in and under the starting folder, and describes them."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from generator.findings import Fault, Report, XenodeckError, printable
from generator.games.loading import game_of, read_pack
from generator.limits import MAX_LISTED_PACKS, MAX_SEARCH_DEPTH, MAX_SEARCHED_FOLDERS
from generator.packs.folder import Folder
from generator.web.images import digest
from generator.web.watcher import file_states

_PACK_FILES = {"pack.yaml", "pack.yml"}
_OF_PROGRAMS = {"node_modules", "site-packages", "AppData", "Library"}


def recent_packs(start: Path, opened: Iterable[Path]) -> dict[str, Path]:
    """List those found and those opened, by keys for the page. The last changed comes first."""
    packs = {*_packs_under(start), *filter(os.path.exists, opened)}
    newest = sorted(sorted(packs), key=_changed_at, reverse=True)[:MAX_LISTED_PACKS]
    return {digest(path): path for path in newest}


def describe(path: Path, start: Path) -> dict[str, object]:
    """Say what a pack is. One with errors is described as far as it can be read."""
    files = file_states(path if path.is_dir() else path.parent)
    return _described(path, start, frozenset(files.items()))


@lru_cache(MAX_LISTED_PACKS)
def _described(path: Path, start: Path, version: object) -> dict[str, object]:
    place = path.relative_to(start.parent) if path.is_relative_to(start) else path
    about = {"name": printable(path.name), "place": printable(str(place)), "game": "", "size": ""}
    report, has_errors = Report(), True
    with suppress(XenodeckError, Fault, OSError):
        game = game_of(pack := read_pack(path, report))
        about |= {"name": pack.name, "game": pack.game}
        about["size"] = game.size_of(game.read(pack, report))
        has_errors = report.error_count > 0
    return {**about, "changed": _changed_at(path), "has_errors": has_errors}


def _packs_under(start: Path) -> list[Path]:
    """Search the nearest folders first. Links, hidden folders and built-in packs are left out."""
    folders, packs = [start], []
    for folder in folders:  # the list grows
        with suppress(OSError), os.scandir(folder) as scan:
            entries = sorted(scan, key=lambda entry: entry.name)
            if any(e.name.casefold() in _PACK_FILES and not e.is_symlink() for e in entries):
                packs.append(folder)
            if len(folder.parts) - len(start.parts) < MAX_SEARCH_DEPTH:
                folders += (Path(entry.path) for entry in entries if _is_searched(entry))
        del folders[MAX_SEARCHED_FOLDERS:]
    return packs


def _is_searched(entry: os.DirEntry[str]) -> bool:
    if (
        entry.name[0] == "."
        or entry.name in _OF_PROGRAMS
        or not entry.is_dir(follow_symlinks=False)
    ):
        return False
    path = Path(entry.path)
    # Windows does not call a junction a link.
    return path.resolve() == path and not Folder(path).is_bundled


def _changed_at(pack: Path) -> float:
    times = [0.0]
    for file in file_states(pack) if pack.is_dir() else [pack]:
        with suppress(OSError):
            times.append(Path(file).stat().st_mtime)
    return max(times)
