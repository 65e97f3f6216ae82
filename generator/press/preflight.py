"""The PDFs that were just written -> findings about what a printer would really get.

A finding's line is the page number. Faults of the file are errors; doubtful design is a warning.
"""

import math
from collections.abc import Callable, Iterator, Sequence

from generator.crew import Job
from generator.draw.pictures import LOWEST_DPI
from generator.findings import Report, Where, counted
from generator.outline import Point, apply
from generator.press.effort import Effort
from generator.press.layouts import Placement
from generator.press.page_facts import Area, Corners, PageFacts, Pdf, Reading, read_pages
from generator.press.pages import Document, Page
from generator.press.setup import PAPERS, SAFE_ZONE, Setup

SMALLEST_TYPE = 6
THINNEST_LINE = 0.1
TOLERANCE = 0.05
_LONG = 30  # pages
_FEWEST_QUICK = 12  # pages in one share
_Warn = Callable[[Where, str, Placement | None, str], None]


class Preflight:
    """Helpers start to read the files at once; `finish` joins them."""

    def __init__(self, written: Sequence[tuple[Document, Pdf]], effort: Effort) -> None:
        self._written, self._effort = written, effort
        firsts = {_kind(p): p for document, _ in written[::-1] for p in document.pages[::-1]}
        self._inked = set(map(id, firsts.values()))
        self._readings = [self._start(document, pdf) for document, pdf in written]

    def _start(self, document: Document, pdf: Pdf) -> list[Job[Reading]]:
        """A page that only repeats its ornaments is read without them."""
        pages = [(n, id(page) in self._inked) for n, page in enumerate(document.pages)]
        whole = [(n, inked) for n, inked in pages if inked or n not in pdf.repeating]
        quick = [(n, inked) for n, inked in pages if not inked and n in pdf.repeating]
        parts = (pdf.data, whole, 1), (quick and pdf.without_ornaments(), quick, _FEWEST_QUICK)
        return [
            self._effort.crew.submit(
                read_pages,
                data,
                share,
                for_helper=not is_long(document) or any(ink for _, ink in share),
            )
            for data, wanted, fewest in parts
            for share in self._effort.shares(wanted, fewest)
            if data
        ]

    def finish(self, report: Report) -> float:
        """Returns the ink, as the number of A4 pages that it would cover solidly with one ink."""
        faces: dict[tuple[str, str], tuple[Where, Page, Corners]] = {}
        doubts: dict[tuple[str, str], list[tuple[Where, str]]] = {}

        def warn(where: Where, kind: str, placement: Placement | None, message: str) -> None:
            subject = placement.piece.id if placement else "the margin"
            component = placement.piece.component if placement else ""
            doubts.setdefault((kind, component), []).append((where, f"{subject} {message}"))

        ink, ink_of_kind = 0.0, dict[object, float]()
        for where, page, facts in self._pages(report):
            for placement, face in _check_page(page, facts, where, report, warn):
                faces[placement.piece.id, placement.side] = where, page, face.corners
            pieces = max(len(page.placements), 1)
            each = ink_of_kind.setdefault(_kind(page), (facts.ink or 0) / pieces)
            ink += each * pieces * math.prod(page.size) / math.prod(PAPERS["a4"])
        if self._written and (setup := self._written[0][0].setup).is_two_sided:
            _check_pairs(faces, setup, report)
        for (doubt, _), ((where, message), *others) in doubts.items():
            if doubt == "resolution" and report.blur_is_reported:
                continue
            more = f" (and {counted(len(others), 'more face')})" if others else ""
            report.warning(where, message + more)
        return ink

    def _pages(self, report: Report) -> Iterator[tuple[Where, Page, PageFacts]]:
        found = [
            self._facts(d, jobs, report)
            for (d, _), jobs in zip(self._written, self._readings, strict=True)
        ]
        areas = (area for pages in found for facts in pages.values() for area in facts.faces)
        if any(map(_has_thin_line, areas)):  # it may lie in an ornament, and so on many faces
            found = [
                self._facts(document, self._start(document, Pdf(pdf.data)), report)
                for document, pdf in self._written
            ]
        for (document, _), pages in zip(self._written, found, strict=True):
            for index, facts in sorted(pages.items()):
                yield Where(f"{document.name}.pdf", index + 1), document.pages[index], facts

    def _facts(
        self, document: Document, jobs: list[Job[Reading]], report: Report
    ) -> dict[int, PageFacts]:
        found, planned = dict[int, PageFacts](), len(document.pages)
        for count, pages in (job.result() for job in jobs):
            if count != planned:
                fault = f"the file has {counted(count, 'page')}, not {planned}"
                report.error(Where(f"{document.name}.pdf"), fault)
                return {}
            found |= pages
            self._effort.progress("Checking", len(found), planned)
        return found


