"""Declare and read the objects on the cards, and write them as a matrix of objects and words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from generator.findings import Report, counted, quoted
from generator.games.contact.files.library_links import LIBRARY_FIELD, Linker, asks_for_library
from generator.games.contact.files.marks import ALL_MARKS, MarkReader, Marks
from generator.games.contact.files.words import Vocabulary
from generator.games.contact.model import CELLS
from generator.games.shared.numbering import in_groups
from generator.games.shared.picture_columns import PICTURE_HEADINGS, found_picture, holds_pictures
from generator.i18n.glossary import Term
from generator.packs import fields
from generator.packs.fields import EMPTY, TEXT, Field, FieldType, ListFile, Record, Schema
from generator.packs.lists import read_list
from generator.packs.nodes import Text, as_names, as_text
from generator.packs.pack import Pack
from generator.packs.table_reader import MATRIX_KEY, Columns

FALSE = "–"  # a hyphen would have to be escaped, since a spreadsheet takes it for a formula


def _word_list_forms(ids: Sequence[str]) -> list[Schema]:
    """Offer the pack's words but take any, so that a new word needs no new schema."""
    word = fields.text(lambda ids: ids).forms(ids)
    return [{"type": "array", "items": {"anyOf": [*word, EMPTY]}}, *word]


_USUAL_MARKS = {"enum": ["partly", True, False, 1, 0.5, 0]}
_MARK = fields.scalar("A mark", as_text, fields.any_case(ALL_MARKS), _USUAL_MARKS)
_MARKS = fields.mapping_of(_MARK, offers_ids=True)
_WORDS = FieldType("Ids of words", lambda node, what, _: as_names(node, what), _word_list_forms)
_FIELDS = (
    Field("id", TEXT, "A unique id. Default: made from the name."),
    Field("name", TEXT, "What is printed."),
    Field("art", TEXT, "One emoji, or a picture file in the pack or a parent."),
    Field("note", TEXT, "What is meant, for translators."),
    Field("traits", _WORDS, "The words that are clearly true of it."),
    Field("partly", _WORDS, "The words that people would argue about."),
    Field(MATRIX_KEY, _MARKS, "Single words as `yes`, `partly` or `no`: `{loud: yes}`."),
    LIBRARY_FIELD,
    Field("replaces", TEXT, "With `merge`: the id of the parent's object whose place it takes."),
)
_ABOUT = "The things on the object cards."
OBJECTS_FILE = ListFile(
    "objects", "object", _ABOUT, _FIELDS, named_by="name", required=True, namesakes="warn"
)
_COLUMNS = [field.name for field in OBJECTS_FILE.all_fields if field.name != MATRIX_KEY]
_SYNONYMS = {
    "name": (
        r"((object|item|card|thing) ?)?(name|title)s?|objects?|items?|things?|cards?|label",
        r"titel|titre|t[ií]tulo|nom|nombre|nome|naam|nazwa|название|名前|名称|objekt|objet|objeto",
    ),
    "art": PICTURE_HEADINGS,
    "traits": (r"traits?|properties|attributes",),
    "note": (r"notes?|comments?|description|meaning",),
}


@dataclass(frozen=True)
class Thing:
    """An object on a card, with the ids of the words that are clearly or partly true of it.

    `unjudged` are the words that nobody has judged for it; all the rest are false. `library_id`
    names the library's object that it takes its values from, if there is one.
    """

    id: Text
    name: Text
    art: Text | None = None
    traits: frozenset[str] = frozenset()
    partly: frozenset[str] = frozenset()
    note: str = ""
    unjudged: frozenset[str] = frozenset()
    library_id: str = ""
    library_choice: str = ""  # its own `library` key

    @property
    def marks(self) -> Marks:
        return Marks(self.traits, self.partly, self.unjudged)


Card = tuple[Thing, ...]


