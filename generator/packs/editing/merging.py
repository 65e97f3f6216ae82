"""Applies two sets of changes to one file, where they concern different entries."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from generator.findings import Fault
from generator.packs.editing.table_text import split_rows
from generator.packs.editing.text_files import (
    LINE_END,
    Encoding,
    decode,
    split_lines,
    with_last_line_end,
    without_last_line_end,
)
from generator.packs.editing.yaml_nodes import parse
from generator.packs.folder import YAML_SUFFIXES
from generator.packs.source import Source
from generator.packs.tables.delimited import split_table

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")
_ANY_CODE_PAGE = Encoding("latin-1")  # which gives each byte back as it was
_FIRST_ENTRY = re.compile(r"(?:\A|(?<=[\r\n])) *+(?!#|---|\s|\Z)-?")


class _Conflict(ValueError):
    """Both have changed the same thing, or the result would be in doubt."""


class _Hunk(NamedTuple):
    """The `units` (lines, rows or entries) that stand in place of some of the base's."""

    start: int
    end: int
    units: Sequence[str]


def merged(name: str, base: bytes | None, mine: bytes | None, theirs: bytes | None) -> bytes | None:
    """Make my changes to `base` in their file too. None if that is not safe."""
    if base is None or mine is None or theirs is None:
        return None
    with suppress(ValueError):
        (old, old_code), (own, own_code), (other, code) = map(_decoded, (base, mine, theirs))
        is_unicode = all(each.is_unicode for each in (old_code, own_code, code))
        if not is_unicode and not all(
            each == _ANY_CODE_PAGE or data.isascii()
            for each, data in ((old_code, base), (own_code, mine), (code, theirs))
        ):
            return None
        other, added = with_last_line_end(other)
        old, own = with_last_line_end(old)[0], with_last_line_end(own)[0]
        if len(ends := set(LINE_END.findall(other))) == 1:  # their editor may have changed them
            own = LINE_END.sub(ends.pop(), own)
        texts = old, own, other
        if name.lower().endswith(YAML_SUFFIXES):
            parse(text := _merged_yaml(*texts))
        elif name.lower().endswith(_TABLE_SUFFIXES):
            text = _merged_table(*texts)
        elif name.lower().endswith(".md"):
            text = _merged_units([*map(split_lines, texts)])
        else:
            return None
        text = without_last_line_end(text) if added else text
        return (code if is_unicode else _ANY_CODE_PAGE).encode(text)
    return None


def syntax_error(name: str, data: bytes | None) -> str:
    """Say why a YAML file or a table cannot be parsed, if it cannot."""
    try:
        if name.lower().endswith(YAML_SUFFIXES):
            parse(_decoded(data or b"")[0])
        elif name.lower().endswith(_TABLE_SUFFIXES):
            text = LINE_END.sub("\n", _decoded(data or b"")[0])
            split_table(text, Source(Path(name), name), count_headings=lambda cells: 0)
    except (ValueError, Fault) as error:
        return str(error)
    return ""


def _decoded(data: bytes) -> tuple[str, Encoding]:
    try:
        return decode(data)
    except UnicodeError:
        return data.decode(_ANY_CODE_PAGE.name), _ANY_CODE_PAGE


def _merged_table(base: str, mine: str, theirs: str) -> str:
    """Merge whole rows. They fit together only if nobody has changed the columns."""
    separator, tables, headers = max(",;\t|", key=base.count), [], set()
    for text in (base, mine, theirs):
        rows = split_rows(text, separator)
        tables.append([separator.join(row.cells) + row.end for row in rows])
        # The header is the fullest row near the top. A plain list has none.
        header = max((row.cells for row in rows[:50]), key=_filled, default=[])
        headers.add(tuple(header) if max(map(text.count, ",;\t|")) >= len(rows) / 2 else ())
    if len(headers) > 1:
        raise _Conflict
    return _merged_units(tables)


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip(' "')) for cell in cells)


