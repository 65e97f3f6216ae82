"""A folder or a built-in name -> the pack, with the parents that it extends."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator import bundled
from generator.findings import Fault, Report, Where, XenodeckError, nearest, quoted, unknown
from generator.packs.folder import YAML_SUFFIXES, Folder
from generator.packs.nodes import Fields, Node, Text, as_text, as_whole_number, attempt, record
from generator.packs.table_reader import TABLE_SUFFIXES, read_table
from generator.packs.tags import PSEUDO, normal_tag
from generator.packs.yaml_reader import read_yaml

FORMAT = 1
DEFAULT_PACK = "first-contact"
LONGEST_CHAIN = 20
_COMMON_KEYS = ("format", "name", "extends", "language", "credits")


@dataclass(frozen=True)
class Pack:
    """`folders` starts with the pack's own. `settings` has pack.yaml's keys, inherited too.

    `whole` is false if a parent may be missing, so that absent files prove nothing.
    """

    id: str
    name: Text
    languages: tuple[str, ...]
    credits: tuple[Text, ...]
    folders: tuple[Folder, ...]
    settings: Fields
    whole: bool
    parent_names: tuple[Text, ...] = ()

    @property
    def language(self) -> str:
        return self.languages[0]

    def language_of(self, where: Where) -> str:
        """The language of the pack that holds the file. The built-in templates are English."""
        if re.match(r"templates/(?!themes/)[^/]+/", where.file):
            return "en"
        holders = zip(self.folders[1:], self.languages[1:], strict=True)
        return next((tag for f, tag in holders if where.file.startswith(f.prefix)), self.language)

    def ancestry(self) -> Iterator["Pack"]:
        """Itself, then each parent as far as its files and name go."""
        yield self
        for depth in range(1, len(self.folders)):
            name = (self.parent_names[depth - 1 :] or (self.name,))[0]
            yield replace(
                self, name=name, folders=self.folders[depth:], languages=self.languages[depth:]
            )

    def read_list(
        self, stem: str, report: Report, columns: Collection[str] = (), required: bool = False
    ) -> Node | None:
        """The nearest file of that name. With `columns`, it may be a spreadsheet."""
        try:
            found = (f.find_stem(stem, YAML_SUFFIXES + TABLE_SUFFIXES) for f in self.folders)
            source = next(filter(None, found), None)
        except Fault as fault:
            report.add(fault)
            return None
        if source is None:
            if required and self.whole:
                report.error(
                    self.settings.where,
                    f'the pack has no {stem}.yaml; add one, or "extends: {DEFAULT_PACK}"',
                )
            return None
        if source.path.suffix.lower() in YAML_SUFFIXES:
            return read_yaml(source, report)
        if columns:
            return read_table(source, columns, report)
        report.error(source.start, f"{stem} cannot come from a table; write {stem}.yaml")
        return None

    def warn_of_strays(self, stems: Collection[str], report: Report) -> None:
        """A file that is nearly a pack file would otherwise be passed over in silence."""
        folder = self.folders[0]
        for name in folder.names():
            stem, _, suffix = name.casefold().partition(".")
            is_read = stem in stems and f".{suffix}" in YAML_SUFFIXES + TABLE_SUFFIXES
            if suffix and not is_read and (meant := nearest(stem, stems)):
                report.warning(
                    Where(name), f'this file is not read; did you mean to call it "{meant}.yaml"?'
                )


def built_in_packs() -> list[str]:
    return sorted(path.parent.name for path in bundled.PACKS.glob("*/pack.yaml"))


def open_pack(
    name: str | os.PathLike[str] | None, game_keys: Collection[str], report: Report
) -> Pack:
    """`game_keys` are the keys of pack.yaml that the game reads for itself."""
    folders = [_first_folder(name)]
    layers: list[Fields] = []
    whole = False
    while (settings := _read_settings(folders[-1], game_keys, report)) is not None:
        layers.append(settings)
        try:
            if "extends" not in settings:
                whole = True
                break
            folders.append(_parent(as_text(settings["extends"], '"extends"'), folders))
        except Fault as fault:
            report.add(fault)
            break
    own = layers[0] if layers else Fields(Where("pack.yaml"))
    merged = Fields(own.where)
    for layer in reversed(layers):
        merged.update(layer)
    names = [
        attempt(report, as_text, layer, "name") or Text(folder.root.name, layer.where)
        for layer, folder in zip(layers or [own], folders, strict=False)
    ]
    tags = [attempt(report, _language_tag, layer, "language") for layer in layers]
    return Pack(
        id=folders[0].root.name,
        name=names[0],
        parent_names=tuple(names[1:]),
        languages=tuple(next(filter(None, tags[depth:]), "en") for depth in range(len(folders))),
        credits=tuple(filter(None, (attempt(report, as_text, s, "credits") for s in layers))),
        folders=tuple(folders),
        settings=merged,
        whole=whole,
    )


def default_pack() -> Pack:
    """As a parent, for its translations; the game's own settings are not looked at."""
    pack = open_pack(None, (), Report())
    return replace(pack, folders=(Folder(pack.folders[0].root, f"{DEFAULT_PACK}/"),))


