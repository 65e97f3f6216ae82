"""Imports a translator's file into a pack's locales/ folder, if the pack then still builds."""

import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from generator.findings import Finding, Report, Where, XenodeckError, as_argument, quoted
from generator.games.loading import read_pack, source_texts, sources_of
from generator.i18n.catalogue import Catalogue, read_catalogue
from generator.i18n.catalogue_editor import edited
from generator.i18n.default_locale import default_locale
from generator.i18n.exchange import Row, read_rows
from generator.packs import bundled
from generator.packs.locating import DEFAULT_PACK
from generator.packs.pack import Pack, child_of
from generator.packs.source import Source
from generator.packs.tags import PSEUDO, normal_tag, share_a_file
from generator.packs.yaml_writer import in_quotes, plain_if_safe
from generator.services.proofs import proof
from generator.services.translate import Translation
from generator.writers.locking import locked
from generator.writers.output_folder import plain_errors, write_file


def import_translation(path: Path, pack_name: str, tag: str | None, report: Report) -> list[str]:
    """Merge the file into the pack's locales/ folder, and return what the user should know."""
    rows = read_rows(Source(path, path.name), report)
    report.stop_on_errors()
    tag = tag or _language_of(rows, path)
    if tag == PSEUDO:
        raise XenodeckError(f"{PSEUDO} is no language; say which {path} is in with --locale")
    if pack_name in bundled.built_in_packs() and not Path(pack_name).exists():
        message = f"{pack_name} is built in; give the name of a new folder to import into"
        raise XenodeckError(message)
    folder = Path(pack_name).resolve()
    folder = folder.parent if folder.is_file() else folder
    # Its parent is locked, since the folder itself may not be there yet.
    with plain_errors(folder, "PACK"), locked(folder.parent):
        is_new = _is_new(folder)
        pack = child_of(_exported_from(rows), folder) if is_new else read_pack(pack_name, report)
        root = Path(pack_name) if is_new else pack.folders[0].root
        translation = Translation(pack, tag, source_texts(pack, Report()), report)
        file, before = translation.file, translation.own
        merge = translation.merge(rows, Where(path.name), report)
        target = file.path if file else root / "locales" / f"{tag}.yaml"
        not_done = f", {merge.unsure} not done" if merge.unsure else ""
        counts = f"{merge.added} added, {len(merge.replaced)} changed{not_done}"
        notes, files = [f"{target}: {counts}.", *merge.replaced], dict[Path, bytes]()
        if is_new:
            files[root / "pack.yaml"] = _settings(pack, tag)
        if merge.catalogue != before:
            refuse_what_would_stop_a_build(pack, tag, merge.catalogue, path.name, report)
            data, is_rewritten = _file_with(merge.catalogue, file, before, pack, path.name)
            if file and (merge.replaced or is_rewritten):
                files[backup := _backup_of(target)] = file.read_bytes()
                lost = ", with its comments," if is_rewritten else ""
                notes.append(f"The earlier file{lost} is kept as {backup}.")
            files[target] = data
        for name, data in files.items():
            write_file(name, data, "PACK")
    advice = f"Print it with: xenodeck build {as_argument(pack_name)}"
    if is_new:
        return [*notes, f"Made the pack {root}. {advice}"]
    if default_locale(read_pack(pack_name, Report()), Report()) != (tag,):
        notes.append(f"{advice} --locale {tag}")
    return notes


def _is_new(folder: Path) -> bool:
    """A killed import may have left hidden files, and a refused one may have asked for a font."""
    names = (entry.name.casefold() for entry in folder.iterdir()) if folder.is_dir() else ()
    return all(name.startswith(".") or name == "fonts" for name in names)


def _exported_from(rows: Sequence[Row]) -> Pack:
    """The built-in pack that has most of the file's keys. The default pack wins a tie."""
    keys = {row.key for row in rows}
    names = dict.fromkeys([DEFAULT_PACK, *bundled.built_in_packs()])
    packs = (read_pack(bundled.PACKS / name, Report()) for name in names)
    return max(packs, key=lambda pack: len(keys & sources_of(pack).keys()))


def _settings(pack: Pack, tag: str) -> bytes:
    """The pack.yaml of a new pack."""
    parent = pack.folders[1].root.name
    lines = "format: 1", f"name: {in_quotes(pack.name)}", f"extends: {parent}"
    return "\n".join([*lines, f"locale: {plain_if_safe(tag)}", ""]).encode("utf-8")


def _language_of(rows: Sequence[Row], path: Path) -> str:
    if not rows:
        raise XenodeckError(f'{path} has no entries; make a file with "xenodeck translate export"')
    stated = list(dict.fromkeys(row.locale for row in rows if row.locale))
    tags = [normal_tag(name) for name in stated]
    if tags and (first := tags[0]) and all(tag and share_a_file(tag, first) for tag in tags):
        return first
    found = f", but {' and '.join(map(quoted, stated[:3]))}" if stated else ""
    raise XenodeckError(
        f"{path} does not name one language by its tag{found}; "
        "say which with --locale, such as --locale pt-BR"
    )


def refuse_what_would_stop_a_build(
    pack: Pack, tag: str, draft: Catalogue, file_name: str, report: Report
) -> None:
    """Raise PackError for the errors that the new translations bring. The pack's own may stay."""
    errors = proof(pack, tag, draft).errors
    earlier: Sequence[Finding] = ()
    if any(error.file != file_name for error in errors):  # as when two texts share a box
        earlier = proof(pack, tag).errors
    for error in errors:
        if error.file == file_name and error.code == "missing-glyph":
            folder = f"that folder is {pack.id}/fonts/, also if the pack is not made yet"
            report.record(replace(error, message=f"{error.message} ({folder})"))
        elif error.file == file_name:
            report.record(error)
        elif error not in earlier:
            report.record(replace(error, message=f"with {file_name} imported, {error.message}"))
    report.stop_on_errors()


def _file_with(
    after: Catalogue, file: Source | None, before: Catalogue, pack: Pack, file_name: str
) -> tuple[bytes, bool]:
    """Edit the locale file. If that fails, as with YAML's aliases, write it anew and say so."""
    if file:
        with suppress(XenodeckError):
            data = edited(file.read_bytes(), file.label, before, after)
            if _read_back(data, pack, Report()) == after:
                return data, False
    data, report = edited(b"", file_name, Catalogue(), after), Report()
    _read_back(data, pack, report)
    if report.error_count:
        raise XenodeckError(f"{file_name} cannot be stored: {report.findings[0].message}")
    return data, file is not None


def _read_back(data: bytes, pack: Pack, report: Report) -> Catalogue | None:
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "locale.yaml")).write_bytes(data)
        catalogue = read_catalogue(Source(path, path.name), pack.games, report)
    return None if report.error_count else catalogue


def _backup_of(file: Path) -> Path:
    if (backup := file.with_name(f"{file.name}.bak")).is_symlink():
        raise XenodeckError(f"{backup} is a link, which might lead anywhere; remove it")
    return backup
