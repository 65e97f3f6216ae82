"""What a game gives the pipeline. docs/development.md tells how to add one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from generator.findings import Report, UsageError
from generator.games.registry import GAMES, provided
from generator.games.tools import Tools
from generator.imposition.pieces import Piece
from generator.kit_record import Changes, KitRecord
from generator.option_types import parse_choices
from generator.options import BuildOptions
from generator.packs.editing.rules import ListRules
from generator.packs.fields import Field, Games, ListFile
from generator.packs.folder import Folder
from generator.packs.nodes import Node, Text
from generator.packs.pack import Pack, PackName
from generator.workers.pool import WorkerPool
from generator.workers.progress import Progress

Content = TypeVar("Content")


class SourceText(NamedTuple):
    """A text to translate. An `optional` one is not reported when it has no translation.

    One that is not `offered` is left out of exports and counts, but its translations are kept.
    """

    text: Text
    note: str
    optional: bool = False
    offered: bool = True


class Generated(NamedTuple):
    """A game's content with nothing left to generate, and what to tell about the new parts.

    `notes` are lines for the summary, and `manifest` is added to manifest.json.
    """

    content: Any
    notes: tuple[str, ...] = ()
    manifest: Mapping[str, Any] = {}


class Addition(NamedTuple):
    """More for an earlier kit. `compose` gets `content`, and the pieces of `changes` are printed.

    `record` and the text `files` are for the whole kit, so that it can be added to again.
    """

    content: Any
    record: KitRecord
    changes: Changes
    notes: tuple[str, ...] = ()
    files: Mapping[str, str] = {}


class LibraryTopic(NamedTuple):
    """A topic for a deck, with the number of its things and a few of their pictures."""

    id: str
    name: str
    things: int
    pictures: Sequence[Text]


class ListStarter(NamedTuple):
    """A way to start from the user's table or photos: they become `file`, beside a pack.yaml."""

    title: str
    about: str
    folder: Folder  # has that pack.yaml
    file: ListFile
    min_entries: int = 0  # for fewer photos, the next way is suggested


class FileExport(NamedTuple):
    """A command `export NAME PACK -o FILE`. `make` returns the file's bytes for a pack."""

    name: str
    title: str
    help: str
    file: str
    make: Callable[[PackName], bytes]


