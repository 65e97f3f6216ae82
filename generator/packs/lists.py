"""Reads a pack's list of words, objects or cards, with what it adds to its parent's or drops."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from generator.findings import Fault, Report, Where, quoted, unknown
from generator.limits import MAX_ROWS
from generator.packs.encodings import TableEncoding
from generator.packs.fields import ListFile, Record, read_record
from generator.packs.folder import YAML_SUFFIXES
from generator.packs.ids import id_from
from generator.packs.list_files import find_list
from generator.packs.listing import Listing
from generator.packs.locating import DEFAULT_PACK
from generator.packs.moves import moved
from generator.packs.nodes import Fields, Items, Node, Text, as_items, too_many_rows
from generator.packs.pack import Pack, default_pack
from generator.packs.table_reader import Columns, read_table
from generator.packs.tables.columns import IGNORE, Cell
from generator.packs.tables.layout import Layout
from generator.packs.yaml_columns import with_column_names
from generator.packs.yaml_reader import read_yaml

T = TypeVar("T")
EVERY_ID = "*"  # with `drop`, it stands for all entries of the parent


@dataclass(frozen=True)
class ListContent(Generic[T]):
    """The values of a list, the start of its nearest file, and the ids that it drops.

    It is `complete` if no entry was lost to a syntax error, and `valid` if it has no error at all.
    """

    values: list[T]
    where: Where
    complete: bool
    valid: bool
    dropped: tuple[str, ...]


def read_list(
    pack: Pack,
    file: ListFile,
    make: Callable[[Text, Record, T | None], T | None],
    report: Report,
    columns: Columns | None = None,
    identify: Callable[[Text, Record, Mapping[str, T]], Text] = lambda entry_id, *_: entry_id,
) -> ListContent[T] | None:
    """Read the nearest file of a kind, and those that it is merged with. None if there is none.

    `make` gets an entry's id and fields, and the parent's value if the entry changes one. To leave
    the entry out, it returns None or raises Fault. A table's `columns` default to the fields.
    `identify` gets the inherited values too, and may say that an entry is one of those.
    """
    errors_before = report.error_count
    names = [field.name for field in file.all_fields]
    columns = columns or Columns(names, bare=file.named_by, is_open=file.is_open)
    listing = Listing(columns)
    if pack.layers[0].listings is not None:
        pack.layers[0].listings[file.stem] = listing
    found = list(_trees(pack, file, listing, report))
    listing.is_complete = report.error_count == errors_before and None not in found
    listing.has_parent = len(found) > bool(listing.source)
    trees = [tree for tree in found if tree is not None]
    if not found and pack.complete and file.required:
        has_default = pack.game == default_pack(pack.games).game
        remedy = f'add one, or "extends: {DEFAULT_PACK}"' if has_default else "add one"
        where = pack.settings.where._replace(key=file.stem)
        report.error(where, "missing-file", f"the pack has no {file.stem}.yaml; {remedy}")
    if not trees or len(trees) < len(found):
        return None
    complete = report.error_count == errors_before
    values: dict[str, T] = {}
    dropped: list[str] = []
    for tree in reversed(trees):
        is_merged = tree is not trees[-1]
        is_own = tree is trees[0] and listing.source is not None
        inherited, moves = dict(values), dict[str, Text]()
        for place, stated_id, entry in _entries(tree, file, report):
            entry_id = identify(stated_id, entry, inherited)
            key, own_id = entry_id.casefold(), entry_id or _line_id(entry)
            _note(listing, own_id, tree, place, is_own, key in values)
            if not entry.read("drop", report):
                if file.named_by and not file.is_open and key not in values:
                    _check_named(entry_id, entry, file, values if is_merged else (), report)
                if target := entry.read("move_before", report):
                    moves[own_id.casefold()] = target
                with report.catching():
                    if (value := make(own_id, entry, values.get(key))) is not None:
                        values[own_id.casefold()] = value
                        if not file.is_open and (old_id := entry.read("replaces", report)):
                            values = _in_place_of(old_id, own_id, values, file)
            elif key in values:
                del values[key]
                dropped.append(key)
            elif key == EVERY_ID:
                values = {own: value for own, value in values.items() if own not in inherited}
                inherited, listing.inherited = {}, {}
            elif is_merged:
                message = f"cannot drop the {unknown(file.noun, entry_id, values)}"
                report.error(entry_id.where, "nothing-to-drop", message)
            elif len(pack.layers) > 1:
                remedy = f'add "merge: [{file.stem}]" to pack.yaml, or delete the entry'
                message = f"there is nothing to drop; {remedy}"
                report.error(entry_id.where, "nothing-to-drop", message)
        listing.unmoved = list(values)
        if moves:
            values = {key: values[key] for key in moved(list(values), moves, file.noun, report)}
        if not is_own:
            listing.unmoved = list(values)
            listing.inherited = {key: listing.inherited.get(key, []) for key in values}
    parents = inherited if listing.source else values
    listing.values, listing.identify = values, lambda new, entry: identify(new, entry, parents)
    valid = report.error_count == errors_before
    return ListContent(list(values.values()), trees[0].where, complete, valid, tuple(dropped))


def _note(
    listing: Listing, entry_id: Text, tree: Node, place: int, is_own: bool, is_known: bool
) -> None:
    """Note where an entry stands. One that `is_known` changes an earlier one."""
    items, key = as_items(tree, "this file"), entry_id.casefold()
    listing.ids[key] = listing.ids[key] if is_known else entry_id
    if is_own:
        listing.own_ids[place] = entry_id
    else:
        earlier = listing.inherited.get(key, []) if is_known else []
        listing.inherited[key] = [*earlier, items[place]]


def _line_id(entry: Record) -> Text:
    return Text(f"line-{entry.where.line}", entry.where)


def _in_place_of(old_id: Text, new_id: Text, values: dict[str, T], file: ListFile) -> dict[str, T]:
    """Move an entry to the place of another, which is dropped. Raises Fault if there is none."""
    old, new = old_id.casefold(), new_id.casefold()
    others = [key for key in values if key != new]
    if old not in others:
        message = f"cannot replace the {unknown(file.noun, old_id, others)}"
        raise Fault(old_id.where, "nothing-to-drop", message)
    return {key: values[key] for key in (new if other == old else other for other in others)}


def _trees(pack: Pack, file: ListFile, listing: Listing, report: Report) -> Iterator[Node | None]:
    """Yield the tree of each file, nearest first, or None for one that cannot be read."""
    columns = listing.columns
    for layer in pack.layers:
        tree = None
        with report.catching():
            source = find_list(layer, file.stem)
            if source is None:
                continue
            own_columns = replace(columns, renames=layer.columns, met=[], keys={}, layout=Layout())
            if source.path.suffix.lower() in YAML_SUFFIXES:
                tree = read_yaml(source, report)
                if tree is not None and file.is_open:
                    tree = with_column_names(tree, own_columns, report)
            elif file.named_by:
                encoding = TableEncoding(layer.language, layer.encoding)
                tree = read_table(source, own_columns, report, encoding, layer.tabs)
            else:
                message = f"{file.stem} cannot come from a table; write {file.stem}.yaml"
                raise Fault(source.start, "unreadable-file", message)
            if tree and file.required and file.is_open:
                _warn_of_absent_columns(own_columns, source.label, report)
            if layer is pack.layers[0]:
                listing.source, listing.columns = source, own_columns
                listing.items = tree if isinstance(tree, Items) else []
        yield tree
        if file.stem not in layer.merges:
            return


def _warn_of_absent_columns(columns: Columns, file: str, report: Report) -> None:
    used = columns.renamed(columns.met)
    for heading, name in columns.renames.items():
        if heading.casefold() not in used and name.casefold() not in used:
            absent = name if heading.casefold() in columns.known and name != IGNORE else heading
            message = f"in {file}, {unknown('column', absent, filter(None, columns.met))}"
            report.warning(heading.where, "unknown-name", message)


def _entries(tree: Node, file: ListFile, report: Report) -> Iterator[tuple[int, Text, Record]]:
    """Yield the place, the id and the fields of each entry, and report ids that are used twice."""
    items: list[Node] = []
    with report.catching():
        if len(as_items(tree, "this file")) > MAX_ROWS:
            raise too_many_rows(tree.where)
        items = as_items(tree, "this file")
    first: dict[str, Where] = {}
    fields, stated = file.all_fields, {_stated_id(item).casefold() for item in items}
    numbers = Counter[str]()
    for place, item in enumerate(items):
        if item == "":
            continue
        with report.catching():
            node = _with_id(item, file.named_by) if file.named_by else item
            entry = read_record(node, f"this {file.noun}", fields, report, file.is_open)
            entry_id = entry.read("id", report) or Text("", item.where)
            if not entry_id and file.is_open:
                entry_id = _line_id(entry)
            name = entry_id.casefold()
            if name and (used := first.get(name)):
                if file.namesakes and _may_be_numbered(_stated_id(item), used, file):
                    _warn_of_namesake(entry_id, used, file, report)
                    base = entry_id
                    while entry_id.casefold() in first or entry_id.casefold() in stated:
                        numbers[name] += 1
                        entry_id = base.reworded(f"{base}-{numbers[name] + 1}")
                else:
                    remedy = f"first used on line {used.line}; give each {file.noun} its own"
                    message = f"duplicate id {quoted(entry_id)}, {remedy}"
                    report.error(entry_id.where, "duplicate-id", message)
            first.setdefault(entry_id.casefold(), entry_id.where)
            yield place, entry_id, entry


def _may_be_numbered(stated: str, first: Where, file: ListFile) -> bool:
    """Tell whether an id that is taken gets a number. An owner's "ID" column need not be unique."""
    if not isinstance(stated, Cell):
        return not stated
    return first.tab != stated.where.tab or (file.is_open and stated.heading != "id")


