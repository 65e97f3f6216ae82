"""Finds files in one folder of a pack. No path and no link may lead out of it."""

import os
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from generator.findings import Fault, Where, quoted
from generator.packs import bundled
from generator.packs.source import Source

YAML_SUFFIXES = (".yaml", ".yml")
# Findings in these files have the keys that a translation has for their texts.
_TRANSLATED_AS = {"templates.strings": "strings", "rules": "pack.rules"}
_Listing = dict[str, list[os.DirEntry[str]]]  # a folder's entries, by their names in lower case


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def built_in_templates(name: str) -> "Folder":
    """Return a folder of the built-in templates/."""
    return Folder(bundled.TEMPLATES / name, f"templates/{name}/", key="templates.")


def setting_folders(game: "Folder") -> dict[str, "Folder"]:
    """Find the settings in a game's built-in templates: the folders to lay over those, by name."""
    return {
        name: Folder(game.root / "settings" / name, f"{game.prefix}settings/{name}/", key=game.key)
        for name in game.names("settings")
    }


def is_absolute(path: str) -> bool:
    """Tell whether a path is absolute on any system, or is a web address."""
    return bool(re.match(r"[/\\~]|\w+:", path))


@dataclass(frozen=True)
class Folder:
    """A folder. `root` is resolved, and `prefix` goes before the names of its files in findings."""

    root: Path
    prefix: str = ""
    outlined: bool = False  # whether its art asks for the outline that built-in art has
    key: str = ""  # goes before the keys of findings in its files
    _listings: dict[str, _Listing] = field(default_factory=dict, compare=False)
    _inside: set[str] = field(default_factory=set, compare=False)  # links and folders, once checked

    @cached_property
    def is_bundled(self) -> bool:
        """Whether it ships with xenodeck."""
        return any(map(self.root.is_relative_to, (bundled.PACKS, bundled.TEMPLATES)))

    def find(self, relative: str, asked_at: Where | None = None) -> Source | None:
        """Find a file, in any letter case and with either slash. Raises Fault if it is outside."""
        steps = self._locate(relative, asked_at)
        if not (steps and steps[-1].is_file()):
            return None
        return self.source_at(Path(steps[-1].path), "/".join(step.name for step in steps))

    def source_at(self, path: Path, name: str) -> Source:
        """Describe the file that has this name in the folder."""
        key = self.key + name.casefold().rsplit(".", 1)[0].replace("/", ".")
        outlined = self.is_bundled or self.outlined
        label = self.prefix + name
        return Source(path, label, self.is_bundled, outlined, _TRANSLATED_AS.get(key, key))

    def find_stem(self, stem: str, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> Source | None:
        """Find the file with one of these suffixes. Raises Fault if there are several."""
        found = [source for suffix in suffixes if (source := self.find(stem + suffix))]
        if len(found) > 1:
            message = f"{found[0].label} has the same job; keep one of the two"
            raise Fault(found[1].start, "duplicate-file", message)
        return found[0] if found else None

    def names(self, relative: str = "") -> list[str]:
        """List a subfolder, without hidden files and editors' lock files."""
        steps = self._locate(relative, None)
        listing = {} if steps is None else self._listing(steps[-1].path if steps else self.root)
        return [e.name for alike in listing.values() for e in alike if e.name[0] not in ".~"]

    def subfolder(self, name: str) -> "Folder | None":
        """Find a folder inside this one."""
        steps = self._locate(name, None)
        if steps and steps[-1].is_dir():
            return Folder(Path(steps[-1].path).resolve(), f"{self.prefix}{name}/", key=f"{name}.")
        return None

    def _locate(self, relative: str, asked_at: Where | None) -> list[os.DirEntry[str]] | None:
        """Return the entry for each part of a path, or None if there is no such path."""
        parts = [part for part in re.split(r"[/\\]", relative) if part not in ("", ".")]
        if ".." in parts or is_absolute(relative):
            raise self._outside(relative, asked_at)
        steps: list[os.DirEntry[str]] = []
        for part in parts:
            matches = self._listing(steps[-1].path if steps else self.root).get(_comparable(part))
            if not matches:
                return None
            step = next((entry for entry in matches if entry.name == part), matches[0])
            try:
                # Folders are checked too, since Windows does not call a junction a link.
                if (step.is_symlink() or step.is_dir()) and step.path not in self._inside:
                    if not Path(step.path).resolve().is_relative_to(self.root):
                        raise self._outside(relative, asked_at)
                    step.is_file()  # raises OSError if the target cannot be read
                    self._inside.add(step.path)
            except (OSError, RuntimeError):  # a loop of links
                return None
            steps.append(step)
        return steps

    def _outside(self, relative: str, asked_at: Where | None) -> Fault:
        message = f"{quoted(relative)} leads outside the pack; copy the file into the pack's folder"
        return Fault(asked_at or Where(self.prefix + relative), "outside-pack", message)

    def _listing(self, folder: str | Path) -> _Listing:
        if (path := os.fspath(folder)) not in self._listings:
            listing = self._listings[path] = {}
            try:
                with os.scandir(path) as entries:
                    for entry in sorted(entries, key=lambda entry: entry.name):
                        listing.setdefault(_comparable(entry.name), []).append(entry)
            except (NotADirectoryError, FileNotFoundError):
                pass
            except OSError as error:
                where = Where(self.prefix + Path(path).name)
                message = f"the folder cannot be read: {error.strerror}"
                raise Fault(where, "unreadable-file", message) from error
        return self._listings[path]
