"""First Contact's content -> the pieces of its kit, each composed from a layout."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import Any

from generator.draw.art import Gallery
from generator.draw.composer import Composer
from generator.findings import refusals
from generator.games.contact.files.content import Content
from generator.games.contact.files.languages import languages_yaml
from generator.games.contact.files.objects import Thing
from generator.games.contact.files.tasks import tasks_yaml
from generator.games.contact.files.words import Word
from generator.games.contact.model import (
    ALIENS,
    COLOUR_NAMES,
    COMPONENTS,
    LANGUAGES,
    SIDES,
    TASK_CARDS,
    Language,
    TaskCard,
)
from generator.games.contact.scripts import generate_languages
from generator.games.contact.tasks import generate_tasks
from generator.press.pages import Piece
from generator.streams import stream

EGYPTIANS = 4
TOKENS_PER_COLOUR = 25
Side = tuple[str, dict[str, Any]]  # the name of a face in the layout, and its values


class ContactKit:
    """Generates what the pack leaves open, but only when a component needs it."""

    def __init__(self, content: Content, seed: int, composer: Composer, gallery: Gallery) -> None:
        self._content = content
        self._seed = seed
        self._composer = composer
        self._gallery = gallery

    @cached_property
    def tasks(self) -> Sequence[TaskCard]:
        if self._content.tasks is not None:
            return self._content.tasks
        with refusals():
            return generate_tasks(TASK_CARDS, self._seed, self._content.counts)

    @cached_property
    def languages(self) -> Sequence[Language]:
        if self._content.languages is not None or not self._content.vocabulary.words:
            return self._content.languages or ()
        with refusals():
            return generate_languages(self._content.vocabulary.ids, LANGUAGES, self._seed)

    def pieces(self, components: Collection[str]) -> list[Piece]:
        chosen = (name for name in COMPONENTS if name in components)
        return [piece for name in chosen for piece in getattr(self, f"_{name}")()]

    def pack_files(self, components: Collection[str]) -> dict[str, str]:
        files = {}
        if "tasks" in components:
            files["tasks.yaml"] = tasks_yaml(self.tasks)
        if "languages" in components:
            files["languages.yaml"] = languages_yaml(self.languages)
        return files

    def _piece(self, component: str, number: int, front: Side, back: Side | None) -> Piece:
        piece = f"{component}-{number:02}"
        faces = [
            self._composer.face(component, name, piece, number=number, **values)
            for name, values in filter(None, (front, back))
        ]
        return Piece(piece, component, faces[0], faces[1] if back else None)

    def _rules(self) -> Iterator[Piece]:
        content = self._content
        contents = {
            "objects": len(content.cards),
            "tasks": len(content.tasks or range(TASK_CARDS)),
            "languages": (len(content.languages or range(LANGUAGES)) + 1) // 2,
            "notes": EGYPTIANS,
            "choices": EGYPTIANS,
            "screens": EGYPTIANS + 1,
            "writing": 1,
            "stand": 1,
            "tokens": TOKENS_PER_COLOUR * len(ALIENS),
        }
        values = {"contents": [{"id": name, "count": count} for name, count in contents.items()]}
        for number, names in enumerate((("cover", "setup"), ("round", "few"), ("quick",)), 1):
            sides = [(name, values) for name in names]
            sheet = self._piece("rules", number, sides[0], sides[1] if sides[1:] else None)
            titles = tuple(self._composer.string(f"{name}_title") for name in names)
            yield Piece(sheet.id, "rules", sheet.front, sheet.back, cut=False, titles=titles)

    def _objects(self) -> Iterator[Piece]:
        for number, card in enumerate(self._content.cards, 1):
            sides = [("object", {"object": self._object_values(thing)}) for thing in card]
            yield self._piece("objects", number, *[*sides, ("back", {})][:2])

    def _object_values(self, thing: Thing) -> dict[str, Any]:
        art = self._gallery.picture(thing.art) if thing.art else None
        return {"id": thing.id, "name": thing.name, "art": art}

    def _tasks(self) -> Iterator[Piece]:
        for number, card in enumerate(self.tasks, 1):
            front, back = (
                ("task", {"task": {"id": card.id, "side": side, "cells": card.faces[side]}})
                for side in SIDES
            )
            yield self._piece("tasks", number, front, back)

    def _languages(self) -> Iterator[Piece]:
        sides = [("language", self._language_values(language)) for language in self.languages]
        for number, start in enumerate(range(0, len(sides), 2), 1):
            yield self._piece("languages", number, *[*sides[start : start + 2], ("back", {})][:2])

    def _language_values(self, language: Language) -> dict[str, Any]:
        return {
            "language": {"id": language.id, "name": language.name, "style": language.style},
            "words": [
                {"id": word.id, "name": word.name, "symbol": language.glyphs.get(word.id)}
                for word in self._content.vocabulary.words
            ],
        }

    def _notes(self) -> Iterator[Piece]:
        def side(name: str, words: Sequence[Word]) -> Side:
            return "notes", {"side": name, "words": [{"id": w.id, "name": w.name} for w in words]}

        words = self._content.vocabulary.words
        for number, order in enumerate(_other_orders(words, self._seed) if words else (), 1):
            yield self._piece("notes", number, side("front", words), side("back", order))

    def _alike(self, component: str, face: str, count: int) -> Iterator[Piece]:
        for number in range(1, count + 1):
            yield self._piece(component, number, (face, {}), (face, {}))

    def _choices(self) -> Iterator[Piece]:
        return self._alike("choices", "choices", EGYPTIANS)

    def _writing(self) -> Iterator[Piece]:
        return self._alike("writing", "writing", 1)

    def _stand(self) -> Iterator[Piece]:
        yield self._piece("stand", 1, ("front", {}), ("back", {}))

    def _screens(self) -> Iterator[Piece]:
        for number, team in enumerate(["egyptian"] * EGYPTIANS + ["alien"], 1):
            yield self._piece("screens", number, (f"{team}_outside", {}), (f"{team}_inside", {}))

    def _tokens(self) -> Iterator[Piece]:
        cells = [alien for alien in ALIENS for _ in range(TOKENS_PER_COLOUR)]
        for number, cell in enumerate(cells, 1):
            side = "token", {"cell": cell, "colour": COLOUR_NAMES[cell]}
            yield self._piece("tokens", number, side, side)


def _other_orders(words: Sequence[Word], seed: int) -> list[tuple[Word, ...]]:
    """One order for each note board's back: unlike the front's, and unlike each other."""
    rng = stream(seed, "notes")
    orders = [tuple(words)]
    while len(orders) <= EGYPTIANS:
        order = tuple(rng.sample(words, len(words)))
        if order not in orders or len(words) < 3:
            orders.append(order)
    return orders[1:]
