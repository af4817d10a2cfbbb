"""Making one table of the several that a document may hold."""

from wordmeadow.words.lists.columns import candidates_in, likeliest_layout
from wordmeadow.words.lists.headings import without_headings
from wordmeadow.words.lists.limits import check_size
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.table import Layout, Row, Table


def stacked(tables: list[Table], remarks: Remarks) -> Table:
    """The tables one under the other. Those with the same headings share columns; the rest get their own."""
    if len(tables) < 2:
        return tables[0] if tables else Table([])
    check_size(cells=sum(len(row) for table in tables for row in table.rows))
    alike: dict[object, Table] = {}
    for table in (without_headings(table, remarks) for table in tables):
        form = (table.is_glossed, frozenset((table.headings or {}).items()))
        if (first := alike.setdefault(form, table)) is not table:
            first.rows += table.rows
    if len(alike) == 1:
        return next(iter(alike.values()))
    rows: list[Row] = []
    headings: Row = {}
    layout: Layout = {}
    offset = 0
    for table in alike.values():
        rows += [{offset + index: cell for index, cell in row.items()} for row in table.rows]
        headings |= {offset + index: heading for index, heading in (table.headings or {}).items()}
        for words, meanings in likeliest_layout(table, candidates_in(table)).items():
            layout[offset + words] = tuple(offset + index for index in meanings)
        offset += max((index for row in (*table.rows, table.headings or {}) for index in row), default=0)
    return Table(rows, headings, layout=layout)
