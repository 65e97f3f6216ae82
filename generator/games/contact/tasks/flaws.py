"""Finds where a deck of task cards breaks the rules, with one message for each side and rule."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from generator.games.contact.model import CELLS, COLOUR_NAMES, GRID, NOBODY, SIDES, Counts, TaskCard
from generator.games.contact.tasks.counts import DOZEN, counts_of, max_agreement
from generator.games.contact.tasks.masks import (
    COLOURS,
    LETTERS,
    WISH_BITS,
    cells_of,
    face_mask,
    filled_shapes,
    rotated_masks,
)
from generator.games.contact.tasks.neighbours import TOLERANCE, band_around, chance_pairs, pairs_in

_MAX_NAMED = 5  # further cases that a message names before it only counts them
_TURNED = ("", " turned 90° clockwise", " turned 180°", " turned 90° anticlockwise")  # by quarters


class Flaw(NamedTuple):
    """A broken rule. `card` is the index of the first card to mend, or None for the whole deck."""

    card: int | None
    side: str
    message: str
    is_likeness: bool = False  # of two faces, or of a face and its own rotation
    is_in_blanks: bool = False  # every colour is balanced, and only the blank cells are not


class _Face(NamedTuple):
    card: int
    card_id: str
    side: str
    cells: str
    masks: list[int]  # one for each rotation

    @property
    def name(self) -> str:
        return f'side {self.side} of card "{self.card_id}"'


_Case = tuple[_Face, str]  # a face that breaks a rule, and how


def is_valid_face(face: str) -> bool:
    """Whether no colour fills a row, column or block, and the face is unlike its own rotations."""
    mask, limit = face_mask(face), max_agreement(counts_of(face))
    agreements = (mask & WISH_BITS & face_mask(face, quarters) for quarters in (1, 2))
    return not any(filled_shapes(mask)) and all(cells.bit_count() <= limit for cells in agreements)


def deck_flaws(cards: Sequence[TaskCard], counts: Mapping[str, Counts] | None = None) -> list[Flaw]:
    """List a deck's flaws. Without `counts`, each side is held to its most common ones."""
    flaws: list[Flaw] = []
    originals: dict[int, _Face] = {}
    for side in SIDES:
        if not (faces := _faces_on(side, cards)):
            continue
        tally = Counter(counts_of(face.cells) for face in faces)
        wanted = (counts or {}).get(side, tally.most_common(1)[0][0])
        for cases, remedy, is_likeness in _rules(faces, wanted, originals, _look_alikes(faces)):
            flaws += (f._replace(is_likeness=is_likeness) for f in _grouped(list(cases), remedy))
        uneven, imbalance = _imbalance(faces)
        if uneven:
            message = f"on side {side}, {imbalance}"
            flaws.append(Flaw(None, side, message, is_in_blanks=uneven == [NOBODY]))
        if bias := _neighbour_bias(faces, tally):
            flaws.append(Flaw(None, side, f"on side {side}, {bias}"))
    return flaws


def face_flaws(cards: Sequence[TaskCard], index: int, side: str, wanted: Counts) -> list[str]:
    """List the rules that one face breaks, as phrases that follow its name."""
    every = [face for each in SIDES for face in _faces_on(each, cards)]
    (own,) = (face for face in every if (face.card, face.side) == (index, side))
    others = [face for face in every if face is not own]
    near = (face for face in others if face.side == side and abs(face.card - index) < DOZEN)
    look_alikes = (case for other in near for case in _look_alikes([other, own]))
    rules = _rules([own], wanted, {min(face.masks): face for face in others}, look_alikes)
    return [f"{what}; {remedy}" for cases, remedy, _ in rules for _, what in cases]


def _faces_on(side: str, cards: Sequence[TaskCard]) -> list[_Face]:
    return [
        _Face(index, card.id, side, card.faces[side], rotated_masks(card.faces[side]))
        for index, card in enumerate(cards)
        if side in card.faces
    ]


def _rules(
    faces: Sequence[_Face],
    wanted: Counts,
    originals: dict[int, _Face],
    look_alikes: Iterator[_Case],
) -> Iterator[tuple[Iterator[_Case], str, bool]]:
    """Yield for each rule the faces that break it, its remedy, and whether it is on likeness."""
    mix = "swap a few cells of different colours"
    yield _wrong_counts(faces, wanted), "recolour cells until the counts match", False
    yield _filled_shapes(faces), "swap one of those cells with a cell of another colour", False
    yield _repeats(faces, originals), "rearrange one of the two", False
    yield _self_likeness(faces), mix, True
    yield look_alikes, f"{mix} on one of the two", True


def _grouped(cases: Sequence[_Case], remedy: str) -> list[Flaw]:
    if not cases:
        return []
    (face, what), *others = cases
    message = f"{face.name} {what}; {remedy}"
    if others:
        ids = ", ".join(f'"{other.card_id}"' for other, _ in others[:_MAX_NAMED])
        more = f" and {len(others) - _MAX_NAMED:,} more" if len(others) > _MAX_NAMED else ""
        message += f" (likewise card{'s' if len(others) > 1 else ''} {ids}{more})"
    return [Flaw(face.card, face.side, message)]


