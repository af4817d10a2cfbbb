"""Finding the header row of a table."""

import re
from dataclasses import replace

from wordmeadow.words.lists import column_names as names
from wordmeadow.words.lists.asides import has_marker, without_asides, without_titles
from wordmeadow.words.lists.cells import bare, fault, letter_case
from wordmeadow.words.lists.language import guess_language, is_out_of_place, main_script
from wordmeadow.words.lists.reading import shortened
from wordmeadow.words.lists.remarks import Remarks
from wordmeadow.words.lists.table import Row, Table, first_cell, is_rule, line_of
from wordmeadow.words.spelling import fold

# Each of these could be a word, but together they are a header.
_USUAL_HEADERS = ({"top", "right", "bottom", "left"}, {"front", "back"}, {"question", "answer"})
_IDENTIFIER = re.compile(r"[a-z]+(?:_[a-z\d]+)+|[a-z]{2,}(?:[A-Z][a-z]+)+")
_HEADER_WITHIN = 8
_GROUPING_ROWS = 2
_WIDEST_HEADER = 40
_SAMPLE_ROWS = 200
# Fewer rows than this do not show what is usual in a column.
_TELLING = 4


def without_headings(table: Table, remarks: Remarks) -> Table:
    """`table` with only its entries as rows, and with its header row, if any, as its headings."""
    if table.headings is not None:
        return table
    rows = without_titles(table.rows, remarks)
    filled = [at for at, row in enumerate(rows) if row][: _HEADER_WITHIN + _SAMPLE_ROWS]
    top = [rows[at] for at in filled]
    header: Row = {}
    if (at := _header_position(top, is_sheet=table.is_sheet)) is not None:
        for row in top[: at + 1]:
            if not is_rule(row):
                remarks.drop(row, "lists.dropped_heading")
        header, rows = top[at], rows[filled[at] + 1 :]
    entries = without_asides([row for row in rows if not is_rule(row)], header, remarks)
    if not header and len(entries) > 1 and _may_be_title(entries[0], entries[1:_SAMPLE_ROWS], table):
        remarks.notice("lists.first_kept", example=shortened(line_of(entries[0])))
    return replace(table, rows=entries, headings={index: bare(cell) for index, cell in header.items()})


def _may_be_title(row: Row, below: list[Row], table: Table) -> bool:
    return _stands_out(row, below) or (table.is_sheet and all(map(names.is_known, row.values())))


def _header_position(rows: list[Row], *, is_sheet: bool) -> int | None:
    """The row that says it is the header, under any titles; or else a first full row unlike the rest."""
    top = rows[:_HEADER_WITHIN]
    for at, row in enumerate(top):
        if at + 1 < len(rows) and is_rule(rows[at + 1]):
            return at
        if at < _GROUPING_ROWS and at + 2 < len(rows) and _groups_columns(row, rows[at + 1]):
            continue
        is_under_titles = all(len(above) < len(row) or _is_title(above) for above in top[:at])
        is_under_titles |= at <= _GROUPING_ROWS and _is_plainly_header(row)
        if is_under_titles and not has_marker(row) and _is_named(row, rows[at + 1 :], is_sheet=is_sheet):
            # With nothing under it, *word, cat, dog* is the list itself.
            return at if at + 1 < len(rows) or all(map(names.is_known, row.values())) else None
    for at, row in enumerate(top):
        is_under_titles = all(len(above) == 1 < len(row) for above in top[:at])
        below = rows[at + 1 :]
        if is_under_titles and below and not has_marker(row) and _is_unlike(row, below, is_sheet=is_sheet):
            return at
    return None


def _is_title(row: Row) -> bool:
    """Like *Spring term*, or *Teacher:* beside a name."""
    first = first_cell(row)
    return first.endswith(":") or (len(row) == 1 and " " in first and not has_marker(row))


def _groups_columns(row: Row, below: Row) -> bool:
    """Like *Week 1* and *Week 2*, each over its own *Word* and *Meaning*."""
    return _is_plainly_header(below) and (len(row) < len(below) or not _is_plainly_header(row))


def _is_plainly_header(row: Row) -> bool:
    """Like *Word, Level*: whatever stands just above it only groups the columns."""
    cells = row.values()
    return len(row) > 1 and 2 * sum(map(names.is_known, cells)) > len(row) and any(map(names.is_sure, cells))


