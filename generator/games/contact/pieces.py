"""Composes the pieces of a First Contact kit, each from a layout."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from generator.games.contact import model, supplies
from generator.games.contact.cover import assembly_steps, table_values
from generator.games.contact.files.content import Content
from generator.games.contact.files.objects import Thing
from generator.games.contact.files.words import Word
from generator.games.contact.model import CELLS, COLOUR_NAMES, NOBODY, SIDES, Language
from generator.games.contact.options import own_options
from generator.games.contact.pictures import AddedPictures
from generator.games.contact.rulebook import Rulebook
from generator.games.contact.screens import WINGS, reason_for_large_boards, warn_if_exposed
from generator.games.contact.seating import FULL_TABLE, Seating
from generator.games.contact.table_space import TableSpace
from generator.games.shared import covers
from generator.games.shared.numbering import in_groups
from generator.games.shared.streams import stream
from generator.games.shared.tuck_box import SLACK, box_values
from generator.games.tools import Tools
from generator.geometry.sizes import Size
from generator.i18n.collation import sort_key
from generator.imposition.pieces import Piece
from generator.kit_record import piece_id
from generator.options import BuildOptions, PrintOptions

Side = tuple[str, Mapping[str, Any]]  # the name of a face in the layout, and its values
_PLAIN_BACK: Side = ("back", {})


class PieceComposer:
    """Draws the pieces of a kit, with one private method for each component, named after it."""

    def __init__(self, content: Content, options: BuildOptions, tools: Tools) -> None:
        self._content, self._options, self._tools = content, options, tools
        self._composer = tools.composer
        self._asked = own_options(options)
        self._table = self._asked.table
        self._seats = self._table or FULL_TABLE
        self._pictures = AddedPictures(content, options, tools)
        self._rulebook = Rulebook(content, self._table, self._asked.exact_wish, tools)

    def pieces(self, components: Sequence[str]) -> list[Piece]:
        """Draw these components. Languages go last, since workers are still making them."""
        drawn = {
            name: list(getattr(self, f"_{name.replace('-', '_')}")())
            for name in sorted(components, key=lambda name: name == "languages")
        }
        if not self._content.additions:  # whose screens may be of any release
            self._check_hidden(components)
        return [piece for name in components for piece in drawn[name]]

    def compose_variants(self) -> None:
        """Draw every cover, other tables' rules and screens, and the sheets of a scenario."""
        steps_for = partial(assembly_steps, self._whole_kit, self._has_wings, True)
        covers.compose_every_cover(self._tools, self._rules_values(self._whole_kit), steps_for)
        at_a_table = {**self._rules_values(self._whole_kit), **self._table_values(FULL_TABLE)}
        self._composer.face("rules", "cover", covers.COVER, {"number": 1, **at_a_table})
        for rulebook in self._rulebook.variants():
            list(rulebook.pieces(self._rules_values(self._whole_kit)))
            for number, team in enumerate(("egyptian", "alien"), 1):
                list(self._screen(team, number, rulebook))
        things = [card[0] for card in self._content.cards[:CELLS]]
        table = {"aliens": 3, "egyptians": 4, "side": "A", "exact_wish": True}
        self.scenario_sheets(things, NOBODY * CELLS, table)

    def with_true_cover(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Make the cover describe these pieces, and the way in which they are printed."""
        counts, printing = covers.count_pieces(pieces, lambda p: p.component), self._tools.printing
        sheets = len({p.original_id for p in pieces if not p.cut})
        has_quick_rules = sheets == len(self._rulebook.sheets) and not self._table
        cutting = covers.cutting_step_for(pieces, printing)
        counts["screens"] -= sum(piece.original_id.endswith(WINGS) for piece in pieces)
        steps = assembly_steps(counts, self._has_wings, has_quick_rules, printing, cutting)
        return covers.with_new_cover(pieces, {**self._rules_values(counts), **steps}, self._tools)

    def table_space(self, table: Seating) -> TableSpace:
        """Measure the pieces that lie on this table, as the pack and the options make them."""
        choices = next(self._choices())
        return TableSpace(
            table,
            card=self._card_size,
            screen=next(self._screen("egyptian", 1)).size,
            has_wings=self._has_wings,
            notes=next(self._notes(), choices).size,
            choices=choices.size,
            language=self._piece("languages", 1, _PLAIN_BACK).size,
            stand=next(self._stand()).size,
        )

    def scenario_sheets(
        self, things: Sequence[Thing], cells: str, table: Mapping[str, Any]
    ) -> list[Piece]:
        """Draw a sheet for everyone, which is not given the cells, and one for the aliens."""
        pairs = [card for card in self._content.cards if len(card) == 2]
        other_side = {a.id: b for a, b in pairs} | {b.id: a for a, b in pairs}
        objects = [
            self._object_values(thing) | {"other": other and self._object_values(other)["name"]}
            for thing in things
            for other in [other_side.get(thing.id)]
        ]
        public = {"objects": objects, "table": table}
        return [
            self._pages("deal", 1, ("layout", public)),
            self._pages("deal", 2, ("wishes", {**public, "cells": cells})),
        ]

    def _piece(self, component: str, number: int, *sides: Side, **facts: Any) -> Piece:
        piece = piece_id(component, number)
        sizes = {"objects": self._options.card_size, "tasks": self._options.task_size}
        sizes["languages"] = self._asked.board_size
        size = sizes.get(component)
        shared = {"number": number, "large_boards": bool(self.large_boards_reason)}
        front, *back = (
            self._composer.face(component, name, piece, {**shared, **values}, size)
            for name, values in sides
        )
        return Piece(piece, component, front, back[0] if back else None, **facts)

    def _numbered(self, component: str, pieces: Sequence[Any]) -> Mapping[int, Any]:
        """What is on each piece, by its number. An addition has its own pieces and numbers."""
        return self._content.additions.get(component, dict(enumerate(pieces, 1)))

    def _pages(self, component: str, number: int, *sides: Side) -> Piece:
        titles = tuple(self._composer.string(f"{name}_title") for name, _ in sides)
        facts = {"back_matters": True, "cut": False, "titles": titles}
        return self._piece(component, number, *sides, **facts)

    def _identical(
        self, component: str, numbers: range, side: Side, **facts: Any
    ) -> Iterator[Piece]:
        """Identical pieces, each with the same face on both sides."""
        first = self._piece(component, numbers[0], side, **facts)
        return (replace(first, id=piece_id(component, n), back=first.front) for n in numbers)

    @property
    def _task_count(self) -> int:
        usual = supplies.TABLE_TASK_CARDS if self._table else model.TASK_CARDS
        return len(supplies.task_cards(self._content.tasks or ())) or usual

    @cached_property
    def large_boards_reason(self) -> str | None:
        """Why the kit has the larger boards and screens, if it has them."""
        words, translators = self._content.vocabulary.words, self._tools.translators
        names = [translators[0].look_up(f"words.{word.id}", word.name).text for word in words]
        if self._asked.word_pictures:
            return "each word has a picture"
        if len(translators) > 1:
            return "each word is in two languages"
        return reason_for_large_boards(names)

    @property
    def _has_wings(self) -> bool:
        """Whether a screen is three plates. In a pack's own layout it may be one folded piece."""
        return self._composer.has_face("screens", "egyptian_wing_outside")

    @property
    def _task_size(self) -> Size:
        blank_task = {"task": {"id": "", "side": SIDES[0], "cells": ""}}
        return self._piece("tasks", 1, ("task", blank_task)).size

    @property
    def _card_size(self) -> Size:
        return self._piece("objects", 1, _PLAIN_BACK).size

    @property
    def _whole_kit(self) -> dict[str, int]:
        return {
            "objects": len(self._content.cards),
            "tasks": self._task_count,
            "languages": (len(self._content.languages or range(model.LANGUAGES)) + 1) // 2,
            "notes": self._seats.egyptians,
            "choices": self._seats.egyptians,
            "screens": self._seats.egyptians + 1,
            "writing": 1,
            "wish-board": 1,
            "stand": 1,
            "tokens": sum(supplies.tokens_for(self._seats).values()),
        }

    def _rules_values(self, counts: Mapping[str, int]) -> dict[str, Any]:
        values = {"contents": covers.list_of_contents(counts), "card": self._card_size._asdict()}
        return {**values, **self._pictures.cover(), **self._table_values(self._table)}

    def _table_values(self, table: Seating | None) -> covers.Values:
        strings = self._composer.templates.strings
        return table_values(self.table_space(table), strings) if table else {}

    def _rules(self) -> Iterator[Piece]:
        steps = assembly_steps(
            self._whole_kit, self._has_wings, not self._table, PrintOptions(), True
        )
        return self._rulebook.pieces({**self._rules_values(self._whole_kit), **steps})

    def _objects(self) -> Iterator[Piece]:
        cards = self._numbered("objects", self._content.cards)
        self._tools.gallery.read_ahead(t.art for card in cards.values() for t in card if t.art)
        for done, (number, card) in enumerate(cards.items(), 1):
            sides = [("object", {"object": self._object_values(thing)}) for thing in card]
            self._tools.progress("Composing", done, len(cards))
            yield self._piece(
                "objects",
                number,
                *[*sides, _PLAIN_BACK][:2],
                back_matters=len(card) == 2,
                names=tuple(thing.id for thing in card),
                labels=tuple(values["object"]["name"] for _, values in sides),
                **_keys("objects", card),
            )

    def _names(self, section: str, entry: Thing | Word) -> dict[str, Any]:
        """Return an entry's id and its translated names. With one language, the second is None."""
        key = f"{section}.{entry.id}"
        name, *second = (translate(key, entry.name) for translate in self._tools.translators)
        return {"id": entry.id, "name": name, "second_name": second[0] if second else None}

    def _object_values(self, thing: Thing) -> dict[str, Any]:
        art = self._tools.gallery.picture(thing.art) if thing.art else None
        return {**self._names("objects", thing), "art": art}

    def _word_values(self, words: Sequence[Word], layout: str) -> list[dict[str, Any]]:
        pictures = self._pictures.words(layout)
        return [self._names("words", word) | {"art": pictures.get(word.id)} for word in words]

    def _tasks(self) -> Iterator[Piece]:
        cards = supplies.task_cards(self._content.tasks or ())
        for number, faces in self._numbered("tasks", cards).items():
            sides = (
                ("task", {"task": {"id": card.id, "side": side, "cells": card.faces[side]}})
                for card, side in faces
            )
            keys = _keys("tasks", [card for card, _ in faces])
            yield self._piece("tasks", number, *sides, back_matters=True, **keys)

    def _languages(self) -> Iterator[Piece]:
        pairs = in_groups(self._content.languages or (), 2)
        for number, pair in self._numbered("languages", pairs).items():
            sides = [*(("language", self._language_values(one)) for one in pair), _PLAIN_BACK][:2]
            names = tuple(language.name for language in pair if language.name)
            facts = {"back_matters": len(pair) == 2, "names": names, **_keys("languages", pair)}
            yield self._piece("languages", number, *sides, **facts)

    def _language_values(self, language: Language) -> dict[str, Any]:
        about = {"id": language.id, "name": language.name, "style": language.style}
        words = self._content.vocabulary.words
        rows = [
            values | {"symbol": language.glyphs.get(values["id"])}
            for values in self._word_values(words, "languages")
        ]
        return {"language": about, "words": rows}

    def _notes(self, component: str = "notes", stock: str = "card") -> Iterator[Piece]:
        def side(name: str, words: Sequence[Word]) -> Side:
            return "notes", {"side": name, "words": self._word_values(words, component)}

        words = self._content.vocabulary.words
        backs = [
            side("back", order)
            for order in _shuffles(words, self._options.seed, self._seats.egyptians)
        ]
        if (alphabetical := self._alphabetical(words)) != words:
            backs[0] = side("sorted", alphabetical)
        for number, back in enumerate(backs if words else (), 1):
            yield self._piece(component, number, side("front", words), back, stock=stock)

    def _alphabetical(self, words: Sequence[Word]) -> tuple[Word, ...]:
        """Sort words by their translations, or by their readings where a locale gives those."""
        translate, spellings = self._tools.translators[0], {}
        for word in words:
            reading = translate.look_up(f"readings.{word.id}", word.name)
            is_given = reading.entry and reading.state in ("done", "inherited")
            spellings[word] = reading.text if is_given else translate(f"words.{word.id}", word.name)
        key = sort_key(list(spellings.values()), translate.tag)
        return tuple(sorted(words, key=lambda word: key(spellings[word].replace("\xad", ""))))

    def _note_pad(self) -> Iterator[Piece]:
        return self._notes("note-pad", "paper")

    def _choices(self, component: str = "choices", stock: str = "card") -> Iterator[Piece]:
        return self._identical(
            component, range(1, self._seats.egyptians + 1), ("choices", {}), stock=stock
        )

    def _choice_pad(self) -> Iterator[Piece]:
        return self._choices("choice-pad", "paper")

    def _writing(self) -> Iterator[Piece]:
        return self._identical("writing", range(1, 2), ("writing", {}))

    def _wish_board(self) -> Iterator[Piece]:
        return self._identical("wish-board", range(1, 2), ("wish", {}))

    def _stand(self) -> Iterator[Piece]:
        values = {"task_size": self._task_size.width}
        yield self._piece("stand", 1, ("front", values), ("back", values))

    def _screens(self) -> Iterator[Piece]:
        for number, team in enumerate(["egyptian"] * self._seats.egyptians + ["alien"], 1):
            yield from self._screen(team, number)

    def _screen(self, team: str, number: int, rulebook: Rulebook | None = None) -> Iterator[Piece]:
        """A screen's front, and then its wings, which a reprint of the front includes."""
        summary = (rulebook or self._rulebook).summary(team)
        for wing in (None, *WINGS) if self._has_wings else (None,):
            face, values = f"{team}_wing" if wing else team, {"wing": wing}
            outside = f"{face}_outside", {**values, **self._pictures.screen()}
            inside = f"{face}_inside", {**values, "summary": summary}
            piece = self._piece("screens", number, outside, inside)
            yield replace(piece, id=f"{piece.id}-{wing}", names=(piece.id,)) if wing else piece

    def _check_hidden(self, components: Sequence[str]) -> None:
        """Warn if the aliens' screen cannot hide pieces of the sizes that were asked for."""
        board_size, listed = self._asked.board_size, self._content.pack.components
        is_resized = (board_size and "languages" in components) or (
            self._options.task_size and "tasks" in components
        )
        if is_resized and self._has_wings and "screens" in (listed or model.COMPONENTS):
            front, wing, _ = (piece.front for piece in self._screen("alien", 1))
            board = board_size or self._piece("languages", 1, _PLAIN_BACK).size
            stand = next(self._stand()).front
            sizes = {"--task-size": self._options.task_size, "--board-size": board_size}
            given = [flag for flag, size in sizes.items() if size]
            warn_if_exposed(front, wing, stand, self._task_size, board, given, self._tools.report)

    def _tokens(self) -> Iterator[Piece]:
        numbers = range(1, 1)
        for cell, count in supplies.tokens_for(self._seats).items():
            numbers = range(numbers.stop, numbers.stop + count)
            side = "token", {"cell": cell, "colour": COLOUR_NAMES[cell]}
            yield from self._identical("tokens", numbers, side, pile=cell)

    def _box(self) -> Iterator[Piece]:
        """A tuck box for the object cards, and for the task cards too if they fit."""
        inside = self._card_size.grown(SLACK)
        takes_tasks = max(self._task_size) <= min(inside) - 0.5
        cards = len(self._content.cards) + self._task_count * takes_tasks
        values = box_values(self._card_size, cards, self._options.stock)
        yield self._piece("box", 1, ("box", {**values, **self._table_values(self._table)}))


def _keys(stem: str, entries: Sequence[Any]) -> dict[str, tuple[str, ...]]:
    """A piece's `keys` and `back_keys`, given the entry on each of its faces."""
    front, *back = (f"{stem}.{entry.id}" for entry in entries)
    return {"keys": (front,), "back_keys": tuple(back)}


def _shuffles(words: Sequence[Word], seed: int, boards: int) -> list[tuple[Word, ...]]:
    """One order for each note board's back: unlike the front's, and unlike each other."""
    rng = stream(seed, "notes")
    orders = [tuple(words)]
    while len(orders) <= boards:
        order = tuple(rng.sample(words, len(words)))
        if order not in orders or len(words) < 3:
            orders.append(order)
    return orders[1:]