def _wrong_counts(faces: Sequence[_Face], wanted: Counts) -> Iterator[_Case]:
    for face in faces:
        if (found := counts_of(face.cells)) != wanted:
            yield face, f"has {found.in_words()} instead of {wanted.in_words()}"


def _filled_shapes(faces: Sequence[_Face]) -> Iterator[_Case]:
    shapes = ("row {row}", "column {column}", "the 2×2 block at row {row}, column {column}")
    for face in faces:
        found = []
        for shape, mask in zip(shapes, filled_shapes(face.masks[0]), strict=True):
            if mask:
                cell = cells_of(mask)[0]
                place = shape.format(row=cell // GRID + 1, column=cell % GRID + 1)
                found.append(f"{place} with {COLOUR_NAMES[face.cells[cell]]}")
        if found:
            yield face, f"fills {' and '.join(found)}"


def _repeats(faces: Sequence[_Face], originals: dict[int, _Face]) -> Iterator[_Case]:
    for face in faces:
        original = originals.setdefault(min(face.masks), face)
        if original is not face:
            quarters = original.masks.index(face.masks[0])
            yield face, f"repeats {original.name}{_TURNED[quarters]}"


def _self_likeness(faces: Sequence[_Face]) -> Iterator[_Case]:
    for face in faces:
        if likeness := _likeness(face, face, (1, 2)):
            yield face, f"looks like itself{likeness}"


def _look_alikes(faces: Sequence[_Face]) -> Iterator[_Case]:
    for place, face in enumerate(faces):
        for other in faces[max(0, place - DOZEN + 1) : place]:
            likeness = _likeness(face, other, range(4))
            if likeness and face.masks[0] not in other.masks:  # a repeat has its own message
                yield face, f'looks like card "{other.card_id}"{likeness}'
                break


def _likeness(face: _Face, other: _Face, rotations: Sequence[int]) -> str:
    """Describe how the two faces agree too much in one of these rotations, or return ""."""
    wishes = face.masks[0] & WISH_BITS
    wished = max(wishes.bit_count(), (other.masks[0] & WISH_BITS).bit_count())
    agreements = [(wishes & other.masks[quarters]).bit_count() for quarters in rotations]
    worst = max(agreements)
    if worst <= wished // 2:
        return ""
    return (
        f"{_TURNED[rotations[agreements.index(worst)]]}: {worst} of {wished} red, blue and green "
        f"cells agree, and at most {wished // 2} should"
    )


def _imbalance(faces: Sequence[_Face]) -> tuple[list[str], str]:
    """Return the letters that some cells have too often, and a message on them."""
    columns = list(zip(*(face.cells for face in faces), strict=True))
    times = {letter: [column.count(letter) for column in columns] for letter in LETTERS}
    spread = {letter: max(times[letter]) - min(times[letter]) for letter in LETTERS}
    uneven = [letter for letter in LETTERS if spread[letter] > 1]
    if not uneven:
        return [], ""
    worst = max(uneven, key=spread.__getitem__)
    often = _place(max(range(CELLS), key=times[worst].__getitem__))
    seldom = _place(min(range(CELLS), key=times[worst].__getitem__))
    name = COLOUR_NAMES[worst]
    others = ", ".join(COLOUR_NAMES[letter] for letter in uneven if letter != worst)
    return uneven, (
        f"{often} is {name} on {max(times[worst])} cards but {seldom} on {min(times[worst])}, "
        f"which regulars can learn; move {name} from the first cell to the second on some cards, "
        f"until all cells are within 1{f' (likewise {others})' if others else ''}"
    )


def _place(cell: int) -> str:
    return f"row {cell // GRID + 1}, column {cell % GRID + 1}"


def _neighbour_bias(faces: Sequence[_Face], tally: Counter[Counts]) -> str:
    each = [chance_pairs(counts, cards) for counts, cards in tally.items()]
    chances = [sum(column, Fraction()) for column in zip(*each, strict=True)]
    pairs = pairs_in(face.cells for face in faces)
    measures = [("same-colour", sum(pairs), sum(chances, Fraction()))]
    # Where 20% is less than one pair, a colour's deviation tells players nothing.
    measures += [
        (COLOUR_NAMES[colour], found, chance)
        for colour, found, chance in zip(COLOURS, pairs, chances, strict=True)
        if chance * TOLERANCE >= 1
    ]
    for name, found, chance in measures:
        band = band_around(chance)
        if band.distance(found):
            hint, remedy = ("misses", "together") if found < band.low else ("hits", "apart")
            aim = f"{band.low} to {band.high}" if band.low < band.high else f"{band.low}"
            return (
                f"the number of {name} neighbours is {found} where chance gives "
                f"{float(chance):.1f}, which tells players that a hit's neighbours are {hint}; "
                f"move {name} cells {remedy} until it is {aim}"
            )
    return ""
