"""One folder of a pack, and the only way in which its files are reached."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from generator import bundled
from generator.findings import Fault, Where, quoted
from generator.packs.source import Source

YAML_SUFFIXES = (".yaml", ".yml")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@dataclass(frozen=True)
class Folder:
    """`root` is resolved. `prefix` goes before the names of its files in findings."""

    root: Path
    prefix: str = ""
    outlined: bool = False  # whether its art asks for the outline that built-in art has
    _listings: dict[Path, dict[str, list[str]]] = field(default_factory=dict, compare=False)

    def find(self, relative: str, asked_at: Where | None = None) -> Source | None:
        """A file inside the folder. Letter case and the kind of slash are ignored on every OS."""
        path = self._locate(relative, asked_at)
        if path is None or not path.is_file():
            return None
        is_bundled = any(map(self.root.is_relative_to, (bundled.PACKS, bundled.TEMPLATES)))
        label = self.prefix + path.relative_to(self.root).as_posix()
        return Source(path, label, is_bundled, is_bundled or self.outlined)

    def find_stem(self, stem: str, suffixes: tuple[str, ...] = YAML_SUFFIXES) -> Source | None:
        found = [source for suffix in suffixes if (source := self.find(stem + suffix))]
        if len(found) > 1:
            raise Fault(found[1].start, f"{found[0].label} has the same job; keep one of the two")
        return found[0] if found else None

    def names(self, relative: str = "") -> list[str]:
        """What a subfolder holds, without hidden files and editors' lock files."""
        path = self._locate(relative, None)
        listing = self._listing(path) if path else {}
        return [name for names in listing.values() for name in names if name[0] not in ".~"]

    def subfolder(self, name: str) -> "Folder | None":
        path = self._locate(name, None)
        return Folder(path.resolve(), f"{self.prefix}{name}/") if path and path.is_dir() else None

    def _locate(self, relative: str, asked_at: Where | None) -> Path | None:
        parts = [part for part in re.split(r"[/\\]", relative) if part not in ("", ".")]
        outside = Fault(
            asked_at or Where(self.prefix + relative),
            f"{quoted(relative)} leads outside the pack; copy the file into the pack's folder",
        )
        if ".." in parts or re.match(r"[/\\~]|\w+:", relative):
            raise outside
        path = self.root
        for part in parts:
            spellings = self._listing(path).get(_folded(part))
            if not spellings:
                return None
            path /= part if part in spellings else spellings[0]
            try:
                if not path.resolve().is_relative_to(self.root):
                    raise outside
            except (OSError, RuntimeError):  # a loop of links
                return None
        return path

    def _listing(self, path: Path) -> dict[str, list[str]]:
        if path not in self._listings:
            listing = self._listings[path] = {}
            try:
                for name in sorted(entry.name for entry in path.iterdir()):
                    listing.setdefault(_folded(name), []).append(name)
            except (NotADirectoryError, FileNotFoundError):
                pass
            except OSError as error:
                where = Where(self.prefix + path.name)
                raise Fault(where, f"the folder cannot be read: {error.strerror}") from error
        return self._listings[path]