def _is_named(row: Row, below: list[Row], *, is_sheet: bool) -> bool:
    """Whether the row is made of names for columns. *answer* or *noun, nom* could as well be an entry."""
    cells = list(row.values())
    if len(row) == 1:
        is_described = is_sheet and names.names_words(cells[0]) and names.is_known(cells[0])
        return is_described or names.names_only_words(cells[0])
    if len(row) > _WIDEST_HEADER:
        return False
    if all(map(names.is_known, cells)) and any(map(names.names_people, cells)):
        return not _is_more_of_the_same(below)
    if any(usual.issubset(map(fold, cells)) for usual in _USUAL_HEADERS):
        return not _is_more_of_the_same(below)
    known = [cell for cell in cells if names.is_known(cell) or names.names_words(cell)]
    if any(cell.count(" ") > 2 for cell in cells if cell not in known) and len(known) < 2:
        return False
    if any(map(names.is_sure, cells)) and 3 * len(known) >= len(row):
        return len(known) > 1 or names.names_words(known[0]) or known[0] != cells[0]
    languages = [code for cell in cells if (code := names.language_named(cell))]
    is_translated = len(languages) > 1 and len(set(languages)) == 1
    return len(known) > max(1, len(row) / 2) and not is_translated and not _is_more_of_the_same(below)


def _is_more_of_the_same(below: list[Row]) -> bool:
    """A list of languages or of grammar terms goes on as it began."""
    return sum(all(map(names.is_known, row.values())) for row in below[:_TELLING]) > 1


def _is_unlike(row: Row, below: list[Row], *, is_sheet: bool) -> bool:
    if len(row) == 1:
        return is_sheet and (
            _is_set_off(first_cell(row), list(map(first_cell, below))) or _heads_its_column(row, below)
        )
    return _is_series(row, below) or _stands_out(row, below) or _heads_its_column(row, below)


def _heads_its_column(row: Row, below: list[Row]) -> bool:
    """Whether some cell is of another kind than all the cells under it, whatever it is called."""
    if any(fault(cell) for cell in row.values() if cell != "#"):
        return False
    columns = ((cell, [other[index] for other in below if index in other]) for index, cell in row.items())
    # *English, anglais* and *weekend, weekend* translate each other.
    may_name = len({names.language_named(cell) or fold(cell) for cell in row.values()}) > 1
    signs = [_difference(heading, cells, may_name=may_name) for heading, cells in columns if len(cells) > 1]
    return sum(signs) + 0.5 * any(map(names.is_known, row.values())) >= 1


def _difference(heading: str, cells: list[str], *, may_name: bool) -> float:
    """1 if `heading` is surely not one of `cells`, and a half if it may not be."""
    if all(cell[-1].isdigit() and fault(cell) for cell in cells):
        return not any(map(str.isdigit, heading))
    if len(cells) < _TELLING:
        return 0
    if _IDENTIFIER.fullmatch(heading) and not any(map(_IDENTIFIER.fullmatch, cells)):
        return 1
    scripts = {main_script([cell]) for cell in cells}
    if len(scripts) == 1 and main_script([heading]) not in scripts:
        return 1 if heading.isascii() and not heading.isupper() else 0.5
    if may_name and len(cells) > _TELLING:
        language = guess_language(cells)
        if names.language_named(heading) == language or is_out_of_place(heading, language):
            return 1
    if " " not in heading and all(cell.count(" ") > 1 for cell in cells):
        return 1 if all(cell.count(" ") > 2 for cell in cells) else 0.5
    is_category = len(set(cells)) <= len(cells) / 3
    if is_category and heading not in cells and all(cells.count(cell) > 1 for cell in set(cells)):
        return 0.5
    return 0.5 * _is_set_off(heading, cells)


def _is_set_off(heading: str, cells: list[str]) -> bool:
    # *English* has a capital wherever it stands.
    return not names.language_named(heading) and _stands_out({1: heading}, [{1: cell} for cell in cells])


def _is_series(row: Row, below: list[Row]) -> bool:
    """*Round 1, Round 2, Round 3*, over rows that are not like that."""
    stems = {cell.rstrip("0123456789") for cell in row.values()}
    is_numbered = all(cell[-1].isdigit() for cell in row.values())
    return is_numbered and len(stems) == 1 and not line_of(below[0]).startswith(tuple(stems - {""}))


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether the row is written in another case than everything under it: *Animals* over *cat*."""
    cases = {letter_case(cell) for other in below for index, cell in other.items() if index in row} - {None}
    own = set(map(letter_case, row.values()))
    return len(below) >= _TELLING and len(cases) == 1 and None not in own and own.isdisjoint(cases)
