"""Finds the folder that a pack's name stands for, and says what to do where there is no pack."""

import re
from pathlib import Path

from generator.findings import XenodeckError, nearest
from generator.packs.bundled import PACKS, built_in_packs
from generator.packs.folder import YAML_SUFFIXES, Folder
from generator.packs.table_reader import TABLE_SUFFIXES

DEFAULT_PACK = "first-contact"
LIST_SUFFIXES = YAML_SUFFIXES + TABLE_SUFFIXES
_DEFAULT_PACK_LISTS = ("objects", "words")
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")


def locate(name: str | Path) -> tuple[Folder, str | None]:
    """Return the pack's folder, and the file's name if `name` is a bare table or list."""
    path = Path(name)
    if path.name.casefold() in ("pack.yaml", "pack.yml") and path.is_file():
        path = path.parent
    is_built_in = str(name) in built_in_packs()
    if path.is_dir() and (not is_built_in or any(path.glob("pack.y*ml"))):
        return Folder(path.resolve()), None
    if is_built_in:
        return Folder(PACKS / path), None
    if path.is_file() and path.suffix.lower() in LIST_SUFFIXES:
        return Folder(path.resolve().parent), path.resolve().name
    if path.is_file() and path.suffix.lower() in _ARCHIVES:
        raise XenodeckError(f"{path} is an archive; {_unpack(path)}")
    if path.is_file():
        remedy = "name a pack's folder, or save the cards as an .xlsx, .ods or .csv file"
        raise XenodeckError(f"{path} is neither a pack nor a table; {remedy}")
    meant, known = nearest(str(name), built_in_packs()), ", ".join(built_in_packs())
    remedy = f'did you mean "{meant}"?' if meant else f"name a pack's folder, or one of {known}"
    kind = "file" if path.suffix.lower() in LIST_SUFFIXES else "folder"
    raise XenodeckError(f"there is no {kind} {path}, and no built-in pack of that name; {remedy}")


def list_in(file_name: str) -> str:
    """Tell from its name which list a table is. A download ends in its tab's name."""
    stem = re.sub(r".* - |\s*\(\d+\)$", "", Path(file_name).stem.casefold().removesuffix(".edited"))
    return stem if stem in _DEFAULT_PACK_LISTS else "cards"


def setting_for(stem: str) -> tuple[str, str]:
    """Return the line of pack.yaml that makes a pack of a list by itself."""
    return ("extends", DEFAULT_PACK) if stem in _DEFAULT_PACK_LISTS else ("game", "cards")


def without_pack_file(folder: Folder) -> str:
    """Say how to get a pack from a folder that has no pack.yaml."""
    names = folder.names()
    if misnamed := [name for name in names if re.fullmatch(r"(?i)pack\.ya?ml\..+", name)]:
        return f'rename "{misnamed[0]}" to pack.yaml (the file manager may hide its last suffix)'
    tables = [name for name in names if Path(name).suffix.lower() in TABLE_SUFFIXES]
    stems = {Path(n).stem.casefold() for n in names if Path(n).suffix.lower() in LIST_SUFFIXES}
    if own := [stem for stem in (*_DEFAULT_PACK_LISTS, "cards") if stem in stems]:
        return 'add one with the line "{}: {}"'.format(*setting_for(own[0]))
    if inner := _packs_below(folder):
        paths = " or ".join(f'"{folder.root / name}"' for name in inner[:3])
        return f"there is a pack further down; name that folder: {paths}"
    if archives := [name for name in names if Path(name).suffix.lower() in _ARCHIVES]:
        return f'if the pack is in "{archives[0]}", {_unpack(folder.root / archives[0])}'
    if tables:
        return f'to print a table by itself, name the file: "{folder.root / tables[0]}"'
    return f'add one with the line "extends: {DEFAULT_PACK}"'


def _unpack(archive: Path) -> str:
    return f"unpack {archive.name}, and name the folder that has its pack.yaml"


def _packs_below(folder: Folder) -> list[str]:
    """List the packs one or two folders down."""
    found = (path for depth in ("*/", "*/*/") for path in folder.root.glob(f"{depth}pack.y*ml"))
    inside = (path.parent.relative_to(folder.root) for path in found)
    return [str(path) for path in inside if not path.parts[0].startswith((".", "__"))]
