"""Watches a pack's folders for saves, with watchfiles."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import watchfiles

from generator.findings import XenodeckError
from generator.packs.source import Source
from generator.writers.manifests import MANIFEST

States = dict[Path, object]  # for each file, a value that any save changes
_MAX_FOLDERS = 300  # in each root, since a pack.yaml may lie in a folder that holds much else


def watch_saves(roots: Callable[[], Iterable[Path]]) -> Iterator[set[Path]]:
    """Yield the paths of each save. A new watch yields an empty set: it may have missed one.

    Each folder is watched by itself: a recursive watch would follow links out of the pack.
    """
    while True:
        folders = _folders_in(roots())
        batches = watchfiles.watch(
            *folders,
            watch_filter=lambda _, path: _is_source(path),
            step=20,  # ms of quiet that end a batch, as editors save in several steps
            rust_timeout=250,
            yield_on_timeout=True,
            recursive=False,
        )
        try:
            for number, changes in enumerate(batches):
                if changes or number == 0:
                    yield {Path(path) for _, path in changes} if number else set()
                removed = {path for change, path in changes if change == watchfiles.Change.deleted}
                if folders & removed or folders != _folders_in(roots()):
                    break
        except FileNotFoundError:  # a folder has just been removed
            continue
        except (OSError, RuntimeError) as error:
            remedy = "set WATCHFILES_FORCE_POLLING=1, and start again"
            raise XenodeckError(f"the pack cannot be watched: {error}; {remedy}") from error


def file_states(root: Path) -> States:
    """Note the lists, settings and translations of a pack."""
    locales = (str(folder) for folder in root.glob("[Ll]ocales"))
    return _states_in([str(root), *locales])


def all_file_states(roots: Iterable[Path]) -> States:
    """Note every file that is watched."""
    return _states_in(_folders_in(roots))


def changed_files(old: States, new: States) -> set[Path]:
    """List the files that are new, changed or gone."""
    return {path for path, _ in old.items() ^ new.items()}


def _states_in(folders: Iterable[str]) -> States:
    states: States = {}
    for folder in folders:
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.is_file() and not _is_temporary(entry.name):
                        path = Path(entry.path)  # on Windows, the entry's own status may be old
                        states[path] = Source(path, entry.name).version()
    return states


def _folders_in(roots: Iterable[Path]) -> set[str]:
    found: set[str] = set()
    for root in filter(os.path.isdir, roots):
        folders = [str(root)]
        for folder in folders:  # the list grows, so the nearest come first
            with suppress(OSError), os.scandir(folder) as entries:
                inner = (entry.path for entry in entries if entry.is_dir(follow_symlinks=False))
                folders += filter(_is_source, inner)
            del folders[_MAX_FOLDERS:]
        # watchfiles could skip the unreadable ones, but would then hide every other failure too.
        found.update(folder for folder in folders if os.access(folder, os.R_OK))
    return found


def _is_source(path: str) -> bool:
    """False for editors' hidden, lock and backup files, and for a build's output folder."""
    return not _is_temporary(Path(path).name) and not os.path.lexists(Path(path, MANIFEST))


def _is_temporary(name: str) -> bool:
    return name.startswith((".", "~", "#")) or name.endswith("~")
