"""An edition and the name of a tab -> the groups of tiles that the page shows, as JSON values."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from generator.findings import XenodeckError, counted
from generator.games.contact.model import COMPONENTS, SIDES, Language
from generator.press.layouts import arrange
from generator.press.pages import Page, draw_page
from generator.press.pieces import Piece
from generator.preview.edition import Edition, Entry
from generator.preview.images import Images
from generator.preview.keeping import DECKS, handle_of, title_of, written_deck
from generator.preview.subjects import subject

Json = dict[str, Any]
_OWN_TABS = ("objects", "tasks", "languages", "rules")
# What must be free of errors for a tab to be up to date.
VIEWS: dict[str, tuple[str, ...]] = {
    **{component: (component,) for component in _OWN_TABS},
    "boards": tuple(component for component in COMPONENTS if component not in _OWN_TABS),
    "sheets": (*COMPONENTS, "sheets"),
    "heat-map": (),
    "analysis": (),
}


def view_of(subject_name: str) -> str:
    component = subject_name.replace("/", "-").partition("-")[0]
    return component if component in _OWN_TABS else "boards"


class View:
    """A tile is one thing with a caption, and has one face or two."""

    def __init__(self, name: str, edition: Edition, images: Images) -> None:
        self._name, self._edition, self._images = name, edition, images
        self._one_face_a_page = replace(edition.setup, layout="cards", marks="none")

    def groups(self) -> list[Json]:
        self._images.clear(self._name)
        if self._name == "objects":
            tiles, cards = list(self._objects()), len(self._edition.content.cards)
            note = f"{counted(len(tiles), 'object')} on {counted(cards, 'card')}"
            return [_group("objects", "Object cards", note, tiles)]
        if self._name == "sheets":
            tiles = list(self._sheets())
            note = f"{counted(len(tiles), 'page')} of {self._edition.setup.paper}, as in the PDF"
            return [_group("sheets", "Sheets", note, tiles)]
        if self._name in DECKS:
            return list(self._deck(self._name))
        return [self._plain(component) for component in VIEWS[self._name]]

    def _face(self, page: Page, label: str) -> Json:
        placed = page.placements
        return {
            "image": self._images.add(self._name, page),
            "label": label,
            "size": page.size,
            "crop": page.trim,
            "trims": [p.box for p in placed if p.piece.cut],
        }

    def _pages(self, piece: Piece) -> list[Page]:
        sides = arrange([piece], self._one_face_a_page).files[""]
        return [draw_page(side, self._one_face_a_page) for side in sides if side.placements]

    def _objects(self) -> Iterator[Json]:
        content = self._edition.content
        words = content.vocabulary.words
        for card, piece in zip(content.cards, self._edition.pieces("objects"), strict=False):
            for thing, label, page in zip(card, piece.labels, self._pages(piece), strict=False):
                subjects = subject("objects", thing.id), piece.id
                yield _tile(label, subjects, [self._face(page, label)]) | {
                    "detail": f"{piece.id} {page.placements[0].side}",
                    "traits": [word.name for word in words if word.id in thing.traits],
                    "partly": [word.name for word in words if word.id in thing.partly],
                }

    def _deck(self, component: str) -> Iterator[Json]:
        edition, noun = self._edition, DECKS[component]
        deck, seed = edition.deck(component), edition.order.seed
        states = ["free"] * len(deck)
        note = f"{counted(len(deck), noun)} from seed {seed}. Keep one, and every build has it."
        is_written = getattr(edition.content, component) is not None
        if is_written:
            spares: Sequence[int] = ()
            with suppress(XenodeckError):
                text = written_deck(edition.content.pack, component)[1]
                spares = list(text.spares()) if text else ()
            states = ["spare" if place in spares else "kept" for place in range(len(deck))]
            note = (
                f"{states.count('kept')} kept and {states.count('spare')} spare in "
                f"{component}.yaml. Every build prints these, whatever the seed."
            )
        others, pieces = edition.offers(component)
        if others:
            tiles = list(self._entries(component, others, pieces, ["offer"] * len(others)))
            yield _group("offers", f"New from seed {seed}", "Not in your kit until kept.", tiles)
        elif is_written:
            note += " Try a new seed to see others."
        tiles = list(self._entries(component, deck, edition.pieces(component), states))
        title = f"{noun.capitalize()}s" + " in your kit" * is_written
        yield _group(component, title, note, tiles)

    def _entries(
        self, component: str, deck: Sequence[Entry], pieces: Sequence[Piece], states: Sequence[str]
    ) -> Iterator[Json]:
        pages = (page for piece in pieces for page in self._pages(piece))
        for entry, state in zip(deck, states, strict=True):
            title = title_of(entry)
            is_language = isinstance(entry, Language)
            labels = [title] if is_language else [f"{title}, side {side}" for side in SIDES]
            own = [next(pages) for _ in labels]
            subjects = subject(component, entry.id), own[0].placements[0].piece.id
            tile = _tile(title, subjects, list(map(self._face, own, labels)))
            if state == "offer":  # findings about the kit's cards do not concern it
                tile |= {"key": f"offer {entry.id}", "subjects": []}
            yield tile | {
                "detail": entry.style if isinstance(entry, Language) else "sides A and B",
                "keep": {"deck": component, "handle": handle_of(entry), "state": state},
            }

    def _plain(self, component: str) -> Json:
        """Pieces that look the same, as tokens do, share a tile."""
        pieces = self._edition.pieces(component)
        alike: dict[tuple[str, ...], Json] = {}
        title = self._edition.shop.title_of(component)
        for piece in pieces:
            labels = piece.titles or (f"{piece.id} front", f"{piece.id} back")
            faces = list(map(self._face, self._pages(piece), labels))
            faces = faces[:1] if faces[0]["image"] == faces[-1]["image"] else faces
            tile = _tile(" · ".join(piece.titles) or piece.id, [piece.id], faces)
            first = alike.setdefault(tuple(face["image"] for face in faces), tile)
            if first is not tile:
                first["subjects"].append(piece.id)
                first["detail"] = f"{len(first['subjects'])} alike"
        note = f"{counted(len(pieces), 'piece')} of {pieces[0].size}" if pieces else ""
        return _group(component, title, note, list(alike.values()))

    def _sheets(self) -> Iterator[Json]:
        cards = {
            piece.id: [subject("objects", name) for name in piece.names]
            for piece in self._edition.pieces("objects")
        }
        for number, page in enumerate(self._edition.sheets, 1):
            subjects = [f"page {number}"]
            for piece, side, *_ in page.placements:
                subjects += [piece.id, *cards.get(piece.id, [])[side == "back" :][:1]]
            title = f"Sheet {page.sheet}, {'front' if number % 2 else 'back'}"
            components = dict.fromkeys(p.piece.component for p in page.placements)
            detail = " · ".join(map(self._edition.shop.title_of, components))
            yield _tile(title, subjects, [self._face(page, title)]) | {"detail": detail}


def _tile(title: str, subjects: Sequence[str], faces: list[Json]) -> Json:
    return {"key": subjects[0], "title": title, "subjects": [*subjects], "faces": faces}


def _group(key: str, title: str, note: str, tiles: list[Json]) -> Json:
    return {"key": key, "title": title, "note": note, "tiles": tiles}
