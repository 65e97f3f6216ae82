"""Composes a face from a layout and the values of a piece. See docs/templates.md."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial

from generator.findings import Fault, Report, Where, unknown
from generator.geometry.outline import Box, fit_rotated, rectangle, shift
from generator.geometry.sizes import Size, StandardSize
from generator.images.gallery import Gallery
from generator.images.pictures import Picture
from generator.limits import MAX_PIECE_SIZE
from generator.packs.nodes import (
    Fields,
    Node,
    Text,
    as_choice,
    as_fields,
    as_items,
    as_text,
    record,
)
from generator.scene import Drawing, Face, Group, Symbol
from generator.templating.counter import ElementCounter
from generator.templating.dies import DIE_KEYS, die_of
from generator.templating.element_cache import ElementCache
from generator.templating.expressions import Scope, TemplateTooLarge, fill
from generator.templating.shapes import DRAW_SHAPE, PAINT_KEYS
from generator.templating.templates import STYLE_KEYS, Templates
from generator.templating.typesetter import TextBox, Typesetter
from generator.templating.values import (
    colour_of,
    invalid,
    number_of,
    numbers_of,
    value_of,
    with_mirror,
    with_names,
)

Dimensions = tuple[float, float] | None
_NOTHING = Group(())
_FACE_KEYS = ("size", "background", "let", "mirror", "shape", *DIE_KEYS)
_FACE_SHAPES = ("rectangle", "hexagon")
_COMMON_KEYS = ("box", "inset", "rotate", "when", "let", "mirror")
ELEMENT_KEYS = {
    "rect": (*PAINT_KEYS, "radius"),
    "ellipse": PAINT_KEYS,
    "line": PAINT_KEYS,
    "path": (*PAINT_KEYS, "view"),
    "text": ("style", *STYLE_KEYS),
    "say": ("style", *STYLE_KEYS),
    "flow": ("style", "columns", "gap", *STYLE_KEYS),
    "markdown": ("style", "columns", "gap", *STYLE_KEYS),
    "picture": ("cover", "keyline"),
    "group": ("clip",),
    "use": ("with",),
    "each": ("as", "columns", "rows", "gap", "draw"),
}


class Composer:
    """Draws faces, one at a time. Every layout and part can name the values in `shared`."""

    is_draft = False  # whether it may leave faces undrawn

    def __init__(
        self,
        templates: Templates,
        typesetter: Typesetter,
        gallery: Gallery,
        shared: Scope,
        report: Report,
    ) -> None:
        self.templates = templates
        self.typesetter = typesetter
        self.emoji_credit = typesetter.emoji_credit
        self.gallery = gallery
        self._scope = {"right_to_left": False, **templates.values, **shared, "mirrored": False}
        self._report = report
        self._cache = ElementCache()
        self._faces: dict[tuple[int, str], Fields] = {}  # by the layout's id()
        self._elements: dict[int, tuple[str, Fields]] = {}  # by the node's id()
        self._too_large: set[tuple[str, str, bool]] = set()  # faces that are not tried again
        self._piece, self._counter = "", ElementCounter()  # of the face that is being drawn

    def with_values(self, values: Scope) -> "Composer":
        """Make a composer in which these values take the place of the theme's."""
        shared = {**self._scope, **values}
        return Composer(self.templates, self.typesetter, self.gallery, shared, self._report)

    def face(
        self, layout_name: str, face_name: str, piece: str, values: Scope, size: Dimensions = None
    ) -> Face:
        """Draw a face, at `size` if that is given. Faults are reported, and leave it incomplete."""
        return self._compose(layout_name, face_name, piece, values, size, draw=True)

    def blank(self, layout_name: str, face_name: str, values: Scope, size: Dimensions) -> Face:
        """Find a face's size, shape and background, and draw nothing on it."""
        return self._compose(layout_name, face_name, "", values, size, draw=False)

    def values_read(self, layout_name: str, face_name: str, values: Scope) -> Scope:
        """Keep those of the values that a face can depend on."""
        with suppress(Fault):  # drawing the face reports it
            if (tree := self.templates.layout(layout_name)) is not None:
                return self._cache.values_read(self._parse_face(tree, face_name), values)
        return values

    def has_face(self, layout_name: str, face_name: str) -> bool:
        """Tell whether a layout has a face of this name."""
        layout = self.templates.layout(layout_name) or dict[str, Node]()
        faces = [faces for key, faces in layout.items() if key.casefold() == "faces"]
        return any(isinstance(names, Fields) and face_name in names for names in faces)

    def string(self, key: str, values: Scope | None = None) -> str:
        """Translate and fill in one printed string, for use outside a layout."""
        scope = {**self._scope, **(values or {})}
        with self._report.catching():
            text = self.typesetter.string(Text(key, Where("templates/strings.yaml")), scope)
            return str(fill(text, scope, text.where))
        return key

    def _compose(
        self, layout: str, name: str, piece: str, values: Scope, size: Dimensions, draw: bool
    ) -> Face:
        self._piece, self._counter = piece, ElementCounter()
        tree = self.templates.layout(layout)
        if tree is not None and (layout, name, draw) not in self._too_large:
            try:
                face, scope = self._parse_face(tree, name), {**self._scope, **values}
                scope["w"], scope["h"] = _face_size(face, scope, size)
                if not draw:
                    return self._face(face, scope, None)
                # Pieces that look alike share one Face, and the studio shows it once.
                compose = partial(self._face, face, scope, face.get("draw"))
                return self._cache.element(face, scope, self._counter, compose)
            except Fault as fault:
                if isinstance(fault, TemplateTooLarge):
                    self._too_large.add((layout, name, draw))
                self._report.add(fault, piece)
        return Face(1, 1, None, _NOTHING)

    def _parse_face(self, tree: Fields, name: str) -> Fields:
        """Merge a face's keys over its layout's. The layout's own `let` becomes `layout_let`."""
        if (id(tree), name) not in self._faces:
            face = record(tree, "a layout", self._report, optional=(*_FACE_KEYS, "faces"))
            faces = as_fields(face.pop("faces", Fields(tree.where)), '"faces"')
            if name not in faces:
                raise Fault(faces.where, "missing-key", f'"faces" has no "{name}"; add it')
            face["layout_let"] = face.pop("let", Fields(tree.where))
            face |= record(faces[name], "a face", self._report, optional=(*_FACE_KEYS, "draw"))
            self._faces[id(tree), name] = face
        return self._faces[id(tree), name]

    def _face(self, face: Fields, scope: Scope, elements: Node | None) -> Face:
        box = Box(0, 0, scope["w"], scope["h"])
        scope = with_names(face.get("let"), with_names(face["layout_let"], scope))
        scope = with_mirror(face.get("mirror"), scope)
        drawing = self._group(elements, box, scope)
        background = colour_of(face.get("background"), scope)
        drawn = Face(box.width, box.height, background, drawing, _is_hexagon(face))
        if face.keys().isdisjoint(DIE_KEYS):
            return drawn
        return drawn._replace(die=die_of(face, scope))

    def _group(self, nodes: Node | None, box: Box, scope: Scope, clip: bool = False) -> Group:
        """Draw a list of elements. A faulty one is reported and left out."""
        if nodes is None:
            return _NOTHING
        inner, items = {**scope, "w": box.width, "h": box.height}, as_items(nodes, "a drawing")
        drawings = []
        self._counter.depth += 1
        for node in items:
            try:
                draw = partial(self._element, node, inner)
                drawing = self._cache.element(node, inner, self._counter, draw)
                if drawing is not _NOTHING:
                    drawings.append(drawing)
            except TemplateTooLarge:
                raise
            except Fault as fault:
                self._report.add(fault, self._piece)
        self._counter.depth -= 1
        edge = rectangle(Box(0, 0, box.width, box.height)) if clip else None
        return Group(tuple(drawings), shift(box.x, box.y), edge)

    def _parse_element(self, node: Node) -> tuple[str, Fields]:
        """Find an element's kind, and check its keys."""
        if id(node) not in self._elements:
            keys = as_fields(node, "an element")
            kind = next((key for key in keys if key in ELEMENT_KEYS), None)
            if kind is None:
                message = unknown("element", next(iter(keys), ""), ELEMENT_KEYS)
                raise Fault(node.where, "unknown-name", message)
            optional = (*_COMMON_KEYS, *ELEMENT_KEYS[kind])
            element = record(node, "this element", self._report, (kind,), optional)
            self._elements[id(node)] = kind, element
        return self._elements[id(node)]

    def _element(self, node: Node, scope: Scope) -> Drawing:
        self._counter.count(node.where)
        kind, element = self._parse_element(node)
        if kind not in element or ("when" in element and not value_of(element["when"], scope)):
            return _NOTHING
        scope = with_names(element.get("let"), scope)
        box, angle = _placement(kind, element, scope)
        scope = with_mirror(element.get("mirror"), scope)
        if not angle:
            return self._content(kind, element, box, scope)
        matrix, width, height = fit_rotated(box, angle)
        return Group((self._content(kind, element, Box(0, 0, width, height), scope),), matrix)

    def _content(self, kind: str, element: Fields, box: Box, scope: Scope) -> Drawing:
        match kind:
            case "text" | "say" | "flow" | "markdown":
                text_box = TextBox(element, box, scope, self._piece, self._counter)
                return self.typesetter.draw(kind, text_box, partial(self._group, scope=scope))
            case "picture":
                return self._picture(element, box, scope)
            case "group":
                clip = "clip" in element and bool(value_of(element["clip"], scope))
                return self._group(element["group"], box, scope, clip)
            case "use":
                return self._part(element, box, scope)
            case "each":
                return self._each(element, box, scope)
        return DRAW_SHAPE[kind](element, box, scope)

    def _picture(self, element: Fields, box: Box, scope: Scope) -> Drawing:
        name = as_text(element["picture"], '"picture"')
        picture = fill(name, scope, name.where)
        if isinstance(picture, str):
            picture = self.gallery.picture(Text(picture, name.where))
        if picture is None:
            return _NOTHING
        if not isinstance(picture, Picture):
            raise invalid(name, "this must be an emoji, a file name or an object's art")
        cover = "cover" in element and bool(value_of(element["cover"], scope))
        return picture.draw(box, cover, colour_of(element.get("keyline"), scope), self._piece)

    def _part(self, element: Fields, box: Box, scope: Scope) -> Drawing:
        name = as_text(element["use"], '"use"')
        if name not in self.templates.parts:
            raise Fault(name.where, "unknown-name", unknown("part", name, self.templates.parts))
        given = value_of(as_fields(element["with"], '"with"'), scope) if "with" in element else {}
        given["mirrored"] = scope["mirrored"]

        def draw() -> Symbol:
            own_box, own_scope = Box(0, 0, box.width, box.height), {**self._scope, **given}
            return Symbol(self._group(self.templates.parts[name], own_box, own_scope))

        # A part sees only what it is given, so the same values always draw the same.
        values = {**given, "w": round(box.width, 4), "h": round(box.height, 4)}
        return Group((self._cache.part(name, values, self._counter, draw),), shift(box.x, box.y))

    def _each(self, element: Fields, box: Box, scope: Scope) -> Drawing:
        values = value_of(element["each"], scope)
        if isinstance(values, int | float):
            values = range(int(values))
        if isinstance(values, Mapping) or not isinstance(values, Sequence):
            raise invalid(element["each"], '"each" takes a list or a number')
        name = as_text(element["as"], '"as"') if "as" in element else "item"
        columns = int(number_of(element.get("columns"), scope))
        rows, gap = number_of(element.get("rows"), scope), number_of(element.get("gap"), scope)
        rows = max(rows or math.ceil(len(values) / max(columns, 1)), 1)
        drawings = []
        for index, value in enumerate(values):
            self._counter.count(element.where)
            cell = box
            if columns > 0:
                across, down = (box.width + gap) / columns, (box.height + gap) / rows
                row, column = divmod(index, columns)
                column = columns - 1 - column if scope["mirrored"] else column
                cell = Box(box.x + column * across, box.y + row * down, across - gap, down - gap)
            inner = {**scope, name: value, "index": index}
            drawings.append(self._group(element.get("draw"), cell, inner))
        return Group(tuple(drawings))


