"""A document -> the bytes of a PDF. The same document always gives the same bytes."""

import io
from collections.abc import Callable
from itertools import groupby

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfdoc import PDFDictionary
from reportlab.pdfgen.canvas import Canvas

from generator.draw.scene import EM, MM_PER_POINT, Drawing, Group, Image, Shape, Stamp, TextRun
from generator.outline import IDENTITY, Box
from generator.press.colours import cmyk_image, colour_operator
from generator.press.notation import decimal, matrix_text, outline_text
from generator.press.pages import Document
from generator.press.pdf_fonts import EmbeddedFonts
from generator.version import __version__

_PATH = str.maketrans(
    {"M": "%.3f %.3f m ", "L": "%.3f %.3f l ", "C": "%.3f " * 6 + "c ", "Z": "h "}
)
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_FORM_REACH = 3000


class _Canvas(Canvas):  # type: ignore[misc]
    def _make_preamble(self) -> None:
        # reportlab's own preamble selects Helvetica, which would be listed as not embedded.
        # It cannot be empty: reportlab fills an empty form with a test pattern.
        self._preamble = " "


def write_pdf(document: Document, page_done: Callable[[int, int], None]) -> bytes:
    ascii85_before, rl_config.useA85 = rl_config.useA85, 0
    try:
        return _PdfWriter(document).write(page_done)
    finally:
        rl_config.useA85 = ascii85_before


class _PdfWriter:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._cmyk = document.setup.cmyk
        self._canvas = _Canvas(
            io.BytesIO(), invariant=1, pageCompression=1, pdfVersion=(1, 7), lang=document.language
        )
        self._fonts = EmbeddedFonts()
        self._fonts_used: dict[str, None] = {}
        self._forms: dict[Stamp, str] = {}
        self._emit: Callable[[str], None] = self._canvas.addLiteral

    def write(self, page_done: Callable[[int, int], None]) -> bytes:
        canvas, document = self._canvas, self._document
        canvas.setTitle(document.title)
        canvas.setCreator(f"xenodeck {__version__}")
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        if document.setup.layout != "cards":
            duplex = f"DuplexFlip{document.setup.flip.title()}Edge"
            is_duplex = document.setup.layout == "duplex"
            canvas.setViewerPreference("Duplex", duplex if is_duplex else "Simplex")
        per_mm = 1 / MM_PER_POINT
        for index, page in enumerate(document.pages):
            canvas.setPageSize((page.size.width * per_mm, page.size.height * per_mm))
            self._draw(
                Group((page.drawing,), (per_mm, 0, 0, -per_mm, 0, page.size.height * per_mm))
            )
            if page.trim:
                canvas.setTrimBox(_in_points(page.trim))
                canvas.setBleedBox(_in_points(page.trim.grown(document.setup.bleed)))
            for number, (title, page_index) in enumerate(document.bookmarks):
                if page_index == index:
                    canvas.bookmarkPage(f"mark{number}")
                    canvas.addOutlineEntry(title, f"mark{number}")
            canvas.showPage()
            page_done(index + 1, len(document.pages))
        canvas.showOutline()
        self._fonts.embed(canvas._doc)
        return bytes(canvas.getpdfdata())

    def _draw(self, drawing: Drawing) -> None:
        match drawing:
            case Group():
                self._group(drawing)
            case Shape():
                self._shape(drawing)
            case TextRun():
                self._text(drawing)
            case Stamp():
                self._stamp(drawing)
            case Image():
                self._image(drawing)

    def _group(self, group: Group) -> None:
        opening = "" if group.matrix == IDENTITY else f"{matrix_text(group.matrix)} cm "
        if group.clip:
            opening += outline_text(group.clip, _PATH) + "W n"
        if group.tag:
            self._emit(f"/{group.tag} BMC")
        if opening:
            self._emit("q " + opening)
        for child in group.children:
            self._draw(child)
        if opening:
            self._emit("Q")
        if group.tag:
            self._emit("EMC")

    def _shape(self, shape: Shape) -> None:
        fill, stroke = shape.fill, shape.stroke
        if not (fill or stroke):
            return
        state = f"{colour_operator(fill, self._cmyk)} " if fill else ""
        if stroke:
            state += (
                f"{colour_operator(stroke.colour, self._cmyk).upper()} "
                f"{decimal(stroke.width)} w {_CAPS[stroke.cap]} J "
                f"{_JOINS[stroke.join]} j {decimal(stroke.miter_limit)} M "
                f"[{' '.join(map(decimal, stroke.dash))}] 0 d "
            )
        paint = ("B" if stroke else "f") + "*" * shape.even_odd if fill else "S"
        self._emit(state + outline_text(shape.outline, _PATH) + paint)

    def _text(self, run: TextRun) -> None:
        coded = [
            (*self._fonts.code(run.font, letter), x, letter.advance)
            for x, letter in zip(run.xs, run.letters, strict=True)
        ]
        for resource, members in groupby(coded, key=lambda entry: entry[0]):
            self._fonts_used[resource] = None
            letters = list(members)
            start = pen = letters[0][2]
            shown = ""
            for _, code, x, advance in letters:
                kern = round((pen - x) * EM / run.size)
                shown += f">{kern}<{code:02x}" if kern else f"{code:02x}"
                pen += (advance - kern) * run.size / EM
            self._emit(
                f"BT {colour_operator(run.colour, self._cmyk, is_text=True)} "
                f"/{resource} {decimal(run.size, 5)} Tf "
                f"1 0 0 -1 {decimal(start)} {decimal(run.y)} Tm [<{shown}>] TJ ET"
            )

    def _stamp(self, stamp: Stamp) -> None:
        if stamp not in self._forms:
            name = self._forms[stamp] = f"S{len(self._forms)}"
            self._canvas.beginForm(name, -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH)
            outer_fonts, self._fonts_used = self._fonts_used, {}
            self._draw(stamp.drawing)
            # By default a form lists every font, and poppler loads them all at each use of it.
            resources = {
                "Font": self._fonts.resources(self._fonts_used),
                "XObject": self._canvas._doc.xobjDict(self._canvas._formsinuse),
            }
            self._canvas.endForm(Resources=PDFDictionary(resources))
            self._fonts_used = outer_fonts
        self._canvas.doForm(self._forms[stamp])

    def _image(self, image: Image) -> None:
        box = image.box
        self._emit(f"q {matrix_text((box.width, 0, 0, -box.height, box.x, box.bottom))} cm")
        self._canvas.drawImage(self._reader(image), 0, 0, 1, 1, mask="auto")
        self._emit("Q")

    def _reader(self, image: Image) -> ImageReader:
        if not self._cmyk:
            return ImageReader(io.BytesIO(image.data))
        inks, alpha = cmyk_image(image.data)
        reader = ImageReader(inks)
        # Pillow has no mode for CMYK with transparency, so the mask is attached afterwards.
        reader.getRGBData()
        reader._dataA = ImageReader(alpha) if alpha else None
        return reader


def _in_points(box: Box) -> tuple[float, ...]:
    """For a box that is centred on its page, and so is the same with y running up."""
    return tuple(length / MM_PER_POINT for length in (box.x, box.y, box.right, box.bottom))
