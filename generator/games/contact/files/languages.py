"""Declare, read and write languages.yaml."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from generator.findings import Fault, Report, Where, quoted
from generator.games.contact.files.words import Vocabulary
from generator.games.contact.model import MAX_WORDS, Language
from generator.geometry.outline import Point
from generator.geometry.path_data import parse_path
from generator.packs.fields import TEXT, Field, ListFile, Record, mapping_of, text
from generator.packs.lists import read_list
from generator.packs.nodes import Fields, Text, as_text, where_of
from generator.packs.pack import Pack
from generator.packs.yaml_writer import in_quotes, plain_if_safe

_BOX = 100
_MAX_PATH_LENGTH = 5000
Strokes = frozenset[tuple[Point, ...]]
_REMEDY = '"xenodeck generate symbols PACK"'


def _styles(ids: Sequence[str]) -> Sequence[str]:
    from generator.games.contact.scripts.languages import STYLES

    return STYLES


_GLYPHS = mapping_of(TEXT, offers_ids=True)
_FIELDS = (
    Field("id", TEXT, "A unique id, printed on the board.", required=True),
    Field("name", TEXT, "The language's name."),
    Field("style", text(_styles), "The look of its symbols."),
    Field("glyphs", _GLYPHS, "An SVG path in a 100 x 100 box for every word.", required=True),
)
LANGUAGES_FILE = ListFile("languages", "language", "Alien languages.", _FIELDS)


def read_languages(
    pack: Pack, vocabulary: Vocabulary, report: Report
) -> tuple[Language, ...] | None:
    """Read and check the languages. None if the pack leaves them to be generated."""
    mismatches = _Mismatches(vocabulary)

    def make(language_id: Text, entry: Record, old: Language | None) -> Language | None:
        name, style = entry.read("name", report) or "", entry.read("style", report) or ""
        if (glyphs := entry.read("glyphs", report)) is None:
            return None
        title = f"language {quoted(name or entry.read('id', report) or '')}"
        mismatches.note(glyphs, title)
        return Language(language_id, name, style, _symbols(glyphs, title, vocabulary, report))

    found = read_list(pack, LANGUAGES_FILE, make, report)
    mismatches.report(report)
    if found and found.valid and not found.values:
        message = "there are no languages; remove the file to have them made"
        report.error(found.where, "empty-list", message)
    return tuple(found.values) if found else None


def read_printed_languages(pack: Pack, report: Report) -> tuple[Language, ...] | None:
    """Read languages that are printed already, and so have the words that they have."""

    def make(language_id: Text, entry: Record, old: Language | None) -> Language | None:
        name, style = entry.read("name", report) or "", entry.read("style", report) or ""
        if (glyphs := entry.read("glyphs", report)) is None:
            return None
        if not 1 <= len(glyphs) <= MAX_WORDS:
            message = f"a language has 1 to {MAX_WORDS} symbols, not {len(glyphs):,}"
            raise Fault(glyphs.where, "limit-exceeded", message)
        paths = {str(word): as_text(node, "a symbol") for word, node in glyphs.items()}
        for word, path in paths.items():
            strokes_of(path, f"the symbol of {quoted(word)}")
        return Language(str(language_id), str(name), str(style), {w: str(paths[w]) for w in paths})

    found = read_list(pack, LANGUAGES_FILE, make, report)
    return tuple(found.values) if found else None


class _Mismatches:
    """Collects where the languages' words differ from the pack's, to report each cause once."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._missing: dict[str, list[tuple[Where, str]]] = defaultdict(list)
        self._unknown: dict[str, Text] = {}

    def note(self, glyphs: Fields, title: str) -> None:
        find = self._vocabulary.find
        drawn = {find(key) for key, node in glyphs.items() if node != ""}
        if missing := ", ".join(f'"{word}"' for word in self._vocabulary.ids if word not in drawn):
            self._missing[missing].append((glyphs.where, title))
        for key in (key for key in glyphs if not find(key)):
            word = Text(key, where_of(key, glyphs.where))
            if self._vocabulary.objection(word):
                self._unknown.setdefault(key.casefold(), word)

    def report(self, report: Report) -> None:
        for missing, ((where, title), *others) in self._missing.items():
            who = f"{len(others) + 1} languages have" if others else f"{title} has"
            remedy = f"{_REMEDY} draws what is missing, and keeps all other symbols"
            report.error(where, "missing-symbol", f"{who} no symbol for {missing}; {remedy}")
        for word in self._unknown.values():
            remedy = f"if it is gone or renamed, {_REMEDY} mends every language"
            report.error(
                word.where, "unknown-word", f"{self._vocabulary.objection(word)} ({remedy})"
            )