def _warn_of_namesake(entry_id: Text, first: Where, file: ListFile, report: Report) -> None:
    if file.namesakes == "warn":
        remedy = "remove one, or if both are meant, give each its own id"
        message = f"{quoted(entry_id)} stands on line {first.line} too, and both are printed"
        report.warning(entry_id.where, "duplicate-name", f"{message}; {remedy}")


def _with_id(entry: Node, named_by: str) -> Node:
    """Turn a bare name into a mapping, and give an entry without an id one from its name."""
    if isinstance(entry, Items):
        return entry
    fields = Fields(entry.where, {named_by: entry} if isinstance(entry, Text) else entry)
    keys = {key.casefold(): key for key in fields}
    name = fields.get(keys.get(named_by) or keys.get("name", ""))
    if isinstance(name, Text) and name and fields.get(keys.get("id", "id"), "") == "":
        fields[keys.get("id", "id")] = Text(id_from(name), name.where)
    return fields


def _stated_id(entry: Node) -> str:
    values = entry.items() if isinstance(entry, Fields) else ()
    return next((v for key, v in values if key.casefold() == "id" and isinstance(v, Text)), "")


def _check_named(
    entry_id: Text, entry: Record, file: ListFile, inherited: Collection[str], report: Report
) -> None:
    """Report a new entry that has no name. It may have been meant to change an inherited one."""
    if file.named_by in entry or entry.has_unknown_keys:
        return
    if entry_id and inherited:
        meant = unknown(file.noun, entry_id, inherited, list_choices=False)
        message = f'{meant} (a new one needs a "{file.named_by}")'
        report.error(entry_id.where, "unknown-name", message)
        return
    message = f'this {file.noun} has no "{file.named_by}"; add it'
    if entry_id:
        message += f', or to change an inherited one, add "merge: [{file.stem}]" to pack.yaml'
    report.error(entry.where, "missing-key", message)
