"""The shape that every form of list is brought into."""

from collections import defaultdict
from dataclasses import dataclass

# The cells that hold something, by column number. Sparse, so a far corner of a sheet costs nothing.
Row = dict[int, str]
# A row of these cells marks the row above it as the header.
HEADER_RULE = "---"


@dataclass
class Table:
    """Rows of tidy cells. An empty row stands for a gap."""

    rows: list[Row]
    # None while a header row may still be among the rows.
    headings: Row | None = None
    # A spreadsheet or its export, where a header row is more likely than in a typed list.
    is_sheet: bool = False

    def columns(self) -> dict[int, list[str]]:
        """The cells of each column that has any, from left to right."""
        columns = defaultdict(list)
        for row in self.rows:
            for index, cell in row.items():
                columns[index].append(cell)
        return dict(sorted(columns.items()))
