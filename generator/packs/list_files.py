"""Finds the file that holds each list of a pack, and warns of files that were meant to."""

import re
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from generator.findings import Report, Where, nearest
from generator.packs.fields import ListFile
from generator.packs.folder import YAML_SUFFIXES, Folder
from generator.packs.locating import LIST_SUFFIXES
from generator.packs.pack import Layer, Pack
from generator.packs.source import Source
from generator.packs.table_reader import COPY_SUFFIX, TABLE_SUFFIXES, WORKBOOK_SUFFIXES
from generator.packs.tags import normal_tag

# These are often the original from which the pack's CSV or XLSX file is saved, so they yield.
_ORIGINALS = (".ods", ".xls", ".xlsm")
_NOTE_SUFFIX = ".edited.md"
_NEVER_A_LIST = (
    "",
    ".md",
    ".pdf",
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".svg",
    ".zip",
    ".html",
    ".py",
)


def find_list(layer: Layer, stem: str) -> Source | None:
    """Find a folder's file for a list. Raises Fault if it has two."""
    if layer.bare_list and layer.bare_list[0] == stem:
        name = Path(layer.bare_list[1])
        is_workbook = name.suffix.lower() in WORKBOOK_SUFFIXES
        source = layer.folder.find(name.stem + COPY_SUFFIX) if is_workbook else None
        source = source or layer.folder.find(name.name)
        return source and replace(source, key=stem)
    if layer.folder.find(stem + COPY_SUFFIX):
        texts = (suffix for suffix in LIST_SUFFIXES if suffix not in WORKBOOK_SUFFIXES)
        copy = layer.folder.find_stem(stem, (COPY_SUFFIX, *texts))
        return copy and replace(copy, key=stem)
    usual = tuple(suffix for suffix in LIST_SUFFIXES if suffix not in _ORIGINALS)
    return layer.folder.find_stem(stem, usual) or layer.folder.find_stem(stem, _ORIGINALS)


def copy_note(workbook: str, data: bytes) -> tuple[str, bytes]:
    """Name and write the file that says which version of a workbook its CSV copy was made from.

    The files' times could not tell, since they change with each edit of the copy.
    """
    stem = Path(workbook).stem
    text = (
        f"{stem}{COPY_SUFFIX} is a copy of {workbook}, and is read in its place.\n"
        f"xenodeck warns if the workbook changes from this version: {sha256(data).hexdigest()}\n"
    )
    return stem + _NOTE_SUFFIX, text.encode("utf-8")


def _report_copy(folder: Folder, workbook: str, copy: str, report: Report) -> None:
    report.note(f"{copy} is read in place of {workbook}.")
    with report.catching():
        book, note = folder.find(workbook), folder.find(Path(workbook).stem + _NOTE_SUFFIX)
        if (
            book
            and note
            and sha256(book.read_bytes()).hexdigest().encode() not in note.read_bytes()
        ):
            message = (
                f"this workbook has changed since {copy} was made, and only that copy is read. "
                f"To go back to the workbook, delete {copy}; "
                f"to stay with the copy, delete {note.label}"
            )
            report.warning(Where(workbook), "file-not-read", message)


def warn_of_unread_files(pack: Pack, report: Report) -> None:
    """Warn of each file that looks like one of the game's lists, and say what to call it."""
    own, files = pack.layers[0], pack.games.load(pack.game).files
    if own.bare_list:
        with report.catching():
            stem, name = own.bare_list
            if (used := find_list(own, stem)) and used.label.casefold() != name.casefold():
                _report_copy(own.folder, name, used.label, report)
    if own.bare_list or not pack.complete:
        return
    read: dict[str, str] = {}
    for stem in ("pack", *(file.stem for file in files)):
        with report.catching():
            source = own.folder.find_stem(stem) if stem == "pack" else find_list(own, stem)
            read[stem] = source.path.name if source else ""
    for name in own.folder.names():
        if name in read.values() or not (meant := _meant_as(name, files, read)):
            continue
        is_copied = read.get(meant, "").casefold() == Path(name).stem.casefold() + COPY_SUFFIX
        if is_copied and Path(name).suffix.lower() in WORKBOOK_SUFFIXES:
            _report_copy(own.folder, name, read[meant], report)
            continue
        if Path(name).stem.casefold() == "cards" and "cards" not in read and not read.get(meant):
            message = 'this file is not read; for a deck of cards, add "game: cards" to pack.yaml'
            report.warning(Where(name), "file-not-read", message)
            continue
        tables = TABLE_SUFFIXES if any(f.stem == meant and f.named_by for f in files) else ()
        remedy = _renaming(name, meant, YAML_SUFFIXES + tables, read.get(meant, ""))
        report.warning(Where(name), "file-not-read", f"this file is not read; {remedy}")


def _meant_as(name: str, files: tuple[ListFile, ...], read: dict[str, str]) -> str | None:
    """Return the list that a file may be meant as: by its name, or as the one that is missing."""
    stem, suffix = name.casefold().partition(".")[0], Path(name).suffix.lower()
    if suffix in _NEVER_A_LIST:
        return None
    if stem in (file.stem for file in files) and stem not in read:  # it has two, and an error
        return None
    tables = [file for file in files if file.named_by]
    in_name = [file.stem for file in tables if file.stem in re.findall(r"[a-z]+", name.casefold())]
    if meant := nearest(stem, read) or (suffix in LIST_SUFFIXES and in_name and in_name[-1]):
        return meant
    main = [file.stem for file in tables if file.required][-1:]
    is_table = suffix in (*TABLE_SUFFIXES, ".numbers") and suffix != ".txt"
    is_translation = normal_tag(stem) and len(re.split("[-_]", stem)[0]) == 2
    return main[0] if main and is_table and not is_translation and not read.get(main[0]) else None


def _renaming(name: str, stem: str, suffixes: tuple[str, ...], in_use: str) -> str:
    own = [suffix for suffix in Path(name.lower()).suffixes if suffix in suffixes]
    is_readable = own and Path(name).suffix.lower() in (*suffixes, ".txt")
    if is_readable or len(suffixes) == len(YAML_SUFFIXES):
        new_name = stem + (own[0] if own else ".yaml")
        remedy = f'did you mean to call it "{new_name}"?'
    else:
        remedy = f'to use it, save it as "{stem}.xlsx", "{stem}.csv" or "{stem}.yaml".'
    if in_use and f'"{name}"' in remedy:
        return f"{in_use} is read instead; remove that to use this one"
    return remedy + (f" Then remove {in_use}, which is read now" if in_use else "")
