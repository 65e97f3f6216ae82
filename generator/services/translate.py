"""Tells how far a translation is, and exports it as a file for the translator."""

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.findings import PackError, Report, Where, XenodeckError, quoted
from generator.games.base import SourceText
from generator.games.loading import read_pack, source_texts, sources_of, with_paragraphs
from generator.i18n.catalogue import (
    CREDIT,
    UNSURE,
    Catalogue,
    Entry,
    catalogue_files,
    read_catalogue,
)
from generator.i18n.corrections import predates_correction
from generator.i18n.exchange import Row, read_rows, write_rows
from generator.i18n.merging import Merge
from generator.i18n.messages import PLURAL, plural_categories
from generator.i18n.paragraphs import RULES, is_rules_key, matching_paragraphs, paragraphs_of
from generator.i18n.segments import GAP
from generator.i18n.translator import Translator
from generator.packs.nodes import Text
from generator.packs.pack import Pack, PackName
from generator.packs.source import Source
from generator.packs.tags import share_a_file
from generator.services.proofs import proof
from generator.templating.typesetter import TextArea
from generator.writers.output_folder import write_file

PROBLEMS = ("missing", "stale", "too_long", "broken", "unprintable", "duplicate", "obsolete")
_CREDIT_SOURCE = "Translated by (your name)"
_CREDIT_NOTE = "Your credit as the translator, in your language. It may stay empty."
_CORRECTED_NOTE = "The English was corrected after this was translated; compare the two."
_MARKDOWN = re.compile(r"(?m)^(#+|-|\d+\.) |\*\*")
_MARKDOWN_NOTE = "It is Markdown. Keep the #, the list marks, the ** and the :icons: as they are."
_UNSURE_REASON = 'it is marked as unsure ("fuzzy"); check it, clear the mark, and import it'


class Problem(NamedTuple):
    """What is wrong with the translation of one text."""

    key: str
    where: Where
    message: str


class Status(NamedTuple):
    """One language: its problems by the names in `PROBLEMS`, and a row for each text."""

    tag: str
    total: int
    problems: dict[str, list[Problem]]
    rows: list[Row]

    @property
    def done(self) -> int:
        """The number of texts that are not missing, stale, too long or broken."""
        keys = {problem.key for name in PROBLEMS[:4] for problem in self.problems[name]}
        return self.total - len(keys - {CREDIT})


def locales_of(pack_name: PackName) -> list[str]:
    """The tags of the translations that the pack and its parents have."""
    report = Report()
    pack = read_pack(pack_name, report)
    tags = {tag for folder in pack.folders for tag in catalogue_files(folder, report)}
    report.stop_on_errors()
    return sorted(tags)


class Translation:
    """A pack's texts with their translations into one language, as its files have them.

    `texts` are all that can be translated, and `own` is what the pack's own `file` holds.
    """

    def __init__(self, pack: Pack, tag: str, texts: dict[str, SourceText], report: Report) -> None:
        self.pack, self.tag = pack, tag
        self.translator = translator = Translator(pack, tag, sources_of, report)
        self.texts, self._whole_texts = _in_parts(texts, translator), texts
        self._lookups = {
            key: translator.look_up(key, source.text)
            for key, source in self.texts.items()
            if source.offered
        }
        self.file, self.own = own_catalogue(pack, tag, report)

    @cached_property
    def sources(self) -> dict[str, Text]:
        """The source of each key. The rules are there both whole and by paragraph."""
        return with_paragraphs(self._whole_texts)

    def merge(self, rows: Sequence[Row], file: Where, report: Report) -> Merge:
        """Merge rows into the pack's own translations, in memory. Raises PackError."""
        merge = Merge(self.pack, self.sources, self.translator, self.own, report)
        merge.take(rows, file)
        report.stop_on_errors()
        return merge

    def with_text(self, key: str, text: str, is_done: bool = True) -> Catalogue:
        """The pack's own translations with one text changed, or removed if it is empty."""
        # An empty cell would change nothing, and rules that are in one piece must first be split.
        row, file = Row(key, "", text or GAP), Where(self.file_name)
        catalogue = self.merge([row], file, Report()).catalogue
        if key == CREDIT:
            catalogue.credit = catalogue.credit if text else None
        elif not text:
            catalogue.entries.pop(key, None)
        elif not is_done:
            catalogue.entries[key] = Entry(Text(text, file), UNSURE)
        return catalogue

    @property
    def file_name(self) -> str:
        """The name of the pack's own file in its folder, whether or not it exists yet."""
        return f"locales/{self.file.path.name if self.file else f'{self.tag}.yaml'}"

    def status(self, printed: Collection[str], too_long: Mapping[str, str]) -> Status:
        """Check every text, given those that a kit prints and those that do not fit."""
        sources = {key: self.texts[key] for key in self._lookups}
        if self.pack.components:  # a kit of some components needs only their texts
            sources = {key: s for key, s in sources.items() if key in printed or s.optional}
        problems: dict[str, list[Problem]] = {name: [] for name in PROBLEMS}
        rows = [Row(CREDIT, _CREDIT_SOURCE, self.own.credit or "", "", _CREDIT_NOTE, "", self.tag)]
        word_keys: dict[str, str] = {}
        for key, (source, note, optional, _) in sources.items():
            state, text, entry, fault, _ = self._lookups[key]
            where = entry.text.where if entry else source.where
            state_name = "too_long" if key in too_long and state == "done" else state
            is_unsure = entry is not None and entry.made_from == UNSURE
            if state_name in problems and not (optional and state == "missing"):
                why_stale = _UNSURE_REASON if is_unsure else f"the source is now {quoted(source)}"
                reason = {"missing": quoted(source), "stale": why_stale}
                message = reason.get(state_name) or fault or too_long[key]
                problems[state_name].append(Problem(key, where, message))
            first = word_keys.setdefault(text.casefold(), key) if key.startswith("words.") else key
            if first != key:
                problems["duplicate"].append(Problem(key, where, f"{first} is {quoted(text)} too"))
            is_plain = state_name == "done" or (optional and state != "stale")
            shown = UNSURE if is_unsure else "" if is_plain else state_name.replace("_", " ")
            if entry and predates_correction(entry.made_from, source):
                note = f"{_CORRECTED_NOTE} {note}"
            row = Row(key, source, entry.text if entry else "", shown, note, "", self.tag)
            rows += _paragraph_rows(row, source, entry.text) if key == RULES and entry else [row]
        if self.own.credit and CREDIT in too_long:
            problems["too_long"].append(Problem(CREDIT, self.own.credit.where, too_long[CREDIT]))
        problems["obsolete"] = [
            Problem(key, entry.text.where, "the pack has no such text; delete or correct the line")
            for key, entry in self.own.entries.items()
            if key not in self.texts
        ]
        total = sum(not source.optional for source in sources.values())
        return Status(self.tag, total, problems, rows)


