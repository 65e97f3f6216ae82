"""Any deck of cards, as the pipeline sees it."""

from collections.abc import Collection, Iterable
from types import MappingProxyType

from generator.findings import Report, counted
from generator.games.base import Addition, Game, ListStarter, SourceText
from generator.games.shared.crediting import credits_text
from generator.games.shared.deck import DECK_FILES, DECK_SECTIONS, Deck, read_deck
from generator.games.shared.deck_additions import deck_addition, deck_record
from generator.games.shared.deck_columns import CARDS
from generator.games.shared.deck_editing import declare_groups
from generator.games.shared.deck_pieces import compose_cards, translated_rules
from generator.games.shared.tuck_box import compose_box
from generator.games.tools import Tools
from generator.imposition.pieces import Piece
from generator.kit_record import KitRecord
from generator.options import BuildOptions
from generator.packs.editing.rules import ListRules
from generator.packs.folder import built_in_templates
from generator.packs.pack import Pack
from generator.workers.pool import WorkerPool

_OWN_CARDS = ListStarter(
    "A deck of cards",
    "For any game: each becomes a card, with its title, picture and text.",
    built_in_templates("starters/cards"),
    CARDS,
)


class AnyDeck(Game[Deck]):
    """Cards from a list or a table, and a sheet of rules."""

    title = "any deck of cards"
    layouts, starter = built_in_templates("cards"), built_in_templates("starters/cards")
    list_starters = MappingProxyType({"cards": _OWN_CARDS})
    files, sections = DECK_FILES, DECK_SECTIONS
    components = decks = ("rules", "cards")
    cards = addable = ("cards",)
    extras = ("box",)

    def list_rules(self) -> ListRules:
        return ListRules(self.read, declare_groups)

    def read(self, pack: Pack, report: Report) -> Deck:
        return read_deck(pack, (self.layouts, "cards"), report)

    def compose(self, content: Deck, options: BuildOptions, tools: Tools) -> list[Piece]:
        chosen, pieces = self.chosen(options), []
        if "rules" in chosen and (rules := translated_rules(content, tools)):
            sheet = tools.composer.face("rules", "quick", "rules-01", {"rules": rules})
            pieces.append(Piece("rules-01", "rules", sheet, cut=False, keys=("pack.rules",)))
        if "cards" in chosen or "box" in chosen:
            cards = compose_cards(content, "cards", options.card_size, tools)
            pieces += cards if "cards" in chosen else []
            pieces += compose_box(cards, options.stock, tools) if "box" in chosen else []
        return pieces

    def record(
        self, content: Deck, printed: Collection[str], options: BuildOptions, tools: Tools
    ) -> KitRecord:
        return deck_record(content, "cards", printed, tools)

    def addition(
        self,
        content: Deck,
        built: BuildOptions,
        asked: BuildOptions,
        before: Tools,
        pool: WorkerPool,
    ) -> Addition:
        return deck_addition(content, "cards", built, asked, before, pool)

    def text_files(self, content: Deck, made: Collection[str], tools: Tools) -> dict[str, str]:
        """Write the credits to a file, since a deck has no cover to print them on."""
        return {"credits.txt": credits_text(tools)}

    def texts(self, content: Deck) -> dict[str, SourceText]:
        return content.texts()

    def size_of(self, content: Deck) -> str:
        return counted(sum(row.count for row in content.rows), "card")

    def pictures(self, content: Deck) -> Iterable[tuple[str, list[str]]]:
        return content.pictures()


GAME = AnyDeck()
