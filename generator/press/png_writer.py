"""A PDF -> a PNG of each page."""

import io
from collections.abc import Iterator

import pypdfium2

DPI = 300


def write_pngs(pdf: bytes) -> Iterator[bytes]:
    document = pypdfium2.PdfDocument(pdf)
    try:
        for page in document:
            file = io.BytesIO()
            page.render(scale=DPI / 72).to_pil().save(file, "png", dpi=(DPI, DPI), compress_level=3)
            yield file.getvalue()
    finally:
        document.close()
