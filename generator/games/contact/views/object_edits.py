"""What the Objects tab can do to a pack, and the library's suggestions for a new object."""

from typing import cast

from generator.findings import XenodeckError, counted, quoted
from generator.games.contact.files.editing import Mark, ObjectEditor, mark_of
from generator.games.contact.files.library_links import uses_library
from generator.games.contact.files.objects import Thing
from generator.games.contact.files.words import Word
from generator.games.contact.library import browsing, lookup
from generator.games.contact.library.entries import LibraryObject
from generator.games.contact.library.reading import load_library
from generator.images.crops import without_crop
from generator.packs.pack import Pack
from generator.web.calls import Call, Saved
from generator.web.photos import added_photos, chosen_picture
from generator.web.pictures import thumbnail_of
from generator.web.snapshot import Snapshot

_MAX_SUGGESTIONS = 7


def suggest(call: Call) -> dict[str, object]:
    """List the library's objects for a typed `text`, first those whose names start with it.

    `is_known` says whether the text as it stands would be taken for one of them.
    """
    library, text = load_library(), call.given.text("text").strip()
    language, start = call.snapshot.pack.language, lookup.comparable(text)
    ids = browsing.search(library, "objects", library.objects, text) if text else []
    names = {key: lookup.name_in(library, "objects", key, language) for key in ids}
    ids.sort(key=lambda key: not lookup.comparable(names[key]).startswith(start))
    if meant := lookup.find(library, "objects", text, language):
        ids.sort(key=lambda key: key != meant.id)
    best = ids[:_MAX_SUGGESTIONS]
    found = [_suggestion(library.objects[key], names[key], call.snapshot) for key in best]
    return {"text": text, "found": found, "is_known": meant is not None}


def _suggestion(known: LibraryObject, name: str, snapshot: Snapshot) -> dict[str, object]:
    words = snapshot.content.vocabulary.words
    fitting = (word for word in words if (word.library_id or word.id) in known.traits)
    return {
        "id": known.id,
        "name": name,
        "image": thumbnail_of(known.art, snapshot),
        "words": [snapshot.tools.wording(f"words.{word.id}", word.name) for word in fitting],
        "present": _named(snapshot.content.objects, name) is not None,
    }


def add(call: Call) -> Saved:
    """Add an object by its `name`. `library` is a suggestion's id, or "no" to take nothing."""
    name, pack = call.given.line("name"), call.snapshot.pack
    with _editor(call) as objects:
        if present := _named(objects.reading.content.objects, name):
            return Saved("", result={"id": present.id, "is_new": False})
        link = _library_field(pack, name, call.given.text("library", ""))
        new_id = objects.add({"name": name, "library": link})
    return Saved(f"Add {name}", result={"id": new_id, "is_new": True})


def add_photos(call: Call) -> Saved:
    """Add an object for each of the `photos`, named after its file, unless one has it already."""
    photos, refusals = added_photos(call)
    with _editor(call) as objects:
        things: list[Thing] = objects.reading.content.objects
        ids = {without_crop(thing.art): str(thing.id) for thing in things if thing.art}
        known = len(ids)
        for title, art in photos:
            if art not in ids:
                link = _library_field(call.snapshot.pack, title)
                ids[art] = objects.add({"name": title, "art": art, "library": link})
    added = counted(len(ids) - known, "object")
    news = f"{added} added." if len(ids) > known else "The deck has these photos already."
    return Saved(f"Add {added}", f"{news} {refusals}".strip(), {"id": ids[photos[0].art]})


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
    name = call.given.line("name")
    with _editor(call) as objects:
        thing = _thing(objects, call.given.text("id"))
        shown = call.given.text("shown", str(thing.name))
        call.draft.expect(f"The name of {quoted(shown)}", shown, thing.name, name)
        objects.rename(thing.id, name)
    return Saved(f"Rename {thing.name} to {name}")


def set_picture(call: Call) -> Saved:
    """Give the object `id` the picture that the picker has sent, in place of the `shown` one."""
    art = chosen_picture(call)
    with _editor(call) as objects:
        thing = _thing(objects, call.given.text("id"))
        if not art and thing.art and not objects.get(thing.id, "art"):
            subject = f"The picture of {quoted(thing.name)} comes from the library"
            raise XenodeckError(f"{subject}, so it can be replaced but not removed.")
        found = str(thing.art or "")
        shown = call.given.text("shown", found)
        call.draft.expect(f"The picture of {quoted(thing.name)}", shown, found, art)
        objects.set(thing.id, "art", art)
    return Saved(f"Change the picture of {thing.name}")


def mark(call: Call) -> Saved:
    """Set the `mark` of the object `id` for a `word`. `shown` is the one that the page had."""
    wanted = cast(Mark, call.given.text("mark"))  # the editor refuses any other
    with _editor(call) as objects:
        thing = _thing(objects, call.given.text("id"))
        word = _word(objects, call.given.text("word"))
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
    """Find an object, with all that the library adds to it."""
    things: list[Thing] = objects.reading.content.objects
    if thing := next((thing for thing in things if thing.id == object_id), None):
        return thing
    raise XenodeckError(f"The pack has no object {quoted(object_id)} any more.")


def _word(objects: ObjectEditor, word_id: str) -> Word:
    words: tuple[Word, ...] = objects.reading.content.vocabulary.words
    if word := next((word for word in words if word.id == word_id), None):
        return word
    raise XenodeckError(f"The pack has no word {quoted(word_id)} any more.")


EDITS = {
    "add": add,
    "photos": add_photos,
    "rename": rename,
    "set-picture": set_picture,
    "mark": mark,
    "mark-rest": mark_rest,
    "remove-unknown-words": remove_unknown_words,
    "move": move,
    "delete": delete,
}
