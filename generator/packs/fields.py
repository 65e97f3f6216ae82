"""Declares the fields of a pack's files, and reads them.

The reader, the JSON Schemas and the tables in the docs all come from that one declaration.
"""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from generator.findings import Fault, Report, quoted
from generator.packs.nodes import Fields, Node, as_choice, as_fields, as_text, record

Schema = dict[str, Any]
EMPTY: Schema = {"type": ["null", "string"], "pattern": r"^\s*$"}
# With what spreadsheets in other languages make of a ticked box.
YES = (
    *("yes", "y", "x", "true", "1", "1.0", "1,0", "✓", "✔", "×"),
    *("wahr", "vrai", "verdadero", "ja", "oui"),
)
NO = ("no", "n", "false", "0", "0.0", "0,0", "-", "–", "falsch", "faux", "falso", "nein", "non")


class FieldType(NamedTuple):
    """A kind of value. `label` describes it in the docs.

    `read` gets the value and its name for messages, and may raise Fault. `forms` gets the ids
    that an editor should offer, and lists a JSON Schema for each way to write the value.
    """

    label: str
    read: Callable[[Node, str, Report], Any]
    forms: Callable[[Sequence[str]], list[Schema]]


class Field(NamedTuple):
    """A key of a mapping, or a column of a table."""

    name: str
    type: FieldType
    description: str
    required: bool = False


class ListFile(NamedTuple):
    """A file that lists entries, such as objects.yaml. `noun` names one entry in messages.

    With `named_by`, an entry may be a bare name and needs no id, the file may be a table, and it
    can be merged with the parent's. An open list takes any further key, as text.
    """

    stem: str
    noun: str
    description: str
    fields: tuple[Field, ...]
    named_by: Literal["", "name", "title"] = ""
    is_open: bool = False
    required: bool = False
    namesakes: Literal["", "allow", "warn"] = ""  # whether two entries may have one name

    @property
    def all_fields(self) -> tuple[Field, ...]:
        """Its own fields, and `drop` and `move_before` if it can be merged."""
        drop = Field("drop", SWITCH, "With `merge`: removes the parent's entry, or for `*` all.")
        move = Field("move_before", TEXT, "The id of the entry to stand before, or `*` for last.")
        return (*self.fields, drop, move) if self.named_by else self.fields


class GameFields(Protocol):
    """What a game adds to a pack. `generator.games.base.Game` describes each attribute."""

    components: tuple[str, ...]
    extras: tuple[str, ...]
    settings: tuple[Field, ...]
    files: tuple[ListFile, ...]
    sections: tuple[Field, ...]


class Games(NamedTuple):
    """The names of all games, the default first, and a function that loads one."""

    names: Collection[str]
    load: Callable[[str], GameFields]


class Record(Fields):
    """A mapping whose keys have been checked. Each value is checked when it is read."""

    def __init__(self, found: Fields, fields: Iterable[Field]) -> None:
        super().__init__(found.where, found)
        self.has_unknown_keys = found.has_unknown_keys
        self._types = {field.name: field.type for field in fields}

    def read(self, name: str, report: Report) -> Any:
        """Read a field as its type says. None if it is absent, or faulty and now reported."""
        if name not in self:
            return None
        try:  # `report.catching()` would be slow for every cell of a table
            return self._types.get(name, TEXT).read(self[name], f'"{name}"', report)
        except Fault as fault:
            report.add(fault)
            return None


def read_record(
    node: Node, what: str, fields: Sequence[Field], report: Report, is_open: bool = False
) -> Record:
    """Check the keys of a mapping against the fields. Raises Fault if it is no mapping."""
    required = [field.name for field in fields if field.required]
    optional = [field.name for field in fields if not field.required]
    return Record(record(node, what, report, required, None if is_open else optional), fields)


def record_schema(fields: Sequence[Field], ids: Sequence[str], is_open: bool = False) -> Schema:
    """Make the schema of a mapping. Keys are offered as declared, and taken in any letter case."""

    def value(field: Field, offered: Sequence[str]) -> Schema:
        forms = field.type.forms(offered)
        return {"anyOf": forms, "not": EMPTY} if field.required else {"anyOf": [*forms, EMPTY]}

    required = [has_key(field.name) for field in fields if field.required]
    return {
        "type": "object",
        "properties": {f.name: {"description": f.description, **value(f, ids)} for f in fields},
        "patternProperties": {f"^{any_case([f.name])}$": value(f, ()) for f in fields},
        "additionalProperties": is_open and {"anyOf": [*TEXT.forms(()), EMPTY]},
        **({"allOf": required} if required else {}),
    }


