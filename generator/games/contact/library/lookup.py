"""Finds the object or word of the library that a name stands for, in any of its languages."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Literal, NamedTuple

from generator.games.contact.library.entries import ENGLISH, Library
from generator.games.contact.library.plurals import singulars

Section = Literal["objects", "words"]
_OPTIONAL_MARKS = re.compile("[\u00ad\u0591-\u05bd\u05bf-\u05c7\u0640\u064b-\u0652]")
_MIN_LIKENESS = 0.8


class Match(NamedTuple):
    """An entry's id, and the language of the name that it was found by.

    `is_exact` is false for an alias or a plural. `tag` is empty if only its id was given.
    """

    id: str
    tag: str
    is_exact: bool = True


def comparable(name: str) -> str:
    """Drop what people type in several ways: capitals, hyphens, and Hebrew and Arabic vowels."""
    plain = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFKC", name).casefold())
    return " ".join(re.split(r"[\s_-]+", plain.replace("ё", "е").replace("’", "'"))).strip()


def find(
    library: Library, section: Section, name: str, language: str, stated_id: str = ""
) -> Match | None:
    """Find an entry by its name in `language` or English, by its id, or in any other language.

    A name that means different things in two other languages finds nothing.
    """
    wanted, own = comparable(name), _own_tags(library, language)
    for tag in own:
        if match := index(library, section, tag).get(wanted):
            return match
    for tag in own:
        if match := _as_plural(library, section, wanted, tag):
            return match
    if match := by_id(library, section, stated_id):
        return match
    found = [m for tag in library.tags if (m := index(library, section, tag).get(wanted))]
    if not found and not wanted.isascii():  # so it is no English word that only looks like one
        found = [m for tag in library.tags if (m := _as_plural(library, section, wanted, tag))]
    return found[0] if len({match.id for match in found}) == 1 else None


def find_in_language(library: Library, section: Section, name: str, language: str) -> Match | None:
    """Like `find`, but not by a name that is only spelt like one of another language."""
    match = find(library, section, name, language)
    return match if match and match.tag == _own_tags(library, language)[0] else None


def by_id(library: Library, section: Section, entry_id: str) -> Match | None:
    """Find an entry by its id, in any letter case."""
    entries = library.objects if section == "objects" else library.words
    return Match(entry_id.casefold(), "") if entry_id.casefold() in entries else None


def name_in(library: Library, section: Section, entry_id: str, language: str) -> str:
    """Return an entry's name in a language, or else in English."""
    found = (
        library.names(tag).get(f"{section}.{entry_id}") for tag in _own_tags(library, language)
    )
    return str(next(filter(None, found)))


def suggestion(library: Library, section: Section, name: str, language: str) -> str | None:
    """Find the name that a misspelt one most resembles, in `language` or English if one does."""
    wanted = comparable(name[:80])
    for tags, likeness in ((_own_tags(library, language), _MIN_LIKENESS), (library.tags, 0.85)):
        known = {key: m for tag in tags[::-1] for key, m in index(library, section, tag).items()}
        alike = (key for key in known if key[0] == wanted[:1] and abs(len(key) - len(wanted)) < 4)
        for key in get_close_matches(wanted, list(alike), 1, likeness):
            return name_in(library, section, known[key].id, known[key].tag)
    # The last part of a compound says what a thing is: a Küchenmesser is a Messer.
    for key, match in index(library, section, _own_tags(library, language)[0]).items():
        if len(wanted) > 4 and key.endswith(wanted):
            return name_in(library, section, match.id, match.tag)
    return None


@cache
def index(library: Library, section: Section, tag: str) -> Mapping[str, Match]:
    """List the entries by their comparable names in one language. English has aliases and ids."""
    found: dict[str, Match] = {}
    for name, match in names(library, section, tag):
        found.setdefault(comparable(name), match)
    return found


def names(library: Library, section: Section, tag: str) -> Iterator[tuple[str, Match]]:
    """Yield every name of every entry in one language."""
    for key, name in library.names(tag).items():
        if key.startswith(f"{section}."):
            yield name, Match(key.partition(".")[2], tag)
    if tag == ENGLISH and section == "words":
        yield from ((word_id, Match(word_id, tag)) for word_id in library.words)
    elif tag == ENGLISH:
        for thing_id, thing in library.objects.items():
            yield from (
                (alias, Match(thing_id, tag, False)) for alias in (thing_id, *thing.aliases)
            )


def _as_plural(library: Library, section: Section, wanted: str, tag: str) -> Match | None:
    known = index(library, section, tag)
    matches = (known[form] for form in singulars(wanted, tag) if form in known)
    return next((match._replace(is_exact=False) for match in matches), None)


@cache
def _own_tags(library: Library, language: str) -> tuple[str, ...]:
    closest = library.glossary.closest_tag(language)
    return tuple(dict.fromkeys((closest[1], ENGLISH) if closest else (ENGLISH,)))
