"""An SVG file -> flat shapes, where they can say all that the file says."""

import math
import re
from collections.abc import Iterator, Mapping
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.draw.scene import Shape, Stroke
from generator.findings import quoted
from generator.outline import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    ellipse,
    multiply,
    parse_path,
    polyline,
    rectangle,
    shift,
    turn,
)

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
DEEPEST_NESTING = 100
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_UNDRAWN = {"title", "desc", "metadata", "defs", "style", "color-profile"}
_LINKS_NOT_FOLLOWED = ("a", "color-profile")
_PAINT = {
    "fill": "black",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
}
_HARMLESS = {
    *("id", "class", "version", "baseProfile", "enable-background", "clip-rule", "role"),
    *("d", "points", "x", "y", "width", "height", "r", "rx", "ry", "cx", "cy"),
    *("x1", "y1", "x2", "y2", "viewBox", "transform"),
}
_NO_EFFECT = {
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity"), "1"),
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
_Rules = list[tuple[set[str], str]]


class NotFlat(Exception):
    """The file uses something, named by the message, that flat shapes cannot show."""


def parse_svg(data: bytes) -> Element:
    """Raises ValueError if the file is malformed, or refers to anything outside itself."""
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError) as error:
        raise ValueError(f"it is not well-formed SVG ({error}); export it again") from error
    if root.tag == "svg":
        for element in root.iter():
            element.tag = element.tag if "}" in element.tag else f"{{{SVG_NAMESPACE}}}{element.tag}"
    if root.tag != f"{{{SVG_NAMESPACE}}}svg":
        raise ValueError("it is XML, but not SVG; export it again")
    level = [root]
    for _ in range(DEEPEST_NESTING):
        level = [child for element in level for child in element]
    if level:
        raise ValueError(f"its groups are nested over {DEEPEST_NESTING} deep; ungroup them")
    for element in root.iter():
        for name, value in element.attrib.items():
            is_link = (
                name.rpartition("}")[2] == "href" and tag_of(element) not in _LINKS_NOT_FOLLOWED
            )
            allowed = r"data:image/(png|jpe?g|gif|webp)[;,]"
            allowed += "" if tag_of(element) in ("image", "feImage") else "|#"
            if is_link and not re.match(allowed, value):
                raise ValueError(f"it links to {quoted(value)}; embed that as a PNG or JPEG")
    return root


def tag_of(element: Element) -> str:
    """Empty for the private elements of drawing programs."""
    namespace, _, name = element.tag.rpartition("}")
    return name if namespace == "{" + SVG_NAMESPACE else ""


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


def flat_shapes(root: Element, matrix: Matrix) -> list[Shape]:
    """Every shape, moved by `matrix`. Raises NotFlat, or ValueError for a malformed path."""
    classes = _class_styles(root)
    if "transform" in root.attrib:
        raise NotFlat("a transform of the whole picture")
    return list(_shapes(root, matrix, _PAINT, classes))


def _shapes(
    element: Element, matrix: Matrix, inherited: Mapping[str, str], classes: _Rules
) -> Iterator[Shape]:
    if (own := _own_paint(element, classes)) is None:
        return
    paint = {**inherited, **own}
    matrix = multiply(matrix, _transform(element.get("transform", "")))
    if tag_of(element) in ("svg", "g"):
        for child in element:
            if tag_of(child) == "svg":
                raise NotFlat("a nested <svg>")
            if tag_of(child) and tag_of(child) not in _UNDRAWN:
                yield from _shapes(child, matrix, paint, classes)
    elif (outline := _outline(element)) and len(outline.steps) > 1:
        fill = None if tag_of(element) == "line" else _colour(paint["fill"])
        moved = outline.transformed(matrix)
        if not all(abs(number) < 30_000 for number in moved.numbers):
            raise NotFlat("shapes far outside its page")
        yield Shape(moved, fill, _stroke(paint, matrix), paint["fill-rule"] == "evenodd")


def _class_styles(root: Element) -> _Rules:
    """Illustrator's style sheets only name classes. Any other selector needs a real renderer."""
    sheet = " ".join("".join(e.itertext()) for e in root.iter() if tag_of(e) == "style")
    rules = []
    for rule in filter(str.strip, sheet.split("}")):
        selectors, _, declarations = rule.partition("{")
        names = [selector.strip() for selector in selectors.split(",")]
        if not all(re.fullmatch(r"\.[\w-]+", name) for name in names) or "!" in declarations:
            raise NotFlat("a style sheet")
        rules.append(({name[1:] for name in names}, declarations))
    return rules


def _own_paint(element: Element, classes: _Rules) -> dict[str, str] | None:
    """None for a hidden element."""
    given = {name: value.strip() for name, value in element.attrib.items() if "}" not in name}
    own_classes = set(given.get("class", "").split())
    styles = [*(text for names, text in classes if names & own_classes), given.pop("style", "")]
    for declaration in ";".join(styles).split(";"):
        name, _, value = (part.strip() for part in declaration.partition(":"))
        if name in _HARMLESS - {"enable-background", "clip-rule"}:
            raise NotFlat(f'"{name}" in a style')
        if name:
            given[name] = value
    if given.get("display") == "none":
        return None
    for name, value in given.items():
        known = name in _PAINT or name in _HARMLESS or _NO_EFFECT.get(name) == value
        if not known and not name.startswith(_HARMLESS_PREFIXES):
            raise NotFlat(quoted(name))
    return {name: value for name, value in given.items() if name in _PAINT and value != "inherit"}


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
    colour, width = _colour(paint["stroke"]), _length(paint["stroke-width"])
    if colour is None or width <= 0:
        return None
    a, b, c, d = matrix[:4]
    scale = math.hypot(a, b)
    if abs(scale - math.hypot(c, d)) > scale / 100 or abs(a * c + b * d) > scale * scale / 100:
        raise NotFlat("a stretched stroke")
    cap, join = paint["stroke-linecap"], paint["stroke-linejoin"]
    if cap not in ("butt", "round", "square") or join not in ("miter", "round", "bevel"):
        raise NotFlat("an unusual line end")
    return Stroke(colour, width * scale, cap, join, (), max(1, _length(paint["stroke-miterlimit"])))


def _colour(value: str) -> str | None:
    if value == "none":
        return None
    if re.fullmatch(r"#[0-9a-fA-F]{6}", value):
        return value.lower()
    from PIL import ImageColor

    try:
        red, green, blue = ImageColor.getrgb(value)  # type: ignore[misc]  # alpha raises, as meant
    except ValueError:
        raise NotFlat("a gradient or pattern" if "url" in value else quoted(value)) from None
    return "#" + "".join(f"{min(part, 255):02x}" for part in (red, green, blue))


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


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