def _merged_yaml(base: str, mine: str, theirs: str) -> str:
    """Merge whole entries, and then the entries inside one that both have changed."""
    starts = {first[0] for text in (base, mine, theirs) if (first := _FIRST_ENTRY.search(text))}
    if len(starts) > 1:  # they are indented in different ways
        raise _Conflict
    start = next(iter(starts), "")
    indent, is_list = len(start.rstrip("-")), start.endswith("-")
    inside = re.compile(rf" {{{indent}}}(?:[ \t]+\S{'' if is_list else '|- '})")
    return _merged_units([_entries(text, inside) for text in (base, mine, theirs)], _merged_entry)


def _entries(text: str, inside: re.Pattern[str]) -> list[str]:
    """Split YAML into entries. Each comment or empty line between them is one too."""
    entries: list[list[str]] = []
    last = 0
    for line in split_lines(text):
        if entries and inside.match(line):
            entries[last:] = [[*(part for entry in entries[last:] for part in entry), line]]
        else:
            last = last if line.strip()[:1] in "#" else len(entries)
            entries.append([line])
    return ["".join(entry) for entry in entries]


def _merged_entry(*texts: str) -> str:
    """The first line tells that it is still the same entry."""
    lines = [split_lines(text) for text in texts]
    if len({head.rstrip() for head, *_ in lines}) > 1:
        raise _Conflict
    return lines[2][0] + _merged_yaml(*("".join(rest) for _, *rest in lines))


def _merged_units(versions: list[list[str]], merge_one: Callable[..., str] | None = None) -> str:
    """Merge the base's units, mine and theirs. `merge_one` merges a unit that both have changed."""
    base, mine, theirs = versions
    # Their file may have other line ends, so what nobody has changed is taken from it.
    (own, _), (other, kept) = _compared(base, mine), _compared(base, theirs)
    done = {_comparable(hunk) for hunk in other if hunk.units}
    own = [hunk for hunk in own if _comparable(hunk) not in done]
    if _new_heads(base, own) & _new_heads(base, other):  # it would stand there twice
        raise _Conflict
    result: list[str] = []
    last = _Hunk(-1, 0, ())
    for hunk in sorted([*own, *other], key=lambda hunk: hunk[:2]):
        is_one = all((h.end - h.start, len(h.units)) == (1, 1) for h in (last, hunk))
        if hunk.start >= last.end:
            result += *kept[last.end : hunk.start], *hunk.units
        elif merge_one and is_one:
            result[-1] = merge_one(base[hunk.start], last.units[0], hunk.units[0])
        else:
            raise _Conflict
        last = hunk
    return "".join([*result, *kept[last.end :]])


def _compared(base: list[str], changed: list[str]) -> tuple[list[_Hunk], list[str]]:
    """Return the changes, and the base with the line ends of `changed`."""
    old, new = ([LINE_END.sub("\n", unit) for unit in units] for units in (base, changed))
    hunks, kept = [], list(base)
    for kind, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes():
        if kind == "equal":
            kept[start:end] = changed[first:last]
        elif end - start == last - first:
            pairs = zip(range(start, end), range(first, last), strict=True)
            hunks += [_Hunk(a, a + 1, [changed[b]]) for a, b in pairs if old[a] != new[b]]
        else:
            hunks.append(_Hunk(start, end, changed[first:last]))
    return hunks, kept


def _comparable(hunk: _Hunk) -> tuple[int, int, str]:
    return hunk.start, hunk.end, LINE_END.sub("\n", "".join(hunk.units))


def _new_heads(base: list[str], hunks: list[_Hunk]) -> set[str]:
    """The starts of the entries that some changes add or move, such as `- id: cat` or `cat`."""

    def heads(units: Sequence[str]) -> set[str]:
        return {re.split(r"[,;\t|\r\n]", unit.strip())[0] for unit in units if unit.strip()} - {""}

    return {head for h in hunks for head in heads(h.units) - heads(base[h.start : h.end])}