class Game(ABC, Generic[Content]):
    """A game. `Content` is whatever it reads from a pack; shared code never looks inside it."""

    title: str
    layouts: Folder  # its layouts, strings and themes
    starter: Folder  # what `xenodeck new` copies
    list_starters: Mapping[str, ListStarter] = MappingProxyType({})  # by names that no game shares
    settings: tuple[Field, ...] = ()  # its own keys in pack.yaml
    files: tuple[ListFile, ...] = ()  # the lists that it reads from a pack
    sections: tuple[Field, ...] = ()  # of a translation: the first parts of the keys of `texts`
    components: tuple[str, ...]  # the kinds of piece in a whole kit, as `--only` names them
    extras: tuple[str, ...] = ()  # components that are made only on request
    cards: tuple[str, ...] = ()  # the components that a print-on-demand vendor gets
    decks: tuple[str, ...] = ()  # those that are decks on a virtual table
    tokens: tuple[str, ...] = ()  # those that lie in bags there; the rest are boards
    addable: tuple[str, ...] = ()  # those that `--add-to` compares with an earlier kit
    adds_on_request = False  # whether `--add-to` takes `--more` and `--reprint`
    exports: tuple[FileExport, ...] = ()  # its own `export` commands, for the studio
    # For an option that changes only some components: its name, and those components.
    option_targets: Mapping[str, tuple[str, ...]] = MappingProxyType({})

    def setting_of(self, pack: Pack, report: Report) -> str:
        """The name of the pack's setting, or "" if the game has only one look."""
        return ""

    def template_values(self, options: BuildOptions) -> Mapping[str, object]:
        """The game's own values that every layout, part and string can name."""
        return {}

    @abstractmethod
    def read(self, pack: Pack, report: Report) -> Content:
        """Read and check the pack's files. Faulty entries are reported and left out."""

    def list_rules(self) -> ListRules:
        """What an editor of the game's lists must heed."""
        return ListRules(self.read)

    def generate(
        self,
        content: Content,
        options: BuildOptions,
        report: Report,
        pool: WorkerPool,
        progress: Progress,
    ) -> Generated:
        """Make what the pack leaves open, as far as the chosen components need it."""
        return Generated(content)

    @abstractmethod
    def compose(self, content: Content, options: BuildOptions, tools: Tools) -> list[Piece]:
        """Draw the pieces of the chosen components."""

    def with_true_cover(
        self, content: Content, pieces: list[Piece], options: BuildOptions, tools: Tools
    ) -> list[Piece]:
        """Make the cover describe these pieces. `compose` draws it for a whole kit."""
        return pieces

    def compose_variants(self, content: Content, options: BuildOptions, tools: Tools) -> None:
        """Draw the faces that only other options or commands print, to see that their text fits."""

    def record(
        self, content: Content, printed: Collection[str], options: BuildOptions, tools: Tools
    ) -> KitRecord:
        """What `--add-to` must know of a build. `printed` has the ids of its pieces."""
        return KitRecord()

    def addition(
        self,
        content: Content,
        built: BuildOptions,
        asked: BuildOptions,
        before: Tools,
        pool: WorkerPool,
    ) -> Addition:
        """Step 3 of `--add-to`: find what `asked.earlier` lacks, and generate more.

        `built` are the options that the earlier kit was built with, and `before` draws as it did.
        """
        raise UsageError(f"--add-to: {self.title} cannot be added to; print pieces with --cards")

    def text_files(self, content: Content, made: Collection[str], tools: Tools) -> dict[str, str]:
        """The files to write beside the pages, for the components that were `made`."""
        return {}

    def notes(
        self, content: Content, made: Collection[str], options: BuildOptions, tools: Tools
    ) -> tuple[str, ...]:
        """Lines for the summary about the components that were `made`."""
        return ()

    def texts(self, content: Content) -> Mapping[str, SourceText]:
        """The pack's texts that can be translated, by key."""
        return {}

    def check_details(self, content: Content) -> Mapping[str, Any]:
        """Further keys of `check --json`, for lists that are too long for a finding."""
        return {}

    def strings(self, pack: Pack, strings: dict[str, Node], report: Report) -> dict[str, Node]:
        """The templates' strings as this pack prints them. A text may bring its translation key."""
        return strings

    def unprinted_strings(
        self, content: Content, strings: Mapping[str, Node], folders: Sequence[Folder]
    ) -> Collection[str]:
        """The keys of the `strings` that no kit of this pack has, given its template folders."""
        return ()

    def size_of(self, content: Content) -> str:
        """How much a pack has, in a few words: `60 objects`."""
        return ""

    def topics(self) -> Sequence[LibraryTopic]:
        """The topics that `topic_pack` takes."""
        return ()

    def topic_pack(
        self, topic: str, count: int | None, seed: int, progress: Progress
    ) -> tuple[Mapping[str, str], Sequence[str]]:
        """The files of a finished pack for `new --topic`, by name, and lines for the summary."""
        raise UsageError(f"--topic: {self.title} has no library of topics")

    def adapt_copy(self, pack: Pack, files: dict[str, bytes]) -> dict[str, bytes]:
        """The files that `new --from` writes, given those that it has copied from `pack`."""
        return files

    def ids_to_offer(self, pack: Pack, report: Report) -> Sequence[str]:
        """The pack's ids that the schemas of the game's files offer in an editor."""
        return ()

    def pictures(self, content: Content) -> Iterable[tuple[str, Sequence[str]]]:
        """Each picture that the pack names, with a name and keywords for `art search`."""
        return ()

    def optional_pictures(self, content: Content) -> Iterable[Text]:
        """The pack's pictures that only an option prints, for `check`."""
        return ()

    def components_of(self, pack: Pack) -> tuple[str, ...]:
        """The components of a pack's kit, in their order."""
        known = self.components + self.extras
        return tuple(name for name in known if name in pack.components) or self.components

    def chosen(self, options: BuildOptions) -> list[str]:
        """The components that `--only` asks for, in the order of the kit."""
        if options.only is None:
            return list(self.components)
        known = self.components + self.extras
        asked = parse_choices("component", options.only, known)
        return [name for name in known if name in asked]


@cache
def game_named(name: str) -> Game[Any]:
    """Load a game of the registry."""
    game: Game[Any] = provided(name, "game", "GAME")
    return game


ALL_GAMES = Games(GAMES, game_named)
