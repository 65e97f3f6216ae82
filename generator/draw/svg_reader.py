"""An SVG file -> flat shapes, where they can say all that the file says."""

import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from xml.etree.ElementTree import Element

from generator.draw.scene import Group, Shape, Stroke
from generator.draw.svg_file import LOCAL_URL, SVG_NAMESPACE, parse_svg, tag_of
from generator.findings import quoted
from generator.outline import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    ellipse,
    multiply,
    polyline,
    rectangle,
    shift,
    turn,
)
from generator.path_data import parse_path

LONG_SIDE = 100
_FARTHEST = 30_000
_LONGEST_CLASS = 2000
_LARGEST_FOR_HELPER = 100_000  # bytes
_MOST_CLIPPED_NUMBERS = 1_000_000
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_UNDRAWN = {"title", "desc", "metadata", "defs", "style", "color-profile", "clipPath"}
_PAINT = {
    "fill": "#000000",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "fill-opacity": "1",
    "stroke-opacity": "1",
}
_KEPT = {*_PAINT, "opacity", "clip-path"}
_HARMLESS = {
    *("id", "class", "version", "baseProfile", "enable-background", "clip-rule", "role"),
    *("d", "points", "x", "y", "width", "height", "r", "rx", "ry", "cx", "cy"),
    *("x1", "y1", "x2", "y2", "viewBox", "transform"),
}
_PLAIN_ATTRIBUTES = frozenset(_HARMLESS - {"class"} | {"fill"})
_NO_EFFECT = {
    **{"stroke-dasharray": "none", "stroke-dashoffset": "0", "display": "inline"},
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end", "filter"), "none"),
    **{"visibility": "visible", "overflow": "visible", "paint-order": "normal"},
    **{"vector-effect": "none", "mix-blend-mode": "normal"},
}
# Inkscape leaves type settings on shapes that once were text.
_HARMLESS_PREFIXES = (
    "data-",
    "aria-",
    "-inkscape",
    "font-",
    "text-",
    "line-height",
    "letter-",
    "word-",
)
Flat = Shape | Group  # a group only clips
_Rules = dict[str, list[tuple[int, str]]]


class NotFlat(Exception):
    """The file uses something, named by the message, that flat shapes cannot show."""


def view_box(root: Element) -> Box:
    numbers = _numbers(root.get("viewBox", ""))
    if len(numbers) != 4:
        try:
            numbers = [0, 0, _length(root.get("width", "0")), _length(root.get("height", "0"))]
        except NotFlat:
            numbers = [0, 0, 0, 0]
    if not (all(map(math.isfinite, numbers)) and min(numbers[2:]) > 1e-6):
        raise ValueError("it states no size; give it a viewBox")
    return Box(*numbers)


def flat_shapes(root: Element, view: Box) -> list[Flat]:
    """The view's longer side becomes `LONG_SIDE`. Raises NotFlat, or ValueError for a bad path."""
    if "transform" in root.attrib or "clip-path" in root.attrib:
        raise NotFlat("a transform or a clip of the whole picture")
    scale = LONG_SIDE / max(view.width, view.height)
    return _Reader(root).shapes(root, shift(-view.x * scale, -view.y * scale, scale), _PAINT)


class _Reader:
    def __init__(self, root: Element) -> None:
        self._root, self._classes = root, _class_styles(root)
        self._clipped_numbers = 0

    def shapes(self, element: Element, matrix: Matrix, inherited: Mapping[str, str]) -> list[Flat]:
        if (own := _own_paint(element, self._classes)) is None:
            return []
        opacity, clip = own.pop("opacity", None), own.pop("clip-path", "none")
        paint, shapes = {**inherited, **own}, list[Flat]()
        if transform := element.get("transform"):
            matrix = multiply(matrix, _transform(transform))
        if (tag := tag_of(element)) in ("svg", "g"):
            for child in element:
                if (inner := tag_of(child)) == "svg":
                    raise NotFlat("a nested <svg>")
                if inner and inner not in _UNDRAWN:
                    shapes += self.shapes(child, matrix, paint)
        elif outline := _placed(element, matrix):
            shapes = [*_painted(outline, paint, matrix, can_fill=tag != "line")]
        if shapes and opacity is not None and (share := _share(opacity)) < 1:
            shapes = [_faded(shapes, share)]
        if shapes and clip != "none":
            shapes = [Group(tuple(shapes), clip=self._clip(clip, matrix))]
        return shapes

    @cached_property
    def _clips(self) -> dict[str, Element]:
        groups = (element for element in self._root.iter() if len(element))
        if any("evenodd" in e.get("clip-rule", "") + e.get("style", "") for e in groups):
            return {}
        return {e.get("id", ""): e for e in self._root.iter() if tag_of(e) == "clipPath"}

    def _clip(self, reference: str, matrix: Matrix) -> Outline:
        """Only the plain kind: one shape, in the coordinates of what it clips."""
        named = LOCAL_URL.fullmatch(reference)
        clip = self._clips.get(named[1]) if named else None
        if clip is not None and len(clip) == 1:
            settings = {**clip.attrib, **clip[0].attrib}
            is_plain = (
                settings.pop("clipPathUnits", "userSpaceOnUse") == "userSpaceOnUse"
                and not settings.keys() & {"class", "clip-path", "display", "visibility"}
                and not re.search("clip|display|visib", settings.get("style", ""))
                and settings.get("clip-rule") != "evenodd"
            )
            for element in (clip, clip[0]):
                matrix = multiply(matrix, _transform(element.get("transform", "")))
            if is_plain and (outline := _placed(clip[0], matrix)):
                self._clipped_numbers += len(outline.numbers)
                if self._clipped_numbers < _MOST_CLIPPED_NUMBERS:
                    return outline
        raise NotFlat("an intricate clip")


