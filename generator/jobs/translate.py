"""A pack and a language -> how far its translation is; and that out to a file and back."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from generator import bundled
from generator.findings import Report, Where, XenodeckError, counted, quoted, unknown
from generator.games.registry import game_of, open_any_pack, source_texts, sources_of
from generator.jobs.order import Order, PackName
from generator.jobs.proofs import proof
from generator.locales.catalogue import (
    SECTIONS,
    SOURCES_COMMENT,
    Catalogue,
    Entry,
    catalogue_files,
    catalogue_yaml,
    fingerprint,
    read_catalogue,
)
from generator.locales.exchange import STALE, Row, read_rows, write_rows
from generator.locales.messages import PLURAL, placeholder_fault, plural_categories
from generator.locales.translator import Translator
from generator.packs.nodes import Text
from generator.packs.pack import DEFAULT_PACK, Pack
from generator.packs.source import Source
from generator.packs.tags import PSEUDO, normal_tag
from generator.press.delivery import locked, write_file

PROBLEMS = ("missing", "stale", "too_long", "broken", "unprintable", "duplicate", "obsolete")


class Problem(NamedTuple):
    key: str
    where: Where
    message: str


class Status(NamedTuple):
    """`problems` has a list for each name in `PROBLEMS`."""

    tag: str
    total: int
    problems: dict[str, list[Problem]]
    rows: list[Row]

    @property
    def done(self) -> int:
        return self.total - len({p.key for name in PROBLEMS[:4] for p in self.problems[name]})


def locales_of(pack_name: PackName) -> list[str]:
    report = Report()
    pack = open_any_pack(pack_name, report)
    tags = {tag for folder in pack.folders for tag in catalogue_files(folder, report)}
    report.stop_on_errors()
    return sorted(tags)


def status_of(pack_name: PackName, tag: str) -> Status:
    report = Report()
    pack = open_any_pack(pack_name, report)
    sources = source_texts(pack, game_of(pack).read(pack, report), report)
    translator = Translator(pack, tag, sources_of, report)
    lookups = {key: translator.look_up(key, source.text) for key, source in sources.items()}
    own = _own_catalogue(pack, tag, report)[1]
    report.stop_on_errors()
    rooms, too_long, unprintable = proof(Order(pack_name, seed=1, locales=(tag,)))
    problems: dict[str, list[Problem]] = {name: [] for name in PROBLEMS}
    rows, word_keys = [], dict[str, str]()
    for key, (source, note, optional) in sources.items():
        state, text, entry, fault = lookups[key]
        where = entry.text.where if entry else source.where
        state_name = "too_long" if key in too_long and state == "done" else state
        if state_name in problems and not (optional and state == "missing"):
            reason = {"missing": quoted(source), "stale": f"the source is now {quoted(source)}"}
            message = reason.get(state_name) or fault or too_long[key]
            problems[state_name].append(Problem(key, where, message))
        if (
            key.startswith("words.")
            and (first := word_keys.setdefault(text.casefold(), key)) != key
        ):
            problems["duplicate"].append(Problem(key, where, f"{first} is {quoted(text)} too"))
        if PLURAL.search(source):
            note += f" Your language's plural forms are: {', '.join(plural_categories(tag))}."
        room = rooms.get(key)
        width, height = room.box[2:] if room else (0, 0)
        size = room and f"{width:.0f} x {height:.0f} mm, about {room.letters} letters"
        shown = "" if state_name == "done" or optional else state_name.replace("_", " ")
        printed_on = f" Printed on: {room.piece}." if room else ""
        rows.append(
            Row(
                key,
                source,
                entry.text if entry else "",
                shown,
                (note + printed_on).strip(),
                size or "",
                tag,
            )
        )
    problems["unprintable"] = [Problem("", Where(f.file, f.line), f.message) for f in unprintable]
    problems["obsolete"] = [
        Problem(key, entry.text.where, "the pack has no such text; delete or correct the line")
        for key, entry in own.entries.items()
        if key not in sources
    ]
    return Status(tag, sum(not source.optional for source in sources.values()), problems, rows)


def export_translation(pack_name: PackName, tag: str, path: Path, force: bool) -> Status:
    status = status_of(pack_name, tag)
    if path.exists() and not force:
        known = {row.key: row.translation for row in status.rows}
        report = Report()
        rows = read_rows(Source(path, path.name), report)
        if report.error_count or any(r.translation not in ("", known.get(r.key)) for r in rows):
            raise XenodeckError(
                f"{path} may hold translations that are not in the pack; import it first, "
                "choose another name, or add --force"
            )
    write_file(path, write_rows(status.rows, path.suffix.lower(), f"xenodeck {tag}"))
    return status


def import_translation(path: Path, pack_name: str, tag: str | None, report: Report) -> list[str]:
    """Merge the file into the pack's locales/ folder, and return what the user should know."""
    rows = read_rows(Source(path, path.name), report)
    report.stop_on_errors()
    tag = _language_of(rows, tag, path)
    is_new = not Path(pack_name).exists() and not (bundled.PACKS / pack_name / "pack.yaml").exists()
    pack = open_any_pack(None if is_new else pack_name, report)
    if not is_new and not Path(pack_name).exists():
        raise XenodeckError(
            f"{pack_name} is built in; "
            f'import into a new folder, or a copy from "xenodeck new DIR --from {pack_name}"'
        )
    root = Path(pack_name) if is_new else pack.folders[0].root
    with locked(root):
        file, catalogue = (None, Catalogue()) if is_new else _own_catalogue(pack, tag, report)
        added, replaced = _merge(rows, catalogue, pack, tag, Where(path.name), report)
        report.stop_on_errors()
        target = file.path if file else root / "locales" / f"{tag}.yaml"
        notes = [f"{target}: {added} added, {len(replaced)} changed.", *replaced]
        if is_new:
            write_file(
                root / "pack.yaml",
                f"format: 1\nname: {pack.name}\nextends: {DEFAULT_PACK}\n".encode(),
            )
            notes.append(
                f"Made the pack {root}. Print it with: xenodeck build {root} --locale {tag}"
            )
        if file and (added or replaced) and (replaced or _has_comments(file)):
            write_file(backup := target.with_name(target.name + ".bak"), file.read_bytes())
            notes.append(f"The earlier file is kept as {backup}.")
        if added or replaced:
            write_file(target, catalogue_yaml(catalogue).encode("utf-8"))
    return notes


