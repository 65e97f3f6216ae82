"""objects.yaml, or a table -> the things on the object cards."""

from dataclasses import dataclass

from generator.findings import Report, counted
from generator.games.contact.files.words import Vocabulary
from generator.games.contact.model import CELLS
from generator.packs.nodes import Fields, Text, as_names, as_text, attempt, entries
from generator.packs.pack import Pack

_OPTIONAL = ("art", "traits", "partly", "note")


@dataclass(frozen=True)
class Thing:
    id: Text
    name: Text
    art: Text | None
    traits: frozenset[str]
    partly: frozenset[str]
    note: str = ""


Card = tuple[Thing, ...]


def read_cards(
    pack: Pack, vocabulary: Vocabulary, double_sided: bool, report: Report
) -> tuple[Card, ...]:
    """Each card has one thing, or two if it is double-sided."""
    errors_before = report.error_count
    tree = pack.read_list("objects", report, ("id", "name", *_OPTIONAL), required=True)
    if tree is None:
        return ()
    whole = report.error_count == errors_before
    things = [
        _thing(thing_id, fields, vocabulary, report)
        for thing_id, fields in entries(tree, "object", report, ("name",), _OPTIONAL)
    ]
    size = 2 if double_sided else 1
    cards = tuple(tuple(things[start : start + size]) for start in range(0, len(things), size))
    if not things and report.error_count == errors_before:
        report.error(tree.where, 'there are no objects; add lines like "- {id: cat, name: Cat}"')
    elif things and len(cards) < CELLS and whole:
        remedy = ', or set "object_backs: plain" in pack.yaml' if double_sided else ""
        report.warning(
            tree.where,
            f"too few objects: they make {counted(len(cards), 'card')}, and a game needs {CELLS}; "
            f"add more{remedy}",
        )
    return cards


def _thing(thing_id: Text, fields: Fields, vocabulary: Vocabulary, report: Report) -> Thing:
    def words(key: str) -> frozenset[str]:
        names = attempt(report, as_names, fields, key) or ()
        return frozenset(filter(None, (vocabulary.resolve(name, report) for name in names)))

    traits, partly = words("traits"), words("partly")
    for word in sorted(traits & partly):
        report.warning(fields["partly"].where, f'"{word}" is in "traits" too; keep it in one list')
    name = attempt(report, as_text, fields, "name") or thing_id
    art, note = (attempt(report, as_text, fields, key) for key in ("art", "note"))
    return Thing(thing_id, name, art, traits, partly - traits, note or "")
