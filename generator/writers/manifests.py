"""Reads the manifests of an output folder, to learn which files belong to which kind of output.

A kind is named after its command: build, deal, calibrate, tgc, mpc or tts. manifest.json is that
of the folder's build, or else of the first kind written there. Any other is manifest-KIND.json.
"""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

MANIFEST = "manifest.json"
MANIFEST_FORMAT = 1
BUILD = "build"
# The first release did not name the kind, so one of its files has to tell.
_KINDS_BY_FILE = {
    "saved-object.json": "tts",
    "calibration.pdf": "calibrate",
    "scenario.yaml": "deal",
}
_BLEED_OF_MPC = 3.048


class Manifest(NamedTuple):
    """A manifest's file name, its kind and seed, and those of its files that are unchanged."""

    name: str
    kind: str
    seed: int | None
    files: frozenset[str]


def checksum(data: bytes) -> str:
    """Return the SHA-256 of a file's content."""
    return hashlib.sha256(data).hexdigest()


def name_for_kind(name: str, kind: str) -> str:
    """Add the kind to a file name that several kinds use: credits.txt becomes credits-tgc.txt."""
    stem, _, suffix = name.rpartition(".")
    return f"{stem}-{kind}.{suffix}"


def kind_of(content: Mapping[str, Any]) -> str:
    """Return the kind of output that a manifest is for."""
    if isinstance(kind := content.get("kind"), str) and re.fullmatch("[a-z]{1,20}", kind):
        return kind
    files = content["files"]
    for name, kind in _KINDS_BY_FILE.items():
        if name in files:
            return kind
    if not any(name.endswith(".png") and "/" not in name for name in files):
        return BUILD
    match content["placements"]:
        case [{"x": bleed}, *_] if bleed == _BLEED_OF_MPC:
            return "mpc"
    return "tgc"


def read_manifests(folder: Path) -> list[Manifest]:
    """Read the folder's manifests. A copy that a user has made under another name is not one."""
    manifests = []
    for name, content in _manifest_files(folder):
        kind, seed = kind_of(content), content.get("seed")
        if re.fullmatch(rf"manifest(-{kind}(-[0-9a-f]{{8}})?)?\.json", name):
            listed = content["files"].items()
            files = frozenset(file for file, digest in listed if _is_intact(folder, file, digest))
            manifests.append(Manifest(name, kind, seed if isinstance(seed, int) else None, files))
    return manifests


def recover_manifests(staged: Path, folder: Path) -> None:
    """Keep the manifest that a killed run had staged, since it lists the files already swapped."""
    for name, content in _manifest_files(staged):
        mark = checksum((staged / name).read_bytes())[:8]
        (staged / name).replace(folder / name_for_kind(MANIFEST, f"{kind_of(content)}-{mark}"))


def _manifest_files(folder: Path) -> list[tuple[str, dict[str, Any]]]:
    found = []
    for path in sorted(folder.glob("manifest*.json")):
        try:
            content: Any = json.loads(path.read_bytes()) if path.is_file() else None
        except (OSError, ValueError, RecursionError):
            continue
        is_ours = isinstance(content, dict) and "placements" in content
        if is_ours and isinstance(content.get("files"), dict):
            found.append((path.name, content))
    return found


def _is_intact(folder: Path, name: str, expected: object) -> bool:
    """Whether a listed file lies inside the folder, and still has its checksum."""
    parts = PurePosixPath(name).parts
    if not parts or ".." in parts or name.startswith("/") or set(name) & set("\\:\0"):
        return False
    path = folder / name
    inside = os.path.isfile(path) and path.resolve().is_relative_to(folder.resolve())  # noqa: PTH113
    return inside and not path.is_symlink() and checksum(path.read_bytes()) == expected
