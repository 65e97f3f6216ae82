"""Documents -> the named files of the chosen formats, checked; and their manifest entries."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from generator.findings import Report
from generator.outline import apply
from generator.press.effort import Effort
from generator.press.pages import Document


class Output(NamedTuple):
    """`ink` is preflight's measure, or None if there was no PDF to measure."""

    files: dict[str, bytes]
    ink: float | None


def write_files(
    documents: Sequence[Document], formats: Collection[str], effort: Effort, report: Report
) -> Output:
    """Raises PackError if preflight finds an error."""
    files: dict[str, bytes] = {}
    ink = None
    if "pdf" in formats or "png" in formats:
        from generator.press.preflight import preflight

        written = [(document, pdf_of(document, effort)) for document in documents]
        ink = preflight(written, report)
        report.stop_on_errors()
        for document, pdf in written:
            if "pdf" in formats:
                files[f"{document.name}.pdf"] = pdf
            if "png" in formats:
                names = (f"png/{stem}.png" for stem in page_stems(document))
                files.update(zip(names, pngs_of(document, pdf, effort), strict=True))
    if "svg" in formats:
        from generator.press.svg_writer import write_svg

        for document in documents:
            for done, (stem, page) in enumerate(
                zip(page_stems(document), document.pages, strict=True)
            ):
                files[f"svg/{stem}.svg"] = write_svg(page, document.title)
                effort.progress("SVG", done + 1, len(document.pages))
    return Output(files, ink)


def pdf_of(document: Document, effort: Effort) -> bytes:
    from generator.press.pdf_writer import write_pdf

    return write_pdf(document, partial(effort.progress, "PDF"))


def pngs_of(document: Document, pdf: bytes, effort: Effort) -> Iterator[bytes]:
    from generator.press.png_writer import write_pngs

    sizes = [page.size for page in document.pages]
    for done, png in enumerate(write_pngs(pdf, sizes, document.setup.dpi, effort.workers), 1):
        effort.progress("PNG", done, len(sizes))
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
                x, y = apply(page.correction, box.x + box.width / 2, box.y + box.height / 2)
                corrected = box._replace(x=x - box.width / 2, y=y - box.height / 2)
                yield {
                    "page": number,
                    "component": piece.component,
                    "piece": piece.id,
                    "side": side,
                    **{name: tidy(length) for name, length in corrected._asdict().items()},
                    "rotation": rotation,
                    "sheet": page.sheet,
                    "file": f"{document.name}.pdf",
                }


def tidy(length: float) -> float:
    rounded = round(length, 3)
    return int(rounded) if rounded == int(rounded) else rounded
