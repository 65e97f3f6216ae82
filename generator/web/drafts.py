"""Puts off drawing the faces on a sheet until that sheet is looked at."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from generator.scene import Drawing, Face, Group, Symbol
from generator.templating.composer import Composer, Dimensions
from generator.templating.expressions import Scope


@dataclass(frozen=True, slots=True, eq=False)
class Placeholder(Symbol):
    """Stands for the drawing of a face that `compose` makes. Equal names mean equal drawings."""

    name: bytes
    compose: Callable[[], Face]


class DraftComposer(Composer):
    """Gives each face its size and background, and a placeholder for its drawing."""

    def __init__(self, names: dict[str, tuple[bytes, object]], *tools: Any) -> None:
        super().__init__(*tools)
        self._names = names

    def face(
        self, layout_name: str, face_name: str, piece: str, values: Scope, size: Dimensions = None
    ) -> Face:
        compose = cache(partial(super().face, layout_name, face_name, piece, values, size))
        blank = self.blank(layout_name, face_name, values, size)
        # The values are held too, since the repr of a picture is its address in memory.
        call = repr((layout_name, face_name, piece, values, size))
        name, _ = self._names.setdefault(call, (secrets.token_bytes(), values))
        return blank._replace(drawing=Placeholder(blank.drawing, name, compose))


def filled_in(drawing: Drawing) -> Drawing:
    """Replace each placeholder in a sheet's drawing with the face that it stands for."""
    if isinstance(drawing, Group):
        return drawing._replace(children=tuple(map(filled_in, drawing.children)))
    return drawing.compose().drawing if isinstance(drawing, Placeholder) else drawing
