"""words.yaml -> the vocabulary."""

import re
from dataclasses import dataclass
from functools import cached_property

from generator.findings import Report, counted, quoted, unknown
from generator.games.contact.scripts import MOST_WORDS
from generator.packs.nodes import Text, as_text, attempt, entries
from generator.packs.pack import Pack

FEWEST_WORDS = 9


@dataclass(frozen=True)
class Word:
    id: Text
    name: Text
    note: str = ""


@dataclass(frozen=True)
class Vocabulary:
    """If it is not `whole`, words.yaml has errors, and a word that it lacks proves nothing."""

    words: tuple[Word, ...]
    whole: bool

    @property
    def ids(self) -> list[str]:
        return [word.id for word in self.words]

    @cached_property
    def _by_folded_id(self) -> dict[str, str]:
        return {word.id.casefold(): word.id for word in self.words}

    def resolve(self, name: Text, report: Report) -> str | None:
        """The id that `name` spells, in any letter case."""
        found = self._by_folded_id.get(name.casefold())
        if found is None and self.whole:
            report.error(name.where, unknown("word", name, self.ids))
        return found


def read_words(pack: Pack, report: Report) -> Vocabulary:
    errors_before = report.error_count
    tree = pack.read_list("words", report, ("id", "name", "note"), required=True)
    if tree is None:
        return Vocabulary((), whole=False)
    whole = report.error_count == errors_before
    words: dict[str, Word] = {}
    names: dict[str, Text] = {}
    for word_id, fields in entries(tree, "word", report, ("name",), ("note",)):
        name = attempt(report, as_text, fields, "name") or word_id
        if re.search(r"[\s,;\[\]]", word_id):
            report.error(word_id.where, f"the id {quoted(word_id)} must be one word; use hyphens")
        if word_id and word_id.casefold() not in words:
            words[word_id.casefold()] = Word(
                word_id, name, attempt(report, as_text, fields, "note") or ""
            )
            if (first := names.setdefault(name.casefold(), name)) is not name:
                report.error(
                    name.where,
                    f"the word on line {first.where.line} is also printed as {quoted(name)}; "
                    "rename one",
                )
    size = f"the pack has {counted(len(words), 'word')}"
    if len(words) > MOST_WORDS:
        report.error(tree.where, f"{size}, and the boards hold {MOST_WORDS}; remove some")
    elif not words and whole:
        report.error(tree.where, f'{size}; add lines like "- {{id: big, name: big}}"')
    elif len(words) < FEWEST_WORDS and whole:
        report.warning(
            tree.where, f"{size}, too few to tell objects apart; use {FEWEST_WORDS} or more"
        )
    return Vocabulary(tuple(words.values())[:MOST_WORDS], whole and 0 < len(words) <= MOST_WORDS)
