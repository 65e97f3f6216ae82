"""Starts a pack in a new folder, from a game's starter or as a copy of another pack."""

import json
import os
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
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
from generator.workers.progress import Progress, no_progress
from generator.writers.output_folder import plain_errors

MAX_TITLE = 60
_NOT_COPIED = ("output", "schemas")


def new_pack(
    target: Path, original: str | None, with_templates: bool, game: str, title: str = ""
) -> list[str]:
    """Write a pack, completely or not at all, and return the names of its files.

    A starter is named `title`, or else after its folder.
    """
    _refuse_to_overwrite(target)
    report, starter = Report(), Folder(game_named(game).starter.root)
    pack, files = read_pack(original or starter.root, report), {}
    with report.catching():
        files = _copy(pack, target) if original else _titled(dict(_files(starter)), title, target)
    files = _completed(files, pack, with_templates, report)
    with _staged(target) as made:
        write_files(made, files)
    return sorted(files)


def new_topic_pack(
    target: Path,
    game: str,
    topic: str,
    count: int | None,
    seed: int,
    with_templates: bool = False,
    title: str = "",
    progress: Progress = no_progress,
) -> tuple[list[str], Sequence[str]]:
    """Write a finished pack on a topic. Return the names of its files, and notes for the user."""
    _refuse_to_overwrite(target)
    texts, notes = game_named(game).topic_pack(topic, count, seed, progress)
    with pack_in_making(target, title, with_templates) as made:
        write_files(made, {name: text.encode("utf-8") for name, text in texts.items()})
    return sorted(name for name, _ in _files(Folder(target.resolve()))), notes


@contextmanager
def pack_in_making(target: Path, title: str, with_templates: bool = False) -> Iterator[Path]:
    """Give a folder to write a starter's files into. It becomes `target` unless the block fails."""
    _refuse_to_overwrite(target)
    with _staged(target) as made:
        yield made
        report = Report()
        files = {path.name: path.read_bytes() for path in made.glob("*.yaml")}
        pack = read_pack(made, report)
        write_files(made, _completed(_titled(files, title, target), pack, with_templates, report))


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write files, and the folders that their names have."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _refuse_to_overwrite(target: Path) -> None:
    if os.path.lexists(target) and (not target.is_dir() or any(target.iterdir())):
        message = f"{target} exists already, and nothing is overwritten; choose a new name"
        raise XenodeckError(message)


def _completed(
    files: dict[str, bytes], pack: Pack, with_templates: bool, report: Report
) -> dict[str, bytes]:
    """Add the schemas, and the templates if they are wanted. Raises PackError."""
    by_kind = schemas(pack, report)
    if with_templates:
        with report.catching():
            files |= template_copies(pack, report)
    report.stop_on_errors()
    for kind in ("pack", "locale", *(file.stem for file in game_of(pack).files)):
        path = f"schemas/{kind}.json"
        files[path] = (json.dumps(by_kind[kind], indent=1) + "\n").encode("utf-8")
        for name in files:
            if re.fullmatch(r"locales/[^/]+\.yaml" if kind == "locale" else rf"{kind}\.yaml", name):
                files[name] = _with_schema_comment(files[name], "../" * name.count("/") + path)
    return files


def _files(folder: Folder, inside: str = "") -> Iterator[tuple[str, bytes]]:
    for name in folder.names(inside):
        if source := folder.find(inside + name):
            yield inside + name, source.read_bytes()
        elif inside + name not in _NOT_COPIED and not (folder.root / inside / name).is_symlink():
            yield from _files(folder, f"{inside}{name}/")


def _titled(files: dict[str, bytes], title: str, target: Path) -> dict[str, bytes]:
    words = " ".join(re.split(r"[-_\s]+", target.resolve().name)).strip()[:MAX_TITLE]
    name = in_quotes(title or words[:1].upper() + words[1:]).encode("utf-8")
    return files | {"pack.yaml": files["pack.yaml"].replace(b"My deck", name)}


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


@contextmanager
def _staged(target: Path) -> Iterator[Path]:
    """Give a hidden folder beside `target`, and rename it to that after the block."""
    target = target.resolve()
    with plain_errors(target, "DIR"):
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".xenodeck-", dir=target.parent) as staging:
            made = Path(staging, "pack")
            made.mkdir()
            yield made
            _refuse_to_overwrite(target)  # it may have been made meanwhile
            if not target.exists():
                made.rename(target)
                return
            for entry in made.iterdir():  # an empty folder may be the current one, and must stay
                entry.rename(target / entry.name)
