"""Fits a pack's own languages to its words, after some were added, renamed or dropped."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import partial

from generator.findings import Fault, Report, Where, XenodeckError, as_user_errors, counted, quoted
from generator.games.contact.files.languages import read_languages, strokes_of
from generator.games.contact.files.words import Vocabulary, read_words
from generator.games.contact.keeping.deck_file import DeckFile
from generator.games.contact.keeping.document import key_in
from generator.games.contact.model import MAX_WORDS, Language
from generator.games.contact.scripts.continuing import with_words
from generator.games.loading import read_pack
from generator.packs.editing.draft import Draft
from generator.packs.editing.planned import planned_pack
from generator.packs.editing.saving import save
from generator.packs.nodes import Text
from generator.packs.pack import Pack, PackName
from generator.workers.pool import WorkerPool

MISMATCHES = ("missing-symbol", "unknown-word")  # the findings of languages.yaml that this mends


def fit_languages(draft: Draft, pack: Pack, pool: WorkerPool, renames: bool = False) -> str:
    """Give the pack's languages a symbol for each word that it has once the draft is saved.

    All other symbols stay, and so do those of words that may come back: the spare ones and the
    library's. With `renames`, a new word in the place of one that has gone takes over its symbol.
    Return what was done in a sentence or two, or "" if nothing was needed. Raises XenodeckError.
    """
    pack = planned_pack(draft, pack, report := Report())
    vocabulary = read_words(pack, report)
    languages = read_languages(pack, vocabulary, report)
    errors = [finding for finding in report.findings if finding.severity == "error"]
    if not any(error.key.startswith("languages") for error in errors):
        return ""
    if (other := next((e for e in errors if e.code not in MISMATCHES), None)) or not languages:
        raise XenodeckError(f"Nothing was changed. Mend this in the file first: {other}")
    renamed, removed = dict[str, str](), list[str]()
    with DeckFile(draft, pack, "languages", languages) as file:
        typed = [item[key_in(item, "glyphs")] for item in (file.item(one.id) for one in languages)]
        for glyphs in typed if renames else ():
            renamed |= _rename(glyphs, vocabulary)
        lacking = [_lacking(glyphs, vocabulary) for glyphs in typed]
        jobs = [_with_all_symbols(*each, vocabulary) for each in zip(languages, typed, strict=True)]
        with as_user_errors():
            fitted = list(pool.map(partial(with_words, words=[*map(str, vocabulary.ids)]), jobs))
        for glyphs, words, language in zip(typed, lacking, fitted, strict=True):
            removed += _remove_unknown(glyphs, vocabulary)
            for word in words:
                put_symbol(glyphs, word, language.glyphs[word], vocabulary)
    return _summary(lacking, renamed, removed)


def save_fitted_languages(name: PackName, pool: WorkerPool) -> str:
    """Fit the languages of a pack whose words were changed by hand, and say what was done."""
    pack = read_pack(name, report := Report(), "contact")
    read_words(pack, report)
    report.stop_on_errors()
    draft = Draft(pack.folders[0].root)
    if not (done := fit_languages(draft, pack, pool, renames=True)):
        return "Nothing was changed: no language lacks a symbol."
    save(draft.root, draft.changes)
    return f"{done} Wrote {draft.root / draft.changes[0].name}."


def _lacking(glyphs: dict[str, str], vocabulary: Vocabulary) -> list[str]:
    drawn = {vocabulary.find(key) for key, path in glyphs.items() if path}
    return [str(word) for word in vocabulary.ids if word not in drawn]


def _rename(glyphs: dict[str, str], vocabulary: Vocabulary) -> dict[str, str]:
    """Pass the symbol of each word that has gone to the new word in its place. Return the pairs."""
    old, words = [vocabulary.find(key) or key for key in glyphs], vocabulary.ids
    staying = {word.casefold() for word in (*words, *(word.id for word in vocabulary.spare_words))}
    pairs = {
        gone: str(new)
        for _, start, end, first, last in SequenceMatcher(None, old, words).get_opcodes()
        if end - start == last - first
        for gone, new in zip(old[start:end], words[first:last], strict=True)
        if gone.casefold() not in staying and new not in old and _is_drawing(glyphs[gone])
    }
    _refill(glyphs, [(pairs.get(key, key), path) for key, path in glyphs.items()])
    return pairs


def _with_all_symbols(old: Language, glyphs: dict[str, str], vocabulary: Vocabulary) -> Language:
    """Add former words' symbols, as far as there is room, so that new ones differ from them."""
    paths = {str(vocabulary.find(key) or key): path for key, path in glyphs.items()}
    former = [key for key in paths if key not in vocabulary.ids and _is_drawing(paths[key])]
    keys = (*map(str, vocabulary.ids), *former[: MAX_WORDS - len(vocabulary.ids)])
    symbols = {key: paths[key] for key in keys if paths.get(key)}
    return replace(old, id=str(old.id), name=str(old.name), style=str(old.style), glyphs=symbols)


def _is_drawing(path: object) -> bool:
    """Check the symbol of a former word, which the pack's reader passes over."""
    try:
        return isinstance(path, str) and bool(strokes_of(Text(path, Where("")), ""))
    except Fault:
        return False


def _remove_unknown(glyphs: dict[str, str], vocabulary: Vocabulary) -> list[str]:
    unknown = [k for k in glyphs if not (vocabulary.find(k) or k.casefold() in vocabulary.spare)]
    for key in unknown:
        del glyphs[key]
    return unknown


def put_symbol(glyphs: dict[str, str], word: str, path: str, vocabulary: Vocabulary) -> None:
    """Put a symbol on its word's line, or else on a new one after the words before it."""
    words = [vocabulary.find(key) for key in glyphs]
    if word in words:
        glyphs[[*glyphs][words.index(word)]] = path
        return
    before, lines = vocabulary.ids[: vocabulary.ids.index(word)], [*glyphs.items()]
    place = next((words.index(other) + 1 for other in before[::-1] if other in words), 0)
    lines.insert(place, (str(word), path))
    _refill(glyphs, lines)


def _refill(glyphs: dict[str, str], lines: list[tuple[str, str]]) -> None:
    """Change the mapping in place, so that its lines keep their comments."""
    glyphs.clear()
    glyphs.update(lines)


def _summary(lacking: Sequence[list[str]], renamed: dict[str, str], removed: list[str]) -> str:
    def listed(words: Iterable[str]) -> str:
        return ", ".join(map(quoted, dict.fromkeys(words)))

    done = [f"{quoted(new)} has the symbols of {quoted(old)}." for old, new in renamed.items()]
    if added := listed(word for words in lacking for word in words):
        done.append(f"{counted(sum(map(bool, lacking)), 'language')} got a symbol for {added}.")
    if removed:
        done.append(f"The symbols of {listed(removed)} were removed.")
    return " ".join(done)
