"""Reads a column of pictures that has a heading of its owner's choice, such as "Image".

It may as well describe pictures that are still to be drawn, so a missing file is no error.
"""

import re
from collections.abc import Sequence
from contextlib import suppress

from generator.findings import Fault, Report, quoted
from generator.images.crops import without_crop
from generator.images.gallery import BUILT_IN, twemoji_file
from generator.packs.nodes import Text
from generator.packs.pack import Pack
from generator.packs.tables.columns import Cell, column_name
from generator.packs.tables.header import PICTURE_FILE

PICTURE_HEADINGS = (
    r"(card )?(art|artwork|image|img|picture|pic|illustration|photo)s?( (file|path|name|url))*",
    r"bild|imagen|imagem|immagine|afbeelding|obrazek|картинка|画像|图片",
    r"emoji|icon|graphic|file|file ?name",
)
PICTURE_FOLDERS = ("art/", "images/", "img/", "pictures/", "")
_SUFFIXES = ("", ".png", ".jpg", ".jpeg", ".svg", ".webp")


def names_files(values: Sequence[str], pack: Pack) -> bool:
    """Tell whether a column's values are picture files, and some of them are in the pack."""
    return all(map(PICTURE_FILE.fullmatch, values)) and any(_find(v, pack) for v in values[:20])


def holds_pictures(values: Sequence[str], pack: Pack) -> bool:
    """Tell whether most of a column's values are emoji or the names of picture files."""
    if any(_is_symbols(value) and not twemoji_file(value) for value in values):
        return False  # several emoji, or a sign, are printed as text
    sample = values[:20]
    pictures = sum(bool(PICTURE_FILE.fullmatch(value) or _find(value, pack)) for value in sample)
    return 2 * pictures >= len(sample)


def found_picture(cell: Text | None, name: str, pack: Pack, report: Report) -> Text | None:
    """Find the picture of a cell in the column `name`, or warn that it is missing."""
    if not isinstance(cell, Cell) or not cell.heading or column_name(cell.heading) == name:
        return cell
    if path := _find(cell, pack):
        found = Cell(path, cell.where)
        found.heading = cell.heading
        return found
    # The message is the same for each cell, so a table without its pictures gets one warning.
    message = (
        f"the column {quoted(cell.heading)} names pictures that are not in the pack, "
        "and their cards are printed without; copy the files into art/"
    )
    report.warning_once(cell.where, "missing-picture", message)
    return None


def _is_symbols(cell: str) -> bool:
    return not cell.isascii() and not any(map(str.isalpha, cell))


def _find(cell: str, pack: Pack) -> str | None:
    name = without_crop(cell)
    if not name.isascii() and twemoji_file(name):
        return cell
    file = re.split(r"[/\\]", name)[-1]
    paths = (name, *(start + file + end for start in PICTURE_FOLDERS for end in _SUFFIXES))
    for path in filter(PICTURE_FILE.fullmatch, paths):
        with suppress(Fault):
            if any(folder.find(path) for folder in (*pack.folders, BUILT_IN)):
                return path + cell[len(name) :]
    return None
