"""What the Objects tab can do to a pack, and the library's suggestions for a new object."""

from typing import cast

from generator.findings import XenodeckError, counted, quoted
from generator.games.contact.files.editing import Mark, ObjectEditor, mark_of
from generator.games.contact.files.library_links import uses_library
from generator.games.contact.files.objects import Thing
from generator.games.contact.files.words import Word
from generator.games.contact.library import browsing, lookup
from generator.games.contact.library.reading import load_library
from generator.packs.pack import Pack
from generator.web.calls import Call, Saved

_MAX_SUGGESTIONS = 7


def suggest(call: Call) -> list[dict[str, object]]:
    """List the library's objects for a typed `text`. The one that it names is `meant`."""
    library, pack, text = load_library(), call.snapshot.pack, call.given.text("text").strip()
    found = browsing.search(library, "objects", library.objects, text) if text else []
    meant = lookup.find(library, "objects", text, pack.language)
    words = call.snapshot.content.vocabulary.words
    suggestions: list[dict[str, object]] = []
    for known in (library.objects[key] for key in found[:_MAX_SUGGESTIONS]):
        name = lookup.name_in(library, "objects", known.id, pack.language)
        fitting = (word for word in words if (word.library_id or word.id) in known.traits)
        suggestions.append(
            {
                "id": known.id,
                "name": name,
                "words": [call.snapshot.tools.wording(f"words.{w.id}", w.name) for w in fitting],
                "meant": meant is not None and meant.id == known.id,
                "present": _named(call.snapshot.content.objects, name) is not None,
            }
        )
    return suggestions


def add(call: Call) -> Saved:
    """Add an object by its `name`. `library` is a suggestion's id, or "no" to take nothing."""
    name, pack = " ".join(call.given.text("name").split()), call.snapshot.pack
    with _editor(call) as objects:
        if present := _named(objects.reading.content.objects, name):
            return Saved("", result={"id": present.id, "is_new": False})
        link = _library_field(pack, name, call.given.text("library", ""))
        new_id = objects.add({"name": name, "library": link})
    return Saved(f"Add {name}", result={"id": new_id, "is_new": True})


def _library_field(pack: Pack, name: str, chosen: str = "") -> str:
    """The `library` key of a new object, by which it is looked up, and else starts unjudged."""
    meant = lookup.find(load_library(), "objects", name, pack.language)
    if chosen and not (meant and meant.id == chosen):
        return chosen
    return "" if uses_library(pack) else "yes"


def _named(things: list[Thing], name: str) -> Thing | None:
    wanted = lookup.comparable(name)
    return next((thing for thing in things if lookup.comparable(thing.name) == wanted), None)


def rename(call: Call) -> Saved:
    """Give the object `id` a `name`. `shown` is the one that the page had."""
    name = " ".join(call.given.text("name").split())
    with _editor(call) as objects:
        thing = _thing(objects, call.given.text("id"))
        shown = call.given.text("shown", str(thing.name))
        call.draft.expect(f"The name of {quoted(shown)}", shown, thing.name, name)
        objects.rename(thing.id, name)
    return Saved(f"Rename {thing.name} to {name}")


def mark(call: Call) -> Saved:
    """Set the `mark` of the object `id` for a `word`. `shown` is the one that the page had."""
    wanted = cast(Mark, call.given.text("mark"))  # the editor refuses any other
    with _editor(call) as objects:
        thing, word = _thing(objects, call.given.text("id")), _word(objects, call)
        found = mark_of(thing, word.id)
        shown = call.given.text("shown", found)
        # A new word's first mark makes it false of other objects, before the page can know.
        if (shown, found) != ("unjudged", "no"):
            what = f"The mark of {quoted(thing.name)} for {quoted(word.name)}"
            call.draft.expect(what, shown, found, wanted)
        objects.set_mark(thing.id, word.id, wanted)
    return Saved(f"Mark {thing.name} for {word.name}")


def mark_rest(call: Call) -> Saved:
    """Make every word false that is unjudged for the object `id`."""
    with _editor(call) as objects:
        thing = _thing(objects, call.given.text("id"))
        for word_id in objects.reading.content.vocabulary.ids:
            if word_id in thing.unjudged:
                objects.set_mark(thing.id, word_id, "no")
    return Saved(f"Mark {thing.name} for {counted(len(thing.unjudged), 'word')}")


def remove_unknown_words(call: Call) -> Saved:
    """Take out the marks that the object `id` has for words that do not exist."""
    with _editor(call) as objects:
        thing = _thing(objects, call.given.text("id"))
        objects.forget_unknown_words(thing.id)
    return Saved(f"Remove the unknown words of {thing.name}")


def move(call: Call) -> Saved:
    """Move the object `id` to the place of the object `to`, which moves towards the gap."""
    with _editor(call) as objects:
        thing, other = (_thing(objects, call.given.text(name)) for name in ("id", "to"))
        ids: list[str | None] = [*objects.ids, None]
        start, end = ids.index(thing.id), ids.index(other.id)
        objects.move(thing.id, before=ids[end + 1 if start < end else end])
    return Saved(f"Move {thing.name}")


def delete(call: Call) -> Saved:
    """Delete the object `id`, or drop it if it is inherited."""
    with _editor(call) as objects:
        thing = _thing(objects, call.given.text("id"))
        objects.remove(thing.id)
    return Saved(f"Delete {thing.name}", f"{thing.name} is deleted.")


def _editor(call: Call) -> ObjectEditor:
    return ObjectEditor(call.draft, call.snapshot.pack)


def _thing(objects: ObjectEditor, object_id: str) -> Thing:
    thing: Thing | None = objects.listing.values.get(object_id.casefold())
    if thing is None:
        raise XenodeckError(f"The pack has no object {quoted(object_id)} any more.")
    return thing


def _word(objects: ObjectEditor, call: Call) -> Word:
    word_id = call.given.text("word")
    words: tuple[Word, ...] = objects.reading.content.vocabulary.words
    if word := next((word for word in words if word.id == word_id), None):
        return word
    raise XenodeckError(f"The pack has no word {quoted(word_id)} any more.")


EDITS = {
    "add": add,
    "rename": rename,
    "mark": mark,
    "mark-rest": mark_rest,
    "remove-unknown-words": remove_unknown_words,
    "move": move,
    "delete": delete,
}
