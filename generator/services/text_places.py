"""Finds the faces that print each text, and draws one of them with an unsaved translation."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from generator.findings import Finding, Report, XenodeckError
from generator.games.loading import game_of, load_tools
from generator.games.shared.covers import COVER
from generator.games.tools import Tools
from generator.i18n.catalogue import Catalogue
from generator.i18n.translator import Translator
from generator.images.gallery import Gallery
from generator.packs.nodes import Text
from generator.packs.pack import Pack
from generator.scene import Drawing, Face, Group
from generator.services.proofs import compose_variants, proof_options
from generator.templating.composer import Composer, Dimensions
from generator.templating.expressions import Scope
from generator.templating.passages import Passage
from generator.templating.typesetter import TextBox, Typesetter
from generator.text.columns import Figure
from generator.workers.pool import WorkerPool
from generator.workers.progress import no_progress

_VARIANTS, _FULL_COVER = "(variants)", "(full cover)"


class Place(NamedTuple):
    """One face. It is drawn in a `step`, which is a component unless it stands in brackets.

    `repeat` counts the faces of the same names that the step has drawn before.
    """

    step: str
    layout: str
    face: str
    piece: str
    repeat: int


class Survey(NamedTuple):
    """The `places` of each text, one for each kind of face; and the keys of all that are `printed`.

    Both are in the order of the kit. Some texts, such as bookmarks, are printed on no face.
    """

    places: dict[str, list[Place]]
    printed: set[str]


@dataclass(frozen=True)
class Proofreader:
    """Composes a pack's `content` in a language, with the options of a proof.

    `pool` generates what the pack leaves open.
    """

    pack: Pack
    content: Any
    tag: str
    seed: int
    pool: WorkerPool

    def survey(self) -> Survey:
        """Go through every face, without setting any text or reading any picture."""
        kinds: dict[str, dict[tuple[str, str], Place]] = defaultdict(dict)

        def note(key: str) -> None:
            if place := composer.place:
                kinds[key].setdefault((place.layout, place.face), place)

        composer, tools = self._load(
            lambda place: place.step != _FULL_COVER or place.piece == COVER,
            new_gallery=_NoPictures,
            new_typesetter=partial(_KeyCollector, note),
        )
        options, _ = proof_options(self.pack, self.tag)
        for step in (*game_of(self.pack).chosen(options), _FULL_COVER, _VARIANTS):
            self._compose(step, composer, tools)
        places = {key: list(found.values()) for key, found in kinds.items() if key}
        return Survey(places, tools.translators[0].printed_keys)

    def draw(
        self, place: Place, draft: Catalogue, new_gallery: Callable[..., Gallery]
    ) -> tuple[Face | None, list[Finding]]:
        """Draw one face with a `draft` for the pack's own translation, and list its errors."""
        drafted = partial(Translator, draft=draft)
        composer, tools = self._load(place.__eq__, new_gallery=new_gallery, new_translator=drafted)
        self._compose(place.step, composer, tools)
        errors = (found for found in tools.report.findings if found.severity == "error")
        return composer.last_drawn, [found for found in errors if found.piece == place.piece]

    def _load(self, wanted: Callable[[Place], bool], **makers: Any) -> tuple["_Filter", Tools]:
        settings = self.pack, *proof_options(self.pack, self.tag, self.seed), Report(), self.pool
        tools = load_tools(*settings, no_progress, new_composer=partial(_Filter, wanted), **makers)
        assert isinstance(tools.composer, _Filter)
        return tools.composer, tools

    def _compose(self, step: str, composer: "_Filter", tools: Tools) -> None:
        game, (options, _) = game_of(self.pack), proof_options(self.pack, self.tag, self.seed)
        if step != _FULL_COVER:
            options = replace(options, only=("rules" if step == _VARIANTS else step,))
        composer.step = step
        with suppress(XenodeckError):  # as when a deck is too thick for a box
            content = game.generate(self.content, options, Report(), self.pool, no_progress).content
            if step == _VARIANTS:
                compose_variants(self.pack, content, options, tools)
                return
            pieces = game.compose(content, options, tools)
            if step == _FULL_COVER:  # it lists the extras too
                game.with_true_cover(content, pieces, options, tools)


class _Filter(Composer):
    """Draws the faces that are `wanted`, and leaves the others blank."""

    def __init__(self, wanted: Callable[[Place], bool], *tools: Any) -> None:
        super().__init__(*tools)
        self.step, self._wanted, self._seen = "", wanted, Counter[tuple[str, str, str, str]]()
        self.place: Place | None = None  # of the face that is being drawn
        self.last_drawn: Face | None = None

    def face(
        self, layout_name: str, face_name: str, piece: str, values: Scope, size: Dimensions = None
    ) -> Face:
        names = self.step, layout_name, face_name, piece
        place = Place(*names, self._seen[names])
        self._seen[names] += 1
        if not self._wanted(place):
            return self.blank(layout_name, face_name, values, size)
        self.place = place
        self.last_drawn = super().face(layout_name, face_name, piece, values, size)
        self.place = None
        return self.last_drawn


class _KeyCollector(Typesetter):
    """Calls `note` with the key of each text, instead of setting it."""

    def __init__(self, note: Callable[[str], None], *tools: Any) -> None:
        super().__init__(*tools)
        self._note = note

    def string(self, name: Text, scope: Scope) -> Text:
        text = super().string(name, scope)
        self._note(text.key)  # it may become a step of another string
        return text

    def _inline(self, passage: Passage, text: Text, target: TextBox) -> Drawing:
        return self._flow([passage], [text], target)

    def _flow(
        self, items: Sequence[Passage | Figure], texts: Sequence[Text], target: TextBox
    ) -> Drawing:
        for item in items:
            if isinstance(item, Figure):
                item.draw(target.box._replace(height=item.height))
                continue
            for text in (item.source, *item.values):
                self._note(text.key)
        return Group(())


class _NoPictures(Gallery):
    def read_ahead(self, names: Iterable[Text]) -> None:
        pass

    def picture(self, name: Text) -> None:
        return None
