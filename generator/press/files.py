"""A document -> the named files of the chosen formats, and its entries for the manifest."""

from collections.abc import Callable, Collection
from typing import Any

from generator.press.pages import Document

Progress = Callable[[str, int, int], None]


def document_files(
    document: Document, formats: Collection[str], progress: Progress
) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    pages = document.pages
    stems = [
        f"page-{number:0{max(2, len(str(len(pages))))}}" for number in range(1, len(pages) + 1)
    ]
    if "pdf" in formats or "png" in formats:
        from generator.press.pdf_writer import write_pdf

        pdf = write_pdf(document, lambda done: progress("PDF", done, len(pages)))
        if "pdf" in formats:
            files["kit.pdf"] = pdf
    if "svg" in formats:
        from generator.press.svg_writer import write_svg

        for done, (stem, page) in enumerate(zip(stems, pages, strict=True), 1):
            files[f"svg/{stem}.svg"] = write_svg(page, document.title)
            progress("SVG", done, len(pages))
    if "png" in formats:
        from generator.press.png_writer import write_pngs

        for done, (stem, png) in enumerate(zip(stems, write_pngs(pdf), strict=True), 1):
            files[f"png/{stem}.png"] = png
            progress("PNG", done, len(pages))
    return files


def placement_entries(document: Document) -> list[dict[str, Any]]:
    return [
        {
            "page": number,
            "component": placement.piece.component,
            "piece": placement.piece.id,
            "side": placement.side,
            **{name: _tidy(length) for name, length in placement.box._asdict().items()},
            "rotation": placement.rotation,
        }
        for number, page in enumerate(document.pages, 1)
        for placement in page.placements
    ]


def _tidy(length: float) -> float:
    rounded = round(length, 3)
    return int(rounded) if rounded == int(rounded) else rounded