def _unknown_key(key: str, known: Iterable[str]) -> str:
    return unknown("key", key, known).partition("; choose from")[0]


def _own_catalogue(pack: Pack, tag: str, report: Report) -> tuple[Source | None, Catalogue]:
    file = catalogue_files(pack.folders[0], report).get(tag)
    return file, read_catalogue(file, report) if file else Catalogue()


def _has_comments(file: Source) -> bool:
    lines = file.read_text().splitlines()
    return any(
        "#" in line and not line.startswith("    ") and line not in SOURCES_COMMENT
        for line in lines
    )


def _language_of(rows: list[Row], given: str | None, path: Path) -> str:
    stated = {normal_tag(row.locale) for row in rows if row.locale}
    tag = given or (stated.pop() if len(stated) == 1 else None)
    if tag in (None, PSEUDO):
        raise XenodeckError(f"{path} does not name one language; say which with --locale")
    return str(tag)


def _merge(
    rows: list[Row], catalogue: Catalogue, pack: Pack, tag: str, file: Where, report: Report
) -> tuple[int, list[str]]:
    """An empty cell changes nothing, and neither does a text that the pack already has."""
    sources, translator = sources_of(pack), Translator(pack, tag, sources_of, report)
    added, replaced, seen, kept = 0, [], dict[str, Row](), 0
    for row in rows:
        where, old, source = (
            file._replace(line=row.line),
            catalogue.entries.get(row.key),
            sources.get(row.key),
        )
        if not row.translation:
            kept += old is not None
            continue
        if (first := seen.setdefault(row.key, row)).translation != row.translation:
            report.error(where, f"{row.key} has another translation on line {first.line}; keep one")
        if row.key.partition(".")[0] not in SECTIONS or not row.key.partition(".")[2]:
            report.error(
                where,
                f"{_unknown_key(row.key, sources)}; leave the keys as exported",
            )
            continue
        made_from = fingerprint(row.source or source or "")
        if source is None:
            report.warning(
                where, f"the pack has no {row.key}; its translation is kept, but not printed"
            )
        elif made_from != fingerprint(source):
            report.warning(
                where, f"the source of {row.key} has changed since the export, so it is stale"
            )
        elif row.key.startswith("strings.") and (
            fault := placeholder_fault(source, row.translation, tag)
        ):
            report.warning(where, f"{row.key}: {fault}")
        if (
            old
            and old.text == row.translation
            and (row.status == STALE or old.made_from in ("", made_from))
        ):
            continue
        if (
            not old
            and isinstance(source, Text)
            and (found := translator.look_up(row.key, source)).entry
            and found.text == row.translation
        ):
            continue
        catalogue.entries[row.key] = Entry(Text(row.translation, where), made_from)
        if old:
            replaced.append(f"  {row.key} was {quoted(' '.join(old.text.split()), 60)}")
        added += not old
    if kept:
        report.warning(file, f"{counted(kept, 'empty cell')} left the pack's translation as it was")
    return added, replaced
