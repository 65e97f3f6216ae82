"""What a kit consists of, as its manifest records it for `--add-to`. See docs/adding.md."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator.geometry.outline import Box


class Entry(NamedTuple):
    """What one face of a card shows: an entry of the pack, and a checksum of its text and pictures.

    The `id` or the `checksum` is empty if it is not known.
    """

    id: str
    name: str
    checksum: str


Cards = dict[int, tuple[Entry, ...]]  # by the piece's number; the front comes first


@dataclass(frozen=True)
class KitRecord:
    """All that has been printed for a kit, by its first build and by every addition since.

    `options` are as a user would type them. `left_out` has the ids of the pack's entries that
    were not printed, and so are not new. `words` has the name of each word on the boards.
    """

    options: Mapping[str, str | bool] = field(default_factory=dict)
    cards: Mapping[str, Cards] = field(default_factory=dict)  # by component
    left_out: tuple[str, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)

    def as_json(self) -> dict[str, Any]:
        """The value of "kit" in the manifest."""
        cards = {
            component: {str(n): [face._asdict() for face in faces] for n, faces in cards.items()}
            for component, cards in self.cards.items()
        }
        return {**vars(self), "cards": cards}


class PlacedFace(NamedTuple):
    """Where a face lies in a PDF. `page` counts from 1, and `rotation` is degrees clockwise."""

    component: str
    number: int
    side: str
    file: str
    page: int
    box: Box
    rotation: int


@dataclass(frozen=True)
class EarlierKit:
    """The output folder that is added to. `checksums` are those of its files, by name.

    Release 0.1 kept no record: then `is_recorded` is false, and `record` has only the options.
    """

    folder: Path
    pack: str
    seed: int
    printing: Mapping[str, str]  # its paper and layout, as options
    record: KitRecord
    is_recorded: bool
    faces: tuple[PlacedFace, ...]
    checksums: Mapping[str, str]

    def numbers(self, component: str) -> list[int]:
        """The numbers of a component's pieces in the folder's own PDF."""
        return sorted({face.number for face in self.faces if face.component == component})


class Changes(NamedTuple):
    """What an addition does to a kit. All but `removed` hold the ids of pieces."""

    added: tuple[str, ...] = ()
    replaced: tuple[str, ...] = ()  # printed again, to take the place of an old piece
    removed: tuple[str, ...] = ()  # the names on cards that are no longer in the pack
    outdated: tuple[str, ...] = ()  # boards that must be printed again, and have not been

    @property
    def printed(self) -> tuple[str, ...]:
        """The ids of all pieces of the addition."""
        return self.added + self.replaced


def piece_id(component: str, number: int) -> str:
    """Return an id such as `tasks-03`."""
    return f"{component}-{number:02}"


def checksum_of(*values: object) -> str:
    """Return a short checksum of texts and of lists of them."""
    return hashlib.sha256(json.dumps(values).encode("ascii")).hexdigest()[:12]
