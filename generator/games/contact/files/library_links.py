"""Says where a pack asks for the library, and ties its words and objects to the library's."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

from generator.findings import Report, quoted
from generator.games.contact.library import lookup
from generator.games.contact.library.entries import Library
from generator.games.contact.library.reading import load_library
from generator.i18n.glossary import Term
from generator.packs.fields import NO, SWITCH, TEXT, YES, Field, Record
from generator.packs.ids import id_from
from generator.packs.nodes import Text
from generator.packs.pack import Pack

_ABOUT_SETTING = "Takes pictures, marks and translations from the [library](library.md)."
LIBRARY_SETTING = Field("library", SWITCH, _ABOUT_SETTING)
OWN = "own"  # not looked up, like `no`, but unjudged where it is not marked
_ABOUT_FIELD = (
    "The id of the library's entry that it stands for; `yes` to find it by name; `no`; or `own`, "
    "which is like `no` but leaves it unjudged until it is marked."
)
LIBRARY_FIELD = Field("library", TEXT, _ABOUT_FIELD)


class Entry(Protocol):
    """A word or an object of a pack. `library_choice` is its own `library` key, as typed."""

    @property
    def id(self) -> Text: ...
    @property
    def name(self) -> Text: ...
    @property
    def library_id(self) -> str: ...
    @property
    def library_choice(self) -> str: ...


class Link(NamedTuple):
    """The name to print, the id of the library's entry or nothing, and the `library` key."""

    name: Text
    library_id: str
    choice: str


def uses_library(pack: Pack, depth: int = 0) -> bool:
    """Tell whether a pack, or its parent at this depth, has `library: true` or inherits it.

    It is not inherited from a built-in pack, so that older packs that extend one do not change.
    """
    own, *parents = pack.layers[depth:]
    layers = (own, *(layer for layer in parents if not layer.folder.is_bundled))
    stated = (layer.settings["library"] for layer in layers if "library" in layer.settings)
    return str(next(stated, "")).casefold() in YES


def asks_for_library(choice: str) -> bool:
    """Tell whether an entry's own `library` key asks for the library, whatever pack.yaml says."""
    return bool(choice) and choice.casefold() not in NO


@dataclass(frozen=True)
class Linker:
    """Finds a pack's words or objects in the library, which is read only if one asks for it."""

    pack: Pack
    section: lookup.Section
    report: Report

    @cached_property
    def by_depth(self) -> list[bool]:
        """Whether the pack and each of its parents use the library."""
        return [uses_library(self.pack, depth) for depth in range(len(self.pack.layers))]

    @property
    def library(self) -> Library:
        return load_library()

    def is_wanted(self, value: Text, choice: str) -> bool:
        """Tell whether the entry that has this value, and this `library` key, uses the library."""
        if choice or not any(self.by_depth):
            return asks_for_library(choice)
        return self.by_depth[0] or self.by_depth[self.pack.depth_of(value.where)]

    def identify(self, entry_id: Text, entry: Record, inherited: Mapping[str, Entry]) -> Text:
        """Name a new entry that has only a library id. `Katze` is the inherited `cat`, if any."""
        choice = entry.read("library", self.report) or ""
        if entry_id.casefold() in inherited or not self.is_wanted(entry_id, choice):
            return entry_id
        if (name := entry.read("name", self.report)) is None:
            if match := lookup.by_id(self.library, self.section, entry_id):
                entry["name"] = entry_id.reworded(self._name_of(match.id, entry_id))
        elif inherited and entry_id == id_from(name) and not choice:
            match = self._find(entry_id, name)
            same = (e.id for e in inherited.values() if match and e.library_id == match.id)
            if match and match.is_exact and (old_id := next(same, None)):
                entry["name"] = self._printed(match, name)
                return entry_id.reworded(old_id)
        return entry_id

    def link(self, entry_id: Text, entry: Record, old: Entry | None) -> Link:
        """Find the library's entry for a new or changed one, and give its name translations."""
        name = entry.read("name", self.report) or (old.name if old else entry_id)
        own_choice = entry.read("library", self.report)
        choice = own_choice or (old.library_choice if old else "")
        if choice.casefold() == OWN or not self.is_wanted(entry_id, choice):
            return Link(name.reworded(name) if choice else name, "", choice)
        match = self._find(entry_id, name)
        library_id = match.id if match else ""
        if own_choice and own_choice.casefold() not in YES:
            library_id = self._chosen(own_choice)
        elif old and old.library_id:
            library_id = old.library_id
        if not (match and match.tag and match.id == library_id):
            return Link(name.reworded(name), library_id, choice)
        name = name if "art" in entry else self._printed(match, name)
        return Link(Term.of(name, self.library.glossary, library_id), library_id, choice)

    def id_of(self, entry: Entry) -> str:
        """Find an entry in the library, even if it has not asked for that."""
        if entry.library_id or entry.library_choice:
            return entry.library_id
        match = self._find(entry.id, entry.name)
        return match.id if match else ""

    def hint(self, name: Text) -> str:
        """Suggest the library's name for a misspelt one, as the end of a sentence."""
        meant = lookup.suggestion(self.library, self.section, name, self._language_of(name))
        return f' (did you mean "{meant}"?)' if meant else ""

    def _find(self, entry_id: str, name: Text) -> lookup.Match | None:
        stated_id = "" if entry_id == id_from(name) else entry_id
        return lookup.find(self.library, self.section, name, self._language_of(name), stated_id)

    def _chosen(self, choice: Text) -> str:
        if match := lookup.by_id(self.library, self.section, choice) or self._find("", choice):
            return match.id
        remedy = f'"xenodeck library {self.section}" lists what it has'
        message = f"the library has no {quoted(choice)}{self.hint(choice)}; {remedy}"
        self.report.error(choice.where, "unknown-name", message)
        return ""

    def _printed(self, match: lookup.Match, typed: Text) -> Text:
        """Put a name into its pack's language, if it is in another and the library has both."""
        closest = self.library.glossary.closest_tag(self._language_of(typed))
        if closest is None or match.tag == closest[1]:
            return typed
        name = typed.reworded(self._name_of(match.id, typed))
        self.report.note(f"{name.where}: read {quoted(typed)} as {quoted(name)}.")
        return name

    def _name_of(self, library_id: str, beside: Text) -> str:
        return lookup.name_in(self.library, self.section, library_id, self._language_of(beside))

    def _language_of(self, value: Text) -> str:
        return self.pack.language_of(value.where)
