"""The Languages tab: keeping languages, and making or drawing single symbols."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import isfinite
from typing import Any

from generator.findings import (
    Fault,
    Finding,
    Where,
    XenodeckError,
    as_user_errors,
    quoted,
)
from generator.games.contact.files.languages import strokes_of
from generator.games.contact.files.words import Word
from generator.games.contact.keeping.document import key_in
from generator.games.contact.keeping.new_words import MISMATCHES, fit_languages, put_symbol
from generator.games.contact.model import LANGUAGES, Language
from generator.games.contact.scripts import continuing
from generator.games.contact.scripts.drawn import Stroke, path_of
from generator.games.contact.scripts.faults import confusable_pairs, symbol_faults
from generator.games.contact.scripts.languages import start_languages
from generator.games.contact.views import decks, keeping
from generator.packs.nodes import Text
from generator.web.calls import Arguments, Call, Saved, unusable
from generator.web.snapshot import Snapshot
from generator.web.tabs import Remedy, Tab

_DECK = "languages"


def _data(snapshot: Snapshot) -> dict[str, Any]:
    words = [
        {"id": word.id, "name": snapshot.tools.wording(f"words.{word.id}", word.name)}
        for word in snapshot.content.vocabulary.words
    ]
    return decks.deck_data(_DECK, snapshot) | {"words": words}


def _new_languages(
    call: Call, kept: Sequence[Language], spares: Sequence[Language]
) -> list[Language]:
    words, seed = [*map(str, call.snapshot.content.vocabulary.ids)], call.given.integer("seed")
    if spares:
        return continuing.replace_languages(kept, spares, words, seed, call.host.pool.map)
    count = max(LANGUAGES - len(kept), 1)
    return continuing.continue_languages(kept, words, count, seed, seed, None, call.host.pool.map)


def _make_again(call: Call) -> Saved:
    """Give a `word` of a language another symbol in its style."""
    language, word = decks.chosen_entry(_DECK, call), _word(call)
    with as_user_errors():
        path = continuing.another_symbol(language, word.id, call.given.integer("seed"))
    _save_symbol(call, language, word, path)
    return Saved(f"Make {quoted(word.name)} again in {decks.title_of(language)}")


def _draw(call: Call) -> Saved:
    """Give a `word` of a language the symbol of these `strokes`."""
    language, word = decks.chosen_entry(_DECK, call), _word(call)
    with as_user_errors():
        path = path_of(_strokes(call.given))
    if refusal := _refusal(language, word, path):
        raise XenodeckError(refusal)
    _save_symbol(call, language, word, path)
    return Saved(f"Draw {quoted(word.name)} in {decks.title_of(language)}")


def _review(call: Call) -> dict[str, Any]:
    """Make a symbol of the `strokes`, and say what `check` would find in it. Nothing is saved."""
    language, word = decks.chosen_entry(_DECK, call), _word(call)
    with as_user_errors():
        path = path_of(_strokes(call.given))
    pairs = confusable_pairs({**language.glyphs, word.id: path})
    return {
        "path": path,
        "refusal": _refusal(language, word, path),
        "faults": symbol_faults(path),
        "alike": [
            {"word": second if first == word.id else first, "how": how}
            for first, second, how in pairs
            if word.id in (first, second)
        ],
    }


def _word(call: Call) -> Word:
    words: Sequence[Word] = call.snapshot.content.vocabulary.words
    if word := next((word for word in words if word.id == call.given.text("word")), None):
        return word
    raise XenodeckError("Nothing was changed, since the pack no longer has that word.")


def _strokes(given: Arguments) -> list[Stroke]:
    """Read the strokes, whose `points` are written "x y x y"."""
    strokes = []
    for part in given.parts("strokes"):
        numbers = []
        with suppress(ValueError):
            numbers = [float(number) for number in part.text("points").split()]
        if not numbers or len(numbers) % 2 or not all(map(isfinite, numbers)):
            raise unusable("points")
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        strokes.append(Stroke(points, part.flag("exact")))
    return strokes


def _refusal(language: Language, word: Word, path: str) -> str:
    """Say why the symbol would be an error in the pack, if it would."""
    try:
        others = (other for key, other in language.glyphs.items() if key != word.id)
        own, *taken = (strokes_of(Text(each, Where("")), "This symbol") for each in (path, *others))
    except Fault as fault:
        return f"{fault}."
    return "Another word has this very symbol; change a stroke." if own in taken else ""


def _save_symbol(call: Call, language: Language, word: Word, path: str) -> None:
    found = str(language.glyphs.get(word.id, ""))
    if found not in (call.given.text("shown", found), path):
        message = f"The symbol of {quoted(word.name)} has just been changed elsewhere."
        call.draft.ask("overwrite symbol", message, "Use mine")
    with decks.open_deck(_DECK, call) as file:
        item = file.item(language.id)
        put_symbol(item[key_in(item, "glyphs")], word.id, path, call.snapshot.content.vocabulary)
        file.set_kept(language.id, True)


def _fit_to_words(call: Call) -> Saved:
    done = fit_languages(call.draft, call.snapshot.pack, call.host.pool, renames=True)
    return Saved("Fit the languages to the words", done)


def _remedy(finding: Finding) -> Remedy | None:
    if finding.code not in MISMATCHES or finding.key.partition(".")[0] != _DECK:
        return None
    if finding.code == "missing-symbol":
        return Remedy("Add the missing symbols", f"{finding.message.rpartition('; ')[0]}.", "fit")
    return Remedy("Mend the languages", finding.message.partition(" (if it is gone")[0], "fit")


def _draw_ahead(snapshot: Snapshot) -> None:
    """Have the workers draw the symbols that the pack would need after a word is added."""
    if snapshot.content.languages is None:
        words = [str(number) for number in range(len(snapshot.content.vocabulary.words) + 1)]
        seed, pool = snapshot.options.seed, snapshot.cache.generators
        with suppress(ValueError):  # too many words
            start_languages(words, LANGUAGES, seed, None, pool.map)


LANGUAGES_TAB = Tab(
    "Languages",
    (_DECK,),
    partial(decks.deck_groups, _DECK),
    icon=_DECK,
    section="Make",
    script="games/contact/page/decks/languages.js",
    data=_data,
    edits={
        "keep": partial(keeping.keep, _DECK),
        "draw_new": partial(keeping.draw_new, _DECK, "language", _new_languages),
        "make_again": _make_again,
        "draw": _draw,
        "fit": _fit_to_words,
    },
    queries={"review": _review},
    when_idle=_draw_ahead,
    shows_faults=partial(decks.is_editable, _DECK),
    remedy=_remedy,
)
