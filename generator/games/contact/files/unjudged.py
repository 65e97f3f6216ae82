"""Warns of the objects and words that neither the pack nor the library has judged."""

import re
from collections.abc import Sequence

from generator.findings import Report, counted, quoted
from generator.games.contact.files.library_links import Linker
from generator.games.contact.files.objects import Thing
from generator.games.contact.files.words import Vocabulary, Word
from generator.packs.pack import Pack

_MAX_NAMED = 12  # in one list of a message
_MAX_WARNINGS = 20  # further objects share one
_HOW_TO_JUDGE = (
    'list its words, as in "traits: [alive, big]", or in a table mark each with x, ? or -'
)


def unjudged_cells(things: Sequence[Thing], vocabulary: Vocabulary) -> list[dict[str, object]]:
    """List each object that has unjudged words, with the ids of all of those."""
    return [
        {"object": thing.id, "words": [word for word in vocabulary.ids if word in thing.unjudged]}
        for thing in things
        if thing.unjudged
    ]


def warn_of_unjudged(
    pack: Pack, things: Sequence[Thing], vocabulary: Vocabulary, report: Report
) -> None:
    """Warn once of each word and each object that the library lacks, if marks are missing."""
    if pack.components and "objects" not in pack.components:  # the players bring their own
        return
    if not (things := [thing for thing in things if thing.unjudged]):
        return
    words, objects = Linker(pack, "words", report), Linker(pack, "objects", report)
    own_words = [word for word in vocabulary.words if not words.id_of(word)]
    for word in own_words:
        if names := [thing.name for thing in things if word.id in thing.unjudged]:
            _warn_of_word(word, names, words)
    own_ids = {word.id for word in own_words}
    own = [thing for thing in things if thing.unjudged - own_ids]
    for thing in own[:_MAX_WARNINGS]:
        ids = [word for word in vocabulary.ids if word in thing.unjudged]
        which = f"all {len(ids)} words" if len(ids) == len(vocabulary.ids) else _some(ids, "word")
        hint = "" if thing.library_choice else objects.hint(thing.name)
        subject = f"{quoted(thing.name)} is not in the library{hint}"
        message = f"{subject}, and is unjudged for {which}; {_HOW_TO_JUDGE}"
        report.warning(thing.name.where, "unjudged-object", message)
    if rest := own[_MAX_WARNINGS:]:
        names_of_rest = _some([thing.name for thing in rest], "more object")
        message = f"words are unjudged for {names_of_rest}"
        report.warning(rest[0].name.where, "unjudged-object", message)


def summary_of(warning: str) -> str:
    """Cut one of these warnings short before its list of names, and its advice on files."""
    counts = [*re.finditer(r" unjudged for (all )?[\d,]+ (more )?(word|object)s?", warning)]
    return warning[: counts[-1].end()] if counts else warning


def _warn_of_word(word: Word, objects: Sequence[str], linker: Linker) -> None:
    hint = "" if word.library_choice else linker.hint(word.name)
    subject = f"the word {quoted(word.name)} is not in the library{hint}"
    remedy = f'mark those that it fits with "words: {{{word.id}: yes}}", then give the word '
    remedy += '"judged: yes" to make it false of the rest'
    message = f"{subject}, and is unjudged for {_some(objects, 'object')}; {remedy}"
    linker.report.warning(word.name.where, "unjudged-word", message)


def _some(names: Sequence[str], noun: str) -> str:
    rest = len(names) - _MAX_NAMED
    more = f' and {rest} more, which "xenodeck check --json" lists' if rest > 0 else ""
    return f"{counted(len(names), noun)}: {', '.join(names[:_MAX_NAMED])}{more}"
