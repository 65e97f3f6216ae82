"""Picks words that suit a pack's objects, from its own and the library's, as a words.yaml."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.findings import Report, UsageError, Where, XenodeckError, counted, unknown
from generator.games.contact.analysis.phrases import series
from generator.games.contact.analysis.words import unjudged_words
from generator.games.contact.design import shared
from generator.games.contact.files.content import Content, read_content
from generator.games.contact.files.library_links import Linker, uses_library
from generator.games.contact.files.objects import Thing, read_cards
from generator.games.contact.files.words import Word, vocabulary_of
from generator.games.contact.library import lookup
from generator.games.contact.library.reading import load_library
from generator.games.contact.picking.checking import best_choice
from generator.games.contact.picking.problem import Problem
from generator.games.contact.playtest.layout import Item
from generator.games.loading import read_pack
from generator.packs.nodes import Text
from generator.packs.pack import Pack, PackName
from generator.packs.yaml_writer import name_in_yaml

_HEADING = "# The words that the aliens have symbols for, in the order of the boards."
_ASKING = '# A word with "library: yes" takes its marks and translations from the library.'
_SPARE = "# Not on the boards. They stay because your objects have marks for them."
_FOR_TWINS = 'Try a larger --count, or change the objects as "xenodeck analyze" advises.'
_FOR_FLAWS = "Add more objects and judge them all, or try a smaller --count."
_NEW = Where("words.yaml")


def new_words(name: PackName, count: int, keep: str | None, seed: int) -> shared.Designed:
    """Make a words.yaml of so many words, with those that the list `keep` names."""
    report = Report()
    pack = read_pack(name, report, "contact")
    content = read_content(pack, report, written=False, candidates=True)
    report.stop_on_errors()
    words = _candidates(content)
    kept = {_kept(part, words, pack) for part in re.split("[,;]", keep or "") if part.strip()}
    if len(kept) > count:
        raise UsageError(f"--keep names {len(kept)} words, so --count must be {len(kept)} or more")
    marked = _objects_with(pack, words, Report())
    things = [thing for thing in marked if thing.traits or thing.partly]
    if not things:
        raise XenodeckError(
            "the pack's objects have no marks, and the library knows none of them; "
            'add lines like "traits: [alive, big]", or use "xenodeck generate objects"'
        )
    unjudged = unjudged_words(_items(things, words))
    words = [word for n, word in enumerate(words) if word in kept or n not in unjudged]
    if len(words) < count:
        raise XenodeckError(
            f"only {counted(len(words), 'word')} can be judged for these objects, since the "
            "library lacks too many of them; lower --count, or add words and mark them"
        )
    every_object, places = frozenset(range(len(things))), frozenset(map(words.index, kept))
    problem = Problem(_items(things, words), len(words), len(things), count, every_object, places)
    result = best_choice(problem, seed)
    chosen = [words[number] for number in result.choice.words]
    names = [thing.name for thing in things], [word.name for word in words]
    remedy = _FOR_FLAWS if len(result.flaws) > 1 else _FOR_TWINS
    notes = [*shared.quality_notes(result, *names, remedy), *_what_is_left(pack, marked, chosen)]
    ids = {word.id for word in chosen}
    needs_key = _needs_key(pack) or any(thing.unjudged & ids for thing in marked)
    own = {word.id: word for word in (*content.vocabulary.words, *content.vocabulary.spare_words)}
    chosen = chosen if needs_key else [own.get(w.id, replace(w, library_choice="")) for w in chosen]
    left_out = [replace(word, spare=True) for word in own.values() if word.id not in ids]
    text = _yaml(pack, chosen, _still_marked(pack, chosen, left_out))
    return shared.Designed(text, [*notes, shared.how_to_use(pack, "words")])


def _needs_key(pack: Pack) -> bool:
    """Tell whether the file will lie in a pack without `library: true`."""
    return shared.is_built_in(pack) or not uses_library(pack)


def _candidates(content: Content) -> list[Word]:
    """List the pack's words and then the library's others. Those without marks ask the library."""
    pack, library = content.pack, load_library()
    linker, words = Linker(pack, "words", Report()), dict[str, Word]()
    marked = {word for thing in content.objects for word in thing.traits | thing.partly}
    for word in content.vocabulary.words:
        is_unmarked = word.id not in marked and not (word.library_id or word.library_choice)
        is_lost = shared.is_built_in(pack) and word.library_id  # to a pack that extends this one
        if (is_unmarked or is_lost) and (library_id := linker.id_of(word)):
            word = replace(word, library_id=library_id, library_choice="yes")
        words[word.id.casefold()] = word
    words |= {w.id.casefold(): replace(w, spare=False) for w in content.vocabulary.spare_words}
    taken = {key for w in words.values() for key in (linker.id_of(w), w.name.casefold())}
    for key, known in library.words.items():
        name = lookup.name_in(library, "words", key, pack.language)
        if taken.isdisjoint((key, name.casefold())) and key not in words:
            words[key] = Word(Text(key, _NEW), Text(name, _NEW), known.meaning, key, "yes")
    return list(words.values())


def _kept(typed: str, words: Sequence[Word], pack: Pack) -> Word:
    """Find a word of `--keep` by its id, or by its name in the pack or the library."""
    linker, name = Linker(pack, "words", Report()), lookup.comparable(typed)
    match = lookup.find(load_library(), "words", typed, pack.language)
    own = (w for w in words if name in (lookup.comparable(w.id), lookup.comparable(w.name)))
    same = (word for word in words if match and linker.id_of(word) == match.id)
    if word := next(own, None) or next(same, None):
        return word
    fault = unknown("word", typed.strip(), (word.name for word in words), list_choices=False)
    raise UsageError(f"--keep takes words of the pack or the library, with commas: {fault}")


def _objects_with(pack: Pack, words: Sequence[Word], report: Report) -> list[Thing]:
    """Read the objects as if the pack had these words."""
    vocabulary = vocabulary_of(pack, words, _NEW)
    return [thing for (thing,) in read_cards(pack, vocabulary, False, report)]


def _items(things: Sequence[Thing], words: Sequence[Word]) -> list[Item]:
    ids = [word.id for word in words]
    return [Item(n, *(shared.numbers(ids, m) for m in t.marks)) for n, t in enumerate(things)]


def _what_is_left(pack: Pack, things: Sequence[Thing], words: Sequence[Word]) -> Iterator[str]:
    ids = {word.id for word in words}
    if names := [t.name for t in things if t.unjudged & ids or not (t.traits or t.partly)]:
        yield f"Marks are missing for {series(names)}, and that could not be taken into account."
    if any(folder.find_stem("languages") for folder in pack.folders):
        yield 'Its languages.yaml is for the old words; run "xenodeck generate symbols".'


def _still_marked(pack: Pack, chosen: list[Word], left_out: list[Word]) -> list[Word]:
    """List the words left out that the pack's own objects could not be read without."""

    def findings(words: list[Word]) -> int:
        _objects_with(pack, words, report := Report())
        return len(report.findings)

    if shared.is_built_in(pack):
        return []
    known, has_library = load_library().words, vocabulary_of(pack, chosen, _NEW).spare
    spare = [word for word in left_out if not (has_library and word.id.casefold() in known)]
    try:
        return spare if spare and findings(chosen) > findings(chosen + spare) else []
    except XenodeckError:  # too many errors to count
        return spare


def _yaml(pack: Pack, words: Sequence[Word], spare: Sequence[Word]) -> str:
    lines = [_HEADING, *([_ASKING] if any(word.library_choice == "yes" for word in words) else [])]
    lines += [*shared.fresh_start(pack, "words"), *shared.with_comments(map(_entry, words))]
    if spare:
        lines += ["", _SPARE, *shared.with_comments(map(_entry, spare))]
    return "\n".join(lines) + "\n"


def _entry(word: Word) -> tuple[str, str]:
    """Write a word on one line. The library's meaning of it is a comment."""
    meaning = load_library().words[word.library_id].meaning if word.library_id else ""
    note = "" if word.note == meaning else word.note
    texts = {"id": word.id, "name": word.name, "art": word.art, "note": note}
    keys = {key: name_in_yaml(text) for key, text in texts.items() if text}
    if choice := word.library_choice:
        keys["library"] = choice if choice in ("yes", "no") else name_in_yaml(choice)
    keys |= {
        key: "yes" for key, is_set in (("judged", word.judged), ("spare", word.spare)) if is_set
    }
    line = ", ".join(f"{key}: {value}" for key, value in keys.items())
    return f"- {{{line}}}", "" if note else meaning
