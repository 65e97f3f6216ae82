"""Opens a pack, by its folder or built-in name, with the parents that it extends."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from generator.findings import Fault, Report, Where, quoted, unknown
from generator.limits import MAX_EXTENDS_DEPTH
from generator.packs.bundled import PACKS, built_in_packs
from generator.packs.fields import NO, GameFields, Games, Record
from generator.packs.folder import Folder, is_absolute
from generator.packs.listing import Listing
from generator.packs.locating import DEFAULT_PACK, list_in, locate, setting_for, without_pack_file
from generator.packs.nodes import Fields, Node, Text, as_text, record
from generator.packs.settings import check_other_games_settings, read_settings, settings_fields
from generator.packs.yaml_reader import read_yaml

PackName = str | os.PathLike[str] | None  # a folder, a built-in name, or None for the default


class Layer(NamedTuple):
    """One folder of a pack, and what its own pack.yaml says of it."""

    folder: Folder
    name: Text
    language: str
    merges: tuple[str, ...]
    encoding: str | None
    locale: tuple[str, ...] = ()  # its `locale`, or else its `language` if it states one
    tabs: tuple[Text, ...] = ()
    columns: Mapping[Text, Text] = {}
    bare_list: tuple[str, str] | None = None  # a list, and the file that was named in its place
    settings: Mapping[str, Node] = {}  # its own, without those that it inherits
    notice: str = ""
    listings: dict[str, Listing] | None = None  # an editor has `read_list` fill this, by stem


@dataclass(frozen=True)
class Pack:
    """A pack and its parents. `layers` starts with its own, and `settings` are inherited too.

    `complete` is false if a parent may be missing, so that an absent file is no error.
    `components` are those of its kit, or empty if the kit is the game's whole one.
    """

    layers: tuple[Layer, ...]
    credits: tuple[Text, ...]
    settings: Record
    complete: bool
    game: str
    games: Games
    components: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        own = self.layers[0]
        return _name_of(own.folder, own.bare_list)

    @property
    def name(self) -> Text:
        return self.layers[0].name

    @property
    def translates_name(self) -> bool:
        """Whether a translation is incomplete without the pack's name."""
        return str(self.layers[0].settings.get("translate_name", "")).casefold() not in NO

    @property
    def language(self) -> str:
        return self.layers[0].language

    @property
    def folders(self) -> tuple[Folder, ...]:
        return tuple(layer.folder for layer in self.layers)

    def depth_of(self, where: Where) -> int:
        """Return 0 for a file of the pack itself, 1 for its parent's, and so on."""
        parents = enumerate(self.layers[1:], 1)
        return next((n for n, layer in parents if where.file.startswith(layer.folder.prefix)), 0)

    def language_of(self, where: Where) -> str:
        """Return the language of the pack that holds a file. Built-in templates are English."""
        is_built_in = re.match(r"templates/(?!themes/)[^/]+/", where.file)
        return "en" if is_built_in else self.layers[self.depth_of(where)].language

    def ancestry(self) -> Iterator["Pack"]:
        """Yield the pack, then each parent with its own files and name but these settings."""
        yield self
        yield from (replace(self, layers=self.layers[n:]) for n in range(1, len(self.layers)))


def open_pack(name: PackName, games: Games, report: Report) -> Pack:
    """Read the pack.yaml of a pack and of its parents. Raises XenodeckError if there is no pack."""
    first, bare = locate(PACKS / DEFAULT_PACK if name is None else os.fspath(name))
    return open_folder(first, bare, games, report)


def open_folder(first: Folder, bare: str | None, games: Games, report: Report) -> Pack:
    """Open the pack in a folder. `bare` is the name of a list, if that stands for the pack."""
    folders, trees = [first], list[Node]()
    start = Where("pack.yaml", key="pack")
    inherited, complete = Fields(start), False
    with report.catching():
        while not complete:
            if (tree := _read_pack_file(folders[-1], None if trees else bare, report)) is None:
                break
            keys = record(tree, "pack.yaml", report, optional=None)
            inherited = Fields(inherited.where if trees else tree.where, keys | inherited)
            trees.append(tree)
            if "extends" in keys:
                folders.append(_parent(as_text(keys["extends"], '"extends"'), folders))
            complete = "extends" not in keys
    game = Record(inherited, settings_fields(games, ())).read("game", report)
    complete = complete and (game is not None or "game" not in inherited)
    game = game or next(iter(games.names))
    files = [read_settings(tree, games, game, report) for tree in trees]
    if files and complete:
        check_other_games_settings(files[0], games, game, report)
    layers: list[Layer] = []
    for folder, own in reversed(list(zip_longest(folders, files))):
        bare_list = _bare_list(bare, games.load(game)) if bare and folder is first else None
        own, parent = own or Record(Fields(start), ()), next(iter(layers), None)
        layers.insert(0, _layer(folder, own, parent, bare_list, report))
    credits = tuple(filter(None, (own.read("credits", report) for own in files)))
    settings = Record(inherited, settings_fields(games, [game]))
    components = settings.read("components", report) or ()
    return Pack(tuple(layers), credits, settings, complete, game, games, components)


