"""Searches the pictures that a pack can name: its own files, the built-in drawings, and emoji."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, NamedTuple

from generator.findings import Fault, Report, nearest
from generator.games.loading import game_of, read_pack
from generator.games.shared.picture_columns import PICTURE_FOLDERS
from generator.images.crops import without_crop
from generator.images.formats import SUFFIXES_READ
from generator.images.gallery import EMOJI_SELECTOR, twemoji_file
from generator.packs.bundled import PACKS, package_folder
from generator.packs.folder import Folder
from generator.packs.pack import Pack, PackName


class Match(NamedTuple):
    """A picture that was found. `art` is how a pack names it."""

    art: str
    name: str
    keywords: tuple[str, ...]


@lru_cache(maxsize=8192)
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", text.casefold()))


def _files_in(folder: Folder, subfolders: Sequence[str]) -> Iterator[str]:
    for subfolder in subfolders:
        with suppress(Fault):
            names = folder.names(subfolder)
            yield from (subfolder + n for n in names if n.lower().split(".")[-1] in SUFFIXES_READ)


def _files(pack: Pack) -> Iterator[str]:
    for folder in pack.folders:
        yield from _files_in(folder, (*PICTURE_FOLDERS, "icons/"))
    parents = {folder.root for folder in pack.folders}
    for root in sorted(set(PACKS.iterdir()) - parents):
        yield from (f"{root.name}/{file}" for file in _files_in(Folder(root), ("art/", "icons/")))


@cache
def _emoji() -> list[Match]:
    data, matches = package_folder("emoji_data_python"), []
    entries = json.loads((data / "data" / "emoji.json").read_bytes()) if data else []
    for entry in sorted(entries, key=lambda entry: entry["sort_order"]):
        emoji = "".join(chr(int(code, 16)) for code in entry["unified"].split("-"))
        about = _words(" ".join([*entry["short_names"], entry["subcategory"]]))
        if twemoji_file(emoji):
            matches.append(Match(emoji, (entry["name"] or entry["short_name"]).lower(), about))
    return matches


def catalogue(pack: Pack, content: Any) -> list[Match]:
    """List all pictures, the pack's own first. What the pack uses one for is among its keywords."""
    uses: dict[str, list[str]] = {}
    for art, (name, *traits) in game_of(pack).pictures(content):
        plain = without_crop(art).replace(EMOJI_SELECTOR, "")
        uses.setdefault(plain, []).extend([*_words(name), *traits])
    files = [
        Match(file, " ".join(_words(file.rpartition("/")[2].rpartition(".")[0])), ())
        for file in dict.fromkeys(_files(pack))
    ]
    pictures = []
    for art, name, keywords in files + _emoji():
        used_for = uses.get(art.replace(EMOJI_SELECTOR, ""), ())
        pictures.append(Match(art, name, tuple(dict.fromkeys([*keywords, *used_for]))))
    return pictures


def _closeness(picture: Match, word: str) -> int:
    forms = {word, word.removesuffix("s"), word.removesuffix("es")}
    name = _words(picture.name)
    tests = (
        len(name) == 1 and name[0] in forms,
        forms & set(name),
        forms & set(picture.keywords),
        len(word) > 2 and any(known.startswith(word) for known in (*name, *picture.keywords)),
        len(word) > 3 and any(word in known for known in (*name, *picture.keywords)),
    )
    return next((len(tests) - rank for rank, passed in enumerate(tests) if passed), 0)


def best_matches(pictures: Sequence[Match], query: str) -> tuple[list[Match], str | None]:
    """Find the pictures that fit every word, best first. If there are none, suggest a word."""
    if not (wanted := _words(query)):
        bare = query.strip().replace(EMOJI_SELECTOR, "")
        return [p for p in pictures if p.art.replace(EMOJI_SELECTOR, "") == bare], None
    scores = {picture: [_closeness(picture, word) for word in wanted] for picture in pictures}
    if matches := [picture for picture in pictures if all(scores[picture])]:
        return sorted(matches, key=lambda picture: -sum(scores[picture])), None
    known = {word for picture in pictures for word in (*_words(picture.name), *picture.keywords)}
    same_initial = (word for word in known if word[:1] == wanted[0][0] and word != wanted[0])
    return [], nearest(wanted[0], same_initial, likeness=0.8)


def search(pack_name: PackName, query: Sequence[str]) -> tuple[list[Match], str | None]:
    """Read a pack, and give the `best_matches` among its pictures."""
    ignored = Report()  # a pack that is half written can still be searched
    pack = read_pack(pack_name, ignored)
    pictures = catalogue(pack, game_of(pack).read(pack, ignored))
    if pack_name is None:  # then each must be named so that any pack finds it
        pictures = [
            one._replace(art=f"{pack.id}/{one.art}") if one.art.startswith("art/") else one
            for one in pictures
        ]
    return best_matches(pictures, " ".join(query))
