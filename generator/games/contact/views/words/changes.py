"""Changes a pack's words, and its objects where advice says so."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from generator.findings import XenodeckError, quoted
from generator.games.contact.analysis.figures import Advice, NewObject, NewWord
from generator.games.contact.files.editing import ObjectEditor
from generator.games.contact.files.library_links import OWN
from generator.games.contact.files.words import WORDS_FILE, Word
from generator.games.contact.keeping.new_words import fit_languages
from generator.games.contact.library import lookup
from generator.games.contact.library.reading import load_library
from generator.packs.editing.draft import Draft
from generator.packs.editing.list_editor import ListEditor
from generator.packs.ids import id_from
from generator.packs.pack import Pack
from generator.web.calls import Arguments, Call, Saved


class Swap(NamedTuple):
    """Takes the entry `old` out, puts one in, or both.

    What comes in is the library's entry with the id `new`, or else an own word with this `name`.
    """

    old: str
    new: str = ""
    name: str = ""


class Change(NamedTuple):
    """The swaps of one edit."""

    words: tuple[Swap, ...]
    objects: tuple[Swap, ...]

    @classmethod
    def of(cls, given: Arguments) -> "Change":
        """Read the change that the page has sent."""

        def swaps(section: str) -> tuple[Swap, ...]:
            parts = given.parts(section)
            return tuple(Swap(*(part.text(key, "") for key in Swap._fields)) for part in parts)

        return cls(swaps("words"), swaps("objects"))

    @classmethod
    def advised(cls, piece: Advice) -> "Change":
        """The change that follows a piece of advice."""

        def swaps(olds: Sequence[str], news: Sequence[NewWord | NewObject]) -> tuple[Swap, ...]:
            pairs = [Swap(new.replaces or "", new.id) for new in news]
            replaced = {pair.old for pair in pairs}
            return (*pairs, *(Swap(old) for old in olds if old not in replaced))

        remove, add = piece.remove, piece.add
        return cls(swaps(remove.words, add.words), swaps(remove.objects, add.objects))


def change(call: Call) -> Saved:
    """Make a change. The result has the ids of the new words."""
    wanted, pack = Change.of(call.given), call.snapshot.pack
    added = write_change(call.draft, pack, wanted)
    title = call.given.text("title", "Change the words")
    symbols = fit_languages(call.draft, pack, call.host.pool) if wanted.words else ""
    return Saved(title, f"Done: {title}. {symbols}", added)


def write_change(draft: Draft, pack: Pack, wanted: Change) -> list[str]:
    """Write a change into the draft, and return the ids of the new words."""
    added = _swap_words(draft, pack, wanted.words) if wanted.words else []
    if wanted.objects:
        with ObjectEditor(draft, pack) as objects:
            for old, new, _ in wanted.objects:
                if new:
                    _check_known(new, load_library().objects)
                    objects.add({"id": new, "library": "yes"}, before=old or None)
                if old:
                    objects.remove(old)
    return added


def _swap_words(draft: Draft, pack: Pack, swaps: Sequence[Swap]) -> list[str]:
    """A new word takes the old one's place. The old one's marks go with it."""
    if olds := [swap.old for swap in swaps if swap.old]:
        with ObjectEditor(draft, pack) as objects:
            for old in olds:
                objects.forget(old)
    with ListEditor(draft, pack, WORDS_FILE) as words:
        added = [_add_word(words, swap) for swap in swaps if swap.new or swap.name]
        for old in olds:
            words.remove(old)
        if not added and {*words.reading.content.vocabulary.ids} <= {*olds}:
            raise XenodeckError("A deck needs words. Add another before you drop the last one.")
    return added


def _add_word(words: ListEditor, swap: Swap) -> str:
    before, key = swap.old or None, (swap.new or id_from(swap.name)).casefold()
    spare: Word | None = words.listing.values.get(key)
    if spare and spare.spare:
        words.set(key, "spare", "no" if words.is_inherited(key) else "")
        words.move(key, before)
        return str(spare.id)
    if key in words.listing.inherited and key not in words:  # it comes back with the parent's marks
        return words.add({"id": key}, before)
    # Without `library`, a new word would be false of the objects, where it should be unjudged.
    if swap.new:
        _check_known(swap.new, load_library().words)
        return words.add({"id": swap.new, "library": "yes"}, before)
    name, language = " ".join(swap.name.split()), words.reading.pack.language
    is_known = lookup.find_in_language(load_library(), "words", name, language)
    return words.add({"name": name, "library": "yes" if is_known else OWN}, before)


def _check_known(key: str, entries: Container[str]) -> None:
    if key not in entries:
        raise XenodeckError(f"The library has no {quoted(key)}.")


def rename(call: Call) -> Saved:
    """Change what is printed for a word. Its marks and symbols stay."""
    key, name = call.given.text("id"), call.given.line("name")
    with ListEditor(call.draft, call.snapshot.pack, WORDS_FILE) as words:
        words.rename(key, name)
        old = str(words.listing.values[key.casefold()].name)
        call.draft.expect("This word", call.given.text("shown", old), old, name)
    return Saved(f"Rename {quoted(old)} to {quoted(name)}")


def move(call: Call) -> Saved:
    """Put a word before another, or last."""
    key = call.given.text("id")
    with ListEditor(call.draft, call.snapshot.pack, WORDS_FILE) as words:
        words.move(key, call.given.text("before", "") or None)
        name = words.listing.values[key.casefold()].name
    return Saved(f"Move {quoted(name)}")
