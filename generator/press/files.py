"""Documents -> the named files of the chosen formats, checked; and their manifest entries."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial
from importlib import import_module
from itertools import chain
from typing import Any, NamedTuple

from generator.findings import Report
from generator.outline import Box, Matrix, apply
from generator.press.effort import Effort
from generator.press.page_facts import Pdf
from generator.press.pages import Document
from generator.press.pdf_parts import start_pdf
from generator.press.preflight import Preflight, is_long
from generator.press.setup import check_dpi

_PDF_BYTES_A_PNG = 2_000_000


class Output(NamedTuple):
    """`ink` is preflight's measure, or None if there was no PDF to measure."""

    files: dict[str, bytes]
    placements: list[dict[str, Any]]
    ink: float | None


def write_files(
    documents: Sequence[Document], formats: Collection[str], effort: Effort, report: Report
) -> Output:
    """Raises PackError if preflight finds an error."""
    files: dict[str, bytes] = {}
    needs_pdf = "pdf" in formats or "png" in formats
    progress = partial(effort.progress, "PDF")
    coming = [(d, start_pdf(d, progress, effort.crew)) for d in documents if needs_pdf]
    placements = list(placement_entries(documents))
    if any(is_long(document) for document, _ in coming):
        import_module("generator.press.pdf_reader")  # while there is nothing else to do
    written = [(document, pdf()) for document, pdf in coming]
    preflight = Preflight(written, effort)
    svgs = {name: svg for d in documents if "svg" in formats for name, svg in _svgs_of(d, effort)}
    ink = preflight.finish(report)
    report.stop_on_errors()
    for document, pdf in written:
        if "pdf" in formats:
            files[f"{document.name}.pdf"] = pdf.data
        if "png" in formats:
            names = (f"png/{stem}.png" for stem in page_stems(document))
            files.update(zip(names, pngs_of(document, pdf.data, effort), strict=True))
    return Output(files | svgs, placements, ink if needs_pdf else None)


def pdf_of(document: Document, effort: Effort) -> Pdf:
    return start_pdf(document, partial(effort.progress, "PDF"), effort.crew)()


def _svgs_of(document: Document, effort: Effort) -> Iterator[tuple[str, bytes]]:
    from generator.press.svg_writer import write_svg

    for done, (stem, page) in enumerate(zip(page_stems(document), document.pages, strict=True), 1):
        yield f"svg/{stem}.svg", write_svg(page, document.title)
        effort.progress("SVG", done, len(document.pages))


def pngs_of(document: Document, pdf: bytes, effort: Effort) -> Iterator[bytes]:
    from generator.press.png_writer import write_pngs

    pages = [(index, page.size) for index, page in enumerate(document.pages)]
    for size in {size for _, size in pages}:  # a piece on its own page may exceed the paper
        check_dpi(document.setup.dpi, size)
    # Each share is sent with the whole file, and must still be small enough to show progress.
    count = 1 + len(pdf) // _PDF_BYTES_A_PNG
    shares = (pages[start : start + count] for start in range(0, len(pages), count))
    batches = effort.crew.map(partial(write_pngs, pdf, document.setup.dpi), shares)
    for done, png in enumerate(chain.from_iterable(batches), 1):
        effort.progress("PNG", done, len(pages))
        yield png


def page_stems(document: Document) -> list[str]:
    pages = document.pages
    if document.setup.layout == "cards":
        fronts = (pages[index - index % 2].placements[0].piece.id for index in range(len(pages)))
        return [f"{piece}-{('front', 'back')[index % 2]}" for index, piece in enumerate(fronts)]
    prefix = document.name if document.setup.layout == "manual" else "page"
    digits = max(2, len(str(len(pages))))
    return [f"{prefix}-{number:0{digits}}" for number in range(1, len(pages) + 1)]


def placement_entries(documents: Sequence[Document]) -> Iterator[dict[str, Any]]:
    for document in documents:
        for number, page in enumerate(document.pages, 1):
            for piece, side, box, rotation in page.placements:
                yield {
                    "page": number,
                    "component": piece.component,
                    "piece": piece.id,
                    "side": side,
                    **_as_it_lies(box, page.correction),
                    "rotation": rotation,
                    "sheet": page.sheet,
                    "file": f"{document.name}.pdf",
                }


@lru_cache(maxsize=256)
def _as_it_lies(box: Box, correction: Matrix) -> dict[str, float]:
    x, y = apply(correction, box.x + box.width / 2, box.y + box.height / 2)
    corrected = box._replace(x=x - box.width / 2, y=y - box.height / 2)
    return {name: tidy(length) for name, length in corrected._asdict().items()}


def tidy(length: float) -> float:
    rounded = round(length, 3)
    return int(rounded) if rounded == int(rounded) else rounded
