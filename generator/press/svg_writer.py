"""A page -> the bytes of an SVG at true size. Text is drawn as outlines, so it needs no font."""

import base64
import re
from typing import Any

import svgwrite
from svgwrite import container, image, masking, path

from generator.draw.scene import EM, Drawing, Group, Image, Letter, Shape, Stamp, TextRun
from generator.outline import IDENTITY, Outline
from generator.press.notation import decimal, matrix_text, outline_text
from generator.press.pages import Page

_PATH = str.maketrans(
    {"M": "M%.3f %.3f", "L": "L%.3f %.3f", "C": "C" + "%.3f " * 5 + "%.3f", "Z": "Z"}
)
_NOT_XML = re.compile("[\x00-\x1f\ufffe\uffff]")


def write_svg(page: Page, title: str) -> bytes:
    return _SvgWriter(page).write(title)


class _SvgWriter:
    def __init__(self, page: Page) -> None:
        width, height = map(decimal, page.size)
        self._page = page
        self._root = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
        )
        self._defined: dict[Stamp | Letter | Outline, str] = {}

    def write(self, title: str) -> bytes:
        self._root.set_desc(title=_NOT_XML.sub(" ", title))
        self._add(self._page.drawing, self._root)
        return f'<?xml version="1.0" encoding="utf-8"?>\n{self._root.tostring()}\n'.encode()

    def _make(self, kind: Any, *arguments: Any, **attributes: Any) -> Any:
        return kind(*arguments, factory=self._root, **attributes)

    def _add(self, drawing: Drawing, parent: Any) -> None:
        match drawing:
            case Group():
                self._group(drawing, parent)
            case Shape():
                parent.add(self._path(drawing.outline, **_paint(drawing)))
            case TextRun():
                parent.add(self._text(drawing))
            case Stamp():
                parent.add(self._make(container.Use, f"#{self._define(drawing)}"))
            case Image():
                parent.add(self._image(drawing))

    def _path(self, outline: Outline, **attributes: Any) -> Any:
        return self._make(path.Path, outline_text(outline, _PATH), **attributes)

    def _group(self, group: Group, parent: Any) -> None:
        attributes = {}
        if group.matrix != IDENTITY:
            attributes["transform"] = f"matrix({matrix_text(group.matrix)})"
        if group.clip:
            attributes["clip_path"] = f"url(#{self._define(group.clip)})"
        if attributes:
            parent = parent.add(self._make(container.Group, **attributes))
        for child in group.children:
            self._add(child, parent)

    def _define(self, thing: Stamp | Letter | Outline) -> str:
        """The id of a stamp, a letter or a clipping outline, each stored once."""
        if thing not in self._defined:
            name = self._defined[thing] = f"d{len(self._defined)}"
            if isinstance(thing, Letter):
                element = self._path(thing.outline, id=name)
            elif isinstance(thing, Stamp):
                element = self._make(container.Group, id=name)
                self._add(thing.drawing, element)
            else:
                element = self._make(masking.ClipPath, id=name)
                element.add(self._path(thing))
            self._root.defs.add(element)
        return self._defined[thing]

    def _text(self, run: TextRun) -> Any:
        scale = run.size / EM
        group = self._make(
            container.Group,
            fill=run.colour,
            transform=f"matrix({matrix_text((scale, 0, 0, -scale, run.xs[0], run.y))})",
            aria_label=_NOT_XML.sub(" ", "".join(letter.text for letter in run.letters)),
        )
        for x, letter in zip(run.xs, run.letters, strict=True):
            if letter.outline.steps:
                offset = str(round((x - run.xs[0]) / scale))
                group.add(self._make(container.Use, f"#{self._define(letter)}", x=offset))
        return group

    def _image(self, picture: Image) -> Any:
        x, y, width, height = map(decimal, picture.box)
        address = f"data:image/{picture.kind};base64,{base64.b64encode(picture.data).decode()}"
        return self._make(image.Image, address, (x, y), (width, height), preserveAspectRatio="none")


def _paint(shape: Shape) -> dict[str, str]:
    paint = {"fill": shape.fill or "none"}
    if shape.even_odd:
        paint["fill_rule"] = "evenodd"
    if stroke := shape.stroke:
        paint["stroke"] = stroke.colour
        paint["stroke_width"] = decimal(stroke.width)
        paint["stroke_linecap"] = stroke.cap
        paint["stroke_linejoin"] = stroke.join
        if stroke.join == "miter":
            paint["stroke_miterlimit"] = decimal(stroke.miter_limit)
        if stroke.dash:
            paint["stroke_dasharray"] = " ".join(map(decimal, stroke.dash))
    return paint