def read_cards(
    pack: Pack, vocabulary: Vocabulary, double_sided: bool, report: Report
) -> tuple[Card, ...]:
    """Read the objects, and put one on each card, or two if it is double-sided."""
    headings = {_heading(word_id): word_id for word_id in vocabulary.spare}
    named = (*vocabulary.spare_words, *vocabulary.words)
    headings |= {word.name.casefold(): str(word.id) for word in named}
    headings |= {_heading(word_id).casefold(): word_id for word_id in vocabulary.ids}
    columns = Columns(
        known=_COLUMNS,
        matrix=headings,
        bare="name",
        synonyms=_SYNONYMS,
        fits=lambda heading, name, values: name != "art" or holds_pictures(values, pack),
    )
    marks = MarkReader(Linker(pack, "objects", report), vocabulary, report)
    make, identify = partial(_thing, marks), marks.linker.identify
    found = read_list(pack, OBJECTS_FILE, make, report, columns, identify)
    if found is None:
        return ()
    things, size = [_completed(thing, marks) for thing in found.values], 2 if double_sided else 1
    _warn_of_synonyms(things, report)
    cards = tuple(in_groups(things, size))
    if not things and found.valid:
        message = 'there are no objects; add lines like "- {id: cat, name: Cat}"'
        report.error(found.where, "empty-list", message)
    elif 0 < len(cards) < CELLS and found.complete:
        remedy = ', or set "object_backs: plain" in pack.yaml' if double_sided else ""
        shortage = f"they make {counted(len(cards), 'card')}, and a game needs {CELLS}"
        message = f"too few objects: {shortage}; add more{remedy}"
        report.warning(found.where, "too-few-objects", message)
    return cards


def _thing(marks: MarkReader, thing_id: Text, entry: Record, old: Thing | None) -> Thing:
    pack, report = marks.linker.pack, marks.report
    base = old or Thing(thing_id, thing_id, unjudged=marks.unmarked.unjudged)
    name, library_id, choice = marks.linker.link(thing_id, entry, old)
    traits, partly, unjudged = marks.read(entry, base.marks, library_id, choice)
    art = found_picture(entry.read("art", report), "art", pack, report) or base.art
    note = entry.read("note", report) or base.note
    return Thing(base.id, name, art, traits, partly, note, unjudged, library_id, choice)


def _completed(thing: Thing, marks: MarkReader) -> Thing:
    """Take from the library whatever the pack's files have left open."""
    linker, words = marks.linker, marks.open_words(thing.marks, thing.library_choice)
    library_id = linker.id_of(thing) if words else thing.library_id
    known = linker.library.objects[library_id] if library_id else None
    if known and thing.library_id:
        art = thing.art or Text(known.art, thing.name.where)
        thing = replace(thing, art=art, note=thing.note or known.note)
    if (completed := marks.completed(thing.marks, words, known)) == thing.marks:
        return thing
    return replace(thing, **completed._asdict())


def _warn_of_synonyms(things: Sequence[Thing], report: Report) -> None:
    """Warn if one file has two names for an object of the library, and nothing sets them apart."""
    first: dict[object, Thing] = {}
    for thing in (thing for thing in things if isinstance(thing.name, Term)):
        where = thing.name.where
        other = first.setdefault((where.file, thing.library_id, thing.art), thing)
        if other is not thing and not thing.id.startswith(f"{other.id}-"):
            same = (
                f"the library takes this for {quoted(other.name)} on line {other.name.where.line}"
            )
            message = f'{same}, and both are printed; remove one, or add "library: no"'
            report.warning(where, "duplicate-name", message)


def _heading(word_id: str) -> str:
    """Return a word's column heading, prefixed if the word is a field's name, such as "art"."""
    return f"word:{word_id}" if word_id.casefold() in _COLUMNS else word_id


def matrix(things: Sequence[Thing], vocabulary: Vocabulary, with_library: bool) -> list[list[str]]:
    """Make a table with a header, a row for each object and a column for each word.

    Where the library fills empty cells, a false word has a dash, and an unjudged one is empty.
    """
    choices = [t.library_choice for t in things] + [w.library_choice for w in vocabulary.words]
    false = FALSE if with_library or any(map(asks_for_library, choices)) else ""
    more = ["library"] if any(thing.library_choice for thing in things) else []
    table = [["id", "name", "art", *map(_heading, vocabulary.ids), "note", *more]]
    for thing in things:
        marks = dict.fromkeys(thing.unjudged, "") | dict.fromkeys(thing.partly, "?")
        cells = ("x" if word in thing.traits else marks.get(word, false) for word in vocabulary.ids)
        last = [thing.note, thing.library_choice] if more else [thing.note]
        table.append([thing.id, thing.name, thing.art or "", *cells, *last])
    return table
