"""Merges the rows of a translator's file into a pack's translations, in memory."""

from collections.abc import Mapping, Sequence
from unicodedata import normalize

from generator.findings import Report, Where, counted, quoted, unknown
from generator.i18n.catalogue import CREDIT, UNSURE, Catalogue, Entry, fingerprint, sections_of
from generator.i18n.corrections import predates_correction
from generator.i18n.exchange import STALE, Row
from generator.i18n.messages import placeholder_fault
from generator.i18n.paragraphs import RULES, is_rules_key, matching_paragraphs
from generator.i18n.translator import Translator
from generator.i18n.word_order import ENTRY_NAMES, ENTRY_ORDER
from generator.limits import MAX_KEY_LENGTH, MAX_VALUE_LENGTH
from generator.packs.nodes import Text, too_long
from generator.packs.pack import Pack
from generator.packs.tags import standard_tag
from generator.packs.yaml_writer import in_quotes


class Merge:
    """Makes `catalogue` from the pack's own translations and the rows that `take` is given.

    `added` counts the new texts, `unsure` those that are not done, and `replaced` has a line for
    each text that is lost or changed.
    """

    def __init__(
        self,
        pack: Pack,
        sources: Mapping[str, Text],
        translator: Translator,
        before: Catalogue,
        report: Report,
    ) -> None:
        self.catalogue = Catalogue(dict(before.entries), before.credit)
        self.added, self.unsure, self.replaced = 0, 0, list[str]()
        self._pack, self._sources, self._translator = pack, sources, translator
        self._before, self._report = before, report
        self._split_rules = self._paragraphs_of_whole_rules()
        self._changed: dict[str, Where] = {}

    def take(self, rows: Sequence[Row], file: Where) -> None:
        """Check and merge the rows of a file."""
        known = {*self._before.entries, *([CREDIT] if self._before.credit else [])}
        if kept := sum(not row.translation and row.key in known for row in rows):
            message = f"{counted(kept, 'empty cell')} left the pack's translation as it was"
            self._report.warning(file, "empty-translation", message)
        first_rows: dict[str, Row] = {}
        # The order of the cover's list goes last, since it is kept if any name in it is.
        for row in sorted((r for r in rows if r.translation), key=lambda r: r.key == ENTRY_ORDER):
            where = file._replace(line=row.line, column=row.column, key=row.key)
            first = first_rows.setdefault(row.key, row)
            if first.translation != row.translation:
                message = f"{row.key} has another translation on line {first.line}; keep one"
                self._report.error(where, "duplicate-key", message)
            elif len(row.translation) > MAX_VALUE_LENGTH:
                self._report.add(too_long(where))
            elif row.key == CREDIT:
                self._take_credit(row, where)
            elif not self._can_be_stored(row.key):
                message = unknown("key", row.key, [CREDIT, *self._sources], list_choices=False)
                message += "; leave the keys as exported"
                self._report.error(where._replace(column=""), "unknown-key", message)
            elif first is row:
                self._take_text(row, where)
        self._keep_one_form_of_rules()

    def _take_credit(self, row: Row, where: Where) -> None:
        old = self.catalogue.credit
        printed: list[str] = [old] if old else list(self._translator.credits())
        if row.status == UNSURE:
            self._list_unsure(row, where)
        elif row.translation not in printed:
            self._count(CREDIT, old)
            self.catalogue.credit = Text(row.translation, where)

    def _take_text(self, row: Row, where: Where) -> None:
        source = self._sources.get(row.key)
        old = self._split_rules.get(row.key) or self._before.entries.get(row.key)
        is_same = old is not None and row.translation in (old.text, self._named(old.text, source))
        # In a table, changing a stale translation mends it, whatever its status cell still says.
        if row.status == UNSURE or (row.status == STALE and (is_same or old is None)):
            self._take_draft(row, old, where)
            return
        made_from = fingerprint(row.source or source or "")
        self._check(row, source, made_from, where)
        if old and is_same and old.made_from in ("", made_from):
            return
        if old or not self._is_inherited(row, source):
            self._count(row.key, old and old.text)
            self._store(row, made_from, where)

    def _take_draft(self, row: Row, old: Entry | None, where: Where) -> None:
        """Keep a text that is not done, unless it would take the place of another that is."""
        self._list_unsure(row, where)
        if old is None:
            is_kept = not (is_rules_key(row.key) and self._has_rules_in_other_form(row.key))
        else:
            is_done = old.made_from in ("", fingerprint(self._sources.get(row.key, "")))
            is_kept = is_done == (old.text == row.translation)
        if is_kept:
            self._store(row, UNSURE, where)
        if is_kept and old:
            self._count(row.key, old.text)

    def _list_unsure(self, row: Row, where: Where) -> None:
        self.unsure += 1
        mark = "its status cell" if row.column else 'its "fuzzy" mark ("Needs work" in Poedit)'
        message = (
            f"{row.key}: {quoted(row.translation)} is not done, and is not printed; "
            f"check it, clear {mark}, and import again"
        )
        self._report.warning(where, "unsure-translation", message)

    def _store(self, row: Row, made_from: str, where: Where) -> None:
        self.catalogue.entries[row.key] = Entry(Text(row.translation, where), made_from)
        self._changed[row.key] = where

    def _count(self, key: str, old: str | None) -> None:
        if old:
            self.replaced.append(f"  {key} was {quoted(' '.join(old.split()), 60)}")
        else:
            self.added += 1

    def _is_inherited(self, row: Row, source: Text | None) -> bool:
        """Tell whether the pack prints this translation already, from a parent or a wider tag."""
        if source is None:
            return False
        if row.key == ENTRY_ORDER and any(key.startswith(ENTRY_NAMES) for key in self._changed):
            return False
        if row.key == RULES and row.translation != source:
            return self._translator(RULES, source).split() == row.translation.split()
        found = self._translator.look_up(row.key, source)
        return found.entry is not None and found.text == row.translation

    def _check(self, row: Row, source: Text | None, made_from: str, where: Where) -> None:
        tag, warn = self._translator.tag, self._report.warning
        if source is None:
            message = f"the pack has no {row.key}; its translation is kept, but not printed"
            warn(where, "obsolete-translation", message)
        elif standard_tag(self._pack.language_of(source.where)) == standard_tag(tag):
            if row.translation != source:
                message = f"{row.key} is written in {tag}, so this is not printed; change it in"
                warn(where, "obsolete-translation", f"{message} {source.where}")
        elif made_from != fingerprint(source) and not predates_correction(made_from, source):
            message = f"the source of {row.key} has changed since the export, so it is stale"
            warn(where, "stale-translation", message)
        elif row.key.startswith("strings.") and (  # only those have placeholders
            fault := placeholder_fault(source, self._named(row.translation, source), tag)
        ):
            warn(where, "broken-translation", f"{row.key}: {fault}")

    def _named(self, translation: str, source: Text | None) -> str:
        return self._translator.with_team_names(translation, self._translator.tag, source)

    def _can_be_stored(self, key: str) -> bool:
        """Tell whether the key can be written to a locale file, and reads back the same."""
        section, _, name = key.partition(".")
        is_plain = name == normalize("NFC", name).strip() and name not in ("", "<<")
        is_short = len(in_quotes(key)) <= MAX_KEY_LENGTH
        return section in sections_of(self._pack.games) and is_plain and is_short

    def _paragraphs_of_whole_rules(self) -> dict[str, Entry]:
        """If the rules are translated in one piece, split that as an export does."""
        source = self._sources.get(RULES)
        whole = self._translator.whole_rules(source) if source else None
        if source is None or whole is None or whole.entry is None:
            return {}
        mark = whole.entry.made_from if whole.state == "stale" else ""
        return {
            key: Entry(part, mark or fingerprint(self._sources[key]))
            for key, part in matching_paragraphs(source, whole.entry.text).items()
            if key != RULES
        }

    def _has_rules_in_other_form(self, key: str) -> bool:
        others = filter(is_rules_key, self._before.entries)
        return any((other == RULES) != (key == RULES) for other in others)

    def _keep_one_form_of_rules(self) -> None:
        """The form that has changed, whole or by paragraph, takes the place of the other."""
        entries, changed = self.catalogue.entries, list(filter(is_rules_key, self._changed))
        if changed == [RULES]:
            for key in [key for key in entries if is_rules_key(key) and key != RULES]:
                self._count(key, entries.pop(key).text)
        elif RULES in changed:
            message = "the file has the rules both whole and by paragraph; keep one of the two"
            self._report.error(self._changed[RULES], "duplicate-key", message)
        elif changed and (self._split_rules or any(key in self._sources for key in changed)):
            entries |= self._split_rules | {key: entries[key] for key in changed}
            if (whole := entries.pop(RULES, None)) and not self._split_rules:
                self._count(RULES, whole.text)
