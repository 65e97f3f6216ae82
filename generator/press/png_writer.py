"""A PDF -> a PNG of each page, on as many cores as it is given."""

import io
import signal
from collections.abc import Iterator, Sequence
from typing import Any

import PIL.Image
import pypdfium2

from generator.press.setup import MM_PER_INCH, Size

_Job = tuple[int, Size, float]
_worker_document: Any = None


def rasterise(page: Any, size: Size, dpi: float) -> PIL.Image.Image:
    """At exactly the rounded number of pixels, which pypdfium2's own `render` would round up."""
    width, height = (max(1, round(length * dpi / MM_PER_INCH)) for length in size)
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    image: PIL.Image.Image = bitmap.to_pil()
    return image


def write_pngs(pdf: bytes, sizes: Sequence[Size], dpi: float, workers: int) -> Iterator[bytes]:
    jobs = [(index, size, dpi) for index, size in enumerate(sizes)]
    if min(workers, len(jobs)) < 2:
        with pypdfium2.PdfDocument(pdf) as document:
            yield from (_png(document, job) for job in jobs)
        return
    # pdfium is not thread-safe, so these are processes. Spawning them works alike on every OS.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(min(workers, len(jobs)), get_context("spawn"), _start_worker, (pdf,))
    try:
        yield from pool.map(_png_in_worker, jobs)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(pdf: bytes) -> None:
    global _worker_document
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business
    _worker_document = pypdfium2.PdfDocument(pdf)


def _png_in_worker(job: _Job) -> bytes:
    return _png(_worker_document, job)


def _png(document: Any, job: _Job) -> bytes:
    index, size, dpi = job
    page, file = document[index], io.BytesIO()
    rasterise(page, size, dpi).save(file, "png", dpi=(dpi, dpi), compress_level=3)
    page.close()
    return file.getvalue()
