"""One language of a snapshot, with the results that the tab's calls share."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from unicodedata import normalize
from weakref import WeakKeyDictionary

from generator.findings import Report, UsageError, XenodeckError, quoted
from generator.games.loading import source_texts, sources_of
from generator.i18n.catalogue import UNSURE, fingerprint
from generator.i18n.exchange import Row
from generator.i18n.paragraphs import is_rules_key
from generator.i18n.segments import Segments, plain_segment, segments_of
from generator.packs.tags import PSEUDO, normal_tag
from generator.services.text_places import Place, Proofreader, Survey
from generator.services.translate import Status, Translation
from generator.web.calls import Call
from generator.web.snapshot import Snapshot
from generator.web.watcher import all_file_states
from generator.workers.pool import WorkerPool


@dataclass
class _History:
    """What outlasts a save: each language's survey, and every source seen, by its fingerprint."""

    surveys: dict[str, tuple[object, Survey]] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)


_histories = WeakKeyDictionary[WorkerPool, _History]()  # by a session's one pool of generators
_languages = WeakKeyDictionary[Snapshot, dict[str, "Language"]]()


class Language:
    """A translation, and where it is printed. Raises PackError if its file has an error."""

    def __init__(self, snapshot: Snapshot, tag: str) -> None:
        self.pack, self.tag, report = snapshot.pack, tag, Report()
        texts = source_texts(self.pack, Report(), snapshot.content)
        self.translation = Translation(self.pack, tag, texts, report)
        report.stop_on_errors()
        seed, pool = snapshot.options.seed, snapshot.cache.generators
        self.proofreader = Proofreader(self.pack, snapshot.content, tag, seed, pool)
        self._history = _histories.setdefault(pool, _History())

    @cached_property
    def survey(self) -> Survey:
        """Where the texts are printed. Saving a translation does not change that."""
        states = all_file_states(folder.root for folder in self.pack.folders).items()
        version = {path: state for path, state in states if path.parent.name.lower() != "locales"}
        if self._history.surveys.get(self.tag, (None,))[0] != version:
            self._history.surveys[self.tag] = version, self.proofreader.survey()
            self._history.sources |= _by_fingerprint(self.translation.sources)
        return self._history.surveys[self.tag][1]

    @cached_property
    def faces_by_layout(self) -> dict[str, set[str]]:
        """The names of each layout's faces that have text."""
        faces = defaultdict(set)
        for place in chain.from_iterable(self.survey.places.values()):
            faces[place.layout].add(place.face)
        return faces

    @cached_property
    def status(self) -> Status:
        """The state of every text, without the slow check of whether it fits."""
        return self.translation.status(self.survey.printed, {})

    def row(self, key: str) -> Row:
        """Find a text. Raises XenodeckError if the pack has it no longer."""
        if found := next((row for row in self.status.rows if row.key == key), None):
            return found
        raise XenodeckError("The pack no longer has this text.")

    def places(self, key: str) -> list[Place]:
        """The faces that print a text. A card's own face comes before the rules' examples."""
        places = self.survey.places.get(key, [])
        is_entry = key.partition(".")[0] not in ("strings", "pack", "credit")
        return sorted(places, key=lambda place: is_entry and place.layout == "rules")

    def segments(self, row: Row, typed: dict[str, str] | None = None) -> Segments:
        """Split a row into its fields, and put in what has been `typed` into some."""
        if row.key.startswith("strings.") or is_rules_key(row.key):
            segments = segments_of(row.source, row.translation, self.tag, row.status == UNSURE)
        else:
            segments = plain_segment(row.source, row.translation)
        try:
            segments.fill({name: normalize("NFC", text) for name, text in (typed or {}).items()})
        except KeyError:
            message = f"{quoted(row.source)} was changed elsewhere; look at it, and type again."
            raise XenodeckError(message) from None
        return segments

    def earlier_source(self, key: str) -> str:
        """What a stale text was translated from, if a parent has that or the studio has seen it."""
        entry = self.translation.own.entries.get(key)
        if entry is None or entry.made_from == UNSURE:
            return ""
        seen = self._history.sources.get(entry.made_from)
        return seen or self._inherited.get(entry.made_from, "")

    @cached_property
    def _inherited(self) -> dict[str, str]:
        parents = list(self.pack.ancestry())[1:]
        return {
            k: text for pack in parents for k, text in _by_fingerprint(sources_of(pack)).items()
        }


def _by_fingerprint(sources: Mapping[str, str]) -> dict[str, str]:
    return {fingerprint(text): str(text) for text in sources.values()}


def tag_of(call: Call) -> str:
    """The call's `language`. Raises UsageError if that is no tag."""
    given = call.given.text("language")
    if (tag := normal_tag(given)) is None or tag == PSEUDO:
        raise UsageError(f"{quoted(given)} is no language; choose one by its name")
    return tag


def language_of(call: Call) -> Language:
    """The call's `language`, in its snapshot."""
    known, tag = _languages.setdefault(call.snapshot, {}), tag_of(call)
    if tag not in known:
        known[tag] = Language(call.snapshot, tag)
    return known[tag]
