"""What the pipeline needs of any game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from generator import bundled
from generator.crew import Crew
from generator.draw.art import Gallery
from generator.draw.composer import Composer
from generator.findings import Report, UsageError
from generator.games.contact.model import Variation
from generator.locales.translator import Translator
from generator.packs.folder import Folder
from generator.packs.nodes import Text
from generator.packs.pack import Pack
from generator.press.effort import Effort, Progress
from generator.press.pieces import Piece
from generator.press.setup import FLIPS, LAYOUTS, Size


def layouts(name: str) -> Folder:
    return Folder(bundled.TEMPLATES / name, f"templates/{name}/")


PRESS_LAYOUTS = layouts("press")


class SourceText(NamedTuple):
    """A text to translate. An `optional` one is not missed when it has no translation."""

    text: Text
    note: str
    optional: bool = False


class KitChoices(NamedTuple):
    """A size of None is the layout's own. `stock` is the thickness of one card."""

    seed: int
    style: str | None
    card_size: Size | None
    task_size: Size | None
    stock: float


class Varied(NamedTuple):
    """`notes` tell the user what --fair reached, and `fairness` tells the manifest."""

    content: Any
    notes: tuple[str, ...] = ()
    fairness: dict[str, Any] | None = None


def _unvaried(content: Any, asked: Variation, effort: Effort, report: Report) -> Varied:
    if asked != Variation(asked.seed):
        raise UsageError("--style, --fair and the counts are for First Contact only")
    return Varied(content)


class Tools(NamedTuple):
    """`translators` has one for each language on the cards.

    Generators are run through `crew`, which lets helpers share them and the preview remember them.
    """

    composer: Composer
    gallery: Gallery
    translators: Sequence[Translator]
    report: Report
    crew: Crew
    progress: Progress


class Kit(ABC):
    """Generates what the pack leaves open, but only when a component needs it."""

    @abstractmethod
    def pieces(self, components: Collection[str]) -> list[Piece]: ...

    @abstractmethod
    def pack_files(self, components: Collection[str]) -> dict[str, str]:
        """Text files to write beside the pages."""

    def notes(self, components: Collection[str]) -> tuple[str, ...]:
        """What the summary should say of what was generated."""
        return ()

    def finish(self) -> None:  # noqa: B027
        """Report what only shows once every face is composed."""

    def compose_variants(self) -> None:  # noqa: B027  (most games have none)
        """Compose the faces that only other options or commands print, to see that they fit."""

    @staticmethod
    def compose_covers(face: Callable[..., object], values: Mapping[str, Any]) -> None:
        """A cover's steps depend on how the kit is printed."""
        for layout in LAYOUTS:
            for flip in FLIPS if layout == "duplex" else FLIPS[:1]:
                face("rules", "cover", "rules-01", {**values, "layout": layout, "flip": flip})


@dataclass(frozen=True)
class Game:
    """`read` gives the checked content of a pack, from which `texts` and `kit` are made.

    `pictured` gives each picture that the content names, with texts that say what it shows.

    Of the components, `extras` are made only when asked for, and `cards` go to vendors. On a
    virtual table `decks` are decks, `tokens` lie in bags, and the rest are boards.
    """

    title: str
    layouts: Folder
    components: tuple[str, ...]
    cards: tuple[str, ...]
    decks: tuple[str, ...]
    read: Callable[[Pack, Report], Any]
    texts: Callable[[Any], Mapping[str, SourceText]]
    kit: Callable[[Any, KitChoices, Tools], Kit]
    pictured: Callable[[Any], Iterable[tuple[str, Sequence[str]]]]
    vary: Callable[[Any, Variation, Effort, Report], Varied] = _unvaried
    tokens: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
