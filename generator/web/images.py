"""Names the image of a page after what it shows.

A face that a save did not change keeps its name, so the browser does not load it again.
"""

import marshal
from hashlib import blake2b
from typing import Any

from generator.imposition.pages import Page
from generator.scene import Drawing, Group, Image, Letter, Shape, Symbol, TextRun
from generator.web.drafts import Placeholder

_MARSHAL_VERSION = 2  # in later ones, the bytes depend on which equal values are the same object


def digest(*values: object) -> str:
    """Make a short name that changes whenever the values do."""
    return blake2b(repr(values).encode("utf-8", "replace"), digest_size=10).hexdigest()


class ImageIndex:
    """The pages that have been shown, by the names of their images."""

    def __init__(self) -> None:
        self.pages: dict[str, Page] = {}
        # Faces share most of their drawings. Each is held here, so that its id is not used again.
        self._hashes: dict[int, tuple[object, bytes]] = {}
        self._names: dict[int, tuple[Page, str]] = {}  # likewise
        self._earlier_pages, self._earlier_names = self.pages, self._names

    def follow(self, earlier: "ImageIndex") -> None:
        """Still serve the pages of the last snapshot, which a browser may be about to ask for."""
        self._earlier_pages, self._earlier_names = earlier.pages, earlier._names

    def add(self, page: Page) -> str:
        """Add a page, and return the name of its image."""
        known = self._earlier_names.get(id(page))
        name = known[1] if known else f"{digest(page.size, self._hash(page.drawing))}.svg"
        self.pages[name], self._names[id(page)] = page, (page, name)
        return name

    def find(self, name: str) -> Page | None:
        """Find a page by the name of its image."""
        return self.pages.get(name) or self._earlier_pages.get(name)

    def _hash(self, drawing: Drawing | Letter) -> bytes:
        if id(drawing) not in self._hashes:
            serialised = marshal.dumps(self._parts(drawing), _MARSHAL_VERSION)
            self._hashes[id(drawing)] = drawing, blake2b(serialised, digest_size=16).digest()
        return self._hashes[id(drawing)][1]

    def _parts(self, drawing: Drawing | Letter) -> Any:
        match drawing:
            case Group(children, matrix, clip):
                edge = clip and (clip.steps, clip.numbers)
                return [*map(self._hash, children)], tuple(matrix), edge
            case Shape(outline):
                return outline.steps, outline.numbers, repr(drawing[1:])
            case TextRun(_, size, colour, y, xs, letters):
                return [*map(self._hash, letters)], size, str(colour), y, xs
            case Letter(text, outline):
                return repr(text), outline.steps, outline.numbers
            case Placeholder():
                return drawing.name
            case Symbol(inner):
                return self._hash(inner)
            case Image():
                return drawing.data, tuple(drawing.box)