def is_long(document: Document) -> bool:
    """Whether it pays for this process to load pdfium, and share the reading with its helpers."""
    return len(document.pages) >= _LONG


def _has_thin_line(area: Area) -> bool:
    return area.thinnest_line < THINNEST_LINE - 0.005


def _kind(page: Page) -> object:
    """Pages that hold the same kinds of piece take about the same ink for each."""
    kinds = [(p.piece.component, p.side, p.box[2:]) for p in page.placements]
    return kinds[0] if len(set(kinds)) == 1 else tuple(kinds)


def _check_page(
    page: Page, facts: PageFacts, where: Where, report: Report, warn: _Warn
) -> Iterator[tuple[Placement, Area]]:
    if math.dist(facts.size, page.size) > TOLERANCE:
        report.error(where, f"the page measures {facts.size}, not {page.size}")
    for font in sorted(facts.unembedded_fonts):
        report.error(where, f"the font {font} is not embedded")
    if len(facts.faces) != len(page.placements):
        found = counted(len(facts.faces), "face")
        report.error(where, f"the page has {found}, not {len(page.placements)}")
        return
    _check_detail(facts.margin, None, where, warn)
    for placement, face in zip(page.placements, facts.faces, strict=True):
        measured = [math.dist(*face.corners[start : start + 2]) for start in (0, 1)]
        if math.dist(measured, placement.piece.size) > TOLERANCE:
            size = f"{measured[0]:.2f} x {measured[1]:.2f} mm"
            report.error(where, f"{placement.piece.id} measures {size}, not {placement.piece.size}")
        _check_detail(face, placement, where, warn)
        yield placement, face


def _check_detail(area: Area, placement: Placement | None, where: Where, warn: _Warn) -> None:
    if placement and placement.piece.cut and area.text_corners:
        clear = _clearance(area.text_corners, area.corners)
        if clear < SAFE_ZONE - TOLERANCE:
            message = f"has text {max(clear, 0):.1f} mm from the cut; keep it {SAFE_ZONE} mm inside"
            warn(where, "safe zone", placement, message)
    if area.smallest_type < SMALLEST_TYPE - TOLERANCE:
        message = f"has type of {area.smallest_type:.1f} pt; below {SMALLEST_TYPE} is hard to read"
        warn(where, "type", placement, message)
    if _has_thin_line(area):
        message = f"has a line of {area.thinnest_line:.2f} mm; below {THINNEST_LINE} may not print"
        warn(where, "line", placement, message)
    if area.lowest_dpi < LOWEST_DPI:
        message = f"has a picture of {area.lowest_dpi:.0f} dpi, which will blur; use a larger one"
        warn(where, "resolution", placement, message)


def _clearance(points: Sequence[Point], corners: Corners) -> float:
    """How far inside the corners the outermost point lies."""
    edges = zip(corners, (*corners[1:], corners[0]), strict=True)
    return min(
        min([(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in points])
        / math.hypot(x1 - x0, y1 - y0)
        for (x0, y0), (x1, y1) in edges
    )


def _check_pairs(
    faces: dict[tuple[str, str], tuple[Where, Page, Corners]], setup: Setup, report: Report
) -> None:
    """Turn each front over with its sheet: its corners must land on those of its back."""
    width, height = setup.paper
    correction = setup.correction.matrix(setup.paper)
    for (piece, side), (where, page, corners) in faces.items():
        if side != "back" or (piece, "front") not in faces:
            continue
        front_at, front_page, front = faces[piece, "front"]
        over = [(width - x, y) if setup.turns_like_a_book else (x, height - y) for x, y in front]
        expected = [apply(correction, *over[corner]) for corner in (1, 0, 3, 2)]
        follows = setup.layout != "duplex" or (front_at.line % 2, front_at.line + 1) == (
            1,
            where.line,
        )
        if page.sheet != front_page.sheet or not follows:
            report.error(where, f"the back of {piece} is not on the same sheet as its front")
        elif (off := max(map(math.dist, corners, expected))) > TOLERANCE:
            report.error(where, f"the back of {piece} is {off:.2f} mm off its front")
