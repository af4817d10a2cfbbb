"""The shape that every form of list is brought into."""

from collections import defaultdict
from dataclasses import dataclass

# The cells that hold something, by column number. Sparse, so a far corner of a sheet costs nothing.
Row = dict[int, str]
# Each column of words, with the columns that hold their meanings.
Layout = dict[int, tuple[int, ...]]
# A row of these cells marks the row above it as the header.
HEADER_RULE = "---"


@dataclass
class Table:
    """Rows of tidy cells. An empty row stands for a gap."""

    rows: list[Row]
    headings: Row | None = None
    """None while a header row may still be among the rows."""
    is_sheet: bool = False
    """A spreadsheet or its export, where a header row is more likely than in a typed list."""
    is_glossed: bool = False
    """The form itself puts an explanation after each word, as *cat = chat* does, so this is no grid."""
    layout: Layout | None = None
    """Where the words are, if the form says so."""

    def columns(self) -> dict[int, list[str]]:
        """The cells of each column that has any, from left to right."""
        columns = defaultdict(list)
        for row in self.rows:
            for index, cell in row.items():
                columns[index].append(cell)
        return dict(sorted(columns.items()))


def line_of(row: Row) -> str:
    return ", ".join(row.values())


def first_cell(row: Row) -> str:
    return next(iter(row.values()))


def is_rule(row: Row) -> bool:
    return set(row.values()) == {HEADER_RULE}
