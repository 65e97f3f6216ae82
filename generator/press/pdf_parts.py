"""A document -> the streams and facts that its PDF is put together from."""

from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from generator.crew import Crew, Job
from generator.outline import Box
from generator.press.page_facts import Pdf
from generator.press.pages import Document
from generator.press.pdf_content import Content, Stream, artwork_streams
from generator.press.pdf_fonts import FontSubsets, Subset
from generator.press.pdf_images import Samples, samples_of
from generator.press.setup import Setup, Size

_ARTWORK_A_JOB = 25


class PdfParts(NamedTuple):
    """`pages` have their size and any trim box. `forms` come after those that they use."""

    title: str
    language: str
    setup: Setup
    bookmarks: list[tuple[str, int]]
    pages: list[tuple[Size, Box | None, Stream]]
    forms: dict[str, Stream]
    images: dict[str, Samples]
    fonts: list[Subset]


def start_pdf(
    document: Document, page_done: Callable[[int, int], None], crew: Crew
) -> Callable[[], Pdf]:
    """The result waits for the helper that puts the file together."""
    fonts, cmyk = FontSubsets(), document.setup.cmyk
    content, pages, repeating = Content(fonts, cmyk), [], set()
    artwork: list[tuple[list[str], Job[list[Stream]]]] = []
    images: dict[str, Job[Samples]] = {}
    for index, page in enumerate(document.pages):
        forms_before, new = len(content.forms), content.new_artwork
        pages.append((page.size, page.trim, content.page(page.drawing, page.size.height)))
        if len(content.forms) == forms_before:
            repeating.add(index)
        if new and (len(new) >= _ARTWORK_A_JOB or page is document.pages[-1]):
            artwork.append((list(new), crew.submit(artwork_streams, list(new.values()), cmyk)))
            new.clear()
        for name, image in content.new_images.items():
            images[name] = crew.submit(samples_of, image.data, image.kind, cmyk)
        content.new_images.clear()
        page_done(index + 1, len(document.pages))
    spelled = chain.from_iterable(zip(names, job.result(), strict=True) for names, job in artwork)
    parts = PdfParts(
        title=str(document.title),
        language=str(document.language),
        setup=document.setup,
        bookmarks=[(str(title), index) for title, index in document.bookmarks],
        pages=pages,
        forms=dict(spelled) | content.forms,
        images={name: job.result() for name, job in images.items()},
        fonts=fonts.subsets,
    )
    file = crew.submit(_written, parts, for_helper=True)
    return lambda: Pdf(file.result(), frozenset(repeating))


def _written(parts: PdfParts) -> bytes:
    from generator.press.pdf_writer import write_pdf  # which a helper has loaded meanwhile

    return write_pdf(parts)