def default_pack(games: Games) -> Pack:
    """Open the default pack as a parent, so that findings give its name before its files'."""
    pack = open_pack(None, games, Report())
    (own,) = pack.layers
    return replace(pack, layers=(own._replace(folder=Folder(own.folder.root, f"{pack.id}/")),))


def child_of(parent: Pack, root: Path) -> Pack:
    """Make the pack that a folder will be once its pack.yaml extends `parent` and has its name."""
    own, *others = parent.layers
    name = Text(parent.name, Where("pack.yaml", key="pack.name"))
    child = Layer(Folder(root), name, own.language, (), None)
    own = own._replace(folder=replace(own.folder, prefix=f"{parent.id}/"))
    return replace(parent, layers=(child, own, *others))


def _name_of(folder: Folder, bare_list: tuple[str, str] | None) -> str:
    """Return the name of a folder or a bare table, with `?` for bytes that are not text."""
    is_alone = bare_list and not folder.find_stem("pack")
    name = Path(bare_list[1]).stem if bare_list and is_alone else folder.root.name
    return name.encode("utf-8", "replace").decode("utf-8")


def _bare_list(file_name: str, game: GameFields) -> tuple[str, str]:
    """A file that is named by itself stands for the list of its name, or else for the main one."""
    own, lists = Path(file_name).stem.casefold(), [file.stem for file in game.files]
    main = [file.stem for file in game.files if file.required and file.named_by]
    return next((s for s in (own, list_in(file_name), *main[-1:]) if s in lists), own), file_name


def _layer(
    folder: Folder,
    settings: Record,
    parent: Layer | None,
    bare_list: tuple[str, str] | None,
    report: Report,
) -> Layer:
    settings.read("format", report)
    settings.read("translate_name", report)
    language = settings.read("language", report)
    return Layer(
        folder=replace(folder, outlined=bool(settings.read("outline_art", report))),
        language=language or (parent.language if parent else "en"),
        locale=settings.read("locale", report) or ((language,) if language else ()),
        name=settings.read("name", report) or Text(_name_of(folder, bare_list), settings.where),
        merges=settings.read("merge", report) or (),
        encoding=settings.read("encoding", report),
        tabs=settings.read("tabs", report) or (),
        columns=settings.read("columns", report) or (parent.columns if parent else {}),
        bare_list=bare_list,
        settings=settings,
        notice=settings.read("notice", report) or "",
    )


def _read_pack_file(folder: Folder, bare_file: str | None, report: Report) -> Node | None:
    """Read pack.yaml. Beside a bare table it is optional, and need not name the game."""
    source, start = folder.find_stem("pack"), Where(folder.prefix + "pack.yaml", key="pack")
    if source is None and bare_file is None:
        message = f"the folder has no pack.yaml; {without_pack_file(folder)}"
        raise Fault(start, "missing-file", message)
    tree = read_yaml(source, report) if source else Fields(start)
    is_open = isinstance(tree, Fields) and not {"game", "extends"} & {k.casefold() for k in tree}
    if bare_file and isinstance(tree, Fields) and is_open:
        key, value = setting_for(list_in(bare_file))
        return Fields(tree.where, {**tree, key: Text(value, start)})
    return tree


def _parent(extends: Text, chain: list[Folder]) -> Folder:
    def invalid(message: str) -> Fault:
        return Fault(extends.where, "invalid-extends", message)

    if is_absolute(extends) or "\0" in extends:
        raise invalid('"extends" takes a built-in name or a relative path: ../base')
    if extends.casefold() in built_in_packs():
        root = PACKS / extends.casefold()
    else:
        root = Path(os.path.realpath(chain[-1].root / extends.replace("\\", "/")))
        if not os.path.isdir(root):  # noqa: PTH112  (Path.is_dir raises on over-long names)
            raise invalid(unknown("pack", extends, built_in_packs()))
    if any(folder.root == root for folder in chain):
        raise invalid(f"{quoted(extends)} leads back to this pack; break the circle")
    if len(chain) >= MAX_EXTENDS_DEPTH:
        message = f"over {MAX_EXTENDS_DEPTH} packs extend each other; join some"
        raise Fault(extends.where, "limit-exceeded", message)
    parent = Folder(root, f"{root.name}/")
    if parent.find_stem("pack") is None:  # or any folder on the computer could be read as a pack
        raise invalid(f"the folder {quoted(extends)} has no pack.yaml; name a pack")
    return parent
