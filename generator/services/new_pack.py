"""Starts a pack in a new folder, from a game's starter or as a copy of another pack."""

import json
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.findings import Fault, Report, XenodeckError
from generator.games.base import game_named
from generator.games.loading import game_of, read_pack
from generator.packs.bundled import built_in_packs
from generator.packs.folder import Folder
from generator.packs.locating import DEFAULT_PACK, setting_for
from generator.packs.pack import Pack
from generator.packs.settings import FORMAT
from generator.packs.yaml_writer import in_quotes
from generator.services.schemas import schemas
from generator.services.template_copies import template_copies
from generator.writers.output_folder import plain_errors

_NOT_COPIED = ("output", "schemas")


def new_pack(target: Path, original: str | None, with_templates: bool, game: str) -> list[str]:
    """Write a pack, completely or not at all, and return the names of its files."""
    _refuse_to_overwrite(target)
    return _make(target, Folder(game_named(game).starter.root), original, with_templates)


def new_topic_pack(
    target: Path, topic: str, seed: int, with_templates: bool, game: str
) -> tuple[list[str], Sequence[str]]:
    """Write a finished pack on a topic. Return the names of its files, and notes for the user."""
    _refuse_to_overwrite(target)
    files, notes = game_named(game).topic_pack(topic, seed)
    with tempfile.TemporaryDirectory() as starter:
        for name, text in files.items():
            Path(starter, name).write_bytes(text.encode("utf-8"))
        return _make(target, Folder(Path(starter).resolve()), None, with_templates), notes


def _refuse_to_overwrite(target: Path) -> None:
    if os.path.lexists(target) and (not target.is_dir() or any(target.iterdir())):
        message = f"{target} exists already, and nothing is overwritten; choose a new name"
        raise XenodeckError(message)


def _make(target: Path, starter: Folder, original: str | None, with_templates: bool) -> list[str]:
    report = Report()
    pack = read_pack(original or starter.root, report)
    by_kind, files = schemas(pack, report), {}
    with report.catching():
        files = _copy(pack, target) if original else _starter(starter, target)
        if with_templates:
            files |= template_copies(pack, report)
    report.stop_on_errors()
    for kind in ("pack", "locale", *(file.stem for file in game_of(pack).files)):
        path = f"schemas/{kind}.json"
        files[path] = (json.dumps(by_kind[kind], indent=1) + "\n").encode("utf-8")
        for name in files:
            if re.fullmatch(r"locales/[^/]+\.yaml" if kind == "locale" else rf"{kind}\.yaml", name):
                files[name] = _with_schema_comment(files[name], "../" * name.count("/") + path)
    _write(target, files)
    return sorted(files)


def _files(folder: Folder, inside: str = "") -> Iterator[tuple[str, bytes]]:
    for name in folder.names(inside):
        if source := folder.find(inside + name):
            yield inside + name, source.read_bytes()
        elif inside + name not in _NOT_COPIED and not (folder.root / inside / name).is_symlink():
            yield from _files(folder, f"{inside}{name}/")


def _starter(starter: Folder, target: Path) -> dict[str, bytes]:
    files = dict(_files(starter))
    words = " ".join(re.split(r"[-_\s]+", target.resolve().name)).strip()[:60]
    title = in_quotes(words[:1].upper() + words[1:]).encode("utf-8")
    return files | {"pack.yaml": files["pack.yaml"].replace(b"My deck", title)}


def _copy(pack: Pack, target: Path) -> dict[str, bytes]:
    own, bare = pack.folders[0], pack.layers[0].bare_list
    source = own.find_stem("pack")
    if source is None:  # a bare table, whose folder may hold anything
        return _from_table(own, *bare) if bare else {}
    files = dict(_files(own))
    settings = source.read_text().rstrip("\n") + "\n"
    if source.bundled:
        settings = re.sub(r"(?m)^notice:.*\n( .*\n)*", "", settings)  # it is about the original
        settings += "outline_art: true\n"
        for name in [name for name in files if name.startswith("locales/")]:
            # Every pack has the default one's translations, and a copy gets a title of its own.
            has_more = re.search(rb"(?m)^(?!format|credit|pack|sources)\w+:", files[name])
            if pack.id == DEFAULT_PACK or not has_more:
                del files[name]
    extends = pack.settings.get("extends")
    if pack.folders[1:] and isinstance(extends, str) and extends.casefold() not in built_in_packs():
        path = Path(os.path.relpath(pack.folders[1].root, target.resolve())).as_posix()
        line = f"extends: {in_quotes(path)}"
        settings, changed = re.subn(r"(?im)^extends\s*:.*", lambda match: line, settings)
        if not changed:
            message = 'put "extends" on a line of its own, so that it can be adjusted'
            raise Fault(source.start, "invalid-extends", message)
    del files[source.path.name]
    return game_of(pack).adapt_copy(pack, files | {"pack.yaml": settings.encode("utf-8")})


def _from_table(folder: Folder, stem: str, name: str) -> dict[str, bytes]:
    table, (key, value) = folder.find(name), setting_for(stem)
    settings = f"format: {FORMAT}\n{key}: {value}\nname: {in_quotes(Path(name).stem)}\n"
    files = {stem + Path(name).suffix.lower(): table.read_bytes()} if table else {}
    return files | {"pack.yaml": settings.encode("utf-8", "replace")}


def _with_schema_comment(data: bytes, schema: str) -> bytes:
    """Name the schema in the first line, for editors. A file in UTF-16 is left as it is."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        return data
    rest = re.sub(rb"\A(\xef\xbb\xbf)?(# yaml-language-server:.*\n)?", b"", data)
    return f"# yaml-language-server: $schema={schema}\n".encode() + rest


def _write(target: Path, files: dict[str, bytes]) -> None:
    target = target.resolve()
    with plain_errors(target, "DIR"):
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".xenodeck-", dir=target.parent) as staging:
            made = Path(staging, "pack")
            for name, data in files.items():
                (made / name).parent.mkdir(parents=True, exist_ok=True)
                (made / name).write_bytes(data)
            if not target.exists():
                made.rename(target)
                return
            for entry in made.iterdir():  # an empty folder may be the current one, and must stay
                entry.rename(target / entry.name)