def list_schema(file: ListFile, ids: Sequence[str]) -> Schema:
    """Make the schema of a file that lists entries."""
    entry = record_schema(file.all_fields, ids, file.is_open)
    if file.named_by and not file.is_open:
        entry |= has_key(file.named_by, "id")
    forms = [entry, *TEXT.forms(()), EMPTY] if file.named_by else [entry, EMPTY]
    return {"description": file.description, "type": ["array", "null"], "items": {"anyOf": forms}}


def has_key(*names: str) -> Schema:
    """Make the schema of a mapping that has one of these keys, in any letter case."""
    has_none = {"propertyNames": {"not": {"pattern": f"^{any_case(names)}$"}}}
    return {"anyOf": [{"required": [names[0]]}, {"not": has_none}]}


def any_case(words: Iterable[str]) -> str:
    """Make a pattern for any of the words in any letter case. JSON Schema has no flag for that."""
    escaped = "|".join(re.sub(r"[][.?*+^$(){}|\\]", r"\\\g<0>", word) for word in words)
    return re.sub(r"[^\W\d_]", lambda m: f"[{m[0].upper()}{m[0].lower()}]", f"({escaped})")


def scalar(label: str, read: Callable[[Node, str], Any], pattern: str, *more: Schema) -> FieldType:
    """A single value: text that matches `pattern`, or whatever one of `more` allows."""
    forms = [*more, {"type": "string", "pattern": rf"^\s*({pattern})\s*$"}]
    return FieldType(label, lambda node, what, report: read(node, what), lambda ids: forms)


def text(suggestions: Callable[[Sequence[str]], Iterable[str]] = lambda ids: ()) -> FieldType:
    """Any text, `7` and `no` too. `suggestions` gets the pack's ids, and says what to offer."""

    def forms(ids: Sequence[str]) -> list[Schema]:
        anything: Schema = {"type": ["string", "number", "boolean"]}
        offered = list(suggestions(ids))
        return [{"enum": offered}, anything] if offered else [anything]

    return FieldType("Text", lambda node, what, report: as_text(node, what), forms)


def choice(noun: str, choices: Collection[str]) -> FieldType:
    """One of a few names, in any letter case. `noun` names the value in messages."""
    label, exact = ", ".join(f"`{name}`" for name in choices), {"enum": list(choices)}
    return scalar(label, lambda node, _: as_choice(node, noun, choices), any_case(choices), exact)


def record_of(fields: Sequence[Field], what: str = "") -> FieldType:
    """A mapping with these fields. It is read as a Record, with all its values checked."""

    def read(node: Node, name: str, report: Report) -> Record:
        found = read_record(node, what or name, fields, report)
        for key in found:
            found.read(key, report)
        return found

    return FieldType("A mapping", read, lambda ids: [record_schema(fields, ids)])


def mapping_of(values: FieldType, offers_ids: bool = False) -> FieldType:
    """A mapping with any keys. It is read as Fields, and the caller reads its values."""

    def forms(ids: Sequence[str]) -> list[Schema]:
        offered: Schema = {key: {} for key in ids if offers_ids}
        value = {"anyOf": [*values.forms(()), EMPTY]}
        return [{"type": "object", "properties": offered, "patternProperties": {"": value}}]

    return FieldType("A mapping", lambda node, what, report: as_fields(node, what), forms)


def as_whole_number(node: Node, what: str) -> int:
    """Read a number of up to nine digits, or raise Fault."""
    given = as_text(node, what)
    if not re.fullmatch(r"[0-9]{1,9}", given):
        message = f"{what} must be a whole number, not {quoted(given)}"
        raise Fault(given.where, "invalid-value", message)
    return int(given)


def _as_switch(node: Node, what: str) -> bool:
    given = as_text(node, what)
    if given.casefold() not in (*YES, *NO):
        raise Fault(given.where, "invalid-value", f"{what} must be yes or no, not {quoted(given)}")
    return given.casefold() in YES


TEXT = text()
SWITCH = scalar("`yes`, `no`", _as_switch, any_case(YES + NO), {"enum": [True, False, 1, 0]})
_INTEGER = {"type": "integer", "minimum": 0, "maximum": 10**9 - 1}
WHOLE_NUMBER = scalar("A whole number", as_whole_number, "[0-9]{1,9}", _INTEGER)
