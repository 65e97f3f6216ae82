"""Adds languages to a set that is already printed, and symbols to a language that is kept."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache

from generator.games.contact.model import Language, MapJobs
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
_MAX_NAME_LIKENESS = 0.6  # the share of letters that two names may have in common, in order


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
    foreign = bitmaps_of(path for one in old[-_REMEMBERED:] for path in one.glyphs.values())
    jobs = [
        (name, handwriting_of(name, first_seed, number), len(words), seed, number, foreign)
        for name, number in zip(styles, numbers, strict=True)
    ]
    ids, names, new = free_ids([one.id for one in old], count), _TakenNames(old), []
    for index, paths in enumerate(map_jobs(_symbols, jobs)):
        name = draw_name(stream(seed, "language name", numbers[index]), names)
        names.append(name)
        new.append(Language(ids[index], name, styles[index], dict(zip(words, paths, strict=True))))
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
