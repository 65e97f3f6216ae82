"""Reads a pack with the usual readers, as it will be once a draft is saved."""

from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from generator.findings import Fault, Finding, Report, Where
from generator.packs.editing.draft import Draft
from generator.packs.editing.rules import ListRules
from generator.packs.folder import Folder
from generator.packs.listing import Listing
from generator.packs.pack import Pack, open_folder
from generator.packs.source import Source

_Asked = dict[tuple[str, str], object]  # what the readers asked of a folder, and its answers


@dataclass(frozen=True, kw_only=True)
class _PlannedSource(Source):
    folder: "_PlannedFolder"

    def read_bytes(self) -> bytes:
        data = self.folder.asked["data", self.label] = self.folder.draft.read(self.label)
        return data or b""


@dataclass(frozen=True, kw_only=True)
class _PlannedFolder(Folder):
    draft: Draft
    asked: _Asked = field(default_factory=dict, compare=False)

    def find(self, relative: str, asked_at: Where | None = None) -> Source | None:
        source, wanted = super().find(relative, asked_at), relative.replace("\\", "/").casefold()
        for name, _, data in self.draft.changes:
            if name.casefold() == wanted:
                new = source or self.source_at(self.root / name, name)
                source = None if data is None else new
        self.asked["find", relative] = source and source.label
        if source is None:
            return None
        values = {part.name: getattr(source, part.name) for part in fields(Source)}
        return _PlannedSource(**values, folder=self)

    def names(self, relative: str = "") -> list[str]:
        names, inside = set(super().names(relative)), f"{relative}/".lstrip("/").casefold()
        for name, _, data in self.draft.changes:
            if name.casefold().startswith(inside):
                own, slash, _ = name[len(inside) :].partition("/")
                names = names - {own} if data is None and not slash else names | {own}
        self.asked["names", relative] = names
        return sorted(names)

    def answers_alike(self, asked: _Asked) -> bool:
        """Tell whether the folder is as it was for an earlier reading."""
        with suppress(Fault):
            for kind, name in asked:
                if kind == "data":
                    self.asked[kind, name] = self.draft.read(name)
                else:
                    (self.find if kind == "find" else self.names)(name)
        return self.asked == asked


class Reading(NamedTuple):
    """A pack's lists, and the game's `content` as far as it has read them."""

    pack: Pack
    content: Any
    listings: dict[str, Listing]
    errors: list[Finding]


def planned_pack(draft: Draft, pack: Pack, report: Report) -> Pack:
    """Open a pack again with the draft's changes, to see what they would do. Nothing is saved."""
    own = pack.layers[0]
    folder = _PlannedFolder(own.folder.root, draft=draft)
    return open_folder(folder, own.bare_list and own.bare_list[1], pack.games, report)


def rules_of(pack: Pack) -> ListRules:
    """What the pack's game tells the editor of its lists."""
    game: Any = pack.games.load(pack.game)
    rules: ListRules = game.list_rules()
    return rules


# An edit starts from what the one before has read back, so the last reading is often still true.
_latest: list[tuple[_Asked, Reading]] = []


def read_lists(draft: Draft, pack: Pack) -> Reading:
    """Read the lists of a pack with the draft's changes."""
    own = pack.layers[0]
    for asked, reading in _latest[:]:
        earlier = reading.pack.layers[0]
        is_same = (earlier.folder.root, earlier.bare_list) == (own.folder.root, own.bare_list)
        if is_same and _PlannedFolder(own.folder.root, draft=draft).answers_alike(asked):
            return reading
    pack, listings = planned_pack(draft, pack, report := Report()), dict[str, Listing]()
    noting = replace(pack, layers=(pack.layers[0]._replace(listings=listings), *pack.layers[1:]))
    content = rules_of(pack).read(noting, report)
    errors = [finding for finding in report.findings if finding.severity == "error"]
    reading, (folder, *parents) = Reading(pack, content, dict(listings), errors), pack.folders
    # `noting` holds this dict, whose values refer back to it. Emptying it breaks that reference
    # cycle, so a long list is freed at once and not in a pause of the garbage collector.
    listings.clear()
    if isinstance(folder, _PlannedFolder) and not errors and all(p.is_bundled for p in parents):
        _latest[:] = [(dict(folder.asked), reading)]
    return reading