def _symbols(glyphs: Fields, title: str, vocabulary: Vocabulary, report: Report) -> dict[str, Text]:
    symbols: dict[str, Text] = {}
    owners: dict[Strokes, str] = {}
    named: set[str] = set()
    for key, node in glyphs.items():
        where = where_of(key, glyphs.where)
        word = vocabulary.find(key)
        if word is None or node == "":
            continue
        if word in named:
            report.error(where, "duplicate-key", f"duplicate key {quoted(key)}; remove one of them")
        named.add(word)
        with report.catching():
            subject = f'the symbol of "{word}"'
            path = as_text(node, subject)
            if (owner := owners.setdefault(strokes_of(path, subject), word)) != word:
                message = f'"{word}" and "{owner}" have the same symbol in {title}; redraw one'
                raise Fault(where, "duplicate-symbol", message)
            symbols[word] = path
            for flaw in _faults(str(path)):
                report.warning(where, "flawed-symbol", f"{subject} {flaw}")
    for first, second, how in _confusable(tuple((str(w), str(s)) for w, s in symbols.items())):
        message = f'"{first}" and "{second}" are easily confused in {title} {how}'.rstrip()
        report.warning(symbols[second].where, "similar-symbols", f"{message}; redraw one")
    return {word: symbols[word] for word in vocabulary.ids if word in symbols}


def strokes_of(path: Text, subject: str) -> Strokes:
    """Check a symbol, and return its strokes without regard to their order and direction."""
    if len(path) > _MAX_PATH_LENGTH:
        message = f"{subject} has over {_MAX_PATH_LENGTH} characters; simplify it"
        raise Fault(path.where, "limit-exceeded", message)
    try:
        polylines = parse_path(path).polylines()
        lines = [tuple((round(x), round(y)) for x, y in line) for line in polylines]
    except ValueError as error:
        message = f'{subject} is not an SVG path: {error}; write one like "M20 80 L50 20 L80 80"'
        raise Fault(path.where, "invalid-path", message) from None
    if not lines:
        message = f"{subject} draws nothing; follow M with L, Q, C or A"
        raise Fault(path.where, "invalid-symbol", message)
    if not all(0 <= value <= _BOX for line in lines for point in line for value in point):
        message = f"{subject} leaves its box; keep x and y from 0 to {_BOX}"
        raise Fault(path.where, "invalid-symbol", message)
    return frozenset(min(line, line[::-1]) for line in lines)


# These two take 0.2 s for 24 languages, and the studio reads the pack at every save.
@lru_cache(maxsize=4096)
def _faults(path: str) -> tuple[str, ...]:
    from generator.games.contact.scripts.faults import symbol_faults

    return tuple(symbol_faults(path))


@lru_cache(maxsize=128)
def _confusable(glyphs: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str, str], ...]:
    from generator.games.contact.scripts.faults import confusable_pairs

    return tuple(confusable_pairs(dict(glyphs)))


def languages_yaml(languages: Sequence[Language]) -> str:
    """Write languages as languages.yaml."""
    lines = ["# Each symbol is an SVG path in a 100 x 100 box; a subpath is one pen stroke."]
    for language in languages:
        lines += [
            f"- id: {in_quotes(language.id)}",
            f"  name: {plain_if_safe(language.name)}",
            f"  style: {plain_if_safe(language.style)}",
            "  glyphs:",
            *(f"    {plain_if_safe(w)}: {in_quotes(path)}" for w, path in language.glyphs.items()),
        ]
    return "\n".join(lines) + "\n"
