"""Adds languages to a set that is already printed, and symbols to a language that is kept."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache
from typing import NamedTuple

from generator.games.contact.model import MAX_WORDS, Language, MapJobs
from generator.games.contact.scripts.alphabet import bitmaps_of, draw_alphabet
from generator.games.contact.scripts.bitmaps import Bitmap, bitmap_of, difference
from generator.games.contact.scripts.compose import finish, sketch
from generator.games.contact.scripts.languages import STYLES, check_request, handwriting_of
from generator.games.contact.scripts.names import draw_name
from generator.games.contact.scripts.polylines import flatten
from generator.games.contact.scripts.styles import STYLES_BY_NAME
from generator.games.contact.scripts.styles.style import Handwriting, Style
from generator.games.shared.numbering import free_ids
from generator.games.shared.streams import stream
from generator.geometry.outline import Outline
from generator.geometry.path_data import parse_path

_REMEMBERED = 120  # the latest languages, from whose symbols and names new ones differ
_CHOICES = 5
_MAX_NAME_LIKENESS = 0.6  # the share of letters that two names may have in common, in order


class _Slot(NamedTuple):
    """A language that is to be made. Its `number` chooses its handwriting and its random stream."""

    id: str
    style: str
    number: int


def continue_languages(
    old: Sequence[Language],
    words: Sequence[str],
    count: int,
    seed: int,
    first_seed: int,
    style: str | None = None,
    map_jobs: MapJobs = map,
) -> list[Language]:
    """Generate the languages that follow `old`, unlike them in their symbols and names.

    The styles and handwritings go on taking turns as they did with `first_seed`.
    """
    check_request(words, count, style)
    numbers = range(len(old) + 1, len(old) + count + 1)
    styles = [style or STYLES[(number - 1) % len(STYLES)] for number in numbers]
    slots = [*map(_Slot, free_ids([one.id for one in old], count), styles, numbers)]
    return _languages_beside(old, slots, words, seed, first_seed, map_jobs)


def replace_languages(
    kept: Sequence[Language],
    spares: Sequence[Language],
    words: Sequence[str],
    seed: int,
    map_jobs: MapJobs = map,
) -> list[Language]:
    """Generate a language in the place of each spare, with its id and its style."""
    check_request(words, len(spares), None)
    slots = [
        _Slot(str(one.id), str(one.style) if one.style in STYLES else STYLES[n % len(STYLES)], n)
        for n, one in enumerate(spares, 1)
    ]
    return _languages_beside(kept, slots, words, seed, seed, map_jobs)


def _languages_beside(
    old: Sequence[Language],
    slots: Sequence[_Slot],
    words: Sequence[str],
    seed: int,
    first_seed: int,
    map_jobs: MapJobs,
) -> list[Language]:
    foreign = bitmaps_of(path for one in old[-_REMEMBERED:] for path in one.glyphs.values())
    jobs = [
        (style, handwriting_of(style, first_seed, number), len(words), seed, number, foreign)
        for _, style, number in slots
    ]
    names, new = _TakenNames(old), []
    for slot, paths in zip(slots, map_jobs(_symbols, jobs), strict=True):
        name = draw_name(stream(seed, "language name", slot.number), names)
        names.append(name)
        new.append(Language(slot.id, name, slot.style, dict(zip(words, paths, strict=True))))
    return new


def with_words(language: Language, words: Sequence[str]) -> Language:
    """Return the language for these words. It keeps its symbols, and gets one for each new word.

    A new symbol has the language's style and handwriting, and is unlike all that it has had. It
    depends on the language alone, so no seed is needed.
    """
    kept, missing = language.glyphs, [word for word in words if word not in language.glyphs]
    glyphs = dict(kept)
    if missing:
        check_request(words, 1, None)
        style, writing = _nearest_handwriting(language)
        rng = stream(0, "more symbols", *kept.values())
        paths = draw_alphabet(style, writing, len(missing), rng, kept=list(kept.values()))
        glyphs |= zip(missing, paths, strict=True)
    return replace(language, glyphs={word: glyphs[word] for word in words})


def another_symbol(language: Language, word: str, seed: int) -> str:
    """Make a symbol for a word that is unlike all of the language's, its present one included."""
    style, writing = _nearest_handwriting(language)
    kept, rng = list(language.glyphs.values()), stream(seed, "another symbol", word)
    # The one best symbol would come up again and again, so one of the best few is taken.
    choices = max(1, min(_CHOICES, MAX_WORDS - len(kept)))
    return draw_alphabet(style, writing, choices, rng, kept=kept)[0]


def names_are_alike(first: str, second: str) -> bool:
    """Whether two names start alike, or have most of their letters in common."""
    first, second = first.casefold(), second.casefold()
    if first[:3] == second[:3]:
        return True
    return SequenceMatcher(None, first, second).ratio() > _MAX_NAME_LIKENESS


class _TakenNames:
    """Holds the names in use, and all that are like one of the latest."""

    def __init__(self, languages: Sequence[Language]) -> None:
        self._names = [language.name for language in languages]

    def append(self, name: str) -> None:
        self._names.append(name)

    def __contains__(self, name: object) -> bool:
        latest = self._names[-_REMEMBERED:]
        return name in self._names or any(names_are_alike(str(name), other) for other in latest)


def _symbols(job: tuple[str, Handwriting, int, int, int, list[Bitmap]]) -> list[str]:
    name, writing, words, seed, number, foreign = job
    rng = stream(seed, "symbols", number)
    return draw_alphabet(STYLES_BY_NAME[name], writing, words, rng, foreign=foreign)


def _nearest_handwriting(language: Language) -> tuple[Style, Handwriting]:
    """Find the handwriting that comes nearest to a language's symbols, since no file names it."""
    known = STYLES_BY_NAME.get(language.style.casefold())
    outlines = {parse_path(path) for path in language.glyphs.values()}
    shapes = bitmaps_of(language.glyphs.values())

    def distance(choice: tuple[Style, Handwriting]) -> tuple[int, float]:
        drawn, samples = _samples(*choice)
        nearest = (min(difference(shape, sample) for sample in samples) for shape in shapes)
        return len(outlines - drawn), sum(nearest)

    styles = [known] if known else STYLES_BY_NAME.values()
    return min(((s, writing) for s in styles for writing in s.handwritings), key=distance)


@cache
def _samples(style: Style, writing: Handwriting) -> tuple[set[Outline], list[Bitmap]]:
    """Draw each of a style's bodies in a handwriting, and mirrored too."""
    rng, bodies = stream(0, "samples"), style.bodies(with_reserve=False)
    sketches = [sketch(body, sideways, writing, rng).outline for body, sideways in bodies]
    drawn = {finish(outline, mirrored) for outline in sketches for mirrored in (False, True)}
    return drawn, [bitmap_of(flatten(outline)) for outline in drawn]
