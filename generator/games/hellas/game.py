"""Hellas, as the pipeline sees it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType

from generator.findings import Report, as_user_errors, counted
from generator.games.base import Addition, Game, Generated, SourceText
from generator.games.hellas.files import TILES_FILE, Content, read_content, tiles_yaml
from generator.games.hellas.pieces import COMPOSERS, compose_every_cover, with_true_cover
from generator.games.hellas.tiles.balance import measure
from generator.games.hellas.tiles.generate import generate_tiles
from generator.games.shared.deck import DECK_FILES, DECK_SECTIONS
from generator.games.shared.deck_additions import deck_addition, deck_record
from generator.games.shared.deck_editing import declare_groups
from generator.games.tools import Tools
from generator.imposition.pieces import Piece
from generator.kit_record import KitRecord
from generator.options import BuildOptions
from generator.packs.editing.rules import ListRules
from generator.packs.folder import built_in_templates
from generator.packs.pack import Pack
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress


class Hellas(Game[Content]):
    """Hexagonal tiles, a deck of god cards, and tokens."""

    title = "Hellas"
    layouts, starter = built_in_templates("hellas"), built_in_templates("starters/hellas")
    files, sections = (*DECK_FILES, TILES_FILE), DECK_SECTIONS
    components, extras = ("rules", "tiles", "gods", "tokens"), ("box",)
    cards = addable = ("gods",)
    decks = ("rules", "gods")
    tokens = ("tokens", "tiles")
    option_targets = MappingProxyType({"card_size": ("rules", "gods", "box")})

    def list_rules(self) -> ListRules:
        return ListRules(self.read, declare_groups)

    def read(self, pack: Pack, report: Report) -> Content:
        return read_content(pack, report)

    def generate(
        self,
        content: Content,
        options: BuildOptions,
        report: Report,
        pool: WorkerPool,
        progress: Progress,
    ) -> Generated:
        if content.tiles is None and {"tiles", "rules"} & set(self.chosen(options)):
            with as_user_errors():
                content = replace(content, tiles=generate_tiles(options.seed))
        return Generated(content)

    def compose(self, content: Content, options: BuildOptions, tools: Tools) -> list[Piece]:
        composers = (COMPOSERS[name] for name in self.chosen(options))
        return [piece for compose in composers for piece in compose(content, options, tools)]

    def with_true_cover(
        self, content: Content, pieces: list[Piece], options: BuildOptions, tools: Tools
    ) -> list[Piece]:
        return with_true_cover(content, pieces, tools)

    def compose_variants(self, content: Content, options: BuildOptions, tools: Tools) -> None:
        compose_every_cover(content, tools)

    def record(
        self, content: Content, printed: Collection[str], options: BuildOptions, tools: Tools
    ) -> KitRecord:
        return deck_record(content.deck, "gods", printed, tools)

    def addition(
        self,
        content: Content,
        built: BuildOptions,
        asked: BuildOptions,
        before: Tools,
        pool: WorkerPool,
    ) -> Addition:
        addition = deck_addition(content.deck, "gods", built, asked, before, pool)
        return addition._replace(content=content)

    def text_files(self, content: Content, made: Collection[str], tools: Tools) -> dict[str, str]:
        return {"tiles.yaml": tiles_yaml(content.tiles or ())} if "tiles" in made else {}

    def notes(
        self, content: Content, made: Collection[str], options: BuildOptions, tools: Tools
    ) -> tuple[str, ...]:
        return (measure(content.tiles or ()).in_words(),) if "tiles" in made else ()

    def texts(self, content: Content) -> Mapping[str, SourceText]:
        return content.deck.texts()

    def size_of(self, content: Content) -> str:
        return counted(sum(row.count for row in content.deck.rows), "god card")

    def pictures(self, content: Content) -> Iterable[tuple[str, Sequence[str]]]:
        return content.deck.pictures()


GAME = Hellas()
