"""The workshop, with a memory of the pictures, symbols and faces that a save left as they were."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from generator.draw.art import Gallery
from generator.draw.composer import Dimensions
from generator.draw.expressions import Scope
from generator.draw.pictures import Picture
from generator.draw.scene import Face
from generator.findings import Fault, Report, Where, XenodeckError, refusals
from generator.games.contact.model import LANGUAGES, TASK_CARDS, Language, TaskCard
from generator.games.contact.scripts import generate_languages
from generator.games.contact.tasks import generate_tasks
from generator.games.hellas.tiles import generate_tiles
from generator.jobs.order import Order
from generator.jobs.workshop import Workshop
from generator.packs.folder import Folder
from generator.packs.nodes import Text
from generator.press.effort import Effort
from generator.press.pieces import Piece
from generator.press.setup import Setup
from generator.preview.watcher import stamp_of

Turn = Callable[[], AbstractContextManager[object]]
_tiles_of_seed = lru_cache(maxsize=16)(generate_tiles)


class _Reading(NamedTuple):
    picture: Picture | None
    version: object
    named_at: Where
    report: Report


@dataclass
class Memory:
    """`faces` hold only while the switches, templates, fonts, icons and locales stay the same."""

    pictures: dict[str, _Reading] = field(default_factory=dict)
    faces: dict[str, tuple[Face, Scope]] = field(default_factory=dict)

    def for_other_layouts(self) -> "Memory":
        """A picture's findings may depend on how large it is printed."""
        pictures = list(self.pictures.items())
        return Memory({name: read for name, read in pictures if not read.report.findings})


class RememberingWorkshop(Workshop):
    """With `turn`, it composes every face afresh, one in each turn, and so misses no finding."""

    _gallery: "_RememberingGallery"

    def __init__(
        self, order: Order, setup: Setup, memory: Memory, turn: Turn | None = None
    ) -> None:
        self._memory, self._turn = memory, turn
        super().__init__(order, setup, Effort(), Report())
        self._compose = self.composer.face
        self.composer.face = self._face  # type: ignore[method-assign]

    def component(self, name: str) -> list[Piece]:
        if name == "languages" and self.content.languages is None:
            self.game.languages = self.fresh_languages()
        if name == "tiles" and self.content.tiles is None:
            self.game.tiles = _tiles_of_seed(self.order.seed)
        pieces: list[Piece] = self.game.pieces([name])
        self._gallery.repeat_findings()
        return pieces

    def fresh_languages(self) -> Sequence[Language]:
        words = self.content.vocabulary.ids
        blanks = _blank_languages(len(words), self.order.seed) if words else ()
        return [
            replace(blank, glyphs=dict(zip(words, blank.glyphs.values(), strict=True)))
            for blank in blanks
        ]

    def fresh_tasks(self) -> Sequence[TaskCard]:
        with refusals():
            return generate_tasks(TASK_CARDS, self.order.seed, self.content.counts)

    def make_gallery(self) -> Gallery:
        turn = self._turn or nullcontext
        self._gallery = _RememberingGallery(self.pack.folders, self.report, self._memory, turn)
        return self._gallery

    def _face(
        self, layout_name: str, face_name: str, piece: str, values: Scope, size: Dimensions = None
    ) -> Face:
        call, faces = repr((layout_name, face_name, piece, values, size)), self._memory.faces
        if self._turn is None and call in faces:
            return faces[call][0]
        with (self._turn or nullcontext)():
            face = self._compose(layout_name, face_name, piece, values, size)
        if not self.report.error_count:
            # The values stay too, since the call names a picture by its address in memory.
            faces.setdefault(call, (face, values))
        return face


def prepare_languages(words: int, seed: int) -> None:
    """So that they are at hand if the pack comes to have so many words."""
    with suppress(XenodeckError):
        _blank_languages(words, seed)


def _blank_languages(words: int, seed: int) -> Sequence[Language]:
    """Symbols depend on the number of words alone, so renaming a word needs no new ones."""
    generating, made = _shelf(words, LANGUAGES, seed)
    with generating, refusals():
        if not made:
            made += generate_languages([str(index) for index in range(words)], LANGUAGES, seed)
    return made


@lru_cache(maxsize=16)
def _shelf(words: int, languages: int, seed: int) -> tuple[Lock, list[Language]]:
    """A lock for each, so that languages made in advance hold up no others."""
    return Lock(), []


class _RememberingGallery(Gallery):
    def __init__(self, folders: Sequence[Folder], report: Report, memory: Memory, turn: Turn):
        super().__init__(folders, report)
        self._known, self._turn = memory.pictures, turn
        self._used: dict[str, _Reading] = {}

    def picture(self, name: Text) -> Picture | None:
        reading = self._used.get(name) or self._reading(name)
        if reading.picture:
            self._used[name] = self._known[name] = reading
        self._repeat(reading.report)
        return reading.picture

    def repeat_findings(self) -> None:
        """A picture finds out that it will blur only when it is drawn."""
        for reading in self._used.values():
            self._repeat(reading.report)

    def _reading(self, name: Text) -> _Reading:
        version, known = self._version(name), self._known.get(name)
        is_same = known and known.version == version
        if known and is_same and (known.named_at == name.where or not known.report.findings):
            return known
        report = Report()
        with self._turn():
            picture = Gallery(self._folders, report).picture(name)
        return _Reading(picture, version, name.where, report)

    def _version(self, name: Text) -> object:
        try:
            source = next(filter(None, (f.find(name, name.where) for f in self._folders)), None)
            return source and (source, stamp_of(source.path.stat()))
        except (Fault, OSError):
            return object()  # like no other, so reading the picture reports the fault

    def _repeat(self, report: Report) -> None:
        for finding in report.findings:
            note = self._report.error if finding.severity == "error" else self._report.warning
            note(Where(finding.file, finding.line), finding.message)
