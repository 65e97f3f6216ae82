"""Where the entries of a table were found, for whoever edits it."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Part:
    """One table of a file. Rows and columns count from 0, and without a header that row is -1."""

    header_row: int
    headings: list[str]
    columns: dict[str, int]  # by the name of the field
    marks: dict[str, int] = field(default_factory=dict)  # the columns of a matrix, by their names
    cells: list[list[str]] = field(default_factory=list)  # of its tab


@dataclass
class Layout:
    """`separator` is empty if each line is one value."""

    separator: str = ""
    parts: list[Part] = field(default_factory=list)
    rows: list[tuple[Part, int]] = field(default_factory=list)  # of each entry
    left_out: list[int] = field(default_factory=list)  # rows such as sums
