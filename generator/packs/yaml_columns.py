"""Reads the keys of an open YAML list as the columns of a table, so that synonyms work in both."""

from generator.findings import Report
from generator.packs.nodes import Fields, Items, Node, Text, where_of
from generator.packs.tables.columns import Cell, Columns
from generator.packs.tables.naming import note_synonyms


def with_column_names(tree: Node, columns: Columns, report: Report) -> Node:
    """Give each entry's keys the names that the list knows them by."""
    if not isinstance(tree, Items):
        return tree
    headings: dict[str, Text] = {}
    values: dict[str, list[str]] = {}
    for entry in (entry for entry in tree if isinstance(entry, Fields)):
        for key, value in entry.items():
            headings.setdefault(key.casefold(), Text(key, where_of(key, entry.where)))
            filled = [value] if isinstance(value, Text) and value else []
            values.setdefault(key.casefold(), []).extend(filled)
    names = columns.names_of([*headings.values()], [*values.values()])
    note_synonyms([*headings.values()], names, columns, report)
    by_key = dict(zip(headings, names, strict=True))
    columns.keys.update(zip(names, headings.values(), strict=True))

    def renamed(entry: Fields) -> Fields:
        fields = Fields(entry.where)
        for key, value in entry.items():
            if isinstance(value, Text):
                value = Cell(value, value.where)
                value.heading = headings[key.casefold()]
            if name := by_key[key.casefold()]:
                # A key that differs only in its capitals stays, and is reported if it stands twice.
                fields[key if name == key.casefold() else name] = value
        return fields

    return Items(tree.where, (renamed(e) if isinstance(e, Fields) else e for e in tree))
