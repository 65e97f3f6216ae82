"""The pipeline: an order -> checked content -> pieces -> documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator import bundled
from generator.draw.art import Gallery
from generator.draw.composer import Composer
from generator.draw.scene import Drawing
from generator.findings import Report, UsageError, XenodeckError
from generator.games.contact.files.content import open_contact_pack, read_content
from generator.games.contact.pieces import ContactKit, KitChoices
from generator.jobs.generate import adjusted
from generator.jobs.order import Order
from generator.packs.folder import Folder
from generator.press.effort import Effort
from generator.press.layouts import Side, arrange
from generator.press.pages import Document, Page, draw_page
from generator.press.pieces import Piece, repeat, select
from generator.press.setup import Setup, Size
from generator.version import __version__

_LAYOUTS = Folder(bundled.TEMPLATES / "contact", "templates/contact/")
MANIFEST_FORMAT = 1


@dataclass(frozen=True)
class PrintRun:
    documents: tuple[Document, ...]
    sheets: int
    notes: tuple[str, ...] = ()


class Workshop:
    """Faults collect in `report`. A step raises PackError only after it has looked for them all."""

    def __init__(self, order: Order, setup: Setup, effort: Effort, report: Report) -> None:
        self.order, self.setup, self.report = order, setup, report
        self.pack = pack = open_contact_pack(order.pack, report)
        self.language = pack.language
        if order.locale and order.locale.lower()[:2] != pack.language.lower()[:2]:
            raise UsageError(f'the pack has no "{order.locale}" text; it is in "{pack.language}"')
        self.content, self.notes, self._fairness = adjusted(
            read_content(pack, report), order, effort, report
        )
        shared = {
            "seed": str(order.seed),
            "version": __version__,
            "pack": {"id": pack.id, "name": pack.name, "credits": pack.credits},
            "page": setup.page._asdict(),
            **{"bleed": setup.bleed, "flip": setup.flip, "layout": setup.layout},
        }
        self.composer = Composer(pack.folders, _LAYOUTS, self.language, order.theme, shared, report)
        choices = KitChoices(order.seed, order.style, order.card_size, order.task_size, order.stock)
        self.game = ContactKit(self.content, choices, self.composer, Gallery(pack.folders, report))

    def pieces(self) -> list[Piece]:
        try:
            pieces = self.game.pieces(self.order.components)
        except XenodeckError:
            self.report.stop_on_errors()  # the pack's own errors are the likelier cause
            raise
        self.report.stop_on_errors()
        chosen = select(pieces, self.order.cards) if self.order.cards else pieces
        return repeat(chosen, self.order.copies)

    def print_run(self, pieces: Sequence[Piece], name: str) -> PrintRun:
        files, sheets, notes = arrange(pieces, self.setup)
        fronts = {s.sheet: s for sides in files.values() for s in sides if s.side == "front"}

        def slug(side: Side, strip: Size) -> Drawing:
            components = dict.fromkeys(p.piece.component for p in fronts[side.sheet].placements)
            values = {
                "sheet": side.sheet,
                "sheets": sheets,
                "side": side.side if side.placements else "blank",
                "components": " · ".join(map(self.title_of, components)),
            }
            return self.composer.face(
                "margin", "slug", f"sheet {side.sheet}", values, strip
            ).drawing

        documents = []
        for own_name, sides in files.items():
            pages = [draw_page(side, self.setup, slug) for side in sides]
            documents.append(self.document(own_name or name, pages))
        self.report.stop_on_errors()
        return PrintRun(tuple(documents), sheets, notes)

    def title_of(self, component: str) -> str:
        return self.composer.string(f"{component.replace('-', '_')}_name")

    def document(self, name: str, pages: Sequence[Page]) -> Document:
        first_pages: dict[str, int] = {}
        for index, page in enumerate(pages):
            for piece, side, *_ in page.placements:
                title = (
                    piece.titles[side == "back"] if piece.titles else self.title_of(piece.component)
                )
                first_pages.setdefault(title, index)
        return Document(
            name, self.pack.name, self.language, self.setup, pages, [*first_pages.items()]
        )

    def manifest(self) -> dict[str, Any]:
        return {
            "format": MANIFEST_FORMAT,
            "version": __version__,
            "pack": self.pack.id,
            "seed": self.order.seed,
            "locale": self.language,
            "theme": self.order.theme,
            **({"fairness": self._fairness} if self._fairness else {}),
        }
