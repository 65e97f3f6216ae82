"""Draws only the faces that a save has changed, and of many, only those that are looked at."""

import secrets
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, partial
from hashlib import blake2b
from typing import Any

from generator.packs.nodes import Text
from generator.scene import Drawing, Face, Group, Symbol
from generator.templating.composer import Composer, Dimensions
from generator.templating.emoji_credit import COVER_CREDITS
from generator.templating.expressions import Scope
from generator.templating.templates import Templates
from generator.templating.usage import mentions
from generator.web.cache import CachingGallery, RenderCache

FACES_AT_ONCE = 24  # of each component; about as many as a screen shows


class Placeholder(Symbol):
    """A face's drawing, made when it is first needed. Equal names mean equal drawings."""

    name: bytes
    is_emoji = False
    _compose: Callable[[], Face]

    def __init__(self, name: bytes, compose: Callable[[], Face]) -> None:
        vars(self).update(name=name, _compose=compose)  # since a Symbol is frozen

    @cached_property
    def drawing(self) -> Drawing:
        return self._compose().drawing

    def __reduce__(self) -> tuple[object, ...]:
        return Symbol, (self.drawing,)


class NamingComposer(Composer):
    """Names each face after all that it is made from."""

    def __init__(self, cache: RenderCache, *tools: Any) -> None:
        super().__init__(*tools)
        self._salt, self._known, self._shared = cache.salt, cache.faces, cache
        self._has_credits = lru_cache(partial(_mentions_credits, self.templates))
        if isinstance(self.gallery, CachingGallery):
            self.gallery.asked = cache.named_by_layouts

    def name_of(self, layout_name: str, face_name: str, values: Scope, size: Dimensions) -> bytes:
        """Make the name under which the cache has a face."""
        read = _with_languages(self.values_read(layout_name, face_name, values))
        credit = self._has_credits(layout_name) and self._shared.prints_emoji
        call = repr((layout_name, face_name, read, size, credit)).encode("utf-8", "surrogatepass")
        if b" at 0x" in call:  # a value is known only by its address, which another may get later
            return secrets.token_bytes()
        return blake2b(call, digest_size=16, key=self._salt).digest()


def _mentions_credits(templates: Templates, layout_name: str) -> bool:
    layout = templates.layout(layout_name)
    return layout is not None and mentions(layout, templates.parts, COVER_CREDITS)


class DraftComposer(NamingComposer):
    """Gives each face its size and background, and a placeholder for its drawing.

    Of the faces that the cache lacks, it draws the next `at_once`, so that their findings show
    without a wait. `drawn` has the ids of their pieces.
    """

    is_draft = True

    def __init__(self, cache: RenderCache, *tools: Any) -> None:
        super().__init__(cache, *tools)
        self.at_once, self.drawn = 0, set[str]()

    def face(
        self, layout_name: str, face_name: str, piece: str, values: Scope, size: Dimensions = None
    ) -> Face:
        name = self.name_of(layout_name, face_name, values, size)
        if name in self._known:
            return self._known[name]
        errors_before = self._report.error_count
        is_due = self.emoji_credit.is_due = bool(self._shared.prints_emoji)
        compose: Callable[[], Face]
        if self.at_once:
            self.at_once -= 1
            self.drawn.add(piece)
            face = super().face(layout_name, face_name, piece, values, size)
            compose = partial(Face, *face)
        else:
            face = self.blank(layout_name, face_name, values, size)
            compose = partial(self._draw_later, is_due, layout_name, face_name, piece, values, size)
        named = face._replace(drawing=Placeholder(name, compose))
        if self._too_large:  # then a face is left out for the fault of another
            return face
        if self._report.error_count == errors_before:  # or the next snapshot must find it again
            self._known[name] = named
        return named

    def _draw_later(self, is_credit_due: bool, *call: Any) -> Face:
        self.emoji_credit.is_due = is_credit_due
        self._too_large.clear()
        return super().face(*call)


def _with_languages(value: Any) -> object:
    """Add to each text its language, which affects how it is set."""
    if isinstance(value, Text):
        return value, value.language
    if type(value) in (list, tuple):
        return [*map(_with_languages, value)]
    if value and isinstance(value, Mapping):
        return {key: _with_languages(item) for key, item in value.items()}
    return value


def filled_in(drawing: Drawing) -> Drawing:
    """Replace each placeholder in a page's drawing with the face that it stands for."""
    if isinstance(drawing, Group):
        return drawing._replace(children=tuple(map(filled_in, drawing.children)))
    return drawing.drawing if isinstance(drawing, Placeholder) else drawing
