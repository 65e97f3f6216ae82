"""The pipeline: an order -> checked content -> pieces -> documents."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.crew import Crew
from generator.draw.art import Gallery
from generator.draw.composer import Composer
from generator.draw.fonts import FontBook
from generator.draw.scene import Drawing
from generator.draw.shaping import Shaper
from generator.draw.templates import Templates, template_folders
from generator.draw.typesetter import Typesetter
from generator.findings import Report, XenodeckError, several_names
from generator.games.base import PRESS_LAYOUTS, Kit, KitChoices, Tools
from generator.games.registry import game_of, open_any_pack, sources_of
from generator.jobs.order import Order
from generator.locales.translator import Translator
from generator.packs.folder import Folder
from generator.packs.nodes import Text
from generator.packs.tags import is_right_to_left
from generator.press.effort import Effort
from generator.press.layouts import Side, arrange
from generator.press.pages import Document, Page, draw_page
from generator.press.pieces import Piece, repeat, select
from generator.press.setup import Setup, Size
from generator.version import __version__

MANIFEST_FORMAT = 1


@dataclass(frozen=True)
class PrintRun:
    documents: tuple[Document, ...]
    sheets: int
    notes: tuple[str, ...] = ()


class Workshop:
    """Faults collect in `report`. A step raises PackError only after it has looked for them all."""

    def __init__(self, order: Order, setup: Setup, effort: Effort, report: Report) -> None:
        self.setup, self.effort, self.report = setup, effort, report
        self._titles: dict[str, str] = {}
        self.pack = pack = open_any_pack(order.pack, report)
        self.kind = kind = game_of(pack)
        known = kind.components + kind.extras
        self.order = order = replace(
            order, components=several_names("component", order.components or kind.components, known)
        )
        asked = order.variation
        if "tasks" in known and "tasks" not in order.components:
            asked = asked._replace(fair_for=None)  # half a minute's work, for nothing
        self.content, self.notes, self._fairness = kind.vary(
            kind.read(pack, report), asked, effort, report
        )
        tags = order.locales or (pack.language,)
        self._translators = [Translator(pack, tag, sources_of, report) for tag in tags]
        first = self._translators[0]
        self.title = first("pack.name", pack.name) if pack.name != pack.id else pack.name
        self.gallery = self.make_gallery(pack.folders, "pack")
        self.composer, self.language = self._set_up(first)
        self.game: Any = self.kit_of(self.content)

    # The preview has its own of these three, which outlive a reading of the pack.

    @property
    def generators(self) -> Crew:
        return self.effort.crew

    def make_gallery(self, folders: Sequence[Folder], role: str) -> Gallery:
        return Gallery(folders, self.report, self.effort.crew)

    def make_composer(self, *tools: Any) -> Composer:
        return Composer(*tools)

    def kit_of(self, content: Any) -> Kit:
        order = self.order
        choices = KitChoices(order.seed, order.style, order.card_size, order.task_size, order.stock)
        tools = Tools(
            self.composer,
            self.gallery,
            self._translators,
            self.report,
            self.generators,
            self.effort.progress,
        )
        return self.kind.kit(content, choices, tools)

    def _set_up(self, translate: Translator) -> tuple[Composer, str]:
        """Also the language that most of the text is really in, which decides how pages run."""
        pack, setup, report = self.pack, self.setup, self.report
        folders = template_folders(pack.folders, (self.kind.layouts, PRESS_LAYOUTS), report)
        fonts = FontBook(pack.folders, report)
        templates = Templates(folders, self.order.theme, fonts.families, report)
        spoken = Counter(
            translate.look_up(f"strings.{key}", text).text.language
            for key, text in templates.strings.items()
            if isinstance(text, Text)
        )
        language = max(spoken, key=spoken.__getitem__, default=pack.language)
        self.credits = (
            *(translate("pack.credits", credit) for credit in pack.credits[:1]),
            *pack.credits[1:],
            *dict.fromkeys(credit for each in self._translators for credit in each.credits()),
        )
        shared = {
            "seed": str(self.order.seed),
            "version": __version__,
            "pack": {"id": pack.id, "name": self.title, "credits": self.credits},
            "page": setup.page._asdict(),
            "right_to_left": is_right_to_left(language),
            **{"bleed": setup.bleed, "flip": setup.flip, "layout": setup.layout},
        }
        typesetter = Typesetter(
            templates, Shaper(fonts, language, report), translate, self.gallery, report
        )
        ornaments = self.make_gallery(folders, "templates")
        return self.make_composer(templates, typesetter, ornaments, shared, report), language

    def pieces(self) -> list[Piece]:
        try:
            pieces: list[Piece] = self.game.pieces(self.order.components)
        except XenodeckError:
            self.report.stop_on_errors()  # the pack's own errors are the likelier cause
            raise
        self.report.stop_on_errors()
        for piece in pieces:
            if piece.back and (piece.back.width, piece.back.height) != piece.size:
                raise XenodeckError(
                    f"the front and the back of {piece.id} differ in size; "
                    'give both faces of its layout the same "size" and "shape"'
                )
        if not pieces:
            raise XenodeckError(
                f"the pack has nothing to print for {', '.join(self.order.components)}"
            )
        chosen = select(pieces, self.order.cards) if self.order.cards else pieces
        return repeat(chosen, self.order.copies)

    def print_run(self, pieces: Sequence[Piece], name: str) -> PrintRun:
        run = self.imposed(pieces, name)
        self.finish()
        return run

    def imposed(self, pieces: Sequence[Piece], name: str) -> PrintRun:
        files, sheets, notes = arrange(pieces, self.setup)
        fronts = {s.sheet: s for sides in files.values() for s in sides if s.side == "front"}

        def slug(side: Side, strip: Size) -> Drawing:
            components = dict.fromkeys(p.piece.component for p in fronts[side.sheet].placements)
            return self.slug(
                side.sheet, sheets, side.side if side.placements else "blank", components, strip
            )

        documents = []
        for own_name, sides in files.items():
            pages = [draw_page(side, self.setup, slug) for side in sides]
            documents.append(self.document(own_name or name, pages))
        return PrintRun(tuple(documents), sheets, notes)

    def finish(self) -> None:
        """Once all text is set: report what was left out, and stop if there are errors."""
        if not self.report.error_count:
            self.game.finish()
        for translator in self._translators:
            translator.report_gaps(self.order.strict)
        self.report.stop_on_errors()

    def slug(
        self, sheet: int, sheets: int, side: str, components: Iterable[str], strip: Size
    ) -> Drawing:
        """Names only two components, since the margin has one short line."""
        titles = [self.title_of(component) for component in components]
        named = " · ".join(titles[:2]) + " …" * (len(titles) > 2)
        values = {"sheet": sheet, "sheets": sheets, "side": side, "components": named}
        return self.composer.face("margin", "slug", f"sheet {sheet}", values, strip).drawing

    def title_of(self, component: str) -> str:
        if component not in self._titles:
            self._titles[component] = self.composer.string(f"{component.replace('-', '_')}_name")
        return self._titles[component]

    def document(self, name: str, pages: Sequence[Page]) -> Document:
        first_pages: dict[str, int] = {}
        for index, page in enumerate(pages):
            for piece, side, *_ in page.placements:
                title = (
                    piece.titles[side == "back"] if piece.titles else self.title_of(piece.component)
                )
                first_pages.setdefault(title, index)
        return Document(name, self.title, self.language, self.setup, pages, [*first_pages.items()])

    def manifest(self) -> dict[str, Any]:
        return {
            "format": MANIFEST_FORMAT,
            "version": __version__,
            "pack": self.pack.id,
            "seed": self.order.seed,
            "locale": "+".join(translator.tag for translator in self._translators),
            "theme": self.order.theme,
            **({"fairness": self._fairness} if self._fairness else {}),
        }
