"""Says which columns a list may have, and works out what each heading of a table means."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from generator.packs.nodes import Text
from generator.packs.tables.layout import Layout

IGNORE = "ignore"


class Cell(Text):
    """A value that knows its column's `heading`, as that was typed.

    `styled` is the text with <b> and <i> tags, if parts of a workbook's cell are bold or italic.
    `stored` is a number without its format. A tab's name stands in as a value with no heading.
    """

    heading: Text | None = None
    styled: str = ""
    stored: str = ""


@dataclass(frozen=True)
class Columns:
    """The columns that a table may have. Their names are in lower case.

    `matrix` maps further headings to names; their cells are gathered under one key. A table of one
    column and no header is a list of `bare` values. An open one takes any other heading too.

    `synonyms` has patterns for the other headings that a name may have, the likeliest first.
    `fits` gets a heading, a name and the column's values, and may turn the name down. For a
    column that is left over, `by_content` may find a name, given all names and values so far.
    """

    known: Collection[str]
    required: Collection[str] = ()
    matrix: Mapping[str, str] = field(default_factory=dict)
    bare: str | None = None
    is_open: bool = False
    key_column: str | None = None  # holds the key of a row's findings, if its id does not
    synonyms: Mapping[str, Sequence[str]] = field(default_factory=dict)
    fits: Callable[[Text, str, Sequence[str]], bool] = lambda heading, name, values: True
    by_content: Callable[[int, Text, list[str], Sequence[Sequence[str]]], str | None] = (
        lambda column, heading, names, values: None
    )
    reserved: Collection[str] = ()  # columns that keep their own names, since a layout uses them
    unformatted: Collection[str] = ("count", "drop")  # read as stored, not as shown
    tab_column: str | None = None  # with this, every tab is read, and its name goes here
    renames: Mapping[Text, Text] = field(default_factory=dict)  # `columns` of pack.yaml
    met: list[str] = field(default_factory=list)  # the headings that `names_of` has been given
    keys: dict[str, str] = field(default_factory=dict)  # of a YAML list: how each name is typed
    layout: Layout = field(default_factory=Layout)  # of the table that has been read

    @cached_property
    def _renamed(self) -> set[str]:
        sides = (*self.renames, *self.renames.values())
        return {side.casefold() for side in sides} - {IGNORE}

    def named_in(self, cells: Collection[str]) -> set[str]:
        """Return those of a row's cells that are names of columns, in pack.yaml or a layout too."""
        folded = {cell.casefold() for cell in cells}
        in_layouts = {
            cell for cell in folded if self.reserved and column_name(cell) in self.reserved
        }
        return {cell for cell in folded if cell in self.known or cell in self._renamed} | in_layouts

    def meant_in(self, cells: Collection[str]) -> set[str]:
        """Return the names of all columns that a row may be heading, by synonyms too."""
        named = self.named_in(cells)
        plain = {plain_heading(c) for c in cells if 0 < len(c) < 40 and c.casefold() not in named}
        patterns = self._synonym_patterns.items()
        return named | {name for name, one in patterns if any(map(one.fullmatch, plain))}

    @cached_property
    def _synonym_patterns(self) -> dict[str, re.Pattern[str]]:
        return {name: re.compile("|".join(patterns)) for name, patterns in self.synonyms.items()}

    def renamed(self, headings: Collection[str]) -> dict[str, str]:
        """Apply `columns` of pack.yaml, whichever way round each pair is written."""
        present, names = {heading.casefold() for heading in headings}, {}
        for pair in self.renames.items():
            heading, name = (side.casefold() for side in pair)
            is_backwards = heading not in present or name not in self.known
            if heading in self.known and name in present and is_backwards:
                heading, name = name, heading
            if heading in present:
                names[heading] = name
        return names

    def names_of(self, headings: Sequence[Text], values: Sequence[Sequence[str]]) -> list[str]:
        """Return the name of each column, given its filled cells. It is empty if it is ignored."""
        self.met.extend(headings)
        stated = self.renamed(headings)
        names = [stated.get(heading.casefold(), heading.casefold()) for heading in headings]
        for at, heading in enumerate(headings):
            if names[at] == IGNORE and heading.casefold() in stated:
                names[at] = ""
            elif self.is_open and heading and heading.casefold() not in stated:
                is_taken = names[at] in stated.values()
                if is_taken or not self.fits(heading, names[at], values[at]):
                    names[at] += " text"
        free = [
            at
            for at, heading in enumerate(headings)
            if names[at] == heading.casefold() != ""
            and not any(names[at] in taken for taken in (stated, self.known, self.matrix))
            and column_name(heading) not in self.reserved
        ]
        for name, patterns in self.synonyms.items():
            if name in names or (name == "title" and "name" in names and "name" in self.known):
                continue
            likely = (
                at
                for pattern in patterns
                for at in free
                if re.fullmatch(pattern, plain_heading(headings[at]))
                and self.fits(headings[at], name, values[at])
            )
            if (found := next(likely, None)) is not None:
                names[found] = name
                free.remove(found)
        for at in free:
            names[at] = self.by_content(at, headings[at], names, values) or names[at]
        return _numbered(names) if self.is_open else names


def column_name(heading: str) -> str:
    """Return what a layout calls a column: `Hit Points` gives `hit_points`."""
    return re.sub(r"\W+", "_", heading.casefold())


@lru_cache(4096)  # each cell of a table may be a heading, and marks repeat
def plain_heading(heading: str) -> str:
    """Drop a heading's capitals, punctuation and brackets: `Qty. (max)` gives `qty`."""
    return " ".join(re.findall(r"[^\W_]+|#", re.sub(r"\(.*\)", "", heading.casefold())))


def _numbered(names: list[str]) -> list[str]:
    """Make the names that a layout uses, and number those that are taken: `effect_2`."""
    result: list[str] = []
    taken, own_names = set[str](), set(map(column_name, names))
    for name in map(column_name, names):
        unique, number = name, 1
        while name and (unique in taken or (number > 1 and unique in own_names)):
            unique = f"{name}_{(number := number + 1)}"
        taken.add(unique)
        result.append(unique)
    return result