def _placed(element: Element, matrix: Matrix) -> Outline | None:
    if (outline := _outline(element)) is None or len(outline.steps) < 2:
        return None
    moved = outline.transformed(matrix)
    if not moved.stays_within(_FARTHEST):
        raise NotFlat("shapes far outside its page")
    return moved


def _painted(
    outline: Outline, paint: Mapping[str, str], matrix: Matrix, can_fill: bool
) -> list[Shape]:
    fill, stroke = _colour(paint["fill"]) if can_fill else None, _stroke(paint, matrix)
    even_odd = paint["fill-rule"] == "evenodd"
    if paint["fill-opacity"] == paint["stroke-opacity"] == "1":
        return [Shape(outline, fill, stroke, even_odd)]
    inside = Shape(outline, fill, None, even_odd, _share(paint["fill-opacity"]))
    edge = Shape(outline, None, stroke, False, _share(paint["stroke-opacity"]))
    if inside.opacity == edge.opacity == 1:
        return [Shape(outline, fill, stroke, even_odd)]
    return [shape for shape in (inside, edge) if shape.fill or shape.stroke]


def _faded(shapes: list[Flat], share: float) -> Shape:
    """Parts that fade together do not show through each other, so there must be just one."""
    shape = shapes[0]
    if shapes[1:] or isinstance(shape, Group) or (shape.fill and shape.stroke):
        raise NotFlat("the opacity of a group")
    return replace(shape, opacity=shape.opacity * share)