def status_of(pack_name: PackName, tag: str) -> Status:
    """Check the translation of every text, and whether it fits where it is printed."""
    report = Report()
    pack = read_pack(pack_name, report)
    translation = Translation(pack, tag, source_texts(pack, report), report)
    report.stop_on_errors()
    rooms, too_long, errors, printed = proof(pack, tag)
    if others := tuple(f for f in errors if f.code not in ("missing-glyph", "text-too-long")):
        raise PackError(others)
    status = translation.status(printed, too_long)
    status.problems["unprintable"] = [
        Problem("", Where(f.file, f.line), f.message) for f in errors if f.code == "missing-glyph"
    ]
    return status._replace(rows=[_with_hints(row, rooms.get(row.key)) for row in status.rows])


def _in_parts(sources: dict[str, SourceText], translator: Translator) -> dict[str, SourceText]:
    """Put the rules' paragraphs in their place, unless they are translated in one piece."""
    parts: dict[str, SourceText] = {}
    for key, source in sources.items():
        is_split = key == RULES and translator.whole_rules(source.text) is None
        parts |= _paragraph_sources(source.text) if is_split else {key: source}
    return parts


def _paragraph_sources(rules: Text) -> dict[str, SourceText]:
    paragraphs = paragraphs_of(rules)
    return {
        key: SourceText(text, f"Part {number} of {len(paragraphs)} of the rules.")
        for number, (key, text) in enumerate(paragraphs.items(), 1)
    }


def _paragraph_rows(row: Row, rules: Text, translation: Text) -> list[Row]:
    """Split the row of rules that are translated in one piece, if their paragraphs pair up."""
    sources, parts = _paragraph_sources(rules), matching_paragraphs(rules, translation)
    if len(parts) < 2:
        return [row]
    lead = f"{_CORRECTED_NOTE} " if row.note.startswith(_CORRECTED_NOTE) else ""
    return [
        row._replace(key=key, source=text, translation=parts[key], note=lead + note)
        for key, (text, note, *_) in sources.items()
    ]


def _with_hints(row: Row, room: TextArea | None) -> Row:
    """Explain the text's syntax, and say where it is printed and how much room it has."""
    note = row.note
    if is_rules_key(row.key) or (row.key.startswith("strings.") and _MARKDOWN.search(row.source)):
        note += f" {_MARKDOWN_NOTE}"
    if "plural, =1" in row.source:
        note += " In a plural, =1 is for a team of one player."
    if PLURAL.search(row.source):
        note += f" Your language's plural forms are: {', '.join(plural_categories(row.locale))}."
    if room is None:
        return row._replace(note=note.strip())
    size = f"{room.box.width:.0f} x {room.box.height:.0f} mm, about {room.letters} letters"
    return row._replace(note=f"{note} Printed on: {room.piece}.".strip(), room=size)


def export_translation(pack_name: PackName, tag: str, path: Path, force: bool) -> Status:
    """Write the translator's file. Without `force`, one with new translations is not replaced."""
    status = status_of(pack_name, tag)
    if path.exists() and not force:
        known = {row.key: row.translation.split() for row in status.rows}
        known[RULES] = [word for key, words in known.items() if is_rules_key(key) for word in words]
        report = Report()
        rows = read_rows(Source(path, path.name), report)
        is_known = all(row.translation.split() in ([], known.get(row.key)) for row in rows)
        if report.error_count or not is_known:
            raise XenodeckError(
                f"{path} may hold translations that are not in the pack; import it first, "
                "choose another name, or add --force"
            )
    write_file(path, write_rows(status.rows, path.suffix.lower(), f"xenodeck {tag}"))
    return status


def own_catalogue(pack: Pack, tag: str, report: Report) -> tuple[Source | None, Catalogue]:
    """The pack's own file for this language, if it has one, and its translations."""
    files = catalogue_files(pack.folders[0], report)
    alike = (files[name] for name in sorted(files) if share_a_file(name, tag))
    file = files.get(tag) or next(alike, None)
    return file, read_catalogue(file, pack.games, report) if file else Catalogue()