def _is_hexagon(face: Fields) -> bool:
    return "shape" in face and as_choice(face["shape"], "shape", _FACE_SHAPES) == "hexagon"


def _face_size(face: Fields, scope: Scope, size: Dimensions) -> tuple[float, float]:
    if size is None and "size" not in face:
        raise Fault(face.where, "missing-key", 'the layout has no "size"; add one like [63, 88]')
    if isinstance(size, StandardSize) and "size" in face:
        size = size.for_layout(Size(*numbers_of(face["size"], scope, 2)))
    width, height = size or numbers_of(face["size"], scope, 2)
    if min(width, height) < 1 or max(width, height) > MAX_PIECE_SIZE:
        message = f"a piece must be 1 to {MAX_PIECE_SIZE:,} mm wide and high"
        raise Fault(face.get("size", face).where, "limit-exceeded", message)
    return height * 2 / math.sqrt(3) if _is_hexagon(face) else width, height


def _placement(kind: str, element: Fields, scope: Scope) -> tuple[Box, float]:
    """Find an element's box, and the angle by which it is rotated."""
    numbers = element.get(kind if kind in ("rect", "ellipse") else "box")
    box = Box(0, 0, scope["w"], scope["h"])
    if numbers is not None:
        box = Box(*numbers_of(numbers, scope, 4))
    elif element.keys().isdisjoint(("let", "inset", "rotate")):
        return box, 0  # the enclosing box, as it is
    if "inset" in element:
        box = box.grown(-number_of(element["inset"], scope))
    if min(box.width, box.height) <= 0:
        raise invalid(element, "this element's box has no room; make it wider and higher")
    angle = number_of(element.get("rotate"), scope)
    if scope["mirrored"]:
        return box._replace(x=scope["w"] - box.right), -angle
    return box, angle
