"""The pipeline: a pack -> checked content -> pieces -> the pages of one document."""

import os
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from generator import bundled
from generator.draw.art import Gallery
from generator.draw.composer import Composer
from generator.draw.scene import Drawing
from generator.findings import Report, XenodeckError
from generator.games.contact.files.content import open_contact_pack, read_content
from generator.games.contact.pieces import ContactKit
from generator.outline import Box
from generator.packs.folder import Folder
from generator.packs.pack import Pack
from generator.press.pages import Document, Page, SlugLine, make_pages
from generator.press.setup import Setup
from generator.version import __version__

_LAYOUTS = Folder(bundled.TEMPLATES / "contact", "templates/contact/")


@dataclass(frozen=True)
class Kit:
    """`pack_files` are the task cards and languages, as YAML in the pack format."""

    pack: Pack
    document: Document
    pack_files: dict[str, str]


def make_kit(
    pack_name: str | os.PathLike[str] | None,
    seed: int,
    components: Collection[str],
    theme: str,
    setup: Setup,
    report: Report,
) -> Kit:
    """Raises PackError, once every fault has been looked for, if there is any error."""
    pack = open_contact_pack(pack_name, report)
    content = read_content(pack, report)
    shared = {
        "seed": str(seed),
        "version": __version__,
        "pack": {"id": pack.id, "name": pack.name, "credits": pack.credits},
        "page": setup.page._asdict(),
        "bleed": setup.bleed,
        "flip": setup.flip,
    }
    composer = Composer(pack, _LAYOUTS, theme, shared, report)
    game = ContactKit(content, seed, composer, Gallery(pack.folders, report))
    try:
        pieces = game.pieces(components)
    except XenodeckError:
        report.stop_on_errors()  # the pack's own errors are the likelier cause
        raise
    report.stop_on_errors()
    pages = make_pages(pieces, setup, lambda slug, box: _slug(composer, slug, box))
    bookmarks = _bookmarks(pages, composer)
    report.stop_on_errors()
    document = Document(pack.name, pack.language, setup.flip, pages, bookmarks)
    return Kit(pack, document, game.pack_files(components))


def _slug(composer: Composer, slug: SlugLine, box: Box) -> Drawing:
    values = {
        **slug._asdict(),
        "components": ", ".join(composer.string(f"{name}_name") for name in slug.components),
        "strip": box._asdict(),
    }
    return composer.face("margin", "slug", f"sheet {slug.sheet}", **values).drawing


def _bookmarks(pages: Sequence[Page], composer: Composer) -> list[tuple[str, int]]:
    first_pages: dict[str, int] = {}
    for index, page in enumerate(pages):
        for piece, side, *_ in page.placements:
            if piece.titles:
                first_pages[piece.titles[side == "back"]] = index
            else:
                first_pages.setdefault(composer.string(f"{piece.component}_name"), index)
    return list(first_pages.items())