def _first_folder(name: str | os.PathLike[str] | None) -> Folder:
    if name is None:
        return Folder(bundled.PACKS / DEFAULT_PACK)
    path = Path(name)
    if path.name.casefold() in ("pack.yaml", "pack.yml") and path.is_file():
        path = path.parent
    is_built_in = str(name) in built_in_packs()
    if path.is_dir() and (not is_built_in or any(path.glob("pack.y*ml"))):
        return Folder(path.resolve())
    if is_built_in:
        return Folder(bundled.PACKS / path)
    raise XenodeckError(
        f"there is no folder {path}, and it is an {unknown('pack', str(name), built_in_packs())}"
    )


def _read_settings(folder: Folder, game_keys: Collection[str], report: Report) -> Fields | None:
    try:
        source = folder.find_stem("pack")
        if source is None:
            raise Fault(
                Where(folder.prefix + "pack.yaml"),
                f'the folder has no pack.yaml; add one with the line "extends: {DEFAULT_PACK}"',
            )
        if (tree := read_yaml(source, report)) is None:
            return None
        settings = record(tree, "pack.yaml", report, optional=(*_COMMON_KEYS, *game_keys))
    except Fault as fault:
        report.add(fault)
        return None
    if attempt(report, as_whole_number, settings, "format") not in (None, FORMAT):
        report.error(
            settings["format"].where,
            f"this xenodeck reads format {FORMAT}; upgrade it, or correct the number",
        )
    return settings


def _parent(extends: Text, chain: list[Folder]) -> Folder:
    if re.match(r"[/\\~]|\w+:", extends) or "\0" in extends:
        raise Fault(extends.where, '"extends" takes a built-in name or a relative path: ../base')
    if extends.casefold() in built_in_packs():
        root = bundled.PACKS / extends.casefold()
    else:
        root = Path(os.path.realpath(chain[-1].root / extends.replace("\\", "/")))
        if not os.path.isdir(root):  # noqa: PTH112  (Path.is_dir raises on over-long names)
            raise Fault(extends.where, unknown("pack", extends, built_in_packs()))
    if any(folder.root == root for folder in chain):
        raise Fault(extends.where, f"{quoted(extends)} leads back to this pack; break the circle")
    if len(chain) >= LONGEST_CHAIN:
        raise Fault(extends.where, f"over {LONGEST_CHAIN} packs extend each other; join some")
    return Folder(root, f"{root.name}/")


def _language_tag(node: Node, what: str) -> str:
    tag = normal_tag(as_text(node, what))
    if tag is None or tag == PSEUDO:
        raise Fault(node.where, f"{what} must be a language tag, such as en or pt-BR")
    return tag
