"""Generates a set of languages for a list of words."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from generator.games.contact.model import MAX_WORDS, Language, MapJobs
from generator.games.contact.scripts.alphabet import draw_alphabet
from generator.games.contact.scripts.names import draw_name
from generator.games.contact.scripts.styles import STYLES_BY_NAME
from generator.games.contact.scripts.styles.style import Handwriting
from generator.games.shared.streams import shuffled, stream
from generator.limits import MAX_GENERATED

STYLES: tuple[str, ...] = tuple(STYLES_BY_NAME)


def start_languages(
    words: Sequence[str], count: int, seed: int, style: str | None = None, map_jobs: MapJobs = map
) -> Iterator[Language]:
    """Generate languages in one style, or in all in turn. A larger count only adds languages.

    They come one by one, but a pool's `map_jobs` starts on them all at once.
    """
    check_request(words, count, style)
    styles = [style or STYLES[index % len(STYLES)] for index in range(count)]
    alphabets = map_jobs(_symbols, [(s, len(words), seed, n) for n, s in enumerate(styles, 1)])

    def named() -> Iterator[Language]:
        taken: set[str] = set()
        for number, (script, paths) in enumerate(zip(styles, alphabets, strict=True), 1):
            name = draw_name(stream(seed, "language name", number), taken)
            taken.add(name)
            yield Language(str(number), name, script, dict(zip(words, paths, strict=True)))

    return named()


def check_request(words: Sequence[str], count: int, style: str | None) -> None:
    """Raise ValueError if there can be no such languages."""
    if style is not None and style not in STYLES:
        raise ValueError(f'there is no style "{style}"; choose from {", ".join(STYLES)}')
    if not 0 <= count <= MAX_GENERATED:
        limit = f"the most is {MAX_GENERATED:,}"
        raise ValueError(f"the number of languages cannot be {count}; {limit}")
    if len(words) > MAX_WORDS:
        limit = f"a language has symbols for at most {MAX_WORDS} words, not {len(words)}"
        raise ValueError(f"{limit}: more would look too much alike")
    if repeated := [word for word in words if words.count(word) > 1]:
        raise ValueError(f'the word "{repeated[0]}" is listed twice')


@lru_cache(maxsize=1000)  # `check` and `translate status` compose one kit in several locales
def _symbols(job: tuple[str, int, int, int]) -> tuple[str, ...]:
    """Draw one language's symbols. It knows only the number of words, so renaming changes none."""
    name, words, seed, number = job
    writing = handwriting_of(name, seed, number)
    rng = stream(seed, "symbols", number)
    return tuple(draw_alphabet(STYLES_BY_NAME[name], writing, words, rng))


def handwriting_of(style: str, seed: int, number: int) -> Handwriting:
    """Return the handwriting of the language with this number, from 1."""
    # Languages take their style's five handwritings in turn. Five shares no factor with the number
    # of styles, so all are used before one repeats, whether or not the styles take turns too.
    handwritings = shuffled(STYLES_BY_NAME[style].handwritings, stream(seed, "hands", style))
    return handwritings[(number - 1) % len(handwritings)]