def _share(text: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise NotFlat(f"the opacity {quoted(text)}")
    return min(max(float(text), 0), 1)


def _class_styles(root: Element) -> _Rules:
    """Illustrator's style sheets only name classes. Any other selector needs a real renderer."""
    sheet = " ".join("".join(e.itertext()) for e in root.iter(f"{{{SVG_NAMESPACE}}}style"))
    rules: _Rules = {}
    for place, rule in enumerate(filter(str.strip, sheet.split("}"))):
        selectors, _, declarations = rule.partition("{")
        names = [selector.strip() for selector in selectors.split(",")]
        if not all(re.fullmatch(r"\.[\w-]+", name) for name in names) or "!" in declarations:
            raise NotFlat("a style sheet")
        for name in names:
            rules.setdefault(name[1:], []).append((place, declarations))
    if any(sum(len(text) + 1 for _, text in own) > _LONGEST_CLASS for own in rules.values()):
        raise NotFlat("a style sheet")
    return rules


def _own_paint(element: Element, classes: _Rules) -> dict[str, str] | None:
    """None for a hidden element."""
    if _PLAIN_ATTRIBUTES.issuperset(element.attrib):  # most elements, and so worth a short cut
        fill = element.get("fill", "inherit").strip()
        return {} if fill == "inherit" else {"fill": fill}
    given = {name: value.strip() for name, value in element.attrib.items() if "}" not in name}
    rules = {rule for name in set(given.get("class", "").split()) for rule in classes.get(name, ())}
    styles = [*(text for _, text in sorted(rules)), given.pop("style", "")]
    for declaration in ";".join(styles).split(";"):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        if name in _HARMLESS - {"enable-background", "clip-rule"}:
            raise NotFlat(f'"{name}" in a style')
        if name:
            given[name] = value
    if given.get("display") == "none":
        return None
    for name, value in given.items():
        known = name in _KEPT or name in _HARMLESS or _NO_EFFECT.get(name) == value
        if not known and not name.startswith(_HARMLESS_PREFIXES):
            raise NotFlat(quoted(name))
    return {name: value for name, value in given.items() if name in _KEPT and value != "inherit"}


def _outline(element: Element) -> Outline | None:
    def lengths(*names: str) -> list[float]:
        return [_length(element.get(name, "0")) for name in names]

    match tag_of(element):
        case "path":
            return parse_path(data) if (data := element.get("d", "").strip()) else None
        case "rect":
            box = Box(*lengths("x", "y", "width", "height"))
            rx = _length(element.get("rx", element.get("ry", "0")))
            ry = _length(element.get("ry", element.get("rx", "0")))
            return rectangle(box, rx, ry) if min(box[2:]) > 0 else None
        case "circle" | "ellipse" as name:
            x, y, rx, ry = lengths("cx", "cy", *(("r", "r") if name == "circle" else ("rx", "ry")))
            return ellipse(Box(x - rx, y - ry, 2 * rx, 2 * ry)) if min(rx, ry) > 0 else None
        case "line":
            return polyline(*lengths("x1", "y1", "x2", "y2"))
        case "polyline" | "polygon" as name:
            numbers = _numbers(element.get("points", ""))
            closing = Outline("Z" if name == "polygon" else "", ())
            return polyline(*numbers[: len(numbers) // 2 * 2]) + closing if numbers[3:] else None
        case other:
            raise NotFlat(f"<{other}>")


def _stroke(paint: Mapping[str, str], matrix: Matrix) -> Stroke | None:
    colour = _colour(paint["stroke"])
    if colour is None or (width := _length(paint["stroke-width"])) <= 0:
        return None
    a, b, c, d = matrix[:4]
    scale = math.hypot(a, b)
    if abs(scale - math.hypot(c, d)) > scale / 100 or abs(a * c + b * d) > scale * scale / 100:
        raise NotFlat("a stretched stroke")
    if not 1e-6 < width * scale < _FARTHEST:
        raise NotFlat("a stroke of an extreme width")
    cap, join = paint["stroke-linecap"], paint["stroke-linejoin"]
    if cap not in ("butt", "round", "square") or join not in ("miter", "round", "bevel"):
        raise NotFlat("an unusual line end")
    return Stroke(colour, width * scale, cap, join, (), max(1, _length(paint["stroke-miterlimit"])))


@lru_cache(maxsize=4096)
def _colour(value: str) -> str | None:
    if value == "none":
        return None
    if re.fullmatch(r"#[0-9a-fA-F]{6}", value):
        return value.lower()
    if re.fullmatch(r"#[0-9a-fA-F]{3}", value):
        return "#" + "".join(digit * 2 for digit in value[1:].lower())
    from PIL import ImageColor

    try:
        red, green, blue = ImageColor.getrgb(value)  # type: ignore[misc]  # alpha raises, as meant
    except ValueError:
        raise NotFlat("a gradient or pattern" if "url" in value else quoted(value)) from None
    return "#" + "".join(f"{min(part, 255):02x}" for part in (red, green, blue))


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


@lru_cache(maxsize=4096)
def _length(text: str) -> float:
    number = _NUMBER.match(text.strip())
    unit = text.strip()[number.end() :] if number else None
    if number is None or unit not in _PIXELS_PER or not abs(float(number.group())) < 1e7:
        raise NotFlat(f"the length {quoted(text)}")
    return float(number.group()) * _PIXELS_PER[unit]


def _transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in re.findall(r"(\w{1,12})\s*\(([^()]*)\)", text):
        step: Matrix
        match name, _numbers(arguments):
            case _, numbers if not all(map(math.isfinite, numbers)):
                raise NotFlat("an endless transform")
            case "matrix", [a, b, c, d, e, f]:
                step = (a, b, c, d, e, f)
            case "translate", [x, *y]:
                step = shift(x, y[0] if y else 0)
            case "scale", [x, *y]:
                step = (x, 0, 0, y[0] if y else x, 0, 0)
            case "rotate", [angle, *centre] if len(centre) in (0, 2):
                step = turn(angle, *centre)
            case _:
                raise NotFlat(f'the transform "{name}"')
        matrix = multiply(matrix, step)
    return matrix


def flat_files(paths: Iterable[str]) -> list[tuple[Box, list[Flat]] | None]:
    """For a helper. None stands for a file that takes a closer look, or a finding."""

    def read(path: Path) -> tuple[Box, list[Flat]] | None:
        with suppress(OSError, ValueError, NotFlat), path.open("rb") as file:
            if len(data := file.read(_LARGEST_FOR_HELPER)) < _LARGEST_FOR_HELPER:
                root = parse_svg(data)
                return (view := view_box(root)), flat_shapes(root, view)
        return None

    return [read(Path(path)) for path in paths]
